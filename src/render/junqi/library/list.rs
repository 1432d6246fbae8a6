//! The list of the player's layouts and the starters.

use super::shelf::{Entry, Shelf};
use crate::games::junqi::Layout;
use crate::i18n::tr;
use crate::render::ui::palette::{BLUSH, CINNABAR, INK, PAPER};
use crate::render::ui::{Cut, Rect, Scroll, Style, Tint, Ui};

const ROW: f32 = 32.0;

#[derive(Default)]
pub struct List {
    scroll: Scroll,
    /// The entry that was last scrolled into sight.
    revealed: Option<Entry>,
}

impl List {
    /// Returns an entry that was clicked. The ids are `library.own.N` and `library.starter.N`.
    pub fn draw(&mut self, ui: &mut Ui, rect: Rect, shelf: &Shelf) -> Option<Entry> {
        let starters = Layout::starters().map(|(key, _)| Entry::Starter(key)).collect();
        let groups = [("own", shelf.own()), ("starter", starters)];
        let height =
            groups.iter().map(|(_, entries)| (1 + entries.len().max(1)) as f32 * ROW).sum();
        let (mut clicked, mut chosen_top) = (None, 0.0);
        ui.fill(rect, 10.0, PAPER);
        ui.scroll("library.scroll", rect.inset(2.0, 4.0), height, &mut self.scroll, |ui, whole| {
            let mut rows = whole.inset(8.0, 0.0);
            for (group, entries) in groups {
                let heading = tr!(ui.lang, &format!("junqi-library-{group}"));
                ui.text(&heading, rows.cut_top(ROW).inset(4.0, 0.0), Style::CAPTION.bold());
                if entries.is_empty() {
                    let none = tr!(ui.lang, "junqi-library-none");
                    ui.text(&none, rows.cut_top(ROW).inset(12.0, 0.0), Style::CAPTION);
                }
                for (index, entry) in entries.into_iter().enumerate() {
                    let (rect, chosen) = (rows.cut_top(ROW), entry == shelf.chosen);
                    if chosen {
                        chosen_top = rect.y - whole.y;
                    }
                    let id = format!("library.{group}.{index}");
                    if ui.visible(rect).is_some() && row(ui, &id, rect, &entry, chosen) {
                        clicked = Some(entry);
                    }
                }
            }
        });
        if self.revealed.replace(shelf.chosen.clone()) != self.revealed {
            self.scroll.reveal(chosen_top - ROW, chosen_top + ROW);
        }
        clicked
    }
}

fn row(ui: &mut Ui, id: &str, rect: Rect, entry: &Entry, chosen: bool) -> bool {
    let response = ui.control(id, rect, 8.0);
    let shade = ui.ease(id, if response.hovered { 0.06 } else { 0.0 }, 100);
    ui.fill(rect, 8.0, if chosen { BLUSH } else { INK.alpha(shade) });
    if chosen {
        ui.outline(rect, 8.0, 1.0, CINNABAR.alpha(0.5));
    }
    let style = if chosen { Style::BODY.bold().colour(CINNABAR) } else { Style::BODY };
    ui.text(&entry.name(ui.lang), rect.inset(12.0, 0.0), style);
    response.clicked
}
