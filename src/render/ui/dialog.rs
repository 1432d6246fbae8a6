//! Modal dialogs. Draw them last: they keep the pointer and the keys from all drawn before.

use std::collections::HashMap;

use super::palette::{INK, SHADOW};
use super::{Button, Column, Cut, KeyCode, Rect, Style, Tint, Ui};

const PADDING: f32 = 24.0;

#[derive(Default)]
pub(super) struct Dialogs {
    /// The dialog being drawn now.
    inside: Option<String>,
    /// This frame's dialogs from the bottom up, and their heights.
    drawn: Vec<(String, f32)>,
    top: Option<String>,
    heights: HashMap<String, f32>,
}

impl Dialogs {
    /// Whether no dialog lies above what is being drawn.
    pub fn on_top(&self) -> bool {
        self.inside == self.top
    }

    /// Whether this frame has had no dialog so far.
    pub fn is_empty(&self) -> bool {
        self.drawn.is_empty()
    }

    pub fn is_inside(&self) -> bool {
        self.inside.is_some()
    }

    /// Says whether the last dialog has just closed.
    pub fn end_frame(&mut self) -> bool {
        let closed = self.top.is_some() && self.is_empty();
        self.top = self.drawn.last().map(|(id, _)| id.clone());
        self.heights = self.drawn.drain(..).collect();
        closed
    }
}

impl Ui {
    /// Shows a dialog for as long as it is called. It is as high as the rows that `body` takes
    /// from its column; end the body with [`Ui::dialog_buttons`].
    pub fn dialog<R>(
        &mut self,
        id: &str,
        title: &str,
        width: f32,
        body: impl FnOnce(&mut Self, &mut Column) -> R,
    ) -> R {
        let screen = self.screen();
        let height = self.dialogs.heights.get(id).copied();
        if height.is_none() {
            // A dragged piece would go on trailing the pointer behind the dialog, and could be played.
            self.input.call_off();
        }
        let mut rect = screen.centred(width, height.unwrap_or(0.0));
        // One that is too high loses its title rather than its buttons.
        rect.y = rect.y.min(screen.h - rect.h - 4.0).round();
        let opacity = self.appear(id, 180);
        self.cover(screen);
        let depth = if self.is_night() { 0.6 } else { 0.38 };
        self.fill(screen.inset(-1.0, -1.0), 0.0, INK.at_night(SHADOW).alpha(depth * opacity));

        let outer = self.dialogs.inside.replace(id.to_owned());
        let mut column =
            Column { x: rect.x + PADDING, y: rect.y + 20.0, width: width - 2.0 * PADDING };
        // The first frame only finds the height.
        let shown = if height.is_some() { screen } else { Rect::default() };
        let result = self.clipped(shown, |ui| {
            ui.faded(opacity, |ui| {
                ui.sheet(rect, 14.0);
                ui.text(title, column.row(32.0), Style::brush(22.0));
                column.gap(12.0);
                body(ui, &mut column)
            })
        });
        self.dialogs.inside = outer;
        let needed = (column.y + PADDING - rect.y).round();
        if height != Some(needed) {
            self.keep_moving();
        }
        self.dialogs.drawn.push((id.to_owned(), needed));
        result
    }

    /// Gives the keys to `body`, as to a dialog, and draws nothing.
    pub(super) fn modal<R>(&mut self, id: &str, body: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.dialogs.inside.replace(id.to_owned());
        let result = body(self);
        self.dialogs.inside = outer;
        self.dialogs.drawn.push((id.to_owned(), 0.0));
        result
    }

    /// A dialog's last row: `Some(true)` for `yes` or Enter, `Some(false)` for `no` or Escape.
    /// Enter presses another control instead while that has the focus ring.
    /// The ids are `DIALOG.yes` and `DIALOG.no`.
    pub fn dialog_buttons(
        &mut self,
        column: &mut Column,
        yes: Option<Button>,
        no: Option<&str>,
    ) -> Option<bool> {
        let id = self.dialogs.inside.clone().unwrap_or_default();
        column.gap(20.0);
        let mut row = column.row(36.0);
        let mut answer = None;
        for (agrees, name, button) in [(true, "yes", yes), (false, "no", no.map(Button::outline))] {
            let Some(button) = button else { continue };
            let rect = row.cut_right(self.button_width(button, row.h).max(88.0));
            row.cut_right(8.0);
            if self.button(&format!("{id}.{name}"), rect, button) {
                answer = Some(agrees);
            }
        }
        if yes.is_some_and(|yes| yes.is_enabled()) && self.key(KeyCode::Enter) {
            return Some(true);
        }
        answer.or(self.key(KeyCode::Escape).then_some(false))
    }

    /// A whole dialog that asks one question. Without `no` it only tells something.
    pub fn confirm(
        &mut self,
        id: &str,
        title: &str,
        text: &str,
        yes: &str,
        no: Option<&str>,
    ) -> Option<bool> {
        self.dialog(id, title, 420.0, |ui, column| {
            ui.paragraph(text, column, Style::BODY);
            ui.dialog_buttons(column, Some(Button::primary(yes)), no)
        })
    }
}
