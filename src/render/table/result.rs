//! How a game ended, and how the evening stands. The card keeps to the side, so that the final
//! position stays in sight.

use super::Table;
use super::lobby::{NOTE, banner, banner_rect};
use crate::client::audit_text;
use crate::games::{Ending, Verdict};
use crate::i18n::{Lang, tr};
use crate::render::ui::palette::{BUBBLE, CINNABAR, INDIGO, INK, PAPER, PINE, SOFT_INK};
use crate::render::ui::{Button, Color, Column, Cut, Rect, Style, Ui};
use crate::table::Audit;

const MARGIN: f32 = 12.0;
const BUTTONS: f32 = 34.0;
/// The row of the button for reviewing together or for the next grade, with its gap.
const EXTRA: f32 = 34.0;
/// In seconds.
const BANNER: f64 = 5.0;

impl Table<'_> {
    /// The ending of the game that we saw finish, its headline, and its reason in words.
    pub fn result(&self, lang: Lang) -> Option<(&Ending, String, String)> {
        self.memory.lobby.ended_at.and_then(|_| self.captions(lang).result())
    }

    /// Whether a board game's result has a card. A real-time game draws its own.
    pub fn has_result(&self) -> bool {
        let ended = self.state.latest.as_ref().is_some_and(|game| game.ending.is_some());
        self.memory.lobby.ended_at.is_some() && ended && self.view.is_some()
    }

    /// In a small window the card is the first of the tabs.
    pub(super) fn result_shows(&self, ui: &Ui) -> bool {
        self.has_result() && (!ui.compact() || self.memory.lobby.result_tab)
    }

    /// The headline, for a few seconds, where the players are looking.
    pub(super) fn result_banner(&mut self, ui: &mut Ui, board: Rect) {
        let since = self.memory.lobby.ended_at.filter(|since| ui.is_before(since + BANNER + 1.0));
        let Some((since, (ending, headline, _))) = since.zip(self.result(ui.lang)) else { return };
        let won = self.own_seat().is_some_and(|seat| ending.winners.contains(&seat));
        let leaving =
            if ui.is_before(since + BANNER) { 0.0 } else { ui.progress(since + BANNER, 200) };
        let (rect, opacity) =
            (banner_rect(ui, board, &headline), ui.progress(since, 180) - leaving);
        ui.keep_clear(rect);
        ui.faded(opacity, |ui| {
            banner(ui, rect, &headline, if won { CINNABAR.solid() } else { BUBBLE })
        });
    }

    pub(super) fn result_height(&self, ui: &mut Ui, width: f32) -> f32 {
        let mut column = Column { x: 0.0, y: 0.0, width: width - 2.0 * MARGIN };
        ui.clipped(Rect::default(), |ui| self.result_rows(ui, &mut column));
        (column.y + self.buttons_height() + 2.5 * MARGIN).round()
    }

    fn buttons_height(&self) -> f32 {
        BUTTONS
            + if self.may_review_together() || self.next_grade().is_some() { EXTRA } else { 0.0 }
    }

    /// What does not fit above the buttons scrolls.
    pub(super) fn result_body(&mut self, ui: &mut Ui, mut rect: Rect) {
        let height = self.result_height(ui, rect.w) - self.buttons_height() - 1.5 * MARGIN;
        ui.landmark("result", rect);
        rect.cut_bottom(MARGIN);
        let row = rect.cut_bottom(BUTTONS).inset(MARGIN, 0.0);
        let mut above = || rect.cut_bottom(EXTRA).cut_top(28.0).inset(MARGIN, 0.0);
        if let Some(relay) = self.next_grade() {
            self.grade_button(ui, above(), relay);
        } else if self.may_review_together() {
            self.together_button(ui, above());
        }
        let mut scroll = std::mem::take(&mut self.memory.lobby.scroll);
        ui.scroll("result.scroll", rect, height, &mut scroll, |ui, content| {
            let (x, y) = (content.x + MARGIN, content.y + 0.6 * MARGIN);
            self.result_rows(ui, &mut Column { x, y, width: rect.w - 2.0 * MARGIN });
        });
        self.memory.lobby.scroll = scroll;
        let (steps, reviewable) = (self.has_step(), self.plies() > 0);
        let mut step = row;
        if reviewable {
            self.review_button(
                ui,
                step.cut_left(if steps { (0.36 * row.w).round() } else { row.w }),
            );
            step.cut_left(6.0);
        }
        if steps {
            self.step_button(ui, step);
        }
    }

    fn result_rows(&self, ui: &mut Ui, column: &mut Column) {
        let (lang, captions) = (ui.lang, self.captions(ui.lang));
        let Some((ending, headline, why)) = self.result(lang) else { return };
        let colour = if ending.verdict == Verdict::Win { CINNABAR } else { INK };
        let size = if ui.compact() || ui.measure(&headline, Style::sans(24.0)) > column.width {
            18.0
        } else {
            22.0
        };
        ui.paragraph(&headline, column, Style::sans(size).bold().colour(colour).centre());
        ui.paragraph(&why, column, NOTE);

        let small = Style::CAPTION.centre();
        let strong = |colour| Style::sans(13.0).bold().colour(colour).centre();
        if let Some((name, about)) = captions.mate() {
            let row = column.row(20.0);
            ui.text(&name, row, strong(INDIGO));
            if ui.area("result.mate", row).hovered {
                ui.tooltip(row, &about);
            }
        }
        let rating = captions.rating_change();
        let lines = [
            self.grade_note(lang).map(|note| (note, strong(INDIGO))),
            captions.score().map(|score| (score, strong(INK))),
            captions.champion().map(|champion| (champion, strong(CINNABAR))),
            rating.map(|(text, gain)| (text, strong(if gain { CINNABAR } else { PINE }))),
        ];
        if lines.iter().any(Option::is_some) {
            column.gap(5.0);
            let mut inner =
                Column { x: column.x + 6.0, y: column.y + 4.0, width: column.width - 12.0 };
            let height = |ui: &mut Ui, (text, style): &(String, Style)| {
                ui.wrap(text, inner.width, 0.0, *style).len() as f32 * style.line_height()
            };
            let height: f32 = lines.iter().flatten().map(|line| height(ui, line)).sum();
            ui.fill(column.row(height + 8.0), 8.0, PAPER);
            lines.iter().flatten().for_each(|(text, style)| ui.paragraph(text, &mut inner, *style));
        }
        column.gap(4.0);
        for (text, colour) in self.verdict(lang) {
            ui.paragraph(&text, column, small.colour(colour));
        }
        if self.is_open() && !self.is_arranging_next() && self.next_grade().is_none() {
            ui.paragraph(&captions.waiting_for().1, column, NOTE.colour(INK));
        }
    }

    /// Whether the next game needs a layout first, so that nobody is waited for yet.
    fn is_arranging_next(&self) -> bool {
        let queued = self.session.place_in_queue().is_some();
        self.state.game.layouts().is_some() && !queued && !self.is_reserved()
    }

    /// Opens the finished game in the viewer.
    pub fn review_button(&mut self, ui: &mut Ui, rect: Rect) {
        let label = tr!(ui.lang, "viewer-review");
        self.memory.lobby.wants_review |= ui.button("lobby.review", rect, Button::outline(&label));
    }

    /// What this computer made of the referee, and whether the result counts.
    pub fn verdict(&self, lang: Lang) -> Vec<(String, Color)> {
        let captions = self.captions(lang);
        let cut_short =
            !self.is_open() && self.state.running().is_some_and(|it| !it.seals.is_empty());
        let audit = self.session.audit().or(cut_short.then_some(&Audit::Unverifiable));
        let audit = audit.map(|audit| {
            let colour = match audit {
                Audit::Consistent => PINE,
                Audit::Inconsistent(_) => CINNABAR,
                Audit::Unverifiable => SOFT_INK,
            };
            (audit_text(audit, lang), colour)
        });
        // A change of rating says that it counts.
        let signing = captions.signing().filter(|_| captions.rating_change().is_none());
        let signing =
            signing.map(|(text, confirmed)| (text, if confirmed { PINE } else { INDIGO }));
        let unrated = self.session.unrated().filter(|_| signing.is_none() && !self.at_one_screen());
        let unrated = unrated.map(|why| (why.sentence(lang), SOFT_INK));
        [audit, signing, unrated].into_iter().flatten().collect()
    }
}
