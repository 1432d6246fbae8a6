//! Keeping the record of each game, and telling the table what the records add up to.

use std::path::PathBuf;

use super::Session;
use crate::client::Update;
use crate::games::Ending;
use crate::store::Record;
use crate::store::ledger::Hero;
use crate::table::{Action, Standing};

impl Session {
    /// This profile's standing at the table's game. A game counts a moment after its end.
    pub fn standing(&self) -> Standing {
        let known = self.ledger_worker.as_ref().zip(self.state());
        known
            .map(|(ledger_worker, state)| ledger_worker.standing(state.game, self.me))
            .unwrap_or_default()
    }

    /// The same, with its wins and losses.
    pub fn hero(&self) -> Option<Hero> {
        self.ledger_worker.as_ref()?.ledger()?.hero(self.state()?.game, self.me).cloned()
    }

    /// Tells the table our standing whenever it changes. The table shows it beside our name.
    pub(super) fn report_standing(&mut self) {
        if self.current && !self.closed {
            self.report(self.standing());
        }
    }

    pub(in crate::client) fn report(&mut self, standing: Standing) {
        if std::mem::replace(&mut self.reported, standing) != standing {
            self.act(Action::Standing(standing));
        }
    }

    /// Saves the game that has just ended, unless it ended before we came.
    pub(super) fn save_record(&mut self) -> Option<PathBuf> {
        let record = self.record(self.state()?.latest.as_ref()?.ending.clone()?)?;
        self.save(&record)
    }

    /// Saves a round that we leave before its end. It is lost, unless our team can still win.
    pub(super) fn save_forfeit(&mut self) -> Option<PathBuf> {
        self.state().filter(|state| state.running().is_some() && state.host.id != self.me)?;
        let (round, seat) = (self.round()?, self.seat()?);
        let mut record = Record { left: Some(seat), ..self.record(Ending::void("left_early"))? };
        if let Some(cost) = round.forfeit(seat) {
            record.points = vec![0; record.players.len()];
            record.points[usize::from(seat)] = -cost;
        }
        self.save(&record)
    }

    fn record(&self, ending: Ending) -> Option<Record> {
        self.shown()?.record(self.table?, ending)
    }

    /// The latest game, once it is over.
    pub fn finished_game(&self) -> Option<Record> {
        self.record(self.state()?.latest.as_ref()?.ending.clone()?)
    }

    fn save(&mut self, record: &Record) -> Option<PathBuf> {
        let saved = record.save(self.folder.as_ref()?);
        self.ledger_worker.iter().for_each(|ledger_worker| ledger_worker.refresh());
        saved.map_err(|reason| self.updates.push_back(Update::Trouble(reason))).ok()
    }
}

/// Closing the program is no way around the cost of a round. Coming back replaces the record.
impl Drop for Session {
    fn drop(&mut self) {
        if self.linked && self.folder.is_some() {
            self.save_forfeit();
        }
    }
}
