//! What lies and falls in a field, at any size.

use super::snapshot::Snapshot;
use super::tiles;
use crate::games::blocks::{Cell, Field, Grid, Piece, Size, TICKS_PER_SECOND};
use crate::i18n::tr;
use crate::render::art;
use crate::render::ui::palette::{CINNABAR, GOLD, ON_FILL, PINE, WHITE};
use crate::render::ui::{Cut, Rect, Style, Tint, Ui, vec2};

/// The tile in a column and a row of the field in `rect`.
fn tile(rect: Rect, size: Size, (x, y): (i32, i32)) -> Rect {
    let side = rect.w / size.columns as f32;
    Rect::new(rect.x + x as f32 * side, rect.bottom() - (y + 1) as f32 * side, side, side)
}

/// The smallest rectangle around a piece.
pub fn bounds(rect: Rect, size: Size, piece: Piece) -> Rect {
    piece.cells().map(|at| tile(rect, size, at)).reduce(Rect::combine_with).unwrap_or(rect)
}

/// Draws on a ground that is already there. `shadow` shows where the piece would land.
pub fn draw(ui: &mut Ui, snapshot: &Snapshot, field: &Field, rect: Rect, shadow: bool) {
    let (size, fallen) = (field.grid.size(), field.out && !field.duel.finished);
    ui.clipped(rect, |ui| {
        ui.faded(if fallen { 0.3 } else { 1.0 }, |ui| stack(ui, snapshot, field, rect));
        if field.is_playing(snapshot.opening) {
            if shadow {
                outline(ui, field.piece.dropped(&field.grid), rect, size);
            }
            falling(ui, field.piece, rect, size);
        }
        flashes(ui, snapshot, field, rect);
    });
    if field.out {
        let landed =
            snapshot.news.stirs(field.seat).out.map_or(1.0, |since| ui.progress(since, 260));
        stamp(ui, rect, landed, if fallen { "blocks-stamp-out" } else { "blocks-stamp-done" });
    } else {
        pace(ui, field, rect);
    }
}

pub fn falling(ui: &mut Ui, piece: Piece, rect: Rect, size: Size) {
    piece.cells().for_each(|at| tiles::cell(ui, Cell::Glazed(piece.glaze), tile(rect, size, at)));
}

pub fn outline(ui: &mut Ui, piece: Piece, rect: Rect, size: Size) {
    let colour = tiles::glaze(piece.glaze);
    for tile in piece.cells().map(|at| tile(rect, size, at).inset(1.5, 1.5)) {
        let radius = (tile.w / 5.0).min(4.0);
        ui.fill(tile, radius, colour.alpha(0.14));
        ui.outline(tile, radius, 1.5, colour);
    }
}

fn stack(ui: &mut Ui, snapshot: &Snapshot, field: &Field, rect: Rect) {
    let (stirs, side) =
        (snapshot.news.stirs(field.seat), rect.w / field.grid.size().columns as f32);
    let down = stirs.rose.map_or(0.0, |(rows, since)| rows * (1.0 - ui.progress(since, 120)));
    let left = stirs.shaken.map_or(0.0, |since| 1.0 - ui.progress(since, 400));
    let rect = rect.offset(vec2((left * 20.0).sin() * left * 0.4, down) * side);
    heap(ui, &field.grid, rect, field.out && !field.duel.finished);
}

/// The cells that have landed; all as rubble if `ruined`.
pub fn heap(ui: &mut Ui, grid: &Grid, rect: Rect, ruined: bool) {
    for (y, row) in (0..).zip(grid.rows().iter().take(grid.size().rows)) {
        for (x, &cell) in (0..).zip(row) {
            let cell = if ruined && cell != Cell::Empty { Cell::Rubble } else { cell };
            tiles::cell(ui, cell, tile(rect, grid.size(), (x, y)));
        }
    }
}

fn flashes(ui: &mut Ui, snapshot: &Snapshot, field: &Field, rect: Rect) {
    let (stirs, size) = (snapshot.news.stirs(field.seat), field.grid.size());
    if let Some((piece, since)) = stirs.dropped {
        let glow = WHITE.alpha(0.5 * (1.0 - ui.progress(since, 160)));
        piece.cells().for_each(|at| ui.fill(tile(rect, size, at), 3.0, glow));
    }
    if let Some((rows, since)) = &stirs.cleared {
        let left = 1.0 - ui.progress(*since, 320);
        for &row in rows {
            let band = Rect { w: rect.w, ..tile(rect, size, (0, row as i32)) };
            let band = band.centred(band.w, band.h * (0.3 + 0.7 * left));
            ui.fill(band, 0.0, GOLD.mix(WHITE, left).alpha(left));
        }
    }
}

/// Haste or Calm, with the seconds left, in the top left corner.
fn pace(ui: &mut Ui, field: &Field, rect: Rect) {
    let Some((item, ends)) = field.pace else { return };
    let seconds = ends.saturating_sub(field.tick).div_ceil(TICKS_PER_SECOND);
    let side = (rect.w / field.grid.size().columns as f32).clamp(16.0, 26.0);
    let colour = if item.helps() { PINE.mix(WHITE, 0.4) } else { CINNABAR.mix(GOLD, 0.3) };
    ui.outline(rect, 2.0, 2.0, colour);
    let icon = Rect::new(rect.x + 6.0, rect.y + 6.0, side, side);
    tiles::item(ui, item, icon);
    let text = tr!(ui.lang, "blocks-seconds", count = seconds);
    ui.text_at(
        &text,
        vec2(icon.right() + 4.0, icon.center().y),
        Style::CAPTION.bold().colour(ON_FILL),
    );
}

fn stamp(ui: &mut Ui, rect: Rect, landed: f32, key: &str) {
    let text = tr!(ui.lang, key);
    let width = (rect.w * 0.36).min(96.0).round();
    // A few sizes only, since each is painted once.
    let grown = width * (1.0 + 0.1 * (3.0 * (1.0 - landed)).round());
    let key = (key, ui.lang as u8);
    ui.faded(landed, |ui| {
        ui.sprite(key, rect.centred(grown, grown * 1.4), |canvas| art::seal(canvas, &text));
    });
}
