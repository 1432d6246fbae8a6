//! Block Battle (方块对战): each player owns the timing of their field, and the host the result.
//!
//! A [`Field`] is a deterministic, integer-only function of its stream of inputs, and a [`Round`]
//! of all the streams in the host's order. So the host relays only streams, and everyone derives
//! the same clears, items and attacks. A [`Player`] runs its own field ahead of the round.

mod bot;
mod clear;
mod dice;
mod effect;
mod example;
mod field;
mod goal;
mod grid;
mod item;
mod judge;
mod keys;
mod modern;
mod numbers;
mod opening;
mod origin;
mod outbox;
mod own;
mod picture;
mod piece;
mod player;
mod primer;
mod rerun;
mod round;
mod rules;
mod score;
mod takeover;
#[cfg(test)]
mod tests;
mod wire;

pub use clear::{Clear, Spin, Streak};
pub use effect::Landing;
pub use example::{Example, SKETCH_ROWS, Sketch};
pub use field::{Deed, Field, Input};
pub use goal::Goal;
pub use grid::{COLUMNS, Cell, Grid, Size};
pub use item::Item;
pub use keys::{Key, Repeat};
pub use modern::{MODERN_NUMBERS, MOST_HANDICAP};
pub use numbers::{MODERN, TICKS_PER_SECOND};
pub use opening::Opening;
pub use piece::{Kick, Piece, Shape};
pub use player::Player;
pub use rerun::Rerun;
pub use round::Happening;
use round::Round;
pub use rules::{GOAL, STYLE, goal, is_modern};
pub use score::{Title, uneven};

use super::{Arbiter, Clock, Follower, Game, Level, Live, RuleKey, Rules, Seat, Stance, Terms};
use crate::games::legend::Passage;
use crate::i18n::Lang;
use crate::reason::Reason;

/// Block Battle's line in the catalogue.
pub struct Blocks;

impl Game for Blocks {
    fn id(&self) -> &'static str {
        "blocks"
    }

    fn version(&self) -> u16 {
        1
    }

    fn rule_keys(&self) -> &'static [RuleKey] {
        rules::KEYS
    }

    fn applies(&self, key: &RuleKey, rules: &Rules) -> bool {
        rules::applies(key, rules)
    }

    fn usual(&self, key: &RuleKey, rules: &Rules) -> &'static str {
        rules::usual(key, rules)
    }

    fn terms(&self, rules: &Rules) -> Result<Terms, Reason> {
        rules.check(self.rule_keys())?;
        Ok(Terms { seats: rules::seats(rules), clock: Clock::Off, undo: false, swap_sides: false })
    }

    fn primer(&self, lang: Lang) -> Result<Vec<Passage>, Reason> {
        Ok(primer::passages(lang))
    }

    fn levels(&self) -> &'static [Level] {
        &Level::ALL
    }

    fn live(&self) -> Option<&'static dyn Live> {
        Some(&Self)
    }
}

impl Live for Blocks {
    fn teams(&self) -> &'static [&'static str] {
        &["free", "red", "blue", "orange"]
    }

    fn title(&self, points: i32) -> &'static str {
        Title::of(points).key()
    }

    fn most_handicap(&self, rules: &Rules) -> u8 {
        if rules::is_modern(rules) && rules::seats(rules) > 1 { modern::MOST_HANDICAP } else { 0 }
    }

    fn opening(
        &self,
        rules: &Rules,
        seats: &[Option<Stance>],
        seed: u64,
    ) -> Result<String, Reason> {
        Ok(Opening::new(rules, seats, seed)?.to_string())
    }

    fn has_handicap(&self, opening: &str) -> bool {
        opening.parse::<Opening>().is_ok_and(|it| it.seats().any(|seat| it.handicap(seat) > 0))
    }

    fn arbiter(&self, opening: &str, now: u64) -> Result<Box<dyn Arbiter>, Reason> {
        Ok(Box::new(judge::Judge::new(opening.parse()?, now)))
    }

    fn follower(&self, opening: &str, seat: Option<Seat>) -> Result<Box<dyn Follower>, Reason> {
        Ok(Box::new(Player::new(opening.parse()?, seat)))
    }
}
