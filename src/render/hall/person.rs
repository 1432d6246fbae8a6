//! A person's card: their standings, and the ways to play or watch them.

use crate::client::{Approach, Identity, activity_text, game_name, rating_text};
use crate::games::CATALOGUE;
use crate::i18n::tr;
use crate::render::ui::palette::SOFT_INK;
use crate::render::ui::{Button, Cut, Icon, Rect, Style, Ui};
use crate::table::{PersonId, TableId, Wish};

pub enum Choice {
    Close,
    Challenge,
    Visit(TableId, Wish),
}

/// The dialog about one person, who may have left. While a table of ours `waits`, a challenge
/// is an invitation to that.
pub fn card(
    ui: &mut Ui,
    identity: &Identity,
    (id, label): (PersonId, &str),
    waits: bool,
) -> Option<Choice> {
    let (lang, view) = (ui.lang, identity.people());
    let person = view.person(id);
    ui.dialog("person", &tr!(lang, "online-person"), 460.0, |ui, column| {
        let mut head = column.row(52.0);
        let label = person.map_or(label, |person| &person.label);
        let portrait = person.map(|person| person.presence.portrait).unwrap_or_default();
        ui.portrait(label, portrait, head.cut_left(52.0).center(), 26.0);
        head.cut_left(14.0);
        ui.text(label, head.cut_top(30.0), Style::sans(16.0).bold());
        let status = person.map(|person| activity_text(lang, &person.activity));
        ui.text(&status.unwrap_or_else(|| tr!(lang, "online-gone")), head, Style::CAPTION);
        column.gap(12.0);
        if let Some(person) = person {
            for &game in CATALOGUE {
                let (row, standing) = (column.row(28.0), person.standing(game.id()));
                ui.text(&game_name(lang, game.id()), row, Style::BODY.colour(SOFT_INK));
                let ladder = identity.ladder_rating(game, id);
                let rating = rating_text(lang, game, ladder, standing.unwrap_or_default());
                ui.text(&rating, row, Style::BODY.right());
            }
            column.gap(4.0);
            let placed = CATALOGUE.iter().any(|&game| identity.ladder_rating(game, id).is_some());
            let source = if placed { "ladder-reported" } else { "online-reported" };
            ui.paragraph(&tr!(lang, source), column, Style::CAPTION);
        }
        if id != identity.profile.id() {
            column.gap(12.0);
            let mut muted = identity.people_handle().is_muted(id);
            if ui.switch("person.mute", column.row(32.0), &tr!(lang, "online-mute"), &mut muted) {
                identity.people_handle().mute(id, muted);
            }
        }
        let Some(person) = person.filter(|_| id != identity.id()) else {
            let done = tr!(lang, "settings-done");
            return ui
                .dialog_buttons(column, Some(Button::primary(&done)), None)
                .and(Some(Choice::Close));
        };
        let Approach { obstacle, table } = Approach::to(lang, person, &identity.hall());
        let visit = table.filter(|(_, wish)| {
            let (id, label, icon) = match wish {
                Wish::Watch => ("person.watch", tr!(lang, "person-watch"), Icon::Eye),
                _ => ("person.join", tr!(lang, "person-join"), Icon::People),
            };
            // In the row of the other two buttons, but apart from them.
            let button = Button::soft(&label).icon(icon);
            let w = ui.button_width(button, 36.0);
            ui.button(id, Rect { x: column.x, y: column.y + 20.0, w, h: 36.0 }, button)
        });
        let label = tr!(lang, if waits { "person-invite" } else { "person-challenge" });
        let challenge = Button::primary(&label).disabled(obstacle.as_deref());
        match ui.dialog_buttons(column, Some(challenge), Some(&tr!(lang, "window-close"))) {
            Some(true) => Some(Choice::Challenge),
            Some(false) => Some(Choice::Close),
            None => visit.map(|(table, wish)| Choice::Visit(table, wish)),
        }
    })
}
