//! What programs tell each other of the ladder, and the answer to each question.
//!
//! These are wire types. Each fits a datagram, and any may be lost, repeated or late.

use serde::{Deserialize, Serialize};

use super::book::digest_of;
use super::{Book, Item, Mark};
use crate::table::Id;

/// What a datagram leaves of its 1,400 bytes.
pub(super) const MOST_BYTES: usize = 1370;
pub(super) const MOST_PARTS: usize = 30;
pub(super) const MOST_MARKS: usize = 48;
pub(super) const MOST_ITEMS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Message {
    /// Of all that the sender holds. It is answered in kind if the receiver's differs.
    Summary {
        digest: Id<16>,
        answer: bool,
    },
    Ask(u32, Question),
    Answer(u32, Reply),
    /// A result that has just been reached, and its players' cards.
    News(Vec<Vec<u8>>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Question {
    /// What is held from one mark up to, and without, another.
    Survey(Mark, Mark),
    Fetch(Vec<Mark>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Reply {
    /// Each part's first mark and its digest.
    Parts(Vec<(Mark, Id<16>)>),
    /// Each item's mark and signers.
    Marks(Vec<(Mark, u8)>),
    /// For as many of the marks as fit, in their order. One that is not held is empty.
    Items(Vec<Vec<u8>>),
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).unwrap_or_default()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok().filter(|_| bytes.len() <= MOST_BYTES)
    }
}

impl Question {
    /// With how many items had to be looked at.
    pub fn answer(&self, book: &Book) -> (Reply, usize) {
        match *self {
            Self::Survey(from, to) => {
                let count = book.between(from, to).count();
                let mut held = book.between(from, to).peekable();
                if count <= MOST_MARKS {
                    return (Reply::Marks(held.collect()), count);
                }
                let each = count.div_ceil(count.div_ceil(MOST_MARKS).min(MOST_PARTS));
                let part = || Some((held.peek()?.0, digest_of(held.by_ref().take(each))));
                (Reply::Parts(std::iter::from_fn(part).collect()), count)
            }
            Self::Fetch(ref marks) => {
                let items = marks.iter().map(|mark| book.item(*mark).map_or(&[][..], Item::bytes));
                (Reply::Items(as_many_as_fit(items)), 0)
            }
        }
    }
}

pub(super) fn as_many_as_fit<'a>(items: impl Iterator<Item = &'a [u8]>) -> Vec<Vec<u8>> {
    // The message's own fields take at most 8 bytes, and each length 2.
    let mut used = 8;
    let fits = |item: &&[u8]| {
        used += 2 + item.len();
        used <= MOST_BYTES
    };
    items.take(MOST_ITEMS).take_while(fits).map(Vec::from).collect()
}
