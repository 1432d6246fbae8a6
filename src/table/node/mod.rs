//! One person's whole part in a table: always a guest, in a board game a voter, at times the host.

mod absence;
mod account;
mod journal;
mod merge;
mod reach;
mod reopen;
mod serve;

use std::collections::VecDeque;
use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use self::absence::Outage;
use self::account::Account;
use self::journal::JournalBuffer;
use self::merge::Company;
pub use self::merge::Rival;
use self::reach::Reachability;
use super::journal::MOST_SECRETS;
use super::transcript::Transcript;
use super::voter::Voter;
use super::{
    Capabilities, Evening, Event, Guest, Host, JournalFrame, Layout, News, PersonId, Reservation,
    Setup, TableId, TableState, VisibleLayouts, Vote,
};
use crate::reason::Reason;

/// How often a voter must be called, for its heartbeats and timers.
const TICK: Duration = Duration::from_millis(100);

pub struct Node {
    me: PersonId,
    /// While we host, the node itself links this to the host.
    pub guest: Guest,
    host: Option<Host>,
    /// Whether the guest's link is the one to our own host.
    at_home: bool,
    voter: Option<Voter>,
    /// We play in the running game without a vote, and journal its entries once they are final.
    abstains: bool,
    table: Option<TableId>,
    /// The table of which this one began as a copy, and where their logs part.
    original: Option<(TableId, u64)>,
    /// The copy was made in the middle of a game, which may be going on at the original.
    forked: bool,
    shown: Option<Transcript>,
    caught_up: bool,
    /// See [`JournalFrame::Enlisted`].
    enlisted: Option<u64>,
    secrets: VecDeque<Layout>,
    /// What the host has written: its entries since the checkpoint, and what must wait.
    hosted: Option<Transcript>,
    backlog: VecDeque<JournalFrame>,
    buffer: JournalBuffer,
    /// While the guest has no host.
    outage: Option<Outage>,
    account: Account,
    reachability: Reachability,
    company: Company,
    /// As last told, to carry on should we become the host.
    evening: Evening,
    departed: bool,
    news: VecDeque<News>,
    lots: fastrand::Rng,
    /// Replaces a game's quorum, to show that the simulation notices.
    #[cfg(test)]
    pub false_quorum: Option<usize>,
    /// Takes no heed of who can call whom, likewise.
    #[cfg(test)]
    pub ignores_reach: bool,
}

impl Node {
    /// For visiting another's table.
    pub fn new(me: PersonId, mut guest: Guest, seed: u64) -> Self {
        guest.may_concede = 0;
        Self {
            me,
            guest,
            host: None,
            at_home: false,
            voter: None,
            abstains: false,
            table: None,
            original: None,
            forked: false,
            shown: None,
            caught_up: false,
            enlisted: None,
            secrets: VecDeque::new(),
            hosted: None,
            backlog: VecDeque::new(),
            buffer: JournalBuffer::default(),
            outage: None,
            account: Account::default(),
            reachability: Reachability::default(),
            company: Company::default(),
            evening: Evening::default(),
            departed: false,
            news: VecDeque::new(),
            lots: fastrand::Rng::with_seed(seed),
            #[cfg(test)]
            false_quorum: None,
            #[cfg(test)]
            ignores_reach: false,
        }
    }

    /// Opens an empty table.
    pub fn found(&mut self, table: TableId, setup: Setup) -> Result<(), Reason> {
        let creator = self.guest.person(self.me);
        self.host = Some(Host::new(table, setup, creator, self.lots.u64(..))?);
        self.move_to(table);
        self.enlisted = Some(0);
        Ok(())
    }

    /// Makes the table that we have just opened a tournament's board.
    pub fn reserve(&mut self, reservation: Reservation) {
        if let Some(host) = &mut self.host {
            host.reserve(reservation);
        }
    }

    pub fn me(&self) -> PersonId {
        self.me
    }

    /// False only where a test plays the first release.
    fn plays_fair(&self) -> bool {
        self.guest.capabilities().covers(Capabilities::FAIR_PLAY)
    }

    /// None until we have been let in.
    pub fn table(&self) -> Option<TableId> {
        self.table
    }

    pub fn original(&self) -> Option<TableId> {
        Some(self.original?.0)
    }

    /// The table as far as we know it to be final.
    pub fn state(&self) -> Option<&TableState> {
        Some(&self.shown.as_ref()?.state)
    }

    /// The other voters of the running game, if we are one.
    pub fn fellows(&self) -> impl Iterator<Item = PersonId> {
        self.voter.iter().flat_map(|voter| &voter.voters).copied().filter(|&id| id != self.me)
    }

    /// Who else may be hosting the table or its copy, and where they were last seen.
    pub fn heirs(&self) -> Vec<(PersonId, Option<SocketAddrV4>)> {
        let Some(state) = self.state() else { return Vec::new() };
        let voted = |id| self.voter.as_ref()?.addresses.get(&id);
        let address = |id| voted(id).or(state.addresses.get(&id)).copied();
        let others = state.heirs().into_iter().filter(|&id| id != self.me);
        others.map(|id| (id, address(id))).collect()
    }

    /// Readies with a secret layout, which is saved first: a new host will ask for it.
    pub fn commit(&mut self, layout: Layout) {
        self.keep_secret(layout.clone());
        self.guest.commit(layout);
    }

    /// Gives a new host the layouts that it lacks: our computer players', and with `own` ours.
    pub fn disclose(&mut self, own: bool) {
        let Some(state) = self.state() else { return };
        let missing = state.running().iter().flat_map(|game| game.missing.clone()).collect();
        let ours = |seat| own && state.holds(self.me, seat);
        let layouts = self.layouts(missing, |seat| state.is_bot(seat) || ours(seat));
        layouts.into_iter().for_each(|layout| self.guest.disclose(layout));
    }

    /// Shows the guest what our journal holds.
    fn recall(&mut self, now: Instant) {
        let Some(shown) = &self.shown else { return };
        let started = shown.entries.iter().rfind(|e| matches!(e.event, Event::Started { .. }));
        let state = &shown.state;
        let layout = |seat| self.layouts(vec![seat], |seat| state.holds(self.me, seat)).pop();
        let layouts = (0..state.terms.seats).map(|seat| Some(layout(seat)?.text)).collect();
        let visible = VisibleLayouts { game: started.map_or(0, |entry| entry.index), layouts };
        let turn_began = now.checked_sub(self.account.used_in(state)).unwrap_or(now);
        self.guest.recall(turn_began, visible, shown.entries.clone());
    }

    pub fn handle_linked(&mut self, fellow: PersonId) {
        self.voter.iter_mut().for_each(|voter| voter.handle_linked(fellow));
    }

    pub fn handle_vote(&mut self, now: Instant, from: PersonId, mut vote: Vote) {
        let seals = self.state().and_then(TableState::running).map(|game| game.seals.clone());
        let sealed = |layout: &Layout| seals.iter().flatten().any(|seal| *seal == layout.seal());
        vote.bequest.drain(..).filter(sealed).for_each(|layout| self.keep_secret(layout));
        if self.state().is_some_and(|state| state.host.id != from) {
            self.handle_heard(now);
        }
        self.voter.iter_mut().for_each(|voter| voter.handle_vote(now, from, vote.clone()));
        self.mind_office(now);
    }

    pub fn poll_vote(&mut self, now: Instant, to: PersonId) -> Option<Vote> {
        let voter = self.voter.as_mut()?;
        let (mut vote, heir) = (voter.poll_vote(now, to)?, voter.owes());
        // A host who only steps down plays on, and is asked for its layout like anyone.
        let own = !self.reachability.stepped_down;
        if let Some(state) = self.state().filter(|_| heir == Some(to)) {
            vote.bequest = self.layouts((0..state.terms.seats).collect(), |seat| {
                state.is_bot(seat) || own && state.holds(self.me, seat)
            });
        }
        Some(vote)
    }

    /// Does whatever has become due. Call it after feeding the node, and before polling it.
    pub fn settle(&mut self, now: Instant) {
        self.host.iter_mut().for_each(|host| host.handle_timeout(now));
        self.mind_reach(now);
        loop {
            self.mind_office(now);
            self.anticipate(now);
            let talked = self.talk_at_home(now);
            self.take_news(now);
            if !talked {
                break;
            }
        }
        self.enlist(now);
        self.read_ahead();
        self.mind_outage(now);
        self.report(now);
        self.guest.set_forsakes(self.forsakes(now));
    }

    /// News of a table waits until its journal has our layouts: told of it, the client moves its
    /// ticket there, and a crash would lose them with the old journal.
    pub fn poll_news(&mut self) -> Option<News> {
        if matches!(self.news.front()?, News::Admitted { .. }) && !self.buffer.is_begun() {
            return None;
        }
        self.news.pop_front()
    }

    pub fn poll_timeout(&self, now: Instant) -> Option<Instant> {
        let watchful = self.fellows().next().is_some() || self.outage.is_some();
        let flag =
            self.account.witness.time_left().filter(|left| !left.is_zero()).map(|left| now + left);
        let hosting = self.host.as_ref().map(|host| host.poll_timeout(now));
        [hosting, flag, self.guest.poll_timeout(), watchful.then_some(now + TICK)]
            .into_iter()
            .flatten()
            .min()
    }

    fn take_news(&mut self, now: Instant) {
        while let Some(news) = self.guest.poll_news() {
            if let News::Note { from, note } = news {
                self.account.mail.push_back(super::Mail::Note { from, note });
                continue;
            }
            self.observe(now, &news);
            let remark = self.witness(now, &news);
            self.news.push_back(news);
            self.news.extend(remark);
        }
    }

    fn observe(&mut self, now: Instant, news: &News) {
        match news {
            News::Admitted { table } => {
                self.outage = None;
                if self.table != Some(*table) {
                    self.move_to(*table);
                }
            }
            News::Entry { entry, afresh, .. } => {
                if *afresh {
                    self.account.remember(self.shown.as_ref().map(|shown| &shown.state));
                }
                self.shown = Transcript::with(self.shown.take(), entry);
                if let Some(voter) = self.voter.as_mut().filter(|_| self.host.is_none()) {
                    voter.handle_shown(entry);
                }
                if let Event::Seats { .. } | Event::Checkpoint { .. } | Event::Host(_) = entry.event
                {
                    self.company.meet(self.shown.iter().flat_map(|shown| shown.state.heirs()));
                }
                // The evening that says so may be lost with the host.
                if let Event::Over { .. } = entry.event {
                    self.evening.behind.clear();
                }
                if let (Event::Sealed(_), Some(own)) = (&entry.event, self.guest.disclosure()) {
                    self.keep_secret(own.clone());
                }
                match entry.event {
                    // Our host has seen to the voter already, and may be a game ahead.
                    _ if self.host.is_some() => {}
                    Event::Started { .. } => self.start_voting(now, entry.index),
                    Event::Over { .. } | Event::Checkpoint { .. } => {
                        self.voter.take_if(|voter| voter.game < entry.index);
                    }
                    _ => {}
                }
                self.journal_without_vote(entry);
            }
            News::Evening(Some(evening)) => self.evening.clone_from(evening),
            News::CaughtUp { .. } => self.caught_up |= self.guest.is_linked(),
            News::Lost { for_good } => {
                (self.outage, self.caught_up) = (Some(Outage::new(now, *for_good)), false);
            }
            _ => {}
        }
    }

    /// A voter that has forgotten its votes must not vote again, so we vote only in games that
    /// began after our journal did.
    fn start_voting(&mut self, now: Instant, game: u64) {
        let Some(start) = self.shown.clone().filter(|_| self.enlisted.is_some_and(|n| n <= game))
        else {
            return;
        };
        let entries = start.entries.clone();
        self.voter = Voter::new(now, self.me, start);
        if self.voter.is_some() {
            self.buffer.write(JournalFrame::Enlisted(game));
            entries.into_iter().for_each(|entry| self.buffer.write(JournalFrame::Entry(entry)));
            self.enlisted = Some(game + 1);
        }
    }

    /// Readying waits until the journal is begun, so that no crash can then cost a game a voter.
    fn enlist(&mut self, now: Instant) {
        self.note_commands(now);
        let end = self.shown.as_ref().map(Transcript::end);
        if self.enlisted.is_none() && self.caught_up && self.guest.would_ready() {
            self.enlisted = end;
            end.into_iter()
                .for_each(|since| self.buffer.write_first(JournalFrame::Enlisted(since)));
        }
        self.guest.may_ready = self.enlisted.is_some() && self.buffer.is_begun();
    }

    /// Without a host, the other voters may still tell us of entries that are final.
    fn read_ahead(&mut self) {
        let Some(voter) = self.voter.as_ref().filter(|_| self.outage.is_some()) else { return };
        let finals = voter.entries(voter.finals);
        let end = finals.last().map_or(0, |entry| entry.index + 1);
        if self.shown.as_ref().is_none_or(|shown| shown.end() < end) {
            self.shown = Transcript::of(finals).or(self.shown.take());
        }
    }

    /// Our own disk may be the one that makes a move final, which saves a round trip to the host.
    /// In a game with layouts a move may come with more, and so it does at a game's end.
    fn anticipate(&mut self, now: Instant) {
        let Some((voter, shown)) = self.voter.as_ref().zip(self.shown.as_ref()) else { return };
        let [.., before, last] = voter.entries(voter.end()) else { return };
        if self.host.is_none()
            && voter.quorum > 1
            && last.index < voter.finals
            && last.epoch == before.epoch
            && matches!(last.event, Event::Moved { .. })
            && shown.entries.last() == Some(before)
            && shown.state.game.layouts().is_none()
        {
            self.guest.anticipate(now, last);
        }
    }

    /// Leaves any earlier table's journal behind.
    fn move_to(&mut self, table: TableId) {
        self.company.leave(self.table);
        self.account.witness.turn_over();
        (self.table, self.original, self.voter, self.enlisted) = (Some(table), None, None, None);
        (self.hosted, self.backlog, self.abstains) = (None, VecDeque::new(), false);
        self.buffer.turn_over();
        self.secrets
            .iter()
            .rev()
            .for_each(|layout| self.buffer.write_first(JournalFrame::Secret(layout.clone())));
    }

    /// A journal's latest [`MOST_SECRETS`] are read back. So a layout that a game needs is written
    /// again before others can push it out.
    fn keep_secret(&mut self, layout: Layout) {
        let mut next = Some(layout).filter(|layout| !self.secrets.contains(layout));
        while let Some(layout) = next {
            self.buffer.write_first(JournalFrame::Secret(layout.clone()));
            self.secrets.push_front(layout);
            let oldest = (self.secrets.len() > MOST_SECRETS).then(|| self.secrets.pop_back());
            next = oldest.flatten().filter(|oldest| self.is_sealed(oldest));
        }
    }

    /// Whether the game that runs, or is being dealt, has this layout.
    fn is_sealed(&self, layout: &Layout) -> bool {
        let seal = layout.seal();
        self.state()
            .into_iter()
            .chain(self.host().map(Host::state))
            .any(|state| state.running().map_or(&state.seals, |game| &game.seals).contains(&seal))
    }

    /// What we hold of these seats' layouts in the running game.
    fn layouts(&self, seats: Vec<u8>, wanted: impl Fn(u8) -> bool) -> Vec<Layout> {
        let game = self.state().and_then(TableState::running);
        let held = |seat: u8| {
            let seal = game?.seals.get(usize::from(seat))?;
            self.secrets.iter().find(|layout| layout.seal() == *seal).cloned()
        };
        seats.into_iter().filter(|&seat| wanted(seat)).filter_map(held).collect()
    }
}
