//! A position as text: the 15 ranks from the top, joined by `/`, and then the seat to move.

use std::fmt::{self, Write};

use super::point::{POINTS, plain};
use super::{Gomoku, Point, Position, SIDE, Variant};
use crate::games::{Arrangement, Arranger, Kind, Rules, Seat};
use crate::reason::Reason;

/// By seat.
const LETTERS: [char; 2] = ['x', 'o'];

impl Position {
    pub fn parse(variant: Variant, text: &str) -> Result<Self, Reason> {
        // A Chinese input method types these for a full stop and a slash.
        let mut board = plain(text).replace('。', ".").replace('、', "/");
        board.retain(|it| !it.is_whitespace());
        let mut position = Self::start(variant);
        position.turn = match board.pop() {
            Some('0') => 0,
            Some('1') => 1,
            _ => return Err(Reason::new("gomoku_position_turn")),
        };
        if let Some(letter) = board.chars().find(|&it| !"xo./".contains(it)) {
            return Err(Reason::new("gomoku_position_letter").with("text", letter));
        }
        let ranks = board.split('/');
        if ranks.clone().count() != SIDE {
            return Err(Reason::new("gomoku_position_ranks").with("count", ranks.count()));
        }
        if let Some((row, rank)) = ranks.clone().enumerate().find(|(_, it)| it.len() != SIDE) {
            let reason = Reason::new("gomoku_position_rank").with("rank", SIDE - row);
            return Err(reason.with("count", rank.len()));
        }
        for (stone, letter) in position.stones.0.iter_mut().zip(ranks.flat_map(str::chars)) {
            *stone = seat_of(letter);
        }
        let has_won = |&seat: &Seat| {
            Point::all().any(|it| position.stones.holds(it, seat) && position.wins_at(it, seat))
        };
        let mut winners = [0, 1].into_iter().filter(has_won);
        match (winners.next(), winners.next()) {
            (winner, None) => Ok(Self { winner, ..position }),
            _ => Err(Reason::new("gomoku_position_winners")),
        }
    }

    pub(super) fn letter(&self, point: Point) -> Option<char> {
        self.owner(point).map(|seat| LETTERS[usize::from(seat)])
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for point in Point::all() {
            if point.column() == 0 && point.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(self.letter(point).unwrap_or('.'))?;
        }
        write!(f, " {}", self.turn)
    }
}

impl Arranger for Gomoku {
    fn kinds(&self, _: &Rules) -> Vec<Kind> {
        (0..).zip(LETTERS).map(|(seat, letter)| Kind { letter, seat, is_single: false }).collect()
    }

    fn read(&self, rules: &Rules, position: &str) -> Result<Arrangement, Reason> {
        let it = Position::parse(Variant::of(rules), position)?;
        let points = Point::all().map(|point| it.letter(point)).collect();
        Ok(Arrangement { points, turn: it.turn, in_hand: 0 })
    }

    fn write(&self, rules: &Rules, arrangement: &Arrangement) -> String {
        let mut it = Position { turn: arrangement.turn, ..Position::start(Variant::of(rules)) };
        for (index, letter) in (0..POINTS).zip(&arrangement.points) {
            it.stones.0[index] = letter.and_then(seat_of);
        }
        it.to_string()
    }
}

fn seat_of(letter: char) -> Option<Seat> {
    LETTERS.iter().position(|&it| it == letter).map(|seat| seat as Seat)
}
