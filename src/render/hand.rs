//! Picking a piece up and putting it down, by two clicks or by one drag. `P` is a board's point.

use super::ui::Vec2;

/// How far the pointer must travel before a press becomes a drag.
const SLACK: f32 = 5.0;

pub struct Hand<P> {
    pub selected: Option<P>,
    grip: Option<Grip>,
}

/// The button is down on the selected piece.
struct Grip {
    origin: Vec2,
    dragging: bool,
    /// The piece was selected already, so a plain click puts it down.
    again: bool,
}

impl<P> Default for Hand<P> {
    fn default() -> Self {
        Self { selected: None, grip: None }
    }
}

impl<P: Copy + PartialEq> Hand<P> {
    pub fn dragged(&self) -> Option<P> {
        self.selected.filter(|_| self.grip.as_ref().is_some_and(|grip| grip.dragging))
    }

    /// The button went down, on a piece to pick up if `picks` says so. Returns the move that this
    /// completes, legal or not.
    pub fn press(
        &mut self,
        over: Option<P>,
        at: Vec2,
        picks: impl Fn(P) -> bool,
    ) -> Option<(P, P)> {
        let before = self.selected.take();
        let point = over?;
        if picks(point) {
            self.selected = Some(point);
            self.grip = Some(Grip { origin: at, dragging: false, again: before == Some(point) });
            return None;
        }
        Some((before?, point))
    }

    pub fn follow(&mut self, at: Vec2) {
        if let Some(grip) = &mut self.grip {
            grip.dragging |= grip.origin.distance(at) > SLACK;
        }
    }

    /// The button came up. Returns the move that this completes, legal or not.
    pub fn release(&mut self, over: Option<P>) -> Option<(P, P)> {
        let grip = self.grip.take()?;
        let from = self.selected?;
        if grip.dragging && over != Some(from) {
            self.selected = None;
            return Some((from, over?));
        }
        self.selected.take_if(|_| grip.again);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Presses on one point and lets go on another, for each pair. One's own pieces are on 1 and 2.
    fn gestures(pairs: &[(u8, u8)]) -> (Vec<(u8, u8)>, Option<u8>) {
        let at = |point: u8| Vec2::X * f32::from(point) * 60.0;
        let (mut hand, mut moves) = (Hand::default(), Vec::new());
        for &(from, to) in pairs {
            moves.extend(hand.press(Some(from), at(from), |point| point < 3));
            hand.follow(at(to));
            moves.extend(hand.release(Some(to)));
        }
        (moves, hand.selected)
    }

    #[test]
    fn clicks_and_drags_make_the_same_move() {
        assert_eq!(gestures(&[(1, 1), (5, 5)]), (vec![(1, 5)], None));
        assert_eq!(gestures(&[(1, 5)]), (vec![(1, 5)], None));
        assert_eq!(gestures(&[(2, 2), (1, 5)]), (vec![(1, 5)], None));
    }

    #[test]
    fn a_click_selects_reselects_or_puts_down() {
        assert_eq!(gestures(&[(1, 1), (2, 2)]), (vec![], Some(2)));
        assert_eq!(gestures(&[(1, 1), (1, 1)]), (vec![], None));
        assert_eq!(gestures(&[(7, 5)]), (vec![], None));
    }
}
