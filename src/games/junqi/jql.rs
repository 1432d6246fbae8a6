//! QQ Games' layout files: a header, then a byte for each cell.

use super::{Layout, Rank};
use crate::reason::Reason;

const HEADER: &[u8; 20] = b"QQGame JQL File\0\x57\x04\0\0";
const SIZE: usize = HEADER.len() + 30;

pub fn read(bytes: &[u8]) -> Result<Layout, Reason> {
    if !bytes.iter().zip(HEADER).all(|(found, due)| found == due) {
        return Err(Reason::new("junqi_jql_header"));
    }
    if bytes.len() != SIZE {
        return Err(if bytes.len() < SIZE {
            Reason::new("junqi_jql_short").with("found", bytes.len())
        } else {
            Reason::new("junqi_jql_long")
        });
    }
    layout(bytes, HEADER.len())
}

/// The thirty cells from this offset on.
pub fn layout(bytes: &[u8], offset: usize) -> Result<Layout, Reason> {
    let mut cells = [None; 30];
    for (cell, (offset, &found)) in cells.iter_mut().zip(bytes.iter().enumerate().skip(offset)) {
        *cell = Rank::ALL.into_iter().find(|&rank| byte(rank) == found);
        if cell.is_none() && found != 0 {
            return Err(Reason::new("junqi_jql_byte").with("offset", offset).with("value", found));
        }
    }
    Layout::new(cells)
}

pub fn write(layout: &Layout) -> Vec<u8> {
    HEADER.iter().copied().chain(layout.0.map(|cell| cell.map_or(0, byte))).collect()
}

fn byte(rank: Rank) -> u8 {
    match rank {
        Rank::Flag => 2,
        Rank::Mine => 3,
        Rank::Bomb => 4,
        officer => 5 + officer as u8,
    }
}
