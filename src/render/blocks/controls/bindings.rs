//! Which key does what, and how that is kept in the settings.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::names;
use crate::games::blocks::Repeat;
use crate::i18n::Lang;
use crate::render::ui::KeyCode;
use crate::store::Settings;

pub(super) const GAME: &str = "blocks";
/// In ticks.
pub(super) const DELAYS: RangeInclusive<u32> = 3..=30;
pub(super) const INTERVALS: RangeInclusive<u32> = 1..=10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Down,
    Drop,
    Counterclockwise,
    Clockwise,
    HalfTurn,
    Hold,
    /// Uses an item on a target, counted from 0, which is oneself.
    Use(usize),
    Discard,
    Pause,
}

/// Each action with its stored name and its default key.
pub(super) const ACTIONS: [(Action, &str, KeyCode); 16] = [
    (Action::Left, "left", KeyCode::Left),
    (Action::Right, "right", KeyCode::Right),
    (Action::Down, "down", KeyCode::Down),
    (Action::Drop, "drop", KeyCode::Space),
    (Action::Counterclockwise, "counterclockwise", KeyCode::Up),
    (Action::Clockwise, "clockwise", KeyCode::X),
    (Action::HalfTurn, "half-turn", KeyCode::A),
    (Action::Hold, "hold", KeyCode::C),
    (Action::Use(0), "use-1", KeyCode::Key1),
    (Action::Use(1), "use-2", KeyCode::Key2),
    (Action::Use(2), "use-3", KeyCode::Key3),
    (Action::Use(3), "use-4", KeyCode::Key4),
    (Action::Use(4), "use-5", KeyCode::Key5),
    (Action::Use(5), "use-6", KeyCode::Key6),
    (Action::Discard, "discard", KeyCode::S),
    (Action::Pause, "pause", KeyCode::P),
];

/// These choose targets too, unless bound to something else.
const KEYPAD: [KeyCode; 6] =
    [KeyCode::Kp1, KeyCode::Kp2, KeyCode::Kp3, KeyCode::Kp4, KeyCode::Kp5, KeyCode::Kp6];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Controls {
    /// In the order of [`ACTIONS`], and all different.
    pub(super) keys: [KeyCode; ACTIONS.len()],
    pub(super) repeat: Repeat,
    /// Whether to show where the piece would land.
    pub shadow: bool,
}

impl Default for Controls {
    fn default() -> Self {
        Self { keys: ACTIONS.map(|(.., key)| key), repeat: Repeat::default(), shadow: false }
    }
}

impl Controls {
    /// Whatever is missing or makes no sense keeps its default.
    pub fn of(settings: &Settings) -> Self {
        let mut controls = Self::default();
        let stored = settings.games.get(GAME).unwrap_or(&Value::Null);
        for (index, (_, name, _)) in ACTIONS.iter().enumerate() {
            if let Some(code) = stored["keys"][name].as_str().and_then(names::code) {
                controls.bind(index, code);
            }
        }
        let Repeat { delay, every, .. } = &mut controls.repeat;
        for (ticks, name, range) in [(delay, "delay", DELAYS), (every, "interval", INTERVALS)] {
            let number = stored[name].as_u64().and_then(|number| number.try_into().ok());
            *ticks = number.filter(|number| range.contains(number)).unwrap_or(*ticks);
        }
        controls.shadow = stored["shadow"].as_bool().unwrap_or(controls.shadow);
        controls
    }

    pub(super) fn store(&self, settings: &mut Settings) {
        let named = ACTIONS.iter().zip(self.keys).map(|(action, key)| (action.1, names::name(key)));
        let stored = json!({
            "keys": named.collect::<Value>(),
            "delay": self.repeat.delay,
            "interval": self.repeat.every,
            "shadow": self.shadow,
        });
        settings.games.insert(GAME.to_owned(), stored);
    }

    /// Gives `code` to the action at `index`. Another that had it gets the old key in exchange,
    /// and its index is returned.
    pub(super) fn bind(&mut self, index: usize, code: KeyCode) -> Option<usize> {
        let other = self.keys.iter().position(|&key| key == code).filter(|&other| other != index);
        match other {
            Some(other) => self.keys.swap(index, other),
            None => self.keys[index] = code,
        }
        other
    }

    /// What is printed on the key of `action`.
    pub fn label(&self, action: Action, lang: Lang) -> String {
        let bound = self.bound().find(|bound| bound.1 == action);
        bound.map(|(code, _)| names::label(code, lang)).unwrap_or_default()
    }

    /// Every key that does something. The first mention of a key is the one that counts.
    pub(super) fn bound(&self) -> impl Iterator<Item = (KeyCode, Action)> {
        let keypad = KEYPAD.into_iter().zip((0..).map(Action::Use));
        self.keys.into_iter().zip(ACTIONS.map(|(action, ..)| action)).chain(keypad)
    }

    pub(super) fn action(&self, code: KeyCode) -> Option<Action> {
        self.bound().find(|bound| bound.0 == code).map(|bound| bound.1)
    }
}
