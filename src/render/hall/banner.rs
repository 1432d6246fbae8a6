//! The hall's motto, mountains and main buttons.

use super::bars::Click;
use super::habits::Habits;
use super::{quick, solo};
use crate::client::{Identity, game_name};
use crate::games::{CATALOGUE, Game};
use crate::i18n::{Lang, tr};
use crate::render::art::{self, MOUNTAINS_SIZE};
use crate::render::catalogue;
use crate::render::ui::{Button, Cut, Icon, MenuItem, Rect, Style, Ui};
use crate::store::Opponent;

/// Takes the top of `room`. One click plays the `chosen` game, or against the computer else the
/// `latest`.
pub fn draw(
    ui: &mut Ui,
    room: &mut Rect,
    identity: &Identity,
    (chosen, latest): (Option<&'static dyn Game>, solo::Solo),
    opponent: &Opponent,
) -> Option<Click> {
    let (lang, gap) = (ui.lang, if ui.compact() { 8.0 } else { 12.0 });
    let mut row = if ui.compact() {
        room.cut_top(12.0);
        room.cut_top(36.0)
    } else {
        let (width, height) = MOUNTAINS_SIZE.into();
        let landscape = Rect::new(room.right() + 24.0 - width, room.y + 12.0, width, height);
        ui.sprite("mountains", landscape, art::mountains);
        room.cut_top(18.0);
        ui.text(&tr!(lang, "hall-motto"), room.cut_top(46.0), Style::brush(30.0));
        room.cut_top(10.0);
        room.cut_top(44.0)
    };
    let mut clicked = quick::button(ui, &mut row, chosen, identity);
    row.cut_left(gap);
    let label = tr!(lang, "hall-create");
    let create = Button::outline(&label).icon(Icon::Plus);
    let rect = row.cut_left(ui.button_width(create, 36.0).max(row.h * 3.0));
    clicked = ui.button("hall.create", rect, create).then_some(Click::Create).or(clicked);
    row.cut_left(gap);
    let solo = chosen.filter(|game| game.id() != latest.0.id()).map_or(latest, |game| (game, None));
    clicked = solo::button(ui, &mut row, solo, opponent).or(clicked);
    row.cut_left(gap / 2.0);

    let label = tr!(lang, "hall-more");
    let more = Button::quiet(&label).icon(Icon::More);
    let rect = row.cut_left(ui.button_width(more, row.h));
    let opens = ui.button("hall.more", rect, more);
    let items = || other_ways(lang).into_iter().map(|(item, _)| item).collect();
    ui.menu("hall.more", rect, opens, items).map(|index| other_ways(lang)[index].1).or(clicked)
}

fn other_ways(lang: Lang) -> Vec<(MenuItem, Click)> {
    let item = |kind, game: &dyn Game| {
        let label = tr!(lang, &format!("hall-{kind}"), game = game_name(lang, game.id()));
        MenuItem::new(format!("hall.{kind}.{}", game.id()), label)
    };
    let shared = MenuItem::new("hall.one-screen", tr!(lang, "hall-one-screen")).icon(Icon::People);
    let address = MenuItem::new("hall.address", tr!(lang, "hall-address")).icon(Icon::Hash);
    let heroes = MenuItem::new("hall.heroes", tr!(lang, "ladder-and-heroes")).icon(Icon::Cup);
    let practices = CATALOGUE.iter().filter(|game| Habits::default().practice(**game).is_some());
    let practices =
        practices.map(|&game| (item("practice", game).icon(Icon::Right), Click::Practice(game)));
    let libraries = catalogue::libraries()
        .map(|(game, open)| (item("library", game).icon(Icon::Copy), Click::Library(game, open)));
    let organise = MenuItem::new("hall.organise", tr!(lang, "plan-form-title")).icon(Icon::Cup);
    let tables =
        [(address, Click::Address), (organise, Click::Organise), (shared, Click::OneScreen)]
            .into_iter();
    let heroes = (MenuItem { apart: true, ..heroes }, Click::Heroes);
    let projector = MenuItem::new("hall.projector", tr!(lang, "projector-title"));
    let projector = (projector.icon(Icon::Screen), Click::Projector);
    tables.chain(practices).chain(libraries).chain([heroes, projector]).collect()
}
