//! Where someone who wants a quick match goes next. No socket and no clock here.
//!
//! Every seeker works out the same plan from the hall's list, so nothing is said on the wire, and
//! any open table takes part. Where the lists differ, or a host cannot be reached, the plan fails;
//! then whoever has been left waiting goes to the other.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::order::Order;
use crate::table::{PersonId, TableId};

/// Lets the tables that were opened at the same moment as ours be heard.
const GATHER: Duration = Duration::from_millis(200);
/// How long another table may stand beside ours before we go there, whatever the plan says.
const PATIENCE: Duration = Duration::from_millis(1000);
/// Each table up to so many adds a quarter to that.
const CROWD: usize = 16;
/// A table is ours to wait at once nothing has stirred for so long, or at the latest.
const QUIET: Duration = Duration::from_millis(1500);
const LATEST: Duration = Duration::from_secs(8);
/// Before a table is tried again, and a host. Both grow with each failure.
const BUSY: Duration = Duration::from_millis(200);
const UNREACHABLE: Duration = Duration::from_secs(8);

/// A table, as far as the plan cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub table: TableId,
    pub host: PersonId,
    pub taken: usize,
}

/// The table at which we sit.
#[derive(Clone, Copy)]
pub struct Here {
    pub place: Place,
    /// A host never walks out on guests.
    pub tied: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Step {
    Wait,
    Open,
    /// Keep the present seat until there is one at this table.
    Visit(Place),
    /// The present table can be shown. It is said once for each.
    Settle,
}

#[derive(Clone, Copy)]
pub enum Failure {
    /// It is full or closed, or its host is trying another.
    Busy,
    Unreachable,
}

pub struct Seeker {
    /// The seats that a game needs taken.
    needed: usize,
    lots: fastrand::Rng,
    /// From when the hall's list can be believed.
    informed: Instant,
    /// Since when each table has been a choice.
    seen: HashMap<TableId, Instant>,
    /// How often each has failed us, and until when it is left alone.
    busy: HashMap<TableId, (u32, Instant)>,
    unreachable: HashMap<PersonId, (u32, Instant)>,
    /// Our table, and since when it has been like this.
    here: Option<(Place, Instant)>,
    stirred: Instant,
    settled: Option<TableId>,
}

impl Seeker {
    pub fn new(needed: usize, informed: Instant, seed: u64) -> Self {
        Self {
            needed,
            lots: fastrand::Rng::with_seed(seed),
            informed,
            seen: HashMap::new(),
            busy: HashMap::new(),
            unreachable: HashMap::new(),
            here: None,
            stirred: informed,
            settled: None,
        }
    }

    /// `tables` are the others at which we would sit. Do not ask during a visit.
    pub fn next(&mut self, now: Instant, here: Option<Here>, mut tables: Vec<Place>) -> Step {
        self.seen.retain(|id, _| tables.iter().any(|it| it.table == *id));
        self.busy.retain(|id, _| self.seen.contains_key(id));
        tables.retain(|it| self.unreachable.get(&it.host).is_none_or(|(_, until)| now >= *until));
        tables.iter().for_each(|it| _ = self.seen.entry(it.table).or_insert(now));
        let Some(Here { place, tied }) = here else {
            self.here = None;
            return self.arrive(now, tables);
        };
        let since = self.here.filter(|(before, _)| *before == place).map_or(now, |it| it.1);
        self.here = Some((place, since));
        let enough = place.taken >= self.needed;
        if since == now || !tables.is_empty() {
            self.stirred = now;
        }
        let wanted = (!enough && !tied).then(|| self.choose(now, place, since, tables));
        if let Some(there) = wanted.flatten() {
            return Step::Visit(there);
        }
        let settles = enough || now >= (self.stirred + QUIET).min(self.informed + LATEST);
        match settles && self.settled.replace(place.table) != Some(place.table) {
            true => Step::Settle,
            false => Step::Wait,
        }
    }

    pub fn fail(&mut self, now: Instant, place: Place, failure: Failure) {
        self.stirred = now;
        match failure {
            Failure::Busy => {
                // By lot, or two who have tried each other would do so for ever.
                let (times, until) = self.busy.entry(place.table).or_insert((0, now));
                *times += 1;
                *until = now + (BUSY * *times).mul_f32(1.0 + self.lots.f32());
            }
            Failure::Unreachable => {
                let (times, until) = self.unreachable.entry(place.host).or_insert((0, now));
                *until = now + UNREACHABLE * 3u32.pow(*times);
                *times = (*times + 1).min(4);
            }
        }
    }

    /// With no table of our own. Those who come together spread over the tables by lot.
    fn arrive(&mut self, now: Instant, mut tables: Vec<Place>) -> Step {
        let informed = now >= self.informed;
        tables.retain(|it| self.is_open(now, it) && (informed || it.taken < self.needed));
        self.lots.shuffle(&mut tables);
        match tables.into_iter().min_by_key(|it| self.rank(it).0) {
            Some(there) => Step::Visit(there),
            None if informed => Step::Open,
            None => Step::Wait,
        }
    }

    fn choose(
        &mut self,
        now: Instant,
        here: Place,
        since: Instant,
        mut tables: Vec<Place>,
    ) -> Option<Place> {
        self.lots.shuffle(&mut tables);
        tables.order_by(|it| self.rank(it).0);
        // In a crowd the plan takes longer, and is still the best hope.
        let patience = PATIENCE + PATIENCE / 4 * tables.len().saturating_sub(1).min(CROWD) as u32;
        // Someone who has been shown their table lets the newcomers do the walking.
        let settled = self.settled == Some(here.table);
        let planned = (!settled && now >= since + GATHER).then(|| self.plan(here, &tables));
        let overdue = |there: &Place| {
            // The one whose turn it is to go gets a head start.
            let turns = 2 * u32::from(settled) + u32::from(self.rank(there) > self.rank(&here));
            let stood = self.seen.get(&there.table).map_or(now, |&seen| seen.max(since));
            there.taken >= here.taken && now >= stood + patience + PATIENCE / 2 * turns
        };
        let mut wanted = planned.flatten().into_iter().chain(tables.into_iter().filter(overdue));
        wanted.find(|it| self.is_open(now, it))
    }

    /// Tables with like ids make up full companies first, and the rest look ever further. So one
    /// that comes or goes upsets few of the others. A company meets at its first in rank.
    fn plan(&self, here: Place, tables: &[Place]) -> Option<Place> {
        let size = |company: &[Place]| company.iter().map(|it| it.taken).sum::<usize>();
        let (mut left, mut goal) = ([tables, &[here]].concat(), here);
        for ignored_bits in 0..=u8::BITS {
            let ward = |place: &Place| u32::from(place.table.0[0]) >> ignored_bits;
            let mut companies = Vec::<Vec<Place>>::new();
            left.order_by(|it| self.rank(it));
            for place in left {
                let fits = |company: &&mut Vec<Place>| {
                    ward(&company[0]) == ward(&place) && size(company) + place.taken <= self.needed
                };
                match companies.iter_mut().find(fits) {
                    Some(company) => company.push(place),
                    None => companies.push(vec![place]),
                }
            }
            goal = companies.iter().find(|it| it.contains(&here)).map_or(goal, |it| it[0]);
            left = companies.into_iter().filter(|it| size(it) < self.needed).flatten().collect();
        }
        Some(goal).filter(|goal| *goal != here)
    }

    /// First the tables that lack fewest, and last those that could begin without us.
    fn rank(&self, place: &Place) -> ((bool, Reverse<usize>), TableId) {
        ((place.taken >= self.needed, Reverse(place.taken)), place.table)
    }

    fn is_open(&self, now: Instant, place: &Place) -> bool {
        self.busy.get(&place.table).is_none_or(|(_, until)| now >= *until)
    }
}
