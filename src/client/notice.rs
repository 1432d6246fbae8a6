//! What happened at a table, in words.

use super::replica::Replica;
use crate::games::{Ending, Verdict};
use crate::i18n::{Lang, tr};
use crate::table::{Audit, Event, Match, OfferKind, Person, Reseating};

/// People are named by their labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Came(String),
    Went(String),
    /// A player has lost the link in the middle of a game, and keeps the seat.
    Away(String),
    Back(String),
    Shuffled,
    Swapped,
    Unseated(String),
    CalledOff,
    Audit(Audit),
    Configured,
    Started,
    Offered(String, OfferKind),
    Declined(String, OfferKind),
    Withdrawn(String),
    Out(String),
    Removed(String),
    Claimed(String),
    Host(String),
    Copied,
    /// The computer has taken this player's seat.
    Relieved(String),
    Undone,
    Over {
        ending: Ending,
        game: &'static str,
        players: Vec<Option<Person>>,
    },
}

impl Notice {
    /// What `event` is worth saying, given the table just before it.
    pub(super) fn of(event: &Event, replica: &Replica) -> Option<Self> {
        let state = &replica.state;
        let label = |id| state.person(id).map(Person::label);
        let player = |seat| state.seated(seat).map(|seated| seated.person.label());
        let plays = |id| {
            state.running().is_some() && state.seat_of(id).is_some_and(|seat| replica.is_in(seat))
        };
        Some(match event {
            // Computer players come and go with the host, and with those for whom they stand in.
            Event::Came(person) if person.is_bot() && state.running().is_some() => return None,
            Event::Went(id) if state.person(*id)?.is_bot() && state.running().is_some() => {
                return None;
            }
            Event::Came(person) if plays(person.id) => Self::Back(person.label()),
            Event::Came(person) => Self::Came(person.label()),
            Event::Went(id) if plays(*id) => Self::Away(label(*id)?),
            Event::Went(id) => Self::Went(label(*id)?),
            Event::Seats { why: Reseating::Shuffled, .. } => Self::Shuffled,
            Event::Seats { why: Reseating::Swapped, .. } => Self::Swapped,
            Event::Seats { why: Reseating::Unseated(id), .. } => Self::Unseated(label(*id)?),
            Event::Seats { why: Reseating::CalledOff, .. } => Self::CalledOff,
            Event::Removed(id) => Self::Removed(label(*id)?),
            Event::Claimed(seat) => Self::Claimed(player(*seat)?),
            Event::Copied => Self::Copied,
            Event::Relieved { seat, by } if by.is_bot() => Self::Relieved(player(*seat)?),
            Event::Configured { .. } => Self::Configured,
            Event::Started { .. } => Self::Started,
            Event::Offered { seat, kind } => Self::Offered(player(*seat)?, *kind),
            Event::Answered { seat, accept: false } => match state.running()?.offer.as_ref()? {
                offer if offer.seat == *seat => Self::Withdrawn(player(*seat)?),
                offer => Self::Declined(player(*seat)?, offer.kind),
            },
            Event::Undone { .. } => Self::Undone,
            Event::Over { ending, .. } => {
                let Match { players, .. } = state.running()?;
                Self::Over {
                    ending: ending.clone(),
                    game: state.game.id(),
                    players: players.clone(),
                }
            }
            _ => return None,
        })
    }

    pub fn text(&self, lang: Lang) -> String {
        match self {
            Self::Came(name) => tr!(lang, "notice-came", name = name),
            Self::Went(name) => tr!(lang, "notice-went", name = name),
            Self::Away(name) => tr!(lang, "notice-away", name = name),
            Self::Back(name) => tr!(lang, "notice-back", name = name),
            Self::Shuffled => tr!(lang, "notice-shuffled"),
            Self::Swapped => tr!(lang, "notice-swapped"),
            Self::Unseated(name) => tr!(lang, "notice-unseated", name = name),
            Self::CalledOff => tr!(lang, "notice-called-off"),
            Self::Audit(Audit::Inconsistent(why)) => {
                tr!(lang, "audit-inconsistent", why = why.message(lang))
            }
            Self::Audit(audit) => tr!(lang, &format!("audit-{}", audit.code())),
            Self::Configured => tr!(lang, "notice-configured"),
            Self::Started => tr!(lang, "notice-started"),
            Self::Offered(name, kind) => {
                tr!(lang, "notice-offered", name = name, kind = kind.code())
            }
            Self::Declined(name, kind) => {
                tr!(lang, "notice-declined", name = name, kind = kind.code())
            }
            Self::Withdrawn(name) => tr!(lang, "notice-withdrawn", name = name),
            Self::Out(name) => tr!(lang, "notice-out", name = name),
            Self::Removed(name) => tr!(lang, "notice-removed", name = name),
            Self::Claimed(name) => tr!(lang, "notice-claimed", name = name),
            Self::Host(name) => tr!(lang, "notice-host", name = name),
            Self::Copied => tr!(lang, "notice-copied"),
            Self::Relieved(name) => tr!(lang, "notice-relieved", name = name),
            Self::Undone => tr!(lang, "notice-undone"),
            Self::Over { ending, game, players } => {
                let why = tr!(lang, &format!("ending-{}", ending.reason));
                tr!(
                    lang,
                    "notice-over",
                    result = result_text(ending, game, players, lang),
                    why = why
                )
            }
        }
    }
}

/// Who won, without the reason. At one screen the sides are named instead of the one person.
pub fn result_text(ending: &Ending, game: &str, players: &[Option<Person>], lang: Lang) -> String {
    let one_screen = players.windows(2).all(|pair| pair[0] == pair[1]);
    let name = |&seat: &u8| match players.get(usize::from(seat)) {
        Some(Some(player)) if !one_screen => player.label(),
        _ => tr!(lang, &format!("seat-{game}-{seat}")),
    };
    let names =
        ending.winners.iter().map(name).collect::<Vec<_>>().join(&tr!(lang, "list-separator"));
    match ending.verdict {
        Verdict::Win => tr!(lang, "result-win", names = names, count = ending.winners.len()),
        Verdict::Draw => tr!(lang, "result-draw"),
        Verdict::Void => tr!(lang, "result-void"),
    }
}
