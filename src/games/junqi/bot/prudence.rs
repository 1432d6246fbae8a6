//! The moves that no level considers while it has another, whatever its network makes of them.

use super::map::{MAP, Spot};
use super::situation::{Move, Situation};
use crate::games::junqi::{Kind, Outcome, Rank};

/// The most that a bomb's target may be likely to be a regiment or less.
const SMALL_FRY: f32 = 0.4;
/// The most that a marshal's or a general's target may be likely to be a mine, and a division's.
const MINE: [f32; 3] = [0.25, 0.25, 0.5];
/// The least chance of a flag for which a bomb, or a brigade or more, enters a headquarters.
const FLAG: f32 = 0.6;
/// A piece in our headquarters is guarded as the flag from this chance on.
const OUR_FLAG: f32 = 0.4;

impl Situation<'_> {
    pub fn sound_moves(&self) -> Vec<Move> {
        let mut moves = self.legal_moves();
        // An enemy next to our flag or the ally's is attacked with what is likeliest to stop it.
        let rescue = |it: &Move| match it.target {
            Some(target) if self.besets_flag(it.to, 1) => {
                1.0 - self.chance(it.rank as usize, target, Outcome::Lose)
            }
            _ => 0.0,
        };
        let best = moves.iter().map(rescue).fold(0.0, f32::max);
        if best > 0.3 {
            let takes_flag = |it: &Move| self.odds_at(it.to, Rank::Flag) >= FLAG;
            moves.retain(|it| rescue(it) > best - 0.15 || takes_flag(it));
        }
        // With only bad moves left, dithering is the least bad.
        for faulty in [Self::is_wasteful, Self::is_dithering] {
            let sound: Vec<_> = moves.iter().copied().filter(|it| !faulty(self, it)).collect();
            moves = if sound.is_empty() { moves } else { sound };
        }
        moves
    }

    fn is_wasteful(&self, it: &Move) -> bool {
        let buried = MAP.kinds[it.to] == Kind::Headquarters;
        let Some(target) = it.target else { return buried };
        let (odds, rank) = (&self.odds[target], it.rank as usize);
        let bearable = if it.rank == Rank::Engineer { 0.75 } else { 0.999 };
        let small: f32 = odds[Rank::Regiment as usize..=Rank::Engineer as usize].iter().sum();
        let (large, bomb) = (it.rank <= Rank::Brigade, it.rank == Rank::Bomb);
        self.chance(rank, target, Outcome::Lose) > bearable
            || MINE.get(rank).is_some_and(|&most| odds[Rank::Mine as usize] > most)
            || buried && (large || bomb) && odds[Rank::Flag as usize] < FLAG
            || bomb && small > SMALL_FRY && !self.besets_flag(it.to, 1)
    }

    /// Going straight back, or back once more, unless to escape or to meet an invader.
    fn is_dithering(&self, it: &Move) -> bool {
        if !it.undoes && it.returns < 2 {
            return false;
        }
        let mut hunted = false;
        self.board.contacts(self.ways, it.from, |_, other| hunted |= !self.ours[other]);
        let arm = |at: Spot| MAP.cells[at].map(|(arm, _)| arm);
        let invader = |(at, piece): (Spot, usize)| {
            !self.ours[piece] && arm(at) == arm(it.to) && self.besets_flag(at, 2)
        };
        !(hunted && MAP.kinds[it.from] != Kind::Camp || self.board.pieces().any(invader))
    }

    /// Whether a piece on `at` is within so many moves of one of our team's flags, over empty spots.
    fn besets_flag(&self, at: Spot, moves: usize) -> bool {
        self.ways.rays[at].iter().any(|ray| {
            let empty = ray.iter().take_while(|&&to| self.board.get(to).is_none());
            let ours = self.board.get(ray[0]).is_some_and(|piece| self.ours[piece]);
            ours && self.odds_at(ray[0], Rank::Flag) >= OUR_FLAG
                || moves > 1 && empty.into_iter().any(|&to| self.besets_flag(to, moves - 1))
        })
    }

    fn odds_at(&self, at: Spot, rank: Rank) -> f32 {
        self.board.get(at).map_or(0.0, |piece| self.odds[piece][rank as usize])
    }
}
