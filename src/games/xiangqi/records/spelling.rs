//! A move as it is written, in Chinese, WXF or ICCS notation, and which legal move that means.

use crate::games::Reason;
use crate::games::xiangqi::{Move, Piece, Position, Role, Square};

/// Which of several like pieces on a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Front,
    Middle,
    Rear,
    /// From 1 at the front.
    Nth(i8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelling {
    Points(Move),
    /// `direction` is 1 forward, 0 sideways and -1 back. Files count from 1 at the mover's right.
    Described {
        role: Role,
        file: Option<i8>,
        place: Option<Place>,
        direction: i8,
        amount: i8,
    },
}

/// Undoes full width and upper case.
pub fn plain(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0).unwrap_or(letter),
        '−' | '—' | '–' => '-',
        '。' => '.',
        _ => letter,
    }
    .to_ascii_lowercase()
}

fn role(letter: char) -> Option<Role> {
    Some(match letter {
        '车' | '車' | '俥' | '伡' => Role::Chariot,
        '马' | '馬' | '傌' | '㐷' => Role::Horse,
        '炮' | '砲' | '包' => Role::Cannon,
        '相' | '象' => Role::Elephant,
        '仕' | '士' => Role::Advisor,
        '兵' | '卒' => Role::Soldier,
        '帅' | '帥' | '将' | '將' => Role::General,
        _ => Piece::from_letter(letter)?.role,
    })
}

fn number(letter: char) -> Option<i8> {
    match letter {
        '1'..='9' => Some(letter as i8 - b'0' as i8),
        '\0'..='\x7f' => None,
        _ => {
            "一二三四五六七八九".chars().position(|numeral| numeral == letter).map(|n| n as i8 + 1)
        }
    }
}

fn direction(letter: char) -> Option<i8> {
    match letter {
        '进' | '進' | '+' => Some(1),
        '平' | '=' | '.' => Some(0),
        '退' | '-' => Some(-1),
        _ => None,
    }
}

fn place(letter: char) -> Option<Place> {
    match letter {
        '前' | '+' => Some(Place::Front),
        '中' | '=' => Some(Place::Middle),
        '后' | '後' | '-' => Some(Place::Rear),
        _ => None,
    }
}

impl Spelling {
    /// The move with which the text begins, and its length in bytes.
    pub fn read(text: &str) -> Option<(Self, usize)> {
        let mut letters = text.chars().map(plain);
        let [a, b, c, d, e] = std::array::from_fn(|_| letters.next().unwrap_or(' '));
        let point = |file: char, rank: char| {
            Square::at(file.to_digit(19)?.checked_sub(10)? as i8, rank.to_digit(10)? as i8)
        };
        let points = |to| Some(Self::Points(Move { from: point(a, b)?, to: to? }));
        let described = |role, file, place, way, amount| {
            Some(Self::Described {
                role,
                file,
                place,
                direction: direction(way)?,
                amount: number(amount)?,
            })
        };
        let short = points(point(c, d)).or_else(|| {
            match (role(a), role(b), place(a), number(a), number(b)) {
                (Some(role), _, _, _, Some(file)) => described(role, Some(file), None, c, d),
                (Some(role), ..) => described(role, None, Some(place(b)?), c, d),
                (_, Some(role), Some(place), ..) => described(role, None, Some(place), c, d),
                (_, Some(Role::Soldier), _, Some(nth), _) if !b.is_ascii() => {
                    described(Role::Soldier, None, Some(Place::Nth(nth)), c, d)
                }
                (_, _, Some(place), _, Some(file)) => {
                    described(Role::Soldier, Some(file), Some(place), c, d)
                }
                // With a dot it would be a move's number.
                (.., Some(nth @ ..=5), Some(file)) if c != '.' => {
                    described(Role::Soldier, Some(file), Some(Place::Nth(nth)), c, d)
                }
                _ => None,
            }
        });
        let long = || match c {
            '-' => points(point(d, e)),
            _ => described(role(b)?, Some(number(c)?), Some(place(a)?), d, e),
        };
        let (spelling, letters) = short.map(|it| (it, 4)).or_else(|| Some((long()?, 5)))?;
        Some((spelling, text.chars().take(letters).map(char::len_utf8).sum()))
    }

    /// Real records often leave out "front" or "rear" where only one piece can make the move.
    pub fn resolve(self, position: &Position) -> Result<Move, Reason> {
        let (role, file, place, direction, amount) = match self {
            Self::Points(m) => return position.check_move(m).map(|()| m),
            Self::Described { role, file, place, direction, amount } => {
                (role, file, place, direction, amount)
            }
        };
        let (board, color) = (position.board(), position.turn());
        let (kin, seen) = (board.pieces(color, role), |at: Square| at.seen_by(color));
        let file_of = |at: Square| 9 - seen(at).file();
        let stacked = |at: Square| kin.into_iter().filter(move |other| other.file() == at.file());
        let fits = |&m: &Move| {
            let forward = seen(m.to).rank() - seen(m.from).rank();
            let told = if m.from.file() == m.to.file() { forward.abs() } else { file_of(m.to) };
            forward.signum() == direction && told == amount && board.is_safe(color, m)
        };
        let is_meant = |&at: &Square| {
            let ahead = stacked(at).filter(|&other| seen(other).rank() > seen(at).rank()).count();
            let size = stacked(at).count();
            // Without a file, soldiers are counted through every doubled file, from the right.
            let earlier = |&other: &Square| {
                file.is_none() && file_of(other) < file_of(at) && stacked(other).count() > 1
            };
            let placed = match place {
                None => true,
                Some(_) if size < 2 => false,
                Some(Place::Front) => ahead == 0,
                Some(Place::Middle) => ahead > 0 && ahead < size - 1,
                Some(Place::Rear) => ahead == size - 1,
                Some(Place::Nth(nth)) => {
                    ahead + kin.into_iter().filter(earlier).count() + 1 == nth as usize
                }
            };
            placed && file.is_none_or(|file| file == file_of(at))
        };
        let moves = kin
            .into_iter()
            .filter(is_meant)
            .flat_map(|from| board.reach(from).into_iter().map(move |to| Move { from, to }));
        let mut moves = moves.filter(fits);
        match (moves.next(), moves.next(), place) {
            (Some(m), None, _) => Ok(m),
            (Some(_), Some(_), _) => Err(Reason::new("xiangqi_ambiguous")),
            // Some write the file before the soldier.
            (None, _, Some(Place::Nth(nth))) if file.is_none() => {
                Self::Described { role, file: Some(nth), place: None, direction, amount }
                    .resolve(position)
            }
            (None, ..) => Err(Reason::new("xiangqi_no_such_move")),
        }
    }
}
