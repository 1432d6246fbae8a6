//! The empty board: a paper map on cloth, with its roads, railways, camps and headquarters.

use super::editor::Ground;
use super::geometry::{Geometry, turned};
use super::pieces;
use crate::games::Seat;
use crate::games::junqi::{Arm, Board, Kind, Players, Point, Way, scene};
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
const HILL: Color = rgb(scene::HILL);
const RIDGE: Color = rgb(0x3F6B5C);
const RIM: Color = rgb(0x6B5A3A);
/// How far the paper reaches beyond an arm's outer points.
const PAPER_MARGIN: Vec2 = vec2(35.0, 28.0);
const TINT_MARGIN: Vec2 = vec2(28.0, 21.0);

pub fn draw(ui: &mut Ui, cloth: Rect, geometry: Geometry, players: Players) {
    ui.on_board(|ui| {
        ui.sprite(("junqi board", geometry.bottom, players), cloth, |canvas| {
            let geometry = Geometry { centre: geometry.centre - cloth.point(), ..geometry };
            art::cloth(canvas, rounded(canvas.bounds(), 14.0), CLOTH);
            paper(canvas, geometry, vec2(0.0, 2.5), rgb(0x2B3833));
            paper(canvas, geometry, Vec2::ZERO, MAP);
            players.seats().for_each(|seat| tint(canvas, geometry, players.arm(seat), seat));
            ridges(geometry).for_each(|ridge| mountains(canvas, ridge, geometry.unit));
            network(canvas, geometry, |_| true);
        });
        name_camps(ui, geometry, geometry.board.points());
        let size = (13.0 * geometry.unit).round().max(12.0);
        for ridge in ridges(geometry) {
            let at = ridge + vec2(0.0, 8.0 * geometry.unit);
            ui.text_at(
                &tr!(ui.lang, "junqi-mountains"),
                at,
                Style::brush(size).colour(RAIL).centre(),
            );
        }
    });
}

/// One arm alone, as large as fits in `room`, for showing or editing a layout outside a game.
pub fn lone_arm(ui: &mut Ui, room: Rect) -> Ground {
    ui.on_board(|ui| {
        let plain = Geometry { board: Board::Cross, centre: Vec2::ZERO, unit: 1.0, bottom: 0 };
        let full = plain.arm(0, PAPER_MARGIN);
        let unit = (room.size() / full.size()).min_element();
        let geometry =
            Geometry { centre: (room.center() - full.center() * unit).round(), unit, ..plain };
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
    })
}

/// The paper under two arms, or a cross of it with its inner corners filled to carry the arcs.
fn paper(canvas: &mut Canvas, geometry: Geometry, offset: Vec2, colour: Color) {
    let geometry = Geometry { centre: geometry.centre + offset, ..geometry };
    let mut strip = |side: u8| {
        let [near, far] = [side, side + 2].map(|side| geometry.arm(side, PAPER_MARGIN));
        canvas.fill(rounded(near.combine_with(far), 9.0 * geometry.unit), colour);
    };
    strip(0);
    if geometry.board == Board::TwoSided {
        return;
    }
    strip(1);
    let corners =
        (0..4).flat_map(|side| [vec2(-2.5, 3.2), vec2(2.5, 3.2)].map(|at| turned(at, side)));
    canvas.fill(polygon(corners.map(|at| geometry.grid(at))), colour);
}

/// The middles of 山界, between the two-sided board's three crossings.
fn ridges(geometry: Geometry) -> impl Iterator<Item = Vec2> {
    let columns = [-1.0, 1.0].into_iter().filter(move |_| geometry.board == Board::TwoSided);
    columns.map(move |column| geometry.grid(vec2(column, 0.0)).round())
}

/// A far range and a near one, in a wash of ink.
fn mountains(canvas: &mut Canvas, centre: Vec2, unit: f32) {
    let far = [(-34.0, 22.0, 13.0), (6.0, 34.0, 15.0), (36.0, 24.0, 11.0)];
    let near = [(-38.0, 12.0, 10.0), (-14.0, 26.0, 14.0), (22.0, 20.0, 15.0)];
    for (peaks, strength) in [(far, 0.75), (near, 1.0)] {
        let height = |x: f32| {
            let peak = |(at, height, width): (f32, f32, f32)| {
                height * (-((x - at) / width).abs().powf(1.5) / 2.0).exp()
            };
            peaks.map(peak).into_iter().fold(0.0, f32::max) * ((58.0 - x.abs()) / 10.0).min(1.0)
        };
        let crest = (-58..=58_i8).map(f32::from).map(|x| vec2(x, 17.0 - height(x)));
        let [top, foot] = [-17.0, 19.0].map(|y| centre + vec2(0.0, y * unit));
        let inks = [HILL.mix(RIDGE, 0.75 * strength), HILL.mix(MAP, 0.6)];
        canvas.gradient(
            polygon(crest.map(|at| centre + at * unit)),
            (top, inks[0]),
            (foot, inks[1]),
        );
    }
}

fn tint(canvas: &mut Canvas, geometry: Geometry, arm: Arm, seat: Seat) {
    let ground = geometry.arm(geometry.side(arm), TINT_MARGIN);
    let strength = if seat == 2 { 0.14 } else { 0.085 };
    canvas.fill(rounded(ground, 7.0 * geometry.unit), pieces::colour(seat).alpha(strength));
}

fn network(canvas: &mut Canvas, geometry: Geometry, shown: impl Fn(Point) -> bool) {
    let (unit, mut rails) = (geometry.unit, Vec::new());
    for (from, to, way) in geometry.board.links().filter(|&(from, to, _)| shown(from) && shown(to))
    {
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
    for point in geometry.board.points().filter(|&point| shown(point)) {
        station(canvas, geometry, point);
    }
}

fn station(canvas: &mut Canvas, geometry: Geometry, point: Point) {
    let (at, unit, wider) = (geometry.point(point), geometry.unit, geometry.widening());
    let mut plate = |shape: Option<tiny_skia::Path>, fill, width: f32, rim| {
        canvas.fill(shape.clone(), fill);
        canvas.stroke(shape, width * unit, rim);
    };
    let around = |w: f32, h: f32| Rect::around(at, (w + wider) * unit, h * unit);
    match point.kind() {
        Kind::Camp => {
            let ring = |across: f32| {
                let Rect { x, y, w, h } = around(across + wider, across);
                tiny_skia::Rect::from_xywh(x, y, w, h).and_then(tiny_skia::PathBuilder::from_oval)
            };
            plate(ring(45.0), CARD, 1.5, RIM);
            plate(ring(38.0), CARD, 0.8, ROAD.alpha(0.5));
        }
        Kind::Headquarters => {
            plate(rounded(around(45.0, 34.0), 2.0 * unit), CARD, 1.4, RAIL);
            roof(canvas, at - vec2(0.0, 15.0 * unit), vec2(1.0 + wider / 48.0, 1.0) * unit, RAIL);
        }
        Kind::Centre => {
            plate(rounded(around(18.0, 18.0), 3.0 * unit), CARD, 1.7, RAIL);
            canvas.fill(circle(at, 2.6 * unit), RAIL);
        }
        Kind::Post => plate(rounded(around(24.0, 15.0), 3.0 * unit), STATION, 1.2, ROAD),
    }
}

/// A roof with upturned eaves, whose lower edge is centred on `at`.
pub fn roof(canvas: &mut Canvas, at: Vec2, unit: Vec2, colour: Color) {
    let half = [(17.0, -8.0), (20.0, -5.0), (23.5, -3.8), (28.0, -4.0), (24.0, 0.0)];
    let right = half.map(|(x, y)| vec2(x, y));
    let left = right.into_iter().rev().map(|corner| corner * vec2(-1.0, 1.0));
    canvas.fill(polygon(right.into_iter().chain(left).map(|corner| at + corner * unit)), colour);
}

fn name_camps(ui: &mut Ui, geometry: Geometry, points: impl Iterator<Item = Point>) {
    let name = tr!(ui.lang, "junqi-camp");
    let style = Style::sans(12.0).colour(SOFT_INK).centre();
    if ui.measure(&name, style) < 36.0 * geometry.unit {
        for camp in points.filter(|point| point.kind() == Kind::Camp) {
            ui.text_at(&name, geometry.point(camp), style);
        }
    }
}
