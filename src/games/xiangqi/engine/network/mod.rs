//! How good a quiet position is. Each side sums a row of weights for every piece on the board, so
//! a move changes only two or three rows. It then adds a row for each of its own [`facts`]. The
//! sums are clipped, squared and weighed by one of several heads, which the material chooses.

pub mod facts;
mod vectors;

use wide::bytemuck::cast_slice;

use self::facts::{FACTS, Facts};
use self::vectors::Unit;
pub use self::vectors::prefetch;
use super::SCALE;
use crate::games::xiangqi::position::can_stand;
use crate::games::xiangqi::{Color, Move, Piece, Position, Role, Square};

pub const WIDTH: usize = 128;
/// Each role on each point where it can stand, as its own side sees the board.
const PLACES: usize = 381;
const HEADS: usize = 18;

/// The weights are rows. First each place has two: for the piece's own side, and for the other.
pub const FACT_ROWS: usize = 2 * PLACES;
pub const BIAS_ROW: usize = FACT_ROWS + FACTS;
/// Each head has the worths of the side to move, and of the other.
pub const HEAD_ROWS: usize = BIAS_ROW + 1;
/// It begins with each head's offset.
pub const OFFSET_ROW: usize = HEAD_ROWS + 2 * HEADS;
pub const ROWS: usize = OFFSET_ROW + 1;

/// What 1 is in a sum, in a worth, and in an offset.
pub const SUM_UNIT: i16 = 128;
pub const WORTH_UNIT: i16 = 256;
pub const OFFSET_UNIT: i16 = 4096;

pub type Row = [i16; WIDTH];

#[derive(Clone)]
#[repr(align(64))]
struct Aligned<T>(T);

#[inline(always)]
pub fn shipped() -> &'static [Row] {
    const { assert!(cfg!(target_endian = "little")) };
    static BYTES: Aligned<[u8; ROWS * size_of::<Row>()]> = Aligned(*include_bytes!("weights.bin"));
    cast_slice(&BYTES.0)
}

static PLACE: [[u16; Square::COUNT]; 7] = {
    let (mut places, mut count, mut n) = ([[0; Square::COUNT]; 7], 0, 0);
    while n < 7 * Square::COUNT {
        let (role, point) = (n / Square::COUNT, n % Square::COUNT);
        places[role][point] = count;
        let piece = Piece { color: Color::Red, role: Role::ALL[role] };
        count += can_stand(piece, Square::from_index(point)) as u16;
        n += 1;
    }
    assert!(count as usize == PLACES);
    places
};

/// The piece's row in red's sum. Black's differs in the last bit.
#[inline(always)]
pub fn row(piece: Piece, square: Square) -> u16 {
    2 * PLACE[piece.role as usize][square.seen_by(piece.color).index()] + piece.color as u16
}

#[derive(Clone, Copy)]
struct Change {
    from: u16,
    to: u16,
    victim: Option<u16>,
}

/// The pieces' sums along a search's path. They are worked out only when a score is wanted.
pub struct Trail {
    unit: Unit,
    changes: Vec<Change>,
    /// By side: of the first position, and after each of the first `summed` changes.
    sums: Vec<Aligned<[Row; 2]>>,
    summed: usize,
}

impl Trail {
    pub fn new(first: &Position) -> Self {
        Self::on(Unit::best(), first)
    }

    fn on(unit: Unit, first: &Position) -> Self {
        let (rows, zeros) = (shipped(), &[[0; WIDTH]; 2]);
        let mut sums = [rows[BIAS_ROW]; 2];
        for square in first.board().occupied() {
            let Some(piece) = first.piece_at(square) else { continue };
            unit.shift(
                &sums.clone(),
                &mut sums,
                [sides(row(piece, square)), zeros.each_ref()],
                None,
            );
        }
        Self { unit, changes: Vec::new(), sums: vec![Aligned(sums)], summed: 0 }
    }

    /// `position` is the one before the move.
    #[inline(always)]
    pub fn push(&mut self, position: &Position, m: Move) {
        let (board, turn) = (position.board(), position.turn());
        let piece = position.mover(m);
        let victim = board.role_at(m.to).map(|role| row(Piece { color: !turn, role }, m.to));
        self.changes.push(Change { from: row(piece, m.from), to: row(piece, m.to), victim });
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.changes.pop();
        self.summed = self.summed.min(self.changes.len());
    }

    /// For the side to move in `position`, which is where the path has led.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        while let Some(&Change { from, to, victim }) = self.changes.get(self.summed) {
            if self.summed + 1 == self.sums.len() {
                self.sums.push(Aligned([[0; WIDTH]; 2]));
            }
            let [before, after, ..] = &mut self.sums[self.summed..] else { break };
            self.unit.shift(&before.0, &mut after.0, [sides(to), sides(from)], victim.map(sides));
            self.summed += 1;
        }
        let mut facts = [Facts::NONE; 2];
        self.unit.gather(position, &mut facts);
        let (rows, sums) = (shipped(), &self.sums[self.summed].0);
        let (turn, head) = (position.turn() as usize, head(position));
        let (fact_rows, worths) = (&rows[FACT_ROWS..], &rows[HEAD_ROWS + 2 * head..]);
        let total = self.unit.weigh(&sums[turn], facts[turn].numbers(), fact_rows, &worths[0])
            + self.unit.weigh(&sums[1 - turn], facts[1 - turn].numbers(), fact_rows, &worths[1]);
        let whole = i32::from(OFFSET_UNIT);
        let odds = total / (i32::from(SUM_UNIT).pow(2) * i32::from(WORTH_UNIT) / whole);
        (odds + i32::from(rows[OFFSET_ROW][head])) * SCALE as i32 / whole
    }
}

/// What a piece adds to red's sum, and to black's.
#[inline(always)]
fn sides(row: u16) -> [&'static Row; 2] {
    [&shipped()[usize::from(row)], &shipped()[usize::from(row ^ 1)]]
}

/// By each side's chariots, and by whether most horses and cannons are left.
#[inline(always)]
pub fn head(position: &Position) -> usize {
    let (board, turn) = (position.board(), position.turn());
    let chariots = |color| board.pieces(color, Role::Chariot).len() as usize;
    let lesser = (board.kind(Role::Horse) | board.kind(Role::Cannon)).len();
    6 * chariots(turn) + 2 * chariots(!turn) + usize::from(lesser > 4)
}

/// For the side to move, without a search.
pub fn evaluate(position: &Position) -> i32 {
    Trail::new(position).evaluate(position)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::xiangqi::USUAL_START;

    #[test]
    fn every_vector_unit_keeps_the_score_through_moves_and_their_undoing() {
        let mut lots = fastrand::Rng::with_seed(1);
        for unit in Unit::all() {
            let mut path: Vec<Position> = vec![USUAL_START.parse().unwrap()];
            let mut trail = Trail::on(unit, &path[0]);
            for _ in 0..2000 {
                let last = &path[path.len() - 1];
                if lots.u8(..3) == 0 {
                    let afresh = Trail::on(Unit::PORTABLE, last).evaluate(last);
                    assert_eq!(trail.evaluate(last), afresh, "{last}");
                }
                match lots.choice(last.legal_moves()) {
                    Some(m) if path.len() == 1 || lots.u8(..5) < 3 => {
                        trail.push(last, m);
                        path.push(last.after(m));
                    }
                    _ => {
                        trail.pop();
                        path.pop();
                    }
                }
            }
        }
    }

    #[test]
    fn the_sides_are_judged_alike_and_a_chariot_counts() {
        let score = |fen: &str| evaluate(&fen.parse().unwrap());
        assert!(score(USUAL_START).abs() < 100);
        let odds = score("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/1NBAKABNR w");
        assert!(odds < -400);
        assert_eq!(odds, score("rnbakabn1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b"));
    }
}
