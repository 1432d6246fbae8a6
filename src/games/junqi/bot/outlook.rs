//! What the policy network is told of a position, and of each move in it.

use std::array::from_fn;

use super::by_rank::{ByRank, ENDS, Lanes, MOBILE, VALUES, dot};
use super::conduct::few;
use super::map::{MAP, Spot, spot};
use super::network::{Input, Inputs};
use super::pull::{Campaign, Pressure, Pull, felt};
use super::situation::{Move, Situation};
use super::threats::{Threats, points};
use crate::games::junqi::field::QUIET_MOVES;
use crate::games::junqi::{Outcome, Point, Rank};

pub struct Outlook<'a> {
    situation: &'a Situation<'a>,
    threats: Threats<'a>,
    greatest: [f32; 4],
    siege: Campaign,
    pressure: Pressure,
    /// Towards our flags, and our ways to theirs, to prey and to invaders.
    danger: Pull,
    pulls: [Pull; 3],
    /// By arm: 0 for ours, 1 the ally's, 2 an enemy's and 3 nobody's, and whether its flag is
    /// likelier on the right.
    arms: [(usize, bool); 4],
    /// Those that are the same for every move.
    pub common: Inputs,
}

impl<'a> Outlook<'a> {
    pub fn new(situation: &'a Situation<'a>) -> Self {
        let Situation { battle, board, seat, .. } = situation;
        let (field, players) = (battle.field(), battle.field().players());
        let (siege, attack) = (Campaign::siege(situation), Campaign::attack(situation));
        let (danger, advance) = (siege.pull(board), attack.pull(board));
        let pressure = siege.pressure(situation, board, &danger);
        let push = attack.pressure(situation, board, &advance);
        let prey =
            |_, it: usize| situation.prospects[it].gain.map(|it| (it / 60.0).clamp(0.0, 1.5));
        let invader = |at, it| {
            let felt = felt(situation, &danger, at, it);
            from_fn(|rank| felt * (1.0 - situation.chance(rank, it, Outcome::Lose)))
        };
        let hunt = |price| Campaign::hunt(situation, price).pull(board);
        let pulls = [advance, hunt(&prey), hunt(&invader)];
        let threats = Threats::new(situation);
        let greatest = threats.greatest(None);

        let (mut arms, mut common) = ([(3, false); 4], Inputs::new());
        for other in players.seats().filter(|&other| field.is_in(other)) {
            let right = board.get(spot(Point::of_cell(players.arm(other), 28)));
            let right = right.is_some_and(|it| situation.odds[it][Rank::Flag as usize] > 0.5);
            let whose = usize::from(other != *seat) + usize::from(!players.allied(*seat, other));
            arms[usize::from(players.arm(other))] = (whose, right);
        }
        for ahead in 0..4 {
            let other = (seat + ahead) % players.count();
            let present = ahead < players.count() && field.is_in(other);
            let strength = if present { situation.strength(other) / 400.0 } else { 0.0 };
            common.facts(&[!present, present && field.standing(other).flag.is_some()]);
            common.numbers(&[strength]);
        }
        let open = |other| battle.sees((seat + other) % players.count());
        common.facts(&[players.count() == 2, open(1), open(2)]);
        let own = &situation.forces[usize::from(*seat)];
        let quiet = 1.0 - f32::from(field.moves_to_draw()) / f32::from(QUIET_MOVES);
        let age = (battle.history().len() as f32 / 150.0).min(2.0);
        common.numbers(&[age, 2.0 * quiet, 4.0 * situation.share() - 2.0]);
        common.numbers(&[own[Rank::Bomb as usize] / 2.0, own[Rank::Engineer as usize] / 3.0]);
        common.numbers(&[few(pressure.total), pressure.most, few(push.total), push.most]);
        common.numbers(&greatest);
        Self { situation, threats, greatest, siege, pressure, danger, pulls, arms, common }
    }

    /// Gives `take` the inputs of each move in turn. It is quickest if a piece's come together.
    pub fn describe(&self, moves: &[Move], take: &mut dyn FnMut(&[Input])) {
        for moves in moves.chunk_by(|one, other| one.piece == other.piece) {
            let (situation, first) = (self.situation, &moves[0]);
            let reputation = &situation.reputations[first.piece];
            let lure = situation.prospects_of(first.piece, first.from, reputation).gain;
            let mover = self.mover(first, &lure);
            for it in moves {
                let mut inputs = mover.clone();
                self.add_step(it, &lure, &mut inputs);
                self.add_fight(it, &mut inputs);
                take(inputs.given());
            }
        }
    }

    fn mover(&self, it: &Move, lure: &ByRank) -> Inputs {
        let (situation, rank, mut inputs) = (self.situation, it.rank as usize, self.common.clone());
        let (reputation, past) = (&situation.reputations[it.piece], &situation.pasts[it.piece]);
        inputs.one_of(10, rank);
        let (mut larger, mut equal, mut bombs) = (0.0, 0.0, 0.0);
        for force in situation.forces.iter().skip(usize::from(situation.seat + 1) % 2).step_by(2) {
            larger += force[..rank.min(Rank::Engineer as usize)].iter().sum::<f32>();
            (equal, bombs) = (equal + force[rank], bombs + force[Rank::Bomb as usize]);
        }
        inputs.numbers(&[points(VALUES[rank]), few(2.0 * larger), few(equal), few(bombs)]);
        let [bomb, mine] = [Rank::Bomb, Rank::Mine].map(|rank| reputation[rank as usize]);
        inputs.numbers(&[points(dot(reputation, &VALUES)), reputation[rank], bomb, mine]);
        inputs.numbers(&[few(past.moves), few(past.wins)]);
        inputs.one_of(4, self.rounds_since(past.last_move));
        self.add_place(it, it.from, &mut inputs);
        inputs.numbers(&self.threats.post(it, it.from, &situation.board, lure));
        inputs
    }

    fn add_step(&self, it: &Move, lure: &ByRank, inputs: &mut Inputs) {
        let (situation, rank) = (self.situation, it.rank as usize);
        let zone = self.add_place(it, it.to, inputs);
        inputs.one_of(50, zone * 10 + rank);
        let mut board = situation.board;
        board.set(it.from, None);
        board.set(it.to, None);
        // After a fight, its new post matters only if it wins.
        let there = it.target.map_or(1.0, |target| situation.prospects[target].win[rank]);
        inputs.numbers(&self.threats.post(it, it.to, &board, lure).map(|fact| fact * there));
        let greatest = self.threats.greatest(Some(it));
        inputs.numbers(&from_fn::<_, 4, _>(|n| greatest[n] - self.greatest[n]));
        for pull in &self.pulls {
            inputs.numbers(&[3.0 * (pull[it.to][rank].sqrt() - pull[it.from][rank].sqrt())]);
        }
        let (total, most) = self.relief(it);
        inputs.numbers(&[total, most].map(|it| 2.0 * it.signum() * it.abs().sqrt()));
        let rays = &situation.ways.rays[it.from];
        let far = rays.iter().find_map(|ray| ray.iter().position(|&at| at == it.to));
        inputs.facts(&[far.is_none(), far == Some(0), it.undoes, it.returns > 0, it.returns > 1]);
    }

    fn add_fight(&self, it: &Move, inputs: &mut Inputs) {
        let Some(target) = it.target else { return };
        let (situation, rank) = (self.situation, it.rank as usize);
        let (past, owner) = (&situation.pasts[target], situation.roster.pieces[target].owner);
        let force = &situation.forces[usize::from(owner)];
        inputs.one_of(10, rank);
        inputs.numbers(&situation.odds[target]);
        inputs.numbers(&ENDS.map(|end| situation.chance(rank, target, end)));
        let gain = situation.gain(it);
        inputs.numbers(&[points(gain), (gain / 10.0).clamp(-1.0, 1.0)]);
        inputs.numbers(&[
            felt(situation, &self.danger, it.to, target),
            few(past.moves),
            few(past.wins),
        ]);
        inputs.numbers(&[situation.strength(owner) / 400.0, force[Rank::Bomb as usize] / 2.0]);
        inputs.numbers(&[2.0 - few(dot(force, &MOBILE))]);
        inputs.one_of(4, self.rounds_since(past.last_move));
        inputs.facts(&[owner == (situation.seat + 1) % 4, past.moves == 0.0]);
    }

    /// Returns whose arm it is, or 4 for the centre.
    fn add_place(&self, it: &Move, at: Spot, inputs: &mut Inputs) -> usize {
        let own = self.situation.battle.field().players().arm(self.situation.seat);
        let (zone, place, turn) = match MAP.cells[at] {
            Some((arm, cell)) => {
                let (zone, right) = self.arms[usize::from(arm)];
                let cell = if right { cell / 5 * 5 + 4 - cell % 5 } else { cell };
                (zone, zone * 30 + cell, usize::from((4 + arm - own) % 4))
            }
            None => (4, 120, 4),
        };
        inputs.one_of(121, place);
        inputs.one_of(4, turn);
        self.pulls.iter().for_each(|pull| inputs.numbers(&[pull[at][it.rank as usize].sqrt()]));
        inputs.numbers(&[self.danger[at][Rank::General as usize]]);
        zone
    }

    /// By how much a move is expected to lessen the pressure on our flags, in all and at its most.
    fn relief(&self, it: &Move) -> (f32, f32) {
        let (situation, now) = (self.situation, self.pressure);
        // Only a spot that is nearer to a flag than the enemy is can be in its way.
        let gate = Lanes::all((0.9 * now.most).max(0.1));
        let in_the_way = |at: Spot| Lanes::of(&self.danger[at]).exceeds(gate);
        if now.most < 0.04 || !in_the_way(it.from) && !in_the_way(it.to) {
            return (0.0, 0.0);
        }
        let (mut total, mut most) = (0.0, 0.0);
        for (end, left) in ENDS.into_iter().zip([Some(it.piece), None, it.target]) {
            let chance = match it.target {
                Some(target) => situation.chance(it.rank as usize, target, end),
                None => f32::from(end == Outcome::Win),
            };
            if chance > 0.02 {
                let mut board = situation.board;
                board.set(it.from, None);
                board.set(it.to, left);
                let after = self.siege.pressure(situation, &board, &self.siege.pull(&board));
                total += chance * (now.total - after.total);
                most += chance * (now.most - after.most);
            }
        }
        (total, most)
    }

    /// Whole rounds since a ply, or 4 if there was none.
    fn rounds_since(&self, ply: usize) -> usize {
        let (battle, field) = (self.situation.battle, self.situation.battle.field());
        let seats = field.players().seats().filter(|&seat| field.is_in(seat)).count();
        if ply == 0 { 4 } else { ((battle.history().len() - ply) / seats.max(1)).min(4) }
    }
}
