//! Layouts for those who bring none: the starters, and sensible random ones.

use fastrand::Rng;

use super::{Kind, Layout, Rank};

const STARTERS: &str = include_str!("../../../saves/junqi-layouts.txt");

/// Where the mines go when the flag is in cell 26. At least two of them touch it.
const MINEFIELDS: [[usize; 3]; 6] =
    [[21, 25, 27], [21, 25, 27], [20, 21, 27], [21, 22, 25], [20, 21, 25], [21, 23, 27]];

impl Layout {
    /// Each starter's translation key, and the layout.
    pub fn starters() -> impl Iterator<Item = (String, Self)> {
        STARTERS.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
            let (name, cells) = line.split_once(' ')?;
            Some((format!("junqi-starter-{name}"), cells.parse().ok()?))
        })
    }

    /// A layout that a player might choose, the same for the same seed.
    pub fn random(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut army: Vec<_> =
            Rank::ALL.iter().flat_map(|&rank| vec![rank; rank.count()]).collect();
        let mut free: Vec<_> = (0..30).filter(|&cell| Kind::of_cell(cell) != Kind::Camp).collect();
        rng.shuffle(&mut army);
        rng.shuffle(&mut free);
        let mines = MINEFIELDS[rng.usize(..MINEFIELDS.len())];

        let mut cells = [None; 30];
        let mut place = |suits: &dyn Fn(usize) -> bool, ranks: std::ops::RangeInclusive<Rank>| {
            while let Some(cell) = free.iter().position(|&cell| suits(cell))
                && let Some(piece) = army.iter().position(|rank| ranks.contains(rank))
            {
                cells[free.remove(cell)] = Some(army.remove(piece));
            }
        };
        place(&|cell| cell == 26, Rank::Flag..=Rank::Flag);
        place(&|cell| mines.contains(&cell), Rank::Mine..=Rank::Mine);
        // The last row seldom gets into the game, and the other headquarters never does.
        place(&|cell| cell >= 25, Rank::Company..=Rank::Platoon);
        // Bombs follow the officers, and engineers start next to a camp, out of the first clash.
        place(&|cell| (5..20).contains(&cell), Rank::Engineer..=Rank::Bomb);
        place(&|cell| cell == 0 || cell == 4, Rank::Marshal..=Rank::Regiment);
        place(&|cell| cell < 20, Rank::Marshal..=Rank::General);
        rng.shuffle(&mut army);
        free.into_iter().zip(army).for_each(|(cell, rank)| cells[cell] = Some(rank));
        if rng.bool() { Self(cells).mirror() } else { Self(cells) }
    }
}
