//! One person's [`Node`] on its sockets and its disk.

use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use ed25519_dalek::SigningKey;

use super::admission::Admission;
use super::announcer::{Announcer, HostConfig};
use super::caller::Caller;
use super::dialer::Dialer;
use super::journal_writer::{Done, JournalFolder, JournalWriter};
use super::listener::{Calling, Listener};
use super::port::{LINGER, Port};
use super::uplink::Uplink;
use super::voter_links::VoterLinks;
use super::{EventSink, Route};
use crate::games::Seat;
use crate::net::discovery::{Discovery, Doing, Target};
use crate::net::transport::Password;
use crate::net::transport::channel::Credentials;
use crate::net::transport::connection::{Connection, Turn};
use crate::net::{Config, failed};
use crate::reason::{Cause, Reason};
use crate::store::Journal;
use crate::table::{Action, Guest, Mail, News, Node, PersonId, Surroundings, TableId, ToHost};
use crate::{date, entropy};

/// How long a resumed game looks for its host before it is shown from the journal.
const RECALL: Duration = Duration::from_secs(5);
/// How long a departing host waits for its heir, and for its last words to leave.
const HANDOVER: Duration = Duration::from_secs(3);
/// A table that was shut opens again by itself, should its front end have lost interest.
const SHUT: Duration = Duration::from_secs(6);
/// How often to look whether this computer has a network.
const SURVEY: Duration = Duration::from_millis(200);

pub struct TableRunner {
    pub node: Node,
    pub sink: EventSink,
    uplink: Uplink,
    /// None at a table that nobody else can find.
    listener: Option<Listener>,
    /// The listener's address as our person was last told it, while the table is here.
    published: Option<SocketAddrV4>,
    /// What a listener needs.
    means: (Config, Credentials),
    voter_links: VoterLinks,
    caller: Caller,
    /// When we last looked for a network, and whether there was the one that we need.
    surveyed: Option<(Instant, bool)>,
    announcer: Announcer,
    journal: JournalWriter,
    /// False once the journal has failed.
    journalled: bool,
    recall: Option<Instant>,
    /// When our person went, and whether a game waits for them.
    departed: Option<(Instant, bool)>,
    /// Until when it is passed over, unless something comes for it. Only a tournament's boards
    /// doze: there are too many for each to be asked at every turn.
    pub dozes: Option<Instant>,
}

impl TableRunner {
    pub fn new(
        (config, done): (Config, Done),
        (key, folder): (&SigningKey, &JournalFolder),
        guest: Guest,
        route: Route,
        sink: EventSink,
    ) -> Result<Self, Reason> {
        let mut announcer = Announcer::new(key.clone(), HostConfig::default());
        let (me, credentials, now) = (announcer.me(), Credentials::new(key)?, Instant::now());
        let mut node = Node::new(me, guest, entropy::number()?);
        let text = |password: Option<Password>| password.as_ref().map_or("", Password::text).into();
        let (mut reopened, mut known, mut recall) = (None, None, None);
        let behind = if let Route::Referee { port, .. } = route { Some(port) } else { None };
        let host = if let Route::Return { host, .. } = route { host } else { None };
        let (target, public, host_config) = match route {
            Route::Board(_, address) => (Target::Address(address), true, HostConfig::default()),
            Route::Referee { table, new: Some(new), .. } => {
                node.found(table, new.0)?;
                node.reserve(new.1);
                (Target::Table(table), true, HostConfig::default())
            }
            Route::Remote(target, password) => {
                (target, true, HostConfig { password: text(password), ..HostConfig::default() })
            }
            Route::Found { founding, setup, public, password } => {
                node.found(founding.table(), *setup)?;
                let host_config = HostConfig {
                    port: None,
                    password: text(password),
                    certificate: Some(founding.0.clone()),
                };
                (Target::Table(founding.table()), public, host_config)
            }
            Route::Return { table, .. } | Route::Referee { table, new: None, .. } => {
                folder.wait_for_ended(u64::MAX);
                let (journal, frames) = Journal::reopen(folder.path(), table)?.unzip();
                let host_config = node.restore(now, table, frames.unwrap_or_default());
                if host.is_none() && node.state().is_none() {
                    return Err(Reason::of(Cause::NothingToResume));
                }
                let host_config: HostConfig =
                    postcard::from_bytes(&host_config).unwrap_or_default();
                let over = node.state().is_some_and(|state| state.running().is_none());
                (reopened, known) = (journal.map(|journal| (table, journal)), host);
                recall = Some(if over { now } else { now + RECALL });
                (Target::Table(table), host_config.port.is_some() || host.is_some(), host_config)
            }
        };
        let password = Password::new(&host_config.password)?;
        let hosts = node.host().is_some() || node.announcement().is_some();
        let admission = Admission::new(password.clone());
        let listener = behind.map(|port| Ok(Listener::behind(port))).or_else(|| {
            let port =
                public.then(|| Port::open(config, hosts, host_config.port, credentials.clone()));
            Some(port?.map(|port| Listener::new(port, admission)))
        });
        // A guest that cannot listen can still play.
        let listener = listener
            .transpose()
            .or_else(|error| if hosts { Err(failed(error)) } else { Ok(None) })?;
        announcer.host_config =
            HostConfig { port: listener.as_ref().map(|listener| listener.port), ..host_config };
        announcer.keep(announcer.host_config.certificate.clone(), &mut node);
        node.guest.set_port(announcer.host_config.port.unwrap_or(0));
        let mut dialer = Dialer::new(config, target, credentials.clone(), password);
        if node.table().is_some() {
            dialer.returning(known);
        }
        Ok(Self {
            node,
            sink,
            uplink: Uplink::new(dialer),
            listener,
            published: None,
            means: (config, credentials.clone()),
            caller: Caller::new(config, credentials.clone()),
            surveyed: None,
            voter_links: VoterLinks::new(me, credentials),
            announcer,
            journal: JournalWriter::start(folder, me, reopened, done).map_err(failed)?,
            journalled: true,
            recall,
            departed: None,
            dozes: None,
        })
    }

    /// Opens a copy of a table that has lost its host.
    pub fn reopen(&mut self, now: Instant) -> Result<(), Reason> {
        let certificate = Announcer::found(self.announcer.me())?;
        self.node.reopen(now, certificate.table())?;
        self.announcer.keep(Some(certificate), &mut self.node);
        self.journalled = true;
        Ok(())
    }

    /// Lets others find and enter a table that had no listener.
    pub fn publish(&mut self, discovery: &Discovery) {
        if self.listener.is_some() {
            return;
        }
        let (config, credentials) = self.means.clone();
        let listener = match Port::open(config, true, None, credentials) {
            Ok(port) => self.listener.insert(Listener::new(port, Admission::new(None))),
            Err(error) => return self.sink.tell(News::Trouble(failed(error))),
        };
        self.announcer.host_config.port = Some(listener.port);
        self.announcer.keep(self.announcer.host_config.certificate.clone(), &mut self.node);
        self.node.guest.set_port(listener.port);
        let address = SocketAddrV4::new(discovery.address(), listener.port);
        self.published = Some(address);
        self.sink.tell(News::Address(address));
    }

    /// Whether this is that referee's runner for this board.
    pub fn referees(&self, referee: PersonId, board: TableId) -> bool {
        self.node.table() == Some(board) && self.node.me() == referee && self.departed.is_none()
    }

    /// Takes a caller from the tournament's port, with their first message.
    pub fn take_caller(&mut self, turn: &mut Turn, mut caller: Connection, greeting: ToHost) {
        if let (Some(listener), Some(id), Ok(())) =
            (&mut self.listener, caller.channel.peer(), caller.remark(turn))
        {
            self.node.handle_called(turn.now, id);
            listener.take_caller(caller, greeting);
            self.dozes = None;
        }
    }

    /// Tells the node what has been saved. Returns whether anything has.
    pub fn hear_disk(&mut self) -> bool {
        let mut heard = false;
        while let Some((batch, trouble)) = self.journal.poll() {
            self.node.handle_saved(batch);
            (heard, self.journalled) = (true, self.journalled && trouble.is_none());
            trouble.into_iter().for_each(|reason| self.sink.tell(News::Trouble(reason)));
        }
        heard
    }

    pub fn may_doze(&self) -> bool {
        self.listener.as_ref().is_some_and(Listener::is_behind)
    }

    /// Returns whether newcomers are now refused. They never are once somebody else is here.
    pub fn set_shut(&mut self, now: Instant, shut: bool) -> bool {
        let alone = self.node.host().is_some_and(|host| host.state().present.len() <= 1);
        let until = (shut && alone).then_some(now + SHUT);
        self.listener.iter_mut().for_each(|listener| listener.admission.shut = until);
        until.is_some()
    }

    pub fn reserve(&mut self, invitee: PersonId) {
        self.listener.iter_mut().for_each(|listener| listener.admission.expected = vec![invitee]);
    }

    /// `awaited` says whose answer to an invitation of our person's may still come.
    pub fn mind_reservation(&mut self, awaited: impl FnOnce(PersonId) -> Vec<PersonId>) {
        let admission = self.listener.as_mut().map(|listener| &mut listener.admission);
        if let Some(admission) = admission.filter(|it| !it.expected.is_empty()) {
            admission.expected = awaited(self.node.me());
        }
    }

    /// Sends layouts to the host, if that is still the one that our person had in mind.
    pub fn disclose(&mut self, to: PersonId, own: bool) {
        if self.uplink.peer() == Some(to) {
            self.node.disclose(own);
        }
    }

    /// Out of turn, so that nothing else goes first.
    pub fn send_move(
        &mut self,
        now: Instant,
        discovery: &Discovery,
        seat: Option<Seat>,
        action: Action,
    ) {
        self.dozes = None;
        self.survey(now, discovery);
        self.node.guest.submit(seat, action);
        self.node.note_commands(now);
        self.uplink.transmit(now, &mut self.node);
    }

    /// Tells the node the time, and how this computer's own network is doing.
    pub fn survey(&mut self, now: Instant, discovery: &Discovery) {
        if self.surveyed.is_none_or(|(when, _)| now >= when + SURVEY) {
            let host = self.uplink.dialer.last_host();
            let mut peers =
                self.node.heirs().into_iter().filter_map(|(_, address)| address).chain(host);
            self.surveyed = Some((now, peers.all(|peer| discovery.could_reach(*peer.ip()))));
            if let Some(when) = discovery.heard_besides(host.map(|host| *host.ip())) {
                self.node.handle_heard(when);
            }
        }
        let online = self.surveyed.is_none_or(|(_, online)| online);
        self.node.handle_surroundings(now, Surroundings { wall: date::millis(), online });
    }

    /// Takes in whatever has come from the sockets and the disk.
    pub fn receive(&mut self, turn: &mut Turn, discovery: &Discovery) {
        self.hear_disk();
        let (now, node) = (turn.now, &mut self.node);
        let calls = self.listener.as_mut().map(|listener| listener.receive(turn, node));
        node.poll_move(now).into_iter().for_each(|batch| self.journal.write(batch));
        for (calling, connection) in calls.into_iter().flatten() {
            match calling {
                Calling::Voter => self.voter_links.answer(now, node, connection),
                Calling::Host(port) => self.uplink.answer(now, node, connection, port),
            }
        }
        let places = |node: &Node| self.uplink.dialer.places(node, discovery);
        for certificate in self.voter_links.receive(turn, node, places) {
            if self.announcer.accepts(&certificate, node) {
                self.announcer.keep(Some(certificate), node);
            }
        }
        node.poll_move(now).into_iter().for_each(|batch| self.journal.write(batch));
        if self.departed.is_none() {
            if let Some(listener) = &mut self.listener {
                self.caller.pump(turn, node, (listener, discovery), places);
            }
            if let Err(reason) = self.uplink.pump(turn, node, discovery) {
                node.guest.close(reason);
            }
            let stranded = node.host().is_none() && !node.guest.is_linked();
            if self.recall.take_if(|due| now >= *due && stranded).is_some() {
                node.guest.make_do();
            }
            node.mind_office(now);
            if self.listener.is_some() && node.should_reopen(now) {
                let _tried_again_next_turn = self.reopen(now);
            }
        }
    }

    /// What most likely waited for the disk, ahead of the turn: a host's votes, or a guest's news.
    pub fn pass_on_saved(
        &mut self,
        now: Instant,
        discovery: &Discovery,
        deliver: &dyn Fn((PersonId, Mail)),
    ) {
        self.dozes = None;
        self.survey(now, discovery);
        if self.node.host().is_some() {
            self.node.mind_office(now);
            self.voter_links.transmit(now, &mut self.node, None::<fn(_) -> _>);
        } else {
            self.report(now, discovery, deliver);
        }
    }

    /// Settles the node, and tells its person what is new.
    fn report(&mut self, now: Instant, discovery: &Discovery, deliver: &dyn Fn((PersonId, Mail))) {
        let node = &mut self.node;
        node.settle(now);
        // Before the news, so that a session which asks for a result finds it.
        post(node, deliver);
        while let Some(news) = node.poll_news() {
            if let News::Admitted { table } = news {
                self.recall = None;
                // A password that the table did not ask for must not lock it when we take it over.
                if !node.is_at_home() && self.uplink.dialer.drop_unasked_password() {
                    self.announcer.host_config.password.clear();
                    self.announcer.keep(self.announcer.host_config.certificate.clone(), node);
                    self.listener
                        .iter_mut()
                        .for_each(|listener| listener.admission = Admission::new(None));
                }
                let own = self
                    .listener
                    .as_ref()
                    .map(|listener| SocketAddrV4::new(discovery.address(), listener.port));
                let remote = self.uplink.admitted(table, node.is_at_home());
                self.published = own.filter(|_| remote.is_none());
                if let Some(address) = remote.map(|it| discovery.shared(it)).or(own) {
                    self.sink.tell(News::Address(address));
                }
            }
            self.sink.tell(news);
        }
    }

    /// Hands out whatever is due to the client, the disk, the sockets and the hall. Returns when to
    /// call again.
    pub fn transmit(
        &mut self,
        turn: &mut Turn,
        discovery: &mut Discovery,
        deliver: &dyn Fn((PersonId, Mail)),
    ) -> Instant {
        self.report(turn.now, discovery, deliver);
        let (now, node) = (turn.now, &mut self.node);
        // A peer has been heard on another interface, or the network has changed.
        if let Some(address) = &mut self.published
            && *address.ip() != discovery.address()
        {
            address.set_ip(discovery.address());
            self.sink.tell(News::Address(*address));
        }
        self.uplink.transmit(now, node);
        if self.departed.is_none() && self.sink.is_finished(now, &node.guest) {
            let waits = node.depart(now, self.journalled) && !self.sink.has_left;
            (self.departed, turn.again) = (Some((now, waits)), true);
            self.uplink.hang_up();
            post(node, deliver);
        }
        node.poll_write(now).into_iter().for_each(|batch| self.journal.write(batch));
        // The voters first, since every guest waits for them.
        let suspended = self.departed.is_some_and(|(_, waits)| waits);
        let grant = self.announcer.grant(node).filter(|_| !suspended);
        self.voter_links.transmit(now, node, grant);
        self.listener.iter_mut().for_each(|listener| listener.transmit(turn, node));
        // The tournament's one announcement stands for all its boards.
        let listener = self.listener.as_mut().filter(|listener| !listener.is_behind());
        let announce =
            listener.and_then(|listener| self.announcer.announce(now, node, listener, discovery));
        let dial =
            self.uplink.next_round().filter(|_| self.departed.is_none() && node.host().is_none());
        let due =
            [announce, dial, self.voter_links.held, node.poll_timeout(now)].into_iter().flatten();
        due.filter(|&due| due > now).fold(now + LINGER / 2, Instant::min)
    }

    /// What our person does at this table, and the id of its game.
    pub fn activity(&self) -> Option<(Doing, &'static str)> {
        let state = self.node.state().filter(|_| self.departed.is_none())?;
        let doing = match state.seat_of(self.node.me()) {
            None => Doing::Watching,
            Some(_) if state.running().is_some() => Doing::Playing,
            Some(_) => Doing::Waiting,
        };
        Some((doing, state.game.id()))
    }

    /// Whether others may be at this table, or come to it.
    pub fn is_shared(&self) -> bool {
        self.listener.is_some() || self.uplink.peer().is_some()
    }

    /// Whether our person has gone, and everyone who still listens has been told.
    pub fn is_finished(&self, now: Instant) -> bool {
        let Some((when, waits)) = self.departed else { return false };
        let served = self.node.host().is_none_or(|host| host.serves_nobody());
        let told = served && self.listener.as_ref().is_none_or(Listener::is_quiet);
        waits || (told && !self.node.owes_handover()) || now >= when + HANDOVER
    }

    pub fn finish(self) {
        let waits = self.departed.is_some_and(|(_, waits)| waits);
        self.journal.finish(waits || self.node.owes_handover());
    }
}

fn post(node: &mut Node, deliver: &dyn Fn((PersonId, Mail))) {
    std::iter::from_fn(|| Some((node.me(), node.poll_mail()?))).for_each(deliver);
}
