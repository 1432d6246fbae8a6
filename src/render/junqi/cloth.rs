//! What is written on the cloth in the board's four corners.

use super::geometry::Geometry;
use super::surface::{CHALK, CLOTH, MAP};
use super::{pieces, surface};
use crate::games::junqi::Rank;
use crate::i18n::tr;
use crate::render::art::{polygon, polyline, rounded};
use crate::render::ui::palette::{CARD, GOLD};
use crate::render::ui::{Cut, Rect, Style, Tint, Ui, vec2};

const NOTE: Style = Style::sans(12.0).colour(CHALK);

/// The corner in which the seat on this side has its card, each to its player's right.
pub struct Corner {
    pub card: Rect,
    /// Between the card and the cloth's edge.
    pub margin: Rect,
}

impl Corner {
    pub fn of(geometry: Geometry, side: u8, compact: bool) -> Self {
        let sign =
            [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0), vec2(-1.0, 1.0)][usize::from(side)];
        let size = if compact { vec2(200.0, 96.0) } else { vec2(252.0, 136.0) };
        let centre = geometry.centre + sign * vec2(310.0, 209.0) * geometry.unit;
        let card = Rect::around(centre.round(), size.x, size.y);
        let edge = geometry.centre.y + sign.y * 366.0 * geometry.unit;
        let middle = (edge + centre.y + sign.y * size.y / 2.0) / 2.0;
        Self { card, margin: Rect::around(vec2(centre.x, middle.round()), size.x, 60.0) }
    }
}

/// A small point from the card towards its army.
pub fn pointer(ui: &mut Ui, card: Rect, side: u8, lit: bool) {
    let way = [vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 0.0), vec2(0.0, -1.0)][usize::from(side)];
    let rect = Rect::around(card.center() + way * card.size() / 2.0, 24.0, 24.0);
    ui.sprite(("junqi pointer", side, lit), rect, |canvas| {
        let corners = [way * 10.0, way.perp() * 9.0 - way * 0.5, -way.perp() * 9.0 - way * 0.5];
        let colour = if lit { GOLD } else { CARD };
        canvas.fill(polygon(corners.map(|corner| corner + 12.0)), colour);
    });
}

pub fn heading(ui: &mut Ui, rect: Rect, text: &str) {
    ui.text(text, rect, Style::brush(22.0).colour(MAP));
}

/// A few lines of small text, centred in the height of `rect`.
pub fn note(ui: &mut Ui, rect: Rect, text: &str) {
    let lines = ui.wrap(text, rect.w, 0.0, NOTE);
    let mut rows = rect.centred(rect.w, lines.len() as f32 * 17.0);
    for line in lines {
        ui.text(line, rows.cut_top(17.0), NOTE);
    }
}

pub fn warning(ui: &mut Ui, mut rect: Rect, text: &str) {
    let style = Style::sans(12.0).bold().centre();
    let width = ui.measure(text, style) + 18.0;
    let pill = rect.cut_left(width).centred(width, 20.0);
    ui.fill(pill, 10.0, GOLD);
    ui.text(text, pill, style);
}

pub fn mark_hint(ui: &mut Ui, mut rect: Rect) {
    pieces::slip(ui, rect.cut_left(28.0).centred(28.0, 18.0), Rank::Marshal);
    rect.cut_left(8.0);
    rect.w += if ui.compact() { 0.0 } else { 28.0 };
    note(ui, rect, &tr!(ui.lang, "junqi-mark-hint"));
}

/// Cuts a button from the right of `row`, and says whether it was clicked.
pub fn button(ui: &mut Ui, id: &str, row: &mut Rect, label: &str) -> bool {
    let style = Style::sans(13.0).colour(MAP).centre();
    let width = (ui.measure(label, style) + 24.0).ceil();
    let rect = row.cut_right(width).centred(width, 28.0);
    row.cut_right(8.0);
    let response = ui.control(id, rect, 14.0);
    let light = ui.ease(id, if response.hovered { 0.22 } else { 0.1 }, 100);
    ui.fill(rect, 14.0, CHALK.alpha(light));
    ui.outline(rect, 14.0, 1.0, CHALK.alpha(0.5));
    ui.text(label, rect, style);
    response.clicked
}

pub fn legend(ui: &mut Ui, mut row: Rect) {
    for key in ["junqi-rail", "junqi-road", "junqi-headquarters"] {
        ui.sprite(key, row.cut_left(32.0).centred(32.0, 24.0), |canvas| {
            let line = || polyline([vec2(3.0, 12.0), vec2(29.0, 12.0)]);
            match key {
                "junqi-rail" => {
                    canvas.stroke(line(), 5.5, CHALK);
                    canvas.dashed(line(), 2.8, 5.2, CLOTH);
                }
                "junqi-road" => canvas.stroke(line(), 1.2, CHALK),
                _ => {
                    canvas.stroke(rounded(Rect::new(6.0, 8.0, 20.0, 12.0), 1.0), 1.2, CHALK);
                    surface::roof(canvas, vec2(16.0, 8.0), 0.55, CHALK);
                }
            }
        });
        row.cut_left(6.0);
        let width = ui.text(&tr!(ui.lang, key), row, NOTE);
        row.cut_left(width + 16.0);
    }
}
