//! A piece: a coloured tile with its rank, its back, or the player's guess. Always upright.

use std::f32::consts::TAU;

use crate::games::Seat;
use crate::games::junqi::Rank;
use crate::games::junqi::scene::ARMIES;
use crate::i18n::{Lang, tr};
use crate::render::art::{Canvas, circle, polygon, polyline, rounded};
use crate::render::ui::palette::{CARD, INK, ON_FILL, SHADOW, WHITE, rgb};
use crate::render::ui::{Color, Cut, Rect, Style, Tint, Ui, Vec2, vec2};

const SLIP: Color = rgb(0xFFF6D6);
/// Room around a tile for its shadow.
const MARGIN: f32 = 5.0;

/// The colour of a seat's army.
pub fn colour(seat: Seat) -> Color {
    rgb(ARMIES[usize::from(seat % 4)])
}

/// For text on that colour.
pub fn ink(seat: Seat) -> Color {
    if seat == 2 { INK.solid() } else { ON_FILL }
}

#[derive(Clone, Copy)]
pub enum Face {
    Up(Rank),
    Back { ally: bool },
    Guess(Rank),
}

pub fn draw(ui: &mut Ui, rect: Rect, seat: Seat, face: Face) {
    ui.on_board(|ui| {
        let back = if let Face::Back { ally } = face { Some(ally) } else { None };
        ui.sprite(("junqi tile", seat, back), rect.inset(-MARGIN, -MARGIN), |canvas| {
            paint(canvas, seat, back);
        });
        match face {
            Face::Up(rank) => label(ui, rect.offset(vec2(0.0, -1.0)), rank, ink(seat)),
            Face::Guess(rank) => {
                slip(ui, rect.inset(rect.w * 0.1, rect.h * 0.14).offset(vec2(0.0, -1.0)), rank)
            }
            Face::Back { .. } => {}
        }
    });
}

/// Pales the piece drawn in `rect`, without letting the map show through it.
pub fn veil(ui: &mut Ui, rect: Rect) {
    ui.fill(Rect { h: rect.h + 1.0, ..rect }, rect.h * 0.19, CARD.alpha(0.58));
}

/// A guess on a slip of paper.
pub fn slip(ui: &mut Ui, rect: Rect, rank: Rank) {
    ui.on_board(|ui| {
        ui.fill(rect, 3.0, SLIP);
        let text = tr!(ui.lang, &format!("junqi-guess-{}", rank.letter()));
        let size = (rect.h * 0.68).round().clamp(12.0, 18.0);
        ui.text_at(&text, rect.center(), Style::sans(size).bold().centre());
    });
}

/// A rank in the room of a piece. English has no names that short, so it has numbers and signs.
pub fn label(ui: &mut Ui, rect: Rect, rank: Rank, ink: Color) {
    let size = (rect.w * 0.4).min(rect.h * 0.6).round().max(13.0).min((rect.w / 2.0 - 1.0).round());
    let style = Style::sans(size).bold().colour(ink).centre();
    match (ui.lang, rank) {
        (Lang::Zh, _) => drop(ui.text_at(&rank.name(Lang::Zh), rect.center(), style)),
        (Lang::En, Rank::Bomb | Rank::Mine | Rank::Flag | Rank::Engineer) => {
            let key = ("junqi sign", rank.letter(), ink.key());
            ui.sprite(key, rect.centred(rect.h, rect.h), |canvas| sign(canvas, rank, ink));
        }
        (Lang::En, _) => {
            let style = Style::sans(style.size + 3.0).bold().colour(ink).centre();
            ui.text_at(&rank.letter().to_string(), rect.center() - vec2(0.0, 0.5), style);
        }
    }
}

fn paint(canvas: &mut Canvas, seat: Seat, back: Option<bool>) {
    let (rect, colour) = (canvas.bounds().inset(MARGIN, MARGIN), colour(seat));
    let radius = rect.h * 0.19;
    for spread in [0.0, 0.7, 1.4, 2.1] {
        let shadow = rect.inset(-spread, -spread).offset(vec2(0.0, 2.0));
        canvas.fill(rounded(shadow, radius + spread), SHADOW.alpha(0.08));
    }
    canvas.fill(rounded(rect.offset(vec2(0.0, 1.0)), radius), colour.mix(INK, 0.4));
    let top = Rect { h: rect.h - 1.0, ..rect };
    let (light, dark) = (colour.mix(WHITE, 0.09), colour.mix(INK, 0.03));
    canvas.gradient(rounded(top, radius), (top.point(), light), (vec2(top.x, top.bottom()), dark));
    let glint = [vec2(top.x + radius, top.y + 1.5), vec2(top.right() - radius, top.y + 1.5)];
    canvas.stroke(polyline(glint), 1.0, WHITE.alpha(0.25));
    if let Some(ally) = back {
        canvas.stroke(emblem(top.center(), rect.h * 0.19, ally), 1.2, ink(seat).alpha(0.62));
    }
}

/// A circle for allies and a diamond for enemies.
fn emblem(centre: Vec2, radius: f32, ally: bool) -> Option<tiny_skia::Path> {
    let corners = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| centre + way * radius * 1.2);
    if ally { circle(centre, radius) } else { polygon(corners) }
}

/// Drawn on a grid of 26 about the middle.
fn sign(canvas: &mut Canvas, rank: Rank, ink: Color) {
    let (centre, unit) = (canvas.bounds().center(), canvas.bounds().h / 26.0);
    let at = |(x, y): (f32, f32)| centre + vec2(x, y) * unit;
    let mut line = |points: &[(f32, f32)], width: f32| {
        canvas.stroke(polyline(points.iter().copied().map(at)), width * unit, ink);
    };
    let body = match rank {
        Rank::Bomb => {
            line(&[(1.0, -1.0), (3.5, -4.0)], 3.6);
            line(&[(3.5, -4.0), (5.5, -7.0), (8.0, -7.5), (9.5, -5.5)], 1.4);
            circle(at((-2.0, 2.0)), 6.5 * unit)
        }
        Rank::Mine => {
            line(&[(-10.0, 6.0), (10.0, 6.0)], 1.8);
            for spike in [(-7.5, -3.0), (0.0, -6.5), (7.5, -3.0)] {
                line(&[(0.0, 4.0), spike], 2.0);
            }
            let dome = (0..=12u8).map(|step| Vec2::from_angle(-f32::from(step) * TAU / 24.0) * 7.5);
            polygon(dome.map(|way| at((way.x, way.y + 4.5))))
        }
        Rank::Flag => {
            line(&[(-6.0, -8.0), (-6.0, 8.5)], 1.8);
            polygon([(-6.0, -8.0), (8.5, -8.0), (5.0, -3.0), (8.5, 2.0), (-6.0, 2.0)].map(at))
        }
        _ => {
            line(&[(0.0, 0.0), (6.0, -6.0)], 2.0);
            line(&[(4.0, -8.5), (8.5, -4.0)], 2.0);
            polygon([(-3.0, -3.5), (3.5, 3.0), (-1.5, 7.5), (-8.0, 8.0), (-7.5, 1.5)].map(at))
        }
    };
    canvas.fill(body, ink);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::ui::Light;
    use crate::render::ui::palette::assert_readable;

    #[test]
    fn ranks_and_guesses_are_readable_by_day_and_by_night() {
        (0..4).for_each(|seat| assert_readable(&[ink(seat)], &[colour(seat)], Light::Lamp));
        assert_readable(&[INK], &[SLIP], Light::Lamp);
    }
}
