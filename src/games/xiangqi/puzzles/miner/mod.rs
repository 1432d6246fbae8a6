//! Makes `assets/puzzles/xiangqi.tsv` from games that the engine plays against itself. See
//! `docs/computer.md`.

mod choice;
mod games;
pub mod material;
pub mod mates;
mod rating;
mod themes;

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use self::games::Find;
use crate::games::xiangqi::{Line, Move, Position};
use crate::games::{Puzzle, setting};
use crate::order::Order;

/// The ids of puzzles that are left out, so that anyone can confirm the others with another engine.
const OVERLOOKED: &str = include_str!("overlooked.txt");

fn asset() -> PathBuf {
    setting("MINE_PUZZLES", "assets/puzzles/xiangqi.tsv".into())
}

/// A puzzle's solution as a game.
pub fn played(puzzle: &Puzzle) -> Line {
    let mut line = Line::new(puzzle.position.parse().unwrap());
    puzzle.solution.iter().for_each(|text| line.push(text.parse().unwrap()));
    line
}

/// With no counters, so that neither the id nor any rule depends on the game that led here.
fn puzzle(position: &Position, solution: &[Move], mate_in: Option<u8>) -> Puzzle {
    let fen = position.to_string();
    let bare = format!("{} - - 0 1", fen.split(" - ").next().unwrap());
    Puzzle::new(bare, solution.iter().map(Move::to_string).collect(), mate_in)
}

pub fn labelled(puzzle: Puzzle) -> Puzzle {
    let (line, mate_in) = (played(&puzzle), puzzle.mate_in);
    let themes = themes::of(&line, mate_in);
    let rating = rating::of(&line, mate_in, &themes);
    Puzzle { themes, rating, ..puzzle }
}

fn write(puzzles: impl Iterator<Item = Puzzle>) {
    let mut puzzles: Vec<_> = puzzles.map(labelled).collect();
    puzzles.retain(|puzzle| !OVERLOOKED.lines().any(|id| id == puzzle.id));
    puzzles.order_by(|puzzle| (puzzle.rating, puzzle.id.clone()));
    fs::write(asset(), puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>())
        .unwrap();
}

/// Plays the games that the folder lacks, then proves the best finds until each kind is full.
#[test]
#[ignore = "a tool: takes minutes, and writes MINE_DIR and MINE_PUZZLES"]
fn mine() {
    let folder: PathBuf = setting("MINE_DIR", "target/mine".into());
    fs::create_dir_all(&folder).unwrap();
    let (path, games) = (folder.join("finds.tsv"), setting("MINE_GAMES", 20_000));
    let stored = fs::read_to_string(&path).unwrap_or_default();
    let mut finds: Vec<_> = stored.lines().map(|line| Find::read(line).unwrap()).collect();
    let mut file = fs::File::options().create(true).append(true).open(path).unwrap();
    for game in finds.last().map_or(0, |find| find.game + 1)..games {
        let found = games::finds(game);
        let text: String = found.iter().map(|find| format!("{find}\n")).collect();
        file.write_all(text.as_bytes()).unwrap();
        finds.extend(found);
    }
    finds.retain(|find| find.game < games);
    write(choice::choose(&finds, setting("MINE_COUNT", 1300)).into_iter());
}

/// Gives the puzzles their themes and ratings anew.
#[test]
#[ignore = "a tool: writes MINE_PUZZLES"]
fn relabel() {
    write(fs::read_to_string(asset()).unwrap().lines().map(|line| Puzzle::read(line).unwrap()));
}

#[test]
fn a_game_gives_the_same_finds_each_time() {
    let mined = |game| games::finds(game).iter().map(Find::to_string).collect::<Vec<_>>();
    let (game, first) = (1..).map(|game| (game, mined(game))).find(|it| !it.1.is_empty()).unwrap();
    assert_eq!(mined(game), first);
    assert_eq!(Find::read(&first[0]).unwrap().to_string(), first[0]);
}
