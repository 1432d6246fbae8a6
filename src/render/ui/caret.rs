//! Whether a text box has the keyboard, and what the system's input method is told of it.

use macroquad::miniquad::window;

use super::Vec2;

#[derive(Default)]
pub(super) struct Caret {
    /// In this frame: where candidates belong, and whether the box wants any.
    placed: Option<(Vec2, bool)>,
    /// A box had the keyboard in the last frame.
    pub typing: bool,
    /// Whether the input method is on, once it has been told.
    composing: Option<bool>,
}

impl Caret {
    pub fn place(&mut self, at: Vec2, composes: bool) {
        self.placed = Some((at, composes));
    }

    pub fn end_frame(&mut self, scale: f32) {
        let candidates = self.take_candidates();
        // Only there does miniquad know of an input method.
        if !cfg!(windows) {
            return;
        }
        let on = candidates.is_some();
        if self.composing.replace(on) != Some(on) {
            window::set_ime_enabled(on);
        }
        if let Some(at) = candidates {
            window::set_ime_position((at.x * scale) as i32, (at.y * scale) as i32);
        }
    }

    /// None if the input method must be off.
    fn take_candidates(&mut self) -> Option<Vec2> {
        self.typing = self.placed.is_some();
        self.placed.take().and_then(|(at, composes)| composes.then_some(at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::ui::TextBox;

    #[test]
    fn a_password_or_a_code_has_the_keyboard_but_no_input_method() {
        let mut caret = Caret::default();
        for (text_box, candidates) in [
            (TextBox::secret(8), None),
            (TextBox::code(8), None),
            (TextBox::words(8), Some(Vec2::ONE)),
            (TextBox::new(8), Some(Vec2::ONE)),
        ] {
            caret.place(Vec2::ONE, text_box.composes);
            assert_eq!((caret.take_candidates(), caret.typing), (candidates, true));
        }
        assert_eq!((caret.take_candidates(), caret.typing), (None, false));
    }
}
