//! One voter of a running board game: its copy of the log, and which entries are final.
//!
//! Of n voters, ceil(n/2) make an entry final and floor(n/2)+1 elect a host. Any two such sets
//! share a voter, so a new host has every final entry. Only what is on the disk is ever reported.

mod election;
mod reach;

use std::collections::BTreeMap;
use std::net::SocketAddrV4;
use std::time::Instant;

use super::transcript::{self, Transcript};
use super::{
    Entry, Epoch, Event, HEARTBEAT, Holding, JournalFrame, Person, PersonId, Reach, SILENCE, Vote,
};

/// Far more than any game has, so that a lying voter cannot fill the memory.
const MOST_ENTRIES: usize = 400_000;

/// What a vote says that is worth saying at once: the holding, `leads`, `lost` and the reach.
type Word = (Holding, bool, bool, Option<Reach>);

/// Another voter.
#[derive(Default)]
struct Fellow {
    /// Its latest word, without the page.
    heard: Option<(Instant, Vote)>,
    /// When we last spoke, and what we said.
    told: Option<(Instant, Word)>,
    /// Where the next page starts, and when to go back to what it has confirmed.
    cursor: Option<(u64, Instant)>,
    /// When it last answered a call of ours.
    reached: Option<Instant>,
}

pub(super) struct Voter {
    me: Person,
    /// The index of the entry that started the game.
    pub game: u64,
    /// In the order in which they take over.
    pub voters: Vec<PersonId>,
    pub addresses: BTreeMap<PersonId, SocketAddrV4>,
    /// From a checkpoint to the game's end. Only `Host` events follow that, and are never shown.
    log: Vec<Entry>,
    /// Of the log up to each entry.
    digests: Vec<u64>,
    first_host: PersonId,
    /// Named by the last `Host` event.
    pub host: PersonId,
    pub over: Option<u64>,
    promise: Epoch,
    pub finals: u64,
    pub saved: Option<Holding>,
    fellows: BTreeMap<PersonId, Fellow>,
    /// When a host was last heard, or the promise raised.
    led: Instant,
    /// Since when a majority has had no host.
    ripe: Option<Instant>,
    /// Until when the others count as there, though they have yet to connect.
    pub presumed: Instant,
    born: Instant,
    /// Someone has called us. None where a test plays the first release, which knows no reach.
    pub open: Option<bool>,
    /// Since when our own guest has had no host, and since when the promise has stood.
    pub unserved: Option<Instant>,
    promised: Instant,
    /// The outage in which we last asked for an election from afar.
    appealed: Option<Instant>,
    pub frames: Vec<JournalFrame>,
    /// How many voters make an entry final.
    pub quorum: usize,
}

impl Voter {
    /// `start` ends with the entry that starts a game. None if `me` does not vote in it.
    pub fn new(now: Instant, me: PersonId, start: Transcript) -> Option<Self> {
        let (state, last) = (&start.state, start.entries.last()?);
        let voters = state.running()?.voters.clone();
        let me = state.people().chain([&state.host]).find(|person| person.id == me)?.clone();
        let others = voters.iter().filter(|&&id| id != me.id);
        voters.contains(&me.id).then_some(())?;
        let digests = start.entries.iter().scan(0, |digest, entry| {
            *digest = entry.digest(*digest);
            Some(*digest)
        });
        Some(Self {
            game: last.index,
            fellows: others.map(|&id| (id, Fellow::default())).collect(),
            quorum: voters.len().div_ceil(2),
            addresses: state.addresses.clone(),
            first_host: state.host.id,
            host: state.host.id,
            over: None,
            promise: last.epoch,
            finals: last.index + 1,
            saved: None,
            led: now,
            ripe: None,
            presumed: now,
            born: now,
            open: Some(false),
            unserved: None,
            promised: now,
            appealed: None,
            frames: Vec::new(),
            digests: digests.collect(),
            log: start.entries,
            voters,
            me,
        })
    }

    /// Takes up what a journal holds beyond the start.
    pub fn recall(&mut self, entries: Vec<Entry>, promise: Option<Epoch>, finals: u64) {
        entries.into_iter().for_each(|entry| self.append(entry));
        self.frames.clear();
        self.promise = self.holding().last.max(promise.unwrap_or(self.promise));
        self.finals = finals.clamp(self.finals, self.end());
        self.saved = Some(self.holding());
    }

    pub fn end(&self) -> u64 {
        self.log[0].index + self.log.len() as u64
    }

    pub fn holding(&self) -> Holding {
        let last = self.log.last().map_or(self.promise, |entry| entry.epoch);
        Holding { promise: self.promise, last, end: self.end() }
    }

    /// The entries before `end`, up to the game's end.
    pub fn entries(&self, end: u64) -> &[Entry] {
        let end = end.min(self.over.map_or(self.end(), |over| over + 1));
        &self.log[..(end - self.log[0].index) as usize]
    }

    pub fn is_concluded(&self) -> bool {
        self.over.is_some_and(|over| self.finals > over)
    }

    /// Whether we are the host: the log says so, in the epoch that we promised.
    pub fn leads(&self) -> bool {
        self.host == self.me.id && self.holding().last == self.promise
    }

    /// The heir, while our log ends with our own handover and the heir has yet to confirm it.
    pub fn owes(&self) -> Option<PersonId> {
        let (last, before) = self.log.split_last()?;
        let Event::Host(heir) = &last.event else { return None };
        let handed = before.last()?.epoch == last.epoch && self.host_in(before) == self.me.id;
        let heard = self.fellows.get(&heir.id)?.heard.as_ref();
        let has = heard.is_some_and(|(_, vote)| vote.holding.rank() >= self.holding().rank());
        (handed && !has && last.epoch == self.promise).then_some(heir.id)
    }

    /// The others who have spoken lately, in the voters' order.
    pub fn linked(&self, now: Instant) -> impl Iterator<Item = (PersonId, &Vote)> {
        self.voters.iter().filter_map(move |id| {
            let (when, vote) = self.fellows.get(id)?.heard.as_ref()?;
            (now < *when + SILENCE).then_some((*id, vote))
        })
    }

    /// Those of them who are in our epoch.
    pub fn in_touch(&self, now: Instant) -> impl Iterator<Item = (PersonId, &Vote)> {
        self.linked(now).filter(|(_, vote)| vote.holding.promise == self.promise)
    }

    /// This program has been asleep, so what it last heard is old.
    pub fn handle_wake(&mut self, now: Instant) {
        self.fellows.values_mut().for_each(|fellow| *fellow = Fellow::default());
        (self.led, self.ripe, self.presumed) = (now, None, now);
    }

    pub fn has_quorum(&self, now: Instant) -> bool {
        now < self.presumed || self.in_touch(now).count() + 1 >= self.quorum
    }

    pub fn append(&mut self, entry: Entry) {
        match &entry.event {
            Event::Host(host) => self.host = host.id,
            Event::Over { .. } => self.over = self.over.or(Some(entry.index)),
            Event::Located(id, address) => drop(self.addresses.insert(*id, *address)),
            _ => {}
        }
        self.digests.push(entry.digest(self.digests.last().copied().unwrap_or(0)));
        self.frames.push(JournalFrame::Entry(entry.clone()));
        self.log.push(entry);
    }

    fn cut(&mut self, index: u64) {
        self.log.retain(|kept| kept.index < index);
        self.digests.truncate(self.log.len());
        self.over.take_if(|over| *over >= index);
        self.host = self.host_in(&self.log);
    }

    /// Takes an entry that the host has shown. Where its own disk makes entries final, a host that
    /// comes back from an old copy of its folder writes others in the place of ours.
    pub fn handle_shown(&mut self, entry: &Entry) {
        let at = entry.index.checked_sub(self.log[0].index).filter(|_| entry.index > self.game);
        let ours = at.and_then(|at| self.log.get(usize::try_from(at).ok()?));
        if self.quorum == 1 && ours.is_some_and(|ours| ours != entry) {
            self.cut(entry.index);
            self.append(entry.clone());
            self.finals = self.end();
        }
    }

    /// What was sent to this voter before may never have arrived.
    pub fn handle_linked(&mut self, id: PersonId) {
        if let Some(fellow) = self.fellows.get_mut(&id) {
            (fellow.told, fellow.cursor) = (None, None);
        }
    }

    pub fn handle_vote(&mut self, now: Instant, from: PersonId, mut vote: Vote) {
        let theirs = vote.holding;
        // Of two voters neither can be elected, so a higher promise would be a lie.
        let forged = theirs.promise > self.promise && self.voters.len() <= 2;
        if vote.game != self.game || forged || !self.fellows.contains_key(&from) {
            return;
        }
        if theirs.promise > self.promise {
            self.promise(now, theirs.promise);
        }
        // Whoever has the best log may reach too few to be elected, and so passes it on.
        let passed_on = vote.lost
            && self.voters.len() > 2
            && self.open.is_some()
            && theirs.rank() > self.holding().rank();
        if theirs.promise == self.promise
            && (theirs.last == self.promise || passed_on)
            && !self.leads()
        {
            if vote.leads {
                self.led = now;
            }
            if let Some((before, page)) = vote.page.take() {
                let ours = page.first().and_then(|first| self.digest_before(first.index));
                if vote.digest.is_none() || vote.digest == ours {
                    self.adopt(before, page);
                }
            }
        }
        // Our journal is an old copy: we wrote more in this epoch than we know of.
        let forgotten = theirs.last == self.promise && theirs.end > self.end();
        if forgotten && self.leads() && self.voters.len() > 2 {
            self.call_election(now);
        }
        // Two logs that end in one epoch differ only in length.
        if theirs.last == self.holding().last && !self.leads() {
            self.finals = self.finals.max(vote.finals.min(self.end()));
        }
        let vote = Vote { page: None, bequest: Vec::new(), ..vote };
        self.fellows.entry(from).or_default().heard = Some((now, vote));
    }

    /// Does what has become due: an election, or entries becoming final.
    pub fn settle(&mut self, now: Instant) {
        self.campaign(now);
        let (Some(saved), epoch) = (self.saved, self.holding().last) else { return };
        let holdings = self.holdings().chain([saved]);
        let current = holdings.filter(|holding| holding.last == epoch && holding.promise == epoch);
        let mut ends: Vec<_> = current.map(|holding| holding.end).collect();
        ends.sort_unstable_by(|a, b| b.cmp(a));
        if let Some(&end) = ends.get(self.quorum - 1).filter(|_| saved.last == epoch) {
            self.finals = self.finals.max(end.min(saved.end));
        }
    }

    pub fn poll_vote(&mut self, now: Instant, to: PersonId) -> Option<Vote> {
        let holding = self.saved?;
        let current = holding.promise == self.promise && holding.last == self.promise;
        let (leads, lost) = (current && self.leads(), self.is_lost(now));
        let lags = |(id, vote): (PersonId, &Vote)| {
            id == to && vote.lost && vote.holding.rank() < holding.rank()
        };
        let passes_on = lost
            && self.open.is_some()
            && holding == self.holding()
            && self.in_touch(now).any(lags);
        let serves = leads || (current && self.owes().is_some()) || passes_on;
        let page = if serves { self.page_for(now, to, holding.end) } else { None };
        let reach = self.reach(now);
        let first = page.as_ref().and_then(|(_, page)| page.first()).filter(|_| reach.is_some());
        let digest = first.and_then(|first| self.digest_before(first.index));
        let fellow = self.fellows.get_mut(&to)?;
        // While there is a host, the guests need not hear of each entry from each other too.
        let end =
            if leads || lost || to == self.host || self.over.is_some() { holding.end } else { 0 };
        let word = (Holding { end, ..holding }, leads, lost, reach);
        let stale = fellow.told.is_none_or(|(when, told)| told != word || now >= when + HEARTBEAT);
        (stale || page.is_some()).then_some(())?;
        fellow.told = Some((now, word));
        // Our count speaks of the log in memory, which may have left the saved one's epoch.
        let finals = if holding.last == self.holding().last { self.finals } else { 0 };
        let finals = finals.min(holding.end);
        let (game, bequest) = (self.game, Vec::new());
        Some(Vote { game, holding, finals, leads, lost, page, bequest, reach, digest })
    }

    fn page_for(&mut self, now: Instant, to: PersonId, end: u64) -> Option<(Epoch, Vec<Entry>)> {
        let fellow = self.fellows.get(&to)?;
        let (_, Vote { holding, finals, .. }) = fellow.heard.as_ref()?;
        let agrees = self.epoch_before(holding.end) == Some(holding.last);
        let confirmed = if agrees { holding.end } else { *finals }.max(self.game + 1);
        let (from, retry) = match fellow.cursor {
            Some((next, retry)) if now < retry && next > confirmed => (next, retry),
            _ => (confirmed, now + HEARTBEAT),
        };
        let before = self.epoch_before(from).filter(|_| from < end)?;
        let rest = &self.log[(from - self.log[0].index) as usize..];
        let page = transcript::page(rest.iter().take((end - from) as usize));
        self.fellows.get_mut(&to)?.cursor = Some((from + page.len() as u64, retry));
        Some((before, page))
    }

    /// Entries of one index and epoch have the same entries before them. So our log is cut only
    /// where it differs, and is a sound log after each single entry.
    fn adopt(&mut self, mut before: Epoch, page: Vec<Entry>) {
        for entry in page {
            let follows = entry.index > self.game && self.epoch_before(entry.index) == Some(before);
            if !follows || entry.epoch > self.promise || self.log.len() >= MOST_ENTRIES {
                return;
            }
            before = entry.epoch;
            match self.epoch_before(entry.index + 1) {
                Some(_) if self.log[(entry.index - self.log[0].index) as usize] == entry => {
                    continue;
                }
                Some(_) if entry.index < self.finals => return,
                Some(_) => self.cut(entry.index),
                None => {}
            }
            self.append(entry);
        }
    }

    fn holdings(&self) -> impl Iterator<Item = Holding> {
        self.fellows.values().filter_map(|fellow| Some(fellow.heard.as_ref()?.1.holding))
    }

    fn epoch_before(&self, index: u64) -> Option<Epoch> {
        let at = index.checked_sub(self.log[0].index)?.checked_sub(1)?;
        Some(self.log.get(usize::try_from(at).ok()?)?.epoch)
    }

    fn digest_before(&self, index: u64) -> Option<u64> {
        let at = index.checked_sub(self.log[0].index)?.checked_sub(1)?;
        self.digests.get(usize::try_from(at).ok()?).copied()
    }

    fn host_in(&self, entries: &[Entry]) -> PersonId {
        let named = entries.iter().rev().find_map(|entry| match &entry.event {
            Event::Host(host) => Some(host.id),
            _ => None,
        });
        named.unwrap_or(self.first_host)
    }
}
