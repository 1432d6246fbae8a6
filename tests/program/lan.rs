//! Discovery and play between real hosts, on networks as awkward as a campus's.

use std::net::{TcpListener, UdpSocket};
use std::time::Duration;

use crate::support::{Lan, Peer, on_lan};
use serde_json::{Value, json};

/// The rows of a hall that opens on `host`.
fn hall(lan: &Lan, host: u32) -> Vec<Value> {
    let mut list = lan.start(host, "list --wait 2.5");
    assert_eq!(list.finish(), Some(0));
    std::mem::take(&mut list.seen)
}

/// Drops what arrives at `host` and fits the nftables `rule`.
fn lose(lan: &Lan, host: u32, rule: &str) {
    lan.ip(&format!(
        "netns exec h{host} nft add table ip faults
         netns exec h{host} nft add chain ip faults in {{ type filter hook input priority 0 ; }}
         netns exec h{host} nft add rule ip faults in {rule} drop"
    ));
}

/// A table on `host` is one row in a hall on `guest`, is joined by its id, and is played out.
fn is_found_and_played(lan: &Lan, host: u32, guest: u32) -> Value {
    let mut hosting = lan.start(host, "host xiangqi --auto random --games 1");
    let id = hosting.expect("joined")["table"].clone();
    let mut rows = hall(lan, guest);
    assert_eq!(rows.iter().map(|row| &row["id"]).collect::<Vec<_>>(), [&id]);
    let mut joining =
        lan.start(guest, &format!("join {} --auto random --games 1", id.as_str().unwrap()));
    assert_eq!((joining.finish(), hosting.finish()), (Some(0), Some(0)));
    assert!(!joining.all("moved").is_empty());
    assert_eq!(joining.all("moved"), hosting.all("moved"));
    assert_eq!(joining.all("over")[0]["winners"], hosting.all("over")[0]["winners"]);
    rows.remove(0)
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_table_is_found_with_no_default_route() {
    on_lan(2, |lan| assert_eq!(is_found_and_played(lan, 1, 2)["address"], "10.77.0.1:27353"));
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_table_is_found_while_a_vpn_holds_the_default_route() {
    on_lan(2, |lan| {
        for host in [1, 2] {
            lan.ip(&format!(
                "-n h{host} link add vpn0 type veth peer name vpn-end
                 -n h{host} address add 172.20.{host}.2/24 dev vpn0
                 -n h{host} link set vpn-end up
                 -n h{host} link set vpn0 up
                 -n h{host} route add default via 172.20.{host}.1"
            ));
        }
        assert_eq!(is_found_and_played(lan, 1, 2)["address"], "10.77.0.1:27353");
        assert_eq!(lan.start(1, "host xiangqi").expect("joined")["address"], "10.77.0.1:27353");
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_tables_code_avoids_a_proxy_and_follows_the_interface_on_which_peers_are_heard() {
    on_lan(2, |lan| {
        // Only a cable leads to host 2. The other adapters have names that give nothing away.
        lan.ip("-n h1 link add Meta type veth peer name eth1
                -n h1 address add 198.18.0.1/16 dev Meta
                -n h1 link set Meta up
                -n h1 link set eth1 up");
        lan.use_cable_addresses();
        let mut host = lan.start(1, "host xiangqi");
        assert_eq!(host.expect("joined")["address"], "169.254.1.9:27353");
        let mut copy = lan.start(1, "join 198.18.0.1 --watch");
        assert_eq!(copy.expect("joined")["address"], "169.254.1.9:27353");

        lan.ip("-n h1 address add 192.168.56.1/24 dev eth1");
        assert_eq!(host.expect("address")["address"], "192.168.56.1:27353");
        assert_eq!(hall(lan, 1)[0]["address"], "192.168.56.1:27353");
        let row = hall(lan, 2).remove(0);
        let moved = host.expect("address");
        assert_eq!(
            (&moved["address"], &moved["code"]),
            (&json!("169.254.1.9:27353"), &row["code"])
        );
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_table_on_two_interfaces_is_one_row_and_is_found_from_each() {
    on_lan(3, |lan| {
        lan.ip("link add second type bridge\nlink set second up");
        for host in [1, 2, 3] {
            lan.ip(&format!(
                "link add wire{host} type veth peer name eth1 netns h{host}
                 link set wire{host} master second up
                 -n h{host} address add 10.88.0.{host}/24 broadcast + dev eth1
                 -n h{host} link set eth1 up"
            ));
        }
        is_found_and_played(lan, 1, 2);
        lan.ip("-n h3 link delete eth0");
        assert_eq!(is_found_and_played(lan, 1, 3)["address"], "10.88.0.1:27353");
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_table_is_found_across_unequal_masks() {
    on_lan(2, |lan| {
        lan.ip("-n h2 address flush dev eth0\n-n h2 address add 10.77.0.2/16 broadcast + dev eth0");
        is_found_and_played(lan, 1, 2);
        is_found_and_played(lan, 2, 1);
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn copies_on_one_computer_find_each_other_with_or_without_a_network() {
    on_lan(2, |lan| {
        is_found_and_played(lan, 1, 1);
        let mut copies = [lan.start(1, "host xiangqi"), lan.start(1, "host xiangqi")];
        let [first, second] = copies.each_mut().map(|copy| copy.expect("joined"));
        assert_ne!(first["address"], second["address"]);
        assert_eq!((hall(lan, 1).len(), hall(lan, 2).len()), (2, 2));
        lan.ip("-n h2 link delete eth0");
        assert_eq!(is_found_and_played(lan, 2, 2)["address"], "127.0.0.1:27353");
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_taken_port_does_not_stop_hosting() {
    on_lan(2, |lan| {
        // This test runs at the switch, so the switch becomes the host whose ports it takes.
        lan.ip("address add 10.77.0.9/24 broadcast + dev switch\nnetns attach h9 1");
        let _udp = UdpSocket::bind("0.0.0.0:27353").unwrap();
        let _tcp = TcpListener::bind("0.0.0.0:27353").unwrap();
        assert_eq!(is_found_and_played(lan, 9, 2)["address"], "10.77.0.9:27354");
        is_found_and_played(lan, 2, 9);
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_table_goes_when_it_closes_or_crashes() {
    on_lan(3, |lan| {
        let mut list = lan.start(3, "list --follow");
        let endings: [fn(&mut Peer); 2] = [|host| host.send("leave"), Peer::kill];
        for (host, end) in (1..).zip(endings) {
            let mut hosting = lan.start(host, "host xiangqi");
            let id = hosting.expect("joined")["table"].clone();
            list.expect_where("table", |row| row["id"] == id);
            end(&mut hosting);
            assert_eq!(list.expect("gone")["id"], id);
        }
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_table_whose_broadcasts_are_lost_stays_listed_until_it_crashes() {
    on_lan(3, |lan| {
        let mut host = lan.start(1, "host xiangqi");
        let id = host.expect("joined")["table"].clone();
        let mut list = lan.start(2, "list --follow");
        list.expect("table");
        [1, 2].into_iter().for_each(|host| lose(lan, host, "meta pkttype broadcast"));
        // Each change is learnt only by asking, and these outlast a table that is not heard.
        let mut watchers = Vec::new();
        for count in 1..=4 {
            watchers.push(lan.start(3, &format!("join 10.77.0.1 --watch --name w{count}")));
            list.expect_where("table", |row| row["watching"] == count);
        }
        assert!(list.all("gone").is_empty());
        host.kill();
        assert_eq!(list.expect("gone")["id"], id);
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_guest_whose_cable_was_pulled_gets_the_seat_and_the_missed_move_back() {
    on_lan(2, |lan| {
        let mut host = lan.start(1, "host xiangqi --rule clock=off");
        host.expect("joined");
        let mut guest = lan.start(2, "join 10.77.0.1");
        [&mut host, &mut guest].into_iter().for_each(|peer| peer.send("ready"));
        guest.expect("started");
        lan.ip("link set port2 down");
        host.send("move h2e2");
        assert_eq!(guest.expect("link")["up"], false);
        // Long enough for the host to give the link up too.
        std::thread::sleep(Duration::from_secs(5));
        lan.ip("link set port2 up");
        assert_eq!(guest.expect("link")["up"], true);
        assert_eq!(
            guest.expect("moved"),
            json!({"event": "moved", "n": 1, "seat": 0, "move": "h2e2"})
        );
        guest.send("move h7e7");
        host.expect_where("moved", |moved| moved["n"] == 2);
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn loopback_mode_stays_off_the_network() {
    on_lan(2, |lan| {
        let mut tables =
            [lan.start(1, "host xiangqi --net loopback"), lan.start(2, "host xiangqi")];
        let [hidden, open] = tables.each_mut().map(|table| table.expect("joined")["table"].clone());
        assert_eq!(hall(lan, 2).iter().map(|row| &row["id"]).collect::<Vec<_>>(), [&open]);
        let mut list = lan.start(1, "list --net loopback");
        list.finish();
        assert_eq!(list.seen.iter().map(|row| &row["id"]).collect::<Vec<_>>(), [&hidden]);
        assert_eq!(lan.start(1, "join 10.77.0.2 --net loopback").finish(), Some(1));
        assert_eq!(lan.start(2, "join 10.77.0.1").finish(), Some(1));
    });
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn one_contact_joins_two_dormitories_and_is_remembered() {
    on_lan(5, |lan| {
        // Hosts 3 and 4 move behind host 5, a router that passes no broadcast.
        lan.ip("link add second type bridge
                link set second up
                link add wire5 type veth peer name eth1 netns h5
                link set wire5 master second up
                -n h5 address add 10.88.0.5/24 dev eth1
                -n h5 link set eth1 up
                netns exec h5 sysctl -qw net.ipv4.ip_forward=1
                -n h1 route add 10.88.0.0/24 via 10.77.0.5
                -n h2 route add 10.88.0.0/24 via 10.77.0.5");
        for host in [3, 4] {
            lan.ip(&format!(
                "link set port{host} master second
                 -n h{host} address flush dev eth0
                 -n h{host} address add 10.88.0.{host}/24 broadcast + dev eth0
                 -n h{host} route add 10.77.0.0/24 via 10.88.0.5"
            ));
        }
        let mut tables = [2, 3, 4].map(|host| lan.start(host, "host xiangqi"));
        let [near, contact, beyond] = tables.each_mut().map(|table| table.expect("joined"));
        assert_eq!(hall(lan, 1).len(), 1);

        let mut visitor = lan.start(1, &format!("join {}", contact["code"].as_str().unwrap()));
        visitor.expect("joined");
        // Neither of these has ever been given an address.
        for (host, table) in [(2, &beyond), (4, &near)] {
            lan.start(host, "list --follow")
                .expect_where("table", |row| row["id"] == table["table"]);
        }
        let mut stranger = lan.start(1, "people --follow");
        stranger.expect_where("person", |person| person["id"] == contact["id"]);
        drop((visitor, tables, stranger));

        let mut later = lan.start(3, "host xiangqi");
        assert_eq!(later.expect("joined")["table"], hall(lan, 1)[0]["id"]);
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_table_behind_its_hosts_firewall_is_seen_and_the_firewall_is_named() {
    on_lan(2, |lan| {
        lan.ip("netns exec h1 nft add table inet wall
                netns exec h1 nft add chain inet wall in { type filter hook input priority 0 ; policy drop ; }");
        let mut host = lan.start(1, "host xiangqi");
        host.expect("joined");
        let mut list = lan.start(2, "list --follow");
        let row = list.expect("table");
        let output = lan.lanting(2).args(["join", row["id"].as_str().unwrap()]).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("[host_firewall]"));

        let [walled, open] = [1, 2].map(|host| lan.start(host, "doctor").expect("doctor"));
        assert_eq!((&walled["heard"], &open["heard"]), (&json!([]), &json!(["10.77.0.1"])));
        assert_eq!(
            open["interfaces"],
            json!([{"name": "eth0", "address": "10.77.0.2", "prefix": 24, "up": true}])
        );
    });
}

/// Opens a table on host 1, and returns it with its id.
fn table(lan: &Lan) -> (Peer, String) {
    let mut host = lan.start(1, "host xiangqi");
    let id = host.expect("joined")["table"].as_str().unwrap().to_owned();
    (host, id)
}

/// Demands that host 2 cannot join a table on host 1 for this reason, if `host` loses what fits
/// the `rules`.
fn join_fails(host: u32, rules: &[&str], reason: &str) {
    on_lan(2, |lan| {
        let (_host, id) = table(lan);
        rules.iter().for_each(|rule| lose(lan, host, rule));
        let output = lan.lanting(2).args(["join", &id]).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(complaint.contains(&format!("[{reason}]")), "{complaint}");
    });
}

const ALL_TCP: &str = "meta l4proto tcp";
/// Counted, since by chance a connection could get through, or no inquiry. An inquiry has three
/// answers, so a cycle of three would always let the same kind through.
const MOST_UNICASTS: &str = "meta pkttype host meta l4proto udp numgen inc mod 7 > 1";

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_firewall_that_drops_only_tcp_is_named() {
    join_fails(1, &[ALL_TCP], "host_firewall");
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn heavy_loss_towards_the_host_is_not_called_a_firewall() {
    join_fails(1, &[ALL_TCP, MOST_UNICASTS], "packets_lost");
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn heavy_loss_from_the_host_is_not_called_a_firewall() {
    join_fails(2, &[ALL_TCP, MOST_UNICASTS], "packets_lost");
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_connection_that_stands_and_stalls_is_not_called_a_firewall() {
    join_fails(2, &["tcp flags & syn == 0"], "packets_lost");
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn a_join_outlasts_heavy_loss() {
    on_lan(2, |lan| {
        let (_host, id) = table(lan);
        lose(lan, 1, MOST_UNICASTS);
        // More than are sent before a firewall would be named.
        lose(lan, 1, "tcp flags & syn != 0 numgen inc mod 1000 0-7");
        lan.start(2, &format!("join {id}")).expect("joined");
    });
}

#[test]
#[ignore = "needs root for network namespaces, and nftables"]
fn people_meet_on_one_computer_and_through_firewalls_that_open_only_the_discovery_port() {
    on_lan(2, |lan| {
        for host in [1, 2] {
            lan.ip(&format!(
                "netns exec h{host} nft add table inet wall
                 netns exec h{host} nft add chain inet wall in {{ type filter hook input priority 0 ; policy drop ; }}
                 netns exec h{host} nft add rule inet wall in iif lo accept
                 netns exec h{host} nft add rule inet wall in ct state established accept
                 netns exec h{host} nft add rule inet wall in udp dport 27353 accept"
            ));
        }
        let mut first = lan.start(1, "people --follow --name a");
        first.expect("person");
        for (host, name) in [(2, "b"), (1, "c")] {
            let mut other = lan.start(host, &format!("people --follow --name {name}"));
            other.expect_where("person", |person| person["name"] == "a");
            other.send("say hello");
            assert_eq!(first.expect("hall_chat")["from"], name);
        }
    });
}
