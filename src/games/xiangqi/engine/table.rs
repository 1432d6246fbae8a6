//! The transposition table: what is known of positions that were searched before.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64};

use super::DECIDED;
use super::network::prefetch;
use crate::games::xiangqi::{Move, Square};

/// The score is at least, at most, or exactly this.
pub const LOWER: u8 = 1;
pub const UPPER: u8 = 2;
pub const EXACT: u8 = LOWER | UPPER;

#[derive(Clone, Copy)]
pub struct Known {
    pub best: Option<Move>,
    pub score: i32,
    /// The evaluation without search.
    pub standing: i32,
    pub depth: i32,
    pub bound: u8,
}

impl Known {
    /// Whether the true score is on the same side of `beta` as this one.
    pub fn settles(&self, beta: i32) -> bool {
        self.bound & if self.score >= beta { LOWER } else { UPPER } != 0
    }
}

/// A [`Known`] in one word.
#[derive(Clone, Copy)]
struct Slot(u64);

impl Slot {
    /// Where each field's bits begin. The move's points are equal if there is none.
    const SCORE: u32 = 0;
    const STANDING: u32 = 16;
    const BEST: u32 = 32;
    const DEPTH: u32 = 48;
    /// The bound, and above it the search that wrote it.
    const STAMP: u32 = 56;

    #[inline(always)]
    fn byte(self, field: u32) -> u8 {
        (self.0 >> field) as u8
    }

    #[inline(always)]
    fn number(self, field: u32) -> i32 {
        ((self.0 >> field) as i16).into()
    }

    /// What is stored beside it. It depends on the slot too, so that a slot of which two threads
    /// have each written half belongs to no position.
    #[inline(always)]
    fn key(self, hash: u64) -> u32 {
        (hash ^ self.0 ^ self.0 >> 32) as u32
    }
}

const SLOTS: usize = 5;

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    slots: [AtomicU64; SLOTS],
    keys: [AtomicU32; SLOTS],
}

impl Bucket {
    #[inline(always)]
    fn find(&self, hash: u64) -> Option<(usize, Slot)> {
        let at = |n: usize| {
            let slot = Slot(self.slots[n].load(Relaxed));
            (self.keys[n].load(Relaxed) == slot.key(hash)).then_some((n, slot))
        };
        at(0).or_else(|| at(1)).or_else(|| at(2)).or_else(|| at(3)).or_else(|| at(4))
    }
}

/// Threads share it without a lock.
pub struct Table {
    buckets: Vec<Bucket>,
    age: AtomicU8,
}

impl Table {
    pub fn new(megabytes: usize) -> Self {
        Self::filling(Vec::new(), (megabytes << 20) / size_of::<Bucket>())
    }

    /// None if the system will not give so much memory.
    pub fn try_new(megabytes: usize) -> Option<Self> {
        let (count, mut room) = (megabytes.checked_mul(1 << 20)? / size_of::<Bucket>(), Vec::new());
        room.try_reserve_exact(count).ok()?;
        Some(Self::filling(room, count))
    }

    fn filling(mut buckets: Vec<Bucket>, count: usize) -> Self {
        buckets.resize_with(count.max(1), Bucket::default);
        Self { buckets, age: AtomicU8::new(0) }
    }

    pub fn age(&self) {
        self.age.fetch_add(EXACT + 1, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch(self.bucket(hash));
    }

    /// Wins are stored as seen from their own position, and read as seen from the root.
    #[inline(always)]
    pub fn get(&self, hash: u64, ply: usize) -> Option<Known> {
        let (_, slot) = self.bucket(hash).find(hash)?;
        let from = Square::from_index(slot.byte(Slot::BEST).into());
        let to = Square::from_index(slot.byte(Slot::BEST + 8).into());
        Some(Known {
            best: (from != to).then_some(Move { from, to }),
            score: shifted(slot.number(Slot::SCORE), -(ply as i32)),
            standing: slot.number(Slot::STANDING),
            depth: slot.byte(Slot::DEPTH).into(),
            bound: slot.byte(Slot::STAMP) & EXACT,
        })
    }

    #[inline]
    pub fn put(&self, hash: u64, ply: usize, known: Known) {
        let (bucket, age) = (self.bucket(hash), self.age.load(Relaxed));
        let staleness = |slot: Slot| age.wrapping_sub(slot.byte(Slot::STAMP) & !EXACT);
        let best = known.best.map(|m| ((m.from.index() | m.to.index() << 8) as u64) << Slot::BEST);
        let fresh = u64::from(shifted(known.score, ply as i32) as u16) << Slot::SCORE
            | u64::from(known.standing as u16) << Slot::STANDING
            | u64::from(known.depth as u8) << Slot::DEPTH
            | u64::from(age | known.bound) << Slot::STAMP;
        let (place, slot) = if let Some((place, old)) = bucket.find(hash) {
            let deeper = i32::from(old.byte(Slot::DEPTH)) >= known.depth + 4;
            let stays = deeper && staleness(old) == 0 && known.bound != EXACT;
            let old_best = old.0 & 0xffff << Slot::BEST;
            (place, if stays { old.0 ^ old_best } else { fresh } | best.unwrap_or(old_best))
        } else {
            // The place rides in the low bits of what a slot is worth keeping.
            let keeping = |n: usize| {
                let slot = Slot(bucket.slots[n].load(Relaxed));
                (i32::from(slot.byte(Slot::DEPTH)) - i32::from(staleness(slot))) << 3 | n as i32
            };
            let least = keeping(0).min(keeping(1)).min(keeping(2)).min(keeping(3)).min(keeping(4));
            ((least & 7) as usize, fresh | best.unwrap_or(0))
        };
        bucket.slots[place].store(slot, Relaxed);
        bucket.keys[place].store(Slot(slot).key(hash), Relaxed);
    }
}

#[inline]
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED { score + plies * score.signum() } else { score }
}
