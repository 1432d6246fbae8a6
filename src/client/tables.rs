//! The ways to a table: opening one, joining one, and going back to one.

use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use ed25519_dalek::SigningKey;

use super::bot::Crew;
use super::{Command, Computer, Identity, Session};
use crate::entropy;
use crate::games::Seat;
use crate::games::table_rules::take_host_seat;
use crate::i18n::tr;
use crate::net::{Founding, JournalFolder, Password, Route, Target};
use crate::reason::{Cause, Reason};
use crate::store::{Journal, Ticket};
use crate::table::{Id, Portrait, Setup, TableId, Wish};

const HALL_FILLS: Duration = Duration::from_millis(400);

impl Identity {
    /// Opens a table on the network. The computer players take their seats before the host does.
    pub fn host(
        &self,
        mut setup: Setup,
        password: Option<Password>,
        wish: Wish,
        bots: &[(Seat, Computer)],
    ) -> Result<Session, Reason> {
        let wish = match (take_host_seat(setup.resolve()?.0, &mut setup.rules), wish) {
            (None, _) | (_, Wish::Watch) => wish,
            (Some(seat), Wish::Seat(other)) if seat != other => return Err(giver_seat(seat)),
            (Some(seat), _) if bots.iter().any(|(it, _)| *it == seat) => {
                return Err(giver_seat(seat));
            }
            (Some(seat), _) => Wish::Seat(seat),
        };
        let founding = self.found(bots)?;
        self.enter(Route::Found { founding, setup: setup.into(), public: true, password }, wish)
    }

    /// Opens a table that nobody else can find, with every seat ours. The game starts at once.
    pub fn at_one_screen(&self, mut setup: Setup) -> Result<Session, Reason> {
        let (game, _) = setup.resolve()?;
        if game.layouts().is_some() {
            return Err(Reason::new("secrets_at_one_screen"));
        }
        take_host_seat(game, &mut setup.rules);
        self.enter_private(Founding::new(self.id())?.into(), setup, Wish::All)
    }

    /// Opens a table that nobody else can find, with the first seat ours and the computer in as
    /// many as a game needs, unless odds say otherwise. It starts at once, unless we have a layout to choose.
    pub fn against(&self, mut setup: Setup, computer: &Computer) -> Result<Session, Reason> {
        let (game, terms) = setup.resolve()?;
        let needed = if game.live().is_some() { terms.seats.min(2) } else { terms.seats };
        let own = take_host_seat(game, &mut setup.rules).unwrap_or(0);
        let others = (0..needed).filter(|&seat| seat != own);
        let bots: Vec<_> = others.map(|seat| (seat, computer.clone())).collect();
        let mut session = self.enter_private(self.found(&bots)?, setup, Wish::Seat(own))?;
        // Seats cannot change once the game runs.
        session.report(self.standing(game));
        if game.layouts().is_none() {
            session.send(Command::Ready(true));
        }
        Ok(session)
    }

    /// Opens a table of two that nobody else can find, with `seat` ours, and starts at once.
    pub fn play_on(
        &self,
        setup: Setup,
        seat: Seat,
        computer: &Computer,
    ) -> Result<Session, Reason> {
        let founding = self.found(&[(1 - seat, computer.clone())])?;
        let mut session = self.enter_private(founding, setup, Wish::Seat(seat))?;
        session.send(Command::Ready(true));
        Ok(session)
    }

    fn found(&self, bots: &[(Seat, Computer)]) -> Result<Box<Founding>, Reason> {
        let founding = Founding::new(self.id())?;
        for (seat, computer) in bots {
            self.crew.hire(self.net(), (founding.table(), *seat), computer, self.lang)?;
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

    /// This profile's most pressing unfinished game.
    pub fn unfinished(&self) -> Result<Option<Ticket>, Reason> {
        Ok(self.all_unfinished()?.into_iter().next())
    }

    pub fn all_unfinished(&self) -> Result<Vec<Ticket>, Reason> {
        let mut tickets = Ticket::all(self.profile.folder())?;
        tickets.retain(|ticket| !self.served.contains(&ticket.table));
        Ok(tickets)
    }

    /// Goes back to an unfinished game, as its host or as a guest. Keys win the seats back.
    pub fn resume(&self, ticket: &Ticket) -> Result<Session, Reason> {
        self.go_back(ticket, Wish::Watch)
    }

    /// `wish` counts if the game has ended meanwhile.
    fn go_back(&self, ticket: &Ticket, wish: Wish) -> Result<Session, Reason> {
        if self.served.contains(&ticket.table) {
            return Err(Reason::new("already_here"));
        }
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
        self.rejoin(self.ticket_for(target), wish)
            .unwrap_or_else(|| self.enter(Route::Remote(target, password), wish))
    }

    /// A game of ours that runs there may need the votes in our journal.
    fn rejoin(&self, ticket: Option<Ticket>, wish: Wish) -> Option<Result<Session, Reason>> {
        let ticket = ticket.filter(|it| Journal::exists(self.profile.folder(), it.table))?;
        let is_gone = |reason: &Reason| reason.is(Cause::NothingToResume);
        Some(self.go_back(&ticket, wish)).filter(|it| !it.as_ref().is_err_and(is_gone))
    }

    /// From when the hall's list has had time to fill. That is now, unless the program is new.
    pub(super) fn hall_is_known(&self) -> Instant {
        (self.shared.started + HALL_FILLS).max(Instant::now())
    }

    /// Only the hall can say which table an address leads to, so it is given a moment to fill.
    fn ticket_for(&self, target: Target) -> Option<Ticket> {
        let folder = self.profile.folder();
        if let Target::Table(table) = target {
            return Ticket::find(folder, table);
        }
        self.unfinished().ok()??;
        std::thread::sleep(self.hall_is_known().saturating_duration_since(Instant::now()));
        let hall = self.hall();
        let mut there = hall.tables.iter().filter(|table| target.is_among(&table.addresses));
        there.find_map(|table| Ticket::find(folder, table.id))
    }

    /// Goes to one of the boards at a tournament's address, which seats us if we play there.
    pub(super) fn join_board(
        &self,
        table: TableId,
        address: SocketAddrV4,
    ) -> Result<Session, Reason> {
        self.rejoin(Ticket::find(self.profile.folder(), table), Wish::Watch)
            .unwrap_or_else(|| self.enter(self.route_to_board(table, address), Wish::Watch))
    }

    /// A board that its players have taken over is listed by itself.
    pub(super) fn route_to_board(&self, table: TableId, address: SocketAddrV4) -> Route {
        let hall = self.hall();
        let listed = hall.tables.iter().find(|it| it.after == Some(table) && !it.silent);
        Route::Board(table, listed.map_or(address, |it| it.addresses[0]))
    }

    /// Watches a table under a key of its own, which has no secret and keeps no record.
    pub fn look_on(&self, target: Target) -> Result<Session, Reason> {
        self.look_on_by(Route::Remote(target, None))
    }

    pub(super) fn look_on_by(&self, route: Route) -> Result<Session, Reason> {
        let key = SigningKey::from_bytes(&entropy::bytes()?);
        let (me, name) =
            (Id(key.verifying_key().to_bytes()), tr!(self.lang, "tournament-onlooker"));
        let (looks, folder) = ((&name.into(), Portrait::ONLOOKER), self.profile.folder());
        let profile = (&key, &JournalFolder::new(folder));
        let visit = |tell| self.net().visit(profile, looks, route, Wish::Watch, tell);
        Session::open((me, self.lang), None, Wish::Watch, Crew::default(), visit)
    }

    pub(super) fn enter(&self, route: Route, wish: Wish) -> Result<Session, Reason> {
        let returns = match route {
            Route::Return { table, host } => Some((table, host)),
            Route::Referee { table, new: None, .. } => Some((table, None)),
            _ => None,
        };
        let looks = (self.profile.name(), self.profile.portrait());
        let key = self.profile.key();
        let visit = |tell| self.net().visit((&key, &self.journals), looks, route, wish, tell);
        let own = Some((self.recorder.clone(), self.shared.bell.clone()));
        let mut session =
            Session::open((self.id(), self.lang), own, wish, self.crew.clone(), visit)?;
        if let Some((table, host)) = returns {
            session.look_for(table, host.map(|(_, address)| address));
        }
        Ok(session)
    }
}

fn giver_seat(seat: Seat) -> Reason {
    Reason::new("giver_seat").with("seat", seat)
}
