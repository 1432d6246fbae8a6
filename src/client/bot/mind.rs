//! Thinking on a thread of its own, so that whoever holds the session can call it off at once.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::timing::{PATIENCE, Timing};
use super::worker::Worker;
use super::{Computer, Pace};
use crate::client::{Nudge, Outside, Session};
use crate::games::{Game, Level, Rules, Seat, View};
use crate::reason::Reason;

/// The number of the wanted question once no more will come.
pub const CLOSED: u64 = u64::MAX;
const LONGEST_DRAW: Duration = Duration::from_millis(400);
const LONGEST_HINT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Move,
    Hint,
    Draw,
}

#[derive(Debug)]
pub enum Answer {
    Move(String),
    Draw(bool),
}

/// A question and the position that it is about: the game's place in the log, its undos and plies.
type Topic = (Ask, u64, u32, usize);

pub struct Question {
    pub number: u64,
    pub topic: Topic,
    pub rules: Rules,
    pub seat: Seat,
    pub view: Box<dyn View>,
    pub opening: String,
    pub moves: Vec<String>,
    pub timing: Timing,
    pub asked: Instant,
}

impl Question {
    /// When an outside engine must be given up.
    pub fn deadline(&self) -> Option<Instant> {
        self.timing.limit.map(|limit| self.asked + limit)
    }
}

/// Dropping it stops the thinking, and kills any engine.
pub struct Mind {
    /// The level whose time it takes.
    level: Level,
    pace: Pace,
    wanted: Arc<AtomicU64>,
    topic: Option<Topic>,
    questions: Option<Sender<Question>>,
    answers: Receiver<(u64, Answer)>,
    thread: Option<JoinHandle<()>>,
}

impl Mind {
    /// `failed` is told why an engine has been given up.
    pub fn start(
        game: &'static dyn Game,
        computer: &Computer,
        pace: Pace,
        nudge: Nudge,
        failed: impl Fn(Reason) + Send + 'static,
    ) -> Result<Self, Reason> {
        let engine = computer.engine.as_deref();
        let engine = engine.map(|path| Outside::new(path, game, &Rules::default(), PATIENCE));
        let ((questions, asked), (answered, answers)) = (channel(), channel());
        let (level, wanted) = (computer.level, Arc::<AtomicU64>::default());
        let worker = Worker {
            game,
            level,
            wanted: wanted.clone(),
            thinker: None,
            engine: engine.transpose()?,
            engine_game: None,
            failed: Box::new(failed),
        };
        let work = move || {
            worker.run(&asked, |number, answer| {
                let _nobody_waits = answered.send((number, answer));
                nudge.nudge();
            });
        };
        let thread = std::thread::Builder::new().name("thinker".into()).spawn(work);
        let thread = Some(thread.map_err(|error| Reason::new("no_thread").with("cause", error))?);
        let level = if computer.engine.is_some() { Level::Skill(5) } else { level };
        Ok(Self { level, pace, wanted, topic: None, questions: Some(questions), answers, thread })
    }

    /// The answer for the session's seat and position, once it is ready. Until then, asking again
    /// costs nothing; asking anything else calls the thinking off.
    pub fn ponder(&mut self, ask: Ask, session: &Session) -> Option<Answer> {
        let (index, undos, plies) = session.moment()?;
        let topic = (ask, index, undos, plies);
        if self.topic != Some(topic) {
            self.rest();
            self.questions.as_ref()?.send(self.question(topic, session)?).ok()?;
            self.topic = Some(topic);
            self.wake();
        }
        let number = self.wanted.load(Ordering::Relaxed);
        let (_, answer) = self.answers.try_iter().find(|(answered, _)| *answered == number)?;
        self.rest();
        Some(answer)
    }

    pub fn rest(&mut self) {
        if self.topic.take().is_some() {
            self.wanted.fetch_add(1, Ordering::Relaxed);
            self.wake();
        }
    }

    fn wake(&self) {
        self.thread.iter().for_each(|thread| thread.thread().unpark());
    }

    fn question(&self, topic: Topic, session: &Session) -> Option<Question> {
        let (state, seat) = (session.state()?, session.seat()?);
        let game = state.running()?;
        let mut timing = Timing::of(self.level, self.pace, state.terms, session.dial(seat));
        timing.thought = match topic.0 {
            Ask::Move => timing.thought,
            Ask::Hint => timing.thought.min(LONGEST_HINT),
            Ask::Draw => timing.thought.min(LONGEST_DRAW),
        };
        Some(Question {
            number: self.wanted.load(Ordering::Relaxed),
            topic,
            rules: state.setup.rules.clone(),
            seat,
            view: session.view()?.duplicate(),
            opening: game.opening.clone(),
            moves: game.plies.iter().map(|ply| ply.text.clone()).collect(),
            timing,
            asked: Instant::now(),
        })
    }
}

impl Drop for Mind {
    fn drop(&mut self) {
        self.wanted.store(CLOSED, Ordering::Relaxed);
        self.questions = None;
        self.wake();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
