//! The board as flat tables, for searches that visit it a million times a second.

use std::sync::LazyLock;

use crate::games::junqi::point::Grid;
use crate::games::junqi::{Arm, Board, Kind, Point, Way};

pub const SPOTS: usize = 129;
/// A point's number.
pub type Spot = usize;

pub struct Map {
    spots: Grid<Spot>,
    pub kinds: Vec<Kind>,
    /// See [`Point::cell`].
    pub cells: Vec<Option<(Arm, usize)>>,
}

pub static MAP: LazyLock<Map> = LazyLock::new(|| {
    let mut spots = Grid::filled(0);
    Point::all().enumerate().for_each(|(spot, point)| spots[point] = spot);
    let cells = Point::all().map(Point::cell).collect();
    Map { kinds: Point::all().map(Point::kind).collect(), cells, spots }
});

/// One board's links, by spot. A spot that the board lacks has none.
pub struct Ways {
    /// Each way of moving without a turn, nearest spot first. A road is a ray of one spot.
    pub rays: Vec<Vec<Vec<Spot>>>,
    /// A spot's rays end to end, each stop with the place at which the next ray begins.
    pub stops: Vec<Vec<(u8, u8)>>,
}

impl Ways {
    pub fn of(board: Board) -> &'static Self {
        static WAYS: LazyLock<[Ways; 2]> = LazyLock::new(|| Board::ALL.map(Ways::new));
        &WAYS[board as usize]
    }

    fn new(board: Board) -> Self {
        let rays = |from| {
            let runs = board.runs(from).iter().map(|run| run.iter().copied().map(spot).collect());
            let roads = board.neighbours(from).iter().filter(|(_, way)| *way == Way::Road);
            let mut rays: Vec<Vec<_>> = runs.chain(roads.map(|&(to, _)| vec![spot(to)])).collect();
            rays.retain(|ray| !ray.is_empty());
            rays.sort();
            rays.dedup();
            rays
        };
        let rays: Vec<_> = Point::all().map(rays).collect();
        let stops = |rays: &Vec<Vec<Spot>>| {
            let mut stops = Vec::new();
            for ray in rays {
                let next = (stops.len() + ray.len()) as u8;
                stops.extend(ray.iter().map(|&to| (to as u8, next)));
            }
            stops
        };
        Self { stops: rays.iter().map(stops).collect(), rays }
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

    /// Calls `meet` with each piece that a mover on `from` runs into without a turn, once.
    #[inline(always)]
    pub fn contacts(&self, ways: &Ways, from: Spot, mut meet: impl FnMut(Spot, usize)) {
        // Rays are sorted, so two that begin alike are neighbours.
        let mut last = from;
        for ray in &ways.rays[from] {
            if let Some((to, piece)) = ray.iter().find_map(|&to| Some((to, self.get(to)?)))
                && std::mem::replace(&mut last, to) != to
            {
                meet(to, piece);
            }
        }
    }
}
