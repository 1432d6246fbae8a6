//! The marks on hidden pieces, in step with those that the profile has stored.

use std::collections::HashMap;
use std::sync::mpsc::Receiver;

use crate::client::Session;
use crate::games::junqi::{PieceId, Point, Rank};
use crate::store::guesses::Marks;
use crate::table::Seal;

#[derive(Default)]
pub struct Notebook {
    /// The game that the marks belong to.
    seals: Vec<Seal>,
    /// A cleared mark is noted too, so that a slow disk cannot bring it back.
    marks: HashMap<PieceId, Option<Rank>>,
    unsaved: Vec<PieceId>,
    /// Where the stored marks arrive, once they have been read.
    stored: Option<Receiver<Marks>>,
}

impl Notebook {
    pub fn of(&self, piece: PieceId) -> Option<Rank> {
        *self.marks.get(&piece)?
    }

    pub fn mark(&mut self, piece: PieceId, rank: Option<Rank>) {
        self.marks.insert(piece, rank);
        self.unsaved.push(piece);
    }

    /// Takes the stored marks of the session's game, and hands over the new ones. It never waits.
    pub fn sync(&mut self, session: &Session) {
        if let Some(seals) = session.seals().filter(|&seals| seals != self.seals) {
            let (seals, stored) = (seals.to_vec(), Some(session.recall_guesses()));
            *self = Self { seals, stored, ..Self::default() };
        }
        if let Some(stored) = self.stored.as_ref().and_then(|it| it.try_recv().ok()) {
            self.restore(&stored);
        }
        for piece in std::mem::take(&mut self.unsaved) {
            session.keep_guess(piece.0.to_string(), self.of(piece).map(spelling));
        }
    }

    fn restore(&mut self, stored: &Marks) {
        for point in Point::all() {
            if let Some(text) = stored.get(&point.to_string()) {
                let rank = Rank::ALL.into_iter().find(|&rank| spelling(rank) == *text);
                self.marks.entry(PieceId(point)).or_insert(rank);
            }
        }
    }
}

fn spelling(rank: Rank) -> String {
    rank.letter().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_marks_give_way_to_newer_ones_and_nonsense_is_passed_over() {
        let pieces: Vec<_> = Point::all().take(4).map(PieceId).collect();
        let mut notebook = Notebook::default();
        notebook.mark(pieces[0], Some(Rank::Mine));
        notebook.mark(pieces[1], None);
        let names = pieces.iter().map(|piece| piece.0.to_string()).chain(["z99".into()]);
        notebook.restore(&names.zip(["9", "9", "9", "?", "9"].map(String::from)).collect());
        let marks = Vec::from_iter(pieces.iter().map(|&piece| notebook.of(piece)));
        assert_eq!(marks, [Some(Rank::Mine), None, Some(Rank::Marshal), None]);
    }
}
