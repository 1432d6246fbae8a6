//! Phones that look for a game.

use super::*;

fn id_of(phone: &Page) -> Value {
    phone.at("/me/id").clone()
}

#[test]
fn two_phones_of_one_lender_are_matched() {
    let room = Room::new();
    let mut phones = ["Ming", "Lu"].map(|name| room.phone(name));
    phones.iter_mut().for_each(|phone| phone.ask(json!({"quick": "morris"})));
    for phone in &mut phones {
        phone.wait("/table/seats", |seats| [0, 1].iter().all(|&it| seats[it]["free"] == false));
        phone.ask(json!({"table": {"ready": true}}));
    }
    phones.iter_mut().for_each(|phone| phone.wait_for("/table/stage", "play"));
}

#[test]
fn a_challenge_names_its_rules_and_keeps_the_seat_until_it_is_declined() {
    let room = Room::new();
    let [mut host, mut rival, mut stranger] = ["Ming", "Lu", "Yue"].map(|name| room.phone(name));
    host.wait("/people/3", Value::is_object);
    let mut table = new_table("xiangqi");
    table["rules"] = json!({"clock": "off"});
    host.ask(json!({"challenge": [id_of(&rival), table]}));
    rival.wait("/invitations/0/rules", Value::is_string);
    let xiangqi = crate::games::find("xiangqi").unwrap();
    let rules = serde_json::from_value(table["rules"].clone()).unwrap();
    let words = crate::client::wording::summary(Lang::En, xiangqi, &rules);
    assert_eq!(*rival.at("/invitations/0/rules"), words);

    stranger.wait("/tables/0/id", Value::is_string);
    let join = json!({"join": {"table": stranger.at("/tables/0/id"), "seat": 1, "watch": false}});
    stranger.ask(join.clone());
    stranger.wait("/notices/0/1/text", |it| it.as_str().is_some_and(|it| it.contains("challenge")));
    rival.ask(json!({"invitation": [id_of(&host), false]}));
    rival.wait("/invitations/0", Value::is_null);
    stranger.ask(join);
    stranger.wait_for("/table/me", 1);
}

#[test]
fn a_table_calls_a_phone_back_from_the_computer_whose_game_is_kept() {
    let room = Room::new();
    let [mut host, mut guest] = ["Ming", "Lu"].map(|name| room.phone(name));
    host.ask(json!({"create": new_table("morris")}));
    host.wait_for("/table/leave/ask", "step_away");
    host.ask(json!("step_away"));
    host.wait_for("/waiting/lacking", 1);
    let mut solo = new_table("xiangqi");
    solo["computer"] = json!(crate::games::Level::Random);
    host.ask(json!({"create": solo}));
    host.wait("/board/moves/0", Value::is_object);
    host.ask(json!({"move": {"text": "a0a1", "at": host.at("/board/at")}}));
    host.wait("/moves/1", Value::is_array);

    guest.ask(json!({"quick": "morris"}));
    host.wait_for("/waiting/urgent", true);
    assert_eq!(host.at("/table/game"), "xiangqi");
    host.ask(json!({"waiting": "back"}));
    host.wait_for("/table/seats/1/person/name", "Lu");
    host.ask(json!("leave"));
    host.wait("/table", Value::is_null);
    host.wait_for("/unfinished/urgent", false);
    host.ask(json!({"resume": true}));
    host.wait_for("/table/game", "xiangqi");
    host.wait("/moves/1", Value::is_array);
}
