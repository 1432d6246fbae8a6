//! The keyboard during a round, and the player's choices about it.

mod bindings;
mod handling;
mod keymap;
mod names;
mod page;
#[cfg(test)]
mod tests;

pub use bindings::Controls;
pub use keymap::Action;
pub use page::{chart, page};

use crate::games::Seat;
use crate::games::blocks::{Input, Key, Player};
use crate::render::ui::{KeyCode, Stroke, Ui};
use crate::store::Settings;

/// The keyboard of the person at the screen, for one round.
#[derive(Default)]
pub struct Keyboard {
    down: Vec<KeyCode>,
    /// The key for that was pressed in practice.
    pub restarts: bool,
}

impl Keyboard {
    /// Gives `player` the keys since the last frame. Call it once a frame while the person at the
    /// screen plays. `targets` are the seats of the keys 1 to 6, one's own first.
    pub fn drive(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        player: &mut Player,
        targets: &[Seat],
    ) {
        let controls = Controls::of(settings, player.opening().is_modern());
        player.set_repeat(controls.repeat);
        for stroke in ui.strokes(controls.keys.bound().map(|(code, _)| code)) {
            self.apply(stroke, &controls, player, targets);
        }
    }

    /// Between two attempts, when only the restart key does anything.
    pub fn listen(&mut self, ui: &mut Ui, controls: &Controls) {
        let keys = || controls.keys.bound().filter(|it| it.1 == Action::Restart).map(|it| it.0);
        let strokes = ui.strokes(keys());
        self.restarts |= keys().any(|code| strokes.contains(&Stroke::Press(code)));
    }

    pub fn release(&mut self, player: &mut Player) {
        self.down.clear();
        player.release_keys();
    }

    fn apply(
        &mut self,
        stroke: Stroke,
        controls: &Controls,
        player: &mut Player,
        targets: &[Seat],
    ) {
        let (code, pressed) = match stroke {
            Stroke::Press(code) => (code, true),
            Stroke::Release(code) => (code, false),
            Stroke::Lost => {
                self.release(player);
                // Practice waits for a player who has turned to something else.
                if player.tick() > player.opening().numbers.countdown {
                    player.pause(true);
                }
                return;
            }
        };
        let Some(action) = controls.keys.action(code) else { return };
        self.down.retain(|&held| held != code);
        if pressed {
            self.down.push(code);
        } else if self.down.iter().any(|&held| controls.keys.action(held) == Some(action)) {
            // Its other key still holds it.
            return;
        }
        let key = match action {
            Action::Left => Key::Left,
            Action::Right => Key::Right,
            Action::Down => Key::Down,
            Action::Drop => Key::Tap(Input::Drop),
            Action::Counterclockwise => Key::Tap(Input::Counterclockwise),
            Action::Clockwise => Key::Tap(Input::Clockwise),
            Action::HalfTurn => Key::Tap(Input::HalfTurn),
            Action::Hold => Key::Tap(Input::Hold),
            Action::Use(target) if target < targets.len() => Key::Tap(Input::Use(targets[target])),
            Action::Discard => Key::Tap(Input::Discard),
            Action::Pause if pressed => return player.pause(!player.is_paused()),
            Action::Restart => return self.restarts |= pressed && player.opening().is_practice(),
            Action::Use(_) | Action::Pause => return,
        };
        player.key(key, pressed);
    }
}
