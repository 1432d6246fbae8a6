//! The dialog that lists everyone at the table, to mute them or, for the host, to remove them.

use super::Table;
use crate::client::Command;
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::ui::{Button, Column, Cut, Rect, Scroll, Style, Ui};
use crate::table::{Person, PersonId};

const ROW: f32 = 44.0;

#[derive(Default)]
pub struct People {
    scroll: Scroll,
    /// Removal cannot be undone, so it takes a second click.
    removing: Option<PersonId>,
}

impl Table<'_> {
    pub(super) fn ask_people(&mut self, ui: &mut Ui, people: &mut People) -> Option<bool> {
        let (lang, me) = (ui.lang, self.session.me());
        let others: Vec<_> = self
            .state
            .present
            .iter()
            .filter(|person| person.id != me && !person.is_bot())
            .collect();
        ui.dialog("ask.people", &tr!(lang, "people-title"), 520.0, |ui, column| {
            let hint = match (others.is_empty(), self.is_host()) {
                (true, _) => "people-nobody",
                (false, true) => "people-hint-host",
                (false, false) => "people-hint",
            };
            ui.paragraph(&tr!(lang, hint), column, Style::CAPTION);
            column.gap(8.0);
            let height = others.len() as f32 * ROW;
            let room = column.row(height.min(7.5 * ROW));
            ui.scroll("people.scroll", room, height, &mut people.scroll, |ui, content| {
                let mut rows = Column { x: content.x, y: content.y, width: content.w - 12.0 };
                for (index, person) in others.iter().enumerate() {
                    let row = rows.row(ROW).inset(0.0, 6.0);
                    if ui.visible(row).is_some() {
                        self.person_row(
                            ui,
                            &format!("people.{index}"),
                            row,
                            person,
                            &mut people.removing,
                        );
                    }
                }
            });
            ui.dialog_buttons(column, Some(Button::primary(&tr!(lang, "settings-done"))), None)
        })
    }

    fn person_row(
        &mut self,
        ui: &mut Ui,
        id: &str,
        mut row: Rect,
        person: &Person,
        removing: &mut Option<PersonId>,
    ) {
        let (lang, name, seat) = (ui.lang, person.name_in(ui.lang), self.state.seat_of(person.id));
        if self.is_host() {
            let asked = *removing == Some(person.id);
            let label = tr!(lang, if asked { "people-remove-sure" } else { "people-remove" });
            let playing = seat.is_some() && !self.state.is_idle();
            let refusal =
                playing.then(|| Reason::new("player_in_game").with("name", &name).message(lang));
            let button = if asked { Button::primary(&label) } else { Button::danger(&label) };
            if ui.button(
                &format!("{id}.remove"),
                row.cut_right(104.0),
                button.disabled(refusal.as_deref()),
            ) {
                self.commands
                    .extend(removing.replace(person.id).filter(|_| asked).map(Command::Remove));
            }
            row.cut_right(8.0);
        }
        let muted = self.session.is_muted(person.id);
        let label = tr!(lang, if muted { "people-unmute" } else { "people-mute" });
        if ui.button(&format!("{id}.mute"), row.cut_right(96.0), Button::outline(&label)) {
            self.commands.push(Command::Mute(person.id, !muted));
        }
        ui.portrait(&name, person.portrait, row.cut_left(32.0).center(), 15.0);
        let mut row = row.inset(8.0, 0.0);
        let width = ui.text(&name, row, Style::BODY);
        row.cut_left(width + 8.0);
        let role =
            seat.map_or_else(|| tr!(lang, "people-watching"), |seat| self.side_name(lang, seat));
        let role = Vec::from_iter([role].into_iter().chain(self.captions(lang).guest_of(person)));
        ui.text(&role.join(crate::client::wording::SEPARATOR), row, Style::CAPTION);
    }
}
