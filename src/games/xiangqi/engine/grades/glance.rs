//! A move made at a glance: what looks natural, checked against the replies that come to mind.

use std::cmp::Reverse;

use super::habits;
use crate::games::xiangqi::engine::exchange::{gains, worth};
use crate::games::xiangqi::engine::network::evaluate;
use crate::games::xiangqi::{Line, Move, Position, Role, repetition};
use crate::order::Order;

/// In material, where a soldier is 100.
const MATE: i32 = 20_000;
/// How many captures in a row it follows.
const CAPTURES: u32 = 4;
/// What a move's being played twice as often is worth. Captures are as tempting as any.
const DOUBLING: f32 = 8.0;
const TEMPTING: u8 = 8;
/// The most that the look of the board is worth, beside habit.
const LOOKS: i32 = 40;
const AGAINST_HABIT: i32 = 130;
/// What is not seen stays so for about this many plies.
const SPELL: usize = 6;

pub struct Glance<'a> {
    line: &'a Line,
    blind: f32,
    seed: u64,
}

impl<'a> Glance<'a> {
    pub fn new(line: &'a Line, blind: f32, seed: u64) -> Self {
        let spell = (line.moves().len() / SPELL) as u64;
        Self { line, blind, seed: fastrand::Rng::with_seed(seed ^ spell << 32).u64(..) }
    }

    pub fn choose(&self, lots: &mut fastrand::Rng) -> Option<Move> {
        let here = self.line.current();
        let standing = evaluate(here);
        let mut appeal = |m: Move| {
            let (habit, looks) = match here.board().role_at(m.to) {
                Some(_) => (TEMPTING, 0),
                None => (habits::readiness(self.line, m), -evaluate(&here.after(m)) - standing),
            };
            // With this noise, and all else equal, each move is as likely as it is among people.
            let whim = -(-lots.f32().max(1e-6).ln()).max(1e-6).log2();
            let odd = if habits::is_odd(self.line, m) { AGAINST_HABIT } else { 0 };
            (DOUBLING * (f32::from(habit) + whim)) as i32 + (looks / 3).clamp(-LOOKS, LOOKS) - odd
        };
        let mut moves: Vec<_> =
            self.line.legal_moves().into_iter().map(|m| (m, appeal(m))).collect();
        moves.order_by(|&(_, appeal)| Reverse(appeal));
        let (mut most, mut best) = (-2 * MATE, None);
        for (m, appeal) in moves {
            let value = appeal + self.outcome(m, most - appeal);
            if value > most {
                (most, best) = (value, Some(m));
            }
        }
        best
    }

    /// The material that a move seems to win. At or below `bar` that is only a bound.
    pub fn outcome(&self, m: Move, bar: i32) -> i32 {
        let (here, next) = (self.line.current(), self.line.current().after(m));
        let mut replies = next.legal_moves();
        // Its own chances slip by too, but not the ones for which it let a chariot go.
        let unnoticed =
            !self.has_just_lost_chariot() && self.misses(here, m, obscurity(here, m) * 0.7);
        if replies.is_empty() {
            return if unnoticed { 0 } else { MATE };
        }
        if let Some(cost) = self.repeated(m, &next) {
            return cost;
        }
        let prey = worth(here.board().role_at(m.to));
        replies.order_by(|reply| Reverse(worth(next.board().role_at(reply.to))));
        let mut least = None;
        for reply in replies {
            if self.misses(&next, reply, self.hardness(m, &next, reply)) {
                continue;
            }
            let (left, ceiling) =
                (prey - worth(next.board().role_at(reply.to)), least.unwrap_or(MATE));
            let value = left + captures(&next.after(reply), bar - left, ceiling - left, CAPTURES);
            least = Some(value.min(ceiling));
            if value <= bar {
                break;
            }
        }
        let least = least.unwrap_or(prey);
        if unnoticed { least.min(0) } else { least }
    }

    fn has_just_lost_chariot(&self) -> bool {
        let mut latest =
            self.line.positions().iter().zip(self.line.moves()).rev().step_by(2).take(2);
        latest.any(|(before, m)| before.board().role_at(m.to) == Some(Role::Chariot))
    }

    /// What it costs to bring a position about again, if the move does.
    fn repeated(&self, m: Move, next: &Position) -> Option<i32> {
        self.line.positions().iter().find(|earlier| earlier.hash() == next.hash())?;
        let mut line = self.line.clone();
        line.push(m);
        let lost = repetition::judge(&line).is_some_and(|it| it.winners == [next.turn().seat()]);
        (lost || next.checked_general().is_some()).then_some(-MATE / 2)
    }

    fn misses(&self, position: &Position, m: Move, hardness: f32) -> bool {
        let path = (m.from.index() << 8 | m.to.index() << 1) as u64 | position.turn() as u64;
        fastrand::Rng::with_seed(self.seed ^ path).f32() < self.blind * hardness
    }

    /// From 0 to 1: how hard it is to foresee `reply` to `m`.
    fn hardness(&self, m: Move, next: &Position, reply: Move) -> f32 {
        let (before, victim) = (self.line.current().board(), next.board().role_at(reply.to));
        if victim == Some(Role::Chariot) {
            return 0.0;
        }
        let uncovered = reply.to != m.to && !before.reach(reply.from).contains(reply.to);
        let hardness = obscurity(next, reply) + if uncovered { 0.4 } else { 0.0 };
        match victim {
            // The eye is on the piece in the hand, and on the one that has just come.
            Some(_) if reply.to == m.to => hardness / 2.0,
            Some(_) if self.line.moves().last().is_some_and(|last| last.to == reply.from) => {
                hardness * 0.7
            }
            Some(_) => hardness.min(1.0),
            None => (hardness + 0.3).min(1.0),
        }
    }
}

/// How easily a move escapes the eye, by its piece and its way.
fn obscurity(position: &Position, m: Move) -> f32 {
    let (from, to) = (m.from.seen_by(position.turn()), m.to.seen_by(position.turn()));
    let length = from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank());
    let piece = match position.board().role_at(m.from) {
        Some(Role::Cannon) => 0.45,
        Some(Role::Horse | Role::Elephant) => 0.3,
        _ => 0.15,
    };
    piece + if to.rank() < from.rank() { 0.3 } else { 0.0 } + if length > 4 { 0.2 } else { 0.0 }
}

/// What the side to move gains by a run of captures, within the two bounds.
fn captures(position: &Position, alpha: i32, beta: i32, depth: u32) -> i32 {
    let (board, in_check) = (position.board(), position.checked_general().is_some());
    if !in_check && (beta <= 0 || depth == 0) {
        return 0;
    }
    let (mut moves, mut most) = (position.legal_moves(), if in_check { -MATE } else { 0 });
    if depth == 0 && !moves.is_empty() {
        return 0;
    }
    let pays = |m: Move| board.occupied().contains(m.to) && gains(board, position.turn(), m, 1);
    moves.retain(|&m| in_check || pays(m));
    moves.order_by(|m| Reverse(worth(board.role_at(m.to))));
    for m in moves {
        let (prey, floor) = (worth(board.role_at(m.to)), alpha.max(most));
        most = most.max(prey - captures(&position.after(m), prey - beta, prey - floor, depth - 1));
        if most >= beta {
            break;
        }
    }
    most
}
