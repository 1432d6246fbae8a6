//! Gomoku as a [`Scene`]. The window's own board shares its colours.

use super::{Line, Point, Position, SIDE};
use crate::games::legend::Legend;
use crate::games::scene::{
    Art, Figure, Gesture, Mark, Material, Rgb, Scene, Shape, Side, Spot, Token, Xy,
};
use crate::i18n::{Lang, tr};

pub const WOOD: Rgb = 0xE2B877;
pub const LINE: Rgb = 0x5E3F1F;
/// By seat.
pub const STONES: [Rgb; 2] = [0x232120, 0xFBF8F0];
/// The five dotted points, in the scene's own measure.
pub const STARS: [Xy; 5] = [[0.0, 0.0], [-4.0, -4.0], [4.0, -4.0], [-4.0, 4.0], [4.0, 4.0]];
/// From the middle to the outermost line.
pub const EDGE: f32 = (SIDE / 2) as f32;
/// Of the whole board, with room for its coordinates.
pub const WIDTH: f32 = 2.0 * EDGE + 2.2;

pub(super) fn of(line: &Line) -> Scene {
    let position = line.last();
    let figure = |point: Point| {
        Some(Figure { point: point.index(), seat: position.owner(point)?, label: String::new() })
    };
    let forbidden = position.forbidden().map(|(point, _)| (point, Mark::Forbidden));
    let won = position.winning_rows().into_iter().flatten().map(|point| (point, Mark::Winning));
    let last = line.moves().last().map(|&point| (point, Mark::MovedTo));
    let gesture = |point: Point| Gesture { text: point.to_string(), taps: vec![point.index()] };
    Scene {
        art: art(),
        points: Point::all().map(|it| Spot { name: it.to_string(), at: place(it) }).collect(),
        pieces: Point::all().filter_map(figure).collect(),
        marks: forbidden.chain(last).chain(won).map(|(it, mark)| (it.index(), mark)).collect(),
        moves: position.legal().map(gesture).collect(),
    }
}

pub(super) fn legend(position: &Position, lang: Lang) -> Legend {
    let refusal = |(point, _): (Point, _)| {
        Some((point.index(), position.check_move(point).err()?.message(lang)))
    };
    let refusals: Vec<_> = position.forbidden().filter_map(refusal).collect();
    Legend {
        prompts: vec![tr!(lang, "gomoku-prompt")],
        note: refusals.first().map(|_| tr!(lang, "gomoku-forbidden-note")),
        refusals,
        ..Legend::default()
    }
}

pub fn place(point: Point) -> Xy {
    [f32::from(point.column()) - EDGE, f32::from(point.row()) - EDGE]
}

/// Letters below the board, and numbers at its left.
fn coordinates() -> Vec<Shape> {
    let (out, mut shapes) = (EDGE + 0.74, Vec::new());
    let mut write = |centre, character| {
        shapes.push(Shape::Character { centre, size: 0.46, character, colour: LINE })
    };
    for (index, file) in ('a'..='o').enumerate() {
        let (at, rank) = (index as f32 - EDGE, (SIDE - index).to_string());
        write([at, out - 0.05], file);
        for (place, digit) in rank.chars().enumerate() {
            write([0.24 * (place as f32 - (rank.len() - 1) as f32 / 2.0) - out, at], digit);
        }
    }
    shapes
}

fn art() -> Art {
    let line = |through: &[Xy], width| Shape::Line { through: through.into(), width, colour: LINE };
    let inner = (1..SIDE - 1).map(|index| index as f32 - EDGE).flat_map(|at| {
        [line(&[[-EDGE, at], [EDGE, at]], 0.035), line(&[[at, -EDGE], [at, EDGE]], 0.035)]
    });
    let corners = [[-EDGE, -EDGE], [EDGE, -EDGE], [EDGE, EDGE], [-EDGE, EDGE], [-EDGE, -EDGE]];
    let star = |centre| Shape::Area { centre, size: [0.24; 2], radius: 0.12, colour: LINE };
    Art {
        size: [WIDTH; 2],
        material: Material::Wood,
        colour: WOOD,
        shapes: inner.chain([line(&corners, 0.07)]).chain(STARS.map(star)).collect(),
        details: coordinates(),
        token: Token::Stone,
        token_width: 0.92,
        // The board has no sides, so both players see it the same way up.
        sides: STONES.map(|colour| Side { colour, turns: 0 }).into(),
    }
}
