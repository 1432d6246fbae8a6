//! Builds a chronicle move by move, and checks each against its position.

use super::spelling::Spelling;
use crate::games::chronicle::bad_move;
use crate::games::xiangqi::{Board, Color, Move, Piece, Position, Setup, Square, Xiangqi};
use crate::games::{Chronicle, Ending, Ply, Reason, Rules};

/// More than this many faults in one game's variations go unmentioned.
const MOST_FAULTS: usize = 20;

pub struct Scribe {
    pub chronicle: Chronicle,
    /// By step: the position after it, and its ply's number.
    positions: Vec<(Position, usize)>,
    /// The main line's last step.
    tip: usize,
    /// The step after which the latest variation broke off.
    broken: usize,
}

impl Scribe {
    pub fn new(start: Position) -> Self {
        let chronicle = Chronicle::new(&Xiangqi, Rules::default(), start.to_string());
        Self { chronicle, positions: vec![(start, 0)], tip: 0, broken: 0 }
    }

    /// From where the 32 pieces stand, in the order of XQF and DhtmlXQ. The side that makes the
    /// first move is to move.
    pub fn from_points(
        points: impl Iterator<Item = Option<Square>>,
        first: Option<Move>,
    ) -> Result<Self, Reason> {
        let mut board = Board::EMPTY;
        for (letter, square) in "RNBAKABNRCCPPPPPrnbakabnrccppppp".chars().zip(points) {
            Piece::from_letter(letter)
                .zip(square)
                .into_iter()
                .for_each(|(piece, at)| board.put(at, piece));
        }
        let checked = board.checkers(Color::Black).any().then_some(Color::Black);
        let turn = first
            .and_then(|m| Some(board.piece_at(m.from)?.color))
            .or(checked)
            .unwrap_or(Color::Red);
        Ok(Self::new(Setup { board, turn, quiet_plies: 0, round: 1 }.try_into()?))
    }

    /// Adds a move after a step. One that cannot be made ends the game's reading if it is on the
    /// main line; in a variation it is noted, kept as a comment, and gives no step.
    pub fn play(
        &mut self,
        after: Option<usize>,
        spelling: Option<Spelling>,
        text: &str,
    ) -> Result<Option<usize>, Reason> {
        let Some(after) = after else {
            self.stray(text);
            return Ok(None);
        };
        let (position, n) = &self.positions[after];
        let spelling =
            spelling.ok_or_else(|| Reason::new("xiangqi_move_syntax").with("text", text));
        let m = match spelling.and_then(|spelling| spelling.resolve(position)) {
            Ok(m) => m,
            Err(why) if after == self.tip => return Err(bad_move(n + 1, text, &why)),
            Err(why) => {
                let faults = &mut self.chronicle.faults;
                faults.extend((faults.len() < MOST_FAULTS).then(|| bad_move(n + 1, text, &why)));
                self.broken = after;
                self.chronicle.remark(after, "??");
                self.stray(text);
                return Ok(None);
            }
        };
        let ply = Ply { seat: position.turn().seat(), text: m.to_string(), facts: String::new() };
        let step = self.chronicle.add(after, ply)?;
        self.positions.push((position.after(m), n + 1));
        if after == self.tip {
            self.tip = step;
        }
        Ok(Some(step))
    }

    /// Keeps a move of the variation that broke off.
    fn stray(&mut self, text: &str) {
        let text = text.replace(|letter: char| letter.is_control() || letter.is_whitespace(), "?");
        let comment = &mut self.chronicle.steps[self.broken].comment;
        comment.extend((!comment.is_empty()).then_some(' ').into_iter().chain(text.chars()));
        self.chronicle.strays += 1;
    }

    /// Adds to a step's comment; without a step, to that of the variation that broke off.
    pub fn remark(&mut self, step: Option<usize>, text: &str) {
        self.chronicle.remark(step.unwrap_or(self.broken), text);
    }

    pub fn plies(&self) -> usize {
        self.positions[self.tip].1
    }
}

/// The ending that a result names, as PGN or people write it.
pub fn ending(result: &str) -> Option<Ending> {
    let any = |words: &[&str]| words.iter().any(|word| result.trim().eq_ignore_ascii_case(word));
    if any(&["1-0", "红胜", "紅勝", "红先胜", "紅先勝", "先胜", "黑负", "W"]) {
        Some(Ending::win("recorded", vec![0]))
    } else if any(&["0-1", "黑胜", "黑勝", "红先负", "紅先負", "先负", "红负", "L"]) {
        Some(Ending::win("recorded", vec![1]))
    } else {
        any(&["1/2-1/2", "½-½", "和", "和局", "和棋", "红先和", "紅先和", "先和", "D"])
            .then(|| Ending::draw("recorded"))
    }
}
