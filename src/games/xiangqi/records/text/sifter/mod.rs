//! Sorts a text's tokens into a draft, and sees where one game gives way to the next.

mod runs;

use std::ops::Range;

use self::runs::Pending;
use super::draft::{Deliver, Draft};
use super::entry::{Part, Standing, Written};
use super::prose::{self, Gap};
use super::spelling::is_botched;
use super::standing::{Line, Tally, Words};
use super::tags::Tags;
use super::tokens::Token;
use crate::games::xiangqi::records::result;
use crate::reason::{Cause, Reason};

/// A number or labels, which belong to the next move. If none comes, they are text.
#[derive(Clone, Default)]
struct Lead {
    span: Range<usize>,
    number: Option<u32>,
    dots: usize,
}

impl Lead {
    /// As in `3... 马8进7`.
    fn skips_red(&self) -> bool {
        self.number.is_some() && self.dots > 1
    }
}

pub struct Sifter<'a, 'd> {
    text: &'a str,
    deliver: Deliver<'d>,
    draft: Draft<'a>,
    tally: Tally,
    line: Line,
    /// For each open variation: its entry, and the line as it was.
    brackets: Vec<(usize, Line)>,
    lead: Option<Lead>,
    run: Vec<Pending>,
    /// Where the latest word ends, and the latest move, comment or bracket.
    word_end: usize,
    play_end: usize,
    line_start: usize,
    line_is_blank: bool,
}

impl<'a, 'd> Sifter<'a, 'd> {
    pub fn new(text: &'a str, deliver: Deliver<'d>) -> Self {
        Self {
            text,
            deliver,
            draft: Draft::new(text),
            tally: Tally::default(),
            line: Line::default(),
            brackets: Vec::new(),
            lead: None,
            run: Vec::new(),
            word_end: 0,
            play_end: 0,
            line_start: 0,
            line_is_blank: true,
        }
    }

    /// No word has come on this line, so PGN's own signs hold.
    pub fn is_among_moves(&self) -> bool {
        self.line.words == Words::None
    }

    /// The game that is being read is past a limit.
    pub fn has_refused(&self) -> bool {
        self.draft.refusal.is_some()
    }

    pub fn take(&mut self, token: Token<'a>, span: Range<usize>) {
        let was_blank = std::mem::replace(&mut self.line_is_blank, token == Token::LineEnd);
        match token {
            Token::Move(spelling) => self.add_move(Some(spelling), span),
            Token::Number(n, dots) => self.number(n, dots, span),
            Token::Word => self.word(span),
            Token::Score => self.result(span),
            Token::Mark(mark) => self.mark(mark, span),
            Token::Comment(text) => self.comment(text, span),
            Token::Open => self.open(span),
            Token::Close => self.close(span),
            Token::LineEnd => {
                self.end_line(was_blank);
                self.line_start = span.end;
            }
            Token::Tag(name, value) => self.tag(name, value, span),
            Token::Fen(fen) => self.fen(fen, span),
            Token::Cut => self.cut(),
        }
        if self.draft.is_full() && self.brackets.is_empty() {
            self.draft.make_room(self.deliver);
        } else if self.draft.is_full() {
            self.draft.refuse_as_too_long();
            self.brackets.clear();
        }
    }

    pub fn finish(mut self) {
        self.end_line(false);
        self.draft.finish(self.deliver);
    }

    fn has_begun(&self) -> bool {
        self.tally.sure_moves > 0 || self.tally.closed || self.has_refused()
    }

    fn end_game(&mut self, draft: Draft) {
        draft.finish(self.deliver);
        (self.tally, self.brackets) = Default::default();
    }

    /// The next game's moves or FEN begin at `boundary`, and the heading above is its own.
    fn end_game_before(&mut self, boundary: usize) {
        let ended = self.draft.take_front(self.draft.entries.len(), boundary);
        self.end_game(ended);
    }

    fn tag(&mut self, name: &str, value: String, span: Range<usize>) {
        self.end_run(None);
        let next = match self.has_begun() {
            true => Some(Tags::default()),
            false => self.draft.tags.split_at(name, &value),
        };
        if let Some(tags) = next {
            let ended = std::mem::replace(&mut self.draft, Draft { tags, ..Draft::new(self.text) });
            self.end_game(ended);
        }
        self.add_tag(name, value, span);
    }

    fn fen(&mut self, fen: String, span: Range<usize>) {
        self.end_run(None);
        if self.has_begun() || self.draft.tags.get("FEN").is_some() {
            self.end_game_before(span.start);
        }
        self.add_tag("FEN", fen, span);
    }

    fn add_tag(&mut self, name: &str, value: String, span: Range<usize>) {
        (self.line, self.lead, self.play_end) = (Line::default(), None, span.end);
        self.draft.tags.add(name, value);
        self.draft.push(Part::Tags, span);
    }

    fn cut(&mut self) {
        self.end_run(None);
        if self.has_begun() || self.draft.tags.are_several() || self.draft.tags.name_a_game() {
            self.draft.refuse(Reason::of(Cause::RecordCut));
        }
    }

    fn number(&mut self, n: u32, dots: usize, span: Range<usize>) {
        self.end_run(None);
        let start = match self.lead.take() {
            Some(Lead { number: None, span: label, .. }) => label.start,
            // A date or a time.
            Some(lead) if lead.span.end == span.start => {
                return self.text(lead.span.start..span.end);
            }
            _ => span.start,
        };
        self.lead = Some(Lead { span: start..span.end, number: Some(n), dots });
    }

    fn word(&mut self, span: Range<usize>) {
        let word = &self.text[span.clone()];
        let has_moves = self.tally.has_moves || !self.run.is_empty();
        if prose::is_label(word) {
            self.lead.get_or_insert(Lead { span: span.clone(), ..Lead::default() }).span.end =
                span.end;
        } else if self.is_among_moves()
            && has_moves
            && word.len() > 1
            && result::read(word).is_some()
        {
            self.result(span);
        } else if self.is_among_moves() && is_botched(word) {
            self.add_move(None, span);
        } else {
            self.prose(word, span);
        }
    }

    fn prose(&mut self, word: &'a str, span: Range<usize>) {
        self.end_run(Some(span.clone()));
        let mut lead = self.lead.take().unwrap_or(Lead { span: span.clone(), ..Lead::default() });
        // The marks before a line's first word are part of its text.
        if self.is_among_moves() && self.line.moves == 0 {
            lead.span.start = lead.span.start.min(self.line_start.max(self.play_end));
        }
        let number = lead.number.filter(|_| lead.dots > 0 && self.is_among_moves());
        // A word in a move's place must not go unmentioned.
        let part = match number.filter(|_| result::read(word).is_none()) {
            None => Part::Text,
            number => {
                let (standing, gap) = (Standing::Unlikely, Gap::None);
                Part::Move(Written { text: word, spelling: None, number, standing, gap })
            }
        };
        self.draft.push(part, lead.span.start..span.end);
        self.note_words();
        self.word_end = span.end;
        self.line.hear(word);
    }

    fn text(&mut self, span: Range<usize>) {
        self.draft.push(Part::Text, span);
        self.note_words();
    }

    fn note_words(&mut self) {
        self.tally.saw_words |= self.brackets.is_empty();
        if self.is_among_moves() {
            self.line.words = if self.line.moves > 0 { Words::Remark } else { Words::Sentence };
        }
    }

    fn mark(&mut self, mark: char, span: Range<usize>) {
        if let Some(lead) = &mut self.lead {
            lead.dots += if mark == '.' { 2 } else { 0 };
            lead.span.end = span.end;
        } else if !self.is_among_moves() {
            self.end_run(None);
            self.draft.push(Part::Text, span);
            if ".!?".contains(mark) {
                self.line.end_sentence();
            }
        }
    }

    fn comment(&mut self, text: &'a str, span: Range<usize>) {
        self.end_run(None);
        if let Some(lead) = &mut self.lead {
            lead.span = span.end..span.end;
        }
        self.play_end = span.end;
        self.draft.push(Part::Comment(text), span);
    }

    fn result(&mut self, span: Range<usize>) {
        self.end_run(None);
        let start = self.lead.take().map_or(span.start, |lead| lead.span.start);
        if self.brackets.is_empty() && self.tally.takes_result(&self.line) {
            (self.tally.closed, self.line, self.play_end) = (true, Line::default(), span.end);
            self.draft.push(Part::Result, span);
        } else {
            self.text(start..span.end);
        }
    }

    fn open(&mut self, span: Range<usize>) {
        self.end_run(None);
        let in_sentence = self.line.words == Words::Sentence || self.line.supposes;
        if in_sentence || !self.tally.has_moves || self.tally.closed || self.draft.refusal.is_some()
        {
            self.line.brackets += 1;
            return self.mark('(', span);
        }
        self.brackets.push((self.draft.entries.len(), std::mem::take(&mut self.line)));
        (self.lead, self.play_end) = (None, span.end);
        self.draft.push(Part::Open(None), span);
    }

    fn close(&mut self, span: Range<usize>) {
        self.end_run(None);
        let Some((open, line)) = self.brackets.pop_if(|_| self.line.brackets == 0) else {
            self.line.brackets = self.line.brackets.saturating_sub(1);
            return self.mark(')', span);
        };
        (self.line, self.lead, self.play_end) = (line, None, span.end);
        self.draft.close(open, span);
    }

    fn end_line(&mut self, is_blank: bool) {
        self.end_run(None);
        // Only a number with its dot waits for a move on the next line.
        if let Some(lead) = self.lead.take_if(|it| it.dots == 0 || self.line.words != Words::None)
            && !self.is_among_moves()
        {
            self.text(lead.span);
        }
        if is_blank {
            self.draft.tags.note_blank_line();
        }
        self.tally.end_line(&std::mem::take(&mut self.line));
    }
}
