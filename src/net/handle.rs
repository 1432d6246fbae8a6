//! The handles through which other threads use the network thread.

use std::net::{Ipv4Addr, SocketAddrV4};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use ed25519_dalek::SigningKey;
use mio::{Poll, Waker};

use super::driver::{Driver, Mailbox, Order, WAKER};
use super::gate::{
    Follower, FollowerHandle, FollowerNews, Gate, GateHandle, GateNews, GateOrder, Give, Occasion,
};
use super::people::{Courier, People, SharedPeople};
use super::visit::{EventSink, JournalFolder, LocalGuest, TableRunner, Tell};
use super::wheel::Wheel;
use super::{Config, HallView, PeopleHandle, Route, Target, failed};
use crate::entropy;
use crate::games::Seat;
use crate::reason::{Cause, Reason};
use crate::table::{
    Action, Finding, Guest, Layout, Nickname, Note, Person, PersonId, Portrait, TableId, Visitor,
    Wish,
};

/// The way to the network thread, from which any thread can start a visit.
#[derive(Clone)]
pub struct NetHandle {
    config: Config,
    visits: Arc<AtomicU64>,
    sender: Sender<Order>,
    wheel: Arc<Wheel>,
    people: SharedPeople,
    hall: Arc<Mutex<Arc<HallView>>>,
}

impl NetHandle {
    pub(super) fn new(
        config: Config,
        wheel: Arc<Wheel>,
        people: SharedPeople,
        hall: Arc<Mutex<Arc<HallView>>>,
    ) -> (Self, Receiver<Order>) {
        let (sender, orders) = channel();
        (Self { config, visits: Arc::default(), sender, wheel, people, hall }, orders)
    }

    fn give(&self, order: Order) {
        self.wheel.queued.fetch_add(1, Ordering::SeqCst);
        let _ = self.sender.send(order);
        let _ = self.wheel.waker.wake();
    }

    pub fn hall(&self) -> Arc<HallView> {
        self.hall.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The address on which this program's listeners are opened.
    pub fn listens_on(&self) -> Ipv4Addr {
        self.config.listens_on()
    }

    /// Fails once the network thread has died.
    pub fn check(&self) -> Result<(), Reason> {
        self.hall().notice.clone().filter(|it| it.is(Cause::NetworkStopped)).map_or(Ok(()), Err)
    }

    pub fn people(&self, me: PersonId) -> PeopleHandle {
        PeopleHandle { me, people: self.people.clone(), waker: self.wheel.waker.clone() }
    }

    /// The ladder's way to the other programs in the hall.
    pub fn courier(&self) -> Courier {
        Courier { people: self.people.clone(), waker: self.wheel.waker.clone() }
    }

    /// Ends this person's visits in good order, and takes them offline.
    pub fn sign_out(&self, who: PersonId) {
        self.people.lock().leave(who);
        self.give(Order::SignOut(who));
    }

    /// Says where the mail for this person's results goes, or that it goes nowhere any more.
    pub fn set_mailbox(&self, who: PersonId, mailbox: Option<Mailbox>) {
        self.give(Order::Mailbox(who, mailbox));
    }

    /// Sends it to whoever is within reach, at a table or in the hall.
    pub fn send_note(&self, from: PersonId, to: Vec<PersonId>, aloud: bool, note: Note) {
        self.give(Order::Note { from, to, aloud, note });
    }

    /// Tells this person's visits what has become of a result.
    pub fn tell_finding(&self, who: PersonId, finding: Box<Finding>) {
        self.give(Order::Finding(who, finding));
    }

    /// Drops every table as a killed program would: with no goodbye and no handover.
    pub fn crash(&self) {
        self.give(Order::Crash);
    }

    /// Keeps asking a computer that broadcasts do not reach.
    pub fn follow(&self, (ip, port): (Ipv4Addr, Option<u16>)) -> Result<(), Reason> {
        let peer = self.config.permit(SocketAddrV4::new(ip, port.unwrap_or(self.config.port)))?;
        self.give(Order::Follow(peer));
        Ok(())
    }

    /// Starts a visit for the profile with this key and folder.
    pub fn visit(
        &self,
        profile: (&SigningKey, &JournalFolder),
        (name, portrait): (&Nickname, Portrait),
        route: Route,
        wish: Wish,
        tell: Tell,
    ) -> Result<VisitHandle, Reason> {
        let mut guest = Guest::new(name, route.table(), wish, entropy::number()?);
        guest.set_portrait(portrait);
        let wheel = self.wheel.clone();
        let means = (self.config, Box::new(move || wheel.lend(&mut Driver::pass_on_saved)) as _);
        let runner = TableRunner::new(means, profile, guest, route, EventSink::new(tell))?;
        Ok(self.begin(|id| Order::Visit(id, Box::new(runner))))
    }

    /// Starts a computer player's visit to a table that this program hosts, or is about to.
    pub fn visit_locally(
        &self,
        bot: &Person,
        table: TableId,
        seat: Seat,
        tell: Tell,
    ) -> Result<VisitHandle, Reason> {
        let guest = Guest::new(&bot.name, Some(table), Wish::Seat(seat), entropy::number()?);
        let visitor = Visitor { id: bot.id, ip: None, bot: bot.bot };
        let local_guest = LocalGuest::new(guest, EventSink::new(tell), table, visitor);
        Ok(self.begin(|id| Order::LocalGuest(id, Box::new(local_guest))))
    }

    /// Opens a tournament's or a lesson's port: the one that it had `before`, if that is free.
    pub fn open_gate(
        &self,
        occasion: Occasion,
        key: &SigningKey,
        before: Option<u16>,
        tell: Box<dyn Fn(GateNews) -> bool + Send>,
    ) -> Result<GateHandle, Reason> {
        let gate = Gate::open(self.config, occasion, key, before, tell)?;
        let port = gate.port.number;
        Ok(GateHandle { port, give: self.attend(GateOrder::Open(gate.into())) })
    }

    /// Links this key to a gate. One whose id is `known` is looked for without end.
    pub fn follow_gate(
        &self,
        occasion: Occasion,
        key: &SigningKey,
        (target, known): (Target, Option<TableId>),
        tell: Box<dyn Fn(FollowerNews) -> bool + Send>,
    ) -> Result<FollowerHandle, Reason> {
        let follower = Follower::new(self.config, occasion, key, (target, known), tell)?;
        Ok(FollowerHandle(self.attend(GateOrder::Follow(follower.into()))))
    }

    fn attend(&self, first: GateOrder) -> Give {
        let (id, net) = (self.visits.fetch_add(1, Ordering::Relaxed), self.clone());
        self.give(Order::Gate(id, first));
        Arc::new(move |order| net.give(Order::Gate(id, order)))
    }

    pub(super) fn begin(&self, order: impl FnOnce(u64) -> Order) -> VisitHandle {
        let id = self.visits.fetch_add(1, Ordering::Relaxed);
        self.give(order(id));
        VisitHandle { id, net: self.clone() }
    }
}

/// The network thread. Dropping this closes its tables in good order, and ends it.
pub struct Network {
    pub net: NetHandle,
    thread: Option<JoinHandle<()>>,
}

impl Network {
    pub fn start(config: Config) -> Result<Self, Reason> {
        // A person's words must outnumber those of their last visit.
        let number = crate::date::millis();
        let people = SharedPeople::new(People::new(Instant::now(), entropy::bytes()?, number));
        let poll = Poll::new().map_err(failed)?;
        let waker = Waker::new(poll.registry(), WAKER).map_err(failed)?.into();
        let driver = Driver::new(&poll, config, people.clone()).map_err(failed)?;
        let (hall, wheel) = (driver.hall.clone(), Arc::new(Wheel::new(Some(driver), waker)));
        let (net, receiver) = NetHandle::new(config, wheel.clone(), people, hall);
        let thread = thread::Builder::new().name("network".into());
        let thread = Some(thread.spawn(move || wheel.run(poll, &receiver)).map_err(failed)?);
        Ok(Self { net, thread })
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        self.net.give(Order::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// A running visit. Dropping it ends the visit, which the table takes as absence.
pub struct VisitHandle {
    id: u64,
    pub net: NetHandle,
}

impl VisitHandle {
    pub fn submit(&self, seat: Option<Seat>, action: Action) {
        let (is_move, mut action) = (matches!(action, Action::Move(_)), Some(action));
        if is_move {
            self.net.wheel.lend(&mut |driver| {
                driver.send_move(self.id, seat, &mut action);
                false
            });
        }
        if let Some(action) = action {
            self.net.give(Order::Submit(self.id, seat, action));
        }
    }

    /// Readies with a secret layout.
    pub fn commit(&self, layout: Layout) {
        self.net.give(Order::Commit(self.id, layout));
    }

    /// Gives this new host our computer players' layouts, and with `own` ours.
    pub fn disclose(&self, to: PersonId, own: bool) {
        self.net.give(Order::Disclose(self.id, to, own));
    }

    /// Goes on at a copy of a table whose host is out of reach.
    pub fn reopen(&self) {
        self.net.give(Order::Reopen(self.id));
    }

    /// Claims a game of two whose host is out of reach.
    pub fn claim_alone(&self) {
        self.net.give(Order::ClaimAlone(self.id));
    }

    /// Opens a private table of ours to the hall.
    pub fn publish(&self) {
        self.net.give(Order::Publish(self.id));
    }

    /// Has our table refuse newcomers, or take them again. Only one at which we are alone can be
    /// shut; the answer says whether it is.
    pub fn set_shut(&self, shut: bool) -> Receiver<bool> {
        let (sender, answer) = channel();
        self.net.give(Order::Shut(self.id, shut, sender));
        answer
    }

    /// Has our table refuse players other than those whom we have invited, until one of them has
    /// come or none may any more.
    pub fn reserve(&self, invitee: PersonId) {
        self.net.give(Order::Reserve(self.id, invitee));
    }

    pub fn stream(&self, bytes: Vec<u8>) {
        self.net.give(Order::Stream(self.id, bytes));
    }

    /// A way to the other player of the last game, which any thread can keep.
    pub fn review_line(&self) -> Box<dyn Fn(Vec<u8>) + Send> {
        let (id, net) = (self.id, self.net.clone());
        Box::new(move |bytes| net.give(Order::Review(id, bytes)))
    }

    /// Where to be after coming back from a lost link.
    pub fn set_wish(&self, wish: Wish) {
        self.net.give(Order::Wish(self.id, wish));
    }
}

impl Drop for VisitHandle {
    fn drop(&mut self) {
        self.net.give(Order::Release(self.id));
    }
}
