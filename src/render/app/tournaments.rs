//! The ways into a tournament and out of it. The window follows one at a time.

use std::time::Duration;

use super::App;
use super::attendance::Attendance;
use crate::client::Identity;
use crate::i18n::tr;
use crate::net::Target;
use crate::reason::Reason;
use crate::render::pages::Pages;
use crate::render::tournament::card::{Card, Choice, Tie};
use crate::render::ui::Ui;
use crate::store::{Kept, Ticket};
use crate::table::{Nickname, TableId};
use crate::tournament::{Plan, Status};

/// The hall offers an unfinished one for so long after its last change. The profile has them all.
const OFFERED_FOR: Duration = Duration::from_secs(15 * 24 * 3600);
/// Seconds in which a tournament may take us back to our game, before the hall offers that itself.
const FIRST_WORD: f64 = 3.0;

pub enum Way {
    /// With whether the organiser plays.
    Organise(Box<Plan>, bool),
    /// With whether to enter.
    Follow(Target, bool),
    Return(Box<Kept>),
}

/// What ends our part in the tournament that is followed.
pub enum Parting {
    Quit,
    SignOut,
    Stop,
    Switch(Way),
}

#[derive(Default)]
pub struct Tournaments {
    /// The unfinished ones that this profile organises or plays in.
    offers: Vec<(Kept, Tie)>,
    dismissed: Vec<TableId>,
    /// Those that are over, whose games there is no going back to.
    finished: Vec<TableId>,
    /// Those at whose boards a restart has cut a game short.
    interrupted: Vec<TableId>,
    /// The class or dormitory that this profile gave last.
    pub team: Nickname,
    question: Option<Parting>,
    /// The question about quitting has been answered, and the next ones may be asked.
    quits: bool,
    pub failure: Option<Reason>,
}

impl Tournaments {
    pub fn new(identity: &Identity) -> Self {
        let tickets = Ticket::all(identity.profile.folder()).unwrap_or_default();
        let interrupted = tickets.iter().filter_map(|ticket| ticket.tournament).collect();
        let mut tournaments = Self { interrupted, ..Self::default() };
        tournaments.read(identity);
        tournaments
    }

    /// The profile's page tells of files that cannot be read.
    fn read(&mut self, identity: &Identity) {
        let (all, folder) = (identity.tournaments().0, identity.profile.folder());
        let own = |kept: &Kept| {
            kept.tournament
                .player_of(identity.id())
                .and_then(|me| kept.tournament.player(me))
                .cloned()
        };
        self.team = all
            .iter()
            .filter_map(own)
            .map(|it| it.team)
            .find(|it| !it.is_empty())
            .unwrap_or_default();
        let (finished, unfinished): (Vec<_>, _) =
            all.into_iter().partition(|it| it.tournament.is_over());
        self.finished = finished.iter().map(id_of).collect();
        let offer = |kept: Kept| {
            let age = kept.path(folder).metadata().and_then(|it| it.modified()).ok()?.elapsed();
            let tie = match kept.is_organised_in(folder) {
                true => Tie::Organised,
                false => {
                    own(&kept).filter(|it| it.status != Status::Withdrawn).map(|_| Tie::Entered)?
                }
            };
            (age.unwrap_or_default() < OFFERED_FOR).then_some((kept, tie))
        };
        let wanted = unfinished.into_iter().filter(|kept| !self.dismissed.contains(&id_of(kept)));
        self.offers = wanted.filter_map(offer).collect();
    }

    fn take_offer(&mut self, id: TableId) -> Option<Kept> {
        let at = self.offers.iter().position(|(kept, _)| id_of(kept) == id)?;
        Some(self.offers.remove(at).0)
    }
}

fn id_of(kept: &Kept) -> TableId {
    kept.tournament.charter.id
}

impl App {
    /// Tells the hall of our own tournaments, and takes an entrant back into one that goes on.
    pub(super) fn offer_tournaments(&mut self, ui: &mut Ui) {
        let own = &mut self.tournaments;
        if self.attendance.is_none() && !own.offers.is_empty() {
            let listed = self
                .identity
                .hall()
                .tournaments
                .iter()
                .filter(|it| !it.silent)
                .map(|it| it.id)
                .collect::<Vec<_>>();
            let entered =
                own.offers.iter().filter(|(_, tie)| *tie == Tie::Entered).map(|it| id_of(&it.0));
            let due =
                entered.into_iter().find(|id| listed.contains(id) || own.interrupted.contains(id));
            if let Some(kept) = due.and_then(|id| own.take_offer(id)) {
                self.set_out(ui, Way::Return(kept.into()), false);
            }
        }
        let (own, lang) = (&self.tournaments, ui.lang);
        let followed = self.attendance.as_ref().and_then(|it| {
            let mut card = Card::known(lang, it.session.tournament()?, Tie::Followed);
            card.news = it.news.as_ref().map(|news| (news.headline.clone(), news.urgent));
            Some(card)
        });
        let offers = own.offers.iter().map(|(kept, tie)| Card::known(lang, &kept.tournament, *tie));
        self.hall.tournaments = followed.into_iter().chain(offers).collect();

        let attended = self
            .attendance
            .as_ref()
            .filter(|it| it.session.is_linked() || ui.is_before(it.since + FIRST_WORD));
        let organised =
            own.offers.iter().filter(|(_, tie)| *tie == Tie::Organised).map(|it| id_of(&it.0));
        let minded = attended.and_then(|it| it.id()).into_iter().chain(organised);
        self.hall.leave_games_to(minded.chain(own.finished.iter().copied()).collect());
    }

    pub(super) fn choose_card(&mut self, ui: &mut Ui, id: TableId, choice: Choice) {
        let followed = self.attendance.as_ref().is_some_and(|it| it.id() == Some(id));
        let offered = self.tournaments.offers.iter().find(|(kept, _)| id_of(kept) == id);
        match (choice, offered) {
            (Choice::Dismiss, _) if followed => self.part(ui, Parting::Stop),
            (Choice::Dismiss, _) => {
                self.tournaments.dismissed.push(id);
                self.tournaments.take_offer(id);
            }
            (_, Some((kept, _))) => self.go_to(ui, Way::Return(kept.clone().into())),
            _ => self.go_to(ui, Way::Follow(Target::Table(id), choice == Choice::Enter)),
        }
    }

    pub(super) fn go_to(&mut self, ui: &mut Ui, way: Way) {
        let is_meant = |it: &&mut Box<Attendance>| match &way {
            Way::Follow(Target::Table(id), _) => it.id() == Some(*id),
            Way::Follow(target, _) => target.is_among(it.session.address().as_slice()),
            Way::Return(kept) => it.id() == Some(id_of(kept)),
            Way::Organise(..) => false,
        };
        match self.attendance.as_mut().filter(is_meant) {
            Some(it) => (it.shown, self.profile) = (true, None),
            None => self.part(ui, Parting::Switch(way)),
        }
    }

    fn set_out(&mut self, ui: &mut Ui, way: Way, shown: bool) {
        let (session, enters) = match way {
            Way::Organise(plan, plays) => (self.identity.organise(*plan), plays),
            Way::Follow(target, enters) => (self.identity.follow_tournament(target), enters),
            Way::Return(kept) => (self.identity.return_to(*kept), false),
        };
        let Ok(mut session) = session.map_err(|why| self.tournaments.failure = Some(why)) else {
            return;
        };
        if enters {
            session.enter(&self.identity, self.tournaments.team.clone());
        }
        let attendance = Attendance::new(ui, &self.identity, session, shown);
        attendance.id().and_then(|id| self.tournaments.take_offer(id));
        self.attendance = Some(attendance.into());
        if shown {
            (self.pages, self.profile) = (Pages::default(), None);
        }
    }

    pub(super) fn stop_attending(&mut self) {
        let Some(it) = self.attendance.take() else { return };
        // An entrant who has gone must not be taken straight back.
        self.tournaments.dismissed.extend(it.id().filter(|_| !it.session.runs_here()));
        self.table.iter_mut().for_each(|table| table.set_in_tournament(false));
        drop(it);
        self.tournaments.read(&self.identity);
    }

    /// Asks first, if others count on this window.
    pub(super) fn part(&mut self, ui: &mut Ui, parting: Parting) {
        // An entrant is taken back at the next start.
        let ends = matches!(parting, Parting::Quit | Parting::SignOut);
        match self
            .attendance
            .as_ref()
            .is_some_and(|it| it.binds() && (it.session.runs_here() || !ends))
        {
            true => self.tournaments.question = Some(parting),
            false => self.carry_out(ui, parting),
        }
    }

    fn carry_out(&mut self, ui: &mut Ui, parting: Parting) {
        match parting {
            Parting::Quit => self.tournaments.quits = true,
            Parting::SignOut => self.signed_out = true,
            Parting::Stop => self.stop_attending(),
            Parting::Switch(way) => {
                self.stop_attending();
                self.set_out(ui, way, true);
            }
        }
    }

    /// Shows any question or failure. Takes the window's close button, and passes it on once the
    /// organiser has agreed.
    pub(super) fn ask_about_tournament(&mut self, ui: &mut Ui, closing: bool) -> bool {
        let lang = ui.lang;
        if closing {
            self.part(ui, Parting::Quit);
        }
        self.tournaments.failure.take_if(|why| {
            let (title, yes) = (tr!(lang, "contest-failed"), tr!(lang, "ui-understood"));
            ui.confirm("tournament.failed", &title, &why.message(lang), &yes, None).is_some()
        });
        let session = self.attendance.as_ref().map(|it| &it.session);
        let name =
            session.and_then(|it| it.tournament()).map(|it| it.title(lang)).unwrap_or_default();
        let role = if session.is_some_and(|it| it.runs_here()) { "organiser" } else { "entrant" };
        if let Some(parting) = self.tournaments.question.take() {
            let [title, text] = ["", "-text"]
                .map(|it| tr!(lang, &format!("contest-part-{role}{it}"), name = &name));
            let yes = match parting {
                Parting::Quit => "table-quit",
                Parting::SignOut => "profile-switch",
                Parting::Stop | Parting::Switch(_) => "contest-part-yes",
            };
            match ui.confirm(
                "tournament.part",
                &title,
                &text,
                &tr!(lang, yes),
                Some(&tr!(lang, "table-stay")),
            ) {
                Some(true) => self.carry_out(ui, parting),
                Some(false) => {}
                None => self.tournaments.question = Some(parting),
            }
        }
        std::mem::take(&mut self.tournaments.quits)
    }
}
