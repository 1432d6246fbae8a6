//! Value noise.

/// Smooth noise between -1 and 1, with features about one unit across.
pub fn noise(x: f32, y: f32, seed: u32) -> f32 {
    let (column, across) = split(x);
    let (row, down) = split(y);
    let along = |row: i32| {
        let left = lattice(column, row, seed);
        left + (lattice(column.wrapping_add(1), row, seed) - left) * across
    };
    let top = along(row);
    top + (along(row.wrapping_add(1)) - top) * down
}

/// The cell, and the smoothed position within it. `floor` is a slow call on baseline x86-64.
fn split(value: f32) -> (i32, f32) {
    let cell = (value as i32).wrapping_sub(i32::from(value < 0.0));
    let t = value - cell as f32;
    (cell, t * t * (3.0 - 2.0 * t))
}

fn lattice(x: i32, y: i32, seed: u32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9E37_79B1)
        ^ (y as u32).wrapping_mul(0x85EB_CA77)
        ^ seed.wrapping_mul(0xC2B2_AE3D);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297A_2D39);
    (bits >> 8) as f32 / (1 << 23) as f32 - 1.0
}
