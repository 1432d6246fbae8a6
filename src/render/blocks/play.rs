//! A round on screen: one field large, and the others beside it.

use super::controls::Action;
use super::geometry::{Geometry, Wings};
use super::practice::{self, Mode};
use super::screen::Choices;
use super::snapshot::Snapshot;
use super::stall::Notice;
use super::{battle, callout, house, rival, side, tiles, well, wings};
use crate::games::Seat;
use crate::games::blocks::{Cell, Field, TICKS_PER_SECOND};
use crate::i18n::tr;
use crate::render::panel::gap;
use crate::render::table::Table;
use crate::render::ui::palette::{CINNABAR, GOLD, INK, ON_FILL};
use crate::render::ui::{Button, Color, Cut, Icon, Rect, Style, Tint, Ui, vec2};

/// Seconds for which overtime is announced over the field.
const ANNOUNCED: f64 = 3.0;

pub fn draw(
    ui: &mut Ui,
    area: Rect,
    snapshot: &Snapshot,
    table: &mut Table,
    choices: &mut Choices,
    stall: &mut Notice,
) {
    let mut fields = snapshot.fields();
    let watched = fields.iter().position(|field| Some(field.seat) == choices.watched);
    let large = fields.remove(watched.unwrap_or(0));
    let geometry = Geometry::new(area, ui.compact(), fields.len(), snapshot.opening);
    let playing = table.playing().is_some();

    house::draw(ui, &geometry, large, snapshot.opening);
    if snapshot.wiped {
        // The next attempt is a moment away.
    } else if snapshot.paused {
        paused(ui, snapshot, geometry.field, choices);
    } else if table.session.is_paused() {
        let (centre, style) =
            (geometry.field.center(), Style::brush(36.0).colour(ON_FILL).centre());
        ui.landmark("table.paused", geometry.field);
        ui.text_at(&tr!(ui.lang, "at-board-paused"), centre - vec2(0.0, 40.0), style);
        let style = Style::BODY.colour(ON_FILL).centre();
        ui.text_at(&tr!(ui.lang, "at-board-paused-text"), centre, style);
    } else {
        well::draw(ui, snapshot, large, geometry.field, playing && snapshot.controls.shadow);
        callout::emptied(ui, snapshot, large, geometry.field);
        if snapshot.is_running() && table.is_open() && snapshot.me == Some(large.seat) {
            stall.draw(ui, geometry.field, table.session.hosts());
        }
        if snapshot.is_running() && !stall.veils() {
            countdown(ui, snapshot, large, geometry.field);
            // The modern style has no other room for them, unless in practice.
            let counting = snapshot.player.tick() < snapshot.opening.numbers.countdown;
            if playing && counting && geometry.wings.is_some() && !snapshot.opening.is_practice() {
                side::keys(ui, snapshot, |height| {
                    geometry.field.inset(16.0, 8.0).cut_bottom(height)
                });
            }
        }
        over_field(ui, snapshot, table, large, geometry.field);
    }
    if playing && large.is_playing(snapshot.opening) {
        ui.landmark("blocks.field", geometry.field);
        ui.landmark("blocks.piece", well::bounds(geometry.field, large.grid.size(), large.piece));
    }
    match geometry.wings {
        Some(wings) => plate(ui, snapshot, table, large, wings, choices),
        None => column(ui, snapshot, table, large, geometry.side, choices),
    }
    let mut rest = geometry.battle;
    if practice::is_own(table) {
        side::keys(ui, snapshot, |height| rest.cut_top(height));
        rest.cut_top(gap(ui));
    }
    if practice::may_choose(table) {
        practice::card(ui, table, &mut rest, choices);
    }
    // Alone, the wings say all that it would.
    if rest.h >= 88.0 && !(geometry.wings.is_some() && table.at_one_screen()) {
        battle::draw(ui, snapshot, Some(table), rest);
    }

    let aims = playing && snapshot.opening.is_modern();
    let role = if playing { aims.then_some("aim") } else { Some("watch") };
    match rivals(ui, snapshot, &geometry, large, &fields, role) {
        // A second click lets the enemies take turns again, unless it is meant for an item.
        Some(seat) if aims && large.duel.aim == Some(seat) && large.strip.is_empty() => {
            choices.aims = Some(large.seat);
        }
        Some(seat) if aims => choices.aims = Some(seat),
        clicked => choices.watched = clicked.or(choices.watched),
    }
}

/// The modern frame's wings, and under them the buttons and the name.
fn plate(
    ui: &mut Ui,
    snapshot: &Snapshot,
    table: &mut Table,
    field: &Field,
    wings: Wings,
    choices: &mut Choices,
) {
    let (lang, mut row, playing) = (ui.lang, wings.plate, table.playing().is_some());
    wings::draw(ui, snapshot, field, wings);
    let mut place = |ui: &mut Ui, button: Button| {
        let rect = row.cut_right(ui.button_width(button, row.h));
        row.cut_right(6.0);
        rect
    };
    if playing {
        let practice = snapshot.opening.is_practice();
        let label = tr!(lang, if practice { "blocks-finish" } else { "table-resign" });
        let rect = place(ui, Button::danger(&label));
        table.resign_button(ui, rect, &label);
        if practice {
            let labels = [tr!(lang, "blocks-pause"), tr!(lang, "blocks-restart")];
            let [pause, again] = [0, 1].map(|index| Button::outline(&labels[index]));
            let rects = [place(ui, pause), place(ui, again)];
            choices.toggles_pause |= ui.button("blocks.pause", rects[0], pause);
            if ui.button("blocks.restart", rects[1], again) {
                choices.restarts = Some(Mode::of(&table.state.setup.rules));
            }
        }
        let (label, tip) = (tr!(lang, "blocks-controls"), tr!(lang, "blocks-settings"));
        let button = Button::outline(&label).icon(Icon::Gear).tip(&tip);
        let rect = place(ui, button);
        table.settings_button(ui, rect, button);
    } else if snapshot.is_running() && !snapshot.opening.is_practice() {
        let style = Style::CAPTION.colour(ON_FILL).right();
        let width = ui.text(&tr!(lang, "blocks-watch-hint"), row.inset(4.0, 0.0), style);
        row.cut_right(width + 12.0);
    }
    wings::name(ui, snapshot, field, row);
}

/// The small fields, and what flies between all. With a `role` they can be clicked, by the ids
/// `blocks.ROLE.SEAT`, and one that was is returned.
pub fn rivals(
    ui: &mut Ui,
    snapshot: &Snapshot,
    geometry: &Geometry,
    large: &Field,
    fields: &[&Field],
    role: Option<&str>,
) -> Option<Seat> {
    let (mut places, mut clicked) = (vec![(large.seat, geometry.field)], None);
    for (field, &card) in fields.iter().zip(&geometry.rivals) {
        let id = role.map(|role| format!("blocks.{role}.{}", field.seat));
        if id.is_some_and(|id| ui.control(&id, card, 12.0).clicked) {
            clicked = Some(field.seat);
        }
        places.push((field.seat, rival::draw(ui, snapshot, field, large, card)));
    }
    flights(ui, snapshot, &places);
    clicked
}

fn column(
    ui: &mut Ui,
    snapshot: &Snapshot,
    table: &mut Table,
    field: &Field,
    mut room: Rect,
    choices: &mut Choices,
) {
    let (lang, gap, playing) = (ui.lang, gap(ui), table.playing().is_some());
    side::player(ui, snapshot, field, room.cut_top(102.0));
    room.cut_top(gap);
    let mut take = |height: f32| {
        let rect = room.cut_bottom(height);
        room.cut_bottom(gap);
        rect
    };
    side::threat(ui, snapshot, field, take(100.0));
    let mut row = take(30.0);
    if playing && snapshot.opening.is_practice() {
        let label = tr!(lang, "blocks-pause");
        let pause = row.cut_left((row.w - 6.0) / 2.0);
        choices.toggles_pause |= ui.button("blocks.pause", pause, Button::outline(&label));
        row.cut_left(6.0);
        table.resign_button(ui, row, &tr!(lang, "blocks-finish"));
    } else if playing {
        table.resign_button(ui, row, &tr!(lang, "table-resign"));
    } else if snapshot.is_running() {
        ui.text(&tr!(lang, "blocks-watch-hint"), row, Style::CAPTION.centre());
    }
    let roomy = !ui.compact() && ui.screen().h >= 780.0;
    if roomy && snapshot.me.is_some() && !snapshot.opening.is_practice() {
        side::keys(ui, snapshot, &mut take);
    }
    if snapshot.opening.items {
        side::item(ui, snapshot, field, take(128.0));
    }
    side::next(ui, snapshot, field, room);
}

/// The field is hidden, so that a pause is no time to think.
fn paused(ui: &mut Ui, snapshot: &Snapshot, field: Rect, choices: &mut Choices) {
    let key = snapshot.controls.label(Action::Pause, ui.lang);
    let (title, label) = (tr!(ui.lang, "blocks-paused"), tr!(ui.lang, "blocks-resume", key = key));
    let style = Style::brush(36.0).colour(ON_FILL).centre();
    ui.text_at(&title, field.center() - vec2(0.0, 56.0), style);
    choices.toggles_pause |=
        ui.button("blocks.resume", field.centred(168.0, 44.0), Button::primary(&label));
}

/// The notice that matters most, if any.
fn over_field(ui: &mut Ui, snapshot: &Snapshot, table: &Table, field: &Field, rect: Rect) {
    let lang = ui.lang;
    if !snapshot.is_running() {
        return;
    }
    if table.is_open() && !table.session.is_linked() {
        notice(ui, rect, &tr!(lang, "table-link-lost"), CINNABAR);
    } else if table.playing().is_some() && table.is_chatting(ui) {
        notice(ui, rect, &tr!(lang, "blocks-chatting"), INK);
    } else if snapshot.news.overtime.is_some_and(|since| ui.is_before(since + ANNOUNCED)) {
        notice(ui, rect, &tr!(lang, "blocks-overtime-begins"), CINNABAR);
    } else if snapshot.me != Some(field.seat) {
        notice(
            ui,
            rect,
            &tr!(lang, "blocks-watching", name = snapshot.name(ui.lang, field.seat)),
            INK,
        );
    } else if field.out && !(snapshot.opening.is_practice() && snapshot.opening.is_modern()) {
        let helped = snapshot
            .fields()
            .iter()
            .any(|it| !it.out && snapshot.opening.allied(it.seat, field.seat));
        notice(
            ui,
            rect,
            &tr!(lang, if helped { "blocks-fallen-team" } else { "blocks-fallen" }),
            INK,
        );
    }
}

pub fn countdown(ui: &mut Ui, snapshot: &Snapshot, field: &Field, rect: Rect) {
    let (lang, tick, start) = (ui.lang, snapshot.player.tick(), snapshot.opening.numbers.countdown);
    let crowded = snapshot.opening.is_modern() && !snapshot.opening.is_practice();
    let centre = rect.center() - vec2(0.0, rect.h * if crowded { 0.3 } else { 0.12 });
    if tick < start && !field.out {
        let left = start - tick - 1;
        let share = (left % TICKS_PER_SECOND) as f32 / TICKS_PER_SECOND as f32;
        ui.ring(centre, 62.0, 5.0, ON_FILL.alpha(0.12));
        ui.arc(centre, 62.0, 5.0, if ui.animate { share } else { 1.0 }, GOLD);
        let style = Style::sans(72.0).bold().colour(ON_FILL).centre();
        ui.text_at(&(left / TICKS_PER_SECOND + 1).to_string(), centre, style);
        let style = Style::brush(22.0).colour(ON_FILL).centre();
        ui.text_at(
            &tr!(lang, "blocks-get-ready"),
            centre + vec2(0.0, if crowded { 84.0 } else { 100.0 }),
            style,
        );
        if !snapshot.opening.is_practice() && !crowded {
            let line = Rect::around(centre + vec2(0.0, 132.0), rect.w - 8.0, 20.0);
            ui.text(
                &tr!(lang, "goal-blocks"),
                line,
                Style::sans(13.0).colour(style.colour).centre(),
            );
        }
    }
}

/// On the top edge of the field, clear of the tiles.
pub fn notice(ui: &mut Ui, field: Rect, text: &str, fill: Color) {
    let style = Style::sans(13.0).bold().colour(ON_FILL).centre();
    let width = (ui.measure(text, style) + 28.0).min(field.w - 8.0);
    let rect = Rect::around(vec2(field.center().x, field.y - 8.0), width, 28.0);
    ui.fill(rect, 14.0, fill.solid().alpha(0.92));
    ui.outline(rect, 14.0, 1.0, ON_FILL.alpha(0.4));
    ui.text(text, rect, style);
}

/// Items and rows on their way, in an arc from the foot of one field to the middle of another.
fn flights(ui: &mut Ui, snapshot: &Snapshot, places: &[(Seat, Rect)]) {
    let place = |seat| places.iter().find(|place| place.0 == seat).map(|place| place.1);
    for flight in &snapshot.news.flights {
        let (Some(from), Some(to)) = (place(flight.from), place(flight.to)) else { continue };
        let (flown, faded) = (ui.progress(flight.since, 480), ui.progress(flight.since + 0.4, 300));
        if faded >= 1.0 {
            continue;
        }
        let start = house::slot(from, 0).center();
        let at =
            |share: f32| start.lerp(to.center(), share) - vec2(0.0, 240.0 * share * (1.0 - share));
        ui.faded(1.0 - faded, |ui| {
            for step in 1..8 {
                let back = step as f32 / 8.0;
                let spark = at(flown * (1.0 - 0.3 * back));
                ui.disc(spark, 7.0 * (1.0 - back), GOLD.alpha((1.0 - flown).sqrt()));
            }
            ui.outline(to.inset(-4.0, -4.0), 7.0, 3.0, GOLD.alpha(flown));
            let rect = Rect::around(at(flown), 34.0, 34.0);
            tiles::cell(ui, flight.item.map_or(Cell::Rubble, Cell::Item), rect);
        });
    }
}
