//! What the window shows: the hall, a page or a table, under the dialogs that belong to none.

mod attendance;
mod finding;
mod lessons;
mod projecting;
mod seating;
mod tournaments;
mod waiting;

use std::collections::VecDeque;
use std::path::PathBuf;

use self::attendance::Attendance;
use self::lessons::Dismissal;
use self::tournaments::{Parting, Tournaments, Way};
use self::waiting::Waiting;
use super::catalogue;
use super::desktop::set_fullscreen;
use super::hall::{HallAction, HallScreen};
use super::help::Reader;
use super::invitations::Invitations;
use super::pages::Pages;
use super::phones::{Lead, Phones};
use super::profile::{Answer, Editor, PageAction, ProfilePage};
use super::projector::Projector;
use super::records::Picker;
use super::serving::Serving;
use super::settings::SettingsDialog;
use super::table::{TableAction, TableScreen};
use super::ui::palette::PAPER;
use super::ui::{KeyCode, Tint, Ui};
use super::viewer::Viewer;
use crate::client::projector::Subject;
use crate::client::{Client, Identity, Launch, Pace, QuickMatch, Session};
use crate::games::Rules;
use crate::i18n::tr;
use crate::net::Invitation;
use crate::reason::{Cause, Reason};
use crate::store::{Settings, SignIn, Volumes, archive};

pub struct App {
    // Before the table, so that no phone takes it over as the program ends.
    phones: Phones,
    // Before the identity, so that a table is left while the network still runs.
    table: Option<Box<TableScreen>>,
    waiting: Option<Waiting>,
    /// The player has asked to go back to it, and the table in sight is being left.
    returning: bool,
    search: Option<Box<QuickMatch>>,
    serving: Serving,
    projector: Option<Box<Projector>>,
    /// As the window is.
    full_screen: bool,
    attendance: Option<Box<Attendance>>,
    tournaments: Tournaments,
    /// The viewer that is in a lesson.
    classroom: Option<Box<Viewer>>,
    /// Its teacher is choosing what to show next.
    picker: Option<Box<Picker>>,
    dismissal: Option<Dismissal>,
    pages: Pages,
    hall: HallScreen,
    invitations: Invitations,
    /// One that waits for the table to be left.
    accepted: Option<Invitation>,
    identity: Identity,
    settings: Settings,
    settings_dialog: Option<SettingsDialog>,
    help: Option<Reader>,
    welcome: Option<Editor>,
    profile: Option<ProfilePage>,
    /// The person wants to go on as someone else.
    pub signed_out: bool,
    /// Trouble with stored files, told one at a time.
    warnings: VecDeque<Reason>,
    /// Said once: every later change would fail for the same cause.
    settings_failed: bool,
}

impl App {
    pub fn start(ui: &mut Ui, launch: &Launch, signed_in: SignIn) -> Result<Self, Reason> {
        let mut identity = Client::start(launch)?.sign_in(signed_in, ui.lang)?;
        identity.set_pace(Pace::Window);
        let mut warnings = VecDeque::from(std::mem::take(&mut identity.warnings));
        let settings = Settings::load(&identity.profile).unwrap_or_else(|warning| {
            warnings.push_back(warning);
            Settings::default()
        });
        ui.lang = launch.lang.or(settings.lang).unwrap_or(ui.lang);
        ui.theme = settings.theme;
        if settings.full_screen {
            set_fullscreen(true);
        }
        let profile = &identity.profile;
        Ok(Self {
            phones: Phones::new(ui, &identity, launch.web_port),
            table: None,
            waiting: None,
            returning: false,
            search: None,
            serving: Serving::default(),
            projector: None,
            full_screen: settings.full_screen,
            attendance: None,
            tournaments: Tournaments::new(&identity),
            classroom: None,
            picker: None,
            dismissal: None,
            pages: Pages::default(),
            hall: HallScreen::new(launch.net.reach),
            welcome: (!profile.is_named()).then(|| Editor::of(profile)),
            profile: None,
            signed_out: false,
            invitations: Invitations::default(),
            accepted: None,
            identity,
            settings,
            settings_dialog: None,
            help: None,
            warnings,
            settings_failed: false,
        })
    }

    /// Draws one frame, and says whether the program goes on. `closing` is the window's close button.
    pub fn frame(&mut self, ui: &mut Ui, closing: bool) -> bool {
        self.serving.run(ui, &mut self.identity);
        if closing {
            (self.settings_dialog, self.help) = (None, None);
            self.phones.close();
        }
        let before = self.settings.clone();
        self.take_full_screen_key(ui);
        // Not during a drag, whose piece would be dropped on a hidden board.
        if ui.global_key(KeyCode::F1) && !ui.is_pressing() && self.help.take().is_none() {
            self.open_help();
        }
        (ui.animate, self.identity.lang) = (self.settings.animate, ui.lang);
        ui.pictures = self.settings.pictures;
        self.search_on(ui);
        self.offer_tournaments(ui);
        self.attend(ui);
        self.mind_lesson(ui);
        if !self.screen(ui) {
            return false;
        }
        self.mind_waiting(ui);
        self.projector.take_if(|_| self.table.is_some());
        // What is meant for one person waits while a room looks on.
        if self.projector.is_none() {
            self.show_announcement(ui);
            self.meet_people(ui);
        }
        if self.table.as_mut().is_some_and(|table| table.has_just_filled()) {
            self.phones.close();
        }
        let table = self.table.as_ref();
        let call = table.filter(|it| it.is_playing()).and_then(|it| it.call(ui.lang));
        let waiting = self.waiting.as_ref().and_then(|it| it.table.open_table());
        let attended =
            self.attendance.as_ref().filter(|it| table.map_or(it.shown, |table| it.has(table)));
        let lesson = self.projector.as_ref().and_then(|it| it.lesson()).or(self.lesson());
        let lesson = lesson.filter(|_| table.is_none()).and_then(|it| it.id());
        let lead = match (attended.and_then(|it| it.id()), lesson) {
            (Some(tournament), _) => Lead::Tournament(tournament),
            (None, Some(lesson)) => Lead::Lesson(lesson),
            (None, None) => Lead::Table(table.and_then(|it| it.open_table()).or(waiting)),
        };
        self.phones.frame(ui, &self.identity, lead, call.as_deref());
        if self.projector.is_none() {
            self.dialogs(ui);
        }
        self.help.take_if(|help| {
            let call = self.table.as_ref().and_then(|table| table.call(ui.lang));
            !help.frame(ui, &self.settings, call.as_deref())
        });
        let closing = self.ask_about_lesson(ui, closing);
        let closing = self.ask_about_tournament(ui, closing);
        if self.phones.lets_close(ui, closing) {
            self.put_aside(ui);
            self.table = self.table.take().or_else(|| self.unseen_table());
            let Some(table) = &mut self.table else { return false };
            table.ask_to_quit();
            ui.keep_moving();
        }
        if self.settings.ladder != before.ladder {
            self.identity.set_on_ladder(self.settings.ladder);
        }
        ui.theme = self.settings.theme;
        ui.speaker.set_volumes(self.settings.heard());
        self.fit_screen();
        if self.settings != before
            && let Err(warning) = self.settings.save(&self.identity.profile)
            && !std::mem::replace(&mut self.settings_failed, true)
        {
            self.warnings.push_back(warning);
        }
        true
    }

    /// What the table wants of a player who cannot see it.
    pub fn call(&self, ui: &Ui) -> Option<String> {
        let waiting = self.waiting.as_ref().and_then(|it| it.call(ui.lang));
        let table = || self.table.as_ref()?.call(ui.lang);
        self.tournament_call().or(waiting).or_else(table).or_else(|| self.lesson_call(ui.lang))
    }

    /// Keeps our row in others' halls up to date, and follows an invitation.
    fn meet_people(&mut self, ui: &mut Ui) {
        // Others are told of a newcomer under the name that they choose.
        if self.welcome.is_none() {
            self.identity.appear();
        }
        for news in self.identity.late_results() {
            ui.toast(news.sentence);
            self.hall.forget_finished(&self.identity);
        }
        // A quick match may have led there, or the table's card.
        let tables = self.table.iter().chain(self.waiting.as_ref().map(|it| &it.table));
        tables.filter_map(|it| it.open_table()).for_each(|it| self.identity.have_come_to(it));
        let busy = self.table.as_ref().is_some_and(|table| table.is_playing());
        if let Some(invitation) = self.invitations.frame(ui, &self.identity, busy) {
            self.table.iter_mut().for_each(|table| table.ask_to_leave());
            self.accepted = Some(invitation);
        }
        match (&self.table, self.accepted.take()) {
            (None, Some(invitation)) => {
                self.turn_to_hall();
                self.hall.accept(ui, &self.identity, &invitation);
            }
            (Some(table), accepted) if table.is_going() => self.accepted = accepted,
            _ => {}
        }
    }

    fn turn_to_hall(&mut self) {
        (self.pages, self.profile) = (Pages::default(), None);
        self.attendance.iter_mut().for_each(|it| it.shown = false);
    }

    fn open_help(&mut self) {
        let studied = self.pages.game().or(self.classroom.as_ref().map(|it| it.game()));
        let game = self.table.as_ref().map_or(studied, |table| table.game());
        let reader = Reader::new(catalogue::help(), game);
        self.help = Some(if self.shows_tournament() { reader.on_tournaments() } else { reader });
    }

    fn open_settings(&mut self) {
        self.settings_dialog = Some(SettingsDialog::new(catalogue::settings_pages(), self.rules()));
    }

    fn open_game_settings(&mut self) {
        let open = self.table.as_ref().and_then(|it| catalogue::find(it.game()?)?.settings);
        self.settings_dialog = open.map(|open| SettingsDialog::of_game(open, self.rules()));
    }

    /// Of the table in sight.
    fn rules(&self) -> Rules {
        let state = self.table.as_ref().and_then(|table| table.session().state());
        state.map(|state| state.setup.rules.clone()).unwrap_or_default()
    }

    fn toggle_sound(&mut self) {
        match self.settings.volumes {
            // There is nothing to turn back on.
            Volumes::OFF => self.open_settings(),
            _ => self.settings.muted ^= true,
        }
    }

    fn enter(&mut self, session: Session) {
        self.table = Some(screen_of(session));
    }

    fn screen(&mut self, ui: &mut Ui) -> bool {
        let archive = |path: &PathBuf| path.extension().is_some_and(|it| it == archive::EXTENSION);
        let tournament = self.shows_tournament();
        let lesson = self.shows_lesson();
        let free = self.table.is_none() && !tournament;
        if free && ui.is_uncovered() && ui.dropped_files().iter().any(archive) {
            self.profile.get_or_insert_default();
        }
        if free && self.profile.is_none() {
            self.pages.catch_files(ui, &self.identity);
        }
        let veil = 1.0
            - ui.appear(
                (
                    "screen",
                    self.table.is_some(),
                    tournament,
                    lesson,
                    self.profile.is_some(),
                    self.pages.depth(),
                ),
                200,
            );
        match &mut self.table {
            _ if tournament => self.show_tournament(ui),
            Some(table) => match table.frame(ui, &mut self.settings, self.phones.sign()) {
                TableAction::Stay
                | TableAction::OpenPeople
                | TableAction::OpenInvite
                | TableAction::OpenToFriends => {}
                TableAction::OpenPhones => self.phones.open(&self.identity),
                TableAction::OpenHelp => self.open_help(),
                TableAction::OpenSettings => self.open_settings(),
                TableAction::OpenGameSettings => self.open_game_settings(),
                TableAction::ToggleSound => self.toggle_sound(),
                TableAction::OpenTournament => {
                    self.attendance.iter_mut().for_each(|it| it.over_board = Some(true))
                }
                TableAction::Leave => self.leave_table(),
                TableAction::StepAway => self.step_away(ui),
                TableAction::Serve => {
                    self.take_table().into_iter().for_each(|table| self.serving.add(*table));
                    self.serving.run(ui, &mut self.identity);
                }
                TableAction::Quit => {
                    // Another table may still need us, and is asked about next.
                    self.table = self.unseen_table();
                    let Some(table) = &mut self.table else { return false };
                    table.ask_to_quit();
                }
            },
            None if self.projector.is_some() => self.show_projector(ui),
            None if self.profile.is_some() => self.profile_page(ui),
            None if lesson => self.show_lesson(ui),
            None if self.pages.depth() > 0 => {
                if let Some(session) = self.pages.frame(ui, &self.identity, &mut self.settings) {
                    self.enter(*session);
                }
            }
            None => match self.hall.frame(
                ui,
                &self.identity,
                &mut self.settings.computer,
                self.phones.sign(),
            ) {
                Some(HallAction::Enter(session)) => self.enter(*session),
                Some(HallAction::Found(session, search)) => self.enter_found(ui, *session, search),
                Some(HallAction::Organise(plan, plays)) => {
                    self.go_to(ui, Way::Organise(plan, plays))
                }
                Some(HallAction::Follow(target)) => self.go_to(ui, Way::Follow(target, false)),
                Some(HallAction::Tournament(id, choice)) => self.choose_card(ui, id, choice),
                Some(HallAction::Lesson(target)) => self.follow_lesson(target),
                Some(HallAction::Return) => self.returning = true,
                Some(HallAction::Invite(to)) => self.invite_to_waiting(ui, to),
                Some(HallAction::Open(turn)) => self.pages.turn(turn, &self.identity),
                Some(HallAction::OpenPhones) => self.phones.open(&self.identity),
                Some(HallAction::Project) => self.project(Subject::Hall),
                Some(HallAction::OpenHelp) => self.open_help(),
                Some(HallAction::OpenSettings) => self.open_settings(),
                Some(HallAction::ToggleSound) => self.toggle_sound(),
                Some(HallAction::OpenProfile) => self.profile = Some(ProfilePage::default()),
                None => self.table = self.serving.reminder(ui).map(Box::new),
            },
        }
        ui.fill(ui.screen(), 0.0, PAPER.alpha(veil));
        if free && self.table.is_none() && self.profile.is_none() {
            self.pages.attend(ui, &self.identity);
        }
        true
    }

    fn profile_page(&mut self, ui: &mut Ui) {
        match self.profile.as_mut().and_then(|page| page.frame(ui, &mut self.identity)) {
            Some(PageAction::Close) => self.profile = None,
            Some(PageAction::SignOut) => self.part(ui, Parting::SignOut),
            Some(PageAction::Return(kept)) => self.go_to(ui, Way::Return(kept)),
            Some(PageAction::Reload) => {
                Settings::load(&self.identity.profile).into_iter().for_each(|it| self.settings = it)
            }
            None => {}
        }
    }

    fn dialogs(&mut self, ui: &mut Ui) {
        let lang = ui.lang;
        let tell = |ui: &mut Ui, id, title, text: String| {
            ui.confirm(id, &tr!(lang, title), &text, &tr!(lang, "ui-understood"), None).is_some()
        };
        if let Some(warning) = self.warnings.front() {
            if tell(ui, "warning", "window-warning", warning.message(lang)) {
                self.warnings.pop_front();
            }
        } else if let Some(usual) = &self.identity.instead_of {
            let (usual, name) = (usual.to_string(), self.identity.profile.name().to_string());
            let text = tr!(lang, "window-second-copy-text", usual = usual, name = name);
            if tell(ui, "second-copy", "window-second-copy", text) {
                self.identity.instead_of = None;
            }
        } else if let Some(dialog) = &mut self.welcome {
            match dialog.frame(ui) {
                Some(Answer::Done(name, portrait, _)) => {
                    match self.identity.profile.restyle(name, portrait) {
                        Err(reason) if reason.is(Cause::ProfileNameTaken) => {
                            dialog.refusal = Some(reason)
                        }
                        saved => {
                            self.warnings.extend(saved.err());
                            self.welcome = None;
                        }
                    }
                }
                Some(Answer::Elsewhere) => self.signed_out = true,
                Some(Answer::Language(lang)) => (self.settings.lang, ui.lang) = (Some(lang), lang),
                Some(Answer::Cancelled) | None => {}
            }
        } else {
            self.settings_dialog.take_if(|dialog| dialog.frame(ui, &mut self.settings));
        }
    }
}

fn screen_of(session: Session) -> Box<TableScreen> {
    TableScreen::new(session, catalogue::screen, catalogue::replays).into()
}
