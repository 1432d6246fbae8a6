//! The player's move, from picking a piece up to choosing what its mill takes.

use super::geometry::Geometry;
use super::picture::Picture;
use crate::games::morris::{Move, Point, Points, Position, Step};
use crate::reason::Reason;
use crate::render::hand::Hand;
use crate::render::ui::{KeyCode, Rect, Ui};

/// Where a piece can be: on a point, or else in the mover's hand.
type Spot = Option<Point>;

/// What the board listens to.
pub struct Snapshot<'a> {
    pub position: &'a Position,
    /// The person at the screen may move now.
    pub movable: bool,
    pub geometry: Geometry,
    pub ground: Rect,
    /// Where the mover's unplaced pieces lie.
    pub hand: Rect,
}

/// What the player tried.
pub enum Attempt {
    /// A whole legal move.
    Move(Move),
    /// With the reason that holds on one's own turn.
    Refused(Reason),
}

#[derive(Default)]
pub struct MorrisBoard {
    pub hand: Hand<Spot>,
    /// A step that has closed a mill, with the captures chosen so far. Nobody else knows of it.
    pub pending: Option<Move>,
    pub hovered: Option<Point>,
    /// The position to which all that belongs.
    position: Option<Position>,
}

impl MorrisBoard {
    pub fn call_off(&mut self) {
        (self.hand, self.pending) = Default::default();
    }

    pub fn listen(&mut self, ui: &mut Ui, snapshot: &Snapshot) -> Option<Attempt> {
        let (position, pointer) = (snapshot.position, ui.pointer());
        let response = ui.area("morris.board", snapshot.ground);
        let busy = self.pending.is_some() || self.hand.selected.is_some();
        let cancelled = busy && (ui.key(KeyCode::Escape) || ui.key(KeyCode::Menu));
        if self.position.replace(*position) != Some(*position) || !snapshot.movable || cancelled {
            self.call_off();
        }
        let point = snapshot.geometry.point_at(pointer);
        self.hovered = point.filter(|_| response.hovered || response.held);
        let touched = point.filter(|_| response.pressed);
        if !snapshot.movable {
            return touched.map(|_| Attempt::Refused(Reason::new("not_your_turn")));
        }
        let in_hand = position.is_placing() && snapshot.hand.contains(pointer);
        let over = point.map(Some).or(in_hand.then_some(None));
        let usable = response.hovered && over.is_some_and(|spot| self.is_usable(position, spot));
        if usable || self.hand.dragged().is_some() {
            ui.hand_cursor();
        }
        if let Some(pending) = self.pending {
            return self.take(position, pending, touched?);
        }

        let picks = |spot| picks(position, spot);
        let mut path = response.pressed.then(|| self.hand.press(over, pointer, picks)).flatten();
        self.hand.follow(pointer);
        if response.released {
            path = path.or(self.hand.release(over));
        }
        match (path, touched.filter(|&point| !picks(Some(point)))) {
            (Some((from, to)), _) => self.step(position, Step { from, to: to? }),
            (None, Some(point)) if !position.is_placing() && position.owner(point).is_some() => {
                Some(Attempt::Refused(Reason::new("morris_not_your_piece")))
            }
            (None, to) => self.step(position, Step { from: None, to: to? }),
        }
    }

    /// Adds the move in the making to a picture of its position.
    pub fn mark(&self, ui: &Ui, position: &Position, picture: &mut Picture) {
        picture.hovered = self.hovered;
        if let Some(pending) = self.pending {
            picture.play(position, pending);
            picture.takeable = position.takeable() - pending.taken;
        } else if let Some(from) = self.hand.selected {
            (picture.selected, picture.targets) = (from, position.targets(from));
            picture.dragged = self.hand.dragged().map(|_| ui.pointer());
        }
    }

    /// Whether a click there would do something.
    fn is_usable(&self, position: &Position, spot: Spot) -> bool {
        let from = self.hand.selected.flatten();
        match (self.pending, spot) {
            (Some(_), _) => spot.is_some_and(|point| position.takeable().has(point)),
            (None, Some(to)) if position.check_step(Step { from, to }).is_ok() => true,
            (None, _) => picks(position, spot),
        }
    }

    fn step(&mut self, position: &Position, step: Step) -> Option<Attempt> {
        match position.check_step(step) {
            Ok(()) => self.advance(position, Move { step, taken: Points::NONE }),
            Err(reason) => Some(Attempt::Refused(reason)),
        }
    }

    /// Chooses a capture, or spares the first of two again.
    fn take(&mut self, position: &Position, pending: Move, point: Point) -> Option<Attempt> {
        let Move { step, taken } = pending;
        let refusal = match position.check_victim(point) {
            // The second half of a double click.
            _ if point == step.to => return None,
            Ok(()) => {
                let taken =
                    if taken.has(point) { taken - point.set() } else { taken | point.set() };
                return self.advance(position, Move { step, taken });
            }
            Err(reason) if position.owner(point).is_some() && step.from != Some(point) => reason,
            Err(_) => Reason::new("morris_choose_capture"),
        };
        Some(Attempt::Refused(refusal))
    }

    fn advance(&mut self, position: &Position, m: Move) -> Option<Attempt> {
        self.pending = Some(m).filter(|m| m.taken.size() < position.due(m.step));
        self.pending.is_none().then_some(Attempt::Move(m))
    }
}

/// Whether the mover can pick a piece up there.
fn picks(position: &Position, spot: Spot) -> bool {
    let own = |point| !position.is_placing() && position.owner(point) == Some(position.turn());
    spot.is_none_or(own)
}
