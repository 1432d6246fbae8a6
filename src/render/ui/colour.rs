//! A colour by day and by night, and the light that decides which of the two is painted.

use macroquad::math::Vec3;

/// What falls on the things being painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Light {
    Day,
    Night,
    /// A board at night: the day's colours, dimmed.
    Lamp,
}

/// Holds both themes' values, so that colours can be constants and be mixed before they are shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    day: Vec3,
    night: Vec3,
    pub a: f32,
}

/// A colour written as `0xRRGGBB`, the same by day and by night.
pub const fn rgb(hex: u32) -> Color {
    themed(hex, hex)
}

pub const fn themed(day: u32, night: u32) -> Color {
    Color { day: channels(day), night: channels(night), a: 1.0 }
}

const fn channels(hex: u32) -> Vec3 {
    let [_, r, g, b] = hex.to_be_bytes();
    Vec3::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
}

/// Leaves pale colours about 70% of their brightness and dark ones less, which keeps their contrast.
fn dim(day: Vec3) -> Vec3 {
    const WARMTH: Vec3 = Vec3::new(1.02, 1.0, 0.94);
    day * WARMTH * (day.max_element() * 0.41 + 0.37)
}

impl Color {
    /// The day's value at night too: for a fill under [`ON_FILL`](super::palette::ON_FILL).
    pub const fn solid(self) -> Self {
        Self { night: self.day, ..self }
    }

    /// This by day, and `other` by night.
    pub const fn at_night(self, other: Self) -> Self {
        Self { night: other.night, ..self }
    }

    /// Whether it is nearly white by day, and so needs an edge on a card.
    pub fn is_pale(self) -> bool {
        self.day.min_element() > 0.85
    }

    /// Adds to red, green and blue, for the grain of a material.
    pub fn lighter(self, levels: [f32; 3]) -> Self {
        let step = Vec3::from(levels);
        Self { day: self.day + step, night: self.night + step, ..self }
    }

    /// What is painted in this light.
    pub fn under(self, light: Light) -> macroquad::color::Color {
        let Vec3 { x, y, z } = match light {
            Light::Day => self.day,
            Light::Night => self.night,
            Light::Lamp => dim(self.day),
        };
        macroquad::color::Color::new(x, y, z, self.a)
    }

    /// A board's colour as a ground for text that is drawn off the board.
    #[cfg(test)]
    pub fn dimmed(self) -> Self {
        Self { night: dim(self.day), ..self }
    }

    /// The WCAG contrast with `ground`.
    #[cfg(test)]
    pub fn contrast(self, ground: Self, light: Light) -> f32 {
        let linear =
            |it: f32| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) };
        let [one, other] = [ground.mix(self, self.a), ground].map(|colour| {
            let macroquad::color::Color { r, g, b, .. } = colour.under(light);
            0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05
        });
        one.max(other) / one.min(other)
    }

    /// Tells colours apart in a sprite's key.
    pub fn key(self) -> [[u8; 4]; 2] {
        [Light::Day, Light::Night].map(|light| self.under(light).into())
    }
}

/// Derives one colour from another.
pub trait Tint {
    /// Multiplies the opacity.
    fn alpha(self, alpha: f32) -> Self;
    /// Moves `share` (0 to 1) of the way to `other`.
    fn mix(self, other: Self, share: f32) -> Self;
}

impl Tint for Color {
    fn alpha(self, alpha: f32) -> Self {
        Self { a: self.a * alpha, ..self }
    }

    fn mix(self, other: Self, share: f32) -> Self {
        Self {
            day: self.day.lerp(other.day, share),
            night: self.night.lerp(other.night, share),
            a: self.a + (other.a - self.a) * share,
        }
    }
}
