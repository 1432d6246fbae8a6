//! What is asked of the person at the screen, and what they wait for. Each is a card beside the
//! board, and none takes the keys or hides a piece.

use super::Table;
use super::controls::{Stack, alert};
use crate::client::Command;
use crate::games::Seat;
use crate::i18n::tr;
use crate::render::ui::{Button, Cut, MenuItem, Rect, Ui};

/// The name of a button's id and message, and what it does. Of two, the second agrees.
type Answer = (&'static str, Command);

impl Table<'_> {
    pub(super) fn requests(&mut self, ui: &mut Ui, stack: &mut Stack) {
        let Some((text, answers)) = self.request(ui).filter(|_| self.is_open()) else { return };
        let room = if answers.is_empty() { 0.0 } else { 38.0 };
        let urgent = answers.len() > 1 || self.session.is_entrusted();
        let row = alert(ui, stack, &text, urgent, room).cut_bottom(30.0);
        let count = answers.len();
        for (index, (name, command)) in answers.into_iter().enumerate() {
            let label = tr!(ui.lang, &format!("table-{name}"));
            let button = if index > 0 { Button::primary(&label) } else { Button::outline(&label) };
            if ui.button(&format!("request.{name}"), row.column(index, count, 8.0), button) {
                self.commands.push(command);
            }
        }
    }

    /// The one that matters most.
    fn request(&self, ui: &Ui) -> Option<(String, Vec<Answer>)> {
        let (lang, session) = (ui.lang, self.session);
        let of = |key, seat| tr!(lang, key, name = self.player_name(lang, seat));
        Some(if let Some(seat) = session.asked_to_swap() {
            let answers = vec![("decline", Command::KeepSeat), ("accept", Command::Swap(seat))];
            (of("request-swap", seat), answers)
        } else if let Some(asker) = session.asked_behind() {
            let answer = |agreed| Command::LetBehind(asker.id, agreed);
            let text = tr!(lang, "request-behind", name = asker.name_in(lang));
            (text, vec![("decline", answer(false)), ("accept", answer(true))])
        } else if let Some(seat) = session.wished_swap() {
            (of("request-swap-sent", seat), vec![("withdraw", Command::KeepSeat)])
        } else if let Some(seat) = session.wished_behind() {
            (of("request-behind-sent", seat), Vec::new())
        } else if session.is_entrusted() {
            (tr!(lang, "request-entrusted"), vec![("take-back", Command::Entrust(false))])
        } else {
            return None;
        })
    }

    /// The seats behind which the person at the screen may ask to sit.
    pub(super) fn seats_to_sit_behind(&self) -> Vec<Seat> {
        (0..self.state.terms.seats)
            .filter(|&seat| self.session.check_behind(seat).is_ok())
            .collect()
    }

    /// The menu of the button at `anchor`. With only one player to ask it is left out.
    pub(super) fn behind_menu(&mut self, ui: &mut Ui, anchor: Rect, clicked: bool) {
        let (lang, seats) = (ui.lang, self.seats_to_sit_behind());
        let item = |&seat: &Seat| {
            let (side, name) = (self.side_name(lang, seat), self.player_name(lang, seat));
            MenuItem::new(
                format!("behind.{seat}"),
                tr!(lang, "table-behind-item", side = side, name = name),
            )
        };
        let chosen = match seats.len() {
            1 => clicked.then_some(0),
            _ => ui.menu("table.behind", anchor, clicked, || seats.iter().map(item).collect()),
        };
        self.commands
            .extend(chosen.and_then(|at| seats.get(at)).map(|&seat| Command::SitBehind(seat)));
    }

    /// Whether the person at the screen could ask for this seat.
    pub fn may_swap(&self, seat: Seat) -> bool {
        let others = self.state.seated(seat).is_some() && !self.holds(seat) && !self.is_reserved();
        others && self.between_games() && self.session.seat().and(self.session.evening()).is_some()
    }
}
