//! Beside the modern field: the held piece and the figures at the left, and what comes at the right.

use super::controls::Action;
use super::geometry::{JOINT, Wings};
use super::house::DUE;
use super::snapshot::{Snapshot, clock, keycap, rates};
use super::{callout, handicap, teams, tiles};
use crate::games::Figure;
use crate::games::blocks::{Field, Goal, TICKS_PER_SECOND};
use crate::i18n::tr;
use crate::render::panel::shrunk;
use crate::render::ui::palette::{CARD, GOLD, HAIRLINE, ON_FILL, WHITE};
use crate::render::ui::{Color, Cut, Rect, Style, Tint, Ui};

const HEADING: f32 = 24.0;
const NOTE: Style = Style::CAPTION.colour(HAIRLINE.solid()).centre();

/// The dark panels: the held piece's, the figures', the previews' and that of the waiting rows.
pub fn hollows(wings: Wings, previews: u32) -> [Rect; 4] {
    let (Wings { mut left, mut right, .. }, tile) = (wings, wings.left.h / 20.0);
    let held = left.cut_top(HEADING + (2.6 * tile).round());
    let next = right.cut_top(HEADING + ((2.4 * previews as f32 + 0.2) * tile).round());
    left.cut_top(JOINT);
    right.cut_top(JOINT);
    [held, left, next, right]
}

pub fn draw(ui: &mut Ui, snapshot: &Snapshot, field: &Field, wings: Wings) {
    let (lang, opening) = (ui.lang, snapshot.opening);
    let [mut held, mut board, mut next, threat] = hollows(wings, opening.previews);
    // The widest piece decides, so that all are of one scale.
    let tile = ((next.w - 10.0) / 4.0).min(wings.left.h / 22.0);
    let title = match opening.hold {
        false => tr!(lang, "rule-blocks-hold-off"),
        true if snapshot.me != Some(field.seat) => tr!(lang, "blocks-hold-title"),
        true => tr!(lang, "blocks-hold", key = snapshot.controls.label(Action::Hold, lang)),
    };
    ui.text(&title, held.cut_top(HEADING), NOTE);
    ui.text(&tr!(lang, "blocks-next"), next.cut_top(HEADING), NOTE);
    if !snapshot.paused {
        ui.faded(if field.may_hold(opening) { 1.0 } else { 0.4 }, |ui| {
            field.held.into_iter().for_each(|piece| tiles::piece(ui, piece, held, tile));
        });
        let pitch = (next.h - 4.0) / opening.previews as f32;
        // Until it falls, the first piece waits among them.
        let first = (field.tick < opening.numbers.countdown).then_some(field.piece);
        for piece in
            first.into_iter().chain(field.previews(opening)).take(opening.previews as usize)
        {
            tiles::piece(ui, piece, next.cut_top(pitch), tile);
        }
    }

    if let Some(item) = field.strip.front() {
        let beside_strip = Rect { y: wings.left.bottom() + 14.0, h: tile, ..wings.left };
        let name = tr!(lang, &format!("blocks-item-{}", item.code()));
        ui.text(&name, beside_strip, Style::BODY.bold().colour(ON_FILL).right());
    }

    board.cut_bottom(4.0);
    for (label, value) in figures(ui, snapshot, field).iter().rev() {
        figure(ui, &mut board, Rect::cut_bottom, label, value, ON_FILL);
    }
    ui.fill(board.cut_bottom(5.0).inset(10.0, 2.0), 0.0, WHITE.alpha(0.1));
    ui.clipped(board, |ui| callout::beside(ui, snapshot, field, board.inset(3.0, 8.0)));
    match opening.goal() {
        Some(goal) => to_beat(ui, snapshot, field, goal, threat),
        None if opening.is_practice() => streaks(ui, field, threat),
        None => waiting(ui, snapshot, field, threat),
    }
}

fn figures(ui: &Ui, snapshot: &Snapshot, field: &Field) -> Vec<(String, String)> {
    let (lang, opening) = (ui.lang, snapshot.opening);
    let ([pieces, attack], played) = (rates(field, opening), field.played(opening));
    let rows = (tr!(lang, "blocks-rows"), field.counts.rows.to_string());
    let (pieces, attack) = ((tr!(lang, "blocks-pps"), pieces), (tr!(lang, "blocks-apm"), attack));
    let millis = |ticks: u32| (u64::from(ticks) * 1000 / u64::from(TICKS_PER_SECOND)) as u32;
    let time = |key, ticks| (tr!(lang, key), Figure::Millis(millis(ticks)).to_string());
    match opening.goal() {
        Some(Goal::Score) => {
            let left = field.left_to_goal(opening).unwrap_or(0);
            vec![rows, pieces, time("blocks-time-left", left)]
        }
        Some(_) => {
            let placed = (tr!(lang, "blocks-pieces"), field.counts.pieces.to_string());
            vec![placed, pieces, time("blocks-time", played)]
        }
        None if opening.is_practice() => {
            vec![rows, pieces, attack, (tr!(lang, "blocks-time"), clock(played))]
        }
        None => vec![rows, pieces, attack],
    }
}

/// A value under its label, which `cut` takes from `room`.
fn figure(
    ui: &mut Ui,
    room: &mut Rect,
    cut: fn(&mut Rect, f32) -> Rect,
    label: &str,
    value: &str,
    colour: Color,
) {
    let (height, size) = if ui.compact() { (44.0, 19.0) } else { (56.0, 24.0) };
    let mut rect = cut(room, height).inset(3.0, if ui.compact() { 1.0 } else { 4.0 });
    ui.text(label, rect.cut_top(18.0), NOTE);
    shrunk(ui, value, rect, Style::sans(size).bold().colour(colour).centre());
}

fn to_beat(ui: &mut Ui, snapshot: &Snapshot, field: &Field, goal: Goal, mut room: Rect) {
    let lang = ui.lang;
    let (label, value) = match goal {
        Goal::Score => (tr!(lang, "blocks-score"), field.duel.score),
        _ => (tr!(lang, "blocks-rows-left"), field.left_to_goal(snapshot.opening).unwrap_or(0)),
    };
    ui.text(&label, room.cut_top(HEADING), NOTE);
    let style = Style::sans(if ui.compact() { 36.0 } else { 48.0 }).bold().colour(ON_FILL).centre();
    shrunk(ui, &value.to_string(), room.cut_top(style.size + 8.0).inset(4.0, 0.0), style);
    if let Some(best) = snapshot.best {
        room.cut_bottom(4.0);
        ui.landmark("blocks.to-beat", room);
        figure(ui, &mut room, Rect::cut_bottom, &tr!(lang, "blocks-best"), &best.to_string(), GOLD);
    }
}

fn streaks(ui: &mut Ui, field: &Field, mut room: Rect) {
    room.cut_top(4.0);
    for (key, count) in
        [("blocks-spins", field.duel.spins), ("blocks-best-combo", field.duel.best_combo)]
    {
        figure(ui, &mut room, Rect::cut_top, &tr!(ui.lang, key), &count.to_string(), ON_FILL);
    }
}

/// The rows that wait, and whom one's own go to.
fn waiting(ui: &mut Ui, snapshot: &Snapshot, field: &Field, mut room: Rect) {
    let (lang, whole) = (ui.lang, room);
    let (due, later) = if field.out { (0, 0) } else { field.rising(snapshot.opening) };
    let colour = match (due, later) {
        (0, 0) => WHITE.alpha(0.25),
        (0, _) => GOLD,
        _ => DUE,
    };
    if due + later > 0 {
        ui.outline(whole, 4.0, 2.0, colour);
    }
    ui.text(&tr!(lang, "blocks-threat"), room.cut_top(HEADING), NOTE);
    let style = Style::sans(if ui.compact() { 28.0 } else { 40.0 }).bold().colour(colour).centre();
    ui.text(&(due + later).to_string(), room.cut_top(style.size + 4.0), style);
    if let Some(target) = snapshot.target(field) {
        let mut foot = room.cut_bottom(42.0).inset(3.0, 3.0);
        let key = if field.duel.aim == Some(target) { "blocks-aimed" } else { "blocks-in-turn" };
        ui.text(&tr!(lang, key), foot.cut_top(17.0), NOTE);
        ui.text(&snapshot.short_name(lang, target), foot, NOTE.bold().colour(ON_FILL));
    }
    let parts = [("blocks-rows-due", due, DUE), ("blocks-rows-later", later, GOLD)];
    for (key, count, colour) in parts.into_iter().filter(|part| part.1 > 0) {
        if room.h >= 16.0 {
            let style = NOTE.colour(colour.mix(WHITE, 0.3));
            ui.text(&tr!(lang, key, count = count), room.cut_top(16.0), style);
        }
    }
}

/// Whose field it is, in what the buttons have left of the plate.
pub fn name(ui: &mut Ui, snapshot: &Snapshot, field: &Field, mut row: Rect) {
    let (lang, seat) = (ui.lang, field.seat);
    if snapshot.me == Some(seat) && snapshot.has_choice_of_enemies() {
        let label = snapshot.controls.label(Action::Use(0), lang);
        let width = (ui.measure(&label, Style::BODY.bold()) + 10.0).max(23.0);
        keycap(ui, &label, row.cut_left(width).centred(width, 21.0), 14.0);
    }
    row.cut_left(6.0);
    if snapshot.team(seat) != 0 {
        let centre = row.cut_left(22.0).center();
        ui.disc(centre, 11.0, CARD);
        teams::mark(ui, snapshot.team(seat), centre, 13.0);
        row.cut_left(6.0);
    }
    let style = Style::sans(16.0).bold().colour(ON_FILL);
    handicap::beside_name(ui, snapshot, seat, row, style);
}
