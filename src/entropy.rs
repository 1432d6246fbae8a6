//! Unpredictable bytes from the operating system.

use crate::reason::Reason;

pub fn bytes<const N: usize>() -> Result<[u8; N], Reason> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| Reason::new("no_entropy").with("cause", error))?;
    Ok(bytes)
}

pub fn number() -> Result<u64, Reason> {
    bytes().map(u64::from_le_bytes)
}
