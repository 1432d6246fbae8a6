//! The host's end of a table: it admits links, takes their commands and serves them the log.

mod absence;
mod allies;
mod bans;
mod clock;
mod dealing;
mod ending;
mod evening;
mod gathering;
mod limits;
mod links;
mod lobby;
mod log;
mod offers;
mod play;
mod queue;
mod reader;
mod relay;
mod reserved;
mod restore;
mod room;
mod rounds;
mod swaps;
mod switch;
#[cfg(test)]
mod tamper;

use std::collections::{BTreeMap, HashMap};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::Instant;

pub(super) use self::limits::too_fast_in_old_words;
use self::reader::Reader;
use self::room::Room;
use super::{
    Action, Capabilities, ChatLine, CommandId, Epoch, Event, HEARTBEAT, JournalFrame, Note,
    NumberedAction, Person, PersonId, Request, Setup, Summary, Surroundings, TableId, TableState,
    ToGuest, ToHost,
};
use crate::games::Level;
use crate::reason::Reason;

/// The caller's name for one connection.
pub type LinkId = usize;

/// What the caller has established about whoever is on a link.
#[derive(Clone, Copy, Debug)]
pub struct Visitor {
    pub id: PersonId,
    /// None in the host's own program.
    pub ip: Option<Ipv4Addr>,
    pub bot: Option<Level>,
}

/// What outlasts a person's link.
#[derive(Default)]
struct Memory {
    visit: u64,
    number: u32,
    refusal: Option<Reason>,
    said: super::Throttle,
    allowance: limits::Allowance,
    /// This host has served this visit.
    served: bool,
}

pub struct Host {
    id: TableId,
    room: Room,
    readers: BTreeMap<LinkId, Reader>,
    memories: HashMap<PersonId, Memory>,
    /// Those whom an earlier host let in.
    known: Vec<PersonId>,
    /// Those who have not followed, or have gone without a word: where they listen, and since when.
    missed: BTreeMap<PersonId, (Option<SocketAddrV4>, Instant)>,
    /// When each player of a round last spoke, unless they have hung up.
    streaming: BTreeMap<PersonId, Instant>,
    /// When this host took up a table with a past, and how long its log was.
    since: Option<Instant>,
    inherited: u64,
    /// The voters to whom a running game could be handed now, and whether others can call each.
    pub heirs: Vec<(PersonId, bool)>,
    closed: bool,
}

impl Host {
    /// Opens an empty table. The creator then comes in like any other guest.
    pub fn new(id: TableId, setup: Setup, creator: Person, seed: u64) -> Result<Self, Reason> {
        let room = Room::open(setup, creator, seed)?;
        Ok(Self::of(id, room))
    }

    fn of(id: TableId, room: Room) -> Self {
        Self {
            id,
            room: Room { stamps: Some(id), ..room },
            readers: BTreeMap::new(),
            memories: HashMap::new(),
            known: Vec::new(),
            missed: BTreeMap::new(),
            streaming: BTreeMap::new(),
            since: None,
            inherited: 0,
            heirs: Vec::new(),
            closed: false,
        }
    }

    /// `ours` is less than all only where a test plays the first release.
    pub fn set_surroundings(&mut self, surroundings: Surroundings, ours: Capabilities) {
        self.room.surroundings = surroundings;
        self.room.stamps = ours.covers(Capabilities::FAIR_PLAY).then_some(self.id);
    }

    pub fn epoch(&self) -> Epoch {
        self.room.log.epoch
    }

    /// With the entries that are not final yet.
    pub fn state(&self) -> &TableState {
        &self.room.state
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.room.state)
    }

    /// Whether the link has been let in and is still served.
    pub fn serves(&self, link: LinkId) -> bool {
        self.readers.contains_key(&link)
    }

    /// Whether the person on a link has a seat.
    pub fn seats(&self, link: LinkId) -> bool {
        let person = self.readers.get(&link).and_then(|reader| reader.person);
        person.is_some_and(|id| self.room.state.seat_of(id).is_some())
    }

    pub fn serves_nobody(&self) -> bool {
        self.readers.is_empty()
    }

    /// Whether an earlier host let this person in.
    pub fn knows(&self, id: PersonId) -> bool {
        self.known.contains(&id)
    }

    pub fn has_removed(&self, id: PersonId) -> bool {
        self.room.has_removed(id)
    }

    /// Whether someone was removed who came from this address.
    pub fn bars(&self, ip: Ipv4Addr) -> bool {
        self.room.state.bans.iter().any(|ban| ban.ip == Some(ip))
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// An error refuses the link, and leaves the table as it was.
    pub fn handle_message(
        &mut self,
        now: Instant,
        link: LinkId,
        visitor: Visitor,
        message: ToHost,
    ) -> Result<(), Reason> {
        let reader = self.readers.get_mut(&link).map(|reader| {
            reader.heard = now;
            reader.person
        });
        self.room.run_grace(now);
        if let Some(Some(id)) = reader {
            let thought = if let ToHost::Thought(thought) = message { Some(thought) } else { None };
            self.room.hear_mover(now, id, thought);
            self.hear_player(now, id);
        }
        // A move that comes after the flag has fallen is too late.
        self.room.check_clock(now);
        match (reader, message) {
            (None, ToHost::Hello(hello)) => {
                let theirs = hello.capabilities;
                self.greet(now, link, visitor, hello).map_err(|reason| theirs.reword(reason))?
            }
            (Some(Some(id)), ToHost::Command(command)) => self.command(now, link, id, command),
            (Some(Some(_)), ToHost::Disclose(layout)) if self.room.play.is_some() => {
                self.room.receive_layout(now, layout)
            }
            (Some(Some(id)), ToHost::Disclose(layout)) => self.room.disclose(id, layout),
            (Some(Some(id)), ToHost::Stream(bytes)) => self.room.stream(id, &bytes),
            (Some(Some(id)), ToHost::Note { to, note }) => self.pass_note(id, to, note),
            (Some(Some(id)), ToHost::Review(bytes)) => self.pass_review(id, bytes),
            (Some(None), _) | (Some(_), ToHost::Beat | ToHost::Thought(_)) => {}
            _ => return Err(Reason::new("malformed_frame")),
        }
        self.settle(now);
        Ok(())
    }

    /// The first `count` entries are on enough disks to be shown.
    pub fn handle_final(&mut self, count: u64) {
        self.room.log.mark_final(count);
    }

    pub fn handle_timeout(&mut self, now: Instant) {
        let state = &self.room.state;
        let plays = |id| state.running().is_some() && state.seat_of(id).is_some();
        let dead = self
            .readers
            .iter()
            .filter(|(_, reader)| reader.is_dead(now, reader.person.is_some_and(plays)));
        for link in dead.map(|(link, _)| *link).collect::<Vec<_>>() {
            self.lose(now, link);
        }
        self.settle(now);
    }

    /// Frames for the journal. Nobody sees an entry before [`Self::handle_final`].
    pub fn poll_write(&mut self) -> Vec<JournalFrame> {
        self.room.log.take_unwritten()
    }

    /// The next message for a link. Ask only when it has room, so a slow reader delays nobody.
    pub fn poll_send(&mut self, now: Instant, link: LinkId) -> Option<ToGuest> {
        let Room { log, relay, .. } = &self.room;
        let message =
            self.readers.get_mut(&link)?.poll(now, log, relay.as_ref(), self.room.turn_ms(now))?;
        if let ToGuest::Closed(_) = message {
            self.readers.remove(&link);
        }
        Some(message)
    }

    /// Heartbeats are not timed one by one: a caller that comes back this often sends them all.
    pub fn poll_timeout(&self, now: Instant) -> Instant {
        let step = self.room.relay.as_ref().and_then(relay::Relay::next_step);
        let flag = self.room.time_to_flag(now).map(|left| now + left);
        flag.into_iter().chain(step).fold(now + HEARTBEAT / 2, Instant::min)
    }

    fn settle(&mut self, now: Instant) {
        if self.closed {
            return;
        }
        let stalled = self.stall(now);
        let strays = self.room.run_round(now, stalled);
        let strayed = |reader: &&mut Reader| reader.person.is_some_and(|id| strays.contains(&id));
        self.readers.values_mut().filter(strayed).for_each(|reader| reader.stream = None);
        let before = self.room.log.end();
        self.room.settle(now);
        self.show_out_the_unwelcome(before);
        let told =
            self.room.play.as_mut().is_none_or(|play| std::mem::replace(&mut play.told, true));
        for reader in self.readers.values_mut().filter(|_| !told) {
            if let Some(visible) = reader.person.and_then(|id| self.room.visible_layouts(id)) {
                reader.send_after(visible.game, ToGuest::Layouts(visible));
            }
        }
        self.tell_evening();
    }

    /// They are sent nothing from entry `index` on.
    fn show_out_the_unwelcome(&mut self, index: u64) {
        let unwelcome = |(link, reader): (&LinkId, &Reader)| {
            Some((*link, reader.person?, self.room.unwelcome(reader.person?)?))
        };
        for (link, id, reason) in self.readers.iter().filter_map(unwelcome).collect::<Vec<_>>() {
            self.dismiss(link, index, reason);
            if self.room.state.is_present(id) {
                self.room.append(Event::Went(id));
            }
        }
    }

    fn command(&mut self, now: Instant, link: LinkId, id: PersonId, command: NumberedAction) {
        let NumberedAction { number, .. } = command;
        let leaves = command.action == Action::Leave;
        let asks = matches!(command.action, Action::Ask(_));
        let memory = self.memories.entry(id).or_default();
        let refusal = if number <= memory.number {
            memory.refusal.clone().filter(|_| number == memory.number)
        } else {
            self.room.log.cause = Some(CommandId { person: id, visit: memory.visit, number });
            let refusal = self.carry_out_within_limits(now, id, command).err();
            let refusal = refusal.map(|reason| self.room.capabilities_of(id).reword(reason));
            self.room.log.cause = None;
            let memory = self.memories.entry(id).or_default();
            (memory.number, memory.refusal) = (number, refusal.clone());
            refusal
        };
        if asks || self.room.round().is_some() {
            self.settle(now);
        }
        if let Some(reader) = self.readers.get_mut(&link) {
            reader.send_after(self.room.log.end(), ToGuest::Done { number, refusal });
        }
        if leaves {
            self.room.leave_queue(id);
            self.leave(now, link, id);
        }
    }

    fn carry_out_within_limits(
        &mut self,
        now: Instant,
        id: PersonId,
        command: NumberedAction,
    ) -> Result<(), Reason> {
        if !limits::is_free(&command.action) {
            self.room.check_room(id)?;
            self.memories.entry(id).or_default().allowance.check(now, self.room.games)?;
        }
        let (before, is_move) = (self.room.log.end(), matches!(command.action, Action::Move(_)));
        // A draft replaces the one before, so laying out quickly costs nothing.
        let asks =
            matches!(&command.action, Action::Ask(it) if !matches!(it, Request::Draft { .. }));
        let result = self.carry_out(now, id, command);
        if self.room.log.end() > before || asks && result.is_ok() {
            self.memories.entry(id).or_default().allowance.charge(now, is_move);
        }
        result
    }

    fn carry_out(
        &mut self,
        now: Instant,
        id: PersonId,
        command: NumberedAction,
    ) -> Result<(), Reason> {
        let room = &mut self.room;
        room.check_understood(command.action.needs())?;
        room.check_reserved(&command.action)?;
        let seat = room.acting_seat(id, command.seat);
        match command.action {
            Action::Sit(seat) => room.sit(id, seat),
            Action::Stand => room.stand(id),
            Action::Ready(ready) => room.ready(id, ready),
            Action::Move(text) => room.play_move(now, seat?, &text),
            Action::Say(text) => self.say(now, id, &text),
            Action::Resign => room.resign(now, seat?),
            Action::Claim => room.claim(now, seat?),
            Action::Relieve(name) => room.relieve(seat?, &name),
            Action::Hint => room.state.check_hint(id).map(|()| room.append(Event::Hinted)),
            Action::Offer(kind) => room.offer(now, seat?, kind),
            Action::Answer(accept) => room.answer(now, seat?, accept),
            // Whoever holds every seat has nobody to resign to.
            Action::Leave if (0..room.state.terms.seats).all(|s| room.state.holds(id, s)) => Ok(()),
            Action::Leave => {
                let _no_game_to_lose = room.acting_seat(id, None).and_then(|s| room.resign(now, s));
                Ok(())
            }
            Action::Configure { rules, options } => {
                let game = room.state.game.id();
                room.configure(id, game, (rules, options))
            }
            Action::Switch { game, rules, options } => room.configure(id, &game, (rules, options)),
            Action::Ask(request) => self.grant(now, id, request),
            Action::Rule(ruling) => room.rule(now, id, ruling),
            #[cfg(test)]
            Action::Trial => {
                room.append(Event::Trial);
                Ok(())
            }
            Action::Shuffle => room.shuffle(id),
            Action::Unseat(seat) => room.unseat(id, seat),
            Action::Commit(seal) => room.commit(id, seal),
            Action::Team(seat, team) => room.choose_team(id, seat, team),
            Action::Handicap(seat, handicap) => room.choose_handicap(id, seat, handicap),
            Action::Remove(unwanted) => room.remove(id, unwanted),
            Action::Standing(standing) => {
                room.report_standing(id, standing);
                Ok(())
            }
        }
    }

    fn say(&mut self, now: Instant, id: PersonId, text: &str) -> Result<(), Reason> {
        let text = ChatLine::new(text)?;
        self.memories.entry(id).or_default().said.chat(now)?;
        let state = &self.room.state;
        let watches = |id| state.seat_of(id).is_none();
        // Whoever has seen a player's pieces must not be heard by the players.
        let knows = self.room.circle.evening.seats_before(id).next().is_some();
        let unheard = knows || !state.setup.options.watchers_heard;
        let aside = state.running().is_some() && unheard && watches(id) && !state.is_referee(id);
        match state.person(id).filter(|_| aside) {
            Some(from) => {
                for reader in self.readers.values_mut().filter(|r| r.person.is_some_and(watches)) {
                    let aside = ToGuest::Aside { from: from.clone(), text: text.clone() };
                    reader.send_after(self.room.log.end(), aside);
                }
            }
            None => self.room.append(Event::Said { from: id, text }),
        }
        Ok(())
    }

    /// Only a player of the latest game may speak to everyone.
    fn pass_note(&mut self, from: PersonId, to: Option<PersonId>, note: Note) {
        let plays = self.room.state.latest.as_ref().is_some_and(|it| it.seat_of(from).is_some());
        let hears = |id| id != from && to.map_or(plays, |to| to == id) && self.room.plays_fair(id);
        for reader in self.readers.values_mut().filter(|it| it.person.is_some_and(hears)) {
            if reader.has_room_for_notes() {
                reader.send_after(self.room.log.end(), ToGuest::Note { from, note: note.clone() });
            }
        }
    }

    /// Ends a link once it has been sent the entries before `index`.
    fn dismiss(&mut self, link: LinkId, index: u64, reason: Reason) {
        if let Some(reader) = self.readers.get_mut(&link)
            && reader.person.take().is_some()
        {
            reader.send_after(index, ToGuest::Closed(reason));
        }
    }
}
