//! Whether a game counts. Every computer works that out alike, from the game itself.

use serde::{Deserialize, Serialize};

use super::{Person, TableState};
use crate::games::table_rules::FRIENDLY;
use crate::games::{Ending, Game, Ply, PlyKind, Rules, Seat, Verdict};
use crate::i18n::{Lang, tr};

/// A side that has not moved in so many plies has lost by its timeouts, even in a game of four.
pub const OPENING_PLIES: usize = 24;

/// Why a game counts for nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unrated {
    Void,
    Computer,
    OneScreen,
    Hint,
    Undo,
    Copied,
    Audit,
    /// One left a round that one's team could still win.
    Undecided,
    /// Not every side has signed its result.
    Unconfirmed,
    Friendly,
    /// Odds were given, or it began in a set position.
    Start,
    /// It ended before each side had moved.
    Short,
}

impl Unrated {
    pub fn code(self) -> &'static str {
        match self {
            Self::Void => "void",
            Self::Computer => "computer",
            Self::OneScreen => "one_screen",
            Self::Hint => "hint",
            Self::Undo => "undo",
            Self::Copied => "copied",
            Self::Audit => "audit",
            Self::Undecided => "undecided",
            Self::Unconfirmed => "unconfirmed",
            Self::Friendly => "friendly",
            Self::Start => "start",
            Self::Short => "short",
        }
    }

    /// In a few words.
    pub fn text(self, lang: Lang) -> String {
        tr!(lang, &format!("unrated-{}", self.code()))
    }

    /// That this game does not count, and why.
    pub fn sentence(self, lang: Lang) -> String {
        tr!(lang, "unrated-sentence", why = self.text(lang))
    }

    /// Why no game under these rules counts.
    pub fn by_terms(game: &dyn Game, rules: &Rules) -> Option<Self> {
        let uneven = game.giver(rules).is_some() || game.is_set_position(rules);
        rules.is_on(&FRIENDLY).then_some(Self::Friendly).or(uneven.then_some(Self::Start))
    }
}

/// What decides it, but for the audit and the signatures.
pub struct Grounds<'a> {
    /// None for a game that this program lacks.
    pub game: Option<&'a dyn Game>,
    pub rules: &'a Rules,
    pub opening: &'a str,
    pub players: Vec<&'a Person>,
    /// The first [`OPENING_PLIES`] are enough.
    pub plies: &'a [Ply],
    /// None while it runs, and in the record of a game that one has left.
    pub ending: Option<&'a Ending>,
    pub undos: u32,
    pub hints: u32,
    pub copied: bool,
    pub relieved: bool,
}

impl Grounds<'_> {
    pub fn unrated(&self) -> Option<Unrated> {
        let players = &self.players;
        let twice = (1..players.len()).any(|n| players[..n].iter().any(|p| p.id == players[n].id));
        // A dispute is told as the lack of signatures that it is.
        let ending = self.ending.filter(|ending| **ending != Ending::disputed());
        let by_terms = self.game.and_then(|game| Unrated::by_terms(game, self.rules));
        let live = self.game.and_then(|game| game.live());
        let when = |holds: bool, cause| holds.then_some(cause);
        when(ending.is_some_and(|ending| ending.verdict == Verdict::Void), Unrated::Void)
            .or(when(self.relieved || players.iter().any(|it| it.is_bot()), Unrated::Computer))
            .or(when(twice || players.len() < 2, Unrated::OneScreen))
            .or(by_terms)
            .or(when(live.is_some_and(|live| live.has_handicap(self.opening)), Unrated::Start))
            .or(when(self.hints > 0, Unrated::Hint))
            .or(when(self.undos > 0, Unrated::Undo))
            .or(when(self.copied, Unrated::Copied))
            .or(when(ending.is_some() && self.is_short(), Unrated::Short))
    }

    fn is_short(&self) -> bool {
        let Some(game) = self.game.filter(|game| game.live().is_none()) else { return false };
        let played = |ply: &&Ply| matches!(game.kind_of(ply), PlyKind::Move | PlyKind::Pass);
        let opening = self.plies.iter().take(OPENING_PLIES).filter(played);
        let moved = |seat| opening.clone().any(|ply| game.side(ply.seat) == game.side(seat));
        !(0..self.players.len()).all(|seat| moved(seat as Seat))
    }
}

impl TableState {
    /// Why the running or latest game does not count; before any game, why the rules let none.
    pub fn unrated(&self) -> Option<Unrated> {
        let rules = &self.setup.rules;
        let Some(game) = &self.latest else { return Unrated::by_terms(self.game, rules) };
        let grounds = Grounds {
            game: Some(self.game),
            rules,
            opening: &game.opening,
            players: game.players.iter().flatten().collect(),
            plies: &game.plies,
            ending: game.ending.as_ref(),
            undos: game.undos,
            hints: game.hints,
            copied: game.copied,
            relieved: game.relieved,
        };
        grounds.unrated()
    }

    /// Whether an undo would cost the running game its rating.
    pub fn undo_unrates(&self) -> bool {
        self.running().is_some() && self.unrated().is_none()
    }
}
