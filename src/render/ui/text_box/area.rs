//! A box for words in several lines, which wrap.

use macroquad::miniquad::CursorIcon;

use super::{DOUBLE_CLICK, TextBox};
use crate::render::ui::interact::Role;
use crate::render::ui::palette::{INDIGO, INK, PAPER, SOFT_INK};
use crate::render::ui::{Cut, KeyCode, Rect, Scroll, Style, Tint, Ui, pinyin, vec2};

const LINE: f32 = 22.0;

pub struct TextArea {
    words: TextBox,
    scroll: Scroll,
}

/// One wrapped line, and the place of its first character.
struct Row {
    start: usize,
    text: String,
    /// The left edge of each character, and then the right edge of the last.
    stops: Vec<f32>,
}

impl Row {
    fn x(&self, position: usize) -> f32 {
        self.stops[position.saturating_sub(self.start).min(self.stops.len() - 1)]
    }

    fn position(&self, x: f32) -> usize {
        self.start + self.stops.windows(2).filter(|pair| (pair[0] + pair[1]) / 2.0 < x).count()
    }
}

impl TextArea {
    /// With the caret at the end of `text`.
    pub fn new(limit: usize, text: &str) -> Self {
        let mut words = TextBox::words(limit);
        words.editor.has_lines = true;
        words.editor.insert(text);
        Self { words, scroll: Scroll::following() }
    }

    pub fn text(&self) -> &str {
        self.words.text()
    }
}

impl Ui {
    /// Like [`Ui::text_box`]. While it has the keyboard it takes Enter, Space and all the arrows.
    pub fn text_area(&mut self, id: &str, rect: Rect, area: &mut TextArea, hint: &str) {
        let (response, state) = (self.target(id, rect, Role::Control), &mut area.words);
        if response.hovered {
            self.cursor = CursorIcon::Text;
        }
        if self.has_focus(&format!("{id}.scroll")) {
            self.focus(id);
        }
        let (focused, pastes) = (self.has_focus(id), response.hovered && self.key(KeyCode::Menu));
        if !focused || pastes || response.pressed {
            self.settle(state);
        }
        if pastes {
            self.paste(state);
        }
        let ends =
            |key: &mut super::Key| matches!(key.code, KeyCode::Home | KeyCode::End) && !key.command;
        let end = self.input.key.take_if(|key| focused && state.composing().is_none() && ends(key));
        if focused {
            self.edit(state);
            if self.key(KeyCode::Enter) {
                self.insert(state, "\n");
            }
        }

        let mut inner = rect.inset(0.0, 4.0);
        let mut foot = inner.cut_bottom(if state.composition.is_some() { 24.0 } else { 0.0 });
        let (left, (shown, ..)) = (inner.x + 8.0, state.shown());
        let rows = self.rows_of(&shown, inner.w - 20.0);
        let row_of = |at: usize| rows.partition_point(|row| row.start <= at) - 1;
        use KeyCode::{Backspace, Delete, Down, End, Home, Left, Right, Space, Up};
        let ours = [Up, Down, Left, Right, Space, Backspace, Delete];
        if let Some(key) = end.or(self.input.key.take_if(|it| focused && ours.contains(&it.code))) {
            let (at, row) = (state.editor.caret, row_of(state.editor.caret));
            let x = rows[row].x(at);
            let to = match key.code {
                Home => Some(rows[row].start),
                End => Some(rows[row].position(f32::MAX)),
                Up => Some(row.checked_sub(1).map_or(0, |above| rows[above].position(x))),
                Down => Some(rows.get(row + 1).map_or(usize::MAX, |below| below.position(x))),
                _ => None,
            };
            to.into_iter().for_each(|to| state.editor.move_to(to, key.shift));
            state.touched = self.time();
        }
        if response.pressed {
            state.dragging = self.time() - state.pressed > DOUBLE_CLICK;
            state.pressed = self.time();
            state.editor.select_all();
        }
        if state.touched == self.time() {
            let top = row_of(state.shown().2) as f32 * LINE;
            area.scroll.reveal(top, top + LINE);
        }

        self.fill(rect, 8.0, PAPER);
        self.outline(rect, 8.0, 1.5, INDIGO);
        let (bar, height) = (format!("{id}.scroll"), rows.len() as f32 * LINE);
        self.scroll(&bar, inner, height, &mut area.scroll, |ui, content| {
            if response.held && state.dragging && state.composing().is_none() {
                let row =
                    &rows[(((ui.pointer().y - content.y) / LINE) as usize).min(rows.len() - 1)];
                state.editor.move_to(row.position(ui.pointer().x - left), !response.pressed);
                state.touched = ui.time();
            }
            let (_, selection, caret) = state.shown();
            for (index, row) in rows.iter().enumerate() {
                let line = Rect::new(left, content.y + index as f32 * LINE, content.w - 12.0, LINE);
                if ui.visible(line).is_none() {
                    continue;
                }
                let span =
                    |from: f32, to: f32| Rect::new(left + from, line.y + 2.0, to - from, 18.0);
                let mut marked = span(row.x(selection.start), row.x(selection.end));
                match state.composing() {
                    Some(_) => ui.fill(marked.cut_bottom(1.5).offset(vec2(0.0, 2.0)), 0.0, INDIGO),
                    None => ui.fill(marked, 2.0, INDIGO.alpha(0.2)),
                }
                if shown.is_empty() {
                    ui.text(hint, line, Style::BODY.colour(SOFT_INK.alpha(0.85)));
                }
                ui.text_at(&row.text, vec2(left, line.center().y), Style::BODY);
                if focused && index == row_of(caret) {
                    let x = row.x(caret);
                    if ui.blinks_on(state.touched) {
                        ui.fill(span(x - 0.5, x + 1.0), 0.0, INK);
                    }
                    ui.caret.place(vec2(left + x, line.bottom()), true);
                    if let Some(composition) = state.composing() {
                        ui.offer_candidates(Rect { x: marked.x, ..line }, composition);
                    }
                }
            }
        });
        if let Some(composition) = &mut state.composition {
            let switch = foot.cut_right(pinyin::SWITCH + 10.0).centred(pinyin::SWITCH, 22.0);
            self.pinyin_switch(switch, composition);
        }
    }

    /// At least one.
    fn rows_of(&mut self, text: &str, width: f32) -> Vec<Row> {
        let (mut start, mut counted) = (0, 0);
        let lines = self.wrap(text, width, 0.0, Style::BODY);
        let row = |line: &str| {
            let byte = line.as_ptr().addr() - text.as_ptr().addr();
            start += text[std::mem::replace(&mut counted, byte)..byte].chars().count();
            // Wrapping drops the spaces at a line's end, over which the caret must still move.
            let spaces = text[byte + line.len()..].chars().take_while(|&it| it == ' ');
            let mut stops = vec![0.0];
            for character in line.chars().chain(spaces) {
                let right = stops[stops.len() - 1] + self.advance(character, Style::BODY);
                stops.push(right.min(width + 4.0));
            }
            Row { start, text: line.to_owned(), stops }
        };
        lines.into_iter().map(row).collect()
    }
}
