//! Each side's unplaced pieces, in a hollow beside the slab.

use super::ground;
use super::pieces::Piece;
use crate::games::Seat;
use crate::games::morris::Position;
use crate::i18n::tr;
use crate::render::ui::palette::CINNABAR;
use crate::render::ui::{Cut, Rect, Shadow, Style, Ui, Vec2, vec2};

const LABEL: f32 = 68.0;

/// One side's label, with the hollow under it.
#[derive(Clone, Copy)]
pub struct Tray {
    pub seat: Seat,
    label: Rect,
    pub hollow: Rect,
}

impl Tray {
    /// In the `strip` of earth beside the slab: low for the `near` side, and high for the other.
    pub fn new(seat: Seat, strip: Rect, near: bool, compact: bool) -> Self {
        let (width, depth) = if compact { (76.0, 76.0) } else { (108.0, 380.0) };
        let (mut strip, height) = (strip.centred(width, strip.h), LABEL + 10.0 + depth);
        let mut rect = if near { strip.cut_bottom(height) } else { strip.cut_top(height) };
        Self { seat, label: rect.cut_top(LABEL), hollow: rect.cut_bottom(depth).inset(2.0, 0.0) }
    }

    pub fn draw(self, ui: &mut Ui, position: &Position, to_move: bool) {
        let (lang, seat) = (ui.lang, self.seat);
        ground::hollow(ui, self.hollow);
        ui.card(self.label, Shadow::Resting);
        if to_move {
            ui.outline(self.label, 12.0, 2.0, CINNABAR);
        }
        let count = match position.in_hand(seat) {
            0 => tr!(lang, "morris-on-board", count = position.remaining(seat)),
            count => tr!(lang, "morris-in-hand", count = count),
        };
        let lost = u32::from(position.variant().pieces) - position.remaining(seat);
        let mut rows = self.label.inset(2.0, 6.0);
        let size = if ui.compact() { 13.0 } else { 14.0 };
        ui.text(
            &tr!(lang, &format!("seat-morris-{seat}")),
            rows.cut_top(18.0),
            Style::CAPTION.centre(),
        );
        ui.text(&count, rows.cut_top(20.0), Style::sans(size).bold().centre());
        ui.text(&tr!(lang, "morris-lost", count = lost), rows, Style::CAPTION.centre());
    }

    /// The next piece to be placed may be `dragged`. A small window shows that piece alone.
    pub fn draw_pieces(self, ui: &mut Ui, position: &Position, unit: f32, dragged: Option<Vec2>) {
        let all = position.variant().pieces;
        let next = all - position.in_hand(self.seat);
        for number in (next..all).take(if ui.compact() { 1 } else { all.into() }).rev() {
            let piece = Piece { seat: self.seat, number };
            let along = f32::from(number) / f32::from(all - 1) - 0.5;
            let offset = vec2(if number % 2 == 0 { -17.0 } else { 17.0 }, along * 296.0);
            let home = self.hollow.center() + if ui.compact() { Vec2::ZERO } else { offset };
            match dragged.filter(|_| number == next) {
                Some(pointer) => {
                    piece.glide(ui, pointer, 1);
                    piece.draw(ui, pointer, unit);
                }
                None => {
                    let centre = piece.glide(ui, home, 180);
                    piece.draw(ui, centre, 0.82 * unit.min(1.0));
                }
            }
        }
    }
}
