//! How the latest game's result stands, and ends that no host has announced.

use std::path::PathBuf;

use super::Session;
use crate::client::api::Signed;
use crate::client::{ResultNews, Update};
use crate::games::Ending;
use crate::reason::Reason;
use crate::table::{Audit, Course, Finding, GameId, Signing, TableState, Unrated};

impl Session {
    /// The latest game, if its result is to be signed.
    pub(super) fn signed_game(&self) -> Option<GameId> {
        signed_game(&self.replica.as_ref()?.state)
    }

    /// How the result of the latest game stands, once it is over and if it is to be signed.
    pub fn signing(&self) -> Option<Signing> {
        let (id, game) = (self.signed_game()?, self.state()?.latest.as_ref()?);
        let finding = self.finding.as_ref().filter(|finding| finding.start.id == id);
        game.ending
            .as_ref()
            .map(|_| finding.map(|it| it.confirmation.signing()).unwrap_or_default())
    }

    /// The latest game's end as both sides have signed it, whatever its host has said.
    pub(in crate::client) fn confirmed_ending(&self) -> Option<&Ending> {
        let (id, finding) = (self.signed_game()?, self.finding.as_ref()?);
        finding
            .course
            .ending
            .as_ref()
            .filter(|_| finding.start.id == id && finding.confirmation.confirmed)
    }

    /// Why the running or latest game does not count; before any game, why the rules let none.
    pub fn unrated(&self) -> Option<Unrated> {
        let failed = matches!(self.audit(), Some(Audit::Inconsistent(_)));
        let unsigned = self.signing().is_some_and(|signing| !signing.confirmed);
        let later = failed.then_some(Unrated::Audit).or(unsigned.then_some(Unrated::Unconfirmed));
        self.state()?.unrated().or(later)
    }

    pub(super) fn signed(&self) -> Signed {
        let signed = |(signing, state): (Signing, &TableState)| {
            Some(Signed::of(
                signing,
                state.game.id(),
                &state.latest.as_ref()?.players,
                self.me,
                self.lang,
            ))
        };
        self.signing().zip(self.state()).and_then(signed).unwrap_or_default()
    }

    /// Keeps it, and tells of it if the front end has been told otherwise.
    pub(super) fn take_finding(&mut self, finding: Box<Finding>) {
        let same = |old: &&Finding| old.start.id == finding.start.id;
        let old = self.finding.as_deref().filter(same);
        if old.is_some_and(|old| old.serial >= finding.serial) {
            return;
        }
        let news = ResultNews::of(&finding, self.me, self.lang);
        let shown = self.state().and_then(|state| state.latest.as_ref()?.ending.as_ref());
        let told = old.map_or(shown, |old| old.course.ending.as_ref())
            == finding.course.ending.as_ref()
            && self.signed() == news.signing;
        if !told && self.signing().is_some() && self.signed_game() == Some(finding.start.id) {
            self.tell(Update::Result(news.into()));
        }
        self.finding = Some(finding);
    }

    /// The game has ended by our own claim, or as another player tells it.
    pub(super) fn conclude(
        &mut self,
        course: &Course,
        record: Option<PathBuf>,
    ) -> Result<(), Reason> {
        if !self.phase.is_joined() {
            self.catch_up(None, None)?;
        }
        let Some(replica) = &mut self.replica else { return Ok(()) };
        let seen = replica.state.latest.as_ref().map(|game| game.plies.clone());
        replica.conclude(course)?;
        self.pending.predicted = None;
        if seen.as_ref() != Some(&course.plies) {
            self.tell_of_position(false);
        }
        self.tell_of_end(record);
        Ok(())
    }
}

pub(super) fn signed_game(state: &TableState) -> Option<GameId> {
    Some(state.latest.as_ref()?.stamp.filter(|stamp| stamp.signed)?.id)
}
