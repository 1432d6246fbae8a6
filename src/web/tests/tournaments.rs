//! Phones in a tournament, which their lender organises.

use std::time::{Duration, Instant};

use super::*;
use crate::client::{TournamentSession, TournamentUpdate};
use crate::games::Rules;
use crate::table::{ChatLine, Nickname, TableId, Title};
use crate::tournament::{Outcome, Plan, Player, Request, System};
use crate::web::line::Farewell;
use crate::web::phone::{PATIENCE_AT_TABLE, PATIENCE_FOR_ENTRANT};

const STATE: &str = "/tournament/about/now/state";

struct Club {
    organiser: TournamentSession,
    id: TableId,
    room: Room,
}

impl Club {
    fn open(game: &str, system: System, adjust: impl FnOnce(&mut Plan)) -> Self {
        let (room, game) = (Room::new(), crate::games::find(game).unwrap());
        let mut plan = Plan::new(game, Title::new("Cup").unwrap(), Rules::default(), system);
        adjust(&mut plan);
        let organiser = room.owner.organise(plan).unwrap();
        Self { id: organiser.tournament().unwrap().charter.id, organiser, room }
    }

    fn swiss(rounds: u8) -> Self {
        Self::open("xiangqi", System::Swiss, |plan| plan.rounds = Some(rounds))
    }

    /// As the page does with the QR code's link.
    fn scan(&self, phone: &mut Page, team: &str) {
        let url = self.room.lender.tournament_url(Ipv4Addr::LOCALHOST, self.id);
        let id = url.split_once("&e=").unwrap().1;
        phone.ask(json!({"tournament": {"enter": {"id": id, "team": team}}}));
    }

    fn entrant(&self, name: &str) -> Page {
        let mut phone = self.room.phone(name);
        self.scan(&mut phone, "");
        phone.wait("/tournament/about/entry", Value::is_object);
        phone
    }

    #[track_caller]
    fn order(&mut self, request: Request) {
        self.organiser.send(request);
        let deadline = Instant::now() + Duration::from_secs(60);
        while Instant::now() < deadline {
            match self.organiser.poll() {
                Some(TournamentUpdate::Done) => return,
                Some(TournamentUpdate::Refused(why)) => panic!("{why:?}"),
                Some(_) => {}
                None => std::thread::sleep(Duration::from_millis(10)),
            }
        }
        panic!("the organiser has not answered");
    }

    fn add(&mut self, names: impl IntoIterator<Item = String>) {
        let player = |name: String| Player::named(Nickname::new(&name).unwrap());
        self.order(Request::Add(names.into_iter().map(player).collect()));
    }

    fn rule(&mut self, round: u8, board: u16, outcome: Outcome) {
        self.order(Request::Result { round, board, outcome: Some(outcome) });
    }

    /// Has the phone's thread end as if it had been locked for long, and unlocks it.
    fn retire(&self, phone: &mut Page, after: Duration) {
        let line = self.room.line(phone);
        line.backdate(after);
        phone.wait_for("/farewell", "idle");
        assert_eq!(line.farewell(), Some(Farewell::Idle));
        phone.load();
    }
}

fn own(phone: &mut Page, change: Value) {
    phone.ask(json!({"tournament": {"own": change}}));
}

/// Gets two phones ready at their board, and puts the first mover first.
fn begin(mut phones: [Page; 2], heading: &str) -> [Page; 2] {
    for phone in &mut phones {
        phone.wait_for("/table/reserved/heading", heading);
        phone.wait_for("/table/step/id", "ready");
        phone.ask(json!({"table": {"ready": true}}));
    }
    phones.iter_mut().for_each(|phone| phone.wait_for("/table/stage", "play"));
    phones.sort_by_key(|phone| phone.at("/table/me").as_u64());
    phones
}

fn assert_no_refusal(phone: &Page) {
    let refusal = phone.received.lines().find(|line| line.contains(r#""refusal":true"#));
    assert_eq!(refusal, None);
    assert!(!phone.received.contains(r#""closed":""#));
}

#[test]
fn phones_enter_are_seated_at_each_round_and_keep_the_final_table() {
    let mut club = Club::swiss(2);
    let mut first = club.room.phone("Ming");
    first.wait_for("/tournaments/0/open", true);
    assert_eq!(*first.at("/tables"), json!([]));
    club.scan(&mut first, " Class 3 ");
    first.wait_for(STATE, "entered");
    assert_eq!(*first.at("/entrants/rows"), json!([["Ming", "Class 3", ""]]));
    let (second, mut third) = (club.entrant("Lu"), club.entrant("Yue"));
    club.order(Request::Start);

    third.wait_for(STATE, "bye");
    let [mut red, mut black] = begin([first, second], "Round 1, board 1");
    third.wait_for("/floor/0", 0);
    third.ask(json!({"tournament": {"watch": 0}}));
    third.wait_for("/table/stage", "play");
    assert_eq!([third.at("/table/me"), third.at("/table/step")], [&Value::Null; 2]);
    black.ask(json!({"table": "resign"}));
    red.wait_for("/table/step/id", "to-tournament");
    red.ask(red.at("/table/step/ask").clone());
    red.wait_for(STATE, "played");
    assert_eq!(*red.at("/pairings/boards/0/2"), json!([2, 0]));

    // The loser still looks at the result, and the third at another's board.
    club.order(Request::Start);
    black.wait_for(STATE, "bye");
    let [mut one, other] = begin([red, third], "Round 2, board 1");
    one.ask(json!({"table": "resign"}));
    black.wait_for(STATE, "placed");
    assert_eq!(black.at("/tournament/about/podium").as_array().unwrap().len(), 3);
    [&one, &other, &black].into_iter().for_each(assert_no_refusal);

    let table = black.at("/standings").clone();
    black.ask(json!({"tournament": "close"}));
    black.wait_for("/tournaments/0/over", true);
    let Club { organiser, id, room } = club;
    drop(organiser);
    room.line(&black).end(Farewell::Idle);
    black.load();
    let facts = black.wait("/history/0/facts", Value::is_string);
    assert!(facts.as_str().unwrap().contains(" of 3"), "{facts}");
    black.ask(json!({"tournament": {"open": id}}));
    black.wait_for(STATE, "placed");
    assert_eq!(*black.at("/standings"), table);
}

#[test]
fn a_board_offers_nothing_that_its_host_refuses_and_shows_the_organisers_rulings() {
    let mut club = Club::swiss(1);
    let [mut phone, absent] = ["Ming", "Lu"].map(|name| club.entrant(name));
    club.room.line(&absent).end(Farewell::Idle);
    club.order(Request::Start);
    phone.wait_for("/table/step/id", "ready");
    let table = phone.at("/table").clone();
    assert!(table["waiting"].as_str().unwrap().contains("Lu"));
    assert_eq!(table["seats"][1]["awaited"], "Lu");
    for seat in table["seats"].as_array().unwrap() {
        assert_eq!(seat["buttons"], json!([]));
    }
    assert_eq!([&table["hosts"], &table["idle"], &table["invites"]], [false; 3]);

    phone.ask(table["leave"]["ask"].clone());
    phone.wait_for(STATE, "board");
    phone.ask(json!({"tournament": {"watch": 0}}));
    phone.notice("your own game");
    phone.ask(json!({"table": {"ready": true}}));
    let mut other = absent;
    other.load();
    other.wait_for("/table/step/id", "ready");
    other.ask(json!({"table": {"ready": true}}));
    phone.wait_for("/table/stage", "play");
    phone.wait("/tournament", Value::is_null);
    let offered = phone.at("/table/buttons").as_array().unwrap().iter().map(|it| &it["id"]);
    assert_eq!(Vec::from_iter(offered), ["draw", "resign"]);

    club.order(Request::Pause(true));
    phone.wait_for("/table/reserved/paused", true);
    assert_eq!([phone.at("/clocks/running"), phone.at("/board/moves/0")], [&Value::Null; 2]);
    club.order(Request::Announce(ChatLine::new("Tea is served").unwrap()));
    phone.wait_for("/announcement/text", "Tea is served");
    phone.ask(json!({"tournament": "noted"}));
    phone.wait("/announcement", Value::is_null);
    club.order(Request::Pause(false));
    phone.wait("/board/moves/0", Value::is_object);

    drop(club.organiser);
    let holdup = phone.wait("/table/holdup", Value::is_array);
    assert!(holdup[0].as_str().unwrap().contains("referee is out of reach"), "{holdup}");
    assert_eq!(holdup[1], json!([]));
}

#[test]
fn a_forfeit_closes_the_board_without_an_error() {
    let mut club = Club::swiss(1);
    let mut phones = ["Ming", "Lu"].map(|name| club.entrant(name));
    club.order(Request::Start);
    phones.iter_mut().for_each(|phone| phone.wait_for("/table/step/id", "ready"));
    club.rule(0, 0, Outcome::FirstByForfeit);
    for phone in &mut phones {
        phone.wait_for(STATE, "placed");
        assert_no_refusal(phone);
    }
}

#[test]
fn a_phone_in_another_game_is_asked_and_one_that_only_waits_is_taken() {
    let mut club = Club::swiss(1);
    let [mut busy, mut idle] = ["Ming", "Lu"].map(|name| club.entrant(name));
    let mut rival = club.room.phone("Yue");
    busy.ask(json!({"tournament": "close"}));
    busy.ask(json!({"create": new_table("morris")}));
    let table = rival.wait("/tables/0/id", Value::is_string);
    rival.sit(&table, 1);
    busy.ask(json!({"table": {"ready": true}}));
    busy.wait_for("/table/stage", "play");
    idle.ask(json!({"create": new_table("morris")}));
    idle.wait_for("/table/stage", "wait");

    club.order(Request::Start);
    idle.wait_for("/table/game", "xiangqi");
    let go = busy.wait("/call/go", Value::is_object);
    busy.listen(Duration::from_secs(3));
    assert!(busy.at("/table/game") == "morris" && go["question"].is_array());
    busy.ask(go["ask"].clone());
    rival.wait_for("/table/result/won", true);
    let [red, _] = begin([busy, idle], "Round 1, board 1");
    assert!(red.at("/call").is_null());
}

#[test]
fn a_phone_that_was_signed_out_comes_back_to_the_page_and_to_its_game() {
    let mut club = Club::swiss(1);
    let [mut first, second] = ["Ming", "Lu"].map(|name| club.entrant(name));
    let line = club.room.line(&first);
    line.backdate(PATIENCE_AT_TABLE);
    first.listen(Duration::from_secs(1));
    assert_eq!(line.farewell(), None, "an entrant keeps its place among the phones");
    club.retire(&mut first, PATIENCE_FOR_ENTRANT);
    first.wait_for(STATE, "entered");
    assert!(Lender::was_interrupted(&club.room.owner));

    club.order(Request::Start);
    let [mut red, mut black] = begin([first, second], "Round 1, board 1");
    red.wait("/board/moves/0", Value::is_object);
    red.ask(json!({"move": {"text": "h2e2", "at": red.at("/board/at")}}));
    black.wait("/moves/0", Value::is_array);
    club.retire(&mut black, PATIENCE_AT_TABLE);
    black.wait("/board/moves/0", Value::is_object);
    assert_eq!(black.at("/moves").as_array().unwrap().len(), 1);

    // Its game is ruled on while it is away, and the table is gone when it returns.
    club.room.line(&black).backdate(PATIENCE_AT_TABLE);
    black.wait_for("/farewell", "idle");
    club.rule(0, 0, Outcome::FirstByForfeit);
    red.wait_for("/table/step/id", "to-tournament");
    let kept = club.room.owner.tournaments().0.remove(0);
    drop(club.organiser);
    let _resumed = club.room.owner.return_to(kept).unwrap();
    black.load();
    black.wait_for(STATE, "placed");
    black.ask(json!({"tournament": "close"}));
    black.wait("/tournament", Value::is_null);
    assert!(black.at("/unfinished").is_null());
}

#[test]
fn an_entrant_is_admitted_skips_withdraws_and_is_not_entered_again_by_the_code() {
    let mut club = Club::open("morris", System::Swiss, |plan| {
        (plan.vetted, plan.rounds) = (true, Some(3));
    });
    let mut phone = club.entrant("Ming");
    phone.wait_for(STATE, "unadmitted");
    club.order(Request::Admit(0));
    phone.wait_for(STATE, "entered");
    own(&mut phone, json!({"team": "长".repeat(17)}));
    phone.notice("16");
    own(&mut phone, json!({"team": "三班"}));
    phone.wait_for("/entrants/rows/0/1", "三班");
    own(&mut phone, json!({"skip": true}));
    phone.wait_for(STATE, "skipping");
    club.add(["A", "B", "C", "D"].map(String::from));
    club.order(Request::Start);
    phone.wait_for(STATE, "unpaired");
    [0, 1].into_iter().for_each(|board| club.rule(0, board, Outcome::First));
    club.add(["E".into()]);
    club.order(Request::Start);
    phone.wait_for(STATE, "real");
    assert!(phone.at("/table").is_null());

    own(&mut phone, json!("withdraw"));
    phone.wait_for(STATE, "withdrawn");
    club.scan(&mut phone, "");
    phone.listen(Duration::from_secs(1));
    assert_eq!(phone.at(STATE), "withdrawn");
    phone.ask(json!({"tournament": "rejoin"}));
    phone.wait_for(STATE, "unadmitted");
}

#[test]
fn partners_are_chosen_and_those_who_come_too_late_watch() {
    let mut club = Club::open("junqi", System::Knockout, |_| {});
    let [mut first, mut second, mut third] = ["Ming", "Lu", "Yue"].map(|name| club.entrant(name));
    third.wait_for(STATE, "single");
    assert_eq!(*third.at("/entrants/partners"), json!([[0, "Ming", ""], [1, "Lu", ""]]));
    own(&mut third, json!({"partner": 0}));
    second.wait_for(STATE, "single");
    assert_eq!(*second.at("/entrants/partners"), json!([]));
    first.wait_for("/tournament/about/entry/facts", "Ming · with Yue");

    let mut fourth = club.entrant("Tao");
    club.order(Request::Start);
    fourth.wait_for("/table/stage", "arrange");
    let mut late = club.room.phone("Late");
    club.scan(&mut late, "");
    late.wait_for(STATE, "closed");
    assert_no_refusal(&late);
    club.rule(0, 0, Outcome::Draw);
    club.rule(0, 0, Outcome::Draw);
    let note = fourth.wait("/table/reserved/suddenDeath", Value::is_string);
    assert!(note.as_str().unwrap().contains("a draw wins"));
}

#[test]
fn a_move_at_one_board_sends_a_crowded_page_only_the_boards_states() {
    let mut club = Club::swiss(7);
    let players = ["Ming", "Lu"].map(|name| club.entrant(name));
    let mut watcher = club.room.phone("Yue");
    club.add((0..126).map(|number| format!("第{number}位同学")));
    club.order(Request::Start);
    let tournament = club.organiser.tournament().unwrap();
    let side_of_first = tournament.board(tournament.board_of(0).unwrap()).unwrap().sides;
    let opponent = tournament.seats(side_of_first).into_iter().find(|&it| it != 0).unwrap();
    club.order(Request::Swap(1, opponent));
    let [mut red, _black] = begin(players, "Round 1, board 1");

    let before = watcher.received.len();
    watcher.ask(json!({"tournament": {"open": club.id}}));
    watcher.wait_for("/floor/0", 0);
    assert_eq!(watcher.at("/standings/rows").as_array().unwrap().len(), 128);
    assert!(watcher.received.len() - before < 60_000, "{}", watcher.received.len() - before);
    let before = watcher.received.len();
    red.wait("/board/moves/0", Value::is_object);
    red.ask(json!({"move": {"text": "h2e2", "at": red.at("/board/at")}}));
    watcher.wait_for("/floor/0", 1);
    let sent = &watcher.received[before..];
    assert!(!sent.contains("同学"), "{sent}");
    assert!(watcher.at("/floor").to_string().len() < 400);
}
