//! A turn-based game in the viewer: its board, with one or two columns of panels.

use super::deck::{Deck, Track};
use super::list::List;
use super::notes::Notes;
use super::{Still, TurnReplay, graph};
use crate::client::{Analysis, Replay};
use crate::games::{GameTree, Seat};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::render::panel::gap;
use crate::render::ui::{Cut, Rect, Ui, vec2};
use crate::store::Settings;

const MOVES_A_SECOND: f64 = 0.8;
/// The least and the most width of a column.
const NARROWEST: f32 = 236.0;
const WIDEST: f32 = 340.0;

pub struct Turns {
    pub replay: Replay,
    /// By seat, where the record has them.
    pub names: Vec<Option<String>>,
    pub(super) analysis: Option<Analysis>,
    pub(super) board: Box<dyn TurnReplay>,
    pub(super) list: List,
    pub(super) notes: Notes,
    pub(super) bottom: Seat,
    /// The last frame's move, for the sound of the next.
    heard: usize,
}

impl Turns {
    pub fn new(tree: GameTree, board: Box<dyn TurnReplay>) -> Result<Self, Reason> {
        let (game, rules) = (tree.game, &tree.rules);
        let name = |seat| {
            let tag = game.seat_tag(seat);
            let found = tree.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(&tag));
            found.map(|(_, name)| name.chars().take(64).collect())
        };
        Ok(Self {
            names: (0..game.terms(rules)?.seats.into()).map(name).collect(),
            analysis: game.analyst().map(|_| Analysis::default()),
            notes: Notes::new(&tree),
            replay: Replay::new(tree)?,
            board,
            list: List::default(),
            bottom: 0,
            heard: 0,
        })
    }

    pub fn is_judged(&self) -> bool {
        self.analysis.is_some()
    }

    pub(super) fn has_secrets(&self) -> bool {
        self.replay.game_tree().game.layouts().is_some()
    }

    /// Stops the engine until the next frame.
    pub fn rest(&mut self) {
        self.analysis.iter_mut().for_each(Analysis::rest);
    }

    pub(super) fn side(&self, lang: Lang, seat: Seat) -> String {
        tr!(lang, &format!("seat-{}-{seat}", self.replay.game_tree().game.id()))
    }

    /// Each seat's player, or else its side.
    pub(super) fn labels(&self, lang: Lang) -> Vec<String> {
        let shared = self.names.windows(2).all(|pair| pair[0] == pair[1]);
        let label = |(seat, name): (Seat, &Option<String>)| {
            name.clone().filter(|_| !shared).unwrap_or_else(|| self.side(lang, seat))
        };
        (0..).zip(&self.names).map(label).collect()
    }

    pub(super) fn see_as(&mut self, ui: &mut Ui, viewer: Option<Seat>) {
        match self.replay.see_as(viewer) {
            Ok(()) => self.bottom = viewer.unwrap_or(self.bottom),
            Err(reason) => ui.refuse(reason.message(ui.lang)),
        }
    }

    /// Fills `area`, and returns where the board is.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        deck: &mut Deck,
        settings: &Settings,
    ) -> Rect {
        let fresh = self.analysis.as_mut().is_some_and(|analysis| analysis.follow(&self.replay));
        let graphed = self.is_judged() && self.replay.plies() > 0;
        let tall = if ui.compact() { 68.0 } else { 92.0 };
        self.steer(ui, area.cut_bottom(if graphed { tall } else { Deck::HEIGHT }), deck);
        let (mut left, board, mut right) = self.places(area, ui.compact());
        let steps = deck.wheel(ui, board);
        self.replay.go(self.replay.ply().saturating_add_signed(steps));

        let before = (self.replay.line(), self.replay.ply());
        self.players(ui, left.as_mut().unwrap_or(&mut right));
        self.engine(ui, &mut right);
        let spare = left.is_some() && !(ui.compact() && self.notes.has_comments);
        if left.is_none() && self.notes.has_comments {
            left = Some(right.cut_bottom((right.h * 0.4).round()));
            right.cut_bottom(gap(ui));
        }
        self.moves(ui, right, fresh);
        if before != (self.replay.line(), self.replay.ply()) {
            deck.pause();
        }
        self.board(ui, board, left.as_mut().filter(|_| spare), settings);
        left.into_iter().for_each(|rect| self.notes.draw(ui, rect, &self.replay));
        board
    }

    fn steer(&mut self, ui: &mut Ui, strip: Rect, deck: &mut Deck) {
        let (at, length) = (self.replay.ply(), self.replay.plies());
        let [number, last] = [at, length].map(|ply| self.replay.number(ply));
        let label = format!("{number:>width$} / {last}", width = last.to_string().len());
        let track = Track { at, length, stride: 1, pace: MOVES_A_SECOND, label };
        let mut marked = None;
        let ply = deck.frame(ui, strip, track, |ui, rect| {
            marked = self.board.marks(ui, rect, self.replay.view(), &self.labels(ui.lang));
            let Some(analysis) = self.analysis.as_ref().filter(|_| length > 0) else { return };
            let names = [0, 1].map(|seat| self.side(ui.lang, seat));
            let sides = [0, 1].map(|seat| (&*names[usize::from(seat)], self.board.ink(seat)));
            graph::draw(ui, rect, &self.replay, analysis, sides);
        });
        marked.inspect(|_| deck.pause());
        self.replay.go(marked.unwrap_or(ply));
    }

    fn board(&mut self, ui: &mut Ui, rect: Rect, spare: Option<&mut Rect>, settings: &Settings) {
        let (view, ply) = (self.replay.view(), self.replay.ply());
        if std::mem::replace(&mut self.heard, ply) + 1 == ply {
            self.board.sound(view, ply).into_iter().for_each(|sound| ui.speaker.play(sound));
        }
        let slip = self.analysis.as_ref().and_then(|analysis| analysis.slip(&self.replay, ply));
        let still = Still {
            view,
            ply,
            bottom: self.bottom,
            viewer: self.replay.viewer(),
            names: &self.labels(ui.lang),
            slip: slip.map(|slip| (slip.blunder, slip.better)),
            pictures: settings.pictures,
        };
        spare.into_iter().for_each(|column| self.board.aside(ui, column, &still));
        if let Some(seat) = self.board.draw(ui, rect, &still) {
            self.see_as(ui, Some(seat));
        }
    }

    /// The left column if there is room for one, the board, and the right column.
    fn places(&self, area: Rect, compact: bool) -> (Option<Rect>, Rect, Rect) {
        let margin = if compact { vec2(12.0, 8.0) } else { vec2(24.0, 14.0) };
        let (room, least) = (area.inset(margin.x, margin.y), NARROWEST + margin.x);
        let size = self.board.fit(room.size() - vec2(least, 0.0), compact).floor();
        let columns = if room.w - size.x >= 2.0 * least { 2.0 } else { 1.0 };
        let width = ((room.w - size.x) / columns - margin.x).min(WIDEST).floor();
        let mut row = room.centred(size.x + columns * (width + margin.x), room.h);
        row.move_to(row.point().round());
        let right = row.cut_right(width);
        row.cut_right(margin.x);
        let mut board = row.cut_right(size.x).centred(size.x, size.y);
        board.move_to(board.point().round());
        ((columns > 1.0).then(|| row.cut_left(width)), board, right)
    }
}
