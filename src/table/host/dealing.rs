//! Starting a game with secret layouts: everyone commits, and only then does anyone disclose.

use std::time::{Duration, Instant};

use super::room::Room;
use crate::games::Seat;
use crate::reason::Reason;
use crate::table::{Event, JournalFrame, Layout, PersonId, Reseating, Seal, VisibleLayouts};

/// Disclosing needs no person, so this only has to outlast a bad link.
const DISCLOSING: Duration = Duration::from_secs(10);

/// The time between the seals' announcement and the start.
pub struct Dealing {
    deadline: Instant,
    pub layouts: Vec<Option<Layout>>,
}

impl Room {
    pub fn commit(&mut self, id: PersonId, seal: Seal) -> Result<(), Reason> {
        self.state.game.layouts().ok_or_else(|| Reason::new("no_layouts"))?;
        self.mark_ready(id, true)?;
        self.seals.retain(|holder, _| self.state.seat_of(*holder).is_some());
        self.seals.insert(id, seal);
        Ok(())
    }

    /// Announces the seals, if every seat has given one. Each is good for one start only.
    pub fn seal(&mut self, now: Instant) {
        let seated = self.state.seats.iter().flatten();
        let seals = seated.map(|seated| self.seals.get(&seated.person.id).copied());
        let Some(seals) = seals.collect::<Option<Vec<_>>>() else { return };
        self.seals.clear();
        self.dealing =
            Some(Dealing { deadline: now + DISCLOSING, layouts: vec![None; seals.len()] });
        self.checkpoint();
        self.append(Event::Sealed(seals));
    }

    pub fn disclose(&mut self, id: PersonId, layout: Layout) {
        let seat = self.state.seat_of(id).map(usize::from);
        let (Some(dealing), Some(seat)) = (&mut self.dealing, seat) else { return };
        let legal = self.state.game.layouts().map(|layouts| layouts.check(&layout.text));
        let sealed = self.state.seals.get(seat) == Some(&layout.seal());
        if sealed && legal.is_some_and(|legal| legal.as_ref() == Ok(&layout.text)) {
            dealing.layouts[seat] = Some(layout);
        } else {
            self.call_off();
        }
    }

    /// Starts the game once all layouts are in, or calls it off.
    pub fn deal(&mut self, now: Instant) {
        let (Some(dealing), Some(game)) = (&self.dealing, self.state.game.layouts()) else {
            return;
        };
        if now >= dealing.deadline || self.state.free_seat().is_some() {
            return self.call_off();
        }
        let Some(layouts) = dealing.layouts.iter().cloned().collect::<Option<Vec<_>>>() else {
            return;
        };
        let texts: Vec<_> = layouts.iter().map(|layout| &*layout.text).collect();
        let first = self.lots.u8(..self.state.terms.seats);
        let Ok(referee) = game.deal(&self.state.setup.rules, &texts, first) else {
            return self.call_off();
        };
        self.dealing = None;
        layouts.iter().for_each(|layout| self.log.note(JournalFrame::Secret(layout.clone())));
        self.begin(now, referee, layouts);
    }

    /// The one way in which a running game's layouts leave the host.
    pub fn visible_layouts(&self, viewer: PersonId) -> Option<VisibleLayouts> {
        let (play, game) = (self.play.as_ref()?, self.state.game.layouts()?);
        let (rules, seat) = (&self.state.setup.rules, self.state.seat_of(viewer));
        let sees = |owner| {
            game.sees(rules, seat, owner)
                || self.circle.evening.seats_before(viewer).any(|it| it == owner)
        };
        let visible = |(owner, layout): (Seat, &Option<Layout>)| {
            Some(layout.as_ref().filter(|_| sees(owner))?.text.clone())
        };
        Some(VisibleLayouts {
            game: play.index,
            layouts: (0..).zip(&play.layouts).map(visible).collect(),
        })
    }

    fn call_off(&mut self) {
        self.dealing = None;
        let mut seats = self.state.seats.clone();
        super::lobby::unready(&mut seats);
        self.append(Event::Seats { seats, why: Reseating::CalledOff });
    }
}
