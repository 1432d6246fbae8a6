//! A small field on its card.

use super::house::DUE;
use super::snapshot::Snapshot;
use super::tiles::{self, FIELD};
use super::{callout, geometry, handicap, teams, well};
use crate::games::Seat;
use crate::games::blocks::{Field, Opening};
use crate::i18n::tr;
use crate::render::ui::palette::{CINNABAR, GOLD, PINE};
use crate::render::ui::{Cut, Rect, Shadow, Style, Tint, Ui, vec2};

/// A stack that leaves fewer rows free is called out.
const NEAR_TOP: usize = 5;

/// Returns where the field lies. `large` is the field whose target is marked.
pub fn draw(ui: &mut Ui, snapshot: &Snapshot, field: &Field, large: &Field, card: Rect) -> Rect {
    let (lang, seat, compact) = (ui.lang, field.seat, ui.compact());
    let (team, modern) = (snapshot.team(seat), snapshot.opening.is_modern());
    ui.card(card, Shadow::Resting);
    let mut room = card.inset(if compact { 8.0 } else { 12.0 }, 5.0);
    let mut row = room.cut_top(if compact { 27.0 } else { 30.0 });
    snapshot.cut_key(ui, seat, &mut row);
    let (name, style) =
        (snapshot.name(ui.lang, seat), Style::sans(if compact { 13.0 } else { 15.0 }).bold());
    let tagged = snapshot.opening.handicap(seat) > 0;
    if modern && team == 0 {
        // The name needs the room more.
    } else if tagged || ui.measure(&name, style) + 64.0 > row.w {
        teams::mark(ui, team, row.cut_right(14.0).center(), 13.0);
    } else {
        teams::cut_label(ui, team, &mut row);
    }
    handicap::beside_name(ui, snapshot, seat, row, style);
    let about = if modern {
        let (pieces, attack) = field.rates(snapshot.opening);
        let (pieces, attack) = (format!("{pieces:.2}"), format!("{attack:.0}"));
        tr!(lang, "blocks-rates", pieces = pieces, attack = attack)
    } else {
        snapshot.standing(lang, seat)
    };
    ui.text(&about, room.cut_top(15.0).offset(vec2(0.0, -1.0)), Style::CAPTION);

    let mut foot = room.cut_bottom(if compact { 16.0 } else { 19.0 });
    let rect = geometry::fit(room.inset(3.0, 3.0), field.grid.size());
    ui.fill(rect.inset(-3.0, -3.0), 6.0, teams::colour(team));
    ui.fill(rect, 3.0, FIELD);
    well::draw(ui, snapshot, field, rect, false);
    callout::over(ui, snapshot, field, rect);
    let targeted = snapshot.target(large) == Some(seat);
    if targeted {
        crosshair(ui, seat, card, foot.cut_left(20.0), large.duel.aim == Some(seat));
    }

    let ally = snapshot.me.is_some_and(|me| snapshot.opening.allied(me, seat));
    let away = snapshot.is_away(seat);
    let (status, colour) = match () {
        _ if snapshot.me == Some(seat) => (tr!(lang, "table-me"), PINE),
        _ if away && !field.out => (tr!(lang, "table-away"), CINNABAR),
        _ if snapshot.dozing.contains(&seat) && !field.out => (tr!(lang, "phones-away"), CINNABAR),
        _ if ally => (tr!(lang, "blocks-ally"), PINE),
        _ if !field.out && field.grid.height() + NEAR_TOP > field.grid.size().rows => {
            (tr!(lang, "blocks-near-top"), CINNABAR)
        }
        _ if snapshot.me.is_some()
            && [field.duel.aim, snapshot.target(field)] == [snapshot.me; 2] =>
        {
            (tr!(lang, "blocks-aims-at-you"), CINNABAR)
        }
        _ => (String::new(), PINE),
    };
    let width = ui.text(&status, foot, Style::CAPTION.bold().colour(colour).right());
    foot.cut_right(width + 4.0);
    if field.out {
        return rect;
    }
    meter(
        ui,
        field,
        snapshot.opening,
        rect,
        if modern { (rect.w / 36.0).max(4.0).round() } else { 3.0 },
    );
    if snapshot.opening.items {
        let count = tr!(lang, "blocks-item-count", count = field.strip.len());
        let width = ui.text(&count, foot, Style::CAPTION);
        foot.cut_left(width + 4.0);
        for &item in field.strip.iter().take((foot.w / 16.0) as usize) {
            tiles::item(ui, item, foot.cut_left(16.0).centred(15.0, 15.0));
        }
    }
    rect
}

/// The waiting rows, along the left edge of the field in `rect`.
pub fn meter(ui: &mut Ui, field: &Field, opening: &Opening, rect: Rect, width: f32) {
    let (due, later) = field.rising(opening);
    for (rows, colour) in [(due + later, GOLD), (if opening.is_modern() { due } else { 0 }, DUE)] {
        let height = rect.h * (rows as f32 / opening.size().rows as f32).min(1.0);
        ui.fill(Rect::new(rect.x - width, rect.bottom() - height, width, height), 0.0, colour);
    }
}

/// Marks who gets the next attack: firmly if they were `chosen`, and faintly if it is their turn.
fn crosshair(ui: &mut Ui, seat: Seat, card: Rect, room: Rect, chosen: bool) {
    let colour = CINNABAR.alpha(if chosen { 1.0 } else { 0.5 });
    ui.outline(card, 12.0, if chosen { 3.0 } else { 1.5 }, colour);
    let centre = room.center() - vec2(2.0, 0.0);
    ui.ring(centre, 5.0, 1.5, CINNABAR);
    for arm in [vec2(8.0, 0.0), vec2(0.0, 8.0)] {
        ui.line(centre - arm, centre + arm, 1.5, CINNABAR);
    }
    if chosen {
        ui.landmark(&format!("blocks.aimed.{seat}"), room);
    }
}
