//! The chosen line's moves, with its bad moves, comments and variations between them.

use super::row::{Row, rows};
use super::turns::Turns;
use crate::games::{Opening, Seat};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::render::panel::panel;
use crate::render::ui::palette::{CINNABAR, WALNUT};
use crate::render::ui::{Button, Cut, Rect, Scroll, Style, Ui, vec2};
use crate::study::Bookmark;

const ROW: f32 = 27.0;

#[derive(Default)]
pub struct List {
    scroll: Scroll,
    /// The line, the viewer and the language of `names`.
    named_for: Option<(usize, Option<Seat>, Lang)>,
    /// In a study, which may be very long, a name is empty until it comes into sight.
    pub names: Vec<String>,
    /// The study and the count of moves of all that follows, and whether the engine was seen.
    made_for: Option<(Bookmark, usize, bool)>,
    rows: Vec<Row>,
    pub departure: Option<usize>,
    /// By seat: blunders, and mistakes.
    slips: [[usize; 2]; 2],
    /// The engine has found something since the rows were made, at this time.
    pub stale: bool,
    made_at: f64,
    /// The move, its row and the height for which the list was last scrolled.
    revealed: (usize, usize, f32),
    /// The reader has scrolled that move out of sight.
    left_behind: bool,
    /// A step, with its opening and the code of its classic mate.
    known: Option<(usize, Option<Opening>, Option<&'static str>)>,
}

impl List {
    /// The code of the classic mate at this step, once the list has looked.
    pub fn mate_at(&self, step: usize) -> Option<&'static str> {
        self.known.filter(|known| known.0 == step)?.2
    }

    pub fn slips_of(&self, seat: Seat) -> [usize; 2] {
        self.slips.get(usize::from(seat)).copied().unwrap_or_default()
    }
}

impl Turns {
    pub(super) fn moves(&mut self, ui: &mut Ui, rect: Rect) {
        self.refresh(ui);
        let lang = ui.lang;
        let mut body = panel(ui, rect, &tr!(lang, "table-moves"), "");
        let mut done = Ok(());
        if self.list.departure.is_some() && !self.is_asked() {
            let label = tr!(lang, "viewer-main-line");
            let (button, mut head) =
                (Button::soft(&label), Rect { h: 26.0, y: rect.y + 11.0, ..rect.inset(12.0, 0.0) });
            let rect = head.cut_right(ui.button_width(button, head.h));
            if ui.button("viewer.main-line", rect, button) {
                done = self.replay.leave_variation();
            }
        }
        if self.replay.is_editable() {
            self.tools(ui, &mut body);
        }
        self.refresh(ui);
        self.known_as(ui, &mut body);
        body.cut_bottom(if self.replay.is_editable() { 2.0 } else { 8.0 });
        // Whole rows only, so that none is cut through when the list rests at either end.
        body.h = (body.h / ROW).floor() * ROW;
        if self.list.rows.is_empty() {
            let key = if self.replay.is_editable() { "board-no-moves" } else { "viewer-no-moves" };
            ui.text(&tr!(lang, key), body, Style::CAPTION.centre());
        }
        let (list, ply) = (&mut self.list, self.replay.ply());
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
                for index in in_sight {
                    let Some(&row) = self.list.rows.get(index) else { break };
                    self.name_moves(lang, row);
                    let rect = Rect { y: content.y + index as f32 * ROW, h: ROW, ..content };
                    clicked = self.row(ui, rect.inset(10.0, 0.0), row).or(clicked);
                }
            },
        );
        self.list.scroll = scroll;
        let clicked = clicked.filter(|_| !self.is_asked());
        if let Some((_, Some(rect))) = clicked {
            self.tools.menu = (rect, true);
        }
        if let Err(reason) = clicked.map_or(done, |(row, _)| self.choose(row)) {
            ui.refuse(reason.message(lang));
        }
    }

    /// Cuts a line from the top of `body` for the classic mate on the board, or else the opening.
    fn known_as(&mut self, ui: &mut Ui, body: &mut Rect) {
        let (lang, replay) = (ui.lang, &self.replay);
        if self.list.known.is_none_or(|(step, ..)| step != replay.step()) {
            // A mate ends its line.
            let mate = (replay.ply() == replay.plies()).then(|| self.game.mate_name(replay.view()));
            self.list.known = Some((replay.step(), replay.opening(), mate.flatten()));
        }
        let (id, name, tip, style) = match self.list.known {
            Some((.., Some(code))) => {
                let [name, about] = ["", "-about"].map(|it| tr!(lang, &format!("mate-{code}{it}")));
                (format!("viewer.mate.{code}"), name, about, Style::BODY.bold().colour(CINNABAR))
            }
            Some((_, Some(opening), _)) => {
                let (code, name) = (opening.code, opening.name(lang));
                let tip = format!("{code} {name}");
                (format!("viewer.opening.{code}"), name, tip, Style::sans(13.0).colour(WALNUT))
            }
            _ => return,
        };
        let rect = body.cut_top(22.0).inset(16.0, 0.0).offset(vec2(0.0, -4.0));
        ui.text(&name, rect, style);
        if ui.area(&id, rect).hovered {
            ui.tooltip(rect, &tip);
        }
    }

    fn name_moves(&mut self, lang: Lang, row: Row) {
        let Row::Moves(_, cells) = row else { return };
        for (n, ply) in cells.into_iter().filter_map(|n| n.zip(self.replay.played(n?))) {
            if let Some(name) = self.list.names.get_mut(n - 1).filter(|name| name.is_empty()) {
                *name = self.replay.spell(&self.replay.position(n - 1), &ply.text, lang);
            }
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

    /// Makes the rows anew if the study or the line has changed, and now and then while the engine
    /// works.
    fn refresh(&mut self, ui: &Ui) {
        let (columns, horizon) = (!self.has_secrets(), self.horizon());
        let (list, replay) = (&mut self.list, &self.replay);
        let renamed =
            list.named_for.replace((replay.line(), replay.viewer(), ui.lang)) != list.named_for;
        if renamed {
            list.names = match replay.is_editable() {
                true => vec![String::new(); replay.plies()],
                false => replay.view().notation(ui.lang),
            };
        }
        let wanted = (replay.study().bookmark(), horizon, self.judging);
        let changed = list.made_for.replace(wanted) != list.made_for || renamed;
        if !changed && (!list.stale || ui.is_before(list.made_at + 0.3)) {
            return;
        }
        (list.stale, list.made_at, list.slips) = (false, ui.time(), Default::default());
        list.departure = replay.departure();
        let opinion = self.analysis.as_ref().filter(|_| self.judging);
        let moves = (1..=horizon).map(|n| {
            let column =
                replay.played(n).filter(|_| columns).map_or(0, |ply| ply.seat.min(1).into());
            let slip = opinion.and_then(|analysis| analysis.slip(replay, n));
            slip.inspect(|slip| list.slips[column][usize::from(!slip.blunder)] += 1);
            let comment = (!replay.comment(n).is_empty()).then_some(Row::Comment(n));
            let others = replay.others(n).map(|step| Row::Other(n, step));
            (column, slip.map(|_| Row::Slip(n)).into_iter().chain(comment).chain(others).collect())
        });
        list.rows = rows(moves);
    }
}
