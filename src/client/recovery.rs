//! Saving the games that ended in a journal, but whose records a kill kept from being written.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::replica::Replica;
use crate::reason::Reason;
use crate::store::{Journal, Record};
use crate::table::{Entry, Event, JournalFrame, PersonId, TableId, VisibleLayouts};

/// Recovers once more when it is dropped, for a game that ended as its table was being left.
pub(super) struct Recovery(pub PathBuf, pub PersonId);

impl Drop for Recovery {
    fn drop(&mut self) {
        let _tried_again_next_time = recover_records(&self.0, self.1);
    }
}

/// For a signed-in profile that is at no table. Returns what could not be saved.
pub fn recover_records(profile: &Path, me: PersonId) -> Vec<Reason> {
    Journal::left_behind(profile, |table, frames, retired| {
        finished(table, frames, retired, me).iter().try_for_each(|it| it.add(profile).map(drop))
    })
}

/// The board games whose ends are known to be final. For any other, the ticket leads back.
fn finished(table: TableId, frames: Vec<JournalFrame>, retired: bool, me: PersonId) -> Vec<Record> {
    let (mut entries, mut finals) = (Vec::<Entry>::new(), 0);
    for frame in frames {
        match frame {
            JournalFrame::Entry(entry) => {
                entries.truncate(entries.partition_point(|kept| kept.index < entry.index));
                entries.push(entry);
            }
            JournalFrame::Finals(count) => finals = count,
            _ => {}
        }
    }
    let (mut replica, mut records, mut next) = (None::<Replica>, Vec::new(), 0);
    for Entry { index, event, .. } in &entries {
        replica.take_if(|_| *index != next);
        next = index.saturating_add(1);
        match &mut replica {
            Some(open) if open.state.game.live().is_none() => {
                if open.apply(event, *index, &VisibleLayouts::default(), me).is_err() {
                    replica = None;
                }
            }
            _ => replica = Replica::at(event, Instant::now()).ok(),
        }
        let (Some(replica), Event::Over { ending, .. }) = (&replica, event) else { continue };
        let voters = replica.state.latest.as_ref().map_or(0, |game| game.voters.len());
        // With fewer than three voters, the host's disk alone makes an entry final.
        if retired || *index < finals || (voters < 3 && replica.state.host.id == me) {
            records.extend(replica.record(table, ending.clone()));
        }
    }
    records
}
