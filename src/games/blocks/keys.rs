//! Key repeat, counted in ticks so that it feels the same on every computer.

use super::Input;

/// What a key does, whichever key it is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Down,
    /// Anything that acts once for each press.
    Tap(Input),
}

/// In ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub delay: u32,
    pub every: u32,
}

impl Default for Repeat {
    fn default() -> Self {
        Self { delay: 10, every: 2 }
    }
}

#[derive(Default)]
pub(super) struct Keys {
    pub repeat: Repeat,
    /// The directions held, the newest last.
    sideways: Vec<Input>,
    held_for: u32,
    pub down: bool,
}

impl Keys {
    /// The input that the change makes at once. The system's own repeats make none.
    pub fn set(&mut self, key: Key, pressed: bool) -> Option<Input> {
        let side = match key {
            Key::Left => Input::Left,
            Key::Right => Input::Right,
            Key::Down => {
                self.down = pressed;
                return Some(Input::Soft(pressed));
            }
            Key::Tap(input) => return pressed.then_some(input),
        };
        if pressed == self.sideways.contains(&side) {
            return None;
        }
        self.sideways.retain(|&held| held != side);
        // An older direction that resumes has served its delay already.
        if pressed {
            self.sideways.push(side);
            self.held_for = 0;
        }
        pressed.then_some(side)
    }

    /// The repeat that is due in a new tick.
    pub fn tick(&mut self) -> Option<Input> {
        self.held_for = self.held_for.saturating_add(1);
        let late = self.held_for.checked_sub(self.repeat.delay)?;
        self.sideways.last().copied().filter(|_| late % self.repeat.every.max(1) == 0)
    }
}
