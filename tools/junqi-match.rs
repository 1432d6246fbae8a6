//! The program that `tools/junqi-match` builds. Games come in pairs, with the same layouts and the
//! sides swapped, and are shared out among the cores.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use today::games::junqi::Junqi;
use today::games::{Game, Layouts, Ply, Rules, Seat};

/// Takes the plies since its last turn, and gives its move.
type Player = Box<dyn FnMut(&[Ply]) -> String>;

/// Level 5 of a release, which is shown only the layouts that the rules let it see.
macro_rules! player {
    ($release:ident, $seat:expr, $layouts:expr, $opening:expr, $seed:expr) => {{
        use $release::games::{Budget, Game, Layouts, Level, Ply, Rules, junqi::Junqi};
        let (rules, seat) = (Rules::parse(rule_words()).unwrap(), $seat);
        let mut view = Junqi.view(&rules, $opening).unwrap();
        for (owner, layout) in (0..).zip($layouts) {
            if Junqi.sees(&rules, Some(seat), owner) {
                view.learn(owner, layout).unwrap();
            }
        }
        let mut thinker = Junqi.thinker(Level::Skill(5), &rules, $seed);
        Box::new(move |plies: &[today::games::Ply]| {
            for ply in plies.iter().cloned() {
                view.apply(&Ply { seat: ply.seat, text: ply.text, facts: ply.facts }).unwrap();
            }
            thinker.choose(&*view, seat, Budget::ENDLESS).unwrap()
        }) as Player
    }};
}

fn rule_words() -> Vec<String> {
    std::env::args().skip(3).collect()
}

#[derive(Default)]
struct Tally {
    /// Today's wins, draws and losses.
    results: [u32; 3],
    /// The moves and their time: today's, then the first release's.
    thought: [(u32, Duration); 2],
}

fn play(rules: &Rules, deal: u64, our_side: Seat, tally: &Mutex<Tally>) {
    let seed = |seat: Seat| deal * 4 + u64::from(seat);
    let seats = Junqi.terms(rules).unwrap().seats;
    let layouts: Vec<_> = (0..seats).map(|seat| Junqi.random(seed(seat))).collect();
    let texts: Vec<_> = layouts.iter().map(String::as_str).collect();
    let mut referee = Junqi.deal(rules, &texts, deal as Seat % seats).unwrap();
    let opening = referee.opening();
    let sit = |seat: Seat| match seat % 2 == our_side {
        true => player!(today, seat, &texts, &opening, !seed(seat)),
        false => player!(first, seat, &texts, &opening, !seed(seat)),
    };
    let mut players: Vec<_> = (0..seats).map(sit).collect();
    let (mut plies, mut told) = (Vec::new(), [0; 4]);
    while referee.ending().is_none() {
        let (seat, began) = (usize::from(referee.turn()), Instant::now());
        let text = players[seat](&plies[told[seat]..]);
        let thought = &mut tally.lock().unwrap().thought[(seat + usize::from(our_side)) % 2];
        *thought = (thought.0 + 1, thought.1 + began.elapsed());
        told[seat] = plies.len();
        plies.push(referee.play(&text).unwrap());
    }
    let winner = referee.ending().unwrap().winners.first().copied();
    tally.lock().unwrap().results[winner.map_or(1, |it| 2 * usize::from(it % 2 != our_side))] += 1;
}

fn main() {
    let number = |n| std::env::args().nth(n)?.parse::<u32>().ok().filter(|&it| it > 0);
    let known = |rules: &_| first::games::Game::terms(&first::games::junqi::Junqi, rules).is_ok();
    let old = first::games::Rules::parse(rule_words()).is_ok_and(|rules| known(&rules));
    let rules = Rules::parse(rule_words()).ok().filter(|_| old);
    let (Some(games), Some(seed), Some(rules)) = (number(1), number(2), rules) else {
        eprintln!(
            "give GAMES and SEED as numbers from 1, and only rules that the first release has"
        );
        std::process::exit(2);
    };
    let (queue, tally) = (Mutex::new(0..games), Mutex::new(Tally::default()));
    let next = || queue.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(game) = next() {
                    let deal = u64::from(seed) << 24 | u64::from(game / 2);
                    play(&rules, deal, (game % 2) as Seat, &tally);
                }
            });
        }
    });
    let Tally { results: [wins, draws, losses], thought } = tally.into_inner().unwrap();
    let score = f64::from(2 * wins + draws) / f64::from(2 * games);
    let variance = f64::from(4 * wins + draws) / f64::from(4 * games) - score * score;
    let [score, margin] = [score, 1.96 * (variance / f64::from(games)).sqrt()].map(|it| it * 100.0);
    let [ours, theirs] = thought.map(|(moves, time)| time / moves.max(1));
    println!("{wins} wins, {draws} draws, {losses} losses: {score:.1}% ± {margin:.1}");
    println!("a move took {ours:.1?}, and {theirs:.1?} in the first release");
}
