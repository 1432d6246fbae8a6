//! Reading a collection's games as tasks, on a thread of its own.

use std::sync::mpsc::{Receiver, TryRecvError};

use super::{Drill, Task, Training};
use crate::bell;
use crate::games::GameTree;
use crate::reason::Reason;

/// Gives the game with this index.
type Read = Box<dyn Fn(usize) -> Result<GameTree, Reason> + Send>;

/// Dropping it stops the reading.
pub struct Gathering {
    key: String,
    count: usize,
    incoming: Receiver<Result<Task, Reason>>,
    tasks: Vec<Task>,
    /// Why each of the others cannot be solved.
    faults: Vec<Reason>,
}

impl Gathering {
    /// `key` names the collection for [`Training::collection`].
    pub fn start(key: String, count: usize, read: Read) -> Result<Self, Reason> {
        let (tell, incoming) = bell::channel();
        let work = move || {
            let mut tasks = (0..count).map(|n| Task::of_tree(&read(n)?));
            let _or_nobody_waits = tasks.try_for_each(|task| tell.send(task).ok());
        };
        super::spawn("collection", Box::new(work))?;
        Ok(Self { key, count, incoming, tasks: Vec::new(), faults: Vec::new() })
    }

    /// How many games are read, of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.tasks.len() + self.faults.len(), self.count)
    }

    /// Ends with the drill, and how many games are left out of it.
    pub fn poll(&mut self, training: &Training) -> Option<(Result<Drill, Reason>, usize)> {
        loop {
            match self.incoming.try_recv() {
                Ok(Ok(task)) => self.tasks.push(task),
                Ok(Err(why)) => self.faults.push(why),
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => break,
            }
        }
        let drill = match self.faults.first().filter(|_| self.tasks.is_empty()) {
            Some(why) => Err(why.clone()),
            None => Drill::list(training, std::mem::take(&mut self.tasks)),
        };
        Some((drill.map(|drill| drill.tallied_as(&self.key)), self.faults.len()))
    }
}

impl Training {
    /// How many of a collection were solved, of how many, when it was last open.
    pub fn collection(&self, key: &str) -> Option<[usize; 2]> {
        self.desk().progress.collections.get(key).copied()
    }
}
