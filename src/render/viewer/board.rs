//! A replay's board: it shows the position with its drawings, and takes moves. It needs no viewer.

use super::{FindReplays, Plane, Replays, Still, Touch, TurnReplay, replays};
use crate::client::Replay;
use crate::games::scene::{Scene, Spot};
use crate::games::{Drawing, Game, GameTree, Pen, Seat};
use crate::reason::Reason;
use crate::render::ui::palette::{ON_FILL, rgb};
use crate::render::ui::{Color, Cut, Rect, Style, Tint, Ui, Vec2, vec2};

/// How a board is to be shown.
#[derive(Clone, Copy)]
pub struct Pose {
    pub bottom: Seat,
    pub movable: bool,
    pub pictures: bool,
}

pub struct Board {
    pub(super) own: Box<dyn TurnReplay>,
    /// True keeps its moves from being heard.
    pub is_silent: bool,
    /// The last frame's move, for the sound of the next.
    heard: usize,
    /// As last drawn.
    plane: Option<Plane>,
    position: String,
    scene: Option<Scene>,
}

pub fn pen_colour(pen: Pen) -> Color {
    rgb(match pen {
        Pen::Green => 0x15781B,
        Pen::Red => 0xCC2A1F,
        Pen::Blue => 0x1B4DB8,
        Pen::Yellow => 0xE08A00,
    })
}

impl Plane {
    pub fn at(self, spot: &Spot) -> Vec2 {
        self.centre + Vec2::from(spot.at) * self.unit
    }

    /// The distance between neighbouring points.
    pub fn step(self) -> f32 {
        self.unit.abs().min_element()
    }

    /// The index of the point within half a step of `at`.
    pub fn find(self, points: &[Spot], at: Vec2) -> Option<usize> {
        points.iter().position(|it| ((at - self.at(it)) / self.unit).abs().max_element() <= 0.5)
    }

    /// Names the points `PREFIX.POINT` for tests, as parts of the area drawn just before.
    pub fn landmarks(self, ui: &mut Ui, prefix: &str, points: &[Spot]) {
        for spot in points {
            let rect = Rect::around(self.at(spot), self.step() / 2.0, self.step() / 2.0);
            ui.landmark(&format!("{prefix}.{}", spot.name), rect);
        }
    }
}

impl Board {
    pub fn new(game: &dyn Game, find: FindReplays) -> Result<Self, Reason> {
        let Replays::Turns(make) = replays(game, find)? else {
            return Err(Reason::new("no_turns"));
        };
        let (heard, plane, position, scene) = Default::default();
        Ok(Self { own: make(), is_silent: false, heard, plane, position, scene })
    }

    /// The largest size that it takes within `room`.
    pub fn fit(&self, room: Vec2, compact: bool) -> Vec2 {
        self.own.fit(room, compact).floor()
    }

    pub fn ink(&self, seat: Seat) -> Color {
        self.own.ink(seat)
    }

    pub fn colour(&self, seat: Seat) -> Color {
        self.own.colour(seat)
    }

    /// Draws the position shown. Returns a move that was made by hand, which is the caller's to
    /// play, and whose refusal is the caller's to tell.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        replay: &Replay,
        pose: Pose,
    ) -> Option<String> {
        match self.show(ui, rect, replay, &still(replay, pose))? {
            Touch::Move(text) => Some(text),
            _ => None,
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        replay: &Replay,
        still: &Still,
    ) -> Option<Touch> {
        if std::mem::replace(&mut self.heard, still.ply) + 1 == still.ply && !self.is_silent {
            self.own.sound(still.view, still.ply).into_iter().for_each(|it| ui.speaker.play(it));
        }
        let touch = self.own.draw(ui, rect, still);
        if let Some(Touch::Refused(why)) = &touch {
            ui.refuse(why.message(ui.lang));
        }
        self.plane = self.own.plane(rect, ui.compact(), still.bottom);
        let (position, GameTree { game, rules, .. }) =
            (replay.position(still.ply), replay.game_tree());
        if position != self.position {
            self.scene = game.view(rules, &position).ok().map(|view| view.scene(ui.lang));
            self.position = position;
        }
        replay.drawings().iter().for_each(|drawing| self.sketch(ui, drawing));
        touch
    }

    // The rest tell of the board as it was last drawn, and draw over it.

    /// Where a point is, by its name in moves.
    pub fn point(&self, name: &str) -> Option<Vec2> {
        Some(self.plane?.at(self.scene.as_ref()?.points.iter().find(|it| it.name == name)?))
    }

    pub(super) fn name_at(&self, at: Vec2) -> Option<&str> {
        let points = &self.scene.as_ref()?.points;
        Some(&points[self.plane?.find(points, at)?].name)
    }

    pub(super) fn landmarks(&self, ui: &mut Ui, prefix: &str) {
        if let Some((plane, scene)) = self.plane.zip(self.scene.as_ref()) {
            plane.landmarks(ui, prefix, &scene.points);
        }
    }

    pub fn sketch(&self, ui: &mut Ui, drawing: &Drawing) {
        let Drawing { from, to, pen } = drawing;
        if let Some((start, end)) = self.point(from).zip(self.point(to)) {
            ui.landmark(&format!("drawing.{from}.{to}.{pen:?}"), Rect::around(end, 2.0, 2.0));
            self.arrow(ui, start, end, pen_colour(*pen).alpha(0.8));
        }
    }

    /// Marks a legal move: an arrow, or a ring for a piece that is placed, and a cross on whatever
    /// else it takes. A `label` that is not empty goes on the arrow.
    pub fn mark_move(&self, ui: &mut Ui, text: &str, colour: Color, label: &str) {
        let Some((plane, scene)) = self.plane.zip(self.scene.as_ref()) else { return };
        let Some(taps) = scene.moves.iter().find(|it| it.text == text).map(|it| &it.taps) else {
            return;
        };
        let Some(&first) = taps.first() else { return };
        let lifts = taps.len() > 1 && scene.pieces.iter().any(|piece| piece.point == first);
        let at = |tap: usize| plane.at(&scene.points[tap]);
        let (from, to, step) = (at(first), at(taps[usize::from(lifts)]), plane.step());
        ui.landmark(&format!("marked.{text}"), Rect::around(to, 2.0, 2.0));
        self.arrow(ui, from, to, colour);
        ui.on_board(|ui| {
            for taken in taps[1 + usize::from(lifts)..].iter().map(|&tap| at(tap)) {
                for arm in [vec2(0.18, 0.18) * step, vec2(0.18, -0.18) * step] {
                    ui.line(taken - arm, taken + arm, 0.08 * step, colour);
                }
            }
            if !label.is_empty() {
                let size = (0.26 * step).round().max(12.0);
                let style = Style::sans(size).bold().colour(ON_FILL).centre();
                let (width, height) = (ui.measure(label, style) + 0.8 * size, 1.5 * size);
                let centre = to - (to - from).normalize_or_zero() * 0.7 * step;
                let rect = Rect::around(centre, width.max(height), height);
                ui.fill(rect.inset(-1.5, -1.5), height, ON_FILL);
                ui.fill(rect, height, colour.solid());
                ui.text(label, rect, style);
            }
        });
    }

    /// A ring where its ends meet.
    fn arrow(&self, ui: &mut Ui, from: Vec2, to: Vec2, colour: Color) {
        let Some((plane, scene)) = self.plane.zip(self.scene.as_ref()) else { return };
        let (step, way) = (plane.step(), (to - from).normalize_or_zero() * plane.step());
        ui.on_board(|ui| {
            if from == to {
                return ui.ring(
                    to,
                    (scene.art.token_width / 2.0 + 0.04) * step,
                    0.08 * step,
                    colour,
                );
            }
            let (tip, neck) = (to - way * 0.06, to - way * 0.46);
            ui.line(from + way * 0.24, neck, 0.15 * step, colour);
            ui.triangle([tip, neck + way.perp() * 0.24, neck - way.perp() * 0.24], colour);
        });
    }
}

pub(super) fn still(replay: &Replay, Pose { bottom, movable, pictures }: Pose) -> Still<'_> {
    let (view, ply, viewer) = (replay.view(), replay.ply(), replay.viewer());
    Still { view, ply, bottom, viewer, names: &[], slip: None, pictures, movable }
}
