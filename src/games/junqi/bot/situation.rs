//! A position as one seat understands it: who stands where, and what each fight is worth.

use std::array::from_fn;

use super::belief::{ByRank, FIGHTS, Roster, dot};
use super::map::{MAP, Occupancy, Spot, Ways, spot};
use crate::games::Seat;
use crate::games::junqi::{Act, Battle, Kind, Outcome, Point, Rank};

/// What each rank is worth. A flag's worth depends on its army: see [`Situation::worth`].
pub const VALUES: ByRank = [100., 70., 45., 28., 17., 11., 7., 5., 20., 38., 14., 0.];
/// What a flag is worth beyond its army, and what it is worth if it is its team's last.
const FLAG: f32 = 150.0;
const LAST_FLAG: f32 = 900.0;

pub struct Situation<'a> {
    pub battle: &'a Battle,
    pub seat: Seat,
    pub roster: Roster,
    pub odds: Vec<ByRank>,
    pub ways: &'static Ways,
    pub board: Occupancy,
    /// By piece: whether it is this seat's or its ally's.
    pub ours: Vec<bool>,
    /// By piece: what its fall costs its team, for each rank that it may have.
    pub worth: Vec<ByRank>,
    /// By seat: the expected value of its pieces that can still move.
    strength: [f32; 4],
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
}

impl<'a> Situation<'a> {
    pub fn new(battle: &'a Battle, seat: Seat) -> Self {
        let (field, roster) = (battle.field(), Roster::new(battle));
        let (players, odds) = (field.players(), roster.odds(battle));
        let (mut board, mut strength) = (Occupancy::EMPTY, [0.0; 4]);
        let mut worth = vec![VALUES; odds.len()];
        for (at, piece) in field.pieces() {
            let number = roster.number(piece);
            board.set(spot(at), Some(number));
            if at.kind() == Kind::Headquarters {
                worth[number] = [0.0; 12];
            }
            let mine = odds[number][Rank::Mine as usize] * worth[number][Rank::Mine as usize];
            strength[usize::from(piece.owner)] += dot(&odds[number], &worth[number]) - mine;
        }
        for (worth, piece) in worth.iter_mut().zip(&roster.pieces) {
            let team = players.seats().filter(|&other| players.allied(piece.owner, other));
            let last = team.filter(|&other| field.is_in(other)).count() < 2;
            let army = FLAG + 0.7 * strength[usize::from(piece.owner)];
            worth[Rank::Flag as usize] = if last { LAST_FLAG } else { army };
        }
        let ours = roster.pieces.iter().map(|piece| players.allied(seat, piece.owner)).collect();
        Self {
            battle,
            seat,
            roster,
            odds,
            ways: Ways::of(field.board()),
            board,
            ours,
            worth,
            strength,
        }
    }

    /// The team's share of all the fighting strength on the board.
    pub fn share(&self) -> f32 {
        let players = self.battle.field().players();
        let team = players.seats().filter(|&other| players.allied(self.seat, other));
        let ours: f32 = team.map(|seat| self.strength[usize::from(seat)]).sum();
        (ours + 1.0) / (self.strength.iter().sum::<f32>() + 2.0)
    }

    /// The legal moves, less those that only throw a piece away, unless nothing else is left.
    pub fn moves(&self) -> Vec<Move> {
        let field = self.battle.field();
        let read = |from: Point, to: Point| {
            let (act, rank) = (Act::Move { from, to }, field.piece_at(from)?.rank?);
            let (from, to) = (spot(from), spot(to));
            let (piece, target) = (self.board.get(from)?, self.board.get(to));
            Some(Move { act, from, to, piece, rank, target })
        };
        let moves = field.army(self.seat).flat_map(|(from, _)| {
            field.reach(from).into_iter().filter_map(move |to| read(from, to))
        });
        let (wasteful, sound): (Vec<_>, Vec<_>) = moves.partition(|it| self.is_wasteful(it));
        if sound.is_empty() { wasteful } else { sound }
    }

    fn is_wasteful(&self, it: &Move) -> bool {
        let Some(target) = it.target else { return MAP.kinds[it.to] == Kind::Headquarters };
        let bearable = if it.rank == Rank::Engineer { 0.75 } else { 0.999 };
        self.chance(it.rank as usize, target, Outcome::Lose) > bearable
    }

    /// The chance of this outcome if a rank attacks `target`.
    pub fn chance(&self, rank: usize, target: usize, outcome: Outcome) -> f32 {
        dot(&self.odds[target], &FIGHTS[rank].map(|it| f32::from(it == outcome)))
    }

    /// What an attacker of this rank gains against each rank that `target`, on `at`, may have.
    pub fn swings(&self, rank: usize, target: usize, at: Spot) -> ByRank {
        // Whoever wins in a headquarters never leaves it.
        let (trapped, outcomes) = (MAP.kinds[at] == Kind::Headquarters, &FIGHTS[rank]);
        from_fn(|other| {
            f32::from(outcomes[other].defender_falls()) * self.worth[target][other]
                - f32::from(trapped || outcomes[other].attacker_falls()) * VALUES[rank]
        })
    }

    /// What a move is expected to gain in its own fight.
    pub fn gain(&self, it: &Move) -> f32 {
        let gain = |target| dot(&self.odds[target], &self.swings(it.rank as usize, target, it.to));
        it.target.map_or(0.0, gain)
    }
}
