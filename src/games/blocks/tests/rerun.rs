//! Recorded rounds, wound to and fro.

use super::*;
use crate::games::blocks::judge::Judge;

/// Two careless players' round: its judge at the end, its stream, and the position at each tick.
fn recorded() -> (Judge, Vec<Vec<u8>>, Vec<(u32, String)>) {
    let opening = opening(&[], &[0, 0], 3);
    let mut judge = Judge::new(opening.clone(), 0);
    let mut players = [0, 1].map(|seat| Player::new(opening.clone(), Some(seat)));
    let (mut stream, mut positions) = (Vec::new(), Vec::new());
    for now in (50..).step_by(50) {
        let bytes = judge.step(now).bytes;
        for (seat, player) in (0..).zip(&mut players) {
            player.autoplay(Level::Random, seat.into());
            player.receive(now, &bytes).unwrap();
            player.advance(now).into_iter().for_each(|report| judge.receive(seat, &report));
        }
        stream.push(bytes);
        positions.push((judge.round.clock, picture::position(&judge.round)));
        if judge.result().is_some() {
            break;
        }
    }
    (judge, stream, positions)
}

#[test]
fn a_rerun_shows_every_moment_in_any_order_and_reaches_the_recorded_result() {
    let (judge, stream, mut positions) = recorded();
    assert!(stream.len() > 100, "only {} messages", stream.len());
    let opening = opening(&[], &[0, 0], 3);
    let mut rerun = Rerun::new(opening.clone(), stream).unwrap();
    let (first, last) = rerun.span();
    rerun.wind(first);
    assert_eq!(rerun.player().round().result(&opening), None);
    let news: Vec<_> = (first..=last).flat_map(|tick| rerun.wind(tick).unwrap()).collect();
    assert!(news.iter().any(|it| matches!(it, Happening::Did(_, Deed::Out))));
    assert_eq!(rerun.player().round().result(&opening), judge.result());

    fastrand::Rng::with_seed(1).shuffle(&mut positions);
    for (tick, position) in &positions[..100] {
        rerun.wind(*tick);
        assert_eq!(rerun.player().position(), *position, "at {tick}");
    }
}

#[test]
fn an_empty_or_damaged_stream_is_refused() {
    let refusal = |stream| Rerun::new(opening(&[], &[0, 0], 3), stream).err().unwrap().code;
    assert_eq!(refusal(Vec::new()), "replay_empty");
    assert_eq!(refusal(vec![vec![9, 9]]), "replay_damaged");
}
