//! The host changing the rules, or the game, with everyone staying.

use super::lobby::unready;
use super::room::Room;
use crate::games::table_rules::take_host_seat;
use crate::games::{self, Rules};
use crate::reason::Reason;
use crate::table::{Capabilities, Evening, Event, Options, PersonId, Reseating, Seated, Setup};

impl Room {
    pub fn configure(
        &mut self,
        id: PersonId,
        game: &str,
        (rules, options): (Rules, Options),
    ) -> Result<(), Reason> {
        self.require_host(id)?;
        self.require_no_game()?;
        let old = self.state.setup.clone();
        let switches = game != old.game;
        let mut setup = Setup::new(games::find(game)?, old.title, rules, options);
        if !switches {
            setup.version = old.version;
        }
        let (game, terms) = setup.resolve()?;
        if self.is_one_screen() && (game.live().is_some() || game.layouts().is_some()) {
            return Err(Reason::new("switch_one_screen"));
        }
        let wanted = take_host_seat(game, &mut setup.rules);
        let needs = Capabilities::of_rules(&setup.rules);
        self.check_understood(needs)?;
        // The new rules forget the last game, and with it whose turn it is to go first.
        if let Some(seats) = self.swapped_for_rematch().filter(|_| terms.swap_sides) {
            self.append(Event::Seats { seats, why: Reseating::Swapped });
        }
        let mut seats = self.fit_seats(terms.seats.into());
        let own = seats.iter().position(|it| it.as_ref().is_some_and(|it| it.person.id == id));
        if let Some((own, wanted)) = own.zip(wanted) {
            seats.swap(own, wanted.into());
        }
        // Nobody is held to rules that they have not seen.
        unready(&mut seats);
        let most = game.live().map_or(0, |live| live.most_handicap(&setup.rules));
        seats.iter_mut().flatten().for_each(|it| it.stance.handicap = it.stance.handicap.min(most));
        if switches {
            self.standings.clear();
            for seated in seats.iter_mut().flatten() {
                *seated = self.newly_seated(seated.person.clone());
            }
            self.circle.switched = Some(self.log.end());
        }
        self.relay = None;
        self.append(Event::Configured { setup, seats });
        // From here the first release can read the log again.
        if switches || self.state.needs != needs {
            self.checkpoint();
        }
        Ok(())
    }

    fn is_one_screen(&self) -> bool {
        self.state.players().filter(|&id| id == self.state.host.id).count() > 1
    }

    /// Where seats are too few, computers go first and the host last. People then head the queue.
    fn fit_seats(&mut self, count: usize) -> Vec<Option<Seated>> {
        let (mut seats, host) = (self.state.seats.clone(), self.state.host.id);
        if self.is_one_screen() {
            return vec![seats.swap_remove(0); count];
        }
        if seats.len() > count {
            seats.retain(Option::is_some);
        }
        while seats.len() > count {
            let last = |goes: &dyn Fn(&Seated) -> bool| seats.iter().flatten().rev().position(goes);
            let from_end = last(&|it| it.person.is_bot()).or(last(&|it| it.person.id != host));
            let gone = seats.remove(seats.len() - 1 - from_end.unwrap_or(0));
            let gone = gone.filter(|it| !it.person.is_bot() && self.knows_evening(it.person.id));
            self.circle.evening.queue.splice(..0, gone.map(|it| it.person.id));
        }
        self.circle.evening.queue.truncate(Evening::MOST_QUEUED);
        seats.resize(count, None);
        seats
    }
}
