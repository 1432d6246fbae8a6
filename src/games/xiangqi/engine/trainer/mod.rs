//! Makes the network's weights from games that the engine plays against itself. See
//! `docs/computer.md`.

mod fit;
mod games;
mod model;
mod sample;

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use self::model::{Floats, storage};
use self::sample::Sample;
use super::{Engine, SCALE, network, sample_opening};
use crate::games::setting;

fn folder() -> PathBuf {
    let folder: PathBuf = setting("TRAIN_DIR", "target/train".into());
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn shipped() -> Vec<Floats> {
    let floats = |(row, weights): (usize, &network::Row)| {
        Floats(weights.map(|weight| f32::from(weight) / storage(row).0))
    };
    network::shipped().iter().enumerate().map(floats).collect()
}

fn file(rows: &[Floats]) -> Vec<u8> {
    let numbers = |(row, weights): (usize, &Floats)| {
        weights.0.map(|weight| (weight * storage(row).0).round() as i16)
    };
    rows.iter().enumerate().flat_map(numbers).flat_map(i16::to_le_bytes).collect()
}

/// Adds games of the shipped network to the samples. Several may run at once.
#[test]
#[ignore = "a tool: takes minutes, and writes to TRAIN_DIR"]
fn play() {
    let games: Vec<_> = match super::book::master_games() {
        Some(masters) => masters.into_iter().map(|(moves, _)| moves).collect(),
        None => (0..1000).map(sample_opening).collect(),
    };
    let (mut engine, mut lots) = (Engine::new(1), fastrand::Rng::new());
    let mut file =
        fs::File::options().create(true).append(true).open(folder().join("samples")).unwrap();
    for _ in 0..setting("TRAIN_GAMES", 10_000) {
        let game = lots.choice(&games).unwrap();
        let samples = games::play(&mut engine, game, setting("TRAIN_NODES", 200), &mut lots);
        file.write_all(samples.as_flattened()).unwrap();
    }
}

/// Fits a network to the newest samples, and judges it by the very newest, which it has not seen.
#[test]
#[ignore = "a tool: takes minutes, and writes to TRAIN_DIR"]
fn learn() {
    let mut bytes = fs::read(folder().join("samples")).expect("trainer::play makes the samples");
    let all: &mut [Sample] = bytes.as_chunks_mut().0;
    let first = all.len().saturating_sub(setting("TRAIN_SAMPLES", usize::MAX));
    let held = (all.len() - first) / 50;
    let last = all.len() - held;
    let (seen, unseen) = all[first..].split_at_mut(last - first);
    let rows = fit::fit(seen, setting("TRAIN_EPOCHS", 6), setting("TRAIN_BATCH", 2048));
    let [new, old] = [&rows, &shipped()].map(|rows| fit::error(rows, unseen));
    println!(
        "{} samples; error {new:.5} on {held} more, where the shipped one has {old:.5}",
        seen.len()
    );
    fs::write(folder().join("weights.bin"), file(&rows)).unwrap();
}

fn some_samples(count: u64) -> Vec<Sample> {
    let (mut engine, mut lots) = (Engine::new(1), fastrand::Rng::with_seed(1));
    (0..count).flat_map(|n| games::play(&mut engine, &sample_opening(n), 1, &mut lots)).collect()
}

#[test]
fn the_trainer_judges_as_the_engine_does() {
    let (rows, samples) = (shipped(), some_samples(10));
    assert!(file(&rows) == include_bytes!("../network/weights.bin") && samples.len() > 200);
    for sample in &samples {
        let position = sample::position(sample, false);
        let score = model::judge(&rows, &position, None) * SCALE;
        assert!((score - network::evaluate(&position) as f32).abs() < 1.5, "{position}");
    }
}

#[test]
fn fitting_learns_what_the_games_show() {
    let mut samples = some_samples(150);
    let (unseen, seen) = samples.split_at_mut(1500);
    let [before, after] = [0, 3].map(|epochs| fit::error(&fit::fit(seen, epochs, 128), unseen));
    assert!(after < before * 0.8, "{after} against {before}");
}
