//! One `go`: its limits, and the thread that searches while commands are still read.

use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::commands::Interrupt;
use crate::cli::output::Output;
use crate::games::Budget;
use crate::games::xiangqi::engine::{Engine, Finding, Limits, book_move};
use crate::games::xiangqi::{Color, Line, Move};
use crate::reason::Reason;

/// What the interface may need to get the move and stop the clock, in milliseconds.
const OVERHEAD: u64 = 30;
/// How many more moves the time is spread over, when that is not given.
const HORIZON: u64 = 28;

pub struct Order {
    line: Line,
    limits: Limits,
    millis: Option<u64>,
    /// No move is given before `stop`; or, when pondering, before `ponderhit` starts the time.
    endless: bool,
    ponders: bool,
    book: bool,
}

pub fn number<T: FromStr>(name: &str, text: Option<&str>) -> Result<T, Reason> {
    let wrong = || Reason::new("engine_number").with("name", name).with("text", text.unwrap_or(""));
    text.and_then(|text| text.parse().ok()).ok_or_else(wrong)
}

pub fn no_move(ucci: bool) -> &'static str {
    if ucci { "nobestmove" } else { "bestmove (none)" }
}

impl Order {
    /// `unit` is what UCCI's times count, in milliseconds.
    pub fn read(
        words: &[&str],
        line: Line,
        banned: &[Move],
        unit: u64,
        book: bool,
    ) -> Result<Self, Reason> {
        let mut limits = Limits { banned: banned.to_vec(), ..Limits::default() };
        let (mut fixed, mut left, mut increment, mut moves) = (None, None, 0, HORIZON);
        let (mut endless, mut ponders, mut only) = (false, false, Vec::<Move>::new());
        let (mut words, red) = (words.iter().copied(), line.current().turn() == Color::Red);
        while let Some(word) = words.next() {
            // A clock that has run out may be reported as negative.
            let mut value =
                || number::<i64>(word, words.next()).map(|n| n.clamp(0, 1 << 40) as u64);
            match (&*word.to_lowercase(), red) {
                ("depth", _) => match words.next() {
                    Some("infinite") => endless = true,
                    text => limits.depth = number::<u64>(word, text)?.min(255) as u8,
                },
                ("mate", _) => limits.depth = (2 * value()? + 8).min(255) as u8,
                ("nodes", _) => limits.nodes = value()?,
                ("movetime", _) => fixed = Some(value()?),
                ("wtime", true) | ("btime", false) => left = Some(value()?),
                ("winc", true) | ("binc", false) => increment = value()?,
                ("time", _) => left = Some(value()? * unit),
                ("increment", _) => increment = value()? * unit,
                ("movestogo", _) => moves = value()?.clamp(1, HORIZON),
                ("infinite", _) => endless = true,
                ("ponder", _) => ponders = true,
                (other, _) => only.extend(other.parse::<Move>()),
            }
        }
        if !only.is_empty() {
            limits.banned.extend(line.current().legal_moves().iter().filter(|m| !only.contains(m)));
        }
        let share = |left: u64| {
            (left / moves + increment * 3 / 4).min(left.saturating_sub(OVERHEAD) * 3 / 4)
        };
        let millis = fixed.or(left.map(share));
        endless |= millis.is_none() && limits.depth == u8::MAX && limits.nodes == u64::MAX;
        // Analysis wants a search, and the book knows no bans.
        let book = book && left.is_some() && !ponders && limits.banned.is_empty();
        Ok(Self { line, limits, millis, endless, ponders, book })
    }
}

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    /// When our time began to run.
    began: OnceLock<Instant>,
}

pub struct Thinking {
    signals: Arc<Signals>,
    endless: bool,
    thread: JoinHandle<Engine>,
}

impl Thinking {
    pub fn start(
        mut engine: Engine,
        order: Order,
        interrupt: Interrupt,
        out: Output,
        ucci: bool,
    ) -> Result<Self, Reason> {
        let (signals, endless, asked) = (Arc::<Signals>::default(), order.endless, Instant::now());
        if !order.ponders {
            signals.began.get_or_init(|| asked);
        }
        let shared = signals.clone();
        let think = move || {
            let Signals { stop, began } = &*shared;
            let used = || match began.get().zip(order.millis.filter(|_| !endless)) {
                _ if stop.load(Relaxed) || interrupt.has_come() => f32::INFINITY,
                Some((began, millis)) => {
                    began.elapsed().as_secs_f32() * 1000.0 / millis.max(1) as f32
                }
                None => 0.0,
            };
            let budget = Budget { used: &used };
            let known =
                order.book.then(|| book_move(&order.line, &mut fastrand::Rng::new())).flatten();
            let moves = known.map(|m| vec![m]).unwrap_or_else(|| {
                let tell = |found: &Finding| drop(out.say(&info(found, asked.elapsed(), ucci)));
                engine.search(&order.line, &order.limits, budget, tell).moves
            });
            while (endless || began.get().is_none()) && !stop.load(Relaxed) {
                thread::park();
            }
            let _nobody_reads = out.say(&match &moves[..] {
                [] => no_move(ucci).into(),
                [best] => format!("bestmove {best}"),
                [best, reply, ..] => format!("bestmove {best} ponder {reply}"),
            });
            engine
        };
        let thread = thread::Builder::new().name("search".into()).spawn(think);
        let thread = thread.map_err(|error| Reason::new("no_thread").with("cause", error))?;
        Ok(Self { signals, endless, thread })
    }

    /// The move that we pondered on was played.
    pub fn hit(&self) {
        self.signals.began.get_or_init(Instant::now);
        self.thread.thread().unpark();
    }

    pub fn finish(self, at_once: bool) -> Option<Engine> {
        let waits = self.endless || self.signals.began.get().is_none();
        self.signals.stop.store(at_once || waits, Relaxed);
        self.thread.thread().unpark();
        self.thread.join().ok()
    }
}

fn info(found: &Finding, spent: Duration, ucci: bool) -> String {
    let Finding { depth, nodes, score, .. } = found;
    let score = match found.mate_in() {
        _ if ucci => score.to_string(),
        Some(moves) => format!("mate {moves}"),
        None => format!("cp {score}"),
    };
    let line: Vec<_> = found.moves.iter().map(Move::to_string).collect();
    let (millis, pace) =
        (spent.as_millis(), (*nodes as f64 / spent.as_secs_f64().max(1e-6)) as u64);
    format!(
        "info depth {depth} score {score} nodes {nodes} nps {pace} time {millis} pv {}",
        line.join(" ")
    )
}
