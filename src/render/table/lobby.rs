//! What lies over the board: between games a card with the result and what happens next, and
//! during one a note when the board is not showing the live game.

use super::Table;
use super::controls::Control;
use crate::client::wording;
use crate::client::{Command, audit_text};
use crate::games::{Ending, Verdict};
use crate::i18n::{Lang, tr};
use crate::render::ui::palette::{CARD, CINNABAR, INDIGO, INK, ON_FILL, PINE, SHADOW, SOFT_INK};
use crate::render::ui::{Button, Color, Column, Cut, KeyCode, Rect, Shadow, Style, Tint, Ui, vec2};
use crate::table::Audit;

const WIDTH: f32 = 420.0;
const PADDING: f32 = 22.0;
/// Seconds in which the last move can be seen before the result covers the board.
const PAUSE: f64 = 0.7;
pub(super) const NOTE: Style = Style::sans(13.0).colour(SOFT_INK).centre();

#[derive(Default)]
pub struct Lobby {
    /// When the game that we saw came to its end.
    ended_at: Option<f64>,
    /// Put away, to look at the finished game.
    dismissed: bool,
    /// The finished game was asked for in the viewer.
    pub wants_review: bool,
    /// As found in the last frame.
    height: f32,
    pub panel_height: f32,
}

impl Lobby {
    pub fn game_over(&mut self, now: f64) {
        *self = Self { ended_at: Some(now), ..Self::default() };
    }
}

impl Table<'_> {
    /// Call it after drawing the board in `board`.
    pub fn over_board(&mut self, ui: &mut Ui, board: Rect) {
        let paused = self.memory.lobby.ended_at.is_some_and(|ended| ui.time() < ended + PAUSE);
        if self.lobby_shows() && !paused && self.memory.question.is_none() {
            self.lobby(ui, board);
        }
        let lang = ui.lang;
        if !self.absence_banner(ui, board) && self.memory.moves.reviewing.is_some() {
            let mine = self.is_open() && self.session.is_my_turn();
            let text = tr!(lang, if mine { "table-reviewing-turn" } else { "table-reviewing" });
            let rect = banner_rect(ui, board, &text);
            ui.outline(board.inset(-3.0, -3.0), 17.0, 3.0, INDIGO);
            let response = ui.control("table.live", rect, 14.0);
            banner(ui, rect, &text, INDIGO.mix(INK, if response.hovered { 0.25 } else { 0.0 }));
            self.memory.moves.reviewing.take_if(|_| response.clicked);
        }
    }

    /// Whether, in a game with layouts, the board belongs to the next game and not to the last.
    pub fn is_arranging(&self) -> bool {
        self.between_games()
            && self.state.game.layouts().is_some()
            && self.memory.lobby.ended_at.is_none()
    }

    pub(super) fn lobby_shows(&self) -> bool {
        self.between_games()
            && !self.is_arranging()
            && !self.memory.lobby.dismissed
            && self.memory.moves.reviewing.is_none()
    }

    /// What brings the person at the screen nearer to a game, and the name of its button.
    pub(super) fn next_step(&self) -> Option<(&'static str, Control)> {
        let arranging = self.is_arranging();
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

    /// The button for the next step towards a game, if there is one. Its id is `lobby.STEP`.
    pub fn step_button(&mut self, ui: &mut Ui, rect: Rect) {
        let Some((name, control)) = self.next_step() else { return };
        let label = tr!(ui.lang, &format!("table-{name}"));
        let backs_out = control == Control::Act(Command::Ready(false));
        let button = if backs_out { Button::outline(&label) } else { Button::primary(&label) };
        if ui.button(&format!("lobby.{name}"), rect, button) {
            self.press(control);
        }
    }

    /// Opens the finished game in the viewer.
    pub fn review_button(&mut self, ui: &mut Ui, rect: Rect) {
        let label = tr!(ui.lang, "viewer-review");
        self.memory.lobby.wants_review |= ui.button("lobby.review", rect, Button::outline(&label));
    }

    /// What this computer made of the referee, and whether the result counts, as the next rows
    /// of `column`.
    pub fn verdict(&self, ui: &mut Ui, column: &mut Column, style: Style) {
        self.audit_rows(ui, column, style);
        if let Some((text, confirmed)) = self.captions(ui.lang).signing() {
            ui.paragraph(&text, column, style.colour(if confirmed { PINE } else { INDIGO }));
        }
    }

    fn audit_rows(&self, ui: &mut Ui, column: &mut Column, style: Style) {
        let cut_short =
            !self.is_open() && self.state.running().is_some_and(|it| !it.seals.is_empty());
        let Some(audit) = self.session.audit().or(cut_short.then_some(&Audit::Unverifiable)) else {
            return;
        };
        let style = match audit {
            Audit::Consistent => style.colour(PINE),
            Audit::Inconsistent(_) => style.bold().colour(CINNABAR),
            Audit::Unverifiable => style.colour(SOFT_INK),
        };
        ui.paragraph(&audit_text(audit, ui.lang), column, style);
    }

    /// The ending of the game that we saw finish, its headline, and its reason in words.
    pub fn result(&self, lang: Lang) -> Option<(&Ending, String, String)> {
        self.memory.lobby.ended_at.and_then(|_| self.captions(lang).result())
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
        let result = self.result(lang);
        if let Some((ending, headline, why)) = &result {
            let colour = if ending.verdict == Verdict::Win { CINNABAR } else { INK };
            ui.paragraph(headline, column, Style::sans(24.0).bold().colour(colour).centre());
            ui.paragraph(why, column, Style::sans(15.0).colour(SOFT_INK).centre());
            column.gap(4.0);
            self.verdict(ui, column, NOTE);
        } else {
            ui.text(&title, column.row(38.0), Style::brush(22.0).centre());
            ui.paragraph(&wording::rules_line(lang, self.state), column, NOTE);
        }
        column.gap(10.0);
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
