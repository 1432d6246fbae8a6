//! Every number that can be tuned. Each round's opening, and so its record, holds a copy.

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;

/// Times are in ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbers {
    pub countdown: u32,
    /// A piece falls a row in `fall_first` ticks, less `fall_step` for each `fall_period` played.
    pub fall_first: u32,
    pub fall_step: u32,
    pub fall_period: u32,
    pub fall_least: u32,
    pub fall_soft: u32,
    pub lock_delay: u32,
    pub lock_resets: u32,
    /// Dropping is ignored this long after a piece locks by itself.
    pub drop_guard: u32,
    pub inputs_per_tick: u32,
    /// The rows sent for clearing none to four.
    pub attack: [u32; 5],
    /// In the order of [`super::Item::ALL`].
    pub item_percent: [u32; 12],
    pub rolls_per_row: u32,
    pub items_in_field: usize,
    pub items_in_strip: usize,
    pub haste: u32,
    pub calm: u32,
    pub pace_lasts: u32,
    pub swap_keeps: usize,
    pub rows_per_landing: usize,
    pub longest_wait: u32,
    pub overtime: u32,
    pub overtime_after_knockout: u32,
    /// The time between overtime's rows in its first minute, its second, and ever after.
    pub overtime_rows: [u32; 3],
    pub stake: i32,
}

/// The classic style's.
pub const NUMBERS: Numbers = Numbers {
    countdown: 180,
    fall_first: 48,
    fall_step: 3,
    fall_period: 900,
    fall_least: 6,
    fall_soft: 2,
    lock_delay: 30,
    lock_resets: 15,
    drop_guard: 7,
    inputs_per_tick: 12,
    attack: [0, 0, 0, 2, 3],
    item_percent: [28, 16, 6, 14, 6, 2, 7, 4, 7, 5, 3, 2],
    rolls_per_row: 2,
    items_in_field: 8,
    items_in_strip: 12,
    haste: 3,
    calm: 2,
    pace_lasts: 600,
    swap_keeps: 15,
    rows_per_landing: 4,
    longest_wait: 120,
    overtime: 10_800,
    overtime_after_knockout: 1800,
    overtime_rows: [600, 300, 60],
    stake: 10,
};

/// The modern style's, which has [more](super::modern::ModernNumbers).
pub const MODERN: Numbers = Numbers {
    // Instant repeat crosses the field in one tick, perhaps twice.
    inputs_per_tick: 32,
    attack: [0, 0, 1, 2, 4],
    rows_per_landing: 8,
    // Good players cancel a row a second for ever.
    overtime_rows: [300, 100, 30],
    ..NUMBERS
};

/// An attempt at a goal is restarted often.
pub const FOR_A_GOAL: Numbers = Numbers { countdown: 120, ..MODERN };
