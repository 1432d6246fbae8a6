//! The two boards: their points, and the roads and railways between them.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Board {
    /// Four arms round nine centre points.
    Cross,
    /// 两国军棋: the bottom and the top arm alone, whose front rows three railways join. Their
    /// points keep their names.
    TwoSided,
}

type Neighbours = Grid<Vec<(Point, Way)>>;

impl Board {
    pub(super) const ALL: [Self; 2] = [Self::Cross, Self::TwoSided];

    pub fn has(self, point: Point) -> bool {
        self == Self::Cross || point.cell().is_some_and(|(arm, _)| arm.is_multiple_of(2))
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        Point::all().filter(move |&point| self.has(point))
    }

    /// What joins two points directly, if anything does.
    pub fn way(self, one: Point, other: Point) -> Option<Way> {
        self.neighbours(one).iter().find(|(point, _)| *point == other).map(|&(_, way)| way)
    }

    /// Every link between two neighbouring points, once.
    pub fn links(self) -> impl Iterator<Item = (Point, Point, Way)> {
        self.points().flat_map(move |from| {
            let later = self.neighbours(from).iter().filter(move |(to, _)| from < *to);
            later.map(move |&(to, way)| (from, to, way))
        })
    }

    pub(super) fn neighbours(self, point: Point) -> &'static [(Point, Way)] {
        static NEIGHBOURS: LazyLock<[Neighbours; 2]> = LazyLock::new(|| Board::ALL.map(neighbours));
        &NEIGHBOURS[self as usize][point]
    }

    /// Each way of running from a point without leaving a line: the points passed, nearest first.
    pub(super) fn runs(self, point: Point) -> &'static [Vec<Point>] {
        static RUNS: LazyLock<[Grid<Vec<Vec<Point>>>; 2]> = LazyLock::new(|| Board::ALL.map(runs));
        &RUNS[self as usize][point]
    }

    /// The rail lines, each in running order: those of the cross that end on this board, less the
    /// points that it lacks.
    pub(super) fn lines(self) -> Vec<Vec<Point>> {
        let mut lines = cross_lines();
        lines.retain(|line| self.has(line[0]) && self.has(line[line.len() - 1]));
        lines.iter_mut().for_each(|line| line.retain(|&point| self.has(point)));
        lines
    }
}

fn neighbours(board: Board) -> Neighbours {
    let mut ways = BTreeMap::new();
    let mut join = |one: Point, other: Point, way| {
        ways.extend([((one, other), way), ((other, one), way)]);
    };
    for (one, other) in roads().filter(|&(one, _)| board.has(one)) {
        join(one, other, Way::Road);
    }
    for pair in board.lines().iter().flat_map(|line| line.windows(2)) {
        let straight = pair[0].row() == pair[1].row() || pair[0].column() == pair[1].column();
        join(pair[0], pair[1], if straight { Way::Rail } else { Way::Arc });
    }
    let mut neighbours = Grid::filled(Vec::new());
    for ((from, to), way) in ways {
        neighbours[from].push((to, way));
    }
    neighbours
}

fn runs(board: Board) -> Grid<Vec<Vec<Point>>> {
    let mut runs = Grid::filled(Vec::new());
    for line in board.lines() {
        for (at, &from) in line.iter().enumerate() {
            runs[from].push(line[at + 1..].to_vec());
            runs[from].push(line[..at].iter().rev().copied().collect());
        }
    }
    runs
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

/// The 18 rail lines of the cross.
fn cross_lines() -> Vec<Vec<Point>> {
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
