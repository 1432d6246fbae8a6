//! A move as it is written: in Chinese or WXF notation, by its two points, or as in chess.

use crate::games::xiangqi::records::letters::{is_space, length_of, plain};
use crate::games::xiangqi::{Color, Piece, Role};

/// A move may be spaced out, or broken by a line's end.
const MOST_SPACES: usize = 3;

/// Which of several like pieces on a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Front,
    Middle,
    Rear,
    /// From 1 at the front.
    Nth(i8),
}

/// 炮二平五 or `C2=5`. Files count from 1 at the mover's right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Described {
    pub role: Role,
    pub file: Option<i8>,
    pub place: Option<Place>,
    /// 1 forward, 0 sideways and -1 back.
    pub direction: i8,
    pub amount: i8,
    /// By custom red writes Chinese numerals and black digits.
    pub side: Option<Color>,
}

/// `h2e2`, `Che2` or `c4`. Files count from 0. Ranks are as written, from 0 or from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aimed {
    pub role: Option<Role>,
    pub file: Option<i8>,
    pub rank: Option<i8>,
    pub to: (i8, i8),
    /// `C2a1` may be a cannon's move from rank 2, if it is none from c2.
    pub capital: Option<Role>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelling {
    Described(Described),
    Aimed(Aimed),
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
        'A'..='z' => Piece::from_letter(letter)?.role,
        _ => return None,
    })
}

fn number(letter: char) -> Option<i8> {
    const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
    match letter {
        '1'..='9' => Some(letter as i8 - b'0' as i8),
        _ => NUMERALS.iter().position(|&numeral| numeral == letter).map(|n| n as i8 + 1),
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
        let first = plain(text.chars().next()?);
        if !first.is_ascii() {
            return chinese(text, first);
        }
        let (spelling, length) = latin(text)?;
        // It must not be the start of a longer word, unless another move or a number follows.
        let rest = &text[length..];
        let mut after = rest.chars().map(plain);
        let stands = !after.clone().next().is_some_and(|next| next.is_ascii_alphanumeric())
            || after.by_ref().take(4).find(|next| !next.is_ascii_digit()) == Some('.')
            || (!spelling.is_bare() && latin(rest).is_some());
        stands.then_some((spelling, length))
    }

    /// Only a point, such as `a4`, which may as well be a word.
    pub fn is_bare(self) -> bool {
        matches!(self, Self::Aimed(Aimed { rank: None, role: None, .. }))
    }

    pub fn side(self) -> Option<Color> {
        if let Self::Described(described) = self { described.side } else { None }
    }
}

fn chinese(text: &str, first: char) -> Option<(Spelling, usize)> {
    if role(first).is_none() && place(first).is_none() && number(first).is_none() {
        return None;
    }
    let (mut letters, mut ends, mut rest) = ([' '; 5], [0; 5], text.char_indices());
    for n in 0..5 {
        let found = rest.by_ref().take(MOST_SPACES + 1).find(|&(_, letter)| !is_space(letter));
        let Some((at, letter)) = found else { break };
        (letters[n], ends[n]) = (plain(letter), at + letter.len_utf8());
    }
    let (described, count) = described(letters)?;
    let length = ends[count - 1];
    // Signs with spaces around them are more likely a sum or a list.
    let scattered = letters[count - 2].is_ascii() && text[..length].contains(is_space);
    (!scattered).then_some((Spelling::Described(described), length))
}

fn latin(text: &str) -> Option<(Spelling, usize)> {
    let mut rest = text.chars().map(plain);
    let letters: [char; 8] = std::array::from_fn(|_| rest.next().unwrap_or(' '));
    let wxf = || described(*letters.first_chunk()?).map(|(it, n)| (Spelling::Described(it), n));
    let (spelling, count) = two_points(&letters).or_else(wxf).or_else(|| algebraic(&letters))?;
    Some((spelling, length_of(text, count)))
}

/// With how many of the letters it takes.
fn described([a, b, c, d, e]: [char; 5]) -> Option<(Described, usize)> {
    let make = |role, file, place, way: char, amount: char| {
        let side = if amount.is_ascii() { Color::Black } else { Color::Red };
        let side = (!way.is_ascii()).then_some(side);
        let (direction, amount) = (direction(way)?, number(amount)?);
        Some(Described { role, file, place, direction, amount, side })
    };
    let soldier = |file, place| make(Role::Soldier, file, Some(place), c, d);
    let short = || match (role(a), role(b), place(a), number(a), number(b)) {
        (Some(role), _, _, _, Some(file)) => make(role, Some(file), None, c, d),
        (Some(role), ..) => make(role, None, Some(place(b)?), c, d),
        (_, Some(role), Some(place), ..) => make(role, None, Some(place), c, d),
        (_, Some(Role::Soldier), _, Some(nth), _) if !b.is_ascii() => {
            soldier(None, Place::Nth(nth))
        }
        (_, _, Some(place), _, Some(file)) => soldier(Some(file), place),
        // With a dot it would be a move's number.
        (.., Some(nth @ ..=5), Some(file)) if c != '.' => soldier(Some(file), Place::Nth(nth)),
        _ => None,
    };
    let long = || make(role(b)?, Some(number(c)?), Some(place(a)?), d, e);
    short().map(|it| (it, 4)).or_else(|| Some((long()?, 5)))
}

fn take_file(rest: &mut &[char]) -> Option<i8> {
    let [letter @ 'a'..='i', more @ ..] = rest else { return None };
    *rest = more;
    Some(*letter as i8 - b'a' as i8)
}

fn take_rank(rest: &mut &[char]) -> Option<i8> {
    let (rank, more) = match rest {
        ['1', '0', more @ ..] => (10, more),
        [digit @ '0'..='9', more @ ..] => (*digit as i8 - b'0' as i8, more),
        _ => return None,
    };
    *rest = more;
    Some(rank)
}

/// The point that a move goes to, with any sign before it.
fn take_target(rest: &mut &[char]) -> Option<(i8, i8)> {
    if let ['-' | 'x', more @ ..] = rest {
        *rest = more;
    }
    Some((take_file(rest)?, take_rank(rest)?))
}

fn two_points(letters: &[char; 8]) -> Option<(Spelling, usize)> {
    let small = letters.map(|letter| letter.to_ascii_lowercase());
    let rest = &mut &small[..];
    let (file, rank, to) = (take_file(rest)?, take_rank(rest)?, take_target(rest)?);
    let count = letters.len() - rest.len();
    let mixed = letters[0].is_ascii_uppercase() && letters[1..count] == small[1..count];
    let capital = role(letters[0]).filter(|_| mixed);
    let aimed = Aimed { role: None, file: Some(file), rank: Some(rank), to, capital };
    Some((Spelling::Aimed(aimed), count))
}

/// As pychess and WinBoard write: a piece unless it is a soldier, as much of its point as tells it
/// from its twin, and its target.
fn algebraic(letters: &[char; 8]) -> Option<(Spelling, usize)> {
    let role = role(letters[0]).filter(|_| letters[0].is_ascii_uppercase());
    let after_role = &letters[usize::from(role.is_some())..];
    let read = |has_file: bool, has_rank: bool| {
        let rest = &mut { after_role };
        let file = if has_file { Some(take_file(rest)?) } else { None };
        let rank = if has_rank { Some(take_rank(rest)?) } else { None };
        let aimed = Aimed { role, file, rank, to: take_target(rest)?, capital: None };
        Some((Spelling::Aimed(aimed), letters.len() - rest.len()))
    };
    let by_rank = || role.and_then(|_| read(true, true).or_else(|| read(false, true)));
    let unsigned = role.is_some() || letters[0] != '-';
    by_rank().or_else(|| read(true, false)).or_else(|| read(false, false).filter(|_| unsigned))
}

/// Whether a word is a move with a slip in it. To skip that would blame a later move, or quietly
/// lose the last.
pub fn is_botched(word: &str) -> bool {
    let letters: Vec<_> = word.chars().take(8).map(plain).collect();
    let is_mover = |letter| role(letter).is_some() || place(letter).is_some();
    let is_which = |letter| number(letter).is_some() || role(letter).is_some();
    let has_digit = |letters: &[char]| letters.iter().any(char::is_ascii_digit);
    match letters[..] {
        [a, b, c, d] | [a, b, c, d, _] if !a.is_ascii() || direction(c).is_some() => {
            let fits = [is_mover(a), is_which(b), direction(c).is_some(), number(d).is_some()];
            fits.into_iter().filter(|&fits| fits).count() >= 3
        }
        [a, b] if !a.is_ascii() => role(a).is_some() && number(b).is_some(),
        [a, b, c] if !a.is_ascii() => {
            is_mover(a) && (direction(b).or(direction(c))).is_some() && (is_which(b) || is_which(c))
        }
        _ if letters.len() > 7 || !letters.iter().all(char::is_ascii) => false,
        ['a'..='z', '0'..='9', ..] => true,
        ['A'..='Z', '0'..='9', ref rest @ ..] => !rest.iter().all(char::is_ascii_digit),
        [a @ 'A'..='Z', 'a'..='z', ref rest @ ..] => {
            role(a).is_some() && rest.len() <= 3 && has_digit(rest)
        }
        _ => false,
    }
}
