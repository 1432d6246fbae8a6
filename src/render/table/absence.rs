//! The banner that says whom a game is waiting for, and for how much longer.

use super::Table;
use super::lobby::{banner, banner_rect};
use crate::i18n::tr;
use crate::render::ui::palette::CINNABAR;
use crate::render::ui::{Button, Rect, Ui};
use crate::table::Action;

impl Table<'_> {
    /// Returns whether anyone is away.
    pub(super) fn absence_banner(&mut self, ui: &mut Ui, board: Rect) -> bool {
        let (lang, absence) = (ui.lang, self.session.absence());
        let seconds = absence.map_or(0, |absence| absence.left.as_secs_f32().ceil() as u32);
        let text = match absence.map(|absence| absence.seat) {
            Some(Some(seat)) => {
                tr!(lang, "table-absent", name = self.player_name(lang, seat), seconds = seconds)
            }
            Some(None) => tr!(lang, "table-adrift", seconds = seconds),
            None if self.is_open() && !self.session.is_linked() => tr!(lang, "table-link-lost"),
            None => return false,
        };
        let rect = banner_rect(ui, board, &text);
        banner(ui, rect, &text, CINNABAR);
        if absence.is_some_and(|absence| absence.claimable) {
            let label = tr!(
                lang,
                if self.state.terms.seats == 2 { "table-claim" } else { "table-claim-seat" }
            );
            let width = ui.button_width(Button::outline(&label), 36.0);
            let under = Rect { y: rect.bottom() + 8.0, h: 36.0, ..rect };
            let place = Rect { x: under.center().x - width / 2.0, w: width, ..under };
            self.actions.extend(
                ui.button("table.claim", place, Button::outline(&label)).then_some(Action::Claim),
            );
        }
        true
    }
}
