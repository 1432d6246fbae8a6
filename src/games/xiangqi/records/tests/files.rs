//! The formats that are not running text.

use super::fuzzing::{cbr_seeds, dhtmlxq_seeds, library, xqf_seeds};
use super::{game, lines, main_line, tags};

fn cbl() -> Vec<u8> {
    library(2, &cbr_seeds()[1][1..])
}

#[test]
fn each_gives_its_variations_and_comments_and_a_cut_one_is_refused() {
    for bytes in [xqf_seeds(), dhtmlxq_seeds(), vec![cbr_seeds().remove(0), cbl()]].concat() {
        let game = game(&bytes);
        assert_eq!(main_line(&game), "h2e2 h9g7");
        let replies = game.steps[1].next.iter().map(|&step| &game.steps[step].ply);
        assert!(replies.flatten().map(|ply| &ply.text).eq(["h9g7", "b9c7"]));
        assert_eq!((&*game.steps[1].comment, &*tags(&game)), ("中炮", "Red=青竹 1-0"));
        let length = bytes.len() - 30;
        assert_eq!(lines(&bytes[..length]), [format!("record_cut {length}")]);
    }
    let length = cbl().len() - cbr_seeds()[0].len();
    assert_eq!(lines(&cbl()[..length]), [format!("record_cut {length}")]);
}

#[test]
fn a_saved_page_has_its_moves_in_a_script_before_or_after_the_tags() {
    let tags = "[DhtmlXQ][DhtmlXQ_movelist][/DhtmlXQ_movelist][DhtmlXQ_length]2[/DhtmlXQ_length][/DhtmlXQ]";
    for moves in
        ["77477062", "[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]", "[0_1_0]77477062[/0_1_0]"]
    {
        let script = format!("<script>var DhtmlXQ_movelist = '{moves}';</script>");
        for page in [format!("{tags}{script}"), format!("{script}{tags}"), script] {
            assert_eq!(lines(&page), ["h2e2 h9g7"], "{page}");
        }
    }
    assert_eq!(lines(tags), ["record_moves_missing 2 0"]);
    assert_eq!(lines(tags.replacen("][/", "]7747[/", 1)), ["h2e2 | record_moves_missing 2 1"]);
    let unopened =
        "[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]\n[DhtmlXQ_movelist]2625[/DhtmlXQ_movelist]";
    assert_eq!(lines(unopened), ["h2e2", "c3c4"]);
}

#[test]
fn an_xqf_may_hold_a_position_or_a_page_and_its_texts_end_with_their_fields() {
    let mut bytes = xqf_seeds().remove(0);
    bytes[0x120..0x130].copy_from_slice(b"\x20abcdefghijklmn\xC7");
    assert_eq!(tags(&game(&bytes)), "Site=abcdefghijklmn Red=青竹 1-0");
    bytes.truncate(1024 + 8);
    bytes[0x10] = 0xFF;
    assert_eq!(lines(&bytes), [""]);
    bytes[0x10..0x30].fill(0xFF);
    assert_eq!(lines(&bytes), ["record_text_page "]);
}

#[test]
fn the_variation_of_a_bad_move_does_not_become_the_game() {
    let mut bytes = xqf_seeds().remove(0);
    let reply = bytes.len() - 16;
    bytes[reply + 1] = 68 + 32;
    assert_eq!(
        lines(&bytes),
        ["h2e2 | record_stopped record_move 2 h9g8 xiangqi_wrong_shape horse"]
    );
    assert_eq!(game(&bytes).steps[1].comment, "中炮\n?? h9g8\n?? b9c7");
}

#[test]
fn what_is_no_text_or_in_an_unread_format_is_named() {
    let cbf = "<?xml version=\"1.0\"?>\n<ChineseChessRecord><FEN>3k5/9/9/9/9/9/9/9/4R4/4K4 w</FEN>";
    assert_eq!(lines(cbf), ["record_unread_format CBF 象棋桥"]);
    let unmarked: Vec<_> = "1. h2e2 h9g7".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(lines(unmarked), ["record_not_text"]);
    let mut newer = cbr_seeds().remove(0);
    newer[19] = 3;
    assert_eq!(lines(newer), ["xiangqi_cbr_version 3"]);
}
