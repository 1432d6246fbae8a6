//! A tournament for other programs and for paper.

mod csv;
mod page;
mod pgn;

use super::{Row, System, TieBreak, Tournament};

impl Tournament {
    /// The plan's tie-breaks that a table of these rows shows: head to head only if it has decided
    /// something.
    pub fn shown_tie_breaks(&self, rows: &[Row]) -> Vec<TieBreak> {
        let decided = rows.iter().any(|row| row.direct.is_some());
        let tie_breaks = self.plan.tie_breaks.iter().copied();
        tie_breaks.filter(|&it| it != TieBreak::Direct || decided).collect()
    }

    /// Whether a table marks it as withdrawn. Those who are knocked out leave as a matter of course.
    fn has_left(&self, row: &Row) -> bool {
        self.plan.system != System::Knockout && !self.is_in(row.entrant)
    }
}
