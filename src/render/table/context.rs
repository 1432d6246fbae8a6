//! What a board and the panels know of the table during one frame.

use std::time::Duration;

use super::absence::Stall;
use super::chat::Chat;
use super::lobby::Lobby;
use super::moves::MoveList;
use super::questions::Question;
use crate::client::{Command, Session};
use crate::games::{Seat, View};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::render::ui::{Scroll, Ui};
use crate::store::{Opponent, Settings};
use crate::table::TableState;

/// What the panels keep between frames.
#[derive(Default)]
pub(super) struct Memory {
    pub chat: Chat,
    pub moves: MoveList,
    pub lobby: Lobby,
    pub stall: Stall,
    pub watchers: Scroll,
    pub tab: usize,
    /// By how many seats the board is turned from one's own.
    pub turned: Seat,
    pub question: Option<Question>,
    /// Failures to save, each once, and how many of them have been acknowledged.
    pub troubles: Vec<Reason>,
    pub troubles_told: usize,
    /// Once the visit is over, each seat's time left as it was then.
    pub closed: Option<Vec<Option<Duration>>>,
}

impl Memory {
    /// See [`Table::playing`].
    pub fn playing(&self, session: &Session) -> Option<Seat> {
        let seat = session.seat().filter(|_| self.closed.is_none())?;
        let is_in = match session.round() {
            Some(round) => session.state()?.running().is_some() && round.is_in(seat),
            None => session.turn().is_some() && session.view()?.is_in(seat),
        };
        is_in.then_some(seat)
    }
}

pub struct Table<'a> {
    pub session: &'a Session,
    pub state: &'a TableState,
    pub(super) memory: &'a mut Memory,
    /// What to ask of the table once the frame is drawn.
    pub(super) commands: Vec<Command>,
    /// A computer player chosen in this frame, to be remembered.
    pub(super) opponent: Option<Opponent>,
    /// The latest game, with one's own move made even if the host has yet to confirm it.
    /// A real-time game has none, but a round in the session.
    pub view: Option<&'a dyn View>,
    pub settings: &'a Settings,
}

impl Table<'_> {
    /// The seat to draw nearest.
    pub fn bottom(&self) -> Seat {
        (self.session.seat().unwrap_or(0) + self.memory.turned) % self.state.terms.seats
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
        self.memory.playing(self.session)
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
        (0..self.state.terms.seats).all(|seat| self.holds(seat))
    }

    pub(super) fn holds(&self, seat: Seat) -> bool {
        self.state.holds(self.session.me(), seat)
    }

    pub fn is_host(&self) -> bool {
        self.state.host.id == self.session.me()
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

    pub fn side_name(&self, lang: Lang, seat: Seat) -> String {
        tr!(lang, &format!("seat-{}-{seat}", self.state.game.id()))
    }

    pub(super) fn player_names(&self, lang: Lang, seats: impl Iterator<Item = Seat>) -> String {
        let names: Vec<_> = seats.map(|seat| self.player_name(lang, seat)).collect();
        lang.list(&names)
    }

    /// The label of the absent player for whom the computer plays this seat.
    pub(super) fn relieved(&self, seat: Seat) -> Option<String> {
        let player = self.state.running()?.player(seat)?;
        (!self.state.holds(player.id, seat) && self.state.is_bot(seat)).then(|| player.label())
    }

    /// Who sits there; the side's name if the seat is empty or the screen is shared.
    pub fn player_name(&self, lang: Lang, seat: Seat) -> String {
        let seated = self.state.seated(seat).filter(|_| !self.at_one_screen());
        seated.map_or_else(|| self.side_name(lang, seat), |seated| seated.person.label())
    }
}
