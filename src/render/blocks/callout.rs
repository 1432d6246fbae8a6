//! The words that a modern clear earns: its name, its streaks, and what it sent or cancelled.

use super::news::Strike;
use super::snapshot::Snapshot;
use crate::games::blocks::Field;
use crate::i18n::tr;
use crate::render::panel::shrunk;
use crate::render::ui::palette::{GOLD, INK, ON_FILL, rgb};
use crate::render::ui::{Color, Cut, Rect, Style, Tint, Ui, vec2};

/// Seconds for which they stay, and in which they then fade.
const SHOWN: f64 = 1.6;
const FADE: f64 = 0.4;
const SPIN: Color = rgb(0xA8DCC8);
const COMBO: Color = rgb(0xA9C8EC);
const SENT: Color = rgb(0xF4957F);

/// The latest strike while it shows, with its opacity and how far it has come in.
fn fresh<'a>(
    ui: &mut Ui,
    snapshot: &Snapshot<'a>,
    field: &Field,
) -> Option<(&'a Strike, f32, f32)> {
    let strike = snapshot.news.stirs(field.seat).struck.as_ref()?;
    let gone = ((ui.time() - strike.since - SHOWN) / FADE).max(0.0) as f32;
    (gone < 1.0).then(|| {
        ui.keep_moving();
        (strike, 1.0 - gone, ui.progress(strike.since, 160))
    })
}

/// From the top of `room`, beside the large field. The streaks stay for as long as they last.
pub fn beside(ui: &mut Ui, snapshot: &Snapshot, field: &Field, mut room: Rect) {
    let (lang, streak) = (ui.lang, field.duel.streak);
    let (large, small) = if ui.compact() { (20.0, 15.0) } else { (26.0, 18.0) };
    let mut line = |ui: &mut Ui, text: &str, size: f32, colour: Color, shift: f32| {
        let rect = room.cut_top(size + 8.0).offset(vec2(shift, 0.0));
        shrunk(ui, text, rect, Style::sans(size).bold().colour(colour).centre());
    };
    if let Some((strike, opacity, come)) = fresh(ui, snapshot, field) {
        let ([spin, rows], shift) = (strike.clear.words(lang), 14.0 * (1.0 - come));
        let size = if strike.clear.is_notable() { large } else { small };
        ui.faded(opacity, |ui| {
            spin.inspect(|text| line(ui, text, size, SPIN, shift));
            rows.inspect(|text| line(ui, text, size, ON_FILL, shift));
            for (key, count, colour) in [
                ("blocks-call-cancelled", strike.cancelled, SPIN),
                ("blocks-call-sent", strike.attack - strike.cancelled, SENT),
            ] {
                if count > 0 {
                    line(ui, &tr!(lang, key, count = count), small, colour, shift);
                }
            }
        });
    }
    if streak.combo > 1 && !field.out {
        let size = small + (streak.combo as f32).min(8.0);
        line(ui, &tr!(lang, "blocks-call-combo", count = streak.combo), size, COMBO, 0.0);
    }
    if streak.hard > 1 && !field.out {
        line(ui, &tr!(lang, "blocks-call-again", count = streak.hard - 1), small, GOLD, 0.0);
    }
}

/// Across the large field, which is empty then.
pub fn emptied(ui: &mut Ui, snapshot: &Snapshot, field: &Field, rect: Rect) {
    let Some((strike, opacity, come)) = fresh(ui, snapshot, field) else { return };
    if strike.clear.all_clear {
        ui.faded(opacity * come, |ui| {
            ui.ring(rect.center(), rect.w * (0.3 + 0.12 * come), 4.0, GOLD);
            let style = Style::sans((rect.w / 6.0).round()).bold().colour(ON_FILL).centre();
            shrunk(ui, &strike.clear.name(ui.lang), rect.inset(rect.w * 0.14, 0.0), style);
        });
    }
}

/// Near the top of a small field.
pub fn over(ui: &mut Ui, snapshot: &Snapshot, field: &Field, rect: Rect) {
    let Some((strike, opacity, _)) = fresh(ui, snapshot, field) else { return };
    let (lang, clear) = (ui.lang, &strike.clear);
    let hard = field.duel.streak.hard.saturating_sub(1);
    let lines = [
        clear.is_notable().then(|| (clear.name(lang), ON_FILL)),
        clear.back_to_back.then(|| (tr!(lang, "blocks-call-again", count = hard), GOLD)),
        (clear.combo > 2).then(|| (tr!(lang, "blocks-call-combo", count = clear.combo), COMBO)),
        (strike.cancelled > 0)
            .then(|| (tr!(lang, "blocks-call-cancelled", count = strike.cancelled), SPIN)),
    ];
    let size = (rect.w / 12.0).clamp(12.0, 20.0).round();
    let mut room = rect.inset(2.0, rect.h * 0.14);
    ui.faded(opacity, |ui| {
        for (text, colour) in lines.into_iter().flatten() {
            let style = Style::sans(size).bold().colour(colour).centre();
            let row = room.cut_top(size + 10.0);
            let width = (ui.measure(&text, style) + 14.0).min(row.w);
            ui.fill(row.centred(width, size + 8.0), 6.0, INK.solid().alpha(0.75));
            ui.text(&text, row, style);
        }
    });
}
