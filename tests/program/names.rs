//! Who is named in what people read, and in which language.

use crate::support::Loopback;
use serde_json::json;

#[test]
fn a_guest_reads_computers_names_in_their_own_language_and_json_keeps_the_hosts() {
    let hall = Loopback::new();
    let mut host = hall.start("host blocks --name a --lang zh --bot 1=2 --bot 2=3 --bot 3=3");
    let bots = |seats: &serde_json::Value| (1..4).all(|seat| seats["seats"][seat].is_string());
    let seats = host.expect_where("seats", bots);
    let mut labels = Vec::from_iter((1..4).map(|seat| seats["seats"][seat].as_str().unwrap()));
    labels.sort_by_key(|label| label.split_once('(').map(|(_, namesake)| namesake));
    assert!(
        !labels[0].contains('(') && labels[1].ends_with("级(2)") && labels[2].ends_with("级(3)")
    );

    let mut guest = hall.start("join 127.0.0.1 --name b --lang en --watch");
    guest.expect("joined");
    let mut shown = Vec::from_iter((1..4).zip([2, 3, 3]).map(|(seat, level)| {
        guest.send(&format!("sit {seat}"));
        let message = guest.expect("refused")["message"].as_str().unwrap().to_owned();
        let letter = ["A", "B", "C"].map(|it| message.contains(&format!("Bot {it} (Lv {level})")));
        letter.iter().position(|&named| named).expect(&message)
    }));
    shown.sort();
    assert_eq!(shown, [0, 1, 2]);

    // Only the last of these names nobody.
    [labels[2], "Bot C", "电脑丙"].iter().for_each(|name| guest.send(&format!("mute {name}")));
    guest.send("mute Bot D");
    assert!(guest.expect("refused")["message"].as_str().unwrap().contains("Bot D"));
}

#[test]
fn winner_and_loser_both_read_who_resigned() {
    let hall = Loopback::new();
    let mut host = hall.start("host xiangqi --name 青竹 --lang en");
    host.expect("joined");
    let mut guest = hall.start("join 127.0.0.1 --name 北风 --lang zh");
    guest.expect("joined");
    [&mut host, &mut guest].into_iter().for_each(|peer| peer.send("ready"));
    guest.expect("started");
    guest.send("resign");
    let messages = [&mut host, &mut guest].map(|peer| peer.expect("over")["message"].clone());
    assert_eq!(messages, [json!("北风 resigned"), json!("北风 认输")]);
}
