//! What the organiser chooses for a tournament. These are wire types, and stored ones.

use serde::{Deserialize, Serialize};

use super::MOST_ROUNDS;
use crate::games::{Game, RuleKey, Rules, Seat};
use crate::reason::Reason;
use crate::table::{Options, Setup, Title};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    Swiss,
    RoundRobin,
    Knockout,
}

/// What tells equal points apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum TieBreak {
    /// 对手分: the sum of the opponents' points. A bye adds the field's lowest score.
    Opponents,
    /// 小分: the points of those beaten, and half of those drawn.
    Beaten,
    /// The games between those who are tied.
    Direct,
    Wins,
    /// Played, moving second.
    SecondWins,
    SecondGames,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The title, and every board's game and rules.
    pub setup: Setup,
    pub system: System,
    /// None leaves it to the turnout, until the first round fixes it.
    pub rounds: Option<u8>,
    /// A round robin in which each two meet twice.
    pub twice: bool,
    pub tie_breaks: Vec<TieBreak>,
    /// From 0 to 2. In a knockout a bye is always a win.
    pub bye_points: u8,
    /// A team's places are those of its best so many members.
    pub team_size: u8,
    /// Newcomers wait until the organiser admits them.
    pub vetted: bool,
}

impl System {
    pub const ALL: [Self; 3] = [Self::Swiss, Self::RoundRobin, Self::Knockout];

    /// As on the command line. Its translation is `system-CODE`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Swiss => "swiss",
            Self::RoundRobin => "round-robin",
            Self::Knockout => "knockout",
        }
    }

    pub fn usual_tie_breaks(self) -> Vec<TieBreak> {
        use TieBreak::*;
        match self {
            Self::Swiss => vec![Opponents, Direct, Wins, SecondWins, SecondGames],
            Self::RoundRobin => vec![Beaten, Wins, Direct],
            Self::Knockout => Vec::new(),
        }
    }
}

impl TieBreak {
    pub const ALL: [Self; 6] = [
        Self::Opponents,
        Self::Beaten,
        Self::Direct,
        Self::Wins,
        Self::SecondWins,
        Self::SecondGames,
    ];

    /// As on the command line. Its translation is `tie-break-CODE`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Opponents => "opponents",
            Self::Beaten => "beaten",
            Self::Direct => "direct",
            Self::Wins => "wins",
            Self::SecondWins => "second-wins",
            Self::SecondGames => "second-games",
        }
    }
}

impl Plan {
    /// Rules that need people to change seats, or that would let a spectator help.
    const UNFIT: [&str; 3] = ["winner-stays", "behind", "giver"];
    /// A real-time game is played one against one.
    const SEATS: &str = "seats";

    pub fn new(game: &dyn Game, title: Title, mut rules: Rules, system: System) -> Self {
        if game.live().is_some() && !rules.iter().any(|(key, _)| key == Self::SEATS) {
            rules.set(Self::SEATS, "2");
        }
        let options = Options { undo: false, ..Options::QUIET };
        Self {
            setup: Setup::new(game, title, rules, options),
            system,
            rounds: None,
            twice: false,
            tie_breaks: system.usual_tie_breaks(),
            bye_points: 2,
            team_size: 3,
            vetted: false,
        }
    }

    /// Whether a form should offer this rule for a tournament.
    pub fn offers(key: &RuleKey) -> bool {
        key.key != Self::SEATS && !Self::UNFIT.contains(&key.key)
    }

    /// How many people make a side: two in Junqi's fixed pairs. An error says what is unfit.
    pub fn check(&self) -> Result<usize, Reason> {
        let (game, terms) = self.setup.resolve()?;
        if let Some((key, _)) = self.setup.rules.iter().find(|it| Self::UNFIT.contains(&it.0)) {
            return Err(Reason::new("tournament_rule").with("key", key));
        }
        let in_turn = |seat: Seat| game.side(seat) == seat % 2;
        if !matches!(terms.seats, 2 | 4) || !(0..terms.seats).all(in_turn) {
            return Err(Reason::new("tournament_two_sides"));
        }
        if self.rounds.is_some_and(|rounds| !(1..=MOST_ROUNDS).contains(&rounds)) {
            return Err(Reason::new("tournament_rounds").with("most", MOST_ROUNDS));
        }
        let mut orders = self.tie_breaks.iter().enumerate();
        if orders.any(|(at, it)| self.tie_breaks[..at].contains(it)) {
            return Err(Reason::new("tournament_tie_break_twice"));
        }
        if self.bye_points > 2 {
            return Err(Reason::new("tournament_bye_points"));
        }
        if self.team_size == 0 {
            return Err(Reason::new("tournament_team_size"));
        }
        Ok(usize::from(terms.seats / 2))
    }
}
