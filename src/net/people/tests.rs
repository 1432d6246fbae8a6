//! People in virtual time.

use std::time::Duration;

use super::roster::{MOST_AT_ONE_ADDRESS, MOST_PEOPLE, MOST_STANDINGS};
use super::talk::{LOG_LINES, MOST_INVITATIONS};
use super::world::{self, World, address, id, key, presence, venue};
use super::*;
use crate::net::discovery::advert;
use crate::net::discovery::beacon::{self, DATAGRAM_BYTES};
use crate::table::{Portrait, Standing};

impl World {
    fn labels(&mut self, who: usize) -> Vec<String> {
        self.labels_of(who, who)
    }

    fn labels_of(&mut self, program: usize, who: usize) -> Vec<String> {
        self.people[program]
            .view(id(who))
            .online
            .iter()
            .map(|person| person.label.clone())
            .collect()
    }

    fn log(&mut self, who: usize) -> Vec<String> {
        let line = |line: &Mention| match &line.what {
            Happening::Said(text) => format!("{}: {text}", line.label),
            what => format!("{} {what:?}", line.label),
        };
        self.people[who].view(id(who)).log.iter().map(line).collect()
    }

    fn say(&mut self, who: usize, text: &str) -> Result<(), String> {
        self.people[who].say(self.now, id(who), text).map_err(|reason| reason.code)
    }

    fn invite(&mut self, who: usize, to: usize) -> Result<(), String> {
        self.people[who].invite(self.now, id(who), id(to), venue(who)).map_err(|reason| reason.code)
    }

    fn wait(&mut self, seconds: u64) {
        (0..seconds).for_each(|_| self.pass(1000));
    }

    /// Bytes that an altered program sends.
    fn inject(&mut self, from: usize, to: usize, bytes: &[u8]) {
        if let Ok(beacon) = beacon::decode(bytes) {
            world::hear(&mut self.people[to], self.now, address(from), beacon);
        }
    }

    /// A word with a good pass, whatever the limits say.
    fn word(&self, from: usize, to: usize, number: u64, body: Body) -> Word {
        let pass = self.people[to].issuer.issue(self.now, *address(from).ip());
        Word { from: id(from), number, pass, offer: pass, body }
    }
}

fn signed(word: Word, signer: usize) -> Vec<u8> {
    beacon::signed(&Beacon::Word(word.into()), &key(signer))
}

fn said(text: &str) -> Body {
    Body::Say(text.to_owned().into())
}

fn here(presence: Presence) -> Body {
    Body::Here { presence, activity: Activity::default(), stayed_ms: 0, next_ms: u32::MAX }
}

#[test]
fn people_see_each_other_come_play_change_and_go() {
    let mut world = World::of(["a", "b", "c"]);
    assert_eq!(world.labels(2), ["c", "a", "b"]);
    assert_eq!((world.log(0), world.log(2)), (vec!["b Came".into(), "c Came".into()], vec![]));

    let mut renamed = presence("A");
    renamed.standings.push(("go".to_owned().into(), Standing::Points(9)));
    world.people[0].appear(world.now, key(0), renamed);
    world.people[0].set_activities(world.now, |_| (Doing::Playing, "go"));
    world.pass(300);
    assert_eq!(world.labels(2), ["c", "b", "A"]);
    let seen = world.people[2].view(id(2)).online[2].clone();
    assert_eq!((seen.activity.doing, &*seen.activity.game), (Doing::Playing, "go"));
    assert_eq!(seen.standing("go"), Some(Standing::Points(9)));

    // Another profile signs in at the same program.
    world.people[1].leave(id(1));
    world.people[1].appear(world.now, key(9), presence("d"));
    world.people[0].leave(id(0));
    world.deliver();
    assert_eq!(
        (world.labels(2), world.log(2)),
        (vec!["c".into(), "d".into()], vec!["d Came".into()])
    );
    world.wait(30);
    assert_eq!(world.labels_of(1, 9), ["d", "c"]);
}

#[test]
fn a_silent_person_goes_after_three_intervals_and_comes_back_with_the_cable() {
    for away in [20, 400] {
        let mut world = World::of(["a", "b"]);
        world.cut = Some(1);
        world.wait(11);
        assert_eq!(world.labels(0), ["a", "b"]);
        world.wait(1);
        assert_eq!(world.labels(0), ["a"]);
        world.wait(away);
        world.cut = None;
        world.wait(5);
        assert_eq!([world.labels(0), world.labels(1)], [["a", "b"], ["b", "a"]], "{away}");
        assert_eq!(world.log(0), ["b Came"]);
    }
}

#[test]
fn a_hundred_people_and_a_hundred_tables_keep_to_the_broadcast_budget() {
    let mut world = World::of(["x"; 100]);
    assert_eq!(world.questions.len(), 100, "coming takes no broadcast but the hall's question");
    assert!((0..100).all(|who| world.labels(who).len() == 100));
    world.questions.clear();
    world.wait(25);
    world.wire.clear();
    world.wait(40);
    let heard = world.wire.iter().filter(|(_, to, _)| *to == 0).count();
    assert!((150..=200).contains(&heard), "{heard} words in 40 s");
    assert!((0..100).all(|who| world.labels(who).len() == 100));

    // From here on only the questions matter, and signing the words would take long.
    let mut asked = std::mem::take(&mut world.questions);
    for second in 0..1000 {
        let now = world.now + Duration::from_secs(second);
        for people in world.people.iter_mut().filter(|people| people.is_due_to_call(now, 100)) {
            people.question(now, 0);
            asked.push(now);
        }
    }
    assert!(asked.len() >= 200);
    let span = advert::interval(100);
    for &from in &asked {
        let questions = asked.iter().filter(|&&at| (from..from + span).contains(&at)).count();
        assert!(2.0 * (100 + questions) as f64 / span.as_secs_f64() <= 50.0, "{questions}");
    }
}

#[test]
fn a_line_arrives_once_even_if_its_first_datagram_is_lost() {
    let mut world = World::of(["a", "b", "c"]);
    world.cut = Some(2);
    world.say(1, " hi\u{202e} ").unwrap();
    world.deliver();
    world.cut = None;
    world.say(1, "again").unwrap();
    world.wait(1);
    assert_eq!(world.log(1), ["c Came", "b: hi", "b: again"]);
    assert_eq!(world.log(0)[2..], ["b: hi", "b: again"]);
    assert_eq!(world.log(2), ["b: again", "b: hi"]);
}

#[test]
fn nobody_speaks_as_another() {
    let mut world = World::of(["a", "b", "c"]);
    let genuine = signed(world.word(1, 2, 900, said("hi")), 1);
    world.inject(1, 2, &signed(world.word(1, 2, 900, said("forged")), 0));
    world.inject(1, 2, &signed(world.word(1, 2, 901, Body::Gone), 0));
    for at in 0..genuine.len() {
        let mut changed = genuine.clone();
        changed[at] ^= 1;
        [&changed[..], &genuine[..at]].iter().for_each(|wrong| world.inject(1, 2, wrong));
    }
    assert_eq!((world.log(2).len(), world.labels(2).len()), (0, 3));
    world.inject(1, 2, &genuine);
    assert_eq!(world.log(2), ["b: hi"]);
}

#[test]
fn a_recorded_visit_cannot_be_played_again_to_anyone_at_any_time() {
    let mut world = World::of(["a", "b"]);
    world.say(0, "hi").unwrap();
    world.invite(0, 1).unwrap();
    world.wait(200);
    world.people[0].leave(id(0));
    world.join("c");
    let tape: Vec<_> = world.wire.iter().filter(|(from, ..)| *from == 0).cloned().collect();
    for pause in [0, 98, 200, 3] {
        world.wait(pause);
        for (from, to) in [(0, 1), (2, 1), (0, 2)] {
            tape.iter().for_each(|(.., bytes)| world.inject(from, to, bytes));
        }
        assert_eq!([world.labels(1), world.labels(2)], [["b", "c"], ["c", "b"]], "{pause}");
        assert_eq!((world.log(1), world.log(2)), (vec!["a: hi".into(), "c Came".into()], vec![]));
        assert_eq!(world.people[1].view(id(1)).invitations, []);
    }
}

#[test]
fn an_address_that_has_echoed_no_pass_gets_no_more_than_it_sent() {
    let mut world = World::of(["a"]);
    let stale = Word { pass: Id([1; 12]), ..world.word(5, 0, 1, Body::Gone) };
    let knock = |echo| beacon::encode(&Beacon::Knock { offer: Id([2; 12]), echo });
    let datagrams = [(knock(NO_PASS), 1), (knock(Id([3; 12])), 0), (signed(stale, 5), 1)];
    for (bytes, replies) in datagrams {
        (0..50).for_each(|_| world.inject(5, 0, &bytes));
        world.now += Duration::from_secs(30);
        world.people[0].handle_timeout(world.now);
        let sent = world.people[0].poll_send();
        assert!(sent.len() == replies && sent.iter().all(|(_, reply)| reply.len() <= bytes.len()));
    }
}

#[test]
fn both_sender_and_receiver_keep_the_chat_limits() {
    let mut world = World::of(["a", "b"]);
    assert_eq!(world.say(0, &"字".repeat(201)), Err("chat_too_long".into()));
    assert_eq!(world.say(0, " \x07"), Err("chat_empty".into()));
    for _ in 0..2 {
        (0..5).for_each(|_| world.say(0, "x").unwrap());
        world.pass(4999);
        assert_eq!(world.say(0, "x"), Err("chat_too_fast".into()));
        world.pass(1);
    }
    assert_eq!(world.log(1).len(), 10);
    for number in 1000..1100 {
        world.inject(0, 1, &signed(world.word(0, 1, number, said("flood")), 0));
    }
    assert_eq!(world.log(1).len(), 15);
}

#[test]
fn a_flood_of_keys_and_lines_takes_bounded_room() {
    let mut world = World::of(["a"]);
    world.pass(1);
    let standings = vec![(Default::default(), Standing::Unrated); 300];
    for stranger in 0..2000u16 {
        let from = 1 + usize::from(stranger / 100);
        for (number, body) in
            (1..).zip([here(Presence { standings: standings.clone(), ..presence("x") }), said("x")])
        {
            let mut word = world.word(from, 0, number, body);
            word.from.0[..2].copy_from_slice(&stranger.to_be_bytes());
            world.people[0].handle_word(world.now, address(from), word);
        }
        if stranger == 99 {
            assert_eq!(world.people[0].view(id(0)).others().len(), MOST_AT_ONE_ADDRESS);
        }
    }
    let view = world.people[0].view(id(0));
    assert_eq!((view.others().len(), view.log.len(), view.full), (MOST_PEOPLE, LOG_LINES, true));
    assert_eq!(view.others()[0].presence.standings.len(), MOST_STANDINGS);
    world.people[0].handle_timeout(world.now + pass::PASS_LIFE);
    assert!(world.people[0].roster.known.is_empty());
}

#[test]
fn equal_nicknames_are_told_apart_alike_in_every_hall() {
    let tagged = |name: &str, who| format!("{name}#{}", &id(who).to_string()[..4]);
    let mimic = tagged("Bo", 0);
    let mut world = World::of(["Bo", "bo", &mimic, "c"]);
    let labels = [tagged("Bo", 0), tagged("bo", 1), tagged(&mimic, 2)];
    assert_eq!((&world.labels(0)[..3], &world.labels(3)[1..]), (&labels[..], &labels[..]));

    // One who has left keeps their words, and a key that begins alike shows more digits.
    world.say(0, "hi").unwrap();
    world.people[0].leave(id(0));
    world.deliver();
    assert_eq!(world.log(3), [format!("{}: hi", labels[0])]);
    let mut twin = world.word(1, 3, 1, here(presence("bo")));
    twin.from.0[3] ^= 0x80;
    world.people[3].handle_word(world.now, address(1), twin);
    assert_eq!(world.labels(3)[1], format!("bo#{}", &id(1).to_string()[..7]));
}

#[test]
fn an_invitation_reaches_one_person_and_is_declined_or_lapses() {
    let mut world = World::of(["a", "b", "c"]);
    assert_eq!(world.invite(2, 7), Err("invitee_gone".into()));
    world.invite(2, 1).unwrap();
    world.wait(1);
    let invitation = Invitation { from: id(2), label: "c".into(), venue: venue(2) };
    assert_eq!(world.people[1].view(id(1)).invitations, [invitation]);
    assert_eq!(world.people[0].view(id(0)).invitations, []);
    world.inject(0, 2, &signed(world.word(0, 2, 900, Body::Decline { to: id(2) }), 0));
    world.people[1].answer(world.now, id(1), id(2), false);
    world.wait(1);
    assert_eq!(world.log(2), ["b Declined"]);

    assert_eq!(world.invite(2, 1), Err("invited_already".into()));
    world.people[2].locals.get_mut(&id(2)).unwrap().talk.invited.clear();
    world.invite(2, 1).unwrap();
    world.inject(
        0,
        1,
        &signed(world.word(0, 1, 900, Body::Invite { to: id(2), venue: venue(0) }), 0),
    );
    world.wait(20);
    assert_eq!(world.people[1].view(id(1)).invitations, []);
    world.invite(2, 1).unwrap();
    world.wait(59);
    assert_eq!(world.people[1].view(id(1)).invitations.len(), 1);
    world.wait(1);
    assert_eq!(world.people[1].view(id(1)).invitations, []);
}

#[test]
fn invitations_are_few_at_a_time() {
    let mut world = World::of(["x"; 10]);
    (1..9).for_each(|to| world.invite(0, to).unwrap());
    assert_eq!(world.invite(0, 9), Err("invited_too_many".into()));
    (1..9).for_each(|who| world.invite(who, 0).unwrap());
    world.deliver();
    assert_eq!(world.people[0].view(id(0)).invitations.len(), MOST_INVITATIONS);
}

#[test]
fn muting_hides_lines_and_invitations_whatever_the_nickname() {
    let mut world = World::of(["a", "b"]);
    world.say(0, "before").unwrap();
    world.deliver();
    world.people[1].mute(id(1), id(0), true);
    world.people[0].appear(world.now, key(0), presence("z"));
    world.say(0, "during").unwrap();
    world.invite(0, 1).unwrap();
    world.wait(1);
    assert_eq!((world.log(1).len(), world.people[1].view(id(1)).invitations.len()), (0, 0));
    world.people[1].mute(id(1), id(0), false);
    assert_eq!(world.log(1), ["z: before"]);
}

#[test]
fn the_bytes_are_pinned_and_the_longest_word_fits_a_datagram() {
    let (pass, offer) = (Id([1; 12]), Id([2; 12]));
    assert_eq!(beacon::encode(&Beacon::Arrival { port: 300 }), b"LNTG\0\x01\x04\xac\x02");
    let knock = beacon::encode(&Beacon::Knock { offer, echo: pass });
    assert_eq!(knock, [&b"LNTG\0\x01\x05"[..], &[2; 12], &[1; 12]].concat());

    let word = |body| signed(Word { from: id(0), number: 3, pass, offer, body }, 0);
    let rating = Standing::Rating { rating: 100, provisional: true };
    let mut presence = presence("a");
    presence.portrait = Portrait { avatar: 9, gender: 1.into() };
    presence.standings.push(("go".to_owned().into(), rating));
    let activity = Activity { doing: Doing::Playing, game: "go".to_owned().into() };
    let to = Id([8; 32]);
    let bodies = [
        (
            Body::Here { presence, activity, stayed_ms: 5, next_ms: 6 },
            b"\0\x01a\x09\x01\x01\x02go\x01\x64\x01\x03\x02go\x05\x06".to_vec(),
        ),
        (Body::Gone, vec![1]),
        (said("hi"), b"\x02\x02hi".to_vec()),
        (
            Body::Invite { to, venue: venue(4) },
            [&[3][..], &to.0, &[7; 12], b"\x02go", &[10, 77, 0, 4, 0x88, 0x27]].concat(),
        ),
        (Body::Decline { to }, [&[4][..], &to.0].concat()),
    ];
    for (body, golden) in bodies {
        let bytes = word(body);
        let head = [&b"LNTG\0\x01\x06"[..], &id(0).0, &[3], &pass.0, &offer.0].concat();
        assert_eq!(bytes[..bytes.len() - 64], [head, golden].concat());
    }
    assert!(word(said(&"𠮷".repeat(200))).len() <= DATAGRAM_BYTES);
}

#[test]
fn people_at_one_program_are_each_their_own_to_everyone() {
    let mut world = World::of(["a", "b"]);
    world.people[0].appear(world.now, key(7), presence("p"));
    world.people[0].appear(world.now, key(8), presence("q"));
    world.pass(300);
    world.join("c");
    assert_eq!((world.labels(1).len(), world.labels(2).len()), (5, 5));
    assert_eq!(world.labels_of(0, 8), ["q", "a", "b", "p", "c"]);

    let now = world.now;
    world.wire.clear();
    world.say(1, "hi").unwrap();
    world.deliver();
    assert_eq!(world.wire.iter().filter(|(_, to, _)| *to == 0).count(), 1, "one word a program");
    world.people[0].mute(id(7), id(1), true);
    world.people[0].say(now, id(7), "ho").unwrap();
    world.invite(1, 8).unwrap();
    world.invite(1, 0).unwrap();
    world.people[0].invite(now, id(7), id(8), venue(0)).unwrap();
    world.deliver();
    let mut seen = |who| {
        let view = world.people[0].view(id(who));
        let lines = view.log.iter().filter(|line| matches!(line.what, Happening::Said(_)));
        (lines.count(), view.invitations.len())
    };
    assert_eq!([seen(0), seen(7), seen(8)], [(2, 1), (1, 0), (2, 2)]);
    world.people[0].answer(now, id(8), id(7), false);
    assert_eq!(world.people[0].view(id(7)).log.last().unwrap().what, Happening::Declined);

    world.people[0].leave(id(7));
    world.wait(30);
    assert_eq!(
        (world.labels(0).len(), world.labels(1)),
        (4, ["b", "a", "q", "c"].map(String::from).into())
    );
}
