//! What the computer players believe, how they behave, and how well they play.

mod faults;

use std::sync::{LazyLock, Mutex};

use super::network::BELIEFS;
use super::situation::Situation;
use super::trainer::table::Table;
use crate::games::junqi::{Act, Battle, Field, Junqi, Outcome, Piece, Players, Rank, position};
use crate::games::{Budget, Ending, Game, Layouts, Level, Rules, Seat, Thinker, View};

const SKILLS: std::ops::RangeInclusive<u8> = 1..=5;

fn player(name: &str, seed: u64) -> Box<dyn Thinker> {
    let rules = &Rules::default();
    let level = || Junqi.thinker(Level::among(Junqi.levels(), name).unwrap(), rules, seed);
    Junqi.baseline(name, rules, seed).unwrap_or_else(level)
}

/// Plays a game between the even seats' player and the odd seats', each with its own view, and
/// gives the ending and each seat's game. `watch` sees each move with the game in which it was chosen.
fn play(
    rules: &str,
    names: [&str; 2],
    seed: u64,
    mut watch: impl FnMut(&Battle, Seat, Act),
) -> (Ending, Vec<Battle>) {
    let seed_of = |seat: usize| seed * 4 + seat as u64;
    let layouts = [0, 1, 2, 3].map(|seat| Junqi.random(seed_of(seat)));
    let mut table = Table::new(rules, &layouts, (seed % 2) as Seat);
    let mut thinkers = [0, 1, 2, 3].map(|seat| player(names[seat % 2], seed_of(seat)));
    while let Some((seat, view)) = table.turn() {
        let text = thinkers[usize::from(seat)].choose(view, seat, Budget::ENDLESS).unwrap();
        watch(view, seat, text.parse().unwrap());
        table.play(text.parse().unwrap());
    }
    (table.referee.ending().unwrap(), table.views)
}

/// Shows `watch` the moves of every level in a game against `greedy`.
fn watch_levels(mut watch: impl FnMut(&Battle, Seat, Act)) {
    static MOVES: LazyLock<Mutex<Vec<(Battle, Seat, Act)>>> = LazyLock::new(|| {
        let mut moves = Vec::new();
        for skill in SKILLS {
            play("", [&skill.to_string(), "greedy"], skill.into(), |battle, seat, act| {
                moves.extend((seat % 2 == 0).then(|| (battle.clone(), seat, act)));
            });
        }
        Mutex::new(moves)
    });
    let moves = MOVES.lock().unwrap().clone();
    moves.iter().for_each(|(battle, seat, act)| watch(battle, *seat, *act));
}

/// The attacker's rank and the defender, if this is an attack that the seat was free not to make.
fn attack(battle: &Battle, seat: Seat, act: Act) -> Option<(Rank, Piece)> {
    let (Act::Move { from, to }, field) = (act, battle.field()) else { return None };
    let mut steps = field.army(seat).flat_map(|(from, _)| field.reach(from));
    steps.find(|&to| field.piece_at(to).is_none() && to.cell().is_none_or(|it| it.1 < 25))?;
    Some((field.piece_at(from)?.rank?, field.piece_at(to)?))
}

/// A position in full sight, seat 0 to move. Each seat has a flag, a platoon and `extra`.
fn open(extra: [&str; 4]) -> Battle {
    let seats = ["Fh1,2k1", "Fq8,2q11", "Fj17,2g17", "Fa10,2a7"].into_iter().zip(extra);
    let seats =
        seats.map(|(usual, extra)| format!("5:{usual},{extra}").trim_end_matches(',').into());
    let text = format!("{} 0 0", seats.collect::<Vec<String>>().join("/"));
    let mut field = Field::empty(Players::Four, 0);
    for (at, Piece { id, owner, rank }) in position::read(Players::Four, &text).unwrap().pieces() {
        field.grid[at] = Some(Piece { id, owner, rank: Some(rank) });
    }
    Battle::from(field)
}

fn assert_plays(battle: &Battle, due: &str) {
    for seed in 0..5 {
        let text = player("5", seed).choose(battle, 0, Budget::ENDLESS);
        assert_eq!(text.unwrap(), due);
    }
}

#[test]
fn it_guards_its_flag_before_taking_a_richer_prize() {
    // The division can take a brigade, or the company that is next to the flag.
    assert_plays(&open(["7k2", "3h2,6k5", "", ""]), "k2-h2");
    assert_plays(&open(["7k2", "3i2,6k5", "", ""]), "k2-i2");
    assert_plays(&open(["7k2", "3m9,6k5", "", ""]), "k2-k5");
}

#[test]
fn it_comes_to_its_allys_help() {
    // The marshal can take a regiment, or the company that is two steps from the ally's flag.
    assert_plays(&open(["9k9", "3k16,5i9", "", ""]), "k9-k16");
    assert_plays(&open(["9k9", "3m9,5i9", "", ""]), "k9-i9");
}

#[test]
fn it_leaves_a_guarded_bait_alone() {
    assert_plays(&open(["8i9", "5k9,9l9", "", "3g9"]), "i9-g9");
}

#[test]
fn it_never_attacks_what_it_knows_to_be_larger() {
    let mut attacks = 0;
    watch_levels(|battle, seat, act| {
        if let Some((rank, target)) = attack(battle, seat, act) {
            let mut possible = battle.possible(target.id).iter();
            assert!(possible.any(|other| rank.fight(other) != Outcome::Lose), "{act}");
            attacks += 1;
        }
    });
    assert!(attacks > 50, "{attacks}");
}

#[test]
fn it_does_not_give_away_its_engineers() {
    let mut attacks = 0;
    watch_levels(|battle, seat, act| {
        if let Some((Rank::Engineer, target)) = attack(battle, seat, act) {
            let situation = Situation::new(battle, seat, &BELIEFS);
            let odds = situation.odds[situation.roster.number(target)];
            assert!(odds[Rank::Engineer as usize..].iter().sum::<f32>() > 0.24, "{act}");
            attacks += 1;
        }
    });
    assert!(attacks > 0);
    // Nor does it leave one where a platoon can take it.
    let mut battle = open(["1i9", "2k9", "", ""]);
    let text = player("5", 0).choose(&battle, 0, Budget::ENDLESS).unwrap();
    battle.apply(&battle.predict(&text).unwrap().unwrap()).unwrap();
    let (field, engineer) = (battle.field(), Some(Rank::Engineer));
    let (at, _) = field.army(0).find(|(_, piece)| piece.rank == engineer).unwrap();
    assert!(field.army(1).all(|(from, _)| !field.reach(from).contains(&at)), "{text}");
}

#[test]
fn it_does_not_shuffle() {
    let (mut moves, mut returns) = (0, 0);
    watch_levels(|battle, seat, act| {
        let Act::Move { from, to } = act else { return };
        let back = Act::Move { from: to, to: from };
        moves += 1;
        returns += usize::from(battle.last_move(seat).is_some_and(|last| last.act == back));
    });
    assert!(returns * 25 < moves, "{returns} of {moves} moves went straight back");
}

#[test]
fn beliefs_fit_what_was_seen() {
    let (_, views) = play("", ["2", "2"], 3, |_, _, _| {});
    let battle = views[0].after(80);
    let Situation { roster, odds, .. } = Situation::new(&battle, 0, &BELIEFS);
    for (piece, odds) in roster.pieces.iter().zip(&odds) {
        let possible = |rank| battle.possible(piece.id).contains(rank);
        assert!(Rank::ALL.into_iter().all(|it| possible(it) || odds[it as usize] == 0.0));
        let truth = views[usize::from(piece.owner)].possible(piece.id).only().unwrap();
        assert!(odds[truth as usize] > 0.0);
    }
    for army in odds.chunks(25) {
        for rank in Rank::ALL {
            let expected: f32 = army.iter().map(|odds| odds[rank as usize]).sum();
            assert!((expected - rank.count() as f32).abs() < 0.2, "{expected} of {rank:?}");
        }
    }
}

#[test]
fn it_takes_a_draw_only_when_behind() {
    let battle = open(["9i9,8k9", "5m9", "", ""]);
    let mut bot = player("3", 0);
    let answers = [0, 1, 2, 3].map(|seat| bot.accepts_draw(&battle, seat, Budget::ENDLESS));
    assert_eq!(answers, [false, true, false, true]);
    assert!(!bot.accepts_draw(&open([""; 4]), 0, Budget::ENDLESS));
}

#[test]
fn it_moves_when_its_time_is_already_spent() {
    let battle = open(["9i9", "5k9", "", ""]);
    let spent = Budget { used: &|| f32::INFINITY };
    for skill in SKILLS {
        let mut bot = player(&skill.to_string(), 0);
        assert!(battle.legal().contains(&bot.choose(&battle, 0, spent).unwrap()));
        assert!(bot.choose(&battle, 1, spent).is_err());
    }
}

#[test]
fn level_5_beats_level_1_under_every_rule() {
    let variants = ["players=2", "players=2 sight=all", "sight=own", "sight=team", "sight=all"];
    for (seed, rules) in (0..).zip(variants) {
        let (ending, _) = play(rules, ["5", "1"], seed, |_, _, _| {});
        assert!(ending.winners.contains(&0), "{rules}: {ending:?}");
    }
}

#[test]
fn on_the_two_sided_board_every_level_plays_a_whole_game_and_the_stronger_wins() {
    let rules = "players=2 board=two-sided";
    for skill in SKILLS {
        let (ending, _) = play(rules, [&skill.to_string(), "random"], skill.into(), |_, _, _| {});
        assert_eq!(ending.winners, [0], "level {skill}: {ending:?}");
    }
    let wins = |&seed: &u64| play(rules, ["5", "1"], seed, |_, _, _| {}).0.winners == [0];
    assert!((0..4).filter(wins).count() >= 3);
}

#[test]
fn greedy_beats_random() {
    let wins = |&seed: &u64| play("", ["greedy", "random"], seed, |_, _, _| {}).0.winners == [0, 2];
    assert!((0..10).filter(wins).count() >= 9);
}
