//! What an empty point is worth to one side, from the shapes that a stone would make in its four
//! lines. Each pair of those shapes has a weight, and the point's worth is the sum of the six.

use std::sync::{LazyLock, OnceLock};

use super::shape::Shape::{self, *};

/// A point's four shapes, in four bits each.
pub type Code = u16;

/// What a stone on a point does. The board keeps the set of points for each.
#[derive(Clone, Copy)]
pub enum Threat {
    Five,
    /// An open four or two fours, which one stone cannot stop.
    Winning,
    /// Any four.
    Four,
    /// A four that also prepares another line.
    Sequel,
    /// Two open threes.
    Fork,
    /// It may be forbidden: only the rules can tell whether two threes are real.
    Suspect,
}

pub const THREATS: usize = 6;
/// Two for [`Worth::standing`], and two for [`Worth::urge`].
pub const ROLES: usize = 4;
pub const PAIRS: usize = Shape::ALL.len() * (Shape::ALL.len() + 1) / 2;
/// Standings are summed in parts of a score's unit.
pub const GRAIN: i32 = 16;

#[derive(Clone, Copy, Default)]
pub struct Worth {
    /// Its share in the evaluation: when its side is to move, and when it is not.
    pub standing: [i16; 2],
    /// How likely the best move is here: for its own side, and for the other.
    pub urge: [i16; 2],
    /// A bit for each [`Threat`].
    pub threats: u8,
    pub makes_three: bool,
}

pub struct Weights {
    /// By pair and role: for a free side, and then for black in renju.
    pub rows: Vec<[i16; ROLES]>,
    tables: [OnceLock<Vec<Worth>>; 2],
}

pub static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
    let row = |line: &str| {
        let mut numbers = line.split_whitespace().filter_map(|word| word.parse().ok());
        [(); ROLES].map(|()| numbers.next().unwrap_or(0))
    };
    Weights::new(include_str!("weights.txt").lines().map(row).collect())
});

impl Weights {
    pub fn new(rows: Vec<[i16; ROLES]>) -> Self {
        Self { rows, tables: Default::default() }
    }

    /// By code.
    pub fn table(&self, is_restricted: bool) -> &[Worth] {
        let rows = &self.rows[usize::from(is_restricted) * PAIRS..];
        let worth = |code| {
            let shapes = shapes(code)?;
            let mut sums = [0_i16; ROLES];
            for pair in pairs(shapes) {
                (0..ROLES).for_each(|it| sums[it] = sums[it].saturating_add(rows[pair][it]));
            }
            let [moving, waiting, own, other] = sums;
            Some(Worth {
                standing: [moving, waiting],
                urge: [own, other],
                threats: threats(shapes, is_restricted),
                makes_three: shapes.iter().any(|it| matches!(it, OpenThree | WideThree)),
            })
        };
        self.tables[usize::from(is_restricted)]
            .get_or_init(|| (0..=Code::MAX).map(|code| worth(code).unwrap_or_default()).collect())
    }
}

pub fn shapes(code: Code) -> Option<[Shape; 4]> {
    let shape = |way: u8| Shape::ALL.get(usize::from(code >> (4 * way) & 15)).copied();
    Some([shape(0)?, shape(1)?, shape(2)?, shape(3)?])
}

/// The rows of the six pairs' weights.
pub fn pairs([a, b, c, d]: [Shape; 4]) -> [usize; 6] {
    [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(|(one, other)| {
        let (low, high) = (one.min(other) as usize, one.max(other) as usize);
        high * (high + 1) / 2 + low
    })
}

fn threats(shapes: [Shape; 4], is_restricted: bool) -> u8 {
    let count = |low, high| shapes.iter().filter(|it| (low..=high).contains(*it)).count();
    let (fours, threes) = (count(Four, OpenFour), count(OpenThree, WideThree));
    let bit = |threat, holds| u8::from(holds) << threat as u8;
    match () {
        _ if shapes.contains(&Five) => bit(Threat::Five, true),
        _ if shapes.contains(&Foul) || is_restricted && fours > 1 => bit(Threat::Suspect, true),
        _ => {
            bit(Threat::Winning, fours > 1 || shapes.contains(&OpenFour))
                | bit(Threat::Four, fours > 0)
                | bit(Threat::Sequel, fours > 0 && count(OpenTwo, OpenFour) > 1)
                | bit(if is_restricted { Threat::Suspect } else { Threat::Fork }, threes > 1)
        }
    }
}
