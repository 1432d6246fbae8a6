//! A seat's card between rounds.

use super::result::signed;
use super::snapshot::standing;
use super::tiles::FIELD;
use super::{handicap, miniature, teams};
use crate::client::Command;
use crate::games::{Level, Seat};
use crate::i18n::tr;
use crate::render::rules_form::SEPARATOR;
use crate::render::table::Table;
use crate::render::ui::palette::{
    CARD, GOLD, HAIRLINE, INK, ON_FILL, OUTLINE, PAPER, SOFT_INK, SUNK,
};
use crate::render::ui::{Button, Cut, Icon, Rect, Shadow, Style, Tint, Tone, Ui, vec2};
use crate::table::Seated;

/// Its parts have ids that begin with `seat.N`.
pub fn draw(ui: &mut Ui, table: &mut Table, seat: Seat, card: Rect) {
    let (lang, id) = (ui.lang, format!("seat.{seat}"));
    let mut room = card.inset(12.0, if ui.compact() { 8.0 } else { 12.0 });
    let mut head = room.cut_top(26.0);
    room.cut_top(6.0);
    let foot = room.cut_bottom(30.0);
    room.cut_bottom(8.0);
    let Some(seated) = table.state.seated(seat) else {
        ui.fill(card, 12.0, SUNK.alpha(0.55));
        ui.outline(card, 12.0, 1.0, HAIRLINE);
        ui.text(&table.side_name(lang, seat), head, Style::brush(17.0).colour(SOFT_INK));
        return empty(ui, table, seat, room, foot);
    };
    let mine = seated.person.id == table.session.me();
    ui.card(card, Shadow::Resting);
    if mine {
        ui.outline(card, 12.0, 2.0, teams::colour(seated.stance.team));
    }
    let removable = table.is_host() && (seated.person.is_bot() || !seated.ready);
    let leave = match mine {
        true if table.at_one_screen() || table.is_reserved() => None,
        true => Some(("stand", tr!(lang, "table-seat-stand"), Command::Stand)),
        false => removable.then(|| ("unseat", tr!(lang, "blocks-remove"), Command::Unseat(seat))),
    };
    let swap =
        table.may_swap(seat).then(|| ("swap", tr!(lang, "table-seat-swap"), Command::Swap(seat)));
    for (name, label, action) in leave.filter(|_| table.is_open()).into_iter().chain(swap) {
        let button = Button::quiet(&label);
        let rect = head.cut_right(ui.button_width(button, head.h));
        if ui.button(&format!("{id}.{name}"), rect, button) {
            table.act(action);
        }
    }
    ui.text(&table.side_name(lang, seat), head, Style::brush(17.0));
    let chooses = (mine || (table.is_host() && seated.person.is_bot())) && table.is_open();
    if table.state.most_handicap() > 0 {
        handicap::choice(ui, table, seat, room.cut_bottom(24.0), chooses);
        room.cut_bottom(6.0);
    }
    stage(ui, table, seat, seated, room);
    if chooses && !table.is_reserved() && table.state.terms.seats > 1 {
        team_choice(ui, table, seat, seated, foot);
    } else {
        teams::label(ui, seated.stance.team, foot.inset(4.0, 0.0));
    }
}

/// The player, in front of a little wall.
fn stage(ui: &mut Ui, table: &Table, seat: Seat, seated: &Seated, rect: Rect) {
    let (lang, name, small) = (ui.lang, seated.person.name_in(ui.lang), rect.h < 190.0);
    ui.fill(rect, 8.0, teams::colour(seated.stance.team));
    let mut room = rect.inset(3.0, 3.0);
    ui.fill(room, 5.0, FIELD);
    let (status, tone) = match seated.ready {
        _ if table.session.is_dozing(&seated.person) => (tr!(lang, "phones-away"), Tone::Inviting),
        true => (tr!(lang, "table-is-ready"), Tone::Good),
        false => (tr!(lang, "table-is-unready"), Tone::Plain),
    };
    ui.tag(&status, vec2(room.right() - 6.0, room.y + 17.0), tone);
    let pale = Style::CAPTION.colour(HAIRLINE.solid());
    let hosts = (seated.person.id == table.state.host.id).then(|| tr!(lang, "table-host"));
    if let Some(role) = table.captions(lang).guest_of(&seated.person).or(hosts) {
        let place = Rect::new(room.x + 10.0, room.y + 7.0, room.w - 96.0, 20.0);
        ui.text(&role, place, pale);
    }
    if !small {
        let wall = room.cut_bottom(58.0).inset(3.0, 3.0);
        miniature::wall(ui, wall, (wall.w / 17.0) as usize, seat.into());
    }
    let radius = if small { 17.0 } else { 30.0 };
    let cramped = rect.h < 125.0;
    let mut room = room.centred(room.w - 12.0, 2.0 * radius + if cramped { 52.0 } else { 72.0 });
    let centre = room.cut_top(2.0 * radius + 6.0).center();
    ui.disc(centre, radius + 2.0, CARD);
    ui.portrait(&name, seated.person.portrait, centre, radius);
    ui.text(&name, room.cut_top(26.0), Style::sans(16.0).bold().colour(ON_FILL).centre());
    if seated.stance.handicap > 0 {
        let effect = handicap::effect(lang, seated.stance.handicap);
        ui.text(&effect, room.cut_bottom(20.0), pale.bold().colour(GOLD).centre());
    }
    if room.h >= 19.0 {
        ui.text(&standing(lang, seated.standing.points()), room.cut_top(20.0), pale.centre());
    }
    if room.h < 19.0 {
        return;
    }
    let tally = seated.tonight;
    let record = tr!(lang, "blocks-record", wins = tally.wins, losses = tally.losses);
    let tonight = tr!(lang, "blocks-tonight", points = signed(tally.points));
    ui.text(&(tonight + SEPARATOR + &record), room, pale.centre());
}

/// The chosen team shows its name. The others do too where there is room, or else in a tooltip.
fn team_choice(ui: &mut Ui, table: &mut Table, seat: Seat, seated: &Seated, mut row: Rect) {
    let names: Vec<_> = teams::all().map(|team| teams::name(ui.lang, team)).collect();
    let mut widths: Vec<_> =
        names.iter().map(|name| ui.measure(name, Style::sans(13.0).bold()) + 19.0).collect();
    let count = widths.len() as f32;
    let tight = widths.iter().sum::<f32>() + 16.0 * count > row.w;
    for (team, width) in teams::all().zip(&mut widths) {
        *width = if tight && team != seated.stance.team { 13.0 } else { *width };
    }
    let padding = (row.w + 4.0 - widths.iter().sum::<f32>()) / count - 4.0;
    for ((team, name), width) in teams::all().zip(&names).zip(widths) {
        let (rect, chosen) = (row.cut_left(width + padding), team == seated.stance.team);
        row.cut_left(4.0);
        let response = ui.control(&format!("seat.{seat}.team.{}", teams::code(team)), rect, 15.0);
        let fill = if chosen { CARD.mix(teams::colour(team), 0.14) } else { PAPER };
        ui.fill(rect, 15.0, fill.mix(INK, if response.hovered { 0.06 } else { 0.0 }));
        if chosen {
            ui.outline(rect, 15.0, 2.0, teams::colour(team));
        }
        teams::label(ui, team, rect.centred(width, rect.h));
        if response.hovered && tight && !chosen {
            ui.tooltip(rect, name);
        }
        if response.clicked {
            table.act(Command::Team(seat, team));
        }
    }
}

fn empty(ui: &mut Ui, table: &mut Table, seat: Seat, mut room: Rect, foot: Rect) {
    let lang = ui.lang;
    if table.is_reserved() {
        ui.text(&table.vacancy(lang, seat), room, Style::sans(16.0).colour(SOFT_INK).centre());
    }
    if !table.is_open() || table.is_reserved() {
        return;
    }
    if table.is_host() {
        ui.text(&tr!(lang, "blocks-add-bot"), room.cut_bottom(16.0), Style::CAPTION.centre());
        let skills = table.state.game.levels().iter().filter(|it| matches!(it, Level::Skill(_)));
        let levels: Vec<_> = skills.collect();
        for (index, &&level) in levels.iter().enumerate() {
            let (rect, label) = (foot.column(index, levels.len(), 4.0), level.to_string());
            if ui.button(&format!("seat.{seat}.bot.{level}"), rect, Button::outline(&label)) {
                table.act(Command::SeatBot(seat, level.into()));
            }
        }
    }
    let mut middle = room.centred(room.w, 96.0);
    let centre = middle.cut_top(52.0).center();
    ui.dashed_ring(centre, 25.0, 1.4, 18, OUTLINE);
    ui.icon(Icon::Plus, centre, 16.0, OUTLINE);
    let label = tr!(lang, table.session.seat().map_or("table-seat-sit", |_| "blocks-move-here"));
    let button = Button::soft(&label);
    let width = ui.button_width(button, 30.0).max(88.0);
    if ui.button(&format!("seat.{seat}.sit"), middle.cut_bottom(30.0).centred(width, 30.0), button)
    {
        table.act(Command::Sit(seat));
    }
}
