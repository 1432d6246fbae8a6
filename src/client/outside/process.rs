//! A child process that speaks in lines. Nothing that it does or fails to do can block us.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// A longer line comes in pieces.
const LINE_BYTES: u64 = 16 * 1024;
const LINES_WAITING: usize = 256;
/// How often a wait asks whether it is still wanted.
const GLANCE: Duration = Duration::from_millis(10);

/// Why no line came.
pub enum Silence {
    Ended,
    Late,
    Unwanted,
}

/// Dropping it kills the process.
pub struct Process {
    child: Child,
    said: Sender<String>,
    heard: Receiver<String>,
}

impl Process {
    /// Runs the file itself, with no shell and no arguments. A bare name that is not a file here
    /// is looked up as a command.
    pub fn start(path: &Path) -> io::Result<Self> {
        let mut command = Command::new(path);
        if path.exists() {
            // Engines look for their weights and books in the working folder.
            let path = std::path::absolute(path)?;
            command = Command::new(&path);
            command.current_dir(path.parent().unwrap_or(&path));
        }
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((said, to_say), (to_hear, heard)) =
            (mpsc::channel(), mpsc::sync_channel(LINES_WAITING));
        let process = Self { child, said, heard };
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let thread = || std::thread::Builder::new().name("engine".into());
        thread()
            .spawn(move || to_say.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
        thread().spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|n| n > 0)
                && to_hear.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
            {
                line.clear();
            }
        })?;
        Ok(process)
    }

    pub fn say(&self, line: &str) {
        log::trace!("to the engine: {line}");
        let _noticed_when_it_does_not_answer = self.said.send(format!("{line}\n"));
    }

    /// The next line, without the space around it.
    pub fn hear(&self, until: Instant, unwanted: &dyn Fn() -> bool) -> Result<String, Silence> {
        loop {
            if unwanted() {
                return Err(Silence::Unwanted);
            }
            let left = until.checked_duration_since(Instant::now()).ok_or(Silence::Late)?;
            match self.heard.recv_timeout(left.min(GLANCE)) {
                Ok(line) => {
                    let line = line.trim_start_matches('\u{feff}').trim();
                    log::trace!("from the engine: {line}");
                    return Ok(line.to_owned());
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// How it ended, once its output has.
    pub fn status(&mut self) -> String {
        for _ in 0..10 {
            if let Ok(Some(status)) = self.child.try_wait() {
                return status.to_string();
            }
            std::thread::sleep(GLANCE);
        }
        "EOF".to_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // For an engine behind a wrapper script, which the kill does not reach.
        self.say("quit");
        let _already_gone = self.child.kill();
        let _ = self.child.wait();
    }
}
