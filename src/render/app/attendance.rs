//! The tournament that the window follows, whatever screen is shown.

use super::App;
use super::seating::Seating;
use super::tournaments::Parting;
use crate::client::projector::Subject;
use crate::client::{Identity, TournamentSession, TournamentUpdate};
use crate::i18n::{Lang, tr};
use crate::render::sound::Sound;
use crate::render::table::TableScreen;
use crate::render::tournament::{Action, Announcement, Around, News, TournamentScreen};
use crate::render::ui::Ui;
use crate::table::TableId;
use crate::tournament::Status;

pub struct Attendance {
    // Before the session, so that no board outlives the way to it.
    pub seating: Seating,
    pub session: TournamentSession,
    screen: TournamentScreen,
    /// In place of the hall.
    pub shown: bool,
    /// Even in place of our own board, whose game goes on. True inside once that has called.
    pub over_board: Option<bool>,
    /// As of this frame.
    pub news: Option<News>,
    announcement: Option<Announcement>,
    /// How many waited for admission when we last looked.
    knocking: usize,
    pub since: f64,
}

impl Attendance {
    pub fn new(ui: &Ui, identity: &Identity, session: TournamentSession, shown: bool) -> Self {
        Self {
            seating: Seating::default(),
            session,
            screen: TournamentScreen::new(identity.id()),
            shown,
            over_board: None,
            news: None,
            announcement: None,
            knocking: 0,
            since: ui.time(),
        }
    }

    pub fn id(&self) -> Option<TableId> {
        Some(self.session.tournament()?.charter.id)
    }

    /// Whether the table is one of its boards.
    pub fn has(&self, table: &TableScreen) -> bool {
        table.session().reservation().is_some_and(|it| Some(it.tournament) == self.id())
    }

    /// What an update asks of an organiser who is looking elsewhere.
    fn for_the_desk(&mut self, lang: Lang, update: &TournamentUpdate) -> Option<String> {
        let now =
            self.session.tournament().filter(|it| self.session.organises() && !it.is_over())?;
        match update {
            TournamentUpdate::Entrants => {
                let count = now.players.iter().filter(|it| it.status == Status::Waiting).count();
                let more = std::mem::replace(&mut self.knocking, count) < count;
                more.then(|| tr!(lang, "desk-knocking", count = count))
            }
            TournamentUpdate::Standings if now.round()?.is_complete() => {
                Some(tr!(lang, "desk-round-complete", round = now.rounds.len()))
            }
            _ => None,
        }
    }

    /// Whether others count on this window: it runs the tournament, or its person is to play.
    pub fn binds(&self) -> bool {
        let Some(tournament) = self.session.tournament().filter(|it| !it.is_over()) else {
            return false;
        };
        let own = self.session.player().and_then(|me| tournament.player(me));
        self.session.runs_here() || own.is_some_and(|it| it.status != Status::Withdrawn)
    }
}

impl App {
    pub(super) fn shows_tournament(&self) -> bool {
        self.attendance.as_ref().is_some_and(|it| match self.table {
            Some(_) => it.over_board.is_some(),
            None => it.shown && self.projector.is_none(),
        })
    }

    /// Before any screen is drawn.
    pub(super) fn attend(&mut self, ui: &mut Ui) {
        let in_sight = self.shows_tournament() || self.projector.is_some();
        let Some(it) = &mut self.attendance else { return };
        it.session.lang = ui.lang;
        let mut stirred = false;
        while let Some(update) = it.session.poll() {
            it.session.tournament().inspect(|now| it.screen.follow(&update, now));
            if let Some(text) = it.for_the_desk(ui.lang, &update).filter(|_| !in_sight) {
                ui.toast(text);
            }
            match update {
                TournamentUpdate::Refused(why) => ui.refuse(why.message),
                TournamentUpdate::Trouble(reason) => self.warnings.push_back(reason),
                TournamentUpdate::Announced(text) if !it.session.organises() => {
                    ui.speaker.play(Sound::Offer);
                    it.announcement = Some(Announcement::new(ui, &text));
                }
                TournamentUpdate::Paired => stirred = true,
                TournamentUpdate::Standings => {
                    stirred |= it.session.tournament().is_some_and(|it| it.is_over());
                }
                TournamentUpdate::Closed(why) => {
                    self.tournaments.failure = Some(why.reason);
                    return self.stop_attending();
                }
                _ => {}
            }
        }
        it.news = it.screen.news(ui.lang, &it.session);
        // Nothing takes them anywhere: a bye, a real board, or the end.
        let unseated = it.session.player().is_some() && it.session.own_table().is_none();
        if let Some(news) = it.news.as_ref().filter(|_| stirred && unseated) {
            news.urgent.then(|| ui.speaker.play(Sound::Offer));
            (!in_sight).then(|| ui.toast(news.headline.clone()));
        }
        if let Some(table) = &mut self.table {
            table.set_in_tournament(it.has(table));
        }
        self.mind_seat(ui);
    }

    pub(super) fn show_tournament(&mut self, ui: &mut Ui) {
        let Some(it) = &mut self.attendance else { return };
        let mut around = Around { phones: self.phones.sign(), ..Around::default() };
        if let Some(table) = &mut self.table {
            table.serve(ui);
            (around.playing, around.call) = (true, table.call(ui.lang));
            if it.over_board.replace(around.call.is_some()) == Some(false) && around.call.is_some()
            {
                ui.speaker.play(Sound::YourTurn);
            }
            it.over_board.take_if(|_| !table.is_playing() || table.is_going());
        }
        let action = match it.session.tournament() {
            Some(now) => it.screen.frame(ui, &self.identity, (now, Some(&it.session)), &around),
            None => TournamentScreen::connecting(ui),
        };
        match action {
            Some(Action::Back) if around.playing => it.over_board = None,
            // Its organiser stays, so that all can fetch the final table.
            Some(Action::Back) if it.binds() || it.session.runs_here() => it.shown = false,
            // The answer may be that we are in.
            Some(Action::Back) if it.session.awaits_answer() && it.session.is_linked() => {
                it.shown = false
            }
            Some(Action::Back) => self.stop_attending(),
            Some(Action::Send(request)) => it.session.send(request),
            Some(Action::Enter) => it.session.enter(&self.identity, self.tournaments.team.clone()),
            Some(Action::Seat) => it.seating.wanted = true,
            Some(Action::Watch(board)) => self.watch_board(ui, board),
            Some(Action::Phones) => self.phones.open(&self.identity),
            Some(Action::Project) => self.project(Subject::Attended),
            Some(Action::Help) => self.open_help(),
            Some(Action::Stop) => self.part(ui, Parting::Stop),
            Some(Action::Return) | None => {}
        }
    }

    /// Over every screen.
    pub(super) fn show_announcement(&mut self, ui: &mut Ui) {
        if let Some(it) = &mut self.attendance {
            it.announcement.take_if(|announcement| !announcement.draw(ui));
        }
    }
}
