//! Games from text: PGN, or moves as a book, a web page or a chat has them.
//!
//! The [`tokens`] go to the [`sifter`], which parts the games and gives each move its [`standing`]
//! among the words around it. From that [`draft`], [`reading`] finds the moves that make a game, and
//! [`assembly`] builds it, with a warning for whatever was guessed or passed over.

mod assembly;
mod draft;
mod entry;
mod meaning;
mod prose;
mod reading;
mod sifter;
mod spelling;
mod standing;
mod tags;
mod tokens;

use std::cell::Cell;

use self::sifter::Sifter;
use self::tokens::{Token, Tokens};
use crate::games::Sink;

/// Returns whether the text holds any game. Its lines end in `\n`.
pub fn read(text: &str, sink: Sink) -> bool {
    let (done, wanted, mut found) = (Cell::new(0), Cell::new(true), false);
    let mut deliver = |game| {
        found = true;
        let percent = (done.get() as u64 * 100 / text.len().max(1) as u64) as u8;
        wanted.set(wanted.get() && sink(game, percent));
    };
    let (mut tokens, mut sifter) = (Tokens::new(text), Sifter::new(text, &mut deliver));
    while let Some((mut token, mut span)) = tokens.next().filter(|_| wanted.get()) {
        if [";", "//"].iter().any(|sign| text[span.start..].starts_with(sign))
            && sifter.is_among_moves()
            && let Some(comment) = tokens.comment_to_line_end()
        {
            (token, span.end) = (Token::Comment(comment), tokens.offset());
        }
        done.set(span.start);
        let was_refused = sifter.has_refused();
        sifter.take(token, span);
        if sifter.has_refused() && !was_refused {
            tokens.skip_game();
        }
    }
    done.set(text.len());
    sifter.finish();
    found
}
