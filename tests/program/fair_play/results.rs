//! Results that count only once both sides have signed them.

use super::*;
use crate::support::on_lan;

/// Claims as soon as that is allowed, and returns the `over` event.
fn claim(player: &mut Peer) -> Value {
    sleep(58);
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        player.try_send("claim");
        sleep(1);
        if let Some(over) = std::iter::from_fn(|| player.poll()).find(|it| it["event"] == "over") {
            return over;
        }
    }
    panic!("no claim was taken: {:?}", player.seen.last());
}

#[test]
#[ignore = "waits for a minute"]
fn quitting_before_the_mate_and_claiming_later_dodges_nothing() {
    let hall = Loopback::new();
    let mut players = hall.duel("off", 6);
    players[1].kill();
    players[0].send(&format!("move {}", QUICK_MATE[6]));
    assert_eq!(players[0].expect("over")["confirmed"], false);
    players[0].send("leave");
    players[0].finish();
    assert_eq!(hall.records(0), json!([[[0], "checkmate", false, "unconfirmed"]]));

    let mut black = Campus::start(&hall, 1, "resume");
    black.expect("joined");
    assert_eq!(claim(&mut black)["winners"], json!([1]));
    black.finish();
    assert_eq!(hall.records(1), json!([[[1], "claimed", false, "unconfirmed"]]));
    let _online = [0, 1].map(|who| Campus::start(&hall, who, "people --follow"));
    hall.all_hold(&[0, 1], rated_mate());
}

#[test]
fn a_player_whose_game_ended_while_they_were_away_learns_of_it_in_the_hall_or_on_resuming() {
    for (command, event) in [("people --follow", "result"), ("resume", "over")] {
        let hall = Loopback::new();
        let mut players = hall.duel("off", 6);
        players[1].kill();
        players[0].send(&format!("move {}", QUICK_MATE[6]));
        players[0].expect("over");
        players[0].send("leave");
        players[0].finish();
        let mut black = Campus::start(&hall, 1, command);
        black.expect(if event == "over" { "joined" } else { "person" });
        let _red = Campus::start(&hall, 0, "people --follow");
        assert_eq!(black.expect(event)["reason"], "checkmate");
        hall.all_hold(&[0, 1], rated_mate());
        if event == "over" {
            assert_eq!(black.finish(), Some(0));
        }
        black.kill();
        assert_eq!(Campus::start(&hall, 1, "resume").finish(), Some(1));
    }
}

#[test]
#[ignore = "waits for a minute"]
fn one_who_closed_the_program_confirms_the_loss_though_they_claim_in_turn() {
    let hall = Loopback::new();
    let mut players = hall.duel("off", 3);
    players[0].kill();
    assert_eq!(claim(&mut players[1])["confirmed"], false);
    players[1].finish();
    let mut red = Campus::start(&hall, 0, "resume");
    red.expect("joined");
    assert_eq!(claim(&mut red)["objection"], "both_away");
    let _black = Campus::start(&hall, 1, "people --follow");
    assert_eq!(red.expect_where("result", |it| it["confirmed"] == true)["winners"], json!([1]));
    hall.all_hold(&[0, 1], json!([[1], "claimed", true, null]));
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn one_whose_cable_was_out_offers_no_claim_and_confirms_the_others() {
    on_lan(2, |lan| {
        let mut players = lan.duel("off", 3);
        lan.pull_cable(2, true);
        assert_eq!(claim(&mut players[0])["winners"], json!([0]));
        assert_eq!(players[1].refusal("claim"), "no_network");
        lan.pull_cable(2, false);
        lan.all_hold(&[0, 1], json!([[0], "claimed", true, null]));
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn one_who_was_up_and_waiting_does_not_lose_to_a_stalled_hosts_claim() {
    on_lan(2, |lan| {
        let mut players = lan.duel("off", 3);
        lan.stall(1, true);
        claim(&mut players[0]);
        lan.stall(1, false);
        let news = players[0].expect("result");
        assert_eq!(json!([news["confirmed"], news["objection"]]), json!([false, "online"]));
        lan.all_hold(&[0, 1], json!([[0], "claimed", false, "unconfirmed"]));
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn when_both_were_up_and_both_claim_nobody_wins() {
    on_lan(2, |lan| {
        let mut players = lan.duel("off", 3);
        lan.stall(2, true);
        std::thread::scope(|scope| {
            players.iter_mut().for_each(|it| drop(scope.spawn(|| claim(it))))
        });
        assert_eq!(players[1].finish(), Some(0));
        lan.stall(2, false);
        let _black = Campus::start(lan, 1, "people --follow");
        lan.all_hold(&[0, 1], json!([[], "disputed", false, "unconfirmed"]));
    });
}

#[test]
fn one_who_leaves_a_junqi_game_keeps_it_and_gets_its_result_later() {
    let hall = Loopback::new();
    let mut players = hall.junqi();
    players[1].send("leave");
    assert_eq!(players[1].finish(), Some(0));
    assert_eq!(hall.records(1), json!([[null, null, false, "unconfirmed"]]));
    players[3].send("resign");
    let lost = json!([[0, 2], "resign", true, null]);
    hall.all_hold(&[0, 2, 3], lost.clone());
    let _online = Campus::start(&hall, 1, "people --follow");
    hall.all_hold(&[1], lost);
}

#[test]
fn one_who_is_killed_in_a_round_keeps_the_loss_and_so_does_a_host_who_leaves() {
    let hall = Loopback::new();
    let mut players = hall.gather("blocks --seat 0", &["--seat 1", "--seat 2", "--seat 3"]);
    begin(&mut players);
    sleep(1);
    players[1].kill();
    players[0].send("leave");
    players[0].finish();
    for who in [0, 1] {
        let mut heroes = Campus::start(&hall, who, "heroes blocks");
        heroes.finish();
        let own = heroes.seen.iter().find(|hero| hero["name"] == NAMES[who]).expect("no hero");
        assert!(own["losses"] == 1 && own["points"].as_i64().unwrap() < 0, "{own}");
    }
    players[2].expect("over");
    assert_eq!(hall.records(2), json!([[[], "closed", false, "void"]]));
}

#[test]
fn a_host_who_resumes_and_leaves_at_once_is_heard_to_resign() {
    for _ in 0..4 {
        let hall = Loopback::new();
        let mut players = hall.duel("off", 3);
        players[0].kill();
        players[1].expect("link");
        let mut host = Campus::start(&hall, 0, "resume");
        host.send("leave");
        assert_eq!(host.finish(), Some(0));
        assert_eq!(players[1].expect("over")["winners"], json!([1]));
        hall.all_hold(&[0, 1], json!([[1], "resign", true, null]));
    }
}

#[test]
fn when_both_players_leave_together_the_spectator_is_told_that_the_table_has_closed() {
    let halls = [(); 4].map(|()| Loopback::new());
    let mut tables = halls.each_ref().map(|hall| hall.gather("xiangqi", &["--seat 1", "--watch"]));
    for peers in &mut tables {
        begin(&mut peers[..2]);
        play(peers, 0..2);
        peers[..2].iter_mut().for_each(|player| player.send("leave"));
    }
    for (hall, peers) in halls.iter().zip(&mut tables) {
        assert_eq!(peers[2].expect("closed")["reason"], "table_closed");
        peers.iter_mut().for_each(|peer| assert_eq!(peer.finish(), Some(0)));
        assert_eq!(hall.records(0), hall.records(1));
    }
}
