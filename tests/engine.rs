//! `engine xiangqi`, as an interface talks to it.

mod support;

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use support::Loopback;

/// Red mates with h4e4.
const DOUBLED: &str = "position startpos moves b2e2 b7e7 e2e6 e7e3 h2h4 h7h6";

struct Engine {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start(protocol: &str) -> Self {
        let mut command = Loopback::new().command(&["engine", "xiangqi", "--lang", "en"]);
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
