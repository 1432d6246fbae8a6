//! A position from which the rules can be applied.

use std::fmt;
use std::str::FromStr;

use super::{Board, Color, Move, Piece, Role, Setup, Square, zobrist};
use crate::reason::Reason;

/// A [`Setup`] in which each side has one general, every piece stands where its kind can go
/// (a soldier anywhere), and the side that has just moved is not in check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(Setup);

impl Position {
    #[inline]
    pub(super) fn board(&self) -> &Board {
        &self.0.board
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board().piece_at(square)
    }

    #[inline]
    pub fn turn(&self) -> Color {
        self.0.turn
    }

    pub(super) fn quiet_plies(&self) -> u32 {
        self.0.quiet_plies
    }

    /// Equal for equal pieces and side to move.
    pub(super) fn hash(&self) -> u64 {
        self.board().hash() ^ if self.turn() == Color::Black { zobrist::BLACK_TO_MOVE } else { 0 }
    }

    /// For a setup that is known to be legal.
    #[cfg(test)]
    pub(super) fn unchecked(setup: Setup) -> Self {
        Self(setup)
    }

    /// The piece that makes a move which is known to be possible.
    #[inline(always)]
    pub(super) fn mover(&self, m: Move) -> Piece {
        Piece { color: self.turn(), role: self.board().role_at(m.from).unwrap_or(Role::General) }
    }

    /// The hash after a move, or with none after passing.
    #[inline(always)]
    pub(super) fn hash_after(&self, m: Option<Move>) -> u64 {
        let key = |color, there: Square, at| {
            self.board().role_at(there).map_or(0, |role| zobrist::key(Piece { color, role }, at))
        };
        let turn = self.turn();
        let change =
            |Move { from, to }| key(turn, from, from) ^ key(turn, from, to) ^ key(!turn, to, to);
        self.hash() ^ zobrist::BLACK_TO_MOVE ^ m.map_or(0, change)
    }

    /// Where the general of the side to move stands, if it is in check.
    pub fn checked_general(&self) -> Option<Square> {
        self.board().general(self.turn()).filter(|_| self.board().checkers(self.turn()).any())
    }

    /// Whether either side has a piece that can cross the river.
    pub(super) fn has_attackers(&self) -> bool {
        let kind = |role| self.board().kind(role);
        (kind(Role::Chariot) | kind(Role::Horse) | kind(Role::Cannon) | kind(Role::Soldier)).any()
    }

    /// The position with the other side to move. The side to move must not be in check.
    pub(super) fn after_passing(&self) -> Self {
        Self(Setup { turn: !self.turn(), ..self.0.clone() })
    }

    /// The position after a move that is known to be legal.
    #[inline]
    pub(super) fn after(&self, m: Move) -> Self {
        let Setup { board, turn, quiet_plies, round } = &self.0;
        let captures = board.occupied().contains(m.to);
        Self(Setup {
            board: board.after(m),
            turn: !*turn,
            quiet_plies: if captures { 0 } else { quiet_plies.saturating_add(1) },
            round: round.saturating_add(*turn as u32),
        })
    }
}

impl TryFrom<Setup> for Position {
    type Error = Reason;

    fn try_from(setup: Setup) -> Result<Self, Reason> {
        for color in Color::ALL {
            for role in Role::ALL {
                check_pieces(&setup.board, Piece { color, role })?;
            }
        }
        let checkers = setup.board.checkers(!setup.turn);
        if (checkers & setup.board.pieces(setup.turn, Role::General)).any() {
            Err(Reason::new("xiangqi_fen_facing"))
        } else if checkers.any() {
            Err(Reason::new("xiangqi_fen_check").with("side", (!setup.turn).key()))
        } else {
            Ok(Self(setup))
        }
    }
}

fn check_pieces(board: &Board, piece: Piece) -> Result<(), Reason> {
    let squares = board.pieces(piece.color, piece.role);
    let reason = if piece.role == Role::General && !squares.any() {
        Reason::new("xiangqi_fen_no_general")
    } else if squares.len() > piece.role.full_count() {
        Reason::new("xiangqi_fen_too_many").with("most", piece.role.full_count())
    } else if let Some(square) = squares.into_iter().find(|&square| !can_stand(piece, square)) {
        Reason::new("xiangqi_fen_misplaced").with("square", square)
    } else {
        return Ok(());
    };
    Err(reason.with("side", piece.color.key()).with("role", piece.role.key()))
}

pub(super) const fn can_stand(piece: Piece, square: Square) -> bool {
    let own = square.seen_by(piece.color);
    match piece.role {
        Role::General => square.in_palace(piece.color),
        Role::Advisor => matches!((own.file(), own.rank()), (3 | 5, 0 | 2) | (4, 1)),
        Role::Elephant => matches!((own.file(), own.rank()), (2 | 6, 0 | 4) | (0 | 4 | 8, 2)),
        _ => true,
    }
}

impl FromStr for Position {
    type Err = Reason;

    fn from_str(fen: &str) -> Result<Self, Reason> {
        fen.parse::<Setup>()?.try_into()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
