//! Who gets in at a table, and who is heard there, through the real program on loopback.

use crate::support::{Loopback, Peer};
use serde_json::json;

/// The code of the reason for which a join fails.
fn turned_away(hall: &Loopback, options: &str) -> String {
    let args: Vec<_> = ["join", "127.0.0.1"].into_iter().chain(options.split(' ')).collect();
    let output = hall.command(&args).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &[][..]));
    let stderr = String::from_utf8(output.stderr).unwrap();
    stderr.rsplit('[').next().unwrap().trim_end_matches([']', '\n', '\r']).to_owned()
}

fn enter(hall: &Loopback, args: &str) -> Peer {
    let mut peer = hall.start(args);
    peer.expect("joined");
    peer
}

#[test]
fn a_password_keeps_out_players_and_spectators_and_guessing_is_limited() {
    let hall = Loopback::new();
    let _host = enter(&hall, "host xiangqi --name h --password 芝麻开门");
    assert_eq!(hall.start("list --follow").expect("table")["locked"], true);
    assert_eq!(turned_away(&hall, "--name a --watch"), "password_needed");
    let mut command = hall.command(&["join", "127.0.0.1", "--name", "friend"]);
    command.env("LANTING_TABLE_PASSWORD", "芝麻开门");
    let mut friend = Peer::start(command);
    assert_eq!(friend.expect("joined")["seat"], 1);

    (0..5)
        .for_each(|_| assert_eq!(turned_away(&hall, "--name a --password 绿豆"), "wrong_password"));
    assert_eq!(turned_away(&hall, "--name a --password 芝麻开门"), "too_many_tries");
    // Others' guesses do not lock out someone who has been in.
    friend.kill();
    assert_eq!(turned_away(&hall, "--name friend"), "password_needed");
    enter(&hall, "join 127.0.0.1 --name friend --password 芝麻开门");
}

#[test]
fn a_removed_persons_key_and_address_stay_out() {
    let hall = Loopback::new();
    let mut host = enter(&hall, "host xiangqi --name h");
    let [mut player, mut pest] =
        ["player", "pest"].map(|name| enter(&hall, &format!("join 127.0.0.1 --name {name}")));
    [&mut host, &mut player].into_iter().for_each(|peer| peer.send("ready"));
    [&mut host, &mut player].into_iter().for_each(|peer| drop(peer.expect("started")));
    assert_eq!(player.refusal("remove pest"), "not_host");
    assert_eq!(host.refusal("remove player"), "player_in_game");
    assert_eq!(host.refusal("remove nobody"), "no_such_person");
    host.send("remove pest");
    assert_eq!(pest.finish(), Some(1));
    player.expect_where("seats", |seats| seats["watching"] == 0);
    assert_eq!(turned_away(&hall, "--name pest"), "removed");
    assert_eq!(turned_away(&hall, "--name disguise"), "address_removed");
    // A player who shares the address still gets back to the game.
    player.kill();
    assert_eq!(enter(&hall, "join 127.0.0.1 --name player").seen[0]["seat"], 1);
}

#[test]
fn a_closed_table_has_no_spectators() {
    let hall = Loopback::new();
    let mut host = enter(&hall, "host xiangqi --name h --no-watchers");
    assert_eq!(turned_away(&hall, "--name a --watch"), "no_watchers");
    let mut lurker = enter(&hall, "join 127.0.0.1 --name lurker");
    assert_eq!(turned_away(&hall, "--name a"), "no_watchers");
    lurker.send("stand");
    lurker.expect_where("seats", |seats| seats["watching"] == 1);
    let _player = enter(&hall, "join 127.0.0.1 --name a --auto random");
    host.send("ready");
    assert_eq!((lurker.finish(), lurker.all("started").len()), (Some(1), 0));
}

#[test]
fn anyone_can_mute_anyone_for_themselves() {
    let hall = Loopback::new();
    let mut host = enter(&hall, "host xiangqi --name h");
    let mut guest = enter(&hall, "join 127.0.0.1 --name g");
    for (command, line) in [("mute h", "unheard"), ("unmute h", "heard")] {
        guest.send(&format!("{command}\nsay done"));
        host.expect_where("chat", |chat| chat["from"] == "g");
        host.send(&format!("say {line}\nready\nunready"));
        guest.expect_where("seats", |seats| seats["ready"][0] == true);
    }
    assert_eq!(
        guest.all("chat").iter().map(|chat| &chat["text"]).collect::<Vec<_>>(),
        ["done", "done", "heard"]
    );
}

#[test]
fn an_invitation_that_holds_the_code_is_as_good_as_the_code() {
    let hall = Loopback::new();
    let host = enter(&hall, "host xiangqi --name h");
    let invitation =
        format!("快来下棋！桌号：{}，等你到 9:30。", host.seen[0]["code"].as_str().unwrap());
    let joined = Peer::start(hall.command(&["join", &invitation])).expect("joined");
    assert_eq!(joined["table"], host.seen[0]["table"]);
    assert_eq!(hall.start("doctor").expect("doctor")["tables"], json!([joined["code"]]));
}
