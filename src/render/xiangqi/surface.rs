//! The empty board: wood, lines, the river and the file numbers.

use super::geometry::Geometry;
use crate::games::xiangqi::{Color as Side, numeral, scene};
use crate::i18n::Lang;
use crate::render::art::{self, Canvas, polyline, rounded};
use crate::render::ui::palette::rgb;
use crate::render::ui::{Color, Cut, Rect, Shadow, Style, Ui, Vec2, vec2};

const WOOD: Color = rgb(scene::WOOD);
const LINE: Color = rgb(scene::LINE);
const EDGE: Color = rgb(0xB98C57);
const NUMBER: Color = rgb(0x573719);
const RADIUS: f32 = 14.0;

pub fn draw(ui: &mut Ui, geometry: Geometry) {
    ui.shadow(geometry.rect, RADIUS, Shadow::Raised);
    ui.sprite("xiangqi board", geometry.rect, paint);
    let unit = geometry.unit();
    for column in 0..9 {
        let near = (geometry.bottom, 9 - column, 9.71);
        for (side, number, row) in [near, (!geometry.bottom, column + 1, -0.69)] {
            let size = (14.5 * unit).round().max(12.0);
            let (text, style) = match (ui.lang, side) {
                (Lang::Zh, Side::Red) => (numeral(side, number).to_string(), Style::brush(size)),
                _ => (number.to_string(), Style::sans(size)),
            };
            ui.text_at(&text, geometry.grid(column as f32, row), style.colour(NUMBER).centre());
        }
    }
}

fn paint(canvas: &mut Canvas) {
    let bounds = canvas.bounds();
    let geometry = Geometry { rect: bounds, bottom: Side::Red };
    let (unit, scale) = (geometry.unit(), canvas.scale);
    art::block(canvas, RADIUS, 4.0 * unit, [WOOD, EDGE]);

    // Lines lie on whole pixels, so that all are equally dark.
    let pixels = (1.2 * unit * scale).round().max(1.0);
    let sharp = |at: Vec2| ((at * scale - pixels / 2.0).round() + pixels / 2.0) / scale;
    let point = |at: Vec2| sharp(geometry.grid(at.x, at.y));
    for ends in scene::lines() {
        canvas.stroke(polyline(ends.map(Vec2::from).map(point)), pixels / scale, LINE);
    }
    let (first, last) = (point(Vec2::ZERO), point(vec2(8.0, 9.0)));
    let frame = Rect::new(first.x, first.y, last.x - first.x, last.y - first.y);
    let margin = -(7.0 * unit).round();
    canvas.stroke(rounded(frame.inset(margin, margin), 0.0), 2.8 * unit, LINE);

    let soldiers = [0.0, 2.0, 4.0, 6.0, 8.0].into_iter().flat_map(|x| [vec2(x, 3.0), vec2(x, 6.0)]);
    let cannons = [1.0, 7.0].into_iter().flat_map(|x| [vec2(x, 2.0), vec2(x, 7.0)]);
    for post in soldiers.chain(cannons) {
        for corner in
            CORNERS.into_iter().filter(|corner| (0.0..=8.0).contains(&(post.x + corner.x)))
        {
            let arms = [vec2(13.0, 4.0), vec2(4.0, 4.0), vec2(4.0, 13.0)];
            let mark = arms.map(|arm| sharp(point(post) + arm * corner * unit));
            canvas.stroke(polyline(mark), pixels / scale, LINE);
        }
    }
    for (character, column) in scene::RIVER {
        canvas.character(character, geometry.grid(column, 4.5), 30.0 * unit, LINE);
    }
}

pub const CORNERS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::ui::Light;
    use crate::render::ui::palette::assert_readable;

    #[test]
    fn the_river_and_the_numbers_are_readable_by_day_and_by_night() {
        assert_readable(&[LINE, NUMBER], &[WOOD], Light::Lamp);
    }
}
