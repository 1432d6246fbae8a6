//! The search's own board, which keeps each empty point's shapes up to date as stones come and go.

use super::points::{AROUND, Around, Neighbour, Points};
use super::shape::{BLOCKED, OWN, REACH, Shape, place_value};
use super::worth::{Code, GRAIN, THREATS, Threat, Weights, Worth};
use crate::games::Seat;
use crate::games::gomoku::point::{POINTS, WAYS};
use crate::games::gomoku::position::Stones;
use crate::games::gomoku::{Point, Position, renju};
use crate::games::search::DECIDED;

/// An empty point, by side. That of a stone goes stale, and is right again when the stone goes.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// By way.
    keys: [[u16; 2]; 4],
    codes: [Code; 2],
}

/// What is summed over the empty points, by side.
#[derive(Clone, Copy, Default)]
struct Totals {
    threats: [[Points; THREATS]; 2],
    standing: [[i32; 2]; 2],
}

impl Totals {
    #[inline(always)]
    fn replace(&mut self, side: usize, point: Point, old: &Worth, new: &Worth) {
        self.standing[side][0] += i32::from(new.standing[0]) - i32::from(old.standing[0]);
        self.standing[side][1] += i32::from(new.standing[1]) - i32::from(old.standing[1]);
        let mut changed = old.threats ^ new.threats;
        while changed != 0 {
            self.threats[side][changed.trailing_zeros() as usize].toggle(point);
            changed &= changed - 1;
        }
    }
}

/// How things stood before a move.
struct Before {
    point: Point,
    totals: Totals,
    near: Points,
    trail: usize,
}

pub struct Board<'a> {
    shapes: [&'static [Shape]; 2],
    worths: [&'a [Worth]; 2],
    around: &'static [Around],
    stones: Stones,
    cells: [Cell; POINTS],
    totals: Totals,
    empty: Points,
    near: Points,
    turn: usize,
    key: u64,
    moves: Vec<Before>,
    /// Each cell that the moves have changed, as it was.
    trail: Vec<(Point, Cell)>,
}

impl<'a> Board<'a> {
    pub fn new(position: &Position, weights: &'a Weights) -> Self {
        let variant = position.variant();
        let mut board = Self {
            shapes: [0, 1].map(|seat| Shape::table(variant, seat)),
            worths: [0, 1].map(|seat| weights.table(variant.restricts(seat))),
            around: &AROUND,
            stones: Stones([None; POINTS]),
            cells: [Cell::default(); POINTS],
            totals: Totals::default(),
            empty: Points::ALL,
            near: Points::default(),
            turn: 0,
            key: scramble(1000 + variant as u64),
            moves: Vec::new(),
            trail: Vec::new(),
        };
        Point::all().for_each(|point| board.begin(point));
        for (point, owner) in Point::all().filter_map(|it| Some((it, position.owner(it)?))) {
            board.turn = owner.into();
            board.place(point);
        }
        board.turn = position.turn().into();
        board.moves.clear();
        board.trail.clear();
        board
    }

    /// Sets up a point of the empty board.
    fn begin(&mut self, point: Point) {
        let cell = &mut self.cells[point.index()];
        for (way, step) in WAYS.into_iter().enumerate() {
            let outside = (-REACH..=REACH).filter(|&steps| point.step(step, steps).is_none());
            let key: u16 = outside.map(|steps| BLOCKED * place_value(steps)).sum();
            cell.keys[way] = [key; 2];
            for side in 0..2 {
                cell.codes[side] |= (self.shapes[side][usize::from(key)] as Code) << (4 * way);
            }
        }
        for side in 0..2 {
            self.totals.replace(side, point, &Worth::default(), self.worth(side, point));
        }
    }

    pub fn place(&mut self, point: Point) {
        let (totals, near, trail) = (self.totals, self.near, self.trail.len());
        self.moves.push(Before { point, totals, near, trail });
        for side in 0..2 {
            self.totals.replace(side, point, self.worth(side, point), &Worth::default());
        }
        let around = &self.around[point.index()];
        self.near = near | around.near;
        let digits = if self.turn == 0 { [OWN, BLOCKED] } else { [BLOCKED, OWN] };
        for neighbour in &around.neighbours {
            if self.empty.has(neighbour.point) {
                self.trail.push((neighbour.point, self.cells[neighbour.point.index()]));
                self.renew(0, neighbour, digits[0]);
                self.renew(1, neighbour, digits[1]);
            }
        }
        self.flip(point, Some(self.turn as Seat));
        self.pass();
    }

    #[inline(always)]
    fn renew(&mut self, side: usize, &Neighbour { point, way, value }: &Neighbour, digit: u16) {
        let (cell, way) = (&mut self.cells[point.index()], usize::from(way & 3));
        cell.keys[way][side] += digit * value;
        let (old, shape) = (cell.codes[side], self.shapes[side][usize::from(cell.keys[way][side])]);
        let new = old & !(15 << (4 * way)) | (shape as Code) << (4 * way);
        if new != old {
            cell.codes[side] = new;
            let worths = self.worths[side];
            self.totals.replace(side, point, &worths[usize::from(old)], &worths[usize::from(new)]);
        }
    }

    pub fn undo(&mut self) {
        let Some(&Before { point, ref totals, near, trail }) = self.moves.last() else { return };
        (self.totals, self.near) = (*totals, near);
        self.moves.pop();
        for &(point, cell) in &self.trail[trail..] {
            self.cells[point.index()] = cell;
        }
        self.trail.truncate(trail);
        self.pass();
        self.flip(point, None);
    }

    /// Puts down or takes up a stone of the side to move.
    #[inline]
    fn flip(&mut self, point: Point, stone: Option<Seat>) {
        self.stones.0[point.index()] = stone;
        self.empty.toggle(point);
        self.key ^= scramble((2 * point.index() + self.turn + 1) as u64);
    }

    /// A second pass takes the first back.
    #[inline]
    pub fn pass(&mut self) {
        self.turn ^= 1;
    }

    #[inline]
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// Tells positions apart, those of other variants included.
    #[inline]
    pub fn key(&self) -> u64 {
        if self.turn == 0 { self.key } else { !self.key }
    }

    /// The empty points that are close to a stone.
    #[inline]
    pub fn near(&self) -> Points {
        self.near & self.empty
    }

    #[inline]
    pub fn lines(&self, point: Point) -> Points {
        self.around[point.index()].lines
    }

    #[inline]
    pub fn code(&self, side: usize, point: Point) -> Code {
        self.cells[point.index()].codes[side]
    }

    #[inline]
    pub fn worth(&self, side: usize, point: Point) -> &'a Worth {
        &self.worths[side][usize::from(self.code(side, point))]
    }

    /// Some may be forbidden.
    #[inline]
    pub fn points(&self, side: usize, threat: Threat) -> Points {
        self.totals.threats[side][threat as usize]
    }

    /// Whether the rules let a side play on an empty point.
    #[inline]
    pub fn allows(&self, side: usize, point: Point) -> bool {
        !self.totals.threats[side][Threat::Suspect as usize].has(point)
            || renju::foul(&self.stones, point).is_none()
    }

    /// A point on which the side could make an open four or two fours.
    #[inline]
    pub fn winning(&self, side: usize) -> Option<Point> {
        let mut points = self.points(side, Threat::Winning);
        if points.is_empty() { None } else { points.find(|&it| self.allows(side, it)) }
    }

    /// If the other side is about to make an open four or two fours: the points that may stop
    /// that, and those that put it off with a four.
    pub fn answers(&self) -> Option<Points> {
        let foe = self.turn ^ 1;
        self.winning(foe)?;
        let mut stops = Points::ALL;
        for aim in self.points(foe, Threat::Winning).filter(|&it| self.allows(foe, it)) {
            let is_four = |it, way| self.code(foe, it) >> (4 * way) & 15 >= Shape::Four as Code;
            let mut spoilers = Points::default();
            spoilers.toggle(aim);
            for &Neighbour { point, way, .. } in &self.around[aim.index()].neighbours {
                if is_four(aim, way) && self.empty.has(point) && is_four(point, way) {
                    spoilers.toggle(point);
                }
            }
            stops = stops & spoilers;
        }
        Some(stops | self.points(self.turn, Threat::Four))
    }

    /// How likely a move is to be the best, without a search.
    #[inline]
    pub fn urge(&self, point: Point) -> i32 {
        i32::from(self.worth(self.turn, point).urge[0])
            + i32::from(self.worth(self.turn ^ 1, point).urge[1])
    }

    /// For the side to move.
    #[inline]
    pub fn evaluate(&self) -> i32 {
        let Totals { standing, .. } = &self.totals;
        let lead = (standing[self.turn][0] - standing[self.turn ^ 1][1]) / GRAIN;
        lead.clamp(-DECIDED / 4, DECIDED / 4)
    }
}

#[inline]
fn scramble(number: u64) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = mix(mix(mix(number)));
    bits ^ bits >> 32
}
