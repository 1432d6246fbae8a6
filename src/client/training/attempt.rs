//! One try at a task: the moves, the replies, hints and the answer. `judge` says what is right.

use std::time::{Duration, Instant};

use super::adviser::{Adviser, Asked, Effort, Opinion};
use super::task::{Source, Task};
use super::{Mood, mistakes};
use crate::bell;
use crate::client::Replay;
use crate::games::{Drawing, Goal, Pen, Seat};
use crate::i18n::Lang;
use crate::reason::Reason;

/// Milliseconds before a reply, before a wrong move goes back, and between the answer's moves.
pub const REPLY: u64 = 500;
pub const TAKE_BACK: u64 = 800;
const SHOWING: u64 = 900;
/// Of an answer that is only the engine's opinion.
const MOST_GUESSED_PLIES: usize = 16;

/// What comes next.
pub enum Wait {
    Solver,
    /// The engine's best move for the solver.
    Advice(Asked),
    /// The engine's view of the solver's move, and when a reply is due.
    Verdict(Asked, Instant),
    Reply(String, Instant),
    TakeBack(Instant),
    /// The answer's next move.
    Showing(Instant),
    Over,
}

/// The engine's best line.
#[derive(Default)]
pub struct Plan {
    /// From the start, though only the moves from the ply `since` on are the engine's.
    pub line: Vec<String>,
    since: usize,
    pub wins: bool,
}

pub struct Attempt {
    pub task: Task,
    /// Its line may go on past the moves that stand, with one that was taken back.
    pub replay: Replay,
    pub moves: Vec<String>,
    pub solver: Seat,
    pub wait: Wait,
    /// How it is going, and the message `training-say-KEY` about that.
    pub said: (Mood, &'static str),
    /// What was said since a front end last asked, for its sound.
    pub cue: Option<Mood>,
    pub goal: Option<Goal>,
    pub plan: Plan,
    /// For the move to come: 1 shows the piece, and 2 the move.
    pub hints: u8,
    pub missed: bool,
    pub helped: bool,
    pub showing: bool,
    /// The start is known to be a forced win.
    pub is_proved: bool,
    /// The search for the answer to a collection's position.
    survey: Option<Asked>,
    adviser: Option<Adviser>,
}

pub fn after(millis: u64) -> Instant {
    Instant::now() + Duration::from_millis(if cfg!(test) { 0 } else { millis })
}

impl Attempt {
    pub fn new(task: Task) -> Result<Self, Reason> {
        let replay = Replay::fresh(task.game, task.rules.clone(), Some(&task.start))?;
        let solver = replay.view().turn().ok_or(Reason::new("training_no_position"))?;
        let mut attempt = Self {
            goal: task.goal(),
            task,
            replay,
            moves: Vec::new(),
            solver,
            wait: Wait::Solver,
            said: (Mood::Asking, "turn"),
            cue: None,
            plan: Plan::default(),
            hints: 0,
            missed: false,
            helped: false,
            showing: false,
            is_proved: false,
            survey: None,
            adviser: None,
        };
        if let Some(Goal::Play(right)) = attempt.goal {
            let mut legal = attempt.replay.view().legal().into_iter();
            attempt.task.answer.extend(legal.find(|it| it.starts_with(right[0])));
        } else if matches!(attempt.task.source, Source::Collection { .. }) {
            attempt.survey = Some(attempt.ask()?);
        }
        Ok(attempt)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.wait, Wait::Over)
    }

    pub fn takes_moves(&self) -> bool {
        matches!(self.wait, Wait::Solver | Wait::Advice(_)) && !self.showing
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.wait, Wait::Solver | Wait::Over) || self.survey.is_some()
    }

    /// An illegal move gets the rules' reason, and is no miss.
    pub fn play(&mut self, text: &str) -> Result<(), Reason> {
        if !self.takes_moves() {
            return Err(Reason::new(if self.is_over() {
                "training_over"
            } else {
                "not_your_turn"
            }));
        }
        self.push(text)?;
        self.judge()
    }

    pub fn hint(&mut self) -> Result<(), Reason> {
        if self.takes_moves() {
            (self.hints, self.helped) = ((self.hints + 1).min(2), true);
            if self.best().is_none() && matches!(self.wait, Wait::Solver) {
                self.wait = Wait::Advice(self.ask()?);
            }
        }
        Ok(())
    }

    /// A ring round the piece to move, and then the whole move.
    pub fn drawings(&self) -> Vec<Drawing> {
        let best = self.best().filter(|_| self.hints > 0 && self.takes_moves());
        let (Some(best), Some(view)) = (best, best.and_then(|_| self.replay.view_now().ok()))
        else {
            return Vec::new();
        };
        let scene = view.scene(Lang::En);
        let taps = scene.moves.iter().find(|it| it.text == best).map_or(&[][..], |it| &it.taps);
        let name = |tap: usize| scene.points[tap].name.clone();
        let draw = |from, to, pen| Drawing { from: name(from), to: name(to), pen };
        let is_carried = |tap| scene.pieces.iter().any(|it| it.point == tap);
        let (own, taken) = match *taps {
            [] => return Vec::new(),
            [first, ..] if self.hints == 1 => (draw(first, first, Pen::Green), &[][..]),
            [from, to, ref taken @ ..] if is_carried(from) => (draw(from, to, Pen::Green), taken),
            [to, ref taken @ ..] => (draw(to, to, Pen::Green), taken),
        };
        [own].into_iter().chain(taken.iter().map(|&at| draw(at, at, Pen::Red))).collect()
    }

    /// Goes back to where the solver left the answer, and plays the rest.
    pub fn show_answer(&mut self) {
        if self.showing || self.said.0 == Mood::Solved || !self.task.has_answer() {
            return;
        }
        let shared = self.moves.iter().zip(&self.task.answer).take_while(|(a, b)| a == b).count();
        self.rewind(shared);
        (self.showing, self.missed, self.wait) = (true, true, Wait::Showing(after(REPLY)));
        self.said = (Mood::Shown, "showing");
    }

    pub fn can_take_back(&self) -> bool {
        let is_open = !self.showing && self.said.0 != Mood::Solved;
        self.task.is_played_out() && is_open && !self.moves.is_empty()
    }

    /// To before the solver's last move.
    pub fn take_back(&mut self) {
        if self.can_take_back() {
            self.undo_own_move();
            self.said = (Mood::Asking, "turn");
        }
    }

    /// Does what is due, and says whether anything has changed.
    pub fn poll(&mut self) -> Result<bool, Reason> {
        if let Some(survey) = &self.survey {
            // Nothing is judged or shown before the goal is known.
            let Some(opinion) = survey.poll() else { return Ok(false) };
            self.survey = None;
            if let Some(proof) = opinion.filter(Opinion::wins) {
                (self.goal, self.is_proved) = (self.goal.or(Some(Goal::Win)), true);
                // Of a mate that only the engine has seen, there is just the first move.
                if proof.line.len() > 1 && proof.line.starts_with(&self.task.answer) {
                    self.task.answer.clone_from(&proof.line);
                }
                self.plan = Plan { line: proof.line, since: 0, wins: true };
            }
            return Ok(true);
        }
        let now = Instant::now();
        match &self.wait {
            Wait::Advice(asked) | Wait::Verdict(asked, _) => {
                let Some(opinion) = asked.poll() else { return Ok(false) };
                match (std::mem::replace(&mut self.wait, Wait::Solver), opinion) {
                    (Wait::Verdict(_, due), Some(opinion)) => self.weigh(opinion, due),
                    (_, Some(opinion)) => self.take_advice(opinion),
                    (wait, None) => return Err(self.do_without_engine(&wait)),
                }
            }
            Wait::Reply(text, due) if bell::is_due(now, *due) => {
                self.push(&text.clone())?;
                self.after_reply()?;
            }
            Wait::TakeBack(due) if bell::is_due(now, *due) => self.undo_own_move(),
            Wait::Showing(due) if bell::is_due(now, *due) => self.show_next()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn take_advice(&mut self, opinion: Opinion) {
        self.adopt(&opinion);
        if self.showing {
            self.wait = Wait::Showing(after(0));
        }
    }

    fn do_without_engine(&mut self, wait: &Wait) -> Reason {
        match wait {
            Wait::Verdict(..) => self.undo_own_move(),
            _ if self.showing => self.wait = Wait::Over,
            _ => self.hints = 0,
        }
        Reason::new("training_no_engine")
    }

    /// Where no answer is known, the engine plays both sides for a while.
    fn show_next(&mut self) -> Result<(), Reason> {
        let (is_guess, has_ended) = (self.task.answer.is_empty(), self.mover()?.is_none());
        let has_guessed = has_ended || !self.plan.wins && self.moves.len() >= MOST_GUESSED_PLIES;
        match self.best().map(String::from) {
            Some(text) if !(is_guess && has_guessed) => {
                self.push(&text)?;
                self.wait = Wait::Showing(after(SHOWING));
            }
            None if is_guess && !has_guessed => self.wait = Wait::Advice(self.ask()?),
            _ => {
                let key = if is_guess && !self.is_proved { "guessed" } else { "shown" };
                (self.wait, self.said) = (Wait::Over, (Mood::Shown, key));
            }
        }
        Ok(())
    }

    /// None once the game has ended.
    pub fn mover(&self) -> Result<Option<Seat>, Reason> {
        Ok(self.replay.view_now()?.turn())
    }

    /// The next move of the answer or else of the plan, if the moves so far are theirs.
    pub fn best(&self) -> Option<&str> {
        let lines = [&self.task.answer, &self.plan.line].into_iter();
        lines.filter_map(|line| line.strip_prefix(&self.moves[..])?.first()).next().map(|it| &**it)
    }

    pub fn adopt(&mut self, opinion: &Opinion) {
        let line = [&self.moves[..], &opinion.line].concat();
        self.plan = Plan { line, since: self.moves.len(), wins: opinion.wins() };
    }

    pub fn ask(&mut self) -> Result<Asked, Reason> {
        let solver_moves = self.mover()? == Some(self.solver);
        let (proving, judging) = match (&self.task.source, solver_moves) {
            (Source::Mistake(_), _) => (0, mistakes::CLOSE_LOOK),
            (Source::Collection { .. }, true) => (3_000_000, 300_000),
            (Source::Collection { .. }, false) => (1_000_000, 300_000),
            (_, true) => (300_000, 2_000_000),
            (_, false) => (100_000, 400_000),
        };
        let (game, view) = (self.task.game, self.replay.view_now()?);
        let adviser = self.adviser.get_or_insert_with(|| Adviser::start(game));
        Ok(adviser.ask(view, solver_moves, Effort { proving, judging }))
    }

    fn push(&mut self, text: &str) -> Result<(), Reason> {
        self.replay.go(self.moves.len());
        self.replay.play(text)?;
        self.moves.extend(self.replay.played(self.replay.ply()).map(|ply| ply.text.clone()));
        self.hints = 0;
        Ok(())
    }

    fn undo_own_move(&mut self) {
        let is_own = |n: &usize| self.replay.played(n + 1).is_some_and(|it| it.seat == self.solver);
        self.rewind((0..self.moves.len()).rfind(is_own).unwrap_or(0));
    }

    fn rewind(&mut self, plies: usize) {
        if plies < self.plan.since {
            self.plan = Plan::default();
        }
        self.moves.truncate(plies);
        self.replay.go(plies);
        (self.wait, self.hints) = (Wait::Solver, 0);
    }
}
