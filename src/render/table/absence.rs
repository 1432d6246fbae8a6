//! Whom a game is waiting for, for how much longer, and what the others may do after that.

use super::Table;
use super::lobby::{banner, banner_rect};
use super::questions::Question;
use crate::client::{Absence, Command};
use crate::i18n::tr;
use crate::render::ui::palette::{CARD, CINNABAR, INDIGO, SOFT_INK};
use crate::render::ui::{Button, Column, Cut, Rect, Shadow, Style, Ui, vec2};

const WIDTH: f32 = 440.0;
const PADDING: f32 = 16.0;
const HINT: Style = Style::sans(13.0).colour(SOFT_INK);

/// The card that hangs under the banner.
#[derive(Default)]
pub struct Stall {
    /// The player has chosen to wait, and the choices are folded away.
    waits: bool,
    /// As found in the last frame.
    height: f32,
}

#[derive(Clone, Copy)]
enum Choice {
    Wait,
    Claim,
    Relieve,
    GoOn,
}

impl Table<'_> {
    /// Returns whether the game is held up.
    pub(super) fn absence_banner(&mut self, ui: &mut Ui, board: Rect) -> bool {
        let (lang, absence) = (ui.lang, self.session.absence());
        let due = absence.filter(|absence| absence.claimable || absence.copyable);
        self.memory.stall.waits &= due.is_some();
        let Some((text, urgent)) = self.captions(lang).holdup() else { return false };
        let rect = banner_rect(ui, board, &text);
        banner(ui, rect, &text, if urgent { CINNABAR } else { INDIGO });
        if !self.session.is_linked() && self.session.is_my_turn() {
            let name = if self.session.has_moved() { "move-kept" } else { "move-anyway" };
            let text = tr!(lang, &format!("table-{name}"));
            let rect = banner_rect(ui, board, &text);
            let y = (board.bottom() - rect.h / 2.0).min(ui.screen().bottom() - rect.h - 3.0);
            let rect = Rect { y, ..rect };
            ui.landmark(&format!("table.{name}"), rect);
            banner(ui, rect, &text, INDIGO);
        }
        let top = rect.bottom() + 8.0;
        match due {
            // The question about layouts comes first: its answer may end the wait.
            _ if self.is_gathering() && (due.is_none() || self.is_asked_for_layout()) => {
                self.stall_card(ui, board, top, Self::gathering);
            }
            Some(_) if self.memory.stall.waits => {
                let label = tr!(lang, "table-choices");
                let width = ui.button_width(Button::outline(&label), 30.0);
                let place = Rect::around(vec2(board.center().x, top + 13.0), width, 30.0);
                self.memory.stall.waits =
                    !ui.button("table.choices", place, Button::outline(&label));
            }
            Some(absence) => self.stall_card(ui, board, top, |table, ui, column| {
                table.choices_after_grace(ui, column, absence);
            }),
            None => {}
        }
        true
    }

    fn stall_card(
        &mut self,
        ui: &mut Ui,
        board: Rect,
        top: f32,
        rows: impl FnOnce(&mut Self, &mut Ui, &mut Column),
    ) {
        let (height, top) = (self.memory.stall.height, top.round());
        let rect = Rect::new((board.center().x - WIDTH / 2.0).round(), top, WIDTH, height);
        let mut column =
            Column { x: rect.x + PADDING, y: top + PADDING, width: WIDTH - 2.0 * PADDING };
        // The first frame only finds the height.
        let shown = if height > 0.0 { ui.screen() } else { Rect::default() };
        ui.clipped(shown, |ui| {
            ui.cover(rect);
            ui.shadow(rect, 14.0, Shadow::Raised);
            ui.fill(rect, 14.0, CARD);
            rows(self, ui, &mut column);
        });
        self.memory.stall.height = (column.y + PADDING - top).round();
        if self.memory.stall.height != height {
            ui.keep_moving();
        }
    }

    /// A row for each choice: its button, and what comes of it.
    fn choices_after_grace(&mut self, ui: &mut Ui, column: &mut Column, absence: Absence) {
        let (lang, duel) = (ui.lang, self.state.terms.seats == 2);
        let name = absence.seat.map(|seat| self.player_name(lang, seat)).unwrap_or_default();
        let claim = match absence.seat {
            None => "claim-alone",
            Some(_) if duel => "claim",
            Some(_) => "claim-seat",
        };
        let choices = [
            (true, "wait", "keep-waiting", Choice::Wait),
            (absence.relievable, "relieve", "relieve", Choice::Relieve),
            (absence.copyable, "go-on", "go-on", Choice::GoOn),
            (absence.claimable, "claim", claim, Choice::Claim),
        ];
        for (index, (_, id, key, choice)) in choices.into_iter().filter(|it| it.0).enumerate() {
            column.gap(if index == 0 { 0.0 } else { 10.0 });
            let label = tr!(lang, &format!("table-{key}"));
            let hint = tr!(lang, &format!("table-{key}-hint"), name = &name);
            let lines = ui.wrap(&hint, column.width - 184.0, 0.0, HINT);
            let height = lines.len() as f32 * HINT.line_height();
            let mut row = column.row(height.max(40.0));
            let place = row.cut_left(172.0).centred(172.0, 36.0);
            row.cut_left(12.0);
            let mut beside = row.centred(row.w, height);
            for line in lines {
                ui.text(line, beside.cut_top(HINT.line_height()), HINT);
            }
            let button = match choice {
                Choice::Claim => Button::danger(&label),
                _ => Button::outline(&label),
            };
            if ui.button(&format!("table.{id}"), place, button) {
                self.choose(choice);
            }
        }
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Wait => self.memory.stall.waits = true,
            Choice::Claim if self.session.is_linked() => self.commands.push(Command::Claim),
            Choice::Claim => self.memory.question = Some(Question::ClaimAlone),
            Choice::Relieve => self.commands.push(Command::Relieve),
            Choice::GoOn => self.memory.question = Some(Question::GoOn),
        }
    }
}
