//! The cards beside the large field: who plays it, what comes next, and what is about to land.

use super::controls::Action;
use super::snapshot::{Snapshot, keycap};
use super::teams;
use super::tiles::{self, FIELD};
use crate::games::blocks::{Field, Item, Landing};
use crate::i18n::{Lang, tr};
use crate::render::panel::panel;
use crate::render::ui::palette::{BLUSH, CINNABAR, PINE, SOFT_INK};
use crate::render::ui::{Column, Cut, Rect, Shadow, Style, Tint, Ui, vec2};

const KEY_ROW: f32 = 25.0;
const NAME: Style = Style::sans(16.0).bold();

pub fn player(ui: &mut Ui, snapshot: &Snapshot, field: &Field, rect: Rect) {
    let (lang, seat) = (ui.lang, field.seat);
    ui.card(rect, Shadow::Resting);
    ui.outline(rect, 12.0, 2.0, teams::colour(snapshot.team(seat)));
    let mut inner = rect.inset(13.0, 10.0);
    let mut row = inner.cut_top(28.0);
    snapshot.cut_key(ui, seat, &mut row);
    if ui.compact() || ui.measure(&snapshot.name(ui.lang, seat), NAME) + 64.0 > row.w {
        teams::mark(ui, snapshot.team(seat), row.cut_right(14.0).center(), 13.0);
    } else if !snapshot.opening.is_practice() {
        teams::cut_label(ui, snapshot.team(seat), &mut row);
    }
    ui.text(&snapshot.name(ui.lang, seat), row, NAME);
    ui.text(&snapshot.standing(lang, seat), inner.cut_top(24.0), Style::CAPTION);
    let figures = [
        (tr!(lang, "blocks-rows"), field.counts.rows),
        (tr!(lang, "blocks-speed"), field.speed(snapshot.opening)),
    ];
    for (index, (label, value)) in figures.into_iter().enumerate() {
        let mut cell = inner.column(index, 2, 0.0);
        let width = ui.text(&label, cell, Style::CAPTION);
        cell.cut_left(width + 5.0);
        ui.text(&value.to_string(), cell, Style::sans(20.0).bold());
    }
}

pub fn next(ui: &mut Ui, snapshot: &Snapshot, field: &Field, rect: Rect) {
    let (lang, opening) = (ui.lang, snapshot.opening);
    let note = if opening.hold {
        tr!(lang, "blocks-hold", key = snapshot.controls.label(Action::Hold, lang))
    } else {
        String::new()
    };
    let mut room = panel(ui, rect, &tr!(lang, "blocks-next"), &note).inset(12.0, 0.0);
    room.cut_bottom(12.0);
    if opening.hold {
        let held = room.cut_right((room.w * 0.3).round());
        room.cut_right(4.0);
        ui.fill(held, 8.0, FIELD);
        field.held.into_iter().for_each(|it| tiles::piece(ui, it, held.inset(4.0, 4.0), 12.0));
    }
    ui.fill(room, 8.0, FIELD);
    let mut room = room.inset(6.0, 6.0);
    let pieces: Vec<_> = field.previews(opening).collect();
    let Some((&first, later)) = pieces.split_first().filter(|_| !snapshot.paused) else {
        return;
    };
    if !later.is_empty() {
        let row = room.cut_bottom((room.h * 0.38).round());
        room.cut_bottom(4.0);
        for (index, &piece) in later.iter().enumerate() {
            tiles::piece(ui, piece, row.column(index, later.len(), 4.0), 10.0);
        }
    }
    tiles::piece(ui, first, room, 26.0);
}

/// Explains the item that is used next.
pub fn item(ui: &mut Ui, snapshot: &Snapshot, field: &Field, rect: Rect) {
    let lang = ui.lang;
    let count = format!("{} / {}", field.strip.len(), snapshot.opening.numbers.items_in_strip);
    let mut room = panel(ui, rect, &tr!(lang, "blocks-item"), &count).inset(14.0, 0.0);
    let about = match field.strip.front() {
        Some(&item) => {
            let mut row = room.cut_top(38.0);
            tiles::item(ui, item, row.cut_left(38.0));
            row.cut_left(8.0);
            let name = tr!(lang, &format!("blocks-item-{}", item.code()));
            ui.text(&name, row.cut_top(20.0), Style::BODY.bold());
            let (aim, colour) = match item.helps() {
                true => (tr!(lang, "blocks-aim-friend"), PINE),
                false => (tr!(lang, "blocks-aim-enemy"), CINNABAR),
            };
            ui.text(&aim, row, Style::CAPTION.colour(colour));
            room.cut_top(4.0);
            tr!(lang, &format!("blocks-about-{}", item.code()))
        }
        None => {
            for (item, key) in [(Item::Plus1, "blocks-square"), (Item::Minus1, "blocks-round")] {
                let mut row = room.cut_top(25.0);
                tiles::item(ui, item, row.cut_left(22.0).centred(22.0, 22.0));
                ui.text(&tr!(lang, key), row.offset(vec2(7.0, 0.0)), Style::sans(13.0));
            }
            room.cut_top(4.0);
            tr!(lang, "blocks-no-item")
        }
    };
    ui.paragraph(&about, &mut Column { x: room.x, y: room.y, width: room.w }, Style::CAPTION);
}

/// The bound keys, on a card whose room `take` gives for its height.
pub fn keys(ui: &mut Ui, snapshot: &Snapshot, take: impl FnOnce(f32) -> Rect) {
    let keys = key_help(ui.lang, snapshot);
    let rect = take(keys.len() as f32 * KEY_ROW + 16.0);
    ui.card(rect, Shadow::Resting);
    let mut room = rect.inset(13.0, 7.0);
    for (key, what) in &keys {
        let mut row = room.cut_top(KEY_ROW);
        keycap(ui, key, row.cut_left(56.0).centred(56.0, 19.0), 12.0);
        row.cut_left(7.0);
        ui.text(what, row, Style::CAPTION);
    }
}

/// Each row's keys, and what they do.
fn key_help(lang: Lang, snapshot: &Snapshot) -> Vec<(String, String)> {
    let keys = |actions: &[Action], joint| {
        let labels: Vec<_> = actions.iter().map(|&it| snapshot.controls.label(it, lang)).collect();
        labels.join(joint)
    };
    let turns = [Action::Counterclockwise, Action::Clockwise, Action::HalfTurn];
    let mut rows = vec![
        (keys(&[Action::Left, Action::Down, Action::Right], " "), tr!(lang, "blocks-keys-move")),
        (keys(&turns, " "), tr!(lang, "blocks-keys-turn")),
        (keys(&[Action::Drop], ""), tr!(lang, "blocks-keys-drop")),
    ];
    let mut add = |action, what| rows.push((keys(&[action], ""), tr!(lang, what)));
    if snapshot.opening.is_modern() {
        add(Action::Clockwise, "blocks-keys-clockwise");
        add(Action::Counterclockwise, "blocks-keys-counterclockwise");
        add(Action::HalfTurn, "blocks-action-half-turn");
        if snapshot.opening.hold {
            add(Action::Hold, "blocks-hold-title");
        }
    }
    if snapshot.opening.is_practice() {
        add(Action::Restart, "blocks-restart");
    }
    if snapshot.opening.is_modern() {
        // Each way of turning has a row of its own.
        rows.remove(1);
    }
    if snapshot.has_choice_of_enemies() && !snapshot.opening.items {
        let aims = [Action::Use(1), Action::Use(snapshot.opening.teams.len() - 1)];
        rows.push((keys(&aims, "–"), tr!(lang, "blocks-keys-aim")));
    }
    if snapshot.opening.items {
        let mut aims = vec![Action::Use(0), Action::Use(snapshot.opening.teams.len() - 1)];
        aims.dedup();
        rows.push((keys(&aims, "–"), tr!(lang, "blocks-keys-use")));
        rows.push((keys(&[Action::Discard], ""), tr!(lang, "blocks-keys-discard")));
    }
    rows
}

pub fn threat(ui: &mut Ui, snapshot: &Snapshot, field: &Field, rect: Rect) {
    let (lang, calm) = (ui.lang, field.waiting.is_empty() || field.out);
    ui.card(rect, Shadow::Resting);
    let mut room = rect.inset(14.0, 7.0);
    let (heading, title) = (room.cut_top(28.0), tr!(lang, "blocks-threat"));
    if calm {
        ui.text(&title, heading, Style::brush(17.0).colour(SOFT_INK));
        ui.text(&tr!(lang, "blocks-threat-none"), room.cut_top(30.0), Style::CAPTION);
        return;
    }
    ui.fill(rect, 12.0, BLUSH);
    ui.outline(rect, 12.0, 1.0, CINNABAR.alpha(0.6));
    ui.text(&title, heading, Style::brush(17.0).colour(CINNABAR));
    let (due, later) = field.rising(snapshot.opening);
    let when = match later {
        0 => tr!(lang, "blocks-threat-next"),
        _ => tr!(lang, "blocks-threat-split", due = due, later = later),
    };
    ui.text(&when, room.cut_bottom(20.0), Style::CAPTION);
    if due + later > 0 {
        let rows = due + later;
        let width = ui.text(&rows.to_string(), room, Style::sans(32.0).bold().colour(CINNABAR));
        room.cut_left(width + 5.0);
        let unit = tr!(lang, "blocks-threat-rows", count = rows);
        let width = ui.text(&unit, room, Style::BODY.colour(CINNABAR));
        room.cut_left(width + 8.0);
    }
    let items = field.waiting.iter().filter_map(|(landing, _)| match landing {
        Landing::Row(_) => None,
        Landing::Quake(_) => Some(Item::Quake),
        Landing::Wipe => Some(Item::Wipe),
        Landing::Swap(_) => Some(Item::Swap),
    });
    for item in items.take((room.w / 28.0) as usize) {
        tiles::item(ui, item, room.cut_left(28.0).centred(26.0, 26.0));
    }
}
