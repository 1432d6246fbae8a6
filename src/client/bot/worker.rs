//! The thinking thread: an outside engine while it behaves, and else the game's own player.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Receiver;
use std::time::Instant;

use super::mind::{Answer, Ask, CLOSED, Question};
use crate::client::{History, Outside};
use crate::games::{Budget, Game, Level, Rules, Thinker};
use crate::reason::{Cause, Reason};

pub struct Worker {
    pub game: &'static dyn Game,
    pub level: Level,
    pub wanted: Arc<AtomicU64>,
    /// With the rules that it was made for.
    pub thinker: Option<(Rules, Box<dyn Thinker>)>,
    pub engine: Option<Outside>,
    /// The game that the engine last played in.
    pub engine_game: Option<u64>,
    pub failed: Box<dyn Fn(Reason) + Send>,
}

impl Worker {
    pub fn run(mut self, questions: &Receiver<Question>, tell: impl Fn(u64, Answer)) {
        for question in self.greet_engine(questions).into_iter().chain(questions) {
            self.answer(&question).into_iter().for_each(|answer| tell(question.number, answer));
        }
    }

    /// Starts it before it is needed, so that a wrong path is told at once. Returns a question
    /// that came meanwhile, whose clock it may not run out.
    fn greet_engine(&mut self, questions: &Receiver<Question>) -> Option<Question> {
        let first = OnceCell::<Question>::new();
        let late = || {
            if let Some(question) = first.get().map_or_else(|| questions.try_recv().ok(), |_| None)
            {
                first.get_or_init(|| question);
            }
            first.get().and_then(Question::deadline).is_some_and(|end| Instant::now() >= end)
        };
        let unwanted = || self.wanted.load(Ordering::Relaxed) == CLOSED || late();
        match self.engine.as_mut()?.prepare(&unwanted) {
            Err(reason) if reason.is(Cause::EngineStopped) && late() => {
                self.give_engine_up(Reason { values: reason.values, ..Reason::new("engine_slow") });
            }
            Err(reason) => self.give_engine_up(reason),
            Ok(()) => {}
        }
        first.into_inner()
    }

    fn give_engine_up(&mut self, reason: Reason) {
        if !reason.is(Cause::EngineStopped) {
            self.engine = None;
            (self.failed)(reason);
        }
    }

    fn answer(&mut self, question: &Question) -> Option<Answer> {
        let wanted = self.wanted.clone();
        let unwanted = || wanted.load(Ordering::Relaxed) != question.number;
        let by_engine = self.ask_engine(question, &unwanted).map(Answer::Move);
        let answer = by_engine.or_else(|| self.think(question, &unwanted))?;
        while let Some(rest) = question.timing.pause.checked_sub(question.asked.elapsed())
            && !unwanted()
        {
            std::thread::park_timeout(rest);
        }
        Some(answer)
    }

    fn ask_engine(&mut self, question: &Question, unwanted: &dyn Fn() -> bool) -> Option<String> {
        let Question { topic: (ask, game, ..), opening, moves, view, timing, .. } = question;
        let engine = self.engine.as_mut().filter(|_| *ask == Ask::Move && !unwanted())?;
        engine.deadline = question.deadline();
        let fresh = self.engine_game.replace(*game).is_some_and(|last| last != *game);
        let ready = if fresh { engine.prepare(unwanted) } else { Ok(()) };
        let (history, millis) = (History { opening, moves, view: &**view }, timing.millis());
        let chosen = ready.and_then(|()| engine.choose(history, millis, unwanted));
        chosen.map_err(|reason| self.give_engine_up(reason)).ok()
    }

    fn think(&mut self, question: &Question, unwanted: &dyn Fn() -> bool) -> Option<Answer> {
        let Question { rules, seat, view, timing, .. } = question;
        if unwanted() {
            return None;
        }
        let began = Instant::now();
        let used = || match unwanted() {
            true => f32::INFINITY,
            false => began.elapsed().div_duration_f32(timing.thought),
        };
        let budget = Budget { used: &used };
        self.thinker.take_if(|(made_for, _)| made_for != rules);
        let fresh = || (rules.clone(), self.game.thinker(self.level, rules, fastrand::u64(..)));
        let (_, thinker) = self.thinker.get_or_insert_with(fresh);
        if question.topic.0 == Ask::Draw {
            return Some(Answer::Draw(thinker.accepts_draw(&**view, *seat, budget)));
        }
        let chosen = thinker.choose(&**view, *seat, budget);
        let legal = chosen.and_then(|text| view.predict(&text).map(|_| text));
        // The table would otherwise wait for ever.
        let legal = legal.inspect_err(|why| log::error!("a computer player has no move: {why:?}"));
        legal.ok().or_else(|| fastrand::choice(view.legal())).map(Answer::Move)
    }
}
