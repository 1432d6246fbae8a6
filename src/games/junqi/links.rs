//! The roads and railways between the points.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::point::Grid;
use super::{Kind, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Road,
    Rail,
    /// A railway that curves from one arm's front corner to its neighbour's. It bulges towards
    /// the centre's corner point, which it does not touch.
    Arc,
}

impl Way {
    /// What joins two points directly, if anything does.
    pub fn between(one: Point, other: Point) -> Option<Self> {
        neighbours(one).iter().find(|(point, _)| *point == other).map(|&(_, way)| way)
    }
}

/// Every link between two neighbouring points, once.
pub fn links() -> impl Iterator<Item = (Point, Point, Way)> {
    Point::all().flat_map(|from| {
        neighbours(from)
            .iter()
            .filter(move |(to, _)| from < *to)
            .map(move |&(to, way)| (from, to, way))
    })
}

pub fn neighbours(point: Point) -> &'static [(Point, Way)] {
    static NEIGHBOURS: LazyLock<Grid<Vec<(Point, Way)>>> = LazyLock::new(|| {
        let mut ways = BTreeMap::new();
        let mut join = |one: Point, other: Point, way| {
            ways.extend([((one, other), way), ((other, one), way)]);
        };
        for (one, other) in roads() {
            join(one, other, Way::Road);
        }
        for pair in lines().iter().flat_map(|line| line.windows(2)) {
            let straight = pair[0].row() == pair[1].row() || pair[0].column() == pair[1].column();
            join(pair[0], pair[1], if straight { Way::Rail } else { Way::Arc });
        }
        let mut neighbours = Grid::filled(Vec::new());
        for ((from, to), way) in ways {
            neighbours[from].push((to, way));
        }
        neighbours
    });
    &NEIGHBOURS[point]
}

/// Each way of running from a point without leaving a line: the points passed, nearest first.
pub fn runs(point: Point) -> &'static [Vec<Point>] {
    static RUNS: LazyLock<Grid<Vec<Vec<Point>>>> = LazyLock::new(|| {
        let mut runs = Grid::filled(Vec::new());
        for line in lines() {
            for (at, &from) in line.iter().enumerate() {
                runs[from].push(line[at + 1..].to_vec());
                runs[from].push(line[..at].iter().rev().copied().collect());
            }
        }
        runs
    });
    &RUNS[point]
}

/// The links within the arms, some of which are railways too.
fn roads() -> impl Iterator<Item = (Point, Point)> {
    let joined = |&(one, other): &(usize, usize)| {
        let camp = [one, other].map(Kind::of_cell).contains(&Kind::Camp);
        match ((one / 5).abs_diff(other / 5), (one % 5).abs_diff(other % 5)) {
            (0, 1) | (1, 0) => true,
            (1, 1) => camp,
            _ => false,
        }
    };
    let pairs = (0..30).flat_map(|one| (0..one).map(move |other| (one, other))).filter(joined);
    pairs.flat_map(|(one, other)| {
        (0..4).map(move |arm| (Point::of_cell(arm, one), Point::of_cell(arm, other)))
    })
}

/// The 18 rail lines, each in running order.
pub fn lines() -> Vec<Vec<Point>> {
    let down = |column, rows: std::ops::RangeInclusive<u8>| {
        rows.filter_map(move |row| Point::at(row, column))
    };
    let across = |row, columns: std::ops::RangeInclusive<u8>| {
        columns.filter_map(move |column| Point::at(row, column))
    };
    // Each with the number of quarter turns that give a new line.
    let patterns: [(Vec<_>, u8); 5] = [
        (down(6, 1..=15).collect(), 4),
        (down(8, 5..=11).collect(), 2),
        (across(11, 6..=10).collect(), 4),
        (across(15, 6..=10).collect(), 4),
        (down(10, 11..=15).rev().chain(across(10, 11..=15)).collect(), 4),
    ];
    let copies = patterns.iter().flat_map(|(line, turns)| {
        (0..*turns).map(move |arm| line.iter().map(|point| point.turned(arm)).collect())
    });
    copies.collect()
}
