//! Quick games against itself, and the quiet positions in them.

use std::cell::Cell;

use super::sample::{self, ROLES, Sample};
use crate::games::Budget;
use crate::games::xiangqi::engine::exchange::gains;
use crate::games::xiangqi::engine::{DECIDED, Engine, Limits, SCALE};
use crate::games::xiangqi::{Color, Line, Move, Position, Setup, USUAL_START};

/// What each later ply's score weighs against the one before. This is TD(λ).
const FORESIGHT: f32 = 0.9;
/// A later win is worth a little less, so that won positions still differ and the winner makes way.
const PATIENCE: f32 = 0.998;
/// A game with no capture for this long is taken as drawn.
const STALE_PLIES: u32 = 60;
const LONGEST: usize = 300;
const LEVEL: i32 = 30;
const LOPSIDED: i32 = 600;

/// A position of this game, at times without some pieces, and a few random moves on. So the games
/// also show what masters avoid.
fn start(game: &[Move], lots: &mut fastrand::Rng) -> Option<Position> {
    let mut position: Position = USUAL_START.parse().ok()?;
    let plies = if lots.u8(..4) == 0 { lots.usize(..=game.len()) } else { lots.usize(4..30) };
    game.iter().take(plies).for_each(|&m| position = position.after(m));
    let mut board = position.board().clone();
    for _ in 0..if lots.u8(..6) == 0 { lots.u8(..20) } else { 0 } {
        let (role, spared) = (ROLES[lots.usize(..15)], lots.usize(..6));
        for color in Color::ALL.into_iter().filter(|&color| color as usize != spared) {
            let squares: Vec<_> = board.pieces(color, role).into_iter().collect();
            lots.choice(squares).and_then(|square| board.take(square));
        }
    }
    position = Setup { board, turn: position.turn(), quiet_plies: 0, round: 1 }.try_into().ok()?;
    for _ in 0..lots.u8(1..5) {
        let m = lots.choice(position.legal_moves())?;
        if gains(position.board(), position.turn(), m, -200) {
            position = position.after(m);
        }
    }
    Some(position)
}

/// Plays on from somewhere in `game`. A move's search goes no deeper once it has seen `nodes`.
pub fn play(
    engine: &mut Engine,
    game: &[Move],
    nodes: u64,
    lots: &mut fastrand::Rng,
) -> Vec<Sample> {
    let Some(first) = start(game, lots) else { return Vec::new() };
    engine.endings.without_tables = true;
    let (mut line, mut leads, mut level_plies) = (Line::new(first), Vec::new(), 0);
    let mut result = loop {
        let (quiet, ply) = (line.current().quiet_plies(), leads.len());
        let dead = quiet >= STALE_PLIES || (level_plies > 16 && quiet > 12);
        if dead || !line.current().has_attackers() || ply > LONGEST {
            break 0.0;
        }
        let enough = Cell::new(false);
        let limits = Limits { nodes: 8 * nodes, ..Limits::default() };
        let budget = Budget { used: &|| f32::from(enough.get()) };
        let found = engine.search(&line, &limits, budget, |it| enough.set(it.nodes >= nodes));
        if found.score.abs() > DECIDED {
            break found.score.signum() as f32;
        }
        let repeats = found.score == 0 && line.earlier_occurrences(ply).next().is_some();
        if repeats || (ply == 0 && found.score.abs() > LOPSIDED && lots.u8(..6) > 0) {
            break 0.0;
        }
        level_plies = if found.score.abs() < LEVEL { level_plies + 1 } else { 0 };
        leads.push((found.score as f32 / SCALE / 2.0).tanh());
        line.push(found.moves[0]);
    };
    let (mut future, mut samples) = (result, Vec::new());
    for ((position, m), lead) in line.positions().iter().zip(line.moves()).zip(leads).rev() {
        result *= -PATIENCE;
        future = (1.0 - FORESIGHT) * lead - FORESIGHT * PATIENCE * future;
        if position.checked_general().is_none() && position.piece_at(m.to).is_none() {
            samples.push(sample::new(position, [lead, future, result]));
        }
    }
    samples
}
