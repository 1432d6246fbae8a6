//! What a board and the panels know of the table during one frame.

use std::path::PathBuf;

use super::absence::Stall;
use super::chat::Chat;
use super::grades::Relay;
use super::lobby::Lobby;
use super::moves::MoveList;
use super::questions::Question;
use crate::client::{Captions, Command, Session};
use crate::games::clock::Dial;
use crate::games::{Seat, View};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::render::ui::{Scroll, Ui};
use crate::store::{Opponent, Settings};
use crate::table::{Person, TableState};

/// What the panels keep between frames.
#[derive(Default)]
pub(super) struct Memory {
    pub chat: Chat,
    pub moves: MoveList,
    pub lobby: Lobby,
    pub stall: Stall,
    pub relay: Option<Relay>,
    pub watchers: Scroll,
    pub tab: usize,
    /// How many seats were taken when they last changed.
    pub seated: usize,
    /// By how many seats the board is turned from one's own.
    pub turned: Seat,
    pub question: Option<Question>,
    /// Failures to save, each once, and how many of them have been acknowledged.
    pub troubles: Vec<Reason>,
    pub troubles_told: usize,
    /// Once the visit is over, each seat's time left as it was then.
    pub closed: Option<Vec<Option<Dial>>>,
    /// It is a board of the tournament that the window follows, and leads back there.
    pub in_tournament: bool,
    pub wants_tournament: bool,
    pub wants_settings: bool,
    /// A stored record to show in the viewer.
    pub wants_record: Option<PathBuf>,
}

pub struct Table<'a> {
    pub session: &'a Session,
    pub state: &'a TableState,
    pub(super) memory: &'a mut Memory,
    /// What to ask of the table once the frame is drawn.
    pub(super) commands: Vec<Command>,
    /// A computer player chosen in this frame, or a result against one, to be remembered.
    pub(super) opponent: Option<Opponent>,
    /// The latest game, with one's own move made even if the host has yet to confirm it.
    /// A real-time game has none, but a round in the session.
    pub view: Option<&'a dyn View>,
    pub settings: &'a Settings,
}

impl Table<'_> {
    /// The seat to draw nearest.
    pub fn bottom(&self) -> Seat {
        let seat = self.own_seat().or(self.session.sits_behind());
        (seat.unwrap_or(0) + self.memory.turned) % self.state.terms.seats
    }

    /// A loser who has made way still sees the finished game from where they played it.
    pub(super) fn own_seat(&self) -> Option<Seat> {
        let played = || self.state.latest.as_ref()?.seat_of(self.session.me());
        self.session.seat().or_else(|| self.memory.lobby.ended_at.and_then(|_| played()))
    }

    /// Brings the next seat to the bottom.
    pub fn turn_board(&mut self) {
        self.memory.turned = (self.memory.turned + 1) % self.state.terms.seats;
    }

    /// Chooses one's layout for the next game. One that breaks a rule is refused with a toast.
    pub fn set_layout(&mut self, text: String) {
        self.commands.push(Command::Layout(Some(text)));
    }

    /// The seat of the person at the screen, while that seat is in a running game.
    pub fn playing(&self) -> Option<Seat> {
        self.session.playing()
    }

    pub(super) fn is_in(&self, seat: Seat) -> bool {
        self.view.is_some_and(|view| view.is_in(seat))
    }

    /// How many moves of the view the board should show.
    pub fn shown_plies(&self) -> usize {
        self.memory.moves.reviewing.map_or(self.plies(), |shown| shown.min(self.plies()))
    }

    /// Whether the person at the screen may move on the position shown. A move that is made
    /// without a link stops their clock, and is sent when the link is back.
    pub fn may_move(&self) -> bool {
        self.session.is_my_turn()
            && self.is_open()
            && !self.session.has_moved()
            && self.session.predicted().is_none()
            && self.memory.moves.reviewing.is_none()
    }

    /// Sends a move, or says why it would be refused.
    pub fn play(&mut self, ui: &mut Ui, text: String) {
        let Some(view) = self.view else { return };
        match view.predict(&text) {
            Ok(_) => self.commands.push(Command::Move(text)),
            Err(reason) => ui.refuse(reason.message(ui.lang)),
        }
    }

    /// Answers a touch of a piece that cannot be moved. `otherwise` is why, on one's own turn.
    pub fn refuse_touch(&mut self, ui: &mut Ui, otherwise: Reason) {
        let lang = ui.lang;
        let why = if self.memory.moves.reviewing.is_some() {
            tr!(lang, "table-touch-reviewing")
        } else if self.turn().is_none() {
            Reason::new("no_game").message(lang)
        } else if self.session.seat().is_none() {
            tr!(lang, "table-touch-watching")
        } else if self.playing().is_none() {
            Reason::new("seat_out").message(lang)
        } else if !self.session.is_linked() && !self.may_move() {
            tr!(lang, "table-link-lost")
        } else if self.session.is_paused() {
            Reason::new("game_paused").message(lang)
        } else if self.is_gathering() {
            Reason::new("layouts_missing").message(lang)
        } else if !self.may_move() {
            Reason::new("not_your_turn").message(lang)
        } else {
            otherwise.message(lang)
        };
        ui.refuse(why);
    }

    /// Whether the players share this screen, so that nobody else can come or talk.
    pub fn at_one_screen(&self) -> bool {
        self.session.at_one_screen()
    }

    pub(super) fn holds(&self, seat: Seat) -> bool {
        self.state.holds(self.session.me(), seat)
    }

    /// With a host's say. A player who has taken a tournament's board over has none.
    pub fn is_host(&self) -> bool {
        self.session.hosts() && !self.is_reserved()
    }

    /// Whether it is a tournament's board, whose seats and rules nobody here can change.
    pub fn is_reserved(&self) -> bool {
        self.state.reservation.is_some()
    }

    /// What an empty seat's card says in place of a name.
    pub fn vacancy(&self, lang: Lang, seat: Seat) -> String {
        match self.captions(lang).kept_for(seat) {
            Some(name) => tr!(lang, "at-board-kept", name = name),
            None => tr!(lang, "table-free-seat"),
        }
    }

    pub fn is_open(&self) -> bool {
        self.memory.closed.is_none()
    }

    /// Whether the table is open and no game runs.
    pub(super) fn between_games(&self) -> bool {
        self.is_open() && self.state.running().is_none()
    }

    /// The seat to move, while a game runs.
    pub fn turn(&self) -> Option<Seat> {
        self.session.turn().filter(|_| self.is_open())
    }

    pub fn plies(&self) -> usize {
        let confirmed = self.state.latest.as_ref().map_or(0, |game| game.plies.len());
        confirmed + usize::from(self.session.predicted().is_some())
    }

    pub fn captions(&self, lang: Lang) -> Captions<'_> {
        Captions { session: self.session, state: self.state, lang }
    }

    pub fn side_name(&self, lang: Lang, seat: Seat) -> String {
        self.captions(lang).side_name(seat)
    }

    pub(super) fn player_names(&self, lang: Lang, seats: impl Iterator<Item = Seat>) -> String {
        self.captions(lang).player_names(seats)
    }

    pub(super) fn relieved(&self, seat: Seat) -> Option<String> {
        self.state.relieved(seat).map(Person::label)
    }

    pub fn player_name(&self, lang: Lang, seat: Seat) -> String {
        self.captions(lang).player_name(seat)
    }
}
