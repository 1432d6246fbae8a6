//! Two players changing places, by consent.

use super::lobby::unready;
use super::room::Room;
use crate::games::Seat;
use crate::reason::{Cause, Reason};
use crate::table::{Incident, PersonId, Reseating, Swap};

impl Room {
    /// A computer is not asked.
    pub fn ask_to_swap(&mut self, own: Seat, seat: Seat) -> Result<(), Reason> {
        self.require_no_game()?;
        let person = |seat| {
            let person = self.occupant(seat)?.map(|seated| seated.person.clone());
            person.ok_or_else(|| Reason::new("seat_empty"))
        };
        let (asker, other) = (person(own)?, person(seat)?);
        let (from, with) = (asker.id, other.id);
        if from == with {
            return Err(Reason::new("swap_own_seat"));
        }
        if !other.is_bot() && !self.knows_evening(with) {
            return Err(Reason::of(Cause::PeerTooOld).with("name", other.label()));
        }
        let swaps = &mut self.circle.evening.swaps;
        if other.is_bot() || swaps.contains(&Swap { from: with, with: from }) {
            swaps.retain(|swap| ![swap.from, swap.with].iter().any(|id| [from, with].contains(id)));
            self.circle.incidents.push(Incident::Swapped(from, with));
            // Partners and opponents change for the others too.
            return self.reseat(Reseating::Chosen, |seats| {
                seats.swap(own.into(), seat.into());
                unready(seats);
            });
        }
        if !swaps.contains(&Swap { from, with }) {
            swaps.retain(|swap| swap.from != from);
            swaps.push(Swap { from, with });
            self.circle.incidents.push(Incident::AskedToSwap(from, with));
        }
        Ok(())
    }

    pub fn keep_seat(&mut self, id: PersonId) -> Result<(), Reason> {
        let swaps = &mut self.circle.evening.swaps;
        let ended: Vec<_> = swaps.extract_if(.., |it| it.from == id || it.with == id).collect();
        let declined = ended.iter().filter(|swap| swap.with == id);
        self.circle.incidents.extend(declined.map(|swap| Incident::DeclinedSwap(id, swap.from)));
        if ended.is_empty() { Err(Reason::new("no_offer")) } else { Ok(()) }
    }
}
