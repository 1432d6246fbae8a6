//! What a game gives the viewer.

use super::Track;
use crate::games::{Rules, Seat, View};
use crate::reason::Reason;
use crate::render::sound::Sound;
use crate::render::ui::{Color, Rect, Ui, Vec2};
use crate::store::{Record, Settings};

/// How a game's records are shown.
#[derive(Clone, Copy)]
pub enum Replays {
    Turns(fn() -> Box<dyn TurnReplay>),
    Round(fn(&Record) -> Result<Box<dyn RoundReplay>, Reason>),
}

/// Looks them up by a game's id.
pub type FindReplays = fn(&str) -> Option<Replays>;

/// One moment of a turn-based game.
#[derive(Clone, Copy)]
pub struct Still<'a> {
    /// The game at its line's end, and how many of its moves to show.
    pub view: &'a dyn View,
    pub ply: usize,
    pub bottom: Seat,
    /// Whose knowledge `view` is; with none, it has every secret.
    pub viewer: Option<Seat>,
    /// By seat.
    pub names: &'a [String],
    /// Whether the last move shown was a blunder or only a mistake, and the better move.
    pub slip: Option<(bool, &'a str)>,
    pub pictures: bool,
    /// The side to move can be moved, in a game without secrets.
    pub movable: bool,
}

/// What was done on a board.
pub enum Touch {
    /// It may be illegal, and playing it then says why.
    Move(String),
    Refused(Reason),
    /// A seat whose view is wanted.
    Seat(Seat),
}

/// Where a game's scene lies on screen.
#[derive(Clone, Copy)]
pub struct Plane {
    pub centre: Vec2,
    /// The scene's unit along each axis. It is negative on a board that is turned.
    pub unit: Vec2,
}

#[derive(Clone, Copy)]
pub struct PieceLook {
    /// The distance between two points of the board that it would fit.
    pub step: f32,
    pub pictures: bool,
    /// Tells apart pieces of a kind that are not all alike.
    pub variety: u8,
}

/// A turn-based game's board, away from a table.
pub trait TurnReplay {
    /// The largest size that it takes within `room`.
    fn fit(&self, room: Vec2, compact: bool) -> Vec2;

    fn ink(&self, seat: Seat) -> Color;

    /// That of the seat's pieces, where it is too pale to write in.
    fn colour(&self, seat: Seat) -> Color {
        self.ink(seat)
    }

    fn draw(&mut self, ui: &mut Ui, rect: Rect, still: &Still) -> Option<Touch>;

    /// Of what [`Self::draw`] puts in `rect`. A board without one is not drawn on.
    fn plane(&self, _rect: Rect, _compact: bool, _bottom: Seat) -> Option<Plane> {
        None
    }

    /// For setting up: the board without a piece, as large as fits.
    fn draw_empty(&self, _ui: &mut Ui, _room: Rect, _bottom: Seat, _: &Rules) -> Option<Plane> {
        None
    }

    /// One of its arranger's kinds.
    fn draw_piece(&self, _ui: &mut Ui, _letter: char, _centre: Vec2, _look: PieceLook) {}

    /// May cut a panel of its own from the top of a spare column.
    fn aside(&self, _ui: &mut Ui, _column: &mut Rect, _still: &Still) {}

    /// Draws what stands out along the track, for the line that ends in `view`. Returns a ply that
    /// was asked for there.
    fn marks(
        &self,
        _ui: &mut Ui,
        _track: Rect,
        _view: &dyn View,
        _names: &[String],
    ) -> Option<usize> {
        None
    }

    /// The sound of the `n`th move, counted from 1.
    fn sound(&self, view: &dyn View, n: usize) -> Option<Sound>;
}

/// A real-time round. Its ticks are counted from the first that was recorded.
pub trait RoundReplay {
    /// Makes a seat's field the large one.
    fn watch(&mut self, seat: Seat);

    fn track(&self, at: usize) -> Track;

    /// Draws what stands out along the track, which runs across `rect`.
    fn marks(&self, ui: &mut Ui, rect: Rect);

    fn frame(&mut self, ui: &mut Ui, area: Rect, at: usize, settings: &Settings);
}
