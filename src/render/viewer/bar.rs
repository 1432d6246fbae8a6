//! The bar across the top of the viewer.

use super::{Body, Viewer};
use crate::i18n::{Lang, tr};
use crate::render::ui::{Button, Cut, Icon, Rect, Ui};
use crate::render::{rules_form, top_bar};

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
        let lang = ui.lang;
        let (mut bar, back) = top_bar::draw(ui, area, "viewer.back", &tr!(lang, "viewer-back"));
        let mut click = back.then_some(Click::Back);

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
            // In a small window the icons alone leave room for the game's details.
            let button = if ui.compact() && exports && free && judged {
                Button::quiet("").tip(&label)
            } else {
                Button::quiet(&label)
            };
            if top_bar::button(ui, &mut bar, &format!("viewer.{name}"), button.icon(icon)) {
                click = Some(tool);
            }
        }

        top_bar::title(ui, &mut bar, &tr!(lang, &format!("game-{}", self.game())));
        let rules = self.rules.as_ref().map(|rules| rules_form::summary(lang, self.game, rules));
        top_bar::details(
            ui,
            bar,
            [tr!(lang, "viewer-title"), self.title.clone()].into_iter().chain(rules),
        );
        click
    }

    pub(super) fn file_name(&self, lang: Lang) -> String {
        let players: String = self.title.chars().take(48).collect();
        format!("{} {players}", tr!(lang, &format!("game-{}", self.game()))).trim().to_owned()
    }
}
