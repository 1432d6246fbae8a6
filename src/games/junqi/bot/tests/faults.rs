//! Kinds of blunder that no level makes, and the defence of the ally.

use super::*;
use crate::games::junqi::Kind;

/// What every level plays in a position, with several seeds.
fn answers(battle: &Battle) -> Vec<String> {
    let answer =
        |skill: u8, seed| player(&skill.to_string(), seed).choose(battle, 0, Budget::ENDLESS);
    SKILLS.flat_map(|skill| (0..8).map(move |seed| answer(skill, seed).unwrap())).collect()
}

fn assert_never(battle: &Battle, text: &str) {
    assert!(battle.legal().iter().any(|it| it == text), "{text} is not legal");
    let sound = Situation::new(battle, 0, &BELIEFS).sound_moves();
    assert!(sound.iter().all(|it| it.act.to_string() != text), "{text} in {}", battle.position());
    assert!(answers(battle).iter().all(|it| it != text), "{text} in {}", battle.position());
}

/// The odds that the levels gave their targets in whole games, for the attacks that `counts`.
fn targets(counts: impl Fn(Rank, Piece) -> bool) -> Vec<[f32; 12]> {
    let mut odds = Vec::new();
    watch_levels(|battle, seat, act| {
        if let Some((_, target)) = attack(battle, seat, act).filter(|it| counts(it.0, it.1)) {
            let situation = Situation::new(battle, seat, &BELIEFS);
            odds.push(situation.odds[situation.roster.number(target)]);
        }
    });
    assert!(!odds.is_empty());
    odds
}

#[test]
fn no_bomb_is_spent_on_a_small_piece() {
    for small in 1..=5 {
        assert_never(&open(["Bi9", &format!("{small}k9"), "", ""]), "i9-k9");
    }
    assert_plays(&open(["Bi9", "9k9", "", "1g9"]), "i9-k9");
    for odds in targets(|rank, _| rank == Rank::Bomb) {
        assert!(odds[Rank::Regiment as usize..Rank::Bomb as usize].iter().sum::<f32>() < 0.5);
    }
}

#[test]
fn a_bomb_is_spent_on_anything_that_is_about_to_take_a_flag() {
    assert!(answers(&open(["Bk2", "1h2", "", ""])).iter().all(|it| it == "k2-h2"));
}

#[test]
fn no_marshal_or_general_runs_onto_a_likely_mine() {
    for large in [9, 8] {
        assert_never(&open([&format!("{large}p7"), "Mp8", "", ""]), "p7-p8");
    }
    for odds in targets(|rank, _| rank <= Rank::General) {
        assert!(odds[Rank::Mine as usize] < 0.3, "{odds:?}");
    }
}

#[test]
fn no_large_piece_is_buried_in_the_wrong_headquarters() {
    for large in ['9', '8', '7', '6', 'B'] {
        assert_never(&open([&format!("{large}p10"), "2q10", "", ""]), "p10-q10");
        assert_never(&open([&format!("{large}p10"), "", "", ""]), "p10-q10");
        assert_plays(&open([&format!("{large}p8"), "2q10", "", ""]), "p8-q8");
    }
    let headquarters = |target: Piece| target.id.0.kind() == Kind::Headquarters;
    for odds in targets(|rank, target| rank <= Rank::Brigade && headquarters(target)) {
        assert!(odds[Rank::Flag as usize] > 0.5, "{odds:?}");
    }
}

#[test]
fn every_level_saves_its_allys_flag_as_it_would_its_own() {
    // The division can take a brigade, or the company that is next to a flag.
    for (pieces, rescue) in [(["7k2", "3h2,6k5"], "k2-h2"), (["7k16", "3j16,6k13"], "k16-j16")] {
        let answers = answers(&open([pieces[0], pieces[1], "", ""]));
        assert!(answers.iter().all(|it| it == rescue), "{answers:?}");
    }
}

#[test]
fn a_move_is_not_taken_back_without_a_cause() {
    let after = |moves: &str| {
        let mut battle = open(["7i7", "8m9", "", ""]);
        for text in moves.split(' ') {
            battle.apply(&battle.predict(text).unwrap().unwrap()).unwrap();
        }
        battle
    };
    assert_never(&after("i7-i6 q11-p11 g17-g16 a7-b7"), "i6-i7");
    // It may go back when an enemy comes up.
    let hunted = after("i7-i9 m9-l9 g17-g16 a7-b7");
    let sound = Situation::new(&hunted, 0, &BELIEFS).sound_moves();
    assert!(sound.iter().any(|it| it.act.to_string() == "i9-i7"));
}
