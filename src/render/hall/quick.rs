//! The quick match's button, and its dialog until it has found a table.

use super::bars::Click;
use super::join::show_wait;
use crate::client::{Identity, QuickMatch, Session, game_name};
use crate::games::{CATALOGUE, Game};
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::ui::{Button, Cut, Icon, MenuItem, Rect, Ui};

/// Cut from the left of `row`. Unless a game is `chosen`, it asks for one.
pub fn button(
    ui: &mut Ui,
    row: &mut Rect,
    chosen: Option<&'static dyn Game>,
    identity: &Identity,
) -> Option<Click> {
    let lang = ui.lang;
    let label = tr!(lang, "quick-title");
    let tip = chosen.map(|game| tr!(lang, "quick-tip", game = game_name(lang, game.id())));
    let button = Button::primary(&label).icon(Icon::Play).tip(tip.as_deref().unwrap_or_default());
    let rect = row.cut_left(ui.button_width(button, row.h).max(row.h * 3.3));
    let clicked = ui.button("hall.quick", rect, button);
    let item = |game: &&dyn Game| {
        let name = game_name(lang, game.id());
        let label = match identity.people_waiting(*game) {
            0 => name,
            count => tr!(lang, "quick-choice", game = name, count = count),
        };
        MenuItem::new(format!("hall.quick.{}", game.id()), label)
    };
    let items = || CATALOGUE.iter().map(item).collect();
    let picked = ui.menu("hall.quick", rect, clicked && chosen.is_none(), items);
    picked.map(|index| CATALOGUE[index]).or(chosen.filter(|_| clicked)).map(Click::Quick)
}

/// Ends with the table, whose `Joined` has been taken, or with none if cancelled.
pub fn dialog(
    ui: &mut Ui,
    identity: &Identity,
    search: &mut QuickMatch,
) -> Option<Result<Option<Session>, Reason>> {
    let lang = ui.lang;
    let text = tr!(lang, "quick-seeking", game = game_name(lang, search.game().id()));
    let cancelled = ui.dialog("quick", &tr!(lang, "quick-title"), 460.0, |ui, column| {
        show_wait(ui, column, &text);
        ui.dialog_buttons(column, None, Some(&tr!(lang, "ui-cancel"))).is_some()
    });
    if cancelled {
        return Some(Ok(None));
    }
    ui.keep_moving();
    let found = search.step(identity, None).transpose()?;
    Some(found.map(|mut session| session.poll().map(|_joined| session)))
}
