//! The usual layout of a game of two: its board between two columns of panels.

use super::Table;
use crate::render::panel::{COLUMN, gap};
use crate::render::ui::{Color, Cut, Rect, Ui, Vec2, vec2};

/// What a game says of its board and its sides.
#[derive(Clone, Copy)]
pub struct Columns {
    /// The board's width and height, in any unit.
    pub shape: Vec2,
    /// How narrow the left column may get, to let the board grow.
    pub least_left: f32,
    /// By seat: for its avatar, and for its moves in the list.
    pub colours: [Color; 2],
    pub inks: [Color; 2],
}

impl Table<'_> {
    /// Draws the players, the buttons and the moves at the right of the board. Returns the board's
    /// place, and the left column if there is room for one.
    pub fn columns(&mut self, ui: &mut Ui, area: Rect, columns: Columns) -> (Rect, Option<Rect>) {
        let (Columns { shape, least_left, colours, inks }, compact) = (columns, ui.compact());
        let margin = if compact { vec2(12.0, 12.0) } else { vec2(24.0, 14.5) };
        let room = area.inset(margin.x, margin.y);
        let beside = |left| COLUMN + margin.x + if compact { 0.0 } else { left + margin.x };
        let most = vec2(room.w - beside(least_left), room.h);
        let size = (shape * (most / shape).min_element()).round();
        let mut row = room.centred((size.x + beside(COLUMN)).min(room.w), room.h);
        row.move_to(row.point().round());

        let middle = self.players_and_controls(ui, row.cut_right(COLUMN), colours);
        match compact {
            true => self.tabs_panel(ui, middle, Some(inks)),
            false => self.moves_panel(ui, middle, inks),
        }
        row.cut_right(margin.x);
        let board = row.cut_right(size.x).centred(size.x, size.y);
        row.cut_right(margin.x);
        (board, (!compact).then_some(row))
    }

    /// The two players at the ends of `column`, and the buttons. Returns the room between them.
    pub fn players_and_controls(
        &mut self,
        ui: &mut Ui,
        mut column: Rect,
        colours: [Color; 2],
    ) -> Rect {
        let (height, near) = (self.player_height(ui), self.bottom());
        for (seat, rect) in [(1 - near, column.cut_top(height)), (near, column.cut_bottom(height))]
        {
            self.player(ui, rect, seat, colours[usize::from(seat)]);
        }
        let mut middle = column.inset(0.0, gap(ui));
        self.controls(ui, &mut middle);
        middle
    }

    /// Fills a column with the spectators and the chat.
    pub fn company(&mut self, ui: &mut Ui, mut column: Rect) {
        if !self.at_one_screen() {
            self.watchers_panel(ui, column.cut_top(Self::WATCHERS_HEIGHT));
            column.cut_top(gap(ui));
        }
        self.chat_panel(ui, column);
    }
}
