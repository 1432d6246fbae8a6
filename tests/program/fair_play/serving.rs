//! A host who wants to go, at whose table alone the players can meet.

use super::*;
use crate::support::on_lan;

/// Red and black are behind firewalls, and six moves are made.
fn before_the_mate(lan: &Lan, host_flags: &str) -> (Peer, Vec<Peer>) {
    [2, 3].into_iter().for_each(|host| lan.firewall(host));
    let (host, mut players) = lan.refereed(format!("off {host_flags}").trim_end());
    play(&mut players, 3..6);
    sleep(4);
    (host, players)
}

fn serve(host: &mut Peer) {
    host.send("leave");
    host.end_input();
    host.expect("serving");
}

/// The program must end of itself, sooner than it would give a player up.
#[track_caller]
fn ends_with_the_mate_rated(lan: &Lan, mut host: Peer) {
    assert_eq!(host.finish(), Some(0));
    lan.all_hold(&[0, 1, 2], rated_mate());
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_host_with_no_fit_heir_is_told_so_and_serves_until_the_game_ends() {
    on_lan(3, |lan| {
        let (mut host, mut players) = before_the_mate(lan, "");
        serve(&mut host);
        finish(&mut players, 6);
        ends_with_the_mate_rated(lan, host);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn one_player_is_no_heir_while_the_other_stalls() {
    on_lan(3, |lan| {
        let (mut host, mut players) = before_the_mate(lan, "");
        serve(&mut host);
        lan.stall_for(3, 8);
        finish(&mut players, 6);
        assert!(players[0].all("host").is_empty());
        ends_with_the_mate_rated(lan, host);
    });
}

/// Black is mated during a stall, and the host goes `before` or `after` that.
fn past_a_stall_at_the_end(flags: &str, before: fn(&mut Peer), after: fn(&mut Peer)) {
    on_lan(3, |lan| {
        let (mut host, mut players) = before_the_mate(lan, flags);
        before(&mut host);
        lan.stall(3, true);
        finish(&mut players[..1], 6);
        assert_eq!(host.expect("over")["confirmed"], false);
        after(&mut host);
        sleep(6);
        lan.stall(3, false);
        assert_eq!(players[1].expect("over")["reason"], "checkmate");
        ends_with_the_mate_rated(lan, host);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_serving_host_stays_for_a_loser_who_stalls_at_the_end() {
    past_a_stall_at_the_end("", serve, |_| {});
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn so_does_a_host_who_leaves_after_the_end() {
    past_a_stall_at_the_end("", |_| {}, serve);
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn so_does_a_host_whose_input_ends_after_the_end() {
    past_a_stall_at_the_end("", |_| {}, Peer::end_input);
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn so_does_a_host_who_came_for_one_game() {
    past_a_stall_at_the_end("--games 1", |_| {}, |_| {});
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_host_whose_leaving_ends_the_game_stays_for_winners_who_stall() {
    on_lan(4, |lan| {
        (2..=4).for_each(|host| lan.firewall(host));
        let mut players = lan.junqi();
        players[2].send("resign");
        sleep(4);
        [2, 4].into_iter().for_each(|host| lan.stall(host, true));
        serve(&mut players[0]);
        players[0].expect("over");
        sleep(6);
        [2, 4].into_iter().for_each(|host| lan.stall(host, false));
        assert_eq!(players[0].finish(), Some(0));
        lan.all_hold(&[0, 1, 2, 3], json!([[1, 3], "resign", true, null]));
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_loser_who_never_returns_does_not_keep_the_host_for_good() {
    on_lan(3, |lan| {
        let (mut host, mut players) = before_the_mate(lan, "");
        serve(&mut host);
        players[1].kill();
        finish(&mut players[..1], 6);
        sleep(60);
        assert_eq!(host.finish(), Some(0));
        lan.all_hold(&[0, 1], json!([[0], "checkmate", false, "unconfirmed"]));
    });
}
