//! What a phone's page asks for. It names no file, no address and no program.

use serde::{Deserialize, Serialize};

use crate::client::Command;
use crate::games::{self, Level, Rules, Seat};
use crate::i18n::Lang;
use crate::reason::Reason;
use crate::table::{Options, PersonId, Setup, TableId, Title, Wish};
use crate::tournament::{BoardNo, PlayerNo};

pub const MOST_BYTES: usize = 8 << 10;
pub const MOST_ASKS: usize = 32;

/// One POST. Each load of the page numbers its asks, so sending one again does no harm.
#[derive(Debug, Deserialize)]
pub struct Batch {
    pub page: u32,
    /// The phone's thread that the page has last heard from. Another knows none of its numbers.
    pub run: u32,
    pub asks: Vec<(u64, Ask)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    Lang(Lang),

    // In the hall.
    Join {
        table: TableId,
        seat: Option<Seat>,
        watch: bool,
    },
    /// For the table that has just asked for one. None gives it up.
    Password(Option<String>),
    Create(Box<NewTable>),
    /// Opens a table for this person.
    Challenge(PersonId, Box<NewTable>),
    /// A quick match of the game with this id.
    Quick(String),
    /// Of the table that waits out of sight.
    Waiting(WaitingChoice),
    /// Answers this person's invitation.
    Invitation(PersonId, bool),
    SayInHall(String),
    MuteInHall(PersonId, bool),
    /// Goes back to the unfinished game, or gives it up.
    Resume(bool),
    Tournament(TournamentAsk),
    Study(StudyAsk),
    Drill(DrillAsk),

    // At a table.
    Table(Command),
    /// It is made only on the position `at`, and so never twice.
    Move {
        text: String,
        at: String,
    },
    /// Exchanges the pieces on two points of one's layout.
    Swap([usize; 2]),
    Layout(LayoutChoice),
    Guess {
        piece: String,
        kind: Option<char>,
    },
    /// Shows a step of the finished game; none goes back to the table.
    Review(Option<usize>),
    /// Puts the result away.
    NextGame,
    Key(Key),
    /// Goes to the hall, and keeps a waiting table or a game against the computer for later.
    StepAway,
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewTable {
    pub game: String,
    pub title: String,
    pub rules: Rules,
    pub options: Options,
    pub password: String,
    pub watch: bool,
    /// With a level, it is a private game against the computer.
    pub computer: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LayoutChoice {
    Mirror,
    Random,
    Starter(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WaitingChoice {
    Back,
    Close,
    Invite(PersonId),
}

/// Those that name no tournament are about the one whose page is open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentAsk {
    Open(TableId),
    /// Opens it too. Where entries have closed, that is all.
    Enter {
        id: TableId,
        team: String,
    },
    /// Goes back to the hall, or to the board from which the phone has looked away.
    Close,
    /// Shows the page, and keeps the seat at one of its boards.
    LookAway,
    Watch(BoardNo),
    /// Leaves another game for the board that waits.
    Go,
    /// Puts an announcement away.
    Noted,
    /// After withdrawing.
    Rejoin,
    Own(OwnEntry),
}

/// In a lesson, or in a review with the other player. A move there is an [`Ask::Move`]. A drill
/// is closed and stepped through with these too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyAsk {
    Follow(TableId),
    /// Reviews the table's last game with the other player.
    Together,
    /// Goes back to the hall, or to the table.
    Close,
    /// Shows the step with this number.
    Step(usize),
    First,
    Back,
    Forward,
    Last,
    /// Stops looking round alone.
    Return,
    Hand(bool),
    Say(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DrillAsk {
    /// Those of the game with this id.
    Puzzles(String),
    Course(String),
    Hint,
    Answer,
    Again,
    Next,
    /// The page was offered no move from the one point to the other.
    WhyNot([usize; 2]),
    /// A course's step.
    Open(usize),
    Theme(Option<String>),
    /// From 0, the easiest.
    Difficulty(usize),
}

/// What an entrant can change of their own entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnEntry {
    Withdraw,
    Skip(bool),
    Team(String),
    Partner(PlayerNo),
}

/// In Block Battle. The page repeats a held direction itself, so that a stall leaves none held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Left,
    Right,
    Down(bool),
    Turn,
    TurnBack,
    Drop,
    Hold,
    Use(Seat),
    Discard,
    Pause(bool),
    /// Begins a practice anew.
    Restart,
}

impl Batch {
    pub fn read(bytes: &[u8]) -> Result<Self, Reason> {
        let batch: Self = serde_json::from_slice(bytes).map_err(unreadable)?;
        match batch.asks.len() {
            ..=MOST_ASKS => Ok(batch),
            _ => Err(Reason::new("phone_too_many_asks").with("most", MOST_ASKS)),
        }
    }
}

pub fn unreadable(cause: impl ToString) -> Reason {
    Reason::new("phone_unreadable").with("cause", cause)
}

impl Ask {
    /// Whether it can start a thread, open sockets and files, copy a study or search the puzzles.
    pub fn is_costly(&self) -> bool {
        matches!(
            self,
            Self::Join { .. }
                | Self::Password(_)
                | Self::Create(_)
                | Self::Challenge(..)
                | Self::Quick(_)
                | Self::Invitation(..)
                | Self::Resume(_)
                | Self::Tournament(
                    TournamentAsk::Open(_)
                        | TournamentAsk::Enter { .. }
                        | TournamentAsk::Close
                        | TournamentAsk::LookAway
                        | TournamentAsk::Watch(_)
                        | TournamentAsk::Go
                )
                | Self::Study(StudyAsk::Follow(_) | StudyAsk::Together | StudyAsk::Return)
                | Self::Drill(
                    DrillAsk::Puzzles(_)
                        | DrillAsk::Next
                        | DrillAsk::Theme(_)
                        | DrillAsk::Difficulty(_)
                )
                | Self::Table(Command::SeatBot(..))
        )
    }
}

impl NewTable {
    pub fn setup(&self) -> Result<(Setup, Wish), Reason> {
        let game = games::find(&self.game)?;
        let setup = Setup::new(game, Title::new(&self.title)?, self.rules.clone(), self.options);
        setup.resolve()?;
        self.computer.map(|level| Level::parse(&level.to_string(), Some(game))).transpose()?;
        Ok((setup, if self.watch { Wish::Watch } else { Wish::Any }))
    }
}
