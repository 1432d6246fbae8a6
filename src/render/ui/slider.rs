//! A whole number chosen along a track.

use super::palette::{CARD, OUTLINE, PINE};
use super::{Cut, KeyCode, Rect, Ui, vec2};

const KNOB: f32 = 9.0;

impl Ui {
    /// Sets `value`, from 0 to `most`, by a click, a drag or the arrow keys. Says whether it was
    /// pressed or has changed.
    pub fn slider(&mut self, id: &str, rect: Rect, value: &mut u8, most: u8) -> bool {
        let (response, before) = (self.control(id, rect, 4.0), *value);
        let track = rect.centred(rect.w - 2.0 * KNOB, 4.0);
        if response.pressed || response.held {
            let share = ((self.pointer().x - track.x) / track.w).clamp(0.0, 1.0);
            *value = (share * f32::from(most)).round() as u8;
        } else if self.has_focus(id) && self.key(KeyCode::Left) {
            *value = (*value).min(most).saturating_sub(1);
        } else if self.has_focus(id) && self.key(KeyCode::Right) {
            *value = value.saturating_add(1).min(most);
        }
        let share = self.ease((id, "knob"), f32::from((*value).min(most)) / f32::from(most), 80);
        let knob = vec2(track.x + share * track.w, track.center().y);
        self.fill(track, 2.0, OUTLINE);
        self.fill(Rect { w: knob.x - track.x, ..track }, 2.0, PINE);
        self.disc(knob, KNOB, PINE);
        self.disc(knob, if response.hovered || response.held { 5.0 } else { 6.5 }, CARD);
        response.pressed || *value != before
    }
}
