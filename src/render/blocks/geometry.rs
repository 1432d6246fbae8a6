//! Where the parts of a round go.

use crate::games::blocks::{Opening, Size};
use crate::render::ui::{Cut, Rect, Vec2, vec2};

/// Between the parts of the modern frame, and around them.
pub const JOINT: f32 = 8.0;
const PLATE: f32 = 30.0;

/// A field's size in tiles.
pub fn tiles(size: Size) -> Vec2 {
    vec2(size.columns as f32, size.rows as f32)
}

pub struct Geometry {
    /// The cards at the left, which only the classic style has.
    pub side: Rect,
    /// The wooden frame, and the field in it.
    pub house: Rect,
    pub field: Rect,
    pub wings: Option<Wings>,
    pub battle: Rect,
    pub rivals: Vec<Rect>,
}

/// What the modern frame holds beside the field and under it.
#[derive(Clone, Copy)]
pub struct Wings {
    pub left: Rect,
    pub right: Rect,
    /// For the name and the buttons.
    pub plate: Rect,
}

impl Geometry {
    pub fn new(area: Rect, compact: bool, rivals: usize, opening: &Opening) -> Self {
        match opening.is_modern() {
            true => Self::modern(area, compact, rivals, opening.items),
            false => Self::classic(area, compact, rivals),
        }
    }

    fn classic(area: Rect, compact: bool, rivals: usize) -> Self {
        let (margin, gap, side, roof) =
            if compact { (12.0, 8.0, 164.0, 10.0) } else { (24.0, 12.0, 196.0, 28.0) };
        let (apart, foot) = if compact { (gap, 26.0) } else { (24.0, 30.0) };
        let (room, tiles) = (area.inset(margin, gap + 2.0), tiles(Size::CLASSIC));
        let tile = ((room.h - roof - foot) / (tiles.y + 1.0)).min(area.w / 41.5).floor();
        let meter = (tile * 1.2).round();
        let house = tiles.x * tile + meter + 10.0;
        let own = side + house + 2.0 * apart;
        let rest = if rivals == 0 { side } else { (room.w - own).min(tile * 22.0) };
        let mut room = room.centred(own + rest, room.h.min(tile * 25.0));
        (room.x, room.y) = (room.x.round(), room.y.round());

        let side = room.cut_left(side);
        room.cut_left(apart);
        let house = room.cut_left(house);
        room.cut_left(apart);
        let top = house.y + roof + ((house.h - roof - foot - (tiles.y + 1.0) * tile) / 2.0).floor();
        let field = Rect::new(house.x + meter, top, tiles.x * tile, tiles.y * tile);
        let (battle, rivals) = share(room, gap, rivals);
        Self { side, house, field, wings: None, battle, rivals }
    }

    fn modern(area: Rect, compact: bool, rivals: usize, items: bool) -> Self {
        let (margin, gap, apart, roof) =
            if compact { (12.0, 8.0, 8.0, JOINT) } else { (24.0, 12.0, 24.0, 30.0) };
        let (room, tiles) = (area.inset(margin, gap + 2.0), tiles(Size::MODERN));
        let frame = roof + PLATE + 2.0 * JOINT + if items { 14.0 } else { 0.0 };
        let rows = tiles.y + if items { 0.85 } else { 0.0 };
        let tile = ((room.h - frame) / rows).min(area.w / 39.0).floor();
        let (left, right) = ((tile * 3.9).round().max(100.0), (tile * 3.6).round().max(88.0));
        let meter = (tile * 0.8).round() + JOINT;
        let house = left + meter + tiles.x * tile + right + 3.0 * JOINT;
        let rest = (room.w - house - apart).min(if rivals == 0 { 268.0 } else { tile * 22.0 });
        let mut room = room.centred(house + apart + rest, (frame + rows * tile).round());
        (room.x, room.y) = (room.x.round(), room.y.round());

        let house = room.cut_left(house);
        room.cut_left(apart);
        let plate = house.inset(JOINT, JOINT).cut_bottom(PLATE);
        let mut band = Rect { y: house.y + roof, h: tiles.y * tile, ..plate };
        let (left, right) = (band.cut_left(left), band.cut_right(right));
        let field = Rect { x: band.x + meter, w: tiles.x * tile, ..band };
        let (battle, rivals) = share(room, gap, rivals);
        let wings = Some(Wings { left, right, plate });
        Self { side: Rect::default(), house, field, wings, battle, rivals }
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
pub fn fit(room: Rect, size: Size) -> Rect {
    let size = tiles(size) * (room.size() / tiles(size)).min_element().floor().max(1.0);
    let at = (room.center() - size / 2.0).round();
    Rect::new(at.x, at.y, size.x, size.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOWS: [(f32, f32, bool); 6] = [
        (1280.0, 747.0, false),
        (1422.0, 747.0, false),
        (1180.0, 647.0, false),
        (960.0, 555.0, true),
        (960.0, 461.0, true),
        (960.0, 900.0, true),
    ];

    fn assert_apart(parts: &[Rect], within: Rect) {
        for (index, part) in parts.iter().enumerate() {
            assert_eq!(within.combine_with(*part), within, "{parts:?}");
            assert!(!parts[..index].iter().any(|it| it.overlaps(part)), "{parts:?}");
        }
    }

    #[test]
    fn every_part_has_its_own_room_in_any_window() {
        for (w, h, compact) in WINDOWS {
            let area = Rect::new(0.0, 0.0, w, h);
            for count in 0..6 {
                let Geometry { side, house, field, battle, rivals, .. } =
                    Geometry::classic(area, compact, count);
                assert_eq!((rivals.len(), house.combine_with(field)), (count, house));
                assert_apart(&[vec![side, house, battle], rivals].concat(), area);
                for items in [false, true] {
                    let Geometry { house, field, wings, battle, rivals, .. } =
                        Geometry::modern(area, compact, count, items);
                    let Wings { left, right, plate } = wings.unwrap();
                    assert_eq!((rivals.len(), field.h), (count, 2.0 * field.w));
                    assert_apart(&[vec![house, battle], rivals].concat(), area);
                    assert_apart(&[left, field, right, plate], house);
                }
            }
        }
    }
}
