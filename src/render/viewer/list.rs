//! The chosen line's moves, with its bad moves, comments and variations between them.

use super::graph::mark;
use super::turns::Turns;
use crate::games::{Reason, Seat};
use crate::i18n::{Lang, tr};
use crate::render::table::{fitted, panel};
use crate::render::ui::palette::{CARD, INDIGO, INK, PAPER, PLUM, SOFT_INK};
use crate::render::ui::{Button, Cut, Rect, Scroll, Style, Tint, Ui};

const ROW: f32 = 27.0;
const NUMBER: f32 = 40.0;

/// Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    /// A round's number, and its moves by column.
    Moves(usize, [Option<usize>; 2]),
    Slip(usize),
    Comment(usize),
    /// A step that is recorded in place of a move.
    Other(usize, usize),
}

impl Row {
    fn last_move(self) -> usize {
        match self {
            Self::Moves(_, cells) => cells[1].or(cells[0]).unwrap_or(0),
            Self::Slip(n) | Self::Comment(n) | Self::Other(n, _) => n,
        }
    }
}

/// Lays out moves, each with its column and the rows that follow it. A move with such rows ends
/// its own, and the round goes on under them.
fn rows(moves: impl Iterator<Item = (usize, Vec<Row>)>) -> Vec<Row> {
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

#[derive(Default)]
pub struct List {
    scroll: Scroll,
    /// The line and the language of all that follows.
    made_for: Option<(usize, Lang)>,
    names: Vec<String>,
    rows: Vec<Row>,
    departure: Option<usize>,
    /// By seat: blunders, and mistakes.
    slips: [[usize; 2]; 2],
    /// The engine has found something since the rows were made, at this time.
    stale: bool,
    made_at: f64,
    /// The move, its row and the height for which the list was last scrolled.
    revealed: (usize, usize, f32),
}

impl List {
    pub fn slips_of(&self, seat: Seat) -> [usize; 2] {
        self.slips.get(usize::from(seat)).copied().unwrap_or_default()
    }
}

impl Turns {
    /// `fresh` says that the engine has found something new.
    pub(super) fn moves(&mut self, ui: &mut Ui, rect: Rect, fresh: bool) {
        self.refresh(ui, fresh);
        let (lang, ply) = (ui.lang, self.replay.ply());
        let mut body = panel(ui, rect, &tr!(lang, "table-moves"), "");
        let mut done = Ok(());
        if self.list.departure.is_some() {
            let label = tr!(lang, "viewer-main-line");
            let (button, mut head) =
                (Button::soft(&label), Rect { h: 26.0, y: rect.y + 11.0, ..rect.inset(12.0, 0.0) });
            let rect = head.cut_right(ui.button_width(button, head.h));
            if ui.button("viewer.main-line", rect, button) {
                done = self.replay.leave_variation();
                self.refresh(ui, false);
            }
        }
        body.cut_bottom(8.0);
        // Whole rows only, so that none is cut through when the list rests at either end.
        body.h = (body.h / ROW).floor() * ROW;
        if self.list.rows.is_empty() {
            ui.text(&tr!(lang, "viewer-no-moves"), body, Style::CAPTION.centre());
        }
        let list = &mut self.list;
        let current = list.rows.partition_point(|row| row.last_move() < ply);
        let (moved, read) = (list.revealed.0 != ply, body.contains(ui.pointer()));
        if std::mem::replace(&mut list.revealed, (ply, current, body.h)) != list.revealed
            && (moved || !read)
        {
            // What is said of the move comes into sight with it, but nothing slips from under a click.
            let below = if read { 1.0 } else { 3.0 };
            list.scroll.reveal(current as f32 * ROW, (current as f32 + below) * ROW);
        }
        let (mut scroll, mut clicked) = (std::mem::take(&mut list.scroll), None);
        ui.scroll(
            "moves.scroll",
            body,
            list.rows.len() as f32 * ROW,
            &mut scroll,
            |ui, content| {
                let first = ((body.y - content.y) / ROW) as usize;
                let shown = self.list.rows.iter().enumerate().skip(first);
                for (index, &row) in shown.take((body.h / ROW) as usize + 1) {
                    let rect = Rect { y: content.y + index as f32 * ROW, h: ROW, ..content };
                    clicked = self.row(ui, rect.inset(10.0, 0.0), row).or(clicked);
                }
            },
        );
        self.list.scroll = scroll;
        if let Err(reason) = clicked.map_or(done, |row| self.choose(row)) {
            ui.refuse(reason.message(lang));
        }
    }

    fn choose(&mut self, row: Row) -> Result<(), Reason> {
        match row {
            Row::Other(n, step) => self.replay.branch(n, step),
            Row::Slip(n) => {
                let slip = self.analysis.as_ref().and_then(|it| it.slip(&self.replay, n));
                slip.map_or(Ok(()), |slip| self.replay.try_instead(n, slip.better))
            }
            Row::Moves(..) | Row::Comment(_) => {
                self.replay.go(row.last_move());
                Ok(())
            }
        }
    }

    /// Makes the rows anew if the line has changed, and now and then while the engine works.
    fn refresh(&mut self, ui: &Ui, fresh: bool) {
        let (columns, list, replay) = (!self.has_secrets(), &mut self.list, &self.replay);
        let changed = list.made_for.replace((replay.line(), ui.lang)) != list.made_for;
        list.stale |= fresh;
        if changed {
            (list.names, list.departure) = (replay.view().notation(ui.lang), replay.departure());
        } else if !list.stale || ui.time() < list.made_at + 0.3 {
            return;
        }
        (list.stale, list.made_at, list.slips) = (false, ui.time(), Default::default());
        let moves = (1..=replay.plies()).map(|n| {
            let column =
                replay.played(n).filter(|_| columns).map_or(0, |ply| ply.seat.min(1).into());
            let slip = self.analysis.as_ref().and_then(|analysis| analysis.slip(replay, n));
            slip.inspect(|slip| list.slips[column][usize::from(!slip.blunder)] += 1);
            let comment = (!replay.comment(n).is_empty()).then_some(Row::Comment(n));
            let others = replay.others(n).map(|step| Row::Other(n, step));
            (column, slip.map(|_| Row::Slip(n)).into_iter().chain(comment).chain(others).collect())
        });
        list.rows = rows(moves);
    }

    /// Returns what was clicked: of a row of moves, only that move.
    fn row(&self, ui: &mut Ui, mut rect: Rect, row: Row) -> Option<Row> {
        let (lang, replay, style) = (ui.lang, &self.replay, Style::sans(13.0));
        let (id, text, style) = match row {
            Row::Moves(round, cells) => {
                let aside = self.list.departure.is_some_and(|from| row.last_move() >= from);
                match round % 2 {
                    _ if aside => ui.fill(rect.inset(0.0, 1.0), 6.0, PLUM.alpha(0.1)),
                    1 => ui.fill(rect, 6.0, PAPER.alpha(0.65)),
                    _ => {}
                }
                ui.text(&round.to_string(), rect.cut_left(NUMBER), Style::CAPTION.centre());
                let columns = if self.has_secrets() { 1 } else { 2 };
                let cells = (0..).zip(cells).filter_map(|(column, n)| Some((column, n?)));
                let clicked = cells
                    .filter(|&(column, n)| self.cell(ui, rect.column(column, columns, 4.0), n));
                return clicked.fold(None, |_, (_, n)| Some(Row::Moves(round, [Some(n), None])));
            }
            Row::Slip(n) => {
                let slip = self.analysis.as_ref()?.slip(replay, n)?;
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
                let text = tr!(lang, "viewer-other", other = replay.name_other(n, step, lang));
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
        response.clicked.then_some(row)
    }

    fn cell(&self, ui: &mut Ui, cell: Rect, n: usize) -> bool {
        let (Some(name), Some(ply)) = (self.list.names.get(n - 1), self.replay.played(n)) else {
            return false;
        };
        let (mut cell, current) = (cell.inset(0.0, 1.0), n == self.replay.ply());
        let response = ui.area(&format!("moves.{n}"), cell);
        if response.hovered {
            ui.hand_cursor();
            ui.fill(cell, 6.0, INK.alpha(0.06));
        }
        if current {
            ui.fill(cell, 6.0, INDIGO);
        }
        let ink = |colour| if current { CARD } else { colour };
        if let Some(slip) = self.analysis.as_ref().and_then(|it| it.slip(&self.replay, n)) {
            let (sign, colour) = mark(slip.blunder);
            ui.text(sign, cell.cut_right(17.0), Style::sans(13.0).bold().colour(ink(colour)));
        }
        let colour = ink(self.stage.ink(ply.seat));
        if self.has_secrets() {
            cell.cut_left(10.0);
            ui.text(
                &self.side(ui.lang, ply.seat),
                cell.cut_left(42.0),
                Style::CAPTION.colour(colour),
            );
        }
        fitted(ui, name, cell, Style::sans(15.0).colour(colour));
        response.clicked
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
