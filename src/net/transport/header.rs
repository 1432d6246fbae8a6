//! The first bytes of every datagram and every connection. Their layout never changes, so any two
//! versions can tell who must update.

use crate::reason::Reason;

const MAGIC: [u8; 4] = *b"LNTG";
const VERSION: u16 = 1;

pub const HEADER: [u8; 6] = {
    let ([a, b, c, d], [e, f]) = (MAGIC, VERSION.to_be_bytes());
    [a, b, c, d, e, f]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Foreign,
    Older,
    Newer,
}

impl Mismatch {
    pub fn reason(self) -> Reason {
        match self {
            Self::Foreign => Reason::new("not_lanting"),
            Self::Older => Reason::new("update_there"),
            Self::Newer => Reason::new("update_here"),
        }
    }
}

/// What follows a header of this version.
pub fn strip(bytes: &[u8]) -> Result<&[u8], Mismatch> {
    let rest = bytes.strip_prefix(&MAGIC).and_then(<[u8]>::split_first_chunk);
    let (version, rest) = rest.ok_or(Mismatch::Foreign)?;
    match u16::from_be_bytes(*version) {
        VERSION => Ok(rest),
        version if version < VERSION => Err(Mismatch::Older),
        _ => Err(Mismatch::Newer),
    }
}
