//! Moves, chat and spectators in one card, for a small window.

use super::Table;
use crate::i18n::tr;
use crate::render::ui::{Color, Cut, Rect, Shadow, Ui};

impl Table<'_> {
    /// `colours` are as for [`Self::moves_panel`]. Without them there is no tab of moves.
    pub fn tabs_panel(&mut self, ui: &mut Ui, mut rect: Rect, colours: Option<[Color; 2]>) {
        if let Some(colours) = colours.filter(|_| self.at_one_screen()) {
            return self.moves_panel(ui, rect, colours);
        }
        let (moves, chat) = (tr!(ui.lang, "table-moves"), tr!(ui.lang, "table-chat"));
        let watchers = tr!(ui.lang, "table-watchers-tab", count = self.state.watchers().count());
        let tabs = [(&*moves, false), (&*chat, self.memory.chat.unread), (&*watchers, false)];
        ui.card(rect, Shadow::Resting);
        let first = usize::from(colours.is_none());
        ui.tabs("table.tab", rect.cut_top(38.0), &tabs[first..], &mut self.memory.tab);
        rect.cut_top(6.0);
        match (first + self.memory.tab, colours) {
            (0, Some(colours)) => self.moves(ui, rect, colours),
            (1, _) => self.chat(ui, rect),
            _ => self.watchers(ui, rect),
        }
    }
}
