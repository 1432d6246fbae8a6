//! The table's talk, with notices of what happened between the lines.

use std::collections::VecDeque;

use super::Table;
use crate::client::{Command, Update};
use crate::i18n::{Lang, tr};
use crate::render::chat::{Composer, Line};
use crate::render::panel::panel;
use crate::render::ui::{Cut, Rect, Scroll, Ui};
use crate::table::{Person, Portrait};

/// Older lines are dropped.
const KEPT: usize = 300;
const PHRASES: [&str; 8] = [
    "table-say-hello",
    "table-say-praise",
    "table-say-thinking",
    "table-say-hurry",
    "table-say-slip",
    "table-say-thanks",
    "table-say-again",
    "table-say-bye",
];

enum Entry {
    Said {
        name: String,
        portrait: Portrait,
        text: String,
        aside: bool,
    },
    /// Kept whole, so that its sentence follows a change of language.
    Notice(Update),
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
    composer: Composer,
}

impl Default for Chat {
    fn default() -> Self {
        let (entries, scroll) = (VecDeque::new(), Scroll::following());
        Self { entries, unread: false, scroll, composer: Composer::default() }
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

    pub fn note(&mut self, notice: Update) {
        self.push(Entry::Notice(notice));
    }

    pub fn remark(&mut self, remarks: Vec<Remark>) {
        remarks.into_iter().for_each(|remark| self.push(Entry::Remark(remark)));
    }

    pub fn restore_refused(&mut self) {
        self.composer.restore();
    }

    fn push(&mut self, entry: Entry) {
        if self.entries.len() == KEPT {
            self.entries.pop_front();
        }
        self.entries.push_back(entry);
    }

    fn draw_log(&mut self, ui: &mut Ui, rect: Rect) {
        let lines: Vec<_> = self.entries.iter().map(|entry| entry.line(ui.lang)).collect();
        let heights: Vec<_> = lines.iter().map(|line| line.height(ui, rect.w)).collect();
        ui.scroll(
            "chat.scroll",
            rect,
            heights.iter().sum(),
            &mut self.scroll,
            |ui, mut content| {
                for (line, &height) in lines.iter().zip(&heights) {
                    line.draw(ui, content.cut_top(height));
                }
            },
        );
    }
}

impl Entry {
    fn line(&self, lang: Lang) -> Line {
        match self {
            Self::Said { name, portrait, text, aside: false } => {
                Line::said(name, text).by(*portrait)
            }
            Self::Said { name, portrait, text, aside: true } => {
                Line::said(name, &tr!(lang, "table-aside", text = text)).by(*portrait).faint()
            }
            Self::Notice(notice) => Line::notice(notice.sentence(lang).unwrap_or_default()),
            Self::Remark(Remark { key, name }) => Line::notice(tr!(lang, key, name = name)),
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
        }
        self.memory.chat.unread = false;
        self.memory.chat.draw_log(ui, rect);
    }

    /// Says whether the line was finished, even if it was empty.
    pub(super) fn chat_box(&mut self, ui: &mut Ui, rect: Rect, hint: &str) -> bool {
        let chat = &mut self.memory.chat;
        let Some(line) = chat.composer.draw(ui, rect, hint, &PHRASES) else { return false };
        if !line.is_empty() {
            chat.scroll = Scroll::following();
            self.commands.push(Command::Say(line));
        }
        true
    }
}
