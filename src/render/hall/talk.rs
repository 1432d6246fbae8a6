//! The hall's chat.

use std::sync::Arc;

use crate::i18n::{Lang, tr};
use crate::net::{Happening, Mention, PeopleHandle, PeopleView};
use crate::render::chat::{Composer, Line};
use crate::render::ui::{Cut, Rect, Scroll, Ui};
use crate::table::PersonId;

const PHRASES: [&str; 6] = [
    "hall-say-hello",
    "hall-say-anyone",
    "hall-say-one-more",
    "hall-say-beginner",
    "hall-say-coming",
    "hall-say-bye",
];

pub struct Talk {
    scroll: Scroll,
    composer: Composer,
    /// Each line and its height, kept for as long as what they were made from.
    lines: Vec<(Line, f32)>,
    made_from: Option<(Arc<PeopleView>, Lang, f32, f32)>,
    /// The last line that has been on screen.
    read: u64,
}

impl Default for Talk {
    fn default() -> Self {
        let (scroll, composer) = (Scroll::following(), Composer::default());
        Self { scroll, composer, lines: Vec::new(), made_from: None, read: 0 }
    }
}

impl Talk {
    pub fn has_unread(&self, view: &PeopleView) -> bool {
        let mut unread = view.log.iter().rev().take_while(|line| line.serial > self.read);
        unread.any(|line| matches!(line.what, Happening::Said(_)))
    }

    /// Returns the speaker whose name was clicked.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        view: &Arc<PeopleView>,
        lounge: &PeopleHandle,
    ) -> Option<(PersonId, String)> {
        rect.cut_bottom(12.0);
        let entry = rect.cut_bottom(36.0).inset(12.0, 0.0);
        rect.cut_bottom(8.0);
        let typed = self.composer.draw(ui, entry, &tr!(ui.lang, "hall-chat-hint"), &PHRASES);
        match typed.filter(|line| !line.is_empty()).map(|line| lounge.say(&line)) {
            Some(Ok(())) => self.scroll = Scroll::following(),
            Some(Err(reason)) => {
                self.composer.restore();
                ui.refuse(reason.message(ui.lang));
            }
            None => {}
        }

        let source = Some((view.clone(), ui.lang, rect.w, ui.screen().w));
        if self.made_from != source {
            let lines: Vec<_> = view.log.iter().map(|mention| line(ui.lang, mention)).collect();
            let measured = |line: Line| {
                let height = line.height(ui, rect.w);
                (line, height)
            };
            self.lines = lines.into_iter().map(measured).collect();
        }
        self.made_from = source;
        self.read = view.log.last().map_or(0, |line| line.serial).max(self.read);
        let height = self.lines.iter().map(|(_, height)| height).sum();
        ui.scroll("chat.scroll", rect, height, &mut self.scroll, |ui, mut content| {
            let mut clicked = None;
            for ((line, height), mention) in self.lines.iter().zip(&view.log) {
                let Some(name) = line.draw(ui, content.cut_top(*height)) else { continue };
                let response = ui.area(&format!("chat.speaker.{}", mention.serial), name);
                if response.hovered {
                    ui.hand_cursor();
                }
                if response.clicked {
                    clicked = Some((mention.who, mention.label.clone()));
                }
            }
            clicked
        })
    }
}

fn line(lang: Lang, Mention { label, what, .. }: &Mention) -> Line {
    match what {
        Happening::Said(text) => Line::said(label, text),
        Happening::Came => Line::notice(tr!(lang, "online-came", name = label)),
        Happening::Declined => Line::notice(tr!(lang, "invite-declined", name = label)),
    }
}
