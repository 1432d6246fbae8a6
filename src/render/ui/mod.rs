//! A small immediate-mode toolkit. A screen is a function that gets a [`Ui`] once a frame.
//!
//! Everything is measured in logical pixels; [`Ui::screen`] is never smaller than 960x600. What
//! is drawn later lies on top and takes the clicks. Anything interactive has a string id that is
//! unique on screen, such as `"table.resign"`; real-window tests click by those ids.
//!
//! The methods of [`Ui`] are spread by subject: `shapes`, `sprites`, `text`, `icons`, `interact`,
//! `motion`, `button`, `widgets`, `slider`, `scroll`, `text_box`, `strokes`, `dialog`, `menu` and
//! `overlay`.

mod atlas;
mod batch;
mod button;
mod caret;
mod colour;
mod cover;
mod dialog;
mod dropped;
mod editor;
mod fonts;
mod icons;
mod input;
mod interact;
mod layout;
mod light;
mod menu;
mod motion;
mod overlay;
mod pace;
pub mod palette;
mod photograph;
mod pinyin;
mod portrait;
mod probe;
mod scroll;
mod shapes;
mod slider;
mod sprites;
mod strokes;
mod text;
mod text_box;
mod widgets;
mod wrap;

use std::time::{Duration, Instant};

use macroquad::miniquad::{CursorIcon, window};
pub use macroquad::prelude::{KeyCode, Rect, Vec2, vec2};

pub use batch::DRAW_CALL;
pub use button::Button;
pub use colour::{Color, Light, Tint};
pub use icons::Icon;
pub use interact::Response;
pub use layout::{Column, Cut};
pub use menu::MenuItem;
pub use pinyin::NEEDED as HAS_PINYIN;
pub use scroll::Scroll;
pub use shapes::Shadow;
pub use strokes::Stroke;
pub use text::Style;
pub use text_box::{TextArea, TextBox};
pub use widgets::Tone;

use super::desktop::{Appearance, Backdrop};
use super::sound::Speaker;
use crate::bell;
use crate::i18n::Lang;
use crate::store::Theme;

/// The size that the screens are designed for. A larger window magnifies them.
pub const FULL_SIZE: Vec2 = vec2(1280.0, 800.0);
/// The least size that the screens are laid out in. A smaller window shrinks them.
pub const LEAST_SIZE: Vec2 = vec2(960.0, 600.0);

/// Seconds of full speed after the last input, so that the pointer feels followed.
const ALERT: f64 = 0.5;

/// The window's painter, input and widgets.
pub struct Ui {
    /// The language of everything on screen.
    pub lang: Lang,
    /// False makes every eased value jump to its end.
    pub animate: bool,
    /// Pieces show pictures in place of characters, where a game has both.
    pub pictures: bool,
    /// Takes effect with the next frame.
    pub theme: Theme,
    appearance: Appearance,
    pub speaker: Speaker,
    /// The height to keep free under the screen from the next frame on, and that which is.
    pub wanted_footer: f32,
    footer: f32,
    /// The window's size in physical pixels.
    pixels: Vec2,
    /// Physical pixels to a logical one.
    scale: f32,
    size: Vec2,
    opened: Instant,
    frame_began: Instant,
    resized_at: f64,
    busy_until: f64,
    pace: pace::Pace,
    cursor: CursorIcon,
    shown_cursor: CursorIcon,
    caret: caret::Caret,
    batch: batch::Batch,
    atlas: atlas::Atlas,
    fonts: fonts::Fonts,
    input: input::Input,
    dropped: dropped::Dropped,
    targets: interact::Targets,
    motion: motion::Motion,
    dialogs: dialog::Dialogs,
    menus: menu::Menus,
    overlay: overlay::Overlay,
    pinyin: pinyin::Pinyin,
    probe: Option<probe::Probe>,
}

impl Ui {
    /// Needs the window to be open.
    pub fn new(lang: Lang, appearance: Appearance) -> Self {
        Self {
            lang,
            animate: true,
            pictures: false,
            theme: Theme::System,
            appearance,
            speaker: Speaker::start(),
            wanted_footer: 0.0,
            footer: 0.0,
            pixels: FULL_SIZE,
            scale: 1.0,
            size: FULL_SIZE,
            opened: Instant::now(),
            frame_began: Instant::now(),
            resized_at: 0.0,
            busy_until: ALERT,
            pace: pace::Pace::new(),
            cursor: CursorIcon::Default,
            shown_cursor: CursorIcon::Default,
            caret: caret::Caret::default(),
            batch: batch::Batch::new(Backdrop::find()),
            atlas: atlas::Atlas::new(),
            fonts: fonts::Fonts::default(),
            input: input::Input::new(),
            dropped: dropped::Dropped::default(),
            targets: interact::Targets::default(),
            motion: motion::Motion::default(),
            dialogs: dialog::Dialogs::default(),
            menus: menu::Menus::default(),
            overlay: overlay::Overlay::default(),
            pinyin: pinyin::Pinyin::default(),
            probe: probe::Probe::from_environment(),
        }
    }

    /// The strip under the screen.
    pub fn footer(&self) -> Rect {
        Rect::new(0.0, self.size.y, self.size.x, self.footer)
    }

    /// The whole window, but for any footer.
    pub fn screen(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// Whether the window is so small that screens should use their 960x600 layout.
    pub fn compact(&self) -> bool {
        self.size.x < 1180.0 || self.size.y < 700.0
    }

    /// Seconds from the window's opening to the start of this frame. To wait for one, use
    /// [`Ui::is_before`]: the window may be asleep by then.
    pub fn time(&self) -> f64 {
        self.frame_began.duration_since(self.opened).as_secs_f64()
    }

    /// Whether this [`Ui::time`] is still to come. If so, there will be a frame then.
    pub fn is_before(&self, time: f64) -> bool {
        let is_before = self.time() < time;
        if is_before {
            self.wake_at(time);
        }
        is_before
    }

    /// Asks for a frame at this [`Ui::time`].
    pub fn wake_at(&self, time: f64) {
        Duration::try_from_secs_f64(time).into_iter().for_each(|it| bell::at(self.opened + it));
    }

    /// Whether a caret that last moved at this time shows in this frame.
    fn blinks_on(&self, touched: f64) -> bool {
        let lit = touched + (self.time() - touched).floor();
        !self.animate || self.is_before(lit + 0.6) || !self.is_before(lit + 1.0)
    }

    /// Asks for the next frame at full speed. Eased values do so themselves.
    pub fn keep_moving(&mut self) {
        self.busy_until = self.busy_until.max(self.time() + 0.05);
    }

    /// Asks for the next frame with no sleep before it, in which a key could wait. Only the
    /// display's refresh then sets the pace.
    pub fn hurry(&mut self) {
        self.pace.hurried = true;
    }

    /// Waits until a frame is due, takes its input, and covers the window with paper.
    pub fn begin_frame(&mut self) {
        self.probe.iter_mut().for_each(|probe| probe.frames.add(self.frame_began.elapsed()));
        let stirred = self.input.collect();
        let busy = stirred || self.time() < self.busy_until;
        if let Some(probe) = &mut self.probe {
            probe.note(self.pace.cause, self.pace.changed, self.pace.is_at_rest(busy));
        }
        self.pace.wait(self.frame_began, busy);
        self.frame_began = Instant::now();
        if stirred {
            self.busy_until = self.time() + ALERT;
        }

        self.pixels = pixels_for(window::screen_size().into(), self.pixels);
        let pixels = self.pixels;
        self.footer = self.wanted_footer;
        let scale = scale_for(pixels, window::dpi_scale());
        let scale = scale.min(pixels.y / (LEAST_SIZE.y + self.footer));
        let size = pixels / scale - vec2(0.0, self.footer);
        if (scale, size) != (self.scale, self.size) {
            (self.scale, self.size, self.resized_at) = (scale, size, self.time());
        }
        self.input.advance(scale);
        self.input.strokes.advance(self.time());
        self.dropped.collect();
        self.batch.begin(pixels, window::dpi_scale());
        self.choose_light();
        self.aim();
        self.paper();
    }

    /// Draws tooltips and toasts on top, and hands the frame to the window. Returns false instead if
    /// the window has that frame already, and nothing to tell.
    pub fn end_frame(&mut self) -> bool {
        self.draw_menu();
        self.draw_focus_ring();
        self.draw_candidates();
        self.draw_overlay();
        self.pace.changed = self.batch.has_changed();
        let shown = self.pace.changed || self.pace.is_owed();
        self.batch.end(shown, self.pace.is_whole());
        self.atlas.end_frame((self.size * self.scale).element_product());
        self.motion.end_frame();
        if self.dialogs.end_frame() {
            self.targets.return_focus();
        }
        self.targets.end_frame(self.input.down);
        if let Some(probe) = &mut self.probe {
            probe.work.add(self.frame_began.elapsed());
            probe.publish(self.targets.uncovered(), self.scale);
        }
        self.batch.backdrop.iter().filter(|_| shown).for_each(Backdrop::keep);

        let cursor = std::mem::replace(&mut self.cursor, CursorIcon::Default);
        if cursor != std::mem::replace(&mut self.shown_cursor, cursor) {
            window::set_mouse_cursor(cursor);
        }
        self.caret.end_frame(self.scale);
        shown
    }
}

/// miniquad reports a minimised window as 1x1. It keeps its layout, and so its lists their places.
fn pixels_for(reported: Vec2, before: Vec2) -> Vec2 {
    if reported.min_element() > 1.0 { reported } else { before }
}

/// The system's own scale, unless the window would then be under the least or over the full size.
fn scale_for(pixels: Vec2, system: f32) -> f32 {
    system.max((pixels / FULL_SIZE).min_element()).min((pixels / LEAST_SIZE).min_element()).max(0.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minimised_window_keeps_its_size() {
        let before = vec2(1264.0, 712.0);
        assert_eq!(pixels_for(vec2(1.0, 1.0), before), before);
        assert_eq!(pixels_for(vec2(300.0, 1.0), before), before);
        assert_eq!(pixels_for(vec2(300.0, 200.0), before), vec2(300.0, 200.0));
    }

    #[test]
    fn the_scale_follows_the_system_between_the_two_sizes() {
        assert_eq!(scale_for(vec2(1100.0, 700.0), 1.0), 1.0);
        assert_eq!(scale_for(vec2(1920.0, 1200.0), 2.0), 2.0);
        assert_eq!(scale_for(vec2(1920.0, 1080.0), 1.0), 1.35);
        assert_eq!(scale_for(vec2(480.0, 600.0), 1.0), 0.5);
    }
}
