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
    /// 0 goes to the wall at once.
    pub every: u32,
    /// Between rows while Down is held, in the modern style. 0 goes to the floor at once.
    pub soft: u32,
}

impl Default for Repeat {
    fn default() -> Self {
        Self { delay: 10, every: 2, soft: 2 }
    }
}

#[derive(Default)]
pub(super) struct Keys {
    pub repeat: Repeat,
    /// The directions held, the newest last.
    sideways: Vec<Input>,
    held_for: u32,
    down: bool,
    down_for: u32,
    /// The player, and not the rules, sets the pace of Down.
    modern: bool,
}

impl Keys {
    pub fn new(modern: bool) -> Self {
        Self { modern, ..Self::default() }
    }

    /// The input that the change makes at once. The system's own repeats make none.
    pub fn set(&mut self, key: Key, pressed: bool) -> Option<Input> {
        let side = match key {
            Key::Left => Input::Left,
            Key::Right => Input::Right,
            Key::Down if self.modern => {
                let fresh = pressed && !self.down;
                (self.down, self.down_for) = (pressed, if fresh { 0 } else { self.down_for });
                return fresh.then_some(Input::Down);
            }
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

    /// The repeats that are due in a new tick, but for the instant ones.
    pub fn tick(&mut self) -> [Option<Input>; 2] {
        self.held_for = self.held_for.saturating_add(1);
        self.down_for = self.down_for.wrapping_add(1);
        let down = match self.modern {
            true => (self.down && self.down_for.checked_rem(self.repeat.soft) == Some(0))
                .then_some(Input::Down),
            false => Some(Input::Soft(self.down)),
        };
        let sideways = self.served().filter(|it| it.1.checked_rem(self.repeat.every) == Some(0));
        [down, sideways.map(|(side, _)| side)]
    }

    /// What is held and repeats instantly, so for as long as it moves the piece.
    pub fn instant(&self) -> [Option<Input>; 2] {
        let sinks = self.modern && self.down && self.repeat.soft == 0;
        let sideways = self.served().filter(|_| self.repeat.every == 0);
        [sinks.then_some(Input::Sink), sideways.map(|(side, _)| side)]
    }

    /// The direction that has served its delay, and the ticks since.
    fn served(&self) -> Option<(Input, u32)> {
        self.sideways.last().copied().zip(self.held_for.checked_sub(self.repeat.delay))
    }
}
