//! Makes `beliefs.bin` and `policy.bin`. See `docs/computer.md`.

mod learner;
mod manners;
mod practice;
mod samples;
pub mod table;

use std::fs;
use std::path::PathBuf;

use fastrand::Rng;

use self::learner::Learner;
use self::samples::{Options, Sighting};
use self::table::RealGame;
use super::network::Network;
use super::outlook::Outlook;
use super::situation::Situation;
use crate::games::setting;

/// The inputs that the networks have room for.
const BELIEF_INPUTS: usize = 179;
const POLICY_INPUTS: usize = 454;
/// One real game in this many is never learnt from, and measures the fit.
const HELD_OUT: usize = 20;

fn file(name: &str) -> PathBuf {
    let folder: PathBuf = setting("TRAIN_DIR", "target/junqi".into());
    fs::create_dir_all(&folder).unwrap();
    folder.join(name)
}

fn load(name: &str) -> Network {
    Network::read(&fs::read(file(name)).unwrap())
}

fn save(name: &str, learner: &Learner) {
    fs::write(file(name), learner.bytes()).unwrap();
}

/// Those to learn from, and those held out.
fn sightings(games: &[RealGame], rng: &mut Rng) -> [Vec<Sighting>; 2] {
    let mut sightings = [Vec::new(), Vec::new()];
    for (n, game) in games.iter().enumerate() {
        game.replay(|table, _| {
            if rng.usize(..25) == 0 {
                Sighting::gather(table, 0.7, rng, &mut sightings[usize::from(n % HELD_OUT == 0)]);
            }
        });
    }
    sightings
}

fn report_surprise(held_out: &[Sighting], network: &Network) {
    let mean = |n: usize| {
        let sum: f64 = held_out.iter().map(|it| f64::from(it.surprise(network)[n])).sum();
        sum / held_out.len() as f64
    };
    println!("held-out ranks: {:.3} nats by counting, {:.3} with conduct", mean(0), mean(1));
}

/// Goes through the samples `epochs` times, ever more slowly.
fn fit<T>(
    learner: &mut Learner,
    samples: &mut [T],
    epochs: usize,
    teach: impl Fn(&T, &mut Learner),
    report: impl Fn(&Network),
) {
    let (mut rng, mut done) = (Rng::with_seed(1), 0);
    let all = (epochs * samples.len()) as f32;
    for _ in 0..epochs {
        rng.shuffle(samples);
        for batch in samples.chunks(256) {
            batch.iter().for_each(|sample| teach(sample, learner));
            learner.step(4e-3 * (1.02 - done as f32 / all), 0.03);
            done += batch.len();
        }
        report(&learner.mean);
    }
}

#[test]
#[ignore = "a tool: takes minutes, and writes to TRAIN_DIR"]
fn imitate() {
    let (games, mut rng) = (RealGame::read().collect::<Vec<_>>(), Rng::with_seed(1));
    let [mut seen, held_out] = sightings(&games, &mut rng);
    let mut beliefs = Learner::random(BELIEF_INPUTS, &mut rng);
    fit(&mut beliefs, &mut seen, 3, Sighting::teach, |it| report_surprise(&held_out, it));
    save("beliefs.bin", &beliefs);

    let (mut choices, share) = ([Vec::new(), Vec::new()], setting("TRAIN_SHARE", 0.45));
    for (n, game) in games.iter().enumerate() {
        let held_out = n % HELD_OUT == 0;
        game.replay(|table, act| {
            let Some((seat, battle)) = table.turn().filter(|_| rng.f32() < share) else { return };
            let situation = Situation::new(battle, seat, &beliefs.mean);
            let mut moves = situation.sound_moves();
            // A score needs only some rivals, if they are picked at random.
            let rivals = if held_out { 1.0 } else { 18.0 / moves.len() as f32 };
            moves.retain(|it| it.act == act || rng.f32() < rivals);
            let Some(chosen) = moves.iter().position(|it| it.act == act) else { return };
            let mut options = Options::default();
            Outlook::new(&situation).describe(&moves, &mut |inputs| options.push(inputs));
            choices[usize::from(held_out)].push((options.shrunk(), chosen));
        });
    }
    let [mut choices, held_out] = choices;
    println!("{} games, {} sightings, {} choices", games.len(), seen.len(), choices.len());
    let teach = |(options, chosen): &(Options, usize), learner: &mut Learner| {
        options.teach(learner, |chances| chances[*chosen] -= 1.0);
    };
    let report = |network: &Network| {
        let (mut hits, mut surprise) = (0.0, 0.0);
        for (options, chosen) in &held_out {
            let chances = options.chances(network);
            hits += f32::from(chances.iter().all(|&it| it <= chances[*chosen]));
            surprise -= chances[*chosen].ln();
        }
        let [hits, surprise] = [hits, surprise].map(|it| it / held_out.len() as f32);
        println!("held-out moves: {:.1}% guessed, {surprise:.3} nats", 100.0 * hits);
    };
    let mut policy = Learner::random(POLICY_INPUTS, &mut rng);
    fit(&mut policy, &mut choices, 5, teach, report);
    save("people.bin", &policy);
    save("policy.bin", &policy);
}

#[test]
fn the_shipped_networks_understand_real_games_that_they_never_saw() {
    use super::network::{BELIEFS, POLICY};
    if crate::games::shared_data("junqi/games.jsonl.gz").is_none() {
        return;
    }
    let (mut seen, mut rng, mut guessed) = (Vec::new(), Rng::with_seed(1), Vec::new());
    for game in RealGame::read().step_by(HELD_OUT).take(12) {
        game.replay(|table, act| {
            let Some((seat, battle)) = table.turn().filter(|_| rng.usize(..5) == 0) else { return };
            Sighting::gather(table, 0.3, &mut rng, &mut seen);
            let situation = Situation::new(battle, seat, &BELIEFS);
            let (moves, mut options) = (situation.sound_moves(), Options::default());
            Outlook::new(&situation).describe(&moves, &mut |inputs| options.push(inputs));
            let chances = moves.iter().zip(options.chances(&POLICY));
            guessed.extend(chances.max_by_key(|it| it.1.to_bits()).map(|it| it.0.act == act));
        });
    }
    let [counting, conduct] =
        [0, 1].map(|n| seen.iter().map(|it| it.surprise(&BELIEFS)[n]).sum::<f32>());
    assert!(conduct < 0.98 * counting, "{conduct} against {counting}");
    let hits = guessed.iter().filter(|&&hit| hit).count();
    assert!(hits * 6 > guessed.len(), "{hits} of {}", guessed.len());
}
