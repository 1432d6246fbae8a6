//! The small neural networks: sparse inputs, layers of 64 and 32, and up to 16 outputs.
//!
//! `beliefs.bin` and `policy.bin` are made by `trainer`, from the replays of QQ Games collected in
//! github.com/Teaonly/4nationwar, github.com/tootal/JunQiReplay and github.com/windsgo/myjgs, and
//! from the networks' own games.

use std::sync::LazyLock;

use wide::f32x8;

/// What a piece's conduct says of its rank.
pub static BELIEFS: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("beliefs.bin")));
/// How good a move is.
pub static POLICY: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("policy.bin")));

/// What 1 is in an input and in a stored weight, both of 16 bits.
pub const UNIT: f32 = 4096.0;
/// Where each layer's weights begin. The upper two have their biases in their last row.
pub const THIRD: usize = 0;
pub const SECOND: usize = THIRD + 33 * 2;
pub const FIRST: usize = SECOND + 65 * 4;

/// An input that is not zero: its number and its value.
pub type Input = (u16, i16);

/// Inputs are numbered in the order in which they are given, so any change needs new weights.
#[derive(Clone)]
pub struct Inputs {
    given: [Input; 192],
    len: usize,
    /// How many there are, with those that are zero.
    count: usize,
}

impl Inputs {
    /// The first is always 1.
    pub fn new() -> Self {
        let mut inputs = Self { given: [(0, 0); 192], len: 0, count: 0 };
        inputs.numbers(&[1.0]);
        inputs
    }

    pub fn numbers(&mut self, values: &[f32]) {
        for value in values {
            let value = (value * UNIT) as i16;
            self.given[self.len] = (self.count as u16, value);
            self.len += usize::from(value.unsigned_abs() > 8);
            self.count += 1;
        }
    }

    pub fn facts(&mut self, facts: &[bool]) {
        facts.iter().for_each(|&fact| self.one_of(1, usize::from(!fact)));
    }

    /// `count` inputs, of which the `chosen` is 1, if there is such a one.
    pub fn one_of(&mut self, count: usize, chosen: usize) {
        self.given[self.len] = ((self.count + chosen) as u16, UNIT as i16);
        self.len += usize::from(chosen < count);
        self.count += count;
    }

    pub fn given(&self) -> &[Input] {
        &self.given[..self.len]
    }
}

/// For each of a layer's inputs, a row of weights.
#[derive(Clone)]
pub struct Network(pub Vec<f32x8>);

/// What each layer gave.
pub struct Layers {
    #[cfg(test)]
    pub hidden: ([f32x8; 8], [f32x8; 4]),
    pub outputs: [f32x8; 2],
}

impl Network {
    pub fn read(bytes: &[u8]) -> Self {
        let weight = |pair: [u8; 2]| f32::from(i16::from_le_bytes(pair)) / UNIT;
        let eights = bytes.as_chunks().0.as_chunks::<8>().0.iter();
        Self(eights.map(|eight| f32x8::from_array(eight.map(weight))).collect())
    }

    pub fn run(&self, inputs: &[Input]) -> Layers {
        let (rows, mut first) = (self.0[FIRST..].as_chunks::<8>().0, [f32x8::ZERO; 8]);
        for &(number, value) in inputs {
            add_row(&mut first, &rows[usize::from(number)], f32::from(value) / UNIT);
        }
        let second: [_; 4] = layer(&first, &self.0[SECOND..FIRST]);
        Layers {
            outputs: layer(&second, &self.0[THIRD..SECOND]),
            #[cfg(test)]
            hidden: (first, second),
        }
    }

    /// The first output.
    pub fn score(&self, inputs: &[Input]) -> f32 {
        self.run(inputs).outputs[0].to_array()[0]
    }
}

/// Only what is above zero passes on from `below`.
fn layer<const N: usize>(below: &[f32x8], weights: &[f32x8]) -> [f32x8; N] {
    let rows = weights.as_chunks::<N>().0;
    let mut sums = rows[rows.len() - 1];
    for (eight, rows) in below.iter().zip(rows.as_chunks::<8>().0) {
        for (value, row) in eight.fast_max(f32x8::ZERO).to_array().into_iter().zip(rows) {
            add_row(&mut sums, row, value);
        }
    }
    sums
}

#[inline(always)]
pub fn add_row<const N: usize>(sums: &mut [f32x8; N], row: &[f32x8; N], factor: f32) {
    let factor = f32x8::splat(factor);
    for (sum, weights) in sums.iter_mut().zip(row) {
        *sum = weights.mul_add(factor, *sum);
    }
}
