//! The page of the settings on which keys are rebound. Every change takes effect at once.

use std::ops::RangeInclusive;

use super::bindings::{ACTIONS, DELAYS, INTERVALS};
use super::{Controls, names};
use crate::games::blocks::{Repeat, TICKS_PER_SECOND};
use crate::i18n::{Lang, tr};
use crate::render::blocks::snapshot::keycap;
use crate::render::settings::SettingsPage;
use crate::render::ui::palette::{BLUSH, CINNABAR, HAIRLINE, INK, PAPER, PINE, SOFT_INK};
use crate::render::ui::{Button, Column, Cut, Icon, KeyCode, Rect, Stroke, Style, Tint, Ui};
use crate::store::Settings;

const ROW: f32 = 34.0;
const GUTTER: f32 = 36.0;
/// The width of a key, and of the other controls above and below it.
const CAP: f32 = 116.0;
/// The window's own keys, each with the message that says so.
const RESERVED: [(KeyCode, &str); 4] = [
    (KeyCode::Enter, "blocks-keys-enter"),
    (KeyCode::Escape, "blocks-keys-escape"),
    (KeyCode::F1, "blocks-keys-f1"),
    (KeyCode::F11, "blocks-keys-f11"),
];

/// What came of the last key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outcome {
    /// The action at this index got the other's key.
    Swapped(usize),
    Refused(&'static str),
}

#[derive(Default)]
pub(super) struct Page {
    /// The index of the action that waits for a key.
    pub asking: Option<usize>,
    pub outcome: Option<Outcome>,
}

pub fn page() -> Box<dyn SettingsPage> {
    Box::new(Page::default())
}

impl SettingsPage for Page {
    fn frame(&mut self, ui: &mut Ui, settings: &mut Settings) -> bool {
        let before = Controls::of(settings);
        let mut controls = before.clone();
        let closed = ui.dialog("keys", &tr!(ui.lang, "blocks-settings"), 720.0, |ui, column| {
            self.say(ui, column.row(22.0), &controls);
            column.gap(8.0);
            self.keys(ui, column, &mut controls);
            ui.fill(column.row(21.0).inset(0.0, 10.0), 0.0, HAIRLINE);
            handling(ui, column, &mut controls);

            let (restore, done) =
                (tr!(ui.lang, "blocks-keys-restore"), tr!(ui.lang, "settings-done"));
            let closed = ui.dialog_buttons(column, Some(Button::primary(&done)), None).is_some();
            let button = Button::outline(&restore);
            let rect = Rect::new(column.x, column.y - 36.0, ui.button_width(button, 36.0), 36.0);
            if ui.button("keys.restore", rect, button) {
                (controls, *self) = (Controls::default(), Self::default());
            }
            closed
        });
        if controls != before {
            controls.store(settings);
        }
        closed
    }
}

impl Page {
    /// Offers a key to the action that waits for one.
    pub fn offer(&mut self, code: KeyCode, controls: &mut Controls) {
        let Some(index) = self.asking else { return };
        if names::name(code).is_some() {
            self.outcome = controls.bind(index, code).map(Outcome::Swapped);
            self.asking = None;
        } else {
            let reserved = RESERVED.iter().find(|key| key.0 == code);
            self.outcome =
                Some(Outcome::Refused(reserved.map_or("blocks-keys-other", |key| key.1)));
            self.asking.take_if(|_| code == KeyCode::Escape);
        }
    }

    fn say(&self, ui: &mut Ui, row: Rect, controls: &Controls) {
        let lang = ui.lang;
        let (text, colour) = match (self.outcome, self.asking) {
            (Some(Outcome::Refused(why)), _) => (tr!(lang, why), CINNABAR),
            (Some(Outcome::Swapped(other)), _) => {
                let key = names::label(controls.keys[other], lang);
                (tr!(lang, "blocks-keys-swapped", action = title(other, lang), key = key), PINE)
            }
            (None, Some(index)) => {
                (tr!(lang, "blocks-keys-asking", action = title(index, lang)), INK)
            }
            (None, None) => (tr!(lang, "blocks-keys-hint"), SOFT_INK),
        };
        ui.text(&text, row, Style::BODY.colour(colour));
    }

    fn keys(&mut self, ui: &mut Ui, column: &mut Column, controls: &mut Controls) {
        let (lang, asked) = (ui.lang, self.asking);
        if asked.is_some() {
            for stroke in listen(ui) {
                if let Stroke::Press(code) = stroke {
                    self.offer(code, controls);
                }
            }
        }
        for (index, mut row) in rows(column).enumerate() {
            let response = ui.control(&format!("keys.{}", ACTIONS[index].1), row, 8.0);
            if response.clicked {
                *self =
                    Self { asking: Some(index).filter(|_| asked != Some(index)), outcome: None };
                // The key that chose the row is no answer, and the next must not reach the toolkit.
                listen(ui);
            }
            if response.hovered {
                ui.fill(row.inset(-8.0, 0.0), 8.0, INK.alpha(0.05));
            }
            let rect = row.cut_right(CAP).inset(0.0, 3.0);
            if self.asking == Some(index) {
                ui.fill(rect, 6.0, BLUSH);
                ui.outline(rect, 6.0, 1.5, CINNABAR);
                ui.text(
                    &tr!(lang, "blocks-keys-press"),
                    rect,
                    Style::BODY.colour(CINNABAR).centre(),
                );
            } else {
                cap(ui, rect, &names::label(controls.keys[index], lang));
            }
            ui.text(&title(index, lang), row, Style::BODY);
        }
    }
}

/// Every action with its key, only to be read.
pub fn chart(ui: &mut Ui, column: &mut Column, settings: &Settings) {
    let (lang, controls) = (ui.lang, Controls::of(settings));
    for (index, mut row) in rows(column).enumerate() {
        cap(ui, row.cut_left(96.0).inset(0.0, 3.0), &names::label(controls.keys[index], lang));
        row.cut_left(12.0);
        ui.text(&title(index, lang), row, Style::BODY);
    }
}

/// A place for each action, in two columns.
fn rows(column: &mut Column) -> impl Iterator<Item = Rect> + use<> {
    let half = ACTIONS.len() / 2;
    let block = column.row(ROW * half as f32);
    (0..ACTIONS.len()).map(move |index| {
        let y = block.y + ROW * (index % half) as f32;
        Rect { y, h: ROW, ..block.column(index / half, 2, GUTTER) }
    })
}

fn listen(ui: &mut Ui) -> Vec<Stroke> {
    ui.strokes(names::KEYS.iter().chain(&RESERVED).map(|key| key.0))
}

pub(super) fn title(index: usize, lang: Lang) -> String {
    tr!(lang, &format!("blocks-action-{}", ACTIONS[index].1))
}

fn cap(ui: &mut Ui, rect: Rect, label: &str) {
    keycap(ui, label, Rect { h: rect.h - 2.0, ..rect }, 14.0);
}

fn handling(ui: &mut Ui, column: &mut Column, controls: &mut Controls) {
    let (lang, row) = (ui.lang, column.row(38.0));
    let Repeat { delay, every, .. } = &mut controls.repeat;
    stepper(ui, "delay", row.column(0, 2, GUTTER), delay, DELAYS);
    stepper(ui, "interval", row.column(1, 2, GUTTER), every, INTERVALS);
    let row = column.row(38.0).column(0, 2, GUTTER);
    ui.switch("keys.shadow", row, &tr!(lang, "blocks-keys-shadow"), &mut controls.shadow);
}

/// A time in ticks, shown in milliseconds between two arrows.
fn stepper(ui: &mut Ui, name: &str, mut row: Rect, ticks: &mut u32, range: RangeInclusive<u32>) {
    let lang = ui.lang;
    let mut rect = row.cut_right(CAP + 16.0).inset(0.0, 4.0);
    ui.fill(rect, 8.0, PAPER);
    let steps = [
        ("less", Icon::Left, rect.cut_left(30.0), *ticks - 1),
        ("more", Icon::Right, rect.cut_right(30.0), *ticks + 1),
    ];
    for (id, icon, place, next) in steps {
        let limit = (!range.contains(&next)).then(|| tr!(lang, "blocks-keys-limit"));
        let button = Button::quiet("").icon(icon).disabled(limit.as_deref());
        if ui.button(&format!("keys.{name}.{id}"), place, button) {
            *ticks = next;
        }
    }
    let ms = (*ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    ui.text(&tr!(lang, "blocks-keys-ms", ms = ms), rect, Style::BODY.centre());
    ui.text(&tr!(lang, &format!("blocks-keys-{name}")), row, Style::BODY);
}
