//! 象棋桥's records: one game in a CBR file, and a library of them in a CBL.
//!
//! Text is UTF-16, and numbers are little-endian. The bytes between the fields are junk.

use std::collections::HashMap;

use super::builder::{self, Node, TreeBuilder};
use super::{cut, result};
use crate::games::xiangqi::{Board, Color, Move, Piece, Square};
use crate::games::{GameTree, Sink};
use crate::order::Order;
use crate::reason::Reason;

const RECORD: &[u8] = b"CCBridge Record\0";
const LIBRARY: &[u8] = b"CCBridgeLibrary\0";

/// Places in a record.
const VERSION: usize = 19;
const ID: usize = 20;
const RESULT: usize = 2076;
const TURN: usize = 2112;
const BOARD: usize = 2120;
const MOVES: usize = 2214;
const KNOWN_VERSION: u8 = 2;
/// Each text's tag, place and size.
const TEXTS: [(&str, usize, usize); 11] = [
    ("Title", 180, 128),
    ("Event", 692, 64),
    ("Round", 756, 64),
    ("Date", 884, 64),
    ("Site", 948, 64),
    ("TimeControl", 1012, 64),
    ("Red", 1076, 64),
    ("RedTeam", 1140, 64),
    ("Black", 1300, 64),
    ("BlackTeam", 1364, 64),
    ("Annotator", 1652, 64),
];

/// Places in a library. After its index each record begins a block, and may fill several.
const INDEX_LENGTH: usize = 60;
const INDEX: usize = 66_624;
const INDEX_ENTRY_BYTES: usize = 276;
const BLOCK_BYTES: usize = 4096;
/// In an index entry's first byte. A deleted record keeps its block, and loses this.
const LISTED: u8 = 2;

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(RECORD) || bytes.starts_with(LIBRARY)
}

/// Returns whether the bytes hold any game.
pub fn read(bytes: &[u8], sink: Sink) -> Result<bool, Reason> {
    if bytes.starts_with(RECORD) {
        sink(game(bytes, bytes), 100);
        return Ok(true);
    }
    let (records, missing) = records(bytes).ok_or_else(|| cut(bytes))?;
    let mut preface = String::new();
    for (n, record) in (1..).zip(&records) {
        // A chapter's page has no game, so its words go before the next one's.
        if let Some(words) = page(record) {
            preface += &words;
            continue;
        }
        let mut game = game(record, bytes);
        if let Ok(game) = &mut game {
            preface += &std::mem::take(&mut game.steps[0].comment);
            game.remark(0, &std::mem::take(&mut preface));
        }
        if !sink(game, (n * 100 / records.len()) as u8) {
            return Ok(true);
        }
    }
    let rest = (!preface.is_empty()).then(|| builder::text_page(&preface));
    let fault = missing.then(|| cut(bytes)).or(rest);
    Ok(fault.map(|why| sink(Err(why), 100)).is_some() || !records.is_empty())
}

/// The title and the words of a record with an empty board.
fn page(record: &[u8]) -> Option<String> {
    let (header, mut rest) = record.split_at_checked(MOVES)?;
    let (_, title, size) = TEXTS[0];
    let words =
        || Some(format!("{}\n{}\n", text(&header[title..][..size]), node(&mut rest)?.comment));
    (!board(header).occupied().any()).then(words)?
}

fn board(header: &[u8]) -> Board {
    let mut board = Board::EMPTY;
    for (index, &byte) in (0..).zip(&header[BOARD..][..Square::COUNT]) {
        if let Some((square, piece)) = point(index).zip(piece(byte)) {
            board.put(square, piece);
        }
    }
    board
}

/// A library's records in the order of its index, and whether that lists more than there are.
fn records(library: &[u8]) -> Option<(Vec<&[u8]>, bool)> {
    let length = (number(library.get(INDEX_LENGTH..)?)? as usize).checked_mul(INDEX_ENTRY_BYTES)?;
    let (index, body) = library.get(INDEX..)?.split_at_checked(length)?;
    let mut places = HashMap::new();
    for entry in index.chunks(INDEX_ENTRY_BYTES) {
        let place = number(&entry[4..]).filter(|_| entry[0] & LISTED != 0);
        let known = places.entry(text(&entry[20..100]).to_ascii_uppercase()).or_insert(None);
        *known = known.or(place);
    }
    places.remove("");
    let blocks = (0..body.len()).step_by(BLOCK_BYTES);
    let starts: Vec<_> = blocks.filter(|&at| body[at..].starts_with(RECORD)).collect();
    let ends = starts.iter().skip(1).copied().chain([body.len()]);
    let mut records = Vec::new();
    for record in starts.iter().zip(ends).map(|(&start, end)| &body[start..end]) {
        // One that the index does not know comes last.
        let place = id(record).and_then(|id| places.remove(&id)).unwrap_or(Some(u32::MAX));
        records.extend(place.map(|place| (place, record)));
    }
    records.order_by(|(place, _)| *place);
    let missing =
        places.values().flatten().count() > records.iter().filter(|it| it.0 == u32::MAX).count();
    Some((records.into_iter().map(|(_, record)| record).collect(), missing))
}

/// A record's GUID, as the index spells it.
fn id(record: &[u8]) -> Option<String> {
    let bytes = record.get(ID..ID + 16)?;
    let hex = |places: &[usize]| {
        places.iter().map(|&at| format!("{:02X}", bytes[at])).collect::<String>()
    };
    let groups = [&[3, 2, 1, 0][..], &[5, 4], &[7, 6], &[8, 9], &[10, 11, 12, 13, 14, 15]];
    Some(format!("{{{}}}", groups.map(hex).join("-")))
}

fn number(bytes: &[u8]) -> Option<u32> {
    bytes.first_chunk().copied().map(u32::from_le_bytes)
}

fn text(bytes: &[u8]) -> String {
    let used = bytes.chunks_exact(2).take_while(|unit| unit != &[0, 0]).count() * 2;
    encoding_rs::UTF_16LE.decode_without_bom_handling(&bytes[..used]).0.trim().into()
}

/// Points count from black's back rank.
fn point(index: u8) -> Option<Square> {
    Square::at((index % 9) as i8, 9 - (index / 9) as i8)
}

fn piece(byte: u8) -> Option<Piece> {
    let letters = ["", "RNBAKCP", "rnbakcp"].get(usize::from(byte >> 4))?;
    Piece::from_letter(letters.chars().nth(usize::from(byte & 0x0F).checked_sub(1)?)?)
}

fn node(rest: &mut &[u8]) -> Option<Node> {
    let &[flags, _, from, to] = rest.split_off(..4)? else { return None };
    let mut comment = String::new();
    if flags & 4 != 0 {
        let length = number(rest.split_off(..4)?)?;
        comment = text(rest.split_off(..length as usize)?);
    }
    let m = point(from).zip(point(to)).map(|(from, to)| Move { from, to });
    Some(Node { m, goes_on: flags & 1 == 0, has_sibling: flags & 2 != 0, comment })
}

fn game(record: &[u8], file: &[u8]) -> Result<GameTree, Reason> {
    if let Some(&version) = record.get(VERSION).filter(|&&version| version != KNOWN_VERSION) {
        return Err(Reason::new("xiangqi_cbr_version").with("version", version));
    }
    let (header, mut rest) = record.split_at_checked(MOVES).ok_or_else(|| cut(file))?;
    let board = board(header);
    let root = node(&mut rest).ok_or_else(|| cut(file))?;
    if !board.occupied().any() {
        return Err(builder::text_page(&root.comment));
    }
    let first = node(&mut { rest }).filter(|_| root.goes_on).and_then(|first| first.m);
    let turn = if header[TURN] == 2 { Color::Black } else { Color::Red };
    let mut builder = TreeBuilder::from_board(board, first, turn)?;
    builder.tree.remark(0, &root.comment);
    if root.goes_on {
        builder.play_tree(|| node(&mut rest).ok_or_else(|| cut(file)))?;
    }
    for (name, at, size) in TEXTS {
        builder.tree.tag(name, &text(&header[at..][..size]));
    }
    builder.tree.ending = result::of_number(header[RESULT]);
    builder.finish()
}
