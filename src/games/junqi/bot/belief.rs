//! What each hidden piece is likely to be, by counting alone.

use std::array::from_fn;
use std::ops::Range;

use super::by_rank::{ByRank, ENDS, FIGHTS, blend, shares, times, totals};
use super::map::{MAP, spot};
use super::prior;
use crate::games::Seat;
use crate::games::junqi::point::Grid;
use crate::games::junqi::{Battle, Piece, PieceId, Point, Rank};

/// The most pieces that a game has.
pub const PIECES: usize = 100;

/// Every piece that started the game, the fallen too, numbered army by army.
pub struct Roster {
    pub pieces: Vec<Piece>,
    /// By seat.
    pub armies: Vec<Range<usize>>,
    numbers: Grid<usize>,
}

impl Roster {
    pub fn new(battle: &Battle) -> Self {
        let mut roster = Self { pieces: Vec::new(), armies: Vec::new(), numbers: Grid::filled(0) };
        for seat in battle.field().players().seats() {
            let first = roster.pieces.len();
            for (at, piece) in battle.start().army(seat) {
                roster.numbers[at] = roster.pieces.len();
                roster.pieces.push(piece);
            }
            roster.armies.push(first..roster.pieces.len());
        }
        roster
    }

    pub fn number(&self, piece: Piece) -> usize {
        self.numbers[piece.id.0]
    }

    /// The chance of each rank for each piece, by its cell and by what this viewer can prove.
    pub fn odds(&self, battle: &Battle, public: &[ByRank]) -> Vec<ByRank> {
        let mut weights = public.to_vec();
        for (weights, piece) in weights.iter_mut().zip(&self.pieces) {
            let possible = battle.possible(piece.id);
            let proved = |rank| piece.rank.map_or(possible.contains(rank), |known| known == rank);
            let fitting =
                Rank::ALL.map(|it| f32::from(proved(it)) * weights[it as usize].max(1e-4));
            // Nothing fits only if the referee has lied.
            if fitting.iter().any(|&weight| weight > 0.0) {
                *weights = fitting;
            }
        }
        let first = self.balance(weights.clone(), &|seat| !battle.sees(seat));
        self.weigh_fights(battle, &mut weights, &first);
        self.balance(weights, &|seat| !battle.sees(seat))
    }

    /// The same as the enemies of `seat` are likely to see its team. They know what each piece has
    /// fought, which this viewer can only estimate by its own `odds`.
    pub fn reputations(
        &self,
        battle: &Battle,
        seat: Seat,
        mut public: Vec<ByRank>,
        odds: &[ByRank],
    ) -> Vec<ByRank> {
        self.weigh_fights(battle, &mut public, odds);
        self.balance(public, &|owner| battle.field().players().allied(seat, owner))
    }

    /// By where each piece started, how it has moved, and which flags are shown.
    pub fn public_weights(&self, battle: &Battle) -> Vec<ByRank> {
        let (mut moved, mut turned) = ([false; PIECES], [false; PIECES]);
        for step in battle.history() {
            if let Some(mover) = step.mover {
                moved[self.number(mover)] = true;
                turned[self.number(mover)] |= step.turned;
            }
        }
        let weigh = |(number, piece): (usize, &Piece)| {
            let flag = battle.field().standing(piece.owner).flag;
            let cell_of = |at: Point| MAP.cells[spot(at)].map_or(0, |(_, cell)| cell);
            let PieceId(start) = piece.id;
            let flag_left = flag.map_or(0.5, |at| f32::from(cell_of(at) == 26));
            let prior = prior::weights(cell_of(start), flag_left);
            Rank::ALL.map(|rank| match rank {
                _ if turned[number] => f32::from(rank == Rank::Engineer),
                _ if flag == Some(start) => f32::from(rank == Rank::Flag),
                Rank::Mine | Rank::Flag if moved[number] => 0.0,
                Rank::Flag if flag.is_some() => 0.0,
                _ => prior[rank as usize],
            })
        };
        self.pieces.iter().enumerate().map(weigh).collect()
    }

    /// Weighs each rank by how likely it was to fare as the piece did against its `opponents`.
    fn weigh_fights(&self, battle: &Battle, weights: &mut [ByRank], opponents: &[ByRank]) {
        for step in battle.history() {
            let Some((attacker, defender)) = step.mover.zip(step.defender) else { continue };
            let (attacker, defender) = (self.number(attacker), self.number(defender));
            let Some(end) = ENDS.iter().position(|&it| it == step.ruling.outcome) else { continue };
            let likely = [
                blend(&opponents[defender], &FIGHTS.attackers[end]),
                blend(&opponents[attacker], &FIGHTS.defenders[end]),
            ];
            for (piece, likely) in [attacker, defender].into_iter().zip(likely) {
                weights[piece] =
                    shares(from_fn(|rank| weights[piece][rank] * (likely[rank] + 1e-4)));
            }
        }
    }

    /// Scales pieces and ranks in turn (Sinkhorn's method), until each piece's odds add up to one
    /// and each `hidden` army has as many of a rank as the rules give it.
    pub fn balance(&self, mut odds: Vec<ByRank>, hidden: &dyn Fn(Seat) -> bool) -> Vec<ByRank> {
        odds.iter_mut().for_each(|piece| *piece = shares(*piece));
        for (_, army) in (0..).zip(&self.armies).filter(|&(seat, _)| hidden(seat)) {
            let army = &mut odds[army.clone()];
            for _ in 0..6 {
                let found = totals(army);
                let scale = Rank::ALL.map(|it| it.count() as f32 / found[it as usize].max(1e-6));
                for piece in army.iter_mut() {
                    *piece = shares(times(piece, &scale));
                }
            }
        }
        odds
    }
}
