//! Where `log` goes: to standard error as `RUST_LOG` asks, and for the window to a file as well.

use std::any::Any;
use std::sync::Mutex;

use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::store::LogFile;

static FILE: Mutex<Option<LogFile>> = Mutex::new(None);

pub fn start() {
    let terminal = env_logger::Logger::from_default_env();
    log::set_max_level(terminal.filter().max(LevelFilter::Info));
    // A program that embeds Lanting may have a logger of its own.
    let _already_set = log::set_boxed_logger(Box::new(Logger(terminal)));
}

/// From now on `file` gets the log too, and every thread's panics.
pub fn keep_in(file: LogFile) {
    if let Ok(mut kept) = FILE.lock() {
        *kept = Some(file);
    }
    let (system, processor) = (std::env::consts::OS, std::env::consts::ARCH);
    keep(Level::Info, &format!("Lanting {} on {system} {processor}", env!("CARGO_PKG_VERSION")));
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let thread = std::thread::current();
        let (thread, what) = (thread.name().unwrap_or("?"), gist(panic.payload()));
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        keep(Level::Error, &format!("thread {thread} panicked at {place}: {what}"));
        report(panic);
    }));
}

/// A panic's message up to the first value that it quotes, which could be a typed password.
fn gist(payload: &dyn Any) -> &str {
    match payload.downcast_ref::<String>() {
        Some(formatted) => formatted.split(['`', '\'', '"', '[', '{']).next().unwrap_or_default(),
        None => payload.downcast_ref::<&str>().copied().unwrap_or_default(),
    }
}

fn keep(level: Level, text: &str) {
    let now = chrono::Local::now().format("%Y-%m-%d %H:%M:%S");
    let line = format!("{now} [{}] {level} {text}", std::process::id());
    if let Ok(Some(file)) = FILE.lock().as_deref_mut() {
        let _nowhere_to_tell = file.append(&line);
    }
}

/// `RUST_LOG` has no say here, so that the file never gets more than was written for it.
fn is_kept(about: &Metadata) -> bool {
    about.level() <= if about.target().starts_with("lanting") { Level::Info } else { Level::Error }
}

struct Logger(env_logger::Logger);

impl Log for Logger {
    fn enabled(&self, about: &Metadata) -> bool {
        is_kept(about) || self.0.enabled(about)
    }

    fn log(&self, record: &Record) {
        self.0.log(record);
        if is_kept(record.metadata()) {
            keep(record.level(), &format!("{}: {}", record.target(), record.args()));
        }
    }

    fn flush(&self) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[test]
    fn a_panic_is_logged_with_its_place_and_without_the_text_that_it_quotes() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::locate(Some(folder.path().into())).unwrap();
        keep_in(store.log_file());
        let cut = |at| String::from("曲水流觞")[at..].len();
        let thread = std::thread::Builder::new().name("careless".into()).spawn(move || cut(1));
        assert!(thread.unwrap().join().is_err());
        FILE.lock().unwrap().take();

        let log = std::fs::read_to_string(store.log_file().path).unwrap();
        assert!(log.contains(&format!("thread careless panicked at {}", file!())), "{log}");
        assert!(log.contains("not a char boundary") && !log.contains(['曲', '觞']), "{log}");
    }
}
