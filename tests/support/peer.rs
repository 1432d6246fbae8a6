//! A running `lanting --json`, driven through its standard streams.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use super::ports::Ports;

/// Only ends a test that hangs: no test passes or fails by its speed.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Cargo does not name it to the library's own tests, which lie one folder below it.
fn program() -> PathBuf {
    let above = || std::env::current_exe().unwrap().parent().unwrap().with_file_name("lanting");
    option_env!("CARGO_BIN_EXE_lanting").map_or_else(above, PathBuf::from)
}

/// The path of the first release, which `tools/first-release` builds from the history.
pub fn first_release() -> &'static str {
    static BUILT: LazyLock<String> = LazyLock::new(|| {
        let tool = Path::new(env!("CARGO_MANIFEST_DIR")).join("tools/first-release");
        let built = Command::new(tool).output().unwrap();
        assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
        String::from_utf8(built.stdout).unwrap().trim().into()
    });
    &BUILT
}

/// A hall of its own on this computer, with a scratch data folder.
pub struct Loopback {
    pub port: u16,
    folder: TempDir,
    _ports: Ports,
}

impl Loopback {
    pub fn new() -> Self {
        let ports = Ports::claim();
        Self { port: ports.first, folder: tempfile::tempdir().unwrap(), _ports: ports }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        self.command_of(&program(), args)
    }

    /// The same for any build of Lanting.
    pub fn command_of(&self, program: &Path, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).args(["--net", "loopback", "--port", &self.port.to_string()]);
        command.env("LANTING_DATA_DIR", self.folder()).env("LANG", "C");
        command
    }

    /// `args` are separated by spaces.
    pub fn start(&self, args: &str) -> Peer {
        Peer::start(self.command(&args.split(' ').collect::<Vec<_>>()))
    }
}

/// Dropping it kills the process.
pub struct Peer {
    child: Child,
    events: Receiver<(Instant, String)>,
    /// Every event read so far.
    pub seen: Vec<Value>,
    /// When the last of them was printed.
    pub when: Instant,
}

impl Peer {
    pub fn start(mut command: Command) -> Self {
        let piped = command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, events) = channel();
        std::thread::spawn(move || {
            lines.for_each(|line| drop(sender.send((Instant::now(), line))))
        });
        Self { child, events, seen: Vec::new(), when: Instant::now() }
    }

    pub fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    /// Returns false if the program has ended.
    pub fn try_send(&mut self, line: &str) -> bool {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").is_ok()
    }

    /// The next event, if one has come.
    pub fn poll(&mut self) -> Option<Value> {
        let line = self.events.try_recv().ok()?;
        self.take(line)
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// `-STOP` stands for a closed lid, and `-CONT` for opening it.
    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("kill").args([name, &self.id().to_string()]).status().unwrap().success()
        );
    }

    /// Skips to the next event of this name.
    #[track_caller]
    pub fn expect(&mut self, event: &str) -> Value {
        self.expect_where(event, |_| true)
    }

    #[track_caller]
    pub fn expect_where(&mut self, event: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        while let Some(next) = self.next(deadline) {
            if next["event"] == event && wanted(&next) {
                return next;
            }
        }
        let last: Vec<_> = self.seen.iter().rev().take(8).rev().map(Value::to_string).collect();
        panic!("no fitting `{event}` came; the last events were:\n{}", last.join("\n"));
    }

    /// Sends a command, and returns the code with which it is refused.
    #[track_caller]
    pub fn refusal(&mut self, line: &str) -> String {
        self.send(line);
        self.expect("refused")["reason"].as_str().unwrap().to_owned()
    }

    /// The events of this name read so far.
    pub fn all(&self, event: &str) -> Vec<&Value> {
        self.seen.iter().filter(|seen| seen["event"] == event).collect()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn end_input(&mut self) {
        self.child.stdin = None;
    }

    /// Reads to the end of the output, and returns the exit status.
    pub fn finish(&mut self) -> Option<i32> {
        let deadline = Instant::now() + PATIENCE;
        while self.next(deadline).is_some() {}
        assert!(Instant::now() < deadline, "the program did not end");
        self.child.wait().unwrap().code()
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    fn next(&mut self, deadline: Instant) -> Option<Value> {
        let line =
            self.events.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()?;
        self.take(line)
    }

    fn take(&mut self, (when, line): (Instant, String)) -> Option<Value> {
        self.when = when;
        self.seen.push(serde_json::from_str(&line).unwrap_or_else(|_| panic!("not JSON: {line}")));
        self.seen.last().cloned()
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.kill();
    }
}
