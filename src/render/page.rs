//! What the pages beside the hall share: their bar, long lists, and what they say while empty.

use std::sync::Arc;

use super::top_bar;
use super::ui::palette::{CINNABAR, HAIRLINE, INK, SOFT_INK, SUNK};
use super::ui::{Button, Column, Cut, KeyCode, Rect, Scroll, Style, Tint, Ui};
use crate::client::LedgerWorker;
use crate::games::CATALOGUE;
use crate::i18n::{Lang, tr};
use crate::store::ledger::Ledger;

/// A page's bar has been drawn.
pub struct Frame {
    /// What the title leaves of the bar, for buttons.
    pub bar: Rect,
    /// The rest of the window, inside its margins.
    pub room: Rect,
    pub gap: f32,
    /// The way back was clicked, or Escape pressed.
    pub back: bool,
}

impl Frame {
    pub fn draw(ui: &mut Ui, title: &str) -> Self {
        let (margin, gap) = if ui.compact() { (12.0, 8.0) } else { (24.0, 12.0) };
        let mut room = ui.screen();
        let (mut bar, back) = top_bar::draw(ui, &mut room, "page.back", &tr!(ui.lang, "page-back"));
        let back = back || ui.key(KeyCode::Escape);
        top_bar::title(ui, &mut bar, title);
        room.cut_top(gap + 4.0);
        room.cut_bottom(margin);
        Self { bar, room: room.inset(margin, 0.0), gap, back }
    }

    /// A button at the right end of the bar.
    pub fn button(&mut self, ui: &mut Ui, id: &str, button: Button) -> bool {
        let clicked = top_bar::button(ui, &mut self.bar, id, button);
        self.bar.cut_right(8.0);
        clicked
    }

    /// The profile's ledger. Until there is one, this shows how far the reading has come.
    pub fn ledger(&self, ui: &mut Ui, ledger_worker: &LedgerWorker) -> Option<Arc<Ledger>> {
        let (ledger, (done, total)) = (ledger_worker.ledger(), ledger_worker.progress());
        if ledger_worker.is_busy() {
            ui.keep_moving();
        }
        if ledger.is_none() {
            let mut block = self.room.centred(360.0, 44.0);
            let text = tr!(ui.lang, "page-reading", done = done, total = total);
            ui.text(&text, block.cut_top(36.0), Style::BODY.colour(SOFT_INK).centre());
            progress_bar(ui, block, done as f32 / total.max(1) as f32);
        }
        ledger
    }
}

pub fn progress_bar(ui: &mut Ui, track: Rect, share: f32) {
    let filled = (track.w * share.min(1.0)).max(track.h);
    ui.fill(track, track.h / 2.0, SUNK);
    ui.fill(Rect { w: filled, ..track }, track.h / 2.0, CINNABAR);
}

/// A chip for each game, with the id `PREFIX.game.ID`.
pub fn game_chips(lang: Lang, prefix: &str) -> Vec<(String, String)> {
    let chip = |id| (format!("{prefix}.game.{id}"), tr!(lang, &format!("game-{id}")));
    CATALOGUE.iter().map(|game| chip(game.id())).collect()
}

pub fn column(rect: Rect) -> Column {
    Column { x: rect.x, y: rect.y, width: rect.w }
}

/// A heading and some advice, in the middle of `room`.
pub fn notice(ui: &mut Ui, room: Rect, heading: &str, advice: &str) {
    let mut column = column(room.centred((room.w - 48.0).min(520.0), 84.0));
    ui.text(heading, column.row(34.0), Style::brush(22.0).centre());
    column.gap(6.0);
    ui.paragraph(advice, &mut column, Style::BODY.colour(SOFT_INK).centre());
}

/// A list of any length, of which only the rows in sight are drawn. Their ids are `ID.0` and so on.
#[derive(Default)]
pub struct Rows(Scroll);

impl Rows {
    /// `count` rows that are `height` high. Returns the one that was clicked.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        id: &str,
        rect: Rect,
        (count, height): (usize, f32),
        mut draw: impl FnMut(&mut Ui, usize, Rect),
    ) -> Option<usize> {
        let (whole, page) = (count as f32 * height, rect.h - height);
        let keys = [
            (KeyCode::Up, -height),
            (KeyCode::Down, height),
            (KeyCode::PageUp, -page),
            (KeyCode::PageDown, page),
            (KeyCode::Home, -whole),
            (KeyCode::End, whole),
        ];
        keys.into_iter().filter(|(key, _)| ui.key(*key)).for_each(|(_, by)| self.0.shift(by));
        ui.scroll(&format!("{id}.scroll"), rect, whole, &mut self.0, |ui, content| {
            let hidden = rect.y - content.y;
            let (first, mut clicked) = ((hidden / height) as usize, None);
            for (step, index) in (first..count).take((rect.h / height) as usize + 2).enumerate() {
                let y = rect.y - hidden % height + step as f32 * height;
                let row = Rect { y, h: height, ..rect }.inset(10.0, 0.0);
                let response = ui.control(&format!("{id}.{index}"), row.inset(0.0, 2.0), 8.0);
                if response.hovered {
                    ui.fill(row.inset(0.0, 2.0), 8.0, INK.alpha(0.05));
                }
                let rule = Rect { y: row.bottom() - 1.0, h: 1.0, ..row };
                ui.fill(rule.inset(8.0, 0.0), 0.0, HAIRLINE.alpha(0.5));
                draw(ui, index, row.inset(8.0, 0.0));
                clicked = response.clicked.then_some(index).or(clicked);
            }
            clicked
        })
    }
}

/// A line of text with a smaller one below it.
pub fn two_lines(ui: &mut Ui, rect: Rect, upper: (&str, Style), lower: (&str, Style)) {
    let mut block = rect.centred(rect.w, 40.0);
    ui.text(upper.0, block.cut_top(22.0), upper.1);
    ui.text(lower.0, block, lower.1);
}
