//! How a game is told to each viewer.

use super::{referee, rules};
use crate::games::junqi::{Battle, Junqi, Milestone, Rank};
use crate::games::{Layouts, Seat, View};
use crate::i18n::Lang;

/// The game of `viewer`, or with everything shown, after `moves`.
fn played(position: &str, moves: &str, viewer: Option<Seat>) -> Battle {
    let mut game = referee(position);
    let mut view = Junqi.recall(&rules(position.split('/').count()), position, viewer).unwrap();
    moves.split_whitespace().for_each(|text| view.apply(&game.play(text).unwrap()).unwrap());
    Battle::inside(&*view).unwrap().clone()
}

/// One piece attacks another.
fn fight(pair: &str, viewer: Option<Seat>, lang: Lang) -> String {
    let (one, other) = pair.split_at(1);
    let flag = if other == "F" { "3j17" } else { "Fj17" };
    let position = format!("5:Fh1,2k1,{one}h16/5:{flag},2k13,{other}h17 0 0");
    played(&position, "h16-h17", viewer).notation(lang).remove(0)
}

#[test]
fn each_kind_of_fight_has_its_name() {
    for (pair, chinese, english) in [
        ("76", "师长 吃 旅长", "Major General takes Brigadier"),
        ("67", "旅长 撞 师长", "Brigadier falls to Major General"),
        ("55", "团长 同归于尽", "Colonel falls with its foe"),
        ("B9", "炸弹 炸 司令", "Bomb blows up Marshal"),
        ("8B", "军长 撞 炸弹", "General hits a bomb"),
        ("1M", "工兵 挖 地雷", "Engineer clears a mine"),
        ("4M", "营长 踩 地雷", "Major hits a mine"),
        ("3F", "连长 扛旗", "Captain takes the flag"),
        ("BF", "炸弹 炸 军旗", "Bomb blows up Flag"),
    ] {
        assert_eq!([Lang::Zh, Lang::En].map(|lang| fight(pair, None, lang)), [chinese, english]);
    }
}

#[test]
fn a_seat_is_told_only_the_ranks_that_it_knew() {
    for (pair, attacker, defender) in [
        ("76", "师长 吃 暗子", "暗子 吃 旅长"),
        ("55", "团长 同归于尽", "与 团长 同归于尽"),
        ("5B", "团长 同归于尽", "暗子 撞 炸弹"),
        // The flag that is shown proves the marshal, and only an engineer clears a mine.
        ("B9", "炸弹 炸 司令", "炸弹 炸 司令"),
        ("1M", "工兵 挖 地雷", "工兵 挖 地雷"),
        ("9M", "司令 踩 地雷", "司令 踩 地雷"),
        ("3F", "连长 扛旗", "暗子 扛旗"),
    ] {
        assert_eq!([0, 1].map(|seat| fight(pair, Some(seat), Lang::Zh)), [attacker, defender]);
    }
}

const FOUR: &str = "5:Fh1,9g6,7k6,2k1/5:Fq8,6l7,2q11/5:Fj17,2g13/5:Fa10,Bf7,2b7 0 0";

#[test]
fn an_onlooker_has_the_move_and_its_outcome() {
    assert_eq!(played(FOUR, "k6-l7", Some(2)).notation(Lang::En), ["k6-l7 wins"]);
}

#[test]
fn every_loss_is_listed_and_marshals_and_exits_are_marked() {
    let moves = "k6-l7 q11-p11 pass f7-g6 pass resign";
    let fallen = |viewer| [0, 1, 3].map(|seat| played(FOUR, moves, viewer).fallen(seat));
    let all = [Rank::Marshal, Rank::Brigade, Rank::Bomb].map(|rank| vec![Some(rank)]);
    assert_eq!(fallen(None), all);
    assert_eq!(fallen(Some(2)), [all[0].clone(), vec![None], all[2].clone()]);
    let due = [Milestone { ply: 4, seat: 0, out: false }, Milestone { ply: 6, seat: 1, out: true }];
    assert!(played(FOUR, moves, Some(2)).milestones().eq(due));
}

#[test]
fn one_who_was_claimed_against_did_not_resign() {
    let mut game = played(FOUR, "resign resign", None);
    game.note_claim(1);
    let game = game.after(2);
    assert_eq!(game.notation(Lang::En), ["Resigns", "Stayed away"]);
    assert!(game.diagram(0, Lang::En).contains("Red  Resigned\n   * Green  Stayed away"));
}
