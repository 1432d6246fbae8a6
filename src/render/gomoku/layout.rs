//! The board in the middle of the table's panels.

use super::board::{GomokuBoard, Snapshot, sound};
use super::geometry::Geometry;
use super::marks;
use super::stones::{COLOURS, INKS};
use crate::games::gomoku::Line;
use crate::games::{Open, View};
use crate::reason::Reason;
use crate::render::sound::Sound;
use crate::render::table::{Columns, GameScreen, Table};
use crate::render::ui::{Rect, Ui, vec2};

const COLUMNS: Columns = Columns {
    shape: vec2(700.0, 718.0),
    least_left: 216.0,
    // The ink has an edge at night.
    colours: [INKS[0], COLOURS[1]],
    inks: INKS,
};

pub fn board() -> Box<dyn GameScreen> {
    Box::<GomokuBoard>::default()
}

impl GameScreen for GomokuBoard {
    fn frame(&mut self, ui: &mut Ui, area: Rect, table: &mut Table) {
        let Some(line) = table.view.and_then(Open::<Line>::inside) else { return };
        let (rect, left) = table.columns(ui, area, COLUMNS);
        left.into_iter().for_each(|left| table.company(ui, left));

        let (ply, movable) = (table.shown_plies().min(line.moves().len()), table.may_move());
        let numbered = table.turn().is_none() || ply < line.moves().len();
        let geometry = Geometry::filling(rect);
        match self.play(ui, geometry, &Snapshot { line, ply, movable, numbered }) {
            Some(Ok(point)) if movable => table.play(ui, point.to_string()),
            Some(Ok(_)) => table.refuse_touch(ui, Reason::new("not_your_turn")),
            Some(Err(reason)) => table.refuse_touch(ui, reason),
            None => {}
        }
        table.hint().into_iter().for_each(|point| marks::hint(ui, geometry, point));
        table.over_board(ui, rect);
    }

    fn sound(&self, view: &dyn View) -> Option<Sound> {
        let line = Open::<Line>::inside(view)?;
        sound(line, line.moves().len())
    }
}
