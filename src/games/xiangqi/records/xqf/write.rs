//! Writing XQF, in the plain version that its author published and every program reads.

use super::{
    FROM_SHIFT, HEADER_BYTES, LAST_PLAIN, PLAIN_FLAGS, POINTS, RESULT, TEXTS, TO_SHIFT, TURN,
};
use crate::games::GameTree;
use crate::games::xiangqi::records::builder::PIECES;
use crate::games::xiangqi::records::result;
use crate::games::xiangqi::{Color, Move, Piece, Position, Square, USUAL_START};
use crate::order::Order;
use crate::reason::Reason;

const CAPTURED: u8 = 0xFF;
const KIND: usize = 0x40;
/// The kind of a game that does not begin at the usual start.
const SET_POSITION: u8 = 2;

pub fn write(tree: &GameTree) -> Result<Vec<u8>, Reason> {
    let start: Position = tree.start.parse()?;
    let mut bytes = vec![0; HEADER_BYTES];
    bytes[..3].copy_from_slice(&[b'X', b'Q', LAST_PLAIN]);
    bytes[POINTS].copy_from_slice(&points(&start));
    bytes[TURN] = (start.turn() == Color::Black).into();
    bytes[RESULT] = result::number(tree.ending.as_ref());
    bytes[KIND] = if start == USUAL_START.parse()? { 0 } else { SET_POSITION };

    // A tag that has no field, or outgrows it, goes above the first comment.
    let mut preface = String::new();
    for (name, value) in &tree.tags {
        let field =
            TEXTS.iter().find(|&&(tag, at, _)| tag.eq_ignore_ascii_case(name) && bytes[at] == 0);
        let is_whole = field.is_some_and(|&(_, at, most)| fill(&mut bytes[at..=at + most], value));
        if !is_whole {
            preface += &format!("{name}: {value}\n");
        }
    }
    let root = &tree.steps[0];
    let [goes_on, has_sibling] = PLAIN_FLAGS;
    bytes.extend([FROM_SHIFT, TO_SHIFT, if root.next.is_empty() { 0 } else { goes_on }, 0xFF]);
    add_comment(&mut bytes, (preface + &root.comment).trim_end());

    // Steps that share the move before them, and are yet to be written.
    let mut open = vec![&root.next[..]];
    while let Some(steps) = open.pop() {
        let Some((&step, siblings)) = steps.split_first() else { continue };
        let step = &tree.steps[step];
        let m: Move = step.ply.as_ref().map_or("", |ply| &ply.text).parse()?;
        let flag = |steps: &[usize], flag| if steps.is_empty() { 0 } else { flag };
        let flags = flag(&step.next, goes_on) | flag(siblings, has_sibling);
        bytes.extend([point(m.from) + FROM_SHIFT, point(m.to) + TO_SHIFT, flags, 0]);
        add_comment(&mut bytes, &step.comment);
        open.extend([siblings, &step.next]);
    }
    Ok(bytes)
}

fn point(square: Square) -> u8 {
    (square.file() * 10 + square.rank()) as u8
}

/// Each side's pieces are listed from its own right.
fn points(position: &Position) -> Vec<u8> {
    let mut left: Vec<_> =
        Square::all().filter_map(|at| Some((position.piece_at(at)?, at))).collect();
    left.order_by(|&(piece, at)| -at.seen_by(piece.color).file());
    let take = |letter| {
        let found = left.iter().position(|&(piece, _)| Some(piece) == Piece::from_letter(letter));
        found.map_or(CAPTURED, |found| point(left.remove(found).1))
    };
    PIECES.chars().map(take).collect()
}

/// GB18030 is GBK wherever GBK has the character.
fn encode(text: &str) -> Vec<u8> {
    encoding_rs::GB18030.encode(text).0.into()
}

/// Writes a length and as many whole characters as fit. Says whether that is all of them.
fn fill(field: &mut [u8], text: &str) -> bool {
    for letter in text.chars() {
        let (length, letter) = (usize::from(field[0]), encode(letter.encode_utf8(&mut [0; 4])));
        let Some(room) = field.get_mut(1 + length..1 + length + letter.len()) else { return false };
        room.copy_from_slice(&letter);
        field[0] += letter.len() as u8;
    }
    true
}

fn add_comment(bytes: &mut Vec<u8>, text: &str) {
    let text = encode(&text.replace('\n', "\r\n"));
    bytes.extend((text.len() as u32).to_le_bytes());
    bytes.extend(text);
}
