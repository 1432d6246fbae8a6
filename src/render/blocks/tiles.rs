//! Glazed tiles, rubble and items.

use crate::games::blocks::{Cell, Item, Piece};
use crate::i18n::tr;
use crate::render::art::{Canvas, circle, polyline, rounded};
use crate::render::ui::palette::{CINNABAR, INK, ON_FILL, PINE, WHITE, rgb};
use crate::render::ui::{Color, Cut, Rect, Tint, Ui, Vec2, vec2};

pub const FIELD: Color = rgb(0x252B2C).at_night(rgb(0x101414));
const RUBBLE: Color = rgb(0x5E6564);
const GLAZES: [u32; 7] = [0x7FA99B, 0xC9A25E, 0xB9715C, 0x6F8DAA, 0xD8CDB4, 0x94809B, 0x8F9B62];
/// Smaller tiles have no pattern.
const PATTERNED: f32 = 17.0;
/// Smaller items show only their shape.
const LETTERED: f32 = 12.0;

pub fn glaze(glaze: u8) -> Color {
    rgb(GLAZES[usize::from(glaze) % GLAZES.len()])
}

pub fn cell(ui: &mut Ui, cell: Cell, rect: Rect) {
    ui.on_board(|ui| match cell {
        Cell::Empty => {}
        Cell::Glazed(n) => ui.sprite(("glazed tile", n), rect, |canvas| glazed(canvas, glaze(n))),
        Cell::Rubble => ui.sprite("rubble", rect, rubble),
        Cell::Item(it) => item(ui, it, rect),
    });
}

/// An attack is a cinnabar square, and a help a pale disc.
pub fn item(ui: &mut Ui, item: Item, rect: Rect) {
    // Not dimmed, as an item must be told at a glance.
    ui.off_board(|ui| {
        let lang = ui.lang;
        ui.sprite(("blocks item", item.code(), lang as u8), rect, |canvas| {
            let body = body(canvas);
            let (centre, side) = (body.center(), body.w);
            let ink = if item.helps() {
                canvas.fill(circle(centre, side / 2.0), ON_FILL);
                canvas.stroke(circle(centre, side * 0.44), side * 0.04, PINE.solid());
                PINE.solid()
            } else {
                canvas.fill(rounded(body, side * 0.14), rgb(0xF3D9B8));
                canvas.fill(
                    rounded(body.inset(side * 0.045, side * 0.045), side * 0.1),
                    CINNABAR.solid(),
                );
                ON_FILL
            };
            if rect.w < LETTERED {
                return;
            }
            let glyph = tr!(lang, &format!("blocks-glyph-{}", item.code()));
            let count = glyph.chars().count() as f32;
            let size = side * if count > 1.0 || item.helps() { 0.62 } else { 0.72 };
            for (index, character) in glyph.chars().enumerate() {
                let along = (index as f32 - (count - 1.0) / 2.0) * size * 0.56;
                canvas.character(character, centre + vec2(along, 0.0), size, ink);
            }
        });
    });
}

/// A piece by itself in the middle of `room`, with tiles of at most `most`.
pub fn piece(ui: &mut Ui, piece: Piece, room: Rect, most: f32) {
    let cells = || piece.cells().map(|(x, y)| vec2(x as f32, -y as f32));
    let low = cells().fold(Vec2::MAX, Vec2::min);
    let size = cells().fold(Vec2::MIN, Vec2::max) - low + 1.0;
    let side = (room.size() / size).min_element().min(most).floor();
    let origin = (room.center() - size * side / 2.0).round();
    for at in cells().map(|at| origin + (at - low) * side) {
        cell(ui, Cell::Glazed(piece.glaze), Rect::new(at.x, at.y, side, side));
    }
}

/// The tile inside its joint.
fn body(canvas: &Canvas) -> Rect {
    let joint = (canvas.bounds().w / 30.0).max(0.5);
    canvas.bounds().inset(joint, joint)
}

fn shaded(canvas: &mut Canvas, colour: Color, relief: f32) -> Rect {
    let body = body(canvas);
    let top = (body.point(), colour.mix(WHITE, relief));
    let bottom = (vec2(body.x, body.bottom()), colour.mix(INK, relief));
    canvas.gradient(rounded(body, body.w * 0.14), top, bottom);
    body
}

fn glazed(canvas: &mut Canvas, colour: Color) {
    let body = shaded(canvas, colour, 0.16);
    if body.w < PATTERNED {
        return;
    }
    let at = |x: f32, y: f32| body.point() + body.size() * vec2(x, y);
    canvas.stroke(polyline([at(0.14, 0.09), at(0.7, 0.09)]), body.w * 0.05, WHITE.alpha(0.4));
    let quatrefoil = (0..=48).map(|step| {
        let angle = step as f32 / 48.0 * std::f32::consts::TAU;
        let reach = 0.16 + 0.12 * (2.0 * angle).cos().abs().sqrt();
        body.center() + Vec2::from_angle(angle) * reach * body.w
    });
    canvas.stroke(polyline(quatrefoil), 1.0, INK.alpha(0.17));
}

fn rubble(canvas: &mut Canvas) {
    let body = shaded(canvas, RUBBLE, 0.06);
    let at = |x: f32, y: f32| body.point() + body.size() * vec2(x, y);
    if body.w >= PATTERNED {
        for scratch in [[at(0.22, 0.7), at(0.7, 0.22)], [at(0.5, 0.78), at(0.78, 0.5)]] {
            canvas.stroke(polyline(scratch), 1.0, INK.alpha(0.3));
        }
    }
}
