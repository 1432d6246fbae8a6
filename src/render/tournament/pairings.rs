//! Who plays whom in any round, and how each board stands.

use super::picker::{Picker, Purpose};
use super::ruling::RulingDialog;
use super::view::View;
use super::{Action, Click, button_right};
use crate::client::wording::SEPARATOR;
use crate::i18n::tr;
use crate::render::page::{self, Rows};
use crate::render::ui::palette::{BLUSH, CINNABAR, OCHRE, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, Rect, Style, Tint, Tone, Ui};
use crate::tournament::{Board, BoardNo, BoardState, EntrantNo, Round, Stage, System};

pub const ROW: f32 = 46.0;
const NUMBER: f32 = 40.0;
const STATE: f32 = 128.0;

#[derive(Default)]
pub struct Pairings {
    /// From 0. None follows the latest.
    round: Option<usize>,
    rows: Rows,
}

#[derive(Clone, Copy)]
enum Line {
    Board(BoardNo),
    Bye(EntrantNo),
    /// Such as a latecomer.
    Unpaired(EntrantNo),
}

impl Pairings {
    /// A board's row has the id `tournament.board.N`, counted from 0 among the rows that are listed.
    pub fn draw(&mut self, ui: &mut Ui, mut room: Rect, view: &View) -> Option<Click> {
        let (lang, tournament) = (ui.lang, view.tournament);
        let Some(last) = tournament.rounds.len().checked_sub(1) else {
            let [heading, advice] =
                ["contest-no-round", "contest-no-round-advice"].map(|it| tr!(lang, it));
            page::notice(ui, room, &heading, &advice);
            return None;
        };
        let at = self.turn(ui, room.cut_top(42.0).inset(12.0, 6.0), last);
        let round = &tournament.rounds[at];
        for concession in &round.concessions {
            let text = tr!(lang, &format!("concession-{}", concession.code()));
            ui.text(&text, room.cut_top(22.0).inset(18.0, 0.0), Style::sans(13.0).colour(OCHRE));
        }
        let lines = lines(view, round, at == last);
        let mut click = None;
        let clicked =
            self.rows.draw(ui, "tournament.board", room, (lines.len(), ROW), |ui, index, row| {
                let id = format!("tournament.board.{index}");
                let pressed = match lines[index] {
                    Line::Board(number) => board_row(ui, &id, row, view, (at, number)),
                    Line::Bye(entrant) => single_row(ui, &id, row, view, (at, entrant), "lot-bye"),
                    Line::Unpaired(entrant) => {
                        single_row(ui, &id, row, view, (at, entrant), "contest-unpaired")
                    }
                };
                click = pressed.or(click.take());
            });
        click.or_else(|| {
            let Line::Board(number) = lines[clicked?] else { return None };
            let board = &round.boards[usize::from(number)];
            match is_watchable(view, at, number) {
                true => Some(Click::Act(Action::Watch(number))),
                false => may_rule(view, at).then(|| RulingDialog::open(at, number, board)),
            }
        })
    }

    /// The round to show, between the buttons that turn to the others.
    fn turn(&mut self, ui: &mut Ui, mut row: Rect, last: usize) -> usize {
        let at = self.round.unwrap_or(last).min(last);
        let step = |ui: &mut Ui, id, rect, icon, to: Option<usize>| {
            let button = Button::quiet("").icon(icon).disabled(to.is_none().then_some(""));
            if ui.button(id, rect, button) { to } else { None }
        };
        let before =
            step(ui, "tournament.earlier", row.cut_left(32.0), Icon::Left, at.checked_sub(1));
        let label = tr!(ui.lang, "contest-round", round = at + 1);
        ui.text(&label, row.cut_left(84.0), Style::BODY.bold().centre());
        let after = step(
            ui,
            "tournament.later",
            row.cut_left(32.0),
            Icon::Right,
            (at < last).then_some(at + 1),
        );
        ui.text(&tr!(ui.lang, "contest-pairings-key"), row.inset(6.0, 0.0), Style::CAPTION.right());
        if let Some(to) = before.or(after) {
            *self = Self { round: (to < last).then_some(to), rows: Rows::default() };
        }
        at
    }
}

fn lines(view: &View, round: &Round, latest: bool) -> Vec<Line> {
    let tournament = view.tournament;
    let boards =
        (0..).zip(&round.boards).filter(|(_, it)| it.sides.iter().any(|&side| view.finds(side)));
    let mut lines: Vec<_> = boards.map(|(number, _)| Line::Board(number)).collect();
    lines.extend(round.byes.iter().filter(|&&it| view.finds(it)).map(|&it| Line::Bye(it)));
    if latest && tournament.plan.system == System::Swiss {
        let left =
            tournament.field().into_iter().filter(|&it| !round.includes(it) && view.finds(it));
        lines.extend(left.map(Line::Unpaired));
    }
    lines
}

fn is_latest(view: &View, round: usize) -> bool {
    round + 1 == view.tournament.rounds.len()
}

fn state<'a>(view: &View<'a>, round: usize, number: BoardNo) -> Option<&'a BoardState> {
    view.session?.board_state(number).filter(|_| is_latest(view, round))
}

fn is_watchable(view: &View, round: usize, number: BoardNo) -> bool {
    !view.playing && state(view, round, number).is_some_and(|it| it.stage != Stage::NoTable)
}

/// A knockout's later rounds rest on its earlier results.
fn may_rule(view: &View, round: usize) -> bool {
    view.organises() && (is_latest(view, round) || view.tournament.plan.system != System::Knockout)
}

/// Marks one's own row.
pub fn highlight(ui: &mut Ui, row: Rect, own: bool) {
    if own {
        ui.fill(row.inset(-8.0, 2.0), 8.0, BLUSH.alpha(0.8));
    }
}

/// Cuts the room for the buttons, which is the same in every row.
fn buttons(row: &mut Rect, view: &View) -> Rect {
    row.cut_right(if view.organises() { 156.0 } else { 80.0 })
}

fn board_row(
    ui: &mut Ui,
    id: &str,
    mut row: Rect,
    view: &View,
    (round, number): (usize, BoardNo),
) -> Option<Click> {
    let (lang, board) = (ui.lang, &view.tournament.rounds[round].boards[usize::from(number)]);
    let own = view.own_entrant().is_some_and(|own| board.sides.contains(&own));
    highlight(ui, row, own);
    let (mut buttons, mut click) = (buttons(&mut row, view), None);
    if may_rule(view, round) {
        let label = tr!(lang, "desk-rule");
        let clicked =
            button_right(ui, &mut buttons, &format!("{id}.rule"), Button::outline(&label), 28.0);
        click = clicked.then(|| RulingDialog::open(round, number, board));
    }
    if is_watchable(view, round, number) {
        let label =
            tr!(lang, if own && board.outcome().is_none() { "card-sit" } else { "card-watch" });
        if button_right(ui, &mut buttons, &format!("{id}.watch"), Button::soft(&label), 28.0) {
            click = Some(Click::Act(Action::Watch(number)));
        }
    }
    ui.text(&(number + 1).to_string(), row.cut_left(NUMBER), Style::sans(16.0).colour(SOFT_INK));
    let width = (row.w - STATE) / 2.0;
    let cells = [row.cut_left(width), row.cut_right(width)];
    let state = state(view, round, number).filter(|_| board.outcome().is_none());
    for (side, cell) in cells.into_iter().enumerate() {
        let entrant = board.sides[side];
        let mover = u8::from(board.movers()[1] == entrant);
        let holds = |seats: &[u8]| seats.iter().any(|seat| seat % 2 == mover);
        let fault = state.and_then(|it| match it.stage {
            Stage::Playing if holds(&it.absent) => Some("contest-dropped"),
            _ if holds(&it.absent) => Some("contest-absent"),
            _ => holds(&it.unready).then_some("table-is-unready"),
        });
        let won = board.outcome().is_some_and(|it| it.points()[side] == 2);
        name_cell(ui, cell, view, (round, entrant), (won, side == 0), fault);
    }
    let (text, tone) = status(view, board, state);
    match board.outcome() {
        Some(outcome) if outcome.is_played() => {
            let [first, second] = outcome.points();
            ui.text(&format!("{first} : {second}"), row, Style::sans(17.0).bold().centre());
        }
        _ => ui.centred_tag(&text, row.center(), tone),
    }
    click
}

fn status(view: &View, board: &Board, state: Option<&BoardState>) -> (String, Tone) {
    let (lang, tournament) = (view.lang, view.tournament);
    if let Some(outcome) = board.outcome() {
        return (tr!(lang, &format!("outcome-{}", outcome.code())), Tone::Plain);
    }
    let (key, tone) = match state.map(|it| (it.stage, it.plies)) {
        _ if tournament.is_real_board(board) => ("contest-real-board", Tone::Plain),
        Some((Stage::Adrift, _)) => ("contest-adrift", Tone::Inviting),
        Some((Stage::Playing, _)) if tournament.paused => ("at-board-paused", Tone::Inviting),
        Some((Stage::Playing | Stage::Gathering, _)) if board.games.len() > 1 => {
            ("contest-replay", Tone::Good)
        }
        Some((Stage::Playing, 0)) => ("contest-playing", Tone::Good),
        Some((Stage::Playing, _)) => ("contest-plies", Tone::Good),
        Some((Stage::Gathering, _)) => ("contest-gathering", Tone::Plain),
        _ => ("contest-no-result", Tone::Plain),
    };
    (tr!(lang, key, count = state.map_or(0, |it| it.plies)), tone)
}

/// A name over its points and team, or over the key of what is amiss.
fn name_cell(
    ui: &mut Ui,
    cell: Rect,
    view: &View,
    (round, entrant): (usize, EntrantNo),
    (won, rightwards): (bool, bool),
    fault: Option<&str>,
) {
    let align = |style: Style| if rightwards { style.right() } else { style };
    let (note, style) = match fault {
        Some(key) => (tr!(ui.lang, key), Style::CAPTION.colour(CINNABAR)),
        None => {
            let points =
                tr!(ui.lang, "sheet-has-points", points = view.tally.points_before(entrant, round));
            let team = view.tournament.team(entrant).map(|team| format!("{team}{SEPARATOR}"));
            (team.unwrap_or_default() + &points, Style::CAPTION)
        }
    };
    let name = if won { Style::BODY.bold().colour(CINNABAR) } else { Style::BODY };
    page::two_lines(ui, cell, (&view.name(entrant), align(name)), (&note, align(style)));
}

fn single_row(
    ui: &mut Ui,
    id: &str,
    mut row: Rect,
    view: &View,
    (round, entrant): (usize, EntrantNo),
    key: &str,
) -> Option<Click> {
    highlight(ui, row, view.own_entrant() == Some(entrant));
    let mut buttons = buttons(&mut row, view);
    row.cut_left(NUMBER);
    name_cell(ui, row.cut_left((row.w - STATE) / 2.0), view, (round, entrant), (false, true), None);
    ui.centred_tag(&tr!(ui.lang, key), row.cut_left(STATE).center(), Tone::Plain);
    let pairs =
        view.organises() && is_latest(view, round) && view.tournament.plan.system == System::Swiss;
    let label = tr!(ui.lang, "desk-pair");
    (pairs && button_right(ui, &mut buttons, &format!("{id}.pair"), Button::outline(&label), 28.0))
        .then(|| Picker::open(Purpose::PairUp, view.member(entrant)))
}
