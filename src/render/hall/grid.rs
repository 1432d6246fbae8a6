//! The hall's list of tables, and what it says when there are none.

use super::{card, lesson};
use crate::client::Identity;
use crate::client::game_name;
use crate::games::{CATALOGUE, Game};
use crate::i18n::tr;
use crate::net::{HallView, Listing};
use crate::render::catalogue;
use crate::render::miniature::Preview;
use crate::render::tournament::card::{self as tournament, Card, Choice};
use crate::render::ui::palette::{HAIRLINE, SOFT_INK};
use crate::render::ui::{Button, Column, Cut, Rect, Scroll, Style, Tint, Ui, vec2};
use crate::table::TableId;

const LEAST_WIDTH: f32 = 296.0;
const GAP: f32 = 12.0;
/// Room above the first row for a card's shadow.
const HEADROOM: f32 = 6.0;
const EMPTY_HEIGHT: f32 = 250.0;

pub enum Click<'a> {
    Table(&'a Listing, card::Click),
    Tournament(TableId, Choice),
    Lesson(TableId),
}

#[derive(Default)]
pub struct Grid {
    scroll: Scroll,
    /// 0 shows every game, and N only the Nth of the catalogue.
    filter: usize,
}

impl Grid {
    /// The one game that is shown, unless all are.
    pub fn game(&self) -> Option<&'static dyn Game> {
        self.filter.checked_sub(1).map(|index| CATALOGUE[index])
    }

    /// Cut from the top of `room`, in as many rows as they need.
    pub fn chips(&mut self, ui: &mut Ui, room: &mut Rect, hall: &HallView) {
        let tables = || hall.lessons.iter().chain(&hall.tables);
        room.cut_top(if ui.compact() { 6.0 } else { 24.0 });
        let mut row = room.cut_top(40.0).cut_top(32.0);
        let mut chips = super::game_chips(ui.lang, CATALOGUE, "hall");
        chips.insert(0, ("hall.game.all".into(), tr!(ui.lang, "hall-all")));
        let of = |id| tables().filter(|table| table.summary.setup.game == id).count();
        let counts =
            [tables().count()].into_iter().chain(CATALOGUE.iter().map(|game| of(game.id())));
        for (index, ((id, label), count)) in chips.iter().zip(counts).enumerate() {
            let width = ui.counted_chip_width(label, count);
            if width > row.w {
                row = room.cut_top(40.0).cut_top(32.0);
            }
            if ui.counted_chip(id, row.cut_left(width), label, count, index == self.filter) {
                self.filter = index;
            }
            row.cut_left(if ui.compact() { 5.0 } else { 8.0 });
        }
    }

    /// Fills `room`, and lets shadows and the scroll bar into the `margin` beside it.
    pub fn draw<'a>(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        margin: f32,
        (tournaments, hall): (&[Card], &'a HallView),
        me: &Identity,
    ) -> Option<Click<'a>> {
        let (game, all) = (self.game().map(Game::id), hall.lessons.len() + hall.tables.len());
        let wanted = |table: &&Listing| game.is_none_or(|game| table.summary.setup.game == game);
        let tables: Vec<_> = hall.lessons.iter().chain(&hall.tables).filter(wanted).collect();
        let lessons = tables.iter().filter(|it| it.is_lesson()).count();
        let above = HEADROOM + tournaments.len() as f32 * (tournament::HEIGHT + GAP);
        let rest = Rect { y: room.y + above, h: room.h - above - GAP, ..room };
        if tables.is_empty() && (tournaments.is_empty() || rest.h >= EMPTY_HEIGHT) {
            empty(ui, rest, game, all);
        }

        let columns = (((room.w + GAP) / (LEAST_WIDTH + GAP)) as usize).max(1);
        let height = above + tables.len().div_ceil(columns) as f32 * (card::HEIGHT + GAP);
        ui.scroll(
            "hall.scroll",
            room.inset(-margin, 0.0),
            height,
            &mut self.scroll,
            |ui, content| {
                let mut clicked = None;
                for (index, it) in tournaments.iter().enumerate() {
                    let y = content.y + HEADROOM + index as f32 * (tournament::HEIGHT + GAP);
                    let rect = Rect { y, h: tournament::HEIGHT, ..room };
                    if ui.visible(rect).is_some() {
                        let choice = it.draw(ui, &format!("hall.tournament.{index}"), rect);
                        clicked = choice.map(|choice| Click::Tournament(it.id, choice)).or(clicked);
                    }
                }
                for (index, table) in tables.into_iter().enumerate() {
                    let y = content.y + above + (index / columns) as f32 * (card::HEIGHT + GAP);
                    let rect =
                        Rect { y, h: card::HEIGHT, ..room }.column(index % columns, columns, GAP);
                    let opacity = ui.appear(table.id, 220);
                    if ui.visible(rect).is_some() && index < lessons {
                        let id = format!("hall.lesson.{index}");
                        let click = ui.faded(opacity, |ui| lesson::draw(ui, &id, rect, table));
                        clicked = click.then_some(Click::Lesson(table.id)).or(clicked);
                    } else if ui.visible(rect).is_some() {
                        let id = format!("hall.table.{}", index - lessons);
                        let click = ui.faded(opacity, |ui| card::draw(ui, &id, rect, table, me));
                        clicked = click.map(|click| Click::Table(table, click)).or(clicked);
                    }
                }
                clicked
            },
        )
    }
}

/// A button at the foot of the empty hall. Returns whether it was clicked.
pub fn offer_check(ui: &mut Ui, mut room: Rect, margin: f32) -> bool {
    let label = tr!(ui.lang, "hall-doctor");
    let button = Button::soft(&label);
    let width = ui.button_width(button, 36.0);
    room.cut_bottom(margin + 18.0);
    ui.button("hall.doctor", room.cut_bottom(36.0).centred(width, 36.0), button)
}

/// `others` is how many tables the chosen game's chip hides.
fn empty(ui: &mut Ui, room: Rect, game: Option<&str>, others: usize) {
    let lang = ui.lang;
    let (heading, hint) = match game.filter(|_| others > 0) {
        Some(game) => (
            tr!(lang, "hall-empty-of", game = game_name(lang, game)),
            tr!(lang, "hall-empty-others", count = others),
        ),
        None => (tr!(lang, "hall-empty"), tr!(lang, "hall-empty-code")),
    };
    ui.outline(room, 12.0, 1.0, HAIRLINE.alpha(0.9));
    let block = room.centred(room.w - 48.0, EMPTY_HEIGHT);
    let mut column = Column { x: block.x, y: block.y, width: block.w };
    let table = column.row(128.0).centred(142.0, 128.0);
    let game = CATALOGUE.iter().find(|it| game.is_none_or(|id| id == it.id()));
    if let Some(&game) = game {
        catalogue::draw_miniature(ui, table, Preview::at_the_start(game, &Default::default()));
    }
    for side in [-104.0, 104.0] {
        ui.dashed_ring(table.center() + vec2(side, 0.0), 19.5, 1.4, 18, SOFT_INK.alpha(0.6));
    }
    column.gap(24.0);
    ui.text(&heading, column.row(34.0), Style::brush(22.0).centre());
    column.gap(8.0);
    for advice in [tr!(lang, "hall-empty-quick"), hint] {
        ui.paragraph(&advice, &mut column, Style::BODY.colour(SOFT_INK).centre());
        column.gap(4.0);
    }
}
