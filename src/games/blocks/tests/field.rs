use serde_json::{Value, json};

use super::*;
use crate::games::blocks::keys::Keys;
use crate::games::shared_data;

#[test]
fn every_reference_turn_agrees() {
    let Some(path) = shared_data("blocks/turns.jsonl") else { return };
    let cases = std::fs::read_to_string(path).unwrap();
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let mut bench = Bench::new(&[], &[0]);
        // The reference field is ten wide.
        let mut rows = vec![".........."; 28];
        let given = case["field"].as_array().unwrap();
        rows.splice(28 - given.len().., given.iter().map(|row| row.as_str().unwrap()));
        let number = |value: &Value| value.as_i64().unwrap() as i8;
        let shape = serde_json::from_value(case["piece"].clone()).unwrap();
        let before = Piece {
            shape,
            turns: number(&case["rot"]) as u8,
            x: number(&case["pos"][0]),
            y: number(&case["pos"][1]),
            glaze: 0,
        };
        (bench.field(0).grid, bench.field(0).piece) = (grid(&rows), before);
        let inputs = [
            ("cw", Input::Clockwise),
            ("ccw", Input::Counterclockwise),
            ("180", Input::HalfTurn),
            ("left", Input::Left),
            ("right", Input::Right),
            ("down", Input::Soft(true)),
            ("drop", Input::Drop),
        ];
        bench.press(0, inputs.iter().find(|(name, _)| case["input"] == *name).unwrap().1);
        let after = match bench.news.first() {
            Some(Happening::Did(_, Deed::Locked { piece, .. })) => *piece,
            _ => bench.field(0).piece,
        };
        let (expected, mut cells) = (&case["expect"], after.cells().collect::<Vec<_>>());
        cells.sort();
        if expected == "blocked" {
            assert_eq!(after, before, "{}", case["tag"]);
        } else {
            let wanted = json!([expected["pos"], expected["rot"], expected["cells"]]);
            assert_eq!(json!([[after.x, after.y], after.turns, cells]), wanted, "{}", case["tag"]);
        }
    }
    assert_eq!(cases.lines().count(), 154);
}

#[test]
fn pieces_kick_off_walls_and_small_ones_only_sideways() {
    let fits = |piece| Grid::default().fits(piece);
    let at = |shape, turns, x, y| Piece { shape, turns, x, y, glaze: 0 };
    assert_eq!(at(Shape::I, 1, -2, 5).turned(1, fits), Some(at(Shape::I, 2, 0, 5)));
    assert_eq!(at(Shape::Bar, 1, -1, 5).turned(1, fits), Some(at(Shape::Bar, 2, 0, 5)));
    assert_eq!(at(Shape::Bar, 0, 4, -1).turned(1, fits), None);
}

#[test]
fn nine_shapes_come_evenly_and_seven_in_bags_with_any_colour() {
    let (nine, seven) = (opening(&[], &[0], 1), opening(&["shapes=seven"], &[0], 1));
    for shape in Shape::ALL {
        let pieces: Vec<_> =
            (0..9000).map(|n| nine.deal(n)).filter(|piece| piece.shape == shape).collect();
        assert!((900..1100).contains(&pieces.len()));
        assert!(
            (0..7).all(|glaze| pieces.iter().any(|piece| piece.glaze == glaze && piece.turns == 3))
        );
    }
    for bag in 0..50 {
        let dealt: Vec<_> = (0..7).map(|n| seven.deal(7 * bag + n).shape).collect();
        assert!(Shape::ALL[..7].iter().all(|shape| dealt.contains(shape)));
    }
}

/// The ticks that the piece takes to fall its next row.
pub(super) fn ticks_per_row(bench: &mut Bench, seat: Seat) -> u32 {
    let mut row = || {
        let y = bench.field(seat).piece.y;
        (1..200).find(|_| {
            bench.wait(seat, 1);
            bench.field(seat).piece.y < y
        })
    };
    row().and(row()).unwrap()
}

#[test]
fn the_fall_quickens_every_fifteen_seconds_down_to_six_ticks() {
    for (seconds, ticks) in [(0, 48), (15, 45), (100, 30), (210, 6), (1000, 6)] {
        let mut bench = Bench::new(&[], &[0]);
        bench.field(0).tick += 60 * seconds;
        assert_eq!(ticks_per_row(&mut bench, 0), ticks);
        bench.press(0, Input::Soft(true));
        assert_eq!(ticks_per_row(&mut bench, 0), 2);
    }
}

#[test]
fn a_resting_piece_locks_after_thirty_ticks_and_fifteen_restarts() {
    let mut bench = Bench::new(&[], &[0]);
    bench.field(0).piece = Piece { shape: Shape::O, turns: 0, x: 5, y: 1, glaze: 0 };
    bench.press(0, Input::Soft(true));
    for n in 0..15 {
        bench.wait(0, 29);
        bench.press(0, [Input::Left, Input::Right][n % 2]);
    }
    bench.wait(0, 29);
    bench.press(0, Input::Left);
    assert_eq!(bench.field(0).counts.pieces, 0);
    bench.wait(0, 1);
    assert_eq!(bench.field(0).counts.pieces, 1);

    // A drop meant for the piece that has just locked does not hit the next.
    bench.play(0, vec![(6, Input::Drop)], 6);
    assert_eq!(bench.field(0).counts.pieces, 1);
    bench.play(0, vec![(1, Input::Drop)], 1);
    assert_eq!(bench.field(0).counts.pieces, 2);
}

#[test]
fn hold_works_once_for_each_piece_and_only_if_allowed() {
    let mut bench = Bench::new(&["hold=on", "previews=3"], &[0]);
    let (first, coming) =
        (bench.field(0).piece, Vec::from_iter((1..4).map(|n| bench.opening.deal(n))));
    assert_eq!(bench.round.field(0).unwrap().previews(&bench.opening).collect::<Vec<_>>(), coming);
    (0..2).for_each(|_| bench.press(0, Input::Hold));
    assert_eq!((bench.field(0).held, bench.field(0).piece), (Some(first), coming[0]));
    [Input::Drop, Input::Hold].into_iter().for_each(|input| bench.press(0, input));
    assert_eq!((bench.field(0).held, bench.field(0).piece), (Some(coming[1]), first));

    let mut plain = Bench::new(&[], &[0]);
    plain.press(0, Input::Hold);
    assert_eq!(plain.field(0).held, None);
}

#[test]
fn a_player_is_out_when_a_cell_stays_above_the_top_or_no_piece_fits() {
    let mut bench = Bench::new(&[], &[0, 0, 0]);
    bench.field(0).grid = grid(&["#..........."; 18]);
    bench.field(0).piece = Piece { shape: Shape::I, turns: 3, x: -1, y: 18, glaze: 0 };
    bench.press(0, Input::Drop);
    bench.field(1).grid = grid(&["..#"; 21]);
    bench.drop_bar(1);
    bench.field(2).grid = grid(&["#..........."; 17]);
    bench.drop_bar(2);
    assert_eq!([0, 1, 2].map(|seat| bench.field(seat).out), [true, true, false]);
}

#[test]
fn keys_repeat_after_their_delay_and_the_newest_direction_wins() {
    let mut keys = Keys::default();
    let repeats = |keys: &mut Keys, ticks| {
        (1..=ticks).filter_map(|t| Some((t, keys.tick()[1]?))).collect::<Vec<_>>()
    };
    assert_eq!([keys.set(Key::Left, true), keys.set(Key::Left, true)], [Some(Input::Left), None]);
    assert_eq!(repeats(&mut keys, 13), [(10, Input::Left), (12, Input::Left)]);
    assert_eq!(keys.set(Key::Right, true), Some(Input::Right));
    assert_eq!(repeats(&mut keys, 10), [(10, Input::Right)]);
    keys.set(Key::Right, false);
    assert_eq!(repeats(&mut keys, 2), [(2, Input::Left)]);
    keys.set(Key::Left, false);
    assert_eq!(repeats(&mut keys, 30), []);
}
