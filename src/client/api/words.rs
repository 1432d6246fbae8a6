//! What happened at a table, in words.

use super::{Update, result_text};
use crate::games::{self, Seat};
use crate::i18n::{Lang, tr};
use crate::table::{Audit, Fault, Person, PersonId, Signing};

impl Update {
    /// What to mention among the chat, if anything.
    pub fn sentence(&self, lang: Lang) -> Option<String> {
        Some(match self {
            Self::Came(who) => tr!(lang, "notice-came", name = who.name_in(lang)),
            Self::Went(who) => tr!(lang, "notice-went", name = who.name_in(lang)),
            Self::Dropped(who) => tr!(lang, "notice-away", name = who.name_in(lang)),
            Self::Returned(who) => tr!(lang, "notice-back", name = who.name_in(lang)),
            Self::Unseated(who) => tr!(lang, "notice-unseated", name = who.name_in(lang)),
            Self::Removed(who) => tr!(lang, "notice-removed", name = who.name_in(lang)),
            Self::Claimed(who) => tr!(lang, "notice-claimed", name = who.name_in(lang)),
            Self::Relieved(who) => tr!(lang, "notice-relieved", name = who.name_in(lang)),
            Self::Out { player, .. } => tr!(lang, "notice-out", name = player.name_in(lang)),
            Self::Frozen => tr!(lang, "notice-frozen"),
            Self::Thawed(missed) if !missed.is_nothing() => {
                let first = tr!(lang, "notice-thawed", seconds = missed.seconds);
                missed.details(lang).into_iter().fold(first, |before, detail| {
                    tr!(lang, "notice-thawed-and", before = before, detail = detail)
                })
            }
            Self::Host { host, .. } => tr!(lang, "notice-host", name = host.name_in(lang)),
            Self::Result(news) => news.sentence.clone(),
            Self::Rewound { moves } => tr!(lang, "notice-rewound", count = *moves),
            Self::Paused { paused: true } => tr!(lang, "board-paused"),
            Self::Paused { paused: false } => tr!(lang, "board-resumed"),
            Self::TimeAdded { seconds, players, .. } => {
                let names: Vec<_> = players.iter().map(|it| it.name_in(lang)).collect();
                tr!(lang, "board-time-added", names = lang.list(&names), seconds = *seconds)
            }
            Self::Shuffled => tr!(lang, "notice-shuffled"),
            Self::Swapped => tr!(lang, "notice-swapped"),
            Self::CalledOff => tr!(lang, "notice-called-off"),
            Self::Configured { game, switched: true, .. } => {
                tr!(lang, "notice-switched", game = tr!(lang, &format!("game-{game}")))
            }
            Self::Incident { what, who, other } => {
                let other = other.as_ref().map(|it| it.name_in(lang)).unwrap_or_default();
                super::evening::incident_text(*what, who.name_in(lang), other, lang)
            }
            Self::LayoutKnown(who) => tr!(lang, "notice-layout-known", name = who.name_in(lang)),
            Self::Configured { .. } => tr!(lang, "notice-configured"),
            Self::Started { .. } => tr!(lang, "notice-started"),
            Self::Undone => tr!(lang, "notice-undone"),
            Self::Copied => tr!(lang, "notice-copied"),
            Self::Audited(audit) => audit_text(audit, lang),
            Self::Offered { by, kind, .. } => {
                tr!(lang, "notice-offered", name = by.name_in(lang), kind = kind.code())
            }
            Self::Answered { by, withdrawn: true, .. } => {
                tr!(lang, "notice-withdrawn", name = by.name_in(lang))
            }
            Self::Answered { by, kind, accepted: false, .. } => {
                tr!(lang, "notice-declined", name = by.name_in(lang), kind = kind.code())
            }
            Self::Over(over) => {
                let result = result_text(&over.ending, over.game, &over.players, lang);
                tr!(lang, "notice-over", result = result, why = &over.why)
            }
            _ => return None,
        })
    }
}

pub fn audit_text(audit: &Audit, lang: Lang) -> String {
    match audit {
        Audit::Inconsistent(why) => tr!(lang, "audit-inconsistent", why = why.message(lang)),
        _ => tr!(lang, &format!("audit-{}", audit.code())),
    }
}

pub fn fault_text(fault: Fault, host: &Person, lang: Lang) -> String {
    match fault {
        Fault::OwnNetwork => tr!(lang, "fault-own-network"),
        Fault::HostNetwork => tr!(lang, "fault-host-network", name = host.name_in(lang)),
        Fault::HostClosed => tr!(lang, "fault-host-closed", name = host.name_in(lang)),
        Fault::Unknown => tr!(lang, "fault-unknown", name = host.name_in(lang)),
    }
}

/// Whether a result counts, and if not, what it waits for or who objects.
pub fn signing_text(
    signing: Signing,
    game: &str,
    players: &[Option<Person>],
    me: Option<PersonId>,
    lang: Lang,
) -> String {
    let player = |seat: Seat| players.get(usize::from(seat))?.as_ref();
    let name = |seat| player(seat).map(|it| it.name_in(lang)).unwrap_or_default();
    if signing.confirmed {
        return tr!(lang, "signing-confirmed");
    }
    if let Some((seat, objection)) = signing.objection {
        let whose = if player(seat).is_some_and(|it| Some(it.id) == me) { "own" } else { "other" };
        return tr!(
            lang,
            &format!("objection-{}", objection.code()),
            name = name(seat),
            whose = whose
        );
    }
    let awaited =
        games::find(game).map(|game| signing.awaited(game, players.len())).unwrap_or_default();
    let others =
        awaited.into_iter().filter(|&seat| player(seat).is_some_and(|it| Some(it.id) != me));
    match &others.map(name).collect::<Vec<_>>()[..] {
        [] => tr!(lang, "signing-awaited-anyone"),
        names => tr!(lang, "signing-awaited", names = lang.list(names)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Missed;

    #[test]
    fn a_thaw_has_a_sentence_only_if_something_was_missed() {
        let missed = Missed { seconds: 9, pieces_fell: 1, placements_lost: 2, ..Missed::default() };
        assert_eq!(
            Update::Thawed(missed).sentence(Lang::En).unwrap(),
            "The host ran your field for 9 s. Your last 2 placements were lost. \
             1 piece fell by itself"
        );
        assert_eq!(Update::Thawed(Missed::default()).sentence(Lang::En), None);
        assert!(Update::Frozen.sentence(Lang::Zh).is_some());
    }
}
