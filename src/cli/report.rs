//! A table's updates as JSON events, or as text for people.

use std::net::SocketAddrV4;

use serde_json::{Value, json};

use super::output::{Failure, Output};
use crate::client::{Notice, Session, Update};
use crate::games::Seat;
use crate::i18n::{Lang, tr};
use crate::net::code_of;
use crate::table::{Seated, Standing, TableState};

pub fn report(update: &Update, session: &Session, out: Output) -> Result<(), Failure> {
    if let Update::Trouble(reason) = update {
        out.warn(&reason.message(out.lang));
    }
    let Some(state) = session.state() else { return Ok(()) };
    Reporter { session, state, out, lang: out.lang }.report(update)
}

/// The table is now best reached at `address`.
pub fn new_address(address: SocketAddrV4, out: Output) -> Result<(), Failure> {
    let code = code_of(address);
    out.print(json!({"event": "address", "address": address, "code": code}), || {
        tr!(out.lang, "hall-new-code", code = code, address = address.to_string())
    })
}

struct Reporter<'a> {
    session: &'a Session,
    state: &'a TableState,

    out: Output,
    lang: Lang,
}

impl Reporter<'_> {
    fn report(&self, update: &Update) -> Result<(), Failure> {
        let Self { out, lang, .. } = *self;
        let quiet = |event: Value| out.print(event, String::new);
        match update {
            Update::Joined => self.joined(),
            Update::Seats => self.seats(),
            Update::Configured => {
                let setup = &self.state.setup;
                let event =
                    json!({"event": "rules", "rules": setup.rules, "options": setup.options});
                out.print(event, || self.rules())
            }
            Update::Started => {
                quiet(json!({"event": "started", "seat": self.session.seat()}))?;
                self.position()
            }
            Update::Position => self.position(),
            Update::Moved { n, ply } => {
                let mut event =
                    json!({"event": "moved", "n": n, "seat": ply.seat, "move": ply.text});
                if let Some(outcome) = ply.outcome() {
                    (event["outcome"], event["facts"]) = (json!(outcome), json!(ply.facts));
                }
                out.print(event, || {
                    let written = self
                        .session
                        .view()
                        .and_then(|view| view.notation(lang).pop())
                        .unwrap_or_default();
                    format!(
                        "{n}. {}  {written} ({})\n{}",
                        self.player(ply.seat),
                        ply.text,
                        self.diagram()
                    )
                })?;
                self.turn()
            }
            Update::Offered { seat, kind } => {
                let asked = self.session.seat().is_some_and(|own| own != *seat);
                let text = || if asked { tr!(lang, "terminal-answer") } else { String::new() };
                out.print(json!({"event": "offer", "seat": seat, "kind": kind}), text)
            }
            Update::Answered { seat, kind, accept } => {
                quiet(json!({"event": "answer", "seat": seat, "kind": kind, "accepted": accept}))
            }
            Update::Chat { from, text, aside } => {
                let event = json!({
                    "event": "chat", "from": from.label(), "from_id": from.id, "text": text, "aside": aside,
                });
                out.print(event, || format!("<{}> {text}", from.label()))
            }
            Update::Away { seat, grace } => {
                let event =
                    json!({"event": "away", "seat": seat, "ms_left": grace.as_millis() as u64});
                out.print(event, || {
                    tr!(lang, "terminal-away", name = self.player(*seat), seconds = grace.as_secs())
                })
            }
            Update::Back(seat) => quiet(json!({"event": "back", "seat": seat})),
            Update::Out(seat) => quiet(json!({"event": "out", "seat": seat})),
            Update::Notice(notice) => self.notice(notice),
            Update::Over { ending, record } => {
                let mut event = out.with_ending(json!({"event": "over"}), Some(ending));
                let path = record.as_ref().map(|path| path.to_string_lossy());
                event["record"] = json!(path);
                self.scores(&mut event)?;
                if let (Some(audit), Some(game)) = (self.session.audit(), &self.state.latest) {
                    event["audit"] = json!(audit.code());
                    event["layouts"] = game.layouts.iter().map(|layout| &*layout.text).collect();
                    out.say(&self.diagram())?;
                }
                out.print(event, || {
                    path.map(|p| tr!(lang, "terminal-record", path = p)).unwrap_or_default()
                })
            }
            Update::SeatDenied(reason) => {
                out.reason("refused", reason)?;
                out.say(&tr!(lang, "terminal-watching"))
            }
            Update::Refused(reason) => out.reason("refused", reason),
            Update::Trouble(_) => Ok(()),
            Update::Engine(reason) => {
                let message = tr!(lang, "computer-takes-over", why = reason.message(lang));
                out.warn(&message);
                quiet(json!({"event": "engine", "reason": reason.code, "message": message}))
            }
            Update::Hint(text) => out.print(json!({"event": "hint", "move": text}), || {
                tr!(lang, "terminal-hint", text = text)
            }),
            Update::Link { up } => {
                let key = if *up { "terminal-link-up" } else { "terminal-link-down" };
                out.print(json!({"event": "link", "up": up}), || tr!(lang, key))
            }
            Update::Host(host) => {
                let (table, address) = (self.session.table(), self.session.address());
                quiet(json!({
                    "event": "host", "name": host.label(), "id": host.id,
                    "table": table, "address": address, "code": address.map(code_of),
                }))
            }
            Update::Closed(reason) => out.reason("closed", reason),
        }
    }

    fn joined(&self) -> Result<(), Failure> {
        let Self { session, state, lang, .. } = *self;
        let (address, me) = (session.address(), state.person(session.me()));
        let event = json!({
            "event": "joined",
            "table": session.table(),
            "address": address,
            "code": address.map(code_of),
            "seat": session.seat(),
            "name": me.map(|me| me.label()),
            "id": session.me(),
            "game": state.setup.game,
            "rules": state.setup.rules,
            "options": state.setup.options,
        });
        self.out.print(event, || {
            let game = tr!(lang, &format!("game-{}", state.game.id()));
            let (code, address) = (address.map(code_of), address.map(|a| a.to_string()));
            let joined = tr!(lang, "terminal-joined", game = game, code = code, address = address);
            format!("{joined}\n{}", self.rules())
        })
    }

    fn rules(&self) -> String {
        let rules = &self.state.setup.rules;
        let keys = self.state.game.rule_keys().iter().filter(|key| !rules.get(key).is_empty());
        let pairs: Vec<_> = keys.map(|key| format!("{}={}", key.key, rules.get(key))).collect();
        tr!(self.lang, "terminal-rules", rules = pairs.join("  "))
    }

    fn seats(&self) -> Result<(), Failure> {
        let Self { state, lang, .. } = *self;
        let seats = || state.seats.iter().map(Option::as_ref);
        let team = |seat: &Seated| state.game.live()?.teams().get(usize::from(seat.team));
        let mut event = json!({
            "event": "seats",
            "seats": seats().map(|seat| seat.map(|s| s.person.label())).collect::<Vec<_>>(),
            "seat_ids": seats().map(|seat| seat.map(|s| s.person.id)).collect::<Vec<_>>(),
            "ready": seats().map(|seat| seat.is_some_and(|s| s.ready)).collect::<Vec<_>>(),
            "watching": state.watchers().count(),
            "seat": self.session.seat(),
        });
        let people = || seats().map(|seat| Some(&seat?.person));
        event["avatars"] = people().map(|person| Some(person?.portrait.avatar_code())).collect();
        event["genders"] = people().map(|person| Some(person?.portrait.gender.code())).collect();
        let rating = |seat: Option<&Seated>| match seat?.standing {
            Standing::Rating { rating, .. } => Some(rating),
            _ => None,
        };
        event["ratings"] = seats().map(rating).collect();
        if state.game.live().is_some() {
            event["teams"] = json!(seats().map(|seat| team(seat?)).collect::<Vec<_>>());
            event["points"] = seats().map(|seat| Some(seat?.standing.points())).collect();
            event["tonight"] = json!(seats().map(|seat| Some(seat?.tonight)).collect::<Vec<_>>());
        }
        self.out.print(event, || {
            let seat = |seat| {
                let ready =
                    state.running().is_none() && state.seated(seat).is_some_and(|s| s.ready);
                let side = match state.seated(seat).and_then(team) {
                    Some(team) => tr!(lang, &format!("team-{}-{team}", state.game.id())),
                    None => tr!(lang, &format!("seat-{}-{seat}", state.game.id())),
                };
                let mark = if ready { tr!(lang, "terminal-ready") } else { String::new() };
                format!("{seat} {side}: {} {mark}", self.player(seat)).trim_end().to_owned()
            };
            let seats: Vec<_> = (0..state.terms.seats).map(seat).collect();
            tr!(
                lang,
                "terminal-seats",
                seats = seats.join(" | "),
                watching = state.watchers().count()
            )
        })
    }

    fn position(&self) -> Result<(), Failure> {
        let plies = self.state.latest.iter().flat_map(|game| &game.plies);
        let moves: Vec<_> = plies.map(|ply| &ply.text).collect();
        let event = json!({"event": "state", "position": self.position_text(), "moves": moves});
        self.out.print(event, || self.diagram())?;
        self.turn()
    }

    fn turn(&self) -> Result<(), Failure> {
        let Self { session, lang, .. } = *self;
        let (Some(seat), Some(view)) = (session.turn(), session.view()) else { return Ok(()) };
        let mut event = json!({"event": "turn", "seat": seat});
        let mut text = tr!(lang, "terminal-their-turn", name = self.player(seat));
        if session.is_my_turn() {
            let legal = view.legal();
            text = tr!(lang, "terminal-your-turn", example = legal.first().cloned());
            event["legal"] = json!(legal);
            if let Some(warning) = view.warning() {
                event["warning"] =
                    json!({"reason": warning.code, "message": warning.message(lang)});
                text = format!("{}\n{text}", warning.message(lang));
            }
        }
        if let Some(left) = session.time_left(seat) {
            event["ms_left"] = json!(left.as_millis() as u64);
            let seconds = left.as_secs_f32().round() as u32;
            text += &format!("  [{}:{:02}]", seconds / 60, seconds % 60);
        }
        self.out.print(event, || text)
    }

    /// The board and the turn already say that a game has started.
    fn notice(&self, notice: &Notice) -> Result<(), Failure> {
        match notice {
            Notice::Started => Ok(()),
            Notice::Over { .. } if self.session.seat().is_some() => {
                let again = tr!(self.lang, "terminal-again");
                self.out.say(&format!("* {}\n{again}", notice.text(self.lang)))
            }
            _ => self.out.say(&format!("* {}", notice.text(self.lang))),
        }
    }

    fn diagram(&self) -> String {
        let Self { session, lang, .. } = *self;
        let board = session.view().map(|view| view.diagram(session.seat().unwrap_or(0), lang));
        board.or_else(|| Some(session.round()?.diagram(lang))).unwrap_or_default()
    }

    fn position_text(&self) -> Option<String> {
        let position = self.session.view().map(|view| view.position());
        position.or_else(|| Some(self.session.round()?.position()))
    }

    /// Adds a real-time round's figures to its `over`.
    fn scores(&self, event: &mut Value) -> Result<(), Failure> {
        let (Some(round), Some(game)) = (self.session.round(), &self.state.latest) else {
            return Ok(());
        };
        let mut text = self.diagram();
        let score = |seat: Seat| {
            let (player, figures) = (game.player(seat)?, round.figures(seat));
            let points = game.points.get(usize::from(seat)).copied().unwrap_or(0);
            text += &format!("\n{seat} {}  {points:+}", player.label());
            let mut score: Value = figures.into_iter().collect();
            score["points"] = json!(points);
            Some(score)
        };
        event["scores"] = (0..self.state.terms.seats).map(score).collect();
        event["position"] = json!(round.position());
        self.out.say(&text)
    }

    fn player(&self, seat: Seat) -> String {
        let seated = self.state.seated(seat).map(|seated| seated.person.label());
        seated.unwrap_or_else(|| tr!(self.lang, "terminal-free-seat"))
    }
}
