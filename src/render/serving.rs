//! The tables that their host has left, and still serves because nobody else can.

use super::table::TableScreen;
use super::ui::palette::{INDIGO, INK, ON_FILL};
use super::ui::{Cut, Rect, Shadow, Style, Tint, Ui, vec2};
use crate::client::Identity;
use crate::i18n::tr;

#[derive(Default)]
pub struct Serving(Vec<TableScreen>);

impl Serving {
    pub fn add(&mut self, table: TableScreen) {
        self.0.push(table);
    }

    /// Keeps them going, and lets go of those that no longer need us.
    pub fn run(&mut self, ui: &mut Ui, identity: &mut Identity) {
        identity.served.clear();
        let before = self.0.len();
        self.0.retain_mut(|table| table.serve(ui).map(|id| identity.served.push(id)).is_some());
        if self.0.len() < before {
            ui.toast(tr!(ui.lang, "serving-done"));
        }
    }

    /// Takes one back into sight.
    pub fn take(&mut self) -> Option<TableScreen> {
        let mut table = self.0.pop()?;
        table.come_back();
        Some(table)
    }

    /// The reminder in the hall, a click on which leads back.
    pub fn reminder(&mut self, ui: &mut Ui) -> Option<TableScreen> {
        self.0.last()?;
        let (text, style, screen) =
            (tr!(ui.lang, "serving-reminder"), Style::BODY.bold(), ui.screen());
        let width = ui.measure(&text, style) + 36.0;
        let rect = Rect::around(vec2(screen.center().x, screen.bottom() - 54.0), width, 34.0);
        ui.cover(rect);
        let response = ui.control("hall.serving", rect, 17.0);
        ui.shadow(rect, 17.0, Shadow::Raised);
        ui.fill(rect, 17.0, INDIGO.mix(INK, if response.hovered { 0.25 } else { 0.0 }).solid());
        ui.text(&text, rect, style.colour(ON_FILL).centre());
        response.clicked.then(|| self.take())?
    }
}
