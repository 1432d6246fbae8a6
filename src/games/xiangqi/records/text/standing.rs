//! Judges, from where moves stand among numbers and words, how likely it is that they were played.

use super::entry::Standing;
use super::prose::{self, Gap};

/// Moves that stand together, with no word between them. A numbered run is at most one round.
pub struct Run {
    pub number: Option<u32>,
    /// Dots stand in the place of red's move.
    pub skips_red: bool,
    pub moves: usize,
    /// A word comes just before it, and whether that runs on into the first move.
    pub follows_word: bool,
    pub is_glued: bool,
    /// A word follows it, and whether that reads as the rest of a sentence.
    pub has_words_after: bool,
    pub begins_sentence: bool,
    pub gap: Gap,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Words {
    #[default]
    None,
    /// The line began with a move.
    Remark,
    /// The line began with a word.
    Sentence,
}

/// What has been seen on the line.
#[derive(Clone, Copy, Default)]
pub struct Line {
    pub words: Words,
    pub moves: usize,
    /// This sentence speaks of what might have been played.
    pub supposes: bool,
    /// Its latest word does, so the numbered moves after that are only quoted.
    quotes: bool,
    /// It tells how the game ended.
    concludes: bool,
    /// Brackets that were opened as text.
    pub brackets: usize,
}

impl Line {
    pub fn hear(&mut self, word: &str) {
        self.quotes = prose::has_cue(word);
        self.supposes |= self.quotes;
        self.concludes |= prose::concludes(word);
        if word.ends_with('.') {
            self.end_sentence();
        }
    }

    pub fn end_sentence(&mut self) {
        (self.supposes, self.quotes) = (false, false);
    }

    pub fn judge_in_variation(&self, run: &Run) -> Standing {
        let is_clear = self.words == Words::None && (run.number.is_some() || !run.has_words_after);
        if is_clear { Standing::Sure } else { Standing::Likely }
    }

    pub fn count(&mut self, run: &Run, standing: Standing) {
        match (run.number, standing) {
            (Some(_), Standing::Sure) => self.words = Words::None,
            (Some(_), Standing::Likely) => self.words = Words::Remark,
            // The word was about these moves, and not about a number after them.
            (None, _) if run.follows_word => self.quotes = false,
            _ => {}
        }
        if run.number.is_some() && standing != Standing::Unlikely {
            self.end_sentence();
        }
        self.moves += run.moves;
    }
}

/// What has been seen of the game's main line.
#[derive(Default)]
pub struct Tally {
    /// Sure or likely ones.
    pub has_moves: bool,
    pub sure_moves: usize,
    /// The result has been given.
    pub closed: bool,
    /// Since the latest sure move.
    pub saw_words: bool,
    /// The latest line with moves had more than a round of them.
    pub after_long_line: bool,
    is_latest_sure: bool,
    highest_number: u32,
    /// Moves since the latest number.
    round: Option<usize>,
    /// The line before broke off in a sentence that supposes.
    left_open: bool,
}

impl Tally {
    pub fn judge(&self, line: &Line, run: &Run) -> Standing {
        match run.number {
            _ if self.closed => Self::default().judge(line, run),
            Some(number) => self.judge_numbered(line, run, number),
            None => self.judge_unnumbered(line, run),
        }
    }

    fn judge_numbered(&self, line: &Line, run: &Run, number: u32) -> Standing {
        let is_inside = line.words == Words::Sentence && run.has_words_after;
        let is_quoted = (line.quotes || is_inside) && self.has_moves;
        // A book goes back to an earlier number to show another way.
        let next = self.highest_number + u32::from(self.is_round_full() && self.is_latest_sure);
        let goes_back = (2..next).contains(&number);
        if is_quoted || (goes_back && (self.saw_words || run.has_words_after)) {
            Standing::Unlikely
        } else if line.words == Words::None || (number == 1 && !run.has_words_after) {
            Standing::Sure
        } else {
            Standing::Likely
        }
    }

    fn judge_unnumbered(&self, line: &Line, run: &Run) -> Standing {
        // In a numbered game the next round would have its number.
        let lacks_number = self.is_round_full() && run.gap != Gap::Heading;
        let near_words = self.saw_words || run.has_words_after;
        let is_alone = line.moves + run.moves == 1 && self.round != Some(1);
        match line.words {
            Words::Sentence => Standing::Unlikely,
            Words::Remark if lacks_number || run.is_glued || line.supposes => Standing::Unlikely,
            Words::Remark => Standing::Likely,
            Words::None if lacks_number && near_words => Standing::Unlikely,
            Words::None if run.begins_sentence && is_alone && self.is_latest_sure => {
                Standing::Unlikely
            }
            // A wrapped sentence can begin a line with a move or two.
            Words::None if self.left_open && self.has_moves => Standing::Likely,
            Words::None if run.has_words_after && line.moves + run.moves <= 2 => Standing::Likely,
            Words::None => Standing::Sure,
        }
    }

    fn is_round_full(&self) -> bool {
        self.round == Some(2)
    }

    /// A score in a heading or a supposition is not this game's.
    pub fn takes_result(&self, line: &Line) -> bool {
        let is_told = line.words == Words::Remark || (line.concludes && self.has_moves);
        !self.closed && (line.words == Words::None || (is_told && !line.supposes))
    }

    pub fn count(&mut self, run: &Run, standing: Standing) {
        if matches!(standing, Standing::Unlikely | Standing::Barred) {
            return;
        }
        let is_repeated = run.number == Some(self.highest_number) && self.round == Some(1);
        let before = run.number.map(|_| usize::from(run.skips_red || is_repeated)).or(self.round);
        (self.round, self.has_moves) = (before.map(|moves| moves + run.moves), true);
        self.is_latest_sure = standing == Standing::Sure;
        if self.is_latest_sure {
            self.sure_moves += run.moves;
            self.highest_number = self.highest_number.max(run.number.unwrap_or(0));
            self.saw_words = false;
        }
    }

    pub fn end_line(&mut self, line: &Line) {
        self.left_open = line.supposes;
        if line.moves > 0 {
            self.after_long_line = line.moves > 2;
        }
    }
}
