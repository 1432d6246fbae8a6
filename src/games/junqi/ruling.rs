//! What a player does, what the referee announces of it, and the text of both.

use std::fmt;
use std::str::FromStr;

use super::field::Knowledge;
use super::{Exit, Field, Point, Rank, plain};
use crate::games::{Ply, Seat};
use crate::reason::Reason;

/// Written `g6-g7`, `pass` or `resign`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Move { from: Point, to: Point },
    Pass,
    Resign,
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move { from, to } => write!(f, "{from}-{to}"),
            Self::Pass => f.write_str("pass"),
            Self::Resign => f.write_str("resign"),
        }
    }
}

impl FromStr for Act {
    type Err = Reason;

    fn from_str(typed: &str) -> Result<Self, Reason> {
        let text: String = typed.trim().chars().map(plain).collect();
        let point = |text: &str| {
            Point::parse(text.trim())
                .ok_or_else(|| Reason::new("junqi_no_point").with("text", text))
        };
        match (text.as_str(), text.split_once('-')) {
            ("pass", _) => Ok(Self::Pass),
            ("resign", _) => Ok(Self::Resign),
            (_, Some((from, to))) => Ok(Self::Move { from: point(from)?, to: point(to)? }),
            _ => Err(Reason::new("junqi_move_syntax").with("text", typed)),
        }
    }
}

/// A fight's outcome is the attacker's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Move,
    Win,
    Lose,
    Both,
    Pass,
    Resign,
}

impl Outcome {
    const ALL: [Self; 6] =
        [Self::Move, Self::Win, Self::Lose, Self::Both, Self::Pass, Self::Resign];

    pub fn code(self) -> &'static str {
        ["move", "win", "lose", "both", "pass", "resign"][self as usize]
    }

    pub fn is_fight(self) -> bool {
        matches!(self, Self::Win | Self::Lose | Self::Both)
    }

    pub fn attacker_falls(self) -> bool {
        matches!(self, Self::Lose | Self::Both)
    }

    pub fn defender_falls(self) -> bool {
        matches!(self, Self::Win | Self::Both)
    }
}

/// A ply's facts, such as `both flag:0:h1 out:1:no_moves` or `pass timeout`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub outcome: Outcome,
    /// The pass was the clock's doing.
    pub timeout: bool,
    /// The flags shown because a marshal fell, the attacker's first.
    pub flags: Vec<(Seat, Point)>,
    pub exits: Vec<(Seat, Exit)>,
}

impl Ruling {
    fn of(outcome: Outcome) -> Self {
        Self { outcome, timeout: false, flags: Vec::new(), exits: Vec::new() }
    }

    pub(super) fn parse(facts: &str) -> Option<Self> {
        let mut words = facts.split(' ');
        let first = words.next()?;
        let mut ruling = Self::of(Outcome::ALL.into_iter().find(|it| it.code() == first)?);
        for word in words {
            match word.split(':').collect::<Vec<_>>()[..] {
                ["timeout"] => ruling.timeout = true,
                ["flag", seat, at] => ruling.flags.push((seat.parse().ok()?, Point::parse(at)?)),
                ["out", seat, why] => {
                    let exit = Exit::ALL.into_iter().find(|exit| exit.code() == why)?;
                    ruling.exits.push((seat.parse().ok()?, exit));
                }
                _ => return None,
            }
        }
        Some(ruling)
    }

    pub(super) fn announce(&self, seat: Seat, act: Act) -> Ply {
        let mut words = vec![self.outcome.code().to_owned()];
        words.extend(self.timeout.then(|| "timeout".to_owned()));
        words.extend(self.flags.iter().map(|(seat, at)| format!("flag:{seat}:{at}")));
        words.extend(self.exits.iter().map(|(seat, exit)| format!("out:{seat}:{}", exit.code())));
        Ply { seat, text: act.to_string(), facts: words.join(" ") }
    }

    pub(super) fn shows_flag_of(&self, seat: Seat) -> bool {
        self.flags.iter().any(|&(owner, _)| owner == seat)
    }
}

impl<R: Knowledge> Field<R> {
    /// Refuses any act once the game is over, and any but resigning out of turn.
    pub(super) fn admit(&self, seat: Seat, act: Act) -> Result<(), Reason> {
        match act {
            _ if self.ending().is_some() => Err(Reason::new("junqi_over")),
            _ if !self.is_in(seat) => Err(Reason::new("seat_out")),
            Act::Move { .. } | Act::Pass if seat != self.turn => Err(Reason::new("not_your_turn")),
            _ => Ok(()),
        }
    }

    /// Carries out a checked act. The ranks of the seats that a move involves must all be known.
    pub(super) fn rule(&mut self, seat: Seat, act: Act) -> Ruling {
        let mut ruling = Ruling::of(Outcome::Pass);
        match act {
            Act::Move { from, to } => ruling = self.rule_move(from, to),
            Act::Pass => {
                let left = &mut self.standings[usize::from(seat)].timeouts_left;
                *left = left.saturating_sub(1);
                if *left == 0 {
                    self.expel(seat, Exit::Timeouts, &mut ruling);
                }
            }
            Act::Resign => {
                ruling.outcome = Outcome::Resign;
                self.expel(seat, Exit::Resigned, &mut ruling);
            }
        }
        self.end_turn(seat);
        ruling
    }

    fn rule_move(&mut self, from: Point, to: Point) -> Ruling {
        let (attacker, defender) = (self.grid[from], self.grid[to]);
        let [one, other] = [attacker, defender].map(|piece| piece?.rank.into());
        let outcome = one.zip(other).map_or(Outcome::Move, |(one, other)| one.fight(other));
        let mut ruling = Ruling::of(outcome);
        self.shift(from, to, outcome);

        let fallen = [
            attacker.filter(|_| outcome.attacker_falls()),
            defender.filter(|_| outcome.defender_falls()),
        ];
        for marshal in fallen.into_iter().flatten().filter(|piece| piece.is(Rank::Marshal)) {
            let flag = self.army(marshal.owner).find(|(_, piece)| piece.is(Rank::Flag));
            self.standings[usize::from(marshal.owner)].flag = flag.map(|(at, _)| at);
            ruling.flags.extend(flag.map(|(at, _)| (marshal.owner, at)));
        }
        match defender {
            Some(flag) if flag.is(Rank::Flag) => self.expel(flag.owner, Exit::Flag, &mut ruling),
            Some(piece) if self.is_stuck(piece.owner) => {
                self.expel(piece.owner, Exit::NoMoves, &mut ruling);
            }
            _ => {}
        }
        if !self.is_won() && self.is_stuck(self.turn) {
            self.expel(self.turn, Exit::NoMoves, &mut ruling);
        }
        ruling
    }

    fn expel(&mut self, seat: Seat, exit: Exit, ruling: &mut Ruling) {
        self.put_out(seat, exit);
        ruling.exits.push((seat, exit));
    }
}
