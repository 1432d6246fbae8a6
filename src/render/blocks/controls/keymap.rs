//! Which keys do what: two for each action, and the ready-made sets.

use serde_json::{Value, json};

use super::names;
use crate::render::ui::KeyCode;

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
    Restart,
    /// Aims at a target or uses an item on it, counted from 0, which is oneself.
    Use(usize),
    Discard,
    Pause,
}

/// Each action with its stored name and its key in the classic set.
pub const ACTIONS: [(Action, &str, KeyCode); 17] = [
    (Action::Left, "left", KeyCode::Left),
    (Action::Right, "right", KeyCode::Right),
    (Action::Down, "down", KeyCode::Down),
    (Action::Drop, "drop", KeyCode::Space),
    (Action::Counterclockwise, "counterclockwise", KeyCode::Up),
    (Action::Clockwise, "clockwise", KeyCode::X),
    (Action::HalfTurn, "half-turn", KeyCode::A),
    (Action::Hold, "hold", KeyCode::C),
    (Action::Restart, "restart", KeyCode::R),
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
/// The stored names of the first keys and of the second.
const RANKS: [&str; 2] = ["keys", "second"];

/// A set's name, and where it differs from the classic one.
pub type Preset = (&'static str, &'static [(Action, &'static [KeyCode])]);

pub const CLASSIC: Preset = ("classic", &[]);
/// Shift is safe, since the input method is off unless a text box has the keyboard. Ctrl is left
/// out, since with Shift it changes the keyboard's layout on Windows.
pub const CLOCKWISE: Preset = (
    "clockwise",
    &[
        (Action::Clockwise, &[KeyCode::Up, KeyCode::X]),
        (Action::Counterclockwise, &[KeyCode::Z]),
        (Action::Hold, &[KeyCode::C, KeyCode::LeftShift]),
    ],
);
const WASD: Preset = (
    "wasd",
    &[
        (Action::Left, &[KeyCode::A]),
        (Action::Right, &[KeyCode::D]),
        (Action::Down, &[KeyCode::S]),
        (Action::Drop, &[KeyCode::W, KeyCode::Space]),
        (Action::Counterclockwise, &[KeyCode::Left]),
        (Action::Clockwise, &[KeyCode::Right]),
        (Action::HalfTurn, &[KeyCode::Up]),
        (Action::Hold, &[KeyCode::C, KeyCode::LeftShift]),
        (Action::Discard, &[KeyCode::Q]),
    ],
);
pub const PRESETS: [Preset; 3] = [CLASSIC, CLOCKWISE, WASD];

/// An index into [`ACTIONS`], and 0 for its first key or 1 for its second.
pub type Slot = (usize, usize);

/// In the order of [`ACTIONS`]. No key is there twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap([[Option<KeyCode>; 2]; ACTIONS.len()]);

fn slots() -> impl Iterator<Item = Slot> {
    (0..2).flat_map(|rank| (0..ACTIONS.len()).map(move |index| (index, rank)))
}

impl Keymap {
    pub fn of((_, changes): Preset) -> Self {
        Self(ACTIONS.map(|(action, _, classic)| match changes.iter().find(|it| it.0 == action) {
            Some((_, keys)) => [0, 1].map(|rank| keys.get(rank).copied()),
            None => [Some(classic), None],
        }))
    }

    /// Takes over what is stored. Whatever is missing or makes no sense stays as it is.
    pub fn read(&mut self, stored: &Value) {
        // Older files know no restart, and may have given its key to something else.
        let restart = ACTIONS.iter().position(|it| it.0 == Action::Restart).unwrap_or_default();
        let usual = self.0[restart][0].take();
        let mut named = false;
        for slot in slots() {
            let Some(value) = stored[RANKS[slot.1]].get(ACTIONS[slot.0].1) else { continue };
            match value.as_str().and_then(names::code) {
                Some(code) => _ = self.bind(slot, code),
                None if value.is_null() => self.clear(slot),
                None => continue,
            }
            named |= slot == (restart, 0);
        }
        if !named {
            let spare = usual.into_iter().chain([KeyCode::F4]).find(|&it| self.slot(it).is_none());
            self.0[restart][0] = spare;
        }
    }

    pub fn stored(&self) -> Value {
        let rank = |rank| -> Value {
            let name = |index| self.key((index, rank)).and_then(names::name);
            ACTIONS.iter().enumerate().map(|(index, it)| (it.1, name(index))).collect()
        };
        json!({ RANKS[0]: rank(0), RANKS[1]: rank(1) })
    }

    pub fn key(&self, (index, rank): Slot) -> Option<KeyCode> {
        self.0[index][rank]
    }

    fn slot(&self, code: KeyCode) -> Option<Slot> {
        slots().find(|&slot| self.key(slot) == Some(code))
    }

    /// Another slot that had `code` gets the old key in exchange, and is returned.
    pub fn bind(&mut self, slot: Slot, code: KeyCode) -> Option<Slot> {
        let other = self.slot(code).filter(|&other| other != slot);
        let old = self.0[slot.0][slot.1].replace(code);
        other.inspect(|other| self.0[other.0][other.1] = old)
    }

    pub fn clear(&mut self, (index, rank): Slot) {
        self.0[index][rank] = None;
    }

    /// Every key that does something. The first mention of a key is the one that counts.
    pub fn bound(&self) -> impl Iterator<Item = (KeyCode, Action)> {
        let keypad = KEYPAD.into_iter().zip((0..).map(Action::Use));
        slots().filter_map(|slot| Some((self.key(slot)?, ACTIONS[slot.0].0))).chain(keypad)
    }

    pub fn action(&self, code: KeyCode) -> Option<Action> {
        self.bound().find(|bound| bound.0 == code).map(|bound| bound.1)
    }
}
