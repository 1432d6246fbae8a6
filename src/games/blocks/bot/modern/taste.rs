//! What a player cares for, and how much.

use std::ops::Index;

use crate::games::blocks::dice::Dice;

#[derive(Clone, Copy)]
#[cfg_attr(test, derive(Debug))]
pub enum Fact {
    // Of a lock.
    Attack,
    /// What a combo adds to that counts again.
    ComboAttack,
    /// A row that rises because it was not cancelled.
    Risen,
    /// A clear that is no spin and not of four, and each of its rows.
    PlainClear,
    PlainRow,
    SpinSingle,
    Four,
    /// A T or an I that does neither.
    WastedT,
    WastedI,
    /// The square of the height past the middle, at every lock on the way.
    Peril,
    // Of what is in hand afterwards.
    BackToBack,
    Combo,
    HeldT,
    HeldI,
    // Of the stack: all its columns' heights, the highest, and that past the middle, squared.
    Bulk,
    Top,
    Danger,
    /// Steps between columns, the well apart, and their squares.
    Step,
    Cliff,
    /// Gaps one wide besides the well: from two deep, and each row deeper.
    Pit,
    PitDepth,
    /// Roofed cells that are open to one side, runs of those that are not, and rows with either.
    Mouth,
    Hole,
    HoledRow,
    /// Cells on top of each column's first hole, and of the highest hole of all.
    Cover,
    Lid,
    /// Rows that lack only the well's cell, up to four.
    Ready,
    /// The well is at a wall, or next to one, or in the four middle columns.
    WallWell,
    NearWell,
    MiddleWell,
    /// A place for a T-spin that lacks only its roof.
    Notch,
    /// One with its roof, by the rows that it would clear.
    Slot0,
    Slot1,
    Slot2,
    /// Each piece that comes before the T for it.
    SlotWait,
}

/// Each fact's weight for one who only keeps the stack low, and for one who attacks. `tuner.rs`
/// finds them.
pub const WEIGHTS: [(Fact, i32, i32); 35] = [
    (Fact::Attack, 1457, 932),
    (Fact::ComboAttack, 0, 2206),
    (Fact::Risen, 52, -63),
    (Fact::PlainClear, -214, -847),
    (Fact::PlainRow, -238, -743),
    (Fact::SpinSingle, 0, -377),
    (Fact::Four, 199, 265),
    (Fact::WastedT, 0, -1361),
    (Fact::WastedI, 0, 126),
    (Fact::Peril, -1, -22),
    (Fact::BackToBack, 0, 559),
    (Fact::Combo, 381, 1053),
    (Fact::HeldT, 124, -151),
    (Fact::HeldI, 205, 37),
    (Fact::Bulk, -3, -10),
    (Fact::Top, -568, -134),
    (Fact::Danger, -96, -146),
    (Fact::Step, -163, -375),
    (Fact::Cliff, -18, -2),
    (Fact::Pit, -234, -598),
    (Fact::PitDepth, -775, -708),
    (Fact::Mouth, -1004, -754),
    (Fact::Hole, -1112, -1821),
    (Fact::HoledRow, -1386, -502),
    (Fact::Cover, -36, -45),
    (Fact::Lid, -201, -14),
    (Fact::Ready, 85, 105),
    (Fact::WallWell, -432, -1008),
    (Fact::NearWell, -306, -272),
    (Fact::MiddleWell, -327, 302),
    (Fact::Notch, 0, 865),
    (Fact::Slot0, 0, 1546),
    (Fact::Slot1, 0, 1500),
    (Fact::Slot2, 0, 3867),
    (Fact::SlotWait, 0, -181),
];

/// How far a player's weights stray from the table, in percent.
const QUIRK: i32 = 6;

#[derive(Clone)]
pub struct Taste {
    pub weights: [i32; WEIGHTS.len()],
    /// Whether it builds places for T-spins.
    pub spins: bool,
}

impl Taste {
    /// `zeal` runs from 0, which only keeps the stack low, to 100.
    pub fn new(zeal: i32, spins: bool, mut dice: Dice) -> Self {
        let mut weights = [0; WEIGHTS.len()];
        for (fact, calm, fierce) in WEIGHTS {
            let percent = 100 - QUIRK + dice.below(2 * QUIRK as usize + 1) as i32;
            weights[fact as usize] = (calm * (100 - zeal) + fierce * zeal) * percent / 10_000;
        }
        if !spins {
            weights[Fact::WastedT as usize] = 0;
        }
        Self { weights, spins }
    }
}

impl Index<Fact> for Taste {
    type Output = i32;

    #[inline(always)]
    fn index(&self, fact: Fact) -> &i32 {
        &self.weights[fact as usize]
    }
}
