//! QQ Games' replays. The players' QQ numbers are in them, and are never read.

use super::{Act, Junqi, PLAYERS, Point, jql};
use crate::games::chronicle::bad_move;
use crate::games::{Chronicle, Ending, Game, Layouts, Reason, Rules};

pub const MAGIC: &[u8] = b"QQGame JQS\0";
const BLOCKS: usize = 32;
const BLOCK_BYTES: usize = 88;
const STEPS: usize = 412;
/// By colour: top, right, bottom, left.
const ARMS: [u8; 4] = [2, 1, 0, 3];

pub fn read(bytes: &[u8]) -> Result<Chronicle, Reason> {
    let cut = || Reason::new("record_cut").with("bytes", bytes.len());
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
    let mut chronicle = Chronicle::new(&Junqi, rules, referee.position());
    for (seat, (_, at)) in players.iter().enumerate() {
        let name = header[at + 8..at + 28].split(|&byte| byte == 0).next().unwrap_or_default();
        chronicle.tag(&Junqi.seat_tag(seat), &encoding_rs::GBK.decode_without_bom_handling(name).0);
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
                chronicle.ending =
                    [a, b].iter().any(|how| [1, 2].contains(how)).then(|| Ending::draw("recorded"));
                None
            }
            // Other exits follow from the moves.
            [0xF5, ..] => None,
            _ => return Err(damaged()),
        };
        last = ply.map_or(Ok(last), |ply| chronicle.add(last, ply))?;
    }
    chronicle.ending = referee.ending().or(chronicle.ending);
    Ok(chronicle)
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};

    use serde_json::{Value, json};

    use super::*;
    use crate::games::{Verdict, shared_data};

    #[test]
    fn real_replays_give_their_games_and_a_cut_one_is_refused() {
        let Some(games) = shared_data("junqi/games.jsonl.gz") else { return };
        let (folder, mut found) = (games.with_file_name("files"), 0);
        let lines =
            BufReader::new(flate2::read::GzDecoder::new(std::fs::File::open(&games).unwrap()))
                .lines();
        for line in lines.map(Result::unwrap) {
            let name = line.split('"').find(|word| word.ends_with(".jgs")).unwrap_or("none");
            let Ok(bytes) = std::fs::read(folder.join(name)) else { continue };
            let due: Value = serde_json::from_str(&line).unwrap();
            let chronicle = read(&bytes).unwrap_or_else(|why| panic!("{name}: {why:?}"));
            let moves =
                chronicle.main_line().filter(|ply| !["pass", "resign"].contains(&&*ply.text));
            let outcomes =
                due["steps"].as_array().unwrap().iter().filter_map(|step| step["outcome"].as_str());
            assert!(moves.filter_map(|ply| ply.outcome()).eq(outcomes), "{name}");
            let won = chronicle.ending.as_ref().filter(|ending| ending.verdict == Verdict::Win);
            let arms = due["layouts"]
                .as_array()
                .unwrap()
                .iter()
                .zip(0..)
                .filter(|(layout, _)| !layout.is_null());
            let arms: Vec<u8> = arms.map(|(_, arm)| arm).collect();
            let winners = chronicle
                .ending
                .as_ref()
                .map(|end| end.winners.iter().map(|&s| arms[usize::from(s)]).collect::<Vec<_>>());
            assert_eq!(json!(winners), due["winners"], "{name}");
            assert!(
                won.is_none() || chronicle.replay().unwrap().ending().as_ref() == won,
                "{name}"
            );
            assert_eq!(read(&bytes[..STEPS + 5]).err().unwrap().code, "record_cut");
            found += 1;
        }
        assert_eq!(found, 63);
    }
}
