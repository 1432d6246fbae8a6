use std::collections::{HashMap, HashSet};

use super::*;
use crate::games::{Ending, OpenGame, shared_data};
use crate::i18n::Lang;

const FULL_BOARD: &str = "d1 b4 c5 e3 e4 f6 a7 c4 d7 b6 e5 f4 d6 d2 b2 c3 g1 g4 d3 g7 a4 a1 f2 d5";

fn rules(pairs: &str) -> Rules {
    Rules::parse(pairs.split_whitespace()).unwrap()
}

fn played(mut line: Line, moves: &str) -> Line {
    for text in moves.split_whitespace() {
        line.play(text).unwrap_or_else(|reason| panic!("{text}: {reason:?}"));
    }
    line
}

fn game(pairs: &str, moves: &str) -> Line {
    played(Line::begin(&rules(pairs), None).unwrap(), moves)
}

fn from(pairs: &str, position: &str) -> Line {
    Line::begin(&rules(pairs), Some(position)).unwrap()
}

fn refusal(line: &Line, text: &str) -> String {
    line.clone().play(text).expect_err(text).code
}

/// Perft that counts each transposition once, which makes the deep rows quick.
fn leaves(position: Position, depth: u32, known: &mut HashMap<(Position, u32), u64>) -> u64 {
    if depth <= 1 {
        return position.perft(depth);
    }
    known.get(&(position, depth)).copied().unwrap_or_else(|| {
        let mut count = 0;
        match depth {
            2 => count = position.perft(2),
            _ => position.each_move(|m| count += leaves(position.after(m), depth - 1, known)),
        }
        known.insert((position, depth), count);
        count
    })
}

#[test]
fn every_reference_perft_agrees() {
    let Some(file) = shared_data("morris/perft.tsv") else { return };
    let table = std::fs::read_to_string(file).unwrap();
    for row in table.lines().skip(1) {
        let [pairs, moves, depth, count, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let line = game(pairs, moves.trim_start_matches('-'));
        let found = leaves(*line.last(), depth.parse().unwrap(), &mut HashMap::new());
        assert_eq!(found.to_string(), count, "{row}");
    }
    assert_eq!(table.lines().skip(1).count(), 443);
}

#[test]
fn the_first_mills_are_counted() {
    assert_eq!(game("", "").perft(5), 5_150_880);
}

#[test]
fn a_double_mill_takes_two_only_in_dasan() {
    let moves = "a4 b4 a7 f4 d1 d6 g1 d2";
    let single = game("", moves);
    assert_eq!(refusal(&single, "a1xb4xf4"), "morris_takes_too_many");
    assert_eq!(played(single, "a1xb4").last().remaining(1), 8);

    let double = game("variant=dasan", moves);
    assert_eq!(refusal(&double, "a1xb4"), "morris_must_take");
    assert_eq!(double.legal().iter().filter(|text| text.starts_with("a1")).count(), 6);
    for spelling in ["a1xb4xf4", "A1XF4xB4", " a1×f4吃b4 "] {
        assert_eq!(double.clone().play(spelling).unwrap(), "a1xb4xf4");
    }
    let after = played(double, "a1xf4xb4");
    assert_eq!(after.position(), "x../.o./.../x#..#./.../.o./xxx 1 7 8 0");
    assert_eq!(after.notation(Lang::Zh)[8], "a1吃b4吃f4");
    assert_eq!(after.notation(Lang::En)[8], "a1×b4×f4");
}

#[test]
fn the_second_capture_is_left_out_when_the_first_wins() {
    let line = from("variant=dasan", "x../.oo/.../x...o./.../x../.xx 0 0 0 0");
    assert_eq!(refusal(&line, "b2-a1xd6xf6"), "morris_takes_too_many");
    let over = played(line, "b2-a1xd6");
    assert_eq!(over.ending(), Some(Ending::win("two_pieces", vec![0])));
    assert!(over.legal().is_empty());
    assert_eq!(refusal(&over, "f6-d6"), "morris_over");
}

#[test]
fn pieces_in_mills_are_safe_as_the_variant_and_its_switch_say() {
    let takes = |pairs, position| {
        let mut moves = from(pairs, position).legal();
        moves.retain(|text| text.starts_with("g1"));
        moves.sort();
        moves.join(" ")
    };
    let (all, one_loose) =
        ("ooo/.../.../....../.../.../xx. 0 5 5 0", "ooo/.o./.../....../.../.../xx. 0 5 5 0");
    for pairs in ["", "variant=nine all-in-mills=pass", "variant=dasan all-in-mills=pass"] {
        assert_eq!(takes(pairs, all), "g1", "{pairs}");
        assert_eq!(refusal(&from(pairs, all), "g1xa7"), "morris_all_in_mills");
    }
    for pairs in ["all-in-mills=take", "variant=dasan", "variant=nine", "variant=twelve"] {
        assert_eq!(takes(pairs, all), "g1xa7 g1xd7 g1xg7", "{pairs}");
    }
    for pairs in ["", "all-in-mills=take", "variant=nine", "variant=twelve"] {
        assert_eq!(takes(pairs, one_loose), "g1xd6", "{pairs}");
        assert_eq!(refusal(&from(pairs, one_loose), "g1xa7"), "morris_in_mill");
    }
    assert_eq!(takes("variant=dasan", one_loose), "g1xa7 g1xd6 g1xd7 g1xg7");
}

#[test]
fn a_mill_on_the_last_placement_takes_and_then_the_marks_go() {
    let position = "oo./x.x/.../#...../.../.x./x.o 1 0 1 0";
    for (pairs, slider) in [("", 0), ("variant=dasan", 1)] {
        let line = from(pairs, position);
        assert_eq!(refusal(&line, "g7"), "morris_must_take");
        let expected = format!("ooo/..x/.../....../.../.x./x.o {slider} 0 0 0");
        assert_eq!(played(line, "g7xb6").position(), expected);
    }
}

#[test]
fn a_side_that_cannot_make_the_first_slide_loses() {
    let walled = "xo./o../.../o...../.../oo./xxo 1 0 1 0";
    assert_eq!(played(from("", walled), "e5").ending(), Some(Ending::win("blockade", vec![1])));
    assert_eq!(played(from("variant=dasan", walled), "e5").ending(), None);
    assert_eq!(played(from("variant=twelve", walled), "e5").ending(), None, "three pieces fly");
}

#[test]
fn on_a_full_board_the_first_player_loses_whoever_is_to_slide() {
    for pairs in ["variant=twelve", "variant=dasan"] {
        assert_eq!(game(pairs, FULL_BOARD).ending(), Some(Ending::win("full_board", vec![1])));
    }
}

#[test]
fn a_third_standing_draws() {
    let round = "a7-a4 g7-g4 a4-a7 g4-g7";
    let twice = played(from("", "x.o/.../xo./....../ox./.../... 0 0 0 0"), round);
    assert_eq!((twice.ending(), twice.warning()), (None, Some(Reason::new("morris_repeated"))));
    assert_eq!(played(twice, round).ending(), Some(Ending::draw("repetition")));
}

#[test]
fn a_hundred_slides_without_a_capture_draw() {
    let line = played(from("", "oo./.o./.../.o...x/.../.../xx. 1 0 0 98"), "b4-c4");
    assert_eq!(line.warning(), Some(Reason::new("morris_draw_near").with("count", 1)));
    assert_eq!(played(line.clone(), "g4-f4").ending(), Some(Ending::draw("idle_slides")));
    let taken = played(line, "g4-g1xc4");
    assert_eq!((taken.ending(), taken.last().quiet), (None, 0));
}

#[test]
fn only_three_pieces_fly_and_only_in_the_western_games() {
    let position = "oo./.o./.../.o...x/.../.../xx. 0 0 0 0";
    for pairs in ["variant=nine", "variant=twelve"] {
        assert_eq!(
            refusal(&played(from(pairs, position), "a1-e5"), "a7-c3"),
            "morris_not_adjacent"
        );
    }
    for pairs in ["", "variant=dasan"] {
        assert_eq!(refusal(&from(pairs, position), "a1-e5"), "morris_not_adjacent");
    }
    assert_eq!(refusal(&from("diagonals=off", position), "a1-b2"), "morris_not_adjacent");
}

#[test]
fn a_capture_blocks_its_point_only_in_the_chinese_games() {
    for (variant, blocks) in
        [("chengsan", true), ("dasan", true), ("nine", false), ("twelve", false)]
    {
        let mut line = game(&format!("variant={variant}"), "a1 b4 d1 f4 g1xb4");
        let code = line.play("b4").err().map(|reason| reason.code);
        assert_eq!(code.as_deref(), blocks.then_some("morris_blocked"), "{variant}");
    }
}

#[test]
fn each_bad_move_has_its_reason() {
    let placing = game("", "a1 b4 d1 f4");
    let sliding = from("", "oo./.o./.../.o...x/.../.../xx. 0 0 0 0");
    for junk in ["", "x", "-", "a", "a1-", "a1x", "a1-a4-a7", "a11", "成三", "é1", "a1 a4", "\0"]
    {
        assert_eq!(refusal(&placing, junk), "morris_move_syntax", "{junk}");
    }
    for (line, text, code) in [
        (&placing, "d4", "no_point"),
        (&placing, "b4", "occupied"),
        (&placing, "a1-a4", "must_place"),
        (&placing, "a4xb4", "no_mill"),
        (&placing, "g1xa1", "own_piece"),
        (&placing, "g1xa7", "no_piece"),
        (&placing, "g1xb4xb4", "taken_twice"),
        (&sliding, "a4", "must_slide"),
        (&sliding, "c3-c4", "no_piece"),
        (&sliding, "a7-a4", "not_your_piece"),
        (&sliding, "a1-a1", "no_step"),
        (&sliding, "d1-g1xb4", "no_mill"),
    ] {
        assert_eq!(refusal(line, text), format!("morris_{code}"), "{text}");
    }
}

#[test]
fn each_bad_position_has_its_reason() {
    for (text, code) in [
        ("", "syntax"),
        (".../.../.../....../.../... 0 9 9 0", "syntax"),
        (".../.../.../....../.../.../... 2 9 9 0", "syntax"),
        (".../.../.../....../.../.../... 0 999 9 0", "syntax"),
        ("棋../.../.../....../.../.../... 0 9 9 0", "letter"),
        ("x../.../.../....../.../.../... 0 9 9 0", "too_many"),
        (".../.../.../....../.../.../... 1 255 255 0", "too_many"),
        ("xo./.../.../....../.../.../... 0 0 0 0", "too_few"),
        (".../.../.../....../.../.../... 1 9 9 0", "hands"),
        ("#../.../.../....../.../.../... 0 9 9 0", "blocked"),
        ("#../xxx/ooo/....../.../.../... 0 0 0 0", "blocked"),
        (".../.../.../....../.../.../... 0 9 9 1", "slides"),
    ] {
        let refused = Line::begin(&Rules::default(), Some(text)).err().map(|reason| reason.code);
        assert_eq!(refused, Some(format!("morris_position_{code}")), "{text}");
    }
}

#[test]
fn in_random_games_the_checker_agrees_with_the_generator_and_positions_read_back() {
    let mut random = fastrand::Rng::with_seed(3);
    for variant in variant::VARIANT.choices.iter().cycle().take(12) {
        let mut line = game(&format!("variant={variant}"), "");
        while line.ending().is_none() {
            let (position, legal) = (*line.last(), line.legal());
            assert_eq!(Position::parse(position.variant, &line.position()), Ok(position));
            let known: HashSet<_> = legal.iter().collect();
            for _ in 0..50 {
                let mut m: Move = random.choice(&legal).unwrap().parse().unwrap();
                assert_eq!(position.check_move(m), Ok(()));
                let point = Points::ALL.into_iter().nth(random.usize(..24)).unwrap();
                match random.u8(..4) {
                    0 => m.step.from = Some(point),
                    1 => m.step.to = point,
                    2 => m.taken = point.set(),
                    _ => m.taken = m.taken | point.set(),
                }
                let listed = known.contains(&m.to_string());
                assert_eq!(position.check_move(m).is_ok(), listed, "{position}: {m}");
            }
            line.play(random.choice(&legal).unwrap()).unwrap();
        }
    }
}

#[test]
fn the_diagram_turns_to_its_reader() {
    let line = game("", "a1 b4 d1 f4 g1xb4");
    let lines = |bottom| line.diagram(bottom, Lang::En).lines().map(String::from).collect();
    let (own, turned): (Vec<_>, Vec<_>) = (lines(0), lines(1));
    assert_eq!(own[6], "4  .---#---.       .---O---.");
    assert_eq!(own[11], "   | /         |         \\ |");
    assert_eq!(own[12..14], ["1  X-----------X-----------X", "   a   b   c   d   e   f   g"]);
    assert_eq!([&turned[0], &turned[13]], [&own[12], "   g   f   e   d   c   b   a"]);
}
