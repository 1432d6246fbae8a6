//! The cards that say what a task is, and how it is going.

use super::buttons;
use super::screen::Wish;
use super::tile::ABOUT;
use crate::client::training::{Card, Mood};
use crate::i18n::tr;
use crate::render::page::column;
use crate::render::panel::gap;
use crate::render::rules_form::SEPARATOR;
use crate::render::ui::palette::{BLUSH, CARD, CINNABAR, INDIGO, INK, MINT, OCHRE, ON_FILL, PINE};
use crate::render::ui::{Color, Cut, Icon, Rect, Shadow, Style, Tint, Ui, Vec2, vec2};

const MARGIN: f32 = 16.0;
const TITLE: Style = Style::brush(20.0);
const REMARK: Style = Style::sans(15.0);
const RATING: Style = Style::sans(30.0).bold();

fn height(ui: &mut Ui, text: &str, width: f32, style: Style) -> f32 {
    let lines = if text.is_empty() { 0 } else { ui.wrap(text, width, 0.0, style).len() };
    lines as f32 * style.line_height()
}

/// Cut from the top of `area`: the solver's rating or else the task's name, and what is told of it.
pub fn task(ui: &mut Ui, area: &mut Rect, card: &Card) {
    let width = area.w - 2.0 * MARGIN;
    let top = if card.rating.is_some() { 40.0 } else { height(ui, &card.title, width, TITLE) };
    let texts = [(&card.totals, ABOUT), (&card.about, Style::BODY)];
    let texts = texts.iter().filter(|(text, _)| !text.is_empty());
    let rest: f32 = texts.clone().map(|it| height(ui, it.0, width, it.1) + 4.0).sum();
    let rect = area.cut_top((top + rest + 24.0).round());
    area.cut_top(gap(ui));
    ui.card(rect, Shadow::Resting);
    let mut column = column(rect.inset(MARGIN, 12.0));
    if let Some(rating) = card.rating {
        let mut row = column.row(top);
        ui.text(&tr!(ui.lang, "training-rating"), row, ABOUT.right());
        let width = ui.text(&rating.to_string(), row, RATING);
        row.cut_left(width + 10.0);
        if let Some(change) = card.change {
            let colour = if change < 0 { CINNABAR } else { PINE };
            ui.text(&format!("{change:+}"), row, Style::sans(18.0).bold().colour(colour));
            ui.landmark(if change < 0 { "training.fall" } else { "training.rise" }, row);
        }
    } else {
        ui.paragraph(&card.title, &mut column, TITLE);
    }
    for (text, style) in texts {
        column.gap(4.0);
        ui.paragraph(text, &mut column, *style);
    }
}

/// Cut from the top of `area`. `side` is the colour of the solver's pieces.
pub fn verdict(ui: &mut Ui, area: &mut Rect, card: &Card, side: Color) -> Option<Wish> {
    let (themes, width) = (card.themes.join(SEPARATOR), area.w - 2.0 * MARGIN);
    let words = height(ui, &card.remark, width, REMARK) + height(ui, &themes, width, ABOUT.bold());
    // Room for two lines, so that the buttons seldom move.
    let words = 44.0 + words.max(2.0 * REMARK.line_height());
    let rect = area.cut_top((words + buttons::HEIGHT + 2.0 * MARGIN + 10.0).round());
    area.cut_top(gap(ui));
    ui.card(rect, Shadow::Resting);
    match card.mood {
        Mood::Right | Mood::Solved => ui.fill(rect, 12.0, MINT.mix(CARD, 0.3)),
        Mood::Wrong | Mood::Failed => ui.fill(rect, 12.0, BLUSH),
        _ => {}
    }
    let mut room = rect.inset(MARGIN, MARGIN);
    let below = room.cut_bottom(buttons::HEIGHT);
    let mut row = room.cut_top(36.0);
    ui.landmark(&format!("training.mood.{:?}", card.mood), row);
    let centre = row.cut_left(36.0).center();
    if card.mood == Mood::Asking {
        ui.ring(
            centre,
            16.0,
            2.0,
            if side.is_pale() { INK } else { side.at_night(INK) }.alpha(0.5),
        );
        ui.disc(centre, 12.0, side.solid());
    } else {
        badge(ui, centre, 17.0, card.mood);
    }
    row.cut_left(12.0);
    ui.text(&card.verdict, row, Style::sans(19.0).bold().colour(colour(card.mood)));
    let mut column = column(room);
    column.gap(8.0);
    ui.paragraph(&card.remark, &mut column, REMARK);
    ui.paragraph(&themes, &mut column, ABOUT.bold());
    buttons::draw(ui, below, card)
}

fn colour(mood: Mood) -> Color {
    match mood {
        Mood::Asking => INK,
        Mood::Right | Mood::Solved => PINE,
        Mood::Wrong | Mood::Failed => CINNABAR,
        Mood::Unsure => OCHRE,
        Mood::Shown => INDIGO,
    }
}

/// A tick, a cross or another sign, so that colour is not all that tells.
pub fn badge(ui: &mut Ui, centre: Vec2, radius: f32, mood: Mood) {
    ui.disc(centre, radius + 1.5, ON_FILL);
    ui.disc(centre, radius, colour(mood).solid());
    let mut stroke = |from: Vec2, to: Vec2| {
        ui.line(centre + from * radius, centre + to * radius, radius / 5.5, ON_FILL)
    };
    match mood {
        Mood::Right | Mood::Solved => {
            stroke(vec2(-0.48, 0.02), vec2(-0.1, 0.4));
            stroke(vec2(-0.16, 0.4), vec2(0.48, -0.34));
        }
        Mood::Wrong | Mood::Failed => {
            [0.38, -0.38].into_iter().for_each(|y| stroke(vec2(-0.38, y), vec2(0.38, -y)))
        }
        Mood::Shown => ui.icon(Icon::Eye, centre, radius * 1.2, ON_FILL),
        _ => _ = ui.text_at("?", centre, Style::sans(radius * 1.3).bold().colour(ON_FILL).centre()),
    }
}
