//! Four-country Junqi (四国军棋), by the rules of QQ Games.
//!
//! A [`Field`] is a position. The [`JunqiReferee`]'s field has every rank; a [`Battle`] is one viewer's
//! game, whose field has only the ranks that the viewer was shown.

mod battle;
mod bot;
mod clues;
mod diagram;
mod field;
pub mod jgs;
mod jql;
mod layout;
mod legend;
mod links;
mod movement;
mod point;
mod position;
pub mod primer;
mod rank;
mod referee;
mod ruling;
pub mod scene;
mod story;
mod suggest;
#[cfg(test)]
mod tests;

pub use battle::{Battle, Step};
use bot::Bot;
pub use field::{Exit, Field, Piece, PieceId, Players, TIMEOUTS};
pub use layout::Layout;
pub use links::{Board, Way};
pub use point::{Arm, Kind, Point};
pub use position::read as read_position;
pub use rank::{Rank, Ranks};
use referee::JunqiReferee;
pub use ruling::{Act, Outcome, Ruling};
pub use story::Milestone;

use super::{
    Clock, Dabbler, Game, Layouts, Level, Ply, Referee, RuleKey, Rules, Seat, Sink, Terms, Thinker,
    View,
};
use crate::games::PlyKind;
use crate::games::legend::Passage;
use crate::games::table_rules::{ALLIES_CHAT, BEHIND, FRIENDLY, WINNER_STAYS};
use crate::i18n::Lang;
use crate::reason::Reason;

const PLAYERS: RuleKey = RuleKey { key: "players", choices: &["4", "2"], free: false };
/// The first release has only the cross, which is therefore the default.
const BOARD: RuleKey = RuleKey { key: "board", choices: &["cross", TWO_SIDED], free: false };
const TWO_SIDED: &str = "two-sided";
const SIGHT: RuleKey = RuleKey { key: "sight", choices: &["own", "team", "all"], free: false };
const MOVE_SECONDS: RuleKey =
    RuleKey { key: "move-seconds", choices: &["30", "15", "60", "off"], free: true };

/// Junqi's line in the catalogue.
pub struct Junqi;

impl Game for Junqi {
    fn id(&self) -> &'static str {
        "junqi"
    }

    fn version(&self) -> u16 {
        1
    }

    fn rule_keys(&self) -> &'static [RuleKey] {
        &[PLAYERS, BOARD, SIGHT, MOVE_SECONDS, FRIENDLY, WINNER_STAYS, BEHIND, ALLIES_CHAT]
    }

    fn applies(&self, key: &RuleKey, rules: &Rules) -> bool {
        match *key {
            ALLIES_CHAT => players(rules) == Players::Four,
            BEHIND => rules.get(&SIGHT) != "all",
            BOARD => players(rules) != Players::Four,
            _ => true,
        }
    }

    fn offers(&self, key: &RuleKey, value: &str, rules: &Rules) -> bool {
        *key != SIGHT || value != "team" || players(rules) == Players::Four
    }

    fn suggests(&self, key: &RuleKey) -> Option<&'static str> {
        (*key == BOARD).then_some(TWO_SIDED)
    }

    fn terms(&self, rules: &Rules) -> Result<Terms, Reason> {
        rules.check(self.rule_keys())?;
        let (seats, clock) = (players(rules).count(), clock(rules.get(&MOVE_SECONDS))?);
        Ok(Terms { seats, clock, undo: false, swap_sides: false })
    }

    fn side(&self, seat: Seat) -> Seat {
        seat % 2
    }

    fn counts_rounds(&self) -> bool {
        false
    }

    fn kind_of(&self, ply: &Ply) -> PlyKind {
        match ply.text.parse() {
            Ok(Act::Resign) => PlyKind::Resignation,
            Ok(Act::Pass) if Ruling::parse(&ply.facts).is_some_and(|it| it.timeout) => {
                PlyKind::Timeout
            }
            Ok(Act::Pass) => PlyKind::Pass,
            _ => PlyKind::Move,
        }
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
            Some(skill) => Box::new(Bot::skilled(skill, seed)),
        }
    }

    fn baseline(&self, name: &str, _: &Rules, seed: u64) -> Option<Box<dyn Thinker>> {
        (name == "greedy").then(|| Box::new(Bot::greedy(seed)) as _)
    }

    fn referee(&self, rules: &Rules, position: Option<&str>) -> Result<Box<dyn Referee>, Reason> {
        let seats = self.terms(rules)?.seats.into();
        let field = match position {
            Some(text) => position::read(players(rules), text)?,
            None => {
                let starters = Layout::starters().take(seats).map(|(_, layout)| layout);
                position::deal(players(rules), &starters.collect::<Vec<_>>(), 0)?
            }
        };
        Ok(Box::new(JunqiReferee::new(field)))
    }

    fn view(&self, rules: &Rules, opening: &str) -> Result<Box<dyn View>, Reason> {
        let players = players(rules);
        Ok(Box::new(Battle::new(players, position::read_seat(players, opening)?)))
    }

    fn import(&self, bytes: &[u8], sink: Sink) -> Result<bool, Reason> {
        Ok(bytes.starts_with(jgs::MAGIC).then(|| sink(jgs::read(bytes), 100)).is_some())
    }

    fn layouts(&self) -> Option<&'static dyn Layouts> {
        Some(&Self)
    }
}

impl Layouts for Junqi {
    fn check(&self, text: &str) -> Result<String, Reason> {
        Ok(text.parse::<Layout>()?.to_string())
    }

    fn starters(&self) -> Vec<(String, String)> {
        Layout::starters().map(|(key, layout)| (key, layout.to_string())).collect()
    }

    fn random(&self, seed: u64) -> String {
        Layout::random(seed).to_string()
    }

    fn swap(
        &self,
        rules: &Rules,
        seat: Seat,
        text: &str,
        points: [usize; 2],
    ) -> Result<String, Reason> {
        let cell = |index| {
            let cell = players(rules).board().points().nth(index).and_then(Point::cell);
            let own = cell.filter(|(arm, _)| *arm == players(rules).arm(seat));
            own.map(|(_, cell)| cell).ok_or_else(|| Reason::new("junqi_not_your_piece"))
        };
        Ok(text.parse::<Layout>()?.swap(cell(points[0])?, cell(points[1])?)?.to_string())
    }

    fn mirror(&self, text: &str) -> Result<String, Reason> {
        Ok(text.parse::<Layout>()?.mirror().to_string())
    }

    fn sees(&self, rules: &Rules, viewer: Option<Seat>, owner: Seat) -> bool {
        match rules.get(&SIGHT) {
            "all" => true,
            "team" => viewer.is_some_and(|viewer| players(rules).allied(viewer, owner)),
            _ => viewer == Some(owner),
        }
    }

    fn deal(
        &self,
        rules: &Rules,
        layouts: &[&str],
        first: Seat,
    ) -> Result<Box<dyn Referee>, Reason> {
        let layouts = layouts.iter().map(|text| text.parse()).collect::<Result<Vec<_>, _>>()?;
        Ok(Box::new(JunqiReferee::new(position::deal(players(rules), &layouts, first)?)))
    }

    fn rebuild(
        &self,
        rules: &Rules,
        opening: &str,
        known: &[Option<&str>],
        plies: &[Ply],
    ) -> Result<Box<dyn Referee>, Reason> {
        let players = players(rules);
        position::check_count(players, known.len())?;
        let first = position::read_seat(players, opening)?;
        let mut battle = Battle::new(players, first);
        for (seat, layout) in players.seats().zip(known) {
            layout.map_or(Ok(()), |layout| battle.learn(seat, layout))?;
        }
        plies.iter().try_for_each(|ply| battle.apply(ply))?;
        Ok(Box::new(JunqiReferee::resume(battle.field().clone(), first)))
    }

    fn recall(
        &self,
        rules: &Rules,
        start: &str,
        viewer: Option<Seat>,
    ) -> Result<Box<dyn View>, Reason> {
        let whole = position::read(players(rules), start)?;
        let mut field = Field::empty(whole.players, whole.turn);
        (field.standings, field.quiet) = (whole.standings, whole.quiet);
        for (at, Piece { id, owner, rank }) in whole.pieces() {
            let seen = viewer.is_none() || self.sees(rules, viewer, owner);
            field.grid[at] = Some(Piece { id, owner, rank: seen.then_some(rank) });
        }
        Ok(Box::new(Battle::from(field)))
    }

    fn extension(&self) -> &'static str {
        "jql"
    }

    fn decode(&self, bytes: &[u8]) -> Result<String, Reason> {
        Ok(jql::read(bytes)?.to_string())
    }

    fn encode(&self, text: &str) -> Result<Vec<u8>, Reason> {
        Ok(jql::write(&text.parse()?))
    }
}

fn players(rules: &Rules) -> Players {
    match (rules.get(&PLAYERS), rules.get(&BOARD)) {
        ("2", TWO_SIDED) => Players::Duel,
        ("2", _) => Players::Two,
        _ => Players::Four,
    }
}

fn clock(text: &str) -> Result<Clock, Reason> {
    match text.parse::<f64>() {
        Ok(seconds) if (0.1..=3600.0).contains(&seconds) => {
            Ok(Clock::PerMove { ms: (seconds * 1000.0).round() as u32 })
        }
        _ if text.eq_ignore_ascii_case("off") => Ok(Clock::Off),
        _ => Err(Reason::new("junqi_move_seconds").with("value", text)),
    }
}

/// Undoes the full-width forms that a Chinese keyboard types, and upper case.
fn plain(typed: char) -> char {
    match typed {
        '。' => '.',
        '！'..='～' => char::from_u32(u32::from(typed) - 0xfee0).unwrap_or(typed),
        _ => typed,
    }
    .to_ascii_lowercase()
}
