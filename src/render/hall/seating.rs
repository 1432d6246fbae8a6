//! Where the seats and the miniature go on a table's card.

use crate::render::ui::{Cut, Rect, Vec2, vec2};

/// The room that a seat takes.
pub const SEAT: f32 = 40.0;

/// The miniature's room, around the middle of the card.
pub fn table(middle: Vec2, seats: usize) -> Rect {
    let size = match seats {
        0..=2 => vec2(135.0, 122.0),
        3 | 4 => vec2(88.0, 80.0),
        _ => vec2(128.0, 72.0),
    };
    Rect::around(middle, size.x, size.y)
}

/// The centre of a seat. Seat 0 is at the left, and the others follow anticlockwise.
pub fn seat(table: Rect, seat: usize, seats: usize) -> Vec2 {
    let half = seats.div_ceil(2).max(1);
    let (side, place) = (if seat < half { 1.0 } else { -1.0 }, seat % half);
    let offset = match place {
        0 => vec2(-table.w / 2.0 - 38.0, 0.0),
        _ => vec2((place as f32 - half as f32 / 2.0) * 60.0, table.h / 2.0 + 23.0),
    };
    table.center() + offset * side
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_keep_clear_of_each_other_and_of_the_table() {
        let card = Rect::around(Vec2::ZERO, 280.0, 170.0);
        for seats in 2..=6 {
            let table = table(Vec2::ZERO, seats);
            let mut taken = vec![table];
            for index in 0..seats {
                let rect = Rect::around(seat(table, index, seats), SEAT, SEAT);
                assert!(!taken.iter().any(|other| other.overlaps(&rect)), "{index} of {seats}");
                assert_eq!(card.combine_with(rect), card, "{index} of {seats}");
                taken.push(rect);
            }
        }
    }
}
