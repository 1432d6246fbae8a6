//! A box for one line of typed or pasted text.

mod area;

use std::ops::Range;

use macroquad::miniquad::CursorIcon;

pub use self::area::TextArea;
use super::editor::Editor;
use super::input::Key;
use super::interact::Role;
use super::palette::{HAIRLINE, INDIGO, INK, PAPER, SOFT_INK};
use super::pinyin::{self, Composition};
use super::{Cut, KeyCode, Rect, Style, Tint, Ui, vec2};
use crate::i18n::tr;
use crate::render::desktop::{clipboard_get, clipboard_set};

const DOUBLE_CLICK: f64 = 0.35;

/// A text box's contents. Its owner keeps it between frames.
pub struct TextBox {
    editor: Editor,
    limit: usize,
    /// A password, which is shown as dots and cannot be copied.
    secret: bool,
    /// Whether the system's input method is left on.
    pub(super) composes: bool,
    /// Only a box for words has one.
    composition: Option<Box<Composition>>,
    /// Room kept free at the right, for a button drawn over the box afterwards.
    pub right_room: f32,
    scrolled: f32,
    /// When the caret last moved; it blinks from then on.
    touched: f64,
    pressed: f64,
    dragging: bool,
}

impl TextBox {
    /// An empty box that takes at most `limit` characters, just as they are typed.
    pub fn new(limit: usize) -> Self {
        let editor = Editor::new(limit);
        let pressed = f64::NEG_INFINITY;
        Self {
            editor,
            limit,
            secret: false,
            composes: true,
            composition: None,
            right_room: 0.0,
            scrolled: 0.0,
            touched: 0.0,
            pressed,
            dragging: false,
        }
    }

    /// A box for names and talk, which can be typed in pinyin.
    pub fn words(limit: usize) -> Self {
        Self { composition: pinyin::NEEDED.then(Box::default), ..Self::new(limit) }
    }

    /// A box for a code or a shown password, whose letters no input method may turn into words.
    pub fn code(limit: usize) -> Self {
        Self { composes: false, ..Self::new(limit) }
    }

    pub fn secret(limit: usize) -> Self {
        Self { secret: true, ..Self::code(limit) }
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

    /// What is drawn, and the selection and the caret in it. A composition stands in for the
    /// selection.
    fn shown(&self) -> (String, Range<usize>, usize) {
        let editor = &self.editor;
        match self.composing() {
            Some(composition) => {
                let ((before, after), middle) = (editor.around(), composition.shown());
                let start = editor.selection().start;
                let end = start + middle.chars().count();
                ([before, &middle, after].concat(), start..end, end)
            }
            None if self.secret => ("●".repeat(editor.length()), editor.selection(), editor.caret),
            None => (editor.text.clone(), editor.selection(), editor.caret),
        }
    }

    fn composing(&self) -> Option<&Composition> {
        self.composition.as_deref().filter(|it| !it.is_empty())
    }
}

impl Ui {
    /// Draws a text box, usually 36 high, with `hint` while it is empty. Enter is left for its
    /// owner. A right click pastes, so that the mouse alone can enter an address.
    pub fn text_box(&mut self, id: &str, rect: Rect, state: &mut TextBox, hint: &str) {
        let response = self.target(id, rect, Role::Control);
        let pastes = response.hovered && self.key(KeyCode::Menu);
        if response.hovered {
            self.cursor = CursorIcon::Text;
        }
        if pastes {
            self.focus(id);
        }
        let focused = self.has_focus(id);
        if !focused || pastes || response.pressed {
            self.settle(state);
        }
        if pastes {
            self.paste(state);
        }
        if focused {
            if self.targets.tabbed {
                state.editor.select_all();
            }
            self.edit(state);
        }

        self.fill(rect, 8.0, PAPER);
        let (width, border) = if focused { (1.5, INDIGO) } else { (1.0, HAIRLINE.alpha(0.6)) };
        self.outline(rect, 8.0, width, border);
        let mut inner = rect.inset(12.0, 0.0);
        inner.cut_right(state.right_room);
        if let Some(composition) = state.composition.as_mut().filter(|_| focused) {
            let switch = inner.cut_right(pinyin::SWITCH).centred(pinyin::SWITCH, 22.0);
            self.pinyin_switch(switch.offset(vec2(5.0, 0.0)), composition);
        }
        if response.pressed {
            state.dragging = self.time() - state.pressed > DOUBLE_CLICK;
            state.pressed = self.time();
            state.editor.select_all();
        }
        let mut stops = vec![0.0];
        for character in state.shown().0.chars() {
            stops.push(stops[stops.len() - 1] + self.advance(character, Style::BODY));
        }
        if response.held && state.dragging && state.composing().is_none() {
            let x = self.pointer().x - inner.x + state.scrolled;
            let position = stops.windows(2).filter(|pair| (pair[0] + pair[1]) / 2.0 < x).count();
            state.editor.move_to(position, !response.pressed);
            state.touched = self.time();
        }
        let (shown, selection, caret) = state.shown();
        let caret = stops[caret];
        let overflow = (stops[stops.len() - 1] - inner.w).max(0.0);
        state.scrolled = state.scrolled.max(caret - inner.w).min(caret).min(overflow);

        let origin = vec2(inner.x - state.scrolled, inner.center().y);
        let span = |from: f32, to: f32| Rect::new(origin.x + from, origin.y - 9.0, to - from, 18.0);
        let mut marked = span(stops[selection.start], stops[selection.end]);
        self.clipped(inner.inset(-2.0, 0.0), |ui| {
            if shown.is_empty() {
                ui.text(hint, inner, Style::BODY.colour(SOFT_INK.alpha(0.85)));
            }
            if let Some(composition) = state.composing() {
                ui.offer_candidates(Rect { x: marked.x.max(inner.x), ..rect }, composition);
                ui.fill(marked.cut_bottom(1.5).offset(vec2(0.0, 2.0)), 0.0, INDIGO);
            } else if focused {
                ui.fill(marked, 2.0, INDIGO.alpha(0.2));
            }
            if focused {
                if ui.blinks_on(state.touched) {
                    ui.fill(span(caret - 0.5, caret + 1.0), 0.0, INK);
                }
                ui.caret.place(origin + vec2(caret, 12.0), state.composes);
            }
            ui.text_at(&shown, origin, Style::BODY);
        });
    }

    /// Keeps a composition that was left unfinished as the letters that it shows.
    fn settle(&mut self, state: &mut TextBox) {
        let Some(composition) = &mut state.composition else { return };
        composition.finish();
        let done = std::mem::take(&mut composition.done);
        if !done.is_empty() {
            self.insert(state, &done);
        }
    }

    fn edit(&mut self, state: &mut TextBox) {
        if let Some(composition) = &mut state.composition {
            self.compose(composition, state.editor.around().0);
        }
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
        clipboard_set(text);
    }

    pub fn clipboard(&self) -> Option<String> {
        clipboard_get()
    }

    /// Takes this frame's key if it asks to paste, unless a dialog lies above the caller.
    pub fn paste_key(&mut self) -> bool {
        self.is_uncovered() && self.input.key.take_if(|key| key.pastes()).is_some()
    }

    /// Inserts the clipboard's text.
    pub fn paste(&mut self, state: &mut TextBox) {
        if let Some(text) = clipboard_get() {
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
