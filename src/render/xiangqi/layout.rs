//! The board in the middle of the table's panels.

use super::board::{Attempt, Snapshot, XiangqiBoard};
use super::geometry::{Geometry, PIECE_RADIUS, SIZE};
use super::{captures, pieces, replay};
use crate::games::xiangqi::{Color, Line, Move};
use crate::games::{Open, View};
use crate::reason::Reason;
use crate::render::panel::{COLUMN, gap};
use crate::render::sound::Sound;
use crate::render::table::{self, Columns, Table};
use crate::render::ui::{Cut, Rect, Ui};

pub fn board() -> Box<dyn table::GameScreen> {
    Box::new(XiangqiBoard::default())
}

impl table::GameScreen for XiangqiBoard {
    fn frame(&mut self, ui: &mut Ui, area: Rect, table: &mut Table) {
        let Some(line) = table.view.and_then(Open::<Line>::inside) else { return };
        let inks = Color::ALL.map(pieces::ink);
        let columns = Columns { shape: SIZE, least_left: COLUMN, colours: inks, inks };
        let (rect, left) = table.columns(ui, area, columns);
        let (ply, pictures) = (table.shown_plies(), table.settings.pictures);
        let bottom = Color::of_seat(table.bottom());

        if let Some(mut left) = left {
            captures::draw(ui, left.cut_top(captures::HEIGHT), line, ply, pictures);
            left.cut_top(gap(ui));
            table.company(ui, left);
        }

        let snapshot = Snapshot { line, ply, movable: table.may_move(), pictures };
        let geometry = Geometry { rect, bottom };
        match self.play(ui, geometry, &snapshot) {
            Some(Attempt::Move(m)) => table.play(ui, m.to_string()),
            Some(Attempt::Touch) => table.refuse_touch(ui, Reason::new("xiangqi_not_your_piece")),
            None => {}
        }
        if let Some(Move { from, to }) = table.hint() {
            let way = [geometry.point(from), geometry.point(to)];
            table::draw_hint(ui, &way, (PIECE_RADIUS + 3.0) * geometry.unit());
        }
        table.over_board(ui, rect);
    }

    fn sound(&self, view: &dyn View) -> Option<Sound> {
        let line = Open::<Line>::inside(view)?;
        replay::sound(line, line.moves().len())
    }
}
