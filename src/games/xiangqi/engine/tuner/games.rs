//! Quick games against itself, and the quiet positions in them.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::games::Budget;
use crate::games::xiangqi::engine::evaluation::Weights;
use crate::games::xiangqi::engine::{Engine, Limits, sample_opening};
use crate::games::xiangqi::{Line, Position, USUAL_START};

const HOPELESS: i32 = 1500;
/// A game with no capture for this long is taken as drawn.
const STALE_PLIES: u32 = 50;

/// The search's score and the game's result (0, 0.5 or 1), both for the side to move.
pub struct Sample {
    pub position: Position,
    pub score: i32,
    pub result: f32,
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}|{}|{}", self.position, self.score, self.result)
    }
}

impl FromStr for Sample {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let mut fields = line.split('|');
        let mut read = || {
            let position = fields.next()?.parse().ok()?;
            Some(Self {
                position,
                score: fields.next()?.parse().ok()?,
                result: fields.next()?.parse().ok()?,
            })
        };
        read().ok_or_else(|| format!("not a sample: {line}"))
    }
}

/// Some early moves are random, so that the games also show what is wrong with bad positions.
pub fn play(weights: &Arc<Weights>, nodes: u64, lots: &mut fastrand::Rng) -> Vec<Sample> {
    let mut engine = Engine { weights: weights.clone(), ..Engine::new(1) };
    let mut line = Line::new(USUAL_START.parse().unwrap());
    sample_opening(lots.u64(..)).into_iter().take(lots.usize(..12)).for_each(|m| line.push(m));
    let (limits, wild) = (Limits { nodes, ..Limits::default() }, lots.usize(10..24));
    let mut samples = Vec::new();
    let winner = loop {
        let position = line.current().clone();
        if let Some(ending) = line.outcome() {
            break ending.winners.first().copied();
        }
        if position.quiet_plies() >= STALE_PLIES {
            break None;
        }
        if line.moves().len() < wild && lots.u8(..4) == 0 {
            let safe =
                |&m: &_| super::super::exchange::gains(position.board(), position.turn(), m, -200);
            if let Some(m) =
                lots.choice(position.legal_moves().into_iter().filter(safe).collect::<Vec<_>>())
            {
                line.push(m);
                continue;
            }
        }
        let found = engine.search(&line, &limits, Budget::ENDLESS, |_| {});
        let (turn, best) = (position.turn(), found.moves[0]);
        line.push(best);
        if position.checked_general().is_none() && position.piece_at(best.to).is_none() {
            samples.push(Sample {
                position,
                score: found.score.clamp(-2 * HOPELESS, 2 * HOPELESS),
                result: 0.5,
            });
        }
        if found.score.abs() > HOPELESS {
            break Some(if found.score > 0 { turn } else { !turn }.seat());
        }
    };
    for (sample, winner) in samples.iter_mut().zip(winner.iter().cycle()) {
        sample.result = f32::from(sample.position.turn().seat() == *winner);
    }
    samples
}
