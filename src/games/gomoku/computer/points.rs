//! Sets of points, and which points lie about each.

use std::ops::{BitAnd, BitOr, Sub};
use std::sync::LazyLock;

use super::shape::{REACH, place_value};
use crate::games::gomoku::Point;
use crate::games::gomoku::point::WAYS;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Points([u64; 4]);

impl Points {
    pub const ALL: Self = Self([!0, !0, !0, (1 << 33) - 1]);

    #[inline]
    pub fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64] ^= 1 << (point.index() % 64);
    }

    #[inline]
    pub fn has(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    fn merge(self, Self([e, f, g, h]): Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let Self([a, b, c, d]) = self;
        Self([op(a, e), op(b, f), op(c, g), op(d, h)])
    }
}

impl BitOr for Points {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.merge(other, |a, b| a | b)
    }
}

impl BitAnd for Points {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.merge(other, |a, b| a & b)
    }
}

impl Sub for Points {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.merge(other, |a, b| a & !b)
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as u8;
        *word &= *word - 1;
        Some(Point::from_index(at as u8 * 64 + bit))
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        for point in points {
            if !set.has(point) {
                set.toggle(point);
            }
        }
        set
    }
}

/// A point in line with another.
#[derive(Clone, Copy)]
pub struct Neighbour {
    pub point: Point,
    pub way: u8,
    /// What the other point's digit counts for in this one's key.
    pub value: u16,
}

/// What lies about one point.
pub struct Around {
    /// Those whose shapes a stone here can change.
    pub neighbours: Vec<Neighbour>,
    /// Those that can be in a five with it.
    pub lines: Points,
    /// Those worth a look once a stone is here.
    pub near: Points,
}

pub static AROUND: LazyLock<Vec<Around>> = LazyLock::new(|| Point::all().map(around).collect());

fn around(centre: Point) -> Around {
    let mut neighbours = Vec::new();
    for (way, step) in (0..).zip(WAYS) {
        neighbours.extend((-REACH..=REACH).filter(|&steps| steps != 0).filter_map(|steps| {
            Some(Neighbour { point: centre.step(step, steps)?, way, value: place_value(-steps) })
        }));
    }
    let distance =
        |it: Point| (it.column() - centre.column()).abs().max((it.row() - centre.row()).abs());
    let lines = |most| neighbours.iter().map(|it| it.point).filter(move |&it| distance(it) <= most);
    let near = Point::all().filter(|&it| distance(it) <= 2).chain(lines(3)).collect();
    Around { lines: lines(4).collect(), near, neighbours }
}
