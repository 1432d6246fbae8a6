//! A new host asking the players for their secret layouts. Meanwhile the game stands still.

use std::time::Instant;

use super::room::Room;
use crate::games::Seat;
use crate::table::{Event, JournalFrame, Layout, OfferKind};

impl Room {
    /// The seats that are still in, and whose layouts the referee lacks.
    pub fn missing(&self) -> Vec<Seat> {
        let Some(play) = &self.play else { return Vec::new() };
        let lacking = (0..).zip(&play.layouts).filter(|(_, layout)| layout.is_none());
        lacking.map(|(seat, _)| seat).filter(|&seat| play.referee.is_in(seat)).collect()
    }

    /// Takes a layout that opens one of the running game's seals.
    pub fn receive_layout(&mut self, now: Instant, layout: Layout) {
        let (Some(game), Some(play)) = (self.state.running(), &mut self.play) else { return };
        let seat = game.seals.iter().position(|seal| *seal == layout.seal());
        let Some(seat) = seat.filter(|&seat| play.layouts[seat].is_none()) else { return };
        let mut layouts = play.layouts.clone();
        layouts[seat] = Some(layout.clone());
        let Ok(referee) = game.referee(&self.state, &layouts) else { return };
        (play.layouts, play.referee, play.told) = (layouts, referee, false);
        self.log.note(JournalFrame::Secret(layout));
        self.gather();
        self.go_on(now);
    }

    /// Says whose layouts are missing, and asks those who are here: the host will see their armies.
    pub fn gather(&mut self) {
        let missing = self.missing();
        if self.state.running().is_some_and(|game| game.missing != missing) {
            self.append(Event::Missing(missing));
        }
        let (Some(game), Some(play)) = (self.state.running(), &self.play) else { return };
        let (asked, host) = (self.state.asked(), self.state.seat_of(self.state.host.id));
        let due = game.offer.is_none() && !play.refused && self.awaited.is_empty();
        let Some(host) = host.filter(|_| due && !asked.is_empty()) else { return };
        self.append(Event::Offered { seat: host, kind: OfferKind::Takeover });
        for seat in (0..self.state.terms.seats).filter(|s| *s != host && !asked.contains(s)) {
            self.append(Event::Answered { seat, accept: true });
        }
    }

    /// Someone whose layout is missing has come, and has not been asked on this link.
    pub fn ask_again(&mut self, seat: Seat) {
        if self.missing().contains(&seat) && !self.state.is_bot(seat) {
            self.withdraw_offer();
            self.play.iter_mut().for_each(|play| play.refused = false);
        }
    }
}
