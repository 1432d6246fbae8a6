//! The engine's opinion of a replay's positions, worked out on a thread of its own.

use std::sync::mpsc::{Receiver, TryRecvError};

use super::Replay;
use super::worker::{Stretch, Worker};
use crate::bell;
use crate::games::{Analyst, Appraisal, Budget, Ending, Ply, Seat, Verdict};

/// Nodes for each position: a glance that soon fills the graph, and then a closer look.
const PASSES: [u64; 2] = [6_000, 200_000];
/// How many positions the thread is given at a time.
const BATCH: usize = 64;
/// How much of the lead, which runs from -1 to 1, a move must throw away.
const MISTAKE: f32 = 0.2;
const BLUNDER: f32 = 0.3;

#[derive(Clone, Debug)]
pub struct Finding {
    pub position: String,
    pub turn: Seat,
    pub appraisal: Appraisal,
}

impl Finding {
    /// For the first seat.
    pub fn lead(&self) -> f32 {
        if self.turn == 0 { self.appraisal.lead } else { -self.appraisal.lead }
    }

    fn lead_of(&self, seat: Seat) -> f32 {
        if seat == 0 { self.lead() } else { -self.lead() }
    }
}

/// A move that was clearly worse than the engine's.
#[derive(Clone, Copy, Debug)]
pub struct Slip<'a> {
    pub blunder: bool,
    /// The position before it, and what should have been played there.
    pub position: &'a str,
    pub better: &'a str,
}

/// What each pass has made of one step.
#[derive(Clone, Default)]
struct Slot {
    tried: [bool; PASSES.len()],
    found: [Option<Box<Finding>>; PASSES.len()],
    /// It was judged as the end of the game.
    is_end: bool,
}

/// A batch that the thread has.
struct Errand {
    pass: usize,
    steps: Vec<usize>,
    findings: Receiver<(usize, Finding)>,
}

/// Findings are kept by step, so the lines of one study share them, and no edit loses any.
#[derive(Default)]
pub struct Analysis {
    slots: Vec<Slot>,
    worker: Worker,
    errand: Option<Errand>,
    /// The line that is being worked on, or is finished.
    line: Option<usize>,
    /// How many findings that line lacks.
    missing: usize,
}

impl Analysis {
    /// Keeps the engine on the chosen line, and says whether it has found anything new.
    pub fn follow(&mut self, replay: &Replay) -> bool {
        self.slots.resize(replay.game_tree().steps.len(), Slot::default());
        let fresh = self.collect();
        let is_another = self.line.replace(replay.line()) != self.line;
        if is_another {
            self.errand = None;
            self.worker.dismiss();
            // Real records play on through a repetition, so only the last position has ended.
            for &step in &replay.line[..replay.plies()] {
                if self.slots[step].is_end {
                    self.slots[step] = Slot::default();
                }
            }
        }
        if is_another || fresh {
            let untried = replay.line.iter().flat_map(|&step| self.slots[step].tried);
            self.missing = untried.filter(|tried| !tried).count();
        }
        if self.errand.is_none() && self.missing > 0 {
            self.errand = self.send(replay);
        }
        fresh
    }

    fn collect(&mut self) -> bool {
        let mut fresh = false;
        while let Some(Errand { pass, steps, findings }) = &self.errand {
            match findings.try_recv() {
                Ok((step, finding)) => {
                    let slot = &mut self.slots[step];
                    slot.is_end = finding.appraisal.ends_in == Some(0);
                    (slot.tried[*pass], slot.found[*pass]) = (true, Some(finding.into()));
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    steps.iter().for_each(|&step| self.slots[step].tried[*pass] = true);
                    self.errand = None;
                }
            }
            fresh = true;
        }
        fresh
    }

    /// Frees the processor until the next [`Self::follow`].
    pub fn rest(&mut self) {
        (self.worker, self.errand, self.line) = Default::default();
    }

    /// The share of the work that is done, while it goes on.
    pub fn progress(&self, replay: &Replay) -> Option<f32> {
        let all = PASSES.len() * replay.line.len();
        self.errand.as_ref().map(|_| 1.0 - self.missing as f32 / all as f32)
    }

    /// The best that is known of the position after so many moves.
    pub fn finding(&self, replay: &Replay, ply: usize) -> Option<&Finding> {
        self.slots.get(*replay.line.get(ply)?)?.found.iter().rev().find_map(Option::as_deref)
    }

    /// Judges the `n`th move by findings of one pass, since two passes may differ by themselves.
    pub fn slip(&self, replay: &Replay, n: usize) -> Option<Slip<'_>> {
        let played = replay.played(n)?;
        let (from, to) = (self.slots.get(replay.line[n - 1])?, self.slots.get(replay.line[n])?);
        let mut passes = from.found.iter().zip(&to.found).rev();
        let (before, after) = passes.find_map(|(from, to)| from.as_ref().zip(to.as_ref()))?;
        let loss = before.lead_of(played.seat) - after.lead_of(played.seat);
        let better = before.appraisal.best.as_deref().filter(|_| loss >= MISTAKE)?;
        let slip = Slip { blunder: loss >= BLUNDER, position: &before.position, better };
        (better != played.text).then_some(slip)
    }

    /// Gives the thread the next positions in a row that lack a finding. What is in sight is first.
    fn send(&mut self, replay: &Replay) -> Option<Errand> {
        let lacks = |pass: usize, ply: usize| !self.slots[replay.line[ply]].tried[pass];
        let near = replay.ply().saturating_sub(1);
        let first = |pass| (near..replay.line.len()).chain(0..near).find(|&ply| lacks(pass, ply));
        let (pass, first) = (0..PASSES.len()).find_map(|pass| Some((pass, first(pass)?)))?;
        let plies = (first..replay.line.len()).take(BATCH).take_while(|&ply| lacks(pass, ply));
        let steps: Vec<_> = plies.map(|ply| replay.line[ply]).collect();
        let (last, tree) = (first + steps.len() - 1, replay.game_tree());
        let judged = (last == replay.plies()).then(|| Stretch::of(replay, last).ending()).flatten();
        let is_recorded = judged.is_some() && replay.departure().is_none();
        let job = Job {
            start: Stretch::of(replay, first),
            stops: steps.iter().map(|&step| (step, tree.steps[step].ply.clone())).collect(),
            nodes: PASSES[pass],
            ending: if is_recorded { tree.result(judged) } else { judged },
        };
        let (tell, findings) = bell::channel();
        self.worker.give(Box::new(move |bench, budget| {
            bench.analyst = bench.analyst.take().or_else(|| job.start.game.analyst());
            bench.analyst.iter_mut().for_each(|it| _ = job.run(&mut **it, budget, &tell));
        }));
        Some(Errand { pass, steps, findings })
    }
}

struct Job {
    /// Up to the first stop.
    start: Stretch,
    /// Each step, and the move that leads to it.
    stops: Vec<(usize, Option<Ply>)>,
    nodes: u64,
    /// At the last stop.
    ending: Option<Ending>,
}

impl Job {
    fn run(
        &self,
        analyst: &mut dyn Analyst,
        budget: Budget,
        tell: &bell::Sender<(usize, Finding)>,
    ) -> Option<()> {
        let (mut view, Stretch { game, rules, .. }) = (self.start.view()?, &self.start);
        for (n, (step, ply)) in (1..).zip(&self.stops) {
            if let Some(ply) = ply.as_ref().filter(|_| n > 1) {
                view.apply(ply).ok()?;
            }
            let position = view.position();
            let turn = game.referee(rules, Some(&position)).ok()?.turn();
            let ending = self.ending.as_ref().filter(|_| n == self.stops.len());
            let ended = ending.map(|ending| Appraisal::ended(outcome(ending, turn)));
            let appraisal = ended.or_else(|| analyst.appraise(&*view, self.nodes, budget));
            if budget.is_spent() {
                return None;
            }
            if let Some(appraisal) = appraisal {
                tell.send((*step, Finding { position, turn, appraisal })).ok()?;
            }
        }
        Some(())
    }
}

fn outcome(ending: &Ending, seat: Seat) -> f32 {
    match ending.verdict {
        Verdict::Win if ending.winners.contains(&seat) => 1.0,
        Verdict::Win => -1.0,
        Verdict::Draw | Verdict::Void => 0.0,
    }
}
