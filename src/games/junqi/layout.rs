//! A player's arrangement of an army, and the rules that it must keep.

use std::fmt;
use std::str::FromStr;

use super::{Kind, Rank, plain};
use crate::reason::Reason;

/// A legal layout. Cells are 0 to 29 as the owner sees them: front row first, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout(pub(super) [Option<Rank>; 30]);

impl Layout {
    pub(super) fn new(cells: [Option<Rank>; 30]) -> Result<Self, Reason> {
        for (cell, rank) in cells.iter().enumerate() {
            match (rank, Kind::of_cell(cell) == Kind::Camp) {
                (Some(_), true) => return Err(Reason::new("junqi_layout_camp")),
                (None, false) => {
                    let reason = Reason::new("junqi_layout_gap").with("row", cell / 5 + 1);
                    return Err(reason.with("column", cell % 5 + 1));
                }
                _ => {}
            }
        }
        let found = |rank| cells.iter().filter(|&&cell| cell == Some(rank)).count();
        if let Some(rank) = Rank::ALL.into_iter().find(|&rank| found(rank) != rank.count()) {
            let reason =
                Reason::new("junqi_layout_count").with("rank", format!("r{}", rank.letter()));
            return Err(reason.with("due", rank.count()).with("found", found(rank)));
        }
        let mut pieces = cells.iter().enumerate().filter_map(|(cell, rank)| Some(((*rank)?, cell)));
        pieces.try_for_each(|(rank, cell)| admit(rank, cell)).map(|()| Self(cells))
    }

    /// The piece in a cell; none in a camp.
    pub fn get(&self, cell: usize) -> Option<Rank> {
        self.0.get(cell).copied().flatten()
    }

    /// The layout with two cells' pieces exchanged, or the rule that forbids it.
    pub fn swap(&self, one: usize, other: usize) -> Result<Self, Reason> {
        self.get(one).and(self.get(other)).ok_or_else(|| Reason::new("junqi_layout_camp"))?;
        let mut cells = self.0;
        cells.swap(one, other);
        Self::new(cells)
    }

    /// The layout with left and right exchanged.
    pub fn mirror(&self) -> Self {
        let mut cells = self.0;
        cells.chunks_mut(5).for_each(<[_]>::reverse);
        Self(cells)
    }
}

/// Whether a rank may start in a cell that is not a camp.
pub fn admit(rank: Rank, cell: usize) -> Result<(), Reason> {
    match rank {
        Rank::Flag if Kind::of_cell(cell) != Kind::Headquarters => {
            Err(Reason::new("junqi_layout_flag"))
        }
        Rank::Mine if cell < 20 => Err(Reason::new("junqi_layout_mine")),
        Rank::Bomb if cell < 5 => Err(Reason::new("junqi_layout_bomb")),
        _ => Ok(()),
    }
}

impl FromStr for Layout {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        let cell = |typed| match plain(typed) {
            '.' => Ok(None),
            letter => Rank::of_letter(letter)
                .map(Some)
                .ok_or_else(|| Reason::new("junqi_layout_letter").with("letter", typed)),
        };
        let letters = text.chars().filter(|&typed| !typed.is_whitespace() && typed != '\u{feff}');
        let cells = letters.map(cell).collect::<Result<Vec<_>, _>>()?;
        let wrong_length = Reason::new("junqi_layout_length").with("found", cells.len());
        Self::new(cells.try_into().map_err(|_| wrong_length)?)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|cell| write!(f, "{}", cell.map_or('.', Rank::letter)))
    }
}
