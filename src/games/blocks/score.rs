//! Who won, what that is worth, and the titles that points earn.

use serde_json::Number;

use super::{Field, Opening, Round};
use crate::games::{Ending, Seat, Team};
use crate::order::Order;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    Apprentice,
    Bricklayer,
    Builder,
    Engineer,
}

impl Title {
    /// The titles after the first, each with the points that earn it.
    pub const EARNED: [(Self, i32); 3] =
        [(Self::Bricklayer, 100), (Self::Builder, 500), (Self::Engineer, 2000)];

    pub fn of(points: i32) -> Self {
        Self::EARNED.iter().rfind(|earned| points >= earned.1).map_or(Self::Apprentice, |it| it.0)
    }

    /// Its translation's key.
    pub fn key(self) -> &'static str {
        match self {
            Self::Apprentice => "blocks-title-apprentice",
            Self::Bricklayer => "blocks-title-bricklayer",
            Self::Builder => "blocks-title-builder",
            Self::Engineer => "blocks-title-engineer",
        }
    }
}

/// Whether the sides differ in size, which leaves the smaller almost no chance.
pub fn uneven(teams: &[Option<Team>]) -> bool {
    let size = |&team: &Team| {
        if team == 0 { 1 } else { teams.iter().filter(|t| **t == Some(team)).count() }
    };
    let sizes = || teams.iter().flatten().map(size);
    sizes().min() != sizes().max()
}

/// The tick at which a player went out; later than any for one who is still in.
fn survival(field: &Field) -> u32 {
    if field.out { field.tick } else { u32::MAX }
}

impl Round {
    /// The ending and each seat's points, once no stream that is still to come can change them.
    pub fn result(&self, opening: &Opening) -> Option<(Ending, Vec<i32>)> {
        let mut points = vec![0; opening.teams.len()];
        let last = self.fields().max_by_key(|field| survival(field))?;
        let (mut winners, losers): (Vec<_>, Vec<_>) =
            self.fields().partition(|f| opening.allied(last.seat, f.seat));
        if losers.is_empty() {
            let quit = self.lane(last.seat).is_some_and(|lane| lane.quit);
            let ending = match opening.goal() {
                Some(_) if last.duel.finished => Ending::void("goal_reached"),
                Some(_) if quit => Ending::given_up(),
                _ => Ending::void("practice"),
            };
            return last.out.then_some((ending, points));
        }
        // Whoever quit has lost, however far behind the others' streams are.
        let passed = |loser: &&Field| {
            let quit = !last.out && self.lane(loser.seat).is_some_and(|lane| lane.quit);
            quit || winners.iter().any(|winner| winner.tick > survival(loser))
        };
        if !losers.iter().all(passed) {
            return last.out.then(|| (Ending::draw("fell_together"), points));
        }
        for loser in &losers {
            let place = self.place(loser.seat, opening)? as i32;
            points[usize::from(loser.seat)] = -opening.numbers.stake * (place - 1);
        }
        let (pot, shares) = (-points.iter().sum::<i32>(), winners.len() as i32);
        let ending = Ending::win("last_standing", winners.iter().map(|field| field.seat).collect());
        winners.order_by(|field| std::cmp::Reverse(survival(field)));
        for (rank, winner) in (0..).zip(winners) {
            points[usize::from(winner.seat)] = pot / shares + i32::from(rank < pot % shares);
        }
        Some((ending, points))
    }

    /// The least that a seat loses by leaving now; none while a teammate is still in.
    pub(super) fn forfeit(&self, seat: Seat, opening: &Opening) -> Option<i32> {
        let own = survival(self.field(seat)?).min(u32::MAX - 1);
        let others = || self.fields().filter(|field| field.seat != seat);
        let living = || others().filter(|field| !field.out);
        if living().any(|field| opening.allied(seat, field.seat)) {
            return None;
        }
        let ahead = |winner: &Field| {
            others().filter(|f| !opening.allied(winner.seat, f.seat) && survival(f) > own).count()
        };
        living().map(ahead).min().map(|ahead| opening.numbers.stake * (1 + ahead as i32))
    }

    /// A seat's figures so far, by their names in the terminal's JSON.
    pub(super) fn figures(
        &self,
        seat: Seat,
        opening: &Opening,
    ) -> Option<Vec<(&'static str, Number)>> {
        let field @ Field { counts, duel, .. } = self.field(seat)?;
        let mut figures = vec![
            ("place", self.place(seat, opening)?.into()),
            ("rows", counts.rows.into()),
            ("pieces", counts.pieces.into()),
            ("items_gained", counts.items_gained.into()),
            ("items_used", counts.items_used.into()),
        ];
        if opening.is_modern() {
            let (pieces, attack) = field.rates(opening);
            figures.extend([
                ("attack", duel.attack.into()),
                ("spins", duel.spins.into()),
                ("best_combo", duel.best_combo.into()),
                ("score", duel.score.into()),
                ("pieces_per_second", Number::from_f64((pieces * 100.0).round() / 100.0)?),
                ("attack_per_minute", Number::from_f64((attack * 10.0).round() / 10.0)?),
            ]);
        }
        Some(figures)
    }

    /// 1 for everyone on the side that lasted longest; the others follow by survival.
    pub fn place(&self, seat: Seat, opening: &Opening) -> Option<u32> {
        let (own, last) =
            (survival(self.field(seat)?), self.fields().max_by_key(|field| survival(field))?);
        if opening.allied(last.seat, seat) || own == survival(last) {
            return Some(1);
        }
        let ahead =
            self.fields().filter(|f| !opening.allied(last.seat, f.seat) && survival(f) > own);
        Some(2 + ahead.count() as u32)
    }
}
