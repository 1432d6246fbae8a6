//! Making updates of what has happened.

use std::path::PathBuf;

use super::{Phase, Session};
use crate::client::api::{Joined, Over, Seats};
use crate::client::{Explained, Update, fault_text};
use crate::table::{Event, Person, Portrait, Reseating};

impl Session {
    /// The history before we came is folded in silence.
    pub(super) fn tell(&mut self, update: Update) {
        let muted = matches!(&update, Update::Chat { from, .. } | Update::Whisper { from, .. } if self.is_muted(from.id));
        if self.phase.is_joined() && !muted {
            self.updates.push_back(update);
        }
    }

    pub(super) fn tell_of_joining(&mut self) {
        let Some(state) = self.state() else { return };
        let joined = Joined {
            table: self.table(),
            address: self.address().into(),
            seat: self.seat(),
            name: state.person(self.me).map(|me| me.label()),
            id: self.me,
            game: state.setup.game.clone(),
            rules: state.setup.rules.clone(),
            options: state.setup.options,
        };
        let offer = state.running().and_then(|game| game.offer.as_ref());
        let offer =
            offer.and_then(|it| self.remark_on(&Event::Offered { seat: it.seat, kind: it.kind }));
        let running = state.running().is_some();
        (self.told.host, self.told.address, self.told.game) =
            (Some(state.host.id), self.address(), state.game.id());
        self.tell(Update::Joined(joined.into()));
        self.tell_of_seats();
        if running {
            self.tell_of_position(false);
        }
        self.updates.extend(offer);
        if self.is_paused() {
            self.tell(Update::Paused { paused: true });
        }
        if self.evening().is_some_and(|evening| *evening != Default::default()) {
            self.tell_of_evening();
        }
        self.tell_of_ally_layout();
        if !self.is_linked() {
            self.tell(Update::Link { up: false });
        }
        if self.fault().is_some() {
            self.tell_of_fault();
        }
    }

    /// What `event` does to the table, given the table just before it.
    pub(super) fn remark_on(&self, event: &Event) -> Option<Update> {
        let replica = self.shown()?;
        let state = &replica.state;
        let (running, person) = (state.running(), |id| state.person(id).cloned());
        let player = |seat| state.seated(seat).map(|seated| seated.person.clone());
        let plays = |id| running.is_some() && state.seat_of(id).is_some_and(|it| replica.is_in(it));
        let looks_on =
            |who: &Person| who.portrait == Portrait::ONLOOKER && state.seat_of(who.id).is_none();
        Some(match *event {
            // Computer players come and go with the host, and with those for whom they stand in.
            Event::Came(ref who) if who.is_bot() && running.is_some() => return None,
            Event::Went(id) if state.person(id)?.is_bot() && running.is_some() => return None,
            // Players need no line and no chime at each turn of the projector's pages.
            Event::Came(ref who) if looks_on(who) => return None,
            Event::Went(id) if looks_on(state.person(id)?) => return None,
            Event::Came(ref who) if plays(who.id) => Update::Returned(who.clone()),
            Event::Came(ref who) => Update::Came(who.clone()),
            Event::Went(id) if plays(id) => Update::Dropped(person(id)?),
            Event::Went(id) => Update::Went(person(id)?),
            Event::Seats { why: Reseating::Shuffled, .. } => Update::Shuffled,
            Event::Seats { why: Reseating::Swapped, .. } => Update::Swapped,
            Event::Seats { why: Reseating::Unseated(id), .. } => Update::Unseated(person(id)?),
            Event::Seats { why: Reseating::CalledOff, .. } => Update::CalledOff,
            Event::Removed(id) => Update::Removed(person(id)?),
            Event::Claimed(seat) => Update::Claimed(player(seat)?),
            Event::Relieved { seat, ref by } if by.is_bot() => Update::Relieved(player(seat)?),
            Event::Copied => Update::Copied,
            Event::Paused(paused) if paused != state.paused => Update::Paused { paused },
            Event::TimeAdded { ref seats, seconds, .. } => {
                let players = seats.iter().filter_map(|&seat| player(seat)).collect();
                Update::TimeAdded { seats: seats.clone(), seconds, players }
            }
            Event::Undone { .. } => Update::Undone,
            Event::Configured { ref setup, .. } => Update::Configured {
                game: setup.resolve().ok()?.0.id(),
                rules: setup.rules.clone(),
                options: setup.options,
                switched: setup.game != state.setup.game,
            },
            Event::Said { from, ref text } => {
                Update::Chat { from: person(from)?, text: text.clone(), aside: false }
            }
            Event::Offered { seat, kind } => Update::Offered { seat, kind, by: player(seat)? },
            Event::Answered { seat, accept: accepted } => {
                let offer = running?.offer.as_ref()?;
                let withdrawn = !accepted && offer.seat == seat;
                Update::Answered { seat, kind: offer.kind, accepted, by: player(seat)?, withdrawn }
            }
            Event::Grace { seat, .. } if state.holds(self.me, seat) => return None,
            Event::Grace { seat, ms } if state.is_away(seat) => Update::Away { seat, ms_left: ms },
            Event::Grace { seat, .. } => Update::Back { seat },
            _ => return None,
        })
    }

    /// Tells what `event` has done to the game, given the table just after it.
    pub(super) fn tell_of(&mut self, event: &Event, record: Option<PathBuf>) {
        let Some(game) = self.state().and_then(|state| state.latest.as_ref()) else { return };
        match event {
            Event::Started { .. } => {
                self.tell(Update::Started { seat: self.seat() });
                self.tell_of_position(true);
            }
            Event::Moved { ply, .. } => {
                self.tell(Update::Moved { n: game.plies.len(), ply: ply.clone() });
                self.owes_turn = self.phase.is_joined();
            }
            Event::Undone { .. } => self.tell_of_position(false),
            Event::Paused(false) => return self.tell_of_turn(),
            Event::Missing(seats) if seats.is_empty() => self.tell_of_position(false),
            Event::Over { .. } => {
                self.tell_of_end(record);
                self.updates.extend(self.audit().cloned().map(Update::Audited));
            }
            _ => return,
        }
        self.pending.predicted = None;
    }

    pub(super) fn tell_of_fault(&mut self) {
        let message = self
            .state()
            .zip(self.fault())
            .map(|(state, it)| fault_text(it, &state.host, self.lang));
        self.tell(Update::Fault { fault: self.fault(), message });
    }

    pub(super) fn tell_of_seats(&mut self) {
        self.told.ladder = self.ladder_ratings();
        if let Some(state) = self.state() {
            self.tell(Update::Seats(Seats::of(state, self.me, self.told.ladder.clone()).into()));
        }
    }

    pub(super) fn tell_of_position(&mut self, at_start: bool) {
        let game = self.state().and_then(|state| state.latest.as_ref());
        let moves = game.iter().flat_map(|game| &game.plies).map(|ply| ply.text.clone()).collect();
        let position = self.view().map(|view| view.position());
        let position = position.or_else(|| Some(self.round()?.position()));
        self.tell(Update::Position { position, moves, at_start });
        self.tell_of_turn();
    }

    pub(super) fn tell_of_turn(&mut self) {
        let Some((seat, view)) = self.turn().zip(self.view()) else { return };
        let own = self.is_my_turn().then_some(view);
        let dial = self.dial(seat);
        self.tell(Update::Turn {
            seat,
            legal: own.map(|view| view.legal()),
            warning: own.and_then(|view| view.warning()).map(|it| Explained::new(it, self.lang)),
            ms_left: dial.map(|dial| dial.turn.as_millis() as u64),
            total_ms_left: dial.and_then(|dial| dial.total).map(|left| left.as_millis() as u64),
        });
    }

    pub(super) fn tell_of_end(&mut self, record: Option<PathBuf>) {
        self.carry_result();
        let parts = (self.round(), self.audit());
        if let Some(over) =
            self.state().and_then(|it| Over::of(it, parts, (record, self.signed()), self.lang))
        {
            self.tell(Update::Over(over.into()));
        }
    }

    pub(super) fn tell_of_host(&mut self) {
        let Some(state) = self.state().filter(|_| self.is_linked()) else { return };
        let host = state.host.clone();
        if self.told.host.replace(host.id) != Some(host.id) {
            // A new host knows only the standings of those who were seated.
            (self.told.address, self.told.standing) = (self.address(), Default::default());
            self.tell(Update::Host { host, table: self.table(), address: self.address().into() });
        }
    }

    /// Tells the table of a new standing, and the front end of a new address.
    pub(super) fn report_changes(&mut self) {
        let Some(state) = self.state().filter(|_| self.phase == Phase::Present) else { return };
        let standing = self.recorder.as_ref().map(|it| it.ledger.standing(state.game, self.me));
        self.report(standing.unwrap_or_default());
        let ladder = self.ladder_ratings();
        if !ladder.iter().flatten().eq(self.told.ladder.iter().flatten()) {
            self.tell_of_seats();
        }
        self.share_draft();
        if std::mem::replace(&mut self.told.address, self.place.address) != self.place.address {
            self.tell(Update::Address(self.address().into()));
        }
    }
}
