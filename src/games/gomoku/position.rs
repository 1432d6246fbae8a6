//! A moment of a game: its stones, what may be played, and how it has ended.

use super::point::{POINTS, WAYS, Way};
use super::{Foul, Point, Variant, renju};
use crate::games::{Ending, Seat};
use crate::reason::Reason;

/// The seat that moves first.
pub const BLACK: Seat = 0;

/// Whose stone is on each point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stones(pub [Option<Seat>; POINTS]);

impl Stones {
    /// How many of a seat's stones lie unbroken before a point and after it.
    pub fn run(&self, point: Point, way: Way, seat: Seat) -> [i8; 2] {
        [-1, 1].map(|sign| {
            let mut count = 0;
            while point.step(way, sign * (count + 1)).is_some_and(|it| self.holds(it, seat)) {
                count += 1;
            }
            count
        })
    }

    /// The length of the row that the seat has, or would make, through a point.
    pub fn row(&self, point: Point, way: Way, seat: Seat) -> usize {
        let [before, after] = self.run(point, way, seat);
        (before + 1 + after) as usize
    }

    pub fn holds(&self, point: Point, seat: Seat) -> bool {
        self.0[point.index()] == Some(seat)
    }

    pub fn is_empty(&self, point: Point) -> bool {
        self.0[point.index()].is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) variant: Variant,
    pub(super) stones: Stones,
    pub(super) turn: Seat,
    pub(super) winner: Option<Seat>,
}

impl Position {
    pub fn start(variant: Variant) -> Self {
        Self { variant, stones: Stones([None; POINTS]), turn: BLACK, winner: None }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn turn(&self) -> Seat {
        self.turn
    }

    pub fn owner(&self, point: Point) -> Option<Seat> {
        self.stones.0[point.index()]
    }

    /// Why the side to move may not play on this empty point. Only black in renju has such points.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        let applies = self.variant.restricts(self.turn) && self.winner.is_none();
        (applies && self.stones.is_empty(point)).then(|| renju::foul(&self.stones, point))?
    }

    /// Every point that has a [`Self::foul`].
    pub fn forbidden(&self) -> impl Iterator<Item = (Point, Foul)> {
        Point::all().filter_map(|point| Some((point, self.foul(point)?)))
    }

    pub fn legal(&self) -> impl Iterator<Item = Point> {
        let is_free = |&point: &Point| self.stones.is_empty(point) && self.foul(point).is_none();
        Point::all().filter(|_| self.winner.is_none()).filter(is_free)
    }

    pub fn check_move(&self, point: Point) -> Result<(), Reason> {
        let refusal = match self.foul(point) {
            _ if self.winner.is_some() => return Err(Reason::new("gomoku_over")),
            _ if self.owner(point).is_some() => Reason::new("gomoku_occupied"),
            Some(Foul::Overline) => Reason::new("gomoku_overline"),
            Some(Foul::DoubleFour) => Reason::new("gomoku_double_four"),
            Some(Foul::DoubleThree) => Reason::new("gomoku_double_three"),
            None => return Ok(()),
        };
        Err(refusal.with("point", point))
    }

    /// Plays a move that is known to be legal.
    pub(super) fn place(&mut self, point: Point) {
        self.stones.0[point.index()] = Some(self.turn);
        self.winner = self.wins_at(point, self.turn).then_some(self.turn);
        self.turn ^= 1;
    }

    /// Whether the seat has, or would make, a winning row through this point.
    pub(super) fn wins_at(&self, point: Point, seat: Seat) -> bool {
        WAYS.iter().any(|&way| self.variant.wins(seat, self.stones.row(point, way, seat)))
    }

    /// Each row that has won, from end to end. One stone can complete several.
    pub fn winning_rows(&self) -> Vec<Vec<Point>> {
        let Some(seat) = self.winner else { return Vec::new() };
        let row_from = |(point, way): (Point, Way)| {
            let [before, after] = self.stones.run(point, way, seat);
            (before == 0 && self.variant.wins(seat, after as usize + 1))
                .then(|| (0..=after).filter_map(|steps| point.step(way, steps)).collect())
        };
        let own = Point::all().filter(|&point| self.stones.holds(point, seat));
        own.flat_map(|point| WAYS.map(|way| (point, way))).filter_map(row_from).collect()
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.winner {
            Some(winner) => Some(Ending::win("five", vec![winner])),
            None if self.legal().next().is_some() => None,
            None if self.stones.0.contains(&None) => Some(Ending::draw("only_forbidden")),
            None => Some(Ending::draw("board_full")),
        }
    }

    pub(super) fn perft(&self, depth: u32) -> u64 {
        let after = |point| {
            let mut next = self.clone();
            next.place(point);
            next.perft(depth - 1)
        };
        match depth {
            0 => 1,
            1 => self.legal().count() as u64,
            _ => self.legal().map(after).sum(),
        }
    }
}
