//! How things stand at a tournament's board, in words that are the same on every screen.

use super::Captions;
use crate::games::Seat;
use crate::i18n::tr;

impl Captions<'_> {
    /// "Round 2, board 3".
    pub fn board_title(&self) -> Option<String> {
        let it = self.state.reservation.as_ref()?;
        Some(tr!(self.lang, "at-board-title", round = it.round, board = it.board))
    }

    /// The one for whom a seat is kept.
    pub fn kept_for(&self, seat: Seat) -> Option<String> {
        Some(self.state.reservation.as_ref()?.seats.get(usize::from(seat))?.name_in(self.lang))
    }

    /// What a draw would mean in a knockout's last game.
    pub fn sudden_death(&self) -> Option<String> {
        self.state.reservation.as_ref().filter(|it| it.sudden_death)?;
        let second = (1..self.state.terms.seats).step_by(2).filter_map(|seat| self.kept_for(seat));
        let names = self.lang.list(&second.collect::<Vec<_>>());
        Some(tr!(self.lang, "at-board-sudden-death", names = names))
    }

    /// What the board waits for, unless that is only its players' readiness.
    pub fn board_waits(&self) -> Option<String> {
        let (lang, state) = (self.lang, self.state);
        state.reservation.as_ref()?;
        let empty = (0..state.terms.seats).filter(|&seat| state.seated(seat).is_none());
        let names: Vec<_> = empty.filter_map(|seat| self.kept_for(seat)).collect();
        Some(match () {
            _ if state.is_spent() => tr!(lang, "at-board-spent"),
            _ if state.paused => tr!(lang, "at-board-paused-before"),
            _ if names.is_empty() => return None,
            _ => tr!(lang, "at-board-awaits", names = lang.list(&names)),
        })
    }

    /// A lost referee or a pause, and whether that is a fault. Nobody can claim for either.
    pub(super) fn board_holdup(&self) -> Option<(String, bool)> {
        let session = self.session;
        session.reservation().filter(|_| session.is_open())?;
        match session.is_linked() {
            false => Some((tr!(self.lang, "at-board-adrift"), true)),
            true => session.is_paused().then(|| (tr!(self.lang, "board-paused"), false)),
        }
    }
}
