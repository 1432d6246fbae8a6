//! Long-range judgement: how strongly flags and prey draw each rank, from every spot.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::by_rank::{ByRank, Lanes, MOBILE, dot, times};
use super::map::{MAP, Occupancy, SPOTS, Spot, Ways};
use super::situation::Situation;
use crate::games::junqi::{Kind, Outcome, Rank};

/// For each spot and rank, the best goal's value, shrunk by every move and obstacle on the way.
pub type Pull = [ByRank; SPOTS];

/// One team's ways to a set of goals.
pub struct Campaign {
    ways: &'static Ways,
    ours: bool,
    goals: Vec<(Spot, ByRank)>,
    /// By piece: what is left of a pull that has to pass it.
    through: Vec<ByRank>,
    /// The same for an empty spot.
    open: ByRank,
    /// A pull this weak is followed no further.
    faint: f32,
}

impl Campaign {
    /// Our team's ways to the enemy's flags.
    pub fn attack(situation: &Situation) -> Self {
        Self::new(situation, true, flags(situation, false), 0.8, 0.25, 3e-3)
    }

    /// The enemy's ways to our team's flags.
    pub fn siege(situation: &Situation) -> Self {
        Self::new(situation, false, flags(situation, true), 0.65, 0.1, 3e-2)
    }

    /// Our team's ways to the enemy's pieces, each with the `price` that a rank may hope to get.
    pub fn hunt(situation: &Situation, price: &dyn Fn(Spot, usize) -> ByRank) -> Self {
        let exposed =
            |&(at, it): &(Spot, usize)| !situation.ours[it] && MAP.kinds[at] != Kind::Camp;
        let goals = situation.board.pieces().filter(exposed).map(|(at, it)| (at, price(at, it)));
        Self::new(situation, true, goals.collect(), 0.65, 0.0, 0.03)
    }

    /// `step` is what a move leaves of a pull, and `help` the hope that someone else will clear a
    /// piece that this rank cannot beat.
    fn new(
        situation: &Situation,
        ours: bool,
        goals: Vec<(Spot, ByRank)>,
        step: f32,
        help: f32,
        faint: f32,
    ) -> Self {
        let mut through = vec![ByRank::default(); situation.odds.len()];
        for (_, piece) in situation.board.pieces() {
            through[piece] = if situation.ours[piece] == ours {
                [step * 0.5 * (1.0 - situation.odds[piece][Rank::Mine as usize]); 12]
            } else {
                from_fn(|it| {
                    step * (help + (1.0 - help) * situation.chance(it, piece, Outcome::Win))
                })
            };
        }
        Self { ways: situation.ways, ours, goals, through, open: [step; 12], faint }
    }

    /// Spreads the goals' values over `board`.
    pub fn pull(&self, board: &Occupancy) -> Pull {
        let (kinds, faint) = (&MAP.kinds, Lanes::all(self.faint));
        let (mut pull, mut queued) = ([ByRank::default(); SPOTS], [false; SPOTS]);
        let (mut queue, mut head, mut tail) = ([0_u8; 256], 0_u8, 0_u8);
        let mut goals = self.goals.iter();
        loop {
            let (from, offer) = match goals.next() {
                Some((at, value)) => (*at, Lanes::of(value)),
                None if head == tail => return pull,
                None => {
                    let from = usize::from(queue[usize::from(head)]);
                    (head, queued[from]) = (head.wrapping_add(1), false);
                    let left = match (board.get(from), kinds[from]) {
                        (_, Kind::Headquarters) => continue,
                        (Some(_), Kind::Camp) => &[0.1; 12],
                        (Some(piece), _) => &self.through[piece],
                        (None, _) => &self.open,
                    };
                    (from, Lanes::of(&pull[from]).times(Lanes::of(left)))
                }
            };
            if !offer.exceeds(faint) {
                continue;
            }
            // A slight gain is not passed on. This loop is the hottest, and has no branch to guess.
            let (notable, stops) = (offer.times(Lanes::all(0.92)), &self.ways.stops[from]);
            let mut place = 0;
            while let Some(&(stop, next_ray)) = stops.get(usize::from(place)) {
                let to = usize::from(stop);
                let old = Lanes::of(&pull[to]);
                let joins = notable.exceeds(old) & !queued[to];
                pull[to] = offer.max(old).values();
                (queue[usize::from(tail)], tail) = (stop, tail.wrapping_add(joins.into()));
                queued[to] |= joins;
                place = select_unpredictable(board.get(to).is_some(), next_ray, place + 1);
            }
        }
    }

    /// How near the team's pieces on `board` are to their goals, under `pull`.
    pub fn pressure(&self, situation: &Situation, board: &Occupancy, pull: &Pull) -> Pressure {
        let mut pressure = Pressure { total: 0.0, most: 0.0 };
        for (at, piece) in board.pieces().filter(|&(_, it)| situation.ours[it] == self.ours) {
            let felt = felt(situation, pull, at, piece);
            // One intruder at the gate is worse than many far off.
            pressure.total += felt * (0.7 + 2.0 * felt * felt);
            pressure.most = pressure.most.max(felt);
        }
        pressure
    }
}

#[derive(Clone, Copy)]
pub struct Pressure {
    pub total: f32,
    /// On the nearest piece: 1 if it stands next to a flag.
    pub most: f32,
}

/// The pull on a piece, over the ranks that it may have and that can move.
pub fn felt(situation: &Situation, pull: &Pull, at: Spot, piece: usize) -> f32 {
    let free = f32::from(MAP.kinds[at] != Kind::Headquarters);
    free * dot(&times(&situation.odds[piece], &MOBILE), &pull[at])
}

fn flags(situation: &Situation, ours: bool) -> Vec<(Spot, ByRank)> {
    let team = situation.board.pieces().filter(|&(_, piece)| situation.ours[piece] == ours);
    let chances = team.map(|(at, piece)| (at, [situation.odds[piece][Rank::Flag as usize]; 12]));
    chances.filter(|(_, chance)| chance[0] > 0.0).collect()
}
