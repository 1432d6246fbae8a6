//! One's own secret layout: choosing it, keeping it, and committing to it.

use std::path::Path;

use super::Session;
use crate::client::Update;
use crate::entropy;
use crate::games::Layouts;
use crate::reason::Reason;
use crate::store::Library;
use crate::table::{Action, Id, Layout, Seal};

impl Session {
    /// The layout with which we would start, in a game that has layouts.
    pub fn layout(&self) -> Option<&str> {
        self.layout.as_deref()
    }

    /// The profile's folder, which holds its [`Library`].
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Chooses the layout for the next game, and keeps it for next time. One that breaks a rule
    /// changes nothing.
    pub fn set_layout(&mut self, text: &str) -> Result<(), Reason> {
        self.layout = Some(self.layouts().ok_or_else(|| Reason::new("no_layouts"))?.check(text)?);
        self.remember_layout();
        let ready =
            self.seat().and_then(|seat| self.state()?.seated(seat)).is_some_and(|s| s.ready);
        if ready && self.state().is_some_and(|state| state.is_idle()) {
            self.act(Action::Ready(true));
        }
        Ok(())
    }

    /// Whether the table needs a seal from us before it can start.
    pub(in crate::client) fn owes_seal(&self) -> bool {
        self.layouts().is_some() && self.seals.is_empty()
    }

    fn layouts(&self) -> Option<&'static dyn Layouts> {
        self.state()?.game.layouts()
    }

    /// Takes the last layout, or any starter, so that a beginner's is not known to all.
    pub(super) fn recall_layout(&mut self) {
        let (Some(layouts), Some(state)) = (self.layouts(), self.state()) else { return };
        let Some(folder) = &self.folder else { return };
        let library = Library::load(folder, state.game);
        let last =
            library.and_then(|library| library.last.map(|last| layouts.check(&last)).transpose());
        let last = last.unwrap_or_else(|reason| {
            self.updates.push_back(Update::Trouble(reason));
            None
        });
        self.layout = last.or_else(|| fastrand::choice(layouts.starters()).map(|(_, text)| text));
    }

    fn remember_layout(&mut self) {
        let (Some(folder), Some(state)) = (&self.folder, self.state()) else { return };
        let saved =
            Library::edit(folder, state.game, |library| library.last.clone_from(&self.layout));
        self.updates.extend(saved.err().map(Update::Trouble));
    }

    /// Readies by committing to the layout. A computer player draws a new one each time.
    pub(super) fn commit(&mut self) -> Result<bool, Reason> {
        let Some(layouts) = self.layouts() else { return Ok(false) };
        let text = self.layout.clone().unwrap_or_else(|| layouts.random(fastrand::u64(..)));
        let layout = Layout { text, salt: Id(entropy::bytes()?) };
        self.remember_layout();
        self.seals.push(layout.seal());
        self.visit.commit(layout);
        Ok(true)
    }

    /// A host that announced one of our seals twice could have chosen its own layout after seeing
    /// ours, so each is accepted once.
    pub(super) fn check_seals(&mut self, index: u64, announced: &[Seal]) -> Result<(), Reason> {
        if std::mem::replace(&mut self.sealed, (index, announced.to_vec())) == self.sealed {
            return Ok(());
        }
        let given = std::mem::take(&mut self.seals);
        match self.seat().and_then(|seat| announced.get(usize::from(seat))) {
            Some(seal) if !given.contains(seal) => Err(Reason::new("seal_not_ours")),
            _ => Ok(()),
        }
    }
}
