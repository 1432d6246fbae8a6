//! Over one's own field: why it stands still, and afterwards what happened to it meanwhile.

use crate::games::{Missed, Stall};
use crate::i18n::tr;
use crate::render::ui::palette::{GOLD, HAIRLINE, INK, ON_FILL};
use crate::render::ui::{Cut, Rect, Style, Tint, Ui};

/// Seconds for which the notice stays, and in which it then fades.
const SHOWN: f64 = 5.0;
const FADE: f64 = 0.4;
const PADDING: f32 = 10.0;

/// The latest word of a stall, and the `Ui::time` at which it was first drawn.
#[derive(Default)]
pub struct Notice {
    stall: Option<Stall>,
    since: Option<f64>,
}

impl Notice {
    pub fn note(&mut self, stall: Stall) {
        *self = Self { stall: Some(stall), since: None };
    }

    pub fn veils(&self) -> bool {
        self.stall == Some(Stall::Frozen)
    }

    /// Keeps below the field's top edge, where the lost link is announced.
    pub fn draw(&mut self, ui: &mut Ui, field: Rect, hosts: bool) {
        let since = *self.since.get_or_insert(ui.time());
        match self.showing(ui.time()) {
            Some(Stall::Frozen) => {
                let come = ui.progress(since, 200);
                ui.faded(come, |ui| veil(ui, field, hosts));
            }
            Some(Stall::Thawed(missed)) => {
                let gone = ((ui.time() - since - SHOWN) / FADE).max(0.0) as f32;
                ui.faded(1.0 - gone, |ui| account(ui, field, missed));
            }
            None => {}
        }
    }

    fn showing(&self, now: f64) -> Option<Stall> {
        let fresh = self.since.is_none_or(|since| now < since + SHOWN + FADE);
        self.stall.filter(|stall| match stall {
            Stall::Frozen => true,
            Stall::Thawed(missed) => fresh && !missed.is_nothing(),
        })
    }
}

/// A host's own field stands still only with the whole round.
fn veil(ui: &mut Ui, field: Rect, hosts: bool) {
    let (title, why) = match hosts {
        true => (tr!(ui.lang, "blocks-held"), tr!(ui.lang, "blocks-held-why")),
        false => (tr!(ui.lang, "blocks-frozen"), tr!(ui.lang, "blocks-frozen-why")),
    };
    ui.fill(field, 2.0, INK.solid().alpha(0.8));
    let width = field.w - 3.0 * PADDING;
    let mut lines = wrapped(ui, &title, width, Style::sans(17.0).bold().colour(ON_FILL));
    lines.push((String::new(), Style::sans(6.0)));
    lines.extend(wrapped(ui, &why, width, Style::sans(13.0).colour(HAIRLINE.solid())));
    let upper = Rect { h: field.h * 0.8, ..field };
    write(ui, &lines, upper.centred(field.w, height(&lines)));
}

/// Under the new piece and above most heaps, since play goes on at once.
fn account(ui: &mut Ui, field: Rect, missed: Missed) {
    let width = field.w - 3.0 * PADDING;
    let title = tr!(ui.lang, "blocks-thawed", seconds = missed.seconds);
    let mut lines = wrapped(ui, &title, width, Style::sans(14.0).bold().colour(GOLD));
    for detail in missed.details(ui.lang) {
        lines.extend(wrapped(ui, &detail, width, Style::sans(13.0).colour(ON_FILL)));
    }
    let top = (field.y + field.h * 0.12).round();
    let card = Rect::new(field.x + 6.0, top, field.w - 12.0, height(&lines) + 2.0 * PADDING);
    // Thin enough to steer a piece behind it.
    ui.fill(card, 10.0, INK.solid().alpha(0.55));
    ui.outline(card, 10.0, 1.0, ON_FILL.alpha(0.4));
    write(ui, &lines, card.inset(0.0, PADDING));
}

fn wrapped(ui: &mut Ui, text: &str, width: f32, style: Style) -> Vec<(String, Style)> {
    let rows = text.lines().flat_map(|line| ui.wrap(line, width, 0.0, style));
    rows.map(|row| (row.to_owned(), style.centre())).collect()
}

fn height(lines: &[(String, Style)]) -> f32 {
    lines.iter().map(|(_, style)| style.line_height()).sum()
}

fn write(ui: &mut Ui, lines: &[(String, Style)], mut room: Rect) {
    for (text, style) in lines {
        ui.text(text, room.cut_top(style.line_height()), *style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_veil_stays_and_the_notice_goes_or_never_comes() {
        let shown = |stall| {
            let notice = Notice { stall: Some(stall), since: Some(0.0) };
            [1.0, 60.0].map(|now| notice.showing(now).is_some())
        };
        assert_eq!(shown(Stall::Frozen), [true, true]);
        assert_eq!(shown(Stall::Thawed(Missed { seconds: 4, ..Missed::default() })), [true, false]);
        assert_eq!(shown(Stall::Thawed(Missed::default())), [false, false]);
    }
}
