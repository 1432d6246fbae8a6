//! What happens at a table.

use super::{Ending, Error};
use crate::client::{Explained, Update};
use crate::table::OfferKind;

/// Something that happened at a [`Table`](super::Table).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A game began.
    Started,
    /// The position changed other than by a move: after an undo, or on entering a running game.
    Position,
    /// Once a move, in order, also across a lost link.
    #[non_exhaustive]
    Moved {
        /// Counts from 1.
        n: usize,
        /// Who moved.
        seat: usize,
        /// The move.
        text: String,
        /// In Junqi, what the referee announced of it, such as `win`.
        outcome: Option<String>,
    },
    /// Our seat is to move.
    #[non_exhaustive]
    YourTurn {
        /// Never empty.
        legal: Vec<String>,
    },
    /// Another seat's offer awaits [`Table::answer`](super::Table::answer).
    Offered(Offer),
    /// A line of the table's chat, one's own too.
    #[non_exhaustive]
    Chat {
        /// The speaker's nickname.
        from: String,
        /// What was said.
        text: String,
    },
    /// A command changed nothing. After a refused move it is still our turn.
    Refused(Error),
    /// The game ended, and is saved among the profile's records.
    Over(Ending),
}

/// What needs the other players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// To call the game drawn.
    Draw,
    /// To take back the offerer's last move and any reply.
    Undo,
    /// To void the game and start again.
    Restart,
    /// In Junqi, to show one's layout to a new host. Nobody moves until all have agreed.
    Takeover,
}

impl Event {
    /// What someone in `own` seat is told of an update.
    pub(super) fn of(update: Update, own: Option<usize>) -> Option<Self> {
        Some(match update {
            Update::Started { .. } => Self::Started,
            Update::Position { at_start: false, .. } => Self::Position,
            Update::Moved { n, ply } => {
                let outcome = ply.outcome().map(str::to_owned);
                Self::Moved { n, seat: ply.seat.into(), text: ply.text, outcome }
            }
            Update::Offered { seat, kind, .. }
                if own.is_some_and(|own| own != usize::from(seat)) =>
            {
                Self::Offered(match kind {
                    OfferKind::Draw => Offer::Draw,
                    OfferKind::Undo => Offer::Undo,
                    OfferKind::Restart => Offer::Restart,
                    OfferKind::Takeover => Offer::Takeover,
                })
            }
            Update::Chat { from, text, .. } => {
                Self::Chat { from: from.label(), text: text.to_string() }
            }
            Update::Refused { why, .. } => Self::Refused(Error(why.reason)),
            Update::Over(over) => Self::Over(Ending::of(over.ending)),
            Update::Trouble(reason) | Update::Engine(Explained { reason, .. }) => {
                log::warn!("{}", Error(reason));
                return None;
            }
            _ => return None,
        })
    }
}
