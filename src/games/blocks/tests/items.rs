use super::field::ticks_per_row;
use super::*;

const STACK: [&str; 4] = ["..+.........", ".##.........", "..#!", ".#.#"];

/// Seat 0 has used `item` on seat 1, which has taken it.
fn hit_by(item: Item) -> Bench {
    let mut bench = Bench::new(&[], &[0, 0]);
    bench.field(1).grid = grid(&STACK);
    hit(&mut bench, item);
    bench
}

fn hit(bench: &mut Bench, item: Item) {
    bench.field(0).strip.push_back(item);
    bench.press(0, Input::Use(1));
    bench.take_all(1);
}

/// Nothing happens for 119 ticks; then this is the grid.
fn after_the_wait(mut bench: Bench) -> Grid {
    bench.wait(1, 119);
    assert_eq!(bench.field(1).grid, grid(&STACK));
    bench.wait(1, 1);
    bench.field(1).grid.clone()
}

#[test]
fn plus_raises_rows_with_two_holes_each() {
    for (item, rows) in [(Item::Plus1, 1), (Item::Plus2, 2), (Item::Plus3, 3)] {
        let after = after_the_wait(hit_by(item));
        assert_eq!(after.rows()[rows..], *grid(&STACK).rows());
        assert!(
            after.rows()[..rows].iter().all(|row| row
                .iter()
                .filter(|&&c| c == Cell::Empty)
                .count()
                == 2)
        );
    }
}

#[test]
fn minus_removes_bottom_rows_at_once_and_their_items_are_lost() {
    for (item, rows) in [(Item::Minus1, 1), (Item::Minus2, 2), (Item::Minus3, 3)] {
        let field = hit_by(item).field(1).clone();
        assert_eq!((field.grid, field.strip.len()), (grid(&STACK[..4 - rows]), 0));
    }
}

#[test]
fn haste_and_calm_change_the_fall_for_ten_seconds_and_replace_each_other() {
    let mut bench = hit_by(Item::Haste);
    assert_eq!(ticks_per_row(&mut bench, 1), 16);
    hit(&mut bench, Item::Calm);
    let ends = bench.field(1).tick + 600;
    assert_eq!(ticks_per_row(&mut bench, 1), 96);
    let left = ends - bench.field(1).tick;
    bench.wait(1, left);
    assert!(bench.field(1).pace.is_some());
    assert_eq!(ticks_per_row(&mut bench, 1), 48);
}

#[test]
fn quake_shifts_each_row_by_at_most_one_and_wraps() {
    let (before, after) = (grid(&STACK), after_the_wait(hit_by(Item::Quake)));
    assert_ne!(before, after);
    for (old, new) in before.rows().iter().zip(after.rows()) {
        assert!([11, 0, 1].into_iter().any(|by| (0..12).all(|x| new[(x + by) % 12] == old[x])));
    }
}

#[test]
fn wipe_turns_items_plain() {
    assert_eq!(
        after_the_wait(hit_by(Item::Wipe)),
        grid(&["..#.........", ".##.........", "..##", ".#.#"])
    );
}

#[test]
fn settle_drops_cells_and_its_full_rows_earn_nothing() {
    let mut bench = Bench::new(&[], &[0, 0]);
    bench.field(1).grid = grid(&["!+..........", "#...........", "..!"]);
    hit(&mut bench, Item::Settle);
    let field = bench.field(1);
    assert_eq!(
        (&field.grid, field.strip.len(), field.counts.rows),
        (&grid(&["!..........."]), 0, 0)
    );
}

#[test]
fn swap_trades_plain_fields_of_at_most_fifteen_rows() {
    let mut bench = Bench::new(&[], &[0, 0]);
    let tall = [[".+.........."; 15].as_slice(), &[".#"; 3]].concat();
    (bench.field(0).grid, bench.field(1).grid) = (grid(&tall), grid(&STACK));
    hit(&mut bench, Item::Swap);
    bench.take_all(0);
    bench.wait(0, 120);
    assert_eq!(bench.field(0).grid, grid(&["..#.........", ".##.........", "..##", ".#.#"]));
    assert_eq!(after_the_wait(bench), grid(&[".#.........."; 15]));
}

#[test]
fn waiting_effects_land_at_a_lock_and_stop_before_a_fifth_row() {
    let mut bench = hit_by(Item::Plus3);
    [Item::Plus2, Item::Wipe].into_iter().for_each(|item| hit(&mut bench, item));
    bench.drop_bar(1);
    assert_eq!(
        (bench.field(1).grid.height(), bench.field(1).grid.items(), bench.field(1).waiting.len()),
        (8, 2, 2)
    );
}

#[test]
fn a_piece_is_lifted_out_of_rows_that_rise() {
    let mut bench = hit_by(Item::Plus3);
    bench.wait(1, 119);
    bench.field(1).piece = Piece { shape: Shape::O, turns: 0, x: 6, y: 2, glaze: 0 };
    bench.wait(1, 1);
    assert_eq!(bench.field(1).piece.y, 5);
}

#[test]
fn items_are_used_in_order_and_not_spent_on_empty_or_dead_seats() {
    let mut bench = Bench::new(&[], &[0, 0, 0]);
    bench.field(0).strip.extend([Item::Haste, Item::Calm]);
    bench.round.confirm(&mut wire::Confirmed::Quit(2), &bench.opening, &mut bench.news);
    bench.take_all(0);
    [2, 3, 200].into_iter().for_each(|seat| bench.press(0, Input::Use(seat)));
    assert_eq!(bench.field(0).strip.len(), 2);
    [Input::Discard, Input::Use(0)].into_iter().for_each(|input| bench.press(0, input));
    assert_eq!(
        (bench.field(0).pace, bench.field(0).counts.items_used),
        (Some((Item::Calm, 780)), 1)
    );
}

#[test]
fn cleared_items_join_the_strip_and_new_ones_appear_within_the_limits() {
    for (rule, items) in [("items=on", 8), ("items=off", 2)] {
        let mut bench = Bench::new(&[rule], &[0]);
        bench.field(0).strip.extend([Item::Wipe; 11]);
        bench.field(0).grid = grid(&["..++", "..#", ".#", ".#", ".+", ".!"]);
        bench.drop_bar(0);
        let field = bench.field(0);
        assert_eq!(
            (field.strip.len(), field.strip[11], field.counts.items_gained),
            (12, Item::Quake, 1)
        );
        assert_eq!(field.grid.items(), items);
    }
}

#[test]
fn items_are_drawn_by_their_percentages() {
    let mut dice = dice::Dice::new(1, 1);
    let drawn: Vec<_> = (0..100_000).map(|_| Item::draw(&mut dice, &numbers::NUMBERS)).collect();
    for (item, percent) in Item::ALL.into_iter().zip([28, 16, 6, 14, 6, 2, 7, 4, 7, 5, 3, 2]) {
        assert_eq!(
            (drawn.iter().filter(|&&other| other == item).count() + 500) / 1000,
            percent,
            "{item:?}"
        );
    }
}
