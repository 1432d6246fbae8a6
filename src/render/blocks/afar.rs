//! One player's field on the projector.

use super::tiles::FIELD;
use super::{geometry, rival, teams, well};
use crate::games::blocks::{Player, Size, is_modern};
use crate::games::{Follower, Rules, Seat};
use crate::render::ui::{Cut, Rect, Ui};

/// As large as fits. It is empty before the first round.
pub fn field(ui: &mut Ui, room: Rect, rules: &Rules, round: Option<&dyn Follower>, seat: Seat) {
    let size = if is_modern(rules) { Size::MODERN } else { Size::CLASSIC };
    let (rect, player) = (geometry::fit(room.inset(2.0, 2.0), size), round.and_then(Player::of));
    let team = player.and_then(|it| *it.opening().teams.get(usize::from(seat))?);
    ui.fill(rect.inset(-2.0, -2.0), 4.0, teams::colour(team.unwrap_or(0)));
    ui.fill(rect, 2.0, FIELD);
    let Some((player, field)) = player.and_then(|it| Some((it, it.field(seat)?))) else { return };
    ui.clipped(rect, |ui| {
        let opacity = if field.out { 0.3 } else { 1.0 };
        ui.faded(opacity, |ui| well::heap(ui, &field.grid, rect, field.out));
        if field.is_playing(player.opening()) {
            well::falling(ui, field.piece, rect, size);
        }
    });
    if player.opening().is_modern() && !field.out {
        rival::meter(ui, field, player.opening(), rect, (rect.w / 30.0).max(3.0));
    }
}
