use super::*;
use crate::games::blocks::judge::Judge;
use crate::games::blocks::wire::{Feed, Report, Stretch, encode};

/// A judge at tick 240, with both streams up to date.
fn judge() -> Judge {
    let mut judge = Judge::new(opening(&[], &[0, 0], 3), 0);
    for second in 0..4 {
        (0..2).for_each(|seat| judge.receive(seat, &report(60 * second, &[], 60)));
        assert_eq!(judge.step(1000 * (u64::from(second) + 1)).strays, [0u8; 0]);
    }
    judge
}

fn report(from: u32, steps: &[(u32, Input)], ticks: u32) -> Vec<u8> {
    encode(&Report { era: 0, from, stretch: Stretch { steps: steps.to_vec(), ticks }, hash: None })
}

/// The fields after seat 0 has sent `bytes`, and whether it must start again from a snapshot.
fn after(bytes: &[u8]) -> (Vec<Field>, bool) {
    let mut judge = judge();
    judge.receive(0, bytes);
    let strayed = judge.step(4000).strays == [0];
    assert!((0..2).all(|seat| judge.round.lane(seat).unwrap().inbox.is_empty()));
    (judge.round.fields().cloned().collect(), strayed)
}

#[test]
fn impossible_ticks_gain_nothing() {
    let (untouched, drop) = (after(&report(240, &[], 0)).0, Input::Drop);
    assert_eq!(after(&report(240, &[(30, drop)], 30)).0[0].counts.pieces, 1);
    for bytes in [
        report(240, &[(0, drop)], 31),
        report(240, &[(0, drop)], u32::MAX),
        report(239, &[(0, drop)], 5),
        report(250, &[(0, drop)], 5),
        report(240, &[(3, drop), (2, drop)], 5),
        report(240, &[(9, drop)], 5),
        report(240, &[(0, drop), (0, Input::Took(1))], 5),
        vec![0xFF; 20],
    ] {
        assert_eq!(after(&bytes), (untouched.clone(), true), "{bytes:?}");
    }
}

#[test]
fn an_item_that_one_lacks_does_nothing() {
    let steps = [(0, Input::Use(1)), (0, Input::Use(0)), (0, Input::Discard)];
    assert_eq!(after(&report(240, &steps, 0)), after(&report(240, &[], 0)));
}

#[test]
fn a_wrong_hash_brings_a_snapshot_and_voids_what_is_on_its_way() {
    let mut judge = judge();
    let stretch = Stretch { steps: vec![(0, Input::Drop)], ticks: 0 };
    judge.receive(0, &encode(&Report { era: 0, from: 240, stretch, hash: Some(1) }));
    assert_eq!(judge.step(4000).strays, [0]);
    judge.receive(0, &report(240, &[(0, Input::Drop)], 0));
    judge.step(4000);
    assert_eq!(judge.round.field(0).unwrap().counts.pieces, 1);
}

#[test]
fn silence_or_an_untaken_effect_is_taken_over_after_two_seconds() {
    let mut judge = judge();
    judge.round.field_mut(1).strip.push_back(Item::Plus1);
    judge.receive(1, &report(240, &[(0, Input::Use(0))], 0));
    judge.step(4000);
    for (second, from, seized) in [(5, 240, 0), (6, 300, 1)] {
        judge.receive(0, &report(from, &[], 60));
        judge.step(1000 * second);
        assert_eq!([0, 1].map(|seat| judge.round.lane(seat).unwrap().era), [seized; 2]);
    }
    assert_eq!(
        (judge.round.field(0).unwrap().waiting.len(), judge.round.field(1).unwrap().tick),
        (1, 360)
    );
}

#[test]
fn a_damaged_feed_is_refused_or_followed_but_never_panics() {
    let (mut judge, mut rng, mut refused) = (judge(), fastrand::Rng::with_seed(5), 0);
    judge.receive(0, &report(240, &[(0, Input::Drop), (1, Input::Left)], 2));
    let messages = [judge.snapshot(), judge.step(4100).bytes];
    assert!(matches!(postcard::from_bytes(&messages[1]), Ok(Feed::Batch { clock: 246, .. })));
    for _ in 0..5000 {
        let (mut player, mut messages) =
            (Player::new(opening(&[], &[0, 0], 3), Some(0)), messages.clone());
        let damaged = &mut messages[rng.usize(..2)];
        let at = rng.usize(..damaged.len());
        damaged[at] = rng.u8(..);
        player.autoplay(Level::Skill(5), 0);
        refused += usize::from(messages.iter().any(|bytes| player.receive(0, bytes).is_err()));
        player.advance(500);
        player.diagram(crate::i18n::Lang::En);
    }
    assert!(refused > 1000);
}

#[test]
fn a_damaged_modern_snapshot_never_panics_and_one_of_the_other_style_is_refused() {
    let mut bench = Bench::new(&[MODERN], &[0, 0]);
    bench.clear(4);
    bench.round.clock = 180;
    let (snapshot, mut rng) = (bench.round.snapshot(&bench.opening), fastrand::Rng::with_seed(5));
    let taken = |opening: &Opening, bytes: &[u8]| {
        let mut player = Player::new(opening.clone(), Some(0));
        player.autoplay(Level::Skill(3), 0);
        let sound = player.receive(0, bytes).is_ok();
        player.advance(900);
        player.diagram(crate::i18n::Lang::En);
        sound.then(|| player.round().clone())
    };
    assert_eq!(taken(&bench.opening, &snapshot).as_ref(), Some(&bench.round));
    assert_eq!(taken(&opening(&[], &[0, 0], 7), &snapshot), None);
    assert_eq!(taken(&bench.opening, &judge().snapshot()), None);
    for _ in 0..2000 {
        let mut damaged = snapshot.clone();
        damaged[rng.usize(..snapshot.len())] = rng.u8(..);
        taken(&bench.opening, &damaged);
    }
}
