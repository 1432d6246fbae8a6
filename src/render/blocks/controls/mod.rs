//! The keyboard during a round, and the player's choices about it.

mod bindings;
mod names;
mod page;
#[cfg(test)]
mod tests;

pub use bindings::{Action, Controls};
pub use page::{chart, page};

use crate::games::Seat;
use crate::games::blocks::{Input, Key, Player};
use crate::render::ui::{Stroke, Ui};
use crate::store::Settings;

/// Gives `player` the keys since the last frame. Call it once a frame while the person at the
/// screen plays. `targets` are the seats of the keys 1 to 6, one's own first.
pub fn drive(ui: &mut Ui, settings: &Settings, player: &mut Player, targets: &[Seat]) {
    let controls = Controls::of(settings);
    player.set_repeat(controls.repeat);
    for stroke in ui.strokes(controls.bound().map(|(code, _)| code)) {
        apply(stroke, &controls, player, targets);
    }
}

fn apply(stroke: Stroke, controls: &Controls, player: &mut Player, targets: &[Seat]) {
    let (code, pressed) = match stroke {
        Stroke::Press(code) => (code, true),
        Stroke::Release(code) => (code, false),
        Stroke::Lost => {
            player.release_keys();
            // Practice waits for a player who has turned to something else.
            if player.tick() > player.opening().numbers.countdown {
                player.pause(true);
            }
            return;
        }
    };
    let key = match controls.action(code) {
        Some(Action::Left) => Key::Left,
        Some(Action::Right) => Key::Right,
        Some(Action::Down) => Key::Down,
        Some(Action::Drop) => Key::Tap(Input::Drop),
        Some(Action::Counterclockwise) => Key::Tap(Input::Counterclockwise),
        Some(Action::Clockwise) => Key::Tap(Input::Clockwise),
        Some(Action::HalfTurn) => Key::Tap(Input::HalfTurn),
        Some(Action::Hold) => Key::Tap(Input::Hold),
        Some(Action::Use(target)) if target < targets.len() => {
            Key::Tap(Input::Use(targets[target]))
        }
        Some(Action::Discard) => Key::Tap(Input::Discard),
        Some(Action::Pause) if pressed => return player.pause(!player.is_paused()),
        Some(Action::Use(_) | Action::Pause) | None => return,
    };
    player.key(key, pressed);
}
