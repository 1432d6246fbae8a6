//! The move list, which also steps the board back through the game.

use super::Table;
use crate::games::Seat;
use crate::games::counting::{cells, number_text, numbers};
use crate::i18n::{Lang, tr};
use crate::render::miniature::unturnable;
use crate::render::panel::{fitted, panel};
use crate::render::ui::palette::{HAIRLINE, INDIGO, INK, ON_FILL, PAPER, SOFT_INK};
use crate::render::ui::{Button, Color, Cut, Icon, KeyCode, Rect, Scroll, Style, Tint, Ui};

const ROW: f32 = 27.0;

#[derive(Default)]
pub struct MoveList {
    /// How many moves the board shows, when that is not all of them.
    pub reviewing: Option<usize>,
    scroll: Scroll,
    /// The move and the height for which the list was last scrolled.
    revealed: (usize, f32),
}

impl Table<'_> {
    /// The list in a card of its own. `colours` are those of the first and the second column.
    pub fn moves_panel(&mut self, ui: &mut Ui, rect: Rect, colours: [Color; 2]) {
        let game = self.state.game;
        let number = numbers(game, self.movers().take(self.shown_plies())).last();
        let note = number.map(|it| number_text(ui.lang, game, it)).unwrap_or_default();
        let body = panel(ui, rect, &tr!(ui.lang, "table-moves"), &note);
        self.moves(ui, body, colours);
    }

    pub(super) fn moves(&mut self, ui: &mut Ui, mut rect: Rect, colours: [Color; 2]) {
        let footer = rect.cut_bottom(42.0);
        ui.fill(Rect { h: 1.0, ..footer }, 0.0, HAIRLINE.alpha(0.7));
        self.step_buttons(ui, footer.inset(8.0, 5.0));
        rect.cut_bottom(4.0);
        if rect.h >= 4.0 * ROW {
            self.opening_line(ui, &mut rect);
        }
        // Whole rows only, so that none is cut through when the list rests at either end.
        let rect = rect.centred(rect.w, (rect.h / ROW).floor() * ROW);

        let names = self.view.map(|view| view.notation(ui.lang)).unwrap_or_default();
        if names.is_empty() {
            // The room that the moves will take tells a newcomer the goal.
            let (goal, style) = (self.captions(ui.lang).goal(), Style::CAPTION.centre());
            let lines = ui.wrap(&goal, rect.w - 24.0, 0.0, style);
            let mut rows = rect.centred(rect.w, (lines.len() + 1) as f32 * style.line_height());
            for line in [&*tr!(ui.lang, "table-no-moves")].into_iter().chain(lines) {
                ui.text(line, rows.cut_top(style.line_height()), style);
            }
            return;
        }
        let (cells, shown) = (cells(self.movers()).collect::<Vec<_>>(), self.shown_plies());
        let numbers: Vec<_> = numbers(self.state.game, self.movers()).collect();
        let list = &mut self.memory.moves;
        if std::mem::replace(&mut list.revealed, (shown, rect.h)) != list.revealed {
            let top = cells.get(shown.saturating_sub(1)).map_or(0, |cell| cell / 2) as f32 * ROW;
            list.scroll.reveal(top, top + ROW);
        }
        let rounds = cells.last().map_or(0, |cell| cell / 2 + 1);
        let mut clicked = None;
        let height = rounds as f32 * ROW;
        ui.scroll("moves.scroll", rect, height, &mut list.scroll, |ui, mut content| {
            for round in 0..rounds {
                let mut row = content.cut_top(ROW).inset(10.0, 0.0);
                if ui.visible(row).is_none() {
                    continue;
                }
                if round % 2 == 0 {
                    ui.fill(row, 6.0, PAPER.alpha(0.65));
                }
                let number = numbers[cells.partition_point(|&cell| cell < 2 * round)];
                ui.text(&number.to_string(), row.cut_left(40.0), Style::CAPTION.centre());
                for (side, colour) in colours.into_iter().enumerate() {
                    let Ok(ply) = cells.binary_search(&(2 * round + side)) else { continue };
                    let Some(name) = names.get(ply) else { continue };
                    let cell = row.column(side, 2, 4.0).inset(0.0, 1.0);
                    let response = ui.area(&format!("moves.{}", ply + 1), cell);
                    let current = ply + 1 == shown;
                    if response.hovered {
                        ui.hand_cursor();
                        ui.fill(cell, 6.0, INK.alpha(0.06));
                    }
                    if current {
                        ui.fill(cell, 6.0, INDIGO.solid());
                    }
                    let style = Style::sans(15.0).colour(if current { ON_FILL } else { colour });
                    fitted(ui, name, cell, style);
                    clicked = clicked.or(response.clicked.then_some(ply + 1));
                }
            }
        });
        if let Some(plies) = clicked {
            self.show(plies);
        }
    }

    /// Names the opening as far as the board shows it, in a row cut from the top of `rect`.
    fn opening_line(&self, ui: &mut Ui, rect: &mut Rect) {
        let (state, shown) = (self.state, self.shown_plies());
        let Some(game) = &state.latest else { return };
        let after = |plies| {
            state.game.opening(
                &state.setup.rules,
                &game.opening,
                &mut game.plies.iter().take(plies),
            )
        };
        // The row stays at the start too, so that the list does not jump.
        let Some(row) = after(1).map(|_| rect.cut_top(20.0).inset(16.0, 0.0)) else { return };
        let Some(name) = after(shown).map(|opening| opening.name(ui.lang)) else { return };
        ui.text(&name, row, Style::CAPTION);
        if ui.area("moves.opening", row).hovered && ui.measure(&name, Style::CAPTION) > row.w {
            ui.tooltip(row, &name);
        }
    }

    fn movers(&self) -> impl Iterator<Item = Seat> {
        let confirmed = self.state.latest.iter().flat_map(|game| &game.plies).map(|ply| ply.seat);
        confirmed.chain(self.session.predicted().and(self.session.turn()))
    }

    /// Where each way of stepping leads.
    fn steps(&self) -> [(&'static str, Icon, KeyCode, usize); 4] {
        let (shown, all) = (self.shown_plies(), self.plies());
        [
            ("first", Icon::First, KeyCode::Up, 0),
            ("back", Icon::Left, KeyCode::Left, shown.saturating_sub(1)),
            ("forward", Icon::Right, KeyCode::Right, all.min(shown + 1)),
            ("last", Icon::Last, KeyCode::Down, all),
        ]
    }

    /// Buttons that step through the game, and one that turns the board.
    pub fn step_buttons(&mut self, ui: &mut Ui, row: Rect) {
        for (index, (name, icon, _, plies)) in self.steps().into_iter().enumerate() {
            let tip = tr!(ui.lang, &format!("table-step-{name}"));
            let there = (plies == self.shown_plies()).then_some(tip.as_str());
            let button = Button::quiet("").icon(icon).tip(&tip).disabled(there);
            if ui.button(&format!("moves.{name}"), row.column(index, 5, 4.0), button) {
                self.show(plies);
            }
        }
        let (flip, tip) = (row.column(4, 5, 4.0), self.turn_label(ui.lang));
        ui.fill(Rect { x: flip.x - 2.0, w: 1.0, ..flip.inset(0.0, 8.0) }, 0.0, SOFT_INK.alpha(0.2));
        let why = unturnable(self.state.game, &self.state.setup.rules).map(|it| tr!(ui.lang, it));
        let button = Button::quiet("").icon(Icon::Flip).tip(&tip).disabled(why.as_deref());
        if ui.button("moves.flip", flip, button) {
            self.turn_board();
        }
    }

    pub(super) fn turn_label(&self, lang: Lang) -> String {
        tr!(lang, if self.state.terms.seats > 2 { "table-rotate" } else { "table-flip" })
    }

    pub(super) fn step_by_keys(&mut self, ui: &mut Ui) {
        if self.is_arranging() || self.view.is_none() {
            return;
        }
        for (_, _, key, plies) in self.steps() {
            if ui.key(key) {
                self.show(plies);
            }
        }
    }

    /// Shows the game after so many moves.
    pub fn show(&mut self, plies: usize) {
        self.memory.moves.reviewing = Some(plies).filter(|&plies| plies < self.plies());
    }
}
