//! Computer players on the screen: seating one, its thinking, and the marks of a hint.

use super::Table;
use crate::client::Command;
use crate::games::Seat;
use crate::i18n::tr;
use crate::render::computer::{ComputerForm, chosen};
use crate::render::ui::palette::{OCHRE, ON_FILL, PLUM};
use crate::render::ui::{Column, Cut, Rect, Tint, Ui, Vec2};

/// The host's choice of a computer for an empty seat.
pub struct Seating {
    seat: Seat,
    everywhere: bool,
    form: ComputerForm,
}

impl Table<'_> {
    pub(super) fn seating(&self, seat: Seat) -> Seating {
        let form = ComputerForm::new(&self.settings.computer, Some(self.state.game));
        Seating { seat, everywhere: false, form }
    }

    pub(super) fn may_seat(&self, seating: &Seating) -> bool {
        self.between_games() && self.is_host() && self.state.seated(seating.seat).is_none()
    }

    pub(super) fn ask_seating(&mut self, ui: &mut Ui, seating: &mut Seating) -> Option<bool> {
        let (lang, Seating { seat, everywhere, form }) = (ui.lang, seating);
        let free = (0..self.state.terms.seats).filter(|&seat| self.state.seated(seat).is_none());
        let free: Vec<_> = free.collect();
        let more = |ui: &mut Ui, column: &mut Column| {
            if free.len() > 1 {
                let label = tr!(lang, "computer-everywhere");
                ui.switch("computer.everywhere", column.row(34.0), &label, everywhere);
            }
        };
        let agreed = form.dialog(ui, &tr!(lang, "computer-seat-title"), more)?;
        if agreed {
            let computer = chosen(self.opponent.insert(form.choice()), self.state.game);
            for free in free.into_iter().filter(|free| *everywhere || free == seat) {
                self.commands.push(Command::SeatBot(free, computer.clone()));
            }
        }
        Some(agreed)
    }

    /// A ring that fills again and again around the avatar for which the computer is thinking.
    pub(super) fn thinking_ring(&self, ui: &mut Ui, seat: Seat, centre: Vec2, radius: f32) {
        let thinks = self.state.is_bot(seat) || self.session.awaits_hint();
        if thinks && self.turn() == Some(seat) && !self.is_gathering() {
            let share =
                if ui.animate { self.session.turn_time().as_secs_f32().fract() } else { 1.0 };
            ui.arc(centre, radius + 3.5, 2.5, share, OCHRE);
            ui.landmark("table.thinking", Rect::around(centre, radius, radius));
        }
    }

    /// The move to mark on the position shown.
    pub fn hint<M: std::str::FromStr>(&self) -> Option<M> {
        self.session.hint().filter(|_| self.may_move())?.parse().ok()
    }
}

/// Rings a hint's points, which have this radius, and draws an arrow along `way`. A piece from
/// the hand has a way of one point.
pub fn draw_hint(ui: &mut Ui, way: &[Vec2], radius: f32) {
    let (Some(&from), Some(&to)) = (way.first(), way.last()) else { return };
    for (id, at) in [("hint.from", from), ("hint.to", to)] {
        ui.landmark(id, Rect::around(at, radius, radius));
    }
    let (width, opacity) = ((radius / 6.0).max(4.5), ui.appear("hint", 180));
    ui.faded(opacity, |ui| {
        for (width, colour) in [(width + 4.0, ON_FILL.alpha(0.9)), (width, PLUM.solid())] {
            ui.ring(from, radius, width, colour);
            let Some(&[before, _]) = way.last_chunk() else { continue };
            let mut line = way.to_vec();
            line[0] += (way[1] - from).normalize_or_zero() * radius;
            let heading = (to - before).normalize_or_zero();
            line.windows(2).for_each(|pair| ui.line(pair[0], pair[1], width, colour));
            for wing in [heading.perp(), -heading.perp()] {
                let tip = to + (wing * 0.7 - heading) * (radius * 0.5).max(11.0);
                ui.line(to, tip, width, colour);
                ui.disc(tip, width / 2.0, colour);
            }
            ui.disc(to, width / 2.0, colour);
        }
    });
}
