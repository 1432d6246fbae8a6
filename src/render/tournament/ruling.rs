//! The organiser's dialogs for a board: its result and its pairing, and more time.

use super::Click;
use super::dialogs::Dialog;
use super::picker::{Picker, Purpose};
use super::view::View;
use crate::i18n::tr;
use crate::render::ui::palette::{CINNABAR, HAIRLINE, SOFT_INK};
use crate::render::ui::{Button, Column, Cut, Style, Ui};
use crate::tournament::{Board, BoardNo, Outcome, Request, Stage, System};

const NOTE: Style = Style::sans(13.0).colour(SOFT_INK);
/// As the rows show them: the first mover's gain at the left, and the second's at the right.
const OUTCOMES: [[Outcome; 3]; 2] = [
    [Outcome::First, Outcome::Draw, Outcome::Second],
    [Outcome::SecondByForfeit, Outcome::NeitherCame, Outcome::FirstByForfeit],
];

pub struct RulingDialog {
    round: u8,
    number: BoardNo,
    /// How many games the board had. A ruling on one must not fall on its replay.
    games: usize,
    chosen: Option<Outcome>,
}

impl RulingDialog {
    pub fn open(round: usize, number: BoardNo, board: &Board) -> Click {
        let (round, games, chosen) = (round as u8, board.games.len(), board.game().outcome);
        Click::Open(Dialog::Ruling(Self { round, number, games, chosen }))
    }

    pub fn frame(&mut self, ui: &mut Ui, view: &View) -> Option<Option<Click>> {
        let (lang, rounds) = (ui.lang, &view.tournament.rounds);
        let board = rounds
            .get(usize::from(self.round))
            .and_then(|it| it.boards.get(usize::from(self.number)));
        let Some(board) = board.filter(|it| it.games.len() == self.games) else {
            return Some(None);
        };
        let title = tr!(lang, "at-board-title", round = self.round + 1, board = self.number + 1);
        let latest = usize::from(self.round) + 1 == rounds.len();
        ui.dialog("ruling", &title, 600.0, |ui, column| {
            self.outcomes(ui, column, view, board);
            let state = view.session.and_then(|it| it.board_state(self.number)).filter(|_| latest);
            let running =
                state.is_some_and(|it| matches!(it.stage, Stage::Playing | Stage::Adrift));
            let (note, style) = match board.game().outcome {
                None if running => ("desk-ruling-running", NOTE.colour(CINNABAR)),
                None => ("desk-ruling-open", NOTE),
                Some(_) if latest => ("desk-ruling-corrects", NOTE),
                Some(_) => ("desk-ruling-past", NOTE),
            };
            ui.paragraph(&tr!(lang, note), column, style);
            let other = latest.then(|| self.others(ui, column, view, board)).flatten();
            let (label, same) = (tr!(lang, "desk-ruling-yes"), tr!(lang, "desk-ruling-choose"));
            let yes = Button::primary(&label).disabled(
                (self.chosen == board.game().outcome || self.chosen.is_none()).then_some(&same),
            );
            let request =
                Request::Result { round: self.round, board: self.number, outcome: self.chosen };
            let answer = ui.dialog_buttons(column, Some(yes), Some(&tr!(lang, "ui-cancel")));
            other.map(Some).or(answer.map(|agreed| agreed.then(|| Click::send(request))))
        })
    }

    fn outcomes(&mut self, ui: &mut Ui, column: &mut Column, view: &View, board: &Board) {
        let [first, second] = board.movers().map(|side| view.name(side));
        for outcomes in OUTCOMES {
            let row = column.row(36.0);
            column.gap(8.0);
            for (at, (outcome, name)) in outcomes.into_iter().zip([&first, "", &second]).enumerate()
            {
                let key = match (outcome.is_played(), at) {
                    (true, 1) => "desk-ruling-draw",
                    (true, _) => "desk-ruling-wins",
                    (false, 1) => "outcome-neither-came",
                    (false, _) => "desk-ruling-forfeits",
                };
                let (id, label) =
                    (format!("ruling.{}", outcome.code()), tr!(ui.lang, key, name = name));
                if ui.chip(&id, row.column(at, 3, 8.0), &label, self.chosen == Some(outcome)) {
                    self.chosen = Some(outcome);
                }
            }
        }
    }

    /// What else can be done with a board of the latest round.
    fn others(
        &self,
        ui: &mut Ui,
        column: &mut Column,
        view: &View,
        board: &Board,
    ) -> Option<Click> {
        let (lang, tournament) = (ui.lang, view.tournament);
        let (open, real) = (board.outcome().is_none(), tournament.is_real_board(board));
        let unplayed = !board.games.iter().filter_map(|it| it.outcome).any(Outcome::is_played);
        let swaps = unplayed && tournament.plan.system == System::Swiss;
        let buttons = [
            ("time", open && !real && tournament.game.live().is_none()),
            ("replay", !open || !real),
            ("sides", unplayed),
            ("swap-first", swaps),
            ("swap-second", swaps),
        ];
        ui.fill(column.row(21.0).centred(column.width, 1.0), 0.0, HAIRLINE);
        let [first, second] = board.movers().map(|side| view.member(side));
        let (mut row, mut click) = (column.row(32.0), None);
        for (name, _) in buttons.into_iter().filter(|(_, offered)| *offered) {
            let who = if name == "swap-second" { second } else { first };
            let key = if name.starts_with("swap") {
                "desk-swap-out".into()
            } else {
                format!("desk-{name}")
            };
            let label = tr!(lang, &key, name = view.player_name(who));
            let width = ui.button_width(Button::outline(&label), 32.0);
            if width > row.w {
                column.gap(6.0);
                row = column.row(32.0);
            }
            let clicked =
                ui.button(&format!("ruling.{name}"), row.cut_left(width), Button::outline(&label));
            row.cut_left(6.0);
            if !clicked {
                continue;
            }
            let ask = |key, request| {
                let text = tr!(lang, &format!("{key}-text"), board = self.number + 1);
                Click::Open(Dialog::Ask(key, text, request))
            };
            click = Some(match name {
                "time" => Click::Open(Dialog::Time(TimeDialog::new(Some(self.number)))),
                "replay" => ask(
                    "desk-replay",
                    Request::Result { round: self.round, board: self.number, outcome: None },
                ),
                "sides" => ask("desk-sides", Request::Swap(first, second)),
                _ => Picker::open(Purpose::Swap, who),
            });
        }
        click
    }
}

pub struct TimeDialog {
    /// None for all.
    board: Option<BoardNo>,
    /// 0 for both, and else the side that moves first or second.
    side: usize,
    amount: usize,
}

impl TimeDialog {
    const SECONDS: [u16; 5] = [30, 60, 120, 300, 600];

    pub fn new(board: Option<BoardNo>) -> Self {
        Self { board, side: 0, amount: 1 }
    }

    pub fn frame(&mut self, ui: &mut Ui, view: &View) -> Option<Option<Request>> {
        let lang = ui.lang;
        let agreed = ui.dialog("time", &tr!(lang, "desk-time"), 520.0, |ui, column| {
            let text = match self.board {
                Some(board) => tr!(lang, "desk-time-board", board = board + 1),
                None => tr!(lang, "desk-time-all"),
            };
            ui.paragraph(&text, column, NOTE);
            column.gap(10.0);
            if let Some(board) = self.board.and_then(|board| view.tournament.board(board)) {
                let [first, second] = board.movers().map(|side| view.name(side));
                let sides =
                    [("both", tr!(lang, "desk-time-both")), ("first", first), ("second", second)];
                let chips = sides.map(|(id, label)| (format!("time.{id}"), label));
                self.side = ui.chips(column, &chips, self.side).unwrap_or(self.side);
                column.gap(10.0);
            }
            let span = |seconds| crate::client::wording::span(lang, u32::from(seconds) * 1000);
            let chips = Self::SECONDS.map(|seconds| (format!("time.{seconds}"), span(seconds)));
            self.amount = ui.chips(column, &chips, self.amount).unwrap_or(self.amount);
            let (yes, no) = (tr!(lang, "desk-time"), tr!(lang, "ui-cancel"));
            ui.dialog_buttons(column, Some(Button::primary(&yes)), Some(&no))
        })?;
        let (side, seconds) =
            (self.side.checked_sub(1).map(|it| it as u8), Self::SECONDS[self.amount]);
        Some(agreed.then_some(Request::AddTime { board: self.board, side, seconds }))
    }
}
