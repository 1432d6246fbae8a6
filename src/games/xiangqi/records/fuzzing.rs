//! The readers under bad input: whatever they accept must replay, and survive being written.

use super::{dhtmlxq, encoding, pgn, read, write_pgn, xqf};
use crate::games::{Chronicle, Reason};

/// Everything in a game, whatever order its steps were added in.
fn outline(game: &Chronicle) -> String {
    let mut text = format!("{:?} {} {:?}", game.tags, game.start, game.ending);
    let mut open = vec![0];
    while let Some(step) = open.pop() {
        let step = &game.steps[step];
        text += &format!("\n{:?} {:?} {}", step.ply, step.comment, step.next.len());
        open.extend(&step.next);
    }
    text
}

#[track_caller]
pub fn assert_survives_pgn(game: &Chronicle) {
    let (text, mut again) = (write_pgn(game).unwrap(), Vec::new());
    read(text.as_bytes(), &mut |game, _| {
        again.push(game.map(|game| outline(&game)));
        true
    });
    assert_eq!(again, [Ok(outline(game))], "{text}");
}

fn check(game: Result<Chronicle, Reason>) -> usize {
    let Ok(game) = game else { return 0 };
    game.replay().unwrap();
    assert_survives_pgn(&game);
    game.steps.len()
}

pub fn pgn(input: &[u8]) -> usize {
    let mut steps = 0;
    pgn::read(&encoding::decode(input), &mut |game, _| {
        steps += check(game);
        true
    });
    steps
}

pub fn dhtmlxq(input: &[u8]) -> usize {
    let mut steps = 0;
    dhtmlxq::read(&encoding::decode(input), &mut |game, _| {
        steps += check(game);
        true
    });
    steps
}

pub fn xqf(input: &[u8]) -> usize {
    check(xqf::read(input))
}

pub fn pgn_seeds() -> Vec<Vec<u8>> {
    let tagged = "[Game \"Chinese Chess\"]\n[Red \"青\\\"竹\"]\n{序} 1. 炮二平五 {中炮} 马8进7 \
                  (马2进3 2. 马八进七) 2. 马二进三 1-0\n";
    let twins = "[FEN \"3k5/9/9/9/9/R8/9/R8/9/4K4 w\"]\n1. 后车平八 将4进1 2. R9=5 *";
    let loose = "RED 青竹\nRESULT 1-0\nSTART{ 1. C2.5 h8+7 2. H2+3 r9=8 }END";
    let bare = "3k5/9/2P3P2/2P3P2/2P6/9/9/4C4/4C4/5K3 w - - 0 1 moves e2e3 D9-D8";
    let wide = tagged.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let legacy = encoding_rs::GBK.encode(tagged).0.into();
    vec![tagged.into(), twins.into(), loose.into(), bare.into(), wide, legacy]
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
    vec![format!("<p>[DhtmlXQ]{}[/DhtmlXQ]</p>", tags.concat()).into()]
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
