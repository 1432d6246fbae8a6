use std::collections::HashSet;

use super::*;

type Choose = fn(&Line, &mut fastrand::Rng) -> Option<Move>;

fn line(moves: &str) -> Line {
    let mut line = Line::new(USUAL_START.parse().unwrap());
    moves.split_whitespace().for_each(|text| line.push(text.parse().unwrap()));
    line
}

fn names(moves: Vec<(Tried, f32)>) -> HashSet<String> {
    moves.iter().map(|(it, _)| it.m.to_string()).collect()
}

#[test]
fn every_move_is_legal_and_can_be_reached() {
    let (mut open, mut seen) = (vec![line("").current().clone()], HashSet::new());
    while let Some(position) = open.pop() {
        let Some(moves) = BOOK.get(&position.hash()).filter(|_| seen.insert(position.hash()))
        else {
            continue;
        };
        for Tried { m, .. } in moves {
            assert!(position.check_move(*m).is_ok(), "{m} in {position}");
            open.push(position.after(*m));
        }
    }
    assert!(seen.len() == BOOK.len() && seen.len() > 8000, "{} of {}", seen.len(), BOOK.len());
}

#[test]
fn it_knows_a_position_in_any_order_and_on_either_wing() {
    let usual = names(known(&line("h2e2 h9g7 h0g2 i9h9")));
    assert!(usual.contains("i0h0"));
    assert_eq!(names(known(&line("h0g2 h9g7 h2e2 i9h9"))), usual);
    let turned = usual.iter().map(|m| mirrored(m.parse().unwrap()).to_string());
    assert_eq!(names(known(&line("b2e2 b9c7 b0c2 a9b9"))), turned.collect());
    // Back at the start, the horse does not come out again to repeat.
    assert!(!names(known(&line("h0g2 h9g7 g2h0 g7h9"))).contains("h0g2"));
}

#[test]
fn full_strength_keeps_to_main_lines_and_the_others_range_widely() {
    let mut lots = fastrand::Rng::with_seed(1);
    let mut openings = |choose: Choose| {
        let opening = |_| {
            let mut line = line("");
            while let Some(m) = choose(&line, &mut lots).filter(|_| line.moves().len() < 6) {
                line.push(m);
            }
            line.current().hash()
        };
        (0..300).map(opening).collect::<HashSet<_>>().len()
    };
    let (sound, varied) = (openings(book_move), openings(varied_move));
    assert!(sound > 20 && varied > 4 * sound, "{sound}, {varied}");
    // The cannon at the palace's corner is known, but rare.
    assert!(names(known(&line(""))).contains("h2f2"));
    assert!(!names(well_tried(&line(""))).contains("h2f2"));
}
