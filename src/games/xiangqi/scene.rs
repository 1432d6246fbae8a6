//! Xiangqi as a [`Scene`]. The window's own board shares its lines, colours and characters.

use super::{Color, Line, Move, Square};
use crate::games::legend::Legend;
use crate::games::scene::{
    Art, Figure, Gesture, Mark, Material, Rgb, Scene, Shape, Side, Spot, Token, Xy,
};
use crate::i18n::{Lang, tr};

pub const WOOD: Rgb = 0xE5C491;
pub const LINE: Rgb = 0x6A4526;
/// By side.
pub const INKS: [Rgb; 2] = [0xA82E1F, 0x2A2622];
pub const CHARACTERS: [[char; 7]; 2] =
    [['車', '馬', '炮', '相', '仕', '兵', '帥'], ['車', '馬', '砲', '象', '士', '卒', '將']];
/// Each character of the river, and its column.
pub const RIVER: [(char, f32); 4] = [('楚', 1.5), ('河', 2.5), ('漢', 5.5), ('界', 6.5)];

/// The board's straight lines, each from one column and row to another.
pub fn lines() -> impl Iterator<Item = [[f32; 2]; 2]> {
    let ranks = (0..10).map(|row| [0, row, 8, row]);
    let files = (1..8).flat_map(|column| [[column, 0, column, 4], [column, 5, column, 9]]);
    let edges = [[0, 0, 0, 9], [8, 0, 8, 9]];
    let palaces = [[3, 0, 5, 2], [5, 0, 3, 2], [3, 7, 5, 9], [5, 7, 3, 9]];
    let all = ranks.chain(files).chain(edges).chain(palaces);
    all.map(|ends: [u8; 4]| ends.map(f32::from)).map(|[a, b, c, d]| [[a, b], [c, d]])
}

pub(super) fn of(line: &Line) -> Scene {
    let position = line.current();
    let spot = |square: Square| Spot {
        name: square.to_string(),
        at: [f32::from(square.file()) - 4.0, 4.5 - f32::from(square.rank())],
    };
    let figure = |square: Square| {
        let piece = position.piece_at(square)?;
        let label = CHARACTERS[piece.color as usize][piece.role as usize].into();
        Some(Figure { point: square.index(), seat: piece.color.seat(), label })
    };
    let gesture =
        |m: &Move| Gesture { text: m.to_string(), taps: vec![m.from.index(), m.to.index()] };
    let last = line.moves().last().map(|m| [(m.from, Mark::MovedFrom), (m.to, Mark::MovedTo)]);
    let check = position.checked_general().map(|square| (square, Mark::Danger));
    let marks = last.into_iter().flatten().chain(check);
    Scene {
        art: art(),
        points: Square::all().map(spot).collect(),
        pieces: Square::all().filter_map(figure).collect(),
        marks: marks.map(|(square, mark)| (square.index(), mark)).collect(),
        moves: line.legal_moves().iter().map(gesture).collect(),
    }
}

fn art() -> Art {
    let line = |ends: [[f32; 2]; 2]| Shape::Line {
        through: ends.map(|[column, row]| [column - 4.0, row - 4.5]).into(),
        width: 0.03,
        colour: LINE,
    };
    let river = |(character, column): (char, f32)| Shape::Character {
        centre: [column - 4.0, 0.0],
        size: 0.5,
        character,
        colour: LINE,
    };
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
    let through = corners.map(|[x, y]: Xy| [x * 4.12, y * 4.62]).into();
    let frame = Shape::Line { through, width: 0.055, colour: LINE };
    Art {
        size: [9.3, 10.3],
        material: Material::Wood,
        colour: WOOD,
        shapes: lines().map(line).collect(),
        details: RIVER.map(river).into_iter().chain(stars()).chain([frame]).collect(),
        token: Token::Disc,
        token_width: 0.9,
        sides: vec![Side { colour: INKS[0], turns: 0 }, Side { colour: INKS[1], turns: 2 }],
    }
}

/// The small corners around the points on which cannons and soldiers start.
fn stars() -> impl Iterator<Item = Shape> {
    let half: [Xy; 7] =
        [[-3., 2.5], [3., 2.5], [-4., 1.5], [-2., 1.5], [0., 1.5], [2., 1.5], [4., 1.5]];
    let corner = |[x, y]: Xy, [right, down]: Xy| {
        let through = [[0.07, 0.2], [0.07, 0.07], [0.2, 0.07]];
        let through = through.map(|[dx, dy]| [x + dx * right, y + dy * down]).into();
        ((x + right).abs() <= 4.0).then_some(Shape::Line { through, width: 0.022, colour: LINE })
    };
    let ways = [[1., 1.], [1., -1.], [-1., 1.], [-1., -1.]];
    let points = half.into_iter().flat_map(|[x, y]| [[x, y], [x, -y]]);
    points.flat_map(move |point| ways.into_iter().filter_map(move |way| corner(point, way)))
}

/// What each side has taken.
pub(super) fn legend(line: &Line, lang: Lang) -> Legend {
    let taken = |taker| {
        let pieces = line.taken(line.moves().len(), taker).into_iter();
        let pieces: String =
            pieces.map(|it| CHARACTERS[it.color as usize][it.role as usize]).collect();
        if pieces.is_empty() { pieces } else { tr!(lang, "xiangqi-has-taken", pieces = pieces) }
    };
    Legend { seats: Color::ALL.map(taken).into(), ..Legend::default() }
}
