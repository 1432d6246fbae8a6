//! An outside engine, such as Pikafish, run by its path. Only this computer's user ever names one.

mod dialect;
mod gomocup;
mod lines;
mod process;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use self::dialect::Dialect;
use self::gomocup::Brain;
use self::process::{Process, Silence};
use crate::games::xiangqi::{Line, Xiangqi};
use crate::games::{Budget, Game, Level, Open, Rules, View};
use crate::reason::{Cause, Reason};

/// An engine that has not answered `uci` by then is also asked `ucci`.
const SECOND_GREETING: Duration = Duration::from_millis(1500);
/// What starting may take beyond the patience: weights are loaded then.
const START: Duration = Duration::from_secs(5);

/// A turn-based game up to now.
#[derive(Clone, Copy)]
pub struct History<'a> {
    pub opening: &'a str,
    pub moves: &'a [String],
    pub view: &'a dyn View,
}

/// After a failure, or a wait that is no longer wanted, the process is killed. It is started again
/// when next needed.
pub struct Outside {
    path: PathBuf,
    xiangqi: bool,
    /// The opening that is called `startpos`.
    usual: String,
    /// How long past its time it may take.
    patience: Duration,
    /// When all patience ends, because a clock is running.
    pub deadline: Option<Instant>,
    running: Option<(Process, Dialect)>,
    /// Present if it speaks Gomocup's protocol, and so is never `running`.
    brain: Option<Brain>,
}

impl Outside {
    /// The path in `engine:PATH`.
    pub fn path_in(text: &str) -> Option<&Path> {
        let (word, path) = text.split_once([':', '：'])?;
        word.eq_ignore_ascii_case("engine").then(|| Path::new(path))
    }

    /// Whether this is the game for which players have engines.
    pub fn is_made_for(game: &dyn Game) -> bool {
        game.id() == "xiangqi"
    }

    /// Starts nothing yet. The protocols cannot keep a secret, or play in real time.
    pub fn new(
        path: &Path,
        game: &dyn Game,
        rules: &Rules,
        patience: Duration,
    ) -> Result<Self, Reason> {
        if game.layouts().is_some() || game.live().is_some() {
            return Err(Reason::new("engine_wrong_game").with("game", game.id()));
        }
        if path.as_os_str().is_empty() {
            return Err(Reason::new("engine_no_path"));
        }
        let (xiangqi, plain) = (Self::is_made_for(game), Rules::default());
        let usual = game.referee(if xiangqi { &plain } else { rules }, None)?.opening();
        let (path, brain) = (path.to_owned(), Brain::of(game));
        Ok(Self { path, xiangqi, usual, patience, deadline: None, running: None, brain })
    }

    /// Has it running, and ready for a game that it has not seen.
    pub fn prepare(&mut self, unwanted: &dyn Fn() -> bool) -> Result<(), Reason> {
        if self.brain.is_some() {
            return self.prepare_brain(unwanted);
        }
        let (mut process, dialect) =
            self.running.take().map_or_else(|| self.start(unwanted), Ok)?;
        dialect.new_game().into_iter().for_each(|line| process.say(line));
        process.say("isready");
        let time = self.at_most(START + self.patience);
        listen(&process, time, unwanted, |line| (line == "readyok").then_some(()))
            .map_err(|silence| self.explain(silence, &mut process, time))?;
        self.running = Some((process, dialect));
        Ok(())
    }

    /// A legal move, or what went wrong.
    pub fn choose(
        &mut self,
        history: History,
        millis: u32,
        unwanted: &dyn Fn() -> bool,
    ) -> Result<String, Reason> {
        if self.brain.is_some() {
            return self.ask_brain(history, millis, unwanted);
        }
        // An engine knows only moves in turn. So we play a head start, and it begins after that.
        if Self::is_too_early(history.view) {
            let mut ours = Xiangqi.thinker(Level::Skill(4), &Rules::default(), fastrand::u64(..));
            return ours.choose(history.view, 0, Budget::ENDLESS);
        }
        let (mut process, dialect) = self.show(history, unwanted)?;
        let (go, granted) = dialect.go(millis);
        process.say(&go);
        let time = self.at_most(granted + self.patience);
        let said = listen(&process, time, unwanted, answer)
            .map_err(|silence| self.explain(silence, &mut process, time))?;
        let ply = dialect.read(&said).and_then(|text| history.view.predict(&text).ok()?);
        let ply =
            ply.ok_or_else(|| self.named(Reason::new("engine_illegal")).with("move", said))?;
        self.running = Some((process, dialect));
        Ok(ply.text)
    }

    /// Whether the game is still in a head start.
    pub fn is_too_early(view: &dyn View) -> bool {
        Open::<Line>::inside(view).is_some_and(Line::in_head_start)
    }

    /// Takes it running, and tells it the position.
    fn show(
        &mut self,
        history: History,
        unwanted: &dyn Fn() -> bool,
    ) -> Result<(Process, Dialect), Reason> {
        let line = Open::<Line>::inside(history.view).filter(|line| line.head_start() > 0);
        let (opening, moves) = match line.map(|line| (line, line.head_start())) {
            Some((line, skip)) => (line.positions()[skip].to_string(), &history.moves[skip..]),
            None => (history.opening.to_owned(), history.moves),
        };
        if self.running.is_none() {
            self.prepare(unwanted)?;
        }
        let (process, dialect) = self.running.take().ok_or_else(|| Reason::new("no_game"))?;
        let mut words = vec![match opening == self.usual {
            true => "position startpos".to_owned(),
            false => format!("position fen {opening}"),
        }];
        words.extend((!moves.is_empty()).then(|| "moves".to_owned()));
        words.extend(moves.iter().map(|text| dialect.write(text)));
        process.say(&words.join(" "));
        Ok((process, dialect))
    }

    fn spawn(&self) -> Result<Process, Reason> {
        Process::start(&self.path).map_err(|error| match self.path.exists() {
            true => self.named(Reason::new("engine_cannot_run")).with("cause", error),
            false => self.named(Reason::new("engine_missing")),
        })
    }

    fn start(&self, unwanted: &dyn Fn() -> bool) -> Result<(Process, Dialect), Reason> {
        let (mut options, time) = (Vec::new(), self.at_most(START + self.patience));
        let mut greet = |process: &Process, word, time| {
            process.say(word);
            listen(process, self.at_most(time), unwanted, |line| {
                options.extend(dialect::option_in(line));
                ["uciok", "ucciok"].contains(&line).then(|| line == "ucciok")
            })
        };
        let mut process = self.spawn()?;
        let ucci = match greet(&process, "uci", if self.xiangqi { SECOND_GREETING } else { time }) {
            // Some UCCI engines quit at any other first word.
            Err(Silence::Ended) if self.xiangqi => {
                process = self.spawn()?;
                greet(&process, "ucci", time)
            }
            Err(Silence::Late) if self.xiangqi => match greet(&process, "ucci", time) {
                // It was only slow, and the second greeting may change its dialect.
                Ok(false) => greet(&process, "uci", time).map(|_| false),
                other => other,
            },
            other => other,
        };
        let ucci = ucci.map_err(|silence| match silence {
            Silence::Late => self.named(Reason::new("engine_mute")),
            other => self.explain(other, &mut process, time),
        })?;
        let dialect = Dialect { ucci, options, xiangqi: self.xiangqi };
        dialect.settings().for_each(|line| process.say(&line));
        Ok((process, dialect))
    }

    fn at_most(&self, time: Duration) -> Duration {
        self.deadline.map_or(time, |end| time.min(end.saturating_duration_since(Instant::now())))
    }

    fn explain(&self, silence: Silence, process: &mut Process, time: Duration) -> Reason {
        self.named(match silence {
            Silence::Ended => Reason::of(Cause::EngineCrashed).with("status", process.status()),
            Silence::Late => {
                Reason::of(Cause::EngineHung).with("seconds", format!("{:.1}", time.as_secs_f32()))
            }
            Silence::Unwanted => Reason::of(Cause::EngineStopped),
        })
    }

    fn named(&self, reason: Reason) -> Reason {
        reason.with("path", self.path.display())
    }
}

/// The move with which a search ends.
fn answer(line: &str) -> Option<String> {
    let mut words = line.split_whitespace();
    let first = words.next().filter(|word| ["bestmove", "nobestmove"].contains(word))?;
    Some(words.next().unwrap_or(first).to_owned())
}

/// Reads lines until `pick` makes something of one.
fn listen<T>(
    process: &Process,
    time: Duration,
    unwanted: &dyn Fn() -> bool,
    mut pick: impl FnMut(&str) -> Option<T>,
) -> Result<T, Silence> {
    let until = Instant::now() + time;
    loop {
        if let Some(found) = pick(&process.hear(until, unwanted)?) {
            return Ok(found);
        }
    }
}
