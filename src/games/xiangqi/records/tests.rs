use super::fuzzing::{assert_survives_pgn, dhtmlxq_seeds, xqf_seeds};
use super::read;
use crate::games::xiangqi::{Position, USUAL_START, Xiangqi, notation};
use crate::games::{Chronicle, Ending, Ply, Reason, Rules, shared_data};
use crate::i18n::Lang;

const OPENING: &str = "h2e2 h9g7 h0g2 i9h9";

fn games(bytes: impl AsRef<[u8]>) -> Vec<Result<Chronicle, Reason>> {
    let mut games = Vec::new();
    let found = read(bytes.as_ref(), &mut |game, _| {
        games.push(game);
        true
    });
    assert_eq!(found, !games.is_empty());
    games
}

fn main_line(game: &Chronicle) -> String {
    game.main_line().map(|ply| &*ply.text).collect::<Vec<_>>().join(" ")
}

/// Each game's main line, or its fault's values.
fn lines(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let fault =
        |why: Reason| why.values.into_iter().fold(why.code, |all, (_, value)| all + " " + &value);
    games(bytes).into_iter().map(|game| game.map_or_else(fault, |game| main_line(&game))).collect()
}

#[test]
fn real_records_give_their_games_and_survive_being_written() {
    let Some(list) = shared_data("xiangqi/records.tsv") else { return };
    let rows = std::fs::read_to_string(&list).unwrap();
    for row in rows.lines().skip(1) {
        let [file, n, _, start, _, moves, last, line] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!()
        };
        let mut all = games(std::fs::read(list.with_file_name("records").join(file)).unwrap());
        assert_eq!(
            all.len(),
            rows.lines().filter(|row| row.split('\t').next() == Some(file)).count(),
            "{file}"
        );
        let game = all
            .remove(n.parse::<usize>().unwrap() - 1)
            .unwrap_or_else(|why| panic!("{file} {n}: {why:?}"));
        assert_eq!(
            (main_line(&game), (game.steps.len() - 1 + game.strays).to_string()),
            (line.into(), moves.into()),
            "{file} {n}"
        );
        assert!(
            game.start.starts_with(start) && game.replay().unwrap().position().starts_with(last),
            "{file} {n}"
        );
        assert_survives_pgn(&game);
    }
    assert_eq!(rows.lines().count(), 90);
}

#[test]
fn a_record_reads_alike_however_it_was_typed_or_saved() {
    for text in [
        "[Red \"甲\"]\r\n\r\n1. 炮二平五 马８进７\r\n2. 马二进三 车９平８ *\r\n欢迎访问 http://example.com/a2b3",
        "五七炮进三兵（一）\r炮二平五，馬8進7；傌二進三　車9平8\r",
        "着法：1、炮二平五马8进7 2、马二进三!? 车9平8 红胜",
        "1.c2.5 h8+7 2.Ｈ２＋３ $1 R9=8",
        "1 H2-E2 h9g7\n2 h0g2 I9-H9",
        "position startpos\nh2e2 h9g7 h0g2 i9h9",
        &format!("position fen {USUAL_START} - - 0 1 moves {OPENING}"),
    ] {
        let units = || text.encode_utf16();
        let (little, big): (Vec<_>, Vec<_>) = (
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
        );
        let marked = [[b"\xFF\xFE", &little[..]].concat(), format!("\u{feff}{text}").into_bytes()];
        let legacy = [encoding_rs::GBK, encoding_rs::BIG5].map(|encoding| encoding.encode(text));
        let legacy =
            legacy.into_iter().filter(|(.., lossy)| !lossy).map(|(bytes, ..)| bytes.into_owned());
        for bytes in [text.into(), little, big].into_iter().chain(marked).chain(legacy) {
            assert_eq!(lines(&bytes), [OPENING], "{text} as {bytes:?}");
        }
    }
    assert_eq!(lines("a shopping list\n1. eggs"), [""; 0]);
}

#[test]
fn a_bad_move_is_named_and_the_other_games_open() {
    let twins = "[FEN \"3k5/9/9/9/9/R8/9/R8/9/4K4 w\"]";
    let text = format!(
        "[Event \"a\"] 1. 炮二平五 马8进8 2. 马二进三 1-0\n{twins} 1. 车九平八\n{twins} 1. 后车平八\n\
         [Event \"d\"] 1. 炮二平十\n[Event \"e\"] h2e2 (h2h8 {{x}} a0a1) h9g7\n[Event \"f\"] h2e2 {{cut"
    );
    let cut = format!("record_cut {}", text.len());
    let due = [
        "record_move 2 马8进8 xiangqi_no_such_move",
        "record_move 1 车九平八 xiangqi_ambiguous",
        "a2b2",
        "record_move 1 炮二平十 xiangqi_move_syntax 炮二平十",
        "h2e2 h9g7",
        &cut,
    ];
    assert_eq!(lines(&text), due);
    let flawed = games(&text).remove(4).unwrap();
    assert_eq!((&*flawed.faults[0].code, flawed.strays), ("record_move", 2));
    assert_eq!(flawed.steps[0].comment, "?? h2h8\nx a0a1");
    let ambiguous = games(&text).remove(1).err().unwrap().message(Lang::En);
    assert!(
        ambiguous.starts_with("Move 1, 车九平八, cannot be played. More than one"),
        "{ambiguous}"
    );
}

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
        "[DhtmlXQ_binit]",
    ];
    for seed in 0..200 {
        let mut lots = fastrand::Rng::with_seed(seed);
        let text = |lots: &mut fastrand::Rng| {
            (0..lots.usize(..6)).map(|_| pieces[lots.usize(..pieces.len())]).collect::<String>()
        };
        let mut positions: Vec<Position> = vec![USUAL_START.parse().unwrap()];
        let mut game = Chronicle::new(&Xiangqi, Rules::default(), positions[0].to_string());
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
        assert_survives_pgn(&game);
    }
}

#[test]
fn any_kind_of_space_parts_a_tag_or_a_fen() {
    for space in ["\t", "\u{a0}", "\u{3000}"] {
        let game = games("[ Red \"甲\" ] 1. h2e2".replace(' ', space)).remove(0).unwrap();
        assert_eq!(game.tags, [("Red".into(), "甲".into())]);
        assert_eq!(lines("3k5/9/9/9/9/9/9/9/9/4K4 b\nd9d8".replace(' ', space)), ["d9d8"]);
    }
}

#[test]
fn a_variation_of_no_move_is_kept_as_a_comment() {
    let game = games("1. h2e2 ((h9g7)) b9c7").remove(0).unwrap();
    assert_eq!((&*game.steps[0].comment, &*main_line(&game)), ("h9g7", "h2e2 b9c7"));
    assert_survives_pgn(&game);
}

#[test]
fn a_game_past_the_limit_is_refused() {
    assert_eq!(lines("h0g2 h9g7 g2h0 g7h9 ".repeat(25_001)), ["record_too_long 100000"]);
}

#[test]
fn xqf_and_dhtmlxq_give_their_variations_and_comments_and_a_cut_one_is_refused() {
    for bytes in xqf_seeds().into_iter().chain(dhtmlxq_seeds()) {
        let game = games(&bytes).remove(0).unwrap();
        assert_eq!(main_line(&game), "h2e2 h9g7");
        let replies = game.steps[1].next.iter().map(|&step| &game.steps[step].ply);
        assert!(replies.flatten().map(|ply| &ply.text).eq(["h9g7", "b9c7"]));
        assert_eq!((&*game.steps[1].comment, &game.tags[0].1), ("中炮", &"青竹".into()));
        assert_eq!(game.ending, Some(Ending::win("recorded", vec![0])));
        assert!(lines(&bytes[..bytes.len() - 30])[0].starts_with("record_cut"));
    }
}
