//! A person's chosen avatar, and the sign of their gender or of a phone.

use super::palette::{self, CARD, INDIGO, INK, ON_FILL, rgb};
use super::{Color, Cut, Icon, Rect, Ui, Vec2};
use crate::render::art;
use crate::table::{Gender, Portrait};

const ROSE: Color = rgb(0xB5486A);
/// On a smaller portrait the sign of gender could not be read.
const SIGNED: f32 = 12.0;

impl Ui {
    /// A round picture of the person called `name`.
    pub fn portrait(&mut self, name: &str, portrait: Portrait, centre: Vec2, radius: f32) {
        self.portrait_on(name, portrait, centre, radius, None);
    }

    /// With `side`, a colour and the ink on it, the portrait shows that colour too.
    pub fn portrait_on(
        &mut self,
        name: &str,
        portrait: Portrait,
        centre: Vec2,
        radius: f32,
        side: Option<[Color; 2]>,
    ) {
        if let Some(picture) = art::avatar(portrait.avatar) {
            let inner = side.map_or(radius, |[colour, _]| {
                self.disc(centre, radius + 1.0, colour);
                radius - 2.0
            });
            let rect = Rect::around(centre, 2.0 * inner, 2.0 * inner);
            self.sprite(("avatar", portrait.avatar), rect, |canvas| picture.paint(canvas));
        } else {
            self.inked_avatar(
                name,
                centre,
                radius,
                side.unwrap_or([palette::of_name(name), ON_FILL]),
            );
        }
        if portrait.is_phone() && radius >= SIGNED {
            let (centre, side) = (centre + radius * 0.72, (radius * 0.36).max(7.5).round());
            self.disc(centre, side + 1.0, CARD);
            self.disc(centre, side, INK);
            self.icon(Icon::Phone, centre, side * 1.3, CARD);
        }
        let colour = match portrait.gender {
            Gender::Female if radius >= SIGNED => ROSE,
            Gender::Male if radius >= SIGNED => INDIGO,
            _ => return,
        };
        let side = (radius * 0.56).max(13.0).round();
        let rect = Rect::around(centre + radius * 0.72, side, side);
        self.sprite(portrait.gender, rect, |canvas| art::gender(canvas, portrait.gender, colour));
    }
}
