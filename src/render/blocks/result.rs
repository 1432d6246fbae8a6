//! The result, on a translucent sheet over the fields as they ended.

use super::controls::Action;
use super::snapshot::{Snapshot, rates, standing};
use super::{attempt, handicap, lobby, practice, teams};
use crate::client::Command;
use crate::games::blocks::{Field, Title};
use crate::games::{Seat, Verdict};
use crate::i18n::{Lang, tr};
use crate::order::Order;
use crate::render::rules_form::SEPARATOR;
use crate::render::table::Table;
use crate::render::ui::palette::{
    BLUSH, CARD, CINNABAR, HAIRLINE, INK, PINE, SHADOW, SOFT_INK, SUNK,
};
use crate::render::ui::{Button, Color, Cut, Icon, KeyCode, Rect, Style, Tint, Ui};
use crate::table::Unrated;

const ROW: f32 = 28.0;
/// The widths of the columns after the name.
const COLUMNS: [(&str, f32); 9] = [
    ("blocks-column-title", 92.0),
    ("blocks-rows", 54.0),
    ("blocks-pieces", 54.0),
    ("blocks-attack", 54.0),
    ("blocks-pps", 76.0),
    ("blocks-apm", 76.0),
    ("blocks-column-items", 70.0),
    ("blocks-column-points", 58.0),
    ("blocks-column-tonight", 86.0),
];

/// Says whether it was put away. While `folded` it is one row, and leaves the fields in sight.
pub fn draw(
    ui: &mut Ui,
    area: Rect,
    snapshot: &Snapshot,
    table: &mut Table,
    folded: &mut bool,
) -> bool {
    if *folded {
        let bar = area.inset(0.0, 6.0).cut_top(52.0).centred(700.0, 52.0);
        ui.cover(bar);
        ui.sheet(bar, 14.0);
        let (mut row, label) = (bar.inset(8.0, 8.0), tr!(ui.lang, "blocks-see-result"));
        *folded = !ui.button("blocks.unfold", row.cut_left(132.0), Button::soft(&label));
        return buttons(ui, snapshot, table, row.cut_right(540.0));
    }
    let mut fields = snapshot.fields();
    fields
        .order_by(|field| (place(snapshot, field.seat), field.out, -points(snapshot, field.seat)));
    let own = snapshot.me.and_then(|seat| snapshot.player.field(seat));
    let (practice, modern) = (snapshot.opening.is_practice(), snapshot.opening.is_modern());
    let goal = snapshot.opening.goal().filter(|_| own.is_some());
    let listed = if practice { 0.0 } else { (fields.len() + 1) as f32 * ROW };
    let bests = goal.map_or(0.0, |goal| attempt::list_height(table, goal));
    let tiles = own.map_or(0.0, |_| if practice && modern { 76.0 } else { 112.0 });
    let width = if modern && !practice { 800.0 } else { 680.0 };
    let sheet = area.centred(width, 178.0 + listed + bests + tiles);
    let opacity = ui.appear("blocks result", 180);
    ui.faded(opacity, |ui| {
        ui.fill(area, 0.0, SHADOW.alpha(0.22));
        ui.cover(sheet);
        ui.fill(sheet, 14.0, CARD);
        ui.outline(sheet, 14.0, 1.0, CARD.at_night(HAIRLINE));
        let mut room = sheet.inset(24.0, 18.0);
        match snapshot.opening.goal() {
            Some(goal) => attempt::heading(ui, snapshot, goal, room.cut_top(76.0)),
            None => heading(ui, snapshot, table, room.cut_top(76.0)),
        }
        let label = tr!(ui.lang, "blocks-see-fields");
        let fold = Button::quiet(&label).icon(Icon::Eye);
        let corner = sheet.inset(10.0, 10.0).cut_top(30.0).cut_right(ui.button_width(fold, 30.0));
        *folded = ui.button("blocks.fold", corner, fold);
        if let Some(field) = own {
            figures(ui, snapshot, table, field, room.cut_top(tiles));
        }
        if let Some(goal) = goal.filter(|_| bests > 0.0) {
            attempt::list(ui, snapshot, table, goal, room.cut_top(bests));
        }
        if listed > 0.0 {
            list(ui, snapshot, &fields, &mut room);
        }
        buttons(ui, snapshot, table, room.cut_bottom(44.0))
    })
}

fn place(snapshot: &Snapshot, seat: Seat) -> u32 {
    snapshot.player.round().place(seat, snapshot.opening).unwrap_or(0)
}

/// A round that was called off has no places.
fn shown_place(snapshot: &Snapshot, seat: Seat) -> String {
    if snapshot.points.is_empty() { "–".into() } else { place(snapshot, seat).to_string() }
}

fn points(snapshot: &Snapshot, seat: Seat) -> i32 {
    snapshot.points.get(usize::from(seat)).copied().unwrap_or(0)
}

pub fn signed(points: i32) -> String {
    if points == 0 { "0".into() } else { format!("{points:+}").replace('-', "−") }
}

fn is_shown(snapshot: &Snapshot, column: &str) -> bool {
    let (modern, practice) = (snapshot.opening.is_modern(), snapshot.opening.is_practice());
    match column {
        "blocks-column-place" => !practice,
        "blocks-column-points" => !practice && snapshot.counts(),
        "blocks-pieces" => !modern || practice,
        "blocks-attack" => modern && !practice,
        "blocks-pps" | "blocks-apm" | "blocks-spins" | "blocks-best-combo" => modern,
        "blocks-items-gained" | "blocks-items-used" => !modern,
        "blocks-column-items" => !modern || snapshot.opening.items,
        _ => true,
    }
}

fn gain_colour(points: i32) -> Color {
    if points > 0 { CINNABAR } else { SOFT_INK }
}

fn heading(ui: &mut Ui, snapshot: &Snapshot, table: &Table, mut room: Rect) {
    let lang = ui.lang;
    let Some((ending, headline, why)) = table.result(lang) else { return };
    let won = snapshot.me.is_some_and(|me| ending.winners.contains(&me));
    let team =
        ending.winners.first().map(|&seat| snapshot.team(seat)).filter(|&team| team != 0 && !won);
    let headline =
        team.map_or(headline, |team| tr!(lang, "blocks-team-won", team = teams::name(lang, team)));
    let (title, detail) = match snapshot.me {
        _ if snapshot.opening.is_practice() => {
            (tr!(lang, "blocks-practice-over"), tr!(lang, "blocks-practice-free"))
        }
        Some(me) if ending.verdict == Verdict::Win && !won => {
            (tr!(lang, "blocks-place", place = place(snapshot, me)), headline)
        }
        _ => (headline, why),
    };
    let style = Style::sans(28.0).bold().colour(if won { CINNABAR } else { INK }).centre();
    ui.text(&title, room.cut_top(44.0), style);
    ui.text(&detail, room.cut_top(22.0), Style::BODY.colour(SOFT_INK).centre());
}

fn figures(ui: &mut Ui, snapshot: &Snapshot, table: &Table, field: &Field, mut room: Rect) {
    let (lang, counts, gain) = (ui.lang, field.counts, points(snapshot, field.seat));
    let [pieces, attack] = rates(field, snapshot.opening);
    let mut shown = vec![
        ("blocks-column-place", shown_place(snapshot, field.seat), INK),
        ("blocks-column-points", signed(gain), gain_colour(gain)),
        ("blocks-rows", counts.rows.to_string(), INK),
        ("blocks-pieces", counts.pieces.to_string(), INK),
        ("blocks-pps", pieces, INK),
        ("blocks-apm", attack, INK),
        ("blocks-spins", field.duel.spins.to_string(), INK),
        ("blocks-best-combo", field.duel.best_combo.to_string(), INK),
        ("blocks-items-gained", counts.items_gained.to_string(), INK),
        ("blocks-items-used", counts.items_used.to_string(), INK),
    ];
    shown.retain(|(key, ..)| is_shown(snapshot, key));
    let row = room.cut_top(68.0);
    for (index, (key, value, colour)) in shown.iter().enumerate() {
        let tile = row.column(index, shown.len(), 8.0);
        ui.fill(tile, 8.0, SUNK.alpha(0.8));
        let mut tile = tile.inset(2.0, 7.0);
        ui.text(value, tile.cut_top(34.0), Style::sans(24.0).bold().colour(*colour).centre());
        ui.text(&tr!(lang, key), tile, Style::CAPTION.centre());
    }
    if room.h < 20.0 {
        return;
    }
    let own = table.session.hero().map(|hero| (hero.score(), hero.wins, hero.losses));
    let (total, wins, losses) = own.unwrap_or_default();
    let record = match snapshot.counts() {
        true => tr!(lang, "blocks-record", wins = wins, losses = losses),
        false if table.state.unrated() == Some(Unrated::Friendly) => {
            tr!(lang, "friendly-no-points")
        }
        false if snapshot.has_handicap() => tr!(lang, "blocks-handicap-no-points"),
        false => tr!(lang, "standing-no-points"),
    };
    ui.text(&(standing(lang, total) + SEPARATOR + &record), room, Style::BODY.bold().centre());
}

fn list(ui: &mut Ui, snapshot: &Snapshot, fields: &[&Field], room: &mut Rect) {
    let lang = ui.lang;
    let mut head = room.cut_top(ROW);
    ui.fill(Rect { y: head.bottom() - 1.0, h: 1.0, ..head }, 0.0, HAIRLINE);
    for (key, width) in COLUMNS.into_iter().rev().filter(|(key, _)| is_shown(snapshot, key)) {
        ui.text(&tr!(lang, key), head.cut_right(width), Style::CAPTION.centre());
    }
    ui.text(&tr!(lang, "blocks-column-place"), head.inset(6.0, 0.0), Style::CAPTION);
    for field in fields {
        let (seat, mut row) = (field.seat, room.cut_top(ROW));
        if snapshot.me == Some(seat) {
            ui.fill(row.inset(0.0, 1.0), 6.0, BLUSH);
        }
        for ((text, style), (key, width)) in
            cells(lang, snapshot, field).into_iter().zip(COLUMNS).rev()
        {
            if is_shown(snapshot, key) {
                ui.text(&text, row.cut_right(width), style.centre());
            }
        }
        ui.text(&shown_place(snapshot, seat), row.cut_left(32.0), Style::BODY.bold().centre());
        teams::mark(ui, snapshot.team(seat), row.cut_left(24.0).center(), 12.0);
        if snapshot.seated(seat).is_some_and(|seated| seated.ready) {
            let style = Style::CAPTION.colour(PINE).right();
            let width = ui.text(&tr!(lang, "table-is-ready"), row, style);
            row.cut_right(width + 4.0);
        }
        handicap::beside_name(ui, snapshot, seat, row, Style::BODY);
    }
}

fn cells(lang: Lang, snapshot: &Snapshot, field: &Field) -> [(String, Style); 9] {
    let [pieces, attack] = rates(field, snapshot.opening);
    let (counts, gain, seated) =
        (field.counts, points(snapshot, field.seat), snapshot.seated(field.seat));
    let title = seated.map(|seated| tr!(lang, Title::of(seated.standing.points()).key()));
    let tonight = seated
        .map(|seated| seated.tonight)
        .map(|tonight| tr!(lang, "blocks-record", wins = tonight.wins, losses = tonight.losses));
    [
        (title.unwrap_or_default(), Style::CAPTION),
        (counts.rows.to_string(), Style::BODY),
        (counts.pieces.to_string(), Style::BODY),
        (field.duel.attack.to_string(), Style::BODY),
        (pieces, Style::BODY),
        (attack, Style::BODY),
        (format!("{} / {}", counts.items_gained, counts.items_used), Style::BODY),
        (signed(gain), Style::BODY.bold().colour(gain_colour(gain))),
        (tonight.unwrap_or_default(), Style::CAPTION),
    ]
}

fn buttons(ui: &mut Ui, snapshot: &Snapshot, table: &mut Table, row: Rect) -> bool {
    if table.is_reserved() {
        let row = row.centred(360.0, row.h);
        table.review_button(ui, row.column(0, 2, 12.0));
        table.step_button(ui, row.column(1, 2, 12.0));
        return false;
    }
    if !table.is_open() {
        return false;
    }
    let back = if practice::may_choose(table) { "blocks-to-practice" } else { "blocks-to-seats" };
    let (row, label) = (row.centred(540.0, row.h), tr!(ui.lang, back));
    let steps = table.session.seat().is_some()
        || table.state.free_seat().is_some()
        || table.session.may_queue();
    let seated = table.session.seat().and_then(|seat| table.state.seated(seat));
    // The seats say why a rematch cannot start, and who asks to swap.
    let stuck = seated.is_some_and(|seated| seated.ready) && lobby::refusal(table.state).is_some();
    if stuck || table.session.asked_to_swap().is_some() {
        return true;
    }
    let count = 2 + usize::from(steps);
    table.review_button(ui, row.column(1, count, 12.0));
    if practice::is_own(table) {
        let label =
            tr!(ui.lang, "blocks-again", key = snapshot.controls.label(Action::Restart, ui.lang));
        if ui.button("lobby.rematch", row.column(2, count, 12.0), Button::primary(&label)) {
            table.act(Command::Ready(true));
        }
    } else if steps {
        table.step_button(ui, row.column(2, count, 12.0));
    }
    ui.button("lobby.dismiss", row.column(0, count, 12.0), Button::outline(&label))
        || ui.key(KeyCode::Escape)
}
