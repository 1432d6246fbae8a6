//! The twelve kinds of piece, and who beats whom.

use super::Outcome;
use crate::i18n::{Lang, tr};

/// The officers come first, from the highest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Marshal,
    General,
    Division,
    Brigade,
    Regiment,
    Battalion,
    Company,
    Platoon,
    Engineer,
    Bomb,
    Mine,
    Flag,
}

impl Rank {
    pub const ALL: [Self; 12] = [
        Self::Marshal,
        Self::General,
        Self::Division,
        Self::Brigade,
        Self::Regiment,
        Self::Battalion,
        Self::Company,
        Self::Platoon,
        Self::Engineer,
        Self::Bomb,
        Self::Mine,
        Self::Flag,
    ];

    /// `9` down to `1`, then `B`, `M` and `F`.
    pub fn letter(self) -> char {
        char::from(b"987654321BMF"[self as usize])
    }

    pub(super) fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|rank| rank.letter().eq_ignore_ascii_case(&letter))
    }

    /// How many an army has.
    pub fn count(self) -> usize {
        [1, 1, 2, 2, 2, 2, 3, 3, 3, 2, 3, 1][self as usize]
    }

    /// In Chinese, the two characters on the piece.
    pub fn name(self, lang: Lang) -> String {
        tr!(lang, &format!("junqi-rank-{}", self.letter()))
    }

    pub(super) fn moves(self) -> bool {
        !matches!(self, Self::Mine | Self::Flag)
    }

    /// What comes of this piece attacking `defender`.
    pub fn fight(self, defender: Self) -> Outcome {
        match (self, defender) {
            (Self::Bomb, _) | (_, Self::Bomb) => Outcome::Both,
            _ if self == defender => Outcome::Both,
            (_, Self::Flag) | (Self::Engineer, Self::Mine) => Outcome::Win,
            (_, Self::Mine) => Outcome::Lose,
            _ if self < defender => Outcome::Win,
            _ => Outcome::Lose,
        }
    }
}

/// A set of ranks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ranks(u16);

impl Ranks {
    pub fn contains(self, rank: Rank) -> bool {
        self.0 & 1 << rank as u16 != 0
    }

    /// In the order of [`Rank::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Rank> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let rank = *Rank::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(rank)
        })
    }

    /// The rank, if there is exactly one.
    pub fn only(self) -> Option<Rank> {
        self.0.is_power_of_two().then(|| Rank::ALL[self.0.trailing_zeros() as usize])
    }
}

impl FromIterator<Rank> for Ranks {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Self {
        Self(ranks.into_iter().fold(0, |bits, rank| bits | 1 << rank as u16))
    }
}
