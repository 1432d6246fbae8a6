//! Xiangqi (象棋), with the World Xiangqi Federation's rules on repetition.
//!
//! A [`Board`] is any arrangement of pieces, a [`Setup`] is what a FEN says, a [`Position`] is a
//! setup found to be legal, and a [`Line`] is a game: positions joined by moves.

mod attacks;
mod bitboard;
mod board;
mod chase;
mod diagram;
mod ecco;
pub mod engine;
mod exercises;
mod illegal;
mod line;
mod mates;
mod movegen;
mod moves;
mod notation;
mod odds;
mod piece;
mod position;
pub mod primer;
mod puzzles;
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
pub use odds::start;
use odds::{ODDS, START};
pub use piece::{Color, Piece, Role};
pub use position::Position;
use setup::Setup;
pub use square::Square;

use super::{
    Analyst, Arranger, Clock, Dabbler, Ending, Exercise, Export, Game, Level, Open, Opening, Ply,
    Prover, Puzzle, Referee, RuleKey, Rules, Seat, Sink, Terms, Thinker, View,
};
use crate::games::clock::{COUNTDOWN, MOVE_LIMIT, TIME_ODDS};
use crate::games::legend::Passage;
use crate::games::table_rules::{FRIENDLY, GIVER, WINNER_STAYS};
use crate::i18n::Lang;
use crate::reason::Reason;

const USUAL_START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";

const CLOCK: RuleKey =
    RuleKey { key: "clock", choices: &["10+5", "3+2", "5+3", "20+10", "off"], free: true };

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
        &[CLOCK, MOVE_LIMIT, COUNTDOWN, START, ODDS, TIME_ODDS, GIVER, FRIENDLY, WINNER_STAYS]
    }

    fn terms(&self, rules: &Rules) -> Result<Terms, Reason> {
        rules.check(self.rule_keys())?;
        if Line::new(start(rules)?).outcome().is_some() {
            return Err(Reason::new("xiangqi_start_over"));
        }
        let giver = self.giver(rules);
        let clock = Clock::of(rules, &CLOCK, giver.unwrap_or_default())?;
        Ok(Terms { seats: 2, clock, undo: true, swap_sides: giver.is_none() })
    }

    fn giver(&self, rules: &Rules) -> Option<Seat> {
        odds::giver(rules).map(Color::seat)
    }

    fn is_set_position(&self, rules: &Rules) -> bool {
        !rules.get(&START).is_empty() && start(rules) != USUAL_START.parse()
    }

    fn primer(&self, lang: Lang) -> Result<Vec<Passage>, Reason> {
        primer::passages(lang)
    }

    fn levels(&self) -> &'static [Level] {
        &Level::ALL
    }

    fn has_grades(&self) -> bool {
        true
    }

    fn thinker(&self, level: Level, _: &Rules, seed: u64) -> Box<dyn Thinker> {
        match level {
            Level::Skill(skill) => Box::new(engine::Player::new(skill, seed)),
            Level::Grade(Level::GRADES..) => Box::new(engine::Player::new(5, seed)),
            Level::Grade(grade) => Box::new(engine::Graded::new(grade, seed)),
            Level::Random => Box::new(Dabbler(fastrand::Rng::with_seed(seed))),
        }
    }

    fn arranger(&self) -> Option<&'static dyn Arranger> {
        Some(&Self)
    }

    fn analyst(&self) -> Option<Box<dyn Analyst>> {
        // Room for 327,680 positions, which is more than one appraisal visits.
        Some(Box::new(engine::Engine::new(4)))
    }

    fn puzzles(&self) -> &'static [Puzzle] {
        &puzzles::PUZZLES
    }

    fn course(&self) -> &'static [Exercise] {
        exercises::COURSE
    }

    fn endgames(&self) -> &'static [Exercise] {
        exercises::ENDGAMES
    }

    fn prover(&self) -> Option<Box<dyn Prover>> {
        Some(Box::new(puzzles::MateFinder::new()))
    }

    fn sample_opening(&self, rules: &Rules, seed: u64) -> Vec<String> {
        let usual = rules.get(&START).is_empty() && ["", "move"].contains(&rules.get(&ODDS));
        engine::sample_opening(seed).iter().filter(|_| usual).map(Move::to_string).collect()
    }

    fn opening(
        &self,
        rules: &Rules,
        start: &str,
        moves: &mut dyn Iterator<Item = &Ply>,
    ) -> Option<Opening> {
        // No opening has red move twice in a row.
        let usual = rules.get(&ODDS) != "two-moves" && ecco::is_usual(start);
        let mut moves = moves.map_while(|ply| ply.text.parse().ok());
        usual.then(|| ecco::classify(&mut moves))?.map(|code| Opening { code })
    }

    fn opening_coded(&self, code: &str) -> Option<Opening> {
        ecco::codes().find(|&known| known == code).map(|code| Opening { code })
    }

    fn mate_name(&self, view: &dyn View) -> Option<&'static str> {
        let line = Open::<Line>::inside(view)?;
        mates::name(line.positions(), line.moves())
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
        Clock::of(rules, &CLOCK, 0)?;
        let first = position.map_or_else(|| start(rules), str::parse)?;
        Ok(Box::new(Open::new(odds::line(rules, first))))
    }

    fn view(&self, rules: &Rules, opening: &str) -> Result<Box<dyn View>, Reason> {
        Ok(Box::new(Open::new(odds::line(rules, opening.parse()?))))
    }
}
