//! The board in the record viewer, where each stone has its move's number.

use super::board::{GomokuBoard, Snapshot, sound};
use super::geometry::Geometry;
use super::stones::{self, COLOURS, INKS};
use super::{marks, surface};
use crate::games::gomoku::Line;
use crate::games::{Open, Rules, Seat, View};
use crate::render::sound::Sound;
use crate::render::ui::{Color, Cut, Rect, Ui, Vec2, vec2};
use crate::render::viewer::{PieceLook, Plane, Still, Touch, TurnReplay, badge};

pub fn replay() -> Box<dyn TurnReplay> {
    Box::<GomokuBoard>::default()
}

impl TurnReplay for GomokuBoard {
    fn fit(&self, room: Vec2, _: bool) -> Vec2 {
        Vec2::splat(room.min_element())
    }

    fn ink(&self, seat: Seat) -> Color {
        INKS[usize::from(seat) % INKS.len()]
    }

    fn colour(&self, seat: Seat) -> Color {
        COLOURS[usize::from(seat) % COLOURS.len()]
    }

    fn draw(&mut self, ui: &mut Ui, rect: Rect, still: &Still) -> Option<Touch> {
        let (line, Still { ply, movable, .. }) = (Open::<Line>::inside(still.view)?, *still);
        let geometry = Geometry::filling(rect);
        let clicked = self.play(ui, geometry, &Snapshot { line, ply, movable, numbered: true });
        if let Some(((blunder, better), &last)) = still.slip.zip(line.moves().get(..ply)?.last()) {
            better.parse().into_iter().for_each(|better| marks::hint(ui, geometry, better));
            let corner = geometry.point(last) + vec2(0.45, -0.45) * geometry.pitch;
            badge(ui, corner, 10.0, blunder);
        }
        let clicked = clicked.filter(|_| movable)?;
        Some(clicked.map_or_else(Touch::Refused, |point| Touch::Move(point.to_string())))
    }

    fn plane(&self, rect: Rect, _: bool, _: Seat) -> Option<Plane> {
        let geometry = Geometry::filling(rect);
        Some(Plane { centre: geometry.place(Vec2::ZERO), unit: Vec2::splat(geometry.pitch) })
    }

    fn draw_empty(&self, ui: &mut Ui, room: Rect, bottom: Seat, _: &Rules) -> Option<Plane> {
        let side = room.size().min_element().floor();
        let geometry = Geometry::filling(room.centred(side, side));
        ui.on_board(|ui| {
            surface::draw(ui, geometry);
            surface::coordinates(ui, geometry, None);
        });
        self.plane(geometry.rect, false, bottom)
    }

    fn draw_piece(&self, ui: &mut Ui, letter: char, centre: Vec2, look: PieceLook) {
        stones::draw(ui, (letter == 'o').into(), look.variety.into(), centre, look.step * 0.45);
    }

    fn sound(&self, view: &dyn View, n: usize) -> Option<Sound> {
        sound(Open::<Line>::inside(view)?, n)
    }
}
