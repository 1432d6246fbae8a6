//! Which table would answer for a position, and how large it is.

use super::{attackers, draws};
use crate::games::xiangqi::engine::exchange::worth;
use crate::games::xiangqi::{Bitboard, Color, Piece, Position, Role, attacks};

/// The most layouts in a table. Each takes 139 bytes while it is solved.
const MOST: usize = 220_000;
/// So few layouts are solved too soon for any simplifying to pay.
const FEW: usize = 40_000;
const GUARDS: &[Role] = &[Role::Elephant, Role::Advisor];
/// Red's three points on the back rank of the palace.
const THRONE: Bitboard = Bitboard(0b111 << 3);
/// The points d8, e8, f8, d9 and f9, from which soldiers mate.
const INNER_PALACE: Bitboard = Bitboard(0b111 << 75 | 0b101 << 84);

/// Up to two like pieces, and all the points that they can ever reach.
#[derive(Clone, PartialEq)]
pub struct Kind {
    pub piece: Piece,
    pub count: u32,
    pub points: Bitboard,
}

impl Kind {
    /// In how many ways they can stand or be missing.
    pub fn ways(&self) -> usize {
        let points = self.points.len() as usize;
        let pairs = if self.count > 1 { points * (points - 1) / 2 } else { 0 };
        usize::from(self.piece.role != Role::General) + points + pairs
    }
}

/// A table's pieces, seen so that the attacker is red.
#[derive(Clone, PartialEq)]
pub struct Plan {
    pub attacker: Color,
    /// The attacker's piece whose points are all solved at once, as the bits of one number.
    pub runner: Role,
    /// The other pieces, red's first.
    pub kinds: Vec<Kind>,
    /// The attacker's guards that are left out.
    pub spare: &'static [Role],
    /// Only the file of the attacker's general counts, and he may pass. That is as good as true
    /// where nothing can check him and no cannon can use him as a screen.
    pub by_file: bool,
    /// It holds only the last stage of the attack, which the search must steer for.
    pub is_narrow: bool,
}

impl Plan {
    /// None if the table would be too large.
    pub fn of(position: &Position) -> Option<Self> {
        let board = position.board();
        if (attackers(board, Color::Red) | attackers(board, Color::Black)).len() > 3 {
            return None;
        }
        let claim = |&color: &Color| {
            let worths = attackers(board, color).into_iter().map(|at| worth(board.role_at(at)));
            (!draws::is_held(board, color), worths.sum::<i32>())
        };
        let attacker = Color::ALL.into_iter().max_by_key(claim)?;
        // The solver would let a chariot save itself by perpetual check.
        if board.pieces(!attacker, Role::Chariot).any() {
            return None;
        }
        let fits = |spare, by_file, most| {
            Self::with(position, attacker, spare, by_file).filter(|plan| plan.size() <= most)
        };
        if board.pieces(attacker, Role::Cannon).any() {
            // Its own guards are a cannon's screens, so as many as possible stay.
            return (0..=2).find_map(|left_out| fits(&GUARDS[..left_out], false, MOST));
        }
        let by_file = !attackers(board, !attacker).any();
        fits(&[], false, FEW).or_else(|| fits(GUARDS, by_file, MOST)).or_else(|| {
            let wide = Self::with(position, attacker, GUARDS, by_file);
            wide.filter(|_| !draws::is_held(board, attacker))?.narrowed()
        })
    }

    /// The same, but red's soldiers other than the runner keep to the inner palace.
    fn narrowed(mut self) -> Option<Self> {
        let soldier = Piece { color: Color::Red, role: Role::Soldier };
        self.kinds.iter_mut().find(|kind| kind.piece == soldier)?.points = INNER_PALACE;
        (self.size() <= MOST).then_some(Self { is_narrow: true, ..self })
    }

    /// Whether the attacker can win in no way that the table leaves out.
    pub fn proves_draws(&self) -> bool {
        let is_cannon = |kind: &Kind| kind.piece == Piece { color: Color::Red, role: Role::Cannon };
        let has_cannon = self.runner == Role::Cannon || self.kinds.iter().any(is_cannon);
        !self.is_narrow && (self.spare.is_empty() || !has_cannon)
    }

    /// Of any size.
    pub fn with(
        position: &Position,
        attacker: Color,
        spare: &'static [Role],
        by_file: bool,
    ) -> Option<Self> {
        let has = |role: &Role| position.board().pieces(attacker, *role).any();
        let runner =
            [Role::Chariot, Role::Cannon, Role::Horse, Role::Soldier].into_iter().find(has)?;
        let mut plan =
            Self { attacker, runner, kinds: Vec::new(), spare, by_file, is_narrow: false };
        for piece in Color::ALL.map(|color| Role::ALL.map(|role| Piece { color, role })).concat() {
            let (stand, red) = (plan.seen(position, piece), piece.color == Color::Red);
            let count = stand.len() - u32::from(red && piece.role == runner);
            if count > 0 && !(red && spare.contains(&piece.role)) {
                let throned = red && by_file && piece.role == Role::General;
                let points = if throned { THRONE } else { range(piece, stand) };
                plan.kinds.push(Kind { piece, count, points });
            }
        }
        plan.kinds.iter().all(|kind| kind.count <= 2).then_some(plan)
    }

    pub fn size(&self) -> usize {
        self.kinds.iter().fold(1, |size, kind| size.saturating_mul(kind.ways()))
    }

    /// Where the position has what the table calls `piece`, turned as the table is.
    pub fn seen(&self, position: &Position, piece: Piece) -> Bitboard {
        match self.attacker {
            Color::Red => position.board().pieces(piece.color, piece.role),
            Color::Black => {
                Bitboard(position.board().pieces(!piece.color, piece.role).0.reverse_bits() >> 38)
            }
        }
    }

    /// The pieces of the position that the table leaves out.
    pub fn left_out(&self, position: &Position) -> Bitboard {
        let of = |role: &Role| position.board().pieces(self.attacker, *role);
        self.spare.iter().map(of).fold(Bitboard::EMPTY, |all, some| all | some)
    }
}

/// The points that pieces can reach from `start` in any number of moves.
fn range(piece: Piece, start: Bitboard) -> Bitboard {
    let (mut range, mut unvisited) = (start, start);
    while let Some(from) = unvisited.first() {
        let new = attacks::reach(piece, from, Bitboard::EMPTY) & !range;
        range |= new;
        unvisited ^= new | Bitboard::of(from);
    }
    range
}
