//! A team's name, colour and shape.

use crate::games::blocks::Blocks;
use crate::games::{Live, Team};
use crate::i18n::{Lang, tr};
use crate::render::art::{circle, polygon, rounded};
use crate::render::ui::palette::{CINNABAR, INDIGO, SOFT_INK, rgb};
use crate::render::ui::{Color, Cut, Rect, Style, Ui, Vec2, vec2};

pub fn all() -> std::ops::Range<Team> {
    0..Blocks.teams().len() as Team
}

/// As on the command line.
pub fn code(team: Team) -> &'static str {
    Blocks.teams().get(usize::from(team)).unwrap_or(&"free")
}

pub fn name(lang: Lang, team: Team) -> String {
    tr!(lang, &format!("team-blocks-{}", code(team)))
}

pub fn colour(team: Team) -> Color {
    match team {
        1 => CINNABAR,
        2 => INDIGO,
        3 => rgb(0xA85A0A).at_night(rgb(0xE0A050)),
        _ => SOFT_INK,
    }
}

/// A circle, a triangle or a diamond; a free player has an open square.
pub fn mark(ui: &mut Ui, team: Team, centre: Vec2, size: f32) {
    ui.sprite(("team mark", team), Rect::around(centre, size, size), |canvas| {
        let (bounds, colour) = (canvas.bounds(), colour(team));
        let at = |(x, y): (f32, f32)| bounds.size() * vec2(x, y);
        let shape = match team {
            1 => circle(bounds.center(), size * 0.44),
            2 => polygon([(0.5, 0.04), (1.0, 0.92), (0.0, 0.92)].map(at)),
            3 => polygon([(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5)].map(at)),
            _ => {
                let square = rounded(bounds.inset(size * 0.16, size * 0.16), 1.5);
                return canvas.stroke(square, 1.5, colour);
            }
        };
        canvas.fill(shape, colour);
    });
}

/// The mark and the name at the left of `row`.
pub fn label(ui: &mut Ui, team: Team, mut row: Rect) {
    mark(ui, team, row.cut_left(13.0).center(), 13.0);
    row.cut_left(6.0);
    ui.text(&name(ui.lang, team), row, Style::sans(13.0).bold().colour(colour(team)));
}

/// The same, cut from the right of `row`.
pub fn cut_label(ui: &mut Ui, team: Team, row: &mut Rect) {
    let width = ui.measure(&name(ui.lang, team), Style::sans(13.0).bold());
    label(ui, team, row.cut_right(width + 19.0));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::ui::Light;
    use crate::render::ui::palette::{CARD, assert_readable};

    #[test]
    fn team_names_are_readable_by_day_and_by_night() {
        assert_readable(&all().map(colour).collect::<Vec<_>>(), &[CARD], Light::Night);
    }
}
