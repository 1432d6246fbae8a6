//! DhtmlXQ: the tags of dpxq.com's board, by themselves or inside a web page.

use std::collections::{BTreeMap, HashMap};

use super::scribe::{Scribe, ending};
use super::spelling::Spelling;
use crate::games::xiangqi::{Move, Square};
use crate::games::{Chronicle, Reason, Sink};

const TAG: &str = "[dhtmlxq";
const USUAL: &str = "0919293949596979891777062646668600102030405060708012720323436383";
const NAMES: [(&str, &str); 9] = [
    ("title", "Title"),
    ("event", "Event"),
    ("round", "Round"),
    ("date", "Date"),
    ("place", "Site"),
    ("red", "Red"),
    ("redteam", "RedTeam"),
    ("black", "Black"),
    ("blackteam", "BlackTeam"),
];

type Fields<'a> = HashMap<&'a str, &'a str>;

/// Returns whether the text holds any such game.
pub fn read(text: &str, sink: Sink) -> bool {
    let lower = text.to_ascii_lowercase();
    let starts: Vec<_> = lower.match_indices(TAG).map(|(at, _)| at + TAG.len()).collect();
    let (mut fields, mut found) = (Fields::new(), false);
    let mut deliver = |fields: &mut Fields, done: usize| {
        let whole = ["movelist", "binit"].iter().any(|name| fields.contains_key(name));
        let wanted = !whole || sink(game(fields), (done as u64 * 100 / text.len() as u64) as u8);
        found |= whole;
        fields.clear();
        wanted
    };
    for (n, &start) in starts.iter().enumerate() {
        let end = starts.get(n + 1).map_or(text.len(), |next| next - TAG.len());
        let Some((name, rest)) = lower[start..end].split_once(']') else { continue };
        let Some(name) = name.strip_prefix('_') else {
            if !deliver(&mut fields, start) {
                return true;
            }
            continue;
        };
        // The closing tag's name is often wrong.
        let length = rest.find("[/dhtmlxq");
        if length.is_none() && end == text.len() {
            sink(Err(Reason::new("record_cut").with("bytes", text.len())), 100);
            return true;
        }
        fields.entry(name).or_insert(&text[end - rest.len()..][..length.unwrap_or(rest.len())]);
    }
    deliver(&mut fields, text.len());
    found
}

fn digits(text: &str) -> Vec<u8> {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect()
}

fn point(pair: &[u8]) -> Option<Square> {
    let digit = |at: usize| Some(char::from(*pair.get(at)?).to_digit(10)? as i8);
    Square::at(digit(0)?, 9 - digit(1)?)
}

fn step(four: &[u8]) -> Option<Move> {
    Some(Move { from: point(four)?, to: point(four.get(2..)?)? })
}

fn game(fields: &Fields) -> Result<Chronicle, Reason> {
    let field = |name| fields.get(name).copied().unwrap_or_default().trim();
    let points = digits(Some(field("binit")).filter(|given| !given.is_empty()).unwrap_or(USUAL));
    if points.len() != USUAL.len() || !points.iter().all(u8::is_ascii_digit) {
        return Err(Reason::new("xiangqi_binit").with("text", field("binit")));
    }
    let mut scribe =
        Scribe::from_points(points.chunks(2).map(point), step(&digits(field("movelist"))))?;
    let numbers =
        |name: &str| name.split('_').map(|n| n.parse().ok()).collect::<Option<Vec<usize>>>();
    let mut branches = BTreeMap::from([(0, (0, 1, field("movelist")))]);
    for (name, moves) in fields {
        if let Some(&[parent, ply, branch @ 1..=usize::MAX]) =
            name.strip_prefix("move_").and_then(numbers).as_deref()
        {
            branches.insert(branch, (parent, ply, moves));
        }
    }
    // By branch and ply. A branch also knows the step that it leaves.
    let mut steps = HashMap::from([((0, 0), 0)]);
    for (&branch, &(parent, first, moves)) in &branches {
        let Some(fork) = first.checked_sub(1).and_then(|ply| steps.get(&(parent, ply)).copied())
        else {
            let faults = &mut scribe.chronicle.faults;
            faults.extend(
                faults.is_empty().then(|| Reason::new("xiangqi_branch").with("branch", branch)),
            );
            continue;
        };
        steps.insert((branch, first - 1), fork);
        let mut last = Some(fork);
        for (ply, four) in (first..).zip(digits(moves).chunks(4)) {
            let text = String::from_utf8_lossy(four);
            last = scribe.play(last, step(four).map(Spelling::Points), &text)?;
            steps.extend(last.map(|step| ((branch, ply), step)));
        }
    }
    let comments = fields
        .iter()
        .filter_map(|(name, text)| Some((numbers(name.strip_prefix("comment")?)?, text)));
    for (place, text) in comments.collect::<BTreeMap<_, _>>() {
        if let (&[ply], branch @ 0) | (&[branch, ply], _) = (&place[..], 0)
            && let Some(&step) = steps.get(&(branch, ply))
        {
            scribe.chronicle.remark(step, &text.replace("||", "\n"));
        }
    }
    NAMES.iter().for_each(|(theirs, ours)| scribe.chronicle.tag(ours, field(theirs)));
    Ok(Chronicle { ending: ending(field("result")), ..scribe.chronicle })
}
