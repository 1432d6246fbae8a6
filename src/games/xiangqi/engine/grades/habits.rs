//! Which moves come naturally to people. `assets/book/README.md` describes the file.

use std::sync::LazyLock;

use crate::games::xiangqi::{Line, Move, Position, Role};
use crate::packed::{packed, unpack};

/// The plies of the first stage, in which pieces are brought out.
const OPENING: usize = 24;
/// Half of the board with its middle file, since both wings are alike.
const POINTS: usize = 50;

static READINESS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let digits = unpack(packed!("book/habits.txt")).into_iter().filter(u8::is_ascii_digit);
    digits.map(|digit| digit - b'0').collect()
});

/// By stage, kind of piece, heading and point.
fn place(position: &Position, ply: usize, m: Move) -> usize {
    let (from, to) = (m.from.seen_by(position.turn()), m.to.seen_by(position.turn()));
    let role = position.board().role_at(m.from).map_or(0, |role| role as usize);
    let heading = (1 + (from.rank() - to.rank()).signum()) as usize;
    // A game from a set position may begin in its ending.
    let stage = usize::from(ply >= OPENING || position.board().occupied().len() < 24);
    let point = (5 * to.rank() + to.file().min(8 - to.file())) as usize;
    ((stage * Role::ALL.len() + role) * 3 + heading) * POINTS + point
}

/// From 0 to 9. With each step a quiet move is played twice as often.
pub fn readiness(line: &Line, m: Move) -> u8 {
    READINESS[place(line.current(), line.moves().len(), m)]
}

/// Whether people play such a move only for a reason: it takes one of the last two back, repeats
/// a position, or walks the general out early.
pub fn is_odd(line: &Line, m: Move) -> bool {
    let here = line.current();
    let mut own = line.moves().iter().rev().skip(1).step_by(2).take(2);
    let (next, early) = (here.after(m).hash(), line.moves().len() < OPENING);
    !here.board().occupied().contains(m.to)
        && (own.any(|last| (last.from, last.to) == (m.to, m.from))
            || line.positions().iter().any(|earlier| earlier.hash() == next)
            || early && here.board().role_at(m.from) == Some(Role::General))
}

#[test]
#[ignore = "rewrites assets/book/habits.txt"]
fn count_habits() {
    use crate::games::xiangqi::engine::book::{master_games, write_asset};
    let mut counts = vec![(0.0f32, 0.0f32); 2 * Role::ALL.len() * 3 * POINTS];
    for (moves, _) in master_games().unwrap() {
        let mut here: Position = crate::games::xiangqi::USUAL_START.parse().unwrap();
        for (ply, played) in moves.into_iter().enumerate() {
            let is_quiet = |m: &Move| !here.board().occupied().contains(m.to);
            if is_quiet(&played) && here.checked_general().is_none() {
                counts[place(&here, ply, played)].0 += 1.0;
                for m in here.legal_moves().into_iter().filter(is_quiet) {
                    counts[place(&here, ply, m)].1 += 1.0;
                }
            }
            here = here.after(played);
        }
    }
    let digit = |&(played, legal): &(f32, f32)| {
        let doublings = (1024.0 * played / (legal + 20.0)).log2();
        char::from(b'0' + doublings.round().clamp(0.0, 9.0) as u8)
    };
    let mut text = String::new();
    for (n, points) in counts.chunks(POINTS).enumerate() {
        let (stage, role) = (["opening", "later"][n / 21], Role::ALL[n / 3 % 7].key());
        let ranks: Vec<String> =
            points.chunks(5).map(|it| it.iter().map(digit).collect()).collect();
        let heading = ["forward", "sideways", "back"][n % 3];
        text += &format!("{stage:7} {role:8} {heading:8} {}\n", ranks.join(" "));
    }
    write_asset("habits.txt", &text);
}
