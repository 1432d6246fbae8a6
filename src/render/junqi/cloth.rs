//! What is written on the cloth beside the board, and where.

use super::geometry::Geometry;
use super::surface::{CHALK, CLOTH, MAP};
use super::{pieces, surface};
use crate::games::junqi::{Board, Rank};
use crate::i18n::tr;
use crate::render::art::{polygon, polyline, rounded};
use crate::render::ui::palette::{CARD, GOLD, INK, OUTLINE};
use crate::render::ui::{Cut, Rect, Style, Tint, Ui, Vec2, vec2};

const NOTE: Style = Style::sans(12.0).colour(CHALK);

/// The middle of the column that the two-sided board leaves free.
const BESIDE: f32 = 268.0;
/// By side. On the cross each seat has the corner to its player's right.
const CORNERS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0), vec2(-1.0, 1.0)];

/// The card of the seat on this side.
pub fn card(geometry: Geometry, side: u8, compact: bool) -> Rect {
    let (corner, height) = (CORNERS[usize::from(side)], if compact { 96.0 } else { 136.0 });
    let (at, widths) = match geometry.board {
        Board::Cross => (corner * vec2(310.0, 209.0), [252.0, 200.0]),
        Board::TwoSided => (vec2(BESIDE, corner.y * 204.0), [292.0, 236.0]),
    };
    Rect::around(geometry.on_cloth(at), widths[usize::from(compact)], height)
}

/// The same in a replay, which has nothing else to put on the cloth.
pub fn large_card(geometry: Geometry, side: u8) -> Rect {
    let corner = CORNERS[usize::from(side)];
    let (at, size) = match geometry.board {
        Board::Cross => (corner * vec2(317.0, 247.0), vec2(302.0, 218.0)),
        Board::TwoSided => (vec2(BESIDE, corner.y * 150.0), vec2(344.0, 232.0)),
    };
    let size = (size * geometry.scale() / 2.0).round() * 2.0;
    Rect::around(geometry.on_cloth(at), size.x, size.y)
}

/// The free room around the cards.
pub struct Places {
    pub title: Rect,
    pub tools: Rect,
    pub hint: Rect,
    pub legend: Rect,
    /// For the card that says how to lay out. Beside the two-sided board it covers the title.
    pub middle: Rect,
}

impl Places {
    pub fn of(geometry: Geometry, compact: bool) -> Self {
        // Between a card and the cloth's edge.
        let margin = |side: u8| {
            let (card, way) = (card(geometry, side, compact), CORNERS[usize::from(side)].y);
            let edge = geometry.centre.y + way * 366.0 * geometry.scale();
            let middle = (edge + card.center().y + way * card.h / 2.0) / 2.0;
            Rect::around(vec2(card.center().x, middle.round()), card.w, 60.0)
        };
        let size = vec2(292.0, 224.0) * geometry.scale();
        if geometry.board == Board::Cross {
            let [legend, tools, title, hint] = [0, 1, 2, 3].map(margin);
            let middle = Rect::around(geometry.centre, size.x, size.y);
            return Self { title, tools, hint, legend, middle };
        }
        let [legend, tools] = [0, 2].map(margin);
        let middle = Rect::around(geometry.on_cloth(vec2(BESIDE, 0.0)), tools.w, size.y);
        let [title, hint] =
            [-22.0, 40.0].map(|down| middle.centred(middle.w, 60.0).offset(vec2(0.0, down)));
        Self { title, tools, hint, legend, middle }
    }
}

/// A small point from the card of the seat on this side towards its army.
pub fn pointer(ui: &mut Ui, geometry: Geometry, card: Rect, side: u8, lit: bool) {
    let side = if geometry.board == Board::TwoSided { 0 } else { side };
    let way = [vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 0.0), vec2(0.0, -1.0)][usize::from(side)];
    let rect = Rect::around(card.center() + way * card.size() / 2.0, 24.0, 24.0);
    ui.sprite(("junqi pointer", side, lit), rect, |canvas| {
        let corners = [way * 10.0, way.perp() * 9.0 - way * 0.5, -way.perp() * 9.0 - way * 0.5];
        let colour = if lit { GOLD } else { CARD.at_night(OUTLINE) };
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
    let style = Style::sans(12.0).bold().colour(INK.solid()).centre();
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
                    surface::roof(canvas, vec2(16.0, 8.0), Vec2::splat(0.55), CHALK);
                }
            }
        });
        row.cut_left(6.0);
        let width = ui.text(&tr!(ui.lang, key), row, NOTE);
        row.cut_left(width + 16.0);
    }
}
