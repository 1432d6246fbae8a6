//! The cards beside a board, at a table and in the viewer.

use super::ui::{Cut, Rect, Shadow, Style, Ui};

/// The width of a column of panels.
pub const COLUMN: f32 = 268.0;

/// The space between two panels.
pub fn gap(ui: &Ui) -> f32 {
    if ui.compact() { 8.0 } else { 12.0 }
}

/// Draws a card with a title and a note beside it, and returns the room under them.
pub fn panel(ui: &mut Ui, mut rect: Rect, title: &str, note: &str) -> Rect {
    ui.card(rect, Shadow::Resting);
    rect.cut_top(6.0);
    let mut heading = rect.cut_top(36.0).inset(16.0, 0.0);
    let width = ui.text(title, heading, Style::brush(17.0));
    heading.cut_left(width + 8.0);
    ui.text(note, heading, Style::CAPTION.right());
    rect
}

/// A long move gives up its margins, and then some size, before it is cut short.
pub fn fitted(ui: &mut Ui, name: &str, cell: Rect, mut style: Style) {
    while style.size > 12.0 && ui.measure(name, style) > cell.w - 6.0 {
        style.size -= 1.0;
    }
    let margin = ((cell.w - ui.measure(name, style)) / 2.0 - 1.0).clamp(0.0, 12.0);
    ui.text(name, cell.inset(margin, 0.0), style);
}

/// Smaller than `style` says, if that makes it fit.
pub fn shrunk(ui: &mut Ui, text: &str, rect: Rect, mut style: Style) {
    while style.size > 12.0 && ui.measure(text, style) > rect.w {
        style.size -= 1.0;
    }
    ui.text(text, rect, style);
}
