//! The rules of the board games, without a table.

use std::fmt;

use super::Error;
use crate::games::{self, Referee, Rules};

/// A board game under its referee, with nothing hidden. Clone it to look ahead.
///
/// ```
/// let mut game = lanting::Game::new("xiangqi", &["start=horse"])?;
/// assert_eq!(game.play("a0a5").unwrap_err().code(), "xiangqi_blocked");
/// game.play("h2e2")?;
/// assert_eq!(game.turn(), 1);
/// assert!(game.legal().contains(&"h9g7".to_owned()));
/// # Ok::<(), lanting::Error>(())
/// ```
pub struct Game(pub(super) Box<dyn Referee>);

impl Game {
    /// Starts `xiangqi` or `morris`. Each of `rules` is `KEY=VALUE`.
    pub fn new(game: &str, rules: &[&str]) -> Result<Self, Error> {
        Self::start(game, rules, None)
    }

    /// Starts `xiangqi`, `morris` or `junqi` from a position.
    pub fn at(game: &str, rules: &[&str], position: &str) -> Result<Self, Error> {
        Self::start(game, rules, Some(position))
    }

    fn start(game: &str, rules: &[&str], position: Option<&str>) -> Result<Self, Error> {
        let referee = || games::find(game)?.referee(&Rules::parse(rules)?, position);
        referee().map(Self).map_err(Error)
    }

    /// The position as text: in Xiangqi, a FEN.
    pub fn position(&self) -> String {
        self.0.position()
    }

    /// The seat to move, counted from 0.
    pub fn turn(&self) -> usize {
        self.0.turn().into()
    }

    /// The moves that the position allows, even if a draw rule has ended the game.
    pub fn legal(&self) -> Vec<String> {
        self.0.legal()
    }

    /// Makes a move, or says why not and changes nothing.
    pub fn play(&mut self, text: &str) -> Result<(), Error> {
        self.0.play(text).map(drop).map_err(Error)
    }

    /// None while the game goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.0.ending().map(Ending::of)
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self(self.0.fork())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Game").field(&self.position()).finish()
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Whether anybody won.
    pub verdict: Verdict,
    /// The winning seats.
    pub winners: Vec<usize>,
    /// A stable code, such as `checkmate`.
    pub reason: String,
}

/// The kind of an [`Ending`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// There are winners.
    Win,
    /// There are none.
    Draw,
    /// The game does not count.
    Void,
}

impl Ending {
    pub(super) fn of(ending: games::Ending) -> Self {
        let verdict = match ending.verdict {
            games::Verdict::Win => Verdict::Win,
            games::Verdict::Draw => Verdict::Draw,
            games::Verdict::Void => Verdict::Void,
        };
        let winners = ending.winners.into_iter().map(usize::from).collect();
        Self { verdict, winners, reason: ending.reason }
    }
}
