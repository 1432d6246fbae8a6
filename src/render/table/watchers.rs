//! Who is watching, with those who queue first.

use super::Table;
use crate::i18n::tr;
use crate::order::Order;
use crate::render::panel::panel;
use crate::render::ui::palette::{CARD, CINNABAR, ON_FILL};
use crate::render::ui::{Cut, Rect, Style, Ui, vec2};

const PER_ROW: usize = 5;
const ROW: f32 = 62.0;

impl Table<'_> {
    /// The height of a [`Self::watchers_panel`] that shows one row.
    pub const WATCHERS_HEIGHT: f32 = ROW + 50.0;

    pub fn watchers_panel(&mut self, ui: &mut Ui, rect: Rect) {
        let count = match self.session.place_in_queue() {
            Some(place) => tr!(ui.lang, "table-own-place", place = place),
            None => tr!(ui.lang, "table-watcher-count", count = self.state.watchers().count()),
        };
        let body = panel(ui, rect, &tr!(ui.lang, "table-watchers"), &count);
        self.watchers(ui, body);
    }

    pub(super) fn watchers(&mut self, ui: &mut Ui, mut rect: Rect) {
        rect.cut_bottom(8.0);
        let place = |id| self.session.evening()?.place_in_queue(id);
        let mut names: Vec<_> =
            self.state.watchers().map(|it| (it.label(), it.portrait, place(it.id))).collect();
        names.order_by(|(.., place)| place.unwrap_or(usize::MAX));
        if names.is_empty() {
            ui.text(&tr!(ui.lang, "table-no-watchers"), rect, Style::CAPTION.centre());
        }
        let height = names.len().div_ceil(PER_ROW) as f32 * ROW;
        ui.scroll("watchers.scroll", rect, height, &mut self.memory.watchers, |ui, mut content| {
            for names in names.chunks(PER_ROW) {
                let row = content.cut_top(ROW).inset(10.0, 0.0);
                for (index, (name, portrait, place)) in names.iter().enumerate() {
                    let mut cell = row.column(index, PER_ROW, 2.0);
                    if ui.visible(cell).is_none() {
                        continue;
                    }
                    if ui.area(&format!("watcher.{name}"), cell).hovered {
                        let queued = place
                            .map(|place| tr!(ui.lang, "table-queued", name = name, place = place));
                        ui.tooltip(cell, queued.as_ref().unwrap_or(name));
                    }
                    let centre = cell.cut_top(40.0).center();
                    ui.portrait(name, *portrait, centre, 16.0);
                    if let Some(place) = place {
                        let badge = centre + vec2(13.0, 11.0);
                        ui.disc(badge, 9.5, CARD);
                        ui.disc(badge, 8.0, CINNABAR.solid());
                        ui.text_at(
                            &place.to_string(),
                            badge,
                            Style::CAPTION.bold().colour(ON_FILL).centre(),
                        );
                    }
                    ui.text(name, cell, Style::CAPTION.centre());
                }
            }
        });
    }
}
