//! The points that renju forbids to black.

use super::point::{WAYS, Way};
use super::position::Stones;
use super::{BLACK, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    DoubleFour,
    DoubleThree,
}

/// What would be wrong with a black stone on this empty point.
pub(super) fn foul(stones: &Stones, point: Point) -> Option<Foul> {
    if makes_five(stones, point) {
        return None;
    }
    if WAYS.iter().any(|&way| stones.row(point, way, BLACK) > 5) {
        return Some(Foul::Overline);
    }
    // Most points have too few stones about them, and are spared the copy.
    let near = WAYS.map(|way| {
        let points = (-4..=4).filter_map(|steps| point.step(way, steps));
        points.filter(|&it| stones.holds(it, BLACK)).count()
    });
    if near.iter().map(|count| count / 2).sum::<usize>() < 2 {
        return None;
    }
    let mut stones = stones.clone();
    stones.0[point.index()] = Some(BLACK);
    if WAYS.iter().map(|&way| fours(&stones, point, way)).sum::<usize>() > 1 {
        return Some(Foul::DoubleFour);
    }
    let threes = WAYS.map(|way| open_fours(&mut stones, point, way));
    if threes.iter().filter(|it| **it != [None; 2]).count() < 2 {
        return None;
    }
    let is_allowed = |&next: &Point| !makes_five(&stones, next) && foul(&stones, next).is_none();
    let mut real = threes.iter().filter(|next| next.iter().flatten().any(is_allowed));
    real.nth(1).map(|_| Foul::DoubleThree)
}

fn makes_five(stones: &Stones, point: Point) -> bool {
    WAYS.iter().any(|&way| stones.row(point, way, BLACK) == 5)
}

/// The empty points at the two ends of the row through a black stone. No other can lengthen it.
fn ends(stones: &Stones, point: Point, way: Way) -> [Option<Point>; 2] {
    let [before, after] = stones.run(point, way, BLACK);
    [-before - 1, after + 1].map(|steps| point.step(way, steps).filter(|&it| stones.is_empty(it)))
}

/// At how many of its ends one more stone makes the row exactly five.
fn fives(stones: &Stones, point: Point, way: Way) -> usize {
    let ends = ends(stones, point, way).into_iter().flatten();
    ends.filter(|&end| stones.row(end, way, BLACK) == 5).count()
}

fn is_open_four(stones: &Stones, point: Point, way: Way) -> bool {
    stones.row(point, way, BLACK) == 4 && fives(stones, point, way) == 2
}

fn fours(stones: &Stones, point: Point, way: Way) -> usize {
    if is_open_four(stones, point, way) { 1 } else { fives(stones, point, way) }
}

/// Those ends of the row at which one more stone makes it an open four.
fn open_fours(stones: &mut Stones, point: Point, way: Way) -> [Option<Point>; 2] {
    ends(stones, point, way).map(|end| {
        end.filter(|end| {
            stones.0[end.index()] = Some(BLACK);
            let is_open = is_open_four(stones, point, way);
            stones.0[end.index()] = None;
            is_open
        })
    })
}
