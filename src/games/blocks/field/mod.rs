//! One player's field: a function of the opening, the ticks, the inputs and the effects taken.

mod duel;
mod lock;
mod steer;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use self::duel::Duel;
use super::dice::Dice;
use super::effect::Effect;
use super::wire::encode;
use super::{Clear, Goal, Grid, Item, Landing, Opening, Piece};
use crate::games::Seat;

/// One step of a player's stream. This is a wire type: variants are only ever appended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Left,
    Right,
    Clockwise,
    Counterclockwise,
    HalfTurn,
    /// Down is pressed or released.
    Soft(bool),
    Drop,
    Hold,
    /// Uses the first item on a seat. In the modern style it also chooses whom to attack.
    Use(Seat),
    Discard,
    /// Takes the effect of this number, counted from 1 for each field.
    Took(u32),
    /// In the modern style, where the player sets the pace: a row down, and all the way.
    Down,
    Sink,
}

/// What a field has just done, for the round, the screen and the sounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Moved,
    Turned,
    Held,
    /// With `dropped`, by the player's key.
    Locked {
        piece: Piece,
        dropped: bool,
    },
    /// The heights that the rows had, and the items gained from them.
    Cleared {
        rows: Vec<usize>,
        items: Vec<Item>,
    },
    Used {
        item: Item,
        target: Seat,
    },
    Discarded,
    Landed(Landing),
    /// Rows have gone from the bottom.
    Lowered(usize),
    Settled,
    Out,
    // The rest are of the modern style.
    /// A clear or a spin, the rows that it was worth, and how many of those met waiting ones.
    Struck {
        clear: Clear,
        attack: u32,
        cancelled: u32,
    },
    Sent {
        to: Seat,
        rows: u32,
    },
    /// So many more rows wait.
    Threatened(usize),
    /// None lets the enemies take turns.
    Aimed(Option<Seat>),
    Finished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub rows: u32,
    pub pieces: u32,
    pub items_gained: u32,
    pub items_used: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub seat: Seat,
    /// The last tick that has run. It stops when the player is out.
    pub tick: u32,
    pub out: bool,
    pub grid: Grid,
    pub piece: Piece,
    pub held: Option<Piece>,
    /// The first is the next to be used.
    pub strip: VecDeque<Item>,
    /// What is about to land, each with the tick by which it will; in the modern style, the tick
    /// from which it can.
    pub waiting: VecDeque<(Landing, u32)>,
    /// Haste or Calm, with the tick at which it ends.
    pub pace: Option<(Item, u32)>,
    pub counts: Counts,
    /// It travels apart, so that a classic field's bytes are the first release's.
    #[serde(skip)]
    pub duel: Duel,
    pub(super) soft: bool,
    /// How many effects have been taken.
    pub(super) taken: u32,
    living: u8,
    dice: Dice,
    dealt: u32,
    may_hold: bool,
    falling: u32,
    resting: u32,
    resets: u32,
    lowest: i8,
    drops_from: u32,
    inputs: u32,
}

impl Field {
    pub fn new(opening: &Opening, seat: Seat) -> Self {
        let piece = opening.deal(0);
        let mut field = Self {
            seat,
            tick: 0,
            out: false,
            grid: Grid::new(opening.size()),
            piece,
            held: None,
            strip: VecDeque::new(),
            waiting: VecDeque::new(),
            pace: None,
            counts: Counts::default(),
            duel: Duel::default(),
            soft: false,
            taken: 0,
            living: opening.seats().fold(0, |living, seat| living | 1 << seat),
            dice: Dice::new(opening.seed, seat.into()),
            dealt: 1,
            may_hold: true,
            falling: 0,
            resting: 0,
            resets: 0,
            lowest: piece.y,
            drops_from: 0,
            inputs: 0,
        };
        if let Some(modern) = opening.modern.as_ref().filter(|it| it.goal == Some(Goal::Dig)) {
            field.bury(modern.numbers.goal_dig);
        }
        field
    }

    /// The pieces to come, as many as the rules show.
    pub fn previews<'a>(&self, opening: &'a Opening) -> impl Iterator<Item = Piece> + use<'a> {
        (self.dealt..).take(opening.previews as usize).map(|n| opening.deal(n))
    }

    /// How often the fall has quickened, from 1.
    pub fn speed(&self, opening: &Opening) -> u32 {
        let n = &opening.numbers;
        1 + (self.tick.saturating_sub(n.countdown) / n.fall_period)
            .min((n.fall_first - n.fall_least) / n.fall_step)
    }

    /// Whether the countdown is over and the player still in.
    pub fn is_playing(&self, opening: &Opening) -> bool {
        !self.out && self.tick >= opening.numbers.countdown
    }

    /// Whether holding is allowed for this piece.
    pub fn may_hold(&self, opening: &Opening) -> bool {
        opening.hold && self.may_hold
    }

    /// Runs one tick.
    pub(super) fn step(&mut self, opening: &Opening, deeds: &mut Vec<Deed>) {
        let playing = self.is_playing(opening);
        self.tick += u32::from(!self.out);
        self.inputs = 0;
        if !playing || self.finish(opening, deeds) {
            return;
        }
        self.bear_handicap(opening, deeds);
        self.pace.take_if(|(_, ends)| self.tick > *ends);
        if !opening.is_modern() && self.waiting.front().is_some_and(|(_, due)| self.tick >= *due) {
            self.land(opening, deeds);
            self.lift();
        }
        self.fall(opening, deeds);
    }

    /// Takes the next numbered effect.
    pub(super) fn take(&mut self, effect: Effect, opening: &Opening, deeds: &mut Vec<Deed>) {
        self.taken += 1;
        self.suffer(effect, opening, deeds);
    }

    fn suffer(&mut self, effect: Effect, opening: &Opening, deeds: &mut Vec<Deed>) {
        let numbers = &opening.numbers;
        match effect {
            Effect::Queued(landings) => {
                let modern = opening.modern.as_ref().map(|modern| modern.numbers.rows_wait);
                let due = self.tick + modern.unwrap_or(numbers.longest_wait);
                let rows = landings.iter().filter(|it| matches!(it, Landing::Row(_))).count();
                deeds.extend((modern.is_some() && rows > 0).then_some(Deed::Threatened(rows)));
                self.waiting.extend(landings.into_iter().map(|landing| (landing, due)));
            }
            Effect::Lower(rows) => {
                self.grid.lower(rows);
                deeds.push(Deed::Lowered(rows));
            }
            Effect::Haste => self.pace = Some((Item::Haste, self.tick + numbers.pace_lasts)),
            Effect::Calm => self.pace = Some((Item::Calm, self.tick + numbers.pace_lasts)),
            Effect::Settle => {
                self.grid.settle();
                deeds.push(Deed::Settled);
            }
            Effect::Living(living) => self.living = living,
        }
        self.lift();
    }

    /// Lifts the piece out of whatever has come to overlap it.
    fn lift(&mut self) {
        while !self.grid.fits(self.piece) && self.piece.y < super::grid::ALL_ROWS as i8 {
            self.piece.y += 1;
            self.duel.turn = None;
            self.lowest = self.lowest.saturating_add(1);
        }
    }

    /// Differs, almost surely, between two copies that have drifted apart.
    pub(super) fn hash(&self) -> u32 {
        let mut bytes = encode(self);
        if self.duel != Duel::default() {
            bytes.extend(encode(&self.duel));
        }
        crc32fast::hash(&bytes)
    }
}
