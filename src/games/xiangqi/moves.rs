//! A move, and its ICCS spelling.

use std::fmt;
use std::str::FromStr;

use super::Square;
use crate::reason::Reason;

/// From one point to another, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Square,
    pub to: Square,
}

impl Move {
    /// Goes nowhere, and so is never legal.
    pub(super) const NONE: Self = Self { from: Square::from_index(0), to: Square::from_index(0) };
}

impl FromStr for Move {
    type Err = Reason;

    /// Reads `h2e2` or `H2-E2`.
    fn from_str(text: &str) -> Result<Self, Reason> {
        let square = |file: u8, rank: u8| {
            let file = file.to_ascii_lowercase().wrapping_sub(b'a');
            Square::at(file as i8, rank.wrapping_sub(b'0') as i8)
        };
        match *text.trim().as_bytes() {
            [a, b, c, d] | [a, b, b'-', c, d] => square(a, b).zip(square(c, d)),
            _ => None,
        }
        .map(|(from, to)| Self { from, to })
        .ok_or_else(|| Reason::new("xiangqi_move_syntax").with("text", text))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}
