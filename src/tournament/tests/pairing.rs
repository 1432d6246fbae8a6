//! Each system's pairings, where the right ones are known.

use super::Outcome::*;
use super::*;
use crate::games::shared_data;

fn sorted(mut pairs: Vec<[EntrantNo; 2]>) -> Vec<[EntrantNo; 2]> {
    pairs.iter_mut().for_each(|sides| sides.sort_unstable());
    pairs.sort_unstable();
    pairs
}

#[test]
fn the_suggested_rounds_follow_the_turnout() {
    let rounds = |system| {
        [0, 2, 3, 4, 5, 6, 8, 9, 16, 32, 33, 128, 256]
            .map(|it| field(system, it).suggested_rounds())
    };
    assert_eq!(rounds(System::Swiss), [1, 1, 3, 3, 4, 4, 4, 5, 5, 5, 6, 7, 8]);
    assert_eq!(rounds(System::RoundRobin), [1, 1, 3, 3, 5, 5, 7, 9, 15, 31, 33, 127, 254]);
    assert_eq!(rounds(System::Knockout), [1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8]);
    assert_eq!(System::ALL.map(|it| field(it, 6).most_rounds()), [MOST_ROUNDS, 10, 3]);
}

#[test]
fn the_top_half_meets_the_bottom_half_first() {
    let mut tournament = field(System::Swiss, 9);
    tournament.order(Request::Start);
    assert_eq!(tournament.pairs(), [[0, 4], [5, 1], [2, 6], [7, 3]]);
    assert_eq!(tournament.round().unwrap().byes, [8]);
}

#[test]
fn winners_meet_winners_and_change_sides() {
    let mut tournament = field(System::Swiss, 8);
    tournament.play_round(by_seed);
    tournament.order(Request::Start);
    assert_eq!(tournament.pairs(), [[3, 0], [1, 2], [4, 7], [6, 5]]);
}

#[test]
fn team_mates_are_apart_unless_the_scores_bring_them_together() {
    let mut tournament = open("xiangqi", System::Swiss);
    let teams = [("A", "1"), ("B", "2"), ("C", "1"), ("D", "2")];
    tournament.order(Request::Add(teams.map(|(name, team)| of_team(name, team)).into()));
    tournament.play_round(|[first, _]| if first % 2 == 0 { First } else { Second });
    assert!(tournament.pairs().iter().all(|[a, b]| a % 2 != b % 2));
    tournament.order(Request::Start);
    assert_eq!(sorted(tournament.pairs()), [[0, 2], [1, 3]]);
}

#[test]
fn colours_are_given_up_before_a_rematch_and_a_forfeit_has_none() {
    for (outcome, conceded) in [(Draw, vec![Concession::Colours]), (FirstByForfeit, vec![])] {
        let mut tournament = field(System::Swiss, 4);
        tournament.impose(&[([0, 2], outcome), ([1, 3], outcome)], &[]);
        tournament.impose(&[([0, 3], Draw), ([1, 2], Draw)], &[]);
        tournament.play_round(by_seed);
        assert_eq!(sorted(tournament.pairs()), [[0, 1], [2, 3]]);
        assert_eq!(tournament.round().unwrap().concessions, conceded);
    }
}

#[test]
fn more_rounds_than_opponents_are_paired_and_say_so() {
    let mut tournament = field(System::Swiss, 3);
    tournament.amend(|plan| plan.rounds = Some(6));
    (0..6).for_each(|_| tournament.play_round(by_seed));
    let has =
        |it| Vec::from_iter(tournament.rounds.iter().map(|round| round.concessions.contains(&it)));
    assert_eq!(has(Concession::Rematch), [false, false, false, true, true, true]);
    assert_eq!(has(Concession::Bye), has(Concession::Rematch));
    assert!(tournament.standings().iter().map(|row| row.points).eq([12, 8, 4]));
}

#[test]
fn a_small_field_is_not_paired_into_a_corner() {
    for (players, rounds) in [(5, 5), (6, 4), (6, 5), (7, 7), (8, 7), (9, 9), (10, 9), (12, 11)] {
        for seed in 0..if players < 9 { 40 } else { 4 } {
            let (mut rng, mut tournament) =
                (fastrand::Rng::with_seed(seed), field(System::Swiss, players));
            tournament.amend(|plan| plan.rounds = Some(rounds));
            (0..rounds).for_each(|_| tournament.play_round(|_| random_result(&mut rng)));
            let mut conceded = tournament.rounds.iter().flat_map(|round| &round.concessions);
            let is_cornered =
                conceded.any(|it| [Concession::Rematch, Concession::Bye].contains(it));
            assert!(!is_cornered, "{players} players, seed {seed}");
        }
    }
}

#[test]
fn a_round_robin_follows_the_berger_tables() {
    let Some(path) = shared_data("tournament/berger.tsv") else { return };
    let text = std::fs::read_to_string(path).unwrap();
    let lines: Vec<Vec<_>> = text.lines().skip(1).map(|it| it.split('\t').collect()).collect();
    assert_eq!(lines.len(), (3..20).step_by(2).sum::<usize>());
    for table in lines.chunk_by(|a, b| a[0] == b[0]) {
        let size: EntrantNo = table[0][0].parse().unwrap();
        for players in [size - 1, size] {
            let mut tournament = field(System::RoundRobin, players.into());
            tournament.amend(|plan| plan.twice = true);
            for (round, line) in table.iter().chain(table).enumerate() {
                let board = |text: &str| {
                    let (a, b) = text.split_once('-').unwrap();
                    let sides = if round < table.len() { [a, b] } else { [b, a] };
                    sides.map(|it| it.parse::<EntrantNo>().unwrap() - 1)
                };
                let (byes, boards): (Vec<_>, Vec<_>) =
                    line[2].split(' ').map(board).partition(|it| it.contains(&players));
                tournament.play_round(by_seed);
                assert_eq!(tournament.pairs(), boards, "{players} players, round {round}");
                let byes: Vec<_> = byes.iter().map(|[a, b]| *a.min(b)).collect();
                assert_eq!(tournament.round().unwrap().byes, byes);
            }
            assert!(tournament.is_over());
        }
    }
}

#[test]
fn a_round_robin_keeps_its_field_and_may_run_into_a_second_cycle() {
    let mut tournament = field(System::RoundRobin, 5);
    tournament.order(Request::Withdraw(0));
    tournament.amend(|plan| plan.rounds = Some(4));
    tournament.play_round(by_seed);
    assert_eq!(tournament.pairs(), [[0, 3], [1, 2]]);
    tournament.order(Request::Withdraw(tournament.entrants[3].members[0]));
    tournament.order(Request::Start);
    assert_eq!(tournament.pairs(), [[3, 2], [0, 1]]);
    assert_eq!(tournament.board(0).unwrap().outcome(), Some(SecondByForfeit));
    tournament.finish_round(by_seed);
    (0..2).for_each(|_| tournament.play_round(by_seed));
    assert_eq!(tournament.pairs(), [[3, 0], [2, 1]]);
    assert!(tournament.is_over());
}

#[test]
fn a_knockout_gives_the_top_seeds_byes_and_keeps_its_bracket() {
    let mut tournament = field(System::Knockout, 6);
    tournament.play_round(|movers| by_seed(movers).reversed());
    assert_eq!(sorted(tournament.pairs()), [[2, 5], [3, 4]]);
    assert_eq!(tournament.round().unwrap().byes, [0, 1]);
    tournament.play_round(by_seed);
    assert_eq!(sorted(tournament.pairs()), [[0, 4], [1, 5]]);
    assert_eq!(tournament.places(), [(1, 0), (1, 1), (3, 4), (3, 5), (5, 2), (5, 3)]);
    assert_eq!(tournament.podium(), []);
    tournament.play_round(|movers| by_seed(movers).reversed());
    assert_eq!(tournament.places(), [(1, 1), (2, 0), (3, 4), (3, 5), (5, 2), (5, 3)]);
    assert_eq!(tournament.podium().len(), 4);
}

#[test]
fn a_board_at_which_neither_came_gives_a_bye() {
    let mut tournament = field(System::Knockout, 4);
    tournament.play_round(|movers| if movers.contains(&0) { NeitherCame } else { by_seed(movers) });
    tournament.order(Request::Start);
    assert_eq!((tournament.pairs().len(), &tournament.round().unwrap().byes), (0, &vec![1]));
    assert!(tournament.is_over());
    assert_eq!(tournament.places(), [(1, 1), (2, 0), (2, 2), (2, 3)]);
}
