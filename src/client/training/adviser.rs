//! The prover and the engine, on a thread of their own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::Instant;

use crate::bell;
use crate::games::{Analyst, Budget, Game, Prover, View};

/// Nodes for a mate against the solver, which is nearly always short.
const REFUTING: u64 = 20_000;
/// Seconds for each search, however slow the computer.
const PATIENCE: f32 = 4.0;

/// What to spend on a position.
#[derive(Clone, Copy)]
pub struct Effort {
    /// Nodes for a proof that the solver mates, and then for the engine.
    pub proving: u64,
    pub judging: u64,
}

/// All for the solver, whoever is to move.
pub struct Opinion {
    /// The best move, and all that follows it if the prover found it.
    pub line: Vec<String>,
    /// From -1, lost, to 1, won.
    pub lead: f32,
    /// The game ends by force, as the sign of `lead` says.
    pub forced: bool,
}

impl Opinion {
    pub fn wins(&self) -> bool {
        self.forced && self.lead > 0.0
    }

    pub fn loses(&self) -> bool {
        self.forced && self.lead < 0.0
    }
}

struct Job {
    view: Box<dyn View>,
    solver_moves: bool,
    effort: Effort,
    tell: bell::Sender<Opinion>,
    dropped: Arc<AtomicBool>,
}

/// An opinion to come. Dropping it calls the search off.
pub struct Asked(Receiver<Opinion>, Arc<AtomicBool>);

impl Asked {
    /// Ends with none if the engine has failed.
    pub fn poll(&self) -> Option<Option<Opinion>> {
        match self.0.try_recv() {
            Err(TryRecvError::Empty) => None,
            told => Some(told.ok()),
        }
    }
}

impl Drop for Asked {
    fn drop(&mut self) {
        self.1.store(true, Relaxed);
    }
}

/// Answers in the order of the questions. The thread ends with this.
pub struct Adviser(Sender<Job>);

impl Adviser {
    pub fn start(game: &'static dyn Game) -> Self {
        let (jobs, queue) = channel::<Job>();
        let work = move || {
            let mut mind = Mind { prover: game.prover(), analyst: game.analyst() };
            for job in queue {
                let _may_be_dropped = mind.think(&job).map(|opinion| job.tell.send(opinion));
            }
        };
        let _every_question_then_fails = super::spawn("adviser", Box::new(work));
        Self(jobs)
    }

    pub fn ask(&self, view: Box<dyn View>, solver_moves: bool, effort: Effort) -> Asked {
        let ((tell, told), dropped) = (bell::channel(), Arc::<AtomicBool>::default());
        let asked = Asked(told, dropped.clone());
        let _then_fails = self.0.send(Job { view, solver_moves, effort, tell, dropped });
        asked
    }
}

struct Mind {
    prover: Option<Box<dyn Prover>>,
    analyst: Option<Box<dyn Analyst>>,
}

impl Mind {
    fn think(&mut self, job: &Job) -> Option<Opinion> {
        let (view, Effort { proving, judging }) = (&*job.view, job.effort);
        let clock = || {
            let began = Instant::now();
            move || match job.dropped.load(Relaxed) {
                true => f32::INFINITY,
                // Tests go by nodes alone, so that a busy machine changes no verdict.
                false if cfg!(test) => 0.0,
                false => began.elapsed().as_secs_f32() / PATIENCE,
            }
        };
        let proved = |lead| move |line| Opinion { line, lead, forced: true };
        let proof = self.prover.as_mut().filter(|_| proving > 0).and_then(|prover| {
            let budget = Budget { used: &clock() };
            if job.solver_moves {
                return prover.mate(view, proving, budget).map(proved(1.0));
            }
            let refuted = prover.mate(view, REFUTING, budget).map(proved(-1.0));
            refuted.or_else(|| prover.mated(view, proving, budget).map(proved(1.0)))
        });
        proof.or_else(|| {
            let found =
                self.analyst.as_mut()?.appraise(view, judging, Budget { used: &clock() })?;
            let lead = if job.solver_moves { found.lead } else { -found.lead };
            Some(Opinion { line: vec![found.best?], lead, forced: found.ends_in.is_some() })
        })
    }
}
