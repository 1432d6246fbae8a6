//! The readers under bad input: whatever they accept must replay, and survive being written.

use super::{ccbridge, dhtmlxq, encoding, pgn, read, xqf};
use crate::games::{GameTree, Sink};
use crate::reason::{Cause, Reason};

/// A game's moves and comments, whatever order its steps were added in.
fn tree(game: &GameTree) -> String {
    let (mut text, mut open) = (format!("{:?}", game.ending), game.steps[0].next.clone());
    while let Some(step) = open.pop() {
        let step = &game.steps[step];
        text += &format!("\n{:?} {:?} {}", step.ply, step.comment, step.next.len());
        open.extend(&step.next);
    }
    text
}

fn outline(game: &GameTree) -> String {
    format!("{:?} {} {:?} {}", game.tags, game.start, game.steps[0].comment, tree(game))
}

pub fn games(bytes: &[u8]) -> Result<Vec<Result<GameTree, Reason>>, Reason> {
    let mut games = Vec::new();
    let found = read(bytes, &mut |game, _| {
        games.push(game);
        true
    })?;
    assert_eq!(found, !games.is_empty());
    Ok(games)
}

#[track_caller]
fn only_game(bytes: &[u8]) -> GameTree {
    let shown = String::from_utf8_lossy(bytes);
    let [Ok(game)] = &games(bytes).unwrap()[..] else { panic!("not one game: {shown}") };
    assert!(
        game.faults.iter().all(|why| why.is(Cause::RecordNoMoves)),
        "{:?} {shown}",
        game.faults
    );
    game.clone()
}

#[track_caller]
pub fn assert_survives_being_written(game: &GameTree) {
    let text = String::from_utf8(pgn::write(game).unwrap()).unwrap();
    assert!(!text.contains(|it: char| it.is_control() && !"\n\t".contains(it)), "{text:?}");
    assert_eq!(outline(&only_game(text.as_bytes())), outline(game), "{text}");
    // A few words of GBK may be taken for another encoding, so it is decoded here.
    let legacy = pgn::write_for_wizard(game).unwrap();
    let text = encoding_rs::GBK.decode_without_bom_handling(&legacy).0;
    assert_eq!(outline(&only_game(text.as_bytes())), outline(game), "{text}");
    // XQF has no move counters, and keeps some tags in its first comment.
    let again = only_game(&xqf::write(game).unwrap());
    assert!(again.start.split(' ').take(2).eq(game.start.split(' ').take(2)));
    // GB18030 has no room for a few characters of private use.
    if !tree(game).contains("\\u{e") {
        assert_eq!(tree(&again), tree(game));
    }
}

/// Returns how many steps the games have.
fn check(read: impl FnOnce(Sink)) -> usize {
    let mut steps = 0;
    read(&mut |game, _| {
        if let Ok(game) = game {
            game.replay().unwrap();
            assert_survives_being_written(&game);
            steps += game.steps.len();
        }
        true
    });
    steps
}

/// Through the same door as a file, so a web page is among the texts.
pub fn pgn(input: &[u8]) -> usize {
    check(|sink| drop(read(input, sink)))
}

pub fn dhtmlxq(input: &[u8]) -> usize {
    check(|sink| _ = dhtmlxq::read(&encoding::decode(input).0, sink))
}

pub fn xqf(input: &[u8]) -> usize {
    check(|sink| _ = sink(xqf::read(input), 100))
}

/// A library's header is longer than any input, and is mostly unused. So an input that is no record
/// is a count of index entries, and what follows that header.
pub fn cbr(input: &[u8]) -> usize {
    let bytes = match input {
        [count @ ..8, rest @ ..] => library(*count, rest),
        _ => input.into(),
    };
    check(|sink| drop(ccbridge::read(&bytes, sink)))
}

pub fn library(entries: u8, index_and_records: &[u8]) -> Vec<u8> {
    let mut bytes = b"CCBridgeLibrary".to_vec();
    bytes.resize(66_624, 0);
    bytes[60] = entries;
    [&bytes, index_and_records].concat()
}

pub fn pgn_seeds() -> Vec<Vec<u8>> {
    let tagged = "[Game \"Chinese Chess\"]\n[Red \"青\\\"竹\"]\n{序} 1. 炮二平五 {中炮} 马8进7 \
                  (马2进3 2. 马八进七) 2. 马二进三 1-0\n";
    let twins = "[FEN \"3k5/9/9/9/9/R8/9/R8/9/4K4 w\"]\n1. 后车平八 将4进1 2. R9=5 *";
    let loose = "RED 青竹\nRESULT 1-0\nSTART{ 1. C2.5 h8+7 2. H2+3 r9=8 }END";
    let bare = "3k5/9/2P3P2/2P3P2/2P6/9/9/4C4/4C4/5K3 w - - 0 1 moves e2e3 D9-D8";
    let book = "炮二平五入门\n红方：青竹 黑方：白鹭\n1.炮二平五 马 8 进 7\n也可走炮8平5。\n2.马二进三 红胜\n\n\
                甲对乙\n红：兵七进一 黑：卒7进1\n\n丙对丁\n相三进五 炮8平5\n";
    let page = "<p>1. Che3&nbsp;Hg8<br>2. h1g3 (2. c5) Rh10 ; x</p><script>{</script>";
    let wide = "\u{feff}".encode_utf16().chain(tagged.encode_utf16()).flat_map(u16::to_le_bytes);
    let legacy = encoding_rs::GBK.encode(tagged).0.into();
    let texts = [tagged, twins, loose, bare, book, page].map(Vec::from);
    texts.into_iter().chain([wide.collect(), legacy]).collect()
}

pub fn dhtmlxq_seeds() -> Vec<Vec<u8>> {
    let fields = [
        ("red", "青竹"),
        ("result", "红胜"),
        ("comment1", "中炮"),
        ("move_0_2_1", "1022"),
        ("movelist", "77477062"),
    ];
    let tags = fields.map(|(name, text)| format!("[DhtmlXQ_{name}]{text}[/DhtmlXQ_{name}]\n"));
    let script = "var DhtmlXQ_movelist = '[0_1_0]77477062[/0_1_0][0_2_1]1022[/0_2_1]';";
    let saved = format!("{}[DhtmlXQ_movelist][/DhtmlXQ_movelist]", tags[..3].concat());
    [(tags.concat(), ""), (saved, script)]
        .map(|(tags, script)| format!("<script>{script}</script>[DhtmlXQ]{tags}[/DhtmlXQ]").into())
        .into()
}

/// The same game in the last plain version, and in a later one whose keys are all zero.
pub fn xqf_seeds() -> Vec<Vec<u8>> {
    let gbk = |text| encoding_rs::GBK.encode(text).0;
    let red = [0, 10, 20, 30, 40, 50, 60, 70, 80, 12, 72, 3, 23, 43, 63, 83];
    let black = red.map(|point| point / 10 * 10 + 9 - point % 10);
    let file = |version: u8| {
        let mut bytes = vec![0; 1024];
        bytes[..3].copy_from_slice(&[b'X', b'Q', version]);
        bytes[0x10..0x30].copy_from_slice(&[red, black].concat());
        bytes[0x33] = 1;
        bytes[0x130] = 4;
        bytes[0x131..0x135].copy_from_slice(&gbk("青竹"));
        let [on, beside, told] = if version > 10 { [0x80, 0x40, 0x20] } else { [0xF0, 0x0F, 0] };
        let entries = [(0, 0, on, ""), (72, 42, on, "中炮"), (79, 67, beside, ""), (19, 27, 0, "")];
        for (from, to, flags, comment) in entries {
            let length = gbk(comment).len() as u32 + if version > 10 { 767 } else { 0 };
            bytes.extend([from + 24, to + 32, flags | told, 0]);
            bytes.extend(length.to_le_bytes().iter().chain(&*gbk(comment)));
        }
        bytes
    };
    vec![file(10), file(11)]
}

/// The game of the other seeds as a record, and in a library after a deleted copy of itself.
pub fn cbr_seeds() -> Vec<Vec<u8>> {
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let record = |id: u8| {
        let mut bytes = b"CCBridge Record\0\0\0\0\x02".to_vec();
        bytes.resize(2120, 0);
        (bytes[35], bytes[2076]) = (id, 1);
        bytes[1076..1080].copy_from_slice(&wide("青竹"));
        let rows = ["123454321", "000000000", "060000060", "707070707", "000000000"];
        let black = rows.concat().into_bytes().into_iter().map(|digit| digit - b'0');
        let side = |colour: u8| move |piece: u8| if piece == 0 { 0 } else { piece | colour };
        bytes.extend(black.clone().map(side(0x20)).chain(black.rev().map(side(0x10))));
        bytes.extend([0; 8].into_iter().chain([4, 0, 70, 67, 4, 0, 0, 0]).chain(wide("中炮")));
        [bytes, vec![3, 0, 7, 24, 1, 0, 1, 20]].concat()
    };
    let entry = |state: u8, id: u8| {
        let mut bytes = vec![0; 20];
        bytes[0] = state;
        bytes.extend(wide(&format!("{{00000000-0000-0000-0000-0000000000{id:02X}}}")));
        bytes.resize(276, 0);
        bytes
    };
    let mut deleted = record(1);
    deleted.resize(4096, 0);
    vec![record(1), [vec![2], entry(5, 1), entry(7, 2), deleted, record(2)].concat()]
}
