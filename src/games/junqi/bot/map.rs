//! The board as flat tables, for searches that visit it a million times a second.

use std::sync::LazyLock;

use crate::games::junqi::point::Grid;
use crate::games::junqi::{Board, Kind, Point, Way};

pub const SPOTS: usize = 129;
/// A point's number.
pub type Spot = usize;

pub struct Map {
    spots: Grid<Spot>,
    pub kinds: Vec<Kind>,
}

pub static MAP: LazyLock<Map> = LazyLock::new(|| {
    let mut spots = Grid::filled(0);
    Point::all().enumerate().for_each(|(spot, point)| spots[point] = spot);
    Map { kinds: Point::all().map(Point::kind).collect(), spots }
});

/// One board's links, by spot. A spot that the board lacks has none.
pub struct Ways {
    /// Each way of moving without a turn, nearest spot first. A road is a ray of one spot.
    pub rays: Vec<Vec<Vec<Spot>>>,
    /// The neighbours by rail.
    rails: Vec<Vec<Spot>>,
}

impl Ways {
    pub fn of(board: Board) -> &'static Self {
        static WAYS: LazyLock<[Ways; 2]> = LazyLock::new(|| Board::ALL.map(Ways::new));
        &WAYS[board as usize]
    }

    fn new(board: Board) -> Self {
        let linked = |from, by_road: bool| {
            let links = board.neighbours(from).iter();
            links.filter(move |(_, way)| (*way == Way::Road) == by_road).map(|&(to, _)| spot(to))
        };
        let rays = |from| {
            let runs = board.runs(from).iter().map(|run| run.iter().copied().map(spot).collect());
            let mut rays: Vec<Vec<_>> = runs.chain(linked(from, true).map(|to| vec![to])).collect();
            rays.retain(|ray| !ray.is_empty());
            rays.sort();
            rays.dedup();
            rays
        };
        let rails = Point::all().map(|from| linked(from, false).collect()).collect();
        Self { rays: Point::all().map(rays).collect(), rails }
    }
}

pub fn spot(point: Point) -> Spot {
    MAP.spots[point]
}

/// Which piece stands on each spot, by its number in the [`super::belief::Roster`].
#[derive(Clone, Copy)]
pub struct Occupancy([u8; SPOTS]);

impl Occupancy {
    pub const EMPTY: Self = Self([u8::MAX; SPOTS]);

    pub fn get(&self, spot: Spot) -> Option<usize> {
        (self.0[spot] != u8::MAX).then_some(self.0[spot].into())
    }

    pub fn set(&mut self, spot: Spot, piece: Option<usize>) {
        self.0[spot] = piece.map_or(u8::MAX, |piece| piece as u8);
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Spot, usize)> {
        (0..SPOTS).filter_map(|spot| Some((spot, self.get(spot)?)))
    }

    /// Calls `meet` with each piece that a mover on `from` runs into, perhaps twice.
    pub fn contacts(
        &self,
        ways: &Ways,
        from: Spot,
        engineer: bool,
        mut meet: impl FnMut(Spot, usize),
    ) {
        for ray in &ways.rays[from] {
            if let Some((to, piece)) = ray.iter().find_map(|&to| Some((to, self.get(to)?))) {
                meet(to, piece);
            }
        }
        if !engineer {
            return;
        }
        let (mut seen, mut stack, mut height) = ([false; SPOTS], [from as u8; SPOTS], 1);
        while height > 0 {
            height -= 1;
            for &to in &ways.rails[usize::from(stack[height])] {
                if std::mem::replace(&mut seen[to], true) {
                    continue;
                }
                if let Some(piece) = self.get(to) {
                    meet(to, piece);
                } else {
                    stack[height] = to as u8;
                    height += 1;
                }
            }
        }
    }
}
