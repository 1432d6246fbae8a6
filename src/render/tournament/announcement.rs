//! The organiser's word to the room, over whatever screen is shown.

use crate::i18n::tr;
use crate::render::page;
use crate::render::ui::palette::{INDIGO, ON_FILL};
use crate::render::ui::{Cut, Icon, Rect, Shadow, Style, Ui, vec2};

/// Seconds. It must outlast a player's thought about a move.
const STAYS: f64 = 20.0;
const WIDEST: f32 = 620.0;

pub struct Announcement {
    text: String,
    since: f64,
}

impl Announcement {
    pub fn new(ui: &Ui, text: &str) -> Self {
        Self { text: tr!(ui.lang, "contest-announced", text = text), since: ui.time() }
    }

    /// On the top bar, where it hides no piece. It takes no key. Returns whether it stays.
    pub fn draw(&self, ui: &mut Ui) -> bool {
        let style = Style::BODY.bold().colour(ON_FILL);
        let width = (ui.measure(&self.text, style) + 1.0).min(WIDEST);
        let height = ui.wrap(&self.text, width, 0.0, style).len() as f32 * style.line_height();
        let rect =
            Rect::new((ui.screen().w - width) / 2.0 - 30.0, 4.0, width + 60.0, height + 14.0);
        ui.cover(rect);
        ui.keep_clear(rect);
        let clicked = ui.control("tournament.announced", rect, 10.0).clicked;
        ui.shadow(rect, 10.0, Shadow::Raised);
        ui.fill(rect, 10.0, INDIGO.solid());
        ui.icon(Icon::Speech, vec2(rect.x + 24.0, rect.y + 18.0), 16.0, ON_FILL);
        let mut room = rect.inset(16.0, 7.0);
        room.cut_left(28.0);
        ui.paragraph(&self.text, &mut page::column(room), style);
        !clicked && ui.is_before(self.since + STAYS)
    }
}
