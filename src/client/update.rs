//! What a session tells its front end.

use std::path::PathBuf;
use std::time::Duration;

use super::Notice;
use crate::games::{Ending, Ply, Seat};
use crate::reason::Reason;
use crate::table::{ChatLine, OfferKind, Person};

/// When a session hands out an update, its state is as just after that update.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// We are in, and have the table's history. Always first, unless `Closed` is.
    Joined,
    /// We are in as a spectator, because the seat that we wished for was not to be had.
    SeatDenied(Reason),
    /// Who sits, is ready or watches has changed.
    Seats,
    /// The host has changed the rules or options.
    Configured,
    Started,
    /// The position changed other than by a move: after an undo, or on entering a running game.
    Position,
    /// `n` counts from 1.
    Moved {
        n: usize,
        ply: Ply,
    },
    Offered {
        seat: Seat,
        kind: OfferKind,
    },
    Answered {
        seat: Seat,
        kind: OfferKind,
        accept: bool,
    },
    /// A player has gone, and has `grace` left; this comes again when it runs out.
    Away {
        seat: Seat,
        grace: Duration,
    },
    Back(Seat),
    /// A seat is out of a real-time round.
    Out(Seat),
    /// With `aside`, only spectators hear it.
    Chat {
        from: Person,
        text: ChatLine,
        aside: bool,
    },
    /// Something to mention among the chat.
    Notice(Notice),
    /// `record` is the saved file, unless saving failed.
    Over {
        ending: Ending,
        record: Option<PathBuf>,
    },
    /// A command was refused and changed nothing.
    Refused(Reason),
    /// Something could not be saved. The table goes on.
    Trouble(Reason),
    /// An outside engine of ours has been given up. The built-in player goes on in its seat.
    Engine(Reason),
    /// The move suggested to us.
    Hint(String),
    Link {
        up: bool,
    },
    /// The table has a new host, and takes commands again. Its id and address may have changed.
    Host(Person),
    /// The visit is over, and nothing follows.
    Closed(Reason),
}
