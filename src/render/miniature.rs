//! The small board on a hall card, drawn from a game's scene with seat 0 at the left.

use std::cell::RefCell;
use std::rc::Rc;

use super::art::{self, Canvas, circle, polyline, rounded};
use super::ui::palette::{CARD, INK, rgb};
use super::ui::{Cut, Rect, Shadow, Tint, Ui, Vec2, vec2};
use crate::games::scene::{Art, Material, Scene, Shape, Thumbnail, Token, Xy};
use crate::games::{Game, Rules};
use crate::i18n::Lang;

const RADIUS: f32 = 10.0;
/// The rim round a wooden board, as a share of its length, and its colour.
const RIM: f32 = 0.065;
const RIM_WOOD: u32 = 0x8E5C35;
/// The ring round the piece that moved last.
const LAST_MOVE: u32 = 0xF2A516;
/// How much longer a plate is than a tile. It lies across the turned board.
const PLATE: f32 = 0.55;
/// More than fit on any screen.
const MOST_KEPT: usize = 128;

/// What a miniature is to show.
#[derive(Clone, Copy)]
pub struct Preview<'a> {
    pub game: &'static dyn Game,
    pub rules: &'a Rules,
    pub pieces: Pieces<'a>,
}

#[derive(Clone, Copy)]
pub enum Pieces<'a> {
    AtTheStart,
    Playing(&'a Thumbnail),
    /// A game runs that the table does not show.
    Unknown,
}

/// A game's first scene under some rules.
pub struct Start {
    pub scene: Scene,
    thumbnail: Thumbnail,
}

impl<'a> Preview<'a> {
    pub fn at_the_start(game: &'static dyn Game, rules: &'a Rules) -> Self {
        Self { game, rules, pieces: Pieces::AtTheStart }
    }

    /// Made once, since every frame needs it.
    pub fn start(&self) -> Option<Rc<Start>> {
        thread_local!(static KEPT: RefCell<Vec<(&'static str, Rules, Rc<Start>)>> = RefCell::default());
        KEPT.with_borrow_mut(|kept| {
            if let Some((.., start)) =
                kept.iter().find(|it| it.0 == self.game.id() && it.1 == *self.rules)
            {
                return Some(start.clone());
            }
            let scene = self.game.first_view(self.rules).ok()?.scene(Lang::Zh);
            let start = Rc::new(Start { thumbnail: Thumbnail::of(&scene), scene });
            kept.truncate(MOST_KEPT);
            kept.insert(0, (self.game.id(), self.rules.clone(), start.clone()));
            Some(start)
        })
    }

    pub fn thumbnail(&self, start: &'a Start) -> Option<&'a Thumbnail> {
        match self.pieces {
            Pieces::AtTheStart => Some(&start.thumbnail),
            Pieces::Playing(thumbnail) => Some(thumbnail),
            Pieces::Unknown => None,
        }
    }
}

/// The message that says why this game's board cannot be turned.
pub fn unturnable(game: &'static dyn Game, rules: &Rules) -> Option<&'static str> {
    let start = Preview::at_the_start(game, rules).start()?;
    (!start.scene.art.has_sides()).then_some("table-no-sides")
}

pub fn of_scene(ui: &mut Ui, room: Rect, preview: Preview) {
    let Some(start) = preview.start() else { return };
    let Scene { art, points, .. } = &start.scene;
    let size = outer_size(art);
    let unit = (room.size() / size).min_element();
    let rect = room.centred(size.x * unit, size.y * unit);
    ui.shadow(rect, RADIUS, Shadow::Raised);
    let radius = art.token_width * unit / 2.0;
    // A waiting table's pieces stand still, so they are painted once, with the board.
    let waiting = matches!(preview.pieces, Pieces::AtTheStart);
    ui.sprite(("miniature", preview.game.id(), preview.rules, waiting), rect, |canvas| {
        paint_board(canvas, art);
        for (at, colour) in pieces(&start.scene, &start.thumbnail).filter(|_| waiting) {
            let centre = canvas.bounds().center() + at * unit;
            paint_piece(canvas, centre, radius, art.token, colour);
        }
    });
    let Pieces::Playing(thumbnail) = preview.pieces else { return };
    for (_, point) in points.iter().enumerate().filter(|(index, _)| thumbnail.is_blocked(*index)) {
        ui.disc(rect.center() + turned(point.at) * unit, radius * 0.8, INK.alpha(0.6));
    }
    for (at, colour) in pieces(&start.scene, thumbnail) {
        // A sprite is two triangles and a disc is dozens, and a hall has hundreds of pieces.
        let length = if art.token == Token::Plate { 1.0 + PLATE } else { 1.0 };
        let rect = Rect::around(rect.center() + at * unit, 2.0 * radius, 2.0 * radius * length);
        ui.sprite(("miniature piece", art.token, colour), rect, |canvas| {
            let bounds = canvas.bounds();
            let radius = bounds.size().min_element() / 2.0;
            paint_piece(canvas, bounds.center(), radius, art.token, colour);
        });
    }
    if let Some(point) = thumbnail.moved_to().and_then(|index| points.get(index)) {
        mark_last_move(ui, rect.center() + turned(point.at) * unit, radius);
    }
}

pub fn mark_last_move(ui: &mut Ui, centre: Vec2, piece_radius: f32) {
    ui.ring(centre, piece_radius + 1.5, 1.5, rgb(LAST_MOVE));
}

/// A quarter turn clockwise.
fn turned([x, y]: Xy) -> Vec2 {
    vec2(-y, x)
}

fn outer_size(art: &Art) -> Vec2 {
    let board = turned(art.size).abs();
    board + if art.material == Material::Wood { 2.0 * RIM * board.x } else { 0.0 }
}

/// Each piece's place on the turned board, and its colour.
fn pieces(scene: &Scene, thumbnail: &Thumbnail) -> impl Iterator<Item = (Vec2, u32)> {
    scene.points.iter().enumerate().filter_map(|(index, point)| {
        let side = scene.art.sides.get(usize::from(thumbnail.seat_at(index)?))?;
        Some((turned(point.at), side.colour))
    })
}

fn paint_piece(canvas: &mut Canvas, centre: Vec2, radius: f32, token: Token, colour: u32) {
    let square = Rect::around(centre, 2.0 * radius, 2.0 * radius);
    match token {
        Token::Disc => {
            canvas.fill(circle(centre, radius), CARD);
            canvas.fill(circle(centre, radius * 0.68), rgb(colour));
        }
        Token::Tile => canvas.fill(rounded(square, radius * 0.4), rgb(colour)),
        Token::Plate => {
            let plate = square.inset(radius * 0.08, -radius * PLATE);
            canvas.fill(rounded(plate, radius * 0.4), rgb(colour));
        }
        Token::Stone | Token::Pebble => canvas.fill(circle(centre, radius), rgb(colour)),
    }
}

fn paint_board(canvas: &mut Canvas, art: &Art) {
    let bounds = canvas.bounds();
    let (whole, unit) = (rounded(bounds, RADIUS), bounds.w / outer_size(art).x);
    let place = |at: Xy| bounds.center() + turned(at) * unit;
    let area = |centre: Xy, size: Xy, radius: f32| {
        rounded(Rect::around(place(centre), size[1] * unit, size[0] * unit), radius)
    };
    match art.material {
        Material::Wood => {
            art::wood(canvas, whole, rgb(RIM_WOOD));
            art::wood(canvas, area([0.0; 2], art.size, 3.0), rgb(art.colour));
        }
        Material::Cloth => art::cloth(canvas, whole, rgb(art.colour)),
        Material::Stone => canvas.fill(whole, rgb(art.colour)),
    }
    for shape in &art.shapes {
        match *shape {
            Shape::Line { ref through, width, colour }
            | Shape::Dashes { ref through, width, colour } => {
                let path = polyline(through.iter().map(|&at| place(at)));
                canvas.stroke(path, (width * unit).max(0.7), rgb(colour).alpha(0.8));
            }
            Shape::Area { centre, size, radius, colour } => {
                canvas.fill(area(centre, size, radius * unit), rgb(colour));
            }
            Shape::Character { centre, size, character, colour } => {
                canvas.character(character, place(centre), size * unit, rgb(colour));
            }
        }
    }
}
