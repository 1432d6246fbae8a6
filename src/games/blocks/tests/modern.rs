//! The modern style's field, handling, handicaps and goals.

use super::*;
use crate::games::blocks::judge::Judge;
use crate::games::blocks::modern::{MODERN_NUMBERS, MOST_HANDICAP};
use crate::games::{Ending, Figure};

#[test]
fn the_style_changes_the_defaults_and_a_choice_outranks_them() {
    let terms = |rules: &[&str]| {
        let it = opening(rules, &[0, 0], 1);
        (it.size().columns, it.size().rows, it.items, it.bags, it.previews, it.hold)
    };
    assert_eq!(terms(&[]), (12, 21, true, false, 1, false));
    assert_eq!(terms(&[MODERN]), (10, 20, false, true, 5, true));
    let chosen = [MODERN, "items=on", "shapes=nine", "previews=1", "hold=off"];
    assert_eq!(terms(&chosen), (10, 20, true, false, 1, false));
}

#[test]
fn each_shape_has_one_glaze_of_its_own() {
    let opening = opening(&[MODERN], &[0], 1);
    let mut dealt: Vec<_> =
        (0..700).map(|n| opening.deal(n)).map(|it| (it.glaze, it.shape as u8)).collect();
    dealt.sort();
    dealt.dedup();
    assert!(dealt.iter().map(|it| it.0).eq(0..7));
}

#[test]
fn no_item_reaches_past_the_tenth_column() {
    for item in Item::ALL {
        let mut bench = Bench::new(&[MODERN, "items=on"], &[0]);
        bench.heap(0, &["#........#"; 6]);
        bench.field(0).strip = [item].into();
        bench.play(0, vec![(0, Input::Use(0)), (30, Input::Drop)], 30);
        let field = bench.field(0);
        assert!(field.waiting.is_empty() && field.grid.size() == Size::MODERN, "{item:?}");
        assert!(field.grid.rows().iter().all(|row| row[10..] == [Cell::Empty; 2]), "{item:?}");
    }
}

/// A practising player just after the countdown, and the time.
fn player(style: &str, repeat: Repeat) -> (Player, u64) {
    let opening = opening(&[style, "shapes=seven"], &[0], 1);
    let mut player = Player::new(opening.clone(), Some(0));
    player.receive(0, &Judge::new(opening, 0).snapshot()).unwrap();
    player.set_repeat(repeat);
    (0..=3000).step_by(50).for_each(|now| drop(player.advance(now)));
    (player, 3000)
}

/// The piece's leftmost column and lowest row, after so many ticks more.
fn place_after((player, now): &mut (Player, u64), ticks: u32) -> (i32, i32) {
    let until = player.tick() + ticks;
    while player.tick() < until {
        *now += 1;
        player.advance(*now);
    }
    player.field(0).unwrap().piece.cells().fold((99, 99), |(a, b), (x, y)| (a.min(x), b.min(y)))
}

#[test]
fn an_instant_repeat_goes_to_the_wall_after_its_delay_and_keeps_the_next_piece_there() {
    for style in [MODERN, "style=classic"] {
        let mut game = player(style, Repeat { delay: 5, every: 0, soft: 2 });
        let (x, _) = place_after(&mut game, 0);
        game.0.key(Key::Left, true);
        assert_eq!([4, 1].map(|ticks| place_after(&mut game, ticks).0), [x - 1, 0]);
        game.0.key(Key::Tap(Input::Drop), true);
        assert_eq!((game.0.field(0).unwrap().counts.pieces, place_after(&mut game, 0).0), (1, 0));
    }
}

#[test]
fn down_has_the_pace_that_the_player_sets_and_never_locks_at_once() {
    for (soft, rows) in [(6, 2), (2, 4), (1, 7), (0, 99)] {
        let mut game = player(MODERN, Repeat { soft, ..Repeat::default() });
        let (_, y) = place_after(&mut game, 0);
        game.0.key(Key::Down, true);
        assert_eq!(place_after(&mut game, 6).1, (y - rows).max(0), "{soft}");
        assert_eq!(game.0.field(0).unwrap().counts.pieces, 0);
    }
}

#[test]
fn the_classic_style_takes_no_modern_input() {
    let mut bench = Bench::new(&[], &[0, 0]);
    let before = bench.field(0).clone();
    [Input::Down, Input::Sink, Input::Use(1)].into_iter().for_each(|it| bench.press(0, it));
    assert_eq!(*bench.field(0), before);
}

#[test]
fn a_handicap_shrinks_ones_attacks_and_brings_rows_by_itself() {
    for handicap in 0..=MOST_HANDICAP {
        let mut bench = Bench::new(&[MODERN], &[0, 0]);
        bench.opening.modern.as_mut().unwrap().handicaps[0] = handicap;
        for _ in 0..50 {
            [0, 3].into_iter().for_each(|rows| _ = bench.clear(rows));
            bench.wait(0, 1);
        }
        assert_eq!(
            bench.field(0).duel.attack,
            MODERN_NUMBERS.handicap_percent[usize::from(handicap)]
        );

        let gap = MODERN_NUMBERS.handicap_rows[usize::from(handicap)];
        bench.news.clear();
        (0..gap.max(1) * 3).for_each(|_| (0..2).for_each(|seat| bench.wait(seat, 1)));
        let rows = |seat| {
            bench.news.iter().filter(|it| **it == Happening::Did(seat, Deed::Threatened(1))).count()
        };
        assert_eq!([0, 1].map(rows), [if handicap > 0 { 3 } else { 0 }, 0]);
        assert_eq!(Blocks.has_handicap(&bench.opening.to_string()), handicap > 0);
    }
}

#[test]
fn an_opening_with_numbers_or_a_handicap_of_its_own_is_refused() {
    let text = opening(&[MODERN], &[0, 0], 1).to_string();
    assert!(text.parse::<Opening>().is_ok());
    for (ours, theirs) in
        [("[0,0],\"numbers", "[0,5],\"numbers"), ("[2,4,6]", "[2,4,7]"), (":null", ":\"dig\"")]
    {
        assert!(text.replace(ours, theirs).parse::<Opening>().is_err(), "{theirs}");
    }
}

fn practice(goal: &str) -> Bench {
    Bench::new(&[MODERN, "seats=1", goal], &[0])
}

fn figure(bench: &Bench) -> Option<Figure> {
    Some(bench.round.field(0)?.feat(&bench.opening)?.figure)
}

#[test]
fn forty_rows_stop_the_clock() {
    let mut bench = practice("goal=rows");
    for _ in 0..13 {
        bench.clear(3);
        bench.wait(0, 30);
    }
    assert_eq!((figure(&bench), bench.round.result(&bench.opening)), (None, None));
    bench.clear(2);
    bench.round.field(0).inspect(|field| assert_eq!(field.played(&bench.opening), 390));
    assert_eq!(figure(&bench), Some(Figure::Millis(6500)));
    assert_eq!(bench.round.result(&bench.opening).unwrap().0, Ending::void("goal_reached"));
    assert_eq!(Figure::Millis(61_509).to_string(), "1:01.50");
}

#[test]
fn the_score_counts_for_two_minutes() {
    let mut bench = practice("goal=score");
    // Each bar is dropped 17 rows. The second clear is back-to-back, and a combo.
    [4, 4].into_iter().for_each(|rows| _ = bench.clear(rows));
    bench.field(0).tick += 7198;
    bench.wait(0, 1);
    assert_eq!(figure(&bench), None);
    bench.wait(0, 1);
    assert_eq!(figure(&bench), Some(Figure::Score(2 * 34 + 800 + 1200 + 50)));
}

#[test]
fn digging_ends_with_the_last_of_ten_rows_of_rubble() {
    let mut bench = practice("goal=dig");
    let hole = |row: &[Cell; COLUMNS]| row.iter().position(|&cell| cell == Cell::Empty).unwrap();
    let holes: Vec<_> = bench.field(0).grid.rows().iter().map(hole).collect();
    assert!(holes.len() == 10 && holes.windows(2).all(|two| two[0] != two[1] && two[0] < 10));
    for left in [1, 0] {
        bench.heap(0, &[".11111111.", ".#", "#.#"][..2 + left]);
        bench.drop_bar(0);
        assert_eq!(bench.round.field(0).unwrap().left_to_goal(&bench.opening), Some(left as u32));
        assert_eq!(figure(&bench).is_some(), left == 0);
    }
}

#[test]
fn a_goal_has_the_usual_rules_and_only_one_that_is_reached_is_a_feat() {
    let rules = [MODERN, "seats=1", "goal=rows", "items=on", "previews=1"];
    assert_eq!(opening(&rules, &[0], 1), opening(&rules[..3], &[0], 1));
    assert_eq!(opening(&[MODERN, "goal=rows"], &[0, 0], 1).goal(), None);

    let (mut fallen, mut resigned) = (practice("goal=rows"), practice("goal=rows"));
    fallen.heap(0, &["..#"; 20]);
    fallen.drop_bar(0);
    resigned.round.confirm(&mut wire::Confirmed::Quit(0), &resigned.opening, &mut Vec::new());
    for (bench, ending) in [(fallen, Ending::void("practice")), (resigned, Ending::given_up())] {
        assert_eq!((figure(&bench), bench.round.result(&bench.opening).unwrap().0), (None, ending));
    }
}

#[test]
fn the_figures_give_pieces_a_second_and_attack_a_minute() {
    let mut bench = Bench::new(&[MODERN], &[0, 0]);
    [4, 0, 2].into_iter().for_each(|rows| _ = bench.clear(rows));
    bench.wait(0, 240);
    let figures = bench.round.figures(0, &bench.opening).unwrap();
    let figure = |name| figures.iter().find(|it| it.0 == name).unwrap().1.as_f64().unwrap();
    assert_eq!(["pieces_per_second", "attack_per_minute"].map(figure), [0.75, 75.0]);
}
