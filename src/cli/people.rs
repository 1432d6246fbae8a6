//! `people`: who is online, the hall's chat and invitations, in a terminal.

use std::collections::BTreeMap;
use std::sync::mpsc::sync_channel;
use std::time::Duration;

use serde_json::{Map, Value, json};

use super::args::People;
use super::input::read_line;
use super::output::{Failure, Output};
use super::report::report_late_results;
use crate::client::{Identity, Launch, activity_text, game_name, invitation_rules, standing_text};
use crate::i18n::tr;
use crate::net::{Attendee, Doing, Happening, Invitation, PeopleHandle, PeopleView, code_of};
use crate::reason::Reason;
use crate::table::{ChatLine, PersonId, Portrait, Standing};

const FOLLOW_EVERY: Duration = Duration::from_millis(50);

pub fn run(args: &People, launch: &Launch, out: Output) -> Result<(), Failure> {
    let wait = Duration::try_from_secs_f64(args.wait)
        .map_err(|_| Failure::Usage(Reason::new("bad_wait").with("value", args.wait)))?;
    let line = args.say.as_deref().map(ChatLine::new).transpose().map_err(Failure::Usage)?;
    let identity = super::play::sign_in(launch, out)?;
    // None is an interrupt.
    let (sender, typed) = sync_channel(16);
    let interrupt = sender.clone();
    super::on_interrupt(move || interrupt.send(None).unwrap_or_default());
    if (!args.follow || line.is_some()) && typed.recv_timeout(wait).is_ok() {
        return Ok(());
    }
    line.map_or(Ok(()), |line| identity.people_handle().say(&line))?;
    let mut reporter = Reporter::default();
    reporter.people(&identity.people(), out)?;
    reporter.talk(&identity, true, out)?;
    report_late_results(&identity, out)?;
    if !args.follow {
        return Ok(());
    }
    std::thread::spawn(move || {
        let mut stdin = std::io::stdin().lock();
        while read_line(&mut stdin).is_some_and(|line| sender.send(Some(line)).is_ok()) {}
    });
    loop {
        match typed.recv_timeout(FOLLOW_EVERY) {
            Ok(None) => return Ok(()),
            Ok(Some(line)) => {
                if let Err(reason) = line.and_then(|line| obey(&identity, &line)) {
                    out.reason("refused", &reason)?;
                }
            }
            Err(_) => identity.appear(),
        }
        identity.net().check()?;
        let view = identity.people();
        reporter.people(&view, out)?;
        reporter.talk(&identity, true, out)?;
        report_late_results(&identity, out)?;
    }
}

fn obey(identity: &Identity, line: &str) -> Result<(), Reason> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let people = &identity.people_handle();
    match &*word.to_lowercase() {
        "" => {}
        "say" => people.say(rest)?,
        "mute" => people.mute(find(people, rest)?.id, true),
        "unmute" => people.mute(find(people, rest)?.id, false),
        "decline" => people.answer(find(people, rest)?.id, false),
        _ => {
            let usage = "say TEXT | mute NAME | unmute NAME | decline NAME";
            return Err(Reason::new("bad_command").with("text", line).with("usage", usage));
        }
    }
    Ok(())
}

/// Someone else who is online, by label, by id, or by a nickname that no other has.
pub fn find(people: &PeopleHandle, name: &str) -> Result<Attendee, Reason> {
    let (view, name) = (people.view(), name.trim());
    let exact = view.others().iter().find(|it| it.label == name || it.id.to_string() == name);
    let named: Vec<_> = view.others().iter().filter(|it| *it.presence.name == *name).collect();
    match (exact, &named[..]) {
        (Some(person), _) | (None, &[person]) => Ok(person.clone()),
        (None, []) => Err(Reason::new("not_online").with("name", name)),
        (None, several) => {
            let labels: Vec<_> = several.iter().map(|person| &*person.label).collect();
            Err(Reason::new("which_namesake").with("names", labels.join(", ")))
        }
    }
}

/// Prints what has changed since it last did.
#[derive(Default)]
pub struct Reporter {
    people: BTreeMap<PersonId, Attendee>,
    serial: u64,
    invitations: Vec<Invitation>,
}

impl Reporter {
    pub fn people(&mut self, view: &PeopleView, out: Output) -> Result<(), Failure> {
        for (index, person) in view.online.iter().enumerate() {
            if self.people.get(&person.id) != Some(person) {
                self.people.insert(person.id, person.clone());
                out.print(describe(person, index == 0), || row(person, index == 0, out))?;
            }
        }
        for (id, last) in self.people.extract_if(.., |id, _| view.person(*id).is_none()) {
            let text = || tr!(out.lang, "online-left", name = &last.label);
            out.print(json!({"event": "left", "id": id, "name": last.label}), text)?;
        }
        Ok(())
    }

    /// Without `public`, only invitations and their answers.
    pub fn talk(&mut self, identity: &Identity, public: bool, out: Output) -> Result<(), Failure> {
        let (view, hall, seen) = (identity.people(), identity.hall(), self.serial);
        for line in view.log.iter().filter(|line| line.serial > seen) {
            let (name, id) = (&line.label, line.who);
            self.serial = line.serial;
            match &line.what {
                Happening::Said(text) if public => out.print(
                    json!({"event": "hall_chat", "from": name, "from_id": id, "text": text}),
                    || tr!(out.lang, "online-said", name = name, text = &**text),
                ),
                Happening::Came if public => out
                    .print(json!({"event": "arrived", "name": name, "id": id}), || {
                        tr!(out.lang, "online-came", name = name)
                    }),
                Happening::Declined => out
                    .print(json!({"event": "invitation_declined", "name": name, "id": id}), || {
                        tr!(out.lang, "invite-declined", name = name)
                    }),
                _ => Ok(()),
            }?;
        }
        let before = std::mem::replace(&mut self.invitations, view.invitations.clone());
        let is_new = |new: &&Invitation| {
            !before.iter().any(|old| (old.from, &old.venue) == (new.from, &new.venue))
        };
        for invitation @ Invitation { from, label, venue } in view.invitations.iter().filter(is_new)
        {
            let listed = hall.tables.iter().find(|table| table.id == venue.table);
            let (mut game, code) = (game_name(out.lang, &venue.game), code_of(venue.address));
            if let Some(rules) = invitation_rules(out.lang, invitation, &hall) {
                game = tr!(out.lang, "invite-game-with-rules", game = game, rules = rules);
            }
            let object = json!({
                "event": "invitation", "from": label, "from_id": from, "table": venue.table,
                "game": venue.game, "address": venue.address, "code": code,
                "rules": listed.map(|table| &table.summary.setup.rules),
            });
            let text = || tr!(out.lang, "invite-terminal", name = label, game = game, code = code);
            out.print(object, text)?;
        }
        Ok(())
    }
}

fn describe(person: &Attendee, me: bool) -> Value {
    let standings = person.presence.standings.iter().map(|(game, standing)| {
        let standing = match standing {
            Standing::Unrated => Value::Null,
            Standing::Rating { rating, provisional } => {
                json!({"rating": rating, "provisional": provisional})
            }
            Standing::Points(points) => json!({"points": points}),
        };
        (game.to_string(), standing)
    });
    json!({
        "event": "person",
        "id": person.id,
        "name": person.label,
        "me": me,
        "doing": person.activity.doing.code(),
        "game": (person.activity.doing != Doing::Idle).then_some(&person.activity.game),
        "standings": standings.collect::<Map<_, _>>(),
        "muted": person.muted,
        "phone": person.presence.portrait.is_phone().then(|| {
            json!({"lender": person.lender, "away": person.presence.portrait == Portrait::PHONE_AWAY})
        }),
    })
}

fn row(person: &Attendee, me: bool, out: Output) -> String {
    let name = match me {
        true => tr!(out.lang, "online-me", name = &person.label),
        false => person.label.clone(),
    };
    let standings = person.presence.standings.iter();
    let standings = standings.filter_map(|(game, _)| standing_text(out.lang, person, game));
    let parts = [name, activity_text(out.lang, &person.activity)].into_iter().chain(standings);
    parts.chain(person.muted.then(|| tr!(out.lang, "online-muted"))).collect::<Vec<_>>().join("  ")
}
