//! Gomoku (五子棋): five in a row wins.
//!
//! A [`Position`] is a moment of a game under one [`Variant`], and a [`Line`] is a game: a first
//! position and the points played since.

mod computer;
mod diagram;
mod line;
mod point;
mod position;
pub mod primer;
mod renju;
pub mod scene;
mod setup;
#[cfg(test)]
mod tests;
mod variant;

pub use line::Line;
pub use point::{Point, SIDE};
pub use position::{BLACK, Position};
pub use renju::Foul;
pub use variant::{VARIANT, Variant};

use super::{
    Analyst, Arranger, Clock, Dabbler, Game, Level, Open, Referee, RuleKey, Rules, Seat, Terms,
    Thinker, View,
};
use crate::games::clock::{self, COUNTDOWN, MOVE_LIMIT, TIME_ODDS};
use crate::games::legend::Passage;
use crate::games::table_rules::{FRIENDLY, GIVER, WINNER_STAYS};
use crate::i18n::Lang;
use crate::reason::Reason;

const CLOCK: RuleKey =
    RuleKey { key: "clock", choices: &["10+5", "3+2", "5+3", "20+10", "off"], free: true };

/// A position to play on from. No form offers it.
const START: RuleKey = RuleKey { key: "start", choices: &[""], free: true };
/// A position takes 241 bytes, so the clock gives up room for it in a table's announcement.
const LENGTHS: &[(&RuleKey, usize)] = &[(&START, 256), (&CLOCK, 32)];

const RULE_KEYS: &[RuleKey] =
    &[START, VARIANT, CLOCK, MOVE_LIMIT, COUNTDOWN, TIME_ODDS, GIVER, FRIENDLY, WINNER_STAYS];

/// Gomoku's line in the catalogue.
pub struct Gomoku;

impl Game for Gomoku {
    fn id(&self) -> &'static str {
        "gomoku"
    }

    fn version(&self) -> u16 {
        1
    }

    fn rule_keys(&self) -> &'static [RuleKey] {
        &RULE_KEYS[1..]
    }

    fn terms(&self, rules: &Rules) -> Result<Terms, Reason> {
        rules.check_within(RULE_KEYS, LENGTHS)?;
        if start(rules)?.ending().is_some() {
            return Err(Reason::new("gomoku_over"));
        }
        let giver = self.giver(rules);
        let clock = Clock::of(rules, &CLOCK, giver.unwrap_or_default())?;
        Ok(Terms { seats: 2, clock, undo: true, swap_sides: giver.is_none() })
    }

    fn giver(&self, rules: &Rules) -> Option<Seat> {
        clock::is_set(rules, &TIME_ODDS).then_some(1)
    }

    fn is_set_position(&self, rules: &Rules) -> bool {
        start(rules) != Ok(Position::start(Variant::of(rules)))
    }

    fn counts_rounds(&self) -> bool {
        false
    }

    fn primer(&self, lang: Lang) -> Result<Vec<Passage>, Reason> {
        primer::passages(lang)
    }

    fn levels(&self) -> &'static [Level] {
        &Level::ALL
    }

    fn thinker(&self, level: Level, _: &Rules, seed: u64) -> Box<dyn Thinker> {
        match level.skill() {
            None => Box::new(Dabbler(fastrand::Rng::with_seed(seed))),
            Some(skill) => Box::new(computer::Player::new(skill, seed)),
        }
    }

    fn analyst(&self) -> Option<Box<dyn Analyst>> {
        Some(Box::new(computer::Search::new(0)))
    }

    fn sample_opening(&self, rules: &Rules, seed: u64) -> Vec<String> {
        computer::opening(rules, seed)
    }

    fn arranger(&self) -> Option<&'static dyn Arranger> {
        Some(&Self)
    }

    fn referee(&self, rules: &Rules, position: Option<&str>) -> Result<Box<dyn Referee>, Reason> {
        Ok(Box::new(Open::new(Line::begin(rules, position)?)))
    }

    fn view(&self, rules: &Rules, opening: &str) -> Result<Box<dyn View>, Reason> {
        Ok(Box::new(Open::new(Line::begin(rules, Some(opening))?)))
    }
}

/// The position in which a game under these rules begins.
fn start(rules: &Rules) -> Result<Position, Reason> {
    match rules.get(&START) {
        "" => Ok(Position::start(Variant::of(rules))),
        text => Position::parse(Variant::of(rules), text),
    }
}
