//! A game's result, as records give it.

use super::letters::plain;
use crate::games::{Ending, Verdict};

/// In the order of their numbers in XQF and CBR.
const SCORES: [&str; 4] = ["*", "1-0", "0-1", "1/2-1/2"];
/// Without 方, 棋, 局 and 获, and in simplified characters.
const RED_WINS: &str = "1-0 1:0 2-0 2:0 w 红胜 红先胜 先胜 先手胜 黑负 黑先负 黑后负 后负 黑认输";
const BLACK_WINS: &str = "0-1 0:1 0-2 0:2 l 黑胜 黑先胜 黑后胜 后胜 后手胜 红负 红先负 先负 红认输";
const DRAWS: &str = "1/2-1/2 ½-½ 0.5-0.5 1:1 d draw 和 红先和 黑先和 先和 后和 双言和 双议和 成和";
const LONGEST_BYTES: usize = 24;

/// The ending that a result names, as PGN or people write it.
pub fn read(text: &str) -> Option<Ending> {
    let text = Some(text.trim()).filter(|text| text.len() <= LONGEST_BYTES)?;
    let simplified = |letter| match letter {
        '紅' => '红',
        '勝' => '胜',
        '負' => '负',
        '後' => '后',
        _ => plain(letter).to_ascii_lowercase(),
    };
    let word: String =
        text.chars().filter(|&it| !"方棋局获 ".contains(it)).map(simplified).collect();
    let named = |words: &str| words.split_ascii_whitespace().any(|known| known == word);
    of_number([RED_WINS, BLACK_WINS, DRAWS].into_iter().position(named)? as u8 + 1)
}

pub fn of_number(number: u8) -> Option<Ending> {
    match number {
        1 | 2 => Some(Ending::win("recorded", vec![number - 1])),
        3 => Some(Ending::draw("recorded")),
        _ => None,
    }
}

pub fn number(ending: Option<&Ending>) -> u8 {
    match ending.map(|ending| (ending.verdict, &ending.winners[..])) {
        Some((Verdict::Win, [0])) => 1,
        Some((Verdict::Win, _)) => 2,
        Some((Verdict::Draw, _)) => 3,
        _ => 0,
    }
}

/// As PGN writes it.
pub fn score(ending: Option<&Ending>) -> &'static str {
    SCORES[usize::from(number(ending))]
}
