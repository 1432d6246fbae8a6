//! What a viewer knows, works out and accepts.

use fastrand::Rng;

use super::{deal, point, random_layouts, referee, rules, viewer};
use crate::games::junqi::{Battle, Junqi, Layout, PieceId, Rank, jql};
use crate::games::{Game, Layouts, Ply, Referee, Rules, View};
use crate::i18n::Lang;

const BOTTOM: &str = "74531 9.2.6 B5.18 4.B.7 6M312 MFM23";
const TOP: &str = "93428 7.1.7 B5.1B 6.3.6 415M3 22MFM";

/// The bottom player's game against the top one after `moves`.
fn duel(moves: &str) -> Battle {
    let layouts = [BOTTOM, TOP].map(str::to_owned);
    let (mut game, mut view) = (deal(&layouts, 0), viewer(&layouts, 0, [0]));
    moves.split_whitespace().for_each(|text| view.apply(&game.play(text).unwrap()).unwrap());
    view
}

/// The ranks left to the piece that started on `start`.
fn possible(view: &Battle, start: &str) -> String {
    view.possible(PieceId(point(start))).iter().map(Rank::letter).collect()
}

/// Plays at random, but fights when it can, and now and then passes or resigns.
pub fn any_ply(game: &mut dyn Referee, open: &Battle, rng: &mut Rng) -> Ply {
    let legal = game.legal();
    let fights = legal.iter().filter(|text| {
        text.split_once('-').is_some_and(|(_, to)| open.field().piece_at(point(to)).is_some())
    });
    let fight = rng.choice(fights.collect::<Vec<_>>()).filter(|_| rng.bool());
    let rare = match rng.u16(..400) {
        0 => game.resign(rng.u8(..4)),
        1..10 => game.time_out(),
        _ => None,
    };
    rare.unwrap_or_else(|| game.play(fight.or(rng.choice(&legal)).unwrap()).unwrap())
}

#[test]
fn views_follow_the_referee_and_never_rule_out_the_truth() {
    let mut narrowed = 0;
    for seed in 0..16 {
        let (mut rng, seats) = (Rng::with_seed(seed), if seed % 4 == 0 { 2 } else { 4 });
        let layouts = random_layouts(seats.into(), seed);
        let (mut game, mut audit) = (deal(&layouts, 1), deal(&layouts, 1));
        let mut open = viewer(&layouts, 1, 0..seats);
        let truth: Vec<_> = open.field().pieces().map(|(_, piece)| piece).collect();
        let mut views = [0, 1].map(|seen| viewer(&layouts, 1, 0..seen));
        let mut positions = vec![views[1].position()];
        while game.ending().is_none() {
            assert_eq!((open.legal(), open.is_forced()), (game.legal(), game.forced().is_some()));
            let ply = any_ply(&mut *game, &open, &mut rng);
            assert_eq!(audit.redo(&ply).as_ref(), Ok(&ply));
            if ply.text.contains('-') {
                assert_eq!(open.predict(&ply.text), Ok(Some(ply.clone())));
                let certain = ply.seat == 0 && ply.outcome() == Some("move");
                assert_eq!(views[1].predict(&ply.text), Ok(certain.then(|| ply.clone())));
            }
            views.iter_mut().chain([&mut open]).for_each(|view| view.apply(&ply).unwrap());
            assert_eq!(open.position(), game.position());
            positions.push(views[1].position());
            // More events only ever narrow a set, so the late checks cover the plies between.
            for view in views.iter().filter(|_| positions.len() % 25 == 0 || open.turn().is_none())
            {
                assert_eq!(referee(&game.position()).position(), game.position());
                for piece in &truth {
                    let ranks = view.possible(piece.id);
                    assert!(ranks.contains(piece.rank.unwrap()), "seed {seed}: {piece:?}");
                    narrowed += usize::from(!view.sees(piece.owner) && ranks.only().is_some());
                }
                for (at, piece) in view.field().pieces().filter(|(_, it)| !view.sees(it.owner)) {
                    let shown = view.field().standing(piece.owner).flag == Some(at);
                    assert_eq!(piece.rank, shown.then_some(Rank::Flag));
                }
            }
        }
        let plies = rng.usize(..positions.len());
        assert_eq!(views[1].after(plies).position(), positions[plies]);
    }
    assert!(narrowed > 100, "{narrowed}");
}

#[test]
fn a_starting_cell_and_a_move_narrow_a_piece() {
    let view = duel("");
    assert_eq!(possible(&view, "k12"), "987654321");
    assert_eq!(possible(&view, "k13"), "987654321B");
    assert_eq!(possible(&view, "k16"), "987654321BM");
    assert_eq!(possible(&view, "j17"), "987654321BMF");
    assert_eq!(possible(&duel("pass k16-j15"), "k16"), "987654321B");
    let view = duel("pass i12-i11 pass i13-i12 pass i11-k11 pass i12-g9");
    assert_eq!([possible(&view, "i12"), possible(&view, "i13")], ["987654321", "1"]);
}

#[test]
fn fights_and_flags_narrow_a_piece() {
    // Our 7 falls to their 8, our 5 beats their 4, and our marshal meets theirs.
    assert_eq!(possible(&duel("g6-g12"), "g12"), "98");
    assert_eq!(possible(&duel("i6-i12"), "i12"), "4321");
    let view = duel("g6-g12 k12-k6 g5-g6 k6-k7 g6-g7 k7-g7");
    assert_eq!([possible(&view, "k12"), possible(&view, "g12")], ["9", "8"]);
    assert_eq!([possible(&view, "h17"), possible(&view, "j17")], ["F", "7654321BM"]);
    assert_eq!(view.losses(0), [Rank::Division, Rank::Engineer, Rank::Marshal]);
    assert_eq!(view.losses(1), [Rank::Marshal]);
}

#[test]
fn a_path_follows_the_arc_or_the_engineers_shortest_way() {
    let path = |moves| {
        let view = duel(moves);
        let path = view.last_move(0).unwrap().path.iter().map(ToString::to_string);
        path.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(path("g6-d7 pass pass"), "g6 f7 e7 d7");
    assert_eq!(path("k6-l8"), "k6 l7 l8");
    assert_eq!(path("k6-i7"), "k6 k7 i7");
}

#[test]
fn each_sight_shows_its_layouts() {
    let seen = |pairs: &[&str], viewer| {
        let rules = Rules::parse(pairs).unwrap();
        let seats = 0..Junqi.terms(&rules).unwrap().seats;
        seats.filter(|&owner| Junqi.sees(&rules, viewer, owner)).collect::<Vec<_>>()
    };
    assert_eq!([seen(&[], Some(1)), seen(&[], None)], [vec![1], vec![]]);
    assert_eq!([Some(1), None].map(|it| seen(&["sight=team"], it)), [vec![1, 3], vec![]]);
    assert_eq!(seen(&["sight=team", "players=2"], Some(1)), [1]);
    assert_eq!(seen(&["sight=all"], None), [0, 1, 2, 3]);
}

#[test]
fn a_diagram_is_turned_to_the_seat() {
    let layouts = [BOTTOM, TOP, BOTTOM, BOTTOM].map(str::to_owned);
    let diagram = viewer(&layouts, 0, [1]).diagram(1, Lang::En);
    let words = |line| diagram.lines().nth(line).unwrap().split_whitespace().collect::<String>();
    assert_eq!([words(0), words(11)], ["a~?~?~?~?~?", "l*9*3*4*2*8"]);
    assert_eq!(words(17), "1234567891011121314151617");
}

#[test]
fn a_ruling_that_anyone_can_fault_is_refused() {
    let cases = [
        (1, "g12-g11", "move"),
        (0, "g6-g7", "win"),
        (0, "g6-g12", "move"),
        (0, "g6-g13", "win"),
        (0, "g6-g7", "move timeout"),
        (0, "g6-g7", "move out:1:no_moves"),
        (0, "g6-g12", "win out:1:flag"),
        (0, "g6-g12", "both flag:1:g13"),
        (0, "g6-g12", "both flag:200:h17"),
        (0, "pass", "pass out:0:timeouts"),
        (1, "resign", "resign"),
        (7, "resign", "resign out:7:resign"),
    ];
    for (seat, text, facts) in cases {
        let mut view = duel("");
        assert!(
            view.apply(&Ply { seat, text: text.into(), facts: facts.into() }).is_err(),
            "{facts}"
        );
        assert_eq!(view.position(), duel("").position());
    }
}

#[test]
fn junk_never_panics() {
    let mut rng = Rng::with_seed(1);
    let junk: Vec<_> = "0123459ahjq?:!,-/ .BF兵\0".chars().collect();
    let mangle = |rng: &mut Rng, text: &str| {
        let mut chars: Vec<_> = text.chars().collect();
        let at = rng.usize(..=chars.len());
        chars.splice(at..chars.len().min(at + rng.usize(..3)), rng.choice(junk.iter().copied()));
        chars.into_iter().collect::<String>()
    };
    let (mut taken, mut refused) = (0, 0);
    for seed in 0..4 {
        let layouts = random_layouts(4, seed);
        let (mut game, mut open) = (deal(&layouts, 0), viewer(&layouts, 0, 0..4));
        while game.ending().is_none() {
            let position = mangle(&mut rng, &game.position());
            let ply = any_ply(&mut *game, &open, &mut rng);
            let (text, facts) = (mangle(&mut rng, &ply.text), mangle(&mut rng, &ply.facts));
            let lie =
                Ply { facts: rng.choice(["win", "lose", "both"]).unwrap().into(), ..ply.clone() };
            let seat = rng.u8(..);
            let plies = [Ply { text, ..ply.clone() }, Ply { facts, ..ply.clone() }, lie];
            for bad in plies.into_iter().chain([Ply { seat, ..ply.clone() }]) {
                let mut view = open.clone();
                drop(view.predict(&bad.text));
                if view.apply(&bad).is_ok() {
                    taken += 1;
                    view.possible(PieceId(point("g6")));
                } else {
                    refused += 1;
                }
            }
            if let Ok(mut other) = Junqi.referee(&rules(4), Some(&position)) {
                drop(other.redo(&ply));
            }
            drop(mangle(&mut rng, &layouts[0]).parse::<Layout>());
            let mut file = Junqi.encode(&layouts[0]).unwrap();
            file[rng.usize(..50)] = rng.u8(..);
            drop(jql::read(&file[..rng.usize(45..=50)]));
            open.apply(&ply).unwrap();
        }
    }
    assert!(taken > 50 && refused > 500, "{taken} {refused}");
}
