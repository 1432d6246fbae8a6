//! Who is watching.

use super::Table;
use crate::i18n::tr;
use crate::render::panel::panel;
use crate::render::ui::{Cut, Rect, Style, Ui};

const PER_ROW: usize = 5;
const ROW: f32 = 62.0;

impl Table<'_> {
    /// The height of a [`Self::watchers_panel`] that shows one row.
    pub const WATCHERS_HEIGHT: f32 = ROW + 50.0;

    pub fn watchers_panel(&mut self, ui: &mut Ui, rect: Rect) {
        let count = tr!(ui.lang, "table-watcher-count", count = self.state.watchers().count());
        let body = panel(ui, rect, &tr!(ui.lang, "table-watchers"), &count);
        self.watchers(ui, body);
    }

    pub(super) fn watchers(&mut self, ui: &mut Ui, mut rect: Rect) {
        rect.cut_bottom(8.0);
        let names: Vec<_> = self.state.watchers().map(|it| (it.label(), it.portrait)).collect();
        if names.is_empty() {
            ui.text(&tr!(ui.lang, "table-no-watchers"), rect, Style::CAPTION.centre());
        }
        let height = names.len().div_ceil(PER_ROW) as f32 * ROW;
        ui.scroll("watchers.scroll", rect, height, &mut self.memory.watchers, |ui, mut content| {
            for names in names.chunks(PER_ROW) {
                let row = content.cut_top(ROW).inset(10.0, 0.0);
                for (index, (name, portrait)) in names.iter().enumerate() {
                    let mut cell = row.column(index, PER_ROW, 2.0);
                    if ui.visible(cell).is_none() {
                        continue;
                    }
                    if ui.area(&format!("watcher.{name}"), cell).hovered {
                        ui.tooltip(cell, name);
                    }
                    ui.portrait(name, *portrait, cell.cut_top(40.0).center(), 16.0);
                    ui.text(name, cell, Style::CAPTION.centre());
                }
            }
        });
    }
}
