//! The lower part of the settings page: how held keys repeat, and the shadow.

use std::ops::RangeInclusive;

use super::Controls;
use super::bindings::{DELAYS, INTERVALS};
use super::page::GUTTER;
use crate::games::blocks::{Repeat, TICKS_PER_SECOND};
use crate::i18n::tr;
use crate::render::ui::palette::PAPER;
use crate::render::ui::{Button, Column, Cut, Icon, Rect, Style, Ui};

pub fn draw(ui: &mut Ui, column: &mut Column, controls: &mut Controls) {
    let (lang, rows) = (ui.lang, [column.row(36.0), column.row(36.0)]);
    let place = |index: usize| rows[index / 2].column(index % 2, 2, GUTTER);
    let Repeat { delay, every, soft } = &mut controls.repeat;
    stepper(ui, "delay", place(0), delay, DELAYS);
    stepper(ui, "interval", place(1), every, INTERVALS);
    ui.switch("keys.shadow", place(2), &tr!(lang, "blocks-keys-shadow"), &mut controls.shadow);
    // In the classic style the rules set that pace.
    if controls.modern {
        stepper(ui, "soft", place(3), soft, INTERVALS);
    }
}

/// A time in ticks, shown in milliseconds between two arrows.
fn stepper(ui: &mut Ui, name: &str, mut row: Rect, ticks: &mut u32, range: RangeInclusive<u32>) {
    let lang = ui.lang;
    let mut rect = row.cut_right(140.0).inset(0.0, 3.0);
    ui.fill(rect, 8.0, PAPER);
    let steps = [
        ("less", Icon::Left, rect.cut_left(30.0), ticks.wrapping_sub(1)),
        ("more", Icon::Right, rect.cut_right(30.0), *ticks + 1),
    ];
    for (id, icon, place, next) in steps {
        let limit = (!range.contains(&next)).then(|| tr!(lang, "blocks-keys-limit"));
        let button = Button::quiet("").icon(icon).disabled(limit.as_deref());
        if ui.button(&format!("keys.{name}.{id}"), place, button) {
            *ticks = next;
        }
    }
    let shown = match (*ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND {
        0 => tr!(lang, "blocks-keys-instant"),
        ms => tr!(lang, "blocks-keys-ms", ms = ms),
    };
    ui.text(&shown, rect, Style::BODY.centre());
    ui.text(&tr!(lang, &format!("blocks-keys-{name}")), row, Style::BODY);
}
