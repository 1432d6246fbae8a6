//! A layout on one arm, rearranged by swapping pieces. It serves a table and a lone arm alike.

use super::geometry::Geometry;
use super::pieces::{self, Face};
use super::signs;
use crate::games::Seat;
use crate::games::junqi::{Arm, Layout, Point};
use crate::i18n::Lang;
use crate::render::hand::Hand;
use crate::render::ui::palette::PINE;
use crate::render::ui::{Cut, KeyCode, Tint, Ui, vec2};

/// Where an army stands, and whose colour it has.
#[derive(Clone, Copy)]
pub struct Ground {
    pub geometry: Geometry,
    pub arm: Arm,
    pub seat: Seat,
}

#[derive(Default)]
pub struct Editor {
    hand: Hand<usize>,
    /// The two cells last exchanged by clicks, and when.
    swapped: Option<(usize, usize, f64)>,
}

impl Editor {
    /// Draws the pieces over an arm that is already there. Returns the layout after a swap; a
    /// forbidden one gets a toast. The cells' ids are `ID.0` to `ID.29`.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        id: &str,
        ground: Ground,
        layout: Layout,
    ) -> Option<Layout> {
        let Ground { geometry, arm, seat } = ground;
        let at = |cell| geometry.point(Point::of_cell(arm, cell));
        let response = ui.area(id, geometry.arm(geometry.side(arm), vec2(28.0, 21.0)));
        (0..30).for_each(|cell| ui.landmark(&format!("{id}.{cell}"), geometry.piece(at(cell))));
        let pointer = ui.pointer();
        let over = geometry.point_at(pointer).and_then(Point::cell);
        let over = over.filter(|&(found, _)| found == arm).map(|(_, cell)| cell);

        let held = self.hand.selected;
        if held.is_some() && (ui.key(KeyCode::Escape) || ui.key(KeyCode::Menu)) {
            self.hand = Hand::default();
        }
        let picks = |cell| layout.get(cell).is_some() && held.is_none_or(|held| held == cell);
        let clicked = response.pressed.then(|| self.hand.press(over, pointer, picks)).flatten();
        self.hand.follow(pointer);
        let dropped = response.released.then(|| self.hand.release(over)).flatten();
        let swap = clicked.or(dropped).map(|(one, other)| layout.swap(one, other));
        let changed =
            swap.and_then(|swap| swap.map_err(|why| ui.refuse(why.message(ui.lang))).ok());
        if changed.is_some() {
            self.swapped = clicked.map(|(one, other)| (one, other, ui.time()));
        }

        let (layout, held) = (changed.unwrap_or(layout), self.hand.selected);
        for cell in (0..30).filter(|&cell| Some(cell) != held) {
            let Some(rank) = layout.get(cell) else { continue };
            let centre = match self.swapped {
                Some((one, other, since)) if cell == one || cell == other => {
                    at(one + other - cell).lerp(at(cell), ui.progress(since, 180))
                }
                _ => at(cell),
            };
            let (rect, allowed) =
                (geometry.piece(centre), held.is_none_or(|held| layout.swap(held, cell).is_ok()));
            if over == Some(cell) && (response.hovered || response.held) {
                ui.hand_cursor();
                ui.fill(
                    rect.inset(-4.0, -4.0),
                    8.0,
                    PINE.solid().alpha(if allowed { 0.45 } else { 0.0 }),
                );
                if ui.lang == Lang::En && held.is_none() {
                    ui.tooltip(rect, &rank.name(ui.lang));
                }
            }
            pieces::draw(ui, rect, seat, Face::Up(rank));
            if !allowed {
                pieces::veil(ui, rect);
            }
        }
        if let Some((cell, rank)) = held.and_then(|cell| Some((cell, layout.get(cell)?))) {
            let dragged = self.hand.dragged().is_some();
            signs::held(ui, geometry, Point::of_cell(arm, cell), (seat, Face::Up(rank)), dragged);
        }
        changed
    }
}
