//! Signing in, and finding or opening a table.

use std::fmt;
use std::path::PathBuf;

use super::{Error, Table};
use crate::client::{Computer, Identity, Launch, Session};
use crate::games::{self, Rules};
use crate::net::{self, DEFAULT_PORT, Password, Reach, Target, code_of};
use crate::reason::Reason;
use crate::store::{Passphrase, Store};
use crate::table::{self, Nickname, Person, Setup, Title, Wish};

/// Who signs in, and where. Each field does what the command line's option of that name does.
#[derive(Clone)]
#[non_exhaustive]
pub struct Options {
    /// The profile's nickname. The profile is created if need be.
    pub name: String,
    /// The profile's password; empty for none.
    pub password: String,
    /// Where profiles and records live; none for the usual place.
    pub data_dir: Option<PathBuf>,
    /// Send and listen on this computer only.
    pub loopback: bool,
    /// The discovery port. Another port is another hall.
    pub port: u16,
}

impl Options {
    /// For the LAN's usual hall.
    pub fn new(name: &str) -> Self {
        let (name, password) = (name.to_owned(), String::new());
        Self { name, password, data_dir: None, loopback: false, port: DEFAULT_PORT }
    }

    fn launch(&self) -> Result<Launch, Reason> {
        let mut store = Store::locate(self.data_dir.clone())?;
        store.password = Passphrase::new(&self.password)?;
        let reach = if self.loopback { Reach::Loopback } else { Reach::Lan };
        let net = net::Config { reach, port: self.port };
        Ok(Launch {
            store,
            net,
            web_port: crate::client::DEFAULT_WEB_PORT,
            name: Some(Nickname::new(&self.name)?),
            lang: None,
        })
    }
}

/// Leaves the password out.
impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Options").field("name", &self.name).finish_non_exhaustive()
    }
}

/// A table as the hall shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// What [`Hall::join`] takes.
    pub id: String,
    /// The short code that people pass on.
    pub code: String,
    /// The game's id, such as `xiangqi`.
    pub game: String,
    /// May be empty.
    pub title: String,
    /// The host's nickname.
    pub host: String,
    /// The nickname in each seat; none in a free one.
    pub seats: Vec<Option<String>>,
    /// A game is running.
    pub playing: bool,
    /// Joining needs a password.
    pub locked: bool,
}

/// A signed-in profile on the network. Dropping it closes the tables that it hosts.
pub struct Hall(Identity);

impl Hall {
    /// Signs in, comes online and begins to listen for tables.
    pub fn enter(options: &Options) -> Result<Self, Error> {
        let identity = options.launch().and_then(|launch| launch.sign_in()).map_err(Error)?;
        identity.appear();
        Ok(Self(identity))
    }

    /// The tables heard so far. The list fills within a second of entering.
    pub fn tables(&self) -> Vec<Listing> {
        let listing = |net::Listing { id, summary, addresses, .. }: &net::Listing| Listing {
            id: id.to_string(),
            code: code_of(addresses[0]),
            game: summary.setup.game.clone(),
            title: summary.setup.title.to_string(),
            host: summary.host.label(),
            seats: summary.seats.iter().map(|seat| seat.as_ref().map(Person::label)).collect(),
            playing: summary.playing,
            locked: summary.locked,
        };
        self.0.hall().tables.iter().map(listing).collect()
    }

    /// Takes the first free seat at the table with this id, code or address, or watches if it has
    /// none. `password` is empty for an open table.
    pub fn join(&self, table: &str, password: &str) -> Result<Table<'_>, Error> {
        self.sit(|| self.0.join(Target::parse(table)?, Password::new(password)?, Wish::Any))
    }

    /// Opens a table for all to see, and takes its first free seat. Each of `rules` is
    /// `KEY=VALUE`, and each of `bots` is `SEAT=LEVEL` or `SEAT=engine:PATH`.
    pub fn host(&self, game: &str, rules: &[&str], bots: &[&str]) -> Result<Table<'_>, Error> {
        self.sit(|| {
            let (game, rules) = (games::find(game)?, Rules::parse(rules)?);
            let bots = Computer::seated(bots, game, &rules, None)?;
            let setup = Setup::new(game, Title::default(), rules, table::Options::default());
            self.0.host(setup, None, Wish::Any, &bots)
        })
    }

    fn sit(&self, enter: impl FnOnce() -> Result<Session, Reason>) -> Result<Table<'_>, Error> {
        enter().and_then(|session| Table::wait_for(&self.0, session)).map_err(Error)
    }
}

impl fmt::Debug for Hall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Hall").field("name", &&**self.0.profile.name()).finish_non_exhaustive()
    }
}
