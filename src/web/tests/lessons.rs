//! Phones in a lesson, and two that review their game together.

use std::sync::Mutex;

use super::*;
use crate::client::{Lesson, Replay};
use crate::games::{self, Drawing, Pen, Rules};
use crate::store::study_file;
use crate::web::attending::MOST_ADDED;
use crate::web::phone::{PATIENCE_AT_TABLE, PATIENCE_FOR_ENTRANT};

/// Another program in the room. Its lesson is polled on a thread, as a window would poll it.
struct Teacher {
    desk: Arc<Mutex<(Lesson, Replay)>>,
    identity: Identity,
    folder: TempDir,
}

impl Teacher {
    fn new(room: &Room, game: &str, moves: &str) -> Self {
        Self::start(room, tempfile::tempdir().unwrap(), game, moves)
    }

    fn start(room: &Room, folder: TempDir, game: &str, moves: &str) -> Self {
        let identity = sign_in(&folder, "Shi", room.owner.hall().port);
        let mut replay = fresh(game);
        moves.split_whitespace().for_each(|text| replay.play(text).unwrap());
        let desk = Arc::new(Mutex::new((identity.teach().unwrap(), replay)));
        let polled = Arc::downgrade(&desk);
        std::thread::spawn(move || {
            while let Some(desk) = polled.upgrade() {
                if let Ok((lesson, replay)) = desk.lock().as_deref_mut() {
                    while lesson.poll(replay).is_some() {}
                }
                std::thread::sleep(Duration::from_millis(5));
            }
        });
        Self { desk, identity, folder }
    }

    fn does<T>(&self, act: impl FnOnce(&mut Lesson, &mut Replay) -> T) -> T {
        let (lesson, replay) = &mut *self.desk.lock().unwrap();
        act(lesson, replay)
    }
}

fn fresh(game: &str) -> Replay {
    Replay::fresh(games::find(game).unwrap(), Rules::default(), None).unwrap()
}

fn pupil(room: &Room, name: &str) -> Page {
    let mut phone = room.phone(name);
    let id = phone.wait("/lessons/0/id", Value::is_string);
    phone.ask(json!({"study": {"follow": id}}));
    phone.wait_for("/study/kind", "lesson");
    phone
}

#[track_caller]
fn status(phone: &mut Page, words: &str) {
    phone.wait("/study/status/0", |it| it.as_str().is_some_and(|it| it.contains(words)));
}

fn listed(phone: &Page) -> Vec<&str> {
    phone.at("/tree").as_array().unwrap().iter().map(|it| it[2].as_str().unwrap()).collect()
}

#[test]
fn a_pupil_follows_looks_round_returns_and_keeps_a_copy() {
    let room = Room::new();
    let teacher = Teacher::new(&room, "xiangqi", "h2e2 h9g7");
    let mut phone = pupil(&room, "Ming");
    teacher.does(|lesson, replay| {
        replay.try_instead(2, "h7e7").and_then(|()| replay.set_comment("<b>顺炮</b>")).unwrap();
        for (from, to) in [("h0", "g2"), ("e6", "e6"), ("zz", "e6")] {
            replay.draw(Drawing { from: from.into(), to: to.into(), pen: Pen::Red }).unwrap();
        }
        lesson.set_bottom(1);
    });
    phone.wait_for("/study/bottom", 1);
    phone.wait_for("/board/study/drawings", json!([[7, 24, "red"], [58, 58, "red"]]));
    assert_eq!((phone.at("/study/comment"), listed(&phone).len()), (&json!("<b>顺炮</b>"), 2));
    assert_eq!((phone.at("/tree/1/0"), phone.at("/tree/1/5/0/0")), (&json!(3), &json!(2)));
    let opening = teacher.does(|_, replay| replay.opening().unwrap().name(Lang::En));
    assert!(phone.at("/study/under").as_str().unwrap().ends_with(&opening));

    phone.ask(json!({"study": "back"}));
    phone.wait_for("/study/buttons/0/id", "return");
    play(&mut phone, "c6c5");
    phone.wait_for("/study/step", 4);
    teacher.does(|lesson, replay| replay.play("h0g2").and_then(|()| lesson.say("跳马")).unwrap());
    phone.wait_for("/chat/heard", 1);
    assert_eq!(listed(&phone).len(), 2);
    phone.ask(json!({"study": "return"}));
    phone.wait("/tree/2", Value::is_array);

    phone.ask(json!({"study": {"hand": true}}));
    phone.ask(json!({"study": {"say": "懂了"}}));
    phone.wait_for("/chat/lines/1/text", "懂了");
    phone.wait("/me", |_| teacher.does(|lesson, _| lesson.members().iter().any(|it| it.hand_up)));
    // The program goes on, since the polling thread may be the last to let the lesson go.
    drop(teacher.desk);
    phone.wait_for("/study/kind", "ended");
    status(&mut phone, "has ended");
    let copy = study_file::parse("copy".as_ref(), &phone.http.get("/record/0").bytes).unwrap();
    let moves = Vec::from_iter(copy.steps.iter().filter_map(|it| Some(&*it.ply.as_ref()?.text)));
    assert_eq!(moves, ["h2e2", "h9g7", "h7e7", "h0g2", "c6c5"]);
    let pgn = String::from_utf8(phone.http.get("/record/1").bytes).unwrap();
    assert!(pgn.contains("<b>顺炮</b>") && pgn.contains('('), "{pgn}");
    phone.ask(json!({"study": "close"}));
    phone.wait("/study", Value::is_null);
}

#[test]
fn nothing_that_follows_reaches_a_phone_while_a_move_is_asked_for() {
    let room = Room::new();
    let teacher = Teacher::new(&room, "xiangqi", "h2e2 a9a7 i0i2");
    let secrets = teacher.does(|lesson, replay| {
        replay.set_comment("giveaway").unwrap();
        replay.go(1);
        lesson.ask(replay).unwrap();
        replay.view().notation(Lang::En).split_off(1)
    });
    let [mut one, mut two] = ["Ming", "Lu"].map(|name| pupil(&room, name));
    for ask in [json!("forward"), json!("last"), json!({"step": 3})] {
        one.ask(json!({"study": ask}));
    }
    one.notice("A question is open");
    assert_eq!(one.http.get("/record/0").refusal().1, "phone_lesson_asked");
    for (phone, text) in [(&mut two, "h9g7"), (&mut one, "b9c7")] {
        phone.wait("/tree/0", Value::is_array);
        play(phone, text);
    }
    play(&mut one, "h9g7");
    one.wait_for("/board/study/drawings", json!([[88, 69, "blue"]]));
    one.ask(json!({"study": {"say": "done"}}));
    one.wait_for("/chat/lines/0/text", "done");
    one.wait("/me", |_| {
        teacher.does(|it, _| it.members().iter().filter(|it| it.answered).count() == 2)
    });
    assert_eq!(listed(&one).len(), 1);
    assert!(
        !secrets.iter().any(|it| one.received.contains(it)) && !one.received.contains("giveaway")
    );

    teacher.does(|lesson, _| lesson.show_answers());
    one.wait_for("/study/answers/0/count", 2);
    assert_eq!(
        (one.at("/study/answers/0/own"), &listed(&one)[1..]),
        (&json!(true), &[&*secrets[0], &*secrets[1]][..])
    );
}

#[test]
fn a_pupil_with_the_pieces_moves_for_all_and_never_twice() {
    let room = Room::new();
    let teacher = Teacher::new(&room, "morris", "a1");
    let [mut holder, mut other] = ["Ming", "Lu"].map(|name| pupil(&room, name));
    let id = serde_json::from_value(holder.at("/me/id").clone()).unwrap();
    teacher.does(|lesson, _| lesson.hand_pieces(Some(id)));
    holder.wait_for("/study/status/1", "urgent");
    let at = holder.at("/board/at").clone();
    play(&mut holder, "d7");
    holder.ask(json!({"move": {"text": "g7", "at": at}}));
    holder.ask(json!({"move": {"text": "a1", "at": holder.at("/board/at")}}));
    holder.wait_for("/notices/0/1/refusal", true);
    other.wait_for("/study/step", 2);
    assert_eq!(teacher.does(|_, replay| replay.game_tree().steps.len()), 3);

    teacher.does(|_, replay| *replay = fresh("xiangqi"));
    other.wait_for("/study/game", "xiangqi");
    assert_eq!(other.at("/art/points").as_array().unwrap().len(), 90);
}

#[test]
fn a_lesson_outlasts_a_locked_phone_its_signing_out_and_a_killed_teacher() {
    let room = Room::new();
    let teacher = Teacher::new(&room, "morris", "a1");
    let mut phone = pupil(&room, "Ming");
    let run = phone.at("/me/run").clone();
    room.line(&phone).backdate(PATIENCE_AT_TABLE);
    phone.listen(Duration::from_millis(500));
    phone.hang_up();
    teacher.does(|_, replay| replay.play("d7")).unwrap();
    phone.load();
    phone.wait_for("/study/step", 2);
    assert_eq!(*phone.at("/me/run"), run);

    sign_out(&room, &mut phone, PATIENCE_FOR_ENTRANT);
    teacher.does(|_, replay| replay.play("g7")).unwrap();
    phone.load();
    phone.wait_for("/study/step", 3);

    teacher.identity.net().crash();
    phone.wait_for("/study/status/1", "warning");
    let Teacher { desk, identity, folder } = teacher;
    drop((desk, identity));
    let _teacher = Teacher::start(&room, folder, "morris", "a1 d7 g7 g1");
    phone.wait_for("/study/step", 4);
    status(&mut phone, "Following");
}

#[test]
fn a_tables_link_leads_to_a_lesson_and_a_huge_study_is_listed_in_part() {
    let room = Room::new();
    let teacher = Teacher::new(&room, "xiangqi", "");
    teacher.does(|_, replay| {
        let mut lots = fastrand::Rng::with_seed(1);
        while replay.ply() < 200 {
            match lots.choice(replay.view().legal()).filter(|_| replay.view().turn().is_some()) {
                Some(text) => replay.play(&text).unwrap(),
                None => *replay = fresh("xiangqi"),
            }
        }
        replay.go(100);
    });
    let mut phone = room.phone("Ming");
    let id = teacher.does(|lesson, _| crate::net::gate_id(lesson.me()));
    phone.ask(json!({"join": {"table": id, "seat": null, "watch": false}}));
    phone.wait_for("/study/step", 100);
    assert_eq!((phone.at("/tree/0/0"), listed(&phone).len()), (&json!(61), 90));
    phone.ask(json!({"study": "last"}));
    phone.wait_for("/tree/49/0", 200);
}

#[test]
fn asks_that_make_no_sense_leave_a_phone_as_it_was() {
    let room = Room::new();
    let mut phone = room.phone("Lu");
    phone.ask(json!({"study": "together"}));
    phone.wait_for("/notices/0/1/refusal", true);
    for ask in [json!({"step": -1}), json!({"follow": "../x"}), json!("ask")] {
        assert_eq!(phone.batch(json!([[9, {"study": ask}]])).refusal().1, "phone_unreadable");
    }
    let _teacher = Teacher::new(&room, "morris", "a1");
    let mut phone = pupil(&room, "Ming");
    assert_eq!(phone.http.get("/record/9").refusal().1, "phone_no_record");
    for ask in [json!({"table": "resign"}), json!({"study": "together"}), json!({"review": 1})] {
        phone.ask(ask);
    }
    phone.wait("/notices/2", Value::is_array);
    phone.ask(json!({"study": {"step": u64::MAX}}));
    phone.wait_for("/study/step", 0);
}

#[test]
fn one_phone_adds_only_so_many_moves() {
    let room = Room::new();
    let mut replay = fresh("morris");
    let mut lesson = room.owner.teach().unwrap();
    while lesson.poll(&mut replay).is_some() {}
    let mut attending = crate::web::attending::Attending::new(lesson, replay, Box::new(|| ()));
    let mut lots = fastrand::Rng::with_seed(1);
    let why = loop {
        let view = attending.replay.view_now().unwrap();
        let text = lots.choice(view.legal()).unwrap();
        if let Err(why) = attending.obey(Ask::Move { text, at: attending.moment() }) {
            break why;
        }
        attending.replay.go(attending.replay.ply() % 4);
    };
    let steps = attending.replay.game_tree().steps.len();
    assert_eq!((&*why.code, steps), ("phone_study_moves", MOST_ADDED + 1));
}

#[test]
fn two_phones_review_their_game_together_until_the_next_begins() {
    let room = Room::new();
    let [mut red, mut black] = room.game();
    red.ask(json!({"study": "together"}));
    red.wait_for("/notices/0/1/refusal", true);
    play(&mut red, "h2e2");
    black.ask(json!({"table": "resign"}));
    red.wait("/table/together", Value::is_object);
    red.ask(json!({"study": "together"}));
    red.ask(json!({"study": "forward"}));
    black.wait_for("/table/together/tone", "primary");
    black.notice("Ming");
    black.ask(json!({"study": "together"}));
    black.wait_for("/study/step", 1);
    assert_eq!(
        (red.wait("/study/bottom", Value::is_number), black.at("/study/bottom")),
        (json!(0), &json!(1))
    );
    play(&mut black, "h9g7");
    red.wait_for("/study/step", 2);
    play(&mut red, "h0g2");
    black.wait_for("/study/step", 3);
    let copy = study_file::parse("copy".as_ref(), &black.http.get("/record/0").bytes).unwrap();
    assert_eq!(copy.steps.len(), 4);

    red.ask(json!({"study": "close"}));
    red.wait("/study", Value::is_null);
    assert_eq!((red.at("/table/stage"), red.at("/board/study")), (&json!("result"), &Value::Null));
    [&mut red, &mut black].into_iter().for_each(|it| it.ask(json!({"table": {"ready": true}})));
    black.wait("/study", Value::is_null);
    play(&mut black, "a0a1");
}

#[test]
fn a_pupil_at_gomoku_is_told_of_a_forbidden_point_and_completes_the_five() {
    let room = Room::new();
    let teacher = Teacher::new(&room, "gomoku", "");
    teacher.does(|_, replay| {
        let renju = Rules::parse(["variant=renju"]).unwrap();
        *replay = Replay::fresh(games::find("gomoku").unwrap(), renju, None).unwrap();
        "h8 g9 g8 h7 i9 f6 i10 k7".split(' ').for_each(|text| replay.play(text).unwrap());
    });
    let mut phone = pupil(&room, "Ming");
    let why = phone.wait("/board/legend/refusals/0/1", Value::is_string);
    assert!(why.as_str().unwrap().starts_with("i8 is forbidden"), "{why}");
    let id = serde_json::from_value(phone.at("/me/id").clone()).unwrap();
    teacher.does(|lesson, _| lesson.hand_pieces(Some(id)));
    phone.wait_for("/study/status/1", "urgent");
    "j8 a1 k8 o15 i8".split(' ').for_each(|text| play(&mut phone, text));
    phone.wait_for("/board/marks/5/1", "winning");
}
