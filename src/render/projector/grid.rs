//! The boards in sight, laid out so that they are as large as can be.

use super::look;
use super::poster::Poster;
use super::tile::{self, Form};
use crate::client::projector::Exhibit;
use crate::i18n::tr;
use crate::render::ui::palette::PINE;
use crate::render::ui::{Cut, Rect, Ui, vec2};
use crate::table::TableId;

/// Names beside a board can be larger than names above it, which is worth a smaller board.
const BESIDE_BONUS: f32 = 1.2;

/// Returns a board that was clicked. Without `hover` a resting pointer marks none.
pub fn draw(
    ui: &mut Ui,
    room: Rect,
    exhibits: &[Exhibit],
    poster: &Poster,
    hover: bool,
) -> Option<TableId> {
    if exhibits.is_empty() {
        let (title, hint) = (tr!(ui.lang, "projector-no-games"), tr!(ui.lang, "projector-soon"));
        let room = poster.beside(ui, room);
        look::vacancy(ui, room, &title, &hint);
        return None;
    }
    let k = look::scale(ui);
    let merit = |form: Form| {
        let heights: f32 = exhibits.iter().map(|it| form.board(it, k).y).sum();
        heights * if form.beside { BESIDE_BONUS } else { 1.0 }
    };
    let (form, cells) = best(room, exhibits.len(), (10.0 * k).round(), &merit);
    let mut clicked = None;
    for (index, (exhibit, &cell)) in exhibits.iter().zip(&cells).enumerate() {
        let card = tile::draw(ui, cell, form, exhibit);
        let response = ui.control(&format!("projector.board.{index}"), card, 12.0);
        if response.hovered && hover && exhibits.len() > 1 {
            ui.outline(card, 12.0, 2.0, PINE);
        }
        clicked = response.clicked.then_some(exhibit.table).or(clicked);
        // By these a test knows what is in sight.
        if let Some(position) = exhibit.reel.position.as_ref().filter(|_| exhibit.is_known) {
            ui.landmark(&format!("projector.board.{index}.ply.{}", position.plies.len()), card);
        }
        if exhibit.is_over {
            ui.landmark(&format!("projector.board.{index}.over"), card);
        }
    }
    if let Some(&spare) = cells.last().filter(|_| cells.len() > exhibits.len()) {
        poster.small(ui, spare);
    }
    clicked
}

/// The form of the greatest merit, and its cells row by row. The last row may have some to spare.
fn best(room: Rect, count: usize, gap: f32, merit: &dyn Fn(Form) -> f32) -> (Form, Vec<Rect>) {
    let form = |(columns, beside): (usize, bool)| {
        let counts = vec2(columns as f32, count.div_ceil(columns) as f32);
        Form { cell: ((room.size() + gap) / counts - gap).floor(), beside }
    };
    let ways = (1..=count).flat_map(|columns| [(columns, true), (columns, false)]);
    // Of equals, the one with the fewest cells to spare.
    let cells = |columns: usize| columns * count.div_ceil(columns);
    let score = |way: (usize, bool)| merit(form(way)) * (1.0 - 0.005 * cells(way.0) as f32);
    let way = ways.max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or((1, true));
    let (columns, form) = (way.0, form(way));
    let cell = |index: usize| {
        let at = room.point()
            + vec2((index % columns) as f32, (index / columns) as f32) * (form.cell + gap);
        Rect::around(at + form.cell / 2.0, form.cell.x, form.cell.y)
    };
    (form, (0..cells(columns)).map(cell).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_has_a_cell_of_its_own_inside_the_room() {
        let room = Rect::new(16.0, 76.0, 1390.0, 712.0);
        for count in 1..=16 {
            let (_, cells) = best(room, count, 10.0, &|form| form.cell.min_element());
            assert!((count..2 * count).contains(&cells.len()), "{count}");
            for (index, cell) in cells.iter().enumerate() {
                assert_eq!(room.intersect(*cell), Some(*cell));
                assert!(cells[..index].iter().all(|other| !other.overlaps(cell)));
            }
        }
    }
}
