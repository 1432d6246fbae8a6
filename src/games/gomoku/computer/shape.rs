//! What a stone would make along one line, for every way in which the points about it can be filled.
//!
//! Those ten points are a key in base 3, with 0 for an empty point, [`OWN`] and [`BLOCKED`].

use std::sync::OnceLock;

use crate::games::Seat;
use crate::games::gomoku::Variant;

/// A five reaches four points away, and the fifth says whether it is an overline.
pub const REACH: i8 = 5;
pub const OWN: u16 = 1;
/// By the other side's stone, or by the edge.
pub const BLOCKED: u16 = 2;
const KEYS: u16 = 3_u16.pow(2 * REACH as u32);

/// Each is one stone short of the next of its kind: an open three can become an open four, and a
/// plain three only a plain four. A wide one can do so in more ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    /// Two points make it five.
    OpenFour,
    /// An overline, or two fours in the one line, for a side that may not make them.
    Foul,
    Five,
}

use Shape::*;

impl Shape {
    pub const ALL: [Self; 13] = [
        Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour,
        Foul, Five,
    ];

    /// A seat's shapes, by key.
    pub fn table(variant: Variant, seat: Seat) -> &'static [Self] {
        static TABLES: [OnceLock<Vec<Shape>>; 3] = [const { OnceLock::new() }; 3];
        let kind = usize::from(variant.wins(seat, 6)) + 2 * usize::from(variant.restricts(seat));
        TABLES[kind].get_or_init(|| {
            let mut table = vec![Dead; KEYS.into()];
            // A further stone raises the key, so the shapes that it leads to are already known.
            for key in (0..KEYS).rev() {
                table[usize::from(key)] = shape(key, &table, variant, seat);
            }
            table
        })
    }
}

/// What the digit of the point so many steps away counts for.
pub fn place_value(steps: i8) -> u16 {
    const VALUES: [u16; 11] = [1, 3, 9, 27, 81, 0, 243, 729, 2187, 6561, 19683];
    VALUES[(steps + REACH) as usize]
}

fn shape(key: u16, known: &[Shape], variant: Variant, seat: Seat) -> Shape {
    let digit = |steps| key / place_value(steps) % 3;
    let run = |sign: i8| (1..=REACH).take_while(|&steps| digit(sign * steps) == OWN).count();
    let (row, is_restricted) = (run(-1) + 1 + run(1), variant.restricts(seat));
    match row {
        _ if variant.wins(seat, row) => return Five,
        6.. if is_restricted => return Foul,
        6.. => return Dead,
        _ => {}
    }
    let mut next = [0; Shape::ALL.len()];
    for steps in [-4, -3, -2, -1, 1, 2, 3, 4] {
        if digit(steps) == 0 {
            next[known[usize::from(key + OWN * place_value(steps))] as usize] += 1;
        }
    }
    let ways = |shape: Shape| next[shape as usize];
    match (ways(Five), ways(OpenFour), ways(OpenThree) + ways(WideThree)) {
        (2.., ..) if is_restricted && row < 4 => Foul,
        (2.., ..) => OpenFour,
        (1, ..) => Four,
        (_, 2.., _) => WideThree,
        (_, 1, _) => OpenThree,
        _ if ways(Four) > 0 => Three,
        (.., 4..) => WideTwo,
        (.., 1..) => OpenTwo,
        _ if ways(Three) > 0 => Two,
        _ if ways(OpenTwo) + ways(WideTwo) > 0 => OpenOne,
        _ if ways(Two) > 0 => One,
        _ => Dead,
    }
}
