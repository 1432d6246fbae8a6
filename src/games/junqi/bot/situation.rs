//! A position as one seat understands it: who stands where, and what each fight is worth.

use std::array::from_fn;

use super::belief::Roster;
use super::by_rank::{ByRank, FIGHTS, MOBILE, VALUES, blend, dot, times};
use super::conduct::{Conduct, Past};
use super::map::{MAP, Occupancy, Spot, Ways, spot};
use super::network::Network;
use crate::games::Seat;
use crate::games::junqi::{Act, Battle, Kind, Outcome, Point, Rank};

/// What a flag is worth beyond its army, and what it is worth if it is its team's last.
const FLAG: f32 = 150.0;
const LAST_FLAG: f32 = 900.0;
/// The seat's latest moves, among which a return counts as one.
const MEMORY: usize = 12;

pub struct Situation<'a> {
    pub battle: &'a Battle,
    pub seat: Seat,
    pub roster: Roster,
    pub ways: &'static Ways,
    pub board: Occupancy,
    /// This and the next five are by piece.
    pub pasts: Vec<Past>,
    pub odds: Vec<ByRank>,
    /// Whether it is this seat's or its ally's.
    pub ours: Vec<bool>,
    /// For this seat's pieces, the odds in the enemy's eyes.
    pub reputations: Vec<ByRank>,
    /// What an attacker of each rank can expect of it.
    pub prospects: Vec<Prospects>,
    /// By seat: the expected count of each rank on the board, the headquarters left out.
    pub forces: [ByRank; 4],
}

#[derive(Clone, Copy, Default)]
pub struct Prospects {
    pub win: ByRank,
    pub both: ByRank,
    /// In piece values.
    pub gain: ByRank,
}

/// A legal move of the seat.
#[derive(Clone, Copy)]
pub struct Move {
    pub act: Act,
    pub from: Spot,
    pub to: Spot,
    pub piece: usize,
    pub rank: Rank,
    pub target: Option<usize>,
    /// How often the piece has lately left `to` without a fight.
    pub returns: usize,
    /// It did so in the seat's last move.
    pub undoes: bool,
}

impl<'a> Situation<'a> {
    pub fn new(battle: &'a Battle, seat: Seat, beliefs: &Network) -> Self {
        let (field, roster) = (battle.field(), Roster::new(battle));
        let (players, conduct) = (field.players(), Conduct::new(battle, &roster));
        let public = roster.public_weights(battle);
        let counted = roster.odds(battle, &public);
        let judged = (0..counted.len()).map(|piece| conduct.judge(piece, &counted, beliefs));
        let odds = roster.balance(judged.collect(), &|seat| !battle.sees(seat));
        let mut reputations = odds.clone();
        if !players.seats().all(|seat| battle.sees(seat)) {
            let counted = roster.reputations(battle, seat, public, &odds);
            for piece in roster.armies[usize::from(seat)].clone() {
                reputations[piece] = conduct.judge(piece, &counted, beliefs);
            }
        }
        let Conduct { pasts, board, .. } = conduct;
        let mut it = Self {
            battle,
            seat,
            ways: Ways::of(field.board()),
            board,
            pasts,
            ours: roster.pieces.iter().map(|piece| players.allied(seat, piece.owner)).collect(),
            reputations,
            prospects: vec![Prospects::default(); odds.len()],
            forces: Default::default(),
            odds,
            roster,
        };
        for (_, piece) in board.pieces().filter(|&(at, _)| MAP.kinds[at] != Kind::Headquarters) {
            let force = &mut it.forces[usize::from(it.roster.pieces[piece].owner)];
            *force = from_fn(|rank| force[rank] + it.odds[piece][rank]);
        }
        for (at, piece) in board.pieces() {
            it.prospects[piece] = it.prospects_of(piece, at, &it.odds[piece]);
        }
        it
    }

    /// What attackers expect of a piece on `at`, if they give it these odds.
    pub fn prospects_of(&self, piece: usize, at: Spot, odds: &ByRank) -> Prospects {
        // Whoever wins in a headquarters never leaves it.
        let trapped = MAP.kinds[at] == Kind::Headquarters;
        let mut worth = if trapped { [0.0; 12] } else { VALUES };
        if odds[Rank::Flag as usize] > 0.0 {
            let (field, owner) = (self.battle.field(), self.roster.pieces[piece].owner);
            let team = field.players().seats().filter(|&it| field.players().allied(owner, it));
            let last = team.filter(|&other| field.is_in(other)).count() < 2;
            let army = FLAG + 0.7 * self.strength(owner);
            worth[Rank::Flag as usize] = if last { LAST_FLAG } else { army };
        }
        let ([wins, trades, _], at_stake) = (&FIGHTS.attackers, times(odds, &worth));
        let (win, both) = (blend(odds, wins), blend(odds, trades));
        let taken = [blend(&at_stake, wins), blend(&at_stake, trades)];
        let lost = |rank: usize| VALUES[rank] * if trapped { 1.0 } else { 1.0 - win[rank] };
        Prospects { win, both, gain: from_fn(|it| taken[0][it] + taken[1][it] - lost(it)) }
    }

    /// The expected value of a seat's pieces that can still move.
    pub fn strength(&self, seat: Seat) -> f32 {
        dot(&times(&self.forces[usize::from(seat)], &MOBILE), &VALUES)
    }

    /// The team's share of all the fighting strength on the board.
    pub fn share(&self) -> f32 {
        let players = self.battle.field().players();
        let team = players.seats().filter(|&other| players.allied(self.seat, other));
        let ours: f32 = team.map(|seat| self.strength(seat)).sum();
        (ours + 1.0) / (players.seats().map(|seat| self.strength(seat)).sum::<f32>() + 2.0)
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let field = self.battle.field();
        let own = self.battle.history().iter().rev().filter(|step| step.seat == self.seat);
        let recent: Vec<_> = (own.take(MEMORY))
            .map(|step| step.mover.zip(step.path.first()).filter(|_| step.defender.is_none()))
            .map(|left| left.map(|(mover, &at)| (self.roster.number(mover), spot(at))))
            .collect();
        let read = |from: Point, to: Point| {
            let (act, rank) = (Act::Move { from, to }, field.piece_at(from)?.rank?);
            let (from, to) = (spot(from), spot(to));
            let (piece, target) = (self.board.get(from)?, self.board.get(to));
            let back = |left: &&Option<_>| target.is_none() && **left == Some((piece, to));
            let returns = recent.iter().filter(back).count();
            let undoes = recent.first().filter(back).is_some();
            Some(Move { act, from, to, piece, rank, target, returns, undoes })
        };
        let moves = field.army(self.seat).flat_map(|(from, _)| {
            field.reach(from).into_iter().filter_map(move |to| read(from, to))
        });
        moves.collect()
    }

    /// The chance of this outcome if a rank attacks `target`.
    pub fn chance(&self, rank: usize, target: usize, outcome: Outcome) -> f32 {
        let Prospects { win, both, .. } = &self.prospects[target];
        match outcome {
            Outcome::Win => win[rank],
            Outcome::Both => both[rank],
            _ => 1.0 - win[rank] - both[rank],
        }
    }

    /// What a move is expected to gain in its own fight.
    pub fn gain(&self, it: &Move) -> f32 {
        it.target.map_or(0.0, |target| self.prospects[target].gain[it.rank as usize])
    }

    /// The odds of the piece on `at`, for the ranks with which it could move from there.
    pub fn mobile(&self, at: Spot, piece: usize) -> ByRank {
        let free = MAP.kinds[at] != Kind::Headquarters;
        if free { times(&self.odds[piece], &MOBILE) } else { [0.0; 12] }
    }
}
