//! The board in play: it shows a position, slides each move, and takes the player's own.

use super::geometry::{Geometry, PIECE_RADIUS};
use super::pieces::PieceSet;
use super::{marks, surface};
use crate::games::xiangqi::{Line, Move, Piece, Position, Square};
use crate::order::Order;
use crate::render::hand::Hand;
use crate::render::ui::{Cut, KeyCode, Rect, Ui, vec2};

/// What the board is to show.
pub struct Snapshot<'a> {
    pub line: &'a Line,
    /// How many of the line's moves have been played on the board.
    pub ply: usize,
    /// The person at the screen may move now.
    pub movable: bool,
    pub pictures: bool,
}

/// What the player tried.
pub enum Attempt {
    Move(Move),
    /// A piece that cannot be picked up now.
    Touch,
}

/// A piece on its way.
struct Slide {
    path: Move,
    captured: Option<Piece>,
    since: f64,
}

#[derive(Default)]
pub struct XiangqiBoard {
    hand: Hand<Square>,
    /// The last frame's position, and the move that had led to it.
    shown: Option<(Position, Option<Move>)>,
    slide: Option<Slide>,
    /// A move that the player carried out by hand, and that so needs no slide.
    dropped: Option<Move>,
    checked_at: Option<f64>,
}

impl XiangqiBoard {
    pub fn play(
        &mut self,
        ui: &mut Ui,
        geometry: Geometry,
        snapshot: &Snapshot,
    ) -> Option<Attempt> {
        let position = snapshot.line.positions().get(snapshot.ply)?;
        let last = snapshot.ply.checked_sub(1).map(|ply| snapshot.line.moves()[ply]);
        self.notice_change(ui.time(), snapshot, position, last);
        let attempt = self.listen(ui, geometry, position, snapshot.movable);

        ui.on_board(|ui| {
            surface::draw(ui, geometry);
            if let Some(last) = last {
                marks::last_move(ui, geometry, last);
            }
            if let Some(general) = position.checked_general() {
                marks::check(ui, geometry.point(general), geometry.unit());
            }
            let set =
                PieceSet { radius: PIECE_RADIUS * geometry.unit(), pictures: snapshot.pictures };
            self.draw_pieces(ui, geometry, position, set);
            if let Some(since) = self.checked_at {
                marks::call_check(ui, geometry, since);
            }
        });
        attempt
    }

    /// Starts a slide if the board has gone one move forward or back.
    fn notice_change(
        &mut self,
        now: f64,
        snapshot: &Snapshot,
        position: &Position,
        last: Option<Move>,
    ) {
        let dropped = self.dropped.take();
        if self.shown.as_ref().is_some_and(|(shown, _)| shown == position) {
            return;
        }
        (self.hand, self.slide, self.checked_at) = (Hand::default(), None, None);
        let Some((before, undone)) = self.shown.replace((position.clone(), last)) else { return };
        let positions = snapshot.line.positions();
        if let Some(path) = last.filter(|_| positions[snapshot.ply - 1] == before) {
            let slide = Slide { path, captured: before.piece_at(path.to), since: now };
            self.slide = Some(slide).filter(|_| dropped != Some(path));
            self.checked_at = position.checked_general().map(|_| now);
        } else if let Some(m) = undone.filter(|_| positions.get(snapshot.ply + 1) == Some(&before))
        {
            let path = Move { from: m.to, to: m.from };
            self.slide = Some(Slide { path, captured: None, since: now });
        }
    }

    fn listen(
        &mut self,
        ui: &mut Ui,
        geometry: Geometry,
        position: &Position,
        movable: bool,
    ) -> Option<Attempt> {
        let response = ui.area("xiangqi.board", geometry.rect);
        let side = 2.0 * PIECE_RADIUS * geometry.unit();
        for square in Square::all() {
            let rect = Rect::around(geometry.point(square), side, side);
            ui.landmark(&format!("xiangqi.{square}"), rect);
        }
        let pointer = ui.pointer();
        let over = geometry.square_at(pointer);
        let touched =
            over.filter(|&square| response.pressed && position.piece_at(square).is_some());
        let cancelled =
            self.hand.selected.is_some() && (ui.key(KeyCode::Escape) || ui.key(KeyCode::Menu));
        if !movable || cancelled {
            self.hand = Hand::default();
            return touched.map(|_| Attempt::Touch);
        }

        let own = |square| position.piece_at(square).is_some_and(|p| p.color == position.turn());
        let path = |(from, to)| Move { from, to };
        let clicked =
            response.pressed.then(|| self.hand.press(over, pointer, own)).flatten().map(path);
        self.hand.follow(pointer);
        if response.released {
            self.dropped = self.hand.release(over).map(path);
        }
        let usable = |square| {
            let moves = position.legal_moves();
            moves.iter().any(|m| m.from == square || m.to == square && self.holds(m.from))
        };
        if self.hand.dragged().is_some() || response.hovered && over.is_some_and(usable) {
            ui.hand_cursor();
        }
        let refused = touched.filter(|&square| !self.holds(square));
        clicked.or(self.dropped).map(Attempt::Move).or(refused.map(|_| Attempt::Touch))
    }

    fn holds(&self, square: Square) -> bool {
        self.hand.selected == Some(square)
    }

    fn draw_pieces(&mut self, ui: &mut Ui, geometry: Geometry, position: &Position, set: PieceSet) {
        self.slide.take_if(|slide| ui.progress(slide.since, 180) >= 1.0);
        let sliding = self.slide.as_ref().map(|slide| slide.path.to);
        // Until the next frame brings its move, a dropped piece stays where it was let go.
        let dropped = self.dropped.filter(|&m| position.check_move(m).is_ok());
        let mut squares: Vec<_> = Square::all().collect();
        // Far pieces first, so that no shadow falls on a nearer piece.
        squares.order_by(|square| -square.seen_by(geometry.bottom).rank());
        for square in squares.into_iter().filter(|&at| Some(at) != sliding && !self.holds(at)) {
            let source = match dropped {
                Some(m) if m.to == square => m.from,
                Some(m) if m.from == square => continue,
                _ => square,
            };
            if let Some(piece) = position.piece_at(source) {
                set.draw(ui, piece, geometry.point(square));
            }
        }
        if let Some(Slide { path, captured, since }) = self.slide {
            let (from, to) = (geometry.point(path.from), geometry.point(path.to));
            if let Some(captured) = captured {
                let opacity = 1.0 - ui.progress(since, 160).powi(3);
                ui.faded(opacity, |ui| set.draw(ui, captured, to));
            }
            if let Some(piece) = position.piece_at(path.to) {
                let at = from.lerp(to, ui.progress(since, 180));
                set.draw(ui, piece, at);
            }
        }
        self.draw_selected(ui, geometry, position, set);
    }

    fn draw_selected(&self, ui: &mut Ui, geometry: Geometry, position: &Position, set: PieceSet) {
        let Some(from) = self.hand.selected else { return };
        let Some(piece) = position.piece_at(from) else { return };
        let over = geometry.square_at(ui.pointer());
        for m in position.legal_moves().into_iter().filter(|m| m.from == from) {
            let captures = position.piece_at(m.to).is_some();
            marks::target(ui, geometry, m.to, captures, over == Some(m.to));
        }
        let home = geometry.point(from);
        let centre = if self.hand.dragged().is_some() {
            ui.faded(0.35, |ui| set.draw(ui, piece, home));
            ui.pointer().clamp(geometry.grid(-0.3, -0.3), geometry.grid(8.3, 9.3))
        } else {
            home - vec2(0.0, 3.0 * ui.appear(("xiangqi lift", from.index()), 90))
        };
        marks::selection(ui, centre + vec2(0.0, geometry.unit()), geometry.unit());
        set.draw(ui, piece, centre);
    }
}
