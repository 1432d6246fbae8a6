//! The commands typed at a table, one a line.

use std::io::{BufRead, Read};

use crate::client::Command;
use crate::games::clock::narrow;
use crate::games::{self, Seat};
use crate::reason::Reason;
use crate::table::{OfferKind, Options, TableState};

const LINE_BYTES: u64 = 4096;

#[derive(Debug, PartialEq)]
pub enum Typed {
    Nothing,
    Help,
    Send(Command),
    People,
    Invite(String),
    /// For the lender: what follows the word `phone`.
    Phone(String),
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

/// A line's first word, in lower case, and the rest.
pub fn first_word(line: &str) -> (String, &str) {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim())
}

/// `own` is one's seat.
pub fn parse(line: &str, state: &TableState, own: Option<Seat>) -> Result<Typed, Reason> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = first_word(line);
    let misused = |usage| Reason::new("bad_command").with("text", line).with("usage", usage);
    let seat = |usage| rest.parse::<Seat>().map_err(|_| misused(usage));
    let named = |name: &str| {
        let found =
            state.people().find(|person| person.answers_to(name) || person.id.to_string() == name);
        found
            .map(|person| person.id)
            .ok_or_else(|| Reason::new("no_such_person").with("name", name))
    };
    let person = || named(rest);
    let (mut rules, options) = (state.setup.rules.clone(), state.setup.options);
    let lower = rest.to_lowercase();
    Ok(Typed::Send(match (&*word, &*lower) {
        ("", _) => return Ok(Typed::Nothing),
        ("help" | "?", _) => return Ok(Typed::Help),
        ("layout", _) => Command::Layout((!rest.is_empty()).then(|| rest.to_owned())),
        ("ready", "") => Command::Ready(true),
        ("unready", "") => Command::Ready(false),
        ("sit", _) => Command::Sit(seat("sit N")?),
        ("stand", "") => Command::Stand,
        ("move", "") => return Err(misused("move MOVE")),
        ("move", _) => Command::Move(rest.to_owned()),
        ("say", _) => Command::Say(rest.to_owned()),
        ("resign", "") => Command::Resign,
        ("offer", "draw") => Command::Offer(OfferKind::Draw),
        ("offer", "undo") => Command::Offer(OfferKind::Undo),
        ("offer", "restart") => Command::Offer(OfferKind::Restart),
        ("offer", "takeover") => Command::Offer(OfferKind::Takeover),
        ("offer", _) => return Err(misused("offer draw|undo|restart|takeover")),
        ("accept", "") => Command::Answer(true),
        ("decline", "") => Command::Answer(false),
        ("people", "") => return Ok(Typed::People),
        ("phone", _) => return Ok(Typed::Phone(rest.to_owned())),
        ("invite", "") => return Err(misused("invite NAME")),
        ("invite", _) => return Ok(Typed::Invite(rest.to_owned())),
        ("hint", "") => Command::Hint,
        ("claim", "") => Command::Claim,
        ("relieve", "") => Command::Relieve,
        ("continue", "") => Command::GoOn,
        ("leave", "") => Command::Leave,
        ("team", words) => {
            let teams = state.game.live().ok_or_else(|| Reason::new("no_such_team"))?.teams();
            let usage = || misused("team free|red|blue|orange [SEAT]");
            let (name, seat) = for_seat(words, own, &usage)?;
            Command::Team(
                seat,
                teams.iter().position(|team| *team == name).ok_or_else(usage)? as u8,
            )
        }
        ("handicap", words) => {
            let usage = || misused("handicap N [SEAT]");
            let (number, seat) = for_seat(words, own, &usage)?;
            Command::Handicap(seat, narrow(number).parse().map_err(|_| usage())?)
        }
        ("mute", _) => Command::Mute(person()?, true),
        ("unmute", _) => Command::Mute(person()?, false),
        ("remove", _) => Command::Remove(person()?),
        ("queue", "") => Command::Queue(true),
        ("unqueue", "") => Command::Queue(false),
        ("swap", "no") => Command::KeepSeat,
        ("swap", _) => Command::Swap(seat("swap N|no")?),
        ("behind", _) => match first_word(rest) {
            (answer, name) if matches!(&*answer, "yes" | "no") => {
                Command::LetBehind(named(name)?, answer == "yes")
            }
            _ => Command::SitBehind(seat("behind N, behind yes|no NAME")?),
        },
        ("entrust", "on" | "") => Command::Entrust(true),
        ("entrust", "off") => Command::Entrust(false),
        ("entrust", _) => return Err(misused("entrust on|off")),
        ("whisper", _) => Command::Whisper(rest.to_owned()),
        ("game", "") => return Err(misused("game GAME [KEY=VALUE]...")),
        ("game", _) => {
            let (name, pairs) = first_word(rest);
            let game = games::find(&name)?;
            let mut rules = state.setup.rules_for(game);
            pairs.split_whitespace().try_for_each(|pair| rules.set_pair(pair))?;
            Command::Switch { game: name, rules, options }
        }
        ("shuffle", "") => Command::Shuffle,
        ("unseat", _) => Command::Unseat(seat("unseat N")?),
        ("rule", _) => {
            rules.set_pair(rest)?;
            Command::Configure { rules, options }
        }
        ("option", choice) => {
            let options = match choice {
                "undo=on" | "undo=off" => Options { undo: choice.ends_with("on"), ..options },
                "watchers=heard" => Options { watchers: true, watchers_heard: true, ..options },
                "watchers=quiet" => Options { watchers: true, watchers_heard: false, ..options },
                "watchers=none" => Options { watchers: false, ..options },
                _ => return Err(misused("option undo=on|off, option watchers=heard|quiet|none")),
            };
            Command::Configure { rules, options }
        }
        _ => return Err(Reason::new("unknown_command").with("text", line)),
    }))
}

/// A choice, and the seat that is named after it or else one's own.
fn for_seat<'a>(
    words: &'a str,
    own: Option<Seat>,
    usage: &dyn Fn() -> Reason,
) -> Result<(&'a str, Seat), Reason> {
    Ok(match words.split_once(char::is_whitespace) {
        Some((choice, seat)) => (choice, narrow(seat.trim()).parse().map_err(|_| usage())?),
        None => (words, own.ok_or_else(|| Reason::new("not_seated"))?),
    })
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
        let expected = [Command::Ready(true), Command::Sit(1), Command::Say("Hi  你好".into())];
        let input = "\u{feff}READY\r\n  sit\u{3000}1 \r\nSay Hi  你好";
        assert_eq!(typed(input.as_bytes()), expected.map(|action| Ok(Typed::Send(action))));
    }

    #[test]
    fn a_bad_line_is_refused_and_the_next_is_read() {
        let input = [b"say \xc4\xe3\n", &[b'x'; 9000][..], b"\nsit two\nfly\nstand\n"].concat();
        let refusals = ["not_utf8", "line_too_long", "bad_command", "unknown_command"];
        let expected = refusals.map(|code| Err(code.into())).into_iter();
        assert_eq!(
            typed(&input),
            expected.chain([Ok(Typed::Send(Command::Stand))]).collect::<Vec<_>>()
        );
    }
}
