//! A visit as its client knows it: where it leads, what it tells, and when it is over.

use std::net::SocketAddrV4;
use std::time::Instant;

use super::discovery::Deed;
use super::door::LINGER;
use super::herald::Herald;
use super::{Password, Target};
use crate::reason::Reason;
use crate::table::{Guest, News, PersonId, Setup, TableId};

/// The id of a table that is about to be opened.
pub struct Founding(pub(super) Deed);

impl Founding {
    pub fn new(creator: PersonId) -> Result<Self, Reason> {
        Herald::found(creator).map(Self)
    }

    pub fn table(&self) -> TableId {
        self.0.table()
    }
}

/// Which table to visit.
pub enum Route {
    Remote(Target, Option<Password>),
    /// A new one. Unless it is `public`, nobody else can find it.
    Found {
        founding: Box<Founding>,
        setup: Box<Setup>,
        public: bool,
        password: Option<Password>,
    },
    /// One with an unfinished game, and its last host if that was another. It is looked for, or
    /// taken up from the journal, until the visit is ended.
    Return {
        table: TableId,
        host: Option<(PersonId, SocketAddrV4)>,
    },
}

impl Route {
    pub(super) fn table(&self) -> Option<TableId> {
        match self {
            Self::Remote(target, _) => target.table(),
            Self::Found { founding, .. } => Some(founding.table()),
            Self::Return { table, .. } => Some(*table),
        }
    }
}

/// What a visit tells its client, in order.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly every arrival is the large one")]
pub enum Arrival {
    /// Where others can reach the table. Comes before each admission, unless it has no door.
    Address(SocketAddrV4),
    News(News),
    /// Something could not be done, such as writing the journal. The table goes on.
    Trouble(Reason),
}

/// The way to a visit's client.
pub struct Teller {
    tell: Box<dyn Fn(Arrival) + Send>,
    /// When the client let go. Commands already given still get a moment to arrive.
    released: Option<Instant>,
    closed: bool,
    /// The table has let us go for good.
    pub has_left: bool,
}

impl Teller {
    pub fn new(tell: impl Fn(Arrival) + Send + 'static) -> Self {
        Self { tell: Box::new(tell), released: None, closed: false, has_left: false }
    }

    pub fn tell(&mut self, arrival: Arrival) {
        if self.closed {
            return;
        }
        if let Arrival::News(News::Closed(reason)) = &arrival {
            (self.closed, self.has_left) = (true, reason.code == "left");
        }
        (self.tell)(arrival);
    }

    pub fn release(&mut self, now: Instant) {
        self.released.get_or_insert(now);
    }

    pub fn is_finished(&self, now: Instant, guest: &Guest) -> bool {
        let waits = guest.is_linked() && guest.awaits_answer();
        self.closed || self.released.is_some_and(|when| !waits || now >= when + LINGER)
    }
}
