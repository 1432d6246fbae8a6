//! The cloth, with the table's panels beside it.

use super::arranging::Arranging;
use super::board::{AREA, Attempt, JunqiBoard, Snapshot};
use super::cloth::{self, Places};
use super::geometry::{Geometry, SIZE};
use super::{cards, losses, ranks, replay, surface};
use crate::client::{Session, Update};
use crate::games::View;
use crate::games::junqi::{Act, Battle, Players};
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::panel::{COLUMN, gap, panel};
use crate::render::sound::Sound;
use crate::render::table::{self, Remark, Table};
use crate::render::ui::{Button, Column, Cut, Rect, Shadow, Style, Tone, Ui, vec2};

/// The count of moves before the no-fight draw shows from here on.
const DRAW_NEAR: u8 = 20;

#[derive(Default)]
struct Screen {
    board: JunqiBoard,
    arranging: Arranging,
    /// The game as it stood earlier, while the board shows that.
    past: Option<Battle>,
    help_open: bool,
    asks_to_pass: bool,
}

pub fn board() -> Box<dyn table::GameScreen> {
    Box::new(Screen::default())
}

impl table::GameScreen for Screen {
    fn frame(&mut self, ui: &mut Ui, area: Rect, table: &mut Table) {
        let Some(live) = table.view.and_then(Battle::inside) else { return };
        let arranging = table.is_arranging();
        let (cloth, column) = places(area, ui.compact());
        let hurry = table.may_move() && ui.area(AREA, cloth).pressed;
        let plies = self.board.advance(ui, live.history(), table.shown_plies(), hurry);
        let plies = if arranging { 0 } else { plies };
        let past = self.past.take().filter(|past| past.history().len() == plies);
        let past =
            (plies < live.history().len()).then(|| past.unwrap_or_else(|| live.after(plies)));
        let battle = past.as_ref().unwrap_or(live);

        let players = battle.field().players();
        let geometry = Geometry::within(cloth, players.board(), players.arm(table.bottom()));
        self.panels(ui, column, battle, table);
        surface::draw(ui, cloth, geometry, players);
        if arranging {
            self.corners(ui, geometry, battle, table);
            cards::draw(ui, geometry, battle, table);
            self.arranging.frame(ui, geometry, battle.field(), table);
        } else {
            self.play(ui, cloth, geometry, battle, table);
        }
        table.over_board(ui, cloth);
        self.arranging.dialog(ui, table);
        self.dialogs(ui, live, table);
        self.past = past;
    }

    fn follow(&mut self, update: &Update, session: &Session) -> Vec<Remark> {
        self.past = None;
        if matches!(
            update,
            Update::Started { .. } | Update::Configured { .. } | Update::Reloaded { .. }
        ) {
            self.board = JunqiBoard::default();
        }
        session.remarks(update).into_iter().map(|(key, name)| Remark { key, name }).collect()
    }

    fn sound(&self, view: &dyn View) -> Option<Sound> {
        replay::sound(Battle::inside(view)?.history().last()?)
    }
}

/// The cloth, and the column of panels.
fn places(area: Rect, compact: bool) -> (Rect, Rect) {
    let (width, margin) = if compact { (216.0, vec2(8.0, 6.0)) } else { (COLUMN, vec2(16.0, 7.5)) };
    let room = area.inset(margin.x, margin.y);
    let beside = width + margin.x;
    let unit = (vec2(room.w - beside, room.h) / SIZE).min_element();
    let cloth = (SIZE.x * unit + 8.0).min(room.w - beside).round();
    let mut row = room.centred(cloth + beside, (SIZE.y * unit + 48.0).min(room.h).round());
    row.move_to(row.point().round());
    (row.cut_left(cloth), row.cut_right(width))
}

impl Screen {
    fn play(
        &mut self,
        ui: &mut Ui,
        cloth: Rect,
        geometry: Geometry,
        battle: &Battle,
        table: &mut Table,
    ) {
        let movable = table.may_move() && battle.history().len() == table.plies();
        let snapshot = Snapshot { battle, me: table.session.seat(), movable };
        match self.board.play(ui, cloth, geometry, &snapshot) {
            Some(Attempt::Move(act)) => table.play(ui, act.to_string()),
            Some(Attempt::Touch) => table.refuse_touch(ui, Reason::new("junqi_not_your_piece")),
            None => {}
        }
        match table.hint().filter(|_| movable) {
            Some(Act::Move { from, to }) => {
                let way = [geometry.point(from), geometry.point(to)];
                table::draw_hint(ui, &way, 22.0 * geometry.unit);
            }
            Some(_) => {
                ui.tag(
                    &tr!(ui.lang, "junqi-hint-pass"),
                    cloth.center() + vec2(40.0, 0.0),
                    Tone::Urgent,
                );
            }
            None => {}
        }
        self.corners(ui, geometry, battle, table);
        cards::draw(ui, geometry, battle, table);
        self.board.guesses.menu(ui, cloth, geometry, battle);
        self.board.guesses.notebook.sync(table.session);
    }

    fn corners(&mut self, ui: &mut Ui, geometry: Geometry, battle: &Battle, table: &mut Table) {
        let (lang, compact, field) = (ui.lang, ui.compact(), battle.field());
        let Places { legend, mut tools, mut title, hint, .. } = Places::of(geometry, compact);
        let heading = match battle.history().len() {
            _ if table.is_arranging() => tr!(lang, "junqi-arrange"),
            0 => tr!(lang, "junqi-opening"),
            n => tr!(lang, "junqi-step", n = n),
        };
        cloth::heading(ui, title.cut_top(36.0), &heading);
        title.w += 24.0;
        let fight = battle.history().last().filter(|step| step.ruling.outcome.is_fight());
        match field.players() {
            _ if table.is_arranging() && field.players() == Players::Duel => {}
            _ if field.moves_to_draw() <= DRAW_NEAR && table.turn().is_some() => {
                cloth::warning(ui, title, &tr!(lang, "junqi-quiet", count = field.moves_to_draw()));
            }
            _ if table.turn().is_none() && fight.is_some() => {
                fight.into_iter().for_each(|step| cloth::note(ui, title, &battle.tell(step, lang)));
            }
            Players::Four => cloth::note(ui, title, &tr!(lang, "junqi-goal-teams")),
            _ => cloth::note(ui, title, &tr!(lang, "junqi-goal-alone")),
        }
        self.help_open |= cloth::button(ui, "junqi.help", &mut tools, &tr!(lang, "junqi-help"));
        if table.turn().is_some() && field.pieces().any(|(_, piece)| piece.rank.is_none()) {
            cloth::mark_hint(ui, hint);
        }
        if !compact {
            cloth::legend(ui, legend);
        }
    }

    fn panels(&mut self, ui: &mut Ui, mut column: Rect, battle: &Battle, table: &mut Table) {
        if table.is_arranging() {
            table.waiting_panel(ui, &mut column);
        } else if table.turn().is_none() {
            review(ui, &mut column, table);
        } else if let Some(seat) = table.session.seat().or(table.session.sits_behind()) {
            if table.session.seat().is_some() && table.playing().is_none() {
                let rect = column.cut_top(44.0);
                column.cut_top(gap(ui));
                ui.card(rect, Shadow::Resting);
                ui.text(
                    &tr!(ui.lang, "junqi-you-are-out"),
                    rect.inset(8.0, 0.0),
                    Style::sans(13.0).bold().centre(),
                );
            }
            losses::draw(ui, &mut column, &battle.losses(seat), table.session.seat().is_some());
        }
        self.asks_to_pass |= table.controls_on_top(ui, &mut column, "pass");
        if ui.compact() {
            return table.tabs_panel(ui, column, None);
        }
        // The spectators make way for the chat while offers fill the column.
        if column.h > Table::WATCHERS_HEIGHT + 200.0 {
            table.watchers_panel(ui, column.cut_top(Table::WATCHERS_HEIGHT));
            column.cut_top(gap(ui));
        }
        table.chat_panel(ui, column);
    }

    fn dialogs(&mut self, ui: &mut Ui, battle: &Battle, table: &mut Table) {
        let lang = ui.lang;
        self.help_open = self.help_open && ranks::dialog(ui, table.session.seat().unwrap_or(0));
        self.asks_to_pass &= table.may_move();
        let Some(seat) = table.playing().filter(|_| self.asks_to_pass) else { return };
        let left = battle.field().standing(seat).timeouts_left.saturating_sub(1);
        let (title, text) =
            (tr!(lang, "junqi-pass-title"), tr!(lang, "junqi-pass-text", left = left));
        let (yes, no) = (tr!(lang, "table-pass"), tr!(lang, "table-play-on"));
        let answer = ui.confirm("ask.pass", &title, &text, &yes, Some(&no));
        self.asks_to_pass = answer.is_none();
        if answer == Some(true) {
            table.play(ui, Act::Pass.to_string());
        }
    }
}

/// Cuts a panel from the top of `column` that steps through the finished game.
fn review(ui: &mut Ui, column: &mut Rect, table: &mut Table) {
    let (lang, style) = (ui.lang, Style::sans(12.0));
    // A game that was cut short has no result to carry these.
    let verdict = if table.has_result() { Vec::new() } else { table.verdict(lang) };
    let lines = |(text, _): &(String, _)| ui.wrap(text, column.w - 32.0, 0.0, style).len();
    let height = verdict.iter().map(lines).sum::<usize>() as f32 * style.line_height();
    let rect = column.cut_top(height + 128.0);
    column.cut_top(gap(ui));
    let mut body = panel(ui, rect, &tr!(lang, "junqi-review"), "");
    let mut rows = Column { x: body.x + 16.0, y: body.y, width: body.w - 32.0 };
    verdict.iter().for_each(|(text, colour)| ui.paragraph(text, &mut rows, style.colour(*colour)));
    table.step_buttons(ui, body.cut_bottom(42.0).inset(8.0, 5.0));
    let label = tr!(lang, "junqi-review-start");
    if ui.button("junqi.layouts", body.cut_bottom(32.0).inset(16.0, 0.0), Button::outline(&label)) {
        table.show(0);
    }
}
