//! `engine xiangqi`: our engine for other programs, in UCI or UCCI, with ranks 0 to 9.

mod commands;
mod go;

use self::commands::{Command, Interrupt};
use self::go::{Order, Thinking};
use super::output::{Failure, Output};
use crate::games::xiangqi::engine::Engine;
use crate::games::xiangqi::{self, Line, Move};
use crate::games::{OpenGame, Rules};
use crate::reason::Reason;

const MOST_MEGABYTES: usize = 4096;
const MOST_THREADS: usize = 64;

struct Dialogue {
    out: Output,
    ucci: bool,
    /// None after a position that could not be read.
    line: Option<Line>,
    banned: Vec<Move>,
    megabytes: usize,
    threads: usize,
    book: bool,
    /// What a UCCI time counts, in milliseconds.
    unit: u64,
    /// The engine is in one or the other, once it has been needed.
    resting: Option<Engine>,
    thinking: Option<Thinking>,
    /// The next search needs a new engine.
    outdated: bool,
}

pub fn run(game: &str, out: Output) -> Result<(), Failure> {
    if crate::games::find(game).map_err(Failure::Usage)?.id() != "xiangqi" {
        return Err(Failure::Usage(Reason::new("engine_game").with("game", game)));
    }
    let mut dialogue = Dialogue {
        out: Output { json: false, ..out },
        ucci: false,
        line: position(&["startpos"]).ok(),
        banned: Vec::new(),
        megabytes: Engine::USUAL_MEGABYTES,
        threads: 1,
        book: true,
        unit: 1,
        resting: None,
        thinking: None,
        outdated: false,
    };
    for command in commands::read()? {
        match dialogue.obey(command) {
            Ok(true) => {}
            Ok(false) => return Ok(()),
            Err(Failure::Failed(why)) => dialogue.complain(&why)?,
            Err(failure) => return Err(failure),
        }
    }
    dialogue.finish(false);
    Ok(())
}

impl Dialogue {
    /// Returns whether to go on.
    fn obey(&mut self, Command { name, rest, interrupt }: Command) -> Result<bool, Failure> {
        let (command, words) = (&*name, &rest.split_whitespace().collect::<Vec<_>>()[..]);
        match command {
            "uci" | "ucci" => self.introduce(command)?,
            "isready" => self.out.say("readyok")?,
            "setoption" => self.set_option(words)?,
            "ucinewgame" | "newgame" => self.outdated = true,
            "position" => self.set_position(words)?,
            // Chinese interfaces leave the word `position` out.
            "fen" | "startpos" => self.set_position(&[&[command], words].concat())?,
            "banmoves" => {
                self.banned = words.iter().map(|text| text.parse()).collect::<Result<_, _>>()?
            }
            "go" => self.go(words, interrupt)?,
            "ponderhit" => self.thinking.iter().for_each(Thinking::hit),
            "stop" => self.finish(true),
            "quit" => {
                self.finish(true);
                return self.out.say(if self.ucci { "bye" } else { "" }).map(|()| false);
            }
            "debug" => {}
            _ => return Err(Reason::new("engine_command").with("text", command).into()),
        }
        Ok(true)
    }

    fn complain(&self, why: &Reason) -> Result<(), Failure> {
        self.out.say(&format!("info string {}", why.message(self.out.lang)))
    }

    fn set_position(&mut self, words: &[&str]) -> Result<(), Reason> {
        (self.line, self.banned) = (None, Vec::new());
        self.line = Some(position(words)?);
        Ok(())
    }

    fn introduce(&mut self, protocol: &str) -> Result<(), Failure> {
        self.ucci = protocol == "ucci";
        let hash =
            format!("type spin default {} min 1 max {MOST_MEGABYTES}", Engine::USUAL_MEGABYTES);
        let threads = format!("type spin default 1 min 1 max {MOST_THREADS}");
        let options = match self.ucci {
            true => [
                format!("hashsize {hash}"),
                format!("threads {threads}"),
                "usebook type check default true".into(),
                "usemillisec type check default true".into(),
            ],
            false => [
                format!("name Hash {hash}"),
                format!("name Threads {threads}"),
                "name OwnBook type check default true".into(),
                "name Ponder type check default false".into(),
            ],
        };
        self.out.say(concat!("id name Lanting ", env!("CARGO_PKG_VERSION")))?;
        self.out.say("id author the Lanting developers")?;
        options.iter().try_for_each(|option| self.out.say(&format!("option {option}")))?;
        self.out.say(&format!("{protocol}ok"))
    }

    /// Takes `name N value V` and UCCI's `N V`. Interfaces set options that no engine of theirs
    /// declared, so an unknown one is no error.
    fn set_option(&mut self, words: &[&str]) -> Result<(), Reason> {
        let lower: Vec<_> = words.iter().map(|word| word.to_lowercase()).collect();
        let mut bare =
            lower.iter().map(String::as_str).filter(|word| !["name", "value"].contains(word));
        let (name, value) = (bare.next().unwrap_or_default(), bare.next().unwrap_or_default());
        let yes = matches!(value, "true" | "on");
        match name {
            "hash" | "hashsize" => {
                self.megabytes = go::number::<usize>(name, Some(value))?.clamp(1, MOST_MEGABYTES);
                self.outdated = true;
            }
            "threads" => self.threads = go::number::<usize>(name, Some(value))?.min(MOST_THREADS),
            "ownbook" | "usebook" => self.book = yes,
            "usemillisec" => self.unit = if yes { 1 } else { 1000 },
            "newgame" | "clearhash" => self.outdated = true,
            _ => {}
        }
        Ok(())
    }

    /// Every `go` is answered, even a wrong one, or an interface would wait for ever.
    fn go(&mut self, words: &[&str], interrupt: Interrupt) -> Result<(), Failure> {
        self.finish(false);
        let line = self.line.clone().ok_or_else(|| Reason::new("engine_no_position"));
        let order =
            line.and_then(|line| Order::read(words, line, &self.banned, self.unit, self.book));
        let mut engine = self.take_engine()?;
        engine.set_threads(self.threads, || {});
        let start = |order| Thinking::start(engine, order, interrupt, self.out, self.ucci);
        match order.and_then(start) {
            Ok(thinking) => self.thinking = Some(thinking),
            Err(why) => {
                self.complain(&why)?;
                self.out.say(go::no_move(self.ucci))?;
            }
        }
        Ok(())
    }

    /// Waits for any search. One that would never end is stopped in any case.
    fn finish(&mut self, at_once: bool) {
        if let Some(thinking) = self.thinking.take() {
            self.resting = thinking.finish(at_once);
        }
    }

    /// A table that is too large for the system gives way to the usual one.
    fn take_engine(&mut self) -> Result<Engine, Failure> {
        let outdated = std::mem::take(&mut self.outdated);
        let kept = self.resting.take().filter(|_| !outdated);
        if let Some(engine) = kept.or_else(|| Engine::try_new(self.megabytes)) {
            return Ok(engine);
        }
        let asked = std::mem::replace(&mut self.megabytes, Engine::USUAL_MEGABYTES);
        let why = Reason::new("engine_memory").with("asked", asked).with("used", self.megabytes);
        self.complain(&why).map(|()| Engine::new(self.megabytes))
    }
}

fn position(words: &[&str]) -> Result<Line, Reason> {
    let mut parts = words.splitn(2, |word| word.eq_ignore_ascii_case("moves"));
    let mut line = Line::new(match parts.next().unwrap_or_default() {
        [start] if start.eq_ignore_ascii_case("startpos") => xiangqi::start(&Rules::default())?,
        [tag, fen @ ..] if tag.eq_ignore_ascii_case("fen") => fen.join(" ").parse()?,
        fen => fen.join(" ").parse()?,
    });
    for (n, text) in (1..).zip(parts.next().unwrap_or_default()) {
        line.play(text).map_err(|why| {
            Reason::new("engine_move").with("n", n).with("move", text).with("code", why.code)
        })?;
    }
    Ok(line)
}
