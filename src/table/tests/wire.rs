//! Golden bytes. postcard does not describe itself, so a moved field or variant would silently
//! give other programs wrong values.

use serde::Serialize;

use crate::games::{Ending, Level, Ply, Rules};
use crate::reason::Reason;
use crate::table::*;

#[track_caller]
fn pin(value: impl Serialize, parts: &[&[u8]]) {
    assert_eq!(postcard::to_stdvec(&value).unwrap(), parts.concat());
}

fn person() -> Person {
    Person {
        id: Id([9; 32]),
        name: "A".to_owned().into(),
        namesake: 2,
        bot: Some(Level::Skill(3)),
        portrait: PORTRAIT,
    }
}

const ID: &[u8] = &[9; 32];
const NAMED: &[u8] = b"\x01A\x02\x01\x01\x03\x07\x02";
const PORTRAIT: Portrait = Portrait { avatar: 7, gender: Gender::Male };
const SETUP: &[u8] = b"\x01T\x01g\x03\x01\x01k\x01v\x01\0\x01";

fn setup() -> Setup {
    let (rules, options) = (
        Rules::parse(["k=v"]).unwrap(),
        Options { undo: true, watchers_heard: false, watchers: true },
    );
    Setup { title: "T".to_owned().into(), game: "g".into(), version: 3, rules, options }
}

#[test]
fn messages_to_the_host() {
    let hello = Hello {
        table: Some(Id([7; 12])),
        name: "A".into(),
        wish: Wish::Seat(1),
        visit: 300,
        next: Some(5),
        port: 6,
        forsakes: true,
        portrait: PORTRAIT,
        capabilities: Capabilities::FAIR_PLAY,
        digest: Some(8),
        thought: Some(Thought { game: 9, turn: TurnId { undos: 1, plies: 2 }, ms: 3 }),
    };
    let released =
        [&[0, 1], &[7; 12][..], b"\x01A\x01\x01\xAC\x02\x01\x05\x06\x01\x07\x02"].concat();
    pin(ToHost::Hello(hello.clone()), &[&released, &[2, 1, 8, 1, 9, 1, 2, 3]]);
    pin(ToHost::Call { table: Id([7; 12]), port: 6 }, &[&[7], &[7; 12], &[6]]);
    pin(ToHost::Thought(hello.thought.unwrap()), &[&[8, 9, 1, 2, 3]]);
    let old = Hello { capabilities: Capabilities::NONE, digest: None, thought: None, ..hello };
    assert_eq!(postcard::from_bytes(&released), Ok(ToHost::Hello(old)));
    pin(
        ToHost::Command(NumberedAction { number: 4, seat: Some(1), action: Action::Stand }),
        &[&[1, 4, 1, 1, 1]],
    );
    pin(ToHost::Beat, &[&[2]]);
    pin([Wish::Any, Wish::Watch, Wish::All], &[&[0, 2, 3]]);
    let offers = [OfferKind::Draw, OfferKind::Undo, OfferKind::Restart].map(Action::Offer);
    pin(offers, &[&[6, 0, 6, 1, 6, 2]]);
    pin(
        [Action::Sit(3), Action::Ready(true), Action::Resign, Action::Answer(true)],
        &[&[0, 3, 2, 1, 5, 7, 1]],
    );
    pin([Action::Move("m".into()), Action::Say("s".into())], &[b"\x03\x01m\x04\x01s"]);
    pin([Action::Leave, Action::Shuffle, Action::Unseat(2)], &[&[8, 10, 11, 2]]);
    pin(Action::Configure { rules: setup().rules, options: setup().options }, &[&[9], &SETUP[5..]]);
}

#[test]
fn messages_to_a_guest() {
    let refusal = Reason::new("left").with("k", "v");
    let entry = Entry {
        epoch: Epoch { counter: 1, raiser: 2 },
        index: 3,
        cause: None,
        event: Event::Present(vec![]),
    };
    let capabilities = Capabilities::LIMITS;
    pin(
        ToGuest::Welcome { table: Id([7; 12]), afresh: true, capabilities },
        &[&[0], &[7; 12], &[1, 1]],
    );
    pin(ToGuest::Entries { entries: vec![entry], turn_ms: 4 }, &[&[1, 1, 1, 2, 3, 0, 1, 0, 4]]);
    pin(
        [ToGuest::CaughtUp { refusal: None }, ToGuest::Done { number: 4, refusal: None }],
        &[&[2, 0, 3, 4, 0]],
    );
    pin(
        ToGuest::Aside { from: person(), text: "s".to_owned().into() },
        &[&[4], ID, NAMED, b"\x01s"],
    );
    pin([ToGuest::Beat, ToGuest::Closed(refusal)], &[b"\x05\x06\x04left\x01\x01k\x01v"]);
}

#[test]
fn events() {
    let seats = vec![
        None,
        Some(Seated {
            person: person(),
            ready: false,
            stance: crate::games::Stance { team: 2, handicap: 0 },
            standing: Standing::Points(-1),
            tonight: Tally { points: 2, wins: 3, losses: 5 },
        }),
    ];
    let checkpoint = Event::Checkpoint { setup: setup(), host: person(), term: 6, seats };
    pin(checkpoint, &[&[0], SETUP, ID, NAMED, &[6, 2, 0, 1], ID, NAMED, &[0, 2, 1, 2, 4, 3, 5]]);
    pin([Event::Came(person()), Event::Went(person().id)], &[&[2], ID, NAMED, &[3], ID]);
    pin(Event::Seats { seats: vec![], why: Reseating::Unseated(person().id) }, &[&[4, 0, 3], ID]);
    pin([Reseating::Chosen, Reseating::Shuffled, Reseating::Swapped], &[&[0, 1, 2]]);
    pin(Event::Configured { setup: setup(), seats: vec![] }, &[&[5], SETUP, &[0]]);
    pin(Event::Said { from: person().id, text: "s".to_owned().into() }, &[&[6], ID, b"\x01s"]);
    pin(Event::Started { opening: "o".into(), clocks: vec![5] }, &[b"\x07\x01o\x01\x05"]);
    let ply = Ply { seat: 1, text: "m".into(), facts: "f".into() };
    pin(Event::Moved { ply, clocks: vec![] }, &[b"\x08\x01\x01m\x01f\0"]);
    pin(Event::Offered { seat: 1, kind: OfferKind::Restart }, &[&[9, 1, 2]]);
    pin(
        [Event::Answered { seat: 2, accept: true }, Event::Undone { keep: 4, clocks: vec![] }],
        &[&[10, 2, 1, 11, 4, 0]],
    );
    pin(
        Event::Over { ending: Ending::win("r", vec![1]), clocks: vec![] },
        &[b"\x0C\0\x01\x01\x01r\0"],
    );
    pin([Ending::draw(""), Ending::void("")], &[&[1, 0, 0, 2, 0, 0]]);
}

#[test]
fn secret_layouts() {
    let layout = || Layout { text: "x".into(), salt: Id([5; 16]) };
    pin(Action::Commit(Id([9; 32])), &[&[12], ID]);
    pin(ToHost::Disclose(layout()), &[b"\x03\x01x", &[5; 16]]);
    pin(
        ToGuest::Layouts(VisibleLayouts { game: 4, layouts: vec![None, Some("x".into())] }),
        &[b"\x07\x04\x02\0\x01\x01x"],
    );
    pin(Event::Sealed(vec![Id([9; 32])]), &[&[13, 1], ID]);
    pin(Event::Revealed(vec![layout()]), &[b"\x0E\x01\x01x", &[5; 16]]);
    pin(Reseating::CalledOff, &[&[4]]);
    assert_eq!(
        layout().seal().to_string(),
        "5148b4c3ab2ad1f2894213e3178fd890621d61bb9676d310630004b518cbf261"
    );
}

#[test]
fn real_time_rounds() {
    pin(Action::Team(4, 2), &[&[13, 4, 2]]);
    pin(Action::Handicap(4, 2), &[&[22, 4, 2]]);
    pin(crate::games::Stance { team: 3, handicap: 4 }, &[&[0x43]]);
    pin(ToHost::Stream(vec![200]), &[&[4, 1, 200]]);
    pin(ToGuest::Stream(vec![200]), &[&[8, 1, 200]]);
    pin(Event::Scored(vec![10, -10]), &[&[15, 2, 20, 19]]);
}

#[test]
fn passwords_and_removal() {
    pin(ToGuest::Challenge(vec![7]), &[&[9, 1, 7]]);
    pin(ToHost::Unlock { share: vec![7], proof: vec![8] }, &[&[5, 1, 7, 1, 8]]);
    pin((Action::Remove(person().id), Event::Removed(person().id)), &[&[15], ID, &[16], ID]);
}

#[test]
fn absence() {
    pin(
        (Action::Claim, Event::Grace { seat: 1, ms: 5 }, Event::Claimed(2)),
        &[&[16, 17, 1, 5, 18, 2]],
    );
    pin(Action::Relieve("A".into()), &[b"\x11\x01A"]);
    pin((Action::Hint, Event::Hinted), &[&[18, 25]]);
    pin(Event::Relieved { seat: 1, by: person() }, &[&[24, 1], ID, NAMED]);
}

#[test]
fn a_new_host() {
    let (id, epoch) = (person().id, Epoch { counter: 1, raiser: 2 });
    pin((ToHost::Voter(Id([7; 12])), OfferKind::Takeover), &[&[6], &[7; 12], &[3]]);
    pin(Event::Host(person()), &[&[19], ID, NAMED]);
    pin(Event::Located(id, "1.2.3.4:5".parse().unwrap()), &[&[20], ID, &[1, 2, 3, 4, 5]]);
    let ban = Ban { id, ip: Some([1, 2, 3, 4].into()) };
    pin(Event::Barred(vec![ban]), &[&[21, 1], ID, &[1, 1, 2, 3, 4]]);
    pin([Event::Copied, Event::Missing(vec![3])], &[&[22, 23, 1, 3]]);
    let cause = Some(CommandId { person: id, visit: 4, number: 5 });
    let entry = Entry { epoch, index: 3, cause, event: Event::Copied };
    let bytes = [&[1, 2, 3, 1], ID, &[4, 5, 22]].concat();
    let holding = Holding { promise: Epoch { counter: 6, raiser: 7 }, last: epoch, end: 8 };
    let page = Some((epoch, vec![entry.clone()]));
    let (reach, digest) = (Some(Reach { calls: 1, serves: 3, open: true }), Some(5));
    let vote = Vote {
        game: 9,
        holding,
        finals: 4,
        leads: true,
        lost: false,
        page,
        bequest: vec![],
        reach,
        digest,
    };
    let released = [&[9, 6, 7, 1, 2, 8, 4, 1, 0, 1, 1, 2, 1], &bytes[..], &[0]].concat();
    pin(vote.clone(), &[&released, &[1, 1, 3, 1, 1, 5]]);
    assert_eq!(postcard::from_bytes(&released), Ok(Vote { reach: None, digest: None, ..vote }));
    let layout = Layout { text: "x".into(), salt: Id([5; 16]) };
    pin(
        [JournalFrame::Entry(entry), JournalFrame::Secret(layout)],
        &[&[0], &bytes, b"\x01\x01x", &[5; 16]],
    );
    pin(
        [JournalFrame::Enlisted(9), JournalFrame::Promise(epoch), JournalFrame::Finals(8)],
        &[&[2, 9, 3, 1, 2, 4, 8]],
    );
    let copy = JournalFrame::Copy { of: Id([7; 12]), until: 3 };
    pin([copy, JournalFrame::HostConfig(vec![9])], &[&[5], &[7; 12], &[3, 6, 1, 9]]);
}

#[test]
fn standings_and_portraits() {
    let all = [
        Standing::Unrated,
        Standing::Rating { rating: 1500, provisional: true },
        Standing::Points(-2),
    ];
    pin(all.map(Action::Standing), &[&[14, 0, 14, 1, 0xDC, 11, 1, 14, 2, 3]]);
    pin(Gender::ALL, &[&[0, 1, 2]]);
    let newer: Portrait = postcard::from_bytes(&[200, 9]).unwrap();
    assert_eq!((newer.avatar_code(), newer.gender), ("initial", Gender::Unsaid));
}

#[test]
fn a_summary() {
    let summary = Summary {
        setup: setup(),
        host: person(),
        seats: vec![None],
        playing: true,
        watching: 2,
        moves: 3,
        locked: true,
        needs: Default::default(),
        thumbnail: None,
        standings: vec![Standing::Unrated],
    };
    pin(summary, &[SETUP, ID, NAMED, &[1, 0, 1, 2, 3, 1, 1, 0]]);
}

#[test]
fn an_evening() {
    let (a, b) = (Id([9; 32]), Id([8; 32]));
    let options = setup().options;
    let switch = Action::Switch { game: "g".into(), rules: Rules::default(), options };
    pin(switch, &[b"\x13\x01g\0\x01\0\x01"]);
    let requests = [Request::Queue(true), Request::Swap(2), Request::KeepSeat, Request::Behind(3)];
    pin(requests.map(Action::Ask), &[&[20, 0, 1, 20, 1, 2, 20, 2, 20, 3, 3]]);
    let draft = Request::Draft { to: a, envelope: vec![7] };
    pin(
        [
            Request::AnswerBehind(a, true),
            Request::Entrust(true),
            Request::Whisper("s".into()),
            draft,
        ],
        &[&[4], ID, b"\x01\x05\x01\x06\x01s\x07", ID, &[1, 7]],
    );
    let evening = Evening {
        queue: vec![a],
        scores: vec![Score { person: a, wins: 1, draws: 2, losses: 3, streak: 4 }],
        swaps: vec![Swap { from: a, with: b }],
        behind: vec![Behind { person: a, seat: 2, agreed: Some(false) }],
        entrusted: vec![a],
    };
    pin(
        ToGuest::Evening(evening),
        &[&[11, 1], ID, &[1], ID, &[1, 2, 3, 4, 1], ID, &b.0, &[1], ID, &[2, 1, 0, 1], ID],
    );
    let of_two = [
        Incident::MadeWay,
        Incident::AskedToSwap,
        Incident::DeclinedSwap,
        Incident::Swapped,
        Incident::AskedBehind,
        Incident::DeclinedBehind,
        Incident::LetBehind,
    ];
    (2..)
        .zip(of_two)
        .for_each(|(kind, of)| pin(ToGuest::Incident(of(a, b)), &[&[12, kind], ID, &b.0]));
    pin(
        [Incident::Queued(a), Incident::Seated(a), Incident::Entrusted(a, true)],
        &[&[0], ID, &[1], ID, &[9], ID, &[1]],
    );
    pin(
        ToGuest::Whisper { from: person(), text: "s".to_owned().into() },
        &[&[13], ID, NAMED, b"\x01s"],
    );
    pin(ToGuest::Draft { from: a, envelope: vec![7] }, &[&[14], ID, &[1, 7]]);
}

#[test]
fn a_lesson_and_a_review() {
    pin(ToHost::Learn(Some(Id([7; 12]))), &[&[11, 1], &[7; 12]]);
    pin(ToHost::Review(vec![9]), &[&[12, 1, 9]]);
    pin(ToGuest::Review(vec![9]), &[&[15, 1, 9]]);
}

#[test]
fn a_tournaments_board() {
    pin(ToHost::Follow(Some(Id([7; 12]))), &[&[10, 1], &[7; 12]]);
    let rulings =
        [Ruling::Pause(true), Ruling::AddTime { seats: vec![1], seconds: 9 }, Ruling::CallOff];
    pin(rulings.map(Action::Rule), &[&[21, 0, 1, 21, 1, 1, 1, 9, 21, 2]]);
    let reservation = Reservation {
        tournament: Id([7; 12]),
        referee: person().id,
        round: 2,
        board: 3,
        seats: vec![person()],
        sudden_death: true,
    };
    pin(Event::Reserved(reservation.into()), &[&[26], &[7; 12], ID, &[2, 3, 1], ID, NAMED, &[1]]);
    let added = Event::TimeAdded { seats: vec![1], seconds: 9, clocks: vec![4, 5] };
    pin([Event::Paused(true), added], &[&[27, 1, 28, 1, 1, 9, 2, 4, 5]]);
}
