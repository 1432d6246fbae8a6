//! Where a visit leads.

use std::net::SocketAddrV4;

use super::announcer::Announcer;
use crate::net::discovery::{TableCertificate, Target};
use crate::net::transport::Password;
use crate::reason::Reason;
use crate::table::{PersonId, Reservation, Setup, TableId};

/// The id of a table that is about to be opened.
pub struct Founding(pub(super) TableCertificate);

impl Founding {
    pub fn new(creator: PersonId) -> Result<Self, Reason> {
        Announcer::found(creator).map(Self)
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
    /// One of the boards at a tournament's address.
    Board(TableId, SocketAddrV4),
    /// A board that we referee behind a tournament's port: a new one, or else one from its journal.
    Referee {
        table: TableId,
        port: u16,
        new: Option<Box<(Setup, Reservation)>>,
    },
}

impl Route {
    pub(in crate::net) fn table(&self) -> Option<TableId> {
        match self {
            Self::Remote(target, _) => target.table(),
            Self::Found { founding, .. } => Some(founding.table()),
            Self::Return { table, .. } | Self::Board(table, _) | Self::Referee { table, .. } => {
                Some(*table)
            }
        }
    }
}
