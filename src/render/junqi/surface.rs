//! The empty board: a paper map on cloth, with its roads, railways, camps and headquarters.

use super::editor::Ground;
use super::geometry::{Geometry, turned};
use super::pieces;
use crate::games::Seat;
use crate::games::junqi::{self, Arm, Kind, Players, Point, Way, scene};
use crate::i18n::tr;
use crate::render::art::{self, Canvas, circle, polygon, polyline, rounded};
use crate::render::ui::palette::{CARD, SOFT_INK, rgb};
use crate::render::ui::{Color, Cut, Rect, Style, Tint, Ui, Vec2, vec2};

pub const CLOTH: Color = rgb(scene::CLOTH);
/// For text on the cloth.
pub const CHALK: Color = rgb(0xD9DFD3);
pub const MAP: Color = rgb(scene::MAP);
pub const RAIL: Color = rgb(scene::RAIL);
const ROAD: Color = rgb(scene::ROAD);
const STATION: Color = rgb(scene::STATION);
const RIM: Color = rgb(0x6B5A3A);
/// How far the paper reaches beyond an arm's outer points.
const PAPER_MARGIN: Vec2 = vec2(35.0, 28.0);
const TINT_MARGIN: Vec2 = vec2(28.0, 21.0);

pub fn draw(ui: &mut Ui, cloth: Rect, geometry: Geometry, players: Players) {
    ui.sprite(("junqi board", geometry.bottom, players.count()), cloth, |canvas| {
        let geometry = Geometry { centre: geometry.centre - cloth.point(), ..geometry };
        art::cloth(canvas, rounded(canvas.bounds(), 14.0), CLOTH);
        paper(canvas, geometry, vec2(0.0, 2.5), rgb(0x2B3833));
        paper(canvas, geometry, Vec2::ZERO, MAP);
        players.seats().for_each(|seat| tint(canvas, geometry, players.arm(seat), seat));
        network(canvas, geometry, |_| true);
    });
    name_camps(ui, geometry, Point::all());
}

/// One arm alone, as large as fits in `room`, for showing or editing a layout outside a game.
pub fn lone_arm(ui: &mut Ui, room: Rect) -> Ground {
    let full = Geometry { centre: Vec2::ZERO, unit: 1.0, bottom: 0 }.arm(0, PAPER_MARGIN);
    let unit = (room.size() / full.size()).min_element();
    let geometry =
        Geometry { centre: (room.center() - full.center() * unit).round(), unit, bottom: 0 };
    let rect = geometry.arm(0, PAPER_MARGIN);
    let rect = Rect::new(rect.x.round(), rect.y.round(), rect.w.round(), rect.h.round());
    let inside = |point: Point| point.cell().is_some_and(|(arm, _)| arm == 0);
    ui.sprite("junqi arm", rect, |canvas| {
        let geometry = Geometry { centre: geometry.centre - rect.point(), ..geometry };
        canvas.fill(rounded(canvas.bounds(), 10.0), MAP);
        tint(canvas, geometry, 0, 0);
        network(canvas, geometry, inside);
    });
    name_camps(ui, geometry, Point::all().filter(|&point| inside(point)));
    Ground { geometry, arm: 0, seat: 0 }
}

/// The cross of paper, with its inner corners filled to carry the arcs.
fn paper(canvas: &mut Canvas, geometry: Geometry, offset: Vec2, colour: Color) {
    let geometry = Geometry { centre: geometry.centre + offset, ..geometry };
    for side in [0, 1] {
        let [near, far] = [side, side + 2].map(|side| geometry.arm(side, PAPER_MARGIN));
        canvas.fill(rounded(near.combine_with(far), 9.0 * geometry.unit), colour);
    }
    let corners =
        (0..4).flat_map(|side| [vec2(-2.5, 3.2), vec2(2.5, 3.2)].map(|at| turned(at, side)));
    canvas.fill(polygon(corners.map(|at| geometry.grid(at))), colour);
}

fn tint(canvas: &mut Canvas, geometry: Geometry, arm: Arm, seat: Seat) {
    let ground = geometry.arm(geometry.side(arm), TINT_MARGIN);
    let strength = if seat == 2 { 0.14 } else { 0.085 };
    canvas.fill(rounded(ground, 7.0 * geometry.unit), pieces::colour(seat).alpha(strength));
}

fn network(canvas: &mut Canvas, geometry: Geometry, shown: impl Fn(Point) -> bool) {
    let (unit, mut rails) = (geometry.unit, Vec::new());
    for (from, to, way) in junqi::links().filter(|&(from, to, _)| shown(from) && shown(to)) {
        let line = geometry.trace(&[from, to]);
        match way {
            Way::Road => canvas.stroke(polyline(line), 1.2 * unit.max(0.85), ROAD),
            Way::Rail | Way::Arc => rails.push(line),
        }
    }
    rails.iter().for_each(|line| canvas.stroke(polyline(line.clone()), 5.5 * unit, RAIL));
    rails
        .into_iter()
        .for_each(|line| canvas.dashed(polyline(line), 2.8 * unit, 6.0 * unit, STATION));
    for point in Point::all().filter(|&point| shown(point)) {
        station(canvas, point, geometry.point(point), unit);
    }
}

fn station(canvas: &mut Canvas, point: Point, at: Vec2, unit: f32) {
    let mut plate = |shape: Option<tiny_skia::Path>, fill, width: f32, rim| {
        canvas.fill(shape.clone(), fill);
        canvas.stroke(shape, width * unit, rim);
    };
    let around = |w: f32, h: f32| Rect::around(at, w * unit, h * unit);
    match point.kind() {
        Kind::Camp => {
            plate(circle(at, 22.5 * unit), CARD, 1.5, RIM);
            plate(circle(at, 19.0 * unit), CARD, 0.8, ROAD.alpha(0.5));
        }
        Kind::Headquarters => {
            plate(rounded(around(45.0, 34.0), 2.0 * unit), CARD, 1.4, RAIL);
            roof(canvas, at - vec2(0.0, 15.0 * unit), unit, RAIL);
        }
        Kind::Centre => {
            plate(rounded(around(18.0, 18.0), 3.0 * unit), CARD, 1.7, RAIL);
            canvas.fill(circle(at, 2.6 * unit), RAIL);
        }
        Kind::Post => plate(rounded(around(24.0, 15.0), 3.0 * unit), STATION, 1.2, ROAD),
    }
}

/// A roof with upturned eaves, whose lower edge is centred on `at`.
pub fn roof(canvas: &mut Canvas, at: Vec2, unit: f32, colour: Color) {
    let half = [(17.0, -8.0), (20.0, -5.0), (23.5, -3.8), (28.0, -4.0), (24.0, 0.0)];
    let right = half.map(|(x, y)| vec2(x, y));
    let left = right.into_iter().rev().map(|corner| corner * vec2(-1.0, 1.0));
    canvas.fill(polygon(right.into_iter().chain(left).map(|corner| at + corner * unit)), colour);
}

fn name_camps(ui: &mut Ui, geometry: Geometry, points: impl Iterator<Item = Point>) {
    let name = tr!(ui.lang, "junqi-camp");
    let style = Style::sans(12.0).colour(SOFT_INK.alpha(0.85)).centre();
    if ui.measure(&name, style) < 36.0 * geometry.unit {
        for camp in points.filter(|point| point.kind() == Kind::Camp) {
            ui.text_at(&name, geometry.point(camp), style);
        }
    }
}
