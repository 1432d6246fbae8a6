//! A round's boards, and what has come of them.

use serde::{Deserialize, Serialize};

use super::EntrantNo;
use crate::games::{Ending, Game, Verdict};
use crate::table::TableId;

/// A place in [`Round::boards`]. People count boards from 1.
pub type BoardNo = u16;

/// A knockout board's games: the first, a faster one with the sides swapped, and one in which a
/// draw wins for the second mover.
const KNOCKOUT_GAMES: usize = 3;

/// Of one game, from the side of its first mover. A wire type, and a stored one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    First,
    Second,
    Draw,
    /// The other side did not come, or had withdrawn.
    FirstByForfeit,
    SecondByForfeit,
    NeitherCame,
}

/// A rule that a round could not keep. A wire type, and a stored one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Concession {
    /// Someone moves first or second three times running, or three more times than the other.
    Colours,
    /// Someone has a second bye.
    Bye,
    /// Two meet again.
    Rematch,
    /// The bye passes over a lower scorer who has had none.
    HigherBye,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub boards: Vec<Board>,
    /// Only a knockout has several.
    pub byes: Vec<EntrantNo>,
    pub concessions: Vec<Concession>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The first mover of its first game, and the second.
    pub sides: [EntrantNo; 2],
    /// Never empty. Only a knockout has more than one.
    pub games: Vec<BoardGame>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BoardGame {
    /// Each table that was opened for it, the current one last. A real board has none.
    pub tables: Vec<TableId>,
    pub outcome: Option<Outcome>,
    /// The table at which it was played out, even if the organiser has ruled otherwise since.
    pub played_at: Option<TableId>,
}

impl Outcome {
    /// None if the game does not count.
    pub fn of(game: &dyn Game, ending: &Ending) -> Option<Self> {
        match ending.verdict {
            Verdict::Win if game.side(*ending.winners.first()?) == 0 => Some(Self::First),
            Verdict::Win => Some(Self::Second),
            Verdict::Draw => Some(Self::Draw),
            Verdict::Void => None,
        }
    }

    /// Its translation is `outcome-CODE`.
    pub fn code(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
            Self::Draw => "draw",
            Self::FirstByForfeit => "first-by-forfeit",
            Self::SecondByForfeit => "second-by-forfeit",
            Self::NeitherCame => "neither-came",
        }
    }

    /// The first mover's and the second's.
    pub fn points(self) -> [u8; 2] {
        match self {
            Self::First | Self::FirstByForfeit => [2, 0],
            Self::Second | Self::SecondByForfeit => [0, 2],
            Self::Draw => [1, 1],
            Self::NeitherCame => [0, 0],
        }
    }

    pub fn is_played(self) -> bool {
        matches!(self, Self::First | Self::Second | Self::Draw)
    }

    /// From the other side.
    pub fn reversed(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
            Self::FirstByForfeit => Self::SecondByForfeit,
            Self::SecondByForfeit => Self::FirstByForfeit,
            even => even,
        }
    }

    /// The one in which this side, 0 or 1, has not come.
    pub fn forfeited_by(side: usize) -> Self {
        [Self::SecondByForfeit, Self::FirstByForfeit][side % 2]
    }
}

impl Concession {
    /// Its translation is `concession-CODE`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Colours => "colours",
            Self::Bye => "bye",
            Self::Rematch => "rematch",
            Self::HigherBye => "higher-bye",
        }
    }
}

impl Round {
    pub fn board_of(&self, entrant: EntrantNo) -> Option<BoardNo> {
        (0..).zip(&self.boards).find(|(_, it)| it.sides.contains(&entrant)).map(|it| it.0)
    }

    pub fn includes(&self, entrant: EntrantNo) -> bool {
        self.byes.contains(&entrant) || self.board_of(entrant).is_some()
    }

    /// The boards that lack a result.
    pub fn open_boards(&self) -> impl Iterator<Item = BoardNo> {
        (0..).zip(&self.boards).filter(|(_, board)| board.outcome().is_none()).map(|it| it.0)
    }

    pub fn is_complete(&self) -> bool {
        self.open_boards().next().is_none()
    }
}

impl Board {
    pub fn new(sides: [EntrantNo; 2]) -> Self {
        Self { sides, games: vec![BoardGame::default()] }
    }

    /// The game that runs, or was the last.
    pub fn game(&self) -> &BoardGame {
        &self.games[self.games.len() - 1]
    }

    pub fn table(&self) -> Option<TableId> {
        self.game().tables.last().copied()
    }

    /// The first and the second mover of its game of this number, from 0.
    pub fn movers_in(&self, game: usize) -> [EntrantNo; 2] {
        let [first, second] = self.sides;
        if game % 2 == 1 { [second, first] } else { [first, second] }
    }

    /// Of [`Self::game`].
    pub fn movers(&self) -> [EntrantNo; 2] {
        self.movers_in(self.games.len() - 1)
    }

    /// Whether a draw in [`Self::game`] wins for the second mover.
    pub fn is_sudden_death(&self) -> bool {
        self.games.len() == KNOCKOUT_GAMES
    }

    /// Of the whole board, from the side of `sides[0]`.
    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = match self.game().outcome? {
            Outcome::Draw if self.is_sudden_death() => Outcome::Second,
            outcome => outcome,
        };
        Some(if self.movers() == self.sides { outcome } else { outcome.reversed() })
    }

    /// Sets the latest game's outcome, or with none has it played again.
    pub(super) fn decide(&mut self, outcome: Option<Outcome>, at: Option<TableId>, knockout: bool) {
        // On a real board, taking back a replay that has not begun takes back the draw before it.
        if let [.., BoardGame { played_at: None, .. }, replay] = &self.games[..]
            && outcome.is_none()
            && *replay == BoardGame::default()
        {
            self.games.pop();
        }
        let last = self.games.len() - 1;
        let game = &mut self.games[last];
        *game = match outcome {
            Some(_) => BoardGame { outcome, played_at: at.or(game.played_at), ..game.clone() },
            None => BoardGame::default(),
        };
        if knockout && outcome == Some(Outcome::Draw) && !self.is_sudden_death() {
            self.games.push(BoardGame::default());
        }
    }
}
