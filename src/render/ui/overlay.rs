//! What floats above everything and takes no clicks: a tooltip and a toast.

use super::palette::{BUBBLE, ON_FILL};
use super::{Column, Cut, Rect, Shadow, Style, Ui, Vec2, vec2};
use crate::render::sound::Sound;

const TOOLTIP_DELAY: f64 = 0.35;
const PADDING: Vec2 = vec2(14.0, 7.0);

#[derive(Default)]
pub(super) struct Overlay {
    tooltip: Option<(Rect, String)>,
    /// What the pointer rests on, and since when.
    resting: Option<(Rect, f64)>,
    toast: Option<(String, f64)>,
    /// What no toast may cover in this frame.
    clear: Vec<Rect>,
}

impl Ui {
    /// Explains `rect`. Call it in every frame in which that is hovered.
    pub fn tooltip(&mut self, rect: Rect, text: &str) {
        self.overlay.tooltip = Some((rect, text.to_owned()));
    }

    /// Says something for a few seconds, in place of the last toast. Call it once.
    pub fn toast(&mut self, text: String) {
        self.overlay.toast = Some((text, self.time()));
    }

    /// Keeps toasts off something that people read out or copy. Call it in every frame.
    pub fn keep_clear(&mut self, rect: Rect) {
        self.overlay.clear.push(rect);
    }

    /// A toast that says why not, with its sound.
    pub fn refuse(&mut self, why: String) {
        self.speaker.play(Sound::Refused);
        self.toast(why);
    }

    pub(super) fn draw_overlay(&mut self) {
        let now = self.time();
        let rested = self.overlay.resting.take();
        if let Some((target, text)) = self.overlay.tooltip.take().filter(|tip| !tip.1.is_empty()) {
            let since = rested.filter(|(rect, _)| *rect == target).map_or(now, |(_, since)| since);
            self.overlay.resting = Some((target, since));
            if !self.is_before(since + TOOLTIP_DELAY) {
                self.bubble(&text, Style::sans(12.0), 300.0, |size| {
                    let above = target.y - size.y - 6.0;
                    let y = if above > 4.0 { above } else { target.bottom() + 6.0 };
                    vec2(target.center().x - size.x / 2.0, y)
                });
            }
        }

        let clear = std::mem::take(&mut self.overlay.clear);
        let Some((text, since)) = self.overlay.toast.take() else { return };
        let until = since + 2.2 + text.len() as f64 * 0.035;
        let leaving = if self.is_before(until) { 0.0 } else { self.progress(until, 200) };
        if leaving < 1.0 {
            let (opacity, middle) = (self.progress(since, 180) - leaving, self.size.x / 2.0);
            self.faded(opacity, |ui| {
                let place =
                    |size: Vec2| toast_place(size, middle, &clear) - vec2(0.0, 6.0 - 6.0 * opacity);
                ui.bubble(&text, Style::BODY, 560.0, place);
            });
            self.overlay.toast = Some((text, since));
        }
    }

    /// Text on ink. `place` gives the top left corner for the bubble's size.
    fn bubble(&mut self, text: &str, style: Style, widest: f32, place: impl Fn(Vec2) -> Vec2) {
        let lines = self.wrap(text, widest, 0.0, style);
        let width = lines.iter().map(|line| self.measure(line, style)).fold(0.0, f32::max);
        let size = vec2(width, lines.len() as f32 * style.line_height()) + 2.0 * PADDING;
        let at = place(size).min(self.size - size - 4.0).max(Vec2::splat(4.0));
        let rect = Rect::new(at.x, at.y, size.x, size.y);
        self.shadow(rect, 8.0, Shadow::Resting);
        self.fill(rect, 8.0, BUBBLE);
        let inner = rect.inset(PADDING.x, PADDING.y);
        let mut column = Column { x: inner.x, y: inner.y, width: inner.w };
        for line in lines {
            self.text(line, column.row(style.line_height()), style.colour(ON_FILL));
        }
    }
}

/// At the top, where it hides no piece: in the middle, or else to the left of what must stay in
/// sight, or else under it.
fn toast_place(size: Vec2, middle: f32, clear: &[Rect]) -> Vec2 {
    let usual = vec2(middle - size.x / 2.0, 10.0);
    let left = clear.iter().map(|rect| vec2(rect.x - size.x - 4.0, usual.y));
    let under = clear.iter().map(|rect| vec2(usual.x, rect.bottom() + 10.0));
    let is_free = |at: &Vec2| {
        let toast = Rect::new(at.x, at.y, size.x, size.y);
        at.x >= 4.0 && !clear.iter().any(|rect| rect.overlaps(&toast))
    };
    [usual].into_iter().chain(left).chain(under).find(is_free).unwrap_or(usual)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_toast_of_any_width_leaves_the_code_in_sight() {
        for (window, code) in [
            (960.0, Rect::new(380.0, 4.0, 130.0, 36.0)),
            (1280.0, Rect::new(520.0, 8.0, 290.0, 36.0)),
        ] {
            for width in (40..590).step_by(10) {
                let size = vec2(width as f32, 35.0);
                let at = toast_place(size, window / 2.0, &[code]);
                assert!(
                    at.x >= 0.0 && !code.overlaps(&Rect::new(at.x, at.y, size.x, size.y)),
                    "{width}"
                );
            }
            assert_eq!(toast_place(vec2(100.0, 35.0), window / 2.0, &[]).x, window / 2.0 - 50.0);
        }
    }
}
