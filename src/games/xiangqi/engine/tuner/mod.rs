//! Makes `weights.bin` from games that the engine plays against itself. See `docs/computer.md`.

mod fit;
mod games;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use self::games::Sample;
use super::evaluation::{LANES, SCORE_UNIT, Weights};
use super::features::{COUNT, FEATURES, MOBILITY, PLACE};
use crate::games::xiangqi::{Color, Role, Square};

fn setting<T: std::str::FromStr>(name: &str, usual: T) -> T {
    let given = std::env::var(name).ok();
    given.map_or(usual, |text| text.parse().ok().unwrap_or_else(|| panic!("{name} is wrong")))
}

/// Where tuning starts: the pieces' customary worth, freedom to move, and a liking for the attack.
fn first_guess() -> Weights {
    let mut rows = Box::new([[0; LANES]; FEATURES + 2]);
    let mut set = |feature: usize, middle: i32, end: i32| {
        rows[feature][..2].copy_from_slice(&[middle, end].map(|score| (score * SCORE_UNIT) as i16));
    };
    let worth = [(950, 1000), (400, 470), (450, 420), (130, 130), (130, 140), (40, 100), (0, 0)];
    for (role, (middle, end)) in Role::ALL.into_iter().zip(worth) {
        let kind = role as usize;
        (0..6).for_each(|n| set(COUNT + kind * 6 + n as usize, n * middle, n * end));
        for square in Square::all() {
            let (rank, central) =
                (i32::from(square.rank()), 4 - i32::from(square.file() - 4).abs());
            let place = match role {
                Role::Chariot => 3 * rank.min(6) + 4 * central.min(3),
                Role::Horse => 8 * rank.min(7) + 7 * central.min(2),
                Role::Cannon => 25 * i32::from(central == 4) + 15 * i32::from(rank == 9),
                Role::Soldier if rank == 9 => 0,
                Role::Soldier if square.across_river(Color::Red) => {
                    40 + central * 5 * (rank - 3).min(4)
                }
                Role::Soldier => 10 * (rank - 3).max(0) + 20 * i32::from(central == 4),
                Role::General => 20 * (central - 4) - 40 * rank,
                Role::Advisor | Role::Elephant => 12 * i32::from(central == 4),
            };
            set(PLACE + kind * Square::COUNT + square.index(), place, place * 2 / 3);
        }
    }
    for (kind, each) in [5, 12, 2].into_iter().enumerate() {
        (0..18).for_each(|n| set(MOBILITY + kind * 18 + n as usize, n * each, n * each));
    }
    Weights(rows)
}

/// Each round plays games with the latest weights, and fits new ones to the newest positions.
#[test]
#[ignore = "a tool: takes minutes, and writes to TUNE_DIR"]
fn tune() {
    let folder: PathBuf = setting("TUNE_DIR", "target/tune".into());
    fs::create_dir_all(&folder).unwrap();
    let (positions, fitted) = (folder.join("positions.txt"), folder.join("weights.bin"));
    let stored = fs::read_to_string(&positions).unwrap_or_default();
    let mut samples: Vec<Sample> = stored.lines().map(|line| line.parse().unwrap()).collect();
    let mut weights =
        fs::read(&fitted).map_or_else(|_| first_guess(), |bytes| Weights::read(&bytes));
    let mut file = fs::File::options().create(true).append(true).open(positions).unwrap();
    for _ in 0..setting("TUNE_ROUNDS", 1) {
        let (shared, mut lots) =
            (Arc::new(weights), fastrand::Rng::with_seed(samples.len() as u64));
        for _ in 0..setting("TUNE_GAMES", 1000) {
            let game = games::play(&shared, setting("TUNE_NODES", 800), &mut lots);
            let text: String = game.iter().map(|sample| format!("{sample}\n")).collect();
            file.write_all(text.as_bytes()).unwrap();
            samples.extend(game);
        }
        let newest = &samples[samples.len().saturating_sub(setting("TUNE_POSITIONS", 2_000_000))..];
        let (new, error) =
            fit::fit(newest, setting("TUNE_EPOCHS", 12), setting("TUNE_FORESIGHT", 0.88));
        println!("{} positions, error {error:.5} on games held back", newest.len());
        let bytes: Vec<u8> = new.0.as_flattened().iter().flat_map(|w| w.to_le_bytes()).collect();
        fs::write(&fitted, bytes).unwrap();
        weights = new;
    }
}

#[test]
fn fitting_learns_what_the_games_show() {
    let (teacher, mut lots) = (Arc::new(first_guess()), fastrand::Rng::with_seed(1));
    let samples: Vec<_> = (0..40).flat_map(|_| games::play(&teacher, 1, &mut lots)).collect();
    let ((_, unlearnt), (weights, learnt)) =
        (fit::fit(&samples, 0, 0.0), fit::fit(&samples, 12, 0.0));
    assert!(learnt < unlearnt * 0.8, "{learnt} against {unlearnt}");
    let chariot_up = "1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    assert!(weights.evaluate(&chariot_up.parse().unwrap()) > 100);
}
