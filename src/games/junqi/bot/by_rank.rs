//! A number for each rank, and arithmetic on all twelve at once.

use std::sync::LazyLock;

use wide::f32x4;

use crate::games::junqi::{Outcome, Rank};

/// In the order of [`Rank::ALL`].
pub type ByRank = [f32; 12];

/// What each rank is worth. A flag's worth depends on its army.
pub const VALUES: ByRank = [100., 70., 45., 28., 17., 11., 7., 5., 20., 38., 14., 0.];
/// One for each rank that can move.
pub const MOBILE: ByRank = [1., 1., 1., 1., 1., 1., 1., 1., 1., 1., 0., 0.];
/// The ways in which a fight can end.
pub const ENDS: [Outcome; 3] = [Outcome::Win, Outcome::Both, Outcome::Lose];

/// [`Rank::fight`] as tables of ones and zeros, for each of [`ENDS`].
pub struct Fights {
    /// By the defender's rank: the attackers that end so.
    pub attackers: [[ByRank; 12]; 3],
    /// By the attacker's rank: the defenders against which it ends so.
    pub defenders: [[ByRank; 12]; 3],
}

pub static FIGHTS: LazyLock<Fights> = LazyLock::new(|| {
    let mut fights = Fights { attackers: Default::default(), defenders: Default::default() };
    for (one, other) in (0..12).flat_map(|one| (0..12).map(move |other| (one, other))) {
        for (end, &outcome) in ENDS.iter().enumerate() {
            let fits = f32::from(Rank::ALL[one].fight(Rank::ALL[other]) == outcome);
            (fights.attackers[end][other][one], fights.defenders[end][one][other]) = (fits, fits);
        }
    }
    fights
});

/// The sum of the `rows`, each times its weight.
pub fn blend(weights: &ByRank, rows: &[ByRank; 12]) -> ByRank {
    let mut sum = Lanes::all(0.0);
    for (&weight, row) in weights.iter().zip(rows) {
        sum = sum.plus(Lanes::of(row).times(Lanes::all(weight)));
    }
    sum.values()
}

pub fn totals(army: &[ByRank]) -> ByRank {
    army.iter().fold(Lanes::all(0.0), |sum, piece| sum.plus(Lanes::of(piece))).values()
}

/// The weights scaled to add up to one.
#[inline(always)]
pub fn shares(weights: ByRank) -> ByRank {
    let weights = Lanes::of(&weights);
    weights.times(Lanes::all(1.0 / weights.sum().max(1e-30))).values()
}

#[inline(always)]
pub fn times(one: &ByRank, other: &ByRank) -> ByRank {
    Lanes::of(one).times(Lanes::of(other)).values()
}

#[inline(always)]
pub fn dot(one: &ByRank, other: &ByRank) -> f32 {
    Lanes::of(one).times(Lanes::of(other)).sum()
}

/// A value for each rank, in vector registers.
#[derive(Clone, Copy)]
pub struct Lanes(f32x4, f32x4, f32x4);

impl Lanes {
    #[inline(always)]
    pub fn of(values: &ByRank) -> Self {
        let (fours, _) = values.as_chunks();
        Self(f32x4::from_array(fours[0]), f32x4::from_array(fours[1]), f32x4::from_array(fours[2]))
    }

    #[inline(always)]
    pub fn all(value: f32) -> Self {
        Self(f32x4::splat(value), f32x4::splat(value), f32x4::splat(value))
    }

    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        Self(self.0 * other.0, self.1 * other.1, self.2 * other.2)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1, self.2 + other.2)
    }

    #[inline(always)]
    fn sum(self) -> f32 {
        (self.0 + self.1 + self.2).reduce_add()
    }

    /// For any rank.
    #[inline(always)]
    pub fn exceeds(self, other: Self) -> bool {
        (self.0.simd_gt(other.0) | self.1.simd_gt(other.1) | self.2.simd_gt(other.2)).any()
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(self.0.fast_max(other.0), self.1.fast_max(other.1), self.2.fast_max(other.2))
    }

    #[inline(always)]
    pub fn values(self) -> ByRank {
        let mut values = ByRank::default();
        let (fours, _) = values.as_chunks_mut();
        (fours[0], fours[1], fours[2]) = (self.0.to_array(), self.1.to_array(), self.2.to_array());
        values
    }
}
