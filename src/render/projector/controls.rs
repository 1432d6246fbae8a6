//! The few controls, which come with the pointer and go when it rests.

use std::time::Instant;

use crate::client::projector::Show;
use crate::i18n::tr;
use crate::render::ui::palette::{HAIRLINE, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, KeyCode, Rect, Style, Ui, Vec2};

/// Seconds of rest after which they go.
const REST: f64 = 4.0;
/// In moves of each player.
const LAGS: [u8; 4] = [0, 1, 3, 5];
const GAP: f32 = 6.0;

pub enum Click {
    Phones,
    Leave,
}

#[derive(Default)]
pub struct Controls {
    /// Where the pointer is, and since when.
    pointer: Option<(Vec2, f64)>,
    shown: bool,
    /// As the last frame found it.
    width: f32,
}

impl Controls {
    pub fn sense(&mut self, ui: &Ui) {
        self.pointer.take_if(|(at, _)| *at != ui.pointer() || ui.is_pressing());
        let (_, since) = *self.pointer.get_or_insert((ui.pointer(), ui.time()));
        self.shown = ui.time() < since + REST;
    }

    pub fn are_shown(&self) -> bool {
        self.shown
    }

    /// They fade in, which hides the frame in which they find their width.
    pub fn opacity(&self, ui: &mut Ui) -> f32 {
        if self.shown { ui.appear("projector controls", 160) } else { 0.0 }
    }

    pub fn draw(&mut self, ui: &mut Ui, now: Instant, show: &mut Show) -> Option<Click> {
        let lang = ui.lang;
        let mut turn = [KeyCode::Left, KeyCode::Right].map(|key| ui.key(key));
        let mut clicked = None;
        if self.shown {
            let bar = ui.screen().cut_bottom(84.0).centred(self.width, 52.0);
            ui.sheet(bar, 14.0);
            ui.cover(bar);
            let start = bar.x + 12.0;
            let mut row = Rect::new(start, bar.y + 10.0, ui.screen().w, 32.0);
            let slides = show.story.as_ref().map_or(&[][..], |story| story.act.slides());
            if !slides.is_empty() {
                for slide in [None].into_iter().chain(slides.iter().copied().map(Some)) {
                    let code = slide.map_or("auto", |it| it.code());
                    let (id, label) =
                        (format!("projector.view.{code}"), format!("projector-{code}"));
                    if chip(ui, &mut row, &id, &tr!(lang, &label), show.programme.chosen == slide) {
                        show.programme.choose(now, slide);
                    }
                }
                divide(ui, &mut row);
            }
            let label = Style::BODY.colour(SOFT_INK);
            let width = ui.text(&tr!(lang, "projector-lag"), row, label);
            row.cut_left(width + 8.0);
            for lag in LAGS {
                let (id, label) =
                    (format!("projector.lag.{lag}"), tr!(lang, "projector-lag-of", count = lag));
                if chip(ui, &mut row, &id, &label, show.lag == lag) {
                    show.lag = lag;
                }
            }
            divide(ui, &mut row);
            if show.programme.pages > 1 && show.enlarged().is_none() {
                let ways = [("previous", Icon::Left), ("next", Icon::Right)];
                for (turns, (name, icon)) in turn.iter_mut().zip(ways) {
                    *turns |= button(ui, &mut row, name, icon);
                }
            }
            clicked = button(ui, &mut row, "phones", Icon::Phone).then_some(Click::Phones);
            let label = tr!(lang, "projector-leave");
            let leave = Button::outline(&label);
            let rect = row.cut_left(ui.button_width(leave, row.h));
            clicked = ui.button("projector.leave", rect, leave).then_some(Click::Leave).or(clicked);
            let width = (row.x - start + 24.0).round();
            if std::mem::replace(&mut self.width, width) != width {
                ui.keep_moving();
            }
        }
        if turn.contains(&true) && show.enlarged().is_none() {
            show.programme.turn(now, turn[1]);
        }
        clicked
    }
}

fn chip(ui: &mut Ui, row: &mut Rect, id: &str, label: &str, chosen: bool) -> bool {
    let rect = row.cut_left(ui.chip_width(label) - 6.0);
    row.cut_left(GAP);
    ui.chip(id, rect, label, chosen)
}

fn button(ui: &mut Ui, row: &mut Rect, name: &str, icon: Icon) -> bool {
    let (rect, tip) = (row.cut_left(row.h), tr!(ui.lang, &format!("projector-{name}")));
    row.cut_left(GAP);
    ui.button(&format!("projector.{name}"), rect, Button::quiet("").icon(icon).tip(&tip))
}

fn divide(ui: &mut Ui, row: &mut Rect) {
    ui.fill(row.cut_left(GAP + 1.0).centred(1.0, 22.0), 0.0, HAIRLINE);
    row.cut_left(GAP);
}
