//! One board's card: the board, its players' names and clocks, and how the game stands.

use super::look::{self, brush, fit, sans};
use super::{board, moves};
use crate::client::projector::{Exhibit, Plate};
use crate::games::scene::{Mark, Scene};
use crate::i18n::tr;
use crate::render::catalogue;
use crate::render::table::digits;
use crate::render::ui::palette::{BLUSH, CINNABAR, INK, ON_FILL, PAPER, PINE, SOFT_INK, rgb};
use crate::render::ui::{Cut, Rect, Tint, Ui, Vec2, vec2};

/// How the cards of a page are laid out.
#[derive(Clone, Copy)]
pub struct Form {
    pub cell: Vec2,
    /// The names are at the right of the board, and not above and below it.
    pub beside: bool,
}

impl Form {
    fn pad(self) -> f32 {
        (self.cell.min_element() * 0.03).clamp(5.0, 14.0).round()
    }

    /// The height of a name above or below a board.
    fn line(self, k: f32) -> f32 {
        (self.cell.min_element() * 0.12).clamp(24.0 * k, 50.0 * k).round()
    }

    /// The size that the board would have.
    pub fn board(self, exhibit: &Exhibit, k: f32) -> Vec2 {
        let (inner, count) = (self.cell - 2.0 * self.pad(), exhibit.plates.len().max(1) as f32);
        let (shape, taken) = match &exhibit.reel.position {
            Some(it) if self.beside => (it.scene.art.size.into(), vec2(inner.x * 0.42, 0.0)),
            Some(it) => (it.scene.art.size.into(), vec2(0.0, count * (self.line(k) + 2.0))),
            None => (vec2(count * 0.65, 1.0), vec2(0.0, 2.0 * self.line(k))),
        };
        (shape * ((inner - taken) / shape).min_element()).floor().max(Vec2::ONE)
    }
}

/// Returns the card, which may be smaller than its cell.
pub fn draw(ui: &mut Ui, cell: Rect, form: Form, exhibit: &Exhibit) -> Rect {
    let (k, pad) = (look::scale(ui), form.pad());
    let (size, line) = (form.board(exhibit, k), form.line(k));
    let Some(position) = &exhibit.reel.position else { return fields(ui, cell, form, exhibit) };
    let card = match form.beside {
        true => cell.centred(cell.w.min(size.x + 3.0 * pad + 460.0 * k), cell.h),
        false => cell,
    };
    look::card(ui, card);
    let mut room = card.inset(pad, pad);
    let count = exhibit.plates.len() as f32;
    let (place, high) = if form.beside {
        let place = room.cut_left(size.x).centred(size.x, size.y);
        room.cut_left(pad);
        let all = (room.h * if count > 2.0 { 0.76 } else { 0.7 }).min(260.0 * k);
        (place, (all / count).min(room.w * 0.42).floor())
    } else {
        room = room.centred(room.w, size.y + count * (line + 2.0));
        (room.centred(size.x, size.y), line)
    };
    ui.on_board(|ui| board::draw(ui, place, exhibit, position));
    let mut numbered = exhibit.number.filter(|_| !form.beside);
    for it in &exhibit.plates {
        let near = exhibit.reel.game.side(it.seat) == 0;
        let mut rect = if near { room.cut_bottom(high) } else { room.cut_top(high) };
        _ = if near { room.cut_bottom(2.0) } else { room.cut_top(2.0) };
        if let Some(number) = numbered.take_if(|_| !near) {
            let style = sans(high * 0.66).bold().colour(CINNABAR).centre();
            fit(ui, &number.to_string(), rect.cut_left((high * 0.95).round()), style);
        }
        let side = position.scene.art.sides.get(usize::from(it.seat));
        plate(ui, rect, it, side.map(|side| side.colour));
    }
    if form.beside {
        if room.h > 230.0 * k {
            room.cut_top(pad);
            heading(ui, room.cut_top((room.w * 0.16).min(56.0 * k)), exhibit);
            moves::draw(ui, room.inset(0.0, pad), exhibit.reel.game, position);
        } else {
            heading(ui, room.centred(room.w, room.h.min(room.w * 0.5)), exhibit);
        }
    }
    banner(ui, clear_of_winners(place, &position.scene), exhibit);
    card
}

/// The board's name and its note: one over the other, or side by side in a flat `rect`.
fn heading(ui: &mut Ui, mut rect: Rect, exhibit: &Exhibit) {
    let stacked = rect.h > rect.w * 0.42;
    let size = if stacked { rect.h * 0.36 } else { (rect.h * 0.62).min(rect.w * 0.12) };
    let title = if exhibit.number.is_some() { brush(size * 1.05) } else { sans(size * 0.9).bold() };
    let note = match exhibit.is_check {
        true => sans(size).bold().colour(CINNABAR),
        false => sans(size * 0.78).colour(SOFT_INK),
    };
    rect = rect.inset(size * 0.25, 0.0);
    if stacked {
        fit(ui, &exhibit.title, rect.cut_top(rect.h * 0.55), title.centre());
        fit(ui, &exhibit.note, rect, note.centre());
    } else {
        let width = fit(ui, &exhibit.title, Rect { w: rect.w * 0.55, ..rect }, title);
        rect.cut_left(width + size * 0.3);
        fit(ui, &exhibit.note, rect, note.right());
    }
}

/// A tall one has its clock under its name.
fn plate(ui: &mut Ui, rect: Rect, plate: &Plate, side: Option<u32>) {
    let (ground, ink, faint) = match (plate.to_move, plate.points) {
        (true, _) => (PINE.solid(), ON_FILL, ON_FILL),
        (_, Some(2)) => (BLUSH, CINNABAR, CINNABAR),
        _ => (PAPER, INK, SOFT_INK),
    };
    let tall = rect.h > rect.w * 0.27;
    let size =
        if tall { (rect.h * 0.38).min(rect.w * 0.16) } else { (rect.h * 0.62).min(rect.w * 0.13) };
    look::slab(ui, rect, (size * 0.3).round(), ground);
    let mut room = rect.inset(size * 0.35, if tall { size * 0.12 } else { 0.0 });
    let figure = match plate.points {
        Some(points) => tr!(ui.lang, "projector-lot", points = points),
        None if plate.is_away => tr!(ui.lang, "projector-away"),
        None => plate.clock.map(digits).unwrap_or_default(),
    };
    let style = sans(size * if tall { 1.1 } else { 0.95 }).colour(faint).right();
    let style = if plate.to_move || plate.points.is_some() { style.bold() } else { style };
    if tall && !figure.is_empty() {
        ui.text(&figure, room.cut_bottom(room.h / 2.0), style);
    } else {
        let width = ui.text(&figure, room, style);
        room.cut_right(width + size * 0.2);
    }
    if let Some(colour) = side {
        look::dot(ui, room.cut_left(size * 0.7).center(), size * 0.35, rgb(colour));
        room.cut_left(size * 0.25);
    }
    fit(ui, &plate.name, room, sans(size).bold().colour(ink));
}

/// The board's rectangle, moved so that a banner in its middle leaves a winning row in sight.
fn clear_of_winners(board: Rect, scene: &Scene) -> Rect {
    let winning = scene.marks.iter().filter(|it| it.1 == Mark::Winning);
    let lean = winning.map(|it| scene.points[it.0].at[1]).reduce(|sum, y| sum + y);
    board.offset(vec2(0.0, lean.map_or(0.0, |lean| -0.38 * lean.signum() * board.h)))
}

fn banner(ui: &mut Ui, board: Rect, exhibit: &Exhibit) {
    let Some(text) = &exhibit.banner else { return };
    let style = sans((board.h * 0.11).min(44.0 * look::scale(ui))).bold().colour(ON_FILL).centre();
    let width = (ui.measure(text, style) + 1.4 * style.size).min(board.w * 0.96);
    let rect = board.centred(width, (style.size * 1.6).round());
    let ground = if exhibit.is_over { CINNABAR.solid() } else { INK.solid().alpha(0.8) };
    ui.fill(rect, style.size * 0.3, ground);
    fit(ui, text, rect.inset(style.size * 0.3, 0.0), style);
}

/// A real-time game has a field for each player, which its own look draws.
fn fields(ui: &mut Ui, cell: Rect, form: Form, exhibit: &Exhibit) -> Rect {
    let (k, pad, count) = (look::scale(ui), form.pad(), exhibit.plates.len());
    let (size, line) = (form.board(exhibit, k), form.line(k));
    let card =
        cell.centred(cell.w.min(size.x * 1.5 + 2.0 * pad).max(cell.w.min(400.0 * k)), cell.h);
    look::card(ui, card);
    let mut room = card.inset(pad, pad);
    heading(ui, room.cut_top(line), exhibit);
    let room = room.centred(room.w, size.y + line);
    for (index, it) in exhibit.plates.iter().enumerate() {
        let mut lane = room.column(index, count, pad);
        let ink = if it.points == Some(2) { CINNABAR } else { INK };
        let style = sans((line * 0.66).min(lane.w * 0.3)).bold().colour(ink).centre();
        fit(ui, &it.name, lane.cut_top(line), style);
        let terms = (exhibit.reel.game, &exhibit.reel.rules);
        catalogue::draw_field(ui, lane, terms, exhibit.round, it.seat);
    }
    banner(ui, room, exhibit);
    card
}
