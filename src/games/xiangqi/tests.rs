use std::collections::HashSet;

use super::*;
use crate::games::{Ending, OpenGame, shared_data};
use crate::i18n::Lang;

fn play(fen: &str, moves: &str) -> Line {
    let mut line = Line::new(fen.parse().unwrap_or_else(|reason| panic!("{fen}: {reason:?}")));
    for text in moves.split_whitespace() {
        line.play(text).unwrap_or_else(|reason| panic!("{fen} {text}: {reason:?}"));
    }
    line
}

/// The reason's code, once it is known to read well in both languages.
fn code(reason: &Reason) -> &str {
    for lang in [Lang::Zh, Lang::En] {
        let message = reason.message(lang);
        assert!(!message.starts_with("reason-") && !message.contains('{'), "{message}");
    }
    reason.code.trim_start_matches("xiangqi_")
}

#[test]
fn perft_from_the_start() {
    let line = play(USUAL_START, "");
    assert_eq!([0, 1, 2, 3, 4].map(|depth| line.perft(depth)), [1, 44, 1920, 79_666, 3_290_240]);
}

/// A file of reference cases, and the further cases beside it.
fn both_tables(name: &str) -> Option<String> {
    let read = |prefix| {
        let path = shared_data(&format!("xiangqi/{prefix}{name}"))?;
        Some(std::fs::read_to_string(path).unwrap())
    };
    Some(read("")? + &read("more-")?)
}

#[test]
fn perft_agrees_with_other_engines() {
    let Some(table) = both_tables("perft.tsv") else { return };
    assert!(table.lines().count() > 100);
    for row in table.lines().filter(|row| row.contains('/')) {
        let cells: Vec<_> = row.split('\t').collect();
        let leaves = play(cells[0], "").perft(cells[1].parse().unwrap());
        assert_eq!(leaves.to_string(), cells[2], "{row}");
    }
}

#[test]
fn repetitions_agree_with_other_referees() {
    let Some(cases) = both_tables("repetition.jsonl") else { return };
    assert_eq!(cases.lines().count(), 204);
    let mut wrong = Vec::new();
    for row in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(row).unwrap();
        let moves: Vec<String> = serde_json::from_value(case["moves"].clone()).unwrap();
        let reason = format!("perpetual_{}", case["kind"].as_str().unwrap_or_default());
        let expected = match case["verdict"].as_str().unwrap() {
            "red_loses" => Some(Ending::win(&reason, vec![1])),
            "black_loses" => Some(Ending::win(&reason, vec![0])),
            "draw" => Some(Ending::draw("repetition")),
            _ => None,
        };
        let found = play(case["fen"].as_str().unwrap(), &moves.join(" ")).ending();
        if found != expected {
            wrong.push(format!("{row}\n  gave {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

const CHECKING: (&str, &str) = ("4k4/R8/9/9/9/9/9/9/9/3K5 w", "a8a9 e9e8 a9a8 e8e9 ");
const CHASING: (&str, &str) = ("4k4/9/1c7/9/9/9/R8/9/9/3K5 w", "a3b3 b7a7 b3a3 a7b7 ");

#[test]
fn each_ending_is_found() {
    let twice = |(fen, cycle): (&str, &str)| play(fen, &cycle.repeat(2)).ending();
    assert_eq!(twice(CHECKING), Some(Ending::win("perpetual_check", vec![1])));
    assert_eq!(twice(CHASING), Some(Ending::win("perpetual_chase", vec![1])));
    let protected = "4k4/9/1c6r/9/9/9/R8/9/9/3K5 w";
    assert_eq!(twice((protected, CHASING.1)), Some(Ending::draw("repetition")));
    assert_eq!(twice((USUAL_START, "b0c2 b9c7 c2b0 c7b9 ")), Some(Ending::draw("repetition")));

    let after = |fen, moves| play(fen, moves).ending();
    assert_eq!(after(CHECKING.0, CHECKING.1), None);
    let mate = after("3k5/R8/1R7/9/9/9/9/9/9/4K4 w", "b7b9");
    assert_eq!(mate, Some(Ending::win("checkmate", vec![0])));
    let stuck = after("3k5/9/R8/9/9/9/9/9/9/4K4 w", "a7a8");
    assert_eq!(stuck, Some(Ending::win("stalemate", vec![0])));
    let bare = after("3k5/9/9/9/9/9/9/9/4p4/4KA3 w", "f0e1");
    assert_eq!(bare, Some(Ending::draw("no_attackers")));
    let slow = "3k5/9/9/p8/9/9/9/9/9/R3K4 w - - 118 70";
    assert_eq!(after(slow, "a0a1"), None);
    assert_eq!(after(slow, "a0a1 a6a5"), Some(Ending::draw("no_capture")));
    assert_eq!(after(slow, "a0a6 d9d8"), None);
}

#[test]
fn a_guard_chases_a_protected_chariot_but_a_general_that_steps_aside_chases_nothing() {
    let twice = |fen, cycle: &str| play(fen, &cycle.repeat(2)).ending();
    let chase = Some(Ending::win("perpetual_chase", vec![1]));
    // The cannon uncovers one eye of the elephant and then the other.
    assert_eq!(twice("4k4/9/9/9/9/r1r6/3C5/4B4/9/3K5 w", "d3f3 c4g4 f3d3 g4c4 "), chase);
    // The advisor is pinned in turn on each file, and could take the soldier when it is not.
    let pinned = "4c4/4a4/3k5/9/9/9/6N2/5p3/4A4/3AK4 w";
    assert_eq!(twice(pinned, "e0f0 e9f9 f0e0 f9e9 "), Some(Ending::draw("repetition")));
}

#[test]
fn the_offender_is_warned_on_the_last_move_that_could_save_the_game() {
    for ((fen, cycle), expected) in [(CHECKING, "check_will_lose"), (CHASING, "chase_will_lose")] {
        let mut line = play(fen, "");
        for (ply, text) in cycle.repeat(2).split_whitespace().enumerate() {
            assert_eq!(line.warning().as_ref().map(code), (ply == 6).then_some(expected), "{ply}");
            line.play(text).unwrap();
        }
    }
    // Here the offender's own move is the one that repeats.
    let line = play("R3k4/9/9/9/9/9/9/9/9/3K5 b", "e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9");
    assert_eq!(line.warning().as_ref().map(code), Some("check_will_lose"));
}

#[test]
fn an_illegal_move_names_the_rule_and_changes_nothing() {
    let pinned = "3k5/9/9/4r4/9/2B6/9/4N4/9/3AK4 w";
    let checked = "3k5/9/9/4r4/9/9/9/R8/9/4K4 w";
    for (fen, text, expected) in [
        (USUAL_START, "h2", "move_syntax"),
        (USUAL_START, "j2e2", "move_syntax"),
        (USUAL_START, "e4e5", "no_piece"),
        (USUAL_START, "h7e7", "not_your_piece"),
        (USUAL_START, "h2h2", "no_step"),
        (USUAL_START, "a0b0", "own_piece"),
        (USUAL_START, "a0a4", "blocked"),
        (USUAL_START, "a0b1", "wrong_shape"),
        (USUAL_START, "e3e5", "wrong_shape"),
        (USUAL_START, "b0d1", "horse_leg"),
        (USUAL_START, "h2h7", "cannon_no_screen"),
        (USUAL_START, "h2h8", "cannon_blocked"),
        (USUAL_START, "d0c1", "palace"),
        (USUAL_START, "e3d3", "soldier_sideways"),
        (USUAL_START, "e3e2", "soldier_backward"),
        ("3k5/9/9/r8/p8/p8/9/C8/9/4K4 w", "a2a6", "cannon_screens"),
        ("3k5/9/9/9/9/9/9/9/3N5/2B1K4 w", "c0e2", "elephant_eye"),
        (pinned, "c4e6", "elephant_river"),
        (pinned, "e2g3", "into_check"),
        (checked, "a2a3", "still_in_check"),
        (checked, "e0d0", "generals_facing"),
    ] {
        let mut line = play(fen, "");
        assert_eq!(code(&line.play(text).unwrap_err()), expected, "{text}");
        assert_eq!(line.position(), format!("{fen} - - 0 1"));
    }
}

#[test]
fn a_bad_fen_names_its_fault() {
    for (fen, expected) in [
        ("", "ranks"),
        ("3k5/9/9/9/9/9/9/9/4K4 w", "ranks"),
        ("3k4/9/9/9/9/9/9/9/9/4K4 w", "files"),
        ("3k5p/9/9/9/9/9/9/9/9/4K4 w", "files"),
        ("3k5/9/9/9/9/9/9/9/9/4K3Q w", "letter"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 x", "turn"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w - - many 1", "counter"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w - - 0 1 h2e2", "extra"),
        ("9/9/9/9/9/9/9/9/9/4K4 w", "no_general"),
        ("3k5/9/9/9/9/9/9/9/9/RRR1K4 w", "too_many"),
        ("k8/9/9/9/9/9/9/9/9/4K4 w", "misplaced"),
        ("3k5/9/9/9/9/9/9/9/3A5/4K4 w", "misplaced"),
        ("3k5/9/9/9/9/2b6/9/9/9/4K4 w", "misplaced"),
        ("4k4/9/9/9/9/9/9/9/9/4K4 w", "facing"),
        ("3k5/9/9/9/9/9/9/9/9/3RK4 w", "check"),
    ] {
        assert_eq!(code(&fen.parse::<Position>().unwrap_err()), format!("fen_{expected}"), "{fen}");
    }
}

#[test]
fn other_spellings_are_read() {
    let mut line = play("rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r", "");
    assert_eq!(line.play("H2-E2").unwrap(), "h2e2");
    line.play("h9g7").unwrap();
    let fen = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2";
    assert_eq!(line.position(), fen);
}

#[test]
fn rules_choose_the_start() {
    let rules = |start: &str| Rules::parse([format!("start={start}")]).unwrap();
    let opening = |start| Xiangqi.referee(&rules(start), None).unwrap().opening();
    assert!(opening("horses").contains("/R1BAKAB1R w"));
    assert_eq!(START.choices.iter().map(|start| opening(start)).collect::<HashSet<_>>().len(), 4);
    let mated = Xiangqi.terms(&rules("1R1k5/R8/9/9/9/9/9/9/9/4K4 b"));
    assert_eq!(code(&mated.unwrap_err()), "start_over");
}

#[test]
fn moves_are_written_in_both_notations() {
    let doubled = "3k5/9/2P3P2/2P3P2/2P6/9/9/9/9/4K4 w";
    let file = "3k5/9/4P4/4P4/4P4/9/9/9/9/4K4 w";
    for (fen, text, chinese, wxf) in [
        (USUAL_START, "h2e2", "炮二平五", "C2=5"),
        (USUAL_START, "b0c2", "马八进七", "H8+7"),
        (USUAL_START, "a0a2", "车九进二", "R9+2"),
        ("3k3n1/9/9/9/9/9/9/9/9/4K4 b", "h9g7", "马８进７", "H8+7"),
        ("3k5/9/1r7/9/1r7/9/9/9/9/4K4 b", "b5b6", "前车退１", "+R-1"),
        ("3k5/9/1r7/9/1r7/9/9/9/9/4K4 b", "b7c7", "后车平３", "-R=3"),
        ("3k5/9/9/9/9/2B6/9/9/9/2B1K4 w", "c4e2", "相七退五", "E7-5"),
        (file, "e6d6", "中兵平六", "25=6"),
        (doubled, "g7g8", "前三进一", "+3+1"),
        (doubled, "c5b5", "后七平八", "37=8"),
        ("3k5/4P4/4P4/4P4/4P4/9/9/9/9/4K4 w", "e6f6", "三兵平四", "35=4"),
    ] {
        let line = play(fen, text);
        assert_eq!([line.notation(Lang::Zh), line.notation(Lang::En)], [[chinese], [wxf]]);
    }
}

#[test]
fn the_diagram_turns_to_the_viewer() {
    let line = play(USUAL_START, "h2e2");
    let (red, black) = (line.diagram(0, Lang::En), line.diagram(1, Lang::En));
    assert!(red.starts_with("9  r  h  e  a  k") && red.contains("2  .  C  .  .  C  .  .  .  ."));
    assert!(black.starts_with("0  R") && black.contains("2  .  .  .  .  C  .  .  C  ."));
    assert!(black.ends_with("i  h  g  f  e  d  c  b  a"));
    assert!(line.diagram(0, Lang::Zh).contains("0  俥 傌 相 仕 帥"));
}

#[test]
fn random_games_keep_every_invariant() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..12 {
        let mut line = play(USUAL_START, "");
        while line.ending().is_none() {
            let position = line.current();
            let legal = position.legal_moves();
            let pairs =
                Square::all().flat_map(|from| Square::all().map(move |to| Move { from, to }));
            let own = pairs.filter(|m| position.board().side(position.turn()).contains(m.from));
            for m in own {
                assert_eq!(position.check_move(m).is_ok(), legal.contains(&m), "{position} {m}");
            }
            for write in [notation::chinese, notation::wxf] {
                let names: HashSet<_> = legal.iter().map(|&m| write(position, m)).collect();
                assert_eq!(names.len(), legal.len(), "ambiguous notation in {position}");
            }
            assert_eq!(position.to_string().parse().as_ref(), Ok(position));
            line.play(&rng.choice(legal).unwrap().to_string()).unwrap();
        }
    }
}

#[test]
fn junk_is_refused_or_played_and_never_panics() {
    let mut rng = fastrand::Rng::with_seed(2);
    let alphabet: Vec<char> = "rnbakcpRNBAKCPhei0123456789/ -w炮\u{0}".chars().collect();
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut fen: Vec<char> =
            format!("{USUAL_START} - - 4294967295 4294967295").chars().collect();
        for _ in 0..rng.usize(1..4) {
            let (a, b) = (rng.usize(..fen.len()), rng.usize(..fen.len()));
            match rng.u8(..3) {
                0 => fen[a] = alphabet[rng.usize(..alphabet.len())],
                1 => fen.swap(a, b),
                _ => drop(fen.remove(a)),
            }
        }
        let Ok(position) = String::from_iter(fen).parse() else { continue };
        accepted += 1;
        let mut line = Line::new(position);
        let junk: String = (0..rng.u8(..7)).filter_map(|_| rng.choice(&alphabet)).collect();
        for text in [Some(junk), rng.choice(line.legal())].into_iter().flatten() {
            let legal = line.legal();
            assert!(line.play(&text).ok().is_none_or(|played| legal.contains(&played)));
        }
        assert_eq!(line.notation(Lang::Zh).len(), line.moves().len());
        assert_eq!(line.warning(), None);
    }
    assert!(accepted > 100, "only {accepted} mutations were positions");
}
