//! The board as text, labelled with the coordinates in which moves are typed.

use super::{Line, Point, SIDE};
use crate::i18n::{Lang, tr};

pub fn draw(line: &Line, lang: Lang) -> String {
    let position = line.last();
    let won = position.winning_rows().concat();
    let mut rows = [[' '; 2 * SIDE + 1]; SIDE];
    for point in Point::all() {
        let (row, at) = (&mut rows[point.row() as usize], 2 * point.column() as usize + 1);
        row[at] = match position.letter(point) {
            Some(_) if won.contains(&point) => '*',
            Some(letter) => letter.to_ascii_uppercase(),
            None if position.foul(point).is_some() => '#',
            None => '.',
        };
        if line.moves().last() == Some(&point) {
            (row[at - 1], row[at + 1]) = ('(', ')');
        }
    }
    let ranks = rows.iter().zip((1..=SIDE).rev());
    let mut lines: Vec<_> = ranks
        .map(|(row, rank)| format!("{rank:>2} {}", String::from_iter(row).trim_end()))
        .collect();
    lines.push(('a'..='o').fold("   ".to_owned(), |text, file| format!("{text} {file}")));
    let mut key = tr!(lang, "gomoku-diagram-key");
    if let Some(winner) = position.winner {
        key = format!("{key}  {}", tr!(lang, "gomoku-diagram-won", seat = winner));
    } else if position.forbidden().next().is_some() {
        key = format!("{key}  {}", tr!(lang, "gomoku-diagram-forbidden"));
    }
    lines.push(key);
    lines.join("\n")
}
