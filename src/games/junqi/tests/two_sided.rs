//! The board of two players.

use super::point;
use crate::games::junqi::{Board, Junqi, Way};
use crate::games::{Game, Layouts, Referee, Rules};
use crate::i18n::Lang;

fn rules() -> Rules {
    Rules::parse(["players=2", "board=two-sided"]).unwrap()
}

/// Each seat has its flag, and these pieces.
fn referee(bottom: &str, top: &str) -> Box<dyn Referee> {
    Junqi.referee(&rules(), Some(&format!("5:Fh1,{bottom}/5:Fh17,{top} 0 0"))).unwrap()
}

fn targets(referee: &dyn Referee) -> String {
    let legal = referee.legal();
    Vec::from_iter(legal.iter().map(|it| it.split_once('-').unwrap().1)).join(" ")
}

#[test]
fn two_arms_are_joined_by_three_railways() {
    let board = Board::TwoSided;
    assert_eq!((board.points().count(), board.lines().len()), (60, 7));
    let crossings = board.links().filter(|(one, other, _)| one.row() < 8 && other.row() > 8);
    let due = [("g12", "g6"), ("i12", "i6"), ("k12", "k6")];
    assert!(crossings.eq(due.map(|(one, other)| (point(one), point(other), Way::Rail))));
    assert!(board.links().all(|(one, other, _)| board.has(one) && board.has(other)));
}

#[test]
fn a_piece_runs_across_the_front_but_not_over_the_mountains() {
    assert_eq!(targets(&*referee("7g3", "2g14")), "g14 g13 g12 g6 g5 g4 h3 g2");
    assert_eq!(targets(&*referee("7i6", "2g14")), "i12 g6 h6 j6 k6 h5 i5 j5");
    assert_eq!(targets(&*referee("7h6", "2g14")), "g6 i6 j6 k6 h5");
    assert_eq!(referee("1h6", "2g14").play("h6-h16").unwrap().facts, "move");
}

#[test]
fn the_rest_of_the_cross_is_not_there() {
    for (text, code) in [
        ("g6-g7", "junqi_no_point"),
        ("g6-f7", "junqi_no_point"),
        ("i9-i6", "junqi_no_point"),
        ("g6-h12", "junqi_no_turning"),
    ] {
        assert_eq!(referee("7g6", "2g14").play(text).unwrap_err().code, code, "{text}");
    }
    let outside = Junqi.referee(&rules(), Some("5:Fh1,7i9/5:Fh17,2g14 0 0"));
    assert_eq!(outside.err().unwrap().code, "junqi_position_syntax");
}

#[test]
fn the_rule_means_nothing_to_four_players_and_two_keep_the_cross_without_it() {
    for (pairs, points) in [
        (&["board=two-sided"][..], 129),
        (&["players=2"], 129),
        (&["players=2", "board=two-sided"], 60),
    ] {
        let view = Junqi.first_view(&Rules::parse(pairs).unwrap()).unwrap();
        assert_eq!(view.scene(Lang::Zh).points.len(), points, "{pairs:?}");
    }
}

#[test]
fn a_layout_is_swapped_by_the_points_of_its_own_scene() {
    let points = Junqi.first_view(&rules()).unwrap().scene(Lang::Zh).points;
    let index = |name| points.iter().position(|it| it.name == name).unwrap();
    let layout = "745391.2.6B5.184.B.76M312MFM23";
    let swap = |seat, names: [_; 2]| Junqi.swap(&rules(), seat, layout, names.map(index));
    assert!(swap(0, ["g6", "h6"]).unwrap().starts_with("47539"));
    assert!(swap(1, ["k12", "i12"]).unwrap().starts_with("54739"));
    assert_eq!(swap(0, ["g6", "g12"]).unwrap_err().code, "junqi_not_your_piece");
}

#[test]
fn its_diagram_has_only_its_own_points() {
    let diagram = referee("7g6", "2g12").diagram(Lang::En);
    let words = |line| diagram.lines().nth(line).unwrap().split_whitespace().collect::<String>();
    assert_eq!([5, 6, 7, 13].map(words), ["12*2....", "|^|^|", "6+7....", "ghijk"]);
}
