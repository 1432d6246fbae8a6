use super::*;
use crate::games::Ending;

#[test]
fn three_rows_send_two_and_four_send_three_to_each_enemy_with_one_hole() {
    for (cleared, sent) in [(1, 0), (2, 0), (3, 2), (4, 3)] {
        let mut bench = Bench::new(&[], &[1, 1, 2, 0]);
        bench.field(0).grid = grid(&vec![".#"; cleared]);
        bench.drop_bar(0);
        (0..4).for_each(|seat| bench.take_all(seat));
        assert_eq!([0, 1, 2, 3].map(|seat| bench.field(seat).waiting.len()), [0, 0, sent, sent]);
        let rows = &bench.field(2).waiting;
        assert!(
            rows.iter().all(|(row, _)| *row == rows[0].0
                && matches!(row, Landing::Row(h) if h.count_ones() == 1))
        );
    }
}

#[test]
fn overtime_starts_at_three_minutes_or_after_a_knockout_and_quickens() {
    let rows_by = |knockout: Option<u32>, seconds: u32| {
        let mut bench = Bench::new(&[], &[0, 0, 0]);
        if let Some(second) = knockout {
            (bench.field(2).out, bench.field(2).tick) = (true, 180 + 60 * second);
        }
        (0..=seconds).for_each(|s| {
            assert!(bench.round.run_clock(180 + 60 * s, &bench.opening, &mut bench.news))
        });
        bench.round.lane(0).unwrap().inbox.len()
    };
    assert_eq!([189, 190, 240, 300, 310].map(|seconds| rows_by(None, seconds)), [0, 1, 6, 18, 28]);
    assert_eq!([59, 60].map(|seconds| rows_by(Some(20), seconds)), [0, 1]);
}

/// Each seat's team, its tick, and whether it is out there.
fn result(seats: &[(Team, u32, bool)]) -> Option<(Ending, Vec<i32>)> {
    let mut bench = Bench::new(&[], &seats.iter().map(|seat| seat.0).collect::<Vec<_>>());
    for (seat, &(_, tick, out)) in (0..).zip(seats) {
        (bench.field(seat).tick, bench.field(seat).out) = (tick, out);
    }
    bench.round.result(&bench.opening)
}

#[test]
fn losers_pay_by_survival_and_the_winners_split_the_pot_with_their_fallen() {
    let won = |winners: &[Seat], points: &[i32]| {
        Some((Ending::win("last_standing", winners.into()), points.into()))
    };
    assert_eq!(
        result(&[(0, 300, true), (0, 501, false), (0, 500, true)]),
        won(&[1], &[-20, 30, -10])
    );
    let three_against_one = [(1, 200, true), (1, 900, false), (2, 800, true), (1, 300, true)];
    assert_eq!(result(&three_against_one), won(&[0, 1, 3], &[3, 4, -10, 3]));
    assert_eq!(
        result(&[(0, 700, true), (0, 700, true), (0, 9, true)]),
        Some((Ending::draw("fell_together"), vec![0; 3]))
    );
}

#[test]
fn the_winner_waits_for_the_survivors_stream_to_pass_the_knockout() {
    assert_eq!(result(&[(0, 500, true), (0, 500, false)]), None);
    assert_eq!(result(&[(0, 500, false), (0, 900, false)]), None);
    // The lagging player turns out to have fallen first.
    assert_eq!(result(&[(0, 500, true), (0, 490, true)]).unwrap().0.winners, [0]);
}

#[test]
fn leaving_costs_the_least_that_staying_out_would() {
    let mut bench = Bench::new(&[], &[0, 1, 1, 0, 0]);
    (bench.field(4).tick, bench.field(4).out) = (200, true);
    let forfeits = [0, 1, 4].map(|seat| bench.round.forfeit(seat, &bench.opening));
    assert_eq!(forfeits, [Some(20), None, Some(30)]);
}

#[test]
fn a_round_needs_two_sides_unless_the_table_has_one_seat() {
    let refusal = |teams: &[Option<Team>]| {
        let seats: Vec<_> = teams.iter().map(|team| team.map(Stance::from)).collect();
        Opening::new(&Rules::default(), &seats, 0).err().map(|reason| reason.code)
    };
    assert_eq!(refusal(&[Some(0), None]).unwrap(), "blocks_too_few");
    assert_eq!(refusal(&[Some(1), None, Some(1)]).unwrap(), "blocks_one_side");
    assert_eq!([refusal(&[Some(0), None, Some(0)]), refusal(&[Some(2)])], [None, None]);
    assert!(uneven(&[Some(1), Some(1), Some(0)]) && !uneven(&[Some(1), None, Some(2), Some(0)]));
    assert_eq!(
        [99, 100, 500, 2000].map(Title::of),
        [Title::Apprentice, Title::Bricklayer, Title::Builder, Title::Engineer]
    );
}
