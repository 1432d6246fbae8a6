//! A game as players tell it: each fight by name, the fallen, and the turning points.
//!
//! A rank is named only if the viewer knew it once that fight was over.

use super::{Battle, Exit, Outcome, Rank, Step, clues};
use crate::games::Seat;
use crate::i18n::{Lang, tr};

/// A marshal's fall, or a seat's going out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    /// Counted from 1.
    pub ply: usize,
    pub seat: Seat,
    pub out: bool,
}

impl Battle {
    /// A ply of this game, such as 师长 吃 旅长.
    pub fn tell(&self, step: &Step, lang: Lang) -> String {
        let outcome = match (step.ruling.outcome, clues::fighters(step)) {
            (_, Some(ranks)) if ranks != [None; 2] => {
                return fight(step.ruling.outcome, ranks, lang);
            }
            (Outcome::Resign, _) if self.is_claimed(step.seat) => {
                return self.exit(step.seat, lang);
            }
            _ if step.ruling.timeout => "timeout",
            (outcome, _) => outcome.code(),
        };
        tr!(lang, "junqi-ply", outcome = outcome, way = step.act.to_string())
    }

    /// Why a seat is out, or nothing.
    pub fn exit(&self, seat: Seat, lang: Lang) -> String {
        let exit = self.field().standing(seat).exit;
        exit.map(|exit| exit_words(exit, self.is_claimed(seat), lang)).unwrap_or_default()
    }

    /// Every piece of a seat that fell in a fight, in the order of their falling.
    pub fn fallen(&self, seat: Seat) -> Vec<Option<Rank>> {
        let fallen = self.history().iter().flat_map(|step| {
            let outcome = step.ruling.outcome;
            let falls = [outcome.attacker_falls(), outcome.defender_falls()];
            let pieces = [step.mover, step.defender];
            let lost = move |&side: &usize| {
                falls[side] && pieces[side].is_some_and(|piece| piece.owner == seat)
            };
            let rank =
                move |side: usize| pieces[side]?.rank.or_else(|| clues::fighters(step)?[side]);
            (0..2).filter(lost).map(rank)
        });
        fallen.collect()
    }

    pub fn milestones(&self) -> impl Iterator<Item = Milestone> {
        (1..).zip(self.history()).flat_map(|(ply, Step { ruling, .. })| {
            let marshals = ruling.flags.iter().map(|&(seat, _)| (seat, false));
            let exits = ruling.exits.iter().map(|&(seat, _)| (seat, true));
            marshals.chain(exits).map(move |(seat, out)| Milestone { ply, seat, out })
        })
    }
}

pub(super) fn exit_words(exit: Exit, claimed: bool, lang: Lang) -> String {
    let code = if claimed && exit == Exit::Resigned { "claimed" } else { exit.code() };
    tr!(lang, &format!("junqi-exit-{code}"))
}

fn fight(outcome: Outcome, [one, other]: [Option<Rank>; 2], lang: Lang) -> String {
    use Rank::{Bomb, Flag, Mine};
    let how = match (outcome, one, other) {
        (Outcome::Win, _, Some(Flag)) => "flag",
        (Outcome::Win, _, Some(Mine)) => "clears",
        (Outcome::Win, ..) => "takes",
        (Outcome::Lose, _, Some(Mine)) => "mined",
        (Outcome::Lose, ..) => "falls",
        (_, Some(Bomb), _) => "bombs",
        (_, _, Some(Bomb)) => "bombed",
        (_, None, _) => "traded",
        _ => "trades",
    };
    let name =
        |rank: Option<Rank>| rank.map_or_else(|| tr!(lang, "junqi-unknown"), |it| it.name(lang));
    tr!(lang, "junqi-fight", how = how, one = name(one), other = name(other))
}
