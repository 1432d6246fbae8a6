//! The ground with its slab, in the record viewer.

use super::picture::Picture;
use super::pieces::INKS;
use super::places::{BANNER, Places};
use super::{banner, ground, marks, slab};
use crate::games::morris::Line;
use crate::games::{Open, Seat, View};
use crate::render::sound::Sound;
use crate::render::ui::{Color, Rect, Ui, Vec2, vec2};
use crate::render::viewer::{Still, TurnReplay, badge};

struct Ground;

pub fn replay() -> Box<dyn TurnReplay> {
    Box::new(Ground)
}

impl TurnReplay for Ground {
    fn fit(&self, room: Vec2, compact: bool) -> Vec2 {
        room.min(vec2(room.y - BANNER + 2.0 * Places::beside(compact) + 16.0, room.y))
    }

    fn ink(&self, seat: Seat) -> Color {
        INKS[usize::from(seat) % INKS.len()]
    }

    fn draw(&mut self, ui: &mut Ui, rect: Rect, still: &Still) -> Option<Seat> {
        let (line, ply) = (Open::<Line>::inside(still.view)?, still.ply);
        let (position, picture) = (line.positions().get(ply)?, Picture::after(line, ply));
        let Places { banner, geometry, trays, .. } = Places::new(rect, ui.compact(), still.bottom);
        ground::draw(ui, rect);
        let to_move = position.decision().is_none().then(|| position.turn());
        trays.iter().for_each(|tray| tray.draw(ui, position, to_move == Some(tray.seat)));
        picture.draw(ui, geometry);
        slab::coordinates(ui, geometry);
        let unit = geometry.unit();
        trays.iter().for_each(|tray| tray.draw_pieces(ui, position, unit, None));
        banner::explain(ui, banner, line, ply);

        let (blunder, better) = still.slip?;
        marks::hint(ui, geometry, better.parse().ok()?);
        let landing = geometry.point(picture.last?.to);
        badge(ui, landing + vec2(28.0, -28.0) * unit, (15.0 * unit).max(10.0), blunder);
        None
    }

    fn sound(&self, view: &dyn View, n: usize) -> Option<Sound> {
        sound(Open::<Line>::inside(view)?, n)
    }
}

/// The sound of the `n`th move, counted from 1.
pub fn sound(line: &Line, n: usize) -> Option<Sound> {
    let [before, _] = line.positions().get(..=n)?.last_chunk()?;
    Some(match before.mills(line.moves()[n - 1].step).next() {
        Some(_) => Sound::Mill,
        None if before.turn() == 0 => Sound::Twig,
        None => Sound::Pebble,
    })
}
