//! Finds what some letters may spell: a whole phrase, and the words with which it may begin.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use super::dictionary::{DICTIONARY, LONGEST, Syllable, Word};
use crate::order::Order;

const LONGEST_SYLLABLE: usize = "zhuang".len();
/// Added to a word's cost for each syllable that is only begun.
const UNFINISHED: u32 = 28;
/// The cost of a letter that begins no syllable, and stays as it is.
const STRAY: u32 = 400;

pub struct Candidate {
    pub text: String,
    /// How many letters it stands for.
    pub length: usize,
}

/// One way to read the letters from some place on as a syllable.
struct Step {
    end: usize,
    syllables: Range<Syllable>,
    cost: u32,
}

struct Found {
    word: Word,
    end: usize,
    steps: usize,
    cost: u32,
}

/// The likeliest first. `letters` are ASCII; with a capital among them they are not pinyin.
pub fn candidates(letters: &str) -> Vec<Candidate> {
    if letters.is_empty() || letters.contains(char::is_uppercase) {
        return Vec::new();
    }
    let count = letters.len();
    let steps: Vec<_> = (0..count).map(|at| steps_from(letters, at)).collect();
    // From each place to the end: the cheapest phrase, and the fewest syllables.
    let mut phrases = vec![(0, String::new()); count + 1];
    let mut fewest = vec![0; count + 1];
    let mut found = Vec::new();
    for at in (0..count).rev() {
        found.clear();
        search(&steps, &DICTIONARY.words, at, 0, 0, &mut found);
        let total = |it: &Found| it.cost + phrases[it.end].0;
        let (cost, text, end) = match found.iter().min_by_key(|it| total(it)) {
            Some(best) => (total(best), best.word.text(), best.end),
            None => (STRAY + phrases[at + 1].0, letters[at..=at].replace('\'', ""), at + 1),
        };
        phrases[at] = (cost, text + &phrases[end].1);
        let least = steps[at].iter().map(|step| 1 + fewest[step.end]).min();
        fewest[at] = least.unwrap_or(LONGEST + fewest[at + 1]);
    }
    if found.is_empty() {
        return Vec::new();
    }
    // A word must not end inside a syllable, as 西 would in "xian".
    found.retain(|it| it.end == count || it.steps + fewest[it.end] == fewest[0]);
    found.order_by(|it| (Reverse(it.end), it.cost));
    let phrase = Candidate { text: phrases.swap_remove(0).1, length: count };
    let words = found.iter().map(|it| Candidate { text: it.word.text(), length: it.end });
    let mut seen = HashSet::new();
    [phrase].into_iter().chain(words).filter(|it| seen.insert(it.text.clone())).collect()
}

fn steps_from(letters: &str, at: usize) -> Vec<Step> {
    let run = letters[at..].split('\'').next().unwrap_or_default();
    let step = |length: usize, syllables, cost| {
        let apostrophe = letters[at + length..].starts_with('\'');
        Step { end: at + length + usize::from(apostrophe), syllables, cost }
    };
    let lengths = 1..=run.len().min(LONGEST_SYLLABLE);
    let whole = |length| {
        let syllable = DICTIONARY.syllable(&respell(&run[..length]))?;
        Some(step(length, syllable..syllable + 1, 0))
    };
    let mut steps: Vec<_> = lengths.clone().filter_map(whole).collect();
    // The last syllable may be unfinished, and an initial may stand for any other.
    let initial = if ["zh", "ch", "sh"].iter().any(|it| run.starts_with(it)) { 2 } else { 1 };
    let abbreviated = steps.is_empty();
    for length in lengths.filter(|&it| it == run.len() || (abbreviated && it == initial)) {
        let syllables = DICTIONARY.beginning(&respell(&run[..length]));
        if !syllables.is_empty() {
            steps.push(step(length, syllables, UNFINISHED));
        }
    }
    steps
}

/// The dictionary writes ü as v only in lü and nü.
fn respell(letters: &str) -> String {
    if matches!(letters, "lv" | "nv") { letters.into() } else { letters.replace('v', "u") }
}

/// Collects those of `words`, which agree in their first `depth` syllables, that go on as the
/// letters do from `at`.
fn search(
    steps: &[Vec<Step>],
    words: &[Word],
    at: usize,
    depth: usize,
    cost: u32,
    found: &mut Vec<Found>,
) {
    let Some(here) = steps.get(at) else { return };
    let finished = |end| here.iter().any(|step| step.end == end && step.cost == 0);
    // A lone "xia" does not offer 想, though "pengyo" offers 朋友.
    for step in here.iter().filter(|step| depth > 0 || step.cost == 0 || !finished(step.end)) {
        let place = |syllable| words.partition_point(|word| word.syllables[depth] < syllable);
        let fitting = &words[place(step.syllables.start)..place(step.syllables.end)];
        let (end, cost) = (step.end, cost + step.cost);
        for alike in fitting.chunk_by(|a, b| a.syllables[depth] == b.syllables[depth]) {
            let ends = |word: &Word| word.syllables.get(depth + 1).is_none_or(|&next| next == 0);
            let (ended, longer) = alike.split_at(alike.partition_point(ends));
            found.extend(ended.iter().map(|&word| Found {
                word,
                end,
                steps: depth + 1,
                cost: cost + u32::from(word.cost),
            }));
            if !longer.is_empty() {
                search(steps, longer, end, depth + 1, cost, found);
            }
        }
    }
}
