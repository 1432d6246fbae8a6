//! The large field's wooden frame: its roof, the meter of what is about to land, and the strip.

use super::geometry::Geometry;
use super::tiles::{self, FIELD};
use super::wings;
use crate::games::blocks::{Field, Opening, Size};
use crate::render::art::{self, Canvas, circle, polygon, rounded};
use crate::render::ui::palette::{GOLD, INK, WALNUT, WHITE, rgb};
use crate::render::ui::{Color, Cut, Rect, Shadow, Tint, Ui, vec2};

/// The places in the strip, which is as wide as the field.
const SLOTS: usize = 12;
pub const DUE: Color = rgb(0xE8674C);
const SLATE: Color = rgb(0x414A4C);

pub fn draw(ui: &mut Ui, geometry: &Geometry, field: &Field, opening: &Opening) {
    ui.on_board(|ui| {
        let Geometry { house, field: rect, .. } = *geometry;
        let (inner, size) = (rect.offset(-house.point()), opening.size());
        let hollows = geometry.wings.iter().flat_map(|&it| wings::hollows(it, opening.previews));
        let hollows: Vec<_> = hollows.map(|it| it.offset(-house.point())).collect();
        let previews = opening.is_modern().then_some(opening.previews);
        ui.shadow(house, 12.0, Shadow::Resting);
        ui.sprite(
            ("blocks house", opening.items, previews, inner.y as u32, inner.w as u32),
            house,
            |canvas| paint(canvas, inner, size, &hollows, opening.items),
        );
        if !ui.compact() {
            let eaves = Rect::new(house.x - 14.0, house.y - 4.0, house.w + 28.0, 27.0);
            ui.sprite("blocks roof", eaves, roof);
        }
        let (due, later) = field.rising(opening);
        for row in (0..(due + later).min(size.rows)).filter(|_| !field.out) {
            ui.fill(notch(rect, size, row), 3.0, if row < due { DUE } else { GOLD });
        }
        for (index, &item) in field.strip.iter().enumerate() {
            tiles::item(ui, item, slot(rect, index));
        }
        if !field.strip.is_empty() {
            ui.outline(slot(rect, 0).inset(-2.0, -2.0), 7.0, 2.0, GOLD);
        }
    });
}

/// A place in the strip under `field`.
pub fn slot(field: Rect, index: usize) -> Rect {
    let side = (field.w / SLOTS as f32).floor();
    Rect::new(field.x + index as f32 * side, field.bottom() + 14.0, side, side)
}

/// The meter's mark beside a row of `field`.
fn notch(field: Rect, size: Size, row: usize) -> Rect {
    let side = field.w / size.columns as f32;
    let top = field.bottom() - (row + 1) as f32 * side;
    Rect::new(field.x - (side * 0.8).round(), top + 2.0, (side * 0.4).round(), side - 4.0)
}

fn paint(canvas: &mut Canvas, field: Rect, size: Size, hollows: &[Rect], strip: bool) {
    let side = field.w / size.columns as f32;
    art::wood(canvas, rounded(canvas.bounds(), 12.0), WALNUT);
    let meter =
        notch(field, size, 0).combine_with(notch(field, size, size.rows - 1)).inset(-2.0, -2.0);
    for &hollow in [field, meter].iter().chain(hollows) {
        canvas.fill(rounded(hollow.inset(-2.0, -2.0), 5.0), INK.alpha(0.4));
        canvas.fill(rounded(hollow, 3.0), FIELD);
    }
    for row in 0..size.rows {
        canvas.fill(rounded(notch(field, size, row), 3.0), WHITE.alpha(0.08));
        for column in (1..size.columns).filter(|_| row > 0) {
            let at = field.point() + vec2(column as f32, row as f32) * side;
            canvas.fill(circle(at, 0.9), WHITE.alpha(0.13));
        }
    }
    for index in (0..SLOTS).filter(|_| strip) {
        canvas.fill(rounded(slot(field, index).inset(1.5, 0.0), 4.0), rgb(0x3D2819));
    }
}

/// Ridges of slate that end in round caps, with upturned eaves.
fn roof(canvas: &mut Canvas) {
    let Rect { w, h, .. } = canvas.bounds();
    let edge = [(0.0, 1.0), (16.0, 6.0), (19.0, 0.0)];
    let left = [(11.0, h - 6.0)].into_iter().chain(edge);
    let outline = left.clone().chain(left.rev().map(|(x, y)| (w - x, y)));
    canvas.fill(polygon(outline.map(|(x, y)| vec2(x, y))), SLATE);
    let count = ((w - 34.0) / 20.0).round();
    for index in 0..=count as u32 {
        let x = 17.0 + (w - 34.0) * index as f32 / count;
        let ridge = rounded(Rect::new(x - 4.0, 4.0, 8.0, h - 11.0), 2.0);
        let (lit, dim) = (SLATE.mix(WHITE, 0.22), SLATE.mix(INK, 0.2));
        canvas.gradient(ridge, (vec2(x - 4.0, 0.0), lit), (vec2(x + 4.0, 0.0), dim));
        let cap = vec2(x, h - 7.0);
        canvas.fill(circle(cap, 6.5), SLATE.mix(INK, 0.5));
        canvas.fill(circle(cap, 5.3), SLATE.mix(WHITE, 0.28));
        canvas.fill(circle(cap, 2.0), SLATE.mix(INK, 0.3));
    }
    canvas.fill(rounded(Rect::new(17.0, 0.0, w - 34.0, 5.0), 2.0), SLATE.mix(INK, 0.55));
}
