//! The endings that the books call drawn, by their material.

use std::sync::LazyLock;

use super::attackers;
use crate::games::xiangqi::{Board, Color, Role};

/// The most that an attacker may have, and each least defence that holds against it.
///
/// Letters are as in FEN. But `L` is a low soldier, on one of the two ranks before the last, and `Z`
/// one on the last; a better soldier counts for those too. `G` is any guard, `M` any chariot, horse
/// or cannon, `+` the full guard, and `|` says that a chariot stands on the middle file.
const BOOK: &[(&str, &[&str])] = &[
    ("ZZZ+", &[""]),
    ("CBB", &[""]),
    ("P+", &["G", "L"]),
    ("PZ+", &["P"]),
    ("PZZ+", &["B", "M"]),
    ("LL+", &["M"]),
    ("LLL+", &["+"]),
    ("PP+", &["AB"]),
    ("PPZ+", &["+", "MG"]),
    ("PPP+", &["MGGG", "R", "MM"]),
    ("N+", &["B", "AA", "M", "L"]),
    ("NZ", &["M", "P"]),
    ("NZ+", &["BB", "GGG", "MG"]),
    ("NZZ+", &["+"]),
    ("NL+", &["ABB"]),
    ("NP+", &["+", "MGG", "R", "MM"]),
    ("NPP+", &["M+"]),
    ("C+", &["AB", "M"]),
    ("CA", &["P"]),
    ("CZ", &["G"]),
    ("CZ+", &["BB", "GGG", "MG"]),
    ("CZZ+", &["+"]),
    ("CL", &["B", "M"]),
    ("CL+", &["+"]),
    ("CP", &["BB", "GGG", "P"]),
    ("CPAA", &["+"]),
    ("CPBB", &["+"]),
    ("CP+", &["MGGG", "R", "MM"]),
    ("CPP+", &["M+"]),
    ("CC", &["BB"]),
    ("NN+", &["M+", "R", "MM"]),
    ("CC+", &["C+", "R", "MMGG"]),
    ("NC", &["M+"]),
    ("NC+", &["R", "MMGG"]),
    ("R+", &["+", "MBB", "CAA", "MGGG", "MMG", "R"]),
    ("RP", &["R|"]),
    ("RP+", &["RAA", "RGGG", "C+", "MM+", "RM"]),
    ("RPP+", &["R+"]),
    ("RC", &["R|", "RGG"]),
    ("RC+", &["R+", "RMGGG"]),
    ("RN", &["RBB"]),
    ("RN+", &["R+", "RMGGG"]),
    ("RR+", &["R+", "CM+", "RR"]),
];

/// A count in each four bits, whose highest is kept free for comparing.
#[derive(Clone, Copy)]
struct Force(u64);

/// What each count counts.
const COUNTS: [&str; 11] = ["R", "N", "C", "RNCM", "P", "PL", "PLZ", "A", "B", "ABG", "|"];

impl Force {
    const fn letter(letter: u8) -> u64 {
        let (mut sum, mut count) = (0, 0);
        while count < COUNTS.len() {
            let (letters, mut at) = (COUNTS[count].as_bytes(), 0);
            while at < letters.len() {
                sum += ((letters[at] == letter) as u64) << (4 * count);
                at += 1;
            }
            count += 1;
        }
        sum
    }

    fn read(text: &str) -> Self {
        Self(text.replace('+', "AABB").bytes().map(Self::letter).sum())
    }

    fn of(board: &Board, color: Color, defends: bool) -> Self {
        let mut sum = 0;
        for at in board.side(color) {
            sum += match (board.role_at(at), at.seen_by(color).rank()) {
                (Some(Role::Chariot), _) if defends && at.file() == 4 => {
                    const { Self::letter(b'R') + Self::letter(b'|') }
                }
                (Some(Role::Chariot), _) => const { Self::letter(b'R') },
                (Some(Role::Horse), _) => const { Self::letter(b'N') },
                (Some(Role::Cannon), _) => const { Self::letter(b'C') },
                (Some(Role::Advisor), _) => const { Self::letter(b'A') },
                (Some(Role::Elephant), _) => const { Self::letter(b'B') },
                (Some(Role::Soldier), 9) => const { Self::letter(b'Z') },
                (Some(Role::Soldier), 7 | 8) => const { Self::letter(b'L') },
                (Some(Role::Soldier), _) => const { Self::letter(b'P') },
                _ => 0,
            };
        }
        Self(sum)
    }

    fn includes(self, other: Self) -> bool {
        const FREE: u64 = 0x8888_8888_8888_8888;
        ((self.0 | FREE) - other.0) & FREE == FREE
    }
}

static DRAWS: LazyLock<Vec<(Force, Vec<Force>)>> = LazyLock::new(|| {
    let read = |(attack, defences): &(&str, &[&str])| {
        (Force::read(attack), defences.iter().map(|text| Force::read(text)).collect())
    };
    BOOK.iter().map(read).collect()
});

/// Whether the other side has enough to hold a draw against `color`.
pub fn is_held(board: &Board, color: Color) -> bool {
    if attackers(board, color).len() > 3 {
        return false;
    }
    let (own, other) = (Force::of(board, color, false), Force::of(board, !color, true));
    let holds = |defences: &[Force]| defences.iter().any(|&least| other.includes(least));
    DRAWS.iter().any(|(most, defences)| most.includes(own) && holds(defences))
}
