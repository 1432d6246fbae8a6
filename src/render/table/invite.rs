//! The dialog that lists who is online, to invite them to this table.

use super::Table;
use crate::client::Command;
use crate::i18n::tr;
use crate::net::{Attendee, Doing};
use crate::render::online::{self, ROW};
use crate::render::ui::{Button, Cut, Rect, Scroll, Style, Ui};

impl Table<'_> {
    pub(super) fn ask_invite(&mut self, ui: &mut Ui, scroll: &mut Scroll) -> Option<bool> {
        let (lang, view) = (ui.lang, self.session.people_handle().view());
        let others: Vec<_> =
            view.others().iter().filter(|person| !self.state.is_present(person.id)).collect();
        ui.dialog("ask.invite", &tr!(lang, "invite-title"), 500.0, |ui, column| {
            let hint = if others.is_empty() { "invite-nobody" } else { "invite-hint" };
            ui.paragraph(&tr!(lang, hint), column, Style::CAPTION);
            column.gap(8.0);
            let height = others.len() as f32 * (ROW + 4.0);
            let room = column.row(height.min(7.5 * (ROW + 4.0))).inset(-12.0, 0.0);
            ui.scroll("invite.scroll", room, height, scroll, |ui, mut content| {
                for (index, person) in others.iter().enumerate() {
                    let row = content.cut_top(ROW + 4.0).inset(12.0, 2.0);
                    if ui.visible(row).is_some() {
                        self.invitee(ui, &format!("invite.{index}"), row, person);
                    }
                }
            });
            ui.dialog_buttons(column, Some(Button::primary(&tr!(lang, "settings-done"))), None)
        })
    }

    fn invitee(&mut self, ui: &mut Ui, id: &str, mut row: Rect, person: &Attendee) {
        let lang = ui.lang;
        let label = tr!(lang, if person.invited { "invite-done" } else { "invite-button" });
        let refusal = match person.activity.doing {
            _ if person.invited => Some(tr!(lang, "invite-sent", name = &person.label)),
            Doing::Playing => Some(tr!(lang, "invite-busy")),
            _ => None,
        };
        let button = Button::soft(&label).disabled(refusal.as_deref());
        if ui.button(id, row.cut_right(84.0).centred(84.0, 30.0), button) {
            self.commands.push(Command::Invite(person.id));
        }
        row.cut_right(16.0);
        online::row(ui, row, person, false, Some(self.state.game.id()));
    }
}
