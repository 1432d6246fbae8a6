//! Counts the book from masters' games.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Write;
use std::io::Read;

use super::mirrored;
use crate::games::shared_data;
use crate::games::xiangqi::{Move, Position, USUAL_START};
use crate::order::Order;

/// A move is kept if it was played so often, within so many plies.
const FEWEST_GAMES: u32 = 6;
const PLIES: usize = 30;

/// Each game's moves, with red's half points if its result is known.
pub fn master_games() -> Option<Vec<(Vec<Move>, Option<u32>)>> {
    let file = std::fs::File::open(shared_data("xiangqi/games.tsv.gz")?).unwrap();
    let mut text = String::new();
    flate2::read::GzDecoder::new(file).read_to_string(&mut text).unwrap();
    let game = |row: &str| {
        let fields: Vec<_> = row.split('\t').collect();
        let red = ["0-1", "1/2-1/2", "1-0"].iter().position(|&it| it == fields[1]);
        (fields[2].split_whitespace().map(|m| m.parse().unwrap()).collect(), red.map(|n| n as u32))
    };
    Some(text.lines().skip(1).map(game).collect())
}

pub fn write_asset(name: &str, text: &str) {
    let path = format!("{}/assets/book/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::write(&path, text).unwrap();
    println!("{path}: {} bytes", text.len());
}

#[derive(Default)]
struct Count {
    /// By position and move: games and half points, on both wings together.
    moves: HashMap<u64, BTreeMap<String, (u32, u32)>>,
    written: HashSet<u64>,
    text: String,
}

impl Count {
    fn write(&mut self, here: &Position, mirror: &Position, ply: usize) {
        if !self.written.insert(here.hash()) {
            return;
        }
        self.written.insert(mirror.hash());
        let mut moves = Vec::new();
        for (text, (games, points)) in self.moves.remove(&here.hash()).unwrap_or_default() {
            let (m, score): (Move, _) = (text.parse().unwrap(), (50 * points + games / 2) / games);
            // Where both wings are alike, the reader adds the twin, as the count did.
            let twin = (here.hash() == mirror.hash()).then(|| mirrored(m).to_string());
            let games = if twin.as_ref() == Some(&text) { games / 2 } else { games };
            if games >= FEWEST_GAMES && twin.is_none_or(|twin| twin <= text) {
                moves.push((m, games, score));
            }
        }
        moves.order_by(|&(_, games, _)| std::cmp::Reverse(games));
        for (index, (m, games, score)) in moves.into_iter().enumerate() {
            if index > 0 {
                write!(self.text, "\n{ply}").unwrap();
            }
            write!(self.text, " {m}:{games}/{score}").unwrap();
            self.write(&here.after(m), &mirror.after(mirrored(m)), ply + 1);
        }
    }
}

#[test]
#[ignore = "rewrites assets/book/openings.txt"]
fn count_openings() {
    let start: Position = USUAL_START.parse().unwrap();
    let mut count = Count { text: "0".into(), ..Count::default() };
    for (moves, red) in master_games().unwrap() {
        let Some(red) = red else { continue };
        for wing in [std::convert::identity, mirrored] {
            let (mut position, mut seen) = (start.clone(), HashSet::new());
            for (ply, m) in moves.iter().take(PLIES).map(|&m| wing(m)).enumerate() {
                if !seen.insert(position.hash()) {
                    break;
                }
                let known = count.moves.entry(position.hash()).or_default();
                let (games, points) = known.entry(m.to_string()).or_default();
                (*games, *points) = (*games + 1, *points + [red, 2 - red][ply % 2]);
                position = position.after(m);
            }
        }
    }
    count.write(&start, &start, 0);
    write_asset("openings.txt", &(count.text + "\n"));
}
