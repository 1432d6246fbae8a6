//! The best three, on wooden steps under the titles of the imperial examination.

use super::{caption, figure};
use crate::games::Game;
use crate::i18n::tr;
use crate::render::art::{self, Canvas, polygon, rounded};
use crate::render::ui::palette::{CARD, CINNABAR, GOLD, INK, SOFT_INK, WALNUT, rgb};
use crate::render::ui::{Color, Cut, Rect, Style, Tint, Ui, Vec2, vec2};
use crate::store::ledger::Hero;

/// From left to right: the place from 0, its share of the greatest height, and its medal.
const STEPS: [(usize, f32, Color); 3] =
    [(1, 0.78, rgb(0xB9BDB8)), (0, 1.0, GOLD), (2, 0.64, rgb(0xBF8458))];
const WOOD: Color = rgb(0xE5C491);
/// How much of a step's top is in sight.
const TOP: f32 = 10.0;

/// `best` has up to three, each with the name to show. Returns the place that was clicked.
pub fn draw(ui: &mut Ui, room: Rect, game: &dyn Game, best: &[(&Hero, String)]) -> Option<usize> {
    let (lang, large) = (ui.lang, room.h > 380.0);
    let mut stage = room.centred((room.w - 64.0).min(570.0), room.h - 32.0);
    let base = stage.cut_bottom(10.0);
    let tallest = (stage.h - if large { 240.0 } else { 172.0 }).clamp(100.0, 170.0);
    let mut clicked = None;
    for (index, (place, share, medal)) in STEPS.into_iter().enumerate() {
        let whole = stage.column(index, STEPS.len(), 0.0);
        let mut lane = whole;
        let step = lane.cut_bottom((tallest * share).round());
        ui.on_board(|ui| ui.sprite(("podium", place), step, |canvas| paint_step(canvas, index)));
        let face = Rect { y: step.y + TOP, h: step.h - TOP, ..step };
        let high = (face.h - 16.0).min(68.0);
        let seal = face.centred(high * 0.62, high).offset(vec2(24.0, 0.0));
        let title = tr!(lang, &format!("heroes-seal-{place}"));
        ui.sprite(&title, seal, |canvas| art::seal(canvas, &title));
        let numeral = Style::brush((high * 0.8).round()).colour(WALNUT).centre();
        ui.on_board(|ui| {
            ui.text_at(&(place + 1).to_string(), face.center() - vec2(24.0, 0.0), numeral)
        });

        let radius = if large { 34.0 } else { 23.0 } + if place == 0 { 6.0 } else { 0.0 };
        lane.cut_bottom(if large { 10.0 } else { 4.0 });
        let mut lane = lane.inset(4.0, 0.0);
        let Some((hero, name)) = best.get(place) else {
            ui.text(
                &tr!(lang, "heroes-vacant"),
                lane.cut_bottom(28.0),
                Style::BODY.colour(SOFT_INK).centre(),
            );
            let centre = lane.cut_bottom(2.0 * radius + 12.0).center();
            ui.dashed_ring(centre, radius, 1.4, 22, SOFT_INK.alpha(0.6));
            continue;
        };
        let rise = 14.0 * (1.0 - ui.appear(("podium", game.id(), place), 260 + 90 * place as u32));
        lane.y += rise;
        ui.text(&caption(hero, game, lang), lane.cut_bottom(20.0), Style::CAPTION.centre());
        let size = if large { 26.0 } else { 20.0 };
        let ink = if place == 0 { CINNABAR } else { INK };
        let style = Style::sans(size).bold().colour(ink).centre();
        ui.text(&figure(hero, game, lang), lane.cut_bottom(size + 8.0), style);
        ui.text(name, lane.cut_bottom(24.0), Style::sans(16.0).bold().centre());
        let centre = lane.cut_bottom(2.0 * radius + 24.0).center();
        let top = centre.y - radius - 8.0;
        let target = Rect { y: top, h: whole.bottom() - top, ..whole };
        let response = ui.control(&format!("heroes.podium.{place}"), target, 8.0);
        clicked = response.clicked.then_some(place).or(clicked);
        let glow = ui.ease(("podium glow", place), f32::from(u8::from(response.hovered)), 100);
        if place == 0 {
            ui.sprite("rays", Rect::around(centre, radius * 3.4, radius * 3.4), paint_rays);
        }
        ui.disc(centre, radius + 6.0 + 2.0 * glow, medal);
        ui.disc(centre, radius + 2.0, CARD);
        ui.portrait(&hero.person.name, hero.person.portrait, centre, radius);
    }
    ui.fill(base.inset(-14.0, 0.0), 4.0, WALNUT.solid());
    clicked
}

/// `index` counts from the left. The top narrows towards the back, and towards the middle step.
pub fn paint_step(canvas: &mut Canvas, index: usize) {
    let mut face = canvas.bounds();
    let top = face.cut_top(TOP);
    let [left, right] = [index != 2, index != 0].map(|open| if open { 12.0 } else { 0.0 });
    let corners =
        [vec2(left, 0.0), vec2(top.w - right, 0.0), vec2(top.w, TOP + 0.5), vec2(0.0, TOP + 0.5)];
    canvas.fill(polygon(corners), WOOD.mix(CARD, 0.42));
    let shade = if index == 1 { 0.0 } else { 0.09 };
    canvas.shade(
        polygon([
            face.point(),
            vec2(face.w, TOP),
            vec2(face.w, face.bottom()),
            vec2(0.0, face.bottom()),
        ]),
        |at| {
            let grain = art::noise(at.x / 70.0, at.y / 2.2, index as u32) * 0.045;
            WOOD.mix(WALNUT, 0.05 + shade + grain + 0.1 * (at.y - TOP) / face.h)
        },
    );
    canvas.stroke(rounded(face.inset(6.0, 5.0), 3.0), 1.0, WALNUT.alpha(0.4));
}

/// A half circle of short strokes over the winner.
pub fn paint_rays(canvas: &mut Canvas) {
    let (centre, reach) = (canvas.bounds().center(), canvas.bounds().w / 2.0 - 2.0);
    for ray in -6..=6 {
        let way = Vec2::from_angle(ray as f32 * 0.27).rotate(-Vec2::Y);
        let far = if ray % 2 == 0 { 1.0 } else { 0.92 };
        let ends = [0.83, far].map(|share| centre + way * reach * share);
        canvas.stroke(art::polyline(ends), 2.0, GOLD);
    }
}
