//! Bringing a company back to one table, when some have reopened it and others have not.
//!
//! The smaller table goes to the larger. Of two equal ones the younger goes, and the older only
//! if that has not happened in good time: the first release never goes.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::Node;
use crate::table::{PersonId, TableId};

/// A table that has ended stays in the hall for three seconds.
const YOUNGER_WAITS: Duration = Duration::from_millis(3500);
const OLDER_WAITS: Duration = Duration::from_secs(8);
const LINK_LASTS: Duration = Duration::from_secs(6);
const MOST_PEOPLE: usize = 32;
const MOST_TABLES: usize = 8;

/// Another table that the hall lists.
pub struct Rival {
    pub table: TableId,
    /// The table that it reopens.
    pub after: Option<TableId>,
    pub host: PersonId,
    pub people: usize,
    pub playing: bool,
}

/// Whom we have sat with in this visit, and where.
#[derive(Default)]
pub(super) struct Company {
    /// Each with when a call between us last got through.
    people: VecDeque<(PersonId, Option<Instant>)>,
    tables: VecDeque<TableId>,
    /// The table to which we should go, and since when.
    drawn: Option<(TableId, Instant)>,
    merging: bool,
}

impl Company {
    pub fn meet(&mut self, people: impl Iterator<Item = PersonId>) {
        for id in people {
            let known = self.people.iter().position(|(known, _)| *known == id);
            let person = known.and_then(|at| self.people.remove(at)).unwrap_or((id, None));
            self.people.push_front(person);
        }
        self.people.truncate(MOST_PEOPLE);
    }

    pub fn leave(&mut self, table: Option<TableId>) {
        table.into_iter().for_each(|table| self.tables.push_front(table));
        self.tables.truncate(MOST_TABLES);
    }

    pub fn knows(&self, id: PersonId) -> bool {
        self.people.iter().any(|(known, _)| *known == id)
    }

    pub fn note_link(&mut self, now: Instant, id: PersonId) {
        self.people
            .iter_mut()
            .filter(|(known, _)| *known == id)
            .for_each(|(_, when)| *when = Some(now));
    }

    fn is_linked(&self, now: Instant, id: PersonId) -> bool {
        self.people
            .iter()
            .any(|&(known, when)| known == id && when.is_some_and(|it| now < it + LINK_LASTS))
    }
}

impl Node {
    /// While we host: this table and those that we came from. A rival is one of them, or reopens one.
    pub fn lineage(&self) -> impl Iterator<Item = TableId> {
        let tables = self.table.into_iter().chain(self.company.tables.iter().copied());
        tables.filter(|_| self.host.is_some() && self.plays_fair())
    }

    /// Takes the rivals that are heard. Returns the one whose host to call, to see whether we can.
    pub fn handle_rivals(&mut self, now: Instant, rivals: &[Rival]) -> Option<TableId> {
        let (host, ours) = self.host.as_mut().zip(self.table).filter(|_| !self.departed)?;
        if host.is_closed() {
            if self.company.merging && host.serves_nobody() {
                (self.host, self.hosted, self.company.merging) = (None, None, false);
                self.backlog.clear();
            }
            return None;
        }
        let state = host.state();
        let people = state.present.iter().filter(|person| !person.is_bot()).count();
        let abandoned =
            state.game.live().is_some() && people == 1 && state.players().any(|id| id != self.me);
        let busy = state.running().is_some() && !abandoned;
        let draws = |rival: &&Rival| {
            let known = rival.host != self.me
                && self.company.knows(rival.host)
                && !host.has_removed(rival.host);
            // A running game lists its absent players, who may be the very people who are here.
            let larger = rival.people >= people && (!rival.playing || people == 1 && !self.forked);
            known && larger && rival.table != ours && !host.hears(rival.host) && !busy
        };
        let rival = rivals
            .iter()
            .filter(draws)
            .max_by_key(|rival| (rival.people, std::cmp::Reverse(rival.table)));
        let drawn = self.company.drawn.take();
        let rival = rival?;
        let since =
            drawn.filter(|(table, _)| *table == rival.table).map_or(now, |(_, since)| since);
        self.company.drawn = Some((rival.table, since));
        let older = rival.after == Some(ours)
            || (!self.company.tables.contains(&rival.table) && ours < rival.table);
        let wait = if older && rival.people == people { OLDER_WAITS } else { YOUNGER_WAITS };
        if now >= since + wait && self.company.is_linked(now, rival.host) {
            host.merge_into(now, rival.table);
            (self.company.merging, self.company.drawn) = (true, None);
        }
        Some(rival.table)
    }
}
