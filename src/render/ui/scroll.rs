//! Areas that scroll by wheel, by dragging their bar, after the focus, and in a dialog by keys.

use super::palette::{HAIRLINE, OUTLINE};
use super::{Cut, KeyCode, Rect, Ui};

const BAR_ROOM: f32 = 10.0;
/// How far an arrow key scrolls, and how much shows beyond a control that Tab has reached.
const STEP: f32 = 48.0;

/// Where a list is scrolled to. Its owner keeps it between frames.
#[derive(Default)]
pub struct Scroll {
    offset: f32,
    /// The largest offset in the last frame.
    end: f32,
    follows: bool,
    wanted: Option<(f32, f32)>,
    /// Where on the thumb the pointer took hold.
    grip: f32,
}

impl Scroll {
    /// Stays at the end as content is added, unless the reader has scrolled away.
    pub fn following() -> Self {
        Self { follows: true, ..Self::default() }
    }

    /// Scrolls down by so much, or up if it is negative.
    pub fn shift(&mut self, by: f32) {
        self.offset += by;
    }

    /// Scrolls just far enough to show this span of the content.
    pub fn reveal(&mut self, top: f32, bottom: f32) {
        self.wanted = Some((top, bottom));
    }
}

impl Ui {
    /// Shows content of `height` through `rect`. `draw` gets the whole content's rectangle, moved
    /// by the scrolling. The bar lies over the rightmost 10 pixels.
    pub fn scroll<R>(
        &mut self,
        id: &str,
        rect: Rect,
        height: f32,
        scroll: &mut Scroll,
        draw: impl FnOnce(&mut Self, Rect) -> R,
    ) -> R {
        let end = (height - rect.h).max(0.0);
        if scroll.follows && scroll.offset >= scroll.end - 1.0 {
            scroll.offset = end;
        }
        if let Some((top, bottom)) = scroll.wanted.take() {
            scroll.offset = scroll.offset.max(bottom - rect.h).min(top);
        }
        scroll.offset += self.take_wheel(rect);
        (scroll.offset, scroll.end) = (scroll.offset.clamp(0.0, end), end);
        let offset = (scroll.offset * self.scale).round() / self.scale;
        let content = Rect { y: rect.y - offset, h: height, ..rect };
        self.targets.arrived = None;
        let result = self.clipped(rect, |ui| draw(ui, content));
        if let Some(focus) = self.targets.arrived.take() {
            let margin = STEP.min((rect.h - focus.h) / 2.0).max(0.0);
            scroll.reveal(focus.y - content.y - margin, focus.bottom() - content.y + margin);
        }
        if end > 0.5 {
            if self.dialogs.is_inside() {
                scroll.offset =
                    (scroll.offset + self.take_scroll_key(rect.h - STEP)).clamp(0.0, end);
            }
            self.scroll_bar(id, { rect }.cut_right(BAR_ROOM), scroll);
        }
        result
    }

    /// How far down the wheel has turned in this frame, if the pointer is on `rect`.
    pub fn take_wheel(&mut self, rect: Rect) -> f32 {
        let over = self.dialogs.on_top() && rect.contains(self.pointer());
        if over { std::mem::take(&mut self.input.wheel) } else { 0.0 }
    }

    fn take_scroll_key(&mut self, page: f32) -> f32 {
        use KeyCode::{Down, PageDown, PageUp, Up};
        let keys = [(Up, -STEP), (Down, STEP), (PageUp, -page), (PageDown, page)];
        keys.into_iter().find(|&(key, _)| self.key(key)).map_or(0.0, |(_, step)| step)
    }

    fn scroll_bar(&mut self, id: &str, track: Rect, scroll: &mut Scroll) {
        let length = (track.h * track.h / (track.h + scroll.end)).max(24.0).min(track.h);
        let travel = (track.h - length).max(1.0);
        let thumb = Rect { y: track.y + travel * scroll.offset / scroll.end, h: length, ..track };
        let response = self.area(id, track);
        let pointer = self.pointer();
        if response.pressed {
            scroll.grip = if thumb.contains(pointer) { pointer.y - thumb.y } else { length / 2.0 };
        }
        if response.held {
            scroll.offset =
                ((pointer.y - scroll.grip - track.y) / travel).clamp(0.0, 1.0) * scroll.end;
        }
        let active = response.hovered || response.held;
        let (width, colour) = if active { (6.0, OUTLINE) } else { (4.0, HAIRLINE) };
        self.fill(thumb.centred(width, length), width / 2.0, colour);
    }
}
