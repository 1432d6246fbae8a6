//! The interface's commands. They are read on a thread of their own, so that `stop` and `quit`
//! reach a search even while an earlier command waits for it to end.

use std::io::{BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, sync_channel};

use crate::reason::Reason;

/// A position with the longest game's moves fits many times over.
const LINE_BYTES: u64 = 1 << 20;
const LINES_AHEAD: usize = 64;

pub struct Command {
    /// In lower case.
    pub name: String,
    /// The rest of its line.
    pub rest: String,
    pub interrupt: Interrupt,
}

/// Tells whether a `stop` or `quit` has been read since a command.
#[derive(Clone)]
pub struct Interrupt {
    line: u64,
    latest_stop: Arc<AtomicU64>,
}

impl Interrupt {
    pub fn has_come(&self) -> bool {
        self.latest_stop.load(Relaxed) > self.line
    }
}

/// The commands end with the input.
pub fn read() -> Result<Receiver<Command>, Reason> {
    let (sender, commands) = sync_channel(LINES_AHEAD);
    let pass_on = move || {
        let (mut input, latest_stop) = (std::io::stdin().lock(), Arc::<AtomicU64>::default());
        for line in 1.. {
            let mut bytes = Vec::new();
            if !input.by_ref().take(LINE_BYTES).read_until(b'\n', &mut bytes).is_ok_and(|n| n > 0) {
                return;
            }
            let text = String::from_utf8_lossy(&bytes).replace('\u{feff}', "");
            let text = text.trim();
            let (name, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            let (name, rest) = (name.to_lowercase(), rest.to_owned());
            if matches!(&*name, "stop" | "quit") {
                latest_stop.store(line, Relaxed);
            }
            let interrupt = Interrupt { line, latest_stop: latest_stop.clone() };
            if !name.is_empty() && sender.send(Command { name, rest, interrupt }).is_err() {
                return;
            }
        }
    };
    let thread = std::thread::Builder::new().name("commands".into()).spawn(pass_on);
    thread.map(|_| commands).map_err(|error| Reason::new("no_thread").with("cause", error))
}
