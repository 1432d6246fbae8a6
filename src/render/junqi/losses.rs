//! The panel of one's own fallen pieces.

use super::pieces;
use crate::games::junqi::Rank;
use crate::i18n::{Lang, tr};
use crate::render::panel::{gap, panel};
use crate::render::ui::palette::{BLUSH, CINNABAR};
use crate::render::ui::{Cut, Rect, Style, Ui};

const PER_ROW: usize = 3;

/// Cuts the panel from the top of `column`.
pub fn draw(ui: &mut Ui, column: &mut Rect, losses: &[Rank], own: bool) {
    let (lang, compact) = (ui.lang, ui.compact());
    let count = |rank| (rank, losses.iter().filter(|&&lost| lost == rank).count());
    let kinds: Vec<_> = Rank::ALL.into_iter().map(count).filter(|&(_, count)| count > 0).collect();
    // Three rows even when empty, so that the buttons below stay where they are.
    let (rows, room) = (kinds.len().div_ceil(PER_ROW).max(3), if compact { 88.0 } else { 116.0 });
    let rect = column.cut_top(room + 52.0);
    column.cut_top(gap(ui));
    let total = tr!(lang, "junqi-losses-count", count = losses.len());
    let mut body = panel(
        ui,
        rect,
        &tr!(lang, if own { "junqi-losses" } else { "junqi-losses-theirs" }),
        &total,
    )
    .inset(if compact { 12.0 } else { 16.0 }, 0.0);
    if kinds.is_empty() {
        ui.text(&tr!(lang, "junqi-no-losses"), Rect { h: room, ..body }, Style::CAPTION.centre());
    }
    for kinds in kinds.chunks(PER_ROW) {
        let row = body.cut_top(room / rows as f32);
        for (index, &(rank, count)) in kinds.iter().enumerate() {
            let mut cell = row.column(index, PER_ROW, 4.0);
            let width = if compact { 36.0 } else { 44.0 };
            let chip = cell.cut_left(width).centred(width, (row.h - 2.0).min(28.0).floor());
            ui.fill(chip, 6.0, BLUSH);
            pieces::label(ui, chip.inset(3.0, 0.0), rank, CINNABAR);
            if lang == Lang::En && ui.area(&format!("junqi.loss.{}", rank.letter()), chip).hovered {
                ui.tooltip(chip, &rank.name(lang));
            }
            cell.cut_left(5.0);
            ui.text(&format!("×{count}"), cell, Style::CAPTION);
        }
    }
}
