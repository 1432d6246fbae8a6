//! XQStudio's binary records. From version 11 on they are scrambled with keys from their header.

use super::scribe::{Scribe, ending};
use super::spelling::Spelling;
use crate::games::xiangqi::{Move, Square};
use crate::games::{Chronicle, Reason};

const HEADER_BYTES: usize = 1024;
const LAST_PLAIN: u8 = 10;
const NEWEST: u8 = 18;
/// The format mixes its keys with these bytes.
const MASK: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";
const TEXTS: [(usize, &str); 6] = [
    (0x50, "Title"),
    (0xD0, "Event"),
    (0x110, "Date"),
    (0x120, "Site"),
    (0x130, "Red"),
    (0x140, "Black"),
];

/// Text that begins with these letters has no version byte after them.
pub fn is_one(bytes: &[u8]) -> bool {
    matches!(bytes, [b'X', b'Q', version, ..] if *version < b' ' && bytes.iter().take(HEADER_BYTES).any(|&byte| byte == 0))
}

#[derive(Default)]
struct Keys {
    piece: u8,
    from: u8,
    to: u8,
    length: u32,
    body: [u8; 4],
}

impl Keys {
    fn of(header: &[u8]) -> Self {
        let mix =
            |x: u8, by: u8| x.wrapping_mul(x).wrapping_mul(54).wrapping_add(221).wrapping_mul(by);
        let piece = mix(header[13], header[13]);
        let from = mix(header[14], piece);
        Self {
            piece,
            from,
            to: mix(header[15], from),
            length: u32::from(u16::from_be_bytes([header[12], header[13]])) % 32_000 + 767,
            body: std::array::from_fn(|at| header[8 + at] | header[12 + at] & header[3]),
        }
    }
}

/// One record of the body, which lists the tree depth first.
struct Entry<'a> {
    m: Option<Move>,
    goes_on: bool,
    has_sibling: bool,
    comment: &'a [u8],
}

fn point(byte: u8) -> Option<Square> {
    Square::at((byte / 10) as i8, (byte % 10) as i8)
}

fn text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::GBK.decode_without_bom_handling(bytes).0
}

fn entry<'a>(rest: &mut &'a [u8], keys: &Keys, plain: bool) -> Option<Entry<'a>> {
    let &[from, to, flags, _] = rest.split_off(..4)? else { return None };
    let [goes_on, has_sibling] =
        if plain { [0xF0, 0x0F] } else { [0x80, 0x40] }.map(|bits| flags & bits != 0);
    let mut comment = &[][..];
    if plain || flags & 0x20 != 0 {
        let length = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
        comment = rest.split_off(..length.wrapping_sub(keys.length) as usize)?;
    }
    let from = point(from.wrapping_sub(24).wrapping_sub(keys.from));
    let to = point(to.wrapping_sub(32).wrapping_sub(keys.to));
    Some(Entry {
        m: from.zip(to).map(|(from, to)| Move { from, to }),
        goes_on,
        has_sibling,
        comment,
    })
}

pub fn read(bytes: &[u8]) -> Result<Chronicle, Reason> {
    let cut = || Reason::new("record_cut").with("bytes", bytes.len());
    let (header, body) = bytes.split_at_checked(HEADER_BYTES).ok_or_else(cut)?;
    let (version, plain) = (header[2], header[2] <= LAST_PLAIN);
    if version > NEWEST {
        return Err(Reason::new("xiangqi_xqf_version")
            .with("version", version)
            .with("most", NEWEST));
    }
    let keys = if plain { Keys::default() } else { Keys::of(header) };
    let unmask = |(at, byte): (usize, &u8)| byte.wrapping_sub(MASK[at % 32] & keys.body[at % 4]);
    let body: Vec<u8> = body.iter().enumerate().map(unmask).collect();
    let mut points = header[0x10..0x30].to_vec();
    points.rotate_right(if version >= 12 { (usize::from(keys.piece) + 1) % 32 } else { 0 });

    let mut rest = &body[..];
    let root = entry(&mut rest, &keys, plain).ok_or_else(cut)?;
    let first =
        entry(&mut { rest }, &keys, plain).filter(|_| root.goes_on).and_then(|first| first.m);
    let mut scribe =
        Scribe::from_points(points.iter().map(|byte| point(byte.wrapping_sub(keys.piece))), first)?;
    scribe.chronicle.remark(0, &text(root.comment));
    // The steps that are owed a further move; none below a move that could not be made.
    let mut owed = Vec::from_iter(root.goes_on.then_some(Some(0)));
    while let Some(after) = owed.pop() {
        let Entry { m, goes_on, has_sibling, comment } =
            entry(&mut rest, &keys, plain).ok_or_else(cut)?;
        let spelt = m.map_or_else(|| "?".into(), |m| m.to_string());
        let step = scribe.play(after, m.map(Spelling::Points), &spelt)?;
        scribe.remark(step, &text(comment));
        owed.extend(has_sibling.then_some(after).into_iter().chain(goes_on.then_some(step)));
    }
    for (at, name) in TEXTS {
        scribe.chronicle.tag(
            name,
            text(&header[at + 1..][..usize::from(header[at]).min(63)]).trim_matches('\0'),
        );
    }
    let result = ["", "1-0", "0-1", "1/2-1/2"].get(usize::from(header[0x33]));
    Ok(Chronicle { ending: result.and_then(|result| ending(result)), ..scribe.chronicle })
}
