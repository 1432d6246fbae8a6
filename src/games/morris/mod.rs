//! Cheng San Qi (成三棋) and its relatives: three in a row takes a piece.
//!
//! A [`Variant`] is one village's rules, a [`Position`] is a moment of a game under them, and a
//! [`Line`] is a game: positions joined by moves.

pub mod computer;
mod course;
mod diagram;
mod illegal;
mod line;
mod moves;
mod point;
mod position;
pub mod primer;
pub mod scene;
mod setup;
#[cfg(test)]
mod tests;
mod variant;

pub use line::Line;
pub use moves::{Move, Step};
pub use point::{Point, Points};
pub use position::Position;
pub use variant::{VARIANT, Variant};

use super::{
    Analyst, Arranger, Clock, Dabbler, Exercise, Game, Level, Open, Referee, RuleKey, Rules, Seat,
    Terms, Thinker, View,
};
use crate::games::clock::{self, COUNTDOWN, MOVE_LIMIT, TIME_ODDS};
use crate::games::legend::Passage;
use crate::games::table_rules::{FRIENDLY, GIVER, WINNER_STAYS};
use crate::i18n::Lang;
use crate::reason::Reason;

const CLOCK: RuleKey =
    RuleKey { key: "clock", choices: &["off", "3+2", "5+3", "10+5"], free: true };

/// A position to play on from. No form offers it.
const START: RuleKey = RuleKey { key: "start", choices: &[""], free: true };

const RULE_KEYS: &[RuleKey] = &[
    START,
    VARIANT,
    variant::DIAGONALS,
    variant::ALL_IN_MILLS,
    CLOCK,
    MOVE_LIMIT,
    COUNTDOWN,
    TIME_ODDS,
    GIVER,
    FRIENDLY,
    WINNER_STAYS,
];

/// Cheng San Qi's line in the catalogue.
pub struct Morris;

impl Game for Morris {
    fn id(&self) -> &'static str {
        "morris"
    }

    fn version(&self) -> u16 {
        1
    }

    fn rule_keys(&self) -> &'static [RuleKey] {
        &RULE_KEYS[1..]
    }

    fn terms(&self, rules: &Rules) -> Result<Terms, Reason> {
        rules.check(RULE_KEYS)?;
        if start(rules)?.decision().is_some() {
            return Err(Reason::new("morris_over"));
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

    fn primer(&self, lang: Lang) -> Result<Vec<Passage>, Reason> {
        primer::passages(lang)
    }

    fn course(&self) -> &'static [Exercise] {
        course::COURSE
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

    fn arranger(&self) -> Option<&'static dyn Arranger> {
        Some(&Self)
    }

    fn analyst(&self) -> Option<Box<dyn Analyst>> {
        Some(Box::new(computer::Search::new(0)))
    }

    fn sample_opening(&self, rules: &Rules, seed: u64) -> Vec<String> {
        computer::opening(rules, seed)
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
