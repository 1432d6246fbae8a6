//! Moves, chat and spectators in one card, for a small window.

use super::Table;
use crate::i18n::tr;
use crate::render::ui::{Color, Cut, Rect, Shadow, Ui};

impl Table<'_> {
    /// `colours` are as for [`Self::moves_panel`].
    pub fn tabs_panel(&mut self, ui: &mut Ui, mut rect: Rect, colours: [Color; 2]) {
        if self.at_one_screen() {
            return self.moves_panel(ui, rect, colours);
        }
        let (moves, chat) = (tr!(ui.lang, "table-moves"), tr!(ui.lang, "table-chat"));
        let watchers = tr!(ui.lang, "table-watchers-tab", count = self.state.watchers().count());
        let tabs = [(&*moves, false), (&*chat, self.memory.chat.unread), (&*watchers, false)];
        ui.card(rect, Shadow::Resting);
        ui.tabs("table.tab", rect.cut_top(38.0), &tabs, &mut self.memory.tab);
        rect.cut_top(6.0);
        match self.memory.tab {
            0 => self.moves(ui, rect, colours),
            1 => self.chat(ui, rect),
            _ => self.watchers(ui, rect),
        }
    }
}
