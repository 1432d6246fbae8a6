//! Moves among words: books, pages and chat.

use super::{OPENING, game, games, lines, main_line, tags};

#[test]
fn a_move_in_a_remark_is_not_played_and_is_mentioned() {
    for (text, passed) in [
        (
            "1.炮二平五 马8进7\n2.马二进三 车9平8\n红方以下可走兵七进一，黑则卒7进1。",
            "兵七进一 卒7进1",
        ),
        ("1.炮二平五 马8进7\n2.马二进三 车9平8 以下 兵七进一 卒7进1", "兵七进一 卒7进1"),
        (
            "1.炮二平五 马8进7\n2.马二进三 车9平8\n以下可走 3.兵七进一 卒7进1 4.马八进七。",
            "兵七进一 卒7进1 马八进七",
        ),
        (
            "1.炮二平五 马8进7\n2.马二进三 车9平8\n常见的下法是\n兵七进一 卒7进1\n",
            "兵七进一 卒7进1",
        ),
        ("1.炮二平五 马8进7\n2.马二进三 车9平8\n变着：\n2.兵七进一 卒7进1\n", "兵七进一 卒7进1"),
        ("1.炮二平五 马8进7 也可走炮8平5，成顺炮。2.马二进三 车9平8", "炮8平5"),
        ("1.炮二平五\n如改走\n炮8平5，则成顺炮。\n1.…… 马8进7\n2.马二进三 车9平8", "炮8平5"),
        ("1.炮二平五 马8进7\n注 2.兵七进一 也常见\n2.马二进三 车9平8", "兵七进一"),
        (
            "炮二平五 马8进7\n也可走炮8平5。\n马二进三 车9平8\n此时兵七进一是正着。",
            "炮8平5 兵七进一",
        ),
        ("炮二平五 马8进7\n马二进三 车9平8\n兵七进一 是最常见的续着。", "兵七进一"),
        ("1.炮二平五 马8进7\n2.马二进三 车9平8\n下面介绍 3.兵七进一 的变化。", "兵七进一"),
        (
            "1.炮二平五 马8进7\n2.马二进三\n若改走兵七进一，\n卒7进1，\n另有变化。\n2.…… 车9平8",
            "兵七进一 卒7进1",
        ),
        ("1.炮二平五\n炮8平5 也是常见的。\n1.…… 马8进7\n2.马二进三 车9平8", "炮8平5"),
        ("炮二平五开局入门\n1.炮二平五 马8进7 2.马二进三 车9平8", "炮二平五"),
        ("1.炮二平五的下法\n1.炮二平五 马8进7 2.马二进三 车9平8", "炮二平五"),
        ("1.炮二平五 马8进7 2.马二进三 车9平8 1-0 3.兵七进一", "兵七进一"),
        ("1. C2=5 H8+7\nAlso C8=5 is common.\n2. H2+3 R9=8\nRed could go on P7+1.", "C8=5 P7+1"),
        ("1. h2e2 h9g7 2. h0g2 i9h9\n也可走c3c4。", "c3c4"),
    ] {
        let [line] = &lines(text)[..] else { panic!("{text}: {:?}", lines(text)) };
        assert!(line.starts_with(&format!("{OPENING} | ")), "{text}: {line}");
        assert!(line.ends_with(&format!("record_passed_over {passed}")), "{text}: {line}");
    }
}

#[test]
fn a_move_among_words_is_played_where_the_game_needs_it_and_is_mentioned() {
    for (text, picked) in [
        ("1.炮二平五 中炮 马8进7 2.马二进三 车9平8", "马8进7 马二进三 车9平8"),
        ("1.炮二平五\n黑方应以马8进7。\n2.马二进三 车9平8", "马8进7"),
        ("炮二平五 架中炮\n马8进7 跳马\n马二进三\n车9平8", "炮二平五 马8进7"),
        (
            "张三：炮二平五\n李四：马8进7\n张三：马二进三\n李四：车9平8",
            "炮二平五 马8进7 马二进三 车9平8",
        ),
        (
            "我先走炮二平五，他马8进7，随后马二进三，他再车9平8。",
            "炮二平五 马8进7 后马二进三 车9平8",
        ),
    ] {
        assert_eq!(lines(text), [format!("{OPENING} | record_picked_out {picked}")], "{text}");
    }
    let chat = "张三 21:04:10\n炮二平五\n\n李四 21:05\n马8进7\n\n张三 21:06\n马二进三\n\n李四 21:07\n车9平8";
    assert_eq!(lines(chat), [OPENING]);
}

#[test]
fn a_remark_does_not_hide_a_bad_move() {
    let text = "1.炮二平五 马8进7\n也可走马二进三，卒7进1。\n2.车一平二 车9平8";
    assert!(
        lines(text)[0].starts_with("h2e2 h9g7 | record_stopped record_move 3 车一平二"),
        "{:?}",
        lines(text)
    );
}

#[test]
fn remarks_become_comments_and_a_bracket_a_variation() {
    let game = game(
        "开局入门\n本局选自校赛。\n1.炮二平五（中炮） 马8进7（也可走炮8平5）\n也可飞象。\n2.马二进三 红胜\n欢迎访问",
    );
    let comments: Vec<_> = game.steps.iter().map(|step| &*step.comment).collect();
    assert_eq!(comments, ["本局选自校赛。", "（中炮）", "也可飞象。", "也可走", ""]);
    assert_eq!((game.steps[1].next.len(), &*tags(&game)), (2, "Title=开局入门 1-0"));
}

#[test]
fn lines_above_and_below_the_moves_give_names_and_the_result() {
    for text in [
        "红方: 张三\n黑方: 李四\n结果: 黑方胜\n\n1.炮二平五 马8进7",
        "红方：张三，黑方：李四\n炮二平五 马8进7\n结果：0:2",
        "红：张三 黑：李四\n炮二平五 马8进7 （黑胜）",
        "紅方：張三\n黑方：李四\n炮二平五 馬8進7 紅先負",
        "Red: 张三\nBlack: 李四\n1. h2e2 h9g7\nRed resigns 0-1",
        "FORMAT WXF\nRED 张三 ; 1200 ;;\nBLACK 李四\nRESULT 0-1\nSTART{ 1. C2.5 h8+7 }END",
    ] {
        let game = game(text.replace('張', "张"));
        assert_eq!(
            (&*tags(&game), &*main_line(&game)),
            ("Red=张三 Black=李四 0-1", "h2e2 h9g7"),
            "{text}"
        );
        assert!(game.faults.is_empty(), "{text}");
    }
    assert_eq!(tags(&game("【第1局】开局\nh2e2")), "Title=【第1局】开局 *");
    assert_eq!(tags(&game("棋谱由某网生成\n标题: 开局\nh2e2")), "Title=开局 *");
}

#[test]
fn games_are_parted_with_their_own_headings() {
    let all = |text: &str| {
        let told = |game: &_| format!("{} {}", main_line(game), tags(game));
        Vec::from_iter(games(text).iter().flatten().map(told))
    };
    let due = ["h2e2 h9g7 Title=甲对乙 *", "c3c4 g6g5 Title=丙对丁 *"];
    for text in [
        "甲对乙\n炮二平五 马8进7\n\n丙对丁\n兵七进一 卒7进1",
        "甲对乙\n炮二平五\n马8进7\n丙对丁\n兵七进一\n卒7进1",
        "甲对乙\n1.炮二平五 马8进7\n至此，双方均势。\n\n丙对丁\n\n1.兵七进一 卒7进1",
        "甲对乙\n1.炮二平五 马8进7\n\n丙对丁\n兵七进一 卒7进1",
        "甲对乙 1.炮二平五 马8进7\n丙对丁 1.兵七进一 卒7进1",
        "甲对乙\nh2e2 h9g7 *\n丙对丁\nc3c4 g6g5",
    ] {
        assert_eq!(all(text), due, "{text}");
    }
    let told = "红方：甲\n1.炮二平五 马8进7\n结果：红胜\n红方：丙\n1.兵七进一 卒7进1\n结果：和棋";
    assert_eq!(all(told), ["h2e2 h9g7 Red=甲 1-0", "c3c4 g6g5 Red=丙 1/2-1/2"]);
    let board = "3k5/4a4/9/9/9/9/9/9/4R4/4K4 w";
    for form in ["第1局\n@\n第2局\n@\n", "第1局|@\n第2局|@\n", "@ 第1局\n@ 第2局\n"] {
        assert_eq!(all(&form.replace('@', board)), [" Title=第1局 *", " Title=第2局 *"], "{form}");
    }
}

#[test]
fn games_with_nothing_between_them_are_parted_by_their_moves_and_that_is_mentioned() {
    let second = format!("{OPENING} | record_parted");
    assert_eq!(lines(format!("{OPENING}\n{OPENING}\n")), [OPENING, &second]);
    assert_eq!(lines("h2e2 h9g7\nh0g2 i9h9\n\nh2e2 h9g7\nh0g2 i9h9"), [OPENING, &second]);
    assert_eq!(lines("h2e2 h9g7\n\nh0g2 i9h9"), [OPENING]);
    assert_eq!(
        lines("开局\nh2e2 h9g7 h0g2 i9h9\n\n中局\ni0h0 b9c7"),
        [format!("{OPENING} i0h0 b9c7")]
    );
}
