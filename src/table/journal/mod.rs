//! The one reader of journals. Resuming, recovering records and compacting all go through it.

mod frame;

use std::collections::VecDeque;

pub use self::frame::{Batch, JournalFrame};
use super::results::Attendance;
use super::transcript::Transcript;
use super::witness::Diary;
use super::{Course, Entry, Epoch, Event, Layout, PersonId, Report, Start, TableId, TableState};

/// Enough for every seat's layout in two games.
pub(super) const MOST_SECRETS: usize = 16;

/// What a journal's frames come to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JournalContents {
    /// The entries from which a node goes on, without a gap.
    pub(super) entries: Vec<Entry>,
    /// Those before a gap or an enlistment, in runs.
    earlier: Vec<Vec<Entry>>,
    /// The newest first.
    pub(super) secrets: VecDeque<Layout>,
    pub(super) enlisted: Option<u64>,
    /// These two are as written since the enlistment.
    pub(super) promise: Option<Epoch>,
    pub(super) finals: u64,
    /// The last count of final entries before it.
    earlier_finals: u64,
    pub(super) original: Option<(TableId, u64)>,
    pub(super) host_config: Option<Vec<u8>>,
    /// One for each game, the latest last.
    pub(super) diaries: Vec<Diary>,
}

/// A board game whose end is in a journal.
pub struct Finished {
    /// Where it was played, and where it starts in that table's log.
    pub table: TableId,
    pub index: u64,
    /// Just after its end.
    pub state: TableState,
}

impl JournalContents {
    pub fn read(frames: Vec<JournalFrame>) -> Self {
        let mut this = Self::default();
        for frame in frames {
            match frame {
                JournalFrame::Entry(entry) if entry.index > Entry::LAST_INDEX => {}
                JournalFrame::Entry(entry) => {
                    let entries = &mut this.entries;
                    entries.truncate(entries.partition_point(|kept| kept.index < entry.index));
                    if entries.last().is_some_and(|last| last.index + 1 != entry.index) {
                        this.end_run();
                    }
                    this.entries.push(entry);
                }
                JournalFrame::Secret(layout) => this.secrets.push_front(layout),
                JournalFrame::Enlisted(since) => {
                    this.earlier_finals = this.earlier_finals.max(this.finals);
                    (this.enlisted, this.promise, this.finals) = (Some(since), None, 0);
                    this.end_run();
                }
                JournalFrame::Promise(epoch) => this.promise = Some(epoch),
                JournalFrame::Finals(count) => this.finals = count,
                JournalFrame::Copy { of, until } => this.original = Some((of, until)),
                JournalFrame::HostConfig(bytes) => this.host_config = Some(bytes),
                JournalFrame::Diary(diary) => {
                    this.diaries.pop_if(|last| last.game == diary.game);
                    this.diaries.push(diary);
                }
            }
        }
        this.drop_old_secrets();
        this
    }

    fn end_run(&mut self) {
        self.earlier.push(std::mem::take(&mut self.entries));
    }

    /// The first release could bury a running game's layout under later ones.
    fn drop_old_secrets(&mut self) {
        let seals = self.entries.iter().rev().find_map(|entry| match &entry.event {
            Event::Sealed(seals) => Some(seals),
            _ => None,
        });
        let is_sealed = |layout: &Layout| seals.is_some_and(|seals| seals.contains(&layout.seal()));
        let mut kept = VecDeque::new();
        for layout in std::mem::take(&mut self.secrets) {
            if (kept.len() < MOST_SECRETS || is_sealed(&layout)) && !kept.contains(&layout) {
                kept.push_back(layout);
            }
        }
        self.secrets = kept;
    }

    /// The board games whose ends are known to be final, in the journal that `me` kept of `table`.
    /// All are in a `retired` one, whose visit ended in good order.
    pub fn finished(&self, table: TableId, me: PersonId, retired: bool) -> Vec<Finished> {
        let finals = self.finals.max(self.earlier_finals);
        let mut games = Vec::new();
        for run in self.earlier.iter().chain([&self.entries]) {
            let (mut transcript, mut index) = (None, 0);
            for entry in run {
                transcript = Transcript::with(transcript, entry);
                let Some(Transcript { state, .. }) = &transcript else { continue };
                match (&entry.event, &state.latest) {
                    (Event::Started { .. }, _) => index = entry.index,
                    (Event::Over { .. }, Some(game)) if state.game.live().is_none() => {
                        // A copy begins with final entries of its original, whose games they are.
                        let copied = self.original.filter(|(_, until)| entry.index < *until);
                        // With fewer than three voters, the host's disk alone makes an entry final.
                        let ours = game.voters.len() < 3 && state.host.id == me;
                        // Someone without a vote writes down only what is final.
                        let ours = ours || !game.copied && !game.voters.contains(&me);
                        // A game with layouts has its audit instead.
                        let legal = || !game.seals.is_empty() || game.referee(state, &[]).is_ok();
                        if (retired || entry.index < finals || ours || copied.is_some()) && legal()
                        {
                            let table = copied.map_or(table, |(original, _)| original);
                            games.push(Finished { table, index, state: state.clone() });
                        }
                    }
                    _ => {}
                }
            }
        }
        games
    }

    /// What this journal knows of the games whose results `me` has to sign. `finished` are those
    /// of [`Self::finished`].
    pub fn reports(&self, me: PersonId, finished: &[Finished]) -> Vec<Report> {
        let latest = self.entries.iter().fold(None, Transcript::with);
        let unfinished = latest.as_ref().map(|it| &it.state).filter(|state| {
            let stamp = |state: &TableState| state.latest.as_ref()?.stamp;
            finished.iter().all(|game| stamp(&game.state) != stamp(state))
        });
        let games =
            finished.iter().map(|game| (&game.state, true)).chain(unfinished.map(|it| (it, false)));
        let report = |(state, over): (&TableState, bool)| {
            let start = Start::of(state).filter(|start| start.seat_of(me).is_some())?;
            let game = (start.id.index, start.id.started);
            let diary = self.diaries.iter().rfind(|diary| diary.game == game).cloned();
            let mut course = Course::of(state.latest.as_ref()?);
            course.ending.take_if(|_| !over);
            let diary = diary.unwrap_or(Diary { game, ..Diary::default() });
            let diary = Some(Diary { closed: diary.closed || over, ..diary });
            Some(Report {
                start,
                course: Some(course),
                diary,
                told: Vec::new(),
                attendance: Attendance::Gone,
            })
        };
        games.filter_map(report).collect()
    }

    /// The fewest frames from which a node goes on alike. The games before the latest checkpoint
    /// are not among them, so save those first.
    pub fn compacted(mut self) -> Vec<JournalFrame> {
        let is_checkpoint = |entry: &Entry| matches!(entry.event, Event::Checkpoint { .. });
        self.entries.drain(..self.entries.iter().rposition(is_checkpoint).unwrap_or(0));
        // The votes in those games go with them.
        let first = self.entries.first().map_or(0, |entry| entry.index);
        let mut frames = Vec::from_iter(self.host_config.map(JournalFrame::HostConfig));
        frames.extend(self.secrets.into_iter().rev().map(JournalFrame::Secret));
        frames.extend(self.original.map(|(of, until)| JournalFrame::Copy { of, until }));
        frames.extend(self.enlisted.map(|since| JournalFrame::Enlisted(since.max(first))));
        frames.extend(self.entries.into_iter().map(JournalFrame::Entry));
        frames.extend(self.diaries.pop().map(JournalFrame::Diary));
        frames.extend(self.promise.map(JournalFrame::Promise));
        frames.push(JournalFrame::Finals(self.finals));
        frames
    }
}
