//! Taking a board game up again from the journal. Nothing was shown before it was saved, so no
//! guest can have seen more than the journal holds.

use std::collections::HashMap;
use std::time::Instant;

use super::log::{Log, Writing};
use super::room::Room;
use super::{Host, Memory};
use crate::games::Reason;
use crate::table::{Entry, Event, Layout, PersonId, TableId, TableState};

impl Host {
    /// Everyone is away at first, the host's own player included.
    pub fn restore(
        id: TableId,
        journal: Vec<Writing>,
        now: Instant,
        seed: u64,
    ) -> Result<Self, Reason> {
        let (mut entries, mut layouts, mut removed) = (Vec::<Entry>::new(), Vec::new(), Vec::new());
        let mut memories = HashMap::<PersonId, Memory>::new();
        for writing in journal {
            match writing {
                Writing::Entry(entry) => {
                    match entry.event {
                        Event::Checkpoint { .. } => entries.clear(),
                        Event::Removed(id) => removed.push(id),
                        _ => {}
                    }
                    entries.push(entry);
                }
                Writing::Secrets { layouts: saved, .. } => layouts = saved,
                Writing::Carried { id, visit, number } => {
                    memories.insert(id, Memory { visit, number, ..Memory::default() });
                }
            }
        }
        let mut room = Room::restore(entries, layouts, now, seed)?;
        room.removed.extend(removed);
        Ok(Self { id, room, readers: Default::default(), memories, closed: false })
    }

    /// Whether a game runs that [`Self::restore`] could take up.
    pub fn is_resumable(&self) -> bool {
        self.room.play.is_some()
    }

    /// Those who hold a seat.
    pub fn players(&self) -> impl Iterator<Item = PersonId> {
        self.room.state.seats.iter().flatten().map(|seated| seated.person.id)
    }
}

impl Room {
    /// `entries` begin with a checkpoint.
    fn restore(
        entries: Vec<Entry>,
        layouts: Vec<Layout>,
        now: Instant,
        seed: u64,
    ) -> Result<Self, Reason> {
        let finished = || Reason::new("nothing_to_resume");
        let mut state = TableState::at(&entries.first().ok_or_else(finished)?.event)?;
        entries.iter().try_for_each(|entry| state.apply(&entry.event))?;
        let started = entries.iter().rfind(|entry| matches!(entry.event, Event::Started { .. }));
        let game = state.running().filter(|_| state.game.live().is_none());
        let (game, index) = game.zip(started.map(|entry| entry.index)).ok_or_else(finished)?;
        let mut referee = game.first_referee(&state, &layouts)?;
        game.plies.iter().try_for_each(|ply| referee.redo(ply).map(drop))?;

        let mut room = Self::new(state, Log::restore(entries).ok_or_else(finished)?, seed);
        for person in room.state.present.clone() {
            room.append(Event::Went(person.id));
        }
        room.take_up(now, referee, layouts, index);
        Ok(room)
    }
}
