//! Picking a piece up and putting it down, by two clicks or by one drag.

use crate::games::xiangqi::{Move, Position, Square};
use crate::render::ui::Vec2;

/// How far the pointer must travel before a press becomes a drag.
const SLACK: f32 = 5.0;

#[derive(Default)]
pub struct Hand {
    pub selected: Option<Square>,
    grip: Option<Grip>,
}

/// The button is down on the selected piece.
struct Grip {
    origin: Vec2,
    dragging: bool,
    /// The piece was selected already, so a plain click puts it down.
    again: bool,
}

impl Hand {
    pub fn dragged(&self) -> Option<Square> {
        self.selected.filter(|_| self.grip.as_ref().is_some_and(|grip| grip.dragging))
    }

    /// The button went down. Returns the move that this completes, legal or not.
    pub fn press(&mut self, position: &Position, over: Option<Square>, at: Vec2) -> Option<Move> {
        let before = self.selected.take();
        let square = over?;
        if position.piece_at(square).is_some_and(|piece| piece.color == position.turn()) {
            self.selected = Some(square);
            self.grip = Some(Grip { origin: at, dragging: false, again: before == Some(square) });
            return None;
        }
        Some(Move { from: before?, to: square })
    }

    pub fn follow(&mut self, at: Vec2) {
        if let Some(grip) = &mut self.grip {
            grip.dragging |= grip.origin.distance(at) > SLACK;
        }
    }

    /// The button came up. Returns the move that this completes, legal or not.
    pub fn release(&mut self, over: Option<Square>) -> Option<Move> {
        let grip = self.grip.take()?;
        let from = self.selected?;
        if grip.dragging && over != Some(from) {
            self.selected = None;
            return Some(Move { from, to: over? });
        }
        self.selected.take_if(|_| grip.again);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Rules, xiangqi};

    /// Presses on one point and lets go on another, once for each pair.
    fn gestures(pairs: &[&str]) -> (Vec<String>, Option<String>) {
        let position = xiangqi::start(&Rules::default()).unwrap();
        let at = |square: Square| Vec2::new(square.file().into(), square.rank().into()) * 60.0;
        let (mut hand, mut moves) = (Hand::default(), Vec::new());
        for Move { from, to } in pairs.iter().map(|pair| pair.parse().unwrap()) {
            moves.extend(hand.press(&position, Some(from), at(from)));
            hand.follow(at(to));
            moves.extend(hand.release(Some(to)));
        }
        (moves.iter().map(Move::to_string).collect(), hand.selected.map(|at| at.to_string()))
    }

    #[test]
    fn clicks_and_drags_make_the_same_move() {
        assert_eq!(gestures(&["h2h2", "e2e2"]), (vec!["h2e2".into()], None));
        assert_eq!(gestures(&["h2e2"]), (vec!["h2e2".into()], None));
        assert_eq!(gestures(&["b0b0", "h2e2"]), (vec!["h2e2".into()], None));
    }

    #[test]
    fn a_click_selects_reselects_or_puts_down() {
        assert_eq!(gestures(&["h2h2", "b0b0"]), (vec![], Some("b0".into())));
        assert_eq!(gestures(&["h2h2", "h2h2"]), (vec![], None));
        assert_eq!(gestures(&["h7e7"]), (vec![], None));
    }
}
