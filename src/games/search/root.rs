//! Finds a best move and a score, by ever deeper searches.

use std::fmt::Display;

use super::{DECIDED, Limits, MOST_DEPTH, WIN, scout};
use crate::games::{Appraisal, Budget, OpenGame, Prospect};

/// Past this share of the time, a deeper search would seldom get far enough to matter.
const LAST_START: f32 = 0.6;
/// How many moves of a line are named.
const LINE_PLIES: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Found<M> {
    pub best: M,
    /// For the side to move, by the game's evaluation unless [`Self::plies_to_end`] has an answer.
    pub score: i32,
    /// 0 if there was no time to look at any move, and so the score means nothing.
    pub depth: i32,
}

impl<M: Display> Found<M> {
    /// How far off a forced win or loss is. The sign of the score says which.
    pub fn plies_to_end(&self) -> Option<i32> {
        (self.score.abs() >= DECIDED).then(|| WIN - self.score.abs())
    }

    /// `scale` is as in [`Appraisal::new`].
    pub fn appraisal(&self, scale: f32) -> Appraisal {
        let ends_in = self.plies_to_end().map(|plies| plies.unsigned_abs().div_ceil(2));
        Appraisal::new(self.score, scale, ends_in, Some(self.best.to_string()))
    }
}

/// The best of `moves`, each of which comes with its blur. They are left with the latest to have
/// been best in front. `play(move, depth, alpha, beta)` searches so many plies after a move.
pub fn deepen<M: Copy + Display>(
    moves: &mut [(M, i32)],
    most_depth: i32,
    budget: Budget,
    mut play: impl FnMut(M, i32, i32, i32) -> Option<i32>,
) -> Option<Found<M>> {
    let mut found = Found { best: moves.first()?.0, score: 0, depth: 0 };
    for depth in 1..=most_depth.min(MOST_DEPTH) {
        let mut to_beat = -WIN;
        for at in 0..moves.len() {
            let (m, blur) = moves[at];
            let alpha = blurred(to_beat, -blur);
            let play = |depth, alpha, beta| play(m, depth, alpha, beta);
            let Some(score) = scout(at == 0, (depth - 1, 0), (alpha, WIN), play) else {
                return Some(found);
            };
            if score > alpha {
                (found, to_beat) = (Found { best: m, score, depth }, blurred(score, blur));
                moves[..=at].rotate_right(1);
            }
        }
        let settled = found.plies_to_end().is_some_and(|plies| plies <= depth);
        if settled || (budget.used)() >= LAST_START {
            break;
        }
    }
    Some(found)
}

/// A forced result is never blurred, so that the shortest win is always taken.
fn blurred(score: i32, blur: i32) -> i32 {
    if score.abs() >= DECIDED { score } else { score + blur }
}

/// The best line that begins with none of the moves in `but`. `run` searches a game's last
/// position without the moves that it is given.
pub fn prospect<G: OpenGame, M: Display + std::str::FromStr>(
    mut game: G,
    but: &[String],
    (nodes, scale): (u64, f32),
    mut run: impl FnMut(&G, &[M], Limits) -> Option<Found<M>>,
) -> Option<Prospect> {
    let banned: Vec<_> = but.iter().filter_map(|text| text.parse().ok()).collect();
    let first = run(&game, &banned, Limits { nodes, ..Limits::NONE })?;
    // The search keeps no line, but its table makes each sequel cheap to find again.
    let sequel = Limits { nodes: nodes / 16, ..Limits::NONE };
    let mut moves = vec![game.play(&first.best.to_string()).ok()?];
    while moves.len() < LINE_PLIES
        && game.ending().is_none()
        && let Some(found) = run(&game, &[], sequel)
    {
        moves.push(game.play(&found.best.to_string()).ok()?);
    }
    Some(Prospect { appraisal: first.appraisal(scale), moves })
}
