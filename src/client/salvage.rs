//! Saving the games that ended in a journal, but whose records a kill kept from being written.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::board::Board;
use crate::games::Reason;
use crate::store::{Journal, Record};
use crate::table::{Entry, Event, Insight, PersonId, TableId, Writing};

/// Salvages once more when it is dropped, for a game that ended as its table was being left.
pub(super) struct Salvager(pub PathBuf, pub PersonId);

impl Drop for Salvager {
    fn drop(&mut self) {
        let _tried_again_next_time = salvage(&self.0, self.1);
    }
}

/// For a signed-in profile that is at no table. Returns what could not be saved.
pub fn salvage(profile: &Path, me: PersonId) -> Vec<Reason> {
    Journal::left_behind(profile, |table, writings, retired| {
        finished(table, writings, retired, me).iter().try_for_each(|it| it.add(profile).map(drop))
    })
}

/// The board games whose ends are known to be final. For any other, the ticket leads back.
fn finished(table: TableId, writings: Vec<Writing>, retired: bool, me: PersonId) -> Vec<Record> {
    let (mut entries, mut finals) = (Vec::<Entry>::new(), 0);
    for writing in writings {
        match writing {
            Writing::Entry(entry) => {
                entries.truncate(entries.partition_point(|kept| kept.index < entry.index));
                entries.push(entry);
            }
            Writing::Finals(count) => finals = count,
            _ => {}
        }
    }
    let (mut board, mut records, mut next) = (None::<Board>, Vec::new(), 0);
    for Entry { index, event, .. } in &entries {
        board.take_if(|_| *index != next);
        next = index.saturating_add(1);
        match &mut board {
            Some(open) if open.state.game.live().is_none() => {
                if open.apply(event, *index, &Insight::default(), me).is_err() {
                    board = None;
                }
            }
            _ => board = Board::at(event, Instant::now()).ok(),
        }
        let (Some(board), Event::Over { ending, .. }) = (&board, event) else { continue };
        let voters = board.state.latest.as_ref().map_or(0, |game| game.voters.len());
        // With fewer than three voters, the host's disk alone makes an entry final.
        if retired || *index < finals || (voters < 3 && board.state.host.id == me) {
            records.extend(board.record(table, ending.clone()));
        }
    }
    records
}
