//! Cheng San Qi as a [`Scene`]. The window's own board shares its colours.

use super::{Line, Move, Point, Points, Position};
use crate::games::legend::Legend;
use crate::games::scene::{
    Art, Figure, Gesture, Mark, Material, Rgb, Scene, Shape, Side, Spot, Token, Xy,
};
use crate::i18n::{Lang, tr};
use crate::order::Order;

pub const STONE: Rgb = 0xA6A79A;
pub const GROOVE: Rgb = 0x4A4E48;
pub const BARK: Rgb = 0x57351E;
pub const PEBBLE: Rgb = 0xF4EFE2;

pub(super) fn of(line: &Line) -> Scene {
    let position = line.last();
    let figure = |point: Point| {
        Some(Figure { point: point.index(), seat: position.owner(point)?, label: String::new() })
    };
    let mut marks: Vec<_> = position.blocked().map(|it| (it.index(), Mark::Blocked)).collect();
    if let Some(Move { step, .. }) = line.moves().last() {
        marks.extend(step.from.map(|from| (from.index(), Mark::MovedFrom)));
        marks.push((step.to.index(), Mark::MovedTo));
    }
    let mut moves = Vec::new();
    position.each_move(|m| moves.push(gesture(m)));
    Scene {
        art: art(position.variant().diagonals),
        points: Points::ALL
            .map(|point| Spot { name: point.to_string(), at: place(point) })
            .collect(),
        pieces: Points::ALL.filter_map(figure).collect(),
        marks,
        moves,
    }
}

pub(super) fn legend(position: &Position, lang: Lang) -> Legend {
    let holds = |seat| match position.in_hand(seat) {
        0 => tr!(lang, "morris-on-board", count = position.pieces(seat).size()),
        count => tr!(lang, "morris-in-hand", count = count),
    };
    let stages: &[&str] = match () {
        _ if position.is_placing() => &["place"],
        _ if position.is_flying() => &["fly", "target"],
        _ => &["slide", "target"],
    };
    let steps = stages.iter().map(|&stage| tr!(lang, "morris-task", stage = stage));
    let takes = [tr!(lang, "morris-take", seat = position.turn()), tr!(lang, "morris-take-second")];
    let prompts = steps.chain(takes).map(|task| tr!(lang, "morris-your-turn", task = task));
    let note = (!position.blocked().is_empty()).then(|| tr!(lang, "morris-blocked"));
    Legend {
        seats: [0, 1].map(holds).into(),
        prompts: prompts.collect(),
        note,
        ..Legend::default()
    }
}

/// Two captures are tapped in the order in which they are written.
fn gesture(m: Move) -> Gesture {
    let mut taken: Vec<_> = m.taken.collect();
    taken.order_by(|point| point.coordinates());
    let taps = m.step.from.into_iter().chain([m.step.to]).chain(taken);
    Gesture { text: m.to_string(), taps: taps.map(Point::index).collect() }
}

fn place(point: Point) -> Xy {
    let (file, rank) = point.coordinates();
    [f32::from(file - 3), f32::from(3 - rank)]
}

/// Each row of three, once.
pub fn rows(diagonals: bool) -> impl Iterator<Item = Points> {
    Points::ALL.flat_map(move |point| {
        point.rows(diagonals).filter(move |row| row.into_iter().next() == Some(point))
    })
}

fn art(diagonals: bool) -> Art {
    let groove = |row: Points| {
        let mut points: Vec<_> = row.collect();
        points.order_by(|point| point.coordinates());
        Shape::Line {
            through: points.into_iter().map(place).collect(),
            width: 0.04,
            colour: GROOVE,
        }
    };
    let pit =
        |point| Shape::Area { centre: place(point), size: [0.16; 2], radius: 0.08, colour: GROOVE };
    Art {
        size: [7.4; 2],
        material: Material::Stone,
        colour: STONE,
        shapes: rows(diagonals).map(groove).chain(Points::ALL.map(pit)).collect(),
        details: Vec::new(),
        token: Token::Pebble,
        token_width: 0.7,
        sides: vec![Side { colour: BARK, turns: 0 }, Side { colour: PEBBLE, turns: 2 }],
    }
}
