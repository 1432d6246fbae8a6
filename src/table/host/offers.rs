//! Draws, undos and restarts, which need everyone's consent. A computer is not asked for an undo.

use std::time::Instant;

use super::clock::TurnClock;
use super::room::Room;
use crate::games::{Clock, Ending, Seat};
use crate::reason::Reason;
use crate::table::{Event, Offer, OfferKind};

/// One seat's offers between two moves, so that nobody can be pestered.
const MOST_OFFERS: usize = 3;

impl Room {
    pub fn offer(&mut self, now: Instant, seat: Seat, kind: OfferKind) -> Result<(), Reason> {
        let made =
            self.running_for(seat)?.offers.iter().filter(|&&offerer| offerer == seat).count();
        if !self.state.allows(kind) {
            return Err(Reason::new("undo_forbidden"));
        }
        if kind == OfferKind::Takeover {
            self.running()?.refused = false;
            return Ok(());
        }
        let alone = self.state.seated(seat).is_some_and(|s| self.state.plays_computer(s.person.id));
        if kind == OfferKind::Undo && alone {
            return self.undo(now, seat);
        }
        match self.open_offer() {
            // Two draw offers that cross are an agreement.
            Some(open) if open.kind == kind && kind != OfferKind::Undo && open.seat != seat => {
                return self.answer(now, seat, true);
            }
            Some(_) => return Err(Reason::new("offer_pending")),
            None => {}
        }
        if kind == OfferKind::Undo && self.undo_point(seat).is_none() {
            return Err(Reason::new("nothing_to_undo"));
        }
        if made >= MOST_OFFERS {
            return Err(Reason::new("too_many_offers").with("most", MOST_OFFERS));
        }
        let offer = Offer { seat, kind, agreed: vec![seat] };
        if self.is_agreed(&offer) {
            return self.carry_out(now, &offer);
        }
        self.running()?.offers.push(seat);
        self.append(Event::Offered { seat, kind });
        Ok(())
    }

    pub fn answer(&mut self, now: Instant, seat: Seat, accept: bool) -> Result<(), Reason> {
        self.running_for(seat)?;
        let offer = self.open_offer().ok_or_else(|| Reason::new("no_offer"))?;
        // Declining one's own offer withdraws it.
        if accept && offer.agreed.contains(&seat) {
            return Err(Reason::new("own_offer"));
        }
        self.running()?.refused |= !accept && offer.kind == OfferKind::Takeover;
        self.append(Event::Answered { seat, accept });
        self.finish_offer(now);
        Ok(())
    }

    /// Carries the open offer out if all have agreed.
    pub fn finish_offer(&mut self, now: Instant) {
        if let Some(offer) = self.open_offer().filter(|offer| self.is_agreed(offer)) {
            let _checked_when_offered = self.carry_out(now, &offer);
        }
    }

    /// An offer does not outlive the company that it was made in.
    pub fn withdraw_offer(&mut self) {
        if let Some(Offer { seat, .. }) = self.open_offer() {
            self.append(Event::Answered { seat, accept: false });
        }
    }

    fn open_offer(&self) -> Option<Offer> {
        self.state.running()?.offer.clone()
    }

    /// Every seat still in must agree. Someone who holds several agrees for all of them.
    fn is_agreed(&self, offer: &Offer) -> bool {
        let is_in = |seat| self.play.as_ref().is_some_and(|play| play.referee.is_in(seat));
        let mut players = (0..self.state.terms.seats)
            .filter(|&seat| is_in(seat))
            .flat_map(|seat| self.state.seated(seat));
        players.all(|player| offer.agreed.iter().any(|&s| self.state.holds(player.person.id, s)))
    }

    fn carry_out(&mut self, now: Instant, offer: &Offer) -> Result<(), Reason> {
        match offer.kind {
            OfferKind::Draw => self.finish(now, Ending::draw("agreed")),
            OfferKind::Undo => self.undo(now, offer.seat)?,
            // The players now send their layouts.
            OfferKind::Takeover => {}
            OfferKind::Restart => {
                self.finish(now, Ending::void("restart"));
                if self.state.free_seat().is_none() {
                    self.start(now);
                }
            }
        }
        Ok(())
    }

    /// How many plies came before this seat's last.
    fn undo_point(&self, seat: Seat) -> Option<usize> {
        self.state.running()?.plies.iter().rposition(|ply| ply.seat == seat)
    }

    fn undo(&mut self, now: Instant, seat: Seat) -> Result<(), Reason> {
        let keep = self.undo_point(seat).ok_or_else(|| Reason::new("nothing_to_undo"))?;
        let mut referee = self.state.game.referee(&self.state.setup.rules, None)?;
        for ply in self.state.running().iter().flat_map(|game| &game.plies[..keep]) {
            referee.play(&ply.text)?;
        }
        let clocks = match self.state.terms.clock {
            Clock::PerMove { ms } => vec![ms; self.state.seats.len()],
            _ => self.clocks(now),
        };
        let play = self.running()?;
        (play.referee, play.clock) = (referee, TurnClock::new(now));
        self.append(Event::Undone { keep: keep as u32, clocks });
        Ok(())
    }
}
