//! The board as text, labelled with the coordinates in which moves are typed.

use super::{Points, Position};
use crate::games::Seat;
use crate::i18n::{Lang, tr};

pub fn draw(position: &Position, bottom: Seat, lang: Lang) -> String {
    let turned = |index: i8| usize::from(if bottom == 0 { index } else { 6 - index } as u8);
    let cell = |(file, rank)| (4 * turned(file) as i32, 12 - 2 * turned(rank) as i32);
    let mut grid = [[' '; 25]; 13];
    for point in Points::ALL {
        let (x, y) = cell(point.coordinates());
        for neighbour in point.set().neighbours(position.variant.diagonals) {
            let (far_x, far_y) = cell(neighbour.coordinates());
            let (dx, dy) = (far_x - x, far_y - y);
            let (stroke, steps) = match (dx * dy).signum() {
                0 if dy == 0 => ('-', dx.abs()),
                0 => ('|', dy.abs()),
                1 => ('\\', 2),
                _ => ('/', 2),
            };
            for step in 1..steps {
                grid[(y + dy * step / steps) as usize][(x + dx * step / steps) as usize] = stroke;
            }
        }
        grid[y as usize][x as usize] = position.letter(point).to_ascii_uppercase();
    }
    let line = |(y, row): (i8, &[char; 25])| {
        let rank = if y % 2 == 0 { (turned(6 - y / 2) + 1).to_string() } else { " ".to_owned() };
        format!("{rank}  {}", String::from_iter(row))
    };
    let mut lines: Vec<_> = (0..).zip(&grid).map(line).collect();
    lines.push((0..7).map(|x| format!("   {}", char::from(b'a' + turned(x) as u8))).collect());
    let [twigs, pebbles] = position.hands;
    lines.push(tr!(lang, "morris-diagram-key", twigs = twigs, pebbles = pebbles));
    lines.join("\n")
}
