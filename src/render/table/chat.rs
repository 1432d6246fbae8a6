//! The table's talk, with notices of what happened between the lines.

use std::collections::VecDeque;

use super::Table;
use crate::client::{Command, Update};
use crate::i18n::{Lang, tr};
use crate::render::chat::{Composer, Line};
use crate::render::panel::panel;
use crate::render::ui::palette::{PINE, SOFT_INK};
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

#[derive(Clone, Copy)]
pub enum Audience {
    All,
    Spectators,
    Allies,
}

enum Entry {
    Said {
        name: String,
        portrait: Portrait,
        text: String,
        audience: Audience,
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
    /// What is typed goes to one's allies alone.
    whispers: bool,
}

impl Default for Chat {
    fn default() -> Self {
        let (entries, scroll) = (VecDeque::new(), Scroll::following());
        Self { entries, unread: false, scroll, composer: Composer::default(), whispers: false }
    }
}

impl Chat {
    pub fn hear(&mut self, from: &Person, text: &str, audience: Audience) {
        self.unread = true;
        self.push(Entry::Said {
            name: from.label(),
            portrait: from.portrait,
            text: text.to_owned(),
            audience,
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

    /// As much of the latest line as fits one row.
    pub fn draw_last(&self, ui: &mut Ui, row: Rect) {
        let Some(line) = self.entries.back().map(|entry| entry.line(ui.lang)) else { return };
        let first = row.centred(row.w, 25.0);
        ui.clipped(first.inset(0.0, 3.0), |ui| line.draw(ui, first));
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
            Self::Said { name, portrait, text, audience: Audience::All } => {
                Line::said(name, text).by(*portrait)
            }
            Self::Said { name, portrait, text, audience: Audience::Allies } => {
                Line::said(name, &tr!(lang, "whisper-line", text = text))
                    .by(*portrait)
                    .coloured(PINE)
            }
            Self::Said { name, portrait, text, audience: Audience::Spectators } => {
                Line::said(name, &tr!(lang, "table-aside", text = text))
                    .by(*portrait)
                    .coloured(SOFT_INK)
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
        let hushed =
            !self.state.setup.options.watchers_heard || self.session.sits_behind().is_some();
        let unheard = hushed && self.session.seat().is_none();
        let note = (unheard && self.turn().is_some()).then(|| tr!(ui.lang, "table-chat-unheard"));
        let body = panel(ui, rect, &title, &note.unwrap_or_default());
        self.chat(ui, body);
    }

    pub(super) fn chat(&mut self, ui: &mut Ui, mut rect: Rect) {
        rect.cut_bottom(12.0);
        if self.is_open() && !self.at_one_screen() {
            let hint = tr!(
                ui.lang,
                if self.whispers() { "table-whisper-hint" } else { "table-chat-hint" }
            );
            self.chat_box(ui, rect.cut_bottom(36.0).inset(12.0, 0.0), &hint);
            rect.cut_bottom(8.0);
            if self.may_whisper() {
                self.audience_chips(ui, rect.cut_bottom(24.0).inset(12.0, 0.0));
                rect.cut_bottom(4.0);
            }
        }
        self.memory.chat.unread = false;
        self.memory.chat.draw_log(ui, rect);
    }

    fn may_whisper(&self) -> bool {
        self.session.seat().is_some_and(|seat| self.state.may_whisper(seat))
    }

    fn whispers(&self) -> bool {
        self.memory.chat.whispers && self.may_whisper()
    }

    fn audience_chips(&mut self, ui: &mut Ui, mut row: Rect) {
        for (name, whispers) in [("all", false), ("ally", true)] {
            let label = tr!(ui.lang, &format!("table-say-to-{name}"));
            let rect = row.cut_left(ui.chip_width(&label) - 6.0);
            row.cut_left(6.0);
            if ui.chip(&format!("chat.to-{name}"), rect, &label, self.whispers() == whispers) {
                self.memory.chat.whispers = whispers;
            }
        }
    }

    /// Says whether the line was finished, even if it was empty.
    pub(super) fn chat_box(&mut self, ui: &mut Ui, rect: Rect, hint: &str) -> bool {
        let say = if self.whispers() { Command::Whisper } else { Command::Say };
        let chat = &mut self.memory.chat;
        let Some(line) = chat.composer.draw(ui, rect, hint, &PHRASES) else { return false };
        if !line.is_empty() {
            chat.scroll = Scroll::following();
            self.commands.push(say(line));
        }
        true
    }
}
