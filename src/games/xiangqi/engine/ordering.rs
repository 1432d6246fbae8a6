//! The moves of one position, likeliest first. They are generated only as they are needed, and may
//! leave the general in check.

use std::ops::Range;

use wide::bytemuck::cast_ref;
use wide::f32x8;

use super::exchange::{gains, worth};
use super::history::{Deed, History, deed_of};
use super::prospects::Prospects;
use crate::games::xiangqi::piece::for_roles;
use crate::games::xiangqi::{Bitboard, Move, Piece, Position, Role, attacks};

/// No side has more than 119 moves.
const ROOM: usize = 128;
/// No merit is further from 0.
const KILLER: i32 = 1 << 20;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Stage {
    Known,
    Fresh,
    Captures,
    Quiets,
    LosingCaptures,
}

/// Room for one position's moves. A search has one for each ply, so that a node allocates nothing.
#[derive(Clone)]
#[repr(C, align(32))]
pub struct List {
    /// Each untried move's merit, with its place in the low bits, and else 0.
    keys: [u32; ROOM],
    moves: [Move; ROOM],
    losing: [Move; ROOM],
}

impl List {
    pub const EMPTY: Self =
        Self { keys: [0; ROOM], moves: [Move::NONE; ROOM], losing: [Move::NONE; ROOM] };

    /// Takes the best of the first `count` moves.
    #[inline(always)]
    fn take(&mut self, count: usize) -> Option<Move> {
        // As floats the keys keep their order, and every processor has an instruction for those.
        let (keys, mut most): (&[[f32; 8]; ROOM / 8], _) = (cast_ref(&self.keys), f32x8::ZERO);
        for &keys in keys.iter().take(count.div_ceil(8)) {
            most = most.fast_max(keys.into());
        }
        let [a, b, c, d, e, f, g, h]: [u32; 8] = wide::bytemuck::cast(most);
        let key = a.max(b).max(c.max(d)).max(e.max(f).max(g.max(h)));
        let place = !key as usize % ROOM;
        self.keys[place] = 0;
        (key != 0).then_some(self.moves[place])
    }
}

pub struct Ordering {
    pub stage: Stage,
    /// No more quiet moves are wanted.
    pub captures_only: bool,
    known: Option<Move>,
    killer: Option<Move>,
    earlier: [Deed; 2],
    count: usize,
    /// The losing captures that wait.
    losing: Range<usize>,
}

impl Ordering {
    /// `known` comes from the table, and so may belong to another position.
    #[inline(always)]
    pub fn new(
        position: &Position,
        known: Option<Move>,
        killer: Option<Move>,
        earlier: [Deed; 2],
    ) -> Self {
        let board = position.board();
        let possible = |m: &Move| {
            board.side(position.turn()).contains(m.from) && board.reach(m.from).contains(m.to)
        };
        let (known, stage) = (known.filter(possible), Stage::Known);
        Self { stage, captures_only: false, known, killer, earlier, count: 0, losing: 0..0 }
    }

    /// The list is not touched for the `known` move, so a search of that may use it too.
    #[inline]
    pub fn next(
        &mut self,
        position: &Position,
        history: &History,
        list: &mut List,
    ) -> Option<Move> {
        let (board, turn) = (position.board(), position.turn());
        if self.stage == Stage::Known {
            self.stage = Stage::Fresh;
            if self.known.is_some() {
                return self.known;
            }
        }
        if self.stage == Stage::Fresh {
            self.stage = Stage::Captures;
            self.generate(
                position,
                board.side(!turn),
                list,
                #[inline(always)]
                |piece, m| {
                    let victim = board.role_at(m.to).unwrap_or(Role::Soldier);
                    let success = history.of_capture(deed_of(piece, m.to), victim);
                    16 * worth(Some(victim)) + success / 2 - worth(Some(piece.role)).min(1000)
                },
            );
        }
        if self.stage == Stage::Captures {
            while let Some(m) = list.take(self.count) {
                if gains(board, turn, m, 0) {
                    return Some(m);
                }
                list.losing[self.losing.end % ROOM] = m;
                self.losing.end += 1;
            }
            self.stage = Stage::Quiets;
            if !self.captures_only {
                let (killer, earlier) = (self.killer.unwrap_or(Move::NONE), self.earlier);
                let prospects = Prospects::of(position);
                self.generate(
                    position,
                    !board.occupied(),
                    list,
                    #[inline(always)]
                    |piece, m| match m == killer {
                        true => KILLER,
                        false => {
                            history.of_quiet(piece, m, earlier) + prospects.merit(piece.role, m)
                        }
                    },
                );
            }
        }
        if self.stage == Stage::Quiets {
            if !self.captures_only
                && let Some(m) = list.take(self.count)
            {
                return Some(m);
            }
            self.stage = Stage::LosingCaptures;
        }
        self.losing.next().map(|place| list.losing[place % ROOM])
    }

    #[inline(always)]
    fn generate(
        &mut self,
        position: &Position,
        targets: Bitboard,
        list: &mut List,
        merit: impl Fn(Piece, Move) -> i32,
    ) {
        let (board, color, mut count) = (position.board(), position.turn(), 0);
        let known = self.known.unwrap_or(Move::NONE);
        for_roles!(role in [Chariot, Horse, Cannon, Elephant, Advisor, Soldier, General] {
            let piece = Piece { color, role };
            for from in board.pieces(color, role) {
                for to in attacks::reach(piece, from, board.occupied()) & targets {
                    let m = Move { from, to };
                    let raised = (merit(piece, m) + 2 * KILLER) as usize;
                    list.keys[count % ROOM] = (raised * ROOM + !count % ROOM) as u32;
                    list.moves[count % ROOM] = m;
                    count += usize::from(m != known);
                }
            }
        });
        list.keys[count.min(ROOM - 8)..][..8].fill(0);
        self.count = count;
    }
}
