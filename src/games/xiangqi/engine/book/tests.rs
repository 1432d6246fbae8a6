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

#[test]
#[ignore = "takes half a minute"]
fn the_engine_finds_no_fault_with_a_well_tried_move_at_length() {
    use crate::games::Budget;
    use crate::games::xiangqi::engine::{Engine, Limits};
    let (mut engine, limits) = (Engine::new(16), Limits { nodes: 20_000, ..Limits::default() });
    let mut score = |line: &Line| engine.search(line, &limits, Budget::ENDLESS, |_| {}).score;
    let (mut open, mut seen, mut losses) = (vec![line("")], HashSet::new(), Vec::new());
    while let Some(here) = open.pop() {
        let mut mirror = line("");
        here.moves().iter().for_each(|&m| mirror.push(mirrored(m)));
        let moves = well_tried(&here);
        if moves.is_empty() || !seen.insert(here.current().hash().min(mirror.current().hash())) {
            continue;
        }
        let best = score(&here);
        for (Tried { m, .. }, _) in moves {
            let mut next = here.clone();
            next.push(m);
            losses.push(best + score(&next));
            open.push(next);
        }
    }
    let (worst, sum) = (*losses.iter().max().unwrap(), losses.iter().sum::<i32>());
    println!(
        "{} moves lose {} on average, {worst} at worst",
        losses.len(),
        sum / losses.len() as i32
    );
    // So short a search itself errs by a soldier now and then.
    assert!(worst < 150);
}
