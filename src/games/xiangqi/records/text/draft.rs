//! The text of the game that is being read. It can turn out to be several games with no numbers.

use std::collections::VecDeque;
use std::ops::Range;

use super::assembly;
use super::entry::{self, Entry, Part, Standing};
use super::prose::{self, Gap};
use super::reading::{self, Habits, Outcome, Start};
use super::spelling::Spelling;
use super::tags::Tags;
use crate::games::GameTree;
use crate::games::game_tree::{MOST_MOVES, too_long};
use crate::games::xiangqi::{Color, Position, USUAL_START};
use crate::reason::Reason;

/// Enough for the most moves, each with a comment and in brackets of its own.
const MOST_ENTRIES: usize = 5 * MOST_MOVES;
/// How many moves under a heading must fit the usual start, if there are so many.
const OPENING_MOVES: usize = 8;
/// How many of the last pauses before a move that cannot be played are tried as a new game's start.
const PAUSES_TRIED: usize = 3;

/// Takes each game, or why it cannot be read.
pub type Deliver<'d> = &'d mut dyn FnMut(Result<GameTree, Reason>);

#[derive(Default)]
pub struct Draft<'a> {
    /// The whole file's.
    pub text: &'a str,
    pub tags: Tags,
    pub entries: VecDeque<Entry<'a>>,
    /// Nothing more is kept, once the game is refused.
    pub refusal: Option<Reason>,
    /// It was parted from the game before by a guess.
    pub is_guessed: bool,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn push(&mut self, part: Part<'a>, span: Range<usize>) {
        match (self.entries.back_mut(), &part) {
            _ if self.refusal.is_some() => {}
            (Some(Entry { part: Part::Text, span: earlier }), Part::Text)
            | (Some(Entry { part: Part::Tags, span: earlier }), Part::Tags) => {
                earlier.end = span.end
            }
            _ => self.entries.push_back(Entry { part, span }),
        }
    }

    /// Closes the bracket that the entry `open` is. One with no move in it is only text.
    pub fn close(&mut self, open: usize, span: Range<usize>) {
        let Some(start) = self.entries.get(open).map(|entry| entry.span.start) else { return };
        if self.entries.range(open + 1..).all(|entry| matches!(entry.part, Part::Text)) {
            self.entries.truncate(open);
            self.push(Part::Text, start..span.end);
        } else {
            self.entries[open].part = Part::Open(Some(self.entries.len() - open));
            self.push(Part::Close, span);
        }
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() > MOST_ENTRIES
    }

    /// Delivers the games that have ended. If that is no help, the last one is too long.
    pub fn make_room(&mut self, deliver: Deliver) {
        self.deliver_all_but_last(deliver);
        if self.entries.len() > MOST_ENTRIES / 2 {
            self.refuse_as_too_long();
        }
    }

    pub fn refuse_as_too_long(&mut self) {
        let moves = self.entries.iter().filter(|entry| matches!(entry.part, Part::Move(_))).count();
        self.refuse(match moves > MOST_MOVES {
            true => too_long(),
            false => Reason::new("record_too_many_parts").with("most", MOST_ENTRIES),
        });
    }

    pub fn refuse(&mut self, why: Reason) {
        (self.refusal, self.entries) = (Some(why), VecDeque::new());
    }

    pub fn finish(mut self, deliver: Deliver) {
        self.deliver_all_but_last(deliver);
        assembly::assemble(self).into_iter().for_each(deliver);
    }

    /// Takes out the game that ends before the entry `index`. The next game's moves begin at
    /// `boundary` in the text, and its heading stays here.
    pub fn take_front(&mut self, mut index: usize, boundary: usize) -> Self {
        let firm = self.entries.range(..index).rev().find(|entry| !entry.is_loose());
        let start = firm.map_or(boundary, |entry| entry.span.end);
        let cut = start + prose::divide(&self.text[start..boundary]);
        while index > 0 && self.entries[index - 1].span.start >= cut {
            index -= 1;
        }
        let mut entries: VecDeque<_> = self.entries.drain(..index).collect();
        if let Some(Entry { part: Part::Text, span }) =
            entries.back_mut().filter(|it| it.span.end > cut)
        {
            self.entries.push_front(Entry { part: Part::Text, span: cut..span.end });
            span.end = cut;
        }
        let rest = Self { entries: std::mem::take(&mut self.entries), ..Self::new(self.text) };
        Self { entries, ..std::mem::replace(self, rest) }
    }

    /// The first position, and whether its side to move is a guess.
    pub fn start(&self) -> Result<(Start, bool), Reason> {
        let Some(fen) = self.tags.get("FEN") else { return Ok((usual_start()?, false)) };
        let first = self.entries.iter().find_map(|entry| match &entry.part {
            Part::Move(written) if written.standing == Standing::Sure => written.spelling,
            _ => None,
        });
        let (given, for_black) = (fen.parse::<Position>(), format!("{fen} b").parse::<Position>());
        let plays = |position: &Result<Position, _>, first: Spelling| {
            position.as_ref().is_ok_and(|position| !first.moves(position, 0).is_empty())
        };
        // Only a FEN that names no side takes that `b`.
        let is_blacks = first.is_some_and(|first| {
            plays(&for_black, first)
                && (first.side() == Some(Color::Black) || !plays(&given, first))
        });
        let position = if is_blacks { for_black } else { given }?;
        Ok((Start { position, is_usual: false, first_rank: None }, is_blacks))
    }

    fn deliver_all_but_last(&mut self, deliver: Deliver) {
        let has_gap = |entry: &Entry| matches!(&entry.part, Part::Move(it) if it.gap != Gap::None);
        if !self.entries.iter().any(has_gap) {
            return;
        }
        let entries = &*self.entries.make_contiguous();
        let habits = Habits::of(entry::line(entries, 0).map(|(_, written)| written));
        let Ok((start, _)) = self.start() else { return };
        let entries = &*self.entries.make_contiguous();
        let begins = later_games(entries, start, habits);
        let after: Vec<_> = begins.into_iter().map(|index| entries.len() - index).collect();
        for later in after {
            let index = self.entries.len() - later;
            let game = self.take_front(index, self.entries[index].span.start);
            assembly::assemble(game).into_iter().for_each(&mut *deliver);
            self.is_guessed = true;
        }
    }
}

pub fn usual_start() -> Result<Start, Reason> {
    Ok(Start { position: USUAL_START.parse()?, is_usual: true, first_rank: None })
}

/// The entries at which further games begin.
fn later_games(entries: &[Entry], first: Start, habits: Habits) -> Vec<usize> {
    let moves = |span: Range<usize>| entry::line(&entries[..span.end], span.start);
    let from_usual = |span| Some(reading::read(moves(span), usual_start().ok()?, habits));
    let opens_a_game = |&index: &usize| {
        let section = moves(index..entries.len())
            .take_while(|(at, it)| *at == index || it.gap != Gap::Heading);
        let end = section.take(OPENING_MOVES).last().map_or(index, |(at, _)| at + 1);
        from_usual(index..end).is_some_and(|it| is_plain(&it) && it.stop.is_none())
    };
    let headed = moves(0..entries.len()).filter(|(_, written)| written.gap == Gap::Heading);
    let ends = headed.map(|(index, _)| index).filter(opens_a_game).chain([entries.len()]);

    let (mut begins, mut from, mut first) = (Vec::new(), 0, Some(first));
    for end in ends {
        let mut outcome = match first.take() {
            Some(start) => Some(reading::read(moves(0..end), start, habits)),
            None => from_usual(from..end),
        };
        // Moves that do not fit this game may be the next one's.
        while let Some(trouble) = outcome.as_ref().and_then(|it| Some(it.stop.as_ref()?.0)) {
            let pauses =
                moves(from..trouble + 1).filter(|(at, it)| *at > from && it.gap != Gap::None);
            let pauses: Vec<_> = pauses.map(|(index, _)| index).collect();
            let gets_further =
                |it: &Outcome| is_plain(it) && it.choices.iter().any(|it| it.entry >= trouble);
            let mut tried = pauses.into_iter().rev().take(PAUSES_TRIED);
            let next =
                tried.find_map(|index| Some((index, from_usual(index..end).filter(gets_further)?)));
            let Some((index, further)) = next else { break };
            begins.push(index);
            (from, outcome) = (index, Some(further));
        }
        begins.extend((end < entries.len()).then_some(end));
        from = end;
    }
    begins
}

/// It begins with a round in which nothing is odd.
fn is_plain(outcome: &Outcome) -> bool {
    outcome.choices.len() >= 2 && outcome.choices[..2].iter().all(|choice| choice.oddity.is_none())
}
