//! A rating, or points, over time. Games are evenly spaced, or an evening would be one upright line.

use super::signed;
use crate::date;
use crate::games::Game;
use crate::i18n::tr;
use crate::render::art::{polygon, polyline};
use crate::render::rules_form::SEPARATOR;
use crate::render::ui::palette::{CARD, CINNABAR, HAIRLINE, PINE, SOFT_INK};
use crate::render::ui::{Cut, Rect, Style, Tint, Ui, Vec2, vec2};
use crate::store::ledger::Hero;

pub fn draw(ui: &mut Ui, mut rect: Rect, game: &dyn Game, hero: Option<&Hero>) {
    let lang = ui.lang;
    let Some(hero) = hero.filter(|hero| hero.games() > 0) else {
        return blank(ui, rect, &tr!(lang, "standing-no-plot"));
    };
    // Step 0 is where everyone starts.
    let (history, last) = (&hero.history, hero.games());
    let score = |step: usize| step.checked_sub(1).map_or(hero.first_score(), |n| history[n].1);
    let when = |step: usize| history[step.saturating_sub(1)].0;
    let (least, most) =
        (0..=last).map(score).fold((i32::MAX, i32::MIN), |(a, b), it| (a.min(it), b.max(it)));
    let marks = marks(least, most, if rect.h < 150.0 { 3 } else { 4 });
    let (low, high) = (marks[0] as f32, marks[marks.len() - 1] as f32);

    let (axis, mut dates) = (rect.cut_left(46.0), rect.cut_bottom(18.0));
    let field = rect.inset(6.0, 8.0);
    let height = |score: f32| field.bottom() - field.h * (score - low) / (high - low);
    let place =
        |step| vec2(field.x + field.w * step as f32 / last as f32, height(score(step) as f32));
    for &mark in &marks {
        let y = height(mark as f32);
        ui.line(vec2(field.x, y), vec2(field.right(), y), 1.0, HAIRLINE.alpha(0.7));
        let label = mark.to_string().replace('-', "−");
        ui.text_at(&label, vec2(axis.right() - 2.0, y), Style::CAPTION.right());
    }
    dates = dates.inset(6.0, 0.0);
    for (step, style) in [
        (0, Style::CAPTION),
        (last.div_ceil(2), Style::CAPTION.centre()),
        (last, Style::CAPTION.right()),
    ] {
        let inner = step > 0 && step < last;
        if !inner || (last > 8 && date::day(when(0)) != date::day(when(last))) {
            ui.text(&date::day(when(step)), dates, style);
        }
    }
    ui.sprite(("plot", game.id(), history, low as i64, high as i64), rect, |canvas| {
        let stride = (last / (field.w as usize / 2).max(1)).max(1);
        let line =
            || (0..last).step_by(stride).chain([last]).map(|step| place(step) - rect.point());
        let floor = field.bottom() - rect.y;
        let feet = [field.right(), field.x].map(|x| vec2(x - rect.x, floor));
        let wash = ((Vec2::ZERO, PINE.alpha(0.24)), (vec2(0.0, floor), PINE.alpha(0.02)));
        canvas.gradient(polygon(line().chain(feet)), wash.0, wash.1);
        canvas.stroke(polyline(line()), 2.0, PINE);
    });

    let hovered = ui.area("standing.plot", rect).hovered;
    let pointed = ((ui.pointer().x - field.x) / field.w * last as f32).round() as usize;
    let step = if hovered { pointed.clamp(1, last) } else { last };
    ui.disc(place(step), 5.5, CARD);
    ui.disc(place(step), 4.0, CINNABAR);
    if hovered {
        let text = date::minute(when(step)) + SEPARATOR + &signed(score(step));
        ui.tooltip(Rect::around(place(step), 12.0, 12.0), &text);
    }
}

/// In place of a plot.
pub fn blank(ui: &mut Ui, rect: Rect, why: &str) {
    ui.outline(rect, 8.0, 1.0, HAIRLINE);
    ui.text(why, rect.inset(8.0, 0.0), Style::BODY.colour(SOFT_INK).centre());
}

/// Round numbers from `least` or below to `most` or above, at about `wanted` intervals.
fn marks(least: i32, most: i32, wanted: i64) -> Vec<i64> {
    let (least, most) = (i64::from(least), i64::from(most));
    let mut steps = (1..11).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
    let step = steps.find(|step| step * wanted >= most - least).unwrap_or(1);
    let first = least.div_euclid(step);
    (first..=(most + step - 1).div_euclid(step).max(first + 1)).map(|n| n * step).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_marks_are_round_and_enclose_any_scores() {
        assert_eq!(super::marks(1338, 1662, 4), [1300, 1400, 1500, 1600, 1700]);
        assert_eq!(super::marks(1500, 1500, 4), [1500, 1510]);
        assert_eq!(super::marks(-25, 0, 2), [-40, -20, 0]);
        assert!(super::marks(i32::MIN, i32::MAX, 4).len() < 7);
    }
}
