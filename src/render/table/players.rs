//! A seat's card: who sits there, the clock, and between games the ways to sit and stand.

use std::time::Duration;

use super::Table;
use super::questions::Question;
use crate::client::Command;
use crate::client::wording::gives_odds;
use crate::games::clock::Dial;
use crate::games::{Clock, Seat};
use crate::i18n::{Lang, tr};
use crate::render::rules_form::{self, SEPARATOR};
use crate::render::ui::palette::{CINNABAR, INK, ON_FILL, OUTLINE, SOFT_INK, SUNK};
use crate::render::ui::{Button, Color, Cut, Icon, Rect, Shadow, Style, Tint, Tone, Ui, vec2};
use crate::table::{Person, Seated};

/// Below this the clock calls for attention.
pub(super) const HURRY: Duration = Duration::from_secs(10);

impl Table<'_> {
    pub fn player_height(&self, ui: &Ui) -> f32 {
        if ui.compact() { 100.0 } else { 124.0 }
    }

    /// `colour` is that of the seat's pieces.
    pub fn player(&mut self, ui: &mut Ui, rect: Rect, seat: Seat, colour: Color) {
        let (lang, compact) = (ui.lang, ui.compact());
        let (seated, to_move) = (self.state.seated(seat), self.turn() == Some(seat));
        let accent = if self.holds(seat) { CINNABAR } else { SOFT_INK };
        ui.card(rect, Shadow::Resting);
        let glow = ui.ease(("to move", seat), f32::from(u8::from(to_move)), 100);
        ui.outline(rect, 12.0, 2.0, accent.alpha(glow));

        let mut inner = rect.inset(16.0, if compact { 9.0 } else { 13.0 });
        let mut head = inner.cut_top(40.0);
        let (centre, name) = (head.cut_left(40.0).center(), self.player_name(lang, seat));
        let radius = if compact { 18.0 } else { 20.0 };
        let (ink, edge) = match colour.is_pale() {
            true => (INK.solid(), SOFT_INK),
            false => (ON_FILL, colour),
        };
        head.cut_left(10.0);
        let mut top = head.cut_top(21.0);
        if let Some((label, tone)) = seated.and_then(|seated| self.status(lang, seat, seated)) {
            let width = ui.tag(&label, vec2(top.right(), top.center().y + 1.0), tone);
            top.cut_right(width + 6.0);
        }
        if seated.is_some() && colour.is_pale() {
            ui.ring(centre, radius + 0.5, 2.5, OUTLINE);
        }
        let mut facts = vec![self.side_name(lang, seat)];
        match seated {
            Some(_) if self.at_one_screen() => {
                let initial = String::from_iter(name.chars().take(1));
                ui.inked_avatar(&initial, centre, radius, [colour, ink]);
                ui.text(&name, top, Style::sans(16.0).bold());
                facts = vec![tr!(lang, "table-one-screen")];
            }
            Some(seated) => {
                ui.portrait_on(&name, seated.person.portrait, centre, radius, Some([colour, ink]));
                ui.text(&name, top, Style::sans(16.0).bold());
                facts.extend(gives_odds(lang, self.state, seat));
                facts.extend(self.captions(lang).guest_of(&seated.person));
                facts.extend(self.standing(lang, &seated.person));
                facts.extend(self.holds(seat).then(|| tr!(lang, "table-me")));
                facts.extend(
                    self.relieved(seat).map(|name| tr!(lang, "table-stands-in", name = name)),
                );
                let hosts = seated.person.id == self.state.host.id;
                facts.extend(hosts.then(|| tr!(lang, "table-host")));
            }
            None => {
                ui.dashed_ring(centre, radius - 1.0, 1.5, 14, edge);
                ui.text(&self.vacancy(lang, seat), top, Style::sans(16.0).colour(SOFT_INK));
            }
        }
        rules_form::draw_summary(ui, &facts.join(SEPARATOR), head, Style::CAPTION);

        self.thinking_ring(ui, seat, centre, radius);

        let bar = inner.cut_bottom(4.0);
        let fills = self.between_games() && self.is_host() && seated.is_none();
        let rest = if fills { inner } else { self.clock(ui, inner, bar, seat, accent) };
        if self.between_games() {
            self.seat_button(ui, rest, seat);
        } else {
            self.clock_note(ui, rest.offset(vec2(0.0, 5.0)), seat, accent);
        }
    }

    pub(super) fn standing(&self, lang: Lang, person: &Person) -> Option<String> {
        let seated = self.state.seated(self.state.seat_of(person.id)?)?;
        self.captions(lang).rating_of(seated)
    }

    fn status(&self, lang: Lang, seat: Seat, seated: &Seated) -> Option<(String, Tone)> {
        let last = self.state.latest.as_ref().filter(|_| self.state.played_last_game(seat));
        let won = last.and_then(|game| game.ending.as_ref()).map(|end| end.winners.contains(&seat));
        let (key, tone) = match self.turn() {
            Some(_) if !self.state.is_present(seated.person.id) => ("table-away", Tone::Inviting),
            _ if self.session.is_dozing(&seated.person) => ("phones-away", Tone::Inviting),
            Some(turn) if turn != seat || self.session.is_paused() => return None,
            Some(_) if self.holds(seat) => ("table-your-turn", Tone::Urgent),
            Some(_) => ("table-thinking", Tone::Plain),
            None if !self.is_open() => return None,
            None if won == Some(true) && !seated.ready => ("table-winner", Tone::Inviting),
            None if self.at_one_screen() && !seated.ready || self.state.is_spent() => return None,
            None => return Some(readiness(lang, seated)),
        };
        Some((tr!(lang, key), tone))
    }

    /// Before a seat's first game, as it will stand at the start.
    fn dial(&self, seat: Seat) -> Option<Dial> {
        let known = self.state.played_last_game(seat) || self.relieved(seat).is_some();
        let dial = match &self.memory.closed {
            Some(dials) => dials.get(usize::from(seat)).copied().flatten(),
            None => self.session.dial(seat).filter(|_| known),
        };
        let clock = self.state.terms.clock;
        dial.or_else(|| Some(clock.dial(clock.start_ms(seat)?, Duration::ZERO)))
    }

    pub(super) fn time_left(&self, seat: Seat) -> Option<Duration> {
        self.dial(seat).map(|dial| dial.turn)
    }

    /// Draws the time left at the left of `row`, and returns the rest of the row.
    fn clock(&self, ui: &mut Ui, mut row: Rect, bar: Rect, seat: Seat, accent: Color) -> Rect {
        let clock = self.state.terms.clock;
        let Some((dial, start_ms)) = self.dial(seat).zip(clock.start_ms(seat)) else {
            let width = ui.text(&tr!(ui.lang, "rules-untimed"), row, Style::BODY.colour(SOFT_INK));
            row.cut_left(width + 8.0);
            return row;
        };
        let (left, whole_ms) = match dial.total {
            Some(_) if dial.counting && self.turn().is_some() => (dial.turn, clock.allowed_ms(0)),
            total => (total.unwrap_or(dial.turn), start_ms),
        };
        let running = self.turn() == Some(seat);
        let style = Style::sans(if ui.compact() { 28.0 } else { 36.0 });
        let style = if running && left == dial.turn && left < HURRY {
            style.bold().colour(CINNABAR.alpha(pulse(ui, left)))
        } else if running {
            style.bold().colour(INK)
        } else {
            style.colour(SOFT_INK)
        };
        let width = ui.text(&digits(left), row, style);
        row.cut_left(width + 8.0);
        ui.fill(bar, 2.0, SUNK);
        let w = bar.w * left.div_duration_f32(Duration::from_millis(whole_ms.into())).min(1.0);
        ui.fill(Rect { w, ..bar }, 2.0, if running { accent } else { OUTLINE });
        row
    }

    /// Beside the digits: that they are 读秒, or what this move has left or has taken.
    fn clock_note(&self, ui: &mut Ui, row: Rect, seat: Seat, accent: Color) {
        let (lang, running) = (ui.lang, self.turn() == Some(seat));
        let limited = matches!(self.state.terms.clock, Clock::Total(it) if it.limit_ms.is_some());
        match self.dial(seat) {
            Some(dial) if dial.counting && self.turn().is_some() => {
                let tone = if running { Tone::Inviting } else { Tone::Plain };
                ui.tag(
                    &tr!(lang, "table-countdown"),
                    vec2(row.right(), row.center().y - 3.0),
                    tone,
                );
            }
            _ if !running => {}
            Some(Dial { turn, .. }) if limited => {
                let colour = if turn < HURRY { CINNABAR.alpha(pulse(ui, turn)) } else { accent };
                let (style, mut row) = (Style::sans(18.0).bold().colour(colour).right(), row);
                let width = ui.text(&digits(turn), row.offset(vec2(0.0, -1.0)), style);
                row.cut_right(width + 5.0);
                ui.text(
                    &tr!(lang, "table-move-limit"),
                    row,
                    Style::sans(13.0).colour(accent).right(),
                );
            }
            _ => {
                let spent = self.session.seconds_spent();
                let text = tr!(lang, "table-spent", minutes = spent / 60, seconds = spent % 60);
                ui.text(&text, row, Style::sans(13.0).colour(accent).right());
            }
        }
    }

    pub(super) fn seat_button(&mut self, ui: &mut Ui, mut row: Rect, seat: Seat) {
        let unseats = self.is_host()
            && self.state.seated(seat).is_some_and(|it| !it.ready || it.person.is_bot());
        if self.may_swap(seat) {
            let (label, tip) =
                (tr!(ui.lang, "table-seat-swap"), tr!(ui.lang, "table-seat-swap-tip"));
            let swap = if unseats {
                Button::outline("").icon(Icon::Flip)
            } else {
                Button::outline(&label)
            };
            let rect = row.cut_right(ui.button_width(swap, 30.0));
            row.cut_right(4.0);
            if ui.button(&format!("seat.{seat}.swap"), rect.centred(rect.w, 30.0), swap.tip(&tip)) {
                self.commands.push(Command::Swap(seat));
            }
        }
        let (name, action) = match self.state.seated(seat) {
            _ if self.at_one_screen() || self.is_reserved() => return,
            None if self.session.seat().is_some() => ("change", Command::Sit(seat)),
            None => ("sit", Command::Sit(seat)),
            Some(_) if self.holds(seat) => ("stand", Command::Stand),
            Some(_) if unseats => ("unseat", Command::Unseat(seat)),
            Some(_) => return,
        };
        let label = tr!(ui.lang, &format!("table-seat-{name}"));
        let button = if name == "sit" { Button::danger(&label) } else { Button::outline(&label) };
        let fills = self.is_host() && self.state.seated(seat).is_none();
        let rect = if fills {
            row.column(1, 2, 6.0)
        } else {
            row.cut_right(ui.button_width(button, 30.0).min(row.w))
        };
        if fills {
            let (label, rect) = (tr!(ui.lang, "table-seat-bot"), row.column(0, 2, 6.0));
            if ui.button(
                &format!("seat.{seat}.bot"),
                rect.centred(rect.w, 30.0),
                Button::soft(&label),
            ) {
                self.memory.question = Some(Question::Seating(self.seating(seat)));
            }
        }
        if ui.button(&format!("seat.{seat}.{name}"), rect.centred(rect.w, 30.0), button) {
            self.commands.push(action);
        }
    }
}

pub(super) fn readiness(lang: Lang, seated: &Seated) -> (String, Tone) {
    match seated.ready {
        true => (tr!(lang, "table-is-ready"), Tone::Good),
        false => (tr!(lang, "table-is-unready"), Tone::Plain),
    }
}

/// The opacity of digits that call for attention.
pub(super) fn pulse(ui: &mut Ui, left: Duration) -> f32 {
    ui.keep_moving();
    if ui.animate { 0.55 + 0.45 * left.as_secs_f32().fract() } else { 1.0 }
}

/// Rounds up, so that a clock shows zero only when the time is up.
pub fn digits(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_zero_only_when_the_time_is_up() {
        let shown = [0, 1, 59_001, 600_000, 36_000_000].map(|ms| digits(Duration::from_millis(ms)));
        assert_eq!(shown, ["00:00", "00:01", "01:00", "10:00", "600:00"]);
    }
}
