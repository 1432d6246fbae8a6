//! A host whom not everyone can call.

use super::*;
use crate::support::{first_release, on_lan};

/// Red, who is next in line, cannot be called. Black takes over, and the game counts.
fn past_a_closed_heir(close: fn(&Lan), host_goes: fn(&Lan, &mut Peer)) {
    on_lan(4, |lan| {
        close(lan);
        let (mut host, mut players) = lan.refereed("off");
        sleep(3);
        host_goes(lan, &mut host);
        players.iter_mut().for_each(|player| assert_eq!(player.expect("host")["name"], NAMES[2]));
        finish(&mut players, 3);
        lan.all_hold(&[1, 2], rated_mate());
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_host_stalls_and_the_next_in_line_has_a_firewall() {
    past_a_closed_heir(|lan| lan.firewall(2), |lan, _| lan.stall_for(1, 5));
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_host_leaves_and_the_next_in_line_has_a_firewall() {
    past_a_closed_heir(|lan| lan.firewall(2), |_, host| host.send("leave"));
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_host_stalls_and_the_next_in_line_is_behind_a_nat() {
    past_a_closed_heir(|lan| lan.nat(2, 4), |lan, _| lan.stall_for(1, 5));
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn junqi_goes_on_through_a_stall_of_its_host_with_two_players_behind_firewalls() {
    on_lan(4, |lan| {
        [2, 3].into_iter().for_each(|host| lan.firewall(host));
        let mut players = lan.junqi();
        lan.stall_for(1, 5);
        assert_eq!(players[1].expect("host")["name"], NAMES[3]);
        play_any(&mut players, 8);
        [1, 3].into_iter().for_each(|seat| players[seat].send("resign"));
        lan.all_hold(&[0, 1, 2, 3], json!([[0, 2], "resign", true, null]));
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_host_that_cannot_be_called_calls_its_player_and_its_spectator() {
    on_lan(3, |lan| {
        let mut peers = lan.gather("xiangqi --rule clock=off", &["--seat 1", "--watch"]);
        begin(&mut peers[..2]);
        play(&mut peers, 0..3);
        lan.firewall(1);
        lan.stall_for(1, 7);
        finish(&mut peers, 3);
        lan.all_hold(&[0, 1, 2], rated_mate());
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_first_release_that_takes_over_behind_a_firewall_is_replaced() {
    let first = first_release();
    on_lan(3, |lan| {
        lan.firewall(2);
        let mut host = Campus::start(lan, 0, "host xiangqi --watch --rule clock=off");
        host.expect("joined");
        let mut old = lan.build(2, first);
        old.args(["join", "10.77.0.1", "--seat", "0"]);
        let mut players = [Peer::start(old), Campus::start(lan, 2, "join 10.77.0.1 --seat 1")];
        begin(&mut players);
        play(&mut players, 0..3);
        // Black hears of no host for longer, so that red is the one to be elected.
        lan.filter(3, "deaf", "ip saddr 10.77.0.1");
        players[1].expect("link");
        players[0].send("say 我先");
        players[0].expect("chat");
        host.kill();
        players[0].expect("host");
        finish(&mut players, 3);
        // The first release cannot sign, so the game counts as it always has.
        lan.all_hold(&[2], json!([[0], "checkmate", false, null]));
    });
}
