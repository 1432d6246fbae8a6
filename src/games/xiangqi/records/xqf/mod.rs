//! XQStudio's binary records.

mod read;
mod write;

pub use self::read::{is_one, read};
pub use self::write::write;

const HEADER_BYTES: usize = 1024;
const LAST_PLAIN: u8 = 10;
/// Places in the header.
const POINTS: std::ops::Range<usize> = 0x10..0x30;
const TURN: usize = 0x32;
const RESULT: usize = 0x33;
/// Each text's tag, the place of its length byte, and the most bytes that follow that.
const TEXTS: [(&str, usize, usize); 8] = [
    ("Title", 0x50, 63),
    ("Event", 0xD0, 63),
    ("Date", 0x110, 15),
    ("Site", 0x120, 15),
    ("Red", 0x130, 15),
    ("Black", 0x140, 15),
    ("TimeControl", 0x150, 63),
    ("Annotator", 0x1D0, 15),
];
/// Added to the points of a move.
const FROM_SHIFT: u8 = 24;
const TO_SHIFT: u8 = 32;
/// A plain file's flags: the line goes on, and a sibling follows.
const PLAIN_FLAGS: [u8; 2] = [0xF0, 0x0F];
