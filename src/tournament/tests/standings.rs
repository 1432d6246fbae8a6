//! Points, tie-breaks, places and teams.

use serde_json::Value;

use super::Outcome::*;
use super::*;
use crate::games::shared_data;
use crate::tournament::card::Meeting;
use crate::tournament::standings::tally;

/// A round of the reference data, such as `13b=` or `0-U`.
fn lot(text: &Value) -> Lot {
    let text = text.as_str().unwrap();
    let (opponent, rest) = text.split_at(text.len() - 2);
    let side = usize::from(rest.starts_with('b'));
    let outcome = match (opponent, &rest[1..]) {
        (_, "U" | "F") | ("0", "+") => return Lot::Bye(2),
        (_, "H") => return Lot::Bye(1),
        ("0", _) => return Lot::Absent,
        (_, "1") => First,
        (_, "=") => Draw,
        (_, "0") => Second,
        (_, "+") => FirstByForfeit,
        _ => SecondByForfeit,
    };
    let outcome = Some(if side == 0 { outcome } else { outcome.reversed() });
    let opponent = opponent.parse::<EntrantNo>().unwrap() - 1;
    Lot::Game(Meeting { board: 0, opponent, side, outcome })
}

/// By way of cards, since the data has half-point byes and a field above our limit.
#[test]
fn the_tie_breaks_agree_with_the_reference_data() {
    let mut compared = 0;
    for name in ["tec-round-robin-6", "tec-swiss-16", "swiss-13", "swiss-52", "swiss-284"] {
        let Some(path) = shared_data(&format!("tournament/{name}.jsonl")) else { return };
        let text = std::fs::read_to_string(path).unwrap();
        let lines: Vec<Value> = text.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        let lots = |line: &Value| line["rounds"].as_array().unwrap().iter().map(lot).collect();
        let cards: Vec<Vec<Lot>> = lines.iter().map(lots).collect();
        // Whoever was never paired is not of the field.
        let paired = lines.iter().zip(&cards).filter(|(_, it)| !card::is_blank(it));
        let lowest = paired.map(|(it, _)| it["points"].as_f64().unwrap()).fold(99.0, f64::min);
        for ((row, line), card) in tally(&cards).iter().zip(&lines).zip(&cards) {
            let given = |key: &str| line[key].as_f64().unwrap();
            let half_byes = card.iter().filter(|&&it| it == Lot::Bye(1)).count() as f64;
            let opponents = given("opponents") + (given("byes") + half_byes) * lowest;
            let ours = [row.points, row.wins, row.second_games, row.second_wins].map(f64::from);
            assert_eq!(ours, ["points", "wins", "black_games", "black_wins"].map(given), "{line}");
            assert_eq!(f64::from(row.opponents), opponents, "{name}: {line}");
            assert_eq!(row.text(TieBreak::Beaten), given("sb").to_string(), "{name}: {line}");
            compared += 1;
        }
    }
    assert_eq!(compared, 371);
}

#[test]
fn the_worked_round_robin_has_its_places() {
    let Some(path) = shared_data("tournament/tec-round-robin-6.jsonl") else { return };
    let text = std::fs::read_to_string(path).unwrap();
    let lines: Vec<Value> = text.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let mut tournament = field(System::RoundRobin, 6);
    for round in 0..5 {
        let game = |(entrant, line): (EntrantNo, &Value)| {
            let meeting = lot(&line["rounds"][round]).meeting().filter(|it| it.side == 0)?;
            Some(([entrant, meeting.opponent], meeting.outcome?))
        };
        tournament.impose(&(0..).zip(&lines).filter_map(game).collect::<Vec<_>>(), &[]);
    }
    // The second and the third drew, and are equal in all else.
    assert_eq!(tournament.places(), [(1, 0), (2, 1), (2, 2), (4, 3), (5, 4), (6, 5)]);
    tournament.amend(|plan| plan.tie_breaks = vec![TieBreak::Direct, TieBreak::SecondWins]);
    assert_eq!(tournament.places(), [(1, 0), (2, 1), (2, 2), (4, 5), (5, 4), (6, 3)]);
    let direct =
        tournament.standings().iter().map(|it| it.text(TieBreak::Direct)).collect::<Vec<_>>();
    assert_eq!(direct, ["4", "1", "1", "3", "2", "1"]);
}

#[test]
fn tie_breaks_apply_in_the_plans_order() {
    let mut tournament = field(System::Swiss, 4);
    tournament.impose(&[([0, 1], Second), ([2, 3], Draw)], &[]);
    tournament.impose(&[([3, 0], Second), ([1, 2], Second)], &[]);
    let mut order = |tie_breaks: &[TieBreak]| {
        tournament.amend(|plan| plan.tie_breaks = tie_breaks.into());
        tournament.places()[1..3].to_vec()
    };
    assert_eq!(order(&[]), [(2, 0), (2, 1)]);
    assert_eq!(order(&[TieBreak::Wins, TieBreak::SecondWins]), [(2, 0), (2, 1)]);
    for decisive in [TieBreak::Opponents, TieBreak::Beaten, TieBreak::Direct] {
        assert_eq!(order(&[TieBreak::Wins, decisive]), [(2, 1), (3, 0)]);
    }
    let mut tournament = field(System::Swiss, 4);
    tournament.impose(&[([0, 1], First), ([3, 2], Second)], &[]);
    tournament.impose(&[([1, 3], First)], &[]);
    let mut leader = |tie_breaks: &[TieBreak]| {
        tournament.amend(|plan| plan.tie_breaks = tie_breaks.into());
        tournament.places()[..2].to_vec()
    };
    assert_eq!(leader(&[TieBreak::SecondWins, TieBreak::Beaten]), [(1, 2), (2, 0)]);
    assert_eq!(leader(&[TieBreak::Beaten, TieBreak::SecondWins]), [(1, 0), (2, 2)]);
    // Not all three have met.
    assert_eq!(leader(&[TieBreak::Direct]), [(1, 0), (1, 1)]);
}

#[test]
fn a_bye_has_the_plans_points_and_adds_the_lowest_score() {
    let mut tournament = field(System::Swiss, 3);
    tournament.play_round(|_| Draw);
    // A latecomer's zero is not the lowest score until they are paired.
    tournament.order(Request::Add(vec![named("Late")]));
    for (points, expected) in [(2, (2, 1, 1)), (1, (1, 0, 1)), (0, (0, 0, 0))] {
        tournament.amend(|plan| plan.bye_points = points);
        let row = tournament.standings().into_iter().find(|row| row.entrant == 2).unwrap();
        assert_eq!((row.points, row.wins, row.opponents), expected);
        assert_eq!(tournament.card(2), [Lot::Bye(points)]);
    }
    assert_eq!(tournament.card(3), [Lot::Absent]);
}

#[test]
fn teams_rank_by_their_best_places_and_short_ones_last() {
    let mut tournament = open("xiangqi", System::RoundRobin);
    let teams = ["短", "甲", "乙", "乙", "甲", "", "甲", "丙", "丙"];
    let players = (0..).zip(teams).map(|(at, team)| of_team(&format!("P{at}"), team));
    tournament.order(Request::Add(players.collect()));
    tournament.amend(|plan| plan.team_size = 2);
    let places = |it: &Tournament| {
        Vec::from_iter(it.team_standings(&it.standings()).iter().map(|it| it.place))
    };
    assert_eq!(places(&tournament), [1, 1, 1, 4]);
    (0..9).for_each(|_| tournament.play_round(by_seed));
    let teams = tournament.team_standings(&tournament.standings());
    let lines: Vec<_> = teams.iter().map(|it| (it.place, &*it.team, it.sum)).collect();
    assert_eq!(lines, [(1, "甲", 7), (2, "乙", 7), (3, "丙", 17), (4, "短", 1)]);
    assert_eq!(teams[0].members, [(1, 2), (4, 5)]);
    assert_eq!(places(&field(System::Swiss, 4)), [0; 0]);
}

#[test]
fn every_lot_has_words() {
    let outcomes = [First, Second, Draw, FirstByForfeit, SecondByForfeit, NeitherCame].map(Some);
    let texts = |side, lang| {
        let lot = |outcome| Lot::Game(Meeting { board: 0, opponent: 1, side, outcome }).text(lang);
        [None].into_iter().chain(outcomes).map(lot).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(texts(0, Lang::Zh), "先手 先胜 先负 先和 对手弃权 弃权 弃权");
    assert_eq!(texts(1, Lang::Zh), "后手 后负 后胜 后和 弃权 对手弃权 弃权");
    assert!(Lang::En.has(&format!("concession-{}", Concession::HigherBye.code())));
}
