//! A table that waits for players out of sight, and the strip under every screen that leads back.

use crate::client::Session;
use crate::i18n::{Lang, tr};
use crate::render::sound::Sound;
use crate::render::table::TableScreen;
use crate::render::ui::palette::{BLUSH, CINNABAR, HAIRLINE, MINT, PINE};
use crate::render::ui::{Button, Cut, Rect, Style, Ui};

pub const STRIP: f32 = 38.0;

pub struct Waiting {
    pub table: Box<TableScreen>,
    /// How many were lacking when we last looked.
    lacking: usize,
}

pub enum Choice {
    Back,
    Close,
}

impl Waiting {
    pub fn new(mut table: Box<TableScreen>) -> Self {
        table.session_mut().step_away();
        Self { lacking: table.session().lacking(), table }
    }

    pub fn session(&self) -> &Session {
        self.table.session()
    }

    /// Keeps it going. Returns whether there is still something to wait for.
    pub fn run(&mut self, ui: &mut Ui) -> bool {
        self.table.serve(ui);
        let lacking = self.session().lacking();
        if lacking < std::mem::replace(&mut self.lacking, lacking) {
            ui.speaker.play(if lacking == 0 { Sound::Offer } else { Sound::Came });
        }
        self.session().is_in_company()
    }

    /// Why it wants its person back, if it does.
    pub fn call(&self, lang: Lang) -> Option<String> {
        let (text, urgent) = self.session().waiting_news(lang);
        urgent.then_some(text)
    }

    pub fn close(mut self) {
        self.table.session_mut().leave(|_, _| {});
    }

    pub fn strip(&self, ui: &mut Ui) -> Option<Choice> {
        let (lang, strip) = (ui.lang, ui.footer().cut_bottom(STRIP));
        let (text, urgent) = self.session().waiting_news(lang);
        let (ground, ink) = if urgent { (BLUSH, CINNABAR) } else { (MINT, PINE) };
        ui.fill(strip, 0.0, ground);
        ui.fill(Rect { h: 1.0, ..strip }, 0.0, if urgent { CINNABAR } else { HAIRLINE });
        let mut row = strip.inset(if ui.compact() { 12.0 } else { 24.0 }, 5.0);
        let (back, close) = (tr!(lang, "waiting-back"), tr!(lang, "waiting-close"));
        let back = if urgent { Button::primary(&back) } else { Button::outline(&back) };
        let close = self.session().playing().is_none().then(|| Button::quiet(&close));
        let mut chosen = None;
        for (id, button, choice) in
            [("waiting.back", Some(back), Choice::Back), ("waiting.close", close, Choice::Close)]
        {
            let Some(button) = button else { continue };
            let rect = row.cut_right(ui.button_width(button, 32.0));
            row.cut_right(8.0);
            chosen = ui.button(id, rect, button).then_some(choice).or(chosen);
        }
        let mut dot = row.cut_left(16.0);
        ui.disc(dot.cut_left(8.0).center(), 3.5, ink);
        ui.text(&text, row, if urgent { Style::BODY.bold() } else { Style::BODY }.colour(ink));
        chosen
    }
}
