//! What lies over the board: before a game a card that says what happens next, and
//! during one a note when the board is not showing the live game.

use super::Table;
use super::controls::Control;
use super::grades::Showing;
use crate::client::Command;
use crate::client::wording;
use crate::i18n::tr;
use crate::render::ui::palette::{CARD, CINNABAR, INDIGO, INK, ON_FILL, SHADOW, SOFT_INK};
use crate::render::ui::{
    Button, Color, Column, Cut, KeyCode, Rect, Scroll, Shadow, Style, Tint, Ui, vec2,
};

const WIDTH: f32 = 420.0;
const PADDING: f32 = 22.0;
pub(super) const NOTE: Style = Style::sans(13.0).colour(SOFT_INK).centre();

#[derive(Default)]
pub struct Lobby {
    /// When the game that we saw came to its end.
    pub ended_at: Option<f64>,
    pub result_tab: bool,
    pub scroll: Scroll,
    pub showing: Showing,
    /// Put away, to look at the finished game.
    dismissed: bool,
    /// The finished game was asked for in the viewer.
    pub wants_review: bool,
    /// With the other player.
    pub wants_company: bool,
    /// We know that the other player reviews it.
    pub was_invited: bool,
    /// As found in the last frame.
    height: f32,
    pub panel_height: f32,
}

impl Lobby {
    pub fn game_over(&mut self, now: f64) {
        *self = Self { ended_at: Some(now), result_tab: true, ..Self::default() };
    }
}

impl Table<'_> {
    /// Call it after drawing the board in `board`.
    pub fn over_board(&mut self, ui: &mut Ui, board: Rect) {
        if self.lobby_shows() && self.memory.question.is_none() {
            self.lobby(ui, board);
        }
        let lang = ui.lang;
        if self.session.is_paused() && self.turn().is_some() {
            pause_veil(ui, board);
        }
        if !self.absence_banner(ui, board) && self.memory.moves.reviewing.is_some() {
            let mine = self.is_open() && self.session.is_my_turn();
            let text = tr!(lang, if mine { "table-reviewing-turn" } else { "table-reviewing" });
            let rect = banner_rect(ui, board, &text);
            ui.outline(board.inset(-3.0, -3.0), 17.0, 3.0, INDIGO);
            let response = ui.control("table.live", rect, 14.0);
            banner(ui, rect, &text, INDIGO.mix(INK, if response.hovered { 0.25 } else { 0.0 }));
            self.memory.moves.reviewing.take_if(|_| response.clicked);
        } else {
            self.result_banner(ui, board);
        }
    }

    /// Whether, in a game with layouts, the board belongs to the next game and not to the last.
    pub fn is_arranging(&self) -> bool {
        self.between_games()
            && self.state.game.layouts().is_some()
            && self.memory.lobby.ended_at.is_none()
            && !self.state.is_spent()
    }

    pub(super) fn lobby_shows(&self) -> bool {
        self.between_games()
            && !self.is_arranging()
            && !self.has_result()
            && !self.memory.lobby.dismissed
            && self.memory.moves.reviewing.is_none()
    }

    /// What brings the person at the screen nearer to a game, and the name of its button.
    pub(super) fn next_step(&self) -> Option<(&'static str, Control)> {
        if self.state.is_spent() {
            return self.memory.in_tournament.then_some(("tournament", Control::Tournament));
        }
        if self.is_reserved() {
            self.session.seat()?;
        }
        let arranging = self.is_arranging();
        if let Some(queue) = self.queue_step() {
            return Some(queue);
        }
        if self.state.game.layouts().is_some() && !arranging {
            return Some((
                self.session.seat().map_or("next-game", |_| "rematch"),
                Control::Arrange,
            ));
        }
        let Some(seat) = self.session.seat() else {
            return Some(("sit", Control::Act(Command::Sit(self.state.free_seat()?))));
        };
        let ready = self.state.seated(seat)?.ready;
        let name = match ready {
            true => "unready",
            false if self.session.is_rematch() && !arranging => "rematch",
            false => "ready",
        };
        Some((name, Control::Act(Command::Ready(!ready))))
    }

    /// For someone who has no seat to take.
    pub(super) fn queue_step(&self) -> Option<(&'static str, Control)> {
        match self.session.place_in_queue().filter(|_| self.is_open()) {
            Some(_) => Some(("unqueue", Control::Act(Command::Queue(false)))),
            None => {
                self.session.may_queue().then_some(("queue", Control::Act(Command::Queue(true))))
            }
        }
    }

    /// Whether [`Self::step_button`] has a button to draw.
    pub fn has_step(&self) -> bool {
        self.next_step().is_some() && (self.is_open() || self.state.is_spent())
    }

    /// The button for the next step towards a game, if there is one. Its id is `lobby.STEP`.
    pub fn step_button(&mut self, ui: &mut Ui, rect: Rect) {
        let Some((name, control)) = self.next_step() else { return };
        let label = tr!(ui.lang, &format!("table-{name}"));
        let backs_out =
            matches!(control, Control::Act(Command::Ready(false) | Command::Queue(false)));
        let button = if backs_out { Button::outline(&label) } else { Button::primary(&label) };
        if ui.button(&format!("lobby.{name}"), rect, button) {
            self.press(control);
        }
    }

    fn lobby(&mut self, ui: &mut Ui, board: Rect) {
        let height = self.memory.lobby.height;
        let rect = board.centred(WIDTH, height);
        let (x, y) = (rect.x + PADDING, rect.y.round() + PADDING - 4.0);
        let mut column = Column { x, y, width: WIDTH - 2.0 * PADDING };
        let opacity = ui.appear("lobby", 180);
        // The first frame only finds the height.
        let shown = if height > 0.0 { ui.screen() } else { Rect::default() };
        ui.clipped(shown, |ui| {
            ui.faded(opacity, |ui| {
                ui.fill(board, 14.0, SHADOW.alpha(0.13));
                ui.cover(rect);
                ui.shadow(rect, 14.0, Shadow::Raised);
                ui.fill(rect, 14.0, CARD);
                self.lobby_rows(ui, &mut column);
            });
        });
        self.memory.lobby.height = (column.y + PADDING - rect.y.round()).round();
        if self.memory.lobby.height != height {
            ui.keep_moving();
        }
    }

    fn lobby_rows(&mut self, ui: &mut Ui, column: &mut Column) {
        let lang = ui.lang;
        let (title, waiting) = self.captions(lang).waiting_for();
        ui.text(&title, column.row(38.0), Style::brush(22.0).centre());
        ui.paragraph(&wording::rules_line(lang, self.state), column, NOTE);
        column.gap(10.0);
        if let Some(rule) = self.captions(lang).sudden_death() {
            ui.paragraph(&rule, column, Style::BODY.bold().colour(CINNABAR).centre());
        }
        ui.paragraph(&waiting, column, Style::BODY.centre());
        self.invite(ui, column);

        let (step, reviewable) = (self.next_step(), self.plies() > 0);
        let count = usize::from(step.is_some()) + 2 * usize::from(reviewable);
        if count == 0 {
            return;
        }
        column.gap(16.0);
        let row = column.row(40.0);
        if reviewable {
            let label = tr!(lang, "table-see-board");
            self.memory.lobby.dismissed |=
                ui.button("lobby.dismiss", row.column(0, count, 10.0), Button::outline(&label))
                    || ui.key(KeyCode::Escape);
            self.review_button(ui, row.column(1, count, 10.0));
        }
        self.step_button(ui, row.column(count - 1, count, 10.0));
    }
}

/// The position is hidden, so that a pause is no time to think.
fn pause_veil(ui: &mut Ui, board: Rect) {
    ui.fill(board, 14.0, CARD);
    ui.cover(board);
    let mut block = board.centred(board.w, 80.0);
    ui.landmark("table.paused", block);
    ui.text(&tr!(ui.lang, "at-board-paused"), block.cut_top(52.0), Style::brush(36.0).centre());
    ui.text(&tr!(ui.lang, "at-board-paused-text"), block, NOTE);
}

/// On the board's top edge, clear of the pieces.
pub(super) fn banner_rect(ui: &mut Ui, board: Rect, text: &str) -> Rect {
    let width = ui.measure(text, Style::BODY.bold()) + 32.0;
    Rect::around(vec2(board.center().x, board.y - 2.0), width, 28.0)
}

pub(super) fn banner(ui: &mut Ui, rect: Rect, text: &str, fill: Color) {
    ui.shadow(rect, 14.0, Shadow::Resting);
    ui.fill(rect, 14.0, fill.solid());
    ui.text(text, rect, Style::BODY.bold().colour(ON_FILL).centre());
}
