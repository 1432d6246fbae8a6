//! Day and night.

use super::{Light, Ui};
use crate::store::Theme;

impl Ui {
    pub fn is_night(&self) -> bool {
        self.batch.light != Light::Day
    }

    pub(super) fn choose_light(&mut self) {
        let night = match self.theme {
            Theme::System => self.appearance.is_dark(),
            theme => theme == Theme::Night,
        };
        self.batch.light = if night { Light::Night } else { Light::Day };
    }

    /// Runs `draw` with the day's colours, which at night are dimmed.
    pub fn on_board<R>(&mut self, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.lit(if self.is_night() { Light::Lamp } else { Light::Day }, draw)
    }

    /// Undoes [`Ui::on_board`] for a card or a button that lies on a board.
    pub fn off_board<R>(&mut self, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.lit(if self.is_night() { Light::Night } else { Light::Day }, draw)
    }

    fn lit<R>(&mut self, light: Light, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = std::mem::replace(&mut self.batch.light, light);
        let result = draw(self);
        self.batch.light = outer;
        result
    }
}
