//! The table's talk, with notices of what happened between the lines.

use std::collections::VecDeque;

use super::{Table, panel};
use crate::client::Notice;
use crate::games::Reason;
use crate::i18n::tr;
use crate::render::ui::palette::{self, HAIRLINE, INK, OUTLINE, SOFT_INK};
use crate::render::ui::{Button, Column, Cut, Icon, Rect, Scroll, Style, TextBox, Tint, Ui, vec2};
use crate::table::{Action, ChatLine, Person, Portrait};

/// Older lines are dropped.
const KEPT: usize = 300;
pub(super) const CHAT_BOX: &str = "chat.text";
const TALK: Style = Style::sans(13.0);
const SPACING: f32 = 6.0;
/// The room for a speaker's portrait.
const FACE: f32 = 24.0;
const PHRASES: [&str; 3] = ["table-say-hello", "table-say-praise", "table-say-thanks"];

enum Entry {
    Said { name: String, portrait: Portrait, text: String, aside: bool },
    Notice(Notice),
    Remark(Remark),
}

/// Something that a game mentions among the chat: a message's key, and its `$name`.
pub struct Remark {
    pub key: &'static str,
    pub name: String,
}

pub struct Chat {
    entries: VecDeque<Entry>,
    /// Somebody has spoken since the chat was last on screen.
    pub unread: bool,
    scroll: Scroll,
    draft: TextBox,
    /// What was typed last, to give back if the table refuses it.
    sent: String,
}

impl Default for Chat {
    fn default() -> Self {
        let mut draft = TextBox::new(ChatLine::MOST);
        draft.right_room = 26.0;
        let (entries, scroll) = (VecDeque::new(), Scroll::following());
        Self { entries, unread: false, scroll, draft, sent: String::new() }
    }
}

impl Chat {
    pub fn hear(&mut self, from: &Person, text: &str, aside: bool) {
        self.unread = true;
        self.push(Entry::Said {
            name: from.label(),
            portrait: from.portrait,
            text: text.to_owned(),
            aside,
        });
    }

    pub fn note(&mut self, notice: Notice) {
        self.push(Entry::Notice(notice));
    }

    pub fn remark(&mut self, remarks: Vec<Remark>) {
        remarks.into_iter().for_each(|remark| self.push(Entry::Remark(remark)));
    }

    pub fn restore_if_refused(&mut self, reason: &Reason) {
        if reason.code.starts_with("chat_") && self.draft.text().is_empty() {
            self.draft.set(&self.sent);
        }
    }

    fn push(&mut self, entry: Entry) {
        if self.entries.len() == KEPT {
            self.entries.pop_front();
        }
        self.entries.push_back(entry);
    }

    fn draw_log(&mut self, ui: &mut Ui, rect: Rect) {
        let width = rect.w - 32.0;
        let entries = &self.entries;
        let heights: Vec<_> = entries.iter().map(|entry| entry.height(ui, width)).collect();
        ui.scroll(
            "chat.scroll",
            rect,
            heights.iter().sum(),
            &mut self.scroll,
            |ui, mut content| {
                for (entry, &height) in entries.iter().zip(&heights) {
                    let row = content.cut_top(height).inset(16.0, SPACING / 2.0);
                    if ui.visible(row).is_some() {
                        entry.draw(ui, Column { x: row.x, y: row.y, width });
                    }
                }
            },
        );
    }
}

impl Entry {
    /// The speaker, the words, their style, and how far the first line is indented.
    fn parts(&self, ui: &mut Ui, width: f32) -> (&str, String, Style, f32) {
        match self {
            Self::Said { name, text, aside, .. } => {
                let indent = (FACE + ui.measure(name, TALK.bold()) + 8.0).min(width * 0.6);
                match aside {
                    true => (
                        name,
                        tr!(ui.lang, "table-aside", text = text),
                        TALK.colour(SOFT_INK),
                        indent,
                    ),
                    false => (name, text.clone(), TALK, indent),
                }
            }
            Self::Notice(notice) => ("", notice.text(ui.lang), Style::CAPTION.centre(), 0.0),
            Self::Remark(Remark { key, name }) => {
                ("", tr!(ui.lang, key, name = name), Style::CAPTION.centre(), 0.0)
            }
        }
    }

    fn height(&self, ui: &mut Ui, width: f32) -> f32 {
        let (_, text, style, indent) = self.parts(ui, width);
        ui.wrap(&text, width, indent, style).len() as f32 * style.line_height() + SPACING
    }

    fn draw(&self, ui: &mut Ui, mut column: Column) {
        let (name, text, style, indent) = self.parts(ui, column.width);
        let lines = ui.wrap(&text, column.width, indent, style);
        for (index, line) in lines.iter().enumerate() {
            let mut row = column.row(style.line_height());
            if let (0, Self::Said { portrait, .. }) = (index, self) {
                let mut room = Rect { w: indent - 7.0, ..row.cut_left(indent) };
                let centre = room.cut_left(FACE).center() - vec2(2.0, 0.0);
                ui.portrait(name, *portrait, centre, 10.0);
                ui.text(name, room, TALK.bold().colour(palette::of_name(name)));
            }
            let rule = (row.w - ui.text(line, row, style)) / 2.0 - 8.0;
            if name.is_empty() && lines.len() == 1 && rule > 6.0 {
                for side in [row.cut_left(rule), row.cut_right(rule)] {
                    ui.fill(side.centred(rule, 1.0), 0.0, HAIRLINE);
                }
            }
        }
    }
}

impl Table<'_> {
    /// The chat in a card of its own. At one screen it holds only the notices.
    pub fn chat_panel(&mut self, ui: &mut Ui, rect: Rect) {
        let title = tr!(ui.lang, if self.at_one_screen() { "table-log" } else { "table-chat" });
        let unheard = !self.state.setup.options.watchers_heard && self.session.seat().is_none();
        let note = (unheard && self.turn().is_some()).then(|| tr!(ui.lang, "table-chat-unheard"));
        let body = panel(ui, rect, &title, &note.unwrap_or_default());
        self.chat(ui, body);
    }

    pub(super) fn chat(&mut self, ui: &mut Ui, mut rect: Rect) {
        rect.cut_bottom(12.0);
        if self.is_open() && !self.at_one_screen() {
            let hint = tr!(ui.lang, "table-chat-hint");
            self.chat_box(ui, rect.cut_bottom(36.0).inset(12.0, 0.0), &hint);
            rect.cut_bottom(8.0);
            if rect.h > 150.0 {
                self.phrases(ui, rect.cut_bottom(26.0).inset(12.0, 0.0));
                rect.cut_bottom(8.0);
            }
        }
        self.memory.chat.unread = false;
        self.memory.chat.draw_log(ui, rect);
    }

    /// Says whether the line was finished, even if it was empty.
    pub(super) fn chat_box(&mut self, ui: &mut Ui, mut rect: Rect, hint: &str) -> bool {
        let chat = &mut self.memory.chat;
        let tip = tr!(ui.lang, "table-send");
        let entered = ui.text_box(CHAT_BOX, rect, &mut chat.draft, hint);
        let send = Button::quiet("").icon(Icon::Send).tip(&tip);
        let clicked = ui.button("chat.send", rect.cut_right(36.0).inset(3.0, 3.0), send);
        if clicked {
            ui.focus(CHAT_BOX);
        }
        if (entered || clicked) && !chat.draft.text().trim().is_empty() {
            chat.sent = chat.draft.text().to_owned();
            chat.draft.set("");
            chat.scroll = Scroll::following();
            self.actions.push(Action::Say(chat.sent.clone()));
        }
        entered || clicked
    }

    fn phrases(&mut self, ui: &mut Ui, mut row: Rect) {
        for (index, key) in PHRASES.into_iter().enumerate() {
            let phrase = tr!(ui.lang, key);
            let width = (ui.measure(&phrase, Style::CAPTION) + 20.0).ceil();
            if width > row.w {
                break;
            }
            let rect = row.cut_left(width);
            row.cut_left(6.0);
            let response = ui.control(&format!("chat.phrase.{index}"), rect, 13.0);
            ui.fill(rect, 13.0, INK.alpha(if response.hovered { 0.06 } else { 0.0 }));
            ui.outline(rect, 13.0, 1.0, OUTLINE.alpha(0.7));
            ui.text(&phrase, rect, Style::CAPTION.centre());
            if response.clicked {
                self.memory.chat.sent.clear();
                self.actions.push(Action::Say(phrase));
            }
        }
    }
}
