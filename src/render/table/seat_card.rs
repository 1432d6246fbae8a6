//! A seat's card for a table of many seats, with a ring for the time of one move.

use std::time::Duration;

use super::Table;
use super::players::{HURRY, pulse, readiness};
use crate::games::{Clock, Seat};
use crate::i18n::tr;
use crate::render::rules_form::{self, SEPARATOR};
use crate::render::ui::palette::{CARD, CINNABAR, GOLD, HAIRLINE, INK, SOFT_INK, SUNK};
use crate::render::ui::{Color, Cut, Rect, Shadow, Style, Tint, Tone, Ui, vec2};
use crate::table::Seated;

/// What a game says of a seat.
pub struct SeatLook {
    pub colour: Color,
    /// For text on that colour.
    pub ink: Color,
    /// Under the name.
    pub role: String,
    /// The card is about the next game, and offers the ways to sit and stand.
    pub waiting: bool,
}

impl Table<'_> {
    /// Returns the room under the name, unless the card needs that itself.
    pub fn seat_card(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        seat: Seat,
        look: &SeatLook,
    ) -> Option<Rect> {
        let (lang, compact) = (ui.lang, ui.compact());
        ui.card(rect, Shadow::Raised);
        let glow = ui.ease(("to move", seat), f32::from(u8::from(self.turn() == Some(seat))), 100);
        ui.outline(rect.inset(-1.0, -1.0), 13.0, 3.0, GOLD.alpha(glow));

        let mut inner = if compact { rect.inset(10.0, 6.0) } else { rect.inset(16.0, 10.0) };
        let mut head = inner.cut_top(if compact { 40.0 } else { 56.0 });
        let radius = if compact { 14.0 } else { 20.0 };
        let centre = head.cut_left(2.0 * radius).center();
        head.cut_left(radius / 2.0);
        if self.turn().is_some() && self.is_in(seat) {
            self.move_timer(ui, &mut head, seat);
        }
        let played = self.state.latest.as_ref().and_then(|game| game.player(seat));
        let seated = self.state.seated(seat);
        let relieved = self.relieved(seat);
        let person = played
            .filter(|_| !look.waiting && relieved.is_none())
            .or(seated.map(|seated| &seated.person));
        let mut lines = head.centred(head.w, if compact { 36.0 } else { 42.0 });
        let (top, style) =
            (lines.cut_top(lines.h * 0.55), Style::sans(if compact { 14.0 } else { 16.0 }));
        match person {
            Some(person) => {
                ui.portrait_on(
                    &person.name_in(lang),
                    person.portrait,
                    centre,
                    radius,
                    Some([look.colour, look.ink]),
                );
                ui.text(&person.name_in(lang), top, style.bold());
            }
            None => {
                ui.dashed_ring(centre, radius - 1.0, 1.5, 14, look.colour);
                ui.text(&self.vacancy(lang, seat), top, style.colour(SOFT_INK));
            }
        }
        self.thinking_ring(ui, seat, centre, radius);
        let role = match relieved {
            Some(name) => {
                format!("{}{SEPARATOR}{}", tr!(lang, "table-stands-in", name = name), look.role)
            }
            None => match person.and_then(|it| {
                let unplaced = self.session.ladder_rating(it.id).is_none();
                let guest = self.captions(lang).guest_of(it).filter(|_| unplaced);
                guest.or_else(|| self.standing(lang, it))
            }) {
                // A small card cuts the line short, and between games the standing matters more.
                Some(standing) if look.waiting => format!("{standing}{SEPARATOR}{}", look.role),
                Some(standing) => format!("{}{SEPARATOR}{standing}", look.role),
                None => look.role.clone(),
            },
        };
        rules_form::draw_summary(ui, &role, lines, Style::CAPTION);
        let rule = inner.cut_top(if compact { 5.0 } else { 13.0 });
        ui.fill(rule.centred(rule.w, 1.0), 0.0, HAIRLINE.mix(CARD, 0.3));
        if !look.waiting {
            return Some(inner);
        }

        let hosts = person.is_some_and(|person| person.id == self.state.host.id);
        if hosts {
            let label = tr!(lang, "table-host");
            ui.text(&label, Rect { h: top.h, y: top.y, ..inner }, Style::CAPTION.right());
        }
        let status = |seated: &Seated| match self.session.is_dozing(&seated.person) {
            true => (tr!(lang, "phones-away"), Tone::Inviting),
            false => readiness(lang, seated),
        };
        if let Some((label, tone)) = seated.map(status) {
            let width = ui.measure(&label, Style::CAPTION.bold()) + 18.0;
            ui.tag(&label, vec2(inner.x + width, inner.center().y), tone);
            inner.cut_left(width + 4.0);
        }
        self.seat_button(ui, inner, seat);
        None
    }

    /// Cuts a ring with the seconds left from the right of `row`.
    fn move_timer(&self, ui: &mut Ui, row: &mut Rect, seat: Seat) {
        let Clock::PerMove { ms } = self.state.terms.clock else { return };
        let (whole, running) = (Duration::from_millis(ms.into()), self.turn() == Some(seat));
        let left = self.time_left(seat).filter(|_| running).unwrap_or(whole);
        let (radius, size) = if ui.compact() { (16.0, 14.0) } else { (23.0, 21.0) };
        let (centre, width) = (row.cut_right(2.0 * radius + 4.0).center(), radius / 6.0);
        ui.ring(centre, radius, width, SUNK);
        let seconds = left.as_millis().div_ceil(1000);
        // The ring steps with the digits, so that the window can sleep between two.
        let arc = if left < HURRY { left } else { Duration::from_secs(seconds as u64) };
        let seconds = seconds.to_string();
        let size = if seconds.len() > 2 { radius * 0.68 } else { size };
        let mut style = Style::sans(size).colour(SOFT_INK).centre();
        if running {
            let colour = if self.holds(seat) || left < HURRY { CINNABAR } else { INK };
            ui.arc(centre, radius, width, arc.div_duration_f32(whole).min(1.0), colour);
            let opacity = if left < HURRY { pulse(ui, left) } else { 1.0 };
            style = style.bold().colour(colour.alpha(opacity));
        }
        ui.text_at(&seconds, centre, style);
    }
}
