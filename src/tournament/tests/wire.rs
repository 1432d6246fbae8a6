//! Golden bytes and JSON. Other programs read the one, and later releases the other.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::*;
use crate::table::{Gender, Options, Portrait, Setup};

#[track_caller]
fn pin<T>(value: T, bytes: &[&[u8]], json: Value)
where
    T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug,
{
    assert_eq!(postcard::to_stdvec(&value).unwrap(), bytes.concat());
    assert_eq!(serde_json::to_value(&value).unwrap(), json);
    assert_eq!(postcard::from_bytes::<T>(&bytes.concat()).unwrap(), value);
    assert_eq!(serde_json::from_value::<T>(json).unwrap(), value);
}

const PLAN: &[u8] = b"\x01T\x01g\x03\x01\x01k\x01v\x01\0\x01\x01\x01\x05\x01\x02\x02\x04\x01\x03\0";
const PLAYER: &[u8] = b"\x01A\0\x07\x02\x01B\x01\xAC\x02\x02";

fn plan() -> Plan {
    let (title, rules) = ("T".to_owned().into(), Rules::parse(["k=v"]).unwrap());
    Plan {
        setup: Setup { title, game: "g".into(), version: 3, rules, options: Options::QUIET },
        system: System::RoundRobin,
        rounds: Some(5),
        twice: true,
        tie_breaks: vec![TieBreak::Direct, TieBreak::SecondWins],
        bye_points: 1,
        team_size: 3,
        vetted: false,
    }
}

fn player() -> Player {
    let portrait = Portrait { avatar: 7, gender: Gender::Male };
    Player { portrait, rating: Some(300), status: Status::Skipping, ..of_team("A", "B") }
}

#[test]
fn changes() {
    let plan_json = json!({
        "setup": {
            "title": "T", "game": "g", "version": 3, "rules": {"k": "v"},
            "options": {"undo": true, "watchers_heard": false, "watchers": true},
        },
        "system": "round-robin", "rounds": 5, "twice": true, "tie_breaks": ["direct", "second-wins"],
        "bye_points": 1, "team_size": 3, "vetted": false,
    });
    let player_json = json!({
        "name": "A", "key": null, "portrait": {"avatar": 7, "gender": 2}, "team": "B",
        "rating": 300, "status": "Skipping",
    });
    let (table, hex) = (Id([7; 12]), "07".repeat(12));
    let charter_json = json!({
        "id": hex, "organiser": "ff".repeat(32), "organiser_name": "青竹",
        "referee": "fe".repeat(32), "opened": 9,
    });
    pin(
        Change::Opened(Charter { opened: 9, ..charter() }, plan()),
        &[&[0], &[7; 12], &[255; 32], "\x06青竹".as_bytes(), &[254; 32], &[9], PLAN],
        json!({"Opened": [charter_json, plan_json]}),
    );
    pin(Change::Replanned(plan()), &[&[1], PLAN], json!({"Replanned": plan_json}));
    pin(Change::Entered(player()), &[&[2], PLAYER], json!({"Entered": player_json}));
    pin(Change::Described(4, player()), &[&[3, 4], PLAYER], json!({"Described": [4, player_json]}));
    pin(Change::Status(1, Status::In), &[&[4, 1, 0]], json!({"Status": [1, "In"]}));
    pin(Change::Partnered(1, 2), &[&[5, 1, 2]], json!({"Partnered": [1, 2]}));
    pin(Change::Seeded, &[&[6]], json!("Seeded"));
    pin(
        Change::Paired { boards: vec![[2, 3]], byes: vec![4], concessions: vec![Concession::Bye] },
        &[&[7, 1, 2, 3, 1, 4, 1, 1]],
        json!({"Paired": {"boards": [[2, 3]], "byes": [4], "concessions": ["Bye"]}}),
    );
    pin(Change::Swapped(1, 2), &[&[8, 1, 2]], json!({"Swapped": [1, 2]}));
    pin(Change::PairedUp([1, 2]), &[&[9, 1, 2]], json!({"PairedUp": [1, 2]}));
    pin(Change::TableOpened(3, table), &[&[10, 3], &[7; 12]], json!({"TableOpened": [3, hex]}));
    pin(
        Change::Decided { round: 3, board: 4, outcome: Some(Outcome::Draw), table: Some(table) },
        &[&[11, 3, 4, 1, 2, 1], &[7; 12]],
        json!({"Decided": {"round": 3, "board": 4, "outcome": "Draw", "table": hex}}),
    );
    pin(Change::Announced("Hi".to_owned().into()), &[b"\x0C\x02Hi"], json!({"Announced": "Hi"}));
    pin(Change::Paused(true), &[&[13, 1]], json!({"Paused": true}));
}

#[test]
fn their_parts() {
    use {Concession::*, Outcome::*, Status::*};
    pin(
        [First, Second, Draw, FirstByForfeit, SecondByForfeit, NeitherCame],
        &[&[0, 1, 2, 3, 4, 5]],
        json!(["First", "Second", "Draw", "FirstByForfeit", "SecondByForfeit", "NeitherCame"]),
    );
    let names = json!(["Colours", "Bye", "Rematch", "HigherBye"]);
    pin([Colours, Bye, Rematch, HigherBye], &[&[0, 1, 2, 3]], names);
    let names = json!(["In", "Waiting", "Skipping", "Withdrawn"]);
    pin([In, Waiting, Skipping, Withdrawn], &[&[0, 1, 2, 3]], names);
    pin(System::ALL, &[&[0, 1, 2]], json!(["swiss", "round-robin", "knockout"]));
    let names = json!(["opponents", "beaten", "direct", "wins", "second-wins", "second-games"]);
    pin(TieBreak::ALL, &[&[0, 1, 2, 3, 4, 5]], names);
}

#[test]
fn requests() {
    use Request::*;
    let requests: [(Request, &[&[u8]]); 16] = [
        (Enter(player()), &[&[0], PLAYER]),
        (Withdraw(2), &[&[1, 2]]),
        (Skip(3, true), &[&[2, 3, 1]]),
        (Team(4, player().team), &[b"\x03\x04\x01B"]),
        (Partner(1, 2), &[&[4, 1, 2]]),
        (Add(vec![player()]), &[&[5, 1], PLAYER]),
        (Admit(2), &[&[6, 2]]),
        (Replan(plan()), &[&[7], PLAN]),
        (Start, &[&[8]]),
        (Finish, &[&[9]]),
        (Result { round: 3, board: 4, outcome: Some(Outcome::Draw) }, &[&[10, 3, 4, 1, 2]]),
        (Swap(1, 2), &[&[11, 1, 2]]),
        (PairUp(1, 2), &[&[12, 1, 2]]),
        (Announce("Hi".to_owned().into()), &[b"\x0D\x02Hi"]),
        (Pause(true), &[&[14, 1]]),
        (AddTime { board: Some(3), side: Some(0), seconds: 60 }, &[&[15, 1, 3, 1, 0, 60]]),
    ];
    for (request, bytes) in requests {
        assert_eq!(postcard::to_stdvec(&request).unwrap(), bytes.concat(), "{request:?}");
    }
}
