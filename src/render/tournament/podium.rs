//! The first three places over the final table, under the titles of the imperial examination.

use super::view::View;
use crate::i18n::tr;
use crate::render::art;
use crate::render::page;
use crate::render::ui::palette::{CARD, GOLD, PAPER, rgb};
use crate::render::ui::{Color, Cut, Rect, Style, Tint, Ui};

pub const MEDALS: [Color; 3] = [GOLD, rgb(0xB9BDB8), rgb(0xBF8458)];

/// Those who share a place share its tile.
pub fn draw(ui: &mut Ui, room: Rect, view: &View) {
    let (lang, tournament) = (ui.lang, view.tournament);
    let places: Vec<_> = view.tally.podium.chunk_by(|a, b| a.place == b.place).collect();
    ui.landmark("tournament.podium", room);
    for (at, tied) in places.iter().enumerate() {
        let (tile, place) = (room.column(at, places.len(), 8.0), usize::from(tied[0].place) - 1);
        ui.fill(tile, 10.0, PAPER.mix(MEDALS[place], 0.14));
        ui.outline(tile, 10.0, 1.5, MEDALS[place]);
        let mut row = tile.inset(12.0, 10.0);
        let (title, high) = (tr!(lang, &format!("heroes-seal-{place}")), row.h.min(58.0));
        let seal = row.cut_right(high * 0.62).centred(high * 0.62, high);
        ui.sprite(&title, seal, |canvas| art::seal(canvas, &title));
        row.cut_right(6.0);
        let alone = tournament
            .members(tied[0].entrant)
            .next()
            .filter(|_| tied.len() * tournament.side_size == 1);
        if let Some(player) = alone {
            let radius = if ui.compact() { 18.0 } else { 26.0 };
            let centre = row.cut_left(2.0 * radius + 8.0).center();
            row.cut_left(10.0);
            ui.disc(centre, radius + 4.0, MEDALS[place]);
            ui.disc(centre, radius + 1.5, CARD);
            ui.portrait(&player.name, player.portrait, centre, radius);
        }
        let names = lang.list(&tied.iter().map(|it| view.name(it.entrant)).collect::<Vec<_>>());
        let note = tr!(lang, "contest-podium", place = tied[0].place, points = tied[0].points);
        let size = if ui.measure(&names, Style::sans(17.0).bold()) > row.w { 13.0 } else { 17.0 };
        page::two_lines(ui, row, (&names, Style::sans(size).bold()), (&note, Style::CAPTION));
    }
}
