//! The common openings from which matches start, each also played on the other wing.

use crate::games::xiangqi::Move;

const LINES: [&str; 30] = [
    // Central cannon against screen horses.
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7",
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 b0c2 b7b3",
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 g3g4 c6c5 b0a2 a6a5",
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 b0a2 g6g5 b2c2 a9b9",
    "h2e2 h9g7 h0g2 g6g5 c3c4 i9h9 i0h0 b9c7 h0h6 c9e7",
    "h2e2 h9g7 h0g2 i9h9 c3c4 h7i7 b0c2 g6g5",
    // Against sandwiched horses, and the same and opposite cannons.
    "h2e2 b9c7 h0g2 h7f7 i0h0 h9g7 g3g4 c6c5 b0a2 g9e7",
    "h2e2 b9c7 h0g2 h7f7 i0h0 h9g7 c3c4 g6g5",
    "h2e2 h7e7 h0g2 h9g7 i0h0 i9i8 b0c2 i8d8 g3g4 b9a7",
    "h2e2 h7e7 h0g2 h9g7 i0i1 i9h9 i1d1 h9h5",
    "h2e2 h7e7 h0g2 h9g7 i0h0 g6g5 b0c2 b9c7",
    "h2e2 h9g7 h0g2 i9h9 i0h0 h7h3 g3g4 b7e7",
    "h2e2 b7e7 h0g2 b9c7 i0h0 h9g7 b0c2 a9b9",
    // The soldier's opening.
    "c3c4 b7c7 h2e2 c9e7 h0g2 c6c5 i0h0 c5c4",
    "c3c4 b7c7 h2e2 g9e7 b0a2 h9g7 h0g2 i9h9",
    "c3c4 g6g5 b0c2 h9g7 a0a1 c9e7 g0e2 b9c7",
    "c3c4 g6g5 h2g2 c9e7 h0i2 h9g7 i0h0 i9h9",
    "c3c4 g9e7 b0c2 g6g5 h2e2 h9g7 h0g2 i9h9",
    "c3c4 h9g7 g3g4 h7i7 h0g2 i9h9 i0h0 h9h5",
    "c3c4 b7c7 c0e2 b9a7 b0c2 a9b9 a0b0 b9b5",
    // The elephant's.
    "g0e2 h7e7 h0g2 h9g7 i0h0 i9h9 b0c2 b9a7",
    "g0e2 h7d7 h0g2 h9g7 i0h0 g6g5 c3c4 i9h9",
    "g0e2 b7d7 b0a2 b9c7 a0b0 a9b9 a3a4 b9b5",
    "g0e2 c6c5 g3g4 b9c7 h0g2 g9e7 b0a2 h9f8",
    "g0e2 b9c7 c3c4 g6g5 b0c2 h9g7 a0a1 c9e7",
    // The horse's.
    "h0g2 g6g5 c3c4 h9g7 b0c2 i9i8 c0e2 c9e7",
    "h0g2 g6g5 h2i2 h9g7 i0h0 i9h9 h0h4 b9c7",
    // The cannon across the palace, and at its corner.
    "h2d2 h9g7 h0g2 i9h9 g3g4 h7i7 b0c2 c6c5",
    "h2d2 h7e7 h0g2 h9g7 f0e1 i9h9 g0e2 b9c7",
    "h2f2 h7e7 b0c2 h9g7 h0g2 i9h9 g3g4 b9a7",
];

pub fn lines() -> impl Iterator<Item = Vec<Move>> {
    let read = |line: &str| line.split(' ').filter_map(|text| text.parse().ok()).collect();
    let mirror = |m: &Move| Move { from: m.from.mirrored(), to: m.to.mirrored() };
    LINES
        .into_iter()
        .map(read)
        .flat_map(move |line: Vec<Move>| [line.iter().map(mirror).collect(), line])
}

/// The first four or more plies of some line.
pub fn sample_opening(seed: u64) -> Vec<Move> {
    let mut lots = fastrand::Rng::with_seed(seed);
    let mut line = lots.choice(lines().collect::<Vec<_>>()).unwrap_or_default();
    line.truncate(lots.usize(4..=10));
    line
}
