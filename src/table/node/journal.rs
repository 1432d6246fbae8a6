//! What a node writes to its journal, and how it comes back from one.

use std::collections::VecDeque;
use std::time::Instant;

use super::{MOST_SECRETS, Node};
use crate::table::transcript::Transcript;
use crate::table::voter::Voter;
use crate::table::{Batch, Entry, Event, HEARTBEAT, Holding, TableId, Writing};

/// What will be on the disk once a batch is.
struct Mark {
    batch: u64,
    end: Option<u64>,
    holding: Option<(u64, Holding)>,
}

#[derive(Default)]
pub(super) struct Pen {
    unwritten: Vec<Writing>,
    batches: u64,
    marks: VecDeque<Mark>,
    /// The batch that readying waits for, and the last one saved.
    first: u64,
    saved: u64,
    /// The index after the last saved entry.
    pub end: u64,
    /// The count of final entries as last written, and when.
    finals: Option<(u64, Instant)>,
    papers: Option<Vec<u8>>,
    /// Whether this table's journal has any frame, and the latest papers.
    opened: bool,
    papered: bool,
}

impl Pen {
    pub fn write(&mut self, writing: Writing) {
        self.unwritten.push(writing);
    }

    /// Writes something that must be saved before we ready.
    pub fn write_first(&mut self, writing: Writing) {
        self.first = self.batches + 1;
        self.write(writing);
    }

    pub fn is_begun(&self) -> bool {
        self.saved >= self.first
    }

    /// Goes on in another table's journal.
    pub fn turn_over(&mut self) {
        let (batches, papers) = (self.batches, self.papers.take());
        *self = Self { batches, papers, ..Self::default() };
    }
}

impl Node {
    /// Goes on from a journal. What it returns is the last [`Self::keep_papers`].
    pub fn restore(&mut self, now: Instant, table: TableId, journal: Vec<Writing>) -> Vec<u8> {
        let (mut entries, mut promise, mut finals) = (Vec::<Entry>::new(), None, 0);
        (self.table, self.lost) = (Some(table), Some(now));
        (self.pen.opened, self.pen.papered) = (!journal.is_empty(), true);
        for writing in journal {
            match writing {
                Writing::Entry(entry) if entry.index > Entry::LAST_INDEX => {}
                Writing::Entry(entry) => {
                    entries.truncate(entries.partition_point(|kept| kept.index < entry.index));
                    if entries.last().is_some_and(|last| last.index + 1 != entry.index) {
                        entries.clear();
                    }
                    entries.push(entry);
                }
                Writing::Secret(layout) => self.secrets.push_front(layout),
                Writing::Enlisted(since) => {
                    (self.enlisted, promise, finals) = (Some(since), None, 0);
                    entries.clear();
                }
                Writing::Promise(epoch) => promise = Some(epoch),
                Writing::Finals(count) => finals = count,
                Writing::Copy { of, until } => self.original = Some((of, until)),
                Writing::Papers(papers) => self.pen.papers = Some(papers),
            }
        }
        self.secrets.truncate(MOST_SECRETS);
        let start = entries.iter().rposition(|entry| entry.event.starts_voting());
        let before = &entries[..start.unwrap_or(entries.len())];
        let checkpoint = before.iter().rposition(|e| matches!(e.event, Event::Checkpoint { .. }));
        let mut entries = entries.split_off(checkpoint.unwrap_or(0));
        self.pen.end = entries.last().map_or(0, |entry| entry.index + 1);
        let start = entries.iter().rposition(|entry| entry.event.starts_voting());
        // Only a host writes on after a game, and only once its end is final.
        let after = entries.iter().skip(start.unwrap_or(0));
        let mut after =
            after.skip_while(|entry| !matches!(entry.event, Event::Over { .. })).skip(1);
        let concluded = after.any(|entry| !matches!(entry.event, Event::Host(_)));
        if let Some(start) = start {
            self.enlisted = Some(entries[start].index + 1);
        }
        let rest =
            entries.split_off(start.filter(|_| !concluded).map_or(entries.len(), |at| at + 1));
        self.shown = Transcript::of(&entries);
        if !concluded && start.is_some() {
            self.voter = self.shown.clone().and_then(|start| Voter::new(now, self.me, start));
            self.voter.iter_mut().for_each(|voter| voter.recall(rest.clone(), promise, finals));
        }
        // We know that our own table has no host.
        self.orphaned = self.state().filter(|state| state.host.id == self.me).map(|_| now);
        self.forked = entries.iter().any(|entry| entry.event == Event::Copied);
        self.read_ahead();
        self.recall(now);
        self.pen.papers.clone().unwrap_or_default()
    }

    /// Keeps the caller's own bytes in the journal, if and when there is one.
    pub fn keep_papers(&mut self, papers: Vec<u8>) {
        self.pen.papered &= self.pen.papers.as_ref() == Some(&papers);
        self.pen.papers = Some(papers);
    }

    /// Nothing that rests on these is sent or shown before [`Self::handle_saved`].
    pub fn poll_write(&mut self, now: Instant) -> Option<Batch> {
        let (table, pen) = (self.table?, &mut self.pen);
        if let Some(voter) = &mut self.voter {
            pen.unwritten.append(&mut voter.writings);
            // Only a voter with no host reads this count back, so it earns few syncs of its own.
            let due = pen.finals.is_none_or(|(count, when)| {
                count != voter.finals && (!pen.unwritten.is_empty() || now >= when + HEARTBEAT)
            });
            if due && voter.voters.len() > 1 {
                pen.finals = Some((voter.finals, now));
                pen.write(Writing::Finals(voter.finals));
            }
        }
        pen.opened |= !pen.unwritten.is_empty();
        if pen.opened && !std::mem::replace(&mut pen.papered, true) {
            pen.unwritten.splice(..0, pen.papers.clone().map(Writing::Papers));
        }
        let writings = Some(std::mem::take(&mut pen.unwritten)).filter(|all| !all.is_empty())?;
        let end = writings.iter().rev().find_map(|writing| match writing {
            Writing::Entry(entry) => Some(entry.index + 1),
            _ => None,
        });
        pen.batches += 1;
        let holding = self.voter.as_ref().map(|voter| (voter.game, voter.holding()));
        pen.marks.push_back(Mark { batch: pen.batches, end, holding });
        Some(Batch { table, number: pen.batches, writings })
    }

    /// The batches up to this number are on the disk, or else the journal is gone for good.
    pub fn handle_saved(&mut self, number: u64) {
        while let Some(mark) = self.pen.marks.pop_front() {
            if mark.batch > number {
                return self.pen.marks.push_front(mark);
            }
            (self.pen.saved, self.pen.end) = (mark.batch, mark.end.unwrap_or(self.pen.end));
            if let (Some(voter), Some((game, holding))) = (&mut self.voter, mark.holding) {
                voter.saved = if game == voter.game { Some(holding) } else { voter.saved };
            }
        }
    }
}
