//! Standard output, for people or as JSON, and how a command fails.

use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use serde_json::{Value, json};

use crate::client::Outcome;
use crate::games::Ending;
use crate::i18n::{Lang, tr};
use crate::reason::Reason;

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
        if self.json { write(&json_line(&json)) } else { self.say(&text()) }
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
        if let (Some(fields), Value::Object(outcome)) =
            (object.as_object_mut(), json!(Outcome::of(ending, self.lang)))
        {
            fields.extend(outcome);
        }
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

/// PowerShell reads a pipe in the console's code page, such as 936, and only ASCII means the same
/// in all of them.
fn json_line(json: &Value) -> String {
    let piped_on_windows = cfg!(windows) && !std::io::stdout().is_terminal();
    if piped_on_windows { in_ascii(json) } else { json.to_string() }
}

fn in_ascii(json: &Value) -> String {
    let mut line = String::new();
    // Outside its strings, JSON is ASCII already.
    for unit in json.to_string().encode_utf16() {
        match unit {
            ..0x80 => line.push(char::from(unit as u8)),
            _ => line.push_str(&format!("\\u{unit:04x}")),
        }
    }
    line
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_in_ascii_means_the_same() {
        let json = json!({"名": ["é\\白\"\n", "𠮷😀", 1]});
        let line = in_ascii(&json);
        assert_eq!(line, r#"{"\u540d":["\u00e9\\\u767d\"\n","\ud842\udfb7\ud83d\ude00",1]}"#);
        assert_eq!(serde_json::from_str::<Value>(&line).unwrap(), json);
    }
}
