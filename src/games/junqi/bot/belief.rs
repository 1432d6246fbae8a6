//! What each hidden piece is likely to be, and whole armies drawn from that.

use std::array::from_fn;
use std::ops::Range;

use fastrand::Rng;

use super::prior;
use crate::games::Seat;
use crate::games::junqi::point::Grid;
use crate::games::junqi::{Battle, Outcome, Piece, PieceId, Point, Rank};

/// A number for each rank, in the order of [`Rank::ALL`].
pub type ByRank = [f32; 12];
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

    /// The chance of each rank for each piece, by all that this viewer has seen.
    pub fn odds(&self, battle: &Battle) -> Vec<ByRank> {
        let mut weights = self.public_weights(battle);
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
        let first = self.balance(weights.clone(), |seat| !battle.sees(seat));
        self.weigh_fights(battle, &mut weights, &first);
        self.balance(weights, |seat| !battle.sees(seat))
    }

    /// The odds as each piece's enemies are likely to see them. They know what it has fought,
    /// which this viewer can only estimate by its own `odds`.
    pub fn reputations(&self, battle: &Battle, seat: Seat, odds: &[ByRank]) -> Vec<ByRank> {
        let players = battle.field().players();
        if players.seats().all(|seat| battle.sees(seat)) {
            return odds.to_vec();
        }
        let mut weights = self.public_weights(battle);
        self.weigh_fights(battle, &mut weights, odds);
        let public = self.balance(weights, |owner| players.allied(seat, owner));
        let ours = |piece: usize| players.allied(seat, self.pieces[piece].owner);
        (0..odds.len()).map(|piece| if ours(piece) { public[piece] } else { odds[piece] }).collect()
    }

    /// By where each piece started, how it has moved, and which flags are shown.
    fn public_weights(&self, battle: &Battle) -> Vec<ByRank> {
        let (mut moved, mut turned) = ([false; PIECES], [false; PIECES]);
        for step in battle.history() {
            if let Some(mover) = step.mover {
                moved[self.number(mover)] = true;
                turned[self.number(mover)] |= step.turned;
            }
        }
        // The longer a piece on the back railway stays, the more it looks like a mine.
        let rounds = battle.history().len() as f32 / self.armies.len() as f32;
        let weigh = |(number, piece): (usize, &Piece)| {
            let flag = battle.field().standing(piece.owner).flag;
            let cell_of = |at: Point| at.cell().map_or(0, |(_, cell)| cell);
            let PieceId(start) = piece.id;
            let flag_left = flag.map_or(0.5, |at| f32::from(cell_of(at) == 26));
            let prior = prior::weights(cell_of(start), flag_left);
            Rank::ALL.map(|rank| match rank {
                _ if turned[number] => f32::from(rank == Rank::Engineer),
                _ if flag == Some(start) => f32::from(rank == Rank::Flag),
                Rank::Mine | Rank::Flag if moved[number] => 0.0,
                Rank::Flag if flag.is_some() => 0.0,
                Rank::Mine if cell_of(start) < 25 => prior[rank as usize] * (1.0 + rounds / 60.0),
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
            let mut likely = [[1e-4; 12]; 2];
            for (one, outcomes) in FIGHTS.iter().enumerate() {
                for other in (0..12).filter(|&other| outcomes[other] == step.ruling.outcome) {
                    likely[0][one] += opponents[defender][other];
                    likely[1][other] += opponents[attacker][one];
                }
            }
            for (piece, likely) in [attacker, defender].into_iter().zip(likely) {
                weights[piece] = shares(from_fn(|rank| weights[piece][rank] * likely[rank]));
            }
        }
    }

    /// Scales pieces and ranks in turn (Sinkhorn's method), until each piece's odds add up to one
    /// and each `hidden` army has as many of a rank as the rules give it.
    fn balance(&self, mut odds: Vec<ByRank>, hidden: impl Fn(Seat) -> bool) -> Vec<ByRank> {
        odds.iter_mut().for_each(|piece| *piece = shares(*piece));
        for (_, army) in (0..).zip(&self.armies).filter(|&(seat, _)| hidden(seat)) {
            let army = &mut odds[army.clone()];
            for _ in 0..12 {
                let found = totals(army);
                let scale = Rank::ALL.map(|it| it.count() as f32 / found[it as usize].max(1e-6));
                for piece in army.iter_mut() {
                    *piece = shares(from_fn(|rank| piece[rank] * scale[rank]));
                }
            }
        }
        odds
    }

    /// A rank for every piece. None is one that the piece cannot have, and an army's counts are
    /// right unless a few tries in a row ran into a corner.
    pub fn sample(&self, odds: &[ByRank], rng: &mut Rng) -> [Rank; PIECES] {
        let mut ranks = [Rank::Platoon; PIECES];
        for army in &self.armies {
            let (odds, ranks) = (&odds[army.clone()], &mut ranks[army.clone()]);
            let mut order: Vec<_> = (0..odds.len()).collect();
            rng.shuffle(&mut order);
            order.sort_by_cached_key(|&piece| odds[piece].iter().filter(|&&it| it > 0.0).count());
            (0..4).any(|_| deal(odds, &order, ranks, rng));
        }
        ranks
    }
}

/// [`Rank::fight`] as a table.
pub static FIGHTS: std::sync::LazyLock<[[Outcome; 12]; 12]> =
    std::sync::LazyLock::new(|| Rank::ALL.map(|one| Rank::ALL.map(|other| one.fight(other))));

/// Deals one army's ranks to its pieces in `order`, and says whether the counts came out right.
fn deal(odds: &[ByRank], order: &[usize], ranks: &mut [Rank], rng: &mut Rng) -> bool {
    let (mut left, mut expected) = (Rank::ALL.map(|rank| rank.count() as f32), totals(odds));
    let mut exact = true;
    for &piece in order {
        let own = odds[piece];
        let mut weights: ByRank = from_fn(|rank| {
            let last_chance = if expected[rank] - own[rank] < 1e-4 { 1e3 } else { 1.0 };
            own[rank] * left[rank].max(0.0) / expected[rank].max(1e-6) * last_chance
        });
        if weights.iter().all(|&weight| weight <= 0.0) {
            (weights, exact) = (own, false);
        }
        let mut lot = rng.f32() * weights.iter().sum::<f32>();
        let mut drawn = 0;
        for rank in (0..12).filter(|&rank| weights[rank] > 0.0) {
            (drawn, lot) = (rank, lot - weights[rank]);
            if lot < 0.0 {
                break;
            }
        }
        ranks[piece] = Rank::ALL[drawn];
        left[drawn] -= 1.0;
        expected = from_fn(|rank| expected[rank] - own[rank]);
    }
    exact
}

fn totals(army: &[ByRank]) -> ByRank {
    army.iter().fold([0.0; 12], |sum, piece| from_fn(|rank| sum[rank] + piece[rank]))
}

/// The weights scaled to add up to one.
pub fn shares(weights: ByRank) -> ByRank {
    let scale = 1.0 / weights.iter().sum::<f32>().max(1e-30);
    weights.map(|weight| weight * scale)
}

pub fn dot(one: &ByRank, other: &ByRank) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
