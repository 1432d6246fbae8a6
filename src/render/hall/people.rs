//! The hall's right column: who is online, and the chat.

use super::talk::Talk;
use crate::client::Identity;
use crate::i18n::tr;
use crate::net::PeopleView;
use crate::render::online::{self, ROW};
use crate::render::panel::{COLUMN, panel};
use crate::render::ui::palette::INK;
use crate::render::ui::{Column, Cut, Rect, Scroll, Shadow, Style, Tint, Ui};
use crate::table::PersonId;

#[derive(Default)]
pub struct People {
    scroll: Scroll,
    talk: Talk,
    tab: usize,
}

impl People {
    /// Standings are shown at `game`, if there is one. Returns who was
    /// clicked, with their label.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        mut column: Rect,
        identity: &Identity,
        game: Option<&str>,
    ) -> Option<(PersonId, String)> {
        let (lang, view) = (ui.lang, identity.people());
        let (count, open) = (view.online.len(), tr!(lang, "hall-chat-open"));
        if ui.compact() {
            ui.card(column, Shadow::Resting);
            let labels = [tr!(lang, "online-tab", count = count), tr!(lang, "table-chat")];
            let tabs = [(&*labels[0], false), (&*labels[1], self.talk.has_unread(&view))];
            ui.tabs("hall.tab", column.cut_top(38.0), &tabs, &mut self.tab);
            column.cut_top(6.0);
            if self.tab == 0 {
                return self.list(ui, column, &view, game);
            }
            ui.text(&open, column.cut_top(24.0), Style::CAPTION.centre());
            return self.talk.draw(ui, column, &view, &identity.people_handle());
        }
        let count =
            tr!(lang, if view.full { "online-full" } else { "online-count" }, count = count);
        let upper = column.cut_top(((column.h - 24.0) / 2.0).round());
        column.cut_top(12.0);
        let upper = panel(ui, upper, &tr!(lang, "online-title"), &count);
        let in_list = self.list(ui, upper, &view, game);
        let lower = panel(ui, column, &tr!(lang, "hall-chat"), &open);
        self.talk.draw(ui, lower, &view, &identity.people_handle()).or(in_list)
    }

    fn list(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        view: &PeopleView,
        game: Option<&str>,
    ) -> Option<(PersonId, String)> {
        rect.cut_bottom(6.0);
        if view.others().is_empty() {
            let mut note = Column { x: rect.x + 16.0, y: rect.y + 120.0, width: rect.w - 32.0 };
            ui.paragraph(&tr!(ui.lang, "online-alone"), &mut note, Style::CAPTION.centre());
        }
        let height = view.online.len() as f32 * ROW;
        ui.scroll("online.scroll", rect, height, &mut self.scroll, |ui, mut content| {
            let mut clicked = None;
            for (index, person) in view.online.iter().enumerate() {
                let row = content.cut_top(ROW).inset(8.0, 0.0);
                if ui.visible(row).is_none() {
                    continue;
                }
                let response = ui.control(&format!("online.{index}"), row.inset(2.0, 0.0), 4.0);
                ui.fill(row, 8.0, INK.alpha(if response.hovered { 0.06 } else { 0.0 }));
                online::row(ui, row.inset(8.0, 0.0), person, index == 0, game);
                if response.clicked {
                    clicked = Some((person.id, person.label.clone()));
                }
            }
            clicked
        })
    }
}

/// Cuts the column's place, and the gap beside it, from `room`.
pub fn place(ui: &Ui, room: &mut Rect) -> Rect {
    let (width, gap, top) = if ui.compact() { (216.0, 12.0, 12.0) } else { (COLUMN, 24.0, 20.0) };
    let mut column = room.cut_right(width);
    room.cut_right(gap);
    column.cut_top(top);
    column.cut_bottom(12.0);
    column
}
