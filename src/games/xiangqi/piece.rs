//! The two sides and the seven kinds of piece.

use std::ops::Not;

use crate::games::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Red,
    Black,
}

impl Color {
    pub const ALL: [Self; 2] = [Self::Red, Self::Black];

    pub fn of_seat(seat: Seat) -> Self {
        if seat == 0 { Self::Red } else { Self::Black }
    }

    pub fn seat(self) -> Seat {
        self as Seat
    }

    /// The word by which translations choose a side's name.
    pub fn key(self) -> &'static str {
        ["red", "black"][self as usize]
    }
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Chariot,
    Horse,
    Cannon,
    Elephant,
    Advisor,
    Soldier,
    General,
}

impl Role {
    pub const ALL: [Self; 7] = [
        Self::Chariot,
        Self::Horse,
        Self::Cannon,
        Self::Elephant,
        Self::Advisor,
        Self::Soldier,
        Self::General,
    ];

    /// How many of this kind a side begins with.
    pub fn full_count(self) -> u32 {
        match self {
            Self::General => 1,
            Self::Soldier => 5,
            _ => 2,
        }
    }

    /// The word by which translations choose a piece's name.
    pub fn key(self) -> &'static str {
        ["chariot", "horse", "cannon", "elephant", "advisor", "soldier", "general"][self as usize]
    }

    pub fn wxf_letter(self) -> char {
        ['R', 'H', 'C', 'E', 'A', 'P', 'K'][self as usize]
    }
}

/// Runs a block once for each named kind, as a constant, so that each copy is compiled for its kind.
macro_rules! for_roles {
    ($role:ident in [$($kind:ident),*] $body:block) => {
        $({
            let $role = Role::$kind;
            $body
        })*
    };
}
pub(super) use for_roles;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub color: Color,
    pub role: Role,
}

impl Piece {
    /// Reads a FEN letter, in either the chess or the WXF alphabet.
    pub fn from_letter(letter: char) -> Option<Self> {
        let color = if letter.is_ascii_uppercase() { Color::Red } else { Color::Black };
        let role = Role::ALL.into_iter().find(|&role| {
            Self { color, role }.letter() == letter
                || role.wxf_letter() == letter.to_ascii_uppercase()
        })?;
        Some(Self { color, role })
    }

    /// The FEN letter.
    pub fn letter(self) -> char {
        let letter = ['R', 'N', 'C', 'B', 'A', 'P', 'K'][self.role as usize];
        if self.color == Color::Red { letter } else { letter.to_ascii_lowercase() }
    }
}
