//! Finds the moves of one line of play.
//!
//! A text can leave much open: whether a move in a sentence was played, which of two pieces moved,
//! and how ranks are counted. Every reading is followed until a later move refutes it, and of those
//! that get furthest the plainest wins.

use super::entry::{Standing, Written};
use super::meaning::FirstRank;
use super::spelling::{Aimed, Spelling};
use crate::games::xiangqi::{Color, Move, Position};
use crate::order::Order;
use crate::reason::Reason;

const MOST_READINGS: usize = 12;
/// What speaks against a reading.
const RANKS_FROM_ONE: u32 = 1;
const UNLIKELY_PLAYED: u32 = 1;
const LIKELY_SKIPPED: u32 = 2;
const MISFIT: u32 = 10;

/// The habits of a text that can be held against a reading.
#[derive(Clone, Copy)]
pub struct Habits {
    /// Red's moves have Chinese numerals, and black's digits.
    pub sides: bool,
    /// Numbers count rounds, not single moves.
    pub rounds: bool,
}

impl Habits {
    pub fn of<'e, 'a: 'e>(moves: impl Iterator<Item = &'e Written<'a>> + Clone) -> Self {
        let has =
            |color| moves.clone().any(|it| it.spelling.and_then(Spelling::side) == Some(color));
        let (red, black) = (has(Color::Red), has(Color::Black));
        let numbers = moves.filter(|it| it.standing == Standing::Sure).map(|it| it.number);
        let counts_moves = numbers.clone().nth(1).is_some()
            && numbers.zip(1..).all(|(number, n)| number == Some(n));
        Self { sides: red && black, rounds: !counts_moves || red != black }
    }
}

/// Where a line of play begins.
pub struct Start {
    pub position: Position,
    /// It is the usual start, so its first move is number 1.
    pub is_usual: bool,
    pub first_rank: Option<FirstRank>,
}

/// What is odd about a move that is played all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    /// Another piece could have made it.
    Twin,
    /// It is written as the other side's.
    Side,
    /// Its number does not follow the earlier ones.
    Number,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub entry: usize,
    pub m: Move,
    pub oddity: Option<Oddity>,
}

pub struct Outcome {
    pub choices: Vec<Choice>,
    /// The entry that cannot be played, and why.
    pub stop: Option<(usize, Reason)>,
    pub first_rank: Option<FirstRank>,
    /// The moves would fit with the ranks counted the other way too.
    pub ranks_are_open: bool,
}

/// A move's number, and how many moves came before it.
type Count = (u32, u32);

#[derive(Clone)]
struct Reading {
    position: Position,
    plies: u32,
    first_rank: Option<FirstRank>,
    cost: u32,
    first_count: Option<Count>,
    latest_count: Option<Count>,
    /// It has played an unlikely move that no sure one has yet borne out.
    on_trial: bool,
    /// Its latest choice, in the trail.
    latest: Option<usize>,
}

struct Search {
    habits: Habits,
    black_begins: bool,
    /// Every choice of every reading, with the one before it.
    trail: Vec<(Choice, Option<usize>)>,
}

pub fn read<'e, 'a: 'e>(
    moves: impl Iterator<Item = (usize, &'e Written<'a>)>,
    start: Start,
    habits: Habits,
) -> Outcome {
    let black_begins = start.position.turn() == Color::Black;
    let mut search = Search { habits, black_begins, trail: Vec::new() };
    let mut readings = vec![Reading {
        position: start.position,
        plies: 0,
        first_rank: start.first_rank,
        cost: 0,
        first_count: start.is_usual.then_some((1, 0)),
        latest_count: None,
        on_trial: false,
        latest: None,
    }];
    let (mut next, mut stop) = (Vec::new(), None);
    for (entry, written) in moves.filter(|(_, written)| written.standing != Standing::Barred) {
        for reading in &readings {
            search.extend(reading, entry, written, &mut next);
        }
        if next.is_empty() {
            stop = Some((entry, fault(&readings[0], written)));
            break;
        }
        next.order_by(|reading| reading.cost);
        readings.clear();
        for reading in next.drain(..) {
            if readings.len() < MOST_READINGS && !readings.iter().any(|it| it.meets(&reading)) {
                readings.push(reading);
            }
        }
    }
    search.conclude(&readings, stop)
}

fn fault(reading: &Reading, written: &Written) -> Reason {
    match written.spelling {
        Some(spelling) => spelling.fault(&reading.position, reading.first_rank.unwrap_or(0)),
        None => Reason::new("xiangqi_move_syntax").with("text", written.text),
    }
}

impl Reading {
    /// No later move can tell the two apart.
    fn meets(&self, other: &Self) -> bool {
        (self.plies, self.first_rank) == (other.plies, other.first_rank)
            && self.position == other.position
    }
}

impl Search {
    /// Adds each way in which a reading can go on through one written move.
    fn extend(&mut self, from: &Reading, entry: usize, written: &Written, next: &mut Vec<Reading>) {
        let is_sure = written.standing == Standing::Sure;
        if !is_sure {
            let skipped = if written.standing == Standing::Likely { LIKELY_SKIPPED } else { 0 };
            next.push(Reading { cost: from.cost + skipped, ..from.clone() });
        }
        let Some(spelling) = written.spelling else { return };
        let misfit = self.misfit(from, spelling, written.number);
        // A guess that leads to a misfit was a wrong guess.
        if misfit.is_some() && (!is_sure || from.on_trial) {
            return;
        }
        let is_unlikely = written.standing == Standing::Unlikely;
        let cost =
            from.cost + misfit.map_or(0, |_| MISFIT) + u32::from(is_unlikely) * UNLIKELY_PLAYED;
        let count = written.number.map(|number| (number, from.plies));
        let first_ranks = match (spelling, from.first_rank) {
            (Spelling::Aimed(_), None) => &[Some(0), Some(1)][..],
            _ => std::slice::from_ref(&from.first_rank),
        };
        for &first_rank in first_ranks {
            let moves = spelling.moves(&from.position, first_rank.unwrap_or(0));
            let oddity = (moves.len() > 1).then_some(Oddity::Twin).or(misfit);
            let from_one = from.first_rank.is_none() && first_rank == Some(1);
            for m in moves {
                self.trail.push((Choice { entry, m, oddity }, from.latest));
                next.push(Reading {
                    position: from.position.after(m),
                    plies: from.plies + 1,
                    first_rank,
                    cost: cost + u32::from(from_one) * RANKS_FROM_ONE,
                    first_count: from.first_count.or(count),
                    latest_count: count.or(from.latest_count),
                    on_trial: is_unlikely || (from.on_trial && !is_sure),
                    latest: Some(self.trail.len() - 1),
                });
            }
        }
    }

    fn misfit(&self, from: &Reading, spelling: Spelling, number: Option<u32>) -> Option<Oddity> {
        if self.habits.sides && spelling.side().is_some_and(|side| side != from.position.turn()) {
            return Some(Oddity::Side);
        }
        let number = number.filter(|_| self.habits.rounds)?;
        // Where black begins, some count its first move as half a round and some do not.
        let follows = |(earlier, plies): Count| {
            let rounds = |shift: u32| (from.plies + shift) / 2 - (plies + shift) / 2;
            [0, self.black_begins.into()].into_iter().any(|shift| earlier + rounds(shift) == number)
        };
        let fits = match from.latest_count {
            None if number == 1 => from.plies == 0,
            None => from.first_count.is_none_or(follows),
            // After one wrong number, the next may follow either that or the right ones.
            Some(latest) => follows(latest) || from.first_count.is_some_and(follows),
        };
        (!fits).then_some(Oddity::Number)
    }

    fn choices(&self, reading: &Reading) -> Vec<Choice> {
        let back = std::iter::successors(reading.latest, |&at| self.trail[at].1);
        let mut choices: Vec<_> = back.map(|at| self.trail[at].0).collect();
        choices.reverse();
        choices
    }

    /// The readings are in order of cost.
    fn conclude(&self, readings: &[Reading], mut stop: Option<(usize, Reason)>) -> Outcome {
        let (best, mut choices) = (&readings[0], self.choices(&readings[0]));
        // Where nothing ever tells which piece moved, a guess would show another game.
        for rival in readings[1..].iter().filter(|rival| rival.cost == best.cost) {
            let theirs = self.choices(rival);
            let parting =
                choices.iter().zip(&theirs).position(|(a, b)| (a.entry, a.m) != (b.entry, b.m));
            if let Some(n) = parting.filter(|&n| choices[n].entry == theirs[n].entry)
                && choices[n].oddity == Some(Oddity::Twin)
            {
                stop = Some((choices[n].entry, Reason::new("xiangqi_ambiguous")));
                choices.truncate(n);
            }
        }
        let differs = |it: &Reading| it.plies == best.plies && it.first_rank != best.first_rank;
        let ranks_are_open = readings.iter().any(differs);
        Outcome { choices, stop, first_rank: best.first_rank, ranks_are_open }
    }
}

impl Outcome {
    /// Whether the reader should be told how the ranks were counted. Two points from 0 are the
    /// standard, and a rank 10 leaves no doubt.
    pub fn guessed_ranks<'e, 'a: 'e>(&self, moves: impl Iterator<Item = &'e Written<'a>>) -> bool {
        let mut aimed = moves.filter_map(|written| match written.spelling? {
            Spelling::Aimed(aimed) => Some(aimed),
            Spelling::Described(_) => None,
        });
        let is_algebraic = |it: Aimed| it.role.is_some() || it.rank.is_none();
        match self.first_rank {
            Some(0) => self.ranks_are_open && aimed.any(is_algebraic),
            Some(_) => !aimed.any(|it| it.to.1 == 10 || it.rank == Some(10)),
            None => false,
        }
    }
}
