//! The few controls, which come with the pointer and go when it rests.

use std::time::Instant;

use crate::client::lesson_title;
use crate::client::projector::{Show, Subject};
use crate::i18n::tr;
use crate::net::Listing;
use crate::render::ui::palette::{HAIRLINE, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, MenuItem, Rect, Style, Ui, Vec2};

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
        self.shown = ui.is_before(since + REST);
    }

    pub fn are_shown(&self) -> bool {
        self.shown
    }

    /// Draws them in the middle of `band`. `own` adds those of what is shown.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        band: Rect,
        own: &mut dyn FnMut(&mut Ui, &mut Rect),
    ) -> Option<Click> {
        if !self.shown {
            return None;
        }
        // The first frame only finds their width.
        let opacity = ui.appear("projector controls", 160) * self.width.min(1.0);
        ui.faded(opacity, |ui| {
            let bar = band.centred(self.width, 52.0);
            ui.sheet(bar, 14.0);
            ui.cover(bar);
            let start = bar.x + 12.0;
            let mut row = Rect::new(start, bar.y + 10.0, ui.screen().w, 32.0);
            own(ui, &mut row);
            let phones = button(ui, &mut row, "phones", Icon::Phone).then_some(Click::Phones);
            let label = tr!(ui.lang, "projector-leave");
            let leave = Button::outline(&label);
            let rect = row.cut_left(ui.button_width(leave, row.h));
            let width = (row.x - start + 24.0).round();
            if std::mem::replace(&mut self.width, width) != width {
                ui.keep_moving();
            }
            ui.button("projector.leave", rect, leave).then_some(Click::Leave).or(phones)
        })
    }
}

/// Those of a tournament or of the hall's tables. Returns whether a page is turned back, or on.
pub fn of_show(ui: &mut Ui, row: &mut Rect, now: Instant, show: &mut Show) -> [bool; 2] {
    let lang = ui.lang;
    let slides = show.story.as_ref().map_or(&[][..], |story| story.act.slides());
    if !slides.is_empty() {
        for slide in [None].into_iter().chain(slides.iter().copied().map(Some)) {
            let code = slide.map_or("auto", |it| it.code());
            let (id, label) = (format!("projector.view.{code}"), format!("projector-{code}"));
            if chip(ui, row, &id, &tr!(lang, &label), show.programme.chosen == slide) {
                show.programme.choose(now, slide);
            }
        }
        divide(ui, row);
    }
    note(ui, row, "projector-lag");
    for lag in LAGS {
        let (id, label) =
            (format!("projector.lag.{lag}"), tr!(lang, "projector-lag-of", count = lag));
        if chip(ui, row, &id, &label, show.lag == lag) {
            show.lag = lag;
        }
    }
    divide(ui, row);
    let is_paged = show.programme.pages > 1 && show.enlarged().is_none();
    [("previous", Icon::Left), ("next", Icon::Right)]
        .map(|(name, icon)| is_paged && button(ui, row, name, icon))
}

/// Between the hall's tables and its lessons. Returns one that was chosen.
pub fn choose(ui: &mut Ui, row: &mut Rect, lessons: &[Listing], now: Subject) -> Option<Subject> {
    if lessons.is_empty() && now == Subject::Hall {
        return None;
    }
    let (lang, hall) = (ui.lang, Subject::Hall);
    let mut chosen =
        chip(ui, row, "projector.tables", &tr!(lang, "lesson-tables"), now == hall).then_some(hall);
    let title = |it: &Listing, most| lesson_title(lang, &it.summary).chars().take(most).collect();
    if lessons.len() > 2 {
        let (label, left) = (tr!(lang, "lesson-title"), row.x);
        let opens = chip(ui, row, "projector.lessons", &label, now != hall);
        let item = |(n, it)| MenuItem::new(format!("projector.lesson.{n}"), title(it, 40));
        let items = || lessons.iter().take(12).enumerate().map(item).collect();
        let anchor = Rect { x: left, w: row.x - left, ..*row };
        let picked = ui.menu("projector.lessons", anchor, opens, items);
        chosen = picked.and_then(|n| Some(Subject::Lesson(lessons.get(n)?.id))).or(chosen);
    } else {
        for (n, lesson) in lessons.iter().enumerate() {
            let (label, subject): (String, _) = (title(lesson, 14), Subject::Lesson(lesson.id));
            let clicked = chip(ui, row, &format!("projector.lesson.{n}"), &label, now == subject);
            chosen = clicked.then_some(subject).or(chosen);
        }
    }
    divide(ui, row);
    chosen
}

/// Those of a teacher. Returns whether the question's next step was asked for.
pub fn of_teacher(ui: &mut Ui, row: &mut Rect, is_asking: bool) -> bool {
    note(ui, row, "lesson-keys");
    let name = if is_asking { "show" } else { "ask" };
    let label = tr!(ui.lang, &format!("lesson-{name}"));
    let rect = row.cut_left(ui.button_width(Button::soft(&label), row.h));
    row.cut_left(GAP);
    divide(ui, row);
    ui.button(&format!("projector.{name}"), rect, Button::soft(&label))
}

fn note(ui: &mut Ui, row: &mut Rect, key: &str) {
    row.cut_left(ui.text(&tr!(ui.lang, key), *row, Style::BODY.colour(SOFT_INK)) + 8.0);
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
