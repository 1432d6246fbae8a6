//! The cloth in the record viewer.

use super::board::{JunqiBoard, Snapshot};
use super::cloth::{self, Corner};
use super::geometry::{Geometry, SIZE};
use super::{cards, pieces, surface};
use crate::games::junqi::{Battle, Outcome, Rank, Step};
use crate::games::{Seat, View};
use crate::i18n::tr;
use crate::render::sound::Sound;
use crate::render::ui::palette::{BLUSH, CINNABAR, GOLD, OCHRE};
use crate::render::ui::{Color, Cut, Rect, Shadow, Style, Ui, Vec2, vec2};
use crate::render::viewer::{Still, TurnReplay};

const CHIP: Vec2 = vec2(36.0, 22.0);

#[derive(Default)]
struct Cloth {
    board: JunqiBoard,
    /// The game as it stood at the move shown, and whose view that is.
    past: Option<(Battle, Option<Seat>)>,
}

pub fn replay() -> Box<dyn TurnReplay> {
    Box::<Cloth>::default()
}

impl TurnReplay for Cloth {
    fn fit(&self, room: Vec2, _: bool) -> Vec2 {
        SIZE * (room / SIZE).min_element()
    }

    fn ink(&self, seat: Seat) -> Color {
        ink(seat)
    }

    fn draw(&mut self, ui: &mut Ui, rect: Rect, still: &Still) -> Option<Seat> {
        let whole = Battle::inside(still.view)?;
        if self.past.take_if(|(_, viewer)| *viewer != still.viewer).is_some() {
            self.board = JunqiBoard::default();
        }
        let shown = self.past.as_ref().map(|(past, _)| past.history().len());
        // Only a single step runs along its way: the board must not lag behind a drag.
        if shown.is_some_and(|shown| shown + 1 == still.ply) {
            self.board.run_next(ui, whole.history());
        }
        self.board.advance(ui, whole.history(), still.ply, true);
        self.past.take_if(|_| shown != Some(still.ply));
        let (battle, _) = &*self.past.get_or_insert_with(|| (whole.after(still.ply), still.viewer));

        let players = battle.field().players();
        let geometry = Geometry::within(rect, players.arm(still.bottom));
        surface::draw(ui, rect, geometry, players);
        self.board.play(ui, rect, geometry, &Snapshot { battle, me: still.viewer, movable: false });
        let chosen = players.seats().filter(|&seat| card(ui, geometry, battle, seat, still));
        let chosen = chosen.fold(None, |_, seat| Some(seat));
        self.board.guesses.menu(ui, rect, geometry, battle);
        chosen
    }

    fn sound(&self, view: &dyn View, n: usize) -> Option<Sound> {
        sound(Battle::inside(view)?.history().get(n.checked_sub(1)?)?)
    }
}

/// Yellow is too pale to write in.
fn ink(seat: Seat) -> Color {
    if seat == 2 { OCHRE } else { pieces::colour(seat) }
}

/// A seat's card, with as many of its known losses as fit, the strongest first. Says whether it
/// was clicked.
fn card(ui: &mut Ui, geometry: Geometry, battle: &Battle, seat: Seat, still: &Still) -> bool {
    let (lang, field) = (ui.lang, battle.field());
    let side = geometry.side(field.players().arm(seat));
    let size = (vec2(268.0, 160.0) * geometry.unit).round();
    let rect = Corner::of(geometry, side, false).card.centred(size.x, size.y);
    let response = ui.area(&format!("junqi.card.{seat}"), rect);
    if response.hovered {
        ui.hand_cursor();
        ui.tooltip(rect, &tr!(lang, "viewer-card-tip"));
    }
    let to_move = battle.turn() == Some(seat);
    ui.card(rect, Shadow::Resting);
    if to_move {
        ui.outline(rect, 12.0, 2.5, GOLD);
    }
    cloth::pointer(ui, rect, side, to_move);
    let mut room = rect.inset(11.0, 7.0);
    let mut row = room.cut_top(24.0);
    let count = tr!(lang, "junqi-count", count = field.army(seat).count());
    row.cut_right(ui.text(&count, row, Style::CAPTION.right()) + 6.0);
    ui.disc(row.cut_left(12.0).center(), 6.0, pieces::colour(seat));
    row.cut_left(6.0);
    let name = still.names.get(usize::from(seat)).map_or("", String::as_str);
    ui.text(name, row, Style::BODY.bold().colour(ink(seat)));
    ui.text(&cards::condition(lang, battle, seat), room.cut_top(20.0), Style::CAPTION);
    room.cut_top(3.0);

    let mut losses = battle.losses(seat);
    losses.sort_by_key(|&rank| Rank::ALL.iter().position(|&it| it == rank));
    let (across, down) = ((room.w / CHIP.x) as usize, (room.h / CHIP.y) as usize);
    let hidden = losses.len().saturating_sub(across * down);
    for (index, &rank) in losses.iter().enumerate().take(across * down) {
        let line = Rect { y: room.y + (index / across) as f32 * CHIP.y, h: CHIP.y - 2.0, ..room };
        let chip = line.column(index % across, across, 2.0);
        if hidden > 0 && index + 1 == across * down {
            ui.text(&format!("+{}", hidden + 1), chip, Style::CAPTION.centre());
        } else {
            ui.fill(chip, 5.0, BLUSH);
            pieces::label(ui, chip.inset(3.0, 0.0), rank, CINNABAR);
        }
    }
    response.clicked
}

pub fn sound(step: &Step) -> Option<Sound> {
    match step.ruling.outcome {
        _ if !step.ruling.exits.is_empty() => Some(Sound::Knockout),
        Outcome::Move => Some(Sound::Tile),
        Outcome::Win => Some(Sound::FightWon),
        Outcome::Lose => Some(Sound::FightLost),
        Outcome::Both => Some(Sound::BothFall),
        Outcome::Pass | Outcome::Resign => None,
    }
}
