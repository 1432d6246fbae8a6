//! What the network is told beside where the pieces stand: some twenty numbered facts for each side.

use crate::games::xiangqi::piece::for_roles;
use crate::games::xiangqi::{Bitboard, Board, Color, Piece, Position, Role, attacks};

/// A chariot's, horse's or cannon's moves to points that no lesser piece guards.
pub const MOBILITY: usize = 0;
/// How many points of the enemy palace one piece attacks.
const SIEGE: usize = MOBILITY + 3 * 18;
/// A chariot or cannon in line with the general: on its file or rank, and the pieces between.
const AIM: usize = SIEGE + 7 * 5;
/// A check that is there to be given, safely or not, by the side to move or the other.
const CHECK: usize = AIM + 2 * 2 * 4;
/// The enemy general's safe steps.
const ROOM: usize = CHECK + 3 * 2 * 2;
/// An attacked piece, its least attacker, whether it is guarded, and whose move it is.
const THREAT: usize = ROOM + 5;
/// A piece that nothing guards.
const LOOSE: usize = THREAT + 7 * 7 * 2 * 2;
/// How many points of the enemy palace are attacked and have no guard but the general.
const WEAK: usize = LOOSE + 7;
/// The general looks down an open file into the enemy palace.
const STARE: usize = WEAK + 10;
const TO_MOVE: usize = STARE + 1;
pub const FACTS: usize = TO_MOVE + 1;

const RED_PALACE: u128 = 0b111 << 3 | 0b111 << 12 | 0b111 << 21;
const PALACE: [Bitboard; 2] = [Bitboard(RED_PALACE), Bitboard(RED_PALACE << 63)];

/// The points that one side attacks, by kind.
#[derive(Default)]
struct Reach {
    by: [Bitboard; 7],
    all: Bitboard,
    /// Where its cannons can go without capturing.
    cannon_moves: Bitboard,
}

/// How many of the points are in the palace of `color`.
#[inline(always)]
fn in_palace(set: Bitboard, color: Color) -> usize {
    let near = (set.0 >> (63 * color as u32)) as u32 & RED_PALACE as u32;
    near.count_ones() as usize
}

/// One side's facts. There are never more than 53.
pub struct Facts {
    count: usize,
    numbers: [u16; 64],
}

impl Facts {
    pub const NONE: Self = Self { count: 0, numbers: [0; 64] };

    #[inline(always)]
    fn see(&mut self, fact: usize) {
        self.see_if(true, fact);
    }

    /// Without a branch, which a search could not predict.
    #[inline(always)]
    fn see_if(&mut self, holds: bool, fact: usize) {
        self.numbers[self.count % 64] = fact as u16;
        self.count += usize::from(holds);
    }

    #[inline(always)]
    pub fn numbers(&self) -> &[u16] {
        &self.numbers[..self.count % 64]
    }
}

/// Adds red's facts, and black's.
#[inline(always)]
pub fn gather(position: &Position, [reds, blacks]: &mut [Facts; 2]) {
    let (board, mut reach) = (position.board(), [Reach::default(), Reach::default()]);
    let (mut bar, [red, black]) = ([Bitboard::EMPTY; 2], &mut reach);
    for_roles!(role in [Soldier, Advisor, Elephant, General, Horse, Cannon, Chariot] {
        // A piece minds the guard of lesser pieces only.
        if matches!(role, Role::Horse | Role::Chariot) {
            bar = [black.lesser(), red.lesser()];
        }
        pieces(board, Piece { color: Color::Red, role }, bar[0], red, reds);
        pieces(board, Piece { color: Color::Black, role }, bar[1], black, blacks);
    });
    let moves = position.turn() as usize;
    threats(board, Color::Red, (red, black), 1 - moves, reds);
    siege(board, Color::Red, (red, black), 1 - moves, reds);
    threats(board, Color::Black, (black, red), moves, blacks);
    siege(board, Color::Black, (black, red), moves, blacks);
    reds.see_if(moves == 0, TO_MOVE);
    blacks.see_if(moves == 1, TO_MOVE);
}

impl Reach {
    /// What is attacked so far by all but the general.
    #[inline(always)]
    fn lesser(&self) -> Bitboard {
        let [a, b, c, d, e, f, _general] = self.by;
        a | b | c | d | e | f
    }
}

#[inline(always)]
fn pieces(board: &Board, piece: Piece, bar: Bitboard, own: &mut Reach, facts: &mut Facts) {
    let (color, kind, occupied) = (piece.color, piece.role as usize, board.occupied());
    for from in board.pieces(color, piece.role) {
        let (moves, attacked) = if piece.role == Role::Cannon {
            let (open, behind) = attacks::slides(from, occupied);
            own.cannon_moves |= open & !occupied;
            (open & !occupied, behind)
        } else {
            let attacked = attacks::reach(piece, from, occupied);
            (attacked, attacked)
        };
        own.by[kind] |= attacked;
        if piece.role <= Role::Cannon {
            facts.see(MOBILITY + kind * 18 + (moves & !board.side(color) & !bar).len() as usize);
            facts.see(SIEGE + kind * 5 + in_palace(attacked, !color).min(4));
        }
    }
    if piece.role == Role::Soldier {
        facts.see(SIEGE + kind * 5 + in_palace(own.by[kind], !color).min(4));
    }
    own.all |= own.by[kind];
}

#[inline(always)]
fn threats(
    board: &Board,
    color: Color,
    (own, enemy): (&Reach, &Reach),
    moves: usize,
    facts: &mut Facts,
) {
    let kind = |square| board.role_at(square).map_or(0, |role| role as usize);
    for victim in board.side(!color) & own.all {
        let mut cheapest_first = 0u32;
        for_roles!(role in [General, Chariot, Horse, Cannon, Elephant, Advisor, Soldier] {
            cheapest_first = cheapest_first << 1 | u32::from(own.by[role as usize].contains(victim));
        });
        let least = cheapest_first.trailing_zeros() as usize;
        let guarded = usize::from(enemy.all.contains(victim));
        facts.see(THREAT + ((least * 7 + kind(victim)) * 2 + guarded) * 2 + moves);
    }
    let minor = board.kind(Role::Soldier) | board.kind(Role::General);
    for loose in board.side(color) & !own.all & !minor {
        facts.see(LOOSE + kind(loose));
    }
}

#[inline(always)]
fn siege(
    board: &Board,
    color: Color,
    (own, enemy): (&Reach, &Reach),
    moves: usize,
    facts: &mut Facts,
) {
    let (Some(ours), Some(general)) = (board.general(color), board.general(!color)) else { return };
    let (occupied, palace) = (board.occupied(), PALACE[!color as usize]);
    for (kind, role) in [Role::Chariot, Role::Cannon].into_iter().enumerate() {
        for from in board.pieces(color, role) & attacks::lines(general) {
            let between = ((attacks::between(from, general) & occupied).len() as usize).min(3);
            facts.see(AIM + (kind * 2 + usize::from(from.file() == general.file())) * 4 + between);
        }
    }
    let (open, behind) = attacks::slides(general, occupied);
    let leaps = attacks::through(attacks::horse_origins(general), occupied);
    let by = |role: Role| own.by[role as usize];
    for_roles!(role in [Chariot, Horse, Cannon] {
        let checks = [open & by(Role::Chariot), leaps & by(Role::Horse), behind & own.cannon_moves];
        let from = checks[role as usize] & !board.side(color);
        let safe = usize::from((from & !enemy.all).any());
        facts.see_if(from.any(), CHECK + (role as usize * 2 + safe) * 2 + moves);
    });
    let stare = attacks::slides(ours, occupied).0 & palace & !occupied;
    facts.see_if(stare.any(), STARE);
    let steps = enemy.by[Role::General as usize] & !board.side(!color);
    facts.see(ROOM + in_palace(steps & !own.all & !stare, !color));
    facts.see(WEAK + in_palace(own.all & !enemy.lesser(), !color));
}
