//! The table's state together with the viewer's game, kept in step with the log.

use std::time::{Duration, Instant};

use data_encoding::BASE64;

use crate::games::{Ending, Follower, Seat, View};
use crate::reason::{Cause, Reason};
use crate::store::Record;
use crate::table::{Audit, Course, Entry, Event, PersonId, TableId, TableState, VisibleLayouts};

/// A round's record stops here, so that its file can still be read.
const MOST_STREAM_BYTES: usize = 32 << 20;

pub struct Replica {
    pub state: TableState,
    /// The latest turn-based game, or before any the position at which one would start.
    pub view: Option<Box<dyn View>>,
    /// The latest real-time round, and the arbiter's messages in it.
    pub round: Option<Box<dyn Follower>>,
    stream: Vec<Vec<u8>>,
    stream_bytes: usize,
    /// When a round's clock reads 0.
    origin: Instant,
    pub turn_began: Instant,
    /// When the host last said how long the turn had run.
    heard: Instant,
    /// When each seat's grace was announced.
    graced: Vec<Instant>,
    /// Where the latest game starts in the log.
    pub game_index: u64,
    /// The layouts that we were shown for the latest game.
    told: Vec<Option<String>>,
    /// What replaying the latest game made of its referee, once it is over.
    pub audit: Option<Audit>,
}

impl Replica {
    pub fn at(checkpoint: &Event, now: Instant) -> Result<Self, Reason> {
        let state = TableState::at(checkpoint)?;
        let view = first_view(&state)?;
        Ok(Self {
            state,
            view,
            round: None,
            stream: Vec::new(),
            stream_bytes: 0,
            origin: now,
            turn_began: now,
            heard: now,
            graced: Vec::new(),
            game_index: 0,
            told: Vec::new(),
            audit: None,
        })
    }

    /// `visible` is the latest that the host has sent.
    pub fn apply(
        &mut self,
        entry: &Entry,
        visible: &VisibleLayouts,
        me: PersonId,
    ) -> Result<(), Reason> {
        self.state.apply(entry)?;
        let (event, index) = (&entry.event, entry.index);
        self.heard = Instant::now();
        match event {
            Event::Moved { ply, .. } => {
                let view = self.view.as_mut().ok_or_else(|| Reason::of(Cause::BrokenLog))?;
                view.apply(ply).map_err(|why| {
                    Reason::new("host_broke_rules").with("move", &ply.text).with("code", why.code)
                })?;
            }
            Event::Started { .. } | Event::Configured { .. } => {
                self.told =
                    if visible.game == index { visible.layouts.clone() } else { Vec::new() };
                (self.game_index, self.audit) = (index, None);
                (self.stream, self.stream_bytes) = (Vec::new(), 0);
                let live = self.state.game.live().zip(self.state.latest.as_ref());
                let round =
                    live.map(|(live, game)| live.follower(&game.opening, self.state.seat_of(me)));
                self.round = round.transpose()?;
                if let Event::Configured { .. } = event {
                    self.view = first_view(&self.state)?;
                }
                self.rebuild_view()?;
            }
            Event::Grace { seat, .. } => {
                self.graced.resize(self.state.seats.len(), Instant::now());
                self.graced[usize::from(*seat)] = Instant::now();
            }
            Event::Claimed(seat) => self.view.iter_mut().for_each(|view| view.note_claim(*seat)),
            Event::Undone { .. } | Event::Revealed(_) => self.rebuild_view()?,
            Event::Over { .. } => self.audit = Audit::of(&self.state, &self.told),
            _ => {}
        }
        Ok(())
    }

    /// Ends the running game otherwise than by the log.
    pub fn conclude(&mut self, course: &Course) -> Result<(), Reason> {
        self.state.latest.iter_mut().for_each(|game| course.write_into(game));
        self.audit = Audit::of(&self.state, &self.told);
        self.rebuild_view()
    }

    /// Takes in layouts that we were not shown at the start. Returns whether there were any.
    pub fn learn(&mut self, visible: &VisibleLayouts) -> bool {
        if visible.game == self.game_index && self.state.running().is_some() {
            self.told.resize(visible.layouts.len(), None);
            let fresh = self
                .told
                .iter_mut()
                .zip(&visible.layouts)
                .filter(|(told, new)| told.is_none() && new.is_some());
            if fresh.map(|(told, new)| told.clone_from(new)).count() > 0 {
                return self.rebuild_view().is_ok();
            }
        }
        false
    }

    /// Runs the round up to `now`, and returns what to send to its arbiter.
    pub fn advance(&mut self, now: Instant) -> Option<Vec<u8>> {
        let now = self.millis(now);
        self.round.as_mut()?.advance(now)
    }

    /// Takes a message from the round's arbiter, and returns the seats that it has put out.
    pub fn receive(
        &mut self,
        arrived: Instant,
        bytes: Vec<u8>,
        keep: bool,
    ) -> Result<Vec<Seat>, Reason> {
        let now = self.millis(arrived);
        let Some(round) = &mut self.round else { return Ok(Vec::new()) };
        let mut seats: Vec<_> = (0..self.state.terms.seats).filter(|&it| round.is_in(it)).collect();
        round.receive(now, &bytes)?;
        seats.retain(|&seat| !round.is_in(seat));
        self.stream_bytes += size_of::<Vec<u8>>() + bytes.len();
        self.stream.extend((keep && self.stream_bytes <= MOST_STREAM_BYTES).then_some(bytes));
        Ok(seats)
    }

    fn millis(&self, at: Instant) -> u64 {
        at.saturating_duration_since(self.origin).as_millis() as u64
    }

    /// The latest game as it is kept, if it has ended in `state`: ours, or ours one event later.
    pub fn record(&self, state: &TableState, table: TableId) -> Option<Record> {
        self.record_as(state, table, state.latest.as_ref()?.ending.clone()?)
    }

    pub fn record_as(&self, state: &TableState, table: TableId, ending: Ending) -> Option<Record> {
        let record = Record::of(state, table, self.game_index, ending)?;
        let stream = self.stream.iter().map(|bytes| BASE64.encode(bytes)).collect();
        let feat = self.round.as_ref().and_then(|round| round.feat());
        Some(Record { audit: Audit::of(state, &self.told), stream, feat, ..record })
    }

    /// The seat to move, while a game runs.
    pub fn turn(&self) -> Option<Seat> {
        self.state.running().and(self.view.as_ref()?.turn())
    }

    /// What an absent player has left.
    pub fn grace_left(&self, seat: Seat) -> Duration {
        let (seat, game) = (usize::from(seat), self.state.running());
        let announced = game.and_then(|game| game.grace.get(seat)).copied().unwrap_or(0);
        let since = self.graced.get(seat).map_or(Duration::ZERO, Instant::elapsed);
        Duration::from_millis(announced.into()).saturating_sub(since)
    }

    /// How long the current turn has run. It stands still while its player is away, or in a pause.
    pub fn turn_time(&self, until: Instant) -> Duration {
        let held = self.state.paused || self.turn().is_some_and(|seat| self.state.is_away(seat));
        let until = if held { self.heard.min(until) } else { until };
        let runs = self.state.running().is_some_and(|game| game.missing.is_empty());
        self.turn()
            .filter(|_| runs)
            .map_or(Duration::ZERO, |_| until.saturating_duration_since(self.turn_began))
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        let in_round = self.round.as_ref().is_some_and(|round| round.is_in(seat));
        in_round || self.view.as_ref().is_some_and(|view| view.is_in(seat))
    }

    /// A cheat's revealed layouts may not fit the game, which is then shown as we saw it.
    fn rebuild_view(&mut self) -> Result<(), Reason> {
        let Some(view) = &mut self.view else { return Ok(()) };
        let revealed = self.state.latest.iter().flat_map(|game| &game.layouts);
        let revealed: Vec<_> = revealed.map(|layout| Some(layout.text.clone())).collect();
        let open = (!revealed.is_empty()).then(|| replay(&self.state, &revealed).ok());
        *view = open.flatten().map_or_else(|| replay(&self.state, &self.told), Ok)?;
        Ok(())
    }
}

/// A real-time game has none.
fn first_view(state: &TableState) -> Result<Option<Box<dyn View>>, Reason> {
    state.game.live().is_none().then(|| replay(state, &[])).transpose()
}

fn replay(state: &TableState, known: &[Option<String>]) -> Result<Box<dyn View>, Reason> {
    let rules = &state.setup.rules;
    let Some(game) = &state.latest else {
        return state.game.first_view(rules);
    };
    let mut view = state.game.view(rules, &game.opening)?;
    for (seat, layout) in (0..state.terms.seats).zip(known) {
        layout.iter().try_for_each(|layout| view.learn(seat, layout))?;
    }
    game.claimed.iter().for_each(|&seat| view.note_claim(seat));
    game.plies.iter().try_for_each(|ply| view.apply(ply))?;
    Ok(view)
}
