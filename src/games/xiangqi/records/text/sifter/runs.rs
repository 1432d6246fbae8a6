//! Moves wait in a run until what follows them is known, and are then judged together.

use std::ops::Range;

use super::{Lead, Sifter};
use crate::games::xiangqi::records::text::draft::usual_start;
use crate::games::xiangqi::records::text::entry::{Part, Standing, Written};
use crate::games::xiangqi::records::text::prose::{self, Gap};
use crate::games::xiangqi::records::text::spelling::Spelling;
use crate::games::xiangqi::records::text::standing::Run;
use crate::games::xiangqi::{Color, Position};

/// A longer run of moves is judged in parts.
const LONGEST_RUN: usize = 64;

pub struct Pending {
    lead: Lead,
    spelling: Option<Spelling>,
    span: Range<usize>,
}

impl Sifter<'_, '_> {
    pub(super) fn add_move(&mut self, spelling: Option<Spelling>, span: Range<usize>) {
        let most = match self.run.first() {
            Some(Pending { lead, .. }) if lead.number.is_some() => {
                2 - usize::from(lead.skips_red())
            }
            _ => LONGEST_RUN,
        };
        if self.run.len() == most {
            self.end_run(None);
        }
        let lead = self.lead.take().unwrap_or(Lead { span: span.clone(), ..Lead::default() });
        self.run.push(Pending { lead, spelling, span });
    }

    /// Judges the moves that wait. `word` is the one after them, if one follows.
    pub(super) fn end_run(&mut self, word: Option<Range<usize>>) {
        let mut moves = std::mem::take(&mut self.run);
        let (Some(first), Some(last)) = (moves.first(), moves.last()) else { return };
        let (start, end) = (first.lead.span.start, last.span.end);
        let (word, after) = word.map(|span| (span.start, &self.text[span])).unzip();
        let run = Run {
            number: first.lead.number,
            skips_red: first.lead.skips_red(),
            moves: moves.len(),
            follows_word: self.word_end > self.play_end,
            is_glued: self.word_end == start,
            has_words_after: word.is_some(),
            begins_sentence: after.is_some_and(prose::is_clause),
            gap: self.gap_before(first),
        };
        if first.spelling.is_none()
            && run.moves == 1
            && run.number.is_none()
            && !self.tally.has_moves
        {
            self.text(start..end);
            return;
        }
        let standing = self.judge(&run, first, word == Some(end));
        let (mut number, mut gap) = (run.number, run.gap);
        for Pending { lead, spelling, span } in moves.drain(..) {
            // A word that runs on from a move may make it part of a sentence.
            let runs_on = word == Some(span.end) && standing == Standing::Sure;
            let written = Written {
                text: &self.text[span.clone()],
                spelling,
                number: number.take(),
                standing: if runs_on { Standing::Likely } else { standing },
                gap: std::mem::replace(&mut gap, Gap::None),
            };
            self.draft.push(Part::Move(written), lead.span.start..span.end);
        }
        (self.run, self.play_end) = (moves, end);
    }

    fn gap_before(&self, first: &Pending) -> Gap {
        let begins_line = self.is_among_moves() && self.line.moves == 0 && self.brackets.is_empty();
        if !begins_line || first.lead.number.is_some() || !self.tally.has_moves || self.tally.closed
        {
            return Gap::None;
        }
        match prose::gap(&self.text[self.play_end..first.lead.span.start]) {
            Gap::None if self.tally.after_long_line => Gap::Pause,
            gap => gap,
        }
    }

    fn judge(&mut self, run: &Run, first: &Pending, runs_on: bool) -> Standing {
        let mut standing = match self.brackets.is_empty() {
            true => self.tally.judge(&self.line, run),
            false => self.line.judge_in_variation(run),
        };
        if runs_on && run.moves == 1 && standing == Standing::Sure {
            standing = Standing::Likely;
        }
        if self.brackets.is_empty() {
            if standing == Standing::Sure && self.begins_another_game(run, first.spelling) {
                self.end_game_before(first.lead.span.start);
            }
            standing = if self.tally.closed { Standing::Barred } else { standing };
            self.tally.count(run, standing);
        }
        self.line.count(run, standing);
        standing
    }

    fn begins_another_game(&self, run: &Run, first: Option<Spelling>) -> bool {
        let (side, tally) = (first.and_then(Spelling::side), &self.tally);
        match run.number {
            Some(1) if tally.closed || self.has_refused() => true,
            // Black's first move may repeat the number.
            Some(1) if tally.sure_moves == 1 => side == Some(Color::Red) && !run.skips_red,
            Some(1) => tally.sure_moves > 1 && !run.skips_red,
            None if tally.closed && side != Some(Color::Black) => {
                let opens = |start: &Position, first: Spelling| {
                    [0, 1].iter().any(|&rank| !first.moves(start, rank).is_empty())
                };
                first
                    .zip(usual_start().ok())
                    .is_some_and(|(first, usual)| opens(&usual.position, first))
            }
            _ => false,
        }
    }
}
