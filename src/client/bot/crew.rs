//! The computer players that this program runs at the tables that it hosts.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use super::{Autopilot, Computer, Pace};
use crate::bell;
use crate::client::{Nudge, Session, Update};
use crate::games::{Level, Seat};
use crate::i18n::Lang;
use crate::net::NetHandle;
use crate::reason::Reason;
use crate::table::{Person, PersonId, TableId, Wish};

#[derive(Default)]
struct Roster {
    pace: Pace,
    /// Those who were seated here. One that is known only from a log never gets an engine.
    hired: HashMap<PersonId, Computer>,
    threads: Vec<(Nudge, JoinHandle<()>)>,
    /// Why engines were given up, until each table's host has been told.
    failures: Vec<(TableId, Reason)>,
    dismissed: bool,
}

#[derive(Clone, Default)]
pub struct Crew(Arc<Mutex<Roster>>);

impl Crew {
    fn roster(&self) -> MutexGuard<'_, Roster> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_pace(&self, pace: Pace) {
        self.roster().pace = pace;
    }

    pub fn pace(&self) -> Pace {
        self.roster().pace
    }

    /// Seats a new computer player.
    pub fn hire(
        &self,
        net: &NetHandle,
        (table, seat): (TableId, Seat),
        computer: &Computer,
        lang: Lang,
    ) -> Result<(), Reason> {
        let bot = computer.person(lang)?;
        self.roster().hired.insert(bot.id, computer.clone());
        self.run(net, (table, seat), &bot)
    }

    /// Runs a computer player on a thread of its own, until we stop hosting or its seat is taken
    /// away.
    pub fn run(
        &self,
        net: &NetHandle,
        (table, seat): (TableId, Seat),
        bot: &Person,
    ) -> Result<(), Reason> {
        let visit = |tell| net.visit_locally(bot, table, seat, tell);
        let session =
            Session::open((bot.id, Lang::En), None, Wish::Seat(seat), self.clone(), visit)?;
        let (nudge, mut roster) = (session.nudger(), self.roster());
        let plain = || bot.level().unwrap_or(Level::Random).into();
        let computer = roster.hired.get(&bot.id).cloned().unwrap_or_else(plain);
        let pilot = Autopilot::new(computer, roster.pace);
        let thread = std::thread::Builder::new().name("bot".into()).spawn(|| play(session, pilot));
        let thread = thread.map_err(|error| Reason::new("no_thread").with("cause", error))?;
        roster.threads.retain(|(_, thread)| !thread.is_finished());
        roster.threads.push((nudge, thread));
        Ok(())
    }

    pub fn report(&self, table: TableId, reason: Reason) {
        self.roster().failures.push((table, reason));
        bell::ring();
    }

    pub fn take_failures(&self, table: TableId) -> Vec<Reason> {
        let mut roster = self.roster();
        roster.failures.extract_if(.., |(at, _)| *at == table).map(|(_, why)| why).collect()
    }

    /// Stops them all, and waits until their engines are gone.
    pub fn dismiss(&self) {
        self.roster().dismissed = true;
        let threads = std::mem::take(&mut self.roster().threads);
        threads.iter().for_each(|(nudge, _)| nudge.nudge());
        threads.into_iter().for_each(|(_, thread)| drop(thread.join()));
    }
}

fn play(mut session: Session, mut pilot: Autopilot) {
    loop {
        let mut update = session.wait(Duration::MAX);
        while update.is_some() {
            if let Some(Update::Closed(_)) = update {
                return;
            }
            update = session.poll();
        }
        let unseated = session.state().is_some() && session.seat().is_none();
        if unseated || session.crew().roster().dismissed {
            return;
        }
        if let Err(reason) = pilot.act(&mut session) {
            return log::error!("a computer player cannot play: {reason:?}");
        }
    }
}
