//! The computer's hands in the modern style: it holds, looks ahead, tucks and spins.

mod board;
mod reach;
mod search;
mod stack;
mod taste;
#[cfg(test)]
mod tuner;

use self::board::Board;
use self::reach::Routes;
use self::search::{Choice, Effort};
use self::taste::Taste;
use crate::games::blocks::dice::Dice;
use crate::games::blocks::{Field, Goal, Grid, Input, Opening, Piece};

#[derive(Clone, Copy)]
struct Habits {
    /// The ticks before the first key for a piece, and between keys.
    thinks: u32,
    presses: u32,
    /// How many pieces in a hundred go, with no look ahead, to any of the `among` best places.
    slips: usize,
    among: usize,
    effort: Effort,
    /// See [`Taste::new`].
    zeal: i32,
    spins: bool,
}

const fn habits(
    (thinks, presses): (u32, u32),
    slips: usize,
    (depth, width): (usize, usize),
    zeal: i32,
) -> Habits {
    let effort = Effort { depth, width };
    Habits { thinks, presses, slips, among: 5, effort, zeal, spins: zeal > 60 }
}

/// By level, from `random`.
const HABITS: [Habits; 6] = [
    Habits { among: 100, ..habits((20, 4), 100, (1, 1), 0) },
    habits((72, 18), 25, (1, 1), 0),
    habits((42, 11), 10, (2, 2), 40),
    habits((26, 7), 5, (3, 2), 70),
    habits((17, 5), 2, (4, 4), 100),
    habits((13, 4), 0, (6, 18), 100),
];

/// A piece that has had so many keys is dropped where it is.
const MOST_KEYS: u32 = 24;
/// A piece that falls this near to the stack makes the player hurry.
const NEAR: i32 = 2;

struct Plan {
    choice: Choice,
    /// The grid for which it was made.
    grid: Grid,
    /// See [`Routes::to`].
    route: Vec<(Piece, Input)>,
}

pub struct Hands {
    habits: Habits,
    dice: Dice,
    taste: Option<Taste>,
    /// The piece in hand: how many came before it, its row a tick ago, and the keys it has had.
    pieces: Option<u32>,
    row: i8,
    keys: u32,
    plan: Option<Plan>,
    wait: u32,
}

impl Hands {
    pub fn new(level: usize, seed: u64) -> Self {
        let (habits, dice) = (HABITS[level], Dice::new(seed, 0));
        Self { habits, dice, taste: None, pieces: None, row: 0, keys: 0, plan: None, wait: 0 }
    }

    /// The key for the piece in this tick, if any.
    pub fn act(&mut self, field: &Field, opening: &Opening) -> Option<Input> {
        let Habits { thinks, presses, .. } = self.habits;
        let fell = field.piece.y < std::mem::replace(&mut self.row, field.piece.y);
        if self.pieces.replace(field.counts.pieces) != Some(field.counts.pieces) {
            // Nobody keeps time like a clock.
            self.wait = thinks * (75 + self.dice.below(51) as u32) / 100;
            (self.keys, self.plan) = (0, None);
        } else if fell && i32::from(field.piece.y) < field.grid.height() as i32 + NEAR {
            self.wait = self.wait.min(presses / 2);
        }
        if self.wait > presses && !field.grid.fits(field.piece.shifted(0, -1)) {
            self.wait = presses;
        }
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 {
            return None;
        }
        let input = (self.keys < MOST_KEYS).then(|| self.steer(field, opening)).flatten();
        // Its own keys are no fall.
        (self.keys, self.wait, self.row) = (self.keys + 1, presses, i8::MIN);
        Some(input.unwrap_or(Input::Drop))
    }

    fn steer(&mut self, field: &Field, opening: &Opening) -> Option<Input> {
        self.plan.as_mut().and_then(|plan| plan.next_key(field, opening)).or_else(|| {
            let choice = self.choose(field, opening)?;
            let plan = Plan { choice, grid: field.grid.clone(), route: Vec::new() };
            self.plan.insert(plan).next_key(field, opening)
        })
    }

    fn choose(&mut self, field: &Field, opening: &Opening) -> Option<Choice> {
        let Habits { slips, among, effort, zeal, spins, .. } = self.habits;
        let taste = self.taste.get_or_insert_with(|| match opening.goal() {
            Some(Goal::Rows | Goal::Dig) => Taste::new(0, false, self.dice.fork()),
            _ => Taste::new(zeal * boldness(opening) / 100, spins, self.dice.fork()),
        });
        // Careless digging would never end.
        let care = if opening.goal() == Some(Goal::Dig) { 4 } else { 1 };
        let slips = self.dice.below(100 * care) < slips || slips == 100;
        let effort = match self.plan {
            _ if slips => Effort { depth: 1, width: among },
            // Second thoughts are brief, so that a piece's work stays bounded.
            Some(_) => Effort { width: 1, ..effort },
            None => effort,
        };
        let choices = search::choices(field, opening, taste, effort, &mut self.dice);
        choices.get(if slips { self.dice.below(choices.len()) } else { 0 }).copied()
    }
}

/// How much of its zeal a player keeps, in percent, where the rules let it plan less.
fn boldness(opening: &Opening) -> i32 {
    let lacks = [!opening.hold, !opening.bags, opening.previews < 3];
    100 - 20 * lacks.iter().filter(|&&lacks| lacks).count() as i32
}

impl Plan {
    /// None if the grid has changed, or the place is out of reach by now.
    fn next_key(&mut self, field: &Field, opening: &Opening) -> Option<Input> {
        if self.grid != field.grid {
            return None;
        }
        if std::mem::take(&mut self.choice.holds) {
            return field.may_hold(opening).then_some(Input::Hold);
        }
        if self.route.last().is_none_or(|(piece, _)| *piece != field.piece) {
            self.route = Routes::new(&Board::of(&field.grid), field.piece).to(self.choice.place)?;
        }
        self.route.pop().map(|(_, key)| key)
    }
}
