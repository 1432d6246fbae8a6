//! `engine xiangqi`, as an interface talks to it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::support::Loopback;

/// Red mates with h4e4.
const DOUBLED: &str = "position startpos moves b2e2 b7e7 e2e6 e7e3 h2h4 h7h6";

struct Engine {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start(protocol: &str) -> Self {
        Self::of(Loopback::new().command(&["engine", "xiangqi", "--lang", "en"]), protocol)
    }

    fn of(mut command: Command, protocol: &str) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut engine =
            Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child };
        assert!(engine.ask(protocol, &format!("{protocol}ok")).starts_with("id name Lanting"));
        engine
    }

    /// Everything that it says, up to the first line with this start.
    fn ask(&mut self, commands: &str, until: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{commands}").unwrap();
        let mut said = Vec::new();
        while !said.last().is_some_and(|line: &String| line.starts_with(until)) {
            said.push(self.lines.next().expect("it ended").unwrap());
        }
        said.join("\n")
    }
}

#[test]
fn uci_searches_stops_and_ponders() {
    let mut engine = Engine::start("uci");
    let said =
        engine.ask(&format!("setoption name Hash value 2\r\n{DOUBLED}\r\ngo depth 3"), "bestmove");
    assert!(said.contains("depth 3 score mate 1") && said.ends_with("bestmove h4e4"), "{said}");
    assert!(engine.ask("go depth 2 searchmoves a0a1", "bestmove").contains("bestmove a0a1"));
    for (go, release) in [("go infinite", "stop"), ("go ponder wtime 900 btime 900", "ponderhit")] {
        let said = engine.ask(go, "info depth 8") + &engine.ask("isready", "readyok");
        assert!(!said.contains("bestmove"), "{said}");
        assert!(engine.ask(release, "bestmove").ends_with("bestmove h4e4"));
    }
    assert_eq!(
        engine.ask(&format!("{DOUBLED} h4e4\ngo movetime 10"), "bestmove"),
        "bestmove (none)"
    );
    drop(engine.child.stdin.take());
    assert!(engine.child.wait().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
fn an_analysis_has_the_threads_that_it_is_given() {
    let mut engine = Engine::start("uci");
    let tasks = format!("/proc/{}/task", engine.child.id());
    let mut threads_with = |count: usize| {
        engine.ask(&format!("setoption name Threads value {count}\ngo infinite"), "info depth 4");
        let threads = std::fs::read_dir(&tasks).unwrap().count();
        assert!(engine.ask("stop", "bestmove").contains(" ponder "));
        threads
    };
    // A thread that has ended may still be listed for a moment.
    assert!((3..=4).contains(&(threads_with(1).abs_diff(threads_with(4)))));
    assert!(engine.ask("setoption name Threads value many", "info string").contains("many"));
}

#[test]
fn ucci_has_its_own_words() {
    let mut engine = Engine::start("ucci");
    let said =
        engine.ask(&format!("{DOUBLED}\nbanmoves h4e4\ngo time 2000 increment 0"), "bestmove");
    assert!(!said.contains("bestmove h4e4") && !said.contains(" cp "), "{said}");
    let mated = "position fen 3k5/3R5/3R5/9/9/9/9/9/9/4K4 b - - 0 1\ngo depth 2";
    assert_eq!(engine.ask(mated, "nobestmove"), "nobestmove");
    assert_eq!(engine.ask("quit", "bye"), "bye");
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn a_wrong_command_is_named_and_every_go_is_answered() {
    let mut engine = Engine::start("uci");
    assert!(engine.ask("fly", "info string").contains("fly"));
    assert!(engine.ask("go depth many", "bestmove (none)").contains("many"));
    let said = engine.ask("position startpos moves h2e2 h2e2\ngo depth 1", "bestmove (none)");
    assert!(said.contains("Move 2, h2e2"), "{said}");
    assert!(engine.ask("position startpos\ngo wtime -5 btime 0", "bestmove").len() >= 13);
    drop(engine.child.stdin.take());
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn a_position_may_come_without_that_word() {
    let mut engine = Engine::start("uci");
    let bare = DOUBLED.strip_prefix("position ").unwrap();
    assert!(engine.ask(&format!("{bare}\ngo depth 3"), "bestmove").ends_with("bestmove h4e4"));
    let mated = "fen 3k5/R8/1R7/9/9/9/9/9/9/4K4 w - - 0 1 moves b7b9\ngo depth 2";
    assert_eq!(engine.ask(mated, "bestmove"), "bestmove (none)");
    drop(engine.child.stdin.take());
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn no_command_in_a_search_keeps_stop_and_quit_from_it() {
    for command in ["setoption name Hash value 2", "ucinewgame", "go depth 99"] {
        let mut engine = Engine::start("ucci");
        engine.ask("go depth 99", "info depth 3");
        if !command.starts_with("go") {
            assert!(!engine.ask(&format!("{command}\nisready"), "readyok").contains("bestmove"));
        }
        engine.ask(&format!("{command}\nstop"), "bestmove");
        engine.ask(&format!("go depth 99\n{command}\nquit"), "bye");
        assert!(engine.child.wait().unwrap().success());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_hash_table_too_large_for_the_memory_is_made_smaller() {
    let mut capped = Command::new("sh");
    capped.args(["-c", "ulimit -v 1048576 && exec \"$@\"", "sh", env!("CARGO_BIN_EXE_lanting")]);
    capped.args(["engine", "xiangqi", "--lang", "en", "--net", "loopback"]);
    let mut engine = Engine::of(capped, "uci");
    let commands = format!("setoption name Hash value 4096\n{DOUBLED}\ngo depth 3");
    let said = engine.ask(&commands, "bestmove");
    assert!(said.contains("4096 MB, so it has 16 MB") && said.ends_with("bestmove h4e4"), "{said}");
    drop(engine.child.stdin.take());
    assert!(engine.child.wait().unwrap().success());
}
