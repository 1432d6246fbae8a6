//! Keys whose exclusive or identifies a position.

use super::{Piece, Square};

pub const BLACK_TO_MOVE: u64 = mix(0);

static KEYS: [u64; 14 * Square::COUNT] = {
    let mut keys = [0; 14 * Square::COUNT];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = mix(index as u64 + 1);
        index += 1;
    }
    keys
};

#[inline]
pub fn key(piece: Piece, square: Square) -> u64 {
    KEYS[(piece.color as usize * 7 + piece.role as usize) * Square::COUNT + square.index()]
}

/// The `n`th output of SplitMix64.
const fn mix(n: u64) -> u64 {
    let x = (n + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}
