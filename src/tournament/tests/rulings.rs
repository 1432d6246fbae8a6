//! Results, forfeits, replays, and changes to a pairing or the plan.

use super::Outcome::*;
use super::Request::*;
use super::*;

fn points(tournament: &Tournament) -> Vec<u16> {
    tournament.cards().iter().map(|it| card::points(it)).collect()
}

#[test]
fn a_round_waits_for_every_result() {
    let mut tournament = field(System::Swiss, 6);
    assert_eq!(tournament.refusal(ORGANISER, Finish), "tournament_no_round");
    tournament.order(Start);
    tournament.score(1, Draw);
    for request in [Start, Finish] {
        let why = tournament.clone().grant(ORGANISER, request).unwrap_err();
        assert_eq!(why.message(Lang::En), "There is no result yet on board 1, 3.");
    }
    let beyond = Result { round: 0, board: 3, outcome: Some(Draw) };
    assert_eq!(tournament.refusal(ORGANISER, beyond), "no_such_board");
    tournament.finish_round(by_seed);
    tournament.order(Finish);
    assert!(tournament.is_over());
    assert_eq!(tournament.refusal(ORGANISER, Start), "tournament_over");
    tournament.amend(|plan| plan.rounds = Some(2));
    tournament.order(Pause(true));
    tournament.order(Start);
    assert!(!tournament.paused);
}

#[test]
fn a_past_result_can_be_corrected_but_not_replayed() {
    let past = |outcome| Result { round: 0, board: 0, outcome };
    let mut tournament = field(System::Swiss, 4);
    tournament.play_round(by_seed);
    tournament.order(Start);
    tournament.order(past(Some(Draw)));
    assert_eq!(points(&tournament), [1, 2, 1, 0]);
    assert_eq!(tournament.refusal(ORGANISER, past(None)), "tournament_round_past");
    let mut knockout = field(System::Knockout, 4);
    (0..2).for_each(|_| knockout.play_round(by_seed));
    assert_eq!(knockout.refusal(ORGANISER, past(Some(Second))), "tournament_round_past");
}

#[test]
fn a_ruling_keeps_the_game_and_a_replay_drops_it() {
    let (mut tournament, table) = (field(System::Swiss, 2), Some(Id([1; 12])));
    tournament.order(Start);
    tournament.apply(Change::Decided { round: 0, board: 0, outcome: Some(First), table }).unwrap();
    tournament.score(0, Second);
    assert_eq!(tournament.board(0).unwrap().game().played_at, table);
    tournament.score(0, None);
    assert_eq!(*tournament.board(0).unwrap(), Board::new([0, 1]));
    assert!(!tournament.is_over());
}

#[test]
fn withdrawing_forfeits_only_an_open_game_and_keeps_the_row() {
    let mut tournament = field(System::Swiss, 4);
    tournament.order(Start);
    tournament.score(0, First);
    [0, 1].into_iter().for_each(|player| tournament.order(Withdraw(player)));
    assert_eq!(points(&tournament), [2, 0, 0, 2]);
    tournament.order(Start);
    assert_eq!((tournament.pairs(), tournament.standings().len()), (vec![[2, 3]], 4));
}

#[test]
fn two_forfeits_running_withdraw_until_the_organiser_forgives() {
    let absent = |movers: [EntrantNo; 2]| {
        movers.iter().position(|&it| it == 0).map_or(Draw, Outcome::forfeited_by)
    };
    let mut tournament = field(System::Swiss, 16);
    tournament.amend(|plan| plan.rounds = Some(9));
    tournament.play_round(absent);
    tournament.play_round(by_seed);
    (0..2).for_each(|_| tournament.play_round(absent));
    assert!(tournament.round().unwrap().includes(0));
    tournament.play_round(by_seed);
    assert_eq!(tournament.field(), Vec::from_iter(1..16));
    tournament.order(Admit(0));
    tournament.play_round(absent);
    tournament.order(Start);
    assert!(tournament.round().unwrap().includes(0));
}

#[test]
fn a_pairing_changes_until_its_game_is_played() {
    let mut tournament = field(System::Swiss, 5);
    tournament.order(Start);
    tournament.apply(Change::TableOpened(0, Id([1; 12]))).unwrap();
    tournament.order(Swap(0, 2));
    assert_eq!(tournament.board(0).unwrap().table(), None);
    tournament.order(Swap(3, 4));
    assert_eq!(tournament.pairs(), [[2, 0], [4, 1]]);
    tournament.order(Add(vec![named("Late"), named("Later")]));
    assert_eq!(tournament.refusal(ORGANISER, Swap(5, 6)), "tournament_neither_paired");
    assert_eq!(tournament.refusal(ORGANISER, PairUp(5, 0)), "tournament_has_board");
    tournament.order(PairUp(5, 3));
    assert_eq!((tournament.pairs()[2], tournament.round().unwrap().byes.len()), ([5, 3], 0));
    tournament.score(0, Draw);
    assert_eq!(tournament.refusal(ORGANISER, Swap(0, 1)), "tournament_game_played");
    let mut fixed = field(System::RoundRobin, 4);
    fixed.order(Start);
    assert_eq!(fixed.refusal(ORGANISER, Swap(0, 1)), "tournament_swiss_only");
    fixed.order(Swap(0, 3));
    assert_eq!(fixed.pairs()[0], [3, 0]);
}

#[test]
fn the_bye_takes_the_board_of_someone_who_has_left() {
    let mut tournament = field(System::Swiss, 3);
    tournament.order(Start);
    tournament.order(Withdraw(1));
    tournament.order(Swap(1, 2));
    assert_eq!((tournament.pairs(), points(&tournament)), (vec![[0, 2]], vec![0; 3]));
}

#[test]
fn a_knockouts_draw_is_replayed_faster_and_the_third_wins_for_the_second_mover() {
    let mut tournament = field(System::Knockout, 2);
    tournament.order(Start);
    let mut setups = Vec::new();
    for movers in [[0, 1], [1, 0], [0, 1]] {
        let board = tournament.board(0).unwrap();
        assert_eq!((board.movers(), board.outcome()), (movers, None));
        setups.push(tournament.setup_at(board));
        tournament.score(0, Draw);
    }
    assert!(setups[0] != setups[1] && setups[1] != setups[2]);
    assert_eq!((tournament.is_over(), tournament.places()), (true, vec![(1, 1), (2, 0)]));
}

#[test]
fn a_mistaken_draw_on_a_real_board_can_be_taken_back() {
    let mut tournament = field(System::Knockout, 2);
    tournament.order(Start);
    tournament.score(0, Draw);
    tournament.score(0, First);
    assert_eq!(tournament.places(), [(1, 1), (2, 0)]);
    tournament.score(0, None);
    assert_eq!(tournament.board(0).unwrap().games.len(), 2);
    tournament.score(0, None);
    assert_eq!(*tournament.board(0).unwrap(), Board::new([0, 1]));
}

#[test]
fn an_unfit_plan_or_time_is_refused() {
    let mut tournament = field(System::RoundRobin, 4);
    (0..2).for_each(|_| tournament.play_round(by_seed));
    let refusal = |change: &dyn Fn(&mut Plan)| {
        let mut plan = tournament.plan.clone();
        change(&mut plan);
        tournament.refusal(ORGANISER, Replan(plan))
    };
    assert_eq!(refusal(&|it| it.system = System::Swiss), "tournament_begun");
    assert_eq!(refusal(&|it| it.rounds = Some(0)), "tournament_rounds");
    assert_eq!(refusal(&|it| it.rounds = Some(1)), "tournament_rounds_between");
    assert_eq!(refusal(&|it| it.rounds = Some(7)), "tournament_rounds_between");
    assert_eq!(refusal(&|it| it.bye_points = 3), "tournament_bye_points");
    assert_eq!(refusal(&|it| it.team_size = 0), "tournament_team_size");
    assert_eq!(refusal(&|it| it.tie_breaks.push(TieBreak::Wins)), "tournament_tie_break_twice");
    assert_eq!(refusal(&|it| *it = open("morris", it.system).plan), "tournament_other_game");
    let time =
        |board, side, seconds| tournament.refusal(ORGANISER, AddTime { board, side, seconds });
    assert_eq!(time(None, None, 0), "tournament_seconds");
    assert_eq!(time(None, Some(2), 60), "tournament_side");
    assert_eq!(time(Some(2), None, 60), "no_such_board");
}
