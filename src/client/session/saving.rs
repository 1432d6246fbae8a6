//! What must be on the disk before a front end hears of something.
//!
//! A start needs its ticket, and an end its record. Such news is held back while the recorder
//! writes, so a kill after the update loses nothing, and nobody waits for the disk.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use super::Session;
use super::results::signed_game;
use crate::client::recorder::{Chore, Receipt};
use crate::games::Ending;
use crate::reason::{Cause, Reason};
use crate::store::{Record, Ticket};
use crate::table::{Entry, Event, Fault, GameId, News, TableId, TableState};

/// News that waits for the recorder.
pub(super) struct Held {
    news: News,
    awaited: Receiver<Receipt>,
    receipt: Option<Receipt>,
}

/// A round by its place in the log, and what leaving it would cost.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Forfeit(u64, Option<i32>);

impl Held {
    pub fn wait(&mut self, most: Duration) {
        if self.receipt.is_none() {
            self.receipt = match self.awaited.recv_timeout(most) {
                Ok(receipt) => Some(receipt),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => Some(Receipt {
                    troubles: vec![Reason::new("writer_stopped")],
                    ..Receipt::default()
                }),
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
        let ended = |state: &TableState| {
            let record = self.record_of(state)?;
            let result =
                awaited(state).map(Chore::AwaitResult).or(signed_game(state).map(Chore::AskResult));
            Some([Chore::SaveRecord(record.into())].into_iter().chain(result))
        };
        Some(match news {
            News::Entry { entry, afresh: false, .. }
                if matches!(entry.event, Event::Started { .. } | Event::Over { .. }) =>
            {
                let mut state = self.shown()?.state.clone();
                state.apply(entry).ok()?;
                ended(&state)
                    .into_iter()
                    .flatten()
                    .chain(self.ticket_chores(&state, table))
                    .collect()
            }
            News::CaughtUp { .. } => {
                let state = &self.replica.as_ref()?.state;
                let missed = self.has_missed_an_end().then(|| ended(state)).flatten();
                missed.into_iter().flatten().chain(self.ticket_chores(state, table)).collect()
            }
            News::Concluded(course) => {
                let mut state = self.replica.as_ref()?.state.clone();
                course.write_into(state.latest.as_mut()?);
                let record = Chore::SaveRecord(self.record_of(&state)?.into());
                [record].into_iter().chain(signed_game(&state).map(Chore::AskResult)).collect()
            }
            News::Closed(reason) => {
                let record = match reason.cause()? {
                    Cause::Left => self.record_of_leaving(),
                    Cause::Removed | Cause::TableClosed => None,
                    _ => return None,
                };
                record
                    .map(|it| Chore::SaveRecord(it.into()))
                    .into_iter()
                    .chain(self.removals([table]))
                    .collect()
            }
            _ => return None,
        })
    }

    /// Of the latest game, if it has ended in `state`: ours, or ours one event later.
    fn record_of(&self, state: &TableState) -> Option<Record> {
        let ending =
            state.latest.as_ref()?.ending.clone().filter(|it| *it != Ending::given_up())?;
        // A host who leaves makes the round void for the others, and loses it like anyone who leaves.
        if ending == Ending::void("closed") && self.hosts() && self.is_rated_round() {
            return self.record_of_leaving();
        }
        let kept = self.replica.as_ref().filter(|it| self.pending.scrapped != Some(it.game_index));
        kept?.record_as(state, self.record_table()?, ending)
    }

    /// A round's record replaces that of leaving it, so both name the table at which it began.
    fn record_table(&self) -> Option<TableId> {
        self.place.began_at.filter(|_| self.round().is_some()).or(self.place.table)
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
            let (game, players) = (
                state.setup.game.clone(),
                players.iter().map(|it| it.name_in(self.lang)).collect(),
            );
            chores.push(Chore::SaveTicket(Ticket {
                table,
                game,
                players,
                issued: Record::now(),
                host,
                solo: host.is_none() && state.plays_computer(self.me),
                tournament: state.reservation.as_ref().map(|it| it.tournament),
            }));
        }
        chores
    }

    /// Of the tickets that there are for these tables.
    fn removals(&self, tables: impl IntoIterator<Item = TableId>) -> Vec<Chore> {
        let exists = |table: &TableId| self.folder().is_some_and(|it| Ticket::exists(it, *table));
        tables.into_iter().filter(exists).map(Chore::RemoveTicket).collect()
    }

    /// Whether we play in a running round for points.
    fn is_rated_round(&self) -> bool {
        let Some(state) = self.state().filter(|it| it.running().is_some()) else { return false };
        self.round().and(self.seat()).is_some() && state.unrated().is_none()
    }

    /// What leaving the round costs: nothing if our team can still win, or if it is the host that
    /// seems to be gone.
    fn cost_of_leaving(&self) -> Option<i32> {
        let ours = self.is_linked() || self.fault() == Some(Fault::OwnNetwork);
        self.round().filter(|_| ours)?.forfeit(self.seat()?)
    }

    /// The record of a game that we leave before its end. A board game's result comes later.
    fn record_of_leaving(&self) -> Option<Record> {
        let (replica, seat) =
            (self.shown().filter(|it| it.state.running().is_some())?, self.seat()?);
        if self.hosts() && self.round().is_some() && !self.is_rated_round() {
            return None;
        }
        let mut record =
            replica.record_as(&replica.state, self.record_table()?, Ending::void("left_early"))?;
        record.left = Some(seat);
        if let Some(cost) = self.cost_of_leaving() {
            record.points = vec![0; record.players.len()];
            record.points[usize::from(seat)] = -cost;
        }
        Some(record)
    }

    /// A kill is no way around the cost of a round, so its record stands from the round's start
    /// until the whole one replaces it.
    pub(super) fn keep_forfeit(&mut self) {
        let Some(replica) =
            self.shown().filter(|_| self.is_rated_round() && !self.phase.is_closed())
        else {
            return;
        };
        let forfeit = Some(Forfeit(replica.game_index, self.cost_of_leaving()));
        if !self.is_saving()
            && std::mem::replace(&mut self.forfeit, forfeit) != forfeit
            && let Some(record) = self.record_of_leaving()
        {
            self.save_meanwhile(Chore::KeepForfeit(record.into()));
        }
    }
}

/// The game that has just ended, if someone of each side is here to sign its result.
fn awaited(state: &TableState) -> Option<GameId> {
    let game = state.latest.as_ref().filter(|game| !game.copied)?;
    let is_here = |seat| game.player(seat).is_some_and(|player| state.is_present(player.id));
    let seats = || 0..state.terms.seats;
    let can_sign =
        |seat| seats().any(|it| state.game.side(it) == state.game.side(seat) && is_here(it));
    signed_game(state).filter(|_| seats().all(can_sign))
}

/// Closing the program is no way around the cost of a round either.
impl Drop for Session {
    fn drop(&mut self) {
        if !self.phase.is_closed()
            && !self.is_saving()
            && self.round().is_some()
            && let Some(record) = self.record_of_leaving()
        {
            self.save_meanwhile(Chore::SaveRecord(record.into()));
        }
    }
}
