//! Judges a Swiss round by the written rules. It uses neither the pairer's weights, nor its
//! matching, nor the entrants' cards.

use std::collections::VecDeque;

use super::*;

/// A field up to this size is compared with every pairing that it has.
const SMALL: usize = 12;
const ROUNDS_AHEAD: usize = 4;

#[derive(Default)]
struct Past {
    points: u32,
    byes: u32,
    met: Vec<EntrantNo>,
    /// In each game that was played: whether it moved first.
    firsts: Vec<bool>,
    team: Option<String>,
}

/// What is wrong with a board, a bye or a whole round, the gravest first.
type Faults = [u32; 6];
const REMATCHES: usize = 0;
const EARLIER_BYES: usize = 1;
const BYE_POINTS: usize = 2;
const COLOURS: usize = 3;

/// Those who are due. In an odd field the bye is one more, and last.
pub struct Judge {
    due: Vec<EntrantNo>,
    pasts: Vec<Past>,
    size: usize,
    /// By two places, with the sides given out at their best.
    faults: Vec<Vec<Faults>>,
    rounds_after: usize,
}

impl Past {
    fn of(entrant: EntrantNo, tournament: &Tournament, rounds: &[Round]) -> Self {
        let mut past = Self { team: tournament.team(entrant).map(Into::into), ..Self::default() };
        for round in rounds {
            if round.byes.contains(&entrant) {
                past.byes += 1;
                past.points += u32::from(tournament.plan.bye_points);
            }
            for board in round.boards.iter().filter(|board| board.sides.contains(&entrant)) {
                let (side, outcome) =
                    (usize::from(board.sides[1] == entrant), board.outcome().unwrap());
                past.points += u32::from(outcome.points()[side]);
                past.met.push(board.sides[1 - side]);
                past.firsts.extend(outcome.is_played().then_some(side == 0));
            }
        }
        past
    }

    fn breaks(&self, first: bool) -> u32 {
        let same = self.firsts.iter().filter(|&&it| it == first).count() + 1;
        (self.firsts.ends_with(&[first; 2]) || same >= self.firsts.len() + 1 - same + 3).into()
    }
}

fn sum(faults: impl IntoIterator<Item = Faults>) -> Faults {
    faults.into_iter().fold([0; 6], |sum, it| std::array::from_fn(|at| sum[at] + it[at]))
}

/// Once someone meets again, who does so matters more than equal scores.
fn is_better(other: Faults, own: Faults) -> bool {
    let counted = if own[REMATCHES] > 0 { COLOURS + 1 } else { own.len() };
    other[..counted] < own[..counted]
}

impl Judge {
    /// Demands that the latest round pairs exactly those `due`, and keeps every rule that it can.
    /// Returns whether it gave something up so as to spare a later round a rematch.
    pub fn check(tournament: &Tournament, due: Vec<EntrantNo>) -> bool {
        let (round, before) = tournament.rounds.split_last().unwrap();
        let mut paired = [tournament.pairs().concat(), round.byes.clone()].concat();
        paired.sort_unstable();
        assert_eq!((&paired, round.byes.len()), (&due, due.len() % 2));
        let mut judge = Self {
            pasts: due.iter().map(|&it| Past::of(it, tournament, before)).collect(),
            size: due.len().next_multiple_of(2),
            due,
            faults: Vec::new(),
            rounds_after: usize::from(tournament.planned_rounds()) - tournament.rounds.len(),
        };
        let best = |a, b| judge.board([a, b]).min(judge.board([b, a]));
        let row = |a| (0..judge.size).map(|b| if a == b { [1; 6] } else { best(a, b) }).collect();
        judge.faults = (0..judge.size).map(row).collect();
        let place = |entrant| judge.due.binary_search(&entrant).unwrap();
        let mut boards: Vec<_> = round.boards.iter().map(|it| it.sides.map(place)).collect();
        boards.extend(round.byes.iter().map(|&bye| [place(bye), judge.size - 1]));
        let own = sum(boards.iter().map(|&it| judge.board(it)));
        assert_eq!(own, judge.total(&boards), "the sides are given out badly");
        assert_eq!(round.concessions, judge.concessions(own));
        if judge.size <= SMALL {
            return judge.compare_with_all(&boards, own);
        }
        judge.check_rules(own);
        judge.check_exchanges(&boards);
        false
    }

    fn board(&self, [first, second]: [usize; 2]) -> Faults {
        let (Some(a), Some(b)) = (self.pasts.get(first), self.pasts.get(second)) else {
            let bye = &self.pasts[first.min(second)];
            return [0, bye.byes, bye.points, 0, 0, 0];
        };
        let (again, mates) =
            (a.met.contains(&self.due[second]), a.team.is_some() && a.team == b.team);
        let gap = a.points.abs_diff(b.points);
        [again.into(), 0, 0, a.breaks(true) + b.breaks(false), gap * gap, mates.into()]
    }

    fn total(&self, boards: &[[usize; 2]]) -> Faults {
        sum(boards.iter().map(|&[a, b]| self.faults[a][b]))
    }

    fn concessions(&self, own: Faults) -> Vec<Concession> {
        let lower = self.pasts.iter().any(|it| it.byes == 0 && it.points < own[BYE_POINTS]);
        let all = [
            (own[COLOURS] > 0, Concession::Colours),
            (own[EARLIER_BYES] == 0 && lower, Concession::HigherBye),
            (own[EARLIER_BYES] > 0, Concession::Bye),
            (own[REMATCHES] > 0, Concession::Rematch),
        ];
        all.into_iter().filter(|it| it.0).map(|it| it.1).collect()
    }

    fn compare_with_all(&self, boards: &[[usize; 2]], own: Faults) -> bool {
        let is_fresh = |boards: &[[usize; 2]]| self.total(boards)[..=EARLIER_BYES] == [0, 0];
        let mut lasts = None;
        any_pairing(self.size, &|_| true, &mut Vec::new(), &mut |other| {
            if is_better(self.total(other), own) {
                let mut ahead = (1..=self.rounds_after.min(ROUNDS_AHEAD)).rev();
                let lasts = *lasts.get_or_insert_with(|| ahead.find(|&it| self.leaves(boards, it)));
                let excused = is_fresh(boards) && lasts.is_some_and(|it| !self.leaves(other, it));
                assert!(excused, "{other:?} is better than {boards:?}");
            }
            false
        });
        lasts.is_some()
    }

    /// Whether so many rounds can follow these boards with no rematch and no second bye.
    fn leaves(&self, taken: &[[usize; 2]], rounds: usize) -> bool {
        let is_open = |[a, b]: [usize; 2]| {
            self.faults[a][b][..=EARLIER_BYES] == [0, 0]
                && !taken.contains(&[a, b])
                && !taken.contains(&[b, a])
        };
        let choices = |a| (0..self.size).filter(|&b| is_open([a, b])).count();
        rounds == 0
            || (0..self.size).all(|it| choices(it) >= rounds)
                && any_pairing(self.size, &is_open, &mut Vec::new(), &mut |next| {
                    self.leaves(&[taken, next].concat(), rounds - 1)
                })
    }

    /// For each rule that is broken: no pairing keeps it together with the graver ones.
    fn check_rules(&self, own: Faults) {
        let exists = |allowed: &dyn Fn(Faults, bool) -> bool| {
            let is_bye = |a: usize, b: usize| a.max(b) == self.due.len();
            can_pair(self.size, &|a, b| a != b && allowed(self.faults[a][b], is_bye(a, b)))
        };
        if own[REMATCHES] > 0 {
            return assert!(!exists(&|it, _| it[REMATCHES] == 0), "a needless rematch");
        }
        let bye = |faults: Faults| (faults[EARLIER_BYES], faults[BYE_POINTS]);
        if self.pasts.iter().any(|it| (it.byes, it.points) < bye(own)) {
            let lower =
                |it: Faults, is_bye: bool| it[REMATCHES] == 0 && (!is_bye || bye(it) < bye(own));
            assert!(!exists(&lower), "the bye could have gone lower");
        }
        if own[COLOURS] > 0 {
            let keeps = |it: Faults, _| it[REMATCHES] + it[COLOURS] == 0 && bye(it) <= bye(own);
            assert!(!exists(&keeps), "the colours could have been kept");
        }
    }

    /// No two boards do better by exchanging opponents.
    fn check_exchanges(&self, boards: &[[usize; 2]]) {
        for (at, &[a, b]) in boards.iter().enumerate() {
            for &[c, d] in &boards[..at] {
                for other in [[[a, c], [b, d]], [[a, d], [b, c]]] {
                    let own = self.total(&[[a, b], [c, d]]);
                    assert!(!is_better(self.total(&other), own), "{other:?} is better");
                }
            }
        }
    }
}

/// Whether any pairing of `allowed` boards that completes `begun` passes the test.
fn any_pairing(
    size: usize,
    allowed: &dyn Fn([usize; 2]) -> bool,
    begun: &mut Vec<[usize; 2]>,
    test: &mut dyn FnMut(&[[usize; 2]]) -> bool,
) -> bool {
    let taken: u32 = begun.iter().map(|[a, b]| 1 << a | 1 << b).sum();
    let mut free = (0..size).filter(|it| taken >> it & 1 == 0);
    let Some(first) = free.next() else { return test(begun) };
    free.filter(|&it| allowed([first, it])).any(|second| {
        begun.push([first, second]);
        let found = any_pairing(size, allowed, begun, test);
        begun.pop();
        found
    })
}

/// Whether everyone can be paired: Edmonds' search for augmenting paths, without weights.
fn can_pair(size: usize, allowed: &dyn Fn(usize, usize) -> bool) -> bool {
    let mut mates = vec![None; size];
    (0..size).all(|root| mates[root].is_some() || augment(root, &mut mates, allowed))
}

fn augment(
    root: usize,
    mates: &mut [Option<usize>],
    allowed: &dyn Fn(usize, usize) -> bool,
) -> bool {
    let size = mates.len();
    let (mut parents, mut bases) = (vec![None::<usize>; size], Vec::from_iter(0..size));
    let (mut queue, mut outer) = (VecDeque::from([root]), vec![false; size]);
    outer[root] = true;
    while let Some(from) = queue.pop_front() {
        for to in (0..size).filter(|&to| allowed(from, to)) {
            if bases[from] == bases[to] || mates[from] == Some(to) {
                continue;
            } else if outer[to] {
                let up = |&base: &usize| Some(bases[parents[mates[base]?]?]);
                let path = |start: usize| std::iter::successors(Some(bases[start]), up);
                let base = path(from).find(|&it| path(to).any(|other| other == it)).unwrap();
                let mut blossom = vec![false; size];
                for (mut at, mut child) in [(from, to), (to, from)] {
                    while bases[at] != base {
                        let mate = mates[at].unwrap();
                        (blossom[bases[at]], blossom[bases[mate]]) = (true, true);
                        parents[at] = Some(child);
                        (child, at) = (mate, parents[mate].unwrap());
                    }
                }
                for at in (0..size).filter(|&at| blossom[bases[at]]).collect::<Vec<_>>() {
                    bases[at] = base;
                    queue.extend((!std::mem::replace(&mut outer[at], true)).then_some(at));
                }
            } else if parents[to].is_none() {
                parents[to] = Some(from);
                if let Some(mate) = mates[to] {
                    outer[mate] = true;
                    queue.push_back(mate);
                    continue;
                }
                let mut end = Some(to);
                while let Some(at) = end {
                    let parent = parents[at].unwrap();
                    mates[at] = Some(parent);
                    end = mates[parent].replace(at);
                }
                return true;
            }
        }
    }
    false
}

#[test]
fn the_judges_own_matching_agrees_with_brute_force() {
    let (mut rng, mut possible) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..2000 {
        let size = 2 * rng.usize(1..=7);
        let edges: Vec<_> = (0..size * size).map(|_| rng.usize(..size) < 3).collect();
        let allowed = |a: usize, b: usize| a != b && edges[a.min(b) * size + a.max(b)];
        let found = any_pairing(size, &|[a, b]| allowed(a, b), &mut Vec::new(), &mut |_| true);
        assert_eq!(can_pair(size, &allowed), found);
        possible += usize::from(found);
    }
    assert!((400..1800).contains(&possible), "{possible}");
}

#[test]
fn the_judge_refuses_what_could_have_been_better() {
    let passes = |players: u16, spoil: &dyn Fn(&mut Tournament)| {
        let mut tournament = field(System::Swiss, players.into());
        tournament.play_round(by_seed);
        tournament.play_round(by_seed);
        tournament.order(Request::Start);
        spoil(&mut tournament);
        let check = || Judge::check(&tournament, (0..players).collect());
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(check)).is_ok()
    };
    for players in [9, 33] {
        assert!(passes(players, &|_| {}));
        // The leader gets the bye, and then a board with one of the last.
        assert!(!passes(players, &|it| it.order(Request::Swap(0, it.round().unwrap().byes[0]))));
        assert!(!passes(players, &|it| it.order(Request::Swap(0, it.pairs().pop().unwrap()[0]))));
    }
}
