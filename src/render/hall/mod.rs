//! The first screen: the tables on the network, and the ways to open or join one.

mod banner;
mod bars;
mod card;
mod create;
mod dialogs;
mod doctor;
mod grid;
mod habits;
mod join;
mod lesson;
mod people;
mod person;
mod quick;
mod resume;
mod seating;
mod solo;
mod talk;

use self::create::CreateDialog;
use self::dialogs::{Dialog, clicked_card, library_for_dropped_file, wait_for, wait_for_own};
use self::doctor::DoctorDialog;
use self::habits::Habits;
use self::join::{AskDialog, Joining, Request};
use super::computer::{self, ComputerForm};
use super::pages::Turn;
use super::tournament::PlanForm;
use super::tournament::card::{Card, Choice};
use super::training::TrainingPage;
use super::ui::{Cut, Rect, Ui};
use crate::client::{Identity, QuickMatch, Session};
use crate::games::{CATALOGUE, Game};
use crate::i18n::{Lang, tr};
use crate::net::{HallView, Invitation, Reach, Target};
use crate::store::{Opponent, Ticket};
use crate::table::{Options, PersonId, TableId, Wish};
use crate::tournament::Plan;

/// Seconds for which the hall is empty before it offers to find out why.
const SUSPICIOUS: f64 = 10.0;

pub enum HallAction {
    /// The session has been let in, and its `Joined` update taken.
    Enter(Box<Session>),
    /// The same for a quick match, which goes on while the table is short of players.
    Found(Box<Session>, Box<QuickMatch>),
    /// To the table that waits out of sight.
    Return,
    Invite(PersonId),
    /// With whether the organiser plays.
    Organise(Box<Plan>, bool),
    /// A typed code or address is a tournament's.
    Follow(Target),
    Tournament(TableId, Choice),
    Lesson(Target),
    Open(Turn),
    OpenHelp,
    OpenPhones,
    OpenSettings,
    OpenProfile,
    Project,
    ToggleSound,
}

pub struct HallScreen {
    reach: Reach,
    grid: grid::Grid,
    people: people::People,
    /// What one click plays against the computer, unless a game's chip is chosen.
    solo: solo::Solo,
    dialog: Option<Dialog>,
    habits: Habits,
    unfinished: resume::Unfinished,
    /// When the hall last had a table or another person in it, or opened.
    occupied: Option<f64>,
    /// Our table that waits out of sight, and the id of its game.
    pub waiting: Option<(TableId, &'static str)>,
    /// Those that this profile has a part in, whether or not they are announced.
    pub tournaments: Vec<Card>,
}

impl HallScreen {
    pub fn new(reach: Reach) -> Self {
        Self {
            reach,
            grid: grid::Grid::default(),
            people: people::People::default(),
            solo: (CATALOGUE[0], None),
            dialog: None,
            habits: Habits::default(),
            unfinished: resume::Unfinished::default(),
            occupied: None,
            waiting: None,
            tournaments: Vec::new(),
        }
    }

    /// Sets out for the table to which we are invited.
    pub fn accept(&mut self, ui: &Ui, identity: &Identity, invitation: &Invitation) {
        let name = tr!(ui.lang, "card-untitled", host = &invitation.label);
        let request = Request { target: identity.accept(invitation), wish: Wish::Any, name };
        self.dialog = Some(wait_for(Joining::ask(ui, identity, request, None), "join-failed"));
        self.unfinished.searched = true;
    }

    /// The table has gone out of sight, and what it was at the end is the last choice of rules.
    pub fn come_from(&mut self, session: &Session) {
        (self.unfinished.searched, self.occupied) = (false, None);
        let chosen = session.hosts() && (session.address().is_some() || session.at_one_screen());
        session
            .state()
            .filter(|_| chosen)
            .into_iter()
            .for_each(|it| self.habits.remember(it.setup.clone()));
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// A dialog must not wait behind a table, nor a search go on there.
    pub fn close_dialog(&mut self) {
        self.dialog = None;
    }

    /// These tournaments take their players back to their boards, and the hall offers no second way.
    pub fn leave_games_to(&mut self, tournaments: Vec<TableId>) {
        if self.unfinished.minded != tournaments {
            let is_theirs = |it: &Ticket| it.tournament.is_some_and(|id| tournaments.contains(&id));
            self.dialog.take_if(|it| matches!(it, Dialog::Resume(ticket) if is_theirs(ticket)));
            (self.unfinished.minded, self.unfinished.searched) = (tournaments, false);
        }
    }

    /// Stops offering a game whose result has come meanwhile.
    pub fn forget_finished(&mut self, identity: &Identity) {
        let folder = identity.profile.folder();
        self.dialog.take_if(
            |it| matches!(it, Dialog::Resume(ticket) if !Ticket::exists(folder, ticket.table)),
        );
        self.unfinished.searched = false;
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        identity: &Identity,
        opponent: &mut Opponent,
        phones: super::phones::Sign,
    ) -> Option<HallAction> {
        let hall = identity.hall();
        let (bar, margin) = if ui.compact() { (44.0, 12.0) } else { (60.0, 24.0) };
        let mut room = ui.screen();
        let in_bar = bars::top_bar(ui, room.cut_top(bar), margin, &identity.profile, phones);
        let network = self.network(ui.lang, &hall);
        let in_bar =
            bars::status_line(ui, room.cut_bottom(28.0), margin, network, hall.tables.len())
                .or(in_bar);

        let mut room = room.inset(margin, 0.0);
        let column = people::place(ui, &mut room);
        let chosen = self.grid.game();
        let in_banner = banner::draw(ui, &mut room, identity, (chosen, self.solo), opponent);
        let company = identity.people().others().iter().any(|it| it.lender.is_none());
        let tournaments = self.cards(ui.lang, &hall);
        if company
            || !hall.tables.is_empty()
            || !hall.lessons.is_empty()
            || !tournaments.is_empty()
            || self.occupied.is_none()
        {
            self.occupied = Some(ui.time());
        }
        let suspicious = self.occupied.is_some_and(|since| !ui.is_before(since + SUSPICIOUS));
        self.grid.chips(ui, &mut room, &hall);
        self.offer_unfinished(ui, &mut room, identity);
        let on_card = self.grid.draw(ui, room, margin, (&tournaments, &hall), identity);
        if suspicious && grid::offer_check(ui, room, margin) {
            self.dialog = Some(Dialog::Doctor(DoctorDialog::default()));
        }
        if let Some((id, label)) =
            self.people.draw(ui, column, identity, self.grid.game().map(Game::id))
        {
            self.dialog = Some(Dialog::Person(id, label));
        }
        if self.dialog.is_none() {
            self.dialog = library_for_dropped_file(ui, identity);
        }
        let action = self.run_dialog(ui, identity, opponent);

        if let Some(grid::Click::Tournament(id, choice)) = on_card {
            return Some(HallAction::Tournament(id, choice));
        }
        if let Some(grid::Click::Lesson(id)) = on_card {
            return Some(HallAction::Lesson(Target::Table(id)));
        }
        if let Some(grid::Click::Table(table, click)) = on_card {
            if self.waits_at(table.id) {
                return Some(HallAction::Return);
            }
            self.dialog = Some(clicked_card(ui, identity, table, click));
        }
        self.dialog = Some(match in_bar.or(in_banner) {
            None => return action,
            Some(bars::Click::Records) => {
                return Some(HallAction::Open(Turn::Records(Box::default())));
            }
            Some(bars::Click::Study) => return Some(HallAction::Open(TrainingPage::front())),
            Some(bars::Click::Heroes) => return Some(HallAction::Open(Turn::Heroes)),
            Some(bars::Click::Projector) => return Some(HallAction::Project),
            Some(bars::Click::Phones) => return Some(HallAction::OpenPhones),
            Some(bars::Click::Help) => return Some(HallAction::OpenHelp),
            Some(bars::Click::Settings) => return Some(HallAction::OpenSettings),
            Some(bars::Click::Sound) => return Some(HallAction::ToggleSound),
            Some(bars::Click::Profile) => return Some(HallAction::OpenProfile),
            Some(bars::Click::Quick(game)) if self.waiting.is_some_and(|it| it.1 == game.id()) => {
                return Some(HallAction::Return);
            }
            Some(bars::Click::Quick(game)) => match identity.quick_match(game, Options::QUIET) {
                Ok(search) => Dialog::Quick(search.into()),
                Err(reason) => Dialog::Failed("quick-failed", reason),
            },
            Some(bars::Click::Create) => Dialog::Create(self.create(false).into()),
            Some(bars::Click::Organise) => {
                Dialog::Organise(PlanForm::new(chosen.unwrap_or(CATALOGUE[0])).into())
            }
            Some(bars::Click::OneScreen) => Dialog::Create(self.create(true).into()),
            Some(bars::Click::Level) => Dialog::Level(ComputerForm::new(opponent, None)),
            Some(bars::Click::Computer((game, style), grade)) => {
                opponent.grade = grade.or(opponent.grade);
                self.solo = (game, style);
                let mut setup = computer::untimed(game);
                style.into_iter().for_each(|style| setup.rules.set(solo::STYLE, style));
                let session = identity.against(setup, &computer::chosen(opponent, game));
                wait_for_own(ui, session, game.id(), "create-failed")
            }
            Some(bars::Click::Practice(game)) => {
                let session = identity.at_one_screen(self.habits.practice(game)?);
                wait_for_own(ui, session, game.id(), "create-failed")
            }
            Some(bars::Click::Library(game, open)) => {
                Dialog::Library(game, open(ui, identity.profile.folder(), None))
            }
            Some(bars::Click::Address) => Dialog::Ask(AskDialog::new(ui, None).into()),
        });
        None
    }

    /// Our own tournaments, and then the others of the game that is shown.
    fn cards(&self, lang: Lang, hall: &HallView) -> Vec<Card> {
        let listed = hall.tournaments.iter().filter(|it| {
            let wanted = self.grid.game().is_none_or(|game| game.id() == it.summary.setup.game);
            wanted && !it.silent && self.tournaments.iter().all(|own| own.id != it.id)
        });
        let listed = listed.filter_map(|it| Card::listed(lang, it));
        self.tournaments.iter().cloned().chain(listed).collect()
    }

    fn waits_at(&self, table: TableId) -> bool {
        self.waiting.is_some_and(|(waiting, _)| waiting == table)
    }

    fn create(&self, one_screen: bool) -> CreateDialog {
        let suits = if one_screen { create::shares_a_screen } else { |_: &dyn Game| true };
        CreateDialog::new(one_screen, self.habits.next(self.grid.game(), suits).as_ref())
    }

    fn offer_unfinished(&mut self, ui: &mut Ui, room: &mut Rect, identity: &Identity) {
        if self.dialog.is_none() {
            let failed = |reason| Some(Dialog::Failed("window-warning", reason));
            self.dialog =
                self.unfinished.search(identity).map_or_else(failed, |it| it.map(Dialog::Resume));
        }
        match self.unfinished.row(ui, room, self.grid.game()) {
            Some((ticket, resume::Choice::Resume)) => {
                self.dialog = Some(self.resume(ui, identity, &ticket))
            }
            Some((ticket, _)) => self.dialog = Some(Dialog::GiveUp(ticket)),
            None => {}
        }
    }

    fn resume(&mut self, ui: &Ui, identity: &Identity, ticket: &Ticket) -> Dialog {
        self.unfinished.searched = false;
        wait_for_own(ui, identity.resume(ticket), &ticket.game, "resume-failed")
    }

    fn give_up(&mut self, identity: &Identity, ticket: &Ticket) {
        identity.abandon(ticket);
        self.unfinished.searched = false;
    }

    /// This computer's addresses in words, or what keeps it from seeing tables.
    fn network(&self, lang: Lang, hall: &HallView) -> Result<String, String> {
        let outward = hall.addresses.iter().filter(|address| !address.is_loopback());
        let addresses: Vec<_> = outward.map(ToString::to_string).collect();
        match &hall.notice {
            Some(notice) => Err(notice.message(lang)),
            None if self.reach == Reach::Loopback => Ok(tr!(lang, "hall-loopback")),
            None if addresses.is_empty() => Err(tr!(lang, "hall-offline")),
            None => Ok(tr!(lang, "hall-addresses", addresses = addresses.join(" / "))),
        }
    }
}

/// A chip for each game, with the id `PREFIX.game.ID`.
fn game_chips(lang: Lang, games: &[&dyn Game], prefix: &str) -> Vec<(String, String)> {
    let chip = |id| (format!("{prefix}.game.{id}"), tr!(lang, &format!("game-{id}")));
    games.iter().map(|game| chip(game.id())).collect()
}
