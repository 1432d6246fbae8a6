//! Short-range judgement: the fights that follow a move, played out with sampled armies.
//!
//! The sampled ranks decide how a fight ends, but each seat picks its fights by what it could
//! know. A search in which everyone saw the sample would fear every bomb and never bluff.

use std::array::from_fn;

use fastrand::Rng;

use super::belief::{ByRank, FIGHTS, PIECES, dot, shares};
use super::map::{MAP, Occupancy, Spot};
use super::situation::{Move, Situation};
use crate::games::Seat;
use crate::games::junqi::{Kind, Outcome, Rank};

/// The most that the enemy is taken to see through our pieces.
const INSIGHT: f32 = 0.6;
/// What counts of a fresh attack of ours. It is not played out, since its target may yet flee.
const THREAT: f32 = 0.3;
/// What counts of our reply to a fight.
const REVENGE: f32 = 0.7;
/// What counts of an enemy's attack that fails: welcome, but not to be relied on.
const BLUNDER: f32 = 0.5;
/// What counts of one that succeeds.
const BLOW: f32 = 0.9;

/// One guess at everything hidden.
pub struct World {
    ranks: [Rank; PIECES],
    /// How far the enemy sees through our pieces, from 0 to 1: good players guess well.
    insight: f32,
}

pub struct Skirmish<'a> {
    situation: &'a Situation<'a>,
    /// By piece: its odds in its enemies' eyes.
    reputations: Vec<ByRank>,
    /// By piece: what an attacker of each rank expects to gain from it.
    lures: Vec<ByRank>,
    start: Fray,
}

/// The board while fights are played out.
#[derive(Clone, Copy)]
struct Fray {
    board: Occupancy,
    /// By piece: where it stands, or stood last.
    spots: [u8; PIECES],
    /// By piece: a bit for each rank that these fights have not ruled out.
    ranks_left: [u16; PIECES],
}

struct Fight {
    piece: usize,
    to: Spot,
    target: usize,
    /// What the attacker expects to gain.
    hope: f32,
}

const ANY_RANK: u16 = u16::MAX;

impl<'a> Skirmish<'a> {
    pub fn new(situation: &'a Situation<'a>) -> Self {
        let reputations =
            situation.roster.reputations(situation.battle, situation.seat, &situation.odds);
        let mut lures = vec![ByRank::default(); reputations.len()];
        let mut start =
            Fray { board: situation.board, spots: [0; PIECES], ranks_left: [ANY_RANK; PIECES] };
        for (at, piece) in situation.board.pieces() {
            start.spots[piece] = at as u8;
            lures[piece] =
                from_fn(|rank| dot(&reputations[piece], &situation.swings(rank, piece, at)));
        }
        Self { situation, reputations, lures, start }
    }

    pub fn imagine(&self, rng: &mut Rng) -> World {
        let ranks = self.situation.roster.sample(&self.situation.odds, rng);
        World { ranks, insight: rng.f32().powi(2) * INSIGHT }
    }

    /// What our team gains in the fights after a move, its own fight left out.
    pub fn aftermath(&self, first: &Move, world: &World) -> f32 {
        let (situation, mut fray) = (self.situation, self.start);
        let seats = situation.roster.armies.len();
        if !situation.ways.rays[first.from].iter().any(|ray| ray.contains(&first.to)) {
            fray.ranks_left[first.piece] = 1 << Rank::Engineer as u16;
        }
        fray.play(situation, world, first.piece, first.to);
        let (mut total, mut last_fight) = (0.0, 0);
        for ply in 1..=2 * seats {
            let seat = (usize::from(situation.seat) + ply) % seats;
            // After one round, whoever was merely threatened has had time to step away.
            if ply > seats && (last_fight == 0 || ply >= last_fight + seats) {
                break;
            }
            let fight = self.best_fight(&fray, world, seat as Seat, ply > seats);
            let Some(Fight { piece, to, target, hope }) = fight else { continue };
            if situation.ours[piece] && fray.ranks_left[target] == ANY_RANK {
                total += THREAT * hope;
                continue;
            }
            let rank = world.ranks[piece] as usize;
            let gain = situation.swings(rank, target, to)[world.ranks[target] as usize];
            total += gain
                * match situation.ours[piece] {
                    true => REVENGE,
                    false if gain < 0.0 => -BLUNDER,
                    false => -BLOW,
                };
            fray.play(situation, world, piece, to);
            last_fight = ply;
        }
        total
    }

    /// The fight that a seat expects most from, if any pays.
    fn best_fight(
        &self,
        fray: &Fray,
        world: &World,
        seat: Seat,
        replies_only: bool,
    ) -> Option<Fight> {
        let (situation, kinds) = (self.situation, &MAP.kinds);
        let (mut best, mut most) = (None, 0.0);
        for piece in situation.roster.armies[usize::from(seat)].clone() {
            let (from, rank) = (usize::from(fray.spots[piece]), world.ranks[piece]);
            let present = fray.board.get(from) == Some(piece);
            if !present || !rank.moves() || kinds[from] == Kind::Headquarters {
                continue;
            }
            fray.board.contacts(situation.ways, from, rank == Rank::Engineer, |to, target| {
                let left = fray.ranks_left[target];
                let safe =
                    situation.ours[target] == situation.ours[piece] || kinds[to] == Kind::Camp;
                if safe || replies_only && left == ANY_RANK {
                    return;
                }
                let swings = || situation.swings(rank as usize, target, to);
                let mut hope = self.lures[target][rank as usize];
                if left != ANY_RANK {
                    let odds = &self.reputations[target];
                    hope =
                        dot(&shares(from_fn(|it| odds[it] * f32::from(left >> it & 1))), &swings());
                }
                if situation.ours[target] {
                    hope += world.insight * (swings()[world.ranks[target] as usize] - hope);
                }
                if hope > most {
                    (best, most) = (Some(Fight { piece, to, target, hope }), hope);
                }
            });
        }
        best
    }
}

impl Fray {
    fn play(&mut self, situation: &Situation, world: &World, piece: usize, to: Spot) {
        self.board.set(self.spots[piece].into(), None);
        self.spots[piece] = to as u8;
        let Some(target) = self.board.get(to) else { return self.board.set(to, Some(piece)) };
        let (one, other) = (world.ranks[piece] as usize, world.ranks[target] as usize);
        let (fights, outcome) = (&*FIGHTS, FIGHTS[one][other]);
        let bits = |fits: [bool; 12]| (0..12).map(|it| u16::from(fits[it]) << it).sum::<u16>();
        self.ranks_left[piece] &= bits(from_fn(|it| fights[it][other] == outcome && it < 10));
        self.ranks_left[target] &= bits(from_fn(|it| fights[one][it] == outcome));
        if outcome.defender_falls() {
            self.board.set(to, (outcome == Outcome::Win).then_some(piece));
        }
        if world.ranks[target] == Rank::Flag {
            let owner = usize::from(situation.roster.pieces[target].owner);
            for fallen in situation.roster.armies[owner].clone() {
                let at = self.spots[fallen].into();
                if self.board.get(at) == Some(fallen) {
                    self.board.set(at, None);
                }
            }
        }
    }
}
