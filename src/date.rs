//! Moments, in seconds since 1970, as this computer's time zone shows them.

use chrono::{DateTime, Local};

pub fn day(seconds: u64) -> String {
    spell(seconds, "%Y-%m-%d")
}

pub fn minute(seconds: u64) -> String {
    spell(seconds, "%Y-%m-%d %H:%M")
}

/// The end of the year 9999, past which a record's time is nonsense.
const LATEST: u64 = 253_402_200_000;

fn spell(seconds: u64, pattern: &str) -> String {
    let moment = DateTime::from_timestamp(seconds.min(LATEST) as i64, 0).unwrap_or_default();
    moment.with_timezone(&Local).format(pattern).to_string()
}

/// The time in milliseconds since 1970.
pub fn millis() -> u64 {
    std::time::SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}
