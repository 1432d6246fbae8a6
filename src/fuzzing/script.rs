//! An input as a series of steps, each a tag byte and a body. A mark parts them rather than a
//! length, so that a mutation in one step leaves the others whole.

use serde::Serialize;

const MARK: &[u8] = b"\xF5||";

pub fn steps(input: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    let mut rest = input;
    std::iter::from_fn(move || {
        let (&tag, after) = rest.split_first()?;
        let end = after.windows(MARK.len()).position(|at| at == MARK).unwrap_or(after.len());
        rest = after.get(end + MARK.len()..).unwrap_or_default();
        Some((tag, &after[..end]))
    })
}

pub fn step(tag: u8, body: &[u8]) -> Vec<u8> {
    [&[tag], body, MARK].concat()
}

pub fn encoded(tag: u8, value: &impl Serialize) -> Vec<u8> {
    step(tag, &postcard::to_stdvec(value).unwrap())
}
