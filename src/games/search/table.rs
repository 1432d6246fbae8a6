//! What a search has already learnt about positions.

use super::DECIDED;

/// Eight bytes each, so 4 MB in all.
const SLOTS: usize = 1 << 19;

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: i32,
    /// From 0 to 63.
    pub depth: i32,
    /// The true score is no lower. With `at_most`, the score is exact.
    pub at_least: bool,
    pub at_most: bool,
    /// The best move, as its game numbers it.
    pub best: u8,
}

impl Entry {
    /// What a search between `alpha` and `beta` has found.
    #[inline]
    pub fn new(score: i32, depth: i32, (alpha, beta): (i32, i32), best: u8) -> Self {
        Self { score, depth, at_least: score > alpha, at_most: score < beta, best }
    }

    /// Whether it shows the true score to lie outside the window.
    #[inline]
    pub fn cuts(&self, alpha: i32, beta: i32) -> bool {
        self.at_least && self.score >= beta || self.at_most && self.score <= alpha
    }
}

/// Plain numbers, so that the system hands over zeroed memory only as it is used.
pub struct Table(Vec<u64>);

impl Table {
    pub fn new() -> Self {
        Self(vec![0; SLOTS])
    }

    #[inline]
    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let slot = self.0[key as usize % SLOTS];
        (slot >> 32 == key >> 32).then(|| Entry {
            score: shifted(((slot >> 16) as i16).into(), -ply),
            best: (slot >> 8) as u8,
            depth: (slot as u8 >> 2).into(),
            at_least: slot & 2 != 0,
            at_most: slot & 1 != 0,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        let bounds = u8::from(entry.at_least) << 1 | u8::from(entry.at_most);
        let [low, high] = (shifted(entry.score, ply) as i16).to_le_bytes();
        let facts = u32::from_le_bytes([(entry.depth as u8) << 2 | bounds, entry.best, low, high]);
        self.0[key as usize % SLOTS] = key >> 32 << 32 | u64::from(facts);
    }
}

/// Moves a forced result nearer by `plies`: the table counts from the position, not the root.
#[inline]
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED { score + score.signum() * plies } else { score }
}
