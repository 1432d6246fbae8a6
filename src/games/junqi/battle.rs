//! One viewer's game. It holds no rank that the viewer was not shown.

use std::cell::OnceCell;

use super::point::Grid;
use super::{
    Act, Exit, Field, Kind, Layout, Outcome, Piece, PieceId, Players, Point, Rank, Ranks, Ruling,
    clues, diagram, legend, position, scene,
};
use crate::games::legend::{Legend, Remark};
use crate::games::scene::Scene;
use crate::games::{Ply, Seat, View};
use crate::i18n::Lang;
use crate::reason::{Cause, Reason};

/// The last moves before the draw, in which the mover is warned of it.
const WARNED_MOVES: u8 = 10;

/// A ply of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub seat: Seat,
    pub act: Act,
    pub ruling: Ruling,
    /// Every point of a move's way, both ends included; empty for any other act.
    /// [`super::Board::way`] tells which of its links is an arc.
    pub path: Vec<Point>,
    /// The move changed lines, as only an engineer can.
    pub turned: bool,
    pub mover: Option<Piece>,
    pub defender: Option<Piece>,
}

#[derive(Clone)]
pub struct Battle {
    start: Field,
    field: Field,
    history: Vec<Step>,
    /// The seats that resigned only in that they were put out for being away.
    claimed: Vec<Seat>,
    /// By the point on which each piece started; worked out when first asked for.
    possible: OnceCell<Grid<Ranks>>,
}

impl Battle {
    pub(super) fn new(players: Players, first: Seat) -> Self {
        let mut start = Field::empty(players, first);
        players.seats().for_each(|seat| start.deploy(seat, |_| Some(None)));
        Self::from(start)
    }

    pub(super) fn from(start: Field) -> Self {
        let (history, claimed) = (Vec::new(), Vec::new());
        Self { field: start.clone(), start, history, claimed, possible: OnceCell::new() }
    }

    /// The game inside `view`, if it is Junqi.
    pub fn inside(view: &dyn View) -> Option<&Self> {
        (view as &dyn std::any::Any).downcast_ref()
    }

    /// The position now: pieces, where they can go, and each seat's standing.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The position before the first move.
    pub(super) fn start(&self) -> &Field {
        &self.start
    }

    pub fn history(&self) -> &[Step] {
        &self.history
    }

    /// The game as it stood after its first `plies` plies. This replays them, so keep the result.
    pub fn after(&self, plies: usize) -> Self {
        let mut past = Self { claimed: self.claimed.clone(), ..Self::from(self.start.clone()) };
        self.history.iter().take(plies).for_each(|step| past.follow(step.clone()));
        past
    }

    /// A seat's latest move on the board, while it is in.
    pub fn last_move(&self, seat: Seat) -> Option<&Step> {
        let mut moves = self.history.iter().filter(|step| !step.path.is_empty());
        moves.rfind(|step| step.seat == seat).filter(|_| self.field.is_in(seat))
    }

    /// Whether the viewer was shown this seat's layout.
    pub fn sees(&self, seat: Seat) -> bool {
        self.start.army(seat).next().is_some_and(|(_, piece)| piece.rank.is_some())
    }

    /// The known ranks of a seat's pieces that fell in fights, in the order of their falling.
    pub fn losses(&self, seat: Seat) -> Vec<Rank> {
        self.fallen(seat).into_iter().flatten().collect()
    }

    pub(super) fn is_claimed(&self, seat: Seat) -> bool {
        self.claimed.contains(&seat)
    }

    /// The ranks that a piece can still be, by what this viewer has seen.
    /// It is empty only if the referee has lied.
    pub fn possible(&self, piece: PieceId) -> Ranks {
        self.possible.get_or_init(|| clues::deduce(&self.start, &self.history))[piece.0]
    }

    /// Checks an announced ply as far as everyone can, so that all viewers accept the same plies.
    fn read(&self, ply: &Ply) -> Result<Step, Reason> {
        let (seat, act, field) = (ply.seat, ply.text.parse()?, &self.field);
        field.admit(seat, act)?;
        let unsound = || Reason::new("junqi_bad_ruling");
        let ruling = Ruling::parse(&ply.facts).ok_or_else(unsound)?;
        let Act::Move { from, to } = act else {
            let timeout = ruling.timeout && act == Act::Pass;
            let due = Ruling { timeout, ..field.clone().rule(seat, act) };
            let (path, mover, defender) = (Vec::new(), None, None);
            let step = Step { seat, act, ruling, path, turned: false, mover, defender };
            return if step.ruling == due { Ok(step) } else { Err(unsound()) };
        };
        let route = field.route(from, to, true)?;
        let (mover, defender) = (field.piece_at(from), field.piece_at(to));
        let involved = |other| other == seat || defender.is_some_and(|it| it.owner == other);
        let can_be_flag = |&(owner, at): &(Seat, Point)| {
            let unmoved = |piece: Piece| piece.owner == owner && piece.id.0 == at;
            involved(owner)
                && at.kind() == Kind::Headquarters
                && field.piece_at(at).is_some_and(unmoved)
        };
        let can_be_out = |&(other, exit): &(Seat, Exit)| match exit {
            Exit::Flag => other != seat && involved(other) && to.kind() == Kind::Headquarters,
            Exit::NoMoves => involved(other),
            Exit::Timeouts | Exit::Resigned => false,
        };
        let outcome = ruling.outcome;
        let sound = if defender.is_some() { outcome.is_fight() } else { outcome == Outcome::Move }
            && !ruling.timeout
            && ruling.flags.iter().all(can_be_flag)
            && ruling.exits.iter().all(can_be_out);
        let (path, turned) = (route.points, route.turns);
        sound
            .then_some(Step { seat, act, ruling, path, turned, mover, defender })
            .ok_or_else(unsound)
    }

    fn follow(&mut self, step: Step) {
        let field = &mut self.field;
        if let Act::Move { from, to } = step.act {
            field.shift(from, to, step.ruling.outcome);
            for &(seat, at) in &step.ruling.flags {
                field.standings[usize::from(seat)].flag = Some(at);
                if let Some(piece) = field.grid[at].as_mut().filter(|piece| piece.owner == seat) {
                    piece.rank.get_or_insert(Rank::Flag);
                }
            }
            step.ruling.exits.iter().for_each(|&(seat, exit)| field.put_out(seat, exit));
            field.end_turn(step.seat);
        } else {
            field.rule(step.seat, step.act);
        }
        self.history.push(step);
        self.possible.take();
    }
}

impl View for Battle {
    fn learn(&mut self, seat: Seat, layout: &str) -> Result<(), Reason> {
        let layout: Layout = layout.parse()?;
        if !self.history.is_empty() || !self.start.is_in(seat) {
            return Err(Reason::of(Cause::BrokenLog));
        }
        self.start.deploy(seat, |cell| Some(layout.get(cell)));
        *self = self.after(0);
        Ok(())
    }

    fn note_claim(&mut self, seat: Seat) {
        self.claimed.push(seat);
    }

    fn apply(&mut self, ply: &Ply) -> Result<(), Reason> {
        self.read(ply).map(|step| self.follow(step))
    }

    fn predict(&self, text: &str) -> Result<Option<Ply>, Reason> {
        let (seat, act) = (self.field.turn, text.parse()?);
        self.field.admit(seat, act)?;
        if let Act::Move { from, to } = act {
            self.field.check(from, to)?;
            if !self.sees(seat) || self.field.piece_at(to).is_some_and(|it| !self.sees(it.owner)) {
                return Ok(None);
            }
        }
        Ok(Some(self.field.clone().rule(seat, act).announce(seat, act)))
    }

    fn position(&self) -> String {
        position::write(&self.field)
    }

    fn turn(&self) -> Option<Seat> {
        self.field.ending().is_none().then_some(self.field.turn)
    }

    fn legal(&self) -> Vec<String> {
        let known = self.sees(self.field.turn).then(|| self.field.legal());
        known.iter().flatten().map(Act::to_string).collect()
    }

    fn is_forced(&self) -> bool {
        self.field.must_pass()
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.field.is_in(seat)
    }

    fn notation(&self, lang: Lang) -> Vec<String> {
        self.history.iter().map(|step| self.tell(step, lang)).collect()
    }

    fn warning(&self) -> Option<Reason> {
        let left = self.field.moves_to_draw();
        (left <= WARNED_MOVES && self.turn().is_some())
            .then(|| Reason::new("junqi_draw_near").with("moves", left))
    }

    fn diagram(&self, bottom: Seat, lang: Lang) -> String {
        diagram::draw(&self.field, &self.claimed, bottom, lang)
    }

    fn scene(&self, lang: Lang) -> Scene {
        scene::of(self, lang)
    }

    fn legend(&self, viewer: Option<Seat>, lang: Lang) -> Legend {
        legend::of(self, viewer, lang)
    }

    fn remarks(&self, claimed: &[Seat]) -> Vec<Remark> {
        legend::remarks(self, claimed)
    }

    fn duplicate(&self) -> Box<dyn View> {
        Box::new(self.clone())
    }
}
