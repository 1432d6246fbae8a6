//! What the engine knows of the standard endings: which material is drawn, how to press a bare
//! palace, and one exact table, which it solves for the ending on the board.

mod draws;
mod layouts;
mod plan;
mod siege;
mod solver;
#[cfg(test)]
mod tests;

use self::plan::Plan;
use self::solver::{Outlook, Solver};
use super::{DECIDED, Finding, Limits, MATE};
use crate::games::Budget;
use crate::games::xiangqi::{Bitboard, Board, Color, Line, Move, Position, Role, attacks};

/// No lead in a drawn ending scores this much.
const DRAWN: i32 = 80;
/// There, each of the defender's loose pieces adds one part in this many to the lead.
const LOOSE: i32 = 3;
/// What a table's win scores, less for each ply that it takes and each guard in the general's way.
const WON: i32 = 5000;
const PLY: i32 = 16;
const OBSTACLE: i32 = 4 * PLY;
/// Less than any of those wins.
const UNPROVED: i32 = 2800;

/// Solving gets this share of a move's time, or about as long as the nodes of its search take.
const SHARE: f32 = 0.7;
const LAYOUTS_A_NODE: u64 = 16;
const LAYOUTS_BETWEEN_GLANCES: usize = 2048;

/// What the table means for the search that is under way.
#[derive(Clone, Copy, Default, PartialEq)]
enum Advice {
    #[default]
    None,
    /// The search steers by the table's wins, since it leaves out some guards or some points.
    Steer,
    /// The attacker cannot win while this many pieces are on the board.
    Held(u32),
}

#[derive(Default)]
pub struct Endings {
    solver: Option<Solver>,
    advice: Advice,
    /// For a player who should not know endings by heart. Nor does one who misjudges.
    pub without_tables: bool,
}

impl Endings {
    /// Works on the table for the line's last position, if one fits. Returns the way to mate if that
    /// makes a search needless, and else bans the moves that would throw a draw away.
    pub fn consult(&mut self, line: &Line, limits: &mut Limits, budget: Budget) -> Option<Finding> {
        let root = line.current();
        self.advice = Advice::None;
        if self.without_tables || limits.blur > 0 {
            return None;
        }
        self.choose_table(root);
        let solver = self.solver.as_mut()?;
        let is_whole = !solver.plan().left_out(root).any();
        let nodes = limits.nodes.min(32 << limits.depth.min(40));
        for _ in 0..nodes * LAYOUTS_A_NODE / LAYOUTS_BETWEEN_GLANCES as u64 {
            let is_solved = is_whole && matches!(solver.outlook(root), Some(Outlook::Mate(_)));
            if is_solved || solver.is_finished() || (budget.used)() >= SHARE {
                break;
            }
            solver.work(LAYOUTS_BETWEEN_GLANCES);
        }

        if solver.plan().is_narrow || solver.outlook(root)? != Outlook::Open {
            self.advice = Advice::Steer;
            return is_whole.then(|| way_to_mate(solver, line, &limits.banned))?;
        }
        if solver.proves_draws() {
            self.advice = Advice::Held(root.board().occupied().len());
        }
        let loses = |m: &Move| matches!(solver.outlook(&root.after(*m)), Some(Outlook::Mate(_)));
        let mut free = root.legal_moves();
        free.retain(|m| !limits.banned.contains(m));
        if root.turn() != solver.plan().attacker {
            match free.iter().all(loses) {
                true => self.advice = Advice::Steer,
                false => limits.banned.extend(free.into_iter().filter(loses)),
            }
        }
        None
    }

    /// Whether the search that is under way leans on the table.
    pub fn is_advising(&self) -> bool {
        self.advice != Advice::None
    }

    /// Keeps the table that there is, unless it lacks the position or another would serve better.
    fn choose_table(&mut self, root: &Position) {
        let plan = Plan::of(root);
        let serves = |solver: &Solver| {
            let (old, is_open) = (solver.plan(), solver.outlook(root) == Some(Outlook::Open));
            let is_better = |new: &Plan| {
                new.attacker != old.attacker
                    || new.left_out(root).len() < old.left_out(root).len()
                    || is_open && !solver.is_finished() && 3 * new.size() < old.size()
            };
            plan.as_ref() == Some(old)
                || solver.covers(root) && !plan.as_ref().is_some_and(is_better)
        };
        if !self.solver.as_ref().is_some_and(serves) {
            // Never two in memory at once.
            self.solver = None;
            self.solver = plan.map(Solver::new);
        }
    }

    /// An evaluation for the side to move, set right where the ending is known.
    #[inline]
    pub fn judge(&self, position: &Position, score: i32) -> i32 {
        let leader = if score > 0 { position.turn() } else { !position.turn() };
        // This is all that a middle game pays.
        let less_one = |set: u128| set & set.wrapping_sub(1);
        let (own, other) =
            (attackers(position.board(), leader).0, attackers(position.board(), !leader).0);
        let is_ending = less_one(less_one(less_one(own))) == 0 || other == 0;
        if is_ending { self.judge_ending(position, leader, score) } else { score }
    }

    #[inline(never)]
    fn judge_ending(&self, position: &Position, leader: Color, score: i32) -> i32 {
        let board = position.board();
        let for_side = |color, lead: i32| if color == position.turn() { lead } else { -lead };
        // A side without attackers never leads, whatever the evaluation thinks.
        let leader = if attackers(board, leader).any() { leader } else { !leader };
        let (mut lead, mut is_held) = (for_side(leader, score).max(0), false);
        if let Some(solver) = self.solver.as_ref().filter(|_| self.advice != Advice::None) {
            let plan = solver.plan();
            is_held = match (self.advice, solver.outlook(position)) {
                (Advice::Held(pieces), outlook) => {
                    pieces == board.occupied().len() || outlook == Some(Outlook::Open)
                }
                (_, Some(Outlook::Mate(plies))) => {
                    let far = PLY * plies.min(120) as i32 + OBSTACLE * obstacles(position, plan);
                    return for_side(plan.attacker, WON - far);
                }
                (_, outlook) => outlook.is_some() && solver.proves_draws(),
            } && leader == plan.attacker;
        }
        if is_held || draws::is_held(board, leader) {
            // A greater lead still scores more, so one side presses and the other keeps its shape.
            lead += lead * siege::loose(board, !leader) / LOOSE;
            lead = DRAWN * lead / (lead + 4 * DRAWN);
        } else if !attackers(board, !leader).any() {
            lead = siege::lead(position, leader, lead);
        }
        for_side(leader, if self.advice == Advice::Steer { lead.min(UNPROVED) } else { lead })
    }
}

/// The score to report when a depth is left unfinished. In a drawn ending one overlooked defence
/// makes it leap, so the last finished depth stands.
pub fn cut_short(root: &Position, settled: i32, latest: i32) -> i32 {
    let leader = if latest > 0 { root.turn() } else { !root.turn() };
    let is_drawn = settled.abs() < DRAWN && draws::is_held(root.board(), leader);
    if is_drawn && latest.abs() < DECIDED { settled } else { latest }
}

/// The pieces that can cross the river.
#[inline(always)]
fn attackers(board: &Board, color: Color) -> Bitboard {
    let home = board.kind(Role::General) | board.kind(Role::Advisor) | board.kind(Role::Elephant);
    board.side(color) & !home
}

/// How many of the guards that a table leaves out stand before their general.
fn obstacles(position: &Position, plan: &Plan) -> i32 {
    let Some(general) = position.board().general(plan.attacker) else { return 0 };
    let ahead = general.offset(0, if plan.attacker == Color::Red { 3 } else { -3 });
    let file = ahead.map_or(Bitboard::EMPTY, |ahead| attacks::between(general, ahead));
    (file & plan.left_out(position)).len() as i32
}

/// The quickest mate against the longest defence, unless some rule would end the game first.
fn way_to_mate(solver: &Solver, line: &Line, mut banned: &[Move]) -> Option<Finding> {
    let (attacker, mut game, mut left) = (solver.plan().attacker, line.clone(), u32::MAX);
    while game.outcome().is_none() {
        let position = game.current();
        let allowed = game.legal_moves().into_iter().filter(|m| !banned.contains(m));
        let judged = allowed.map(|m| {
            let outlook = solver.outlook(&position.after(m)).unwrap_or(Outlook::Open);
            (outlook, position.piece_at(m.to).is_none(), m)
        });
        // Of equal moves the attacker takes a capture, which puts off the draw for want of one.
        let order = |&(outlook, is_quiet, _): &(Outlook, bool, Move)| (outlook, is_quiet);
        let best = match position.turn() == attacker {
            true => judged.min_by_key(order),
            false => judged.max_by_key(order),
        };
        let (plies, m) = match best? {
            (Outlook::Mate(plies), _, m) if plies < left => (plies, m),
            _ => return None,
        };
        game.push(m);
        // A defence off this line might make it the third time, so the search must judge it.
        if left == u32::MAX && game.earlier_occurrences(game.moves().len()).next().is_some() {
            return None;
        }
        (left, banned) = (plies, &[]);
    }
    let moves = game.moves()[line.moves().len()..].to_vec();
    let sign = if line.current().turn() == attacker { 1 } else { -1 };
    let (score, depth) = (sign * (MATE - moves.len() as i32), moves.len().min(255) as u8);
    (left == 0 && game.current().legal_moves().is_empty()).then_some(Finding {
        moves,
        score,
        depth,
        nodes: 0,
    })
}
