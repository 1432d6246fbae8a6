//! The computer players: one [`Search`], held back to a different degree at each level.

mod board;
mod fours;
mod points;
mod search;
mod shape;
#[cfg(test)]
mod tests;
mod tree;
#[cfg(test)]
mod tuner;
mod worth;

pub use search::Search;

use self::search::{Manner, SCALE};
use self::worth::Threat;
use super::{Line, Point, Position, SIDE, Variant};
use crate::games::search::{Limits, prospect};
use crate::games::{Analyst, Appraisal, Budget, Open, Prospect, Rules, Seat, Thinker, View};
use crate::reason::Reason;

/// Levels 1 to 5. All but the last are held back by work, so they play alike on any computer.
const LEVELS: [Manner; 5] = [
    Manner {
        limits: Limits { depth: 1, blur: 400, oversights: 25, ..Limits::NONE },
        foresight: 1,
        width: 6,
    },
    Manner {
        limits: Limits { depth: 1, blur: 200, oversights: 4, ..Limits::NONE },
        foresight: 2,
        width: 6,
    },
    Manner { limits: Limits { depth: 2, blur: 100, ..Limits::NONE }, foresight: 3, width: 10 },
    Manner {
        limits: Limits { depth: 4, nodes: 2_000, blur: 40, ..Limits::NONE },
        foresight: 5,
        width: 20,
    },
    Manner::best(Limits { blur: 2, ..Limits::NONE }),
];
/// While the board has so few stones, every level picks freely among moves that are nearly as good.
const OPENING_STONES: usize = 3;
const OPENING_BLUR: i32 = 100;
const DRAW_OFFER: Manner = Manner::best(Limits { nodes: 30_000, ..Limits::NONE });
/// A level game with so many stones is a draw.
const OLD_STONES: usize = 70;

pub struct Player {
    manner: Manner,
    search: Search,
}

impl Player {
    pub fn new(skill: u8, seed: u64) -> Self {
        let manner = LEVELS[usize::from(skill).clamp(1, LEVELS.len()) - 1];
        Self { manner, search: Search::new(seed) }
    }
}

impl Thinker for Player {
    fn choose(&mut self, view: &dyn View, _: Seat, budget: Budget) -> Result<String, Reason> {
        let position = position(view).ok_or_else(|| Reason::new("no_game"))?;
        let (mut manner, stones) = (self.manner, stones(position));
        let board = board::Board::new(position, self.search.weights);
        if stones == 0 || !board.points(board.turn() ^ 1, Threat::Five).is_empty() {
            manner.limits.depth = 1;
        } else if stones < OPENING_STONES {
            manner.limits.depth = manner.limits.depth.min(6);
            manner.limits.blur = manner.limits.blur.max(OPENING_BLUR);
        }
        let found = self.search.run(position, &[], manner, budget);
        found.map(|it| it.best.to_string()).ok_or_else(|| Reason::new("gomoku_over"))
    }

    fn accepts_draw(&mut self, view: &dyn View, seat: Seat, budget: Budget) -> bool {
        let Some(position) = position(view) else { return false };
        // A new search, or a weak level would learn from this one's table.
        let Some(found) = Search::new(0).run(position, &[], DRAW_OFFER, budget) else {
            return false;
        };
        let score = if position.turn() == seat { found.score } else { -found.score };
        let enough = if stones(position) < OLD_STONES { -2.0 * SCALE } else { SCALE / 2.0 };
        found.depth > 0 && (score as f32) < enough
    }
}

impl Analyst for Search {
    fn appraise(&mut self, view: &dyn View, nodes: u64, budget: Budget) -> Option<Appraisal> {
        let manner = Manner::best(Limits { nodes, ..Limits::NONE });
        self.run(position(view)?, &[], manner, budget).map(|it| it.appraisal(SCALE))
    }

    fn prospect(
        &mut self,
        view: &dyn View,
        but: &[String],
        nodes: u64,
        budget: Budget,
    ) -> Option<Prospect> {
        let run = |line: &Line, banned: &[_], limits| {
            self.run(line.last(), banned, Manner::best(limits), budget)
        };
        prospect(Open::<Line>::inside(view)?.clone(), but, (nodes, SCALE), run)
    }
}

fn position(view: &dyn View) -> Option<&Position> {
    Open::<Line>::inside(view).map(Line::last)
}

fn stones(position: &Position) -> usize {
    Point::all().filter_map(|point| position.owner(point)).count()
}

/// A few stones that leave the game about level. From the empty board the first move counts for
/// so much that a match would say little of its players.
pub fn opening(rules: &Rules, seed: u64) -> Vec<String> {
    const JUDGE: Manner = Manner::best(Limits { nodes: 2_000, ..Limits::NONE });
    let start = Position::start(Variant::of(rules));
    if super::start(rules).as_ref() != Ok(&start) {
        return Vec::new();
    }
    let (mut rng, mut search) = (fastrand::Rng::with_seed(seed), Search::new(seed));
    let mut best = (i32::MAX, Vec::new());
    for _ in 0..12 {
        let (position, moves) = scatter(&start, &mut rng);
        let found = search.run(&position, &[], JUDGE, Budget::ENDLESS);
        best = best.min((found.map_or(i32::MAX, |it| it.score.abs()), moves));
        if best.0 < SCALE as i32 / 4 {
            break;
        }
    }
    best.1.iter().map(Point::to_string).collect()
}

/// Three to five moves at random, close together and off the edge.
fn scatter(start: &Position, rng: &mut fastrand::Rng) -> (Position, Vec<Point>) {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    let ([column, row], count) = ([(); 2].map(|()| rng.i8(4..SIDE as i8 - 4)), rng.usize(3..=5));
    while moves.len() < count {
        let point = Point::at(column + rng.i8(-3..=3), row + rng.i8(-3..=3));
        if let Some(point) = point.filter(|&it| position.check_move(it).is_ok()) {
            position.place(point);
            moves.push(point);
        }
    }
    (position, moves)
}
