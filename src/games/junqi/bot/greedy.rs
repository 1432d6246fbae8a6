//! The baseline. It has the levels' beliefs and piece values, but looks no move ahead.

use fastrand::Rng;

use super::pull::Campaign;
use super::situation::{Move, Situation};
use crate::games::junqi::Act;

/// The best expected fight if one pays, or else the step that gains most on the way to a flag.
/// When no step gains, it takes the least bad fight rather than stand about.
pub fn choose(situation: &Situation, rng: &mut Rng) -> Option<Act> {
    let mut moves = situation.sound_moves();
    rng.shuffle(&mut moves);
    let (fights, steps): (Vec<_>, Vec<_>) = moves.into_iter().partition(|it| it.target.is_some());
    let pull = Campaign::attack(situation).pull(&situation.board);
    let fight = best(&fights, |it| situation.gain(it));
    let step = best(&steps, |it| pull[it.to][it.rank as usize] - pull[it.from][it.rank as usize]);
    let paying = [fight, step].into_iter().flatten().find(|&(_, gain)| gain > 0.0);
    paying.or(fight).or(step).map(|(act, _)| act)
}

fn best(moves: &[Move], gain: impl Fn(&Move) -> f32) -> Option<(Act, f32)> {
    moves.iter().map(|it| (it.act, gain(it))).max_by(|one, other| one.1.total_cmp(&other.1))
}
