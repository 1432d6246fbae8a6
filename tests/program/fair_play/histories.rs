//! A host whose log is not what the players know, and answers that cross.

use std::fs;
use std::path::PathBuf;

use super::*;

/// The journal of the person who has hosted.
fn hosts_journal(hall: &Loopback, host: &Peer) -> PathBuf {
    let (key, table) =
        (host.seen[0]["id"].as_str().unwrap(), host.seen[0]["table"].as_str().unwrap());
    hall.folder().join("profiles").join(&key[..16]).join("journals").join(table)
}

#[test]
fn a_host_that_comes_back_from_an_old_copy_splices_no_history() {
    let hall = Loopback::new();
    let mut players = hall.duel("off", 2);
    let journal = hosts_journal(&hall, &players[0]);
    let copy = fs::read(&journal).unwrap();
    play(&mut players, 2..4);
    players[0].kill();
    fs::write(&journal, copy).unwrap();
    // The host's log outgrows the guest's before they meet again.
    players[1].signal("-STOP");
    players[0] = Campus::start(&hall, 0, "resume");
    ["move a3a4", "say 一", "say 二", "say 三"].into_iter().for_each(|line| players[0].send(line));
    players[0].expect_where("chat", |chat| chat["text"] == "三");
    players[1].signal("-CONT");
    assert_eq!(players[1].expect("rewound")["moves"], 2);
    players[1].send("move a6a5");
    players
        .iter_mut()
        .for_each(|player| drop(player.expect_where("moved", |it| it["move"] == "a6a5")));

    sleep(1);
    players.iter_mut().for_each(Peer::kill);
    players[1] = Campus::start(&hall, 1, "resume");
    assert_eq!(
        players[1].expect("state")["moves"],
        json!([QUICK_MATE[0], QUICK_MATE[1], "a3a4", "a6a5"])
    );
    // Whoever has had moves taken back does not lose by it.
    players[0] = Campus::start(&hall, 0, "resume");
    players[1].expect_where("link", |link| link["up"] == true);
    players[1].send("resign");
    hall.all_hold(&[0, 1], json!([[0], "resign", false, "unconfirmed"]));
}

#[test]
fn with_more_voters_an_old_copy_loses_no_move() {
    let hall = Loopback::new();
    let (mut host, mut players) = hall.refereed("off");
    let journal = hosts_journal(&hall, &host);
    let copy = fs::read(&journal).unwrap();
    play(&mut players, 3..5);
    sleep(1);
    host.kill();
    fs::write(&journal, copy).unwrap();
    let _host = Campus::start(&hall, 0, "resume");
    finish(&mut players, 5);
    hall.all_hold(&[1, 2], rated_mate());
}

/// A journal with one more entry, by which red wins by checkmate.
fn with_false_mate(journal: &[u8]) -> Vec<u8> {
    let mut rest = &journal[journal.iter().position(|&byte| byte == b'\n').unwrap() + 1..];
    let mut last = (0, 0, 0);
    while let Some((length, after)) = rest.split_first_chunk() {
        let (body, after) = after[4..].split_at(u32::from_le_bytes(*length) as usize);
        if let Some(entry) = body.strip_prefix(&[0]) {
            last = postcard::take_from_bytes::<(u32, u64, u64)>(entry).unwrap().0;
        }
        rest = after;
    }
    let (ending, no_clocks) = ((0u8, vec![0u8], "checkmate"), Vec::<u32>::new());
    let over = (0u8, last.0, last.1, last.2 + 1, None::<u8>, 12u8, ending, no_clocks);
    let body = postcard::to_stdvec(&over).unwrap();
    [journal, &(body.len() as u32).to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body]
        .concat()
}

#[test]
fn a_false_checkmate_is_found_out_and_does_not_count() {
    let hall = Loopback::new();
    let mut players = hall.duel("off", 3);
    let journal = hosts_journal(&hall, &players[0]);
    players[0].kill();
    fs::write(&journal, with_false_mate(&fs::read(&journal).unwrap())).unwrap();
    players[0] = Campus::start(&hall, 0, "resume");
    let over = players[1].expect("over");
    assert_eq!(json!([over["reason"], over["audit"]]), json!(["checkmate", "inconsistent"]));
    assert_eq!(hall.records(1), json!([[[0], "checkmate", false, "audit"]]));
}

#[test]
fn a_returning_junqi_host_who_accepts_each_offer_at_once_gets_a_turn() {
    let rounds = |hall: &Loopback| {
        let mut players = hall.junqi();
        players[0].signal("-STOP");
        let offers = [1, 2, 3].map(|seat| players[seat].expect("offer"));
        for seat in (1..4).filter(|&seat| offers[0]["seat"] != seat) {
            players[seat].send("accept");
        }
        sleep(1);
        players[0].signal("-CONT");
        players[0].expect("offer");
        // Twice, without waiting to see which offer is open.
        ["accept", "accept"].into_iter().for_each(|line| players[0].send(line));
        play_any(&mut players, 4);
    };
    let halls = [(); 4].map(|()| Loopback::new());
    std::thread::scope(|scope| {
        halls.iter().for_each(|hall| drop(scope.spawn(move || rounds(hall))))
    });
}

/// An answer that was meant for an earlier offer is taken by the table for this one.
#[test]
fn a_takeover_that_was_accepted_blindly_is_asked_again() {
    let hall = Loopback::new();
    let mut players = hall.gather(
        "junqi --watch --rule players=2 --rule move-seconds=off",
        &["--seat 0", "--seat 1"],
    );
    let mut host = players.remove(0);
    begin(&mut players);
    play_any(&mut players, 2);
    sleep(1);
    host.kill();
    players[1].expect("link");
    players[1].send("accept");
    play_any(&mut players, 2);
}
