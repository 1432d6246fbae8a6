//! The board in play: it shows a position, and takes the player's stone.

use super::geometry::Geometry;
use super::picture::Picture;
use super::{stones, surface};
use crate::games::gomoku::{Line, Point};
use crate::reason::Reason;
use crate::render::sound::Sound;
use crate::render::ui::{Cut, Rect, Ui};

/// What the board is to show.
pub struct Snapshot<'a> {
    pub line: &'a Line,
    /// How many of the line's moves have been played on the board.
    pub ply: usize,
    /// The person at the screen may move now.
    pub movable: bool,
    pub numbered: bool,
}

#[derive(Default)]
pub struct GomokuBoard {
    /// Kept, since forbidden points take a search to find.
    picture: Option<Picture>,
    /// When the last stone was put down, if that was seen.
    placed_at: Option<f64>,
    /// The stone goes down when the button comes up here, so sliding off calls it back.
    pressed: Option<Point>,
}

impl GomokuBoard {
    /// Returns a point that was clicked, or why it cannot be played on one's own turn.
    pub fn play(
        &mut self,
        ui: &mut Ui,
        geometry: Geometry,
        snapshot: &Snapshot,
    ) -> Option<Result<Point, Reason>> {
        self.follow(ui.time(), snapshot)?;
        let picture = self.picture.as_ref()?;
        let response = ui.area("gomoku.board", geometry.rect);
        for point in Point::all() {
            let rect = Rect::around(geometry.point(point), geometry.pitch, geometry.pitch);
            ui.landmark(&format!("gomoku.{point}"), rect);
        }
        let over = geometry.point_at(ui.pointer());
        if response.pressed {
            self.pressed = over;
        }
        let clicked = over.filter(|_| response.released && self.pressed.take() == over);
        let check = |point| picture.position.check_move(point).map(|()| point);
        let aimed = over.filter(|_| response.hovered);
        let free = aimed.filter(|&point| snapshot.movable && check(point).is_ok());

        let landed = self.placed_at.map_or(1.0, |since| ui.progress(since, 120));
        ui.on_board(|ui| {
            picture.draw(ui, geometry, snapshot.numbered, landed);
            surface::coordinates(ui, geometry, aimed);
        });
        if let Some(point) = free {
            let (seat, centre) = (picture.position.turn(), geometry.point(point));
            ui.hand_cursor();
            ui.faded(0.55, |ui| stones::draw(ui, seat, point.index(), centre, geometry.radius()));
        }
        // The second half of a double click needs no answer.
        let just_placed = self.placed_at.is_some_and(|since| ui.is_before(since + 0.5));
        clicked.filter(|point| !just_placed || picture.moves.last() != Some(point)).map(check)
    }

    fn follow(&mut self, now: f64, &Snapshot { line, ply, .. }: &Snapshot) -> Option<()> {
        let (position, moves) = (line.after(ply)?, &line.moves()[..ply]);
        let shown = self.picture.as_ref();
        if !shown.is_some_and(|it| it.position == position && it.moves == moves) {
            self.placed_at = shown.filter(|it| it.moves.len() + 1 == ply).map(|_| now);
            self.picture = Picture::after(line, ply);
        }
        Some(())
    }
}

/// The sound of the `n`th move, counted from 1.
pub fn sound(line: &Line, n: usize) -> Option<Sound> {
    let seat = line.last().owner(*line.moves().get(n.checked_sub(1)?)?)?;
    Some([Sound::Slate, Sound::Shell][usize::from(seat)])
}
