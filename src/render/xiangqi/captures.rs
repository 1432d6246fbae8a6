//! The panel of pieces that each side has taken.

use super::pieces::PieceSet;
use crate::games::xiangqi::{Color, Line};
use crate::i18n::tr;
use crate::render::panel::panel;
use crate::render::ui::palette::{CARD, HAIRLINE, SOFT_INK};
use crate::render::ui::{Cut, Rect, Style, Ui, vec2};

pub const HEIGHT: f32 = 156.0;
const RADIUS: f32 = 17.0;

pub fn draw(ui: &mut Ui, rect: Rect, line: &Line, ply: usize, pictures: bool) {
    let taken = Color::ALL.map(|taker| line.taken(ply, taker));
    let count =
        tr!(ui.lang, "xiangqi-captures-count", red = taken[0].len(), black = taken[1].len());
    let mut body = panel(ui, rect, &tr!(ui.lang, "xiangqi-captures"), &count).inset(16.0, 0.0);
    let set = PieceSet { radius: RADIUS, pictures };
    for (taker, pieces) in Color::ALL.into_iter().zip(taken) {
        let mut row = body.cut_top(48.0);
        let label = tr!(ui.lang, "xiangqi-taken-by", side = taker.key());
        ui.text(&label, row.cut_left(50.0), Style::sans(13.0).colour(SOFT_INK));
        if pieces.is_empty() {
            ui.dashed_ring(vec2(row.x + RADIUS, row.center().y), RADIUS - 1.0, 1.0, 14, HAIRLINE);
        }
        let kinds: Vec<_> = pieces.chunk_by(|a, b| a == b).collect();
        let step = ((row.w - 2.0 * RADIUS) / (kinds.len().max(2) - 1) as f32).min(40.0);
        for (index, kind) in kinds.iter().enumerate().rev() {
            let centre = vec2(row.x + RADIUS + step * index as f32, row.center().y);
            set.draw(ui, kind[0], centre);
            if kind.len() > 1 {
                let badge = centre + vec2(11.0, 12.0);
                ui.disc(badge, 8.0, SOFT_INK);
                let style = Style::sans(12.0).bold().colour(CARD);
                ui.text_at(&kind.len().to_string(), badge, style.centre());
            }
        }
    }
}
