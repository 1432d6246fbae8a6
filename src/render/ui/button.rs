//! Buttons.

use super::interact::Role;
use super::palette::{CARD, CINNABAR, INK, MINT, ON_FILL, OUTLINE, PINE, SOFT_INK, SUNK};
use super::{Cut, Icon, Rect, Shadow, Style, Tint, Ui, vec2};

const RADIUS: f32 = 8.0;
const ICON_ROOM: f32 = 24.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Primary,
    Outline,
    Danger,
    Quiet,
    Soft,
}

/// How a button looks: `Button::outline(&label).icon(Icon::Hash)`. An empty label leaves only
/// the icon.
#[derive(Clone, Copy)]
pub struct Button<'a> {
    label: &'a str,
    kind: Kind,
    icon: Option<Icon>,
    tip: Option<&'a str>,
    disabled: Option<&'a str>,
}

impl<'a> Button<'a> {
    /// Cinnabar: the one thing most worth clicking on a screen.
    pub fn primary(label: &'a str) -> Self {
        Self { label, kind: Kind::Primary, icon: None, tip: None, disabled: None }
    }

    pub fn outline(label: &'a str) -> Self {
        Self { kind: Kind::Outline, ..Self::primary(label) }
    }

    /// Outlined, with a cinnabar label.
    pub fn danger(label: &'a str) -> Self {
        Self { kind: Kind::Danger, ..Self::primary(label) }
    }

    /// No frame until hovered, for bars.
    pub fn quiet(label: &'a str) -> Self {
        Self { kind: Kind::Quiet, ..Self::primary(label) }
    }

    /// Pine on mint, as for watching.
    pub fn soft(label: &'a str) -> Self {
        Self { kind: Kind::Soft, ..Self::primary(label) }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn tip(self, tip: &'a str) -> Self {
        Self { tip: Some(tip), ..self }
    }

    /// Disables the button if there is a reason, which becomes its tooltip.
    pub fn disabled(self, reason: Option<&'a str>) -> Self {
        Self { disabled: reason, ..self }
    }

    pub(super) fn is_enabled(&self) -> bool {
        self.disabled.is_none()
    }

    fn style(&self, height: f32) -> Style {
        match self.kind {
            Kind::Primary if height >= 40.0 => Style::sans(16.0).bold(),
            Kind::Primary | Kind::Soft => Style::BODY.bold(),
            _ => Style::BODY,
        }
    }

    fn icon_room(&self) -> f32 {
        self.icon.map_or(0.0, |_| if self.label.is_empty() { 16.0 } else { ICON_ROOM })
    }
}

impl Ui {
    /// The width that suits a button of this height.
    pub fn button_width(&mut self, button: Button, height: f32) -> f32 {
        let padding = if button.kind == Kind::Quiet { 10.0 } else { height / 2.0 - 2.0 };
        (self.measure(button.label, button.style(height)) + button.icon_room() + 2.0 * padding)
            .ceil()
    }

    /// Draws a button, usually 36 high, and says whether it was clicked.
    pub fn button(&mut self, id: &str, rect: Rect, button: Button) -> bool {
        let response = match button.disabled {
            Some(_) => self.target(id, rect, Role::Cover),
            None => self.control(id, rect, RADIUS),
        };
        if let Some(tip) = button.disabled.or(button.tip).filter(|_| response.hovered) {
            self.tooltip(rect, tip);
        }
        let enabled = button.is_enabled();
        let sunk = enabled && response.held && response.hovered;
        let hover = f32::from(u8::from(enabled && response.hovered));
        let shade = self.ease((id, "shade"), if sunk { 0.12 } else { 0.06 * hover }, 100);
        let rect = rect.offset(vec2(0.0, f32::from(u8::from(sunk))));
        let (fill, ink) = match button.kind {
            Kind::Quiet if !enabled => (INK.alpha(0.0), OUTLINE),
            _ if !enabled => (SUNK, SOFT_INK),
            Kind::Quiet => (INK.alpha(shade), INK),
            Kind::Primary => (CINNABAR.mix(INK, shade * 1.5).solid(), ON_FILL),
            Kind::Outline => (CARD.mix(INK, shade), INK),
            Kind::Danger => (CARD.mix(INK, shade), CINNABAR),
            Kind::Soft => (MINT.mix(INK, shade), PINE),
        };
        if button.kind == Kind::Primary && enabled && !sunk {
            self.shadow(rect, RADIUS, Shadow::Resting);
        }
        self.fill(rect, RADIUS, fill);
        if matches!(button.kind, Kind::Outline | Kind::Danger) && enabled {
            self.outline(rect, RADIUS, 1.0, OUTLINE);
        }

        let style = button.style(rect.h).colour(ink);
        let width = self.measure(button.label, style) + button.icon_room();
        let mut content = rect.centred(width.min(rect.w - 6.0), rect.h);
        if let Some(icon) = button.icon {
            let room = content.cut_left(button.icon_room());
            let beside_label = button.kind == Kind::Quiet && enabled && !button.label.is_empty();
            let colour = if beside_label { SOFT_INK } else { ink };
            self.icon(icon, vec2(room.x + 8.0, room.center().y), 16.0, colour);
        }
        self.text(button.label, content, style);
        enabled && response.clicked
    }
}
