//! Junqi as a [`Scene`]. The window's own board shares its colours.

use super::{Act, Battle, Board, Kind, Players, Point, Way};
use crate::games::View;
use crate::games::scene::{
    Art, Figure, Gesture, Mark, Material, Rgb, Scene, Shape, Side, Spot, Token, Xy,
};
use crate::i18n::Lang;

pub const CLOTH: Rgb = 0x3A4C45;
pub const MAP: Rgb = 0xF1E7CF;
pub const RAIL: Rgb = 0x3D3832;
pub const ROAD: Rgb = 0x94825F;
pub const STATION: Rgb = 0xFAF4E4;
pub const HILL: Rgb = 0xBCC5A4;
/// By seat.
pub const ARMIES: [Rgb; 4] = [0xB03A2A, 0x2F6655, 0xD9A640, 0x38567F];
/// The map under each army.
const TINTS: [Rgb; 4] = [0xEBD6BF, 0xDEDAC3, 0xEEDDB9, 0xDFD9C7];

pub(super) fn of(battle: &Battle, lang: Lang) -> Scene {
    let (field, board) = (battle.field(), battle.field().board());
    let (points, index) = (Vec::from_iter(board.points()), indexer(board));
    let spot = |&point: &Point| Spot { name: point.to_string(), at: place(board, point) };
    let figure = |&point: &Point| {
        let piece = field.piece_at(point)?;
        let label = piece.rank.map(|rank| rank.name(lang)).unwrap_or_default();
        Some(Figure { point: index(point), seat: piece.owner, label })
    };
    let mut marks = Vec::new();
    if let Some(Act::Move { from, to }) = battle.history().last().map(|step| step.act) {
        marks.extend([(index(from), Mark::MovedFrom), (index(to), Mark::MovedTo)]);
    }
    let gesture = |text: String| match text.parse() {
        Ok(Act::Move { from, to }) => Gesture { text, taps: vec![index(from), index(to)] },
        _ => Gesture { text, taps: Vec::new() },
    };
    let legal = battle.turn().map(|_| battle.legal()).unwrap_or_default();
    Scene {
        art: art(field.players()),
        points: points.iter().map(spot).collect(),
        pieces: points.iter().filter_map(figure).collect(),
        marks,
        moves: legal.into_iter().map(gesture).collect(),
    }
}

/// Finds a point's place in the scene.
pub(super) fn indexer(board: Board) -> impl Fn(Point) -> usize {
    let points = Vec::from_iter(board.points());
    move |point| points.partition_point(|&other| other < point)
}

fn place(board: Board, point: Point) -> Xy {
    let [x, y] = [f32::from(point.column()) - 8.0, f32::from(point.row()) - 8.0];
    match board {
        Board::Cross => [x, y],
        Board::TwoSided => [x * 1.75, y - 2.1_f32.copysign(y)],
    }
}

/// Adds 山界 on both sides of the middle crossing.
fn mountains(shapes: &mut Vec<Shape>, details: &mut Vec<Shape>) {
    for x in [-1.75, 1.75] {
        shapes.push(Shape::Area { centre: [x, 0.0], size: [2.4, 0.6], radius: 0.3, colour: HILL });
        for (character, x) in [('山', x - 0.26), ('界', x + 0.26)] {
            details.push(Shape::Character {
                centre: [x, 0.0],
                size: 0.44,
                character,
                colour: RAIL,
            });
        }
    }
}

fn art(players: Players) -> Art {
    let map = |size| Shape::Area { centre: [0.0; 2], size, radius: 0.5, colour: MAP };
    let (board, mut details) = (players.board(), Vec::new());
    let place = |point| place(board, point);
    // Points are as much wider as the pieces on them.
    let (mut shapes, size, token, wide) = match board {
        Board::Cross => (vec![map([5.8, 17.6]), map([17.6, 5.8])], [17.9; 2], Token::Tile, 0.0),
        Board::TwoSided => (vec![map([9.0, 13.2])], [9.3, 13.5], Token::Plate, 0.5),
    };
    for seat in players.seats() {
        let [near, far] = [0, 29].map(|cell| place(Point::of_cell(players.arm(seat), cell)));
        let centre = [0, 1].map(|axis| (near[axis] + far[axis]) / 2.0);
        let size = [0, 1]
            .map(|axis| (near[axis] - far[axis]).abs() + [1.2 + wide, 1.2 - wide / 5.0][axis]);
        shapes.push(Shape::Area { centre, size, radius: 0.3, colour: TINTS[usize::from(seat)] });
    }
    for (one, other, way) in board.links() {
        let ([a, b], [c, d]) = (place(one), place(other));
        let mut through = vec![[a, b], [c, d]];
        if way == Way::Arc {
            // Its middle lies nearer the centre than that of the straight way.
            through.insert(1, [(a + c) * 0.46, (b + d) * 0.46]);
        }
        match way {
            Way::Road => details.push(Shape::Line { through, width: 0.04, colour: ROAD }),
            _ => {
                details.push(Shape::Dashes {
                    through: through.clone(),
                    width: 0.06,
                    colour: STATION,
                });
                shapes.push(Shape::Line { through, width: 0.12, colour: RAIL });
            }
        }
    }
    if board == Board::TwoSided {
        mountains(&mut shapes, &mut details);
    }
    for point in board.points() {
        let (side, radius, rim, colour) = match point.kind() {
            Kind::Camp => (0.92, 0.46, 0.09, ROAD),
            Kind::Headquarters => (1.08, 0.1, 0.2, RAIL),
            Kind::Post => (0.5, 0.1, 0.08, ROAD),
            Kind::Centre => (0.5, 0.1, 0.14, RAIL),
        };
        for (side, colour) in [(side, colour), (side - rim, STATION)] {
            let size = [side + wide, side];
            details.push(Shape::Area { centre: place(point), size, radius, colour });
        }
    }
    let side = |seat| Side { colour: ARMIES[usize::from(seat)], turns: players.arm(seat) };
    Art {
        size,
        material: Material::Cloth,
        colour: CLOTH,
        shapes,
        details,
        token,
        token_width: 0.86,
        sides: players.seats().map(side).collect(),
    }
}
