//! Seeded events, with all that happens at a real one.

use std::time::{Duration, Instant};

use super::judge::Judge;
use super::*;

#[derive(Debug, Default)]
struct Counts {
    events: usize,
    in_pairs: usize,
    rounds: usize,
    boards: usize,
    late: usize,
    withdrawn: usize,
    skips: usize,
    forfeits: usize,
    /// Rounds with each concession, by its variant.
    concessions: [usize; 4],
    out_of_corner: usize,
    /// The longest that a round took to start.
    slowest: Duration,
}

struct Event<'a> {
    tournament: Tournament,
    rng: fastrand::Rng,
    teams: usize,
    counts: &'a mut Counts,
}

impl Event<'_> {
    fn add(&mut self, entrants: usize) {
        let from = self.tournament.players.len();
        let until = MOST_PLAYERS.min(from + entrants * self.tournament.side_size);
        let player = |number| {
            let team = self.rng.usize(..=self.teams);
            let team = if team == 0 { String::new() } else { format!("{team}班") };
            let rating = self.rng.bool().then(|| self.rng.u16(1000..2400));
            Player { rating, ..of_team(&format!("P{number}"), &team) }
        };
        let players = (from..until).map(player).collect();
        self.tournament.order(Request::Add(players));
    }

    fn comings_and_goings(&mut self) {
        if self.tournament.check_entries().is_ok() && self.rng.u8(..5) == 0 {
            let before = self.tournament.field().len();
            let entrants = self.rng.usize(1..=3).min(128usize.saturating_sub(before));
            self.add(entrants);
            self.counts.late += self.tournament.field().len() - before;
        }
        for player in 0..self.tournament.players.len() as PlayerNo {
            let (request, count) = match self.rng.u8(..100) {
                0 => (Request::Withdraw(player), Some(&mut self.counts.withdrawn)),
                1 | 2 => (Request::Skip(player, true), Some(&mut self.counts.skips)),
                3..8 => (Request::Admit(player), None),
                _ => continue,
            };
            let granted = self.tournament.grant(ORGANISER, request).is_ok();
            count.into_iter().for_each(|count| *count += usize::from(granted));
        }
    }

    fn start(&mut self) {
        let (before, began) = (self.tournament.clone(), Instant::now());
        if let Err(why) = self.tournament.grant(ORGANISER, Request::Start) {
            let due = self.tournament.field().into_iter().filter(|&it| self.tournament.is_due(it));
            assert!(why.code == "tournament_too_few" && due.count() < 2, "{why:?}");
            self.tournament = before;
            self.add(2);
            return self.start();
        }
        self.counts.slowest = self.counts.slowest.max(began.elapsed());
        let tournament = &self.tournament;
        let skips = |entrant: EntrantNo| {
            let members = &tournament.entrants[usize::from(entrant)].members;
            members.iter().any(|&it| before.player(it).unwrap().status == Status::Skipping)
        };
        let due: Vec<_> = tournament.field().into_iter().filter(|&it| !skips(it)).collect();
        match tournament.plan.system {
            System::Swiss => {
                self.counts.out_of_corner += usize::from(Judge::check(tournament, due))
            }
            System::RoundRobin => {}
            System::Knockout => check_knockout(tournament, due),
        }
        let round = tournament.round().unwrap();
        round.concessions.iter().for_each(|&it| self.counts.concessions[it as usize] += 1);
        self.counts.rounds += 1;
        self.counts.boards += round.boards.len();
    }

    fn play(&mut self) {
        let Self { tournament, rng, counts, .. } = self;
        let forfeits = [Outcome::FirstByForfeit, Outcome::SecondByForfeit, Outcome::NeitherCame];
        tournament.finish_round(|movers| match rng.usize(..60) {
            forfeit @ 0..3 => {
                counts.forfeits += 1;
                forfeits[forfeit]
            }
            3..30 => by_seed(movers),
            _ => random_result(rng),
        });
    }
}

/// Exactly those go on who won or had a bye.
fn check_knockout(tournament: &Tournament, mut expected: Vec<EntrantNo>) {
    if let [.., before, _] = &tournament.rounds[..] {
        let won = |board: &Board| {
            let side = board.outcome().unwrap().points().iter().position(|&it| it == 2);
            side.map(|side| board.sides[side])
        };
        expected = before.boards.iter().filter_map(won).chain(before.byes.clone()).collect();
    }
    let mut paired =
        [tournament.pairs().concat(), tournament.round().unwrap().byes.clone()].concat();
    paired.sort_unstable();
    expected.sort_unstable();
    assert_eq!(paired, expected);
}

/// Each has moved first against each other once, or in a single cycle one of the two has.
fn check_round_robin(tournament: &Tournament) {
    let first = &tournament.rounds[0];
    let entrants = 2 * first.boards.len() + first.byes.len();
    let mut games: Vec<_> =
        tournament.rounds.iter().flat_map(|it| &it.boards).map(|it| it.sides).collect();
    games.iter_mut().filter(|_| !tournament.plan.twice).for_each(|sides| sides.sort_unstable());
    let all = entrants * (entrants - 1) / if tournament.plan.twice { 1 } else { 2 };
    assert_eq!(games.len(), all);
    games.sort_unstable();
    games.dedup();
    assert_eq!(games.len(), all);
}

fn run(system: System, seeds: std::ops::Range<u64>) -> Counts {
    let mut counts = Counts::default();
    for seed in seeds {
        // The harness shows this only if the event fails.
        println!("{system:?} {seed}");
        let mut rng = fastrand::Rng::with_seed(seed);
        // Rules clash in small fields, so most events are small.
        let most = [12, 12, 24, 128][seed as usize % 4];
        let entrants = if seed % 100 == 3 { most } else { rng.usize(2..=most) };
        let tournament = open(if rng.u8(..6) == 0 { "junqi" } else { "xiangqi" }, system);
        let mut event = Event { tournament, teams: rng.usize(..6), rng, counts: &mut counts };
        event.add(entrants);
        let rng = &mut event.rng;
        event.tournament.amend(|plan| {
            (plan.bye_points, plan.twice) = (rng.u8(..6).min(2), entrants < 64 && rng.bool());
            let most = if entrants <= 24 { entrants as u8 + 1 } else { 13 };
            plan.rounds = (system == System::Swiss && rng.bool()).then(|| rng.u8(1..=most));
        });
        while !event.tournament.is_over() {
            event.start();
            if event.rng.bool() {
                event.play();
            }
            event.comings_and_goings();
            event.play();
        }
        let tournament = event.tournament;
        if system == System::RoundRobin {
            check_round_robin(&tournament);
        }
        tournament.assert_followed();
        assert_eq!(tournament.standings()[0].place, 1);
        counts.events += 1;
        counts.in_pairs += usize::from(tournament.side_size == 2);
    }
    counts
}

#[test]
fn no_pairing_breaks_a_rule_that_could_have_been_kept() {
    let counts = run(System::Swiss, 0..200);
    let Counts { in_pairs, late, withdrawn, skips, forfeits, out_of_corner, .. } = counts;
    let [colours, _, rematches, byes] = counts.concessions;
    let seen =
        [in_pairs, late, withdrawn, skips, forfeits, out_of_corner, colours, rematches, byes];
    assert!(!seen.contains(&0), "{counts:?}");
    run(System::RoundRobin, 4..16);
    run(System::Knockout, 0..40);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_events_at_length() {
    use std::io::Write;
    for (system, events) in System::ALL.into_iter().zip([10_000, 500, 1000]) {
        let (began, counts) = (Instant::now(), run(system, 0..events));
        // Written directly, since the test harness hides what a passing test prints.
        writeln!(std::io::stderr(), "{system:?} in {:.0?}: {counts:?}", began.elapsed()).unwrap();
    }
}
