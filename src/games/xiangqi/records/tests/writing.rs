use super::fuzzing::assert_survives_being_written;
use super::{game, lines, tags};
use crate::games::xiangqi::records::{pgn, xqf};
use crate::games::xiangqi::{Position, USUAL_START, Xiangqi, notation};
use crate::games::{Ending, GameTree, Ply, Rules};

#[test]
fn every_move_that_we_write_is_read_back() {
    for fen in ["3k5/9/2P3P2/2P3P2/2P6/9/9/4C4/4C4/5K3 w", "5k3/9/9/9/9/2p6/2p6/2p1n4/2p1n4/3K5 b"]
    {
        let position: Position = fen.parse().unwrap();
        for m in position.legal_moves() {
            for text in [notation::chinese(&position, m), notation::wxf(&position, m)] {
                assert_eq!(lines(format!("[FEN \"{fen}\"] 1. {text}")), [m.to_string()], "{text}");
            }
        }
    }
}

#[test]
fn any_names_comments_and_variations_survive_being_written() {
    let pieces = [
        "{",
        "}",
        "\"",
        "\\",
        "]",
        "[",
        "\"]",
        "(",
        ")",
        ";",
        "&#125;",
        "&#",
        "\n",
        " ",
        "”",
        "\u{fffd}\u{fffd}\u{fffd}\u{fffd}",
        " \0",
        "炮二平五",
        "1-0",
        "\x1b[2J",
        "\u{9b}",
        "𠮷",
        "獅亄",
        "<br>",
        "[DhtmlXQ_binit]",
    ];
    for seed in 0..200 {
        let mut lots = fastrand::Rng::with_seed(seed);
        let text = |lots: &mut fastrand::Rng| {
            (0..lots.usize(..6)).map(|_| pieces[lots.usize(..pieces.len())]).collect::<String>()
        };
        let mut positions: Vec<Position> = vec![USUAL_START.parse().unwrap()];
        let mut game = GameTree::new(&Xiangqi, Rules::default(), positions[0].to_string());
        game.tag("Red", &text(&mut lots));
        game.remark(0, &text(&mut lots));
        game.ending = lots.bool().then(|| Ending::win("recorded", vec![lots.u8(..2)]));
        for _ in 0..lots.usize(..40) {
            let after = positions.len().saturating_sub(lots.usize(1..4));
            let Some(m) = lots.choice(positions[after].legal_moves()) else { continue };
            let ply = Ply {
                seat: positions[after].turn().seat(),
                text: m.to_string(),
                facts: String::new(),
            };
            let step = game.add(after, ply).unwrap();
            game.remark(step, &text(&mut lots));
            positions.push(positions[after].after(m));
        }
        assert_survives_being_written(&game);
    }
}

#[test]
fn a_control_character_is_never_written_bare() {
    let read = game("[Red \"a&#27;[2J\"] 1. h2e2 {&#7; \x1b &#155;}");
    let text = String::from_utf8(pgn::write(&read).unwrap()).unwrap();
    assert!(text.contains("a&#27;[2J") && text.contains("{&#7; &#27; &#155;}"), "{text}");
}

#[test]
fn the_wizard_gets_gbk_whole_lines_and_iccs_where_notations_differ() {
    let written = |text: &str| {
        let bytes = pgn::write_for_wizard(&game(text)).unwrap();
        assert_eq!(lines(&bytes), lines(text));
        encoding_rs::GBK.decode(&bytes).0.into_owned()
    };
    let text = written("[Red \"𠮷\"] 1. h2e2 {笑:) 亄} h9g7 {好(棋)} 2. h0g2");
    assert!(text.contains("[Red \"&#134071;\"]\r\n"), "{text}");
    assert!(
        text.contains("1. 炮二平五 {笑:&#41; &#20100;}\r\n1... 马８进７ {好(棋)}\r\n2. 马二进三"),
        "{text}"
    );
    let text = written("3k5/9/2P6/2P6/2P6/9/9/9/9/5K3 w c6b6 d9d8");
    assert!(text.contains("[Format \"ICCS\"]") && text.contains("1. C6-B6 D9-D8 \r\n"), "{text}");
}

#[test]
fn xqf_is_written_as_its_author_published_it_and_keeps_what_has_no_field() {
    let text =
        "[Red \"名字很长的一位棋手\"][Black \"吕钦\"][Round \"3\"] {序} 1. 兵七进一 马8进7 0-1";
    let bytes = xqf::write(&game(text)).unwrap();
    let red = [80, 70, 60, 50, 40, 30, 20, 10, 0, 72, 12, 83, 63, 43, 23, 3];
    let black = [9, 19, 29, 39, 49, 59, 69, 79, 89, 17, 77, 6, 26, 46, 66, 86];
    assert_eq!((&bytes[..3], &bytes[0x10..0x30]), (&b"XQ\x0a"[..], &[red, black].concat()[..]));
    assert_eq!(bytes[0x400..0x404], [0x18, 0x20, 0xF0, 0xFF]);
    assert!(bytes.ends_with(&[0x2F, 0x38, 0xF0, 0, 0, 0, 0, 0, 0x67, 0x63, 0, 0, 0, 0, 0, 0]));
    let again = game(bytes);
    assert_eq!(tags(&again), "Red=名字很长的一位 Black=吕钦 0-1");
    assert_eq!(again.steps[0].comment, "Red: 名字很长的一位棋手\nRound: 3\n序");
    assert_survives_being_written(&game("3k5/9/9/9/9/9/9/9/4R4/4K4 b"));
}
