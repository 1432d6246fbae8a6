//! Standard output, for people or as JSON, and how a command fails.

use std::io::Write;
use std::process::ExitCode;

use serde_json::{Value, json};

use crate::games::{Ending, Reason, Verdict};
use crate::i18n::{Lang, tr};

pub enum Failure {
    Usage(Reason),
    Failed(Reason),
    /// Move `n` of those given, counted from 1.
    Illegal {
        n: usize,
        text: String,
        why: Reason,
    },
    /// Whoever read our output has gone.
    Unread,
}

impl From<Reason> for Failure {
    fn from(reason: Reason) -> Self {
        Self::Failed(reason)
    }
}

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
    pub lang: Lang,
}

impl Output {
    /// Prints one of the two. Empty text prints nothing.
    pub fn print(self, json: Value, text: impl FnOnce() -> String) -> Result<(), Failure> {
        if self.json { write(&json.to_string()) } else { self.say(&text()) }
    }

    /// Prints for people only.
    pub fn say(self, text: &str) -> Result<(), Failure> {
        if self.json || text.is_empty() { Ok(()) } else { write(&printable(text)) }
    }

    /// An event with a `reason` and its `message`.
    pub fn reason(self, event: &str, reason: &Reason) -> Result<(), Failure> {
        let message = reason.message(self.lang);
        self.print(json!({"event": event, "reason": reason.code, "message": message}), || message)
    }

    /// Adds the fields that say how a game ended, or that it has not.
    pub fn with_ending(self, mut object: Value, ending: Option<&Ending>) -> Value {
        object["winners"] = json!(ending.map(|ending| &ending.winners));
        object["result"] = json!(match ending.map(|ending| ending.verdict) {
            Some(Verdict::Win) => "win",
            Some(Verdict::Draw) => "draw",
            Some(Verdict::Void) => "void",
            None => "unfinished",
        });
        object["reason"] = json!(ending.map(|ending| &ending.reason));
        object["message"] = json!(ending.map(|e| tr!(self.lang, &format!("ending-{}", e.reason))));
        object
    }

    pub fn warn(self, text: &str) {
        let _ = writeln!(std::io::stderr(), "lanting: {}", printable(text));
    }

    pub fn fail(self, failure: &Failure) -> ExitCode {
        let (text, code, status) = match failure {
            Failure::Usage(reason) => (reason.message(self.lang), &reason.code, 2),
            Failure::Failed(reason) => (reason.message(self.lang), &reason.code, 1),
            Failure::Illegal { n, text, why } => {
                let message = why.message(self.lang);
                (
                    tr!(self.lang, "terminal-illegal", n = *n, text = text, why = message),
                    &why.code,
                    1,
                )
            }
            Failure::Unread => return ExitCode::SUCCESS,
        };
        self.warn(&format!("{text} [{code}]"));
        ExitCode::from(status)
    }
}

/// Whatever a peer sent, it cannot steer the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

fn write(line: &str) -> Result<(), Failure> {
    let mut stdout = std::io::stdout().lock();
    writeln!(stdout, "{}", line.trim_end()).and_then(|()| stdout.flush()).map_err(|error| {
        match error.kind() {
            std::io::ErrorKind::BrokenPipe => Failure::Unread,
            _ => Reason::new("cannot_print").with("cause", error).into(),
        }
    })
}
