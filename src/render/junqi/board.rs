//! The board in play: it shows a position, runs each move along its way, and takes the player's.

use super::geometry::{Geometry, along, length};
use super::guesses::Guesses;
use super::pieces::{self, Face};
use super::signs;
use crate::games::Seat;
use crate::games::junqi::{Act, Battle, Outcome, Piece, Point, Step};
use crate::i18n::tr;
use crate::order::Order;
use crate::render::hand::Hand;
use crate::render::ui::palette::{CINNABAR, INK, PINE};
use crate::render::ui::{KeyCode, Rect, Ui};

/// Moves that arrive together are shown one by one, unless there are more than this.
const MOST_QUEUED: usize = 4;
/// Seconds for which a dropped piece waits at its target for the referee's word.
const PATIENCE: f64 = 0.5;

/// The id of the area that takes the pointer.
pub const AREA: &str = "junqi.board";

/// What the board is to show.
pub struct Snapshot<'a> {
    pub battle: &'a Battle,
    /// The seat at the screen; none for a spectator.
    pub me: Option<Seat>,
    /// The person at the screen may move now.
    pub movable: bool,
}

/// What the player tried.
pub enum Attempt {
    Move(Act),
    /// A piece that cannot be picked up now.
    Touch,
}

/// A move on its way, and then its fight.
struct Run {
    step: Step,
    since: f64,
    millis: u32,
}

impl Run {
    fn arrival(&self) -> f64 {
        self.since + f64::from(self.millis) / 1000.0
    }
}

#[derive(Default)]
pub struct JunqiBoard {
    hand: Hand<Point>,
    pub guesses: Guesses,
    /// How many plies are on the board; none before the first frame.
    shown: Option<usize>,
    /// The last few moves, the latest last.
    runs: Vec<Run>,
    /// A move that the player carried out by hand, and that so needs no run.
    dropped: Option<(Point, Point, f64)>,
}

impl JunqiBoard {
    /// Steps towards `wanted` plies of `history`, and says how many to show in this frame.
    /// `hurry` skips the moves that still wait their turn.
    pub fn advance(&mut self, ui: &mut Ui, history: &[Step], wanted: usize, hurry: bool) -> usize {
        let (now, shown) = (ui.time(), *self.shown.get_or_insert(wanted));
        let busy = ui.animate && self.runs.last().is_some_and(|run| now < run.arrival() + 0.1);
        let next = match wanted.checked_sub(shown) {
            Some(0) => return shown,
            Some(1..=MOST_QUEUED) if busy && !hurry => shown,
            Some(1..=MOST_QUEUED) if !hurry => {
                self.start_run(ui, history.get(shown));
                shown + 1
            }
            _ => {
                self.runs.clear();
                wanted
            }
        };
        ui.keep_moving();
        *self.shown.insert(next)
    }

    /// Runs the next ply of `history` at once, even if another is still on its way.
    pub fn run_next(&mut self, ui: &Ui, history: &[Step]) {
        let Some(shown) = self.shown else { return };
        self.start_run(ui, history.get(shown));
        self.shown = Some(shown + 1);
    }

    fn start_run(&mut self, ui: &Ui, step: Option<&Step>) {
        let dropped = self.dropped.take().map(|(from, to, _)| Act::Move { from, to });
        let Some(step) = step.filter(|step| !step.path.is_empty()) else { return };
        let instant = dropped == Some(step.act) || !ui.animate;
        let millis = if instant { 1 } else { (60 * step.path.len() as u32).clamp(180, 480) };
        self.runs.drain(..self.runs.len().saturating_sub(MOST_QUEUED));
        self.runs.push(Run { step: step.clone(), since: ui.time(), millis });
    }

    /// `area` takes the pointer, and the points' ids are `junqi.point.g6` and so on.
    pub fn play(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        geometry: Geometry,
        snapshot: &Snapshot,
    ) -> Option<Attempt> {
        let attempt = self.listen(ui, area, geometry, snapshot);
        let battle = snapshot.battle;
        let latest = battle.history().iter().rfind(|step| !step.path.is_empty()).map(|it| it.seat);
        let mut moves: Vec<_> =
            battle.field().players().seats().flat_map(|seat| battle.last_move(seat)).collect();
        moves.order_by(|step| Some(step.seat) == latest);
        for step in moves {
            signs::path(ui, geometry, &step.path, step.seat, Some(step.seat) == latest);
        }
        self.draw_pieces(ui, geometry, snapshot);
        self.draw_selected(ui, geometry, snapshot);
        self.call_fights(ui, geometry);
        attempt
    }

    fn listen(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        geometry: Geometry,
        snapshot: &Snapshot,
    ) -> Option<Attempt> {
        let response = ui.area(AREA, area);
        for point in geometry.board.points() {
            ui.landmark(&format!("junqi.point.{point}"), geometry.piece(geometry.point(point)));
        }
        if snapshot.movable {
            ui.landmark("junqi.your-move", area);
        }
        let (field, pointer) = (snapshot.battle.field(), ui.pointer());
        let over = geometry.point_at(pointer);
        let under = over.filter(|_| response.hovered).and_then(|point| field.piece_at(point));
        let hidden = under.filter(|piece| piece.rank.is_none());
        let held = self.hand.selected;
        if let Some(piece) = under.filter(|_| self.hand.dragged().is_none()) {
            let rect = geometry.piece(geometry.point(over?));
            self.guesses.explain(ui, rect, snapshot.battle, piece);
        }
        if let Some(piece) = hidden
            && (ui.key(KeyCode::Menu) || response.pressed && held.is_none())
        {
            self.guesses.ask(piece.id);
            return None;
        }
        let own =
            |point| field.piece_at(point).is_some_and(|piece| Some(piece.owner) == snapshot.me);
        let reachable = held.zip(over).is_some_and(|(from, to)| field.reach(from).contains(&to));
        let liftable =
            snapshot.movable && over.is_some_and(|at| own(at) && !field.reach(at).is_empty());
        if self.hand.dragged().is_some() || response.hovered && (reachable || liftable) {
            ui.hand_cursor();
        }
        let touch = under.filter(|_| response.pressed).map(|_| Attempt::Touch);
        if !snapshot.movable || held.is_some() && (ui.key(KeyCode::Escape) || ui.key(KeyCode::Menu))
        {
            self.hand = Hand::default();
            return touch;
        }

        // A piece that can never move is not lifted: a move to its own point says why.
        let stuck = |at| own(at) && field.is_fixed(at);
        if let Some(at) = over.filter(|&at| response.pressed && stuck(at)) {
            self.hand = Hand::default();
            return Some(Attempt::Move(Act::Move { from: at, to: at }));
        }
        let clicked = response.pressed.then(|| self.hand.press(over, pointer, own)).flatten();
        self.hand.follow(pointer);
        let dropped = response.released.then(|| self.hand.release(over)).flatten();
        if let Some((from, to)) = dropped.filter(|_| reachable) {
            self.dropped = Some((from, to, ui.time()));
        }
        let attempt = clicked.or(dropped).map(|(from, to)| Attempt::Move(Act::Move { from, to }));
        attempt.or(touch.filter(|_| self.hand.selected.is_none()))
    }

    fn face(&self, snapshot: &Snapshot, piece: Piece) -> Face {
        let ally = snapshot.battle.field().players().allied(snapshot.me.unwrap_or(0), piece.owner);
        let guess = self.guesses.of(piece.id).map(Face::Guess);
        piece.rank.map(Face::Up).or(guess).unwrap_or(Face::Back { ally })
    }

    fn draw_pieces(&mut self, ui: &mut Ui, geometry: Geometry, snapshot: &Snapshot) {
        self.dropped.take_if(|&mut (.., since)| !ui.is_before(since + PATIENCE));
        let draw = |ui: &mut Ui, piece: Piece, at| {
            pieces::draw(ui, geometry.piece(at), piece.owner, self.face(snapshot, piece));
        };
        let run = self.runs.last().filter(|run| ui.progress(run.since, run.millis + 200) < 1.0);
        let fighters = run.map_or([None; 2], |run| [run.step.defender, run.step.mover]);
        for (point, piece) in snapshot.battle.field().pieces() {
            let busy = fighters.iter().flatten().any(|fighter| fighter.id == piece.id);
            let dropped = self.dropped.filter(|&(from, ..)| from == point);
            if !busy && self.hand.selected != Some(point) {
                draw(ui, piece, geometry.point(dropped.map_or(point, |(_, to, _)| to)));
            }
        }
        let Some(run) = run else { return };
        let (line, outcome) = (geometry.trace(&run.step.path), run.step.ruling.outcome);
        let shares = [1.0, ui.progress(run.since, run.millis)];
        let left = 1.0 - ui.progress(run.arrival(), 200);
        let falls = [outcome.defender_falls(), outcome.attacker_falls()];
        for ((fighter, share), falls) in fighters.into_iter().zip(shares).zip(falls) {
            let (at, _) = along(&line, length(&line) * share);
            if let Some(piece) = fighter {
                ui.faded(if falls { left } else { 1.0 }, |ui| draw(ui, piece, at));
            }
        }
    }

    fn draw_selected(&self, ui: &mut Ui, geometry: Geometry, snapshot: &Snapshot) {
        let field = snapshot.battle.field();
        let Some(from) = self.hand.selected else { return };
        let Some(piece) = field.piece_at(from) else { return };
        let over = geometry.point_at(ui.pointer());
        for to in field.reach(from) {
            signs::target(ui, geometry, to, field.piece_at(to).is_some(), over == Some(to));
        }
        let look = (piece.owner, self.face(snapshot, piece));
        signs::held(ui, geometry, from, look, self.hand.dragged().is_some());
    }

    fn call_fights(&self, ui: &mut Ui, geometry: Geometry) {
        for run in &self.runs {
            let (Act::Move { to, .. }, outcome) = (run.step.act, run.step.ruling.outcome) else {
                continue;
            };
            let colour = match outcome {
                Outcome::Win => PINE,
                Outcome::Lose => CINNABAR,
                Outcome::Both => INK,
                _ => continue,
            };
            let text = tr!(ui.lang, &format!("junqi-fight-{}", outcome.code()));
            signs::call(ui, geometry.point(to), geometry.unit, &text, colour, run.arrival());
        }
    }
}
