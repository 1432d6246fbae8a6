//! A link as a QR code.

use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, EcLevel};

pub struct QrCode(qrcode::QrCode);

impl QrCode {
    /// None if the text is far longer than any of our links.
    pub fn of(text: &str) -> Option<Self> {
        qrcode::QrCode::with_error_correction_level(text, EcLevel::M).ok().map(Self)
    }

    /// In modules, without the margin of four that a reader needs.
    pub fn width(&self) -> usize {
        self.0.width()
    }

    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        self.0[(x, y)] == Color::Dark
    }

    /// For a terminal with a dark ground: two rows of modules to a line, the light ones as blocks.
    pub fn text(&self) -> String {
        self.0.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
    }
}
