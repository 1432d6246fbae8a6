//! The page of the settings on which keys are rebound. Every change takes effect at once.

use super::keymap::{ACTIONS, Action, Keymap, PRESETS, Slot};
use super::{Controls, handling, names};
use crate::games::Rules;
use crate::games::blocks::is_modern;
use crate::i18n::{Lang, tr};
use crate::render::blocks::snapshot::keycap;
use crate::render::settings::SettingsPage;
use crate::render::ui::palette::{BLUSH, CINNABAR, HAIRLINE, INK, OUTLINE, PINE, SOFT_INK};
use crate::render::ui::{Button, Column, Cut, Icon, KeyCode, Rect, Stroke, Style, Tint, Ui};
use crate::store::Settings;

const ROW: f32 = 31.0;
pub(super) const GUTTER: f32 = 32.0;
/// The width of a key.
const CAP: f32 = 88.0;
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
    /// This slot had it, and got the old key in exchange, if there was one.
    Swapped(Slot),
    Refused(&'static str),
}

#[derive(Default)]
pub(super) struct Page {
    /// The style whose keys are shown.
    pub modern: bool,
    /// What waits for a key.
    pub asking: Option<Slot>,
    pub outcome: Option<Outcome>,
}

/// It opens at the style of these rules.
pub fn page(rules: &Rules) -> Box<dyn SettingsPage> {
    Box::new(Page { modern: is_modern(rules), ..Page::default() })
}

impl SettingsPage for Page {
    fn frame(&mut self, ui: &mut Ui, settings: &mut Settings) -> bool {
        let before = Controls::of(settings, self.modern);
        let mut controls = before.clone();
        let closed = ui.dialog("keys", &tr!(ui.lang, "blocks-settings"), 880.0, |ui, column| {
            self.styles(ui, Rect::new(column.x, column.y - 44.0, column.width, 32.0));
            self.presets(ui, column.row(30.0), &mut controls);
            self.say(ui, column.row(34.0), &controls);
            self.keys(ui, column, &mut controls);
            ui.fill(column.row(15.0).inset(0.0, 7.0), 0.0, HAIRLINE);
            handling::draw(ui, column, &mut controls);
            column.gap(-8.0);

            let (restore, done) =
                (tr!(ui.lang, "blocks-keys-restore"), tr!(ui.lang, "settings-done"));
            let closed = ui.dialog_buttons(column, Some(Button::primary(&done)), None).is_some();
            let button = Button::outline(&restore);
            let rect = Rect::new(column.x, column.y - 36.0, ui.button_width(button, 36.0), 36.0);
            if ui.button("keys.restore", rect, button) {
                (controls, self.asking, self.outcome) =
                    (Controls::usual(before.modern), None, None);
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
    /// Offers a key to what waits for one.
    pub fn offer(&mut self, code: KeyCode, controls: &mut Controls) {
        let Some(slot) = self.asking else { return };
        if names::name(code).is_some() {
            self.outcome = controls.keys.bind(slot, code).map(Outcome::Swapped);
            self.asking = None;
        } else {
            let reserved = RESERVED.iter().find(|key| key.0 == code);
            self.outcome =
                Some(Outcome::Refused(reserved.map_or("blocks-keys-other", |key| key.1)));
            self.asking.take_if(|_| code == KeyCode::Escape);
        }
    }

    fn styles(&mut self, ui: &mut Ui, mut row: Rect) {
        let tabs = row.cut_right(300.0);
        let labels = ["classic", "modern"].map(|it| tr!(ui.lang, &format!("blocks-keys-for-{it}")));
        let mut chosen = usize::from(self.modern);
        ui.tabs("keys.style", tabs, &[(&labels[0], false), (&labels[1], false)], &mut chosen);
        if chosen != usize::from(self.modern) {
            *self = Self { modern: !self.modern, ..Self::default() };
        }
    }

    fn presets(&mut self, ui: &mut Ui, mut row: Rect, controls: &mut Controls) {
        let width = ui.text(&tr!(ui.lang, "blocks-keys-presets"), row, Style::BODY.bold());
        row.cut_left(width + 14.0);
        for preset @ (name, _) in PRESETS {
            let (label, keys) =
                (tr!(ui.lang, &format!("blocks-preset-{name}")), Keymap::of(preset));
            let rect = row.cut_left(ui.chip_width(&label));
            row.cut_left(8.0);
            if ui.chip(&format!("keys.preset.{name}"), rect, &label, controls.keys == keys) {
                (controls.keys, self.asking, self.outcome) = (keys, None, None);
            }
        }
    }

    fn say(&self, ui: &mut Ui, row: Rect, controls: &Controls) {
        let lang = ui.lang;
        let title = |slot: Slot| title(slot.0, controls.modern, lang);
        let (text, colour) = match (self.outcome, self.asking) {
            (Some(Outcome::Refused(why)), _) => (tr!(lang, why), CINNABAR),
            (Some(Outcome::Swapped(other)), _) => match controls.keys.key(other) {
                Some(key) => {
                    let key = names::label(key, lang);
                    (tr!(lang, "blocks-keys-swapped", action = title(other), key = key), PINE)
                }
                None => (tr!(lang, "blocks-keys-taken", action = title(other)), CINNABAR),
            },
            (None, Some(slot)) => (tr!(lang, "blocks-keys-asking", action = title(slot)), INK),
            (None, None) => (tr!(lang, "blocks-keys-hint"), SOFT_INK),
        };
        ui.text(&text, row, Style::BODY.colour(colour));
    }

    /// An action's keys have the ids `keys.NAME` and `keys.NAME.second`.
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
            let id = format!("keys.{}", ACTIONS[index].1);
            let (cross, second) = (row.cut_right(24.0), row.cut_right(CAP));
            row.cut_right(6.0);
            let mut first = row;
            let cap = first.cut_right(CAP);
            for (slot, id, target, cap) in
                [((index, 0), &id, row, cap), ((index, 1), &format!("{id}.second"), second, second)]
            {
                let response = ui.control(id, target, 8.0);
                if response.clicked {
                    (self.asking, self.outcome) =
                        (Some(slot).filter(|_| asked != Some(slot)), None);
                    // The key that chose it is no answer, and the next must not reach the toolkit.
                    listen(ui);
                }
                if response.hovered {
                    ui.fill(target.inset(-3.0, 0.0), 8.0, INK.alpha(0.06));
                }
                self.key(ui, cap.inset(0.0, 3.0), slot, controls);
            }
            let tip = tr!(lang, "blocks-keys-remove");
            if controls.keys.key((index, 1)).is_some()
                && ui.button(&format!("{id}.remove"), cross, Button::quiet("×").tip(&tip))
            {
                controls.keys.clear((index, 1));
                (self.asking, self.outcome) = (None, None);
            }
            ui.text(&title(index, controls.modern, lang), first, Style::BODY);
        }
    }

    fn key(&self, ui: &mut Ui, rect: Rect, slot: Slot, controls: &Controls) {
        if self.asking == Some(slot) {
            ui.landmark("keys.asking", rect);
            ui.fill(rect, 6.0, BLUSH);
            ui.outline(rect, 6.0, 1.5, CINNABAR);
            let style = Style::sans(13.0).colour(CINNABAR).centre();
            ui.text(&tr!(ui.lang, "blocks-keys-press"), rect, style);
        } else if let Some(code) = controls.keys.key(slot) {
            cap(ui, rect, code);
        } else {
            ui.outline(rect, 6.0, 1.0, HAIRLINE);
            ui.icon(Icon::Plus, rect.center(), 11.0, OUTLINE);
        }
    }
}

/// Every action with its keys, only to be read.
pub fn chart(ui: &mut Ui, column: &mut Column, settings: &Settings, modern: bool) {
    let controls = Controls::of(settings, modern);
    for (index, mut row) in rows(column).enumerate() {
        let keys: Vec<_> = (0..2).filter_map(|rank| controls.keys.key((index, rank))).collect();
        let room = row.cut_left(if modern { 132.0 } else { 96.0 }).inset(0.0, 3.0);
        for (place, &code) in keys.iter().enumerate() {
            cap(ui, room.column(place, keys.len(), 4.0), code);
        }
        row.cut_left(12.0);
        ui.text(&title(index, modern, ui.lang), row, Style::BODY);
    }
}

/// A place for each action, in two columns.
fn rows(column: &mut Column) -> impl Iterator<Item = Rect> + use<> {
    let half = ACTIONS.len().div_ceil(2);
    let block = column.row(ROW * half as f32);
    (0..ACTIONS.len()).map(move |index| {
        let y = block.y + ROW * (index % half) as f32;
        Rect { y, h: ROW, ..block.column(index / half, 2, GUTTER) }
    })
}

fn listen(ui: &mut Ui) -> Vec<Stroke> {
    ui.strokes(names::KEYS.iter().chain(&RESERVED).map(|key| key.0))
}

pub(super) fn title(index: usize, modern: bool, lang: Lang) -> String {
    match ACTIONS[index] {
        (Action::Hold, ..) if modern => tr!(lang, "blocks-hold-title"),
        (Action::Use(0), ..) if modern => tr!(lang, "blocks-action-turns"),
        (Action::Use(target), ..) if modern => tr!(lang, "blocks-action-aim", n = target + 1),
        (_, name, _) => tr!(lang, &format!("blocks-action-{name}")),
    }
}

fn cap(ui: &mut Ui, rect: Rect, code: KeyCode) {
    keycap(ui, &names::label(code, ui.lang), Rect { h: rect.h - 2.0, ..rect }, 14.0);
}
