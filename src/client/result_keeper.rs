//! A profile's [`Results`] on its disk and on the network. The recorder's thread runs this.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use super::LedgerWorker;
use super::ladder::LadderWorker;
use crate::bell;
use crate::date;
use crate::games::Seat;
use crate::net::NetHandle;
use crate::reason::Reason;
use crate::store::{Pending, Profile, Record, Ticket};
use crate::table::{Confirmation, Finding, GameId, Mail, PersonId, Results, Work};

const MOST_UNREAD: usize = 32;

/// The results that have come, or been confirmed, while their player was at no table of theirs.
#[derive(Clone, Default)]
pub struct LateResults(Arc<Mutex<VecDeque<Finding>>>);

impl LateResults {
    pub fn take(&self) -> VecDeque<Finding> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn add(&self, finding: &Finding) {
        let mut unread = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        unread.retain(|earlier| earlier.start.id != finding.start.id);
        unread.truncate(MOST_UNREAD);
        unread.push_back(finding.clone());
        bell::ring();
    }
}

pub struct ResultKeeper {
    results: Results,
    me: PersonId,
    folder: PathBuf,
    net: NetHandle,
    pub ladder: LadderWorker,
    pub late: LateResults,
    /// What our player was last shown at a table. Leaving that table must not make it news again.
    shown: Option<(GameId, Confirmation)>,
}

impl ResultKeeper {
    /// Takes up the cases that earlier runs have left. One that cannot be read is left alone.
    pub fn open(
        profile: &Profile,
        net: NetHandle,
        ladder: LadderWorker,
        warnings: &mut Vec<Reason>,
    ) -> Self {
        let (mut results, folder) = (Results::new(profile.key()), profile.folder().to_owned());
        for loaded in Pending::load(&folder) {
            let restore = |(path, case): (PathBuf, _)| match results.restore(Instant::now(), case) {
                true => Ok(()),
                false => Err(Reason::new("pending_senseless").with("path", path.display())),
            };
            warnings.extend(loaded.and_then(restore).err());
        }
        Self {
            results,
            me: profile.id(),
            folder,
            net,
            ladder,
            late: LateResults::default(),
            shown: None,
        }
    }

    pub fn take(&mut self, mut mail: Mail) {
        if let Mail::Note { note, .. } = &mut mail {
            self.ladder.take_card(std::mem::take(&mut note.card));
        }
        // A settled game may be read again, from a journal or at its table.
        if let Mail::Report(report) = &mail
            && !self.results.knows(report.start.id)
            && Record::is_confirmed(&self.folder, report.start.id)
        {
            return;
        }
        self.results.handle(Instant::now(), date::millis(), mail);
    }

    pub fn finding(&self, game: GameId) -> Option<Finding> {
        self.results.finding(game)
    }

    pub fn carry(&mut self, game: GameId) {
        self.results.carry(Instant::now(), game);
    }

    pub fn is_delivered(&self, game: GameId, seats: &[Seat]) -> bool {
        self.results.is_delivered(game, seats)
    }

    /// Writes and sends whatever is due. Returns when to call again.
    pub fn work(&mut self, ledger: &LedgerWorker) -> Option<Instant> {
        let due = self.results.handle_timeout(Instant::now());
        while let Some(work) = self.results.poll_work() {
            match work {
                Work::Keep(case) => note_failure(&self.folder, Pending::save(&self.folder, &case)),
                Work::Forget(game) => Pending::remove(&self.folder, game),
                Work::Send { to, aloud, mut note } => {
                    if note.has_signatures() {
                        note.card = self.ladder.card_of(self.me);
                    }
                    self.net.send_note(self.me, to, aloud, note);
                }
                Work::Record(finding) => self.record(finding, ledger),
                Work::Mend(finding) => drop(self.save(&finding, ledger)),
            }
        }
        due
    }

    /// Returns whether it is on the disk; none if it makes no record.
    fn save(&self, finding: &Finding, ledger: &LedgerWorker) -> Option<bool> {
        let saved = Record::of_finding(finding)?.save(&self.folder);
        let is_saved = saved.is_ok();
        note_failure(&self.folder, saved.map(drop));
        ledger.refresh();
        Some(is_saved)
    }

    fn record(&mut self, finding: Box<Finding>, ledger: &LedgerWorker) {
        let Some(is_saved) = self.save(&finding, ledger) else { return };
        if finding.confirmation.superseded {
            return;
        }
        self.ladder.take_finding(&finding);
        let standing = Some((finding.start.id, finding.confirmation.clone()));
        if !finding.unattended {
            self.shown = standing;
        } else {
            if is_saved && finding.start.is_ended_by(&finding.course) {
                Ticket::remove(&self.folder, finding.start.id.table);
            }
            if self.shown != standing {
                self.late.add(&finding);
            }
        }
        self.net.tell_finding(self.me, finding);
    }
}

/// A full disk must not keep the other side from its signature. The session tells its player.
fn note_failure(folder: &Path, outcome: Result<(), Reason>) {
    if let Err(reason) = outcome {
        log::warn!("cannot keep a result under {}: {}", folder.display(), reason.code);
    }
}
