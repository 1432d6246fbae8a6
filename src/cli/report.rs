//! A table's updates on standard output: as they are in JSON, or as text for people.

use super::output::{Failure, Output};
use crate::client::{Captions, Identity, Session, Update, wording};
use crate::games::{RuleKey, Seat};
use crate::i18n::{Lang, tr};
use crate::table::{Incident, OfferKind, TableState, Unrated};

pub fn report(update: &Update, session: &Session, out: Output) -> Result<(), Failure> {
    match update {
        Update::Trouble(reason) => out.warn(&reason.message(out.lang)),
        Update::Engine(why) => out.warn(&why.message),
        _ => {}
    }
    let Some(state) = session.state() else { return Ok(()) };
    if out.json {
        // Those that are only for people do not serialise.
        return serde_json::to_value(update).map_or(Ok(()), |event| out.print(event, String::new));
    }
    let words = Words { session, state, lang: out.lang };
    words.lines(update).iter().try_for_each(|line| out.say(line))
}

/// Prints the results that have come for games at whose tables we are not.
pub fn report_late_results(identity: &Identity, out: Output) -> Result<(), Failure> {
    identity.late_results().into_iter().try_for_each(|news| {
        let sentence = format!("* {}", news.sentence);
        out.print(serde_json::json!(Update::Result(news.into())), || sentence)
    })
}

fn digits(ms: u64) -> String {
    let seconds = (ms + 500) / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

struct Words<'a> {
    session: &'a Session,
    state: &'a TableState,
    lang: Lang,
}

impl Words<'_> {
    fn lines(&self, update: &Update) -> Vec<String> {
        let Self { session, state, lang } = *self;
        let sentence = update.sentence(lang).map(|it| format!("* {it}")).unwrap_or_default();
        let only = |wanted: bool, line: String| if wanted { line } else { String::new() };
        match update {
            Update::Joined(joined) => {
                let game = tr!(lang, &format!("game-{}", state.game.id()));
                let (code, address) = (joined.address.code.clone(), joined.address.address);
                let address = address.map(|address| address.to_string());
                vec![
                    tr!(lang, "terminal-joined", game = game, code = code, address = address),
                    self.rules(),
                ]
            }
            Update::Address(new) => {
                let address = new.address.map(|address| address.to_string());
                vec![tr!(lang, "hall-new-code", code = new.code.clone(), address = address)]
            }
            Update::Seats(_) => vec![self.seats()],
            Update::Configured { .. } | Update::Reloaded { .. } => vec![self.rules(), sentence],
            // The board and the turn already say so.
            Update::Started { .. } => Vec::new(),
            Update::Position { .. } => vec![self.diagram()],
            Update::Moved { n, ply } => {
                let written = session.view().and_then(|view| view.notation(lang).pop());
                let (player, written) = (self.player(ply.seat), written.unwrap_or_default());
                vec![format!("{n}. {player}  {written} ({})", ply.text), self.diagram()]
            }
            Update::Turn { seat, legal, warning, ms_left, total_ms_left } => {
                let mut turn = match legal {
                    Some(legal) => {
                        tr!(lang, "terminal-your-turn", example = legal.first().cloned())
                    }
                    None => tr!(lang, "terminal-their-turn", name = self.player(*seat)),
                };
                let total =
                    total_ms_left.filter(|total| Some(*total) != *ms_left).map(|ms| match ms {
                        0 => tr!(lang, "table-countdown"),
                        ms => tr!(lang, "terminal-total", time = digits(ms)),
                    });
                for time in ms_left.map(digits).into_iter().chain(total) {
                    turn += &format!("  [{time}]");
                }
                warning.iter().map(|warning| warning.message.clone()).chain([turn]).collect()
            }
            Update::Offered { seat, kind, .. } => {
                let unrates = *kind == OfferKind::Undo && state.undo_unrates();
                let asked = session.seat().is_some_and(|own| own != *seat);
                vec![
                    sentence,
                    only(unrates, tr!(lang, "undo-unrates")),
                    only(asked, tr!(lang, "terminal-answer")),
                ]
            }
            Update::Chat { from, text, .. } => vec![format!("<{}> {text}", from.label())],
            Update::Whisper { from, text } => {
                vec![format!("<{}> {}", from.label(), tr!(lang, "whisper-line", text = &**text))]
            }
            Update::AllyLayout { seat, cells } => {
                vec![tr!(lang, "terminal-ally-layout", name = self.player(*seat), cells = cells)]
            }
            Update::Evening(_) => {
                vec![Captions { session, state, lang }.queue().unwrap_or_default()]
            }
            Update::Incident { what, who, other: Some(other) } if other.id == session.me() => {
                let (name, seat) = (who.name_in(lang), state.seat_of(who.id));
                let advice = match what {
                    Incident::AskedToSwap(..) => tr!(lang, "terminal-answer-swap", seat = seat),
                    Incident::AskedBehind(..) => tr!(lang, "terminal-answer-behind", name = name),
                    _ => String::new(),
                };
                vec![sentence, advice]
            }
            Update::Away { seat, ms_left } => {
                vec![tr!(
                    lang,
                    "terminal-away",
                    name = self.player(*seat),
                    seconds = ms_left / 1000
                )]
            }
            Update::Over(over) => {
                let path = over.record.as_ref().map(|path| path.to_string_lossy());
                vec![
                    only(session.round().is_some() || session.audit().is_some(), self.diagram()),
                    self.points(),
                    self.rates(),
                    Captions { session, state, lang }
                        .feat()
                        .map(|it| it.join("\n"))
                        .unwrap_or_default(),
                    path.map(|path| tr!(lang, "terminal-record", path = path)).unwrap_or_default(),
                    sentence,
                    match state.unrated() {
                        Some(
                            why @ (Unrated::Friendly
                            | Unrated::Start
                            | Unrated::Short
                            | Unrated::Undo),
                        ) => why.sentence(lang),
                        _ => over.signing.confirmation.clone().unwrap_or_default(),
                    },
                    only(session.seat().is_some(), tr!(lang, "terminal-again")),
                ]
            }
            Update::SeatDenied(why) => vec![
                why.message.clone(),
                tr!(lang, "terminal-watching"),
                only(session.may_queue(), tr!(lang, "terminal-may-queue")),
            ],
            Update::Refused { why, .. } | Update::Closed(why) => vec![why.message.clone()],
            Update::Hint { text } => vec![tr!(lang, "terminal-hint", text = text)],
            Update::Layout { cells } => vec![cells.clone()],
            Update::Invited { name, .. } => vec![tr!(lang, "invite-sent", name = name)],
            Update::Link { up: true } => vec![tr!(lang, "terminal-link-up")],
            Update::Link { up: false } => vec![tr!(lang, "terminal-link-down")],
            Update::Fault { message, .. } => message.iter().cloned().collect(),
            Update::Serving if !session.lacks_heir() => vec![tr!(lang, "terminal-serving-result")],
            Update::Serving => vec![tr!(lang, "terminal-serving")],
            _ => vec![sentence],
        }
    }

    fn rules(&self) -> String {
        let (game, rules) = (self.state.game, &self.state.setup.rules);
        let pair = |key: &RuleKey| {
            let value = game.rule(key, rules);
            (!value.is_empty() && game.applies(key, rules)).then(|| format!("{}={value}", key.key))
        };
        let pairs: Vec<_> = game.rule_keys().iter().filter_map(pair).collect();
        tr!(self.lang, "terminal-rules", rules = pairs.join("  "))
    }

    fn seats(&self) -> String {
        let Self { state, lang, .. } = *self;
        let team =
            |seat| state.game.live()?.teams().get(usize::from(state.seated(seat)?.stance.team));
        let seat = |seat| {
            let ready = state.running().is_none() && state.seated(seat).is_some_and(|s| s.ready);
            let side = match team(seat) {
                Some(team) => tr!(lang, &format!("team-{}-{team}", state.game.id())),
                None => tr!(lang, &format!("seat-{}-{seat}", state.game.id())),
            };
            let mark = if ready { tr!(lang, "terminal-ready") } else { String::new() };
            let rating = state.seated(seat).and_then(|it| self.session.ladder_rating(it.person.id));
            let rating = rating.map(|it| format!(" ({})", tr!(lang, "ladder-rating", rating = it)));
            let handicap = wording::handicap(lang, state, seat).map(|it| format!(" ({it})"));
            let notes = rating.unwrap_or_default() + &handicap.unwrap_or_default();
            format!("{seat} {side}: {}{notes} {mark}", self.player(seat)).trim_end().to_owned()
        };
        let seats: Vec<_> = (0..state.terms.seats).map(seat).collect();
        tr!(lang, "terminal-seats", seats = seats.join(" | "), watching = state.watchers().count())
    }

    fn diagram(&self) -> String {
        let Self { session, lang, .. } = *self;
        let board = session.view().map(|view| view.diagram(session.seat().unwrap_or(0), lang));
        board.or_else(|| Some(session.round()?.diagram(lang))).unwrap_or_default()
    }

    /// What each player won or lost in a real-time round that counts.
    fn points(&self) -> String {
        let counts = self.state.unrated().is_none();
        let Some(game) = self.session.round().and(self.state.latest.as_ref()).filter(|_| counts)
        else {
            return String::new();
        };
        let line = |seat: Seat| {
            let points = game.points.get(usize::from(seat)).copied().unwrap_or(0);
            Some(format!("{seat} {}  {points:+}\n", game.player(seat)?.name_in(self.lang)))
        };
        (0..self.state.terms.seats).filter_map(line).collect()
    }

    /// How fast each player was, in a round that tells.
    fn rates(&self) -> String {
        let line = |seat: Seat| {
            let name = self.state.latest.as_ref()?.player(seat)?.name_in(self.lang);
            let figures = self.session.round()?.figures(seat);
            let figure =
                |wanted| figures.iter().find(|it| it.0 == wanted).map(|it| it.1.to_string());
            let (pieces, attack) = (figure("pieces_per_second")?, figure("attack_per_minute")?);
            let rates = tr!(self.lang, "blocks-text-rates", pieces = pieces, attack = attack);
            Some(format!("{seat} {name}  {rates}\n"))
        };
        (0..self.state.terms.seats).filter_map(line).collect()
    }

    fn player(&self, seat: Seat) -> String {
        let seated = self.state.seated(seat).map(|seated| seated.person.name_in(self.lang));
        seated.unwrap_or_else(|| tr!(self.lang, "terminal-free-seat"))
    }
}
