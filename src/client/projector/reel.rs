//! One table's game as a room may see it: made of the public plies alone, and some moves late.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use crate::bell;
use crate::client::{Finale, ending_text, result_text};
use crate::games::scene::Scene;
use crate::games::{Ending, Follower, Game, Ply, Rules, Seat, View};
use crate::i18n::Lang;
use crate::table::{Match, Person, Stamp, TableState};

/// Between two of the moves that are still owed when a game ends.
const CATCHING_UP: Duration = Duration::from_millis(1200);
/// How long an end is in sight before anything takes its place.
pub(super) const REST: Duration = Duration::from_secs(5);

pub struct Reel {
    pub game: &'static dyn Game,
    pub rules: Rules,
    lang: Lang,
    heard: Option<Heard>,
    /// None in a real-time game.
    pub position: Option<Position>,
    /// When the last ply was shown, unless the game has only just been heard of.
    stepped: Option<Instant>,
    /// Since when the game has been shown to its end.
    through: Option<Instant>,
}

/// What is kept of a [`Match`]. It has no room for a layout, not even one that the end reveals.
struct Heard {
    stamp: Option<Stamp>,
    opening: String,
    players: Vec<Option<Person>>,
    plies: Vec<Ply>,
    claimed: Vec<Seat>,
    end: Option<End>,
}

pub struct End {
    pub ending: Ending,
    pub headline: String,
    pub why: String,
}

/// What is in sight.
pub struct Position {
    pub scene: Scene,
    pub plies: Vec<Ply>,
    view: Box<dyn View>,
    lang: Lang,
    notation: OnceCell<Vec<String>>,
}

impl Position {
    fn of(view: Box<dyn View>, plies: Vec<Ply>, lang: Lang) -> Self {
        Self { scene: view.scene(lang), plies, view, lang, notation: OnceCell::new() }
    }

    pub fn notation(&self) -> &[String] {
        self.notation.get_or_init(|| self.view.notation(self.lang))
    }
}

impl Reel {
    pub fn new(game: &'static dyn Game, rules: &Rules, lang: Lang) -> Self {
        let position = game.first_view(rules).ok().map(|it| Position::of(it, Vec::new(), lang));
        let (heard, stepped, through) = Default::default();
        Self { game, rules: rules.clone(), lang, heard, position, stepped, through }
    }

    /// Call it after every update, or a quick rematch would hide a game's end.
    pub fn hear(&mut self, now: Instant, state: &TableState, round: Option<&dyn Follower>) {
        let same_rules = state.game.id() == self.game.id() && state.setup.rules == self.rules;
        let goes_on = |heard: &Heard, game: &Match| {
            (heard.stamp, &heard.opening) == (game.stamp, &game.opening)
                && (heard.end.is_none() || game.ending.is_some())
        };
        let same_game = match (&self.heard, &state.latest) {
            (Some(heard), Some(game)) => goes_on(heard, game),
            (heard, _) => heard.is_none(),
        };
        if !(same_rules && same_game) {
            if self.has_ended() && !self.has_rested(now, REST) {
                return;
            }
            *self = Self::new(state.game, &state.setup.rules, self.lang);
        }
        let Some(game) = &state.latest else { return };
        let heard = self.heard.get_or_insert_with(|| Heard {
            stamp: game.stamp,
            opening: game.opening.clone(),
            players: game.players.clone(),
            plies: Vec::new(),
            claimed: Vec::new(),
            end: None,
        });
        if (heard.plies.len(), heard.plies.last()) != (game.plies.len(), game.plies.last()) {
            let kept = heard.plies.iter().zip(&game.plies).take_while(|(a, b)| a == b).count();
            heard.plies.truncate(kept);
            heard.plies.extend_from_slice(&game.plies[kept..]);
        }
        heard.claimed.clone_from(&game.claimed);
        if heard.end.as_ref().map(|end| &end.ending) != game.ending.as_ref() {
            let (id, lang, finale) = (self.game.id(), self.lang, Finale::of(state, round));
            heard.end = game.ending.clone().map(|ending| End {
                headline: result_text(&ending, id, &game.players, lang),
                why: ending_text(&ending, id, &game.players, &finale, lang),
                ending,
            });
        }
    }

    /// Moves on to `lag` moves of each player before the latest. Once the game has ended, or has
    /// been `decided` elsewhere, the rest follow one by one.
    pub fn run(&mut self, now: Instant, lag: u8, decided: bool) {
        let Some(heard) = &self.heard else { return };
        let (all, over) = (heard.plies.len(), decided || heard.end.is_some());
        let shown = self.position.as_ref().map_or(&[][..], |it| &it.plies);
        let due = match self.stepped {
            _ if !over => all.saturating_sub(usize::from(lag) * heard.players.len()),
            Some(last) if lag > 0 => {
                all.min(shown.len() + usize::from(bell::is_due(now, last + CATCHING_UP)))
            }
            _ => all,
        };
        if self.stepped.is_none() || (shown.len(), shown.last()) != (due, heard.plies[..due].last())
        {
            self.show(due);
            self.stepped = Some(now);
        }
        self.through = self.through.or((due == all).then_some(now)).filter(|_| over);
    }

    fn show(&mut self, count: usize) {
        let Some(heard) = &self.heard else { return };
        let plies = &heard.plies[..count];
        let leads_here = |it: &Position| self.stepped.is_some() && plies.starts_with(&it.plies);
        let (view, mut shown) = match self.position.take().filter(leads_here) {
            Some(Position { view, plies, .. }) => (Ok(view), plies),
            None => (self.game.view(&self.rules, &heard.opening), Vec::new()),
        };
        let Ok(mut view) = view else { return };
        heard.claimed.iter().for_each(|&seat| view.note_claim(seat));
        for ply in &plies[shown.len()..] {
            // The session has checked each ply, and closes on a bad one.
            let _ = view.apply(ply);
            shown.push(ply.clone());
        }
        self.position = Some(Position::of(view, shown, self.lang));
    }

    /// By seat. Empty before any game.
    pub fn players(&self) -> &[Option<Person>] {
        self.heard.as_ref().map_or(&[], |heard| &heard.players)
    }

    /// In the position that is in sight.
    pub fn turn(&self) -> Option<Seat> {
        self.heard.as_ref().filter(|_| self.through.is_none())?;
        self.position.as_ref()?.view.turn()
    }

    /// Only once every move has been shown.
    pub fn end(&self) -> Option<&End> {
        self.heard.as_ref().filter(|_| self.through.is_some())?.end.as_ref()
    }

    /// Whether a game has been heard of, and not shown to its end.
    pub fn owes_moves(&self) -> bool {
        self.has_game() && self.through.is_none()
    }

    pub fn has_game(&self) -> bool {
        self.heard.is_some()
    }

    /// At the table, though perhaps not in sight yet.
    pub fn has_ended(&self) -> bool {
        self.heard.as_ref().is_some_and(|heard| heard.end.is_some())
    }

    /// Whether its end has been in sight for so long.
    pub fn has_rested(&self, now: Instant, rest: Duration) -> bool {
        self.through.is_some_and(|since| bell::is_due(now, since + rest))
    }
}
