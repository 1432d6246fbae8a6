//! All the fields together, as a function of the confirmed streams in the host's order.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::effect::Effect;
use super::field::Duel;
use super::wire::{Confirmed, Feed, Stretch, encode};
use super::{Deed, Field, Input, Item, Opening, TICKS_PER_SECOND};
use crate::games::Seat;

/// No message moves a field or the clock further, so none can keep its reader busy.
pub(super) const LONGEST_STRETCH: u32 = 10 * TICKS_PER_SECOND;

/// What the round has to tell, for the screen and the sounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    Did(Seat, Deed),
    /// Clearing rows has sent rows to an enemy.
    Attacked {
        from: Seat,
        to: Seat,
        rows: u32,
    },
    Overtime,
}

/// An effect on its way to a field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Letter {
    pub effect: Effect,
    pub sent: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Lane {
    pub field: Field,
    /// The effects that the field has yet to take, in their order.
    pub inbox: VecDeque<Letter>,
    pub era: u32,
    pub quit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The host's tick, counted from the start of the countdown.
    pub clock: u32,
    lanes: Vec<Option<Lane>>,
    dice: Dice,
    /// The tick of overtime's next row, once it has begun.
    next_row: Option<u32>,
}

impl Round {
    pub fn new(opening: &Opening) -> Self {
        let lane = |seat| Lane {
            field: Field::new(opening, seat),
            inbox: VecDeque::new(),
            era: 0,
            quit: false,
        };
        let lanes =
            (0..).zip(&opening.teams).map(|(seat, team)| team.map(|_| lane(seat))).collect();
        Self { clock: 0, lanes, dice: Dice::new(opening.seed, 3 << 32), next_row: None }
    }

    pub fn field(&self, seat: Seat) -> Option<&Field> {
        self.lane(seat).map(|lane| &lane.field)
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.lanes.iter().flatten().map(|lane| &lane.field)
    }

    /// The tick at which overtime begins. Practice has none.
    pub fn overtime(&self, opening: &Opening) -> Option<u32> {
        let numbers = &opening.numbers;
        let knockouts = self.fields().filter(|field| field.out);
        let early = knockouts.map(|field| field.tick + numbers.overtime_after_knockout);
        Some(early.fold(numbers.countdown + numbers.overtime, u32::min))
            .filter(|_| !opening.is_practice())
    }

    pub(super) fn lane(&self, seat: Seat) -> Option<&Lane> {
        self.lanes.get(usize::from(seat))?.as_ref()
    }

    pub(super) fn snapshot(&self, opening: &Opening) -> Vec<u8> {
        let (round, duels) = (self.clone().into(), self.fields().map(|field| field.duel.clone()));
        encode(&match opening.is_modern() {
            true => Feed::Modern(round, duels.collect()),
            false => Feed::Snapshot(round),
        })
    }

    /// Makes a snapshot whole. None if it cannot be a round with this opening.
    pub(super) fn restored(mut self, duels: Vec<Duel>, opening: &Opening) -> Option<Self> {
        let expected = if opening.is_modern() { self.fields().count() } else { 0 };
        let sound = duels.len() == expected && self.fits(opening);
        for (lane, duel) in self.lanes.iter_mut().flatten().zip(duels) {
            (lane.field.duel, lane.field.grid.size) = (duel, opening.size());
        }
        sound.then_some(self)
    }

    fn fits(&self, opening: &Opening) -> bool {
        let near = |field: &Field| field.out || field.tick.abs_diff(self.clock) <= LONGEST_STRETCH;
        let sound = |field: &Field| {
            near(field) && field.tick < 1 << 30 && field.grid.height() <= super::grid::ALL_ROWS
        };
        let placed =
            |seat| self.field(seat).is_some_and(|field| field.seat == seat && sound(field));
        let row_is_due = self.next_row.is_none_or(|tick| tick > self.clock);
        self.fields().count() == opening.seats().count()
            && opening.seats().all(placed)
            && row_is_due
    }

    /// Moves the clock on. Returns false, and changes nothing, if it cannot have come so far.
    pub(super) fn run_clock(
        &mut self,
        clock: u32,
        opening: &Opening,
        news: &mut Vec<Happening>,
    ) -> bool {
        if clock.wrapping_sub(self.clock) > LONGEST_STRETCH {
            return false;
        }
        self.clock = clock;
        let Some(began) = self.overtime(opening).filter(|&tick| clock >= tick) else { return true };
        let gap = |tick: u32| {
            let minute = tick.saturating_sub(began) / (60 * TICKS_PER_SECOND);
            opening.numbers.overtime_rows[minute.min(2) as usize]
        };
        news.extend(self.next_row.is_none().then_some(Happening::Overtime));
        let mut next = self.next_row.unwrap_or(began + gap(began));
        while next <= clock {
            let row = Effect::attack(1, opening.size(), &mut self.dice);
            opening.seats().for_each(|seat| self.send(seat, row.clone()));
            next += gap(next);
        }
        self.next_row = Some(next);
        true
    }

    /// Returns false, and changes nothing, if it is impossible.
    pub(super) fn confirm(
        &mut self,
        confirmed: &mut Confirmed,
        opening: &Opening,
        news: &mut Vec<Happening>,
    ) -> bool {
        let (Confirmed::Played(seat, _) | Confirmed::Seized(seat) | Confirmed::Quit(seat)) =
            *confirmed;
        let clock = self.clock;
        let Some(Some(lane)) = self.lanes.get_mut(usize::from(seat)) else { return false };
        match confirmed {
            _ if lane.field.out => false,
            Confirmed::Played(_, stretch) => {
                lane.allows(stretch) && self.play(seat, stretch, opening, news)
            }
            Confirmed::Seized(_) => {
                lane.era = lane.era.wrapping_add(1);
                let takes = (lane.field.taken + 1..).take(lane.inbox.len()).map(Input::Took);
                let steps = [Input::Soft(false)].into_iter().chain(takes).map(|input| (0, input));
                let ticks = clock.saturating_sub(lane.field.tick).min(LONGEST_STRETCH);
                self.play(seat, &mut Stretch { steps: steps.collect(), ticks }, opening, news)
            }
            Confirmed::Quit(_) => {
                lane.quit = true;
                (lane.field.out, lane.field.tick) = (true, lane.field.tick.max(clock));
                self.follow(seat, vec![Deed::Out], opening, news);
                true
            }
        }
    }

    /// Leaves in the stretch only the inputs that did something.
    fn play(
        &mut self,
        seat: Seat,
        stretch: &mut Stretch,
        opening: &Opening,
        news: &mut Vec<Happening>,
    ) -> bool {
        let mut run = 0;
        let mut act = |after: u32, input: Option<Input>| {
            let Some(Some(Lane { field, inbox, .. })) = self.lanes.get_mut(usize::from(seat))
            else {
                return false;
            };
            let mut deeds = Vec::new();
            (std::mem::replace(&mut run, after)..after)
                .for_each(|_| field.step(opening, &mut deeds));
            let effective = match input {
                Some(Input::Took(_)) if !field.out => inbox
                    .pop_front()
                    .map(|letter| field.take(letter.effect, opening, &mut deeds))
                    .is_some(),
                input => input.is_some_and(|input| field.input(input, opening, &mut deeds)),
            };
            self.follow(seat, deeds, opening, news);
            effective
        };
        stretch.steps.retain(|&(after, input)| act(after, Some(input)));
        act(stretch.ticks, None);
        true
    }

    /// Sends the other fields what a field's deeds mean for them.
    fn follow(
        &mut self,
        from: Seat,
        deeds: Vec<Deed>,
        opening: &Opening,
        news: &mut Vec<Happening>,
    ) {
        for deed in deeds {
            news.push(Happening::Did(from, deed.clone()));
            match deed {
                Deed::Cleared { rows, .. } if !opening.is_modern() => {
                    let rows = opening.numbers.attack.get(rows.len()).copied().unwrap_or(0);
                    let enemies: Vec<_> =
                        self.living().filter(|&to| rows > 0 && !opening.allied(from, to)).collect();
                    enemies.into_iter().for_each(|to| self.attack((from, to, rows), opening, news));
                }
                Deed::Sent { to, rows } => {
                    // The field may not have heard yet that its target is out.
                    let mut enemies = [to].into_iter().chain(opening.enemies_after(from, to));
                    if let Some(to) = enemies.find(|&to| self.living().any(|seat| seat == to)) {
                        self.attack((from, to, rows), opening, news);
                    }
                }
                Deed::Used { item, target }
                    if target != from && self.living().any(|s| s == target) =>
                {
                    self.deliver(item, from, target, opening);
                    if item == Item::Swap {
                        self.deliver(item, target, from, opening);
                    }
                }
                Deed::Out => {
                    let living = self.living().fold(0, |living, seat| living | 1 << seat);
                    opening.seats().for_each(|seat| self.send(seat, Effect::Living(living)));
                }
                _ => {}
            }
        }
    }

    fn attack(
        &mut self,
        (from, to, rows): (Seat, Seat, u32),
        opening: &Opening,
        news: &mut Vec<Happening>,
    ) {
        let attack = Effect::attack(rows, opening.size(), &mut self.dice);
        self.send(to, attack);
        news.push(Happening::Attacked { from, to, rows });
    }

    fn deliver(&mut self, item: Item, from: Seat, to: Seat, opening: &Opening) {
        let mut dice = self.dice.fork();
        let traded = || self.field(from).map(|field| field.grid.traded(opening.numbers.swap_keeps));
        let effect = Effect::of(item, opening.size(), &mut dice, || traded().unwrap_or_default());
        self.send(to, effect);
    }

    fn living(&self) -> impl Iterator<Item = Seat> {
        self.fields().filter(|field| !field.out).map(|field| field.seat)
    }

    fn send(&mut self, to: Seat, effect: Effect) {
        if let Some(Some(lane)) = self.lanes.get_mut(usize::from(to))
            && !lane.field.out
        {
            lane.inbox.push_back(Letter { effect, sent: self.clock });
        }
    }

    #[cfg(test)]
    pub(super) fn field_mut(&mut self, seat: Seat) -> &mut Field {
        &mut self.lanes[usize::from(seat)].as_mut().unwrap().field
    }
}

impl Lane {
    /// Ticks never go back, and effects are taken in order and only once they exist.
    fn allows(&self, stretch: &Stretch) -> bool {
        let ticks =
            stretch.steps.iter().map(|(after, _)| *after).chain([stretch.ticks, LONGEST_STRETCH]);
        let takes = stretch
            .steps
            .iter()
            .filter_map(|step| if let (_, Input::Took(n)) = step { Some(*n) } else { None });
        let count = takes.clone().count();
        ticks.is_sorted()
            && count <= self.inbox.len()
            && takes.eq((self.field.taken + 1..).take(count))
    }
}
