//! What leads a won ending home when the defender has only guards and no table fits.

use super::attackers;
use crate::games::xiangqi::engine::exchange::worth;
use crate::games::xiangqi::{Board, Color, Piece, Position, Role, attacks};

/// What the win is worth beyond the attackers, and each guard that has fallen.
const WIN: i32 = 150;
const FALLEN: i32 = 200;
/// By rank from the river, and by files from the middle.
const SOLDIER: [[i32; 5]; 5] = [
    [30, 25, 20, 10, 5],
    [60, 50, 45, 25, 10],
    [45, 55, 45, 20, 0],
    [75, 85, 60, 30, 0],
    [-60, -60, -70, -80, -90],
];
/// Soldiers cannot go back, so one should stay above the palace, and two should not sink on one wing.
const HIGH_SOLDIER: i32 = 100;
const SAME_WING: i32 = 70;
const HORSE_STEP: i32 = 8;
/// A cannon before the river that has one of its own side's pieces, or none, up to the palace.
const AIMED_CANNON: i32 = 25;
const OPEN_GENERAL: i32 = 20;
/// Each move that the defender has. These endings are won by pins and for want of a move.
const FREEDOM: i32 = 6;
const LOOSE_GUARD: i32 = 15;

/// The attacker's lead, which the evaluation put at `guess`.
pub fn lead(position: &Position, attacker: Color, guess: i32) -> i32 {
    let board = position.board();
    let force: i32 =
        attackers(board, attacker).into_iter().map(|at| worth(board.role_at(at))).sum();
    let fallen = 5 - board.side(!attacker).len() as i32;
    let least = WIN + force + FALLEN * fallen;
    (guess.max(least) + pressure(position, attacker) + disorder(position, !attacker)).max(least / 2)
}

fn pressure(position: &Position, color: Color) -> i32 {
    let board = position.board();
    let (mut sum, mut has_high, mut sunk) = (0, false, [0; 3]);
    for at in board.side(color) {
        let (file, rank) = (at.seen_by(color).file(), at.seen_by(color).rank());
        let aside = (file - 4).abs();
        let screens = || {
            let far = at.offset(0, if color == Color::Red { 7 - rank } else { rank - 7 });
            far.map_or(0, |far| (attacks::between(at, far) & board.occupied()).len())
        };
        sum += match board.role_at(at) {
            Some(Role::Soldier) => {
                has_high |= rank < 7;
                sunk[((file - 4).signum() + 1) as usize] += i32::from(rank >= 7);
                SOLDIER
                    .get((rank - 5) as usize)
                    .map_or(8 * i32::from(rank - 5), |row| row[aside as usize])
            }
            Some(Role::Horse) => -HORSE_STEP * i32::from((aside - 2).max(0) + (rank - 7).abs()),
            Some(Role::Cannon) if rank < 5 && aside <= 1 && screens() <= 1 => AIMED_CANNON,
            Some(Role::General) if screens() == 0 => OPEN_GENERAL,
            _ => 0,
        };
    }
    sum + HIGH_SOLDIER * i32::from(has_high) - SAME_WING * i32::from(sunk[0].max(sunk[2]) > 1)
}

fn disorder(position: &Position, color: Color) -> i32 {
    let moves = match position.turn() == color {
        true => position.perft(1),
        false => position.after_passing().perft(1),
    };
    LOOSE_GUARD * loose(position.board(), color) - FREEDOM * moves as i32
}

/// How many pieces no guard of theirs covers. Chariots, soldiers and the general need none.
pub fn loose(board: &Board, color: Color) -> i32 {
    let mut loose = board.side(color)
        & !(board.kind(Role::Chariot) | board.kind(Role::Soldier) | board.kind(Role::General));
    for role in [Role::Advisor, Role::Elephant] {
        for at in board.pieces(color, role) {
            loose = loose & !attacks::reach(Piece { color, role }, at, board.occupied());
        }
    }
    loose.len() as i32
}
