//! One row of the move list.

use super::graph::mark;
use super::turns::Turns;
use crate::i18n::tr;
use crate::render::panel::fitted;
use crate::render::ui::palette::{INDIGO, INK, ON_FILL, PAPER, PLUM, SOFT_INK};
use crate::render::ui::{Cut, KeyCode, Rect, Response, Style, Tint, Ui};

const MOVE: Style = Style::sans(15.0);
const NUMBER: f32 = 40.0;
/// How many moves of a variation its row begins to show.
const SEQUELS: usize = 4;

/// Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// A round's number, and its moves by column.
    Moves(usize, [Option<usize>; 2]),
    Slip(usize),
    Comment(usize),
    /// A step that is recorded in place of a move.
    Other(usize, usize),
}

impl Row {
    pub fn last_move(self) -> usize {
        match self {
            Self::Moves(_, cells) => cells[1].or(cells[0]).unwrap_or(0),
            Self::Slip(n) | Self::Comment(n) | Self::Other(n, _) => n,
        }
    }
}

/// Lays out moves, each with its column and the rows that follow it. A move with such rows ends
/// its own, and the round goes on under them.
pub fn rows(moves: impl Iterator<Item = (usize, Vec<Row>)>) -> Vec<Row> {
    let (mut rows, mut round, mut last) = (Vec::new(), 0, usize::MAX);
    for (n, (column, notes)) in (1..).zip(moves) {
        round += usize::from(column <= std::mem::replace(&mut last, column));
        match rows.last_mut() {
            Some(Row::Moves(open, cells)) if *open == round => cells[column] = Some(n),
            _ => rows.push(Row::Moves(round, [0, 1].map(|cell| (cell == column).then_some(n)))),
        }
        rows.extend(notes);
    }
    rows
}

impl Turns {
    /// Returns what was clicked: of a row of moves, only that move. With it comes its place, if the
    /// right button asks for its menu.
    pub(super) fn row(&self, ui: &mut Ui, mut rect: Rect, row: Row) -> Option<(Row, Option<Rect>)> {
        let (lang, replay, style) = (ui.lang, &self.replay, Style::sans(13.0));
        let (id, text, style) = match row {
            Row::Moves(round, cells) => {
                let aside = self.list.departure.is_some_and(|from| row.last_move() >= from);
                match round % 2 {
                    _ if aside => ui.fill(rect.inset(0.0, 1.0), 6.0, PLUM.alpha(0.1)),
                    1 => ui.fill(rect, 6.0, PAPER.alpha(0.65)),
                    _ => {}
                }
                let first = cells[0].or(cells[1]).filter(|_| !self.game.counts_rounds());
                let number = first.unwrap_or(round);
                ui.text(&number.to_string(), rect.cut_left(NUMBER), Style::CAPTION.centre());
                let columns = if self.has_secrets() { 1 } else { 2 };
                let cells = (0..).zip(cells).filter_map(|(column, n)| Some((column, n?)));
                return cells.fold(None, |chosen, (column, n)| {
                    let cell = rect.column(column, columns, 4.0);
                    let response = self.cell(ui, cell, n);
                    self.clicked(ui, response, cell, Row::Moves(round, [Some(n), None])).or(chosen)
                });
            }
            Row::Slip(n) => {
                let slip = self.opinion()?.slip(replay, n)?;
                (
                    format!("better.{n}"),
                    self.reproach(lang, slip),
                    style.colour(mark(slip.blunder).1),
                )
            }
            Row::Comment(n) => {
                let start = replay.comment(n).chars().take(80);
                let text = start.map(|c| if c.is_control() { ' ' } else { c }).collect();
                (format!("comment.{n}"), text, style.colour(SOFT_INK))
            }
            Row::Other(n, step) => {
                let is_main =
                    replay.study().place(step) == Some(0) && Some(n) == self.list.departure;
                let key = if is_main { "board-main-other" } else { "viewer-other" };
                let text = tr!(lang, key, other = replay.name_other(n, step, SEQUELS, lang));
                (format!("other.{step}"), text, style.colour(PLUM))
            }
        };
        rect.cut_left(12.0);
        let response = match row {
            Row::Comment(_) => ui.area(&format!("moves.{id}"), rect),
            _ => ui.control(&format!("moves.{id}"), rect, 6.0),
        };
        if response.hovered {
            ui.fill(rect.inset(0.0, 1.0), 6.0, INK.alpha(0.06));
        }
        ui.fill(rect.cut_left(12.0).centred(2.0, 17.0), 1.0, style.colour.alpha(0.5));
        ui.text(&text, rect, style);
        self.clicked(ui, response, rect, row)
    }

    fn clicked(
        &self,
        ui: &mut Ui,
        response: Response,
        rect: Rect,
        row: Row,
    ) -> Option<(Row, Option<Rect>)> {
        let has_menu = matches!(row, Row::Moves(..) | Row::Other(..)) && self.replay.is_editable();
        let menu = (has_menu && response.hovered && ui.key(KeyCode::Menu)).then_some(rect);
        (response.clicked || menu.is_some()).then_some((row, menu))
    }

    fn cell(&self, ui: &mut Ui, cell: Rect, n: usize) -> Response {
        let (Some(name), Some(ply)) = (self.list.names.get(n - 1), self.replay.played(n)) else {
            return Response::default();
        };
        let (mut cell, current) = (cell.inset(0.0, 1.0), n == self.replay.ply());
        let response = ui.area(&format!("moves.{n}"), cell);
        if response.hovered {
            ui.hand_cursor();
            ui.fill(cell, 6.0, INK.alpha(0.06));
        }
        if current {
            ui.fill(cell, 6.0, INDIGO.solid());
        }
        let ink = |colour| if current { ON_FILL } else { colour };
        if let Some(slip) = self.opinion().and_then(|it| it.slip(&self.replay, n)) {
            let (sign, colour) = mark(slip.blunder);
            cell.w = cell.w.min(ui.measure(name, MOVE) + 44.0);
            ui.text(sign, cell.cut_right(17.0), Style::sans(13.0).bold().colour(ink(colour)));
        }
        let colour = ink(self.board.ink(ply.seat));
        if self.has_secrets() {
            let side = self.side(ui.lang, ply.seat);
            if response.hovered && !name.contains(&ply.text) && ply.text.contains('-') {
                ui.tooltip(cell, &format!("{side} {} · {name}", ply.text));
            }
            // A long name of a fight needs the side's room too.
            if ui.measure(name, Style::CAPTION) < cell.w - 58.0 {
                cell.cut_left(10.0);
                ui.text(&side, cell.cut_left(42.0), Style::CAPTION.colour(colour));
            }
        }
        fitted(ui, name, cell, MOVE.colour(colour));
        response
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_goes_on_under_what_is_said_of_its_first_move() {
        let moves = [
            (1, vec![]),
            (0, vec![Row::Comment(2)]),
            (1, vec![]),
            (1, vec![]),
            (0, vec![]),
            (1, vec![]),
        ];
        let due = [
            Row::Moves(1, [None, Some(1)]),
            Row::Moves(2, [Some(2), None]),
            Row::Comment(2),
            Row::Moves(2, [None, Some(3)]),
            Row::Moves(3, [None, Some(4)]),
            Row::Moves(4, [Some(5), Some(6)]),
        ];
        assert_eq!(rows(moves.into_iter()), due);
    }
}
