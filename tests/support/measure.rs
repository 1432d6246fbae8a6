//! What the benchmarks share.

use std::time::Duration;

use lanting::Game;

/// The time that `share` of `times` do not exceed.
fn quantile(times: &[Duration], share: f64) -> Duration {
    let mut times = times.to_vec();
    times.sort();
    times[((times.len() as f64 * share) as usize).min(times.len() - 1)]
}

/// Prints one line of a benchmark, and returns the median.
pub fn report(what: &str, times: Vec<Duration>) -> Duration {
    let [median, p99, worst] = [0.5, 0.99, 1.0].map(|share| quantile(&times, share));
    let p99 = if times.len() >= 100 { format!("   p99 {p99:>8.2?}") } else { String::new() };
    println!("{what:<36} median {median:>8.2?}{p99}   worst {worst:>8.2?}   of {}", times.len());
    median
}

/// The most that a process has had resident, in millions of bytes.
pub fn peak_megabytes(process: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// What the living threads of a process have used so far.
pub fn processor_time(process: u32) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
    let used = |thread: std::fs::DirEntry| {
        let figures = std::fs::read_to_string(thread.path().join("schedstat")).ok()?;
        figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    threads.filter_map(used).sum()
}

/// Random Xiangqi moves that do not end the game.
pub fn long_game(moves: usize) -> Vec<String> {
    let attempt = |seed| {
        let (mut dice, mut game) =
            (fastrand::Rng::with_seed(seed), Game::new("xiangqi", &[]).ok()?);
        let step = |_| {
            let text = dice.choice(game.legal())?;
            game.play(&text).ok().filter(|()| game.ending().is_none()).map(|()| text)
        };
        (0..moves).map(step).collect()
    };
    (0..).find_map(attempt).unwrap()
}
