//! The engine's best few lines in the position that a replay shows.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use super::Replay;
use super::worker::{Bench, Stretch, Worker, give_way};
use crate::bell;
use crate::client::{History, Outside};
use crate::games::{Budget, Prospect, Seat, View};
use crate::order::Order;
use crate::reason::Reason;

/// Nodes for each line, round after round.
const ROUNDS: [u64; 4] = [4_000, 30_000, 200_000, 1_000_000];
const MOST_THREADS: usize = 4;
const OUTSIDE_MILLIS: u32 = 10_000;
const PATIENCE: Duration = Duration::from_secs(5);

type Report = Result<(Seat, Vec<Prospect>), Reason>;

#[derive(Default)]
pub struct Advice {
    worker: Worker,
    /// The step, and the outside engine that was wanted.
    asked: Option<(usize, Option<PathBuf>)>,
    reports: Option<Receiver<Report>>,
    /// An outside engine that has failed. Our own stands in for it.
    failed: Option<PathBuf>,
    /// The best first, and their worth to `turn`.
    pub lines: Vec<Prospect>,
    pub turn: Seat,
}

impl Advice {
    pub const LINES: usize = 3;

    /// Keeps the engine on the position shown. Says once why an `outside` one has failed.
    pub fn follow(&mut self, replay: &Replay, outside: Option<&Path>) -> Option<Reason> {
        let outside = outside.filter(|&it| Some(it) != self.failed.as_deref()).map(Path::to_owned);
        if self.asked.replace((replay.step(), outside.clone())) != self.asked {
            let (stretch, (tell, reports)) = (Stretch::of(replay, replay.ply()), bell::channel());
            self.worker.give(Box::new(move |bench, budget| {
                let tell = |report| _ = tell.send(report);
                think(&stretch, outside, bench, budget, &tell).unwrap_or_else(|why| tell(Err(why)));
            }));
            (self.lines, self.reports) = (Vec::new(), Some(reports));
        }
        loop {
            match self.reports.as_ref()?.try_recv() {
                Ok(Ok(found)) => (self.turn, self.lines) = found,
                Ok(Err(why)) => {
                    self.failed = self.asked.take()?.1;
                    return Some(why);
                }
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => self.reports = None,
            }
        }
    }

    /// Whether the lines come from an outside engine.
    pub fn is_outside(&self) -> bool {
        self.asked.as_ref().is_some_and(|(_, outside)| outside.is_some())
    }
}

fn think(
    stretch: &Stretch,
    outside: Option<PathBuf>,
    bench: &mut Bench,
    budget: Budget,
    tell: &dyn Fn(Report),
) -> Result<(), Reason> {
    bench.outside.take_if(|(running, _)| Some(&*running) != outside.as_ref());
    let view = stretch.view();
    let Some((view, turn)) = view.as_deref().and_then(|it| Some((it, it.turn()?))) else {
        return Ok(());
    };
    let tell = |lines| tell(Ok((turn, lines)));
    let Some(path) = outside.filter(|_| !Outside::is_too_early(view)) else {
        think_alone(stretch, view, budget, &tell);
        return Ok(());
    };
    let engine = Outside::new(&path, stretch.game, &stretch.rules, PATIENCE)?;
    let moves: Vec<_> = stretch.plies.iter().map(|ply| ply.text.clone()).collect();
    let history = History { opening: &stretch.opening, moves: &moves, view };
    let (_, engine) = bench.outside.get_or_insert((path, engine));
    engine.advise(history, (Advice::LINES, OUTSIDE_MILLIS), &|| budget.is_spent(), &tell)
}

fn think_alone(stretch: &Stretch, view: &dyn View, budget: Budget, tell: &dyn Fn(Vec<Prospect>)) {
    // A new one, since what it learns with the best moves left out would mislead it elsewhere.
    let Some(mut analyst) = stretch.game.analyst() else { return };
    // One core is left to the window.
    let spare = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
    analyst.use_threads(spare.min(MOST_THREADS), give_way);
    for nodes in ROUNDS {
        let (mut lines, mut named) = (Vec::new(), Vec::new());
        while lines.len() < Advice::LINES
            && let Some(line) = analyst.prospect(view, &named, nodes, budget)
        {
            named.push(line.moves[0].clone());
            lines.push(line);
        }
        if budget.is_spent() {
            return;
        }
        lines.order_by(|line| Reverse(line.appraisal.score));
        tell(lines);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Rules, find};

    const TWO_MATES: &str = "4k4/R8/1R7/9/9/9/9/9/9/3K5 w";

    /// The first report with all its lines, and any trouble before it.
    fn ask(replay: &Replay, outside: Option<&str>) -> (Advice, Option<Reason>) {
        let (mut advice, mut trouble) = (Advice::default(), None);
        while advice.lines.len() < Advice::LINES {
            trouble = advice.follow(replay, outside.map(Path::new)).or(trouble);
            assert!(advice.reports.is_some() || advice.lines.len() == Advice::LINES, "it gave up");
            std::thread::sleep(Duration::from_millis(5));
        }
        (advice, trouble)
    }

    fn at(game: &str, position: &str) -> Replay {
        Replay::fresh(find(game).unwrap(), Rules::default(), Some(position)).unwrap()
    }

    fn check(replay: &Replay, Advice { lines, .. }: &Advice) {
        assert_eq!((lines[0].appraisal.ends_in, lines[0].appraisal.lead > 0.9), (Some(1), true));
        for (n, line) in lines.iter().enumerate() {
            let mut referee = replay.referee(0).unwrap();
            line.moves.iter().for_each(|text| drop(referee.play(text).unwrap()));
            assert!(n > 0 || referee.ending().is_some());
            assert!(lines[..n].iter().all(|it| it.moves[0] != line.moves[0]));
        }
    }

    #[test]
    fn three_different_legal_lines_begin_with_the_win() {
        let mill = "oo./..o/.../....../.../..x/xx. 0 0 0 0";
        for replay in [at("xiangqi", TWO_MATES), at("morris", mill)] {
            check(&replay, &ask(&replay, None).0);
        }
    }

    #[test]
    fn our_engine_stands_in_for_one_that_cannot_be_run() {
        let replay = at("xiangqi", TWO_MATES);
        let (advice, trouble) = ask(&replay, Some("/no/such/engine"));
        assert_eq!((&*trouble.unwrap().code, advice.is_outside()), ("engine_missing", false));
        check(&replay, &advice);
    }

    #[test]
    #[ignore = "needs Fairy-Stockfish"]
    fn fairy_stockfish_gives_three_lines_and_follows_the_board() {
        let (mut replay, path) = (at("xiangqi", TWO_MATES), "/usr/games/fairy-stockfish");
        let (mut advice, trouble) = ask(&replay, Some(path));
        assert_eq!((trouble, advice.is_outside()), (None, true));
        check(&replay, &advice);
        replay.play("a8a7").unwrap();
        while advice.follow(&replay, Some(Path::new(path))).is_none() && advice.lines.is_empty() {}
        assert!(advice.is_outside() && advice.turn == 1 && advice.lines[0].appraisal.lead < -0.5);
    }
}
