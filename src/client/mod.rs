//! One person's way in: commands in, updates out. Both front ends stand on this.

mod board;
mod bot;
mod doctor;
mod notice;
mod session;
mod update;

use std::sync::Arc;

#[cfg(any(test, fuzzing))]
pub use self::board::Board;
pub use self::bot::Autopilot;
pub use self::doctor::examine;
pub use self::notice::{Notice, result_text};
pub use self::session::{Nudge, Session};
pub use self::update::Update;

use crate::entropy;
use crate::games::{Level, Reason, Seat};
use crate::i18n::Lang;
use crate::net::{self, HallView, Network, Password, Route, Target};
use crate::store::{Charter, Profile, Role, SignIn, Store, Ticket};
use crate::table::{Id, Nickname, Setup, Wish};

/// What the command line decides before a front end starts.
#[derive(Clone, Debug)]
pub struct Launch {
    pub store: Store,
    pub net: net::Config,
    pub name: Option<Nickname>,
    /// From `--lang`, which outranks the settings and the system.
    pub lang: Option<Lang>,
}

impl Launch {
    /// Starts listening for tables, and asking the remembered peers. A damaged list of them is
    /// only a warning.
    pub fn network(&self) -> Result<(Network, Option<Reason>), Reason> {
        let (network, peers) = (Network::start(self.net)?, self.store.peers());
        for &peer in peers.iter().flatten() {
            let _not_with_loopback = network.gate.follow((peer, None));
        }
        Ok((network, peers.err()))
    }
}

/// A signed-in person with the hall in view. Dropping it closes its tables in good order.
pub struct Client {
    network: Network,
    store: Store,
    pub profile: Profile,
    /// The nickname of the usual profile, when another copy has it and this one stands in.
    pub instead_of: Option<Nickname>,
    /// Stored files that could not be read, and were left alone.
    pub warnings: Vec<Reason>,
}

impl Client {
    pub fn start(launch: &Launch) -> Result<Self, Reason> {
        let (network, warning) = launch.network()?;
        let lang = launch.lang.unwrap_or_else(Lang::of_system);
        let SignIn { profile, instead_of, mut warnings } =
            launch.store.sign_in(launch.name.clone(), lang)?;
        warnings.extend(warning);
        Ok(Self { network, store: launch.store.clone(), profile, instead_of, warnings })
    }

    /// The tables heard so far. Cheap enough for every frame.
    pub fn hall(&self) -> Arc<HallView> {
        self.network.hall()
    }

    /// Opens a table on the network. The computer players take their seats before the host does.
    pub fn host(
        &self,
        setup: Setup,
        password: Option<Password>,
        wish: Wish,
        bots: &[(Seat, Level)],
        lang: Lang,
    ) -> Result<Session, Reason> {
        let mut charter = charter(true, password)?;
        for (_, level) in bots {
            charter.bots.push((Id(entropy::bytes()?), level.to_string()));
        }
        let seats: Vec<_> = bots.iter().map(|&(seat, _)| Wish::Seat(seat)).collect();
        self.open(charter, Some(setup), &seats, wish, lang)
    }

    /// Opens a table that nobody else can find, with every seat ours. The game starts at once.
    pub fn at_one_screen(&self, setup: Setup) -> Result<Session, Reason> {
        if setup.resolve()?.0.layouts().is_some() {
            return Err(Reason::new("secrets_at_one_screen"));
        }
        self.open(charter(false, None)?, Some(setup), &[], Wish::All, Lang::of_system())
    }

    /// This profile's latest unfinished game.
    pub fn unfinished(&self) -> Result<Option<Ticket>, Reason> {
        Ticket::latest(self.profile.folder())
    }

    /// Goes back to an unfinished game, as its host or as a guest. Keys win the seats back.
    pub fn resume(&self, ticket: &Ticket, lang: Lang) -> Result<Session, Reason> {
        match ticket.role.clone() {
            Role::Guest { address, host } => {
                self.enter(Route::Return { table: ticket.table, address, host }, Wish::Watch)
            }
            Role::Host(charter) => {
                self.open(charter, None, &[], Wish::Watch, lang).inspect_err(|reason| {
                    if reason.code == "nothing_to_resume" {
                        self.abandon(ticket);
                    }
                })
            }
        }
    }

    /// Stops offering an unfinished game. A host's journal of it stays on the disk.
    pub fn abandon(&self, ticket: &Ticket) {
        Ticket::remove(self.profile.folder(), ticket.table);
    }

    /// `seats` are for the charter's computer players, unless they have theirs already.
    fn open(
        &self,
        charter: Charter,
        setup: Option<Setup>,
        seats: &[Wish],
        wish: Wish,
        lang: Lang,
    ) -> Result<Session, Reason> {
        let start = setup.map(|setup| (self.profile.name(), setup));
        let table =
            self.network.open(&self.profile.key(), self.profile.folder(), &charter, start)?;
        for (index, (key, level)) in charter.bots.iter().enumerate() {
            let seat = seats.get(index).copied().unwrap_or(Wish::Watch);
            bot::seat(
                &self.network.gate,
                table,
                *key,
                seat,
                Level::among(&Level::ALL, level)?,
                lang,
            )?;
        }
        let mut session = self.enter(Route::Local { table, bot: false }, wish)?;
        session.charter = Some(charter);
        Ok(session)
    }

    /// Returns at once. The session's first update is `Joined`, or `Closed` with the reason.
    pub fn join(
        &self,
        target: Target,
        password: Option<Password>,
        wish: Wish,
    ) -> Result<Session, Reason> {
        let mut session = self.enter(Route::Remote(target, password), wish)?;
        session.store = Some(self.store.clone());
        Ok(session)
    }

    fn enter(&self, route: Route, wish: Wish) -> Result<Session, Reason> {
        let records = Some(self.profile.folder().to_owned());
        Session::open(
            &self.network.gate,
            &self.profile.key(),
            self.profile.name(),
            records,
            route,
            wish,
        )
    }
}

fn charter(public: bool, password: Option<Password>) -> Result<Charter, Reason> {
    let password = password.as_ref().map_or("", Password::text).to_owned();
    Ok(Charter { nonce: Id(entropy::bytes()?), public, password, bots: Vec::new() })
}
