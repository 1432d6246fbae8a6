//! The empty board: wood, lines, star points and coordinates.

use super::geometry::Geometry;
use crate::games::gomoku::scene::{self, EDGE, STARS};
use crate::games::gomoku::{Point, SIDE};
use crate::render::art::{self, Canvas, circle, polyline};
use crate::render::ui::palette::{ON_FILL, rgb};
use crate::render::ui::{Color, Cut, Rect, Shadow, Style, Tint, Ui, Vec2, vec2};

const WOOD: Color = rgb(scene::WOOD);
const LINE: Color = rgb(scene::LINE);
const LABEL: Color = rgb(0x4E3216);

pub fn draw(ui: &mut Ui, geometry: Geometry) {
    let radius = (geometry.pitch * 0.4).clamp(6.0, 14.0);
    ui.shadow(geometry.rect, radius, Shadow::Raised);
    ui.sprite(("gomoku board", geometry.pitch.to_bits()), geometry.rect, |canvas| {
        art::block(canvas, radius, (geometry.pitch / 8.0).min(4.0), [WOOD, rgb(0xB3823F)]);
        paint_lines(canvas, Geometry { rect: canvas.bounds(), ..geometry });
    });
}

fn paint_lines(canvas: &mut Canvas, geometry: Geometry) {
    let (pitch, scale) = (geometry.pitch, canvas.scale);
    // Lines lie on whole pixels, so that all are equally dark.
    let pixels = (pitch / 36.0 * scale).round().max(1.0);
    let sharp = |at: Vec2| ((at * scale - pixels / 2.0).round() + pixels / 2.0) / scale;
    let place = |at: Vec2| sharp(geometry.place(at));
    let reach = (geometry.rect.size() / pitch / 2.0 - 0.3).min(Vec2::splat(EDGE));
    let colour = LINE.alpha((pitch / 20.0).clamp(0.45, 0.85));
    for at in (0..SIDE).map(|index| index as f32 - EDGE) {
        let ends =
            [[vec2(-reach.x, at), vec2(reach.x, at)], [vec2(at, -reach.y), vec2(at, reach.y)]];
        for ends in ends.into_iter().filter(|ends| ends[1].abs().cmple(reach).all()) {
            canvas.stroke(polyline(ends.map(place)), pixels / scale, colour);
        }
    }
    if reach == Vec2::splat(EDGE) {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let frame = art::polygon(corners.map(|it| place(Vec2::from(it) * EDGE)));
        canvas.stroke(frame, (pitch / 16.0).max(1.0), LINE);
    }
    for star in STARS.map(Vec2::from).into_iter().filter(|it| it.abs().cmple(reach).all()) {
        canvas.fill(circle(place(star), (pitch * 0.105).max(1.0)), LINE);
    }
}

/// Letters below and numbers at the left. Those of the `aimed` point stand out.
pub fn coordinates(ui: &mut Ui, geometry: Geometry, aimed: Option<Point>) {
    let style = Style::sans((geometry.pitch * 0.34).round().max(12.0)).colour(LABEL).centre();
    let out = EDGE + 0.84;
    for index in 0..SIDE as i8 {
        let at = f32::from(index) - EDGE;
        let (file, rank) = (char::from(b'a' + index as u8), SIDE as i8 - index);
        for (text, at, is_aimed) in [
            (file.to_string(), [at, out], aimed.is_some_and(|it| it.column() == index)),
            (rank.to_string(), [-out, at], aimed.is_some_and(|it| it.row() == index)),
        ] {
            let centre = geometry.place(at);
            if is_aimed {
                ui.fill(Rect::around(centre, style.size * 1.5, style.size * 1.4), 5.0, LINE);
            }
            ui.text_at(&text, centre, if is_aimed { style.colour(ON_FILL) } else { style });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::ui::Light;
    use crate::render::ui::palette::assert_readable;

    #[test]
    fn the_coordinates_are_readable_by_day_and_by_night() {
        assert_readable(&[LABEL], &[WOOD], Light::Lamp);
    }
}
