//! Where the points lie on screen. The board turns by quarters, and its pitch stays as it is.

use crate::games::junqi::{Arm, Board, Point, Way};
use crate::render::ui::{Cut, Rect, Vec2, vec2};

/// The cloth at full size.
pub const SIZE: Vec2 = vec2(956.0, 732.0);

/// A board's lengths, at a [`Geometry::unit`] of 1.
struct Plan {
    pitch: Vec2,
    /// Added between an arm and the centre. On the cross it lets the arcs clear the centre's corner
    /// points, and the two-sided board takes the centre out with it.
    gap: f32,
    piece: Vec2,
    /// The unit on a cloth of full size, and where the board's middle lies on that.
    zoom: f32,
    offset: Vec2,
}

const CROSS: Plan = Plan {
    pitch: vec2(52.0, 39.5),
    gap: 18.0,
    piece: vec2(38.0, 26.0),
    zoom: 1.0,
    offset: Vec2::ZERO,
};
/// It stands on the left of the cloth, and leaves the right to the seats.
const TWO_SIDED: Plan = Plan {
    pitch: vec2(66.0, 37.5),
    gap: -76.0,
    piece: vec2(46.0, 26.0),
    zoom: 1.41,
    offset: vec2(-186.0, 0.0),
};
/// The straight pieces that make up an arc.
const ARC_STEPS: u8 = 12;

#[derive(Clone, Copy)]
pub struct Geometry {
    pub board: Board,
    pub centre: Vec2,
    /// The scale of the board and its pieces: 1 for the cross at full size.
    pub unit: f32,
    /// The arm that is drawn at the bottom.
    pub bottom: Arm,
}

impl Geometry {
    /// The whole board, on as large a cloth as fits in `room`.
    pub fn within(room: Rect, board: Board, bottom: Arm) -> Self {
        let (scale, plan) = ((room.size() / SIZE).min_element(), plan(board));
        Self { board, centre: room.center() + plan.offset * scale, unit: scale * plan.zoom, bottom }
    }

    /// The cloth's scale: 1 at full size.
    pub fn scale(self) -> f32 {
        self.unit / plan(self.board).zoom
    }

    /// A place counted from the middle of a cloth of full size.
    pub fn on_cloth(self, at: Vec2) -> Vec2 {
        (self.centre + (at - plan(self.board).offset) * self.scale()).round()
    }

    /// How much wider its pieces are than those of the cross, at a unit of 1.
    pub fn widening(self) -> f32 {
        plan(self.board).piece.x - CROSS.piece.x
    }

    /// Where an arm is drawn: 0 bottom, 1 right, 2 top, 3 left.
    pub fn side(self, arm: Arm) -> u8 {
        (arm + 4 - self.bottom) % 4
    }

    /// A place counted in points from the middle of the board, to the right and down the screen.
    pub fn grid(self, at: Vec2) -> Vec2 {
        let Plan { pitch, gap, .. } = *plan(self.board);
        let gap = at.signum() * (at.abs() - 2.0).clamp(Vec2::ZERO, Vec2::ONE) * gap;
        self.centre + (at * pitch + gap) * self.unit
    }

    pub fn point(self, point: Point) -> Vec2 {
        self.grid(self.place(point)).round()
    }

    /// The room that a piece takes there.
    pub fn piece(self, centre: Vec2) -> Rect {
        let size = ((plan(self.board).piece * self.unit / 2.0).ceil()) * 2.0;
        Rect::around(centre, size.x, size.y)
    }

    /// Around the points of the arm on this side, `margin` beyond their centres at full size.
    pub fn arm(self, side: u8, margin: Vec2) -> Rect {
        let [a, b] = [vec2(-2.0, 3.0), vec2(2.0, 8.0)].map(|at| self.grid(turned(at, side)));
        let size = (a - b).abs() + (2.0 * margin + vec2(self.widening(), 0.0)) * self.unit;
        Rect::around((a + b) / 2.0, size.x, size.y)
    }

    /// The point that the pointer is on, or near enough.
    pub fn point_at(self, at: Vec2) -> Option<Point> {
        let reach = plan(self.board).pitch * self.unit * 0.56;
        let distance = |&point: &Point| ((self.point(point) - at) / reach).abs().max_element();
        let nearest = self.board.points().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|point| distance(point) <= 1.0)
    }

    /// The line through neighbouring points, which bends where it takes an arc.
    pub fn trace(self, points: &[Point]) -> Vec<Vec2> {
        let mut line: Vec<_> = points.iter().take(1).map(|&point| self.point(point)).collect();
        for pair in points.windows(2) {
            let (from, to) = (self.point(pair[0]), self.point(pair[1]));
            if self.board.way(pair[0], pair[1]) == Some(Way::Arc) {
                let bend =
                    self.grid(self.place(pair[0]).signum() * 2.0).lerp((from + to) / 2.0, 0.12);
                let shares = (1..ARC_STEPS).map(|step| f32::from(step) / f32::from(ARC_STEPS));
                line.extend(shares.map(|t| from.lerp(bend, t).lerp(bend.lerp(to, t), t)));
            }
            line.push(to);
        }
        line
    }

    fn place(self, point: Point) -> Vec2 {
        let seen = point.seen_from(self.bottom);
        vec2(seen.column().into(), seen.row().into()) - 8.0
    }
}

fn plan(board: Board) -> &'static Plan {
    match board {
        Board::Cross => &CROSS,
        Board::TwoSided => &TWO_SIDED,
    }
}

/// Turned anticlockwise on screen about the origin.
pub fn turned(at: Vec2, quarters: u8) -> Vec2 {
    (0..quarters).fold(at, |at, _| vec2(at.y, -at.x))
}

pub fn length(line: &[Vec2]) -> f32 {
    line.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// The place so far along a line, and the line's direction there.
pub fn along(line: &[Vec2], mut distance: f32) -> (Vec2, Vec2) {
    let mut end = (line.first().copied().unwrap_or_default(), Vec2::X);
    for pair in line.windows(2) {
        let (step, direction) =
            (pair[0].distance(pair[1]), (pair[1] - pair[0]).normalize_or_zero());
        if distance <= step {
            return (pair[0] + direction * distance, direction);
        }
        (distance, end) = (distance - step, (pair[1], direction));
    }
    end
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(bottom: u8) -> Geometry {
        Geometry::within(Rect::new(0.0, 0.0, SIZE.x, SIZE.y), Board::Cross, bottom)
    }

    #[test]
    fn every_arm_looks_the_same_to_its_owner() {
        for (arm, cell) in (0..4).flat_map(|arm| (0..30).map(move |cell| (arm, cell))) {
            let at = board(arm).point(Point::of_cell(arm, cell));
            assert_eq!(at, board(0).point(Point::of_cell(0, cell)));
            assert_eq!(board(arm).point_at(at + 9.0), Some(Point::of_cell(arm, cell)));
        }
    }

    #[test]
    fn the_two_sided_board_has_larger_pieces_that_stay_apart_and_on_the_cloth() {
        let cloth = Rect::new(0.0, 0.0, SIZE.x, SIZE.y);
        for two in [0, 2].map(|bottom| Geometry::within(cloth, Board::TwoSided, bottom)) {
            let piece = |point| two.piece(two.point(point));
            for point in Board::TwoSided.points() {
                assert_eq!(two.point_at(piece(point).point()), Some(point));
                assert_eq!(cloth.intersect(piece(point)), Some(piece(point)));
                assert!(piece(point).w > 1.5 * board(0).piece(Vec2::ZERO).w);
            }
            assert_eq!(two.point_at(two.centre), None);
        }
    }

    #[test]
    fn only_an_arc_bends_and_it_clears_the_corner_point() {
        let point = |name: &str| Point::all().find(|point| point.to_string() == name).unwrap();
        for board in (0..4).map(board) {
            let arc = board.trace(&[point("g6"), point("f7")]);
            assert!(arc.len() > 2);
            assert!(arc.iter().all(|at| at.distance(board.point(point("g7"))) > 20.0));
            assert_eq!(board.trace(&[point("g6"), point("h5")]).len(), 2);
            assert_eq!(board.trace(&[point("g6"), point("g7")]).len(), 2);
        }
    }
}
