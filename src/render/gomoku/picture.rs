//! One moment of a game, with all that is marked on it.

use super::geometry::Geometry;
use super::{marks, stones, surface};
use crate::games::gomoku::{Line, Point, Position};
use crate::render::ui::Ui;

pub struct Picture {
    pub position: Position,
    /// Those that have led to it.
    pub moves: Vec<Point>,
    forbidden: Vec<Point>,
    winning_rows: Vec<Vec<Point>>,
}

impl Picture {
    pub fn after(line: &Line, plies: usize) -> Option<Self> {
        let position = line.after(plies)?;
        Some(Self {
            moves: line.moves()[..plies].into(),
            forbidden: position.forbidden().map(|(point, _)| point).collect(),
            winning_rows: position.winning_rows(),
            position,
        })
    }

    /// `landed` goes from 0 to 1 while the last stone comes down.
    pub fn draw(&self, ui: &mut Ui, geometry: Geometry, numbered: bool, landed: f32) {
        let last = self.moves.last().copied();
        surface::draw(ui, geometry);
        self.forbidden.iter().for_each(|&point| marks::forbidden(ui, geometry, point));
        self.winning_rows.iter().flatten().for_each(|&point| marks::glow(ui, geometry, point));
        for point in Point::all() {
            let Some(seat) = self.position.owner(point) else { continue };
            let mut centre = geometry.point(point);
            centre.y -=
                if Some(point) == last { (1.0 - landed) * geometry.pitch * 0.2 } else { 0.0 };
            stones::draw(ui, seat, point.index(), centre, geometry.radius());
        }
        for row in &self.winning_rows {
            let share = ui.appear(("gomoku row", row), 400);
            marks::winning_row(ui, geometry, row, share);
        }
        if !numbered {
            return last.into_iter().for_each(|point| marks::last_move(ui, geometry, point));
        }
        for (n, &point) in (1..).zip(&self.moves) {
            let seat = self.position.owner(point).unwrap_or_default();
            marks::number(ui, geometry, point, seat, n, Some(point) == last);
        }
    }
}
