//! What a node writes to its journal, and how it comes back from one.

use std::collections::VecDeque;
use std::time::Instant;

use super::{Node, Outage};
use crate::table::transcript::Transcript;
use crate::table::voter::Voter;
use crate::table::{
    Batch, Entry, Event, HEARTBEAT, Holding, JournalContents, JournalFrame, TableId,
};

/// What will be on the disk once a batch is.
struct Mark {
    batch: u64,
    end: Option<u64>,
    holding: Option<(u64, Holding)>,
}

#[derive(Default)]
pub(super) struct JournalBuffer {
    unwritten: Vec<JournalFrame>,
    batches: u64,
    marks: VecDeque<Mark>,
    /// The batch that readying waits for, and the last one saved.
    first: u64,
    saved: u64,
    /// The index after the last saved entry.
    pub end: u64,
    /// The count of final entries as last written, and when.
    finals: Option<(u64, Instant)>,
    host_config: Option<Vec<u8>>,
    /// Whether this table's journal has any frame, and the latest host config.
    opened: bool,
    config_written: bool,
}

impl JournalBuffer {
    pub fn write(&mut self, frame: JournalFrame) {
        self.unwritten.push(frame);
    }

    /// Writes something that must be saved before we ready.
    pub fn write_first(&mut self, frame: JournalFrame) {
        self.first = self.batches + 1;
        self.write(frame);
    }

    /// The batch that will hold what is written now.
    pub fn next_batch(&self) -> u64 {
        self.batches + 1
    }

    pub fn has_saved(&self, batch: u64) -> bool {
        self.saved >= batch
    }

    pub fn is_begun(&self) -> bool {
        self.saved >= self.first
    }

    /// Goes on in another table's journal.
    pub fn turn_over(&mut self) {
        let (batches, host_config) = (self.batches, self.host_config.take());
        *self = Self { batches, host_config, ..Self::default() };
    }
}

impl Node {
    /// Goes on from a journal. What it returns is the last [`Self::keep_host_config`].
    pub fn restore(&mut self, now: Instant, table: TableId, journal: Vec<JournalFrame>) -> Vec<u8> {
        self.table = Some(table);
        (self.buffer.opened, self.buffer.config_written) = (!journal.is_empty(), true);
        let JournalContents {
            mut entries,
            secrets,
            enlisted,
            promise,
            finals,
            original,
            host_config,
            mut diaries,
            ..
        } = JournalContents::read(journal);
        (self.secrets, self.enlisted, self.original) = (secrets, enlisted, original);
        (self.buffer.host_config, self.account.witness.diary) = (host_config, diaries.pop());
        let start = entries.iter().rposition(|entry| entry.event.starts_voting());
        let before = &entries[..start.unwrap_or(entries.len())];
        let checkpoint = before.iter().rposition(|e| matches!(e.event, Event::Checkpoint { .. }));
        let mut entries = entries.split_off(checkpoint.unwrap_or(0));
        self.buffer.end = entries.last().map_or(0, |entry| entry.index + 1);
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
            if self.plays_without_vote() {
                self.shown = Transcript::of(&[&entries[..], &rest].concat()).or(self.shown.take());
                self.abstains = self.plays_without_vote();
            }
        }
        // We know that our own table has no host.
        let ours = self.state().is_some_and(|state| state.host.id == self.me);
        self.outage = Some(Outage::new(now, ours));
        self.forked = entries.iter().any(|entry| entry.event == Event::Copied);
        self.read_ahead();
        self.recall(now);
        self.buffer.host_config.clone().unwrap_or_default()
    }

    fn plays_without_vote(&self) -> bool {
        let game = self.state().filter(|it| it.game.live().is_none()).and_then(|it| it.running());
        game.is_some_and(|it| it.seat_of(self.me).is_some() && !it.voters.contains(&self.me))
    }

    /// A player who does not vote must still come back to the game, and answer for its result.
    pub(super) fn journal_without_vote(&mut self, entry: &Entry) {
        let starts = matches!(entry.event, Event::Started { .. });
        let afresh = matches!(entry.event, Event::Checkpoint { .. });
        let abstained = std::mem::take(&mut self.abstains) && !afresh;
        self.abstains = self.host.is_none() && (starts || abstained) && self.plays_without_vote();
        let entries = match &self.shown {
            Some(shown) if starts && self.abstains => &shown.entries[..],
            _ if abstained => std::slice::from_ref(entry),
            _ => &[],
        };
        entries.iter().for_each(|entry| self.buffer.write(JournalFrame::Entry(entry.clone())));
    }

    /// Keeps the caller's own bytes in the journal, if and when there is one.
    pub fn keep_host_config(&mut self, host_config: Vec<u8>) {
        self.buffer.config_written &= self.buffer.host_config.as_ref() == Some(&host_config);
        self.buffer.host_config = Some(host_config);
    }

    /// Nothing that rests on these is sent or shown before [`Self::handle_saved`].
    pub fn poll_write(&mut self, now: Instant) -> Option<Batch> {
        let (table, buffer) = (self.table?, &mut self.buffer);
        buffer.unwritten.extend(self.account.witness.poll_write(now).map(JournalFrame::Diary));
        if let Some(voter) = &mut self.voter {
            buffer.unwritten.append(&mut voter.frames);
            // Only a voter with no host reads this count back, so it earns few syncs of its own.
            let due = buffer.finals.is_none_or(|(count, when)| {
                count != voter.finals && (!buffer.unwritten.is_empty() || now >= when + HEARTBEAT)
            });
            if due && voter.voters.len() > 1 {
                buffer.finals = Some((voter.finals, now));
                buffer.write(JournalFrame::Finals(voter.finals));
            }
        }
        buffer.opened |= !buffer.unwritten.is_empty();
        if buffer.opened && !std::mem::replace(&mut buffer.config_written, true) {
            buffer.unwritten.splice(..0, buffer.host_config.clone().map(JournalFrame::HostConfig));
        }
        let frames = Some(std::mem::take(&mut buffer.unwritten)).filter(|all| !all.is_empty())?;
        let end = frames.iter().rev().find_map(|frame| match frame {
            JournalFrame::Entry(entry) => Some(entry.index + 1),
            _ => None,
        });
        buffer.batches += 1;
        let holding = self.voter.as_ref().map(|voter| (voter.game, voter.holding()));
        buffer.marks.push_back(Mark { batch: buffer.batches, end, holding });
        Some(Batch { table, number: buffer.batches, frames })
    }

    /// The same out of turn, if the last thing to write is a move: all else can wait for its sync.
    pub fn poll_move(&mut self, now: Instant) -> Option<Batch> {
        self.voter.as_ref()?;
        self.collect(now);
        let last = self.voter.as_ref()?.frames.last().or(self.buffer.unwritten.last())?;
        let is_move = matches!(last, JournalFrame::Entry(Entry { event: Event::Moved { .. }, .. }));
        is_move.then(|| self.poll_write(now))?
    }

    /// The batches up to this number are on the disk, or else the journal is gone for good.
    pub fn handle_saved(&mut self, number: u64) {
        while let Some(mark) = self.buffer.marks.pop_front() {
            if mark.batch > number {
                return self.buffer.marks.push_front(mark);
            }
            (self.buffer.saved, self.buffer.end) =
                (mark.batch, mark.end.unwrap_or(self.buffer.end));
            if let (Some(voter), Some((game, holding))) = (&mut self.voter, mark.holding) {
                voter.saved = if game == voter.game { Some(holding) } else { voter.saved };
            }
        }
    }
}
