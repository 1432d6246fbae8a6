//! What masters play in the opening, by position. `assets/book/README.md` describes the file.

#[cfg(test)]
mod counting;
mod samples;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::LazyLock;

#[cfg(test)]
pub(super) use self::counting::{master_games, write_asset};
#[cfg(test)]
pub use self::samples::lines;
pub use self::samples::sample_opening;
use crate::games::xiangqi::{Line, Move, Position, USUAL_START};
use crate::packed::{packed, unpack};

/// Full strength plays a move only if it has so many games, and a sixth of the commonest one's.
const WELL_TRIED: u32 = 40;
/// Nor may it score worse than all the position's moves together by more than this, in percent.
const SLACK: f32 = 2.0;
/// A move's score is drawn to its position's as if by so many more games.
const DOUBT: f32 = 30.0;

#[derive(Clone, Copy)]
struct Tried {
    m: Move,
    games: u32,
    /// In percent, for the side that plays it.
    score: u32,
}

/// By a position's hash.
type Book = HashMap<u64, Vec<Tried>>;

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let text = unpack(packed!("book/openings.txt"));
    read(&String::from_utf8_lossy(&text)).expect("a test has read it")
});

fn mirrored(m: Move) -> Move {
    Move { from: m.from.mirrored(), to: m.to.mirrored() }
}

fn read(text: &str) -> Option<Book> {
    let (start, mut book) = (USUAL_START.parse::<Position>().ok()?, Book::new());
    // Each position of the present branch, beside its mirror image.
    let mut path = vec![[start.clone(), start]];
    for branch in text.lines() {
        let mut words = branch.split_whitespace();
        path.truncate(words.next()?.parse::<usize>().ok()? + 1);
        for word in words {
            let (m, (games, score)) = (word.get(..4)?.parse().ok()?, word[4..].split_once('/')?);
            let (games, score) = (games.strip_prefix(':')?.parse().ok()?, score.parse().ok()?);
            let [here, mirror] = path.last()?;
            path.push([(here, m), (mirror, mirrored(m))].map(|(position, m)| {
                book.entry(position.hash()).or_default().push(Tried { m, games, score });
                position.after(m)
            }));
        }
    }
    Some(book)
}

/// The book's moves here, each with how much better it scored than they all did.
fn known(line: &Line) -> Vec<(Tried, f32)> {
    let here = line.current();
    let all = BOOK.get(&here.hash()).filter(|_| !line.in_head_start()).map_or(&[][..], |it| it);
    let games: u32 = all.iter().map(|it| it.games).sum();
    let mean = all.iter().map(|it| it.games * it.score).sum::<u32>() as f32 / games as f32;
    let edge = |it: &Tried| (it.score as f32 - mean) * it.games as f32 / (it.games as f32 + DOUBT);
    // Masters repeat moves to agree on a draw.
    let is_new = |it: &&Tried| {
        let next = here.after(it.m).hash();
        line.positions().iter().all(|earlier| earlier.hash() != next)
    };
    all.iter().filter(is_new).map(|it| (*it, edge(it))).collect()
}

fn well_tried(line: &Line) -> Vec<(Tried, f32)> {
    let mut moves = known(line);
    let most = moves.iter().map(|(it, _)| it.games).max().unwrap_or(0);
    moves.retain(|(it, edge)| it.games >= WELL_TRIED.max(most / 6) && *edge >= -SLACK);
    moves
}

fn draw(
    moves: &[(Tried, f32)],
    weight: fn(f32, f32) -> f32,
    lots: &mut fastrand::Rng,
) -> Option<Move> {
    let weight = |&(tried, edge): &(Tried, f32)| weight(tried.games as f32, edge);
    let mut lot = lots.f32() * moves.iter().map(weight).sum::<f32>();
    let drawn = moves.iter().find(|it| {
        lot -= weight(it);
        lot < 0.0
    });
    drawn.or(moves.last()).map(|(tried, _)| tried.m)
}

/// A move for full strength: well tried and sound, the commoner and the better the likelier.
pub fn book_move(line: &Line, lots: &mut fastrand::Rng) -> Option<Move> {
    draw(&well_tried(line), |games, edge| games * (edge / 4.0).exp(), lots)
}

/// Any of the book's moves, with rare ones far likelier than among masters.
pub fn varied_move(line: &Line, lots: &mut fastrand::Rng) -> Option<Move> {
    draw(&known(line), |games, edge| games.powf(0.7) * (edge / 12.0).exp(), lots)
}
