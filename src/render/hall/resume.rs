//! Offering an unfinished game: once in a dialog if people may wait for it, and else in a row.

use std::collections::HashSet;

use crate::client::{Identity, game_name};
use crate::games::Game;
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::ui::palette::SOFT_INK;
use crate::render::ui::{Button, Cut, Icon, Rect, Shadow, Style, Ui};
use crate::store::Ticket;
use crate::table::TableId;

#[derive(Default)]
pub struct Unfinished {
    tickets: Vec<Ticket>,
    /// Whether the profile has been searched since the hall came into view.
    pub searched: bool,
    /// The tournaments that see to their own boards.
    pub minded: Vec<TableId>,
    /// What a dialog has already said.
    asked: HashSet<TableId>,
    warned: Option<Reason>,
}

impl Unfinished {
    /// Searches the profile if that is due. Returns what a dialog should say, if anything.
    pub fn search(&mut self, identity: &Identity) -> Result<Option<Ticket>, Reason> {
        if std::mem::replace(&mut self.searched, true) {
            return Ok(None);
        }
        self.tickets.clear();
        self.tickets = match identity.all_unfinished() {
            Err(reason) if self.warned.replace(reason.clone()).as_ref() != Some(&reason) => {
                return Err(reason);
            }
            tickets => tickets.unwrap_or_default(),
        };
        self.tickets.retain(|it| it.tournament.is_none_or(|id| !self.minded.contains(&id)));
        let pressing = self.tickets.iter().filter(|it| !it.solo);
        let new: Vec<_> = pressing.filter(|it| self.asked.insert(it.table)).collect();
        Ok(new.first().copied().cloned())
    }

    /// Cut from the top of `room`, for the most pressing game, or the one of the `chosen` kind.
    pub fn row(
        &self,
        ui: &mut Ui,
        room: &mut Rect,
        chosen: Option<&dyn Game>,
    ) -> Option<(Ticket, Choice)> {
        let is_wanted = |it: &&Ticket| chosen.is_none_or(|game| game.id() == it.game);
        let (lang, ticket) = (ui.lang, self.tickets.iter().find(is_wanted)?);
        room.cut_top(6.0);
        let card = room.cut_top(42.0);
        room.cut_top(4.0);
        ui.card(card, Shadow::Resting);
        let mut row = card.inset(8.0, 6.0);
        let (yes, never) = (tr!(lang, "resume-yes"), tr!(lang, "resume-never"));
        let mut clicked = None;
        for (id, button, choice) in [
            ("hall.resume", Button::soft(&yes), Choice::Resume),
            ("hall.give-up", Button::quiet(&never), Choice::Never),
        ] {
            let rect = row.cut_right(ui.button_width(button, row.h));
            row.cut_right(6.0);
            clicked = ui.button(id, rect, button).then_some(choice).or(clicked);
        }
        ui.icon(Icon::Pause, row.cut_left(28.0).center(), 14.0, SOFT_INK);
        let (game, players) = (game_name(lang, &ticket.game), lang.list(&ticket.players));
        ui.text(&tr!(lang, "aside-text", game = game, players = players), row, Style::BODY);
        clicked.map(|choice| (ticket.clone(), choice))
    }
}

/// For a click in the row, which may have been a slip.
pub fn ask_to_give_up(ui: &mut Ui) -> Option<bool> {
    let [title, text, yes, no] =
        ["aside-drop-title", "aside-drop-text", "resume-never", "ui-cancel"]
            .map(|key| tr!(ui.lang, key));
    ui.confirm("give-up", &title, &text, &yes, Some(&no))
}

pub enum Choice {
    Resume,
    Later,
    Never,
}

pub fn ask(ui: &mut Ui, ticket: &Ticket) -> Option<Choice> {
    let lang = ui.lang;
    let game = tr!(lang, &format!("game-{}", ticket.game));
    let text = tr!(lang, "resume-text", game = game, players = lang.list(&ticket.players));
    let [yes, later, never] =
        ["resume-yes", "resume-later", "resume-never"].map(|key| tr!(lang, key));
    ui.dialog("resume", &tr!(lang, "resume-title"), 460.0, |ui, column| {
        ui.paragraph(&text, column, Style::BODY);
        // In the row of the other two buttons, but apart from them.
        let mut row = Rect { x: column.x, y: column.y + 20.0, w: column.width, h: 36.0 };
        let width = ui.button_width(Button::danger(&never), row.h);
        let given_up = ui.button("resume.never", row.cut_left(width), Button::danger(&never));
        match ui.dialog_buttons(column, Some(Button::primary(&yes)), Some(&later)) {
            Some(true) => Some(Choice::Resume),
            Some(false) => Some(Choice::Later),
            None => given_up.then_some(Choice::Never),
        }
    })
}
