//! A game: its first position, and the points played since.

use super::{Gomoku, Point, Position, Variant, diagram, scene};
use crate::games::legend::Legend;
use crate::games::scene::Scene;
use crate::games::{Ending, Game, OpenGame, Rules, Seat};
use crate::i18n::Lang;
use crate::reason::Reason;

#[derive(Clone)]
pub struct Line {
    first: Position,
    moves: Vec<Point>,
    last: Position,
}

impl Line {
    /// A game from `position`, or else from where the rules say.
    pub fn begin(rules: &Rules, position: Option<&str>) -> Result<Self, Reason> {
        Gomoku.terms(rules)?;
        let variant = Variant::of(rules);
        let first =
            position.map_or_else(|| super::start(rules), |text| Position::parse(variant, text))?;
        Ok(Self { last: first.clone(), first, moves: Vec::new() })
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn last(&self) -> &Position {
        &self.last
    }

    /// The position after so many of its moves.
    pub fn after(&self, plies: usize) -> Option<Position> {
        let mut position = self.first.clone();
        self.moves.get(..plies)?.iter().for_each(|&point| position.place(point));
        Some(position)
    }
}

impl OpenGame for Line {
    fn position(&self) -> String {
        self.last.to_string()
    }

    fn turn(&self) -> Seat {
        self.last.turn()
    }

    fn legal(&self) -> Vec<String> {
        self.last.legal().map(|point| point.to_string()).collect()
    }

    fn play(&mut self, text: &str) -> Result<String, Reason> {
        let point = text.parse()?;
        self.last.check_move(point)?;
        self.last.place(point);
        self.moves.push(point);
        Ok(point.to_string())
    }

    fn ending(&self) -> Option<Ending> {
        self.last.ending()
    }

    fn perft(&self, depth: u32) -> u64 {
        self.last.perft(depth)
    }

    fn notation(&self, _: Lang) -> Vec<String> {
        self.moves.iter().map(Point::to_string).collect()
    }

    fn warning(&self) -> Option<Reason> {
        None
    }

    /// The board has no sides, so it is never turned.
    fn diagram(&self, _: Seat, lang: Lang) -> String {
        diagram::draw(self, lang)
    }

    fn scene(&self) -> Scene {
        scene::of(self)
    }

    fn rewind(&mut self, plies: usize) {
        if let Some(position) = self.after(plies) {
            self.last = position;
            self.moves.truncate(plies);
        }
    }

    fn position_after(&self, plies: usize) -> Option<String> {
        self.after(plies).map(|position| position.to_string())
    }

    fn legend(&self, lang: Lang) -> Legend {
        scene::legend(&self.last, lang)
    }
}
