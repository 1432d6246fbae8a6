//! QQ Games' replays. The players' QQ numbers are in them, and are never read.

use super::{Act, Junqi, PLAYERS, Point, jql};
use crate::games::game_tree::bad_move;
use crate::games::{Ending, Game, GameTree, Layouts, Rules};
use crate::reason::{Cause, Reason};

pub const MAGIC: &[u8] = b"QQGame JQS\0";
const BLOCKS: usize = 32;
const BLOCK_BYTES: usize = 88;
const STEPS: usize = 412;
/// By colour: top, right, bottom, left.
const ARMS: [u8; 4] = [2, 1, 0, 3];

pub fn read(bytes: &[u8]) -> Result<GameTree, Reason> {
    let cut = || Reason::of(Cause::RecordCut).with("bytes", bytes.len());
    let damaged = |offset: usize| Reason::new("record_damaged").with("offset", offset);
    let (header, body) = bytes.split_at_checked(STEPS).ok_or_else(cut)?;
    let count = usize::from(u16::from_le_bytes([header[26], header[27]]));
    let steps = body.as_chunks::<10>().0.get(..count).ok_or_else(cut)?;

    let arm = |colour: u8| ARMS.get(usize::from(colour)).copied();
    let blocks = (0..4).map(|block| BLOCKS + block * BLOCK_BYTES);
    let mut players: Vec<_> = blocks.filter_map(|at| Some((arm(header[at])?, at))).collect();
    players.sort_unstable();
    // Two who sat left and right are turned to sit at the bottom and the top.
    let arms: Vec<_> = players.iter().map(|(arm, _)| *arm).collect();
    let (turn, first) = match arms[..] {
        [0, 1, 2, 3] => (0, 2),
        [0, 2] => (0, 1),
        [1, 3] => (1, 1),
        _ => return Err(damaged(BLOCKS)),
    };
    let seat = |colour| Some(arms.iter().position(|&at| Some(at) == arm(colour))? as u8);
    let mut rules = Rules::default();
    rules.set(PLAYERS.key, &arms.len().to_string());
    let layouts = players.iter().map(|(_, at)| Ok(jql::layout(header, at + 28)?.to_string()));
    let layouts = layouts.collect::<Result<Vec<_>, Reason>>()?;
    let mut referee =
        Junqi.deal(&rules, &layouts.iter().map(String::as_str).collect::<Vec<_>>(), first)?;
    let mut tree = GameTree::new(&Junqi, rules, referee.position());
    for (seat, (_, at)) in players.iter().enumerate() {
        let name = header[at + 8..at + 28].split(|&byte| byte == 0).next().unwrap_or_default();
        tree.tag(&Junqi.seat_tag(seat), &encoding_rs::GBK.decode_without_bom_handling(name).0);
    }

    let mut last = 0;
    for (n, step) in steps.iter().enumerate() {
        let damaged = || damaged(STEPS + 10 * n);
        let point = |a: u8, b| Some(Point::at(16_u8.checked_sub(a)?, b)?.seen_from(turn));
        let ply = match *step {
            [0x5F, _, a, b, c, d, ..] => {
                let (from, to) = point(a, b).zip(point(c, d)).ok_or_else(damaged)?;
                let text = Act::Move { from, to }.to_string();
                Some(referee.play(&text).map_err(|why| bad_move(last + 1, &text, &why))?)
            }
            // A timeout, and going out by timeouts, by resigning or by dropping out.
            [0xF5, 2, ..] | [0xF5, 3, _, 3, ..] => Some(referee.time_out().ok_or_else(damaged)?),
            [0xF5, 3, colour, 4 | 6, ..] => {
                Some(seat(colour).and_then(|s| referee.resign(s)).ok_or_else(damaged)?)
            }
            [0xF5, 5, a, b, ..] => {
                tree.ending =
                    [a, b].iter().any(|how| [1, 2].contains(how)).then(|| Ending::draw("recorded"));
                None
            }
            // Other exits follow from the moves.
            [0xF5, ..] => None,
            _ => return Err(damaged()),
        };
        last = ply.map_or(Ok(last), |ply| tree.add(last, ply))?;
    }
    tree.ending = referee.ending().or(tree.ending);
    Ok(tree)
}

#[cfg(any(test, fuzzing))]
pub mod fuzzing {
    use super::*;

    /// Whatever is accepted must replay.
    pub fn run(input: &[u8]) -> usize {
        let Ok(tree) = read(input) else { return 0 };
        tree.replay().unwrap();
        tree.steps.len()
    }

    /// Four players, of whom the top one moves, the next times out, and then two resign.
    pub fn seeds() -> Vec<Vec<u8>> {
        let mut bytes = MAGIC.to_vec();
        bytes.resize(STEPS, 0);
        for (colour, at) in (0..4).zip((BLOCKS..).step_by(BLOCK_BYTES)) {
            let layout = Junqi.encode(&Junqi.starters()[0].1).unwrap();
            (bytes[at], bytes[at + 8]) = (colour, b'A' + colour);
            bytes[at + 28..at + 58].copy_from_slice(&layout[20..]);
        }
        let steps: [&[u8]; 4] =
            [&[0x5F, 0, 11, 8, 10, 8], &[0xF5, 2, 3], &[0xF5, 3, 0, 4], &[0xF5, 3, 2, 4]];
        bytes[26] = steps.len() as u8;
        for step in steps {
            bytes.extend(step.iter().chain(&[0; 10]).take(10));
        }
        vec![bytes]
    }
}

#[test]
fn a_replay_gives_its_players_and_result_and_a_cut_or_damaged_one_is_refused() {
    let mut bytes = fuzzing::seeds().remove(0);
    let game = read(&bytes).unwrap();
    assert!(game.tags.iter().map(|(_, name)| name).eq(["C", "B", "A", "D"]));
    assert!(game.main_line().map(|ply| ply.seat).eq([2, 3, 2, 0]));
    assert_eq!(game.ending.unwrap().winners, [1, 3]);
    for length in 0..bytes.len() {
        assert_eq!(read(&bytes[..length]).err().unwrap().code, "record_cut");
    }
    bytes[STEPS + 10] = 7;
    assert_eq!(read(&bytes).err(), Some(Reason::new("record_damaged").with("offset", STEPS + 10)));
}
