//! A guest's side of a round: the confirmed round, and its own field running ahead of it.

use std::any::Any;
use std::collections::VecDeque;

use super::bot::Bot;
use super::keys::Keys;
use super::round::LONGEST_STRETCH;
use super::wire::{Feed, Report, Stretch, encode};
use super::{Deed, Field, Happening, Input, Key, Opening, Repeat, Round, TICKS_PER_SECOND};
use crate::games::{Follower, Level, Seat};
use crate::i18n::Lang;
use crate::reason::{Cause, Reason};

const REPORT_EVERY: u64 = 50;
/// News that nobody takes is dropped past this.
const MOST_NEWS: usize = 256;

/// One's own field, and what the host has yet to be told of it.
struct Own {
    field: Field,
    era: u32,
    from: u32,
    steps: Vec<(u32, Input)>,
    locked: bool,
}

pub struct Player {
    opening: Opening,
    seat: Option<Seat>,
    round: Round,
    own: Option<Own>,
    /// Our time of tick 0, judged by the quickest message so far, so that we are never ahead.
    origin: Option<i64>,
    reported: u64,
    paused: bool,
    keys: Keys,
    bot: Option<Bot>,
    news: VecDeque<Happening>,
}

impl Player {
    pub fn new(opening: Opening, seat: Option<Seat>) -> Self {
        Self {
            round: Round::new(&opening),
            opening,
            seat,
            own: None,
            origin: None,
            reported: 0,
            paused: false,
            keys: Keys::default(),
            bot: None,
            news: VecDeque::new(),
        }
    }

    /// The player behind `follower`, if it follows this game.
    pub fn inside(follower: &mut dyn Follower) -> Option<&mut Self> {
        (follower as &mut dyn Any).downcast_mut()
    }

    /// The same, only to look at.
    pub fn of(follower: &dyn Follower) -> Option<&Self> {
        (follower as &dyn Any).downcast_ref()
    }

    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    /// The round as the host has confirmed it.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// A seat's field as it should be shown: one's own with every key already applied.
    pub fn field(&self, seat: Seat) -> Option<&Field> {
        let own = self.own.as_ref().map(|own| &own.field).filter(|field| field.seat == seat);
        own.or_else(|| self.round.field(seat))
    }

    /// The tick to show, counted from the start of the countdown.
    pub fn tick(&self) -> u32 {
        self.own.as_ref().map_or(self.round.clock, |own| own.field.tick)
    }

    /// Applies a key at once, whatever the network is doing.
    pub fn key(&mut self, key: Key, pressed: bool) {
        if let Some(input) = self.keys.set(key, pressed).filter(|_| !self.paused) {
            self.input(input);
        }
    }

    pub fn release_keys(&mut self) {
        [Key::Left, Key::Right, Key::Down].into_iter().for_each(|key| self.key(key, false));
    }

    pub fn set_repeat(&mut self, repeat: Repeat) {
        self.keys.repeat = repeat;
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Only practice can be paused.
    pub fn pause(&mut self, paused: bool) {
        self.paused = paused && self.opening.is_practice();
    }

    /// What has happened since the last call; in one's own field, without waiting for the host.
    pub fn take_news(&mut self) -> impl Iterator<Item = Happening> + use<> {
        std::mem::take(&mut self.news).into_iter()
    }

    /// Stops running ahead, and shows one's own field as confirmed.
    fn stand_down(&mut self) {
        if let Some(Own { field, .. }) = self.own.take()
            && !field.out
            && self.round.field(field.seat).is_some_and(|field| field.out)
        {
            self.tell(Happening::Did(field.seat, Deed::Out));
        }
    }

    fn tell(&mut self, happening: Happening) {
        if self.news.len() >= MOST_NEWS {
            self.news.pop_front();
        }
        self.news.push_back(happening);
    }

    /// Lets one's own field do something, and notes `input` if it did.
    fn run(
        &mut self,
        input: Option<Input>,
        act: impl FnOnce(&mut Field, &Opening, &mut Vec<Deed>) -> bool,
    ) {
        let Some(own) = self.own.as_mut().filter(|own| !own.field.out) else { return };
        let (seat, mut deeds) = (own.field.seat, Vec::new());
        if act(&mut own.field, &self.opening, &mut deeds) {
            own.steps.extend(input.map(|input| (own.field.tick - own.from, input)));
        }
        own.locked |= deeds.iter().any(|deed| matches!(deed, Deed::Locked { .. }));
        deeds.into_iter().for_each(|deed| self.tell(Happening::Did(seat, deed)));
    }

    fn input(&mut self, input: Input) {
        self.run(Some(input), |field, opening, deeds| field.input(input, opening, deeds));
    }

    fn step(&mut self) {
        self.run(None, |field, opening, deeds| {
            field.step(opening, deeds);
            true
        });
        let Some(Own { field, .. }) = &self.own else { return };
        let inputs = match &mut self.bot {
            Some(bot) => [bot.act(field, &self.round, &self.opening), None],
            None => [Some(Input::Soft(self.keys.down)), self.keys.tick()],
        };
        inputs.into_iter().flatten().for_each(|input| self.input(input));
    }

    /// Brings one's own field into line with the round: starts again from it after a takeover,
    /// and takes the effects that are new.
    fn catch_up(&mut self, arrived: i64) {
        let origin = arrived - to_ms(self.round.clock);
        self.origin = Some(self.origin.map_or(origin, |best| {
            if self.opening.is_practice() { best } else { best.min(origin) }
        }));
        let lane = self.seat.and_then(|seat| self.round.lane(seat)).filter(|lane| !lane.field.out);
        let Some(lane) = lane.filter(|_| self.round.result(&self.opening).is_none()) else {
            return self.stand_down();
        };
        let own = match &mut self.own {
            Some(own) if own.era == lane.era => own,
            own => {
                self.origin = Some(origin);
                let (field, from) = (lane.field.clone(), lane.field.tick);
                own.insert(Own { field, era: lane.era, from, steps: Vec::new(), locked: false })
            }
        };
        let numbered =
            (lane.field.taken + 1..).zip(&lane.inbox).filter(|(n, _)| *n > own.field.taken);
        for (n, effect) in
            numbered.map(|(n, letter)| (n, letter.effect.clone())).collect::<Vec<_>>()
        {
            self.run(Some(Input::Took(n)), |field, opening, deeds| {
                field.take(effect, opening, deeds);
                true
            });
        }
    }
}

fn to_ms(ticks: u32) -> i64 {
    i64::from(ticks) * 1000 / i64::from(TICKS_PER_SECOND)
}

impl Follower for Player {
    fn receive(&mut self, now: u64, bytes: &[u8]) -> Result<(), Reason> {
        let mut news = Vec::new();
        let sound = match postcard::from_bytes(bytes) {
            Ok(Feed::Snapshot(round)) => {
                round.fits(&self.opening).then(|| self.round = *round).is_some()
            }
            Ok(Feed::Batch { clock, mut confirmed }) => {
                self.round.run_clock(clock, &self.opening, &mut news)
                    && confirmed
                        .iter_mut()
                        .all(|part| self.round.confirm(part, &self.opening, &mut news))
            }
            Err(_) => false,
        };
        for happening in news {
            // Our own deeds were told as they happened here.
            if !matches!(happening, Happening::Did(seat, _) if Some(seat) == self.seat) {
                self.tell(happening);
            }
        }
        self.catch_up(now as i64);
        if sound { Ok(()) } else { Err(Reason::of(Cause::BrokenLog)) }
    }

    fn advance(&mut self, now: u64) -> Option<Vec<u8>> {
        let (Own { field, from, .. }, origin) = (self.own.as_ref()?, self.origin.as_mut()?);
        let behind = now as i64 - *origin - to_ms(field.tick);
        // Practice also waits for a window that was dragged or hidden.
        if self.paused || (self.opening.is_practice() && behind > 500) {
            *origin += behind;
        }
        let due = ((now as i64 - *origin).max(0) * i64::from(TICKS_PER_SECOND) / 1000) as u32;
        (field.tick..due.min(from + LONGEST_STRETCH)).for_each(|_| self.step());

        let own = self.own.as_mut().filter(|_| now >= self.reported + REPORT_EVERY)?;
        self.reported = now;
        let from = std::mem::replace(&mut own.from, own.field.tick);
        let stretch = Stretch { steps: std::mem::take(&mut own.steps), ticks: own.from - from };
        let hash = std::mem::take(&mut own.locked).then(|| own.field.hash());
        Some(encode(&Report { era: own.era, from, stretch, hash }))
    }

    fn autoplay(&mut self, level: Level, seed: u64) {
        self.bot.get_or_insert_with(|| Bot::new(level, seed));
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.round.field(seat).is_some_and(|field| !field.out)
    }

    fn forfeit(&self, seat: Seat) -> Option<i32> {
        self.round.forfeit(seat, &self.opening)
    }

    fn position(&self) -> String {
        super::picture::position(&self.round)
    }

    fn figures(&self, seat: Seat) -> Vec<(&'static str, u32)> {
        let (Some(field), Some(place)) =
            (self.round.field(seat), self.round.place(seat, &self.opening))
        else {
            return Vec::new();
        };
        let counts = field.counts;
        let names = ["place", "rows", "pieces", "items_gained", "items_used"];
        names
            .into_iter()
            .zip([place, counts.rows, counts.pieces, counts.items_gained, counts.items_used])
            .collect()
    }

    fn diagram(&self, lang: Lang) -> String {
        super::picture::diagram(&self.round, lang)
    }
}
