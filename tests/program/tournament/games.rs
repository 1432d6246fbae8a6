//! Games at a tournament's boards.

use serde_json::{Value, json};

use super::{await_entry, begin, enter, organise, play, points};
use crate::support::Loopback;

fn lines(hall: &Loopback, args: &[&str]) -> Vec<Value> {
    let output = hall.command(args).arg("--json").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_swiss_event_plays_itself_and_everyone_keeps_the_final_table() {
    let hall = Loopback::new();
    let (mut desk, _) = organise(&hall, "xiangqi --rounds 2 --rule clock=0.1+0 --auto random");
    let id = desk.seen[0]["id"].as_str().unwrap().to_owned();
    let names = ["甲", "乙", "丙", "丁"];
    let mut players = enter(&hall, &id, names, "--auto random");
    let mut last = Value::Null;
    for round in [1, 2] {
        desk.send("start");
        assert!(desk.expect("paired")["bye"].is_string());
        last = desk.expect("standings");
        assert_eq!(points(&last).iter().map(|(_, points)| points).sum::<u64>(), 6 * round);
    }
    for (player, name) in players.iter_mut().zip(names) {
        assert_eq!(player.finish(), Some(0));
        assert_eq!(*player.all("standings")[1], last);
        assert_eq!(player.all("joined").len(), player.all("over").len());
        assert!(player.all("over").iter().all(|over| over["confirmed"] == true));
        assert_eq!(player.all("refused").len(), 0);
        let row = last["rows"].as_array().unwrap().iter().find(|row| row["name"] == name);
        let kept = &lines(&hall, &["tournament", "list", "--name", name])[0];
        assert_eq!((&kept["final"], &kept["place"]), (&json!(true), &row.unwrap()["place"]));
    }
    let path = hall.folder().join("games.pgn");
    desk.send(&format!("export {}", path.display()));
    desk.expect("exported");
    let games = lines(&hall, &["replay", path.to_str().unwrap()]);
    assert_eq!(games.len(), 4);
    assert!(games.iter().all(|game| game["moves"].as_array().unwrap().len() > 2));
}

#[test]
fn a_board_keeps_its_seats_and_obeys_the_organiser() {
    let hall = Loopback::new();
    let (mut desk, code) = organise(&hall, "xiangqi --rounds 1 --rule clock=1+0");
    let [mut a, mut b, mut idle] = enter(&hall, &code, ["甲", "乙", "丙"], "");
    desk.send("start");
    assert_eq!(idle.expect("paired")["bye"], "丙");
    idle.send("watch 1");
    assert_eq!(idle.expect("joined")["seat"], Value::Null);
    assert_eq!(idle.refusal("sit 1"), "tournament_board");
    let mut players = begin([&mut a, &mut b]);
    play(&mut players, &["h2e2", "h9g7"]);
    assert_eq!(players[0].refusal("offer undo"), "undo_forbidden");
    desk.send("announce 请保持安静");
    assert_eq!(players[1].expect("chat")["text"], "请保持安静");

    desk.send("pause");
    assert_eq!(players[0].expect("paused")["paused"], true);
    assert_eq!(players[0].refusal("move h0g2"), "game_paused");
    desk.send("time 600 甲");
    assert_eq!(idle.expect("time_added")["seats"], json!([0]));
    desk.send("unpause");
    assert!(players[0].expect("turn")["ms_left"].as_u64().unwrap() > 600_000);
    play(&mut players, &["h0g2"]);
    assert!(players[1].expect("turn")["ms_left"].as_u64().unwrap() <= 60_000);

    desk.send("result 1 replay");
    assert_eq!(players[0].expect("over")["reason"], "ruled");
    let mut players = begin(players);
    play(&mut players, &["h2e2", "h9g7"]);
    players[0].send("resign");
    let standings = desk.expect("standings");
    assert_eq!((points(&standings)[2], &standings["final"]), (("甲", 0), &json!(true)));
    assert_eq!(players[0].refusal("ready"), "tournament_board");
}

#[test]
fn a_knockout_draw_is_replayed_faster_and_a_third_wins_for_the_second_mover() {
    let hall = Loopback::new();
    let (mut desk, code) = organise(&hall, "xiangqi --system knockout --rule clock=8+4");
    let [mut a, mut b] = enter(&hall, &code, ["甲", "乙"], "");
    desk.send("start");
    for (first, clock) in [("甲", "8+4"), ("乙", "4+2"), ("甲", "2+1")] {
        let [one, other] = begin([&mut a, &mut b]);
        let joined = *one.all("joined").last().unwrap();
        assert_eq!((&joined["name"], &joined["rules"]["clock"]), (&json!(first), &json!(clock)));
        one.send("offer draw");
        other.expect("offer");
        other.send("accept");
    }
    assert_eq!(desk.expect("standings")["rows"][0]["name"], "乙");
}

#[test]
fn junqi_is_played_in_fixed_pairs() {
    let hall = Loopback::new();
    let (mut desk, code) = organise(&hall, "junqi --rounds 1");
    let mut players = enter(&hall, &code, ["甲", "乙", "丙", "丁"], "");
    await_entry(&mut players[0], "丁");
    assert_eq!(players[0].refusal("partner 戊"), "tournament_no_name");
    players[0].send("partner 丁");
    desk.expect_where("entrants", |it| it["pairs"] == json!([["甲", "丁"], ["丙", "乙"]]));
    desk.send("start");
    assert_eq!(desk.expect("paired")["boards"], json!([["甲", "丙", "丁", "乙"]]));
    for (player, seat) in players.iter_mut().zip([0, 3, 1, 2]) {
        assert_eq!(player.expect("joined")["seat"], seat);
        player.send("ready");
    }
    for loser in [0, 3] {
        players[loser].expect("started");
        players[loser].send("resign");
    }
    assert_eq!(points(&desk.expect("standings")), [("丙 & 乙", 2), ("甲 & 丁", 0)]);
}

#[test]
fn block_battle_is_played_one_against_one() {
    let hall = Loopback::new();
    let (mut desk, code) = organise(&hall, "blocks --rounds 1");
    let [mut a, mut b] = enter(&hall, &code, ["甲", "乙"], "");
    desk.send("start");
    let [first, _] = begin([&mut a, &mut b]);
    first.send("resign");
    assert_eq!(points(&desk.expect("standings")), [("乙", 2), ("甲", 0)]);
}

#[test]
fn gomoku_is_played_under_its_variant_and_exported() {
    let hall = Loopback::new();
    let (mut desk, code) = organise(&hall, "gomoku --rounds 1 --rule variant=renju");
    let [mut a, mut b] = enter(&hall, &code, ["甲", "乙"], "");
    desk.send("start");
    let mut players = begin([&mut a, &mut b]);
    play(&mut players, &["h8", "g9", "g8", "h7", "i9", "f6", "i10", "k7"]);
    assert_eq!(players[0].refusal("move i8"), "gomoku_double_three");
    play(&mut players, &["j8", "a1", "k8", "o15", "i8"]);
    assert_eq!(points(&desk.expect("standings")), [("甲", 2), ("乙", 0)]);
    for (file, words) in [("games.pgn", "13. i8\n1-0"), ("table.csv", "甲"), ("page.html", "甲")]
    {
        let path = hall.folder().join(file);
        desk.send(&format!("export {}", path.display()));
        desk.expect("exported");
        assert!(std::fs::read_to_string(path).unwrap().contains(words), "{file}");
    }
}
