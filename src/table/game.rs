//! One game, as the log tells it.

use std::time::Duration;

use super::state::{broken, check};
use super::{Event, GRACE, Layout, OfferKind, Person, PersonId, Seal, Stamp, TableState};
use crate::games::{Ending, Ply, Referee, Seat};
use crate::reason::Reason;

/// Once a player has been away for so long in one game, the shorter wait is enough for a claim.
const ALLOWANCE: Duration = Duration::from_secs(180);
const SHORT_GRACE: Duration = Duration::from_secs(20);

/// The wait before a claim, for someone with this much of their allowance left.
pub(super) fn grace_with(allowance: Duration) -> Duration {
    allowance.clamp(SHORT_GRACE, GRACE)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub seat: Seat,
    pub kind: OfferKind,
    /// The seats that have agreed so far, the offerer's first.
    pub agreed: Vec<Seat>,
}

/// One game, running or finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub stamp: Option<Stamp>,
    /// By seat, as they sat at the start. Only a real-time game starts with empty seats.
    pub players: Vec<Option<Person>>,
    pub opening: String,
    /// By seat, in a game with secret layouts. The layouts come at its end.
    pub seals: Vec<Seal>,
    pub layouts: Vec<Layout>,
    pub plies: Vec<Ply>,
    /// Milliseconds left for each seat when the current turn began; empty in an untimed game.
    pub clocks: Vec<u32>,
    pub offer: Option<Offer>,
    pub undos: u32,
    pub hints: u32,
    /// Milliseconds of grace left for each seat, as last announced.
    pub grace: Vec<u32>,
    /// By seat: what is left of [`ALLOWANCE`].
    pub(super) allowances: Vec<Duration>,
    pub claimed: Vec<Seat>,
    /// In a board game: the host and the people who played at its start, as a rule without phones.
    pub voters: Vec<PersonId>,
    /// The seats whose layouts a new host lacks.
    pub missing: Vec<Seat>,
    /// It went on at a copy of its table, or the computer stood in for a player.
    pub copied: bool,
    pub relieved: bool,
    /// By seat, at the end of a game that is played for points.
    pub points: Vec<i32>,
    pub ending: Option<Ending>,
}

impl Match {
    /// At its start, untimed and without voters.
    pub(super) fn new(players: Vec<Option<Person>>, opening: String, seals: Vec<Seal>) -> Self {
        Self {
            stamp: None,
            grace: vec![GRACE.as_millis() as u32; players.len()],
            allowances: vec![ALLOWANCE; players.len()],
            players,
            opening,
            seals,
            layouts: Vec::new(),
            plies: Vec::new(),
            clocks: Vec::new(),
            offer: None,
            undos: 0,
            hints: 0,
            claimed: Vec::new(),
            voters: Vec::new(),
            missing: Vec::new(),
            copied: false,
            relieved: false,
            points: Vec::new(),
            ending: None,
        }
    }

    /// For how long this seat's next absence must last before it can be claimed.
    pub fn next_grace(&self, seat: Seat) -> Duration {
        self.allowances.get(usize::from(seat)).map_or(GRACE, |&left| grace_with(left))
    }

    /// Where this person sat at the start.
    pub fn seat_of(&self, id: PersonId) -> Option<Seat> {
        (0..self.players.len() as Seat)
            .find(|&seat| self.player(seat).is_some_and(|it| it.id == id))
    }

    /// A referee at the start of this game, given its secret layouts if it has any.
    pub(super) fn first_referee(
        &self,
        state: &TableState,
        layouts: &[Layout],
    ) -> Result<Box<dyn Referee>, Reason> {
        let rules = &state.setup.rules;
        let Some(dealer) = state.game.layouts() else { return state.game.referee(rules, None) };
        let texts: Vec<_> = layouts.iter().map(|layout| &*layout.text).collect();
        dealer.deal(
            rules,
            &texts,
            state.game.view(rules, &self.opening)?.turn().unwrap_or_default(),
        )
    }

    /// A referee at this game's latest position. `layouts` is by seat, and empty in an open game.
    pub(super) fn referee(
        &self,
        state: &TableState,
        layouts: &[Option<Layout>],
    ) -> Result<Box<dyn Referee>, Reason> {
        if let Some(dealer) = state.game.layouts() {
            let known: Vec<_> =
                layouts.iter().map(|layout| Some(&*layout.as_ref()?.text)).collect();
            return dealer.rebuild(&state.setup.rules, &self.opening, &known, &self.plies);
        }
        let mut referee = self.first_referee(state, &[])?;
        self.plies.iter().try_for_each(|ply| referee.redo(ply).map(drop))?;
        Ok(referee)
    }

    pub fn player(&self, seat: Seat) -> Option<&Person> {
        self.players.get(usize::from(seat))?.as_ref()
    }

    pub(super) fn apply(&mut self, event: &Event, host: PersonId) -> Result<(), Reason> {
        let seats = self.players.len();
        let taken: Vec<Seat> =
            (0..seats as Seat).filter(|&seat| self.player(seat).is_some()).collect();
        let is_seat = |seat: &Seat| taken.contains(seat);
        match event {
            Event::Moved { ply, clocks } => {
                check(is_seat(&ply.seat) && self.layouts.is_empty())?;
                self.set_clocks(clocks)?;
                // Moving instead of answering declines, and any move outdates an undo.
                self.offer.take_if(|o| o.kind == OfferKind::Undo || !o.agreed.contains(&ply.seat));
                self.plies.push(ply.clone());
            }
            Event::Offered { seat, kind } => {
                check(is_seat(seat))?;
                self.offer = Some(Offer { seat: *seat, kind: *kind, agreed: vec![*seat] });
            }
            Event::Answered { seat, accept } => {
                check(is_seat(seat))?;
                let agreed = &mut self.offer.as_mut().ok_or_else(broken)?.agreed;
                if !agreed.contains(seat) {
                    agreed.push(*seat);
                }
                self.offer.take_if(|_| !accept);
            }
            Event::Undone { keep, clocks } => {
                self.set_clocks(clocks)?;
                self.plies.truncate(*keep as usize);
                self.offer = None;
                self.undos = self.undos.saturating_add(1);
            }
            Event::TimeAdded { seats, clocks, .. } => {
                check(seats.iter().all(is_seat) && seats.len() <= taken.len())?;
                self.set_clocks(clocks)?;
            }
            Event::Hinted => self.hints = self.hints.saturating_add(1),
            Event::Revealed(layouts) => {
                check(layouts.len() == seats && self.layouts.is_empty())?;
                self.layouts.clone_from(layouts);
            }
            Event::Grace { seat, ms } => {
                *self.grace.get_mut(usize::from(*seat)).ok_or_else(broken)? = *ms
            }
            Event::Claimed(seat) => {
                check(is_seat(seat) && !self.claimed.contains(seat))?;
                self.claimed.push(*seat);
            }
            Event::Copied => (self.copied, self.voters) = (true, vec![host]),
            Event::Missing(seats) => {
                check(seats.iter().all(is_seat) && seats.len() <= self.seals.len())?;
                self.missing.clone_from(seats);
            }
            Event::Scored(points) => {
                check(points.len() == seats)?;
                self.points.clone_from(points);
            }
            Event::Over { ending, clocks } => {
                check(ending.winners.iter().all(is_seat))?;
                self.set_clocks(clocks)?;
                self.offer = None;
                self.ending = Some(ending.clone());
            }
            _ => return Err(broken()),
        }
        Ok(())
    }

    fn set_clocks(&mut self, clocks: &[u32]) -> Result<(), Reason> {
        check(clocks.len() == self.clocks.len())?;
        self.clocks = clocks.to_vec();
        Ok(())
    }
}
