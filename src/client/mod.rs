//! One person's way in: commands in, updates out. Both front ends stand on this.

mod bot;
mod doctor;
mod ledger_worker;
mod notice;
mod outside;
mod people;
mod replay;
mod replica;
mod session;
#[cfg(test)]
mod tests;
mod update;

use std::sync::Arc;
use std::time::{Duration, Instant};

use self::bot::Crew;
pub use self::bot::{Autopilot, Computer, Pace};
pub use self::doctor::examine;
pub use self::ledger_worker::LedgerWorker;
pub use self::notice::{Notice, result_text};
pub use self::outside::{History, Outside};
pub use self::people::{activity_text, game_name, standing_text};
pub use self::replay::{Analysis, Finding, Replay, Slip};
#[cfg(any(test, fuzzing))]
pub use self::replica::Replica;
pub use self::session::{Absence, Nudge, Session};
pub use self::update::Update;

use crate::games::{Game, Seat};
use crate::i18n::Lang;
use crate::net::{self, Founding, HallView, Network, Password, Route, Target};
use crate::reason::{Cause, Reason};
use crate::store::{Journal, Profile, SignIn, Store, Ticket};
use crate::table::{Action, Nickname, PersonId, Setup, Standing, Wish};

const HALL_FILLS: Duration = Duration::from_millis(400);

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
            let _not_with_loopback = network.net.follow((peer, None));
        }
        Ok((network, peers.err()))
    }
}

/// A signed-in person with the hall in view. Dropping it closes its tables in good order.
pub struct Client {
    network: Network,
    /// After the network, so that the tables close with their computer players still seated.
    crew: Employer,
    /// After the network too, and before the profile is let go.
    _recovery: Recovery,
    started: Instant,
    me: PersonId,
    store: Store,
    pub profile: Profile,
    /// Has the profile's games, and everyone's standing.
    pub ledger_worker: LedgerWorker,
    /// The nickname of the usual profile, when another copy has it and this one stands in.
    pub instead_of: Option<Nickname>,
    /// Stored files that could not be read, and were left alone.
    pub warnings: Vec<Reason>,
}

struct Recovery(std::path::PathBuf, PersonId);

impl Drop for Recovery {
    fn drop(&mut self) {
        let _tried_again_next_time = Journal::recover_records(&self.0, self.1);
    }
}

/// No engine outlives this.
struct Employer(Crew);

impl Drop for Employer {
    fn drop(&mut self) {
        self.0.dismiss();
    }
}

impl Client {
    pub fn start(launch: &Launch) -> Result<Self, Reason> {
        let lang = launch.lang.unwrap_or_else(Lang::of_system);
        Self::start_as(launch, launch.store.sign_in(launch.name.clone(), lang)?)
    }

    pub fn start_as(launch: &Launch, signed_in: SignIn) -> Result<Self, Reason> {
        let (network, warning) = launch.network()?;
        let SignIn { profile, instead_of, mut warnings } = signed_in;
        warnings.extend(warning);
        warnings.extend(Journal::recover_records(profile.folder(), profile.id()));
        Journal::sweep(profile.folder());
        Ok(Self {
            network,
            crew: Employer(Crew::default()),
            _recovery: Recovery(profile.folder().into(), profile.id()),
            started: Instant::now(),
            me: profile.id(),
            store: launch.store.clone(),
            ledger_worker: LedgerWorker::start(profile.folder()),
            profile,
            instead_of,
            warnings,
        })
    }

    /// For the computer players that are seated from now on.
    pub fn set_pace(&self, pace: Pace) {
        self.crew.0.set_pace(pace);
    }

    /// Vanishes from its tables without a word.
    pub fn crash(self) {
        self.network.crash();
    }

    /// This profile's own. Cheap enough for every frame.
    pub fn standing(&self, game: &dyn Game) -> Standing {
        self.ledger_worker.standing(game, self.me)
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
        bots: &[(Seat, Computer)],
        lang: Lang,
    ) -> Result<Session, Reason> {
        let founding = self.found(bots, lang)?;
        self.enter(Route::Found { founding, setup: setup.into(), public: true, password }, wish)
    }

    /// Opens a table that nobody else can find, with every seat ours. The game starts at once.
    pub fn at_one_screen(&self, setup: Setup) -> Result<Session, Reason> {
        if setup.resolve()?.0.layouts().is_some() {
            return Err(Reason::new("secrets_at_one_screen"));
        }
        self.enter_private(Founding::new(self.id())?.into(), setup, Wish::All)
    }

    /// Opens a table that nobody else can find, with the first seat ours and the computer in as
    /// many as a game needs. It starts at once, unless we have a layout to choose.
    pub fn against(
        &self,
        setup: Setup,
        computer: &Computer,
        lang: Lang,
    ) -> Result<Session, Reason> {
        let (game, terms) = setup.resolve()?;
        let needed = if game.live().is_some() { terms.seats.min(2) } else { terms.seats };
        let bots: Vec<_> = (1..needed).map(|seat| (seat, computer.clone())).collect();
        let mut session = self.enter_private(self.found(&bots, lang)?, setup, Wish::Seat(0))?;
        // Seats cannot change once the game runs.
        session.report(self.standing(game));
        if game.layouts().is_none() {
            session.act(Action::Ready(true));
        }
        Ok(session)
    }

    /// Opens a table of two that nobody else can find, with `seat` ours, and starts at once.
    pub fn play_on(
        &self,
        setup: Setup,
        seat: Seat,
        computer: &Computer,
        lang: Lang,
    ) -> Result<Session, Reason> {
        let founding = self.found(&[(1 - seat, computer.clone())], lang)?;
        let mut session = self.enter_private(founding, setup, Wish::Seat(seat))?;
        session.act(Action::Ready(true));
        Ok(session)
    }

    fn found(&self, bots: &[(Seat, Computer)], lang: Lang) -> Result<Box<Founding>, Reason> {
        let founding = Founding::new(self.id())?;
        for (seat, computer) in bots {
            self.crew.0.hire(&self.network.net, (founding.table(), *seat), computer, lang)?;
        }
        Ok(founding.into())
    }

    fn enter_private(
        &self,
        founding: Box<Founding>,
        setup: Setup,
        wish: Wish,
    ) -> Result<Session, Reason> {
        self.enter(
            Route::Found { founding, setup: setup.into(), public: false, password: None },
            wish,
        )
    }

    /// This profile's latest unfinished game.
    pub fn unfinished(&self) -> Result<Option<Ticket>, Reason> {
        Ticket::latest(self.profile.folder())
    }

    /// Goes back to an unfinished game, as its host or as a guest. Keys win the seats back.
    pub fn resume(&self, ticket: &Ticket) -> Result<Session, Reason> {
        self.go_back(ticket, Wish::Watch)
    }

    /// `wish` counts if the game has ended meanwhile.
    fn go_back(&self, ticket: &Ticket, wish: Wish) -> Result<Session, Reason> {
        let route = Route::Return { table: ticket.table, host: ticket.host };
        self.enter(route, wish).inspect_err(|reason| {
            if reason.is(Cause::NothingToResume) {
                self.abandon(ticket);
            }
        })
    }

    /// Stops offering an unfinished game. Its journal stays on the disk for a week.
    pub fn abandon(&self, ticket: &Ticket) {
        Ticket::remove(self.profile.folder(), ticket.table);
    }

    /// Returns at once. The session's first update is `Joined`, or `Closed` with the reason.
    pub fn join(
        &self,
        target: Target,
        password: Option<Password>,
        wish: Wish,
    ) -> Result<Session, Reason> {
        // A game of ours that runs there may need the votes in our journal.
        let journalled = |ticket: &Ticket| Journal::exists(self.profile.folder(), ticket.table);
        match self.ticket_for(target).filter(journalled).map(|ticket| self.go_back(&ticket, wish)) {
            Some(Err(reason)) if reason.is(Cause::NothingToResume) => {}
            Some(returned) => return returned,
            None => {}
        }
        let mut session = self.enter(Route::Remote(target, password), wish)?;
        session.store = Some(self.store.clone());
        Ok(session)
    }

    /// Only the hall can say which table an address leads to, so it is given a moment to fill.
    fn ticket_for(&self, target: Target) -> Option<Ticket> {
        let folder = self.profile.folder();
        if let Target::Table(table) = target {
            return Ticket::find(folder, table);
        }
        self.unfinished().ok()??;
        std::thread::sleep(HALL_FILLS.saturating_sub(self.started.elapsed()));
        let hall = self.hall();
        let mut there = hall.tables.iter().filter(|table| target.is_among(&table.addresses));
        there.find_map(|table| Ticket::find(folder, table.id))
    }

    pub fn id(&self) -> PersonId {
        self.me
    }

    fn enter(&self, route: Route, wish: Wish) -> Result<Session, Reason> {
        let (key, folder) = (self.profile.key(), self.profile.folder());
        let returns =
            if let Route::Return { table, host } = route { Some((table, host)) } else { None };
        let visit = |tell| {
            self.network.net.visit(
                (&key, folder),
                (self.profile.name(), self.profile.portrait()),
                route,
                wish,
                tell,
            )
        };
        let mut session =
            Session::open(self.id(), Some(folder.into()), wish, self.crew.0.clone(), visit)?;
        session.ledger_worker = Some(self.ledger_worker.clone());
        returns
            .into_iter()
            .for_each(|(table, host)| session.look_for(table, host.map(|(_, address)| address)));
        Ok(session)
    }
}
