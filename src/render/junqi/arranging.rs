//! The board between games: everyone lays out at once, and the middle says what to do.

use super::cloth::Places;
use super::editor::{Editor, Ground};
use super::geometry::Geometry;
use super::pieces::{self, Face};
use crate::games::junqi::{Field, Layout};
use crate::i18n::tr;
use crate::render::layouts::LayoutLibrary;
use crate::render::table::Table;
use crate::render::ui::{Button, Column, Cut, Shadow, Style, Ui, Vec2};

#[derive(Default)]
pub struct Arranging {
    editor: Editor,
    library: Option<Box<dyn LayoutLibrary>>,
}

impl Arranging {
    /// `start` is the opening position, which says where the other armies stand.
    pub fn frame(&mut self, ui: &mut Ui, geometry: Geometry, start: &Field, table: &mut Table) {
        let (players, me) = (start.players(), table.session.seat());
        let ally = table.session.ally_layout();
        let ally = ally.and_then(|(seat, text)| Some((seat, text.parse::<Layout>().ok()?)));
        if let Some((seat, _)) = ally {
            ui.landmark("junqi.ally", geometry.arm(geometry.side(players.arm(seat)), Vec2::ZERO));
        }
        for (point, piece) in start.pieces().filter(|(_, piece)| Some(piece.owner) != me) {
            let Some(seated) = table.state.seated(piece.owner) else { continue };
            let shown = ally.filter(|(seat, _)| *seat == piece.owner).zip(point.cell());
            let rank = shown.and_then(|((_, layout), (_, cell))| layout.get(cell));
            let back = Face::Back { ally: players.allied(me.unwrap_or(0), piece.owner) };
            let face = rank.map_or(back, Face::Up);
            let rect = geometry.piece(geometry.point(point));
            pieces::draw(ui, rect, piece.owner, face);
            if !seated.ready && rank.is_none() {
                pieces::veil(ui, rect);
            }
        }
        let layout = me.and(table.session.layout()).and_then(|text| text.parse::<Layout>().ok());
        let mut changed = self.middle(ui, geometry, table, layout);
        if let Some((seat, layout)) = me.zip(layout) {
            let ground = Ground { geometry, arm: players.arm(seat), seat };
            changed = self.editor.frame(ui, "junqi.cell", ground, layout).or(changed);
        }
        if let Some(layout) = changed {
            table.set_layout(layout.to_string());
        }
    }

    /// The card between the armies, or between their seats. Returns a layout chosen there.
    fn middle(
        &mut self,
        ui: &mut Ui,
        geometry: Geometry,
        table: &mut Table,
        layout: Option<Layout>,
    ) -> Option<Layout> {
        let (lang, compact) = (ui.lang, ui.compact());
        let seated = table.session.seat().and_then(|seat| table.state.seated(seat));
        let rect = Places::of(geometry, compact).middle;
        ui.cover(rect);
        ui.card(rect, Shadow::Resting);
        let mut inner = if compact { rect.inset(9.0, 9.0) } else { rect.inset(18.0, 14.0) };
        let advice = match seated {
            None => "junqi-arrange-watch",
            Some(seated) if seated.ready => "junqi-arrange-ready",
            Some(_) => "junqi-arrange-how",
        };
        if !compact || seated.is_none() {
            ui.text(&tr!(lang, "junqi-arrange"), inner.cut_top(36.0), Style::brush(22.0).centre());
        }
        let mut column = Column { x: inner.x, y: inner.y + 2.0, width: inner.w };
        ui.paragraph(
            &tr!(lang, advice),
            &mut column,
            Style::sans(if compact { 12.0 } else { 13.0 }).centre(),
        );
        table.step_button(ui, inner.cut_bottom(if compact { 34.0 } else { 40.0 }));
        inner.cut_bottom(if compact { 6.0 } else { 10.0 });

        let (layout, row) = (layout?, inner.cut_bottom(30.0));
        let mut button = |index, name: &str| {
            let label = tr!(lang, &format!("junqi-arrange-{name}"));
            ui.button(&format!("junqi.{name}"), row.column(index, 3, 5.0), Button::outline(&label))
        };
        let mirrored = button(0, "mirror").then(|| layout.mirror());
        let random = button(1, "random").then(|| Layout::random(fastrand::u64(..)));
        if (button(2, "library") || !ui.dropped_files().is_empty()) && self.library.is_none() {
            let open = |folder| super::library(ui, folder, table.session.layout());
            self.library = table.session.folder().map(open);
        }
        random.or(mirrored)
    }

    /// The library, if it is open. A game that starts meanwhile only hides it, so no edit is lost.
    pub fn dialog(&mut self, ui: &mut Ui, table: &mut Table) {
        let library = self.library.as_mut().filter(|_| table.is_arranging());
        if let Some(answer) = library.and_then(|library| library.frame(ui)) {
            self.library = None;
            answer.into_iter().for_each(|text| table.set_layout(text));
        }
    }
}
