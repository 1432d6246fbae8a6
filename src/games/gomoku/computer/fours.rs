//! Wins by fours alone (VCF), in which every reply is forced.

use super::points::Points;
use super::tree::Tree;
use super::worth::Threat;
use crate::games::gomoku::Point;
use crate::games::search::Entry;

/// Sets these findings apart from the main search's in the table.
const SALTS: [u64; 2] = [0x5851_F42D_4C95_7F2D, 0x1405_7B7E_F767_814F];
/// The depth of an entry that no longer search would change.
const EXHAUSTED: i32 = 63;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    /// Each four must prepare a line, and lie in line with one of the two before it.
    Likely,
    Every,
}

#[derive(Clone, Copy)]
pub enum Chase {
    /// Its first move, and how many fours it takes.
    Won(Point, i32),
    /// None is so short, but a longer one may exist.
    TooLong,
    Failed,
}

impl Tree<'_> {
    /// The shortest win that begins on one of `first`, by up to `most` fours.
    pub fn shortest_chase(&mut self, first: Points, most: i32, breadth: Breadth) -> Option<Chase> {
        for fours in 1..=most {
            match self.chase_from(first, None, fours, breadth)? {
                Chase::TooLong => {}
                other => return Some(other),
            }
        }
        Some(Chase::TooLong)
    }

    /// A win by up to `most` fours for the side to move, which cannot make five at once. `last` is
    /// its four before.
    pub fn chase_from(
        &mut self,
        allowed: Points,
        last: Option<Point>,
        most: i32,
        breadth: Breadth,
    ) -> Option<Chase> {
        let (board, side) = (&self.board, self.board.turn());
        let (mut fours, mut blocks) =
            (board.points(side, Threat::Four), board.points(side ^ 1, Threat::Five));
        // A forbidden point makes any four dangerous.
        let has_traps = !board.points(side ^ 1, Threat::Suspect).is_empty();
        let sequels = board.points(side, Threat::Sequel);
        if !blocks.is_empty() {
            fours = fours & blocks & if last.is_none() { allowed } else { Points::ALL };
            if blocks.nth(1).is_some() {
                return Some(Chase::Failed);
            }
        } else {
            let winning = board.points(side, Threat::Winning) & fours;
            let likely = if breadth == Breadth::Every || has_traps { fours } else { sequels };
            fours = (likely | winning) & allowed | if last.is_some() { winning } else { blocks };
        }
        let mut winning = fours & board.points(side, Threat::Winning);
        if let Some(point) = winning.find(|&it| board.allows(side, it)) {
            return Some(Chase::Won(point, 1));
        }
        let mut outcome = Chase::Failed;
        if most == 1 && !has_traps {
            return Some(if fours.is_empty() { outcome } else { Chase::TooLong });
        }
        for point in (fours & sequels).chain(fours - sequels) {
            if self.board.allows(side, point) {
                match self.chase_by(point, last, most, breadth)? {
                    Chase::Failed => {}
                    Chase::TooLong => outcome = Chase::TooLong,
                    won => return Some(won),
                }
            }
        }
        Some(outcome)
    }

    /// Plays a four and its answer.
    fn chase_by(
        &mut self,
        four: Point,
        last: Option<Point>,
        most: i32,
        breadth: Breadth,
    ) -> Option<Chase> {
        self.meter.count()?;
        let side = self.board.turn();
        self.board.place(four);
        let block = self.board.points(side, Threat::Five).next();
        let outcome = match block.filter(|&it| self.board.allows(side ^ 1, it)) {
            None => Some(Chase::Won(four, 1)),
            Some(_) if most == 1 => Some(Chase::TooLong),
            Some(block) => self.meter.count().and_then(|()| {
                self.board.place(block);
                let rest = self.chase_on(four, last, most - 1, breadth);
                self.board.undo();
                rest.map(|it| if let Chase::Won(_, n) = it { Chase::Won(four, n + 1) } else { it })
            }),
        };
        self.board.undo();
        outcome
    }

    /// Goes on after a four, unless the same fours in another order have already failed.
    fn chase_on(
        &mut self,
        four: Point,
        before: Option<Point>,
        most: i32,
        breadth: Breadth,
    ) -> Option<Chase> {
        let board = &self.board;
        if board.points(board.turn(), Threat::Four).is_empty() {
            return Some(Chase::Failed);
        }
        let key = board.key() ^ SALTS[breadth as usize];
        if let Some(known) = self.table.get(key, 0).filter(|it| it.depth >= most) {
            return Some(if known.depth == EXHAUSTED { Chase::Failed } else { Chase::TooLong });
        }
        let allowed = match breadth {
            Breadth::Likely => board.lines(four) | board.lines(before.unwrap_or(four)),
            Breadth::Every => Points::ALL,
        };
        let outcome = self.chase_from(allowed, Some(four), most, breadth)?;
        let depth = match outcome {
            Chase::Won(..) => return Some(outcome),
            Chase::TooLong => most,
            Chase::Failed => EXHAUSTED,
        };
        self.table.put(key, 0, Entry::new(0, depth, (0, 0), 0));
        Some(outcome)
    }
}
