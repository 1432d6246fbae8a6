//! DhtmlXQ: the tags of dpxq.com's board, by themselves or inside a web page.

use std::collections::{BTreeMap, HashMap, VecDeque};

use super::builder::{self, TreeBuilder};
use super::result;
use crate::games::game_tree::{MOST_MOVES, too_long};
use crate::games::xiangqi::{Color, Move, Square};
use crate::games::{GameTree, Sink};
use crate::reason::{Cause, Reason};

const TAG: &str = "[dhtmlxq";
/// A saved page leaves its tag for the moves empty, and sets this in a script.
const VARIABLE: &str = "dhtmlxq_movelist";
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
/// A comment and a branch for each move.
const MOST_FIELDS: usize = 2 * MOST_MOVES;

/// Those that are not blank.
type Fields<'a> = HashMap<&'a str, &'a str>;
/// By number, with the main line as 0: the branch that it leaves, its first ply, and its moves.
type Branches<'a> = BTreeMap<usize, (usize, usize, &'a str)>;

/// Returns whether the text holds any such game.
pub fn read(text: &str, sink: Sink) -> bool {
    let has_the_name = |(at, _)| {
        text[at..].get(..TAG.len() - 1).is_some_and(|it| it.eq_ignore_ascii_case(&TAG[1..]))
    };
    if !text.match_indices(['D', 'd']).any(has_the_name) {
        return false;
    }
    let mut lower = text.to_ascii_lowercase();
    let mut scripts = take_scripts(text, &mut lower);
    let mut starts = lower.match_indices(TAG).map(|(at, _)| at + TAG.len()).peekable();
    let (mut fields, mut has_board, mut found) = (Fields::new(), false, false);
    while let Some(start) = starts.next() {
        let end = starts.peek().map_or(text.len(), |next| next - TAG.len());
        let (name, rest) = lower[start..end].split_once(']').unwrap_or(("_", ""));
        // The closing tag's name is often wrong.
        let length = rest.find("[/dhtmlxq");
        let value = text[end - rest.len()..][..length.unwrap_or(rest.len())].trim();
        let field = name.strip_prefix('_');
        let repeats = field == Some("movelist")
            && fields.get("movelist").is_some_and(|&listed| !value.is_empty() && value != listed);
        if (field.is_none() || repeats) && std::mem::take(&mut has_board) {
            let done = (start as u64 * 100 / text.len() as u64) as u8;
            found = true;
            if !sink(game(&std::mem::take(&mut fields), &mut scripts), done) {
                return true;
            }
        }
        match field {
            None => fields = Fields::new(),
            Some(name)
                if length.is_none()
                    && end == text.len()
                    && !(fields.is_empty() && name.is_empty()) =>
            {
                sink(Err(Reason::of(Cause::RecordCut)), 100);
                return true;
            }
            Some(name) if !value.is_empty() && fields.len() <= MOST_FIELDS => {
                fields.entry(name).or_insert(value);
            }
            Some(_) => {}
        }
        has_board |= matches!(field, Some("movelist" | "binit"));
    }
    if has_board || (!found && !scripts.is_empty()) {
        sink(game(&fields, &mut scripts), 100);
        return true;
    }
    found
}

/// The values of the script's variable, in order. They are blanked in `lower`, being no tags.
fn take_scripts<'a>(text: &'a str, lower: &mut String) -> VecDeque<&'a str> {
    let (mut scripts, mut at) = (VecDeque::new(), 0);
    while let Some(found) = lower[at..].find(VARIABLE) {
        at += found + VARIABLE.len();
        let Some(rest) = text[at..].trim_start().strip_prefix('=') else { continue };
        let Some(rest) = rest.trim_start().strip_prefix(['\'', '"']) else { continue };
        let value = rest.split(['\'', '"']).next().unwrap_or_default();
        let start = text.len() - rest.len();
        at = start + value.len();
        lower.replace_range(start..at, &" ".repeat(value.len()));
        scripts.extend(value.contains(|letter: char| letter.is_ascii_digit()).then_some(value));
    }
    scripts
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

fn numbers(name: &str) -> Option<Vec<usize>> {
    name.splitn(4, '_').map(|n| n.parse().ok()).collect()
}

/// A script has bare moves, the moves' tag, or `[0_1_0]…[/0_1_0]` for each branch.
fn branches<'a>(fields: &Fields<'a>, scripts: &mut VecDeque<&'a str>) -> Branches<'a> {
    let listed = fields.get("movelist").copied();
    let script = if listed.is_none() { scripts.pop_front().unwrap_or_default() } else { "" };
    let mut parts = script.split('[');
    let mut branches = Branches::from([(0, (0, 1, listed.or(parts.next()).unwrap_or_default()))]);
    let tagged =
        fields.iter().filter_map(|(name, moves)| Some((name.strip_prefix("move_")?, *moves)));
    let scripted = parts.filter_map(|part| part.split_once(']')).take(MOST_FIELDS);
    for (name, moves) in tagged.chain(scripted) {
        let bare = name.rsplit_once("move_").map_or(name, |(_, numbers)| numbers);
        match numbers(bare).as_deref() {
            _ if name.starts_with('/') => {}
            Some(&[parent, ply, branch @ 1..=usize::MAX]) => {
                _ = branches.insert(branch, (parent, ply, moves))
            }
            _ if listed.is_none() && (bare == "0_1_0" || name.eq_ignore_ascii_case(VARIABLE)) => {
                branches.insert(0, (0, 1, moves));
            }
            _ => {}
        }
    }
    branches
}

fn game<'a>(fields: &Fields<'a>, scripts: &mut VecDeque<&'a str>) -> Result<GameTree, Reason> {
    if fields.len() > MOST_FIELDS {
        return Err(too_long());
    }
    let field = |name| fields.get(name).copied().unwrap_or_default();
    let points = digits(fields.get("binit").unwrap_or(&USUAL));
    if points.len() != USUAL.len() || !points.iter().all(u8::is_ascii_digit) {
        return Err(Reason::new("xiangqi_binit").with("text", field("binit")));
    }
    let branches = branches(fields, scripts);
    let main_line = digits(branches[&0].2);
    let board = builder::board(points.chunks(2).map(point));
    let mut builder = TreeBuilder::from_board(board, step(&main_line), Color::Red)?;
    let (said, plies) = (field("length").parse().unwrap_or(0), main_line.len().div_ceil(4));
    if said > plies {
        let why = Reason::new("record_moves_missing").with("said", said).with("count", plies);
        if plies == 0 {
            return Err(why);
        }
        builder.tree.warn(why);
    }
    // By branch and ply. A branch also knows the step that it leaves.
    let mut steps = HashMap::from([((0, 0), 0)]);
    for (&branch, &(parent, first, moves)) in &branches {
        let Some(fork) = first.checked_sub(1).and_then(|ply| steps.get(&(parent, ply)).copied())
        else {
            builder.tree.warn(Reason::new("xiangqi_branch").with("branch", branch));
            continue;
        };
        steps.insert((branch, first - 1), fork);
        let mut last = Some(fork);
        for (ply, four) in (first..).zip(digits(moves).chunks(4)) {
            last = builder.try_move(last, step(four), &String::from_utf8_lossy(four))?;
            steps.extend(last.map(|step| ((branch, ply), step)));
            builder.tree.check_length()?;
        }
    }
    let comments = fields
        .iter()
        .filter_map(|(name, text)| Some((numbers(name.strip_prefix("comment")?)?, text)));
    for (place, text) in comments.collect::<BTreeMap<_, _>>() {
        if let (&[ply], branch @ 0) | (&[branch, ply], _) = (&place[..], 0)
            && let Some(&step) = steps.get(&(branch, ply))
        {
            builder.tree.remark(step, &text.replace("||", "\n"));
        }
    }
    NAMES.iter().for_each(|(theirs, ours)| builder.tree.tag(ours, field(theirs)));
    builder.tree.ending = result::read(field("result"));
    builder.finish()
}
