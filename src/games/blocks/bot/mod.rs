//! The computer player. It presses the same keys as a person, at a pace and with slips that its
//! level sets.

mod plan;

use super::dice::Dice;
use super::{Field, Grid, Input, Item, Opening, Piece, Round};
use crate::games::Level;

/// Times are in ticks.
struct Habits {
    /// Before the first key for a piece, and between keys.
    thinks: u32,
    presses: u32,
    /// How many pieces in a hundred go to one of the `among` best places, rather than the best.
    slips: usize,
    among: usize,
    /// Between two items.
    ponders: u32,
    looks_ahead: bool,
}

const fn habits(thinks: u32, presses: u32, slips: usize, ponders: u32) -> Habits {
    Habits { thinks, presses, slips, among: 8, ponders, looks_ahead: slips == 0 }
}

const RANDOM: Habits = Habits { among: usize::MAX, ..habits(20, 4, 100, 60) };
const SKILLS: [Habits; 5] = [
    habits(70, 22, 50, 360),
    habits(42, 14, 20, 200),
    habits(26, 9, 8, 110),
    habits(15, 5, 2, 60),
    habits(7, 3, 0, 24),
];

/// A stack this high is worth a helpful item.
const WORTH_HELP: usize = 5;

pub struct Bot {
    habits: &'static Habits,
    dice: Dice,
    /// Where the piece is to go, and the grid and piece count for which that was chosen.
    aim: Option<(Piece, Grid, u32)>,
    wait: u32,
    item_wait: u32,
}

impl Bot {
    pub fn new(level: Level, seed: u64) -> Self {
        let habits = match level {
            Level::Random => &RANDOM,
            Level::Skill(skill) => &SKILLS[usize::from(skill.clamp(1, 5) - 1)],
        };
        Self {
            habits,
            dice: Dice::new(seed, 0),
            aim: None,
            wait: habits.thinks,
            item_wait: habits.ponders,
        }
    }

    /// The key for this tick, if any.
    pub fn act(&mut self, field: &Field, round: &Round, opening: &Opening) -> Option<Input> {
        if !field.is_playing(opening) {
            return None;
        }
        self.wait = self.wait.saturating_sub(1);
        self.item_wait = self.item_wait.saturating_sub(u32::from(!field.strip.is_empty()));
        if self.wait > 0 {
            let input = (self.item_wait == 0).then(|| spend(field, round, opening)).flatten()?;
            self.item_wait = self.habits.ponders;
            return Some(input);
        }
        let input = self.steer(field, opening);
        self.wait = if input == Input::Drop { self.habits.thinks } else { self.habits.presses };
        Some(input)
    }

    fn steer(&mut self, field: &Field, opening: &Opening) -> Input {
        let (piece, grid) = (field.piece, &field.grid);
        let fresh =
            |(_, seen, pieces): &(Piece, Grid, u32)| seen == grid && *pieces == field.counts.pieces;
        if !self.aim.as_ref().is_some_and(fresh) {
            let next = field.previews(opening).next().filter(|_| self.habits.looks_ahead);
            let places = plan::ranked(grid, piece, next);
            let slips = self.dice.below(100) < self.habits.slips;
            let rank = if slips { self.dice.below(places.len().min(self.habits.among)) } else { 0 };
            self.aim = Some((
                places.get(rank).copied().unwrap_or(piece),
                grid.clone(),
                field.counts.pieces,
            ));
        }
        let aim = self.aim.as_ref().map_or(piece, |(aim, ..)| *aim);
        let (quarters, right) =
            (aim.turns.wrapping_sub(piece.turns) % 4, i32::from(aim.x.cmp(&piece.x) as i8));
        match quarters {
            0 if right == 0 || !grid.fits(piece.shifted(right, 0)) => Input::Drop,
            0 => [Input::Left, Input::Right][usize::from(right > 0)],
            _ if piece.turned(quarters, |turned| grid.fits(turned)).is_none() => Input::Drop,
            _ => [Input::Clockwise, Input::HalfTurn, Input::Counterclockwise]
                [usize::from(quarters - 1)],
        }
    }
}

/// What to do with the first item: attack the enemy nearest the top, or help the friend who is.
fn spend(own: &Field, round: &Round, opening: &Opening) -> Option<Input> {
    let item = *own.strip.front()?;
    let others = round
        .fields()
        .filter(|field| field.seat != own.seat && own.may_target(field.seat) && !field.out);
    let (friends, enemies): (Vec<_>, Vec<_>) =
        others.chain([own]).partition(|field| opening.allied(own.seat, field.seat));
    let danger = |field: &&Field| field.grid.height() + field.waiting.len();
    let holes = |field: &&Field| plan::Bits::of(&field.grid).holes();
    let target = match item {
        Item::Settle => friends.into_iter().max_by_key(holes).filter(|friend| holes(friend) > 0),
        _ if item.helps() => {
            friends.into_iter().max_by_key(danger).filter(|friend| danger(friend) >= WORTH_HELP)
        }
        Item::Wipe => enemies.into_iter().max_by_key(|enemy| enemy.grid.items()),
        Item::Swap => {
            enemies.into_iter().min_by_key(danger).filter(|enemy| danger(enemy) + 3 < danger(&own))
        }
        _ => enemies.into_iter().max_by_key(danger),
    };
    match target {
        Some(field) => Some(Input::Use(field.seat)),
        // Help is kept for a bad moment, unless it blocks other items.
        None if item.helps() && own.strip.len() < 2 => None,
        None => Some(Input::Discard),
    }
}
