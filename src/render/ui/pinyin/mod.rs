//! A small pinyin input for text boxes, on the platforms where the window gets no input method.

mod composition;
mod dictionary;
mod reading;
#[cfg(test)]
mod tests;

pub use composition::Composition;

use super::interact::Role;
use super::palette::{BLUSH, CARD, CINNABAR, HAIRLINE, INK, OUTLINE, SOFT_INK, SUNK};
use super::{Cut, Icon, KeyCode, Rect, Shadow, Style, Tint, Ui, Vec2};
use crate::i18n::{Lang, tr};

/// Windows brings its own.
pub const NEEDED: bool = !cfg!(windows);
/// The width of the switch between Chinese and English.
pub const SWITCH: f32 = 24.0;
/// Begins the ids of the switch and the candidates, which leave the focus in the box.
pub const ID: &str = "pinyin.";

const WORD: Style = Style::sans(16.0);
const PADDING: f32 = 5.0;
const ARROW: f32 = 24.0;
/// What a candidate's number and margins add to its text.
const AROUND: f32 = 28.0;

#[derive(Default)]
pub(super) struct Pinyin {
    /// None until it is switched by hand: on in the Chinese interface.
    switched: Option<bool>,
    /// Asked for in this frame.
    bar: Option<Bar>,
    /// In the last frame's bar.
    click: Option<Click>,
}

struct Bar {
    /// Where the composition is shown.
    anchor: Rect,
    words: Vec<String>,
    marked: usize,
    /// Whether there is an earlier and a later page.
    pages: [bool; 2],
}

enum Click {
    Word(usize),
    Turn(bool),
}

impl Ui {
    fn is_pinyin_on(&self) -> bool {
        self.pinyin.switched.unwrap_or(self.lang == Lang::Zh)
    }

    fn switch_pinyin(&mut self, composition: &mut Composition) {
        composition.finish();
        self.pinyin.switched = Some(!self.is_pinyin_on());
    }

    /// Gives this frame's typing to `composition`, and leaves what that has finished as typed.
    pub(super) fn compose(&mut self, composition: &mut Composition, before: &str) {
        // Shift arrives only when it was tapped alone.
        let switches =
            |code, command| code == KeyCode::LeftShift || (code == KeyCode::Space && command);
        if self.input.key.take_if(|key| switches(key.code, key.command)).is_some() {
            self.switch_pinyin(composition);
        }
        match self.pinyin.click.take() {
            Some(Click::Word(place)) => composition.choose(place),
            Some(Click::Turn(forwards)) => composition.turn(forwards),
            None => {}
        }
        if self.is_pinyin_on() {
            self.input.typed.drain(..).for_each(|character| composition.write(character, before));
            self.input.key.take_if(|key| composition.press(key.code));
        }
        self.input.typed.insert_str(0, &std::mem::take(&mut composition.done));
    }

    pub(super) fn pinyin_switch(&mut self, rect: Rect, composition: &mut Composition) {
        let response = self.area("pinyin.switch", rect);
        if response.hovered {
            self.hand_cursor();
            self.tooltip(rect, &tr!(self.lang, "ui-pinyin-switch"));
        }
        if response.clicked {
            self.switch_pinyin(composition);
        }
        let (label, fill, ink) = match self.is_pinyin_on() {
            true => (tr!(self.lang, "ui-pinyin-on"), BLUSH, CINNABAR),
            false => (tr!(self.lang, "ui-pinyin-off"), SUNK, SOFT_INK),
        };
        self.fill(rect, 5.0, fill.mix(INK, if response.hovered { 0.1 } else { 0.03 }));
        self.text(&label, rect, Style::sans(12.0).bold().colour(ink).centre());
    }

    /// Asks for the candidates to be shown beside `anchor`, on top of everything.
    pub(super) fn offer_candidates(&mut self, anchor: Rect, composition: &Composition) {
        let (words, marked) = composition.page();
        let words: Vec<_> = words.map(String::from).collect();
        let pages = [false, true].map(|forwards| composition.has_page(forwards));
        self.pinyin.bar = (!words.is_empty()).then_some(Bar { anchor, words, marked, pages });
    }

    pub(super) fn draw_candidates(&mut self) {
        self.pinyin.click = None;
        let Some(Bar { anchor, words, marked, pages }) = self.pinyin.bar.take() else { return };
        let widths: Vec<_> =
            words.iter().map(|it| self.measure(it, WORD).ceil() + AROUND).collect();
        let size = Vec2::new(widths.iter().sum::<f32>() + 2.0 * (ARROW + PADDING), 40.0);
        let below = anchor.bottom() + 4.0;
        let y = if below + size.y < self.size.y { below } else { anchor.y - 4.0 - size.y };
        let x = (anchor.x - PADDING).min(self.size.x - size.x - 8.0).max(4.0);
        let rect = Rect::new(x.round(), y.round(), size.x, size.y);
        self.target("pinyin.bar", rect, Role::Cover);
        self.shadow(rect, 8.0, Shadow::Raised);
        self.fill(rect, 8.0, CARD);
        self.outline(rect, 8.0, 1.0, HAIRLINE);

        let mut row = rect.inset(PADDING, PADDING);
        for (place, (word, width)) in words.iter().zip(widths).enumerate() {
            let (cell, number) = (row.cut_left(width), (place + 1).to_string());
            self.bar_cell(&number, cell, place == marked, Click::Word(place));
            let mut cell = cell.inset(7.0, 0.0);
            self.text(&number, cell.cut_left(12.0), Style::CAPTION);
            self.text(word, cell, WORD.colour(if place == marked { CINNABAR } else { INK }));
        }
        for (name, icon, forwards) in [("back", Icon::Left, false), ("on", Icon::Right, true)] {
            let (cell, exists) = (row.cut_left(ARROW), pages[usize::from(forwards)]);
            if exists {
                self.bar_cell(name, cell, false, Click::Turn(forwards));
            }
            self.icon(icon, cell.center(), 12.0, if exists { INK } else { OUTLINE });
        }
    }

    fn bar_cell(&mut self, name: &str, cell: Rect, marked: bool, click: Click) {
        let response = self.area(&format!("{ID}{name}"), cell);
        if response.hovered {
            self.hand_cursor();
        }
        if response.clicked {
            self.pinyin.click = Some(click);
        }
        let fill = if marked { BLUSH } else { CARD };
        self.fill(cell, 5.0, fill.mix(INK, if response.hovered { 0.06 } else { 0.0 }));
    }
}
