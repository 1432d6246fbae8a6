use std::collections::BTreeMap;

use super::point::POINTS;
use super::*;
use crate::games::scene::Mark;
use crate::games::{Ending, OpenGame, shared_data};

pub fn rules(variant: &str) -> Rules {
    Rules::parse([format!("variant={variant}")]).unwrap()
}

/// The text of a position with these black and white stones.
fn text(stones: [&str; 2], turn: Seat) -> String {
    let mut position = Position { turn, ..Position::start(Variant::Freestyle) };
    for (seat, names) in (0..).zip(stones) {
        for name in names.split_whitespace() {
            position.stones.0[name.parse::<Point>().unwrap().index()] = Some(seat);
        }
    }
    position.to_string()
}

pub fn set(variant: &str, stones: [&str; 2], turn: Seat) -> Line {
    Line::begin(&rules(variant), Some(&text(stones, turn))).unwrap()
}

fn marked(line: &Line, mark: Mark) -> String {
    let scene = line.scene();
    let points = scene.marks.iter().filter(|it| it.1 == mark);
    points.map(|it| &*scene.points[it.0].name).collect::<Vec<_>>().join(" ")
}

/// A board without a five, whose point a15 is black's.
pub fn full_board() -> Position {
    let mut position = Position::start(Variant::Renju);
    for point in Point::all() {
        position.stones.0[point.index()] = Some((point.column() / 2 + point.row()) as Seat % 2);
    }
    position
}

#[test]
fn five_win_in_every_variant_and_six_only_where_the_variant_says() {
    for (variant, six) in [
        ("freestyle", [Ok(true), Ok(true)]),
        ("standard", [Ok(false), Ok(false)]),
        ("renju", [Err("gomoku_overline"), Ok(true)]),
    ] {
        for seat in [0, 1] {
            let outcome = |own, point| {
                let mut line = set(variant, if seat == 0 { [own, ""] } else { ["", own] }, seat);
                line.play(point).map_err(|it| it.code)?;
                Ok(line.ending() == Some(Ending::win("five", vec![seat])))
            };
            for four in ["a1 b1 d1 e1", "c2 c3 c4 c5", "d2 e3 f4 g5", "d2 e3 g5 f4 a1"] {
                assert_eq!(outcome(four, "c1"), Ok(true), "{variant} {four}");
            }
            assert_eq!(outcome("k15 l14 m13 n12", "o11"), Ok(true));
            assert_eq!(outcome("m2 n2 o2 a1", "b1"), Ok(false), "a row does not wrap");
            assert_eq!(outcome("a1 b1 d1 e1 f1", "c1"), six[seat as usize].map_err(String::from));
        }
    }
}

#[test]
fn every_winning_row_is_marked_and_nothing_is_played_after_it() {
    let mut line = set("renju", ["f8 g8 i8 j8 h9 h10 h11 h12 e5 f6 g7 i9 j10", ""], 0);
    line.play("h8").unwrap();
    assert_eq!(marked(&line, Mark::Winning), "h12 h11 h10 h9 h8 f8 g8 h8 i8 j8");
    assert!(line.legal().is_empty());
    assert_eq!(line.play("a1").unwrap_err().code, "gomoku_over");
    let again = Line::begin(&rules("renju"), Some(&line.position())).unwrap();
    assert_eq!(again.last(), line.last());
    line.rewind(0);
    assert_eq!((line.ending(), marked(&line, Mark::Winning)), (None, String::new()));
}

#[test]
fn each_foul_is_refused_by_its_name_and_only_to_black_in_renju() {
    for (stones, code) in [
        ("f8 g8 h9 h10", "gomoku_double_three"),
        ("e8 f8 g8 h9 h10 h11", "gomoku_double_four"),
        ("e8 g8 i8 k8", "gomoku_double_four"),
        ("e8 f8 i8 k8 l8", "gomoku_double_four"),
        ("e8 f8 g8 i8 j8", "gomoku_overline"),
    ] {
        let mut line = set("renju", [stones, ""], 0);
        assert!(marked(&line, Mark::Forbidden).contains("h8"), "{stones}");
        assert!(!line.legal().contains(&"h8".into()) && line.legend(Lang::En).note.is_some());
        assert_eq!(line.play("h8"), Err(Reason::new(code).with("point", "h8")));
        assert!(line.moves().is_empty());
        assert!(set("renju", [stones, ""], 1).play("h8").is_ok());
        assert!(set("renju", ["", stones], 1).play("h8").is_ok());
        assert!(set("standard", [stones, ""], 0).play("h8").is_ok());
    }
    assert!(set("renju", ["e8 f8 g8 h9 h10", ""], 0).play("h8").is_ok(), "a four and a three");
}

#[test]
fn every_reference_board_agrees() {
    #[derive(serde::Deserialize)]
    struct Board {
        black: Vec<String>,
        white: Vec<String>,
        forbidden: BTreeMap<String, String>,
        false_33: Vec<String>,
    }
    let Some(file) = shared_data("gomoku/renju-forbidden.jsonl") else { return };
    let (mut boards, mut false_threes) = (0, 0);
    for row in std::fs::read_to_string(file).unwrap().lines() {
        let board: Board = serde_json::from_str(row).unwrap();
        let line = set("renju", [&board.black.join(" "), &board.white.join(" ")], BLACK);
        let name = |foul| match foul {
            Foul::Overline => "6",
            Foul::DoubleFour => "44",
            Foul::DoubleThree => "33",
        };
        let found = line.last().forbidden().map(|(at, foul)| (at.to_string(), name(foul).into()));
        assert_eq!(found.collect::<BTreeMap<_, String>>(), board.forbidden, "{row}");
        let (legal, stones) = (line.legal(), board.black.len() + board.white.len());
        assert_eq!(legal.len(), POINTS - stones - board.forbidden.len());
        assert!(board.false_33.iter().all(|point| legal.contains(point)), "{row}");
        (boards, false_threes) = (boards + 1, false_threes + board.false_33.len());
    }
    assert!(boards >= 140 && false_threes > 0);
}

#[test]
fn a_full_board_draws_and_so_does_one_with_only_forbidden_points() {
    let mut position = full_board();
    position.stones.0[0] = None;
    let mut line = Line::begin(&rules("renju"), Some(&position.to_string())).unwrap();
    assert_eq!((line.ending(), line.play("a15")), (None, Ok("a15".into())));
    assert_eq!(line.ending(), Some(Ending::draw("board_full")));
    let mut position = full_board();
    position.stones.0[..6].copy_from_slice(&[Some(0), Some(0), None, Some(0), Some(0), Some(0)]);
    let line = Line::begin(&rules("renju"), Some(&position.to_string())).unwrap();
    assert_eq!(line.ending(), Some(Ending::draw("only_forbidden")));
}

#[test]
fn a_point_is_read_as_people_type_it() {
    let read = |text: &str| text.parse().map(|it: Point| it.to_string()).map_err(|it| it.code);
    for text in ["h8", "H8", " h 8\r\n", "Ｈ８", "ｈ\u{3000}８", "h08", "\u{FEFF}h8\u{200B}"] {
        assert_eq!(read(text), Ok("h8".into()), "{text}");
    }
    for text in ["p8", "h0", "h16", "z127", "a99999999999999999999"] {
        assert_eq!(read(text), Err("gomoku_no_point".into()), "{text}");
    }
    for text in ["", "h", "8", "8h", "h-8", "h+8", "h1 2", "h8 h9", "天元", "é8"] {
        assert_eq!(read(text), Err("gomoku_move_syntax".into()), "{text}");
    }
    assert!(Point::all().all(|point| point.to_string().parse() == Ok(point)));
    assert_eq!(set("renju", ["h8", ""], 1).play("H8").unwrap_err().code, "gomoku_occupied");
}

#[test]
fn a_position_is_read_as_people_type_it_or_its_fault_is_named() {
    let clean = text(["a15 h8 i8", "o1"], 1);
    assert!(clean.starts_with("x.") && clean.ends_with(".o 1"));
    let read = |text: &str| {
        Position::parse(Variant::Renju, text).map(|it| it.to_string()).map_err(|it| it.code)
    };
    let typed = clean.replace('.', "。").replace('/', "、").replace('x', "Ｘ");
    for text in [clean.to_uppercase(), clean.replace('/', "/\r\n"), typed] {
        assert_eq!(read(&text), Ok(clean.clone()));
    }
    for (text, fault) in [
        (String::new(), "turn"),
        (clean.replace(" 1", ""), "turn"),
        (clean.replace(" 1", " 2"), "turn"),
        (clean.replace('o', "白"), "letter"),
        (clean[16..].into(), "ranks"),
        (clean[1..].into(), "rank"),
        (text(["a1 a2 a3 a4 a5", "b1 b2 b3 b4 b5"], 0), "winners"),
    ] {
        assert_eq!(read(&text), Err(format!("gomoku_position_{fault}")));
    }
}

#[test]
fn a_table_starts_from_a_set_position_unless_it_is_over() {
    let with = |key: &str, value: &str| Rules::parse([format!("{key}={value}")]).unwrap();
    let start = text(["h8", "h9 i9"], 1);
    assert_eq!(Gomoku.first_view(&with("start", &start)).unwrap().position(), start);
    assert!(Gomoku.is_set_position(&with("start", &start)));
    assert!(!Gomoku.is_set_position(&with("start", &text(["", ""], 0))));
    let refusal = |key, value: &str| Gomoku.terms(&with(key, value)).unwrap_err().code;
    assert_eq!(refusal("start", &text(["a1 a2 a3 a4 a5", ""], 1)), "gomoku_over");
    assert_eq!(refusal("start", &start.repeat(2)), "rule_too_long");
    assert_eq!(refusal("clock", &"0".repeat(33)), "rule_too_long");
}

#[test]
fn earlier_positions_are_those_that_stood() {
    let mut line = set("renju", ["a1", ""], 1);
    let mut stood = vec![line.position()];
    for text in ["h8", "h9", "i8"] {
        line.play(text).unwrap();
        stood.push(line.position());
    }
    assert!((0..9).filter_map(|plies| line.position_after(plies)).eq(stood.clone()));
    line.rewind(9);
    line.rewind(1);
    assert_eq!((line.position(), line.notation(Lang::Zh)), (stood[1].clone(), vec!["h8".into()]));
    assert_eq!(line.perft(2), 223 * 222);
}

#[test]
fn the_diagram_shows_the_last_move_and_forbidden_points() {
    let diagram = primer::DOUBLE_THREE.line().unwrap().diagram(1, Lang::En);
    let lines: Vec<_> = diagram.lines().collect();
    assert_eq!(lines[7], " 8  . . . . . . X X # . . . . . .");
    assert_eq!(lines[8], " 7  . . . . . . . O . .(O). . . .");
    assert_eq!(lines[15], "    a b c d e f g h i j k l m n o");
}

#[test]
fn the_primers_pictures_show_what_their_words_say() {
    use primer::*;
    assert_eq!(marked(&FIVE.line().unwrap(), Mark::Winning), "j10 i9 h8 g7 f6");
    for (figure, foul) in [
        (DOUBLE_THREE, Foul::DoubleThree),
        (DOUBLE_FOUR, Foul::DoubleFour),
        (OVERLINE, Foul::Overline),
    ] {
        let line = figure.line().unwrap();
        assert_eq!(line.last().forbidden().map(|it| it.1).collect::<Vec<_>>(), [foul]);
    }
}
