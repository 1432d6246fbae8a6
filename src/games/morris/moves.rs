//! A move with its captures, and how it is written.

use std::fmt;
use std::str::FromStr;

use super::{Point, Points};
use crate::reason::Reason;

/// What the mover's own piece does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// None for a piece from the hand.
    pub from: Option<Point>,
    pub to: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub step: Step,
    pub taken: Points,
}

impl Move {
    /// The move with `mark` before each capture, and those in alphabetical order.
    pub fn spelled(self, mark: &str) -> String {
        let mut taken: Vec<_> = self.taken.map(|point| format!("{mark}{point}")).collect();
        taken.sort();
        let from = self.step.from.map(|from| format!("{from}-")).unwrap_or_default();
        format!("{from}{}{}", self.step.to, taken.concat())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spelled("x"))
    }
}

impl FromStr for Move {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        let point = |name: &str| {
            Point::named(name).ok_or_else(|| match name.as_bytes() {
                [b'a'..=b'z', b'0'..=b'9'] => Reason::new("morris_no_point").with("point", name),
                _ => Reason::new("morris_move_syntax").with("text", text),
            })
        };
        let lower = text.trim().to_ascii_lowercase();
        // The marks of the move list are read too.
        let mut parts = lower.split(['x', '×', '吃']);
        let path = parts.next().unwrap_or_default();
        let step = match path.split_once('-') {
            Some((from, to)) => Step { from: Some(point(from)?), to: point(to)? },
            None => Step { from: None, to: point(path)? },
        };
        let mut taken = Points::NONE;
        for name in parts {
            let victim = point(name)?;
            if taken.has(victim) {
                return Err(Reason::new("morris_taken_twice").with("point", victim));
            }
            taken = taken | victim.set();
        }
        Ok(Self { step, taken })
    }
}
