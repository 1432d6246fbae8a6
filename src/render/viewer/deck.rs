//! The strip along the bottom that steps, plays and scrubs.

use crate::i18n::tr;
use crate::render::ui::palette::{CARD, HAIRLINE, INDIGO, OUTLINE};
use crate::render::ui::{Button, Cut, Icon, KeyCode, Rect, Style, Ui, vec2};

const SPEEDS: [f64; 4] = [1.0, 2.0, 4.0, 0.5];
/// The most seconds that one frame plays, so that a window that was hidden skips nothing.
const LONGEST_FRAME: f64 = 0.5;
/// What the wheel must turn for one step.
const NOTCH: f32 = 50.0;

/// A record's length and a place in it, in moves or in ticks.
pub struct Track {
    pub at: usize,
    pub length: usize,
    /// How far one step goes, and how far a second of play.
    pub stride: usize,
    pub pace: f64,
    pub label: String,
}

pub struct Deck {
    playing: bool,
    speed: usize,
    /// The time of the last frame, and what has been played since the last whole unit.
    played_until: Option<f64>,
    owed: f64,
    wheel: f32,
}

impl Deck {
    /// With a plain track. In a higher strip the track is the caller's to draw.
    pub const HEIGHT: f32 = 48.0;

    pub fn new(playing: bool) -> Self {
        Self { playing, speed: 0, played_until: None, owed: 0.0, wheel: 0.0 }
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    /// How many steps the wheel has asked for over `rect`.
    pub fn wheel(&mut self, ui: &mut Ui, rect: Rect) -> isize {
        self.wheel += ui.take_wheel(rect);
        if self.wheel.abs() < NOTCH {
            return 0;
        }
        self.pause();
        (std::mem::take(&mut self.wheel) / NOTCH) as isize
    }

    /// Returns the place to show. `paint` draws along the track, under its cursor.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        strip: Rect,
        track: Track,
        paint: impl FnOnce(&mut Ui, Rect),
    ) -> usize {
        ui.fill(strip, 0.0, CARD);
        ui.fill(Rect { h: 1.0, ..strip }, 0.0, HAIRLINE);
        let mut row = strip.inset(if ui.compact() { 12.0 } else { 24.0 }, 7.0);
        let mut at = self.buttons(ui, row.cut_left(204.0).centred(204.0, 34.0), &track);
        row.cut_left(20.0);
        let label = format!("{}×", SPEEDS[self.speed]);
        let (tip, rect) = (tr!(ui.lang, "viewer-speed"), row.cut_right(52.0).centred(52.0, 30.0));
        if ui.button("viewer.speed", rect, Button::outline(&label).tip(&tip)) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        let room = (track.label.chars().count() as f32 * 7.0).max(64.0) + 32.0;
        ui.text(&track.label, row.cut_right(room.max(96.0)), Style::sans(13.0).centre());

        let response = ui.area("viewer.track", row.inset(-8.0, 0.0));
        if response.hovered || response.held {
            ui.hand_cursor();
        }
        if response.pressed || response.held {
            let share = ((ui.pointer().x - row.x) / row.w).clamp(0.0, 1.0);
            at = (share * track.length as f32).round() as usize;
            self.pause();
        }
        at = self.play(ui, at, &track);
        let x = row.x + row.w * at as f32 / track.length.max(1) as f32;
        if strip.h > Self::HEIGHT {
            paint(ui, row);
            ui.line(vec2(x, row.y), vec2(x, row.bottom()), 2.0, INDIGO);
        } else {
            let rail = row.centred(row.w, 4.0);
            ui.fill(rail, 2.0, OUTLINE);
            ui.fill(Rect { w: x - rail.x, ..rail }, 2.0, INDIGO);
            paint(ui, row);
            ui.disc(vec2(x, row.center().y), 8.0, INDIGO);
            ui.disc(vec2(x, row.center().y), 4.5, CARD);
        }
        at
    }

    fn buttons(&mut self, ui: &mut Ui, row: Rect, track: &Track) -> usize {
        use KeyCode::*;
        let Track { mut at, length, stride, .. } = *track;
        let steps: [(_, _, _, &[KeyCode], _); 4] = [
            (0, "first", Icon::First, &[Up, Home], 0),
            (1, "back", Icon::Left, &[Left], at.saturating_sub(stride)),
            (3, "forward", Icon::Right, &[Right], length.min(at + stride)),
            (4, "last", Icon::Last, &[Down, End], length),
        ];
        for (place, name, icon, keys, to) in steps {
            let tip = tr!(ui.lang, &format!("viewer-step-{name}"));
            let there = (to == track.at).then_some(tip.as_str());
            let button = Button::quiet("").icon(icon).tip(&tip).disabled(there);
            let clicked =
                ui.button(&format!("viewer.step.{name}"), row.column(place, 5, 4.0), button);
            if clicked || keys.iter().any(|&key| ui.key(key)) {
                at = to;
                self.pause();
            }
        }
        let (tip, icon) = match self.playing {
            true => (tr!(ui.lang, "viewer-pause"), Icon::Pause),
            false => (tr!(ui.lang, "viewer-play"), Icon::Play),
        };
        let button = Button::soft("").icon(icon).tip(&tip);
        // Space belongs to whatever Tab has reached.
        let clicked = ui.button("viewer.play", row.column(2, 5, 4.0), button);
        if clicked || (!ui.is_tabbing() && ui.key(Space)) {
            self.playing ^= true;
            // The first move comes at once, unless play starts again from the beginning.
            (at, self.owed) = if self.playing && at == length { (0, 0.0) } else { (at, 1.0) };
        }
        at
    }

    fn play(&mut self, ui: &mut Ui, at: usize, track: &Track) -> usize {
        let passed = ui.time() - self.played_until.replace(ui.time()).unwrap_or(ui.time());
        if !self.playing || !ui.is_uncovered() {
            return at;
        }
        self.owed += passed.min(LONGEST_FRAME) * track.pace * SPEEDS[self.speed];
        let at = track.length.min(at + self.owed as usize);
        (self.owed, self.playing) = (self.owed.fract(), at < track.length);
        ui.keep_moving();
        at
    }
}
