//! The seats' cards, in the corners of the cloth.

use super::cloth;
use super::geometry::Geometry;
use super::pieces;
use crate::games::Seat;
use crate::games::junqi::{Battle, Players, TIMEOUTS};
use crate::i18n::{Lang, tr};
use crate::render::table::{SeatLook, Table};
use crate::render::ui::palette::{CINNABAR, OUTLINE, SOFT_INK};
use crate::render::ui::{Cut, Rect, Style, Ui, vec2};

pub fn draw(ui: &mut Ui, geometry: Geometry, battle: &Battle, table: &mut Table) {
    let players = battle.field().players();
    let waiting = table.is_arranging() || table.state.latest.is_none();
    for seat in players.seats() {
        let side = geometry.side(players.arm(seat));
        let card = cloth::card(geometry, side, ui.compact());
        let role = role(ui.lang, players, seat, table);
        let look = SeatLook { colour: pieces::colour(seat), ink: pieces::ink(seat), role, waiting };
        if let Some(mut body) = table.seat_card(ui, card, seat, &look) {
            chances(ui, body.cut_top(body.h / 2.0), battle, seat);
            let count = tr!(ui.lang, "junqi-count", count = battle.field().army(seat).count());
            let width = ui.text(&count, body, Style::CAPTION.right());
            body.cut_right(width + 6.0);
            let (state, urgent) = state(ui.lang, battle, seat, table);
            let style = Style::sans(13.0);
            ui.text(&state, body, if urgent { style.bold().colour(CINNABAR) } else { style });
        }
        cloth::pointer(ui, geometry, card, side, table.turn() == Some(seat));
    }
}

/// What a seat is to the person at the screen, after the sign on its pieces' backs.
fn role(lang: Lang, players: Players, seat: Seat, table: &Table) -> String {
    let me = table.session.seat();
    let sign = if players.allied(me.unwrap_or(0), seat) { '●' } else { '◆' };
    let words = match (me.map(|me| (seat + 4 - me) % 4), players) {
        (None, _) if table.session.sits_behind() == Some(seat) => tr!(lang, "table-sat-behind"),
        (None, _) => table.side_name(lang, seat),
        (Some(0), _) => tr!(lang, "junqi-role-me"),
        (Some(_), Players::Duel | Players::Two) => tr!(lang, "junqi-role-enemy"),
        (Some(1), _) => tr!(lang, "junqi-role-next"),
        (Some(2), _) => tr!(lang, "junqi-role-ally"),
        (Some(_), _) => tr!(lang, "junqi-role-previous"),
    };
    format!("{sign} {words}")
}

fn chances(ui: &mut Ui, mut row: Rect, battle: &Battle, seat: Seat) {
    let (lang, left) = (ui.lang, battle.field().standing(seat).timeouts_left);
    if ui.area(&format!("junqi.chances.{seat}"), row).hovered {
        ui.tooltip(row, &tr!(lang, "junqi-chances-tip"));
    }
    let style = if left <= 1 { Style::CAPTION.colour(CINNABAR) } else { Style::CAPTION };
    ui.text(&tr!(lang, "junqi-chances-left", count = left), row, style.right());
    let width = ui.text(&tr!(lang, "junqi-chances"), row, Style::CAPTION);
    row.cut_left(width + 6.0);
    for dot in 0..TIMEOUTS {
        let centre = row.cut_left(if ui.compact() { 12.0 } else { 14.0 }).center() + vec2(0.0, 0.5);
        match dot < left {
            true => ui.disc(centre, 4.3, SOFT_INK),
            false => ui.ring(centre, 3.8, 1.2, OUTLINE),
        }
    }
}

/// What matters most about a seat now, and whether it calls for attention.
fn state(lang: Lang, battle: &Battle, seat: Seat, table: &Table) -> (String, bool) {
    let (standing, game) = (battle.field().standing(seat), table.state.latest.as_ref());
    let live = battle.history().len() == table.plies();
    let won =
        game.and_then(|game| game.ending.as_ref()).is_some_and(|end| end.winners.contains(&seat));
    let seated = table.state.seated(seat);
    let away = seated.is_some_and(|seated| !table.state.is_present(seated.person.id));
    let claimed = game.is_some_and(|game| game.claimed.contains(&seat));
    let (key, urgent) = match () {
        _ if won && live => ("table-winner", true),
        _ if standing.exit.is_some() && claimed => ("junqi-state-claimed", false),
        _ if standing.exit.is_some() => return (condition(lang, battle, seat), false),
        _ if away => ("table-away", true),
        _ if seated.is_some_and(|it| table.session.is_dozing(&it.person)) => ("phones-away", true),
        _ if seated.is_some_and(|it| {
            table.session.evening().is_some_and(|evening| evening.entrusted.contains(&it.person.id))
        }) =>
        {
            ("table-entrusted", true)
        }
        _ if table.is_gathering() => ("table-paused", false),
        _ if table.turn() == Some(seat) => match table.session.seat() == Some(seat) {
            true => ("junqi-state-your-turn", true),
            false => ("table-thinking", false),
        },
        _ => return (condition(lang, battle, seat), false),
    };
    (tr!(lang, key), urgent)
}

/// What the board alone tells of a seat.
pub fn condition(lang: Lang, battle: &Battle, seat: Seat) -> String {
    let standing = battle.field().standing(seat);
    match (standing.exit, battle.history().iter().rfind(|step| step.seat == seat)) {
        (Some(_), _) => tr!(lang, "junqi-state-out", why = battle.exit(seat, lang)),
        _ if standing.flag.is_some() => tr!(lang, "junqi-state-flag"),
        (_, Some(step)) => tr!(lang, &format!("junqi-state-{}", step.ruling.outcome.code())),
        (_, None) => tr!(lang, "junqi-state-waiting"),
    }
}
