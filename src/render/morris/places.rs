//! Where the slab and the two hands lie on the ground.

use super::geometry::Geometry;
use super::hands::Tray;
use crate::games::Seat;
use crate::render::ui::{Cut, Rect, vec2};

pub const BANNER: f32 = 44.0;

pub struct Places {
    pub ground: Rect,
    pub banner: Rect,
    pub geometry: Geometry,
    /// By seat.
    pub trays: [Tray; 2],
}

impl Places {
    /// The earth that a hand needs at each side of the slab.
    pub fn beside(compact: bool) -> f32 {
        if compact { 84.0 } else { 128.0 }
    }

    pub fn new(ground: Rect, compact: bool, bottom: Seat) -> Self {
        let (mut room, beside) = (ground, Self::beside(compact));
        let banner = room.cut_top(BANNER).inset(8.0, 0.0).offset(vec2(0.0, 3.0));
        let side = (room.h - 2.0).min(room.w - 2.0 * beside).floor();
        let rect = room.centred(side, side);
        let trays = [0, 1].map(|seat| {
            let x = if seat == bottom { rect.right() } else { rect.x - beside };
            let strip = Rect { x, w: beside, ..rect.inset(0.0, 24.0) };
            Tray::new(seat, strip, seat == bottom, compact)
        });
        Self { ground, banner, geometry: Geometry { rect, bottom }, trays }
    }
}
