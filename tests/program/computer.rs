//! Computer players through the real program: matches, hints, free undo and outside engines.

use crate::support::{Loopback, Peer};
use serde_json::{Value, json};

/// A match's games, and its last line.
fn contest(hall: &Loopback, args: &str) -> (Vec<Value>, Value) {
    let mut contest = hall.start(&format!("match {args}"));
    assert_eq!(contest.finish(), Some(0), "{args}");
    let last = contest.seen.pop().unwrap();
    (contest.seen.clone(), last)
}

fn my_turn(player: &mut Peer) -> Value {
    player.expect_where("turn", |turn| turn["legal"].is_array())
}

#[test]
fn a_match_alternates_sides_and_its_last_line_adds_the_games_up() {
    let hall = Loopback::new();
    for game in ["xiangqi", "morris", "junqi", "blocks", "gomoku"] {
        let args = format!("{game} random random --games 4 --seed 7");
        let (games, last) = contest(&hall, &args);
        assert!(games.iter().map(|game| &game["a_seat"]).eq(&[0, 1, 0, 1].map(|n| json!(n))));
        for (key, won) in [("wins", Some(true)), ("draws", None), ("losses", Some(false))] {
            let a_won = |game: &Value| Some(game["a_seat"] == game["winners"][0].as_u64()? % 2);
            assert_eq!(last[key], games.iter().filter(|game| a_won(game) == won).count(), "{game}");
        }
        assert_eq!(games[0]["start"], games[1]["start"]);
        assert_eq!(games, contest(&hall, &args).0, "one seed, one match");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_search_tables_of_finished_games_are_given_back() {
    let hall = Loopback::new();
    // This grade has a table of 8 MB, and solves no endings.
    let mut contest = hall.start("match xiangqi g11 1 --games 1000 --move-ms 1 --seed 1");
    let mut peak_after = |games| {
        (0..games).for_each(|_| drop(contest.expect("game")));
        crate::support::peak_megabytes(contest.id())
    };
    let (early, late) = (peak_after(2), peak_after(60));
    assert!(late < early + 6.0, "{early} MB, and then {late}");
}

#[test]
fn a_match_refuses_what_cannot_play() {
    let hall = Loopback::new();
    for (args, status, cause) in [
        ("xiangqi 9 random", 2, "unknown_level"),
        ("xiangqi g13 g1", 2, "unknown_level"),
        ("xiangqi g1 g0", 2, "unknown_level"),
        ("gomoku g3 1", 2, "unknown_level"),
        ("junqi engine:x random", 2, "engine_wrong_game"),
        ("xiangqi engine: random", 2, "engine_no_path"),
        ("xiangqi random random --patience NaN", 2, "bad_wait"),
        ("xiangqi random engine:./no/such", 1, "engine_missing"),
    ] {
        let output = hall.command(&["match"]).args(args.split(' ')).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{args}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn grades_play_xiangqi_and_go_on_as_levels_in_another_game() {
    let hall = Loopback::new();
    let mut host = hall.start("host xiangqi --bot 1=G2 --auto g1 --lang en");
    host.expect_where("moved", |moved| moved["n"] == 4);
    assert_eq!(host.all("seats").last().unwrap()["seats"][1], "Bot grade 2");

    let mut host = hall.start("host xiangqi --bot 0=g2 --name other");
    host.expect_where("seats", |seats| seats["seats"][0].is_string());
    host.send("game gomoku");
    host.expect("rules");
    host.send("ready");
    host.expect("moved");

    for args in ["host morris --auto g3", "host junqi --bot 1=g3", "quick blocks --auto g3"] {
        let output = hall.command(&args.split(' ').collect::<Vec<_>>()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{args}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("unknown_level"), "{output:?}");
    }
}

#[test]
fn against_the_computer_hints_are_noted_and_undo_has_no_limit() {
    let hall = Loopback::new();
    let mut host = hall.start("host xiangqi --bot 1=random --rule clock=0.5");
    assert_eq!(host.refusal("hint"), "no_game");
    host.send("ready");
    let mut turn = my_turn(&mut host);
    for _ in 0..2 {
        host.send("hint");
        assert!(turn["legal"].as_array().unwrap().contains(&host.expect("hint")["move"]));
    }
    for _ in 0..5 {
        host.send(&format!("move {}", turn["legal"][0].as_str().unwrap()));
        turn = my_turn(&mut host);
    }
    for left in [8, 6, 4, 2, 0] {
        host.send("offer undo");
        assert_eq!(host.expect("state")["moves"].as_array().unwrap().len(), left);
    }
    assert!(host.all("offer").is_empty());
    host.send("offer restart");
    let record = std::fs::read_to_string(host.expect("over")["record"].as_str().unwrap()).unwrap();
    let record: Value = serde_json::from_str(record.split_once('\n').unwrap().1).unwrap();
    assert_eq!((&record["hints"], &record["undos"]), (&json!(1), &json!(5)));
}

#[test]
fn a_chariot_down_the_computer_takes_a_draw_and_a_chariot_up_it_declines() {
    let hall = Loopback::new();
    for (seat, accepted) in [(0, true), (1, false)] {
        let mut host = hall.start(&format!("host xiangqi --rule start=chariot --bot {seat}=3"));
        host.send("ready");
        my_turn(&mut host);
        host.send("offer draw");
        assert_eq!(host.expect("answer")["accepted"], accepted);
    }
}

#[test]
fn computers_leave_a_vote_to_draw_to_the_people() {
    let hall = Loopback::new();
    let mut host = hall.start("host junqi --name a --rule move-seconds=off --bot 1=1 --bot 3=1");
    host.expect("joined");
    let mut ally = hall.start("join 127.0.0.1 --name b");
    [&mut host, &mut ally].into_iter().for_each(|player| player.send("ready"));
    // The game is level, so a computer that judged it would decline.
    host.expect_where("turn", |turn| [0, 2].map(|seat| json!(seat)).contains(&turn["seat"]));
    for answer in ["decline", "accept"] {
        host.send("offer draw");
        ally.expect("offer");
        ally.send(answer);
        let first = host.expect("answer");
        assert_eq!(json!([first["seat"], first["accepted"]]), json!([2, answer == "accept"]));
    }
    assert_eq!(host.expect("over")["reason"], "agreed");
}

#[test]
fn there_is_no_hint_while_another_person_plays() {
    let hall = Loopback::new();
    let mut host = hall.start("host junqi --name a --bot 1=random --bot 3=random");
    host.expect("joined");
    let mut ally = hall.start("join 127.0.0.1 --name b");
    [&mut host, &mut ally].into_iter().for_each(|player| player.send("ready"));
    for player in [&mut host, &mut ally] {
        player.expect("started");
        assert_eq!(player.refusal("hint"), "hint_forbidden");
    }
}

#[cfg(unix)]
mod engines {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;
    use std::time::{Duration, Instant};

    use super::*;

    const UCI: &str = "uci) echo uciok;;";
    const HANG: &str = "exec sleep 60";

    /// A script that keeps its process id and all that it is told in files beside itself.
    struct Mock(String);

    impl Mock {
        fn new(hall: &Loopback, greeting: &str, go: &str) -> Self {
            let path = hall.folder().join("secret-engine");
            let script = format!(
                "#!/bin/sh\necho $$ >pid\nwhile read -r line; do echo \"$line\" >>heard\n\
                 case $line in {greeting} isready) echo readyok;; go*) {go};; esac; done\n"
            );
            fs::write(&path, script).unwrap();
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
            Self(path.to_str().unwrap().to_owned())
        }

        fn read(&self, file: &str) -> String {
            fs::read_to_string(std::path::Path::new(&self.0).with_file_name(file))
                .unwrap_or_default()
        }

        fn runs(&self) -> bool {
            let probe =
                Command::new("sh").args(["-c", "kill -0 $0", self.read("pid").trim()]).output();
            probe.unwrap().status.success()
        }
    }

    #[track_caller]
    fn until(done: impl Fn() -> bool) {
        let deadline = Instant::now() + crate::support::PATIENCE / 2;
        while !done() {
            assert!(Instant::now() < deadline);
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    #[test]
    fn a_failing_engine_is_named_and_the_built_in_player_goes_on() {
        let cases = [
            (UCI, "exit 3", "engine_crashed", "3"),
            (UCI, HANG, "engine_hung", "no answer"),
            (UCI, "echo bestmove a0a9", "engine_illegal", "a0a9"),
            (UCI, r"printf '\304\343\nnobestmove\n'", "engine_illegal", "nobestmove"),
            ("", HANG, "engine_slow", "not ready"),
            ("", "", "engine_missing", "no engine"),
        ];
        let check = |(greeting, go, code, cause): (&str, &str, &str, &str)| {
            let hall = Loopback::new();
            let mock = Mock::new(&hall, greeting, go);
            if go.is_empty() {
                fs::remove_file(&mock.0).unwrap();
            }
            let mut host =
                hall.start(&format!("host xiangqi --rule clock=0.1+5 --bot 0=engine:{}", mock.0));
            host.send("ready");
            let failure = host.expect("engine");
            let message = failure["message"].as_str().unwrap();
            assert_eq!(failure["reason"], code);
            assert!(message.contains(&mock.0) && message.contains(cause), "{message}");
            assert_eq!(host.expect("moved")["seat"], 0);
            assert!(go.is_empty() || !mock.runs());
        };
        std::thread::scope(|scope| {
            cases.into_iter().for_each(|case| _ = scope.spawn(move || check(case)))
        });
    }

    #[test]
    fn each_dialect_gets_the_whole_game_and_the_path_stays_here() {
        let variant = "uci) echo option name UCI_Variant type combo; echo uciok;;";
        let ucci = "uci) exit;; ucci) echo option usemillisec type check; echo ucciok;;";
        for (greeting, answer, told) in [
            (UCI, "h9g7", "position startpos moves h2e2\ngo movetime 2000\n"),
            (variant, "h10g8", "position startpos moves h3e3\ngo movetime 2000\n"),
            (ucci, "h9g7", "position startpos moves h2e2\ngo time 2000 movestogo 1\n"),
            (
                "ucci) echo ucciok;;",
                "h9g7",
                "position startpos moves h2e2\ngo time 2 movestogo 1\n",
            ),
        ] {
            let hall = Loopback::new();
            let mock =
                Mock::new(&hall, greeting, &format!(r"printf 'bestmove {answer} ponder x\r\n'"));
            let mut host = hall.start(&format!("host xiangqi --name a --bot 1=engine:{}", mock.0));
            host.expect("joined");
            let mut watcher = hall.start("join 127.0.0.1 --name b");
            watcher.expect("joined");
            host.send("ready");
            my_turn(&mut host);
            host.send("move h2e2");
            assert_eq!(watcher.expect_where("moved", |moved| moved["n"] == 2)["move"], "h9g7");
            assert!(mock.read("heard").ends_with(told), "{}", mock.read("heard"));
            host.send("resign");
            let record = fs::read_to_string(watcher.expect("over")["record"].as_str().unwrap());
            assert!(!format!("{}{:?}", record.unwrap(), watcher.seen).contains("secret"));
            host.end_input();
            assert_eq!((host.finish(), host.all("engine").len()), (Some(0), 0));
        }
    }

    #[test]
    fn an_undo_the_end_and_exit_each_kill_a_thinking_engine() {
        for stop in ["offer undo", "offer restart", "resign", ""] {
            let hall = Loopback::new();
            let mock = Mock::new(&hall, UCI, HANG);
            let mut host = hall.start(&format!("host xiangqi --bot 1=engine:{}", mock.0));
            host.send("ready");
            my_turn(&mut host);
            host.send("move h2e2");
            until(|| mock.read("heard").contains("go "));
            assert!(mock.runs());
            host.send(stop);
            if !stop.is_empty() {
                until(|| !mock.runs());
            }
            host.end_input();
            // Had it only been waited out, it would have been reported as hung.
            assert_eq!((host.finish(), host.all("engine").len(), mock.runs()), (Some(0), 0, false));
        }
    }

    #[test]
    fn in_a_match_only_b_gets_its_own_time() {
        for (sides, go) in [("engine:MOCK random", 20), ("random engine:MOCK", 200)] {
            let hall = Loopback::new();
            let mock = Mock::new(&hall, UCI, "exit");
            let sides = sides.replace("MOCK", &mock.0);
            contest(&hall, &format!("xiangqi {sides} --games 1 --move-ms 20 --b-move-ms 200"));
            assert!(mock.read("heard").contains(&format!("go movetime {go}\n")), "{sides}");
        }
    }

    #[test]
    fn in_a_match_a_failing_engine_forfeits_and_is_started_again() {
        for (go, ending, illegal) in [
            ("exit", "engine_crashed", 0),
            (HANG, "engine_hung", 0),
            ("echo bestmove z9", "illegal_move", 2),
        ] {
            let hall = Loopback::new();
            let mock = Mock::new(&hall, UCI, go);
            let patience = if go == HANG { "0.1" } else { "30" };
            let args = format!("morris random engine:{} --games 2 --patience {patience}", mock.0);
            let (_, last) = contest(&hall, &args);
            assert_eq!(
                (&last["endings"][ending]["wins"], &last["b"]["illegal"]),
                (&json!(2), &json!(illegal))
            );
            assert!(mock.read("heard").contains("position startpos moves ") && !mock.runs());
        }
    }
}
