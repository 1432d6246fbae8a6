//! The bar across the top of the viewer.

use super::{Body, Viewer};
use crate::i18n::{Lang, tr};
use crate::render::art;
use crate::render::rules_form::{self, SEPARATOR};
use crate::render::ui::palette::{CARD, HAIRLINE, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, Rect, Style, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Click {
    Back,
    PlayOn,
    Fen,
    Pgn,
    Picture,
}

impl Viewer {
    /// Cuts the bar from the top of `area`. One who is `free` may open a table.
    pub(super) fn bar(&self, ui: &mut Ui, area: &mut Rect, free: bool) -> Option<Click> {
        let (lang, compact) = (ui.lang, ui.compact());
        let whole = area.cut_top(if compact { 44.0 } else { 52.0 });
        ui.fill(whole, 0.0, CARD);
        ui.fill(area.cut_top(1.0), 0.0, HAIRLINE);
        let mut bar = whole.inset(if compact { 12.0 } else { 24.0 }, (whole.h - 36.0) / 2.0);
        ui.sprite("small seal", bar.cut_left(26.0), |canvas| art::seal(canvas, "兰亭"));
        bar.cut_left(8.0);
        let label = tr!(lang, "viewer-back");
        let back = Button::quiet(&label).icon(Icon::Left);
        let rect = bar.cut_left(ui.button_width(back, bar.h));
        let mut click = ui.button("viewer.back", rect, back).then_some(Click::Back);
        ui.fill(bar.cut_left(17.0).centred(1.0, 20.0), 0.0, HAIRLINE);
        bar.cut_left(8.0);

        let (judged, exports) = match &self.body {
            Body::Turns(turns) => (turns.is_judged(), turns.exports),
            Body::Round(..) => (false, false),
        };
        if free && judged {
            let (label, tip) = (tr!(lang, "viewer-play-on"), tr!(lang, "viewer-play-on-tip"));
            let button = Button::soft(&label).tip(&tip);
            let rect = bar.cut_right(ui.button_width(button, 32.0)).inset(0.0, 2.0);
            bar.cut_right(8.0);
            click = ui.button("viewer.play-on", rect, button).then_some(Click::PlayOn).or(click);
        }
        let tools = [
            ("picture", Icon::Picture, Click::Picture),
            ("pgn", Icon::Download, Click::Pgn),
            ("fen", Icon::Copy, Click::Fen),
        ];
        for (name, icon, tool) in tools.into_iter().take(if exports { 3 } else { 1 }) {
            let label = tr!(lang, &format!("viewer-{name}"));
            let button = Button::quiet(&label).icon(icon);
            let rect = bar.cut_right(ui.button_width(button, bar.h));
            click = ui.button(&format!("viewer.{name}"), rect, button).then_some(tool).or(click);
        }

        let width = ui.text(&tr!(lang, &format!("game-{}", self.game())), bar, Style::brush(22.0));
        bar.cut_left(width + 14.0);
        let rules = self.rules.as_ref().map(|rules| rules_form::summary(lang, self.game, rules));
        let parts = [tr!(lang, "viewer-title"), self.title.clone()].into_iter().chain(rules);
        let details: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        ui.text(&details.join(SEPARATOR), bar, Style::sans(13.0).colour(SOFT_INK));
        click
    }

    pub(super) fn file_name(&self, lang: Lang) -> String {
        let players: String = self.title.chars().take(48).collect();
        format!("{} {players}", tr!(lang, &format!("game-{}", self.game()))).trim().to_owned()
    }
}
