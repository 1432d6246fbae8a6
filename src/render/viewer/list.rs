//! The chosen line's moves, with its bad moves, comments and variations between them.

use super::row::{Row, rows};
use super::turns::Turns;
use crate::games::Seat;
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::render::panel::panel;
use crate::render::ui::{Button, Cut, Rect, Scroll, Style, Ui};

const ROW: f32 = 27.0;

#[derive(Default)]
pub struct List {
    scroll: Scroll,
    /// The line, the viewer and the language of all that follows.
    made_for: Option<(usize, Option<Seat>, Lang)>,
    pub names: Vec<String>,
    rows: Vec<Row>,
    pub departure: Option<usize>,
    /// By seat: blunders, and mistakes.
    slips: [[usize; 2]; 2],
    /// The engine has found something since the rows were made, at this time.
    stale: bool,
    made_at: f64,
    /// The move, its row and the height for which the list was last scrolled.
    revealed: (usize, usize, f32),
    /// The reader has scrolled that move out of sight.
    left_behind: bool,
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
            && (moved || !read || !list.left_behind)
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
                let in_sight = first..=first + (body.h / ROW) as usize;
                self.list.left_behind = !in_sight.contains(&current);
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
        let changed =
            list.made_for.replace((replay.line(), replay.viewer(), ui.lang)) != list.made_for;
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
}
