//! Gomoku at a table, through the real program on this computer's loopback.

use std::collections::BTreeMap;
use std::process::Command;

use crate::support::{Loopback, Peer};
use serde_json::{Value, json};

/// Plays from black's turn on, and returns the last `turn` that black is told.
fn play(players: &mut [Peer; 2], moves: &str) -> Value {
    let mut turn = Value::Null;
    for (text, seat) in moves.split(' ').zip([0, 1].into_iter().cycle()) {
        players[seat].send(&format!("move {text}"));
        for player in players.iter_mut().rev() {
            assert_eq!(player.expect("moved")["move"], text.to_lowercase());
            turn = player.expect("turn");
        }
    }
    turn
}

#[test]
fn in_renju_a_forbidden_point_is_refused_and_white_wins_on_it() {
    let hall = Loopback::new();
    let mut host = hall.start("host gomoku --rule variant=renju");
    host.expect("joined");
    let mut players = [host, hall.start("join 127.0.0.1")];
    players[1].expect("joined");
    players.iter_mut().for_each(|player| player.send("ready"));
    players.iter_mut().for_each(|player| drop(player.expect("turn")));
    let turn = play(&mut players, "F8 d4 c3 e5 g8 f6 h9 a1 h10 g7");
    let legal = turn["legal"].as_array().unwrap();
    assert!(legal.len() == 214 && !legal.contains(&json!("h8")), "{turn}");
    assert_eq!(players[0].refusal("move Ｈ 8"), "gomoku_double_three");
    assert_eq!(players[0].refusal("move g7"), "gomoku_occupied");
    assert_eq!(players[0].refusal("move p1"), "gomoku_no_point");
    play(&mut players, "i8");
    players[1].send("move h8");
    for player in &mut players {
        let over = player.expect("over");
        assert_eq!(json!([over["winners"], over["reason"]]), json!([[1], "five"]));
    }
}

#[test]
fn both_sides_agree_on_games_in_every_variant() {
    for rules in ["freestyle", "renju", "standard --rule clock=10+5"] {
        let hall = Loopback::new();
        let mut host =
            hall.start(&format!("host gomoku --rule variant={rules} --auto 1 --games 2"));
        host.expect("joined");
        let mut guest = hall.start("join 127.0.0.1 --auto random --games 2");
        assert_eq!((guest.finish(), host.finish()), (Some(0), Some(0)), "{rules}");
        assert_eq!(guest.all("moved"), host.all("moved"), "{rules}");
        for peer in [&host, &guest] {
            assert!(peer.all("refused").is_empty(), "{rules}");
            let winners: Vec<_> = peer.all("over").into_iter().map(|it| &it["winners"]).collect();
            assert_eq!(json!(winners), json!([[0], [1]]), "a rematch swaps the colours");
        }
    }
}

#[test]
fn from_a_set_position_a_hint_names_the_win() {
    let hall = Loopback::new();
    let start = format!("oxxx.x........./{}0", ["..............."; 14].join("/"));
    let mut host = hall.start(&format!("host gomoku --bot 1=3 --rule start={start}"));
    host.send("ready");
    assert_eq!(host.expect("turn")["legal"].as_array().unwrap().len(), 220);
    host.send("hint");
    assert_eq!(host.expect("hint")["move"], "e15");
    host.send("move e15");
    assert_eq!(host.expect("over")["winners"], json!([0]));
}

#[cfg(unix)]
#[test]
fn an_outside_engine_is_spoken_to_as_gomocup_does_and_its_faults_are_named() {
    use std::os::unix::fs::PermissionsExt;

    let hall = Loopback::new();
    let path = hall.folder().join("pbrain");
    let fault = |answer: &str| {
        let script = format!(
            "#!/bin/sh\nwhile read -r line; do echo \"$line\" >>heard\ncase $line in \
             'START 15') echo OK;; BEGIN) printf 'MESSAGE 1,1\\r\\n7, 6\\r\\n';; DONE) echo {answer};; esac; done\n"
        );
        std::fs::write(&path, script).unwrap();
        std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
        let seat = format!("--bot 0=engine:{}", path.display());
        let mut host = hall.start(&format!("host gomoku --rule variant=renju {seat}"));
        host.send("ready");
        assert_eq!(host.expect("moved")["move"], "h9");
        host.send("move a1");
        host.expect("engine")["reason"].clone()
    };
    assert_eq!(fault("0,14"), "engine_illegal");
    let heard = std::fs::read_to_string(path.with_file_name("heard")).unwrap();
    assert!(heard.starts_with("START 15\nINFO rule 4\n"), "{heard}");
    assert!(heard.contains("\nBOARD\n7,6,1\n0,14,2\nDONE\n"), "{heard}");
    assert_eq!(fault("300,-1"), "engine_illegal");
    assert_eq!(fault("ERROR no"), "engine_refused");
}

#[test]
#[ignore = "needs a python3 with PyPI's renju, and minutes"]
fn pypi_renju_agrees_on_every_ply_of_a_thousand_games_in_each_variant() {
    #[derive(serde::Deserialize)]
    struct Refereed {
        moves: Vec<String>,
        fouls: Vec<BTreeMap<String, String>>,
        winners: Vec<usize>,
    }
    let tool = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/renju-games.py");
    for variant in ["freestyle", "standard", "renju"] {
        let output = Command::new("python3").args([tool, variant, "1000"]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let mut tally = BTreeMap::<String, usize>::new();
        let mut count = |what: &str| *tally.entry(what.into()).or_default() += 1;
        for line in String::from_utf8(output.stdout).unwrap().lines() {
            let Refereed { moves, fouls, winners } = serde_json::from_str(line).unwrap();
            let mut game = lanting::Game::new("gomoku", &[&format!("variant={variant}")]).unwrap();
            for (ply, (text, fouls)) in moves.iter().zip(fouls).enumerate() {
                let (legal, at) = (game.legal(), (variant, &moves[..ply]));
                assert_eq!(legal.len(), 225 - ply - fouls.len(), "{at:?}");
                assert!(game.ending().is_none(), "{at:?}");
                for (point, code) in fouls {
                    assert!(!legal.contains(&point), "{at:?} {point}");
                    assert_eq!(game.play(&point).unwrap_err().code(), code, "{at:?} {point}");
                    count(&code);
                }
                game.play(text).unwrap();
                count("plies");
            }
            assert_eq!(game.ending().unwrap().winners, winners, "{variant} {moves:?}");
            count("games");
        }
        println!("{variant}: {tally:?}");
        assert_eq!((tally["games"], tally.len()), (1000, if variant == "renju" { 5 } else { 2 }));
    }
}
