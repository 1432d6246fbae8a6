//! Reading XQF. From version 11 on a file is scrambled with keys from its header.

use super::{
    FROM_SHIFT, HEADER_BYTES, LAST_PLAIN, PLAIN_FLAGS, POINTS, RESULT, TEXTS, TO_SHIFT, TURN,
};
use crate::games::GameTree;
use crate::games::xiangqi::records::builder::{self, Node, TreeBuilder};
use crate::games::xiangqi::records::{cut, result};
use crate::games::xiangqi::{Color, Move, Square};
use crate::reason::Reason;

const NEWEST: u8 = 18;
/// The format mixes its keys with these bytes.
const MASK: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";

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

fn point(byte: u8) -> Option<Square> {
    Square::at((byte / 10) as i8, (byte % 10) as i8)
}

fn text(bytes: &[u8]) -> String {
    encoding_rs::GB18030.decode_without_bom_handling(bytes).0.into()
}

/// Some programs give the length of a text that they cut short, even inside a character.
fn header_text(header: &[u8], at: usize, most: usize) -> String {
    let field = &header[at + 1..][..usize::from(header[at]).min(most)];
    let used = field.split(|&byte| byte == 0).next().unwrap_or_default();
    text(used).trim_end_matches(char::REPLACEMENT_CHARACTER).into()
}

fn node(rest: &mut &[u8], keys: &Keys, plain: bool) -> Option<Node> {
    let &[from, to, flags, _] = rest.split_off(..4)? else { return None };
    let [goes_on, has_sibling] =
        if plain { PLAIN_FLAGS } else { [0x80, 0x40] }.map(|bits| flags & bits != 0);
    let mut comment = String::new();
    if plain || flags & 0x20 != 0 {
        let length = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
        comment = text(rest.split_off(..length.wrapping_sub(keys.length) as usize)?);
    }
    let from = point(from.wrapping_sub(FROM_SHIFT).wrapping_sub(keys.from));
    let to = point(to.wrapping_sub(TO_SHIFT).wrapping_sub(keys.to));
    Some(Node {
        m: from.zip(to).map(|(from, to)| Move { from, to }),
        goes_on,
        has_sibling,
        comment,
    })
}

pub fn read(bytes: &[u8]) -> Result<GameTree, Reason> {
    let (header, body) = bytes.split_at_checked(HEADER_BYTES).ok_or_else(|| cut(bytes))?;
    let (version, plain) = (header[2], header[2] <= LAST_PLAIN);
    if version > NEWEST {
        return Err(Reason::new("xiangqi_xqf_version")
            .with("version", version)
            .with("most", NEWEST));
    }
    let keys = if plain { Keys::default() } else { Keys::of(header) };
    let unmask = |(at, byte): (usize, &u8)| byte.wrapping_sub(MASK[at % 32] & keys.body[at % 4]);
    let body: Vec<u8> = body.iter().enumerate().map(unmask).collect();
    let mut points = header[POINTS].to_vec();
    points.rotate_right(if version >= 12 { (usize::from(keys.piece) + 1) % 32 } else { 0 });
    let board = builder::board(points.iter().map(|byte| point(byte.wrapping_sub(keys.piece))));

    let mut rest = &body[..];
    let root = node(&mut rest, &keys, plain).ok_or_else(|| cut(bytes))?;
    if !board.occupied().any() {
        return Err(builder::text_page(&root.comment));
    }
    // Some programs promise a move after a bare position too.
    let has_moves = root.goes_on && !rest.is_empty();
    let first = node(&mut { rest }, &keys, plain).filter(|_| has_moves).and_then(|first| first.m);
    let turn = if header[TURN] == 1 { Color::Black } else { Color::Red };
    let mut builder = TreeBuilder::from_board(board, first, turn)?;
    builder.tree.remark(0, &root.comment);
    if has_moves {
        builder.play_tree(|| node(&mut rest, &keys, plain).ok_or_else(|| cut(bytes)))?;
    }
    for (name, at, most) in TEXTS {
        builder.tree.tag(name, &header_text(header, at, most));
    }
    builder.tree.ending = result::of_number(header[RESULT]);
    builder.finish()
}
