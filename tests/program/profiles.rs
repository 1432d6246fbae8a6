//! Profiles through the real program: passwords, archives, portraits, and a kill at every write.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::{Loopback, Peer};
use serde_json::{Value, json};

const OLD: &str = "LANTING_PROFILE_PASSWORD";
const NEW: &str = "LANTING_NEW_PROFILE_PASSWORD";
const KILLED: Option<i32> = Some(137);

/// `args` are separated by spaces. Files are named from the hall's own folder.
fn command(hall: &Loopback, args: &str, env: &[(&str, &str)]) -> Command {
    let mut command = hall.command(&args.split(' ').collect::<Vec<_>>());
    command.env_remove(OLD).env_remove(NEW).envs(env.iter().copied()).current_dir(hall.folder());
    command
}

/// The objects printed, or the code of the failure.
fn run(hall: &Loopback, args: &str, env: &[(&str, &str)]) -> Result<Vec<Value>, String> {
    let output = command(hall, args, env).arg("--json").output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    if !output.status.success() {
        return Err(errors.rsplit('[').next().unwrap().trim_end().trim_end_matches(']').into());
    }
    assert_eq!(errors, "", "{args}");
    Ok(out.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn one(hall: &Loopback, args: &str, env: &[(&str, &str)]) -> Value {
    let [object] = run(hall, args, env).unwrap().try_into().unwrap();
    object
}

#[test]
fn a_locked_profile_travels_with_its_games_and_is_seen_at_the_table() {
    let (home, lab, secret) = (Loopback::new(), Loopback::new(), [(OLD, "芝麻 开门")]);
    let made = one(&home, "profile new ../CON --avatar Fox --gender female", &secret);
    assert_eq!(run(&home, "host morris", &[]).unwrap_err(), "profile_locked");
    assert_eq!(run(&home, "host morris", &[(OLD, "芝麻")]).unwrap_err(), "profile_password_wrong");

    let mut host = Peer::start(command(&home, "host morris --name ../CON", &secret));
    let table = host.expect("joined")["table"].as_str().unwrap().to_owned();
    assert_eq!(run(&home, "host morris --name ../CON", &secret).unwrap_err(), "profile_in_use");
    let mut guest = home.start(&format!("join {table} --name 乙"));
    let seats = guest.expect("seats");
    assert_eq!(
        json!([seats["avatars"], seats["genders"], seats["ratings"]]),
        json!([["fox", "initial"], ["female", "none"], [null, null]])
    );
    [&mut host, &mut guest].into_iter().for_each(|player| player.send("ready"));
    for (mover, point) in [(0, "a1"), (1, "a7"), (0, "d1"), (1, "d7")] {
        let mut players = [&mut host, &mut guest];
        if point == "a1" {
            players[0].expect("started");
        }
        players[mover].send(&format!("move {point}"));
        players.iter_mut().for_each(|player| drop(player.expect("moved")));
    }
    guest.send("resign");
    let rated =
        guest.expect_where("seats", |it| it["ratings"][0].is_u64() && it["ratings"][1].is_u64());
    assert!(rated["ratings"][0].as_u64() > rated["ratings"][1].as_u64());
    drop((host, guest));

    let exported = one(&home, "profile export --name ../CON", &secret);
    assert_eq!(exported, json!({"archive": "lanting-CON.lanting-profile", "games": 1}));
    assert_eq!(run(&home, "profile export", &secret).unwrap_err(), "archive_exists");
    std::fs::copy(home.folder().join("lanting-CON.lanting-profile"), lab.folder().join("in"))
        .unwrap();
    assert_eq!(one(&lab, "profile import in", &[])["games"], 1);
    assert_eq!(one(&lab, "profile list", &[]), made);
    assert_eq!(run(&lab, "profile set", &[]).unwrap_err(), "profile_locked");
    let opened = one(&lab, "profile password --remove", &secret);
    assert_eq!((&opened["id"], &opened["password"]), (&made["id"], &json!(false)));
    assert_eq!(run(&lab, "profile set --name CON", &[]).unwrap_err(), "no_such_profile");
}

/// Calls `attempt` with each step to die at, until it says that the program lived.
fn at_every_step(least: u32, mut attempt: impl FnMut(&[(&str, &str)]) -> bool) {
    let steps = (1..).take_while(|step| attempt(&[("LANTING_DIE_AT", &step.to_string())])).count();
    println!("killed at {steps} steps");
    assert!(steps >= least as usize, "only {steps} steps");
}

fn dies(hall: &Loopback, args: &str, env: &[(&str, &str)]) -> bool {
    let status = command(hall, args, env).output().unwrap().status;
    assert!(status.success() || status.code() == KILLED, "{args}: {status}");
    !status.success()
}

#[test]
#[cfg(debug_assertions)]
fn a_kill_while_a_password_is_set_leaves_the_same_key_and_no_plain_copy() {
    at_every_step(4, |fatal| {
        let hall = Loopback::new();
        let made = one(&hall, "profile new 甲", &[]);
        let died = dies(&hall, "profile set --rename 乙", fatal)
            | dies(&hall, "profile password", &[fatal[0], (NEW, "x")]);
        assert_eq!(one(&hall, "profile set", &[(OLD, "x")])["id"], made["id"]);
        let folder = hall.folder().join("profiles").join(&made["id"].as_str().unwrap()[..16]);
        assert_eq!(std::fs::read_dir(folder).unwrap().count(), 2, "the profile and its lock");
        died
    });
}

#[test]
#[cfg(debug_assertions)]
fn a_kill_during_an_import_shows_all_of_the_profile_or_none_and_it_can_be_done_again() {
    let archive = concat!(env!("CARGO_MANIFEST_DIR"), "/saves/1/sample.lanting-profile");
    at_every_step(28, |fatal| {
        let hall = Loopback::new();
        std::fs::copy(archive, hall.folder().join("in")).unwrap();
        let died = dies(&hall, "profile import in", fatal);
        let listed = !run(&hall, "profile list", &[]).unwrap().is_empty();
        let again = one(&hall, "profile import in", &[]);
        assert!(!listed || again["games"] == 0);
        assert_eq!(again["games"].as_u64().unwrap() + again["known"].as_u64().unwrap(), 4);
        died
    });
}

/// Answers the first event called `cue` with `leave`. Returns the events' names and the status.
fn forfeit(mut command: Command, cue: &str) -> (Vec<Value>, Option<i32>) {
    let mut child =
        command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut events) = (child.stdin.take().unwrap(), Vec::new());
    if cue == "started" {
        let _may_be_dead = writeln!(input, "ready");
    }
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        let event =
            serde_json::from_str::<Value>(&line.unwrap()).unwrap_or_default()["event"].take();
        if event == cue {
            let _may_be_dead = writeln!(input, "leave");
        }
        events.push(event);
    }
    (events, child.wait().unwrap().code())
}

#[test]
#[cfg(debug_assertions)]
fn a_kill_at_any_write_leaves_a_game_recorded_or_ready_to_resume() {
    let mut recovered = 0;
    at_every_step(20, |fatal| {
        let hall = Loopback::new();
        let id = one(&hall, "profile new 甲", &[])["id"].take();
        let records = hall.folder().join(format!("profiles/{:.16}/records", id.as_str().unwrap()));
        let (events, status) = forfeit(command(&hall, "host morris --bot 1=1", fatal), "started");
        let written = !run(&hall, "records", &[]).unwrap().is_empty();
        let ended = records.exists() || events.contains(&json!("over"));
        let kept = || one(&hall, "profile export --force", &[])["games"] == 1;
        if kept() {
            recovered += u32::from(!written);
        } else {
            assert!(!ended, "{fatal:?} lost a finished game");
            if events.contains(&json!("started")) {
                forfeit(command(&hall, "resume", &[]), "turn");
                assert!(kept(), "{fatal:?} lost a running game");
            }
        }
        assert_eq!(one(&hall, "profile list", &[])["id"], id);
        status == KILLED
    });
    assert!(recovered > 0, "no kill fell between the end and the record");
}
