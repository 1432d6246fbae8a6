//! A visit to a table, from joining to leaving.

use super::chat::Audience;
use super::context::Memory;
use super::cues::Cues;
use super::questions::Question;
use super::{GameScreen, Hands, Table, bar, call, reviewing};
use crate::client::{Command, Session, Update};
use crate::i18n::{Lang, tr};
use crate::net::code_of;
use crate::reason::Reason;
use crate::render::phones::Sign;
use crate::render::sound::Sound;
use crate::render::ui::{Cut, Ui};
use crate::render::viewer::{FindReplays, Viewer};
use crate::store::{Record, Settings};
use crate::table::TableId;

/// What the window should do after a frame of the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableAction {
    Stay,
    /// The screen answers these three itself.
    OpenPeople,
    OpenInvite,
    OpenToFriends,
    OpenPhones,
    /// Show the tournament, and call [`TableScreen::serve`] meanwhile: the game goes on.
    OpenTournament,
    OpenHelp,
    OpenSettings,
    OpenGameSettings,
    ToggleSound,
    Leave,
    /// Go to the hall, and keep the table waiting or its game for later.
    StepAway,
    /// Go to the hall, and call [`TableScreen::serve`] from then on.
    Serve,
    Quit,
}

pub struct TableScreen {
    session: Session,
    board: Option<Box<dyn GameScreen>>,
    /// Makes a game's board, at the start and after a change of game.
    screen: fn(&str) -> Option<Box<dyn GameScreen>>,
    game: Option<&'static str>,
    replays: FindReplays,
    memory: Memory,
    cues: Cues,
    /// The finished game, which hides the table until that needs its player again.
    review: Option<Viewer>,
    /// Leaving or quitting, asked for from outside the screen.
    going: Option<TableAction>,
    filled: bool,
}

impl TableScreen {
    /// Takes over a session that has joined its table.
    pub fn new(
        session: Session,
        screen: fn(&str) -> Option<Box<dyn GameScreen>>,
        replays: FindReplays,
    ) -> Self {
        let game = session.state().map(|state| state.game.id());
        Self {
            session,
            board: game.and_then(screen),
            screen,
            game,
            replays,
            memory: Memory::default(),
            cues: Cues::default(),
            review: None,
            going: None,
            filled: false,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn into_session(self) -> Session {
        self.session
    }

    /// The window is to close. A later frame returns `Quit`, once any question is answered.
    pub fn ask_to_quit(&mut self) {
        self.going = Some(TableAction::Quit);
    }

    /// Like [`Self::ask_to_quit`], for `Leave`.
    pub fn ask_to_leave(&mut self) {
        self.going = Some(TableAction::Leave);
    }

    /// False again if the player chose to stay.
    pub fn is_going(&self) -> bool {
        self.going.is_some()
            || matches!(self.memory.question, Some(Question::Go(_) | Question::NoHeir(_)))
    }

    /// Whether, since the last call, a guest has come with whom a game can start. A dialog that
    /// invites would then only hide Ready.
    pub fn has_just_filled(&mut self) -> bool {
        std::mem::take(&mut self.filled)
    }

    /// Whether the person at the screen is in a running game.
    pub fn is_playing(&self) -> bool {
        self.session.playing().is_some()
    }

    /// Tells it whether the window follows the tournament whose board it is.
    pub fn set_in_tournament(&mut self, followed: bool) {
        self.memory.in_tournament = followed;
    }

    /// When the game that we saw came to its end.
    pub fn ended_at(&self) -> Option<f64> {
        self.memory.lobby.ended_at
    }

    pub fn is_reviewing(&self) -> bool {
        self.review.is_some()
    }

    /// This table, if others can come to it.
    pub fn open_table(&self) -> Option<TableId> {
        let open = self.session.is_open() && self.session.reservation().is_none();
        self.session.address().and(self.session.table()).filter(|_| open)
    }

    /// The id of the game played here.
    pub fn game(&self) -> Option<&'static str> {
        self.session.state().map(|state| state.game.id())
    }

    /// What the table wants of a player who cannot see it.
    pub fn call(&self, lang: Lang) -> Option<String> {
        match self.memory.closed {
            Some(_) if self.memory.in_tournament => None,
            Some(_) => Some(tr!(lang, "table-closed-title")),
            None => call::of(lang, &self.session),
        }
    }

    /// Keeps a table that is out of sight going. Returns its id for as long as it needs us.
    pub fn serve(&mut self, ui: &mut Ui) -> Option<TableId> {
        while let Some(update) = self.poll() {
            if let Some(board) = &mut self.board {
                self.memory.chat.remark(board.follow(&update, &self.session));
            }
            self.follow(ui, update);
        }
        self.session.table().filter(|_| self.memory.closed.is_none())
    }

    /// Brings a table that was served out of sight back.
    pub fn come_back(&mut self) {
        self.session.stop_serving();
    }

    pub fn frame(&mut self, ui: &mut Ui, settings: &mut Settings, phones: Sign) -> TableAction {
        self.session.lang = ui.lang;
        self.catch_up(ui);
        if self.review(ui, settings) {
            return TableAction::Stay;
        }
        let hands =
            Hands { seat: self.session.playing(), paused: self.session.is_paused(), settings };
        if let Some((board, round)) = self.board.as_mut().zip(self.session.round_mut()) {
            board.run(ui, round, hands);
        }
        let mut area = ui.screen();
        let in_tournament = self.memory.in_tournament;
        let mut wanted = bar::draw(ui, &mut area, &self.session, settings, (phones, in_tournament));
        if std::mem::take(&mut self.memory.wants_tournament) {
            wanted = TableAction::Leave;
        }
        if std::mem::take(&mut self.memory.wants_settings) {
            wanted = TableAction::OpenGameSettings;
        }
        if wanted == TableAction::Leave && in_tournament && self.is_playing() {
            wanted = TableAction::OpenTournament;
        }
        if wanted == TableAction::OpenToFriends {
            self.session.send(Command::OpenToFriends);
        }
        if wanted == TableAction::Leave
            && (self.session.may_wait() || self.session.can_be_put_aside())
        {
            wanted = TableAction::StepAway;
        }
        wanted = self.going.take().unwrap_or(wanted);
        let view = self.session.predicted().or(self.session.view());
        let Some(state) = self.session.state() else { return wanted };

        let (session, memory) = (&self.session, &mut self.memory);
        let mut table =
            Table { session, state, memory, commands: Vec::new(), opponent: None, view, settings };
        table.mind_grade();
        if let Some(board) = &mut self.board {
            board.frame(ui, area, &mut table);
        }
        table.step_by_keys(ui);
        let action = table.questions(ui, wanted);
        let Table { commands, opponent, .. } = table;
        if let Some(opponent) = opponent {
            settings.computer = opponent;
        }
        commands.into_iter().for_each(|command| self.session.send(command));
        let session = &self.session;
        if session.has_updates()
            || session.is_saving()
            || (session.awaits_answer() && session.is_linked())
        {
            ui.keep_moving();
        }
        if action == TableAction::Serve {
            self.session.send(Command::Serve);
        }
        if matches!(action, TableAction::Leave | TableAction::Quit) {
            self.session.leave(|_, update| {
                if let Update::Trouble(reason) = update {
                    ui.toast(reason.message(ui.lang));
                }
            });
        }
        action
    }

    /// Says whether the viewer has the window.
    fn review(&mut self, ui: &mut Ui, settings: &mut Settings) -> bool {
        let lobby = &mut self.memory.lobby;
        let together = std::mem::take(&mut lobby.wants_company);
        if let Some(other) = self.session.review_partner()
            && (together || self.session.is_asked_to_review())
            && !std::mem::replace(&mut lobby.was_invited, true)
            && !together
        {
            ui.speaker.play(Sound::Offer);
            ui.toast(tr!(ui.lang, "review-invited", name = other.label()));
            lobby.result_tab = true;
        }
        if std::mem::take(&mut lobby.wants_review) || together {
            let opened = self.session.finished_game().map(|record| {
                let viewer = Viewer::of_record(&record, self.replays, ui.lang)?;
                Ok::<_, Reason>(if together {
                    viewer.with(self.session.review_together()?)
                } else {
                    viewer
                })
            });
            self.review =
                opened.and_then(|it| it.map_err(|why| ui.refuse(why.message(ui.lang))).ok());
        }
        if let Some(path) = self.memory.wants_record.take() {
            let opened =
                Record::load(&path).and_then(|it| Viewer::of_record(&it, self.replays, ui.lang));
            self.review = opened.map_err(|why| ui.refuse(why.message(ui.lang))).ok();
        }
        let running = self.session.state().is_none_or(|state| state.running().is_some());
        // The dialog that says so would open unseen.
        let closed = matches!(self.memory.question, Some(Question::Closed(_)));
        let Some(mut viewer) =
            self.review.take().filter(|_| !running && !closed && self.going.is_none())
        else {
            return false;
        };
        let mut area = ui.screen();
        let strip = area.cut_bottom(reviewing::HEIGHT);
        // First, so that its chat box gets the keys before the viewer does.
        let moves_on = self.with_table(settings, |table| table.review_strip(ui, strip));
        let stays = viewer.frame_at_table(ui, area, &self.session, settings);
        self.with_table(settings, |table| table.requests_over(ui, area));
        let stays = stays && !self.memory.wants_tournament;
        self.review = (stays && moves_on == Some(false)).then_some(viewer);
        self.review.is_some()
    }

    fn with_table<T>(
        &mut self,
        settings: &Settings,
        draw: impl FnOnce(&mut Table) -> T,
    ) -> Option<T> {
        let (session, memory) = (&self.session, &mut self.memory);
        let (state, view) = (session.state()?, session.view());
        let mut table =
            Table { session, state, memory, commands: Vec::new(), opponent: None, view, settings };
        let drawn = draw(&mut table);
        table.commands.into_iter().for_each(|command| self.session.send(command));
        Some(drawn)
    }

    /// The next update, with the board of the game that it belongs to.
    fn poll(&mut self) -> Option<Update> {
        let update = self.session.poll()?;
        if self.game != self.game() {
            self.game = self.game();
            self.board = self.game.and_then(self.screen);
            (self.memory.turned, self.memory.tab) = (0, 0);
        }
        Some(update)
    }

    fn catch_up(&mut self, ui: &mut Ui) {
        let (mut seat, private) = (self.session.seat(), self.session.is_private());
        while let Some(update) = self.poll() {
            if std::mem::replace(&mut seat, self.session.seat()) != seat {
                self.memory.turned = 0;
            }
            if let Some(board) = &mut self.board {
                self.memory.chat.remark(board.follow(&update, &self.session));
                self.cues.follow(&update, &self.session, board.as_ref());
            }
            self.follow(ui, update);
        }
        if let Some(address) = self.session.address().filter(|_| private) {
            ui.toast(tr!(ui.lang, "table-opened", code = code_of(address)));
        }
        if let Some(board) = &self.board {
            self.cues.play(&ui.speaker, &self.session, board.as_ref());
        }
    }

    fn follow(&mut self, ui: &mut Ui, update: Update) {
        let memory = &mut self.memory;
        // A line half typed would otherwise swallow the first keys of a round.
        if matches!(update, Update::Started { .. })
            && self.session.seat().and(self.session.round()).is_some()
        {
            ui.blur();
        }
        let hushed = self.board.as_ref().is_some_and(|board| board.hushes());
        if let Some(sentence) = update.sentence(ui.lang).filter(|_| !hushed) {
            if self.session.is_concerned(&update) {
                ui.toast(sentence);
            }
            memory.chat.note(update.clone());
        }
        match update {
            Update::Position { .. } | Update::Configured { .. } | Update::Reloaded { .. } => {
                memory.moves.reviewing = None;
                memory.lobby = Default::default();
                memory.question.take_if(|question| matches!(question, Question::Resign));
            }
            Update::Over(_) => {
                memory.moves.reviewing = None;
                memory.lobby.game_over(ui.time());
            }
            Update::Chat { from, text, aside } => memory.chat.hear(
                &from,
                &text,
                if aside { Audience::Spectators } else { Audience::All },
            ),
            Update::Whisper { from, text } => memory.chat.hear(&from, &text, Audience::Allies),
            Update::Seats(_) => {
                let Some(state) = self.session.state() else { return };
                let before =
                    std::mem::replace(&mut memory.seated, state.seats.iter().flatten().count());
                let enough = state.game.live().is_some() || state.free_seat().is_none();
                if enough && before > 0 && memory.seated > before {
                    memory.question.take_if(|question| matches!(question, Question::Invite(_)));
                    self.filled = true;
                }
            }
            Update::SeatDenied(why) => memory.question = Some(Question::SeatDenied(why.reason)),
            Update::Engine(why) => memory.question = Some(Question::Engine(why.reason)),
            Update::Refused { why, chat } => {
                if chat {
                    memory.chat.restore_refused();
                }
                ui.refuse(why.message);
            }
            Update::Trouble(reason) if !memory.troubles.contains(&reason) => {
                memory.troubles.push(reason);
            }
            Update::Closed(why) => {
                let seats = self.session.state().map_or(0, |state| state.terms.seats);
                memory.closed = Some((0..seats).map(|seat| self.session.dial(seat)).collect());
                // A tournament's boards close as a matter of course.
                memory.question = (!memory.in_tournament).then_some(Question::Closed(why.reason));
            }
            _ => {}
        }
    }
}
