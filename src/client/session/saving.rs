//! What must be on the disk before a front end hears of something.
//!
//! A start needs its ticket, and an end its record. Such news is held back while the recorder
//! writes, so a kill after the update loses nothing, and nobody waits for the disk.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use super::Session;
use crate::client::recorder::{Chore, Receipt};
use crate::games::Ending;
use crate::reason::{Cause, Reason};
use crate::store::{Record, Ticket};
use crate::table::{Entry, Event, News, TableId, TableState};

/// News that waits for the recorder.
pub(super) struct Held {
    news: News,
    awaited: Receiver<Receipt>,
    receipt: Option<Receipt>,
}

impl Held {
    pub fn wait(&mut self, most: Duration) {
        if self.receipt.is_none() {
            self.receipt = match self.awaited.recv_timeout(most) {
                Ok(receipt) => Some(receipt),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => {
                    Some(Receipt { record: None, troubles: vec![Reason::new("writer_stopped")] })
                }
            };
        }
    }
}

impl Session {
    /// Whether an update is about to come, once the disk has what it rests on.
    pub fn is_saving(&self) -> bool {
        self.held.is_some()
    }

    /// The next news that may be taken, with what was saved for it.
    pub(super) fn next_news(&mut self) -> Option<(News, Option<Receipt>)> {
        if self.held.is_none() {
            let mut news = self.inbox.next()?;
            // The game that we came back for has ended, and more may have happened since. So we
            // join before its end.
            if self.phase.resumes()
                && matches!(
                    news,
                    News::Entry { entry: Entry { event: Event::Over { .. }, .. }, .. }
                )
            {
                self.inbox
                    .put_first(std::mem::replace(&mut news, News::CaughtUp { refusal: None }));
            }
            let chores = self.chores_before(&news).filter(|chores| !chores.is_empty());
            let Some((chores, recorder)) = chores.zip(self.recorder.as_ref()) else {
                return Some((news, None));
            };
            let ((done, awaited), nudge) = (channel(), self.nudger());
            recorder.submit(chores, move |receipt| {
                let _nobody_waits = done.send(receipt);
                nudge.nudge();
            });
            self.held = Some(Held { news, awaited, receipt: None });
        }
        self.held.as_mut()?.wait(Duration::ZERO);
        self.held.take_if(|held| held.receipt.is_some()).map(|held| (held.news, held.receipt))
    }

    /// For what nothing rests on. A failure comes back as an update.
    pub(super) fn save_meanwhile(&self, chore: Chore) {
        if let Some(recorder) = &self.recorder {
            let nudge = self.nudger();
            recorder.submit(vec![chore], move |receipt| {
                for reason in receipt.troubles {
                    nudge.tell(News::Trouble(reason));
                }
            });
        }
    }

    /// A record always goes before its ticket's removal, so that a kill between them loses neither.
    fn chores_before(&self, news: &News) -> Option<Vec<Chore>> {
        self.recorder.as_ref().filter(|_| !self.phase.is_closed())?;
        let table = self.place.table?;
        let (record, tickets) = match news {
            News::Entry { entry, afresh: false, .. }
                if matches!(entry.event, Event::Started { .. } | Event::Over { .. }) =>
            {
                let replica = self.shown()?;
                let mut state = replica.state.clone();
                state.apply(&entry.event).ok()?;
                (replica.record(&state, table), self.ticket_chores(&state, table))
            }
            News::CaughtUp { .. } => {
                let replica = self.replica.as_ref()?;
                let missed =
                    self.has_missed_an_end().then(|| replica.record(&replica.state, table));
                (missed.flatten(), self.ticket_chores(&replica.state, table))
            }
            News::Closed(reason) => match reason.cause()? {
                Cause::Left => (self.forfeit(), self.removals([table])),
                Cause::Removed | Cause::TableClosed => (None, self.removals([table])),
                _ => return None,
            },
            _ => return None,
        };
        Some(record.map(|it| Chore::SaveRecord(it.into())).into_iter().chain(tickets).collect())
    }

    /// Whether a game of ours has ended while we were away: its ticket is still there.
    fn has_missed_an_end(&self) -> bool {
        let game = self.replica.as_ref().and_then(|replica| replica.state.latest.as_ref());
        let ended = game.filter(|game| game.ending.is_some());
        ended.is_some_and(|game| game.players.iter().flatten().any(|player| player.id == self.me))
            && !self.removals(self.place.table.into_iter().chain(self.place.former)).is_empty()
    }

    /// We have a ticket while we play in or host a board game, and none for a table left behind.
    fn ticket_chores(&self, state: &TableState, table: TableId) -> Vec<Chore> {
        let game = state.running().filter(|_| state.game.live().is_none());
        let game =
            game.filter(|it| it.voters.contains(&self.me) || state.seat_of(self.me).is_some());
        let mut chores =
            self.removals(self.place.former.into_iter().chain(game.is_none().then_some(table)));
        if let Some(game) = game.filter(|_| self.is_linked()) {
            let host = Some(state.host.id).filter(|&id| id != self.me).zip(self.place.address);
            let mut players: Vec<_> = game.players.iter().flatten().collect();
            players.dedup_by_key(|player| player.id);
            let (game, players) =
                (state.setup.game.clone(), players.iter().map(|it| it.label()).collect());
            chores.push(Chore::SaveTicket(Ticket {
                table,
                game,
                players,
                issued: Record::now(),
                host,
            }));
        }
        chores
    }

    /// Of the tickets that there are for these tables.
    fn removals(&self, tables: impl IntoIterator<Item = TableId>) -> Vec<Chore> {
        let exists = |table: &TableId| self.folder().is_some_and(|it| Ticket::exists(it, *table));
        tables.into_iter().filter(exists).map(Chore::RemoveTicket).collect()
    }

    /// The record of a round that we leave before its end. It is lost, unless our team can still win.
    fn forfeit(&self) -> Option<Record> {
        let replica = self.shown().filter(|it| it.state.running().is_some() && !self.hosts())?;
        let (round, seat) = (self.round()?, self.seat()?);
        let ending = Ending::void("left_early");
        let mut record = replica.record_as(&replica.state, self.place.table?, ending)?;
        record.left = Some(seat);
        if let Some(cost) = round.forfeit(seat) {
            record.points = vec![0; record.players.len()];
            record.points[usize::from(seat)] = -cost;
        }
        Some(record)
    }
}

/// Closing the program is no way around the cost of a round. Coming back replaces the record.
impl Drop for Session {
    fn drop(&mut self) {
        if self.is_linked()
            && self.recorder.is_some()
            && let Some(record) = self.forfeit()
        {
            self.save_meanwhile(Chore::SaveRecord(record.into()));
        }
    }
}
