//! The modern style's attack table, its spins, cancelling and aiming.

use super::*;

const TRIPLE: [&str; 5] = ["##........", "#.........", "#.#", "#..#", "#.#"];

fn t(turns: u8, x: i8, y: i8) -> Piece {
    Piece { shape: Shape::T, turns, x, y, glaze: 0 }
}

impl Bench {
    /// Locks `piece` on `heap` after the inputs. Returns the spin, and the rows sent.
    fn lock(&mut self, heap: &[&str], piece: Piece, inputs: &[Input]) -> (Option<Spin>, u32) {
        self.heap(0, heap);
        self.field(0).piece = piece;
        self.news.clear();
        inputs.iter().chain(&[Input::Drop]).for_each(|&input| self.press(0, input));
        let spin = self.news.iter().find_map(|news| match news {
            Happening::Did(_, Deed::Struck { clear, .. }) => clear.spin,
            _ => None,
        });
        (spin, self.attacks().iter().map(|(_, rows)| rows).sum())
    }

    /// Clears so many rows without a spin and without emptying the field.
    pub(super) fn clear(&mut self, rows: usize) -> u32 {
        let heap: Vec<_> = ["..#"].into_iter().chain(vec![".#"; rows]).collect();
        self.lock(&heap, BAR, &[]).1
    }

    fn spin_double(&mut self) -> (Option<Spin>, u32) {
        self.lock(&["##........", "#...#", "##.#"], t(1, 1, 0), &[Input::Clockwise])
    }

    fn mini(&mut self) -> (Option<Spin>, u32) {
        self.lock(&[".#"], t(0, 0, 0), &[Input::Clockwise])
    }

    fn attacks(&self) -> Vec<(Seat, u32)> {
        let attack = |news: &Happening| match *news {
            Happening::Attacked { to, rows, .. } => Some((to, rows)),
            _ => None,
        };
        self.news.iter().filter_map(attack).collect()
    }

    /// Seat 1 attacks seat 0 with a clear of so many rows, which starts no streak.
    fn threaten(&mut self, rows: usize) {
        self.field(1).duel.streak = Streak::default();
        self.heap(1, &Vec::from_iter(["..#"].into_iter().chain(vec![".#"; rows])));
        self.drop_bar(1);
        self.take_all(0);
    }
}

fn duel() -> Bench {
    Bench::new(&[MODERN], &[0, 0])
}

#[test]
fn one_to_four_rows_send_0_1_2_and_4() {
    assert_eq!([1, 2, 3, 4].map(|rows| duel().clear(rows)), [0, 1, 2, 4]);
}

#[test]
fn a_t_spin_with_one_to_three_rows_sends_2_4_and_6() {
    let turn = [Input::Clockwise];
    let single = duel().lock(&["##........", "#...#####.", "##.#"], t(1, 1, 0), &turn);
    let triple = duel().lock(&TRIPLE, t(0, 1, 2), &turn);
    assert_eq!([single, duel().spin_double(), triple], [2, 4, 6].map(|it| (Some(Spin::Full), it)));
}

#[test]
fn a_spin_that_clears_nothing_is_seen_but_sends_nothing() {
    let heap = ["##........", "#...#####.", "##.######."];
    assert_eq!(duel().lock(&heap, t(1, 1, 0), &[Input::Clockwise]), (Some(Spin::Full), 0));
}

#[test]
fn with_one_front_corner_it_is_a_mini_which_sends_nothing() {
    assert_eq!(duel().mini(), (Some(Spin::Mini), 0));
    let mirrored = duel().lock(&["#########."], t(0, 7, 0), &[Input::Counterclockwise]);
    assert_eq!(mirrored, (Some(Spin::Mini), 0));
}

#[test]
fn the_last_kick_makes_a_mini_a_whole_spin() {
    let heap = ["##........", "#.........", "#.#", "#..######.", "#..#"];
    assert_eq!(duel().lock(&heap, t(0, 1, 2), &[Input::Clockwise]), (Some(Spin::Full), 2));
    let corners = |x, y| [(0, 0), (0, 2), (2, 2)].contains(&(x, y));
    assert_eq!(Spin::of(t(1, 0, 0), Kick::Earlier, corners), Some(Spin::Mini));
}

#[test]
fn a_mini_with_two_rows_counts_as_a_whole_spin() {
    assert_eq!(Streak::default().lock(2, Some(Spin::Mini), false).spin, Some(Spin::Full));
}

#[test]
fn a_spin_needs_a_t_three_corners_and_a_turn_as_its_last_move() {
    let turn = Input::Clockwise;
    assert_eq!(duel().lock(&["#.........", "#...#", "##.#"], t(1, 1, 0), &[turn]), (None, 1));
    assert_eq!(duel().lock(&["##........", "#...#", "##.#"], t(2, 1, 0), &[]), (None, 1));
    // It has a mini's corners, but has fallen or slid since it turned.
    assert_eq!(duel().lock(&[".#"], t(0, -1, 5).shifted(1, 0), &[turn, Input::Left]).0, None);
    assert_eq!(duel().lock(&[".#"], t(2, 0, 5), &[Input::Left, Input::Sink]).0, None);
    assert_eq!(duel().lock(&[".#"], t(3, -1, 5), &[Input::HalfTurn]).0, None);
    let other = Piece { shape: Shape::L, ..t(0, 0, 0) };
    assert_eq!(Spin::of(other, Kick::Last, |_, _| true), None);
}

#[test]
fn a_spin_that_locks_by_itself_counts_too() {
    let mut bench = duel();
    bench.heap(0, &["##........", "#...#", "##.#"]);
    bench.field(0).piece = t(1, 1, 0);
    bench.play(0, vec![(0, Input::Clockwise)], 30);
    assert_eq!(bench.attacks(), [(1, 4)]);
}

#[test]
fn back_to_back_sends_one_more_until_a_plain_clear() {
    let mut bench = duel();
    // A lock that clears nothing ends a combo, and not this.
    let mut alone = |clear: &dyn Fn(&mut Bench) -> u32| {
        bench.clear(0);
        clear(&mut bench)
    };
    let four = |bench: &mut Bench| bench.clear(4);
    assert_eq!([alone(&four), alone(&four)], [4, 5]);
    assert_eq!(
        [alone(&|it| it.spin_double().1), alone(&|it| it.mini().1), alone(&four)],
        [5, 1, 5]
    );
    assert_eq!([alone(&|it| it.clear(3)), alone(&four), alone(&four)], [2, 4, 5]);
}

#[test]
fn each_clear_in_a_row_sends_more() {
    let mut bench = duel();
    let sent: Vec<_> = (0..15).map(|_| bench.clear(1)).collect();
    assert_eq!(sent, [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!([2, 0, 2].map(|rows| bench.clear(rows)), [6, 0, 1]);
    let duel = &bench.field(0).duel;
    assert_eq!((duel.attack, duel.best_combo), (47, 16));
}

#[test]
fn an_empty_field_sends_ten() {
    assert_eq!(duel().lock(&[".#"; 4], BAR, &[]), (None, 10));
    let flat = Piece { turns: 0, x: 0, ..BAR };
    assert_eq!(duel().lock(&["....#"], flat, &[]), (None, 10));
}

#[test]
fn an_attack_first_cancels_ones_own_waiting_rows() {
    let mut bench = duel();
    bench.threaten(4);
    assert_eq!((bench.clear(2), bench.field(0).waiting.len()), (0, 3));
    assert_eq!((bench.clear(4), bench.field(0).waiting.len()), (1, 0));
    let struck =
        |news: &_| matches!(news, Happening::Did(0, Deed::Struck { attack: 4, cancelled: 3, .. }));
    assert!(bench.news.iter().any(struck));
}

#[test]
fn rows_wait_thirty_ticks_and_rise_only_at_a_lock_that_clears_nothing() {
    let mut bench = duel();
    bench.threaten(3);
    bench.wait(0, 29);
    bench.clear(0);
    assert_eq!(bench.field(0).waiting.len(), 2);
    bench.wait(0, 1);
    assert_eq!(bench.round.field(0).unwrap().rising(&bench.opening), (2, 0));
    bench.clear(1);
    bench.wait(0, 200);
    assert_eq!(bench.field(0).waiting.len(), 2);
    bench.clear(0);
    assert_eq!((bench.field(0).waiting.len(), bench.field(0).grid.height()), (0, 6));
}

#[test]
fn eight_rows_rise_at_most_with_one_hole_for_each_attack() {
    let mut bench = duel();
    (0..3).for_each(|_| bench.threaten(4));
    bench.wait(0, 30);
    bench.clear(0);
    let field = bench.field(0);
    let holes = |row: &[Cell; COLUMNS]| Vec::from_iter((0..10).filter(|&x| row[x] == Cell::Empty));
    let holes: Vec<_> = field.grid.rows()[..8].iter().map(holes).collect();
    assert!(holes.chunks(4).all(|rows| rows.iter().all(|row| row.len() == 1 && *row == rows[0])));
    assert_ne!(holes[0], holes[4]);
    assert_eq!((field.waiting.len(), field.grid.height()), (4, 12));
}

#[test]
fn enemies_take_turns_unless_one_is_chosen() {
    let mut bench = Bench::new(&[MODERN], &[1, 2, 1, 0, 0]);
    let next = |bench: &mut Bench| {
        bench.clear(2);
        bench.attacks().into_iter().map(|(to, _)| to).collect::<Vec<_>>()
    };
    assert_eq!([(); 4].map(|()| next(&mut bench)), [[1], [3], [4], [1]]);
    [4, 2].into_iter().for_each(|seat| bench.press(0, Input::Use(seat)));
    assert_eq!([(); 2].map(|()| next(&mut bench)), [[4], [4]]);
    bench.press(0, Input::Use(0));
    assert_eq!(next(&mut bench), [1]);

    // Rows for an enemy who is out are not lost, whether or not the field has heard of it.
    bench.press(0, Input::Use(3));
    assert!(bench.round.confirm(&mut wire::Confirmed::Quit(3), &bench.opening, &mut Vec::new()));
    assert_eq!(next(&mut bench), [4]);
    bench.take_all(0);
    assert_eq!([(); 2].map(|()| next(&mut bench)), [[4], [1]]);
}
