//! What the projector's slides share. Sizes are for 1180x800, and grow with the screen.

use crate::render::art::{self, MOUNTAINS_SIZE, circle, rounded};
use crate::render::ui::palette::{CARD, HAIRLINE, SHADOW, SOFT_INK};
use crate::render::ui::{Color, Cut, Rect, Shadow, Style, Tint, Ui, Vec2, vec2};

const RADIUS: f32 = 12.0;

/// What every size is multiplied by.
pub fn scale(ui: &Ui) -> f32 {
    (ui.screen().size() / vec2(1180.0, 800.0)).min_element()
}

/// Whole sizes, so that few glyphs are painted.
pub fn sans(size: f32) -> Style {
    Style::sans(size.round())
}

pub fn brush(size: f32) -> Style {
    Style::brush(size.round())
}

/// One line, made up to a third smaller before it is cut short. Returns its width.
pub fn fit(ui: &mut Ui, text: &str, rect: Rect, mut style: Style) -> f32 {
    let share = (rect.w / ui.measure(text, style).max(1.0)).clamp(0.67, 1.0);
    style.size = (style.size * share).floor();
    ui.text(text, rect, style)
}

/// A small card is one picture: sixteen with shadows of triangles would cost more than their boards.
pub fn card(ui: &mut Ui, rect: Rect) {
    if rect.w * rect.h > 200_000.0 {
        return ui.card(rect, Shadow::Resting);
    }
    ui.hide_under(rect.inset(RADIUS / 3.0, RADIUS / 3.0));
    ui.sprite("projector card", rect.inset(-3.0, -3.0), |canvas| {
        let face = canvas.bounds().inset(3.0, 3.0);
        for reach in [0.5, 1.2, 2.0] {
            let shadow = face.inset(-reach, -reach).offset(Vec2::Y);
            canvas.fill(rounded(shadow, RADIUS + reach), SHADOW.alpha(0.035));
        }
        canvas.fill(rounded(face, RADIUS), CARD);
        canvas.stroke(rounded(face.inset(0.5, 0.5), RADIUS), 1.0, HAIRLINE.alpha(0.4));
    });
}

/// A rounded ground of a size that comes up again and again.
pub fn slab(ui: &mut Ui, rect: Rect, radius: f32, colour: Color) {
    ui.sprite(("projector slab", colour.key(), radius.to_bits()), rect, |canvas| {
        canvas.fill(rounded(canvas.bounds(), radius), colour);
    });
}

/// A side's colour, with an edge that shows on any ground.
pub fn dot(ui: &mut Ui, centre: Vec2, radius: f32, colour: Color) {
    let side = (2.0 * radius).round();
    ui.sprite(("projector dot", colour.key()), Rect::around(centre, side, side), |canvas| {
        let (centre, radius) = (canvas.bounds().center(), canvas.bounds().w / 2.0);
        canvas.fill(circle(centre, radius), HAIRLINE.solid());
        canvas.fill(circle(centre, radius * 0.84), colour);
    });
}

/// The hall's landscape, as wide as `rect` and standing on its foot.
pub fn mountains(ui: &mut Ui, mut rect: Rect) {
    let zoom = rect.w / MOUNTAINS_SIZE.x;
    ui.sprite("projector mountains", rect.cut_bottom(MOUNTAINS_SIZE.y * zoom), |canvas| {
        canvas.scale *= zoom;
        art::mountains(canvas);
    });
}

/// For a screen that has nothing to show yet.
pub fn vacancy(ui: &mut Ui, room: Rect, title: &str, hint: &str) {
    let k = scale(ui);
    let mut middle = room.centred(room.w.min(1000.0 * k), 480.0 * k);
    mountains(ui, middle.cut_top(280.0 * k).centred(760.0 * k, 280.0 * k));
    middle.cut_top(20.0 * k);
    fit(ui, title, middle.cut_top(70.0 * k), brush(46.0 * k).centre());
    let style = sans(24.0 * k).colour(SOFT_INK).centre();
    for line in ui.wrap(hint, middle.w, 0.0, style) {
        ui.text(line, middle.cut_top(style.line_height()), style);
    }
}
