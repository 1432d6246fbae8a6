//! Whether a move leaves its own general in check, or checks the other. Most moves are far from
//! both, and need no test.

use crate::games::xiangqi::{Bitboard, Board, Color, Move, Piece, Position, Role, Square, attacks};

/// For a general on each point: its rank and file, and where a horse or its leg could stand.
static ZONES: [Bitboard; Square::COUNT] = {
    let (mut zones, mut n) = ([Bitboard::EMPTY; Square::COUNT], 0);
    while n < Square::COUNT * Square::COUNT {
        let general = Square::from_index(n / Square::COUNT);
        let other = Square::from_index(n % Square::COUNT);
        let across = general.file().abs_diff(other.file());
        let along = general.rank().abs_diff(other.rank());
        zones[general.index()].0 |= ((across * along <= 2) as u128) << other.index();
        n += 1;
    }
    zones
};

pub struct Stakes {
    turn: Color,
    /// A move that neither leaves nor enters these points leaves the mover's general safe.
    own: Bitboard,
    /// The same for the other general.
    other: Bitboard,
    target: Square,
}

impl Stakes {
    #[inline(always)]
    pub fn of(position: &Position, in_check: bool) -> Self {
        let turn = position.turn();
        let general = |color| position.board().general(color).unwrap_or(Move::NONE.to);
        let (own, target) = (ZONES[general(turn).index()], general(!turn));
        let own = if in_check { Bitboard::FULL } else { own };
        Self { turn, own, other: ZONES[target.index()], target }
    }

    #[inline(always)]
    pub fn is_safe(&self, board: &Board, m: Move) -> bool {
        !(self.own.contains(m.from) | self.own.contains(m.to)) || board.is_safe(self.turn, m)
    }

    /// For a legal move.
    #[inline(always)]
    pub fn gives_check(&self, board: &Board, m: Move) -> bool {
        (self.other.contains(m.from) | self.other.contains(m.to)) && self.test(board, m)
    }

    fn test(&self, board: &Board, m: Move) -> bool {
        let left = !Bitboard::of(m.from);
        let occupied = board.occupied() & left | Bitboard::of(m.to);
        let piece =
            Piece { color: self.turn, role: board.role_at(m.from).unwrap_or(Role::General) };
        (board.checkers_of(self.target, self.turn, occupied) & left).any()
            || self.other.contains(m.to)
                && attacks::reach(piece, m.to, occupied).contains(self.target)
    }
}

#[test]
fn the_shortcuts_agree_with_making_each_move() {
    let (mut lots, mut checks) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..60 {
        let mut position: Position = crate::games::xiangqi::USUAL_START.parse().unwrap();
        for _ in 0..200 {
            let (board, legal) = (position.board(), position.legal_moves());
            let stakes = Stakes::of(&position, position.checked_general().is_some());
            for from in board.side(position.turn()) {
                for m in board.reach(from).into_iter().map(|to| Move { from, to }) {
                    assert_eq!(stakes.is_safe(board, m), legal.contains(&m), "{position} {m}");
                }
            }
            for &m in &legal {
                let next = position.after(m);
                let expected = (next.checked_general().is_some(), next.hash());
                let found = (stakes.gives_check(board, m), position.hash_after(Some(m)));
                assert_eq!(found, expected, "{position} {m}");
                checks += u32::from(found.0);
            }
            let Some(m) = lots.choice(legal) else { break };
            position = position.after(m);
        }
    }
    assert!(checks > 5000, "{checks}");
}
