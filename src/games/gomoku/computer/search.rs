//! The root of the search: first a five, then a win by fours, and then alpha-beta.

use super::board::Board;
use super::fours::{Breadth, Chase};
use super::points::Points;
use super::tree::{Tree, reduction};
use super::worth::{SHIPPED, Threat, Weights};
use crate::games::Budget;
use crate::games::gomoku::point::POINTS;
use crate::games::gomoku::{Point, Position, SIDE};
use crate::games::search::{self, DECIDED, Limits, Meter, Table, WIN, deepen, scout};
use crate::order::Order;

/// A side that leads by this makes about three points in four.
pub const SCALE: f32 = 200.0;
/// A win by so many fours is sought among all fours, and a longer one among the likely.
const SURE_FOURS: i32 = 7;
/// The most positions, and one part in how many of its time and work, that go to that.
const CHASE_NODES: u64 = 200_000;
const CHASE_SHARE: u64 = 2;

pub type Found = search::Found<Point>;

/// How well a search sees.
#[derive(Clone, Copy)]
pub struct Manner {
    pub limits: Limits,
    /// How many fours in a row it sees.
    pub foresight: i32,
    /// How many of its own moves it thinks of.
    pub width: usize,
}

impl Manner {
    pub const fn best(limits: Limits) -> Self {
        Self { limits, foresight: 30, width: POINTS }
    }
}

/// Keeps what it learns from one position for the next.
pub struct Search {
    table: Table,
    pub(super) weights: &'static Weights,
    rng: fastrand::Rng,
}

impl Search {
    /// `seed` decides between moves that look alike.
    pub fn new(seed: u64) -> Self {
        Self { table: Table::new(), weights: &SHIPPED, rng: fastrand::Rng::with_seed(seed) }
    }

    /// The best move that is not `banned`, unless there is none.
    pub fn run(
        &mut self,
        position: &Position,
        banned: &[Point],
        Manner { limits, foresight, width }: Manner,
        budget: Budget,
    ) -> Option<Found> {
        let (board, side) = (Board::new(position, self.weights), usize::from(position.turn()));
        let legal: Points = position.legal().filter(|it| !banned.contains(it)).collect();
        if let Some(best) = (board.points(side, Threat::Five) & legal).next() {
            return Some(Found { best, score: WIN - 1, depth: 1 });
        }
        let is_careless = self.rng.u8(..100) < limits.oversights;
        let mut moves = self.candidates(&board, legal, is_careless);
        moves.truncate(width);
        let early = Budget { used: &|| (budget.used)() * CHASE_SHARE as f32 };
        let meter = Meter::new(CHASE_NODES.min(limits.nodes / CHASE_SHARE), early);
        let has_five = !board.points(side, Threat::Five).is_empty();
        let mut tree = Tree::new(board, &mut self.table, meter, foresight);
        if !has_five && let Some(found) = win_by_fours(&mut tree, legal, foresight) {
            return Some(found);
        }
        if is_careless {
            return moves.first().map(|&best| Found { best, score: 0, depth: 0 });
        }
        tree.meter = Meter::new(limits.nodes, budget);
        let blurred = moves.iter().map(|&it| (it, self.rng.i32(0..=limits.blur)));
        choose(&mut tree, blurred.collect(), limits.depth, budget)
    }

    /// The moves worth a look, the likeliest first. A careless player minds only its own lines,
    /// though it does see a four.
    fn candidates(&mut self, board: &Board, legal: Points, is_careless: bool) -> Vec<Point> {
        let side = board.turn();
        let is_central = |it: &Point| [it.column(), it.row()] == [SIDE as i8 / 2; 2];
        let choices = [
            board.points(side ^ 1, Threat::Five),
            board.answers().filter(|_| !is_careless).unwrap_or_default(),
            board.near(),
            Point::all().filter(is_central).collect(),
            legal,
        ];
        let points = choices.into_iter().map(|it| it & legal).find(|it| !it.is_empty());
        let mut moves: Vec<_> = points.into_iter().flatten().collect();
        self.rng.shuffle(&mut moves);
        moves.order_by(|&it| match is_careless {
            true => -i32::from(board.worth(side, it).urge[0]),
            false => -board.urge(it),
        });
        moves
    }
}

/// The shortest that there is time to find. The likely fours come first, since they take little.
fn win_by_fours(tree: &mut Tree, legal: Points, foresight: i32) -> Option<Found> {
    let mut seek = |most, breadth| match tree.shortest_chase(legal, most, breadth)? {
        Chase::Won(best, fours) => Some((best, fours)),
        _ => None,
    };
    let sure = foresight.min(SURE_FOURS);
    let likely = seek(sure, Breadth::Likely);
    let shorter = seek(likely.map_or(sure, |(_, fours)| fours - 1), Breadth::Every);
    let (best, fours) = shorter.or(likely).or_else(|| seek(foresight, Breadth::Likely))?;
    Some(Found { best, score: WIN - 2 * fours - 1, depth: 2 * fours + 1 })
}

/// Alpha-beta at the root, where late moves too are first tried with less depth.
fn choose(
    tree: &mut Tree,
    mut moves: Vec<(Point, i32)>,
    depth: i32,
    budget: Budget,
) -> Option<Found> {
    // By point: how far down the list it is, and its score once it is known to lose.
    let (mut places, mut lost) = ([0; POINTS], [None; POINTS]);
    let mut last_hope = 0;
    (0..).zip(&moves).for_each(|(place, (point, _))| places[point.index()] = place);
    let play = |point: Point, depth, alpha, beta| {
        if let Some(score) = lost[point.index()].filter(|&score| score <= alpha) {
            return Some(score);
        }
        let late = reduction(depth, places[point.index()] / 2, true);
        let play = |depth, alpha, beta| tree.play(point, depth, alpha, beta);
        let score = scout(beta - alpha > 1, (depth, late), (alpha, beta), play)?;
        lost[point.index()] = Some(score).filter(|&it| it <= -DECIDED && it < beta);
        if score > alpha {
            places[point.index()] = 0;
            last_hope = if score.abs() < DECIDED { score } else { last_hope };
        }
        Some(score)
    };
    let found = deepen(&mut moves, depth, budget, play)?;
    // If time ran out just as the best move proved to lose, any move not yet refuted is better.
    let untried = moves.iter().map(|it| it.0).find(|it| lost[it.index()].is_none());
    Some(match untried.filter(|_| lost[found.best.index()].is_some()) {
        Some(best) => Found { best, score: last_hope - SCALE as i32, ..found },
        None => found,
    })
}
