//! A referee for a new host, who may lack some layouts.

use fastrand::Rng;

use super::views::any_ply;
use super::{deal, random_layouts, rules, viewer};
use crate::games::junqi::Junqi;
use crate::games::{Layouts, Ply, Referee, Rules, View};

fn assert_same_standing(one: &dyn Referee, other: &dyn Referee) {
    let standing = |game: &dyn Referee| {
        (game.opening(), game.turn(), game.ending(), [0, 1, 2, 3, 4].map(|seat| game.is_in(seat)))
    };
    assert_eq!(standing(one), standing(other));
}

#[test]
fn a_rebuilt_referee_goes_on_as_the_true_one() {
    let (mut put_out, mut played_on) = (0, 0);
    for seed in 0..72 {
        let (mut rng, seats) = (Rng::with_seed(seed), if seed % 4 == 0 { 2 } else { 4 });
        let mut rules = rules(seats.into());
        rules.set("sight", ["own", "team", "all"][seed as usize % 3]);
        rules.set("move-seconds", rng.choice(["30", "15", "60", "off"]).unwrap());
        let (layouts, first) = (random_layouts(seats.into(), seed), rng.u8(..seats));
        let (mut game, mut open) = (deal(&layouts, first), viewer(&layouts, first, 0..seats));
        let (mut plies, cut) = (Vec::new(), rng.usize(..400));
        while plies.len() < cut && game.ending().is_none() {
            plies.push(any_ply(&mut *game, &open, &mut rng));
            open.apply(&plies[plies.len() - 1]).unwrap();
        }
        let rebuild = |known: &[Option<&str>], plies: &[Ply]| {
            Junqi.rebuild(&rules, &first.to_string(), known, plies).unwrap()
        };
        let mut known: Vec<_> = layouts
            .iter()
            .map(|text| (seed % 5 > 0 && rng.u8(..3) > 0).then_some(&**text))
            .collect();
        let mut views = [None]
            .into_iter()
            .chain((0..seats).map(Some))
            .map(|who| {
                let seen = (0..seats).filter(|&owner| Junqi.sees(&rules, who, owner));
                let mut view = viewer(&layouts, first, seen);
                plies.iter().for_each(|ply| view.apply(ply).unwrap());
                view
            })
            .collect::<Vec<_>>();

        let mut heir = rebuild(&known, &plies);
        assert_same_standing(&*heir, &*game);
        let mut missing: Vec<_> =
            (0..seats).filter(|&it| known[usize::from(it)].is_none()).collect();
        rng.shuffle(&mut missing);
        for seat in missing {
            if game.is_in(seat) && rng.u8(..3) == 0 {
                known[usize::from(seat)] = Some(&layouts[usize::from(seat)]);
                heir = rebuild(&known, &plies);
            } else {
                let ply = heir.resign(seat);
                assert_eq!(ply, game.resign(seat), "seed {seed}");
                if let Some(ply) = ply {
                    views.iter_mut().chain([&mut open]).for_each(|it| it.apply(&ply).unwrap());
                    plies.push(ply);
                    put_out += 1;
                }
            }
            assert_same_standing(&*heir, &*game);
        }
        played_on += usize::from(game.ending().is_none() && known.contains(&None));
        while game.ending().is_none() {
            assert_eq!((heir.position(), heir.forced()), (game.position(), game.forced()));
            let ply = any_ply(&mut *game, &open, &mut rng.clone());
            assert_eq!(any_ply(&mut *heir, &open, &mut rng), ply, "seed {seed}");
            open.apply(&ply).unwrap();
            plies.push(ply);
        }
        assert_same_standing(&*heir, &*game);
        assert_same_standing(&*rebuild(&vec![None; seats.into()], &plies), &*game);
    }
    assert!(put_out > 20 && played_on > 10, "{put_out} {played_on}");
}

#[test]
fn no_move_is_judged_while_a_layout_is_missing() {
    let layouts = random_layouts(2, 0);
    let mut heir = Junqi.rebuild(&rules(2), "0", &[Some(&layouts[0]), None], &[]).unwrap();
    let text = &deal(&layouts, 0).legal()[0];
    assert_eq!(heir.play(text), Err(crate::reason::Reason::new("junqi_layout_unknown")));
    assert_eq!((heir.legal(), heir.perft(2), heir.turn()), (vec![], 0, 0));
}

#[test]
fn bad_input_is_refused_and_wrong_layouts_never_panic() {
    let refused = |opening, known: &[Option<&str>], plies: &[Ply]| {
        Junqi.rebuild(&Rules::default(), opening, known, plies).is_err()
    };
    assert!(!refused("0", &[None; 4], &[]));
    assert!(refused("4", &[None; 4], &[]) && refused("", &[None; 4], &[]));
    assert!([0, 3, 5, 300].into_iter().all(|seats| refused("0", &vec![None; seats], &[])));
    assert!(refused("0", &[None, Some("兵"), None, None], &[]));
    for (seat, text, facts) in [(200, "resign", "resign out:200:resign"), (0, "g6-g7", "win")] {
        assert!(refused("0", &[None; 4], &[Ply { seat, text: text.into(), facts: facts.into() }]));
    }
    for seed in 0..8 {
        let (mut rng, layouts) = (Rng::with_seed(seed), random_layouts(4, seed));
        let (mut game, mut open) = (deal(&layouts, 0), viewer(&layouts, 0, 0..4));
        let mut plies = Vec::new();
        while plies.len() < 150 && game.ending().is_none() {
            plies.push(any_ply(&mut *game, &open, &mut rng));
            open.apply(&plies[plies.len() - 1]).unwrap();
        }
        let wrong = random_layouts(4, seed + 100);
        let known: Vec<_> = wrong.iter().map(|text| Some(&**text)).collect();
        let mut heir = Junqi.rebuild(&rules(4), "0", &known, &plies).unwrap();
        assert_same_standing(&*heir, &*game);
        while heir.ending().is_none() {
            heir.play(&rng.choice(heir.legal()).unwrap()).unwrap();
        }
    }
}
