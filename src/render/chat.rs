//! What the hall's chat and a table's share: their lines, and the box with its quick phrases.

use super::ui::palette::{self, HAIRLINE};
use super::ui::{
    Button, Color, Column, Cut, Icon, KeyCode, MenuItem, Rect, Style, TextBox, Ui, vec2,
};
use crate::i18n::tr;
use crate::table::{ChatLine, Portrait};

pub const CHAT_BOX: &str = "chat.text";
const TALK: Style = Style::sans(13.0);
const SPACING: f32 = 6.0;
const MARGIN: f32 = 16.0;
const NARROW: f32 = 170.0;
/// The room for a speaker's portrait.
const FACE: f32 = 24.0;

pub struct Line {
    /// Empty in a notice.
    name: String,
    portrait: Option<Portrait>,
    text: String,
    style: Style,
}

impl Line {
    pub fn said(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), portrait: None, text: text.to_owned(), style: TALK }
    }

    pub fn notice(text: String) -> Self {
        Self { name: String::new(), portrait: None, text, style: Style::CAPTION.centre() }
    }

    pub fn by(self, portrait: Portrait) -> Self {
        Self { portrait: Some(portrait), ..self }
    }

    pub fn coloured(self, colour: Color) -> Self {
        Self { style: self.style.colour(colour), ..self }
    }

    /// In a log of this width.
    pub fn height(&self, ui: &mut Ui, width: f32) -> f32 {
        let width = width - 2.0 * MARGIN;
        let indent = self.indent(ui, width);
        let alone = usize::from(indent.is_none());
        let lines = alone + ui.wrap(&self.text, width, indent.unwrap_or(0.0), self.style).len();
        lines as f32 * self.style.line_height() + SPACING
    }

    /// Returns where the speaker's name is, if it is in sight.
    pub fn draw(&self, ui: &mut Ui, rect: Rect) -> Option<Rect> {
        let rect = rect.inset(MARGIN, SPACING / 2.0);
        ui.visible(rect)?;
        let Self { name, portrait, text, style } = self;
        let mut column = Column { x: rect.x, y: rect.y, width: rect.w };
        let indent = self.indent(ui, rect.w);
        let mut speaker = Rect { h: style.line_height(), ..rect };
        if let Some(portrait) = *portrait {
            ui.portrait(name, portrait, speaker.cut_left(FACE).center() - vec2(2.0, 0.0), 10.0);
        }
        speaker.w = ui.text(name, speaker, TALK.bold().colour(palette::of_name(name)));
        column.gap(if indent.is_none() { speaker.h } else { 0.0 });
        let indent = indent.unwrap_or(0.0);
        let lines = ui.wrap(text, rect.w, indent, *style);
        for (index, line) in lines.iter().enumerate() {
            let mut row = column.row(style.line_height());
            row.cut_left(if index == 0 { indent } else { 0.0 });
            let rule = (row.w - ui.text(line, row, *style)) / 2.0 - 8.0;
            if name.is_empty() && lines.len() == 1 && rule > 6.0 {
                for side in [row.cut_left(rule), row.cut_right(rule)] {
                    ui.fill(side.centred(rule, 1.0), 0.0, HAIRLINE);
                }
            }
        }
        (!name.is_empty()).then_some(speaker)
    }

    /// None for a long name, which gets a row of its own: its end may be what tells two apart.
    fn indent(&self, ui: &mut Ui, width: f32) -> Option<f32> {
        let name =
            if self.name.is_empty() { 0.0 } else { ui.measure(&self.name, TALK.bold()) + 8.0 };
        Some(name + self.portrait.map_or(0.0, |_| FACE)).filter(|&indent| indent <= width * 0.6)
    }
}

pub struct Composer {
    draft: TextBox,
    /// What was typed last, to give back if it is refused.
    sent: String,
}

impl Default for Composer {
    fn default() -> Self {
        Self { draft: TextBox::words(ChatLine::MOST), sent: String::new() }
    }
}

impl Composer {
    /// Returns a finished line, which may be blank. `phrases` are messages' keys.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        hint: &str,
        phrases: &[&str],
    ) -> Option<String> {
        let lang = ui.lang;
        // A narrow box has room only for the phrases' button, and not for that while typing.
        let narrow = rect.w < NARROW;
        let bare = narrow && ui.has_focus(CHAT_BOX);
        self.draft.right_room = if bare {
            0.0
        } else if narrow {
            16.0
        } else {
            52.0
        };
        ui.text_box(CHAT_BOX, rect, &mut self.draft, hint);
        let entered = ui.has_focus(CHAT_BOX) && ui.key(KeyCode::Enter);
        if bare {
            return entered.then(|| self.send());
        }
        let mut buttons = rect.inset(3.0, 3.0);
        let (send, list) =
            (buttons.cut_right(if narrow { 0.0 } else { 30.0 }), buttons.cut_right(28.0));
        let tips = [tr!(lang, "chat-phrases"), tr!(lang, "table-send")];
        let opens =
            ui.button("chat.phrases", list, Button::quiet("").icon(Icon::Speech).tip(&tips[0]));
        let clicked = !narrow
            && ui.button("chat.send", send, Button::quiet("").icon(Icon::Send).tip(&tips[1]));
        let item =
            |(at, key): (usize, &&str)| MenuItem::new(format!("chat.phrase.{at}"), tr!(lang, key));
        let items = || phrases.iter().enumerate().map(item).collect();
        if let Some(index) = ui.menu("chat.phrases", rect, opens, items) {
            self.sent.clear();
            return Some(tr!(lang, phrases[index]));
        }
        if clicked {
            ui.focus(CHAT_BOX);
        }
        (entered || clicked).then(|| self.send())
    }

    fn send(&mut self) -> String {
        self.sent = self.draft.text().trim().to_owned();
        self.draft.set("");
        self.sent.clone()
    }

    /// Puts a refused line back, unless another has been begun.
    pub fn restore(&mut self) {
        if self.draft.text().is_empty() {
            self.draft.set(&self.sent);
        }
    }
}
