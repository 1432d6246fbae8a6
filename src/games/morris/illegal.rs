//! Why a move is refused.

use super::{Move, Point, Position, Step};
use crate::reason::Reason;

impl Position {
    pub fn check_move(&self, Move { step, taken }: Move) -> Result<(), Reason> {
        self.check_step(step)?;
        if !taken.is_empty() && self.mills(step).next().is_none() {
            return Err(Reason::new("morris_no_mill"));
        }
        for victim in taken {
            self.check_victim(victim)?;
        }
        let due = self.due(step);
        match taken.size() {
            count if count < due => Err(Reason::new("morris_must_take").with("count", due)),
            count if count > due => Err(Reason::new("morris_takes_too_many").with("count", due)),
            _ => Ok(()),
        }
    }

    /// Checks a move up to its captures.
    pub fn check_step(&self, Step { from, to }: Step) -> Result<(), Reason> {
        if self.beaten().is_some() {
            return Err(Reason::new("morris_over"));
        }
        Err(match from {
            None if !self.is_placing() => Reason::new("morris_must_slide"),
            Some(_) if self.is_placing() => Reason::new("morris_must_place"),
            Some(from) if self.owner(from).is_none() => {
                Reason::new("morris_no_piece").with("point", from)
            }
            Some(from) if self.owner(from) != Some(self.turn) => {
                Reason::new("morris_not_your_piece")
            }
            Some(from) if from == to => Reason::new("morris_no_step"),
            _ if self.owner(to).is_some() => Reason::new("morris_occupied").with("point", to),
            _ if self.blocked.has(to) => Reason::new("morris_blocked").with("point", to),
            _ if !self.targets(from).has(to) => Reason::new("morris_not_adjacent"),
            _ => return Ok(()),
        })
    }

    /// Checks that a mill could take what stands on `point`.
    pub fn check_victim(&self, point: Point) -> Result<(), Reason> {
        Err(match self.owner(point) {
            None => Reason::new("morris_no_piece").with("point", point),
            Some(owner) if owner == self.turn => Reason::new("morris_own_piece"),
            _ if self.takeable().is_empty() => Reason::new("morris_all_in_mills"),
            _ if !self.takeable().has(point) => Reason::new("morris_in_mill").with("point", point),
            _ => return Ok(()),
        })
    }
}
