//! The ways between the hall and a table that is not left: a quick match that goes on, a table
//! that waits, and a game that is put aside.

use super::waiting::{Choice, STRIP, Waiting};
use super::{App, screen_of};
use crate::client::{Command, QuickMatch, Session};
use crate::i18n::tr;
use crate::render::table::TableScreen;
use crate::render::ui::Ui;
use crate::table::PersonId;

impl App {
    pub(super) fn enter_found(&mut self, ui: &mut Ui, session: Session, search: Box<QuickMatch>) {
        if session.lacking() > 0 && session.hosts() {
            ui.toast(tr!(ui.lang, "quick-waits"));
        }
        self.enter(session);
        self.search = Some(search);
    }

    /// A quick match may find a better table while its own is short of players.
    pub(super) fn search_on(&mut self, ui: &mut Ui) {
        let Some(mut search) = self.search.take() else { return };
        let mut tables = self.table.iter_mut().chain(self.waiting.as_mut().map(|it| &mut it.table));
        let Some(table) = tables.find(|it| it.session().table() == search.found()) else { return };
        match search.step(&self.identity, Some(table.session_mut())) {
            Ok(None) => {}
            Ok(Some(mut session)) => {
                let _joined = session.poll();
                *table = screen_of(session);
                ui.toast(tr!(ui.lang, "quick-moved"));
            }
            Err(reason) => return ui.refuse(reason.message(ui.lang)),
        }
        self.search = Some(search).filter(|search| !search.is_over());
    }

    /// The table goes out of sight.
    pub(super) fn take_table(&mut self) -> Option<Box<TableScreen>> {
        self.table.take().inspect(|table| self.hall.come_from(table.session()))
    }

    pub(super) fn step_away(&mut self, ui: &mut Ui) {
        self.put_aside(ui);
        self.waiting = self.take_table().map(Waiting::new).or(self.waiting.take());
    }

    /// Does nothing unless the table has a game against the computer.
    pub(super) fn put_aside(&mut self, ui: &mut Ui) {
        if self.table.as_ref().is_some_and(|table| table.session().can_be_put_aside())
            && self.take_table().is_some_and(|table| table.into_session().put_aside())
        {
            ui.toast(tr!(ui.lang, "aside-kept"));
        }
    }

    /// One that must be asked about before the program ends.
    pub(super) fn unseen_table(&mut self) -> Option<Box<TableScreen>> {
        self.waiting.take().map(|it| it.table).or_else(|| self.serving.take().map(Box::new))
    }

    pub(super) fn invite_to_waiting(&mut self, ui: &mut Ui, to: PersonId) {
        let Some(waiting) = &mut self.waiting else { return };
        let name = self.identity.people().person(to).map(|it| it.label.clone());
        match waiting.table.session_mut().try_send(Command::Invite(to)) {
            Ok(()) => ui.toast(tr!(ui.lang, "invite-sent", name = name.unwrap_or_default())),
            Err(reason) => ui.refuse(reason.message(ui.lang)),
        }
    }

    pub(super) fn mind_waiting(&mut self, ui: &mut Ui) {
        // Nobody can be waited for at two tables.
        let elsewhere = self.table.as_ref().is_some_and(|it| it.session().is_in_company());
        if let Some(waiting) = self.waiting.take_if(|it| !it.run(ui) || elsewhere) {
            ui.toast(tr!(ui.lang, if elsewhere { "waiting-left" } else { "waiting-ended" }));
            waiting.close();
        }
        match self.waiting.as_ref().and_then(|waiting| waiting.strip(ui)) {
            Some(Choice::Close) => self.waiting.take().into_iter().for_each(Waiting::close),
            Some(Choice::Back) => {
                self.put_aside(ui);
                self.table.iter_mut().for_each(|table| table.ask_to_leave());
                self.returning = true;
            }
            None => {}
        }
        self.returning &= self.table.as_ref().is_none_or(|table| table.is_going());
        if self.table.is_none() && std::mem::take(&mut self.returning) {
            self.table = self.waiting.take().map(|waiting| waiting.table);
            self.help = None;
            self.turn_to_hall();
            self.hall.close_dialog();
        }
        let session = self.waiting.as_ref().map(Waiting::session);
        self.hall.waiting = session.and_then(|it| it.table().zip(Some(it.state()?.game.id())));
        let footer = session.map_or(0.0, |_| STRIP) + self.call_strip(ui);
        let footer = if self.signed_out { 0.0 } else { footer };
        if std::mem::replace(&mut ui.wanted_footer, footer) != footer {
            ui.keep_moving();
        }
    }
}
