//! The result, moves, chat and spectators in one card, for a small window.

use super::Table;
use crate::i18n::tr;
use crate::render::ui::{Color, Cut, Rect, Shadow, Ui};

#[derive(Clone, Copy)]
enum Tab {
    Result,
    Moves([Color; 2]),
    Chat,
    Watchers,
}

impl Table<'_> {
    /// `colours` are as for [`Self::moves_panel`]. Without them there is no tab of moves.
    pub fn tabs_panel(&mut self, ui: &mut Ui, mut rect: Rect, colours: Option<[Color; 2]>) {
        let has_result = self.has_result() && ui.compact();
        if let Some(colours) = colours.filter(|_| self.at_one_screen() && !has_result) {
            return self.moves_panel(ui, rect, colours);
        }
        let (lang, shared) = (ui.lang, self.at_one_screen());
        let watchers = self.state.watchers().count();
        let tabs = [
            has_result.then(|| (Tab::Result, tr!(lang, "table-result"))),
            colours.map(|colours| (Tab::Moves(colours), tr!(lang, "table-moves"))),
            (!shared || colours.is_none()).then(|| (Tab::Chat, tr!(lang, "table-chat"))),
            (!shared).then(|| (Tab::Watchers, tr!(lang, "table-watchers-tab", count = watchers))),
        ];
        let tabs: Vec<_> = tabs.into_iter().flatten().collect();
        let unread = |tab: &Tab| matches!(tab, Tab::Chat) && self.memory.chat.unread;
        let labels: Vec<_> = tabs.iter().map(|(tab, label)| (&**label, unread(tab))).collect();
        ui.card(rect, Shadow::Resting);
        // The result's tab comes and goes, and leaves the choice among the others as it was.
        let (first, memory) = (usize::from(has_result), &mut *self.memory);
        let mut chosen = if has_result && memory.lobby.result_tab { 0 } else { first + memory.tab };
        ui.tabs("table.tab", rect.cut_top(38.0), &labels, &mut chosen);
        memory.lobby.result_tab = if has_result { chosen == 0 } else { memory.lobby.result_tab };
        memory.tab = chosen.checked_sub(first).unwrap_or(memory.tab);
        let mut under = rect;
        under.cut_top(6.0);
        match tabs[chosen.min(tabs.len() - 1)].0 {
            Tab::Result => self.result_body(ui, rect),
            Tab::Moves(colours) => self.moves(ui, under, colours),
            Tab::Chat => self.chat(ui, under),
            Tab::Watchers => self.watchers(ui, under),
        }
    }
}
