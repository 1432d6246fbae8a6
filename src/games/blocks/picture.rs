//! A round as text.

use super::{COLUMNS, Cell, Field, Round};
use crate::i18n::{Lang, tr};

fn line(field: &Field, y: usize) -> String {
    let row = field.grid.rows().get(y).copied().unwrap_or_default();
    let letter = |(x, cell): (usize, Cell)| match cell {
        Cell::Empty if !field.out && field.piece.cells().any(|at| at == (x as i32, y as i32)) => {
            'o'
        }
        Cell::Empty => '.',
        Cell::Glazed(_) => '#',
        Cell::Rubble => '=',
        Cell::Item(item) if item.helps() => '+',
        Cell::Item(_) => '!',
    };
    row.into_iter().take(field.grid.size().columns).enumerate().map(letter).collect()
}

/// Each field's seat, tick and rows from the bottom.
pub fn position(round: &Round) -> String {
    let one = |field: &Field| {
        let rows: Vec<_> = (0..field.grid.height()).map(|y| line(field, y)).collect();
        format!("{}@{}:{}", field.seat, field.tick, rows.join("/"))
    };
    round.fields().map(one).collect::<Vec<_>>().join(" ")
}

/// The fields side by side, which six do in 80 columns.
pub fn diagram(round: &Round, lang: Lang) -> String {
    let across =
        |text: &dyn Fn(&Field) -> String| round.fields().map(text).collect::<Vec<_>>().join(" ");
    let foot = |field: &Field| {
        let key = if field.out { "blocks-text-out" } else { "blocks-text-rows" };
        let text = tr!(lang, key, seat = field.seat, rows = field.counts.rows);
        let width: usize = text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
        text + &" ".repeat(COLUMNS.saturating_sub(width))
    };
    let height = round.fields().next().map_or(0, |field| field.grid.size().rows);
    let rows = (0..height).rev().map(|y| across(&|field| format!("{:COLUMNS$}", line(field, y))));
    rows.chain([across(&foot)]).collect::<Vec<_>>().join("\n")
}
