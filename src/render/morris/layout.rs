//! The ground with its slab, and the table's panels beside it.

use super::board::{Attempt, MorrisBoard, Snapshot};
use super::picture::{Picture, next_in_hand};
use super::pieces::INKS;
use super::places::Places;
use super::{banner, ground, marks, replay, slab};
use crate::games::morris::{Line, Move, Points, Position};
use crate::games::{Open, View};
use crate::i18n::tr;
use crate::render::panel::{COLUMN, gap};
use crate::render::sound::Sound;
use crate::render::table::{self, Table};
use crate::render::ui::{Cut, Rect, Ui, vec2};

pub fn board() -> Box<dyn table::GameScreen> {
    Box::new(MorrisBoard::default())
}

impl table::GameScreen for MorrisBoard {
    fn frame(&mut self, ui: &mut Ui, area: Rect, table: &mut Table) {
        let Some(line) = table.view.and_then(Open::<Line>::inside) else { return };
        let margin = if ui.compact() { vec2(12.0, 12.0) } else { vec2(24.0, 14.5) };
        let mut room = area.inset(margin.x, margin.y);
        panels(ui, room.cut_right(COLUMN), table);
        room.cut_right(margin.x);
        let places = Places::new(room, ui.compact(), table.bottom());

        let ply = table.shown_plies().min(line.moves().len());
        let position = &line.positions()[ply];
        let Places { ground, geometry, .. } = places;
        let picture = Picture::after(line, ply);
        match self.play(ui, &places, position, picture, table.may_move(), table.turn().is_some()) {
            Some(Attempt::Move(m)) => table.play(ui, m.to_string()),
            Some(Attempt::Refused(reason)) => table.refuse_touch(ui, reason),
            None => {}
        }
        table.hint().into_iter().for_each(|m| marks::hint(ui, geometry, m));

        let foot = Rect { y: ground.bottom() - 13.0, h: 22.0, ..places.banner };
        if self.pending.is_none() {
            banner::explain(ui, foot, line, ply);
        }
        // Otherwise the table has a banner of its own there.
        let live = ply == table.plies() && table.session.is_linked();
        let begun = table.turn().is_some() || ply > 0 && !table.has_result();
        if live && begun && banner::draw(ui, places.banner, table, position, self) {
            self.call_off();
        }
        table.over_board(ui, ground);
    }

    fn sound(&self, view: &dyn View) -> Option<Sound> {
        let line = Open::<Line>::inside(view)?;
        replay::sound(line, line.moves().len())
    }
}

impl MorrisBoard {
    /// Draws the `picture` of a position, and takes a move in it. `running` marks the mover's hand.
    pub fn play(
        &mut self,
        ui: &mut Ui,
        places: &Places,
        position: &Position,
        mut picture: Picture,
        movable: bool,
        running: bool,
    ) -> Option<Attempt> {
        let Places { ground, geometry, trays, .. } = *places;
        let hand = trays[usize::from(position.turn())].hollow;
        let snapshot = Snapshot { position, movable, geometry, ground, hand };
        let attempt = self.listen(ui, &snapshot);
        landmarks(ui, &snapshot);
        self.mark(ui, position, &mut picture);
        let mut made = self.pending;
        if let Some(Attempt::Move(m)) = attempt {
            // The view has it only from the next frame.
            picture.play(position, m);
            made = Some(m);
        }
        self.draw(ui, running, places, &snapshot, &picture, made);
        attempt
    }

    /// `made` is a move that the picture shows and the snapshot's position does not have yet.
    fn draw(
        &self,
        ui: &mut Ui,
        running: bool,
        places: &Places,
        snapshot: &Snapshot,
        picture: &Picture,
        made: Option<Move>,
    ) {
        let Snapshot { position, geometry, .. } = *snapshot;
        let counted = made.map_or(*position, |m| position.after(m));
        ground::draw(ui, places.ground);
        for tray in places.trays {
            tray.draw(ui, &counted, running && tray.seat == position.turn());
        }
        picture.draw(ui, geometry);
        slab::coordinates(ui, geometry);

        let placing = snapshot.movable && position.is_placing() && made.is_none();
        let dragged = self.hand.dragged().filter(|_| placing).map(|_| ui.pointer());
        let aimed = self.hovered.filter(|&point| placing && position.targets(None).has(point));
        if let Some(point) = aimed.filter(|_| dragged.is_none()) {
            let piece = next_in_hand(position);
            ui.faded(0.55, |ui| piece.draw(ui, geometry.point(point), geometry.unit()));
        }
        for tray in places.trays {
            let dragged = dragged.filter(|_| tray.seat == position.turn());
            tray.draw_pieces(ui, &counted, geometry.unit(), dragged);
        }
    }
}

/// Names the points and the mover's hand for tests, and explains a blocked point.
fn landmarks(ui: &mut Ui, snapshot: &Snapshot) {
    let side = 2.0 * marks::RING * snapshot.geometry.unit();
    ui.landmark("morris.hand", snapshot.hand);
    for point in Points::ALL {
        let rect = Rect::around(snapshot.geometry.point(point), side, side);
        ui.landmark(&format!("morris.{point}"), rect);
        let hovered = ui.is_hovered_within("morris.board") && rect.contains(ui.pointer());
        if hovered && snapshot.position.blocked().has(point) {
            ui.tooltip(rect, &tr!(ui.lang, "morris-blocked"));
        }
    }
}

fn panels(ui: &mut Ui, column: Rect, table: &mut Table) {
    let mut middle = table.players_and_controls(ui, column, INKS);
    if ui.compact() || table.at_one_screen() || table.has_result() {
        return table.tabs_panel(ui, middle, Some(INKS));
    }
    table.moves_panel(ui, middle.cut_top((middle.h / 2.0).floor()), INKS);
    middle.cut_top(gap(ui));
    table.tabs_panel(ui, middle, None);
}
