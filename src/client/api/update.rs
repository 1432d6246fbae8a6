//! What a session tells its front end.

use serde::Serialize;

use super::EveningNews;
use super::parts::{self, Address, Explained, Joined, Over, ResultNews, Seats};
use crate::games::{Missed, Ply, Rules, Seat};
use crate::reason::Reason;
use crate::table::{
    Audit, ChatLine, Fault, Incident, OfferKind, Options, Person, PersonId, TableId,
};

/// When a session hands out an update, its state is as just after what caused it.
///
/// Serialised, it is an event of `docs/command-line.md`, so a name or field here is a promise.
/// What is skipped is for people: see [`Self::sentence`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Update {
    /// We are in, and have the table's history. Always first, unless `Closed` is.
    Joined(Box<Joined>),
    /// We are in as a spectator, because the seat that we wished for was not to be had.
    #[serde(rename = "refused")]
    SeatDenied(Explained),
    Seats(Box<Seats>),
    /// The host has changed the game, the rules or the options.
    #[serde(rename = "rules")]
    Configured {
        game: &'static str,
        rules: Rules,
        options: Options,
        #[serde(skip)]
        switched: bool,
    },
    /// We were away for so long that the table is read afresh.
    #[serde(rename = "rules")]
    Reloaded {
        game: &'static str,
        rules: Rules,
        options: Options,
    },
    Started {
        seat: Option<Seat>,
    },
    /// The position is new other than by a move: at a start, after an undo, or on entering.
    #[serde(rename = "state")]
    Position {
        position: Option<String>,
        moves: Vec<String>,
        #[serde(skip)]
        at_start: bool,
    },
    /// Follows each position and move, while someone is to move. `legal` is given on our turn.
    Turn {
        seat: Seat,
        #[serde(skip_serializing_if = "Option::is_none")]
        legal: Option<Vec<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        warning: Option<Explained>,
        /// Until this move is out of time.
        #[serde(skip_serializing_if = "Option::is_none")]
        ms_left: Option<u64>,
        /// What is left of a total, which is 0 in 读秒.
        #[serde(skip_serializing_if = "Option::is_none")]
        total_ms_left: Option<u64>,
    },
    /// `n` counts from 1.
    Moved {
        n: usize,
        #[serde(flatten, serialize_with = "parts::ply")]
        ply: Ply,
    },
    #[serde(rename = "offer")]
    Offered {
        seat: Seat,
        kind: OfferKind,
        #[serde(skip)]
        by: Person,
    },
    #[serde(rename = "answer")]
    Answered {
        seat: Seat,
        kind: OfferKind,
        accepted: bool,
        #[serde(skip)]
        by: Person,
        /// It was the offerer who declined.
        #[serde(skip)]
        withdrawn: bool,
    },
    /// Another player has gone, and has this much grace left. It comes again when that runs out.
    Away {
        seat: Seat,
        ms_left: u32,
    },
    Back {
        seat: Seat,
    },
    /// A seat is out of a real-time round.
    Out {
        seat: Seat,
        #[serde(skip)]
        player: Person,
    },
    /// Our play in a real-time round has lost touch with the host, and takes no keys.
    Frozen,
    /// The stall is over: we play on, or are out, or the round is decided.
    Thawed(Missed),
    /// With `aside`, only spectators hear it.
    Chat {
        #[serde(flatten, serialize_with = "parts::speaker")]
        from: Person,
        text: ChatLine,
        aside: bool,
    },
    /// Only allies hear it.
    Whisper {
        #[serde(flatten, serialize_with = "parts::speaker")]
        from: Person,
        text: ChatLine,
    },
    /// The queue, the score, or who has asked what of whom, has changed.
    Evening(Box<EveningNews>),
    /// An ally's layout so far, at a table where we will see it anyway.
    AllyLayout {
        seat: Seat,
        cells: String,
    },
    /// It comes once the record is on the disk, or has failed to be.
    Over(Box<Over>),
    /// The latest game's result has been confirmed since, or will not be, or has been replaced.
    Result(Box<ResultNews>),
    Refused {
        #[serde(flatten)]
        why: Explained,
        /// It was a line of chat, which its writer may want back.
        #[serde(skip)]
        chat: bool,
    },
    /// An outside engine of ours has been given up. The built-in player goes on in its seat.
    Engine(Explained),
    Hint {
        #[serde(rename = "move")]
        text: String,
    },
    /// Our layout for the next game.
    Layout {
        cells: String,
    },
    Invited {
        name: String,
        id: PersonId,
    },
    Link {
        up: bool,
    },
    /// Whose network or program seems to be at fault; none once nobody's is.
    Fault {
        fault: Option<Fault>,
        message: Option<String>,
    },
    /// The host has come back from an old copy of its data, without so many of the last moves.
    Rewound {
        moves: usize,
    },
    /// We would leave, but go on hosting until someone else can, or the players have their result.
    Serving,
    /// The table has a new host, and takes commands again. Its id and address may have changed.
    Host {
        #[serde(flatten, serialize_with = "parts::named")]
        host: Person,
        table: Option<TableId>,
        #[serde(flatten)]
        address: Address,
    },
    /// The table is now best reached here.
    Address(Address),
    /// The referee of a tournament's board has stopped play and the clocks, or lets them go on.
    Paused {
        paused: bool,
    },
    TimeAdded {
        seats: Vec<Seat>,
        seconds: u16,
        #[serde(skip)]
        players: Vec<Person>,
    },
    /// The visit is over, and nothing follows.
    Closed(Explained),

    /// Something could not be saved. The table goes on.
    #[serde(skip)]
    Trouble(Reason),
    #[serde(skip)]
    Came(Person),
    #[serde(skip)]
    Went(Person),
    /// A player has lost the link in the middle of a game, and keeps the seat.
    #[serde(skip)]
    Dropped(Person),
    #[serde(skip)]
    Returned(Person),
    #[serde(skip)]
    Unseated(Person),
    #[serde(skip)]
    Removed(Person),
    /// This player is put out for being away.
    #[serde(skip)]
    Claimed(Person),
    /// The computer has taken this player's seat.
    #[serde(skip)]
    Relieved(Person),
    /// With whoever acted, and any other whom it concerns.
    #[serde(skip)]
    Incident {
        what: Incident,
        who: Person,
        other: Option<Person>,
    },
    /// This opponent has seen our layout, as an ally.
    #[serde(skip)]
    LayoutKnown(Person),
    #[serde(skip)]
    Shuffled,
    #[serde(skip)]
    Swapped,
    #[serde(skip)]
    CalledOff,
    #[serde(skip)]
    Undone,
    /// The game goes on at a copy of its table.
    #[serde(skip)]
    Copied,
    #[serde(skip)]
    Audited(Audit),
}
