//! The board in the middle of the table's panels.

use super::board::{Attempt, Snapshot, XiangqiBoard};
use super::geometry::{Geometry, PIECE_RADIUS, SIZE};
use super::{captures, pieces, replay};
use crate::games::xiangqi::{Color, Line, Move};
use crate::games::{Open, View};
use crate::reason::Reason;
use crate::render::panel::{COLUMN, gap};
use crate::render::sound::Sound;
use crate::render::table::{self, Table};
use crate::render::ui::{Cut, Rect, Ui, vec2};

pub fn board() -> Box<dyn table::GameScreen> {
    Box::new(XiangqiBoard::default())
}

impl table::GameScreen for XiangqiBoard {
    fn frame(&mut self, ui: &mut Ui, area: Rect, table: &mut Table) {
        let Some(line) = table.view.and_then(Open::<Line>::inside) else { return };
        let (left, rect, right) = places(area, ui.compact());
        let (ply, pictures) = (table.shown_plies(), table.settings.pictures);
        let bottom = Color::of_seat(table.bottom());

        if let Some(mut left) = left {
            captures::draw(ui, left.cut_top(captures::HEIGHT), line, ply, pictures);
            left.cut_top(gap(ui));
            if !table.at_one_screen() {
                table.watchers_panel(ui, left.cut_top(Table::WATCHERS_HEIGHT));
                left.cut_top(gap(ui));
            }
            table.chat_panel(ui, left);
        }
        players_and_moves(ui, right, table, bottom);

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

/// The left column if there is room for one, the board, and the right column.
fn places(area: Rect, compact: bool) -> (Option<Rect>, Rect, Rect) {
    let (columns, margin) = if compact { (1.0, vec2(12.0, 12.0)) } else { (2.0, vec2(24.0, 14.5)) };
    let room = area.inset(margin.x, margin.y);
    let beside = columns * (COLUMN + margin.x);
    let size = (SIZE * (vec2(room.w - beside, room.h) / SIZE).min_element()).round();
    let mut row = room.centred(size.x + beside, room.h);
    row.move_to(row.point().round());
    let right = row.cut_right(COLUMN);
    row.cut_right(margin.x);
    let board = row.cut_right(size.x).centred(size.x, size.y);
    ((!compact).then(|| row.cut_left(COLUMN)), board, right)
}

fn players_and_moves(ui: &mut Ui, mut column: Rect, table: &mut Table, bottom: Color) {
    let height = table.player_height(ui);
    for (side, rect) in [(!bottom, column.cut_top(height)), (bottom, column.cut_bottom(height))] {
        table.player(ui, rect, side.seat(), pieces::ink(side));
    }
    let mut middle = column.inset(0.0, gap(ui));
    table.controls(ui, &mut middle);
    let colours = Color::ALL.map(pieces::ink);
    match ui.compact() {
        true => table.tabs_panel(ui, middle, Some(colours)),
        false => table.moves_panel(ui, middle, colours),
    }
}
