//! What keeps practice from making the policy reckless: a price on each of three habits, which
//! moves until the habit is as common as among people.

use crate::games::junqi::bot::map::{MAP, Spot};
use crate::games::junqi::bot::situation::{Move, Situation};
use crate::games::junqi::{Kind, Outcome, Rank};

/// The real games' means in the first 100 moves, as `tools/junqi-habits.py` counts them: marshals
/// dead, attacks by a marshal or general, and attacks by a bomb.
const HABITS: [f32; 3] = [2.53, 7.98, 2.57];
/// How fast each price moves.
const HASTE: [f32; 3] = [0.04, 0.006, 0.012];
/// The cost of going back to a spot just left. A win is 1.
const DITHERING: f32 = 0.015;

#[derive(Default)]
pub struct Manners {
    pub prices: [f32; 3],
}

impl Manners {
    pub fn adjust(&mut self, found: [f32; 3]) {
        for n in 0..3 {
            self.prices[n] = (self.prices[n] + HASTE[n] * (found[n] / HABITS[n] - 1.0)).max(0.0);
        }
    }

    pub fn cost(&self, situation: &Situation, it: &Move) -> f32 {
        let battle = situation.battle;
        let blind = battle.field().players().count() == 4 && !battle.sees(situation.seat ^ 1);
        // The prices fade as the opening ends.
        let early = f32::from(blind) * (3.0 - battle.history().len() as f32 / 45.0).clamp(0.0, 1.0);
        let attacks = |fits: bool| f32::from(fits && it.target.is_some());
        let [marshal, large, bomb] = self.prices;
        let habits = marshal * marshals_risk(situation, it)
            + large * attacks(it.rank <= Rank::General)
            + bomb * attacks(it.rank == Rank::Bomb);
        early * habits + DITHERING * (it.returns + usize::from(it.undoes)) as f32
    }
}

/// Roughly the chance that the seat's marshal falls in this move or the next round.
fn marshals_risk(situation: &Situation, it: &Move) -> f32 {
    let exposure = |at: Spot| {
        let mut risk = 0.0;
        situation.board.contacts(situation.ways, at, |there, other| {
            let odds = situation.mobile(there, other);
            let fatal = odds[Rank::Marshal as usize] + odds[Rank::Bomb as usize];
            risk += 0.5 * fatal * f32::from(!situation.ours[other]);
        });
        if MAP.kinds[at] == Kind::Camp { 0.0 } else { risk }
    };
    if it.rank == Rank::Marshal {
        let wins = it.target.map_or(1.0, |target| situation.chance(0, target, Outcome::Win));
        return 1.0 - wins + wins * exposure(it.to);
    }
    let mut army = situation.roster.armies[usize::from(situation.seat)].clone();
    let marshal = army.find(|&piece| situation.roster.pieces[piece].rank == Some(Rank::Marshal));
    let standing = situation.board.pieces().find(|&(_, piece)| Some(piece) == marshal);
    standing.map_or(0.0, |(at, _)| exposure(at))
}
