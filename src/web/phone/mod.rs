//! One phone's thread: its identity, the table at which it is, and the screen that it is shown.
//!
//! Signing in and leaving wait for the disk and the table, so each phone has a thread to itself.

mod finding;
mod tournaments;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use serde_json::json;

use super::ask::{Ask, NewTable, WaitingChoice};
use super::following::Following;
use super::guests::{Guest, Guests};
use super::line::{Farewell, Line, Order};
use super::screen::{self, NOTHING, part};
use super::sitting::{Notice, Sitting};
use crate::client::{Command, Identity, Pace, QuickMatch, Session, Update};
use crate::i18n::{Lang, tr};
use crate::net::{HallView, Password, PeopleView, Target};
use crate::reason::{Cause, Reason};
use crate::store::{Kept, Place, Record, Ticket};
use crate::table::{PersonId, Portrait, TableId, Wish};

/// How often the hall, and whatever counts down in words, is looked at.
const TICK: Duration = Duration::from_millis(200);
/// A page that hears nothing for three of these connects again.
const BEAT: Duration = Duration::from_secs(2);
/// A phone that stays away is signed out, so that it frees its place, and its game can be claimed.
pub const PATIENCE_IN_HALL: Duration = Duration::from_secs(60);
pub const PATIENCE_AT_TABLE: Duration = Duration::from_secs(300);
/// An entrant's phone lies locked between rounds, and must not lose its place among the phones.
pub const PATIENCE_FOR_ENTRANT: Duration = Duration::from_secs(1800);
const NOTICE_LASTS: Duration = Duration::from_secs(4);
const MOST_NOTICES: usize = 3;

/// What a phone is told of a fault on the lender's disk, whose paths are none of its business.
pub fn veiled(reason: &Reason) -> Reason {
    if reason.value("path").is_none() {
        return reason.clone();
    }
    log::warn!("for a phone: {}", reason.message(Lang::En));
    Reason::new("phone_lenders_disk")
}

pub fn run(guests: &Guests, line: &Line, orders: &Receiver<Order>) {
    /// Even after a panic, the page must not wait for a thread that has gone.
    struct Ends<'a>(&'a Line);
    impl Drop for Ends<'_> {
        fn drop(&mut self) {
            self.0.end(Farewell::Failed);
        }
    }
    let _ends = Ends(line);
    match Phone::sign_in(guests, line) {
        Ok(phone) => phone.run(orders),
        Err(reason) => log::error!("a phone cannot sign in: {}", reason.message(Lang::En)),
    }
}

struct Phone<'a> {
    // Before the identity, so that tables are left while it is signed in.
    sitting: Option<Sitting>,
    /// A table that waits for players while the phone is elsewhere.
    waiting: Option<Sitting>,
    search: Option<QuickMatch>,
    /// Whom to challenge once our new table stands.
    rival: Option<PersonId>,
    /// The tables that the phone has left, and whose players still need it as their host.
    serving: Vec<Session>,
    followed: Vec<Following>,
    /// The tournaments that it has entered, as they were when it last followed them.
    kept: Vec<Kept>,
    /// The one whose page stands in for the hall, and the one whose page was last made.
    viewed: Option<TableId>,
    last_in_sight: Option<TableId>,
    identity: Identity,
    guests: &'a Guests,
    line: &'a Line,
    /// The table last asked for, and whether with a password.
    request: Option<(Target, Wish, bool)>,
    /// That table wants a password; with why the last one failed.
    locked: Option<Option<Reason>>,
    unfinished: Option<Ticket>,
    place: Option<Place>,
    notices: VecDeque<(u64, Instant, Notice)>,
    noticed: u64,
    /// What the screen was last made from. None has it all made anew.
    shown: Option<(Arc<HallView>, Arc<PeopleView>)>,
    stream: u64,
    ticked: Instant,
    beat: (u64, Instant),
}

impl<'a> Phone<'a> {
    fn sign_in(guests: &'a Guests, line: &'a Line) -> Result<Self, Reason> {
        let roster = guests.store.roster();
        let account = roster.accounts.iter().find(|account| account.id() == line.id);
        let account =
            account.ok_or_else(|| Reason::new("no_such_profile").with("name", line.id))?;
        let identity = guests.client.sign_in(guests.store.choose(account, None)?, Lang::Zh)?;
        identity.set_pace(Pace::Window);
        identity.appear();
        let mut phone = Self {
            sitting: None,
            waiting: None,
            search: None,
            rival: None,
            serving: Vec::new(),
            followed: Vec::new(),
            kept: Vec::new(),
            viewed: None,
            last_in_sight: None,
            identity,
            guests,
            line,
            request: None,
            locked: None,
            unfinished: None,
            place: Place::load(&guests.store, line.id).unwrap_or_default(),
            notices: VecDeque::new(),
            noticed: 0,
            shown: None,
            stream: 0,
            ticked: Instant::now(),
            beat: (0, Instant::now()),
        };
        let recent = phone.place.filter(|it| Record::now().abs_diff(it.noted) < super::PLACE_KEPT);
        let viewed = recent.and_then(|place| place.tournament);
        phone.recall_tournaments(viewed).unwrap_or_else(|reason| phone.refuse(&reason));
        phone.go_back(recent).unwrap_or_else(|reason| phone.refuse(&reason));
        Ok(phone)
    }

    /// To the table at which the phone was when it was last signed in.
    fn go_back(&mut self, recent: Option<Place>) -> Result<(), Reason> {
        self.unfinished = self.identity.unfinished()?;
        let last = self.place;
        self.place.take_if(|place| place.tournament == Some(place.table));
        match (last, &self.unfinished) {
            (Some(place), Some(ticket)) if !ticket.solo || ticket.table == place.table => {
                self.obey(Ask::Resume(true))
            }
            (Some(Place { table, seat, .. }), _) if recent.and(self.place).is_some() => {
                self.join(Target::Table(table), seat.map_or(Wish::Watch, Wish::Seat), None)
            }
            _ => Ok(()),
        }
    }

    fn run(mut self, orders: &Receiver<Order>) {
        while !self.line.has_ended() {
            // Before the orders: looking for updates may swallow an order's nudge.
            while let Some(update) = self.sitting.as_mut().and_then(|it| it.session.poll()) {
                self.follow(update);
            }
            if let Ok(order) = orders.try_recv() {
                self.take(order);
                continue;
            }
            self.mind_finding();
            self.mind_tournaments();
            self.show();
            let most = if self.search.is_some() { QuickMatch::PACE } else { TICK };
            match &mut self.sitting {
                Some(sitting) => {
                    sitting.session.wait(most).into_iter().for_each(|it| self.follow(it))
                }
                None => orders.recv_timeout(most).into_iter().for_each(|order| self.take(order)),
            }
        }
        let runs = self.sitting.as_ref().is_some_and(|it| it.session.playing().is_some());
        match self.line.farewell() {
            Some(Farewell::Removed) => {
                self.viewed = None;
                self.leave(false);
                self.keep_place(None);
            }
            Some(Farewell::Idle) if !runs => self.leave(false),
            _ => {}
        }
    }

    fn take(&mut self, order: Order) {
        match order {
            Order::Open(stream, lang) => {
                self.stream = stream;
                self.speak(lang);
            }
            Order::Asks(asks) => {
                for ask in asks {
                    self.obey(ask).unwrap_or_else(|reason| self.refuse(&reason));
                }
            }
            Order::Record(format, answer) => {
                let sitting = self.sitting.as_ref().ok_or_else(|| Reason::new("phone_no_record"));
                let _gave_up = answer.send(sitting.and_then(|it| it.download(format)));
            }
            Order::End => {}
        }
    }

    fn speak(&mut self, lang: Lang) {
        (self.identity.lang, self.shown) = (lang, None);
        self.sitting.iter_mut().chain(&mut self.waiting).for_each(|sitting| sitting.speak(lang));
    }

    fn obey(&mut self, ask: Ask) -> Result<(), Reason> {
        let people = self.identity.people_handle();
        match ask {
            Ask::Lang(lang) => self.speak(lang),
            Ask::Join { table, seat, watch } => {
                let wish = if watch { Wish::Watch } else { seat.map_or(Wish::Any, Wish::Seat) };
                return self.join(Target::Table(table), wish, None);
            }
            Ask::Password(text) => {
                let asked = self.locked.take().and(self.request);
                self.shown = None;
                if let Some(((target, wish, _), text)) = asked.zip(text) {
                    return self.join(target, wish, Password::new(&text)?);
                }
            }
            Ask::Create(table) => return self.create(&table),
            Ask::Challenge(rival, table) => {
                self.create(&table)?;
                self.rival = Some(rival);
            }
            Ask::Quick(game) => return self.quick_match(&game),
            Ask::Waiting(choice) => return self.obey_waiting(choice),
            Ask::Tournament(ask) => return self.obey_tournament(ask),
            Ask::StepAway => self.step_away(),
            Ask::Invitation(from, false) => people.answer(from, false),
            Ask::Invitation(from, true) => {
                let view = people.view();
                let invitation = view.invitations.iter().find(|it| it.from == from);
                let invitation = invitation.ok_or_else(|| Reason::new("invitee_gone"))?;
                return self.join(self.identity.accept(invitation), Wish::Any, None);
            }
            Ask::SayInHall(text) => return people.say(&text),
            Ask::MuteInHall(id, muted) if people.view().person(id).is_some() => {
                people.mute(id, muted)
            }
            Ask::MuteInHall(..) => return Err(Reason::new("invitee_gone")),
            Ask::Resume(resumes) => {
                let ticket = self.unfinished.take().filter(|_| self.sitting.is_none());
                let ticket = ticket.ok_or_else(|| Reason::of(Cause::NothingToResume))?;
                self.shown = None;
                match resumes {
                    true => self.sit(self.identity.resume(&ticket)?),
                    false => {
                        self.identity.abandon(&ticket);
                        self.return_to_hall();
                    }
                }
            }
            Ask::Leave => {
                self.give_up_search();
                self.leave(true);
            }
            ask => {
                let sitting =
                    self.sitting.as_mut().ok_or_else(|| Reason::of(Cause::TableClosed))?;
                return sitting.obey(ask);
            }
        }
        Ok(())
    }

    /// Leaves any table at which that costs no game.
    fn make_way(&mut self) -> Result<(), Reason> {
        if self.sitting.as_ref().is_some_and(|sitting| sitting.session.playing().is_some()) {
            return Err(Reason::new("phone_in_game"));
        }
        self.give_up_search();
        self.leave(true);
        (self.request, self.locked, self.rival) = (None, None, None);
        Ok(())
    }

    fn join(
        &mut self,
        target: Target,
        wish: Wish,
        password: Option<Password>,
    ) -> Result<(), Reason> {
        let session = self.sitting.as_ref().map(|it| &it.session).filter(|it| it.is_open());
        if session.and_then(Session::table).is_some_and(|table| target == Target::Table(table)) {
            return Ok(());
        }
        self.make_way()?;
        let waiting = self.waiting.as_ref().and_then(|it| it.session.table());
        if waiting.map(Target::Table) == Some(target) {
            return self.obey_waiting(WaitingChoice::Back);
        }
        let served =
            self.serving.iter().position(|it| it.table().map(Target::Table) == Some(target));
        self.request = Some((target, wish, password.is_some()));
        let mut session = match served {
            Some(at) => self.serving.remove(at),
            None => self.identity.join(target, password, wish)?,
        };
        session.stop_serving();
        self.sit(session);
        Ok(())
    }

    fn create(&mut self, table: &NewTable) -> Result<(), Reason> {
        let ((setup, wish), password) = (table.setup()?, Password::new(&table.password)?);
        self.make_way()?;
        self.sit(match table.computer {
            Some(level) => self.identity.against(setup, &level.into())?,
            None => self.identity.host(setup, password, wish, &[])?,
        });
        Ok(())
    }

    fn sit(&mut self, session: Session) {
        (self.sitting, self.shown) = (Some(Sitting::new(session)), None);
    }

    /// With `serves`, a table that needs its host goes on in the background.
    fn leave(&mut self, serves: bool) {
        let Some(Sitting { mut session, .. }) = self.sitting.take() else { return };
        if serves && session.is_needed() && self.serving.is_empty() {
            session.send(Command::Serve);
            self.serving.push(session);
        } else {
            session.leave(|_, _| {});
        }
        self.return_to_hall();
    }

    fn return_to_hall(&mut self) {
        self.identity.served = self.serving.iter().filter_map(Session::table).collect();
        (self.sitting, self.shown) = (None, None);
        self.unfinished = self.identity.unfinished().unwrap_or_default();
        self.keep_place(None);
    }

    fn follow(&mut self, update: Update) {
        let Some(sitting) = &mut self.sitting else { return };
        if let (Update::Closed(why), None) = (&update, sitting.session.state()) {
            match self.request {
                Some((.., true)) => self.locked = Some(Some(why.reason.clone())),
                Some(_) if why.reason.is(Cause::PasswordNeeded) => self.locked = Some(None),
                // A board closes when its round moves on, and the tournament's page says so.
                None if self.viewed.is_some() && why.reason.is(Cause::TableClosed) => {}
                _ => self.refuse(&why.reason),
            }
            return self.return_to_hall();
        }
        let starts = matches!(update, Update::Started { .. });
        let notice = sitting.follow(update);
        let Sitting { session, .. } = sitting;
        // The way back to a board is through its tournament.
        let here = session.table().filter(|_| session.is_open() && session.reservation().is_none());
        let (seat, noted) = (session.seat(), Record::now());
        let place = here.map(|table| Place { table, seat, noted, tournament: None });
        let spot = |place: Option<Place>| place.map(|it| (it.table, it.seat));
        if session.state().is_some() && (starts || spot(place) != spot(self.place)) {
            self.keep_place(place);
        }
        notice.into_iter().for_each(|notice| self.notify(notice));
    }

    fn keep_place(&mut self, place: Option<Place>) {
        self.place = place;
        let (tournament, noted) = (self.viewed, Record::now());
        let page = tournament.map(|table| Place { table, seat: None, noted, tournament });
        let place = place.map(|place| Place { tournament, ..place }).or(page);
        Place::keep(place, self.identity.profile.folder()).unwrap_or_else(|why| self.refuse(&why));
    }

    fn refuse(&mut self, reason: &Reason) {
        self.notify(Notice::refusal(reason, self.identity.lang));
    }

    fn notify(&mut self, notice: Notice) {
        self.noticed += 1;
        self.notices.push_back((self.noticed, Instant::now(), notice));
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
    }

    fn tick(&mut self) {
        let absence = self.line.absence();
        self.identity.appear_as(absence.map_or(Portrait::PHONE, |_| Portrait::PHONE_AWAY));
        for news in self.identity.late_results() {
            self.notify(Notice::plain(news.sentence));
            self.unfinished = self.identity.unfinished().unwrap_or_default();
        }
        self.notices.retain(|(_, since, _)| since.elapsed() < NOTICE_LASTS);
        self.serving.retain_mut(|session| {
            while session.poll().is_some() {}
            session.is_open()
        });
        self.identity.served = self.serving.iter().filter_map(Session::table).collect();
        let Some(absence) = absence else { return };
        self.sitting.iter_mut().for_each(Sitting::let_go);
        let session = self.sitting.as_ref().map(|sitting| &sitting.session);
        let patience = match session {
            Some(session) if session.playing().is_some() => PATIENCE_AT_TABLE,
            _ if self.is_expected() => PATIENCE_FOR_ENTRANT,
            Some(_) => PATIENCE_AT_TABLE,
            None => PATIENCE_IN_HALL,
        };
        if absence >= patience
            && self.serving.is_empty()
            && !session.is_some_and(|it| it.lacks_heir() || it.is_entrusted())
        {
            self.line.end(Farewell::Idle);
        }
    }

    fn show(&mut self) {
        let (lang, afresh) = (self.identity.lang, self.shown.is_none());
        let ticks = afresh || self.ticked.elapsed() >= TICK;
        let beats = afresh || self.beat.1.elapsed() >= BEAT;
        let mut parts = Vec::new();
        if ticks {
            self.ticked = Instant::now();
            self.tick();
            parts.extend(self.hall_parts());
        }
        if ticks || self.sitting.as_ref().is_some_and(|it| it.changed) {
            parts.extend(self.tournament_parts(afresh));
        }
        if beats {
            self.beat = (self.beat.0 + 1, Instant::now());
            let (name, lender) = (self.identity.profile.name(), self.guests.lender());
            let trust = tr!(lang, "phone-trust", name = &*lender);
            parts.push(part("me", json!({"run": self.line.run, "id": self.line.id, "name": name, "lender": lender, "trust": trust})));
            parts.push(part("beat", self.beat.0));
        }
        if afresh {
            parts.push(screen::catalogue(lang));
            let why = self.locked.as_ref().map(|why| why.as_ref().map(|why| why.message(lang)));
            parts.push(part("locked", why.map(|why| json!({ "why": why }))));
        }
        match &mut self.sitting {
            Some(sitting) => parts.extend(screen::of_table(sitting, ticks, beats)),
            None if afresh => {
                let seeking = self.seeking();
                parts.extend(screen::TABLE_PARTS.map(|name| match name {
                    "entering" => part(name, &seeking),
                    _ => (name, NOTHING.into()),
                }));
            }
            None => {}
        }
        parts.push(self.waiting_part());
        let notices = self.notices.iter().map(|(serial, _, notice)| (serial, notice));
        parts.push(part("notices", notices.collect::<Vec<_>>()));
        self.line.show(self.stream, parts);
    }

    /// Those of the hall's parts that may have changed.
    fn hall_parts(&mut self) -> Vec<screen::Part> {
        let (lang, hall, people) =
            (self.identity.lang, self.identity.hall(), self.identity.people());
        let guest = Guest {
            id: self.line.id,
            name: self.identity.profile.name().clone(),
            away: self.line.is_away(),
            activity: people.online.first().map(|me| me.activity.clone()).unwrap_or_default(),
        };
        self.line.report(guest, self.sitting.as_ref().map(|sitting| sitting.session.nudger()));
        let before = self.shown.replace((hall.clone(), people.clone()));
        let (mut parts, in_hall) = (Vec::new(), self.sitting.is_none() && self.viewed.is_none());
        let tables_differ = before.as_ref().is_none_or(|(shown, _)| !Arc::ptr_eq(shown, &hall));
        // A person's card and an invitation both tell of a table.
        if before.is_none_or(|(_, shown)| !Arc::ptr_eq(&shown, &people))
            || tables_differ && (in_hall || !people.invitations.is_empty())
        {
            parts.extend(screen::of_people(&people, &hall, in_hall, lang));
        }
        if in_hall && tables_differ {
            parts.extend(screen::of_hall(&hall, self.line.id, lang));
            parts.push(screen::tournament::posters(&hall, lang));
        }
        parts.push(screen::unfinished(self.unfinished.as_ref(), lang));
        parts
    }
}
