//! Which legal moves a spelling can mean, or why it means none.

use super::spelling::{Aimed, Described, Place, Spelling};
use crate::games::xiangqi::{Move, Position, Role, Square};
use crate::order::Order;
use crate::reason::Reason;

/// The number that a record gives to red's back rank: 0, or 1 as in chess.
pub type FirstRank = i8;

impl Spelling {
    /// More than one where the record leaves out "front" or "rear", as real records often do.
    pub fn moves(self, position: &Position, first_rank: FirstRank) -> Vec<Move> {
        let (board, color) = (position.board(), position.turn());
        let mut moves = self.intended(position, first_rank, |from| board.reach(from));
        moves.retain(|&m| board.side(color).contains(m.from) && board.is_safe(color, m));
        match self.second_sense() {
            Some(other) if moves.is_empty() => other.moves(position, first_rank),
            _ => moves,
        }
    }

    /// For a spelling with no [`Self::moves`]: the rule that it breaks, if it is clear what was meant.
    pub fn fault(self, position: &Position, first_rank: FirstRank) -> Reason {
        let exact = matches!(self, Self::Aimed(Aimed { role: None, rank: Some(_), .. }));
        let shaped = |from| Square::all().filter(move |&to| exact || has_shape(position, from, to));
        let mut intended = self.intended(position, first_rank, shaped);
        // A move that only the general's safety forbids is the likeliest.
        intended.order_by(|m| !position.board().reach(m.from).contains(m.to));
        let fault = intended.first().and_then(|&m| position.check_move(m).err());
        fault.unwrap_or_else(|| Reason::new("xiangqi_no_such_move"))
    }

    /// The moves that fit the words, among those to each piece's `targets`.
    fn intended<T: IntoIterator<Item = Square>>(
        self,
        position: &Position,
        first_rank: FirstRank,
        targets: impl Fn(Square) -> T,
    ) -> Vec<Move> {
        let from_each = |from| targets(from).into_iter().map(move |to| Move { from, to });
        match self {
            Self::Described(it) => {
                let moves = it.movers(position).flat_map(from_each);
                moves.filter(|&m| it.fits(position, m)).collect()
            }
            Self::Aimed(it) => {
                let to = Square::at(it.to.0, it.to.1 - first_rank);
                let moves = it.movers(position, first_rank).into_iter().flat_map(from_each);
                moves.filter(|m| Some(m.to) == to).collect()
            }
        }
    }

    fn second_sense(self) -> Option<Self> {
        match self {
            // Some write the file before the soldier.
            Self::Described(it @ Described { place: Some(Place::Nth(nth)), file: None, .. }) => {
                Some(Self::Described(Described { file: Some(nth), place: None, ..it }))
            }
            Self::Aimed(it @ Aimed { capital: role @ Some(_), .. }) => {
                Some(Self::Aimed(Aimed { role, file: None, capital: None, ..it }))
            }
            _ => None,
        }
    }
}

impl Described {
    fn movers(self, position: &Position) -> impl Iterator<Item = Square> {
        let kin = position.board().pieces(position.turn(), self.role);
        let rank_of = |at: Square| at.seen_by(position.turn()).rank();
        let stacked = move |at: Square| kin.into_iter().filter(move |it| it.file() == at.file());
        let is_placed = move |at: Square, place| {
            let ahead = stacked(at).filter(|&other| rank_of(other) > rank_of(at)).count();
            let size = stacked(at).count();
            // Without a file, soldiers are counted through every doubled file, from the right.
            let earlier = |&other: &Square| {
                self.file.is_none()
                    && file_of(position, other) < file_of(position, at)
                    && stacked(other).count() > 1
            };
            match place {
                // The word before the move may just end in 前 or 后, as 随后 does.
                _ if size < 2 => self.file.is_some() && self.role != Role::Soldier,
                Place::Front => ahead == 0,
                Place::Middle => ahead > 0 && ahead < size - 1,
                Place::Rear => ahead == size - 1,
                Place::Nth(nth) => {
                    ahead + kin.into_iter().filter(earlier).count() + 1 == nth as usize
                }
            }
        };
        kin.into_iter().filter(move |&at| {
            self.file.is_none_or(|file| file == file_of(position, at))
                && self.place.is_none_or(|place| is_placed(at, place))
        })
    }

    fn fits(self, position: &Position, Move { from, to }: Move) -> bool {
        let forward = to.seen_by(position.turn()).rank() - from.seen_by(position.turn()).rank();
        let told = if from.file() == to.file() { forward.abs() } else { file_of(position, to) };
        forward.signum() == self.direction && told == self.amount
    }
}

impl Aimed {
    fn movers(self, position: &Position, first_rank: FirstRank) -> Vec<Square> {
        if let (None, Some(file), Some(rank)) = (self.role, self.file, self.rank) {
            return Square::at(file, rank - first_rank).into_iter().collect();
        }
        let kin = position.board().pieces(position.turn(), self.role.unwrap_or(Role::Soldier));
        let is_named = |at: &Square| {
            self.file.is_none_or(|file| file == at.file())
                && self.rank.is_none_or(|rank| rank - first_rank == at.rank())
        };
        kin.into_iter().filter(is_named).collect()
    }
}

/// From 1 at the mover's right.
fn file_of(position: &Position, at: Square) -> i8 {
    9 - at.seen_by(position.turn()).file()
}

/// Whether the piece on `from` moves so, on an empty board with no river or palace.
fn has_shape(position: &Position, from: Square, to: Square) -> bool {
    let (files, ranks) = ((to.file() - from.file()).abs(), (to.rank() - from.rank()).abs());
    match position.board().role_at(from) {
        Some(Role::Horse) => files * ranks == 2,
        Some(Role::Elephant) => (files, ranks) == (2, 2),
        Some(Role::Advisor) => (files, ranks) == (1, 1),
        Some(Role::General | Role::Soldier) => files + ranks == 1,
        _ => (files == 0) != (ranks == 0),
    }
}
