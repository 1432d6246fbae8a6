//! The bar across the top of the viewer.

use super::{Body, Viewer};
use crate::client::wording;
use crate::games::Export;
use crate::i18n::{Lang, tr};
use crate::render::top_bar;
use crate::render::ui::{Button, Cut, Icon, MenuItem, Rect, Ui};

#[derive(Clone, Copy)]
pub enum Click {
    Back,
    PlayOn,
    Fen,
    Record(&'static Export),
    Picture,
}

impl Viewer {
    /// Cuts the bar from the top of `area`. One who is `free` may open a table.
    pub(super) fn bar(&self, ui: &mut Ui, area: &mut Rect, free: bool) -> Option<Click> {
        let lang = ui.lang;
        let (mut bar, back) = top_bar::draw(ui, area, "viewer.back", &tr!(lang, "viewer-back"));
        let mut click = back.then_some(Click::Back);

        let judged = matches!(&self.body, Body::Turns(turns) if turns.is_judged());
        if free && judged {
            let (label, tip) = (tr!(lang, "viewer-play-on"), tr!(lang, "viewer-play-on-tip"));
            let button = Button::soft(&label).tip(&tip);
            let rect = bar.cut_right(ui.button_width(button, 32.0)).inset(0.0, 2.0);
            bar.cut_right(8.0);
            click = ui.button("viewer.play-on", rect, button).then_some(Click::PlayOn).or(click);
        }
        click = self.tools(ui, &mut bar, free && judged).or(click);

        top_bar::title(ui, &mut bar, &tr!(lang, &format!("game-{}", self.game())));
        let rules = self.rules.as_ref().map(|rules| wording::summary(lang, self.game, rules));
        top_bar::details(
            ui,
            bar,
            [tr!(lang, "viewer-title"), self.title.clone()].into_iter().chain(rules),
        );
        click
    }

    /// The ways to take the game away, cut from the bar's right.
    fn tools(&self, ui: &mut Ui, bar: &mut Rect, crowded: bool) -> Option<Click> {
        // A FEN is copied, and needs no file.
        let formats: Vec<_> = self.game.exports().iter().filter(|it| it.id != "fen").collect();
        // In a small window the icons alone leave room for the game's details.
        let (lang, bare) = (ui.lang, ui.compact() && crowded && !formats.is_empty());
        let mut tool = |ui: &mut Ui, name: &str, icon| {
            let (label, right) = (tr!(lang, &format!("viewer-{name}")), bar.right());
            let button = if bare { Button::quiet("").tip(&label) } else { Button::quiet(&label) };
            let clicked = top_bar::button(ui, bar, &format!("viewer.{name}"), button.icon(icon));
            (clicked, Rect { x: bar.right(), w: right - bar.right(), ..*bar })
        };
        let picture = tool(ui, "picture", Icon::Picture).0.then_some(Click::Picture);
        if formats.is_empty() {
            return picture;
        }
        let (opens, anchor) = tool(ui, "record", Icon::Download);
        let item = |&&Export { id, .. }: &&Export| {
            MenuItem::new(format!("viewer.{id}"), tr!(lang, &format!("export-{id}")))
        };
        let chosen = ui.menu("viewer.record", anchor, opens, || formats.iter().map(item).collect());
        let fen = tool(ui, "fen", Icon::Copy).0.then_some(Click::Fen);
        picture.or(fen).or(chosen.map(|index| Click::Record(formats[index])))
    }

    pub(super) fn file_name(&self, lang: Lang) -> String {
        let players: String = self.title.chars().take(48).collect();
        format!("{} {players}", tr!(lang, &format!("game-{}", self.game()))).trim().to_owned()
    }
}
