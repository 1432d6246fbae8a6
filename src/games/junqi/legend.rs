//! The words that go with Junqi's scene.

use super::{Act, Battle, Exit, Outcome, Rank, scene};
use crate::games::Seat;
use crate::games::legend::{HiddenPiece, Legend, MoveButton, PieceKind, Remark};
use crate::i18n::{Lang, tr};

pub(super) fn of(battle: &Battle, viewer: Option<Seat>, lang: Lang) -> Legend {
    let (field, index) = (battle.field(), scene::indexer(battle.field().board()));
    let holds = |seat| match field.standing(seat) {
        standing if standing.exit.is_some() => String::new(),
        standing => tr!(
            lang,
            "junqi-holds",
            pieces = field.army(seat).count(),
            left = standing.timeouts_left
        ),
    };
    let hidden = field.pieces().filter(|(_, piece)| piece.rank.is_none());
    let hidden = hidden.map(|(point, piece)| HiddenPiece {
        point: index(point),
        name: piece.id.0.to_string(),
        may_be: battle.possible(piece.id).iter().map(Rank::letter).collect(),
    });
    let pass = |seat| {
        let left = field.standing(seat).timeouts_left.saturating_sub(1);
        let question = [tr!(lang, "junqi-pass-title"), tr!(lang, "junqi-pass-text", left = left)];
        MoveButton { text: Act::Pass.to_string(), label: tr!(lang, "table-pass"), question }
    };
    let path = battle.history().last().into_iter().flat_map(|step| &step.path);
    let losses = viewer.into_iter().flat_map(|seat| battle.losses(seat));
    Legend {
        note: None,
        refusals: Vec::new(),
        seats: field.players().seats().map(holds).collect(),
        prompts: Vec::new(),
        button: viewer.map(pass),
        trail: path.map(|&point| index(point)).collect(),
        kinds: kinds(lang),
        hidden: hidden.collect(),
        losses: losses.map(|rank| rank.name(lang)).collect(),
    }
}

pub(super) fn kinds(lang: Lang) -> Vec<PieceKind> {
    let kind = |rank: Rank| PieceKind {
        code: rank.letter(),
        label: rank.name(lang),
        sign: sign(rank, lang),
    };
    Rank::ALL.map(kind).into()
}

/// The character of a guess, without its question mark.
pub(super) fn sign(rank: Rank, lang: Lang) -> String {
    tr!(lang, &format!("junqi-guess-{}", rank.letter())).chars().take(1).collect()
}

pub(super) fn remarks(battle: &Battle, claimed: &[Seat]) -> Vec<Remark> {
    let Some(step) = battle.history().last() else { return Vec::new() };
    let ruling = &step.ruling;
    let skip = if ruling.timeout { "junqi-note-timeout" } else { "junqi-note-pass" };
    let skipped = (ruling.outcome == Outcome::Pass).then_some((step.seat, skip));
    let flags = ruling.flags.iter().map(|&(seat, _)| (seat, "junqi-note-flag"));
    // A claim has its own notice, and "resigned" would contradict it.
    let exits = ruling.exits.iter().filter(|(seat, _)| !claimed.contains(seat));
    let exits = exits.map(|&(seat, exit)| match exit {
        Exit::Flag => (seat, "junqi-note-out-flag"),
        Exit::NoMoves => (seat, "junqi-note-out-stuck"),
        Exit::Timeouts => (seat, "junqi-note-out-timeouts"),
        Exit::Resigned => (seat, "junqi-note-out-resigned"),
    });
    skipped.into_iter().chain(flags).chain(exits).collect()
}
