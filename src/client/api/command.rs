//! What a front end asks of a session.

use serde::{Deserialize, Serialize};

use crate::client::Computer;
use crate::games::{Rules, Seat, Team};
use crate::table::{OfferKind, Options, PersonId};

/// One that changes nothing is answered by [`Update::Refused`](super::Update::Refused).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Sit(Seat),
    Stand,
    Ready(bool),
    Move(String),
    Say(String),
    Resign,
    /// Resigns a practice, and keeps no record of it.
    Scrap,
    Offer(OfferKind),
    /// Accepts or declines the open offer.
    Answer(bool),
    /// Resigns any running game, and goes.
    Leave,
    /// Puts one's own seat, or as the host a computer's, on a team.
    Team(Seat, Team),
    /// Likewise gives a seat a handicap, or with 0 none.
    Handicap(Seat, u8),
    /// Chooses one's layout for the next game, or with none only asks what it is.
    Layout(Option<String>),
    Hint,
    /// Puts out whoever is away and has no grace left.
    Claim,
    /// Gives such a seat to the computer instead.
    Relieve,
    /// Goes on without a host who is out of reach, at an unrated copy of the table.
    GoOn,
    /// Hides a person's chat from us for this visit, or shows it again. Nobody else is told.
    Mute(PersonId, bool),
    /// Anyone at a table may invite. Its password, if it has one, is still asked for.
    Invite(PersonId),
    /// Joins or leaves the queue for a seat.
    Queue(bool),
    /// Asks to swap with whoever has this seat, or agrees if they have asked.
    Swap(Seat),
    /// Withdraws one's own wish to swap, and declines those of others.
    KeepSeat,
    /// Asks to see this seat's pieces.
    SitBehind(Seat),
    LetBehind(PersonId, bool),
    /// Lets one's own program move, until the game ends or one moves oneself.
    Entrust(bool),
    /// A line of chat for one's allies.
    Whisper(String),

    // The rest are the host's.
    Configure {
        rules: Rules,
        options: Options,
    },
    /// Another game, with everyone staying.
    Switch {
        game: String,
        rules: Rules,
        options: Options,
    },
    Shuffle,
    Unseat(Seat),
    Remove(PersonId),
    SeatBot(Seat, Computer),
    /// Resigns any running game, and leaves as soon as the game no longer needs this host.
    Serve,
    /// Starts to listen and to announce a private table.
    OpenToFriends,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Level;

    #[test]
    fn a_command_from_outside_cannot_name_a_program_to_run() {
        let read = |json| serde_json::from_str::<Command>(json).unwrap();
        assert_eq!(read(r#"{"move":"h2e2"}"#), Command::Move("h2e2".into()));
        let bot = read(r#"{"seat_bot":[1,{"level":"Random","engine":"/bin/sh"}]}"#);
        assert_eq!(bot, Command::SeatBot(1, Level::Random.into()));
    }
}
