//! A thread on which an engine works for a replay. Nothing ever waits for it.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Sender, channel};

use thread_priority::ThreadPriority;

use super::Replay;
use crate::client::Outside;
use crate::games::{Analyst, Budget, Ending, Game, GameTree, Ply, Rules, View};

/// No rule of repetition looks further back.
const HISTORY: usize = 120;
/// Of 99, where 50 is usual. On a laptop with two cores, frames would else wait for two engines.
const PRIORITY: u8 = 20;

/// What the thread keeps from one job to the next.
#[derive(Default)]
pub struct Bench {
    pub analyst: Option<Box<dyn Analyst>>,
    pub outside: Option<(PathBuf, Outside)>,
}

type Job = Box<dyn FnOnce(&mut Bench, Budget) + Send>;

/// Dropping it ends the thread.
#[derive(Default)]
pub struct Worker {
    jobs: Option<Sender<(Job, Arc<AtomicBool>)>>,
    /// Of the latest job.
    dismissed: Arc<AtomicBool>,
}

impl Worker {
    /// Calls off the job before. If no thread can be had, this one is dropped undone.
    pub fn give(&mut self, job: Job) {
        self.dismiss();
        let jobs = self.jobs.get_or_insert_with(|| {
            let (jobs, queue) = channel::<(Job, Arc<AtomicBool>)>();
            let work = move || {
                give_way();
                let mut bench = Bench::default();
                for (job, dismissed) in queue.into_iter().filter(|it| !it.1.load(Relaxed)) {
                    let used = || if dismissed.load(Relaxed) { f32::INFINITY } else { 0.0 };
                    job(&mut bench, Budget { used: &used });
                }
            };
            let _or_the_queue_is_gone =
                std::thread::Builder::new().name("analyst".into()).spawn(work);
            jobs
        });
        let _seen_by_its_silence = jobs.send((job, self.dismissed.clone()));
    }

    pub fn dismiss(&mut self) {
        std::mem::take(&mut self.dismissed).store(true, Relaxed);
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.dismiss();
    }
}

/// Enough of a line to judge one of its positions, however long the line is.
pub struct Stretch {
    pub game: &'static dyn Game,
    pub rules: Rules,
    pub opening: String,
    pub plies: Vec<Ply>,
}

impl Stretch {
    /// Up to the position after so many moves.
    pub fn of(replay: &Replay, ply: usize) -> Self {
        let (GameTree { game, rules, .. }, first) =
            (replay.game_tree(), ply.saturating_sub(HISTORY));
        let plies = (first + 1..=ply).filter_map(|n| replay.played(n).cloned()).collect();
        Self { game: *game, rules: rules.clone(), opening: replay.position(first), plies }
    }

    pub fn view(&self) -> Option<Box<dyn View>> {
        let mut view = self.game.view(&self.rules, &self.opening).ok()?;
        self.plies.iter().try_for_each(|ply| view.apply(ply)).ok().map(|()| view)
    }

    pub fn ending(&self) -> Option<Ending> {
        let mut referee = self.game.referee(&self.rules, Some(&self.opening)).ok()?;
        self.plies.iter().try_for_each(|ply| referee.redo(ply).map(drop)).ok()?;
        referee.ending()
    }
}

/// Lowers the calling thread's priority.
pub fn give_way() {
    let low = PRIORITY.try_into().map(ThreadPriority::Crossplatform);
    let _or_it_stays_as_it_is = low.map(ThreadPriority::set_for_current);
}
