//! Any turn-based game's board from its scene, with seat 0 at the bottom. Every part is a picture
//! that is painted once and serves all the boards in sight.

use super::look;
use crate::client::projector::{Exhibit, Position};
use crate::games::scene::{Art, Mark, Material, Shape, Token};
use crate::render::art::{self, Canvas, circle, polyline, rounded};
use crate::render::ui::palette::{GOLD, INDIGO, INK, ON_FILL, SHADOW, WHITE, rgb};
use crate::render::ui::{Color, Cut, Rect, Tint, Ui, Vec2, vec2};

const FACE: [Color; 2] = [rgb(0xFFF8E6), rgb(0xF0DBB0)];
const RIM: Color = rgb(0xC49A62);
const DANGER: Color = rgb(0xE0301E);
/// A piece's picture is so much larger than the piece, for its shadow.
const MARGIN: f32 = 1.16;
/// Pieces slide on a board of this unit or more. Sixteen small ones would never let the window rest.
const SLIDES: f32 = 30.0;

/// `rect` has the shape of the scene's board.
pub fn draw(ui: &mut Ui, rect: Rect, exhibit: &Exhibit, position: &Position) {
    let (scene, reel) = (&position.scene, exhibit.reel);
    let (art, unit) = (&scene.art, rect.w / scene.art.size[0]);
    let radius = (unit * 0.25).min(12.0);
    ui.hide_under(rect.inset(radius / 3.0 + 1.0, radius / 3.0 + 1.0));
    let key = ("projector board", reel.game.id(), &reel.rules);
    ui.sprite(key, rect, |canvas| paint_board(canvas, art, radius));
    if !exhibit.is_known {
        return;
    }
    let place = |point: usize| rect.center() + Vec2::from(scene.points[point].at) * unit;
    let size = token_size(art) * unit;
    let marked = |wanted| scene.marks.iter().find(|it| it.1 == wanted).map(|it| it.0);
    for &(point, mark) in &scene.marks {
        let room = size + unit * 0.42;
        let key = ("projector mark", mark as u8, art.token);
        ui.sprite(key, Rect::around(place(point), room.x, room.y), |canvas| {
            paint_mark(canvas, mark, art.token)
        });
    }
    let moved = marked(Mark::MovedFrom).zip(marked(Mark::MovedTo)).filter(|_| unit >= SLIDES);
    for piece in &scene.pieces {
        let Some(side) = art.sides.get(usize::from(piece.seat)) else { continue };
        let mut centre = place(piece.point);
        if let Some((from, _)) = moved.filter(|it| it.1 == piece.point) {
            let share = ui.appear(("projector move", exhibit.table, position.plies.len()), 240);
            centre = place(from).lerp(centre, share);
        }
        let (key, room) =
            (("projector piece", art.token, side.colour, &piece.label), size * MARGIN);
        ui.sprite(key, Rect::around(centre, room.x, room.y), |canvas| {
            paint_piece(canvas, art.token, rgb(side.colour), &piece.label)
        });
        // In a crowd of blank pieces an edge is not enough.
        if art.token != Token::Pebble
            && piece.label.is_empty()
            && marked(Mark::MovedTo) == Some(piece.point)
        {
            look::dot(ui, centre, unit * 0.22, if is_round(art.token) { DANGER } else { WHITE });
        }
    }
}

fn token_size(art: &Art) -> Vec2 {
    vec2(art.token_width + if art.token == Token::Plate { 0.5 } else { 0.0 }, art.token_width)
}

fn is_round(token: Token) -> bool {
    !matches!(token, Token::Tile | Token::Plate)
}

fn outline(rect: Rect, token: Token) -> Option<tiny_skia::Path> {
    if is_round(token) { circle(rect.center(), rect.h / 2.0) } else { rounded(rect, rect.h * 0.2) }
}

fn paint_mark(canvas: &mut Canvas, mark: Mark, token: Token) {
    let bounds = canvas.bounds();
    let (centre, reach) = (bounds.center(), bounds.h / 2.0);
    match mark {
        Mark::MovedFrom => {
            canvas.fill(circle(centre, reach * 0.42), ON_FILL);
            canvas.fill(circle(centre, reach * 0.32), INDIGO);
        }
        Mark::MovedTo if is_round(token) => canvas.fill(circle(centre, reach * 0.9), INDIGO),
        // One of the armies may be indigo.
        Mark::MovedTo => {
            canvas.fill(outline(bounds, token), INK);
            canvas
                .fill(outline(bounds.inset(reach * 0.1, reach * 0.1), token), GOLD.mix(WHITE, 0.4));
        }
        Mark::Danger => {
            canvas.fill(outline(bounds, token), DANGER.alpha(0.45));
            canvas.fill(outline(bounds.inset(reach * 0.1, reach * 0.1), token), DANGER);
        }
        Mark::Blocked => canvas.fill(circle(centre, reach * 0.5), INK.alpha(0.7)),
        Mark::Forbidden => {
            for arm in [vec2(0.3, 0.3) * reach, vec2(0.3, -0.3) * reach] {
                canvas.stroke(polyline([centre - arm, centre + arm]), reach * 0.18, DANGER);
            }
        }
        Mark::Winning => {
            canvas.fill(outline(bounds.inset(reach * 0.08, reach * 0.08), token), DANGER)
        }
    }
}

fn paint_piece(canvas: &mut Canvas, token: Token, colour: Color, label: &str) {
    let bounds = canvas.bounds();
    let body = bounds.centred(bounds.w / MARGIN, bounds.h / MARGIN);
    let (centre, high) = (body.center(), body.h);
    let lower = |share: f32| outline(body.offset(vec2(0.0, high * share)), token);
    canvas.fill(lower(0.075), SHADOW.alpha(0.3));
    let shades = match token {
        Token::Disc => FACE,
        _ => [colour.mix(WHITE, 0.14), colour.mix(INK, 0.08)],
    };
    canvas.fill(lower(0.035), if token == Token::Disc { RIM } else { colour.mix(INK, 0.45) });
    let [top, bottom] = [body.y, body.bottom()].map(|y| vec2(centre.x, y));
    canvas.gradient(lower(0.0), (top, shades[0]), (bottom, shades[1]));
    // A small piece gives all its room to its face.
    let ringed = token == Token::Disc && high * canvas.scale >= 44.0;
    if ringed {
        canvas.stroke(circle(centre, high * 0.42), high * 0.02, colour.alpha(0.8));
    }
    let [red, green, ..] = colour.key()[0];
    let pale = u16::from(red) + u16::from(green) > 330;
    let ink = if token == Token::Disc {
        colour
    } else if pale {
        INK
    } else {
        ON_FILL
    };
    let width = |it: char| if it.is_ascii() { 0.56 } else { 1.0 };
    let all: f32 = label.chars().map(width).sum();
    let size = (high * if ringed { 0.62 } else { 0.76 }).min(body.w * 0.92 / all.max(1.0));
    let mut left = centre.x - all * size / 2.0;
    for character in label.chars() {
        let middle = vec2(left + width(character) * size / 2.0, centre.y);
        canvas.character(character, middle, size, ink);
        if !ringed {
            canvas.character(character, middle, size, ink.alpha(0.7));
        }
        left += width(character) * size;
    }
}

fn paint_board(canvas: &mut Canvas, art: &Art, radius: f32) {
    let bounds = canvas.bounds();
    let (whole, unit) = (rounded(bounds, radius), bounds.w / art.size[0]);
    match art.material {
        Material::Wood => art::wood(canvas, whole, rgb(art.colour)),
        Material::Cloth | Material::Stone => art::cloth(canvas, whole, rgb(art.colour)),
    }
    let place = |at: [f32; 2]| bounds.center() + Vec2::from(at) * unit;
    let path = |through: &[[f32; 2]]| polyline(through.iter().map(|&at| place(at)));
    let thinnest = 0.9 / canvas.scale;
    for shape in art.shapes.iter().chain(&art.details) {
        match *shape {
            Shape::Line { ref through, width, colour } => {
                canvas.stroke(path(through), (width * unit).max(thinnest), rgb(colour))
            }
            Shape::Dashes { ref through, width, colour } => {
                canvas.dashed(path(through), width * unit, 0.15 * unit, rgb(colour))
            }
            Shape::Area { centre, size: [w, h], radius, colour } => {
                let area = Rect::around(place(centre), w * unit, h * unit);
                canvas.fill(rounded(area, radius * unit), rgb(colour));
            }
            Shape::Character { centre, size, character, colour } => {
                canvas.character(character, place(centre), size * unit, rgb(colour))
            }
        }
    }
}
