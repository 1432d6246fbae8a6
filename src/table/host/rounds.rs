//! Real-time games at a table: teams, starting a round, running it, and the evening's score.

use std::time::{Duration, Instant};

use super::lobby::unready;
use super::relay::Relay;
use super::room::Room;
use crate::games::{Ending, Live, Seat, Stance, Team};
use crate::reason::Reason;
use crate::table::{Event, HOSTLESS, PersonId, Reseating, STALL, Standing, Tally};

/// What follows a person from seat to seat.
#[derive(Clone, Copy, Default)]
pub struct Repute {
    pub standing: Standing,
    pub tonight: Tally,
}

impl Room {
    pub fn choose_team(&mut self, id: PersonId, seat: Seat, team: Team) -> Result<(), Reason> {
        let teams = self.state.game.live().map_or(0, |live| live.teams().len());
        if usize::from(team) >= teams {
            return Err(Reason::new("no_such_team"));
        }
        self.choose_stance(id, seat, &|stance| Stance { team, ..stance })
    }

    pub fn choose_handicap(
        &mut self,
        id: PersonId,
        seat: Seat,
        handicap: u8,
    ) -> Result<(), Reason> {
        match self.state.most_handicap() {
            0 => Err(Reason::new("no_handicap")),
            most if handicap > most => Err(Reason::new("bad_handicap").with("most", most)),
            _ => self.choose_stance(id, seat, &|stance| Stance { handicap, ..stance }),
        }
    }

    /// The host chooses for the computer players.
    fn choose_stance(
        &mut self,
        id: PersonId,
        seat: Seat,
        change: &dyn Fn(Stance) -> Stance,
    ) -> Result<(), Reason> {
        if !(id == self.state.host.id && self.state.seated(seat).is_some_and(|s| s.person.is_bot()))
        {
            self.acting_seat(id, Some(seat))?;
        }
        self.reseat(Reseating::Chosen, |seats| {
            let Some(seated) = &mut seats[usize::from(seat)] else { return };
            let (old, new) = (seated.stance, change(seated.stance));
            seated.stance = new;
            seated.ready &= old == new || seated.person.is_bot();
            // A handicap leaves the round without points, to which nobody has agreed.
            if old.handicap == 0 && new.handicap > 0 {
                unready(seats);
            }
        })
    }

    pub fn report_standing(&mut self, id: PersonId, standing: Standing) {
        self.standings.entry(id).or_default().standing = standing;
        self.show_standings();
    }

    /// Starts a round if those seated make one. They are all ready.
    pub fn start_round(&mut self, now: Instant, live: &dyn Live) {
        let opening =
            live.opening(&self.state.setup.rules, &self.state.stances(), self.lots.u64(..));
        let Ok((arbiter, opening)) = opening.and_then(|text| Ok((live.arbiter(&text, 0)?, text)))
        else {
            return;
        };
        self.checkpoint();
        self.relay = Some(Relay::new(now, arbiter, self.log.end()));
        self.append(Event::Started { opening, clocks: Vec::new() });
    }

    /// The round, while it runs.
    pub fn round(&mut self) -> Option<&mut Relay> {
        self.relay.as_mut().filter(|relay| !relay.ended)
    }

    pub fn stream(&mut self, id: PersonId, bytes: &[u8]) {
        if let (Some(seat), Some(relay)) = (self.state.seat_of(id), self.round()) {
            relay.arbiter.receive(seat, bytes);
        }
    }

    /// Steps the round if that is due. Returns who needs a snapshot. While the host's own network
    /// is `stalled` the round waits, for as long as its players do.
    pub fn run_round(&mut self, now: Instant, stalled: Option<Duration>) -> Vec<PersonId> {
        if stalled.is_some_and(|time| time > STALL + HOSTLESS) {
            self.end_round(now, Ending::void("host_gone"), Vec::new());
        }
        let waits = stalled.is_some() || self.state.paused;
        let Some(relay) =
            self.round().filter(|relay| relay.next_step().is_some_and(|due| now >= due))
        else {
            return Vec::new();
        };
        if waits {
            relay.stand_still(now);
            return Vec::new();
        }
        let strays = relay.step(now);
        if let Some((ending, points)) = relay.arbiter.result() {
            self.end_round(now, ending, points);
        }
        strays.into_iter().filter_map(|seat| Some(self.state.seated(seat)?.person.id)).collect()
    }

    pub fn end_round(&mut self, now: Instant, ending: Ending, points: Vec<i32>) {
        let Some(relay) = self.round() else { return };
        relay.ended = true;
        self.ended = Some(now);
        let rated = self.state.unrated().is_none();
        for (seat, seated) in
            (0..).zip(&self.state.seats).filter_map(|(n, s)| Some((n, s.as_ref()?)))
        {
            let repute = self.standings.entry(seated.person.id).or_default();
            let before = repute.tonight.points;
            repute.tonight.add(seat, &ending, &points);
            let gain = if rated { repute.tonight.points - before } else { 0 };
            if gain != 0 {
                repute.standing = Standing::Points(repute.standing.points().saturating_add(gain));
            }
        }
        if !points.is_empty() {
            self.append(Event::Scored(points));
        }
        self.append(Event::Over { ending, clocks: Vec::new() });
        self.show_standings();
    }

    /// During a game this changes nothing: its end shows them.
    pub fn show_standings(&mut self) {
        let standings = self.standings.clone();
        let _not_during_a_game = self.reseat(Reseating::Chosen, |seats| {
            for seated in seats.iter_mut().flatten() {
                let repute = standings.get(&seated.person.id).copied().unwrap_or_default();
                (seated.standing, seated.tonight) = (repute.standing, repute.tonight);
            }
        });
    }
}
