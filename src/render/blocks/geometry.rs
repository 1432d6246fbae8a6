//! Where the parts of a round go.

use crate::games::blocks::{COLUMNS, ROWS};
use crate::render::ui::{Cut, Rect, Vec2, vec2};

/// A field's size in tiles.
pub const TILES: Vec2 = vec2(COLUMNS as f32, ROWS as f32);

pub struct Geometry {
    pub side: Rect,
    /// The wooden frame, and the field in it.
    pub house: Rect,
    pub field: Rect,
    pub battle: Rect,
    pub rivals: Vec<Rect>,
}

impl Geometry {
    pub fn new(area: Rect, compact: bool, rivals: usize) -> Self {
        let (margin, gap, side, roof) =
            if compact { (12.0, 8.0, 164.0, 10.0) } else { (24.0, 12.0, 196.0, 28.0) };
        let (apart, foot) = if compact { (gap, 26.0) } else { (24.0, 30.0) };
        let room = area.inset(margin, gap + 2.0);
        let tile = ((room.h - roof - foot) / (TILES.y + 1.0)).min(area.w / 41.5).floor();
        let meter = (tile * 1.2).round();
        let house = TILES.x * tile + meter + 10.0;
        let own = side + house + 2.0 * apart;
        let rest = if rivals == 0 { side } else { (room.w - own).min(tile * 22.0) };
        let mut room = room.centred(own + rest, room.h.min(tile * 25.0));
        (room.x, room.y) = (room.x.round(), room.y.round());

        let side = room.cut_left(side);
        room.cut_left(apart);
        let house = room.cut_left(house);
        room.cut_left(apart);
        let top = house.y + roof + ((house.h - roof - foot - (TILES.y + 1.0) * tile) / 2.0).floor();
        let field = Rect::new(house.x + meter, top, TILES.x * tile, TILES.y * tile);
        let (battle, rivals) = share(room, gap, rivals);
        Self { side, house, field, battle, rivals }
    }
}

/// The fewer the rivals, the larger their fields.
fn share(mut room: Rect, gap: f32, rivals: usize) -> (Rect, Vec<Rect>) {
    if rivals == 0 {
        return (room, Vec::new());
    }
    if rivals == 1 {
        let battle = room.cut_right(room.column(0, 3, gap).w.max(160.0));
        room.cut_right(gap);
        return (battle, vec![room]);
    }
    let top = room.cut_top(((room.h - gap) * if rivals == 2 { 0.64 } else { 0.5 }).round());
    room.cut_top(gap);
    if rivals <= 3 {
        return (room, (0..rivals).map(|index| top.column(index, rivals, gap)).collect());
    }
    let mut cards: Vec<_> = (0..3).map(|index| top.column(index, 3, gap)).collect();
    cards.extend((6 - rivals..3).map(|index| room.column(index, 3, gap)));
    (room.column(0, 3, gap).combine_with(room.column(5 - rivals.min(5), 3, gap)), cards)
}

/// The largest field of whole tiles in the middle of `room`.
pub fn fit(room: Rect) -> Rect {
    let size = TILES * (room.size() / TILES).min_element().floor().max(1.0);
    let at = (room.center() - size / 2.0).round();
    Rect::new(at.x, at.y, size.x, size.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_has_its_own_room_in_any_window() {
        let windows = [(1280.0, 747.0, false), (1422.0, 747.0, false), (1180.0, 647.0, false)];
        for (w, h, compact) in
            windows.into_iter().chain([(960.0, 555.0, true), (960.0, 900.0, true)])
        {
            let area = Rect::new(0.0, 0.0, w, h);
            for count in 0..6 {
                let Geometry { side, house, field, battle, rivals } =
                    Geometry::new(area, compact, count);
                assert_eq!((rivals.len(), house.combine_with(field)), (count, house));
                let parts = [vec![side, house, battle], rivals].concat();
                for (index, part) in parts.iter().enumerate() {
                    assert_eq!(area.combine_with(*part), area, "{w}x{h}, {count}");
                    assert!(!parts[..index].iter().any(|it| it.overlaps(part)), "{w}x{h}, {count}");
                }
            }
        }
    }
}
