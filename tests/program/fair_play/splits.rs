//! Lobbies and rounds, which have no voters.

use super::*;
use crate::support::on_lan;

/// Each says a line, which all the others hear.
fn sit_together(peers: &mut [Peer]) {
    for who in 0..peers.len() {
        peers[who].send(&format!("say {who}"));
        peers.iter_mut().for_each(|peer| {
            drop(peer.expect_where("chat", |it| it["text"] == who.to_string().as_str()))
        });
    }
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_round_and_then_its_lobby_outlast_their_hosts_stall() {
    on_lan(3, |lan| {
        let mut players = lan.gather("blocks --seat 0", &["--seat 1", "--seat 2"]);
        begin(&mut players);
        sleep(4);
        lan.stall_for(1, 8);
        // The round has waited, so nothing has fallen by itself.
        players.iter_mut().for_each(|it| assert_eq!(it.expect("thawed")["pieces_fell"], 0));
        [0, 1].into_iter().for_each(|seat| players[seat].send("resign"));
        players.iter_mut().for_each(|it| assert_eq!(it.expect("over")["winners"], json!([2])));
        lan.stall_for(1, 8);
        sit_together(&mut players);
        assert!(players.iter().all(|player| player.all("host").is_empty()));
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_host_whose_guests_have_moved_on_follows_them_and_its_round_is_void_too() {
    on_lan(3, |lan| {
        let mut players = lan.gather("blocks --seat 0", &["--seat 1", "--seat 2"]);
        begin(&mut players);
        lan.stall(1, true);
        let heir = players[2].expect("host");
        lan.stall(1, false);
        assert_eq!(players[0].expect("host")["table"], heir["table"]);
        sit_together(&mut players);
        lan.all_hold(&[0, 1, 2], json!([[], "host_gone", false, "void"]));
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_guest_who_reopened_the_table_alone_comes_back_to_it() {
    on_lan(3, |lan| {
        let mut peers = lan.gather("xiangqi", &["--seat 1", "--watch"]);
        let table = peers[0].seen[0]["table"].clone();
        lan.stall(2, true);
        assert_ne!(peers[1].expect("host")["table"], table);
        lan.stall(2, false);
        assert_eq!(peers[1].expect("host")["table"], table);
        sit_together(&mut peers);
        begin(&mut peers[..2]);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_lobby_is_reopened_by_the_player_whom_the_others_can_call() {
    on_lan(4, |lan| {
        [2, 3].into_iter().for_each(|host| lan.firewall(host));
        let mut guests = lan.gather("junqi --seat 0", &["--seat 1", "--seat 2", "--seat 3"]);
        let mut host = guests.remove(0);
        guests[0].expect_where("seats", |seats| seats["seats"][3].is_string());
        host.send("leave");
        guests.iter_mut().for_each(|guest| assert_eq!(guest.expect("host")["name"], NAMES[3]));
        sit_together(&mut guests);
    });
}
