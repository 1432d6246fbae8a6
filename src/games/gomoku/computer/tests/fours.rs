//! Wins by fours, as a plain solver finds them that knows only the referee's rules.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::*;
use crate::games::gomoku::point::WAYS;

const MOST_FOURS: usize = 7;
/// Fewer than level 5 searches in 100 ms.
const NODES: u64 = 60_000;

fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    next.place(point);
    next
}

/// The empty points of each stretch of five that has so many of a seat's stones and none other.
fn gaps(position: &Position, seat: Seat, stones: usize) -> Vec<Point> {
    static STRETCHES: LazyLock<Vec<Vec<Point>>> = LazyLock::new(|| {
        let stretch = |first: Point, way| -> Option<Vec<Point>> {
            (0..5).map(|steps| first.step(way, steps)).collect()
        };
        Point::all().flat_map(|first| WAYS.map(|way| stretch(first, way))).flatten().collect()
    });
    let weight = |owner: Option<Seat>| owner.map_or(0, |it| if it == seat { 1 } else { 5 });
    let (weights, mut found) = (position.stones.0.map(weight), Vec::<Point>::new());
    for five in &*STRETCHES {
        if five.iter().map(|it| weights[it.index()]).sum::<usize>() == stones {
            found.extend(five.iter().filter(|&&it| position.owner(it).is_none()));
        }
    }
    found.sort();
    found.dedup();
    found
}

fn fives(position: &Position, seat: Seat) -> Vec<Point> {
    gaps(position, seat, 4).into_iter().filter(|&it| position.wins_at(it, seat)).collect()
}

/// Keeps, for each position, how many fours were too few.
#[derive(Default)]
struct Solver(HashMap<Vec<Option<Seat>>, usize>);

impl Solver {
    fn wins(&mut self, position: &Position, fours: usize) -> bool {
        if !fives(position, position.turn()).is_empty() {
            return true;
        }
        let failed = self.0.entry(position.stones.0.to_vec()).or_default();
        if *failed >= fours {
            return false;
        }
        *failed = fours;
        gaps(position, position.turn(), 3).into_iter().any(|it| self.wins_by(position, it, fours))
    }

    fn wins_by(&mut self, position: &Position, four: Point, fours: usize) -> bool {
        let (seat, next) = (position.turn(), after(position, four));
        let Some(&block) = fives(&next, seat).first() else { return false };
        position.check_move(four).is_ok()
            && fives(&next, seat ^ 1).is_empty()
            && (next.check_move(block).is_err() || self.wins(&after(&next, block), fours - 1))
    }
}

/// Games whose last position is won by so many fours and no fewer, up to `each` of every
/// length. Half of the `games` are of random stones, and half between weak players.
fn puzzles(variant: &str, each: usize, games: usize) -> Vec<(Line, usize)> {
    let (mut rng, mut found) = (fastrand::Rng::with_seed(7), Vec::new());
    let mut wanted = [each; MOST_FOURS];
    for _ in 0..games {
        if wanted == [0; MOST_FOURS] {
            break;
        }
        let mut line = crowded(variant, rng.i8(8..=13), rng.usize(20..70), &mut rng);
        if rng.bool() {
            line.rewind(4);
            let mut player = Player::new(2, rng.u64(..));
            while line.ending().is_none() {
                line.play(&choose(&mut player, &line, NODES)).unwrap();
            }
        }
        // At most one of a game, and the longest that is still wanted.
        let length = |plies| {
            let position = line.after(plies)?;
            let is_open = position.ending().is_none() && fives(&position, position.turn).is_empty();
            let mut solver = Solver::default();
            let fours = (1..=MOST_FOURS).find(|&fours| is_open && solver.wins(&position, fours))?;
            (wanted[fours - 1] > 0).then_some((fours, plies))
        };
        if let Some((fours, plies)) =
            (0..line.moves().len()).rev().take(12).filter_map(length).max()
        {
            line.rewind(plies);
            wanted[fours - 1] -= 1;
            found.push((line, fours));
        }
    }
    found
}

/// Plays each out against its forced answers, and returns how many were not won in time.
fn missed(
    puzzles: &[(Line, usize)],
    mut choose: impl FnMut(&mut Player, &Line) -> String,
) -> usize {
    let mut is_won = |(seed, (line, fours)): &(u64, &(Line, usize))| {
        let (mut line, mut player, seat) = (line.clone(), Player::new(5, *seed), line.turn());
        for _ in 0..=*fours {
            line.play(&choose(&mut player, &line)).unwrap();
            let legal: Vec<_> = line.last().legal().collect();
            let answers = [fives(line.last(), seat ^ 1), fives(line.last(), seat), legal.clone()];
            let Some(answer) = answers.concat().into_iter().find(|it| legal.contains(it)) else {
                break;
            };
            line.play(&answer.to_string()).unwrap();
            if line.ending().is_some() || answers[1].is_empty() {
                break;
            }
        }
        line.last().winner == Some(seat)
    };
    (0..).zip(puzzles).filter(|it| !is_won(it)).count()
}

#[test]
fn level_five_misses_no_win_by_up_to_seven_fours() {
    for variant in VARIANT.choices {
        let puzzles = puzzles(variant, 3, 80);
        assert!(puzzles.len() > 7 && puzzles.iter().any(|it| it.1 > 3), "{variant}");
        assert_eq!(missed(&puzzles, |player, line| choose(player, line, NODES)), 0, "{variant}");
    }
}

/// It also prints what a real clock makes of them, which fails nothing.
#[test]
#[ignore = "a longer run"]
fn wins_by_fours_at_length() {
    for variant in VARIANT.choices {
        let (puzzles, mut longest) = (puzzles(variant, 100, usize::MAX), Duration::ZERO);
        let timed = missed(&puzzles, |player, line| {
            let (view, began) = (Open::new(line.clone()), Instant::now());
            let used = || began.elapsed().div_duration_f32(Duration::from_millis(100));
            let text = player.choose(&view, line.turn(), Budget { used: &used }).unwrap();
            longest = longest.max(began.elapsed());
            text
        });
        let count = puzzles.len();
        println!(
            "{variant}: {timed} of {count} missed at 100 ms; the longest move took {longest:?}"
        );
        assert_eq!(missed(&puzzles, |player, line| choose(player, line, NODES)), 0, "{variant}");
    }
}
