//! Crowds of seekers in virtual time, each with a list of tables that lags behind the truth.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use super::seeker::{Failure, Here, Place, Seeker, Step};
use super::{QuickMatch, choice};
use crate::games::{self, Rules};
use crate::net::{Listing, PeopleView};
use crate::table::{Id, Nickname, Options, Person, Setup, Summary, TableId, Title};

const SEEDS: u64 = 100;
/// After this the dialer calls a silent host walled.
const FIREWALL: Duration = Duration::from_millis(2400);

struct Table {
    host: usize,
    seated: Vec<usize>,
    shut: bool,
}

struct Player {
    seeker: Seeker,
    asks: Instant,
    walled: bool,
    /// By how many ticks their list is behind.
    lag: usize,
    at: Option<TableId>,
    /// The table that is being tried, and when it answers.
    visit: Option<(Place, Instant)>,
    shown: Vec<TableId>,
}

struct World {
    now: Instant,
    needed: usize,
    seats: usize,
    /// How many times longer than usual everything takes.
    slowness: u64,
    lots: fastrand::Rng,
    players: Vec<Player>,
    tables: BTreeMap<TableId, Table>,
    /// The list at each tick, latest first.
    lists: VecDeque<Vec<Place>>,
}

impl World {
    fn new(seed: u64, needed: usize, seats: usize) -> Self {
        let (now, lots) = (Instant::now(), fastrand::Rng::with_seed(seed));
        let (players, tables, lists) = Default::default();
        Self { now, needed, seats, slowness: 1, lots, players, tables, lists }
    }

    /// Adds people who ask within `spread` milliseconds.
    fn add(&mut self, count: usize, spread: u64, walled: bool) {
        for _ in 0..count {
            let asks = self.now + Duration::from_millis(self.lots.u64(..=spread));
            let seeker = Seeker::new(self.needed, asks, self.lots.u64(..));
            let lag = self.lots.usize(1..8) * self.slowness as usize;
            let (at, visit, shown) = Default::default();
            self.players.push(Player { seeker, asks, walled, lag, at, visit, shown });
        }
    }

    /// Adds someone who has opened a table by hand, and never leaves it.
    fn add_host(&mut self, walled: bool) {
        self.add(1, 0, walled);
        let host = self.players.len() - 1;
        self.players[host].asks += Duration::from_secs(3600);
        self.open(host);
    }

    fn open(&mut self, host: usize) {
        let id = Id([(); 12].map(|()| self.lots.u8(..)));
        self.tables.insert(id, Table { host, seated: vec![host], shut: false });
        self.players[host].at = Some(id);
    }

    fn place(&self, id: TableId) -> Place {
        let table = &self.tables[&id];
        Place { table: id, host: Id([table.host as u8; 32]), taken: table.seated.len() }
    }

    fn run(&mut self, millis: u64) {
        let end = self.now + Duration::from_millis(millis);
        while self.now < end {
            self.now += QuickMatch::PACE;
            let places = self.tables.keys().map(|&id| self.place(id));
            self.lists.push_front(places.filter(|it| it.taken < self.seats).collect());
            for who in 0..self.players.len() {
                match self.players[who].visit {
                    _ if self.now < self.players[who].asks => {}
                    None => self.decide(who),
                    Some((there, answered)) if self.now >= answered => self.arrive(who, there),
                    Some(_) => {}
                }
            }
        }
    }

    fn decide(&mut self, who: usize) {
        let Player { at, lag, .. } = self.players[who];
        let hosts = at.is_some_and(|id| self.tables[&id].host == who);
        let here = at.map(|id| self.place(id));
        let here = here.map(|place| Here { place, tied: hosts && place.taken > 1 });
        let mut list = self.lists.get(lag).cloned().unwrap_or_default();
        // A goodbye is said at once, and a change only with the next announcement.
        let fresher = self.lists.get(lag / 2);
        list.retain(|it| {
            self.tables.contains_key(&it.table) || fresher.is_some_and(|list| list.contains(it))
        });
        list.retain(|it| Some(it.table) != at && usize::from(it.host.0[0]) != who);
        match self.players[who].seeker.next(self.now, here, list) {
            Step::Wait => {}
            Step::Open => self.open(who),
            Step::Settle => self.players[who].shown.extend(at),
            Step::Visit(there) => {
                let walled = self.players[usize::from(there.host.0[0])].walled;
                let walled = walled && self.tables.contains_key(&there.table);
                let takes = Duration::from_millis(self.lots.u64(25..100) * self.slowness);
                self.players[who].visit =
                    Some((there, self.now + if walled { FIREWALL } else { takes }));
                self.tables.values_mut().filter(|it| it.host == who).for_each(|it| it.shut = true);
            }
        }
    }

    fn arrive(&mut self, who: usize, there: Place) {
        self.players[who].visit = None;
        self.tables.values_mut().filter(|it| it.host == who).for_each(|it| it.shut = false);
        let former = self.players[who].at;
        let stays = former.is_some_and(|id| self.place(id).taken >= self.needed);
        let failure = match self.tables.get_mut(&there.table) {
            Some(table) if self.players[table.host].walled => Failure::Unreachable,
            Some(table) if !table.shut && table.seated.len() < self.seats && !stays => {
                table.seated.push(who);
                self.players[who].at = Some(there.table);
                let left = former.and_then(|id| self.tables.get_mut(&id));
                left.into_iter().for_each(|table| table.seated.retain(|it| *it != who));
                return self.tables.retain(|_, table| !table.seated.is_empty());
            }
            _ => Failure::Busy,
        };
        self.players[who].seeker.fail(self.now, there, failure);
    }

    /// How many sit at each table, fewest first.
    fn companies(&self) -> Vec<usize> {
        let mut sizes: Vec<_> = self.tables.values().map(|it| it.seated.len()).collect();
        sizes.sort();
        sizes
    }

    fn each_saw_only_their_table(&self) -> bool {
        self.players.iter().all(|it| it.shown == Vec::from_iter(it.at))
    }
}

#[test]
fn twenty_who_ask_at_once_are_paired_within_three_seconds() {
    for (seed, spread) in (0..SEEDS).flat_map(|seed| [0, 100, 500].map(|it| (seed, it))) {
        let mut world = World::new(seed, 2, 2);
        world.add(20, spread, false);
        world.run(3000);
        assert_eq!(world.companies(), [2; 10], "seed {seed}, spread {spread}");
        assert!(world.each_saw_only_their_table(), "seed {seed}, spread {spread}");
    }
}

#[test]
fn a_crowd_of_slow_computers_does_not_trip_over_itself() {
    for seed in 0..SEEDS {
        let mut world = World { slowness: 8, ..World::new(seed, 2, 2) };
        world.add(20, 1000, false);
        world.run(15_000);
        assert_eq!(world.companies(), [2; 10], "seed {seed}");
    }
}

#[test]
fn two_who_ask_at_once_end_at_one_table_within_a_second() {
    for seed in 0..SEEDS {
        let mut world = World::new(seed, 2, 2);
        world.add(2, seed * 2, false);
        world.run(1000);
        assert_eq!(world.companies(), [2], "seed {seed}");
        assert!(world.each_saw_only_their_table(), "seed {seed}");
    }
}

#[test]
fn tables_of_four_fill_and_the_rest_wait_together() {
    for (seed, count) in (0..SEEDS).flat_map(|seed| [4, 6, 8, 21].map(|it| (seed, it))) {
        let mut world = World::new(seed, 4, 4);
        world.add(count, 300, false);
        world.run(10_000);
        let rest = Some(count % 4).filter(|rest| *rest > 0);
        let wanted: Vec<_> = rest.into_iter().chain(vec![4; count / 4]).collect();
        assert_eq!(world.companies(), wanted, "seed {seed}");
    }
}

#[test]
fn where_two_are_enough_an_odd_one_joins_a_pair() {
    for seed in 0..SEEDS {
        let mut world = World::new(seed, 2, 6);
        world.add(7, 200, false);
        world.run(4000);
        assert!(world.companies()[0] >= 2, "seed {seed}: {:?}", world.companies());
    }
}

#[test]
fn one_who_waits_is_shown_their_table_and_keeps_it() {
    for seed in 0..SEEDS {
        let mut world = World::new(seed, 2, 2);
        world.add(1, 0, false);
        world.run(2000);
        assert_eq!(world.players[0].shown.len(), 1);
        // The newcomer has opened a table before hearing of the first.
        world.add(1, 0, false);
        world.open(1);
        world.run(4000);
        assert_eq!(world.companies(), [2], "seed {seed}");
        assert!(world.each_saw_only_their_table(), "seed {seed}");
    }
}

#[test]
fn a_host_behind_a_firewall_turns_round_and_becomes_the_guest() {
    for (seed, head_start) in (0..SEEDS).flat_map(|seed| [0, 5000].map(|it| (seed, it))) {
        let mut world = World::new(seed, 2, 2);
        world.add(1, 100, true);
        world.run(head_start);
        world.add(1, 100, false);
        world.run(6000);
        let tables: Vec<_> = world.tables.values().map(|it| (it.host, it.seated.len())).collect();
        assert_eq!(tables, [(1, 2)], "seed {seed}, head start {head_start}");
    }
}

#[test]
fn a_table_that_is_opened_by_hand_is_joined_unless_it_is_out_of_reach() {
    for seed in 0..SEEDS {
        let mut world = World::new(seed, 2, 2);
        world.add_host(true);
        world.add(3, 100, false);
        world.run(10_000);
        assert_eq!(world.companies(), [1, 1, 2], "seed {seed}");
        world.add_host(false);
        world.run(6000);
        assert_eq!(world.companies(), [1, 2, 2], "seed {seed}");
    }
}

#[test]
fn only_an_open_table_of_another_with_the_usual_rules_is_a_choice() {
    let game = games::find("xiangqi").unwrap();
    let [me, host] = [1, 2].map(|n| Person::new(Id([n; 32]), Nickname::new("n").unwrap()));
    let is_choice = |change: &dyn Fn(&mut Listing)| {
        let summary = Summary {
            setup: Setup::new(game, Title::default(), Rules::default(), Options::default()),
            host: host.clone(),
            seats: vec![Some(host.clone()), None],
            playing: false,
            watching: 0,
            moves: 0,
            locked: false,
            standings: Vec::new(),
            needs: Default::default(),
            thumbnail: None,
        };
        let mut listing = Listing {
            id: Id([0; 12]),
            summary,
            addresses: Vec::new(),
            silent: false,
            after: None,
            poster: None,
        };
        change(&mut listing);
        choice(&listing, game, me.id, &PeopleView::default()).is_some()
    };
    assert!(is_choice(&|it| it.summary.setup.options.undo = false));
    let flaws: [&dyn Fn(&mut Listing); 9] = [
        &|it| it.silent = true,
        &|it| it.summary.locked = true,
        &|it| it.summary.playing = true,
        &|it| it.summary.host = me.clone(),
        &|it| it.summary.seats[0] = None,
        &|it| it.summary.seats[1] = Some(host.clone()),
        &|it| it.summary.setup.game = "morris".into(),
        &|it| it.summary.setup.version = u16::MAX,
        &|it| it.summary.setup.rules = Rules::parse(["clock=off"]).unwrap(),
    ];
    assert_eq!(flaws.map(is_choice), [false; 9]);
}
