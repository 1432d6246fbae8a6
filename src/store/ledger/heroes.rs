//! Wins, losses, draws, and Glicko-2 ratings or points.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::{Brief, Outcome};
use crate::games::{Game, Seat};
use crate::table::{Person, PersonId, Standing};

/// A rating is provisional while its deviation is above this.
const SETTLED: f64 = 110.0;
/// Each idle week is an empty rating period. After the most, the deviation is a newcomer's.
const WEEK: u64 = 7 * 24 * 3600;
const MOST_WEEKS: u64 = 1200;

/// One person at one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Hero {
    /// As last seen.
    pub person: Person,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// After each rated game: when it ended, and the score.
    pub history: Vec<(u64, i32)>,
    measure: Measure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    Rating(Glicko2Rating),
    Points(i32),
}

impl Hero {
    pub(super) fn new(game: &dyn Game, person: Person) -> Self {
        let measure = match game.live() {
            Some(_) => Measure::Points(0),
            None => Measure::Rating(Glicko2Rating::new()),
        };
        Self { person, wins: 0, losses: 0, draws: 0, history: Vec::new(), measure }
    }

    /// How many were rated.
    pub fn games(&self) -> usize {
        self.history.len()
    }

    /// The rating, or the points.
    pub fn score(&self) -> i32 {
        match self.measure {
            Measure::Rating(rating) => rating.rating.round() as i32,
            Measure::Points(points) => points,
        }
    }

    /// Where a newcomer starts.
    pub fn first_score(&self) -> i32 {
        match self.measure {
            Measure::Rating(_) => Glicko2Rating::new().rating as i32,
            Measure::Points(_) => 0,
        }
    }

    pub fn is_provisional(&self) -> bool {
        matches!(self.measure, Measure::Rating(rating) if rating.deviation > SETTLED)
    }

    pub fn standing(&self) -> Standing {
        match self.measure {
            _ if self.history.is_empty() => Standing::Unrated,
            Measure::Points(points) => Standing::Points(points),
            Measure::Rating(rating) => Standing::Rating {
                rating: rating.rating.round() as u16,
                provisional: self.is_provisional(),
            },
        }
    }

    /// The rating at the start of a game that ended `now`.
    pub(super) fn rating(&self, now: u64) -> Glicko2Rating {
        let Measure::Rating(rating) = self.measure else { return Glicko2Rating::new() };
        let idle = self.history.last().map_or(0, |(last, _)| now.saturating_sub(*last) / WEEK);
        (0..idle.min(MOST_WEEKS)).fold(rating, |rating, _| decay_deviation(&rating))
    }

    pub(super) fn count(&mut self, outcome: Outcome, measure: Measure, ended: u64) {
        *match outcome {
            Outcome::Won => &mut self.wins,
            Outcome::Lost => &mut self.losses,
            Outcome::Drew => &mut self.draws,
        } += 1;
        self.measure = measure;
        self.history.push((ended, self.score()));
    }
}

/// Everyone in these games, which come oldest first. The best is first.
pub(super) fn rank<'a>(game: &dyn Game, played: impl Iterator<Item = &'a Brief>) -> Vec<Hero> {
    let mut heroes = HashMap::<PersonId, Hero>::new();
    for brief in played {
        let mut before = Vec::new();
        for (seat, person) in brief.seated().filter(|(_, person)| !person.is_bot()) {
            let hero = heroes.entry(person.id).or_insert_with(|| Hero::new(game, person.clone()));
            hero.person = Person { namesake: 1, ..person.clone() };
            before.extend(brief.unrated.is_none().then(|| (seat, hero.rating(brief.ended))));
        }
        for ((seat, person), (_, own)) in brief.seated().zip(&before) {
            let Some((hero, outcome)) = heroes.get_mut(&person.id).zip(brief.outcome(seat)) else {
                continue;
            };
            let measure = match hero.measure {
                Measure::Rating(_) => Measure::Rating(rate(game, seat, own, &before, outcome)),
                Measure::Points(points) => {
                    let gain = brief.points.get(usize::from(seat)).copied().unwrap_or(0);
                    Measure::Points(points.saturating_add(gain))
                }
            };
            hero.count(outcome, measure, brief.ended);
        }
    }
    let mut heroes: Vec<_> = heroes.into_values().collect();
    sort(&mut heroes);
    heroes
}

/// The best first.
pub(super) fn sort(heroes: &mut [Hero]) {
    heroes.sort_by_key(|hero| (std::cmp::Reverse((hero.score(), hero.wins)), hero.person.id));
}

/// Each player meets one imagined opponent, who is as far ahead of them as the other side's mean
/// is ahead of their own side's. In a duel that is the real opponent.
pub(super) fn rate(
    game: &dyn Game,
    seat: Seat,
    own: &Glicko2Rating,
    all: &[(Seat, Glicko2Rating)],
    outcome: Outcome,
) -> Glicko2Rating {
    let mean = |ours: bool, value: fn(&Glicko2Rating) -> f64| {
        let side = || all.iter().filter(|(s, _)| (game.side(*s) == game.side(seat)) == ours);
        side().map(|(_, rating)| value(rating)).sum::<f64>() / side().count().max(1) as f64
    };
    let opponent = Glicko2Rating {
        rating: own.rating + mean(false, |it| it.rating) - mean(true, |it| it.rating),
        deviation: mean(false, |it| it.deviation.powi(2)).sqrt(),
        volatility: own.volatility,
    };
    let outcome = match outcome {
        Outcome::Won => Outcomes::WIN,
        Outcome::Lost => Outcomes::LOSS,
        Outcome::Drew => Outcomes::DRAW,
    };
    glicko2(own, &opponent, &outcome, &Glicko2Config::new()).0
}
