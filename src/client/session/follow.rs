//! Turning what arrives from a table into a session's state and updates.

use std::time::{Duration, Instant};

use super::Session;
use crate::client::replica::Replica;
use crate::client::{Notice, Update};
use crate::reason::{Cause, Reason};
use crate::store::Ticket;
use crate::table::{Action, Audit, Event, News, Setup, TableState, Wish};

impl Session {
    pub(super) fn take(&mut self, news: News) {
        self.hear_of_engines();
        match news {
            _ if self.closed => {}
            News::Address(address) => self.address = Some(address),
            News::Trouble(reason) => self.updates.push_back(Update::Trouble(reason)),
            News::Admitted { table } => {
                self.arrive(table);
                self.tell(Update::Link { up: true });
            }
            News::Entry { entry, afresh, turn_began } => {
                self.replica.take_if(|_| afresh);
                if let Err(reason) = self.follow(&entry.event, entry.index, turn_began) {
                    self.close(reason);
                } else if self.current {
                    self.assist();
                } else if matches!(entry.event, Event::Host(_)) {
                    // Before anything that has happened under the new host.
                    self.greet_host();
                }
            }
            News::CaughtUp { refusal } => self.catch_up(refusal),
            News::Done { refusal } => {
                if self.unanswered.pop_front() == Some(true) {
                    self.predicted = None;
                }
                self.updates.extend(refusal.map(Update::Refused));
            }
            News::Aside { from, text } => self.tell(Update::Chat { from, text, aside: true }),
            News::Layouts(visible) => {
                self.replica.iter_mut().for_each(|replica| replica.learn(&visible));
                self.visible = visible;
            }
            News::Stream { bytes, arrived } => {
                if let Err(reason) = self.follow_stream(bytes, arrived) {
                    self.close(reason);
                }
            }
            News::Lost { .. } => {
                (self.linked, self.current, self.lost) = (false, false, Some(Instant::now()));
                self.was_ready = self.waiting(true);
                self.tell(Update::Link { up: false });
            }
            News::Closed(reason) => self.close(reason),
        }
    }

    /// The history before we came is folded in silence.
    fn tell(&mut self, update: Update) {
        let muted = matches!(&update, Update::Chat { from, .. } if self.is_muted(from.id));
        self.updates.extend((self.joined && !muted).then_some(update));
    }

    pub(super) fn close(&mut self, reason: Reason) {
        if reason.is(Cause::Left) {
            self.save_forfeit();
        }
        let cut_short =
            self.state().filter(|state| state.running().is_some() && !reason.is(Cause::Left));
        let audit = cut_short.and_then(|state| state.game.layouts()).map(|_| Audit::Unverifiable);
        self.updates.extend(audit.map(Notice::Audit).map(Update::Notice));
        (self.closed, self.linked, self.predicted) = (true, false, None);
        if matches!(reason.cause(), Some(Cause::Left | Cause::Removed | Cause::TableClosed))
            && let (Some(folder), Some(table)) = (&self.folder, self.table)
        {
            Ticket::remove(folder, table);
        }
        self.updates.push_back(Update::Closed(reason));
    }

    fn catch_up(&mut self, refusal: Option<Reason>) {
        let Some(replica) = &self.replica else { return self.close(Reason::of(Cause::BrokenLog)) };
        if !std::mem::replace(&mut self.joined, true) {
            self.updates.extend([Update::Joined, Update::Seats]);
            self.host = Some(replica.state.host.id);
            if let Some(game) = replica.state.running() {
                self.updates.push_back(Update::Position);
                let offer = game.offer.as_ref();
                self.updates.extend(offer.map(|o| Update::Offered { seat: o.seat, kind: o.kind }));
            }
            self.recall_layout();
            self.remember_host();
            self.updates.extend((!self.linked).then_some(Update::Link { up: false }));
        }
        self.current = self.linked;
        self.greet_host();
        self.assist();
        // A game may have ended while we were away.
        let ours = |state: &TableState| {
            let game = state.latest.as_ref()?;
            game.ending
                .clone()
                .filter(|_| game.players.iter().flatten().any(|player| player.id == self.me))
        };
        let ending = self.state().and_then(ours);
        if let Some(ending) = ending.filter(|_| self.has_ticket()) {
            let record = self.save_record();
            self.updates.push_back(Update::Over { ending, record });
        }
        // Only after the record, so that a kill between the two loses neither.
        self.keep_ticket();
        self.updates.extend(refusal.map(Update::SeatDenied));
        self.remember_seat();
        // A lost link cost us the seat for a moment, and our readiness with it.
        if self.was_ready.take().is_some_and(|before| Some(before) == self.waiting(false)) {
            self.act(Action::Ready(true));
        }
    }

    /// The rules and the last game, if we sit between games and are `ready` or not as asked.
    fn waiting(&self, ready: bool) -> Option<(Setup, u64)> {
        let replica = self.shown().filter(|replica| replica.state.is_idle())?;
        replica.state.seated(self.seat()?).filter(|seated| seated.ready == ready)?;
        Some((replica.state.setup.clone(), replica.game_index))
    }

    /// Its tables, and those that it knows of, then show in our hall even from beyond a router.
    fn remember_host(&mut self) {
        let ip = self.address.map(|address| *address.ip()).filter(|ip| !ip.is_loopback());
        if let (Some(store), Some(ip)) = (self.store.take(), ip) {
            let remembered =
                self.visit.net.follow((ip, None)).and_then(|()| store.remember_peer(ip));
            self.updates.extend(remembered.err().map(Update::Trouble));
        }
    }

    /// So that a lost link brings us back to the same seat.
    fn remember_seat(&mut self) {
        let wish = self.seat().map_or(Wish::Watch, Wish::Seat);
        if self.joined && std::mem::replace(&mut self.wish, wish) != wish {
            self.visit.set_wish(wish);
        }
    }

    pub(super) fn follow(
        &mut self,
        event: &Event,
        index: u64,
        turn_began: Instant,
    ) -> Result<(), Reason> {
        // The game that we came back for has ended, and more may have happened since.
        if matches!(event, Event::Over { .. }) && !self.joined && self.resumed {
            self.catch_up(None);
        }
        let Some(replica) = &mut self.replica else {
            self.replica = Some(Replica::at(event, turn_began)?);
            self.tell(Update::Configured);
            return Ok(());
        };
        let notice = Notice::of(event, replica);
        let offer = replica.state.running().and_then(|game| Some(game.offer.as_ref()?.kind));
        let (seats, present) = (replica.state.seats.clone(), replica.state.present.len());
        replica.apply(event, index, &self.visible, self.me)?;
        replica.turn_began = turn_began;
        let state = &replica.state;
        let reseated = seats != state.seats || present != state.present.len();
        let update =
            match event {
                Event::Configured { .. } => Some(Update::Configured),
                Event::Said { from, text } => (state.person(*from).cloned())
                    .map(|from| Update::Chat { from, text: text.clone(), aside: false }),
                Event::Sealed(seals) => self.check_seals(index, seals).map(|()| None)?,
                Event::Started { .. } => Some(Update::Started),
                Event::Moved { ply, .. } => state
                    .running()
                    .map(|game| Update::Moved { n: game.plies.len(), ply: ply.clone() }),
                Event::Offered { seat, kind } => Some(Update::Offered { seat: *seat, kind: *kind }),
                Event::Answered { seat, accept } => {
                    offer.map(|kind| Update::Answered { seat: *seat, kind, accept: *accept })
                }
                Event::Grace { seat, .. } if state.holds(self.me, *seat) => None,
                Event::Grace { seat, ms } if state.is_away(*seat) => {
                    Some(Update::Away { seat: *seat, grace: Duration::from_millis((*ms).into()) })
                }
                Event::Grace { seat, .. } => Some(Update::Back(*seat)),
                Event::Undone { .. } => Some(Update::Position),
                Event::Missing(seats) if seats.is_empty() => Some(Update::Position),
                Event::Over { ending, .. } => {
                    Some(Update::Over { ending: ending.clone(), record: self.save_record() })
                }
                _ => None,
            };
        if matches!(update, Some(Update::Moved { .. } | Update::Position | Update::Over { .. })) {
            self.predicted = None;
        }
        if matches!(event, Event::Started { .. } | Event::Over { .. }) {
            self.keep_ticket();
        }
        let audit = self.audit().filter(|_| matches!(event, Event::Over { .. })).cloned();
        let [notice, audit] = [notice, audit.map(Notice::Audit)].map(|n| n.map(Update::Notice));
        for update in [update, notice, audit, reseated.then_some(Update::Seats)] {
            update.into_iter().for_each(|update| self.tell(update));
        }
        if reseated {
            self.remember_seat();
        }
        Ok(())
    }
}
