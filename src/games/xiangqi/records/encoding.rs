//! Which encoding a record is in. Big5 is also valid GB18030, so the one is chosen in which moves
//! can be read.

use std::borrow::Cow;

use encoding_rs::{BIG5, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

use super::spelling::Spelling;

/// Enough to judge by.
const SAMPLE_BYTES: usize = 32 * 1024;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // A few words in another encoding can happen to be valid UTF-8.
    let is_record = |text: &&str| !text.contains('\0') && worths(text).any(|worth| worth > 0);
    if let Some(text) = str::from_utf8(bytes).ok().filter(is_record) {
        return text.trim_start_matches('\u{feff}').into();
    }
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    // In common Chinese, only Big5 follows a high byte with a low one.
    let runs = sample.split(u8::is_ascii).filter(|run| !run.is_empty());
    let (odd, all) = runs.fold((0, 0), |(odd, all), run| (odd + run.len() % 2, all + run.len()));
    let [second, first] = if odd * 12 > all { [GB18030, BIG5] } else { [BIG5, GB18030] };
    let judge = |encoding: &&'static Encoding| {
        worths(&encoding.decode_without_bom_handling(sample).0).sum::<i64>()
    };
    let best = [UTF_16BE, UTF_16LE, second, first, UTF_8].into_iter().max_by_key(judge);
    // A byte order mark overrules this choice.
    best.unwrap_or(UTF_8).decode(bytes).0
}

/// By character: above zero for what looks like a record, below for what could not be decoded.
fn worths(text: &str) -> impl Iterator<Item = i64> {
    let worth = |(at, letter): (usize, char)| match letter {
        '\u{fffd}' | '\0' | '\u{e000}'..='\u{f8ff}' => -1,
        '[' | '/' => 1,
        _ => 8 * i64::from(Spelling::read(&text[at..]).is_some()),
    };
    text.char_indices().take(SAMPLE_BYTES).map(worth)
}
