//! A small field on its card.

use super::snapshot::Snapshot;
use super::tiles::{self, FIELD};
use super::{geometry, teams, well};
use crate::games::blocks::{Field, ROWS};
use crate::i18n::tr;
use crate::render::ui::palette::{CINNABAR, GOLD, PINE};
use crate::render::ui::{Cut, Rect, Shadow, Style, Ui, vec2};

/// A stack that leaves fewer rows free is called out.
const NEAR_TOP: usize = 5;

/// Returns where the field lies.
pub fn draw(ui: &mut Ui, snapshot: &Snapshot, field: &Field, card: Rect) -> Rect {
    let (lang, seat, compact) = (ui.lang, field.seat, ui.compact());
    let team = snapshot.team(seat);
    ui.card(card, Shadow::Resting);
    let mut room = card.inset(if compact { 8.0 } else { 12.0 }, 5.0);
    let mut row = room.cut_top(if compact { 27.0 } else { 30.0 });
    snapshot.cut_key(ui, seat, &mut row);
    let (name, style) =
        (snapshot.name(ui.lang, seat), Style::sans(if compact { 13.0 } else { 15.0 }).bold());
    if ui.measure(&name, style) + 64.0 > row.w {
        teams::mark(ui, team, row.cut_right(14.0).center(), 13.0);
    } else {
        teams::cut_label(ui, team, &mut row);
    }
    ui.text(&name, row, style);
    ui.text(
        &snapshot.standing(lang, seat),
        room.cut_top(15.0).offset(vec2(0.0, -1.0)),
        Style::CAPTION,
    );

    let mut foot = room.cut_bottom(if compact { 16.0 } else { 19.0 });
    let rect = geometry::fit(room.inset(3.0, 3.0));
    ui.fill(rect.inset(-3.0, -3.0), 6.0, teams::colour(team));
    ui.fill(rect, 3.0, FIELD);
    well::draw(ui, snapshot, field, rect, false);

    let ally = snapshot.me.is_some_and(|me| snapshot.opening.allied(me, seat));
    let away = snapshot.is_away(seat);
    let (status, colour) = match () {
        _ if snapshot.me == Some(seat) => (tr!(lang, "table-me"), PINE),
        _ if away && !field.out => (tr!(lang, "table-away"), CINNABAR),
        _ if snapshot.dozing.contains(&seat) && !field.out => (tr!(lang, "phones-away"), CINNABAR),
        _ if ally => (tr!(lang, "blocks-ally"), PINE),
        _ if !field.out && field.grid.height() + NEAR_TOP > ROWS => {
            (tr!(lang, "blocks-near-top"), CINNABAR)
        }
        _ => (String::new(), PINE),
    };
    let width = ui.text(&status, foot, Style::CAPTION.bold().colour(colour).right());
    foot.cut_right(width + 4.0);
    if field.out {
        return rect;
    }
    let (due, later) = field.rising(snapshot.opening);
    let height = rect.h * ((due + later) as f32 / ROWS as f32).min(1.0);
    ui.fill(Rect::new(rect.x - 3.0, rect.bottom() - height, 3.0, height), 0.0, GOLD);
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
