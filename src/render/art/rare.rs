//! The sans face's rarer ideographs. They are packed in parts, each unpacked when first needed.

use std::io::{self, Read};
use std::ops::Range;
use std::sync::OnceLock;

use lzma_rust2::LzmaReader;
use swash::FontRef;

macro_rules! parts {
    ($($part:literal)*) => {
        [$(include_bytes!(concat!("../../../assets/fonts/rare/", $part, ".otf.lzma"))),*]
    };
}

/// Shared out equally among the parts, by `tools/subset-fonts.py`.
const IDEOGRAPHS: Range<usize> = 0x4E00..0xA000;
const PARTS: usize = 8;
static PACKED: [&[u8]; PARTS] = parts!(0 1 2 3 4 5 6 7);
static FONTS: [OnceLock<Option<FontRef>>; PARTS] = [const { OnceLock::new() }; PARTS];

/// The part in whose range `character` lies.
pub fn font(character: char) -> Option<FontRef<'static>> {
    let part = (character as usize).checked_sub(IDEOGRAPHS.start)? / (IDEOGRAPHS.len() / PARTS);
    *FONTS.get(part)?.get_or_init(|| {
        let bytes =
            unpack(PACKED[part]).inspect_err(|why| log::error!("cannot unpack a font: {why}"));
        FontRef::from_index(Box::leak(bytes.ok()?), 0)
    })
}

fn unpack(packed: &[u8]) -> io::Result<Box<[u8]>> {
    let mut bytes = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None)?.read_to_end(&mut bytes)?;
    Ok(bytes.into())
}
