//! A box for one line of typed or pasted text.

use macroquad::miniquad::{CursorIcon, window};

use super::editor::Editor;
use super::input::Key;
use super::interact::Role;
use super::palette::{HAIRLINE, INDIGO, INK, PAPER, SOFT_INK};
use super::{Cut, KeyCode, Rect, Style, Tint, Ui, vec2};
use crate::i18n::tr;

const DOUBLE_CLICK: f64 = 0.35;

/// A text box's contents. Its owner keeps it between frames.
pub struct TextBox {
    editor: Editor,
    limit: usize,
    /// A password, which is shown as dots and cannot be copied.
    secret: bool,
    /// Room kept free at the right, for a button drawn over the box afterwards.
    pub right_room: f32,
    scrolled: f32,
    /// When the caret last moved; it blinks from then on.
    touched: f64,
    pressed: f64,
    dragging: bool,
}

impl TextBox {
    /// An empty box that takes at most `limit` characters.
    pub fn new(limit: usize) -> Self {
        let editor = Editor::new(limit);
        let pressed = f64::NEG_INFINITY;
        Self {
            editor,
            limit,
            secret: false,
            right_room: 0.0,
            scrolled: 0.0,
            touched: 0.0,
            pressed,
            dragging: false,
        }
    }

    pub fn secret(limit: usize) -> Self {
        Self { secret: true, ..Self::new(limit) }
    }

    pub fn text(&self) -> &str {
        &self.editor.text
    }

    /// Replaces the text and selects it, so that typing replaces it again.
    pub fn set(&mut self, text: &str) {
        self.editor.select_all();
        self.editor.insert(text);
        self.editor.select_all();
    }
}

impl Ui {
    /// Draws a text box, usually 36 high, with `hint` while it is empty. Says whether Enter was
    /// pressed in it. A right click pastes, so that the mouse alone can enter an address.
    pub fn text_box(&mut self, id: &str, rect: Rect, state: &mut TextBox, hint: &str) -> bool {
        let response = self.target(id, rect, Role::Control);
        if response.hovered {
            self.cursor = CursorIcon::Text;
            if self.key(KeyCode::Menu) {
                self.focus(id);
                self.paste(state);
            }
        }
        let focused = self.has_focus(id);
        if focused {
            self.edit(state);
        }

        let mut inner = rect.inset(12.0, 0.0);
        inner.cut_right(state.right_room);
        let mut stops = vec![0.0];
        let shown: String =
            state.text().chars().map(|it| if state.secret { '●' } else { it }).collect();
        for character in shown.chars() {
            stops.push(stops[stops.len() - 1] + self.advance(character, Style::BODY));
        }
        if response.pressed {
            state.dragging = self.time() - state.pressed > DOUBLE_CLICK;
            state.pressed = self.time();
            state.editor.select_all();
        }
        if response.held && state.dragging {
            let x = self.pointer().x - inner.x + state.scrolled;
            let position = stops.windows(2).filter(|pair| (pair[0] + pair[1]) / 2.0 < x).count();
            state.editor.move_to(position, !response.pressed);
            state.touched = self.time();
        }
        let caret = stops[state.editor.caret];
        let overflow = (stops[stops.len() - 1] - inner.w).max(0.0);
        state.scrolled = state.scrolled.max(caret - inner.w).min(caret).min(overflow);

        self.fill(rect, 8.0, PAPER);
        let (width, border) = if focused { (1.5, INDIGO) } else { (1.0, HAIRLINE.alpha(0.6)) };
        self.outline(rect, 8.0, width, border);
        let origin = vec2(inner.x - state.scrolled, inner.center().y);
        let span = |from: f32, to: f32| Rect::new(origin.x + from, origin.y - 9.0, to - from, 18.0);
        self.clipped(inner.inset(-2.0, 0.0), |ui| {
            if state.text().is_empty() {
                ui.text(hint, inner, Style::BODY.colour(SOFT_INK.alpha(0.85)));
            }
            if focused {
                let selection = state.editor.selection();
                ui.fill(span(stops[selection.start], stops[selection.end]), 2.0, INDIGO.alpha(0.2));
                if !ui.animate || (ui.time() - state.touched).fract() < 0.6 {
                    ui.fill(span(caret - 0.5, caret + 1.0), 0.0, INK);
                }
                ui.caret = Some(origin + vec2(caret, 12.0));
            }
            ui.text_at(&shown, origin, Style::BODY);
        });
        focused && self.key(KeyCode::Enter)
    }

    fn edit(&mut self, state: &mut TextBox) {
        let typed = std::mem::take(&mut self.input.typed);
        if !typed.is_empty() {
            self.insert(state, &typed);
        }
        let Some(key @ Key { code, shift, command }) = self.input.key else { return };
        let editor = &mut state.editor;
        match code {
            _ if key.pastes() => self.paste(state),
            // An empty box leaves the arrows to the screen, which may step through a game.
            _ if editor.text.is_empty() => return,
            KeyCode::Left | KeyCode::Right => editor.step(code == KeyCode::Right, shift),
            KeyCode::Home => editor.move_to(0, shift),
            KeyCode::End => editor.move_to(usize::MAX, shift),
            KeyCode::Backspace | KeyCode::Delete => editor.delete(code == KeyCode::Delete),
            KeyCode::A if command => editor.select_all(),
            KeyCode::C | KeyCode::X
                if command && !state.secret && !editor.selected().is_empty() =>
            {
                self.copy(editor.selected());
                if code == KeyCode::X {
                    editor.insert("");
                }
            }
            _ => return,
        }
        (self.input.key, state.touched) = (None, self.time());
    }

    /// Puts `text` on the clipboard.
    pub fn copy(&self, text: &str) {
        window::clipboard_set(text);
    }

    pub fn clipboard(&self) -> Option<String> {
        window::clipboard_get()
    }

    /// Takes this frame's key if it asks to paste, unless a dialog lies above the caller.
    pub fn paste_key(&mut self) -> bool {
        self.is_uncovered() && self.input.key.take_if(|key| key.pastes()).is_some()
    }

    /// Inserts the clipboard's text.
    pub fn paste(&mut self, state: &mut TextBox) {
        if let Some(text) = window::clipboard_get() {
            self.insert(state, text.trim_end_matches(['\r', '\n']));
        }
    }

    fn insert(&mut self, state: &mut TextBox, text: &str) {
        state.touched = self.time();
        if !state.editor.insert(text) {
            self.toast(tr!(self.lang, "ui-too-long", most = state.limit));
        }
    }
}
