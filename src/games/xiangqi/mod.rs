//! Xiangqi (象棋), with the World Xiangqi Federation's rules on repetition.
//!
//! A [`Board`] is any arrangement of pieces, a [`Setup`] is what a FEN says, a [`Position`] is a
//! setup found to be legal, and a [`Line`] is a game: positions joined by moves.

mod attacks;
mod bitboard;
mod board;
mod chase;
mod diagram;
pub mod engine;
mod illegal;
mod line;
mod movegen;
mod moves;
mod notation;
mod piece;
mod position;
pub mod primer;
pub mod records;
mod repetition;
pub mod scene;
mod setup;
mod square;
#[cfg(test)]
mod tests;
mod zobrist;

use bitboard::Bitboard;
use board::Board;
pub use line::Line;
pub use moves::Move;
pub use notation::numeral;
pub use piece::{Color, Piece, Role};
pub use position::Position;
use setup::Setup;
pub use square::Square;

use super::{
    Analyst, Clock, Dabbler, Ending, Export, Game, Level, Open, Referee, RuleKey, Rules, Sink,
    Terms, Thinker, View,
};
use crate::games::legend::Passage;
use crate::games::table_rules::{FRIENDLY, WINNER_STAYS};
use crate::i18n::Lang;
use crate::reason::Reason;

const USUAL_START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";

/// The customary odds. The stronger player takes red and gives up the pieces on the left.
const HANDICAPS: [(&str, &str); 3] = [
    ("horse", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w"),
    ("horses", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKAB1R w"),
    ("chariot", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/1NBAKABNR w"),
];

const CLOCK: RuleKey =
    RuleKey { key: "clock", choices: &["10+5", "3+2", "5+3", "20+10", "off"], free: true };
const START: RuleKey = RuleKey {
    key: "start",
    choices: &["", HANDICAPS[0].0, HANDICAPS[1].0, HANDICAPS[2].0],
    free: true,
};

/// Xiangqi's line in the catalogue.
pub struct Xiangqi;

impl Game for Xiangqi {
    fn id(&self) -> &'static str {
        "xiangqi"
    }

    fn version(&self) -> u16 {
        1
    }

    fn rule_keys(&self) -> &'static [RuleKey] {
        &[CLOCK, START, FRIENDLY, WINNER_STAYS]
    }

    fn terms(&self, rules: &Rules) -> Result<Terms, Reason> {
        rules.check(self.rule_keys())?;
        if Line::new(start(rules)?).outcome().is_some() {
            return Err(Reason::new("xiangqi_start_over"));
        }
        let clock = Clock::parse(rules.get(&CLOCK))?;
        Ok(Terms { seats: 2, clock, undo: true, swap_sides: true })
    }

    fn primer(&self, lang: Lang) -> Result<Vec<Passage>, Reason> {
        primer::passages(lang)
    }

    fn levels(&self) -> &'static [Level] {
        &Level::ALL
    }

    fn thinker(&self, level: Level, _: &Rules, seed: u64) -> Box<dyn Thinker> {
        match level {
            Level::Skill(skill) => Box::new(engine::Player::new(skill, seed)),
            _ => Box::new(Dabbler(fastrand::Rng::with_seed(seed))),
        }
    }

    fn analyst(&self) -> Option<Box<dyn Analyst>> {
        // Room for 327,680 positions, which is more than one appraisal visits.
        Some(Box::new(engine::Engine::new(4)))
    }

    fn sample_opening(&self, rules: &Rules, seed: u64) -> Vec<String> {
        let usual = rules.get(&START).is_empty();
        engine::sample_opening(seed).iter().filter(|_| usual).map(Move::to_string).collect()
    }

    fn import(&self, bytes: &[u8], sink: Sink) -> Result<bool, Reason> {
        records::read(bytes, sink)
    }

    fn unread_format(&self, extension: &str) -> Option<Reason> {
        records::unread(extension)
    }

    fn is_ruling(&self, ending: &Ending) -> bool {
        ["repetition", "perpetual_check", "perpetual_chase", "no_capture"]
            .contains(&&*ending.reason)
    }

    fn seat_tag(&self, seat: usize) -> String {
        if seat == 0 { "Red" } else { "Black" }.into()
    }

    fn exports(&self) -> &'static [Export] {
        records::EXPORTS
    }

    fn referee(&self, rules: &Rules, position: Option<&str>) -> Result<Box<dyn Referee>, Reason> {
        rules.check(self.rule_keys())?;
        Clock::parse(rules.get(&CLOCK))?;
        let first = position.map_or_else(|| start(rules), str::parse)?;
        Ok(Box::new(Open::new(Line::new(first))))
    }

    fn view(&self, _: &Rules, opening: &str) -> Result<Box<dyn View>, Reason> {
        Ok(Box::new(Open::new(Line::new(opening.parse()?))))
    }
}

/// The position in which a game under these rules begins.
pub fn start(rules: &Rules) -> Result<Position, Reason> {
    match rules.get(&START) {
        "" => USUAL_START,
        text => HANDICAPS.iter().find(|(name, _)| *name == text).map_or(text, |(_, fen)| fen),
    }
    .parse()
}
