//! Becoming the host of a table that has a past: one's own after a crash, another's after an
//! election or a handover, or a copy.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::lobby::unready;
use super::log::Log;
use super::room::Room;
use super::rounds::Repute;
use super::{Host, Memory};
use crate::games::Ending;
use crate::reason::{Cause, Reason};
use crate::table::transcript::Transcript;
use crate::table::{CommandId, Entry, Event, Layout, Person, Reseating, TableId};

/// How long those who were here may take to follow before they count as gone.
pub(super) const FOLLOWING: Duration = Duration::from_secs(2);

impl Host {
    /// Goes on with a running game, from saved entries that begin with a checkpoint and name us
    /// the host. `secrets` are whatever layouts we hold.
    pub fn restore<'a>(
        id: TableId,
        entries: Vec<Entry>,
        secrets: impl IntoIterator<Item = &'a Layout>,
        now: Instant,
        seed: u64,
    ) -> Result<Self, Reason> {
        let mut host = Self::recall(id, &entries, now, seed)?;
        host.room.log.take_unwritten();
        host.room.await_followers(now);
        host.room.resume_game(now, &entries, secrets.into_iter().collect())?;
        Ok(host)
    }

    /// Opens a new table whose log begins with these final entries of another.
    pub fn copy<'a>(
        id: TableId,
        entries: Vec<Entry>,
        me: Person,
        secrets: impl IntoIterator<Item = &'a Layout>,
        now: Instant,
        seed: u64,
    ) -> Result<Self, Reason> {
        let mut host = Self::recall(id, &entries, now, seed)?;
        let room = &mut host.room;
        let old = room.state.host.clone();
        room.append(Event::Host(room.introduce(me.clone())));
        if room.state.running().is_some() && room.state.game.live().is_some() {
            room.append(Event::Over { ending: Ending::void("host_gone"), clocks: Vec::new() });
        }
        if room.state.running().is_some() {
            room.append(Event::Copied);
            room.await_followers(now);
            room.resume_game(now, &entries, secrets.into_iter().collect())?;
            // They have been waited for already.
            let seat = room.state.seat_of(old.id).filter(|_| old.id != me.id);
            if let Some((seat, play)) = seat.zip(room.play.as_mut()) {
                play.graces[usize::from(seat)].left = Duration::ZERO;
            }
        } else {
            room.await_followers(now);
            let mut seats = room.state.seats.clone();
            unready(&mut seats);
            room.append(Event::Seats { seats, why: Reseating::Chosen });
            room.checkpoint();
        }
        Ok(host)
    }

    fn recall(id: TableId, entries: &[Entry], now: Instant, seed: u64) -> Result<Self, Reason> {
        let broken = || Reason::of(Cause::BrokenLog);
        let state = Transcript::of(entries).ok_or_else(broken)?.state;
        let memory = |CommandId { person, visit, number }| {
            (person, Memory { visit, number, ..Memory::default() })
        };
        let memories: HashMap<_, _> = entries.iter().filter_map(|e| e.cause).map(memory).collect();
        let mut room = Room::new(state, Log::of(entries).ok_or_else(broken)?, seed);
        for seated in room.state.seats.iter().flatten() {
            let repute = Repute { standing: seated.standing, tonight: seated.tonight };
            room.standings.insert(seated.person.id, repute);
        }
        let known = room.state.people().map(|person| person.id).chain(room.state.heirs());
        let known: Vec<_> = known.collect();
        let missed = known.iter().map(|&id| (id, (room.state.addresses.get(&id).copied(), now)));
        let (missed, inherited) = (missed.collect(), room.log.end());
        Ok(Self { known, missed, memories, inherited, since: Some(now), ..Self::of(id, room) })
    }
}

impl Room {
    /// The last host is gone, and the computer players with it. The others are on their way.
    fn await_followers(&mut self, now: Instant) {
        let (former, me) = (self.state.former_host, self.state.host.id);
        for person in self.state.present.clone() {
            if person.is_bot() || (Some(person.id) == former && person.id != me) {
                self.append(Event::Went(person.id));
            } else {
                self.awaited.insert(person.id, now + FOLLOWING);
            }
        }
    }

    pub fn give_up_on_followers(&mut self, now: Instant) {
        let late: Vec<_> = self.awaited.extract_if(.., |_, due| now >= *due).collect();
        late.into_iter().for_each(|(id, _)| self.append(Event::Went(id)));
    }

    fn resume_game(
        &mut self,
        now: Instant,
        entries: &[Entry],
        secrets: Vec<&Layout>,
    ) -> Result<(), Reason> {
        let started = entries.iter().rfind(|entry| matches!(entry.event, Event::Started { .. }));
        let running = self.state.running().zip(started);
        let (game, started) = running.ok_or_else(|| Reason::of(Cause::NothingToResume))?;
        let held = secrets.into_iter().chain(&game.layouts);
        let layout = |seal| held.clone().find(|layout| layout.seal() == seal).cloned();
        let layouts: Vec<_> = game.seals.iter().copied().map(layout).collect();
        let referee = game.referee(&self.state, &layouts)?;
        self.take_up(now, referee, layouts, started.index);
        // The last host may have stopped between two entries that belong together.
        self.finish_claims(now);
        self.finish_offer(now);
        self.go_on(now);
        if self.state.running().is_some_and(|game| !game.layouts.is_empty()) {
            self.finish(now, Ending::void("closed"));
        }
        Ok(())
    }
}
