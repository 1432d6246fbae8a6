//! Notations, encodings and faults.

use super::fuzzing::assert_survives_being_written;
use super::{OPENING, game, games, lines, main_line, tags};
use crate::games::xiangqi::USUAL_START;
use crate::i18n::Lang;

const TWINS: &str = "[FEN \"3k5/9/9/9/9/R8/9/R8/9/4K4 w\"]";

#[test]
fn a_record_reads_alike_however_it_was_typed_or_saved() {
    for text in [
        "[Red \"甲\"]\r\n\r\n1. 炮二平五 马８进７\r\n2. 马二进三 车９平８ *\r\n欢迎访问 http://example.com/a2b3",
        "五七炮进三兵（一）\r炮二平五，馬8進7；傌二進三　車9平8\r",
        "着法：1、炮二平五马8进7 2、马二进三!? 车9平8 红胜",
        "1.炮二平五马8进72.马二进三车9平8",
        "1. 炮二平五\n2. 马8进7\n3. 马二进三\n4. 车9平8",
        "1. 炮二平五 ……\n1. …… 马 8 进 7\n2.\n马二\n进三 车\u{200b}9平8",
        "1. 炮⼆平五 ⻢8进7 2. ⾺⼆进三 \u{f902}9平8",
        "开局练习\n炮2平5 马8进7 马2进3 车9平8",
        "第一回合 红方：炮二平五，黑方：马8进7\n第2回合 红马二进三 黑车9平8",
        "* **炮二平五** 马8进7\n* 马二进三 车9平8",
        "<table><tr><td>1.</td><td><b>炮</b>二平五</td><td>&#39532;8进7</td><tr><td>2.<td>马二进三<td>车9平8<script>h0h1</script>",
        "1.c2.5 h8+7 2.Ｈ２＋３ $1 R9=8",
        "1 H2-E2 h9g7\n2 H0g2 I9-H9",
        "h2e2h9g7h0g2i9h9",
        "h2e2 h9g7 // or c3c4\nh0g2 i9h9 ; or c3c4",
        "[\"h2e2\",\"h9g7\",\"h0g2\",\"i9h9\"]",
        "| 1 | 炮二平五 | 马8进7 |\n|---|---|---|\n| 2 | 马二进三 | 车9平8 |",
        "1. Che2 Hg7 2. Ng2 Rh9",
        "1. Che3 Hg8 2. Hh1-g3 R10h10",
        "h3e3 h10g8 h1g3 i10h10",
        "position startpos\nh2e2 h9g7 h0g2 i9h9",
        &format!("position fen {USUAL_START} - - 0 1 moves {OPENING}"),
        &format!("局面{USUAL_START}, {OPENING}, 1-0"),
    ] {
        let marked = format!("\u{feff}{text}");
        let wide = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| marked.encode_utf16().flat_map(order).collect());
        let legacy = [encoding_rs::GBK, encoding_rs::BIG5].map(|encoding| encoding.encode(text));
        let legacy = legacy.into_iter().filter(|(.., lossy)| !lossy && text.contains(['进', '進']));
        let all = [text.into(), marked.clone().into_bytes()].into_iter().chain(wide);
        for bytes in all.chain(legacy.map(|(bytes, ..)| bytes.into_owned())) {
            let mut read = lines(&bytes);
            read.iter_mut().for_each(|line| *line = line.replace(" | xiangqi_ranks 1", ""));
            assert_eq!(read, [OPENING], "{text} as {bytes:?}");
        }
    }
    for text in
        ["a shopping list\n1. eggs\n2. milk", "a4\n", "炮二平五开局入门", "2026/1/2/3/4/5/6/7/8"]
    {
        assert_eq!(lines(text), [""; 0], "{text}");
    }
}

#[test]
fn a_text_that_may_be_garbled_says_so() {
    // Too few words to tell by.
    let scant = encoding_rs::GBK.encode("炮2平5 马8进7").0;
    assert!(lines(scant)[0].starts_with("record_encoding"));
    assert_eq!(lines(b"[Red \"Ren\xE9e Dupr\xE9\"] h2e2"), ["h2e2 | record_encoding windows-1252"]);
    assert_eq!(lines(b"\xEF\xBB\xBF[Red \"\xFF\"] h2e2"), ["h2e2 | record_encoding UTF-8"]);
}

#[test]
fn algebraic_moves_name_soldiers_captures_and_twins() {
    let due = ["c3c4 c6c5 c4c5 c9e7 c5d5 b7b0"];
    assert_eq!(lines("1. c4 c5 2. cxc5 Ece7 3. d5 Cxb0"), due);
    assert_eq!(
        lines("1. Pc5 Pc6 2. Pxc6 Bce8 3. Pd6 Cxb1"),
        [format!("{} | xiangqi_ranks 1", due[0])]
    );
    assert_eq!(
        lines(format!("{TWINS} 1. R4d4+ Kd8")),
        ["a4d4 | record_stopped record_move 2 Kd8 xiangqi_still_in_check"]
    );
    assert_eq!(lines("3k5/9/9/9/9/C8/9/9/C8/4K4 w C4b4"), ["a4b4"]);
}

#[test]
fn ranks_that_were_guessed_are_mentioned() {
    assert_eq!(lines("h3e3 h8e8"), ["h2e2 h7e7 | xiangqi_ranks 1"]);
    assert_eq!(lines("h3e3 h10g8"), ["h2e2 h9g7"]);
    assert_eq!(lines(format!("{TWINS} 1. Ra7")), ["a4a7 | xiangqi_ranks 0"]);
}

#[test]
fn a_game_is_kept_up_to_a_bad_move_and_the_other_games_open() {
    let text = format!(
        "[Event \"a\"] 1. 炮二平五 马8进8 2. 马二进三 1-0\n{TWINS} 1. 车九平八\n{TWINS} 1. 后车平八\n\
         [Event \"d\"] 1. 炮二平十\n[Event \"e\"] h2e2 (h2h8 {{x}} a0a1) h9g7\n[Event \"f\"] h2e2 {{cut"
    );
    let due = [
        "h2e2 | record_stopped record_move 2 马8进8 xiangqi_no_such_move",
        "record_move 1 车九平八 xiangqi_ambiguous",
        "a2b2",
        "record_move 1 炮二平十 xiangqi_move_syntax 炮二平十",
        "h2e2 h9g7 | record_variation record_move 1 h2h8 xiangqi_cannon_blocked cannon",
        &format!("record_cut {}", text.len()),
    ];
    assert_eq!(lines(&text), due);
    let stopped = games(&text).remove(0).unwrap();
    assert_eq!(
        (&*stopped.steps[1].comment, &*tags(&stopped)),
        ("?? 马8进8 马二进三", "Event=a 1-0")
    );
    assert_eq!(
        stopped.faults[0].message(Lang::En),
        "Move 2, 马8进8, cannot be played. No piece can move so. The game is shown up to that move."
    );
    let flawed = games(&text).remove(4).unwrap();
    assert_eq!((&*flawed.steps[0].comment, flawed.strays), ("?? h2h8\nx a0a1", 2));
}

#[test]
fn a_move_that_cannot_be_played_names_the_rule_that_it_breaks() {
    for (text, rule) in [
        ("3k5/9/9/9/9/9/9/9/3r5/4K4 w 帅五平六", "xiangqi_into_check"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w Kd0", "xiangqi_generals_facing"),
        ("马二进四", "xiangqi_horse_leg horse"),
        ("P3=4", "xiangqi_soldier_sideways soldier"),
        ("炮三平五", "xiangqi_no_such_move"),
    ] {
        assert!(lines(text)[0].ends_with(rule), "{:?}", lines(text));
    }
}

#[test]
fn a_mistyped_last_move_is_never_dropped_in_silence() {
    for slip in [
        "泡8平5",
        "马8近7",
        "马8进",
        "马8",
        "炮平5",
        "h9j7",
        "H8+0",
        "Hz7",
        "马8进七7",
        "马\u{fffd}进7",
    ] {
        let game = game(format!("1. 炮二平五 {slip}"));
        assert!(!game.faults.is_empty() || game.steps.len() == 3, "{slip}");
    }
    assert_eq!(lines("1. 炮二平五 马8进7 2. 跳马"), ["h2e2 h9g7 | record_passed_over 跳马"]);
    let garbled = "[Game \"Chinese Chess\"]\n1. ÅÚ¶þÆ½Îå Âí£¸½ø£·";
    assert!(lines(garbled)[0].starts_with("record_move 1 ÅÚ"));
    assert_eq!(lines("[Game \"Chinese Chess\"]\n7747 7062"), [" | record_no_moves"]);
}

#[test]
fn a_missing_move_is_noticed_by_the_numerals_or_the_numbers() {
    assert_eq!(
        lines("炮二平五 马8进7 马二进三 兵七进一"),
        ["h2e2 h9g7 h0g2 g6g5 | xiangqi_other_side black 4 兵七进一"]
    );
    assert_eq!(
        lines("1. C2=5 H8+7 3. P7+1 P7+1 4. H2+3"),
        ["h2e2 h9g7 c3c4 g6g5 h0g2 | record_number 3 3 P7+1"]
    );
}

#[test]
fn a_later_move_settles_which_piece_moved() {
    let read = |moves| lines(format!("{TWINS} {moves}"));
    assert_eq!(
        read("1. 车九平八 将4进1 2. 车八退四"),
        ["a4b4 d9d8 b4b0 | xiangqi_twin 前车平八 1 车九平八"]
    );
    assert_eq!(
        read("1. 车九平八 将4进1 2. 车八进七"),
        ["a2b2 d9d8 b2b9 | xiangqi_twin 后车平八 1 车九平八"]
    );
    assert_eq!(
        read("1. 车九平八 将4进1 2. 车八进一"),
        ["record_move 1 车九平八 xiangqi_ambiguous"]
    );
}

#[test]
fn a_fen_is_found_wherever_it_stands() {
    let board = "3k5/4a4/9/9/9/9/9/9/4R4/4K4";
    for text in [
        "单车胜士|@ b|e8d7",
        "@\u{3000}b\ne8d7",
        "http://example.com/?fen=@%20b e8d7",
        "@,b,e8d7",
        "FEN：@ b - - 0 1 1. e8d7",
    ] {
        assert_eq!(lines(text.replace('@', board)), ["e8d7"], "{text}");
    }
    assert_eq!(lines(format!("{board} 士5进4")), ["e8d7 | xiangqi_black_first"]);
    assert!(game("C2a1k3/4a4/9/9/9/9/9/9/9/4K4 b").start.starts_with("C2a1k3"));
    assert_eq!(lines("3k5/4a4/9/9/9/9/9/4K4 w\nh2e2"), ["xiangqi_fen_ranks 8"]);
}

#[test]
fn tags_go_to_their_own_game() {
    for space in ["\t", "\u{a0}", "\u{3000}"] {
        assert_eq!(tags(&game("[ Red \"甲\" ] 1. h2e2".replace(' ', space))), "Red=甲 *");
    }
    let all = |text: String| Vec::from_iter(games(text).iter().flatten().map(tags));
    let numbered = |gap| {
        all(format!("[N \"1\"]\n[Event \"a\"]\n{TWINS}{gap}[N \"2\"]\n[Event \"b\"]\n{TWINS}"))
    };
    assert_eq!([numbered("\n"), numbered("\n\n")], [["N=1 Event=a *", "N=2 Event=b *"]; 2]);
    assert_eq!(all(format!("{TWINS}\n\n[Red \"乙\"]\n{TWINS}")), [" *", "Red=乙 *"]);
    assert_eq!(all("[White \"甲\"]\n[Black \"乙\"\nh2e2".into()), ["White=甲 Black=乙 Red=甲 *"]);
    assert_eq!(lines("[Result \"1-0\"] h2e2 0-1"), ["h2e2 | record_two_results 1-0 0-1"]);
    assert_eq!(lines("[Result \"弃权\"] h2e2"), ["h2e2 | record_result_unknown 弃权"]);
}

#[test]
fn an_odd_bracket_is_mentioned() {
    let nested = game("1. h2e2 ((h9g7)) b9c7");
    assert_eq!((&*nested.steps[0].comment, &*main_line(&nested)), ("h9g7", "h2e2 b9c7"));
    assert_eq!(nested.faults[0].code, "record_passed_over");
    assert_survives_being_written(&nested);
    assert_eq!(lines("1. h2e2 h9g7 (b9c7 2. h0g2"), ["h2e2 h9g7 | record_bracket b9c7"]);
}
