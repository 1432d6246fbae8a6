//! The commands typed at a table, one a line.

use std::io::{BufRead, Read};

use crate::games::Seat;
use crate::reason::Reason;
use crate::table::{Action, OfferKind, Options, PersonId, TableState};

const LINE_BYTES: u64 = 4096;

#[derive(Debug, PartialEq)]
pub enum Typed {
    Nothing,
    Help,
    Act(Action),
    Layout(String),
    Mute(PersonId, bool),
    Hint,
    GoOn,
    Relieve,
    People,
    Invite(String),
}

/// The next line; none at the end of input.
pub fn read_line(input: &mut impl BufRead) -> Option<Result<String, Reason>> {
    let mut bytes = Vec::new();
    input.take(LINE_BYTES).read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
    if bytes.len() as u64 == LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some(Err(Reason::new("line_too_long").with("most", LINE_BYTES)));
    }
    // A zero byte means UTF-16, which is what PowerShell writes to files.
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    Some(text.ok_or_else(|| Reason::new("not_utf8")))
}

/// `own` is one's seat.
pub fn parse(line: &str, state: &TableState, own: Option<Seat>) -> Result<Typed, Reason> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let rest = rest.trim();
    let misused = |usage| Reason::new("bad_command").with("text", line).with("usage", usage);
    let seat = |usage| rest.parse::<Seat>().map_err(|_| misused(usage));
    let person = || {
        let found =
            state.people().find(|person| person.label() == rest || person.id.to_string() == rest);
        found
            .map(|person| person.id)
            .ok_or_else(|| Reason::new("no_such_person").with("name", rest))
    };
    let (mut rules, options) = (state.setup.rules.clone(), state.setup.options);
    let lower = rest.to_lowercase();
    Ok(Typed::Act(match (&*word.to_lowercase(), &*lower) {
        ("", _) => return Ok(Typed::Nothing),
        ("help" | "?", _) => return Ok(Typed::Help),
        ("layout", _) => return Ok(Typed::Layout(rest.to_owned())),
        ("ready", "") => Action::Ready(true),
        ("unready", "") => Action::Ready(false),
        ("sit", _) => Action::Sit(seat("sit N")?),
        ("stand", "") => Action::Stand,
        ("move", "") => return Err(misused("move MOVE")),
        ("move", _) => Action::Move(rest.to_owned()),
        ("say", _) => Action::Say(rest.to_owned()),
        ("resign", "") => Action::Resign,
        ("offer", "draw") => Action::Offer(OfferKind::Draw),
        ("offer", "undo") => Action::Offer(OfferKind::Undo),
        ("offer", "restart") => Action::Offer(OfferKind::Restart),
        ("offer", "takeover") => Action::Offer(OfferKind::Takeover),
        ("offer", _) => return Err(misused("offer draw|undo|restart|takeover")),
        ("accept", "") => Action::Answer(true),
        ("decline", "") => Action::Answer(false),
        ("people", "") => return Ok(Typed::People),
        ("invite", "") => return Err(misused("invite NAME")),
        ("invite", _) => return Ok(Typed::Invite(rest.to_owned())),
        ("hint", "") => return Ok(Typed::Hint),
        ("claim", "") => Action::Claim,
        ("relieve", "") => return Ok(Typed::Relieve),
        ("continue", "") => return Ok(Typed::GoOn),
        ("leave", "") => Action::Leave,
        ("team", words) => {
            let teams = state.game.live().ok_or_else(|| Reason::new("no_such_team"))?.teams();
            let usage = || misused("team free|red|blue|orange [SEAT]");
            let (name, seat) = match words.split_once(char::is_whitespace) {
                Some((name, seat)) => (name, seat.trim().parse().map_err(|_| usage())?),
                None => (words, own.ok_or_else(|| Reason::new("not_seated"))?),
            };
            Action::Team(seat, teams.iter().position(|team| *team == name).ok_or_else(usage)? as u8)
        }
        ("mute", _) => return Ok(Typed::Mute(person()?, true)),
        ("unmute", _) => return Ok(Typed::Mute(person()?, false)),
        ("remove", _) => Action::Remove(person()?),
        ("shuffle", "") => Action::Shuffle,
        ("unseat", _) => Action::Unseat(seat("unseat N")?),
        ("rule", _) => {
            rules.set_pair(rest)?;
            Action::Configure { rules, options }
        }
        ("option", choice) => {
            let options = match choice {
                "undo=on" | "undo=off" => Options { undo: choice.ends_with("on"), ..options },
                "watchers=heard" => Options { watchers: true, watchers_heard: true, ..options },
                "watchers=quiet" => Options { watchers: true, watchers_heard: false, ..options },
                "watchers=none" => Options { watchers: false, ..options },
                _ => return Err(misused("option undo=on|off, option watchers=heard|quiet|none")),
            };
            Action::Configure { rules, options }
        }
        _ => return Err(Reason::new("unknown_command").with("text", line)),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::CATALOGUE;
    use crate::table::{Event, Id, Person, Setup};

    fn typed(bytes: &[u8]) -> Vec<Result<Typed, String>> {
        let setup =
            Setup::new(CATALOGUE[0], Default::default(), Default::default(), Options::default());
        let host = Person::new(Id([0; 32]), Default::default());
        let state =
            TableState::at(&Event::Checkpoint { setup, host, term: 0, seats: vec![None; 2] })
                .unwrap();
        let mut input = bytes;
        let lines = std::iter::from_fn(|| read_line(&mut input));
        lines
            .map(|line| line.and_then(|line| parse(&line, &state, None)).map_err(|r| r.code))
            .collect()
    }

    #[test]
    fn commands_are_read_as_windows_and_people_write_them() {
        let expected = [Action::Ready(true), Action::Sit(1), Action::Say("Hi  你好".into())];
        let input = "\u{feff}READY\r\n  sit\u{3000}1 \r\nSay Hi  你好";
        assert_eq!(typed(input.as_bytes()), expected.map(|action| Ok(Typed::Act(action))));
    }

    #[test]
    fn a_bad_line_is_refused_and_the_next_is_read() {
        let input = [b"say \xc4\xe3\n", &[b'x'; 9000][..], b"\nsit two\nfly\nstand\n"].concat();
        let refusals = ["not_utf8", "line_too_long", "bad_command", "unknown_command"];
        let expected = refusals.map(|code| Err(code.into())).into_iter();
        assert_eq!(
            typed(&input),
            expected.chain([Ok(Typed::Act(Action::Stand))]).collect::<Vec<_>>()
        );
    }
}
