//! Guests coming and going: who is let in, where in the log they go on, and who is missed.

use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use super::reader::Reader;
use super::restore::FOLLOWING;
use super::{Host, LinkId, Visitor};
use crate::reason::{Cause, Reason};
use crate::table::{Capabilities, Event, Hello, Nickname, Person, PersonId, ToGuest};

/// People who have gone are forgotten once this many are remembered.
const MOST_REMEMBERED: usize = 1024;
/// For how long someone is called who has no seat in a running game, and how many are.
const CALLING: Duration = Duration::from_secs(600);
const MOST_MISSED: usize = 48;
/// Someone in a round speaks at least twice a second.
const HUSH: Duration = Duration::from_millis(700);

impl Host {
    pub(super) fn greet(
        &mut self,
        now: Instant,
        link: LinkId,
        who: Visitor,
        hello: Hello,
    ) -> Result<(), Reason> {
        if hello.table.is_some_and(|table| table != self.id) {
            return Err(Reason::of(Cause::OtherTable));
        }
        if self.closed {
            return Err(Reason::of(Cause::TableClosed));
        }
        let older = self.readers.iter().find(|(_, reader)| reader.person == Some(who.id));
        if older.is_some_and(|(_, reader)| reader.local) {
            return Err(Reason::new("already_here"));
        }
        let older = older.map(|(link, _)| *link);
        if who.ip.is_some() {
            self.room.check_room(who.id)?;
        }
        // The first release would go on drawing the game that it came for.
        let missed_switch =
            hello.next.zip(self.room.circle.switched).is_some_and(|(next, at)| next <= at);
        if !hello.capabilities.covers(self.room.state.needs)
            || missed_switch && !hello.capabilities.covers(Capabilities::EVENING)
        {
            return Err(Reason::new("update_here"));
        }
        let wanted = hello.next.filter(|&next| self.shares_history(who.id, &hello, next));
        let next = self.room.log.first_place(wanted, hello.capabilities);
        let person = Person::new(who.id, Nickname::new(&hello.name)?);
        let wish = self
            .room
            .admit(Person { bot: who.bot, portrait: hello.portrait, ..person }, hello.wish)?;
        let returns = self.memories.get(&who.id).is_some_and(|memory| memory.visit == hello.visit);
        match older {
            // This greeting may be a late one, and the other link the one that the guest uses.
            // A goodbye there would end the visit; after a bare hang-up the guest dials again.
            Some(older) if returns => drop(self.readers.remove(&older)),
            Some(older) => {
                // A program that started afresh cannot open the seal that its forerunner gave.
                let _not_during_a_game = self.room.mark_ready(who.id, false);
                self.dismiss(older, 0, Reason::new("replaced"));
            }
            None => {}
        }
        if self.memories.len() >= MOST_REMEMBERED {
            self.memories.retain(|id, _| self.room.state.person(*id).is_some());
            self.room.standings.retain(|id, _| self.memories.contains_key(id));
        }
        self.room.capabilities.retain(|id, _| self.room.state.person(*id).is_some());
        self.room.capabilities.insert(who.id, hello.capabilities);
        self.room.origins.retain(|id, _| self.room.state.person(*id).is_some());
        self.room.origins.extend(who.ip.map(|ip| (who.id, SocketAddrV4::new(ip, hello.port))));
        self.room.state.seat_of(who.id).into_iter().for_each(|seat| self.room.ask_again(seat));
        let memory = self.memories.entry(who.id).or_default();
        if memory.visit != hello.visit {
            (memory.visit, memory.number) = (hello.visit, 0);
        }
        memory.served = true;
        self.missed.remove(&who.id);
        self.room.hear_mover(now, who.id, hello.thought);
        // Those who came first learn the mover's time with the next entry, so there must be one.
        let origin = self.room.origins.get(&who.id).filter(|it| it.port() != 0);
        if let Some(&origin) = hello.thought.and(origin) {
            self.room.append(Event::Located(who.id, origin));
        }
        self.room.run_grace(now);
        self.room.repeat_grace();
        let mut reader = Reader::new(now, who.ip.is_none(), next);
        reader.person = Some(who.id);
        let afresh = wanted != Some(next);
        let capabilities = self.room.stamps.map_or(Capabilities::NONE, |_| Capabilities::OURS);
        reader.send_after(0, ToGuest::Welcome { table: self.id, afresh, capabilities });
        if let Some(visible) = self.room.visible_layouts(who.id) {
            reader.send_after(0, ToGuest::Layouts(visible));
        }
        for message in self.room.evening_for(who.id) {
            reader.send_after(self.room.log.end(), message);
        }
        reader.send_after(self.room.log.end(), ToGuest::CaughtUp { refusal: wish.err() });
        self.readers.insert(link, reader);
        Ok(())
    }

    /// Whether a returning guest's log is the start of ours. Ours may come from an old copy of
    /// the data folder, and then differs from theirs at the same indices.
    fn shares_history(&self, id: PersonId, hello: &Hello, next: u64) -> bool {
        let served = self.memories.get(&id).is_some_and(|it| it.served && it.visit == hello.visit);
        match hello.digest {
            Some(digest) => self.room.log.digest_before(next) == Some(digest),
            // The first release names no hash.
            None => served || next <= self.inherited,
        }
    }

    /// The guest has hung up.
    pub fn handle_disconnected(&mut self, now: Instant, link: LinkId) {
        if let Some(id) = self.lose(now, link) {
            self.streaming.remove(&id);
        }
    }

    pub(super) fn lose(&mut self, now: Instant, link: LinkId) -> Option<PersonId> {
        let id = self.readers.remove(&link)?.person?;
        let address = self.room.origins.get(&id).copied().filter(|origin| origin.port() != 0);
        self.missed.retain(|id, (_, since)| {
            now < *since + CALLING || self.room.state.seat_of(*id).is_some()
        });
        if address.is_some()
            && (self.missed.len() < MOST_MISSED || self.room.state.seat_of(id).is_some())
        {
            self.missed.insert(id, (address, now));
        }
        self.room.append(Event::Went(id));
        Some(id)
    }

    /// This program has been asleep, so the other ends have given their links up.
    pub fn handle_wake(&mut self, now: Instant) {
        let remote = self.readers.iter().filter(|(_, reader)| !reader.local);
        for link in remote.map(|(link, _)| *link).collect::<Vec<_>>() {
            self.lose(now, link);
        }
    }

    /// Whether this person has a link.
    pub fn hears(&self, id: PersonId) -> bool {
        self.readers.values().any(|reader| reader.person == Some(id))
    }

    /// Those who may be unable to call us: where they listen, and since when they are missed.
    pub fn missed(
        &self,
        now: Instant,
    ) -> impl Iterator<Item = (PersonId, Option<SocketAddrV4>, Instant)> {
        let wanted = move |&(id, _, since): &(PersonId, _, Instant)| {
            let plays = self.room.state.seat_of(id).is_some();
            !self.closed && !self.has_removed(id) && (plays || now < since + CALLING)
        };
        self.missed.iter().map(|(&id, &(address, since))| (id, address, since)).filter(wanted)
    }

    /// Whether this host has just begun, and a player may still be on the way.
    pub fn awaits_players(&self, now: Instant) -> bool {
        let players = self.room.state.latest.iter().flat_map(|game| game.players.iter().flatten());
        let mut players = players.filter(|player| !player.is_bot());
        self.since.is_some_and(|since| now < since + FOLLOWING)
            && players.any(|player| self.missed.contains_key(&player.id))
    }

    pub(super) fn hear_player(&mut self, now: Instant, id: PersonId) {
        if self.room.round().is_none() {
            self.streaming.clear();
        } else if self.room.origins.contains_key(&id) && self.room.state.seat_of(id).is_some() {
            self.streaming.insert(id, now);
        }
    }

    /// For how long a round's players have been silent, if that is plainly our network's fault.
    pub(super) fn stall(&self, now: Instant) -> Option<Duration> {
        let silence = now.saturating_duration_since(*self.streaming.values().max()?);
        let ours = self.streaming.len() > 1 || !self.room.surroundings.online;
        (ours && silence >= HUSH).then_some(silence)
    }
}
