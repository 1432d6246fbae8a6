//! The ratings that follow from the ladder's results, alike on every computer that holds the same.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Outcome;
use super::heroes::{self, Hero};
use crate::games::{CATALOGUE, Game, Seat};
use crate::ladder::{Book, Claim, DAY};
use crate::reason::Reason;
use crate::table::{Nickname, Person, PersonId};

/// A place needs games against so many people.
pub const OPPONENTS: usize = 3;
/// So many of a day's games between two people count.
pub const GAMES_A_DAY: u8 = 3;
/// The day is Beijing's, whatever a computer's time zone.
const AHEAD_OF_UTC: u64 = DAY / 3;

#[derive(Debug, Default, PartialEq)]
pub struct Ladder {
    boards: HashMap<&'static str, Board>,
    /// Why its file cannot be used.
    pub fault: Option<Reason>,
}

#[derive(Debug, Default, PartialEq)]
struct Board {
    /// The best first.
    placed: Vec<Hero>,
    /// Each person's place from 0, or else how many they have played.
    people: HashMap<PersonId, Result<usize, usize>>,
}

impl Ladder {
    /// The games that have one: a real-time game's results are not signed.
    pub fn games() -> impl Iterator<Item = &'static dyn Game> {
        CATALOGUE.iter().copied().filter(|game| game.live().is_none())
    }

    pub fn of(book: &Book, fault: Option<Reason>) -> Self {
        let mut counts: Vec<_> = Self::games().map(Count::new).collect();
        let mut results =
            book.results().filter_map(|(_, it)| Some((it.claim()?, it.signers()))).peekable();
        let mut batch = Vec::new();
        while let Some(result) = results.next() {
            let started = result.0.id.started;
            batch.push(result);
            if results.peek().is_some_and(|(next, _)| next.id.started == started) {
                continue;
            }
            one_for_each_game(&mut batch);
            for (claim, signers) in batch.drain(..) {
                let count = counts.iter_mut().find(|count| count.game.id() == claim.game);
                count.into_iter().for_each(|count| count.add(&claim, signers));
            }
        }
        let boards = counts.into_iter().map(|count| (count.game.id(), count.board(book)));
        Self { boards: boards.collect(), fault }
    }

    /// Those with a place, the best first.
    pub fn placed(&self, game: &dyn Game) -> &[Hero] {
        self.boards.get(game.id()).map_or(&[], |board| &board.placed)
    }

    /// From 0; or else against how many people they have played.
    pub fn place(&self, game: &dyn Game, id: PersonId) -> Result<usize, usize> {
        let board = self.boards.get(game.id());
        board.and_then(|board| board.people.get(&id)).copied().unwrap_or(Err(0))
    }

    pub fn rating(&self, game: &dyn Game, id: PersonId) -> Option<i32> {
        Some(self.placed(game)[self.place(game, id).ok()?].score())
    }
}

/// Orders results that began at one moment. Anybody can copy an id, so two are of one game only if
/// their players are the same too. The sort is stable, which leaves a tie to their hashes.
fn one_for_each_game(batch: &mut Vec<(Claim, u8)>) {
    let name = |claim: &Claim| {
        let mut keys = claim.keys.clone();
        keys.sort_unstable();
        (claim.id, keys)
    };
    if batch.len() > 1 {
        batch.sort_by_cached_key(|(claim, signers)| {
            (name(claim), Reverse(signers.count_ones()), claim.is_by_absence())
        });
        batch.dedup_by_key(|(claim, _)| name(claim));
    }
}

/// One game's results so far.
struct Count {
    game: &'static dyn Game,
    numbers: HashMap<PersonId, usize>,
    /// By number, each with their first opponents.
    people: Vec<(Hero, Vec<usize>)>,
    day: u64,
    /// How often each two have met on that day.
    meetings: HashMap<(usize, usize), u8>,
}

impl Count {
    fn new(game: &'static dyn Game) -> Self {
        Self { game, numbers: HashMap::new(), people: Vec::new(), day: 0, meetings: HashMap::new() }
    }

    fn number(&mut self, id: PersonId) -> usize {
        *self.numbers.entry(id).or_insert_with(|| {
            self.people.push((Hero::new(self.game, Person::new(id, Nickname::default())), vec![]));
            self.people.len() - 1
        })
    }

    /// It counts only for those who have signed it: two keys can name anybody as their partners.
    fn add(&mut self, claim: &Claim, signers: u8) {
        let (game, seconds) = (self.game, claim.id.started / 1000);
        let seats: Vec<(Seat, _)> =
            (0..).zip(claim.keys.iter().map(|id| self.number(*id))).collect();
        let signed = || seats.iter().copied().filter(|(seat, _)| signers >> seat & 1 == 1);
        let pairs = || {
            let opposed = move |(seat, one)| {
                let others = signed().filter(move |(it, _)| game.side(*it) != game.side(seat));
                others.map(move |(_, other)| (one, other))
            };
            signed().flat_map(opposed)
        };
        let day = claim.id.started.saturating_add(AHEAD_OF_UTC) / DAY;
        if std::mem::replace(&mut self.day, day) != day {
            self.meetings = HashMap::new();
        }
        let unordered = || pairs().filter(|(one, other)| one < other);
        if unordered().any(|pair| self.meetings.get(&pair) >= Some(&GAMES_A_DAY)) {
            return;
        }
        unordered().for_each(|pair| *self.meetings.entry(pair).or_default() += 1);
        for (one, other) in pairs() {
            let met = &mut self.people[one].1;
            met.extend(Some(other).filter(|_| met.len() < OPPONENTS && !met.contains(&other)));
        }
        let before = seats.iter().map(|&(seat, it)| (seat, self.people[it].0.rating(seconds)));
        let before: Vec<_> = before.collect();
        for (seat, number) in signed() {
            let outcome = match claim.winners() {
                [] => Outcome::Drew,
                winners if winners.contains(&seat) => Outcome::Won,
                _ => Outcome::Lost,
            };
            let mut rating =
                heroes::rate(game, seat, &before[usize::from(seat)].1, &before, outcome);
            // Keys made for the purpose could otherwise drive it beyond what a number holds.
            rating.rating = rating.rating.clamp(100.0, 4000.0);
            rating.volatility = rating.volatility.min(0.1);
            rating.deviation = rating.deviation.min(350.0);
            self.people[number].0.count(outcome, heroes::Measure::Rating(rating), seconds);
        }
    }

    fn board(self, book: &Book) -> Board {
        let mut board = Board::default();
        for (mut hero, met) in self.people {
            let person = &mut hero.person;
            if met.len() < OPPONENTS {
                board.people.insert(person.id, Err(met.len()));
                continue;
            }
            (person.name, person.portrait) = match book.card(person.id) {
                Some(card) => (card.name, card.portrait),
                None => (person.id.to_string()[..8].to_owned().into(), person.portrait),
            };
            board.placed.push(hero);
        }
        heroes::sort(&mut board.placed);
        let places = board.placed.iter().enumerate();
        board.people.extend(places.map(|(place, hero)| (hero.person.id, Ok(place))));
        board
    }
}
