//! A guest's side of a round: the confirmed round, and its own field running ahead of it.

use std::any::Any;
use std::collections::VecDeque;

use serde_json::Number;

use super::bot::Bot;
use super::field::Duel;
use super::judge::{MOST_AHEAD, MOST_BEHIND};
use super::keys::Keys;
use super::origin::Origin;
use super::own::Own;
use super::round::LONGEST_STRETCH;
use super::takeover::Takeover;
use super::wire::{Feed, encode};
use super::{Deed, Field, Happening, Input, Key, Opening, Repeat, Round};
use crate::games::{Feat, Follower, Level, Missed, Seat, Stall};
use crate::i18n::Lang;
use crate::reason::{Cause, Reason};

const REPORT_EVERY: u64 = 50;
/// News that nobody takes is dropped past this.
const MOST_NEWS: usize = 256;
/// One's own field freezes this far past what the host has confirmed, just short of a takeover.
const MOST_LEAD: u32 = MOST_BEHIND * 3 / 4;
/// It thaws only within this, so that a link that is slow to recover makes one stall.
const SAFE_LEAD: u32 = MOST_BEHIND * 5 / 8;
/// A field this far ahead of a clock that was held waits frozen. A shorter wait is hardly seen.
const MOST_EARLY: u32 = MOST_AHEAD / 2;

pub struct Player {
    opening: Opening,
    seat: Option<Seat>,
    round: Round,
    own: Option<Own>,
    origin: Origin,
    frozen: bool,
    /// The first one in this stall.
    takeover: Option<Takeover>,
    stalls: VecDeque<Stall>,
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
            keys: Keys::new(opening.is_modern()),
            opening,
            seat,
            own: None,
            origin: Origin::default(),
            frozen: false,
            takeover: None,
            stalls: VecDeque::new(),
            reported: 0,
            paused: false,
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

    /// Applies a key at once, without waiting for the host. A frozen field only notes what is held.
    pub fn key(&mut self, key: Key, pressed: bool) {
        if let Some(input) = self.keys.set(key, pressed).filter(|_| !self.paused && !self.frozen) {
            self.input(input);
            self.rush();
        }
    }

    pub fn release_keys(&mut self) {
        [Key::Left, Key::Right, Key::Down].into_iter().for_each(|key| self.key(key, false));
    }

    pub fn set_repeat(&mut self, repeat: Repeat) {
        self.keys.repeat = repeat;
    }

    /// Whether one's own field waits for the host, and takes no keys.
    pub fn is_frozen(&self) -> bool {
        self.frozen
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
        let field = self.seat.and_then(|seat| self.round.field(seat));
        if let Some(missed) = field.filter(|_| self.frozen).map(|field| self.missed(field)) {
            self.thaw(missed);
        }
        if let Some(Own { field, .. }) = self.own.take()
            && !field.out
            && self.round.field(field.seat).is_some_and(|field| field.out)
        {
            self.tell(Happening::Did(field.seat, Deed::Out));
        }
    }

    fn freeze(&mut self) {
        if !std::mem::replace(&mut self.frozen, true) {
            self.stalls.push_back(Stall::Frozen);
        }
    }

    fn thaw(&mut self, missed: Missed) {
        (self.frozen, self.takeover) = (false, None);
        self.stalls.push_back(Stall::Thawed(missed));
    }

    fn missed(&self, field: &Field) -> Missed {
        let nothing = Missed { out: field.out, ..Missed::default() };
        self.takeover.as_ref().map_or(nothing, |takeover| takeover.missed(field))
    }

    fn tell(&mut self, happening: Happening) {
        if self.news.len() >= MOST_NEWS {
            self.news.pop_front();
        }
        self.news.push_back(happening);
    }

    /// Lets one's own field do something, and notes `input` if it did. Says whether it did.
    fn run(
        &mut self,
        input: Option<Input>,
        act: impl FnOnce(&mut Field, &Opening, &mut Vec<Deed>) -> bool,
    ) -> bool {
        let Some(own) = self.own.as_mut().filter(|own| !own.field.out) else { return false };
        let (seat, mut deeds) = (own.field.seat, Vec::new());
        let effective = act(&mut own.field, &self.opening, &mut deeds);
        if effective {
            own.steps.extend(input.map(|input| (own.field.tick - own.from, input)));
        }
        if deeds.iter().any(|deed| matches!(deed, Deed::Locked { .. })) {
            own.locked = true;
            own.placed.extend((!self.frozen).then(|| own.field.clone()));
        }
        deeds.into_iter().for_each(|deed| self.tell(Happening::Did(seat, deed)));
        effective
    }

    fn input(&mut self, input: Input) -> bool {
        self.run(Some(input), |field, opening, deeds| field.input(input, opening, deeds))
    }

    /// Takes the piece as far as the instant repeats go. Sinking comes first, so that it drops
    /// into a gap on its way to the wall.
    fn rush(&mut self) {
        let held = self.keys.instant();
        while held.into_iter().flatten().any(|input| self.input(input)) {}
    }

    fn step(&mut self) {
        self.run(None, |field, opening, deeds| {
            field.step(opening, deeds);
            true
        });
        let Some(Own { field, .. }) = &self.own else { return };
        let inputs = match &mut self.bot {
            _ if self.frozen => [Some(Input::Soft(false)), None],
            Some(bot) => [bot.act(field, &self.round, &self.opening), None],
            None => self.keys.tick(),
        };
        for input in inputs.into_iter().flatten() {
            self.input(input);
        }
        if !self.frozen {
            self.rush();
        }
    }

    /// Runs a practice field, which the round's clock follows.
    fn practise(&mut self, now: u64) {
        let Some(Own { field, from, .. }) = &self.own else { return };
        // Practice also waits for a window that was dragged or hidden.
        if self.paused || self.origin.since(now, field.tick) > 500 {
            self.origin.reset(now, field.tick);
        }
        (field.tick..self.origin.due(now).min(from + LONGEST_STRETCH)).for_each(|_| self.step());
    }

    /// Runs one's own field with the round's clock, as far as the host's word allows. A frozen
    /// one makes up for lost time without keys, or it would stay near a takeover.
    fn keep_up(&mut self, now: u64) {
        let Some(own) = &self.own else { return };
        let (tick, due) = (own.field.tick, self.origin.due(now));
        let confirmed = own.confirmed.tick.min(self.round.clock);
        let recovered = own.is_heard() && (tick..=confirmed + SAFE_LEAD).contains(&due);
        (tick..due.min(confirmed + MOST_LEAD)).for_each(|_| self.step());
        if due > confirmed + MOST_LEAD || tick > due.saturating_add(MOST_EARLY) {
            self.freeze();
        } else if let Some(own) = self.own.as_ref().filter(|_| self.frozen && recovered) {
            // Only the host can put a field out, and its word ends the stall.
            if !own.field.out {
                self.thaw(self.missed(&own.field));
            }
        }
    }

    /// Takes a snapshot, and says whether it was sound.
    fn restore(&mut self, round: Round, duels: Vec<Duel>) -> bool {
        self.own.iter_mut().for_each(|own| own.outbox.send_again());
        round.restored(duels, &self.opening).map(|round| self.round = round).is_some()
    }

    /// Notes what the host has made of our stream. Placements never vanish without a word, even
    /// if the field had no time to freeze.
    fn compare(&mut self) {
        let lane = self.seat.and_then(|seat| self.round.lane(seat));
        let Some((own, lane)) = self.own.as_mut().zip(lane) else { return };
        if own.era == lane.era {
            own.confirm(&lane.field);
        } else if self.takeover.is_none() && !self.opening.is_practice() {
            let takeover =
                Takeover::new(&own.confirmed, &own.placed, own.outbox.furthest, &lane.field);
            if self.frozen || takeover.placements_lost > 0 {
                self.takeover = Some(takeover);
                self.freeze();
            }
        }
    }

    /// Brings one's own field into line with the round: starts again from it after a takeover,
    /// and takes the effects that are new.
    fn catch_up(&mut self, now: u64) {
        self.compare();
        let lane = self.seat.and_then(|seat| self.round.lane(seat)).filter(|lane| !lane.field.out);
        let Some(lane) = lane.filter(|_| self.round.result(&self.opening).is_none()) else {
            return self.stand_down();
        };
        let own = match &mut self.own {
            Some(own) if own.era == lane.era => own,
            own => {
                self.origin.reset(now, self.round.clock);
                own.insert(Own::new(lane))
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

impl Follower for Player {
    fn receive(&mut self, now: u64, bytes: &[u8]) -> Result<(), Reason> {
        let (mut news, before) = (Vec::new(), self.round.clock);
        let sound = match postcard::from_bytes(bytes) {
            Ok(Feed::Snapshot(round)) => self.restore(*round, Vec::new()),
            Ok(Feed::Modern(round, duels)) => self.restore(*round, duels),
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
        // A clock that stands still says nothing of when it will go on.
        if self.round.clock > before && !self.opening.is_practice() {
            self.origin.hear(now, self.round.clock);
        }
        self.catch_up(now);
        if sound { Ok(()) } else { Err(Reason::of(Cause::BrokenLog)) }
    }

    fn advance(&mut self, now: u64) -> Option<Vec<u8>> {
        let practice = self.opening.is_practice();
        if practice {
            self.practise(now)
        } else {
            self.keep_up(now)
        }
        let own = self.own.as_mut().filter(|_| now >= self.reported + REPORT_EVERY)?;
        self.reported = now;
        if practice {
            return Some(encode(&own.report()));
        }
        if own.has_report() {
            let report = own.report();
            own.outbox.push(report);
        }
        own.outbox.take(self.round.clock).as_ref().map(encode)
    }

    fn take_stall(&mut self) -> Option<Stall> {
        self.stalls.pop_front()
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

    fn figures(&self, seat: Seat) -> Vec<(&'static str, Number)> {
        self.round.figures(seat, &self.opening).unwrap_or_default()
    }

    fn feat(&self) -> Option<Feat> {
        self.round.field(0)?.feat(&self.opening)
    }

    fn diagram(&self, lang: Lang) -> String {
        super::picture::diagram(&self.round, lang)
    }
}
