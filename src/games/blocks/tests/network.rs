//! Whole rounds between a judge and its players, in virtual time on bad links.

use std::collections::VecDeque;

use super::*;
use crate::games::Ending;
use crate::games::blocks::judge::Judge;
use crate::games::blocks::round::Lane;

const FRAME: u64 = 17;

/// Like TCP, it delays but keeps the order.
#[derive(Default)]
struct Pipe(VecDeque<(u64, Vec<u8>)>);

impl Pipe {
    fn poll(&mut self, now: u64) -> Option<Vec<u8>> {
        self.0.pop_front_if(|(due, _)| *due <= now).map(|(_, bytes)| bytes)
    }
}

struct Guest {
    player: Player,
    level: Level,
    up: Pipe,
    down: Pipe,
    delay: u64,
    stalled_until: u64,
    away_until: Option<u64>,
}

/// What a round came to hold.
#[derive(Debug, Default)]
pub(super) struct Seen {
    takeovers: u32,
    /// Two swaps in one batch.
    double_swaps: u32,
    /// Returns of a player for whom an effect was on its way, waiting or running.
    returns_amid_effects: u32,
    /// Modern attacks that cancelled rows.
    cancels: u32,
}

/// Plays a round out, and checks that every guest ends with the host's fields and result.
pub(super) fn play(opening: &Opening, levels: &[Level], faulty: bool, seen: &mut Seen) -> Ending {
    let mut rng = fastrand::Rng::with_seed(opening.seed);
    let mut judge = Judge::new(opening.clone(), 0);
    if faulty && opening.seed.is_multiple_of(4) {
        (0..3).for_each(|seat| judge.round.field_mut(seat).strip.push_back(Item::Swap));
    }
    let guest = |(seat, &level)| Guest {
        player: Player::new(opening.clone(), Some(seat)),
        level,
        up: Pipe::default(),
        down: Pipe::default(),
        delay: if faulty { rng.u64(..=300) } else { 0 },
        stalled_until: 0,
        away_until: Some(0),
    };
    let mut guests: Vec<_> = (0..).zip(levels).map(guest).collect();
    let mut watcher = Player::new(opening.clone(), None);
    watcher.receive(0, &judge.snapshot()).unwrap();
    for frame in 0..200_000 {
        let now = frame * FRAME;
        let batch = (frame % 3 == 0).then(|| judge.step(now));
        if let Some(batch) = &batch {
            watcher.receive(now, &batch.bytes).unwrap();
            let swap = |news: &Happening| {
                matches!(news, Happening::Did(_, Deed::Used { item: Item::Swap, .. }))
            };
            let news: Vec<_> = watcher.take_news().collect();
            seen.double_swaps += u32::from(news.iter().filter(|it| swap(it)).count() > 1);
            let cancel =
                |it: &&_| matches!(it, Happening::Did(_, Deed::Struck { cancelled: 1.., .. }));
            seen.cancels += news.iter().filter(cancel).count() as u32;
        }
        let result = batch.as_ref().and_then(|_| judge.result());
        for (seat, guest) in (0..).zip(&mut guests) {
            match rng.u32(..4000) {
                0 | 1 if faulty => guest.stalled_until = now + rng.u64(300..4000),
                2 if faulty && now > 5000 => {
                    (guest.up, guest.down, guest.away_until) =
                        (Pipe::default(), Pipe::default(), Some(now + rng.u64(..5000)));
                    // Half the time the program itself has died.
                    if rng.bool() {
                        guest.player = Player::new(opening.clone(), Some(seat));
                    }
                }
                _ => {}
            }
            let arrives =
                (now + guest.delay / 2 + rng.u64(..=guest.delay / 2)).max(guest.stalled_until);
            let returns =
                guest.away_until.take_if(|until| now >= *until || result.is_some()).is_some();
            if returns || batch.as_ref().is_some_and(|batch| batch.strays.contains(&seat)) {
                let Lane { field, inbox, .. } = judge.round.lane(seat).unwrap();
                let affected =
                    !inbox.is_empty() || !field.waiting.is_empty() || field.pace.is_some();
                seen.returns_amid_effects += u32::from(returns && affected && !field.out);
                guest.down.0.push_back((arrives, judge.snapshot()));
            } else if let (Some(batch), None) = (&batch, guest.away_until) {
                guest.down.0.push_back((arrives, batch.bytes.clone()));
            }
            // Each computer's clock has an origin of its own.
            let local = now + 1_000_003 * u64::from(seat);
            while let Some(bytes) = guest.down.poll(if result.is_some() { u64::MAX } else { now }) {
                guest.player.receive(local, &bytes).unwrap();
            }
            guest.player.autoplay(guest.level, opening.seed + u64::from(seat));
            if faulty && seat < 3 && frame == 230 {
                guest.player.key(Key::Tap(Input::Use((seat + 1) % 3)), true);
            }
            let report = guest.player.advance(local).filter(|_| guest.away_until.is_none());
            guest.up.0.extend(report.map(|bytes| (arrives, bytes)));
            std::iter::from_fn(|| guest.up.poll(now)).for_each(|bytes| judge.receive(seat, &bytes));
        }
        if let Some(result) = result {
            for player in guests.iter().map(|guest| &guest.player).chain([&watcher]) {
                assert!(
                    opening.seats().all(|seat| player.field(seat) == judge.round.field(seat)),
                    "{}",
                    opening.seed
                );
                assert_eq!(player.round(), &judge.round, "{}", opening.seed);
                assert_eq!(player.round().result(opening).as_ref(), Some(&result));
            }
            seen.takeovers +=
                opening.seats().map(|seat| judge.round.lane(seat).unwrap().era).sum::<u32>();
            return result.0;
        }
    }
    panic!("round {} never ended", opening.seed);
}

fn six_agree_in(rounds: u64, modern: bool) {
    let mut seen = Seen::default();
    for seed in 0..rounds {
        let rules: &[_] = match (modern, seed % 5 == 0) {
            (false, false) => &[],
            (false, true) => &["shapes=seven", "hold=on"],
            (true, false) => &[MODERN],
            (true, true) => &[MODERN, "items=on", "shapes=nine", "hold=off"],
        };
        let teams = [[0; 6], [1, 1, 2, 2, 3, 3], [1, 2, 1, 2, 1, 2]][seed as usize % 3];
        let levels: Vec<_> =
            (0..6).map(|seat| Level::Skill(1 + (seed + seat * seat) as u8 % 4)).collect();
        let mut opening = opening(rules, &teams, seed);
        opening
            .modern
            .iter_mut()
            .for_each(|it| it.handicaps[seed as usize % 6] = (seed % 7 % 5) as u8);
        play(&opening, &levels, true, &mut seen);
    }
    println!("{rounds} rounds: {seen:?}");
    assert!(
        seen.takeovers > 0 && seen.double_swaps > 0 && seen.returns_amid_effects > 0,
        "{seen:?}"
    );
    assert_eq!(seen.cancels > 0, modern);
}

#[test]
fn guests_agree_with_the_host_through_delays_stalls_and_returns() {
    six_agree_in(24, false);
}

#[test]
fn they_agree_in_the_modern_style_too() {
    six_agree_in(12, true);
}

#[test]
#[ignore = "takes a minute or two"]
fn guests_agree_with_the_host_in_a_thousand_rounds() {
    six_agree_in(1000, false);
}

#[test]
#[ignore = "takes minutes"]
fn guests_agree_in_a_thousand_modern_rounds_at_length() {
    six_agree_in(1000, true);
}

#[test]
fn on_a_sound_link_no_stream_is_ever_taken_over() {
    let mut seen = Seen::default();
    for seed in 0..4 {
        play(
            &opening(&[], &[0; 3], seed),
            &[Level::Random, Level::Skill(3), Level::Skill(5)],
            false,
            &mut seen,
        );
    }
    assert_eq!(seen.takeovers, 0);
}

fn started(teams: &[Team]) -> (Judge, Player) {
    let opening = opening(&[], teams, 1);
    let (judge, mut player) = (Judge::new(opening.clone(), 0), Player::new(opening, Some(0)));
    player.receive(0, &judge.snapshot()).unwrap();
    (judge, player)
}

#[test]
fn practice_can_be_paused_for_as_long_as_one_likes() {
    let (mut judge, mut player) = started(&[0]);
    for now in (0..200_000).step_by(50) {
        player.pause((5000..190_000).contains(&now));
        player.advance(now).into_iter().for_each(|bytes| judge.receive(0, &bytes));
        player.receive(now, &judge.step(now).bytes).unwrap();
    }
    assert_eq!((judge.round.lane(0).unwrap().era, judge.result()), (0, None));
    assert!((890..=900).contains(&judge.round.field(0).unwrap().tick));
}
