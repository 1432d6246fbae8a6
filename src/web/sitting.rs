//! A phone at a table: its session, and what its screen keeps beside that.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;

use serde::Serialize;

use super::ask::{Ask, Key, LayoutChoice, StudyAsk};
use super::attending::Attending;
use super::phone::veiled;
use super::review::{self, Download, Review};
use super::screen::Callouts;
use crate::client::{Command, Session, Update};
use crate::games::blocks::{self, Input, Player};
use crate::games::{Level, Seat};
use crate::i18n::{Lang, tr};
use crate::reason::{Cause, Reason};
use crate::store::guesses::Marks;
use crate::table::{Incident, PersonId, Seal};

const MOST_LINES: usize = 100;

/// What a page shows for a moment.
#[derive(Clone, Debug, Serialize)]
pub struct Notice {
    text: String,
    refusal: bool,
}

impl Notice {
    pub fn plain(text: String) -> Self {
        Self { text, refusal: false }
    }

    pub fn refusal(reason: &Reason, lang: Lang) -> Self {
        Self { text: veiled(reason).message(lang), refusal: true }
    }
}

/// A line among the chat, kept whole so that it follows a change of language.
pub enum ChatEntry {
    Update(Update),
    Remark(&'static str, String),
}

pub struct Sitting {
    /// The review with the other player. Before the session, which carries its farewell.
    pub together: Option<Box<Attending>>,
    /// Whether the phone has been told, since the last game, that the other player waits there.
    pub awaited: bool,
    pub session: Session,
    pub chat: VecDeque<ChatEntry>,
    /// How many lines have been said by others.
    pub heard: usize,
    /// The latest game's end was seen, and has not been put away.
    pub shows_result: bool,
    pub closed: Option<Reason>,
    pub review: Option<Review>,
    /// At a tournament's board: the tournament's page is shown, until the game needs the phone.
    pub looks_away: bool,
    /// Who was ready when the seats last changed.
    ready: Vec<PersonId>,
    pub guesses: Marks,
    /// The game that the guesses belong to, and where its stored ones arrive.
    guessed: (Vec<Seal>, Option<Receiver<Marks>>),
    /// Whether more than time has changed since the screen was made, and whether the board's art has.
    pub changed: bool,
    pub redrawn: bool,
    /// Whether the board was last made with moves to choose from.
    movable: bool,
    /// A practice is being ended only to begin again.
    restarts: bool,
    pub callouts: Callouts,
}

impl Sitting {
    pub fn new(session: Session) -> Self {
        Self {
            together: None,
            awaited: false,
            session,
            chat: VecDeque::new(),
            heard: 0,
            shows_result: false,
            closed: None,
            review: None,
            looks_away: false,
            ready: Vec::new(),
            guesses: Marks::new(),
            guessed: Default::default(),
            changed: true,
            redrawn: true,
            movable: false,
            restarts: false,
            callouts: Callouts::new(),
        }
    }

    pub fn speak(&mut self, lang: Lang) {
        (self.session.lang, self.changed) = (lang, true);
        self.together.iter_mut().for_each(|it| it.redraw());
    }

    /// Names the position, for a move that must not be made on another.
    pub fn moment(&self) -> Option<String> {
        self.session.moment().map(|(game, undos, plies)| format!("{game}.{undos}.{plies}"))
    }

    pub fn may_move(&self) -> bool {
        let session = &self.session;
        session.is_my_turn() && session.is_open() && !session.has_moved()
    }

    /// The answer to a move is no update, and may come after the entry that leaves us to move again.
    pub fn mind_turn(&mut self) {
        let movable = self.may_move();
        self.changed |= std::mem::replace(&mut self.movable, movable) != movable;
    }

    /// Whether the board belongs to the next game's layout, and not to the last game.
    pub fn is_arranging(&self) -> bool {
        let state = self.session.state().filter(|_| self.session.is_open() && !self.shows_result);
        state.is_some_and(|state| state.running().is_none() && state.game.layouts().is_some())
    }

    /// The seat from which the board is seen. A finished game is seen from where one played it.
    pub fn facing(&self) -> Option<Seat> {
        let session = &self.session;
        let finished = session.state()?.latest.as_ref().filter(|_| self.shows_result);
        let played = finished.and_then(|game| game.seat_of(session.me()));
        session.sits_behind().or(played).or(session.seat())
    }

    pub fn follow(&mut self, update: Update) -> Option<Notice> {
        let lang = self.session.lang;
        self.changed = true;
        // Someone who reviews is not looking at the seats.
        let reviews = self.review.is_some() || self.together.is_some();
        let concerned = reviews || self.session.is_concerned(&update);
        let mut notice = update.sentence(lang).filter(|_| concerned).map(Notice::plain);
        match &update {
            Update::Configured { .. } | Update::Reloaded { .. } | Update::Joined(_) => {
                (self.shows_result, self.review, self.redrawn) = (false, None, true);
            }
            Update::Position { .. } => (self.shows_result, self.review) = (false, None),
            Update::Started { .. } => self.callouts.clear(),
            Update::Over(_) if std::mem::take(&mut self.restarts) => {
                self.session.send(Command::Ready(true));
                return None;
            }
            Update::Over(_) => self.shows_result = true,
            // The result shows the players where they sat.
            Update::Incident { what: Incident::Swapped(..), .. } => {
                self.shows_result &= reviews;
            }
            // Its question is on the screen already.
            Update::Incident { what: Incident::AskedToSwap(..), .. } => notice = None,
            Update::Seats(_) => notice = self.note_ready().filter(|_| concerned),
            Update::Chat { from, .. } | Update::Whisper { from, .. } => {
                self.heard += usize::from(from.id != self.session.me());
            }
            Update::SeatDenied(why) | Update::Refused { why, .. } => {
                notice = Some(Notice::refusal(&why.reason, lang));
            }
            Update::Trouble(reason) => notice = Some(Notice::refusal(reason, lang)),
            // The result stays, and leads on to the tournament.
            Update::Closed(_) if self.session.reservation().is_some() => {}
            Update::Closed(why) => self.closed = Some(veiled(&why.reason)),
            _ => {}
        }
        let arrives =
            matches!(update, Update::Joined(_) | Update::Reloaded { .. } | Update::Position { .. });
        self.shows_result |= arrives && self.session.state().is_some_and(|it| it.is_spent());
        let calls = matches!(update, Update::Started { .. } | Update::Over(_));
        self.looks_away &= !(calls || matches!(update, Update::Moved { .. }) && self.may_move());
        let remarks = self.session.remarks(&update).into_iter();
        self.chat.extend(remarks.map(|(key, name)| ChatEntry::Remark(key, name)));
        if matches!(update, Update::Chat { .. } | Update::Whisper { .. })
            || update.sentence(lang).is_some()
        {
            self.chat.push_back(ChatEntry::Update(update));
        }
        self.chat.drain(..self.chat.len().saturating_sub(MOST_LINES));
        notice
    }

    /// Names the others who have just become ready.
    fn note_ready(&mut self) -> Option<Notice> {
        let (session, lang) = (&self.session, self.session.lang);
        let seated = session.state()?.seats.iter().flatten();
        let ready = seated.filter(|it| it.ready && !it.person.is_bot()).map(|it| &it.person);
        let before = std::mem::replace(&mut self.ready, ready.clone().map(|it| it.id).collect());
        let new = ready.filter(|it| it.id != session.me() && !before.contains(&it.id));
        let names = Vec::from_iter(new.map(|it| it.name_in(lang)));
        (!names.is_empty())
            .then(|| Notice::plain(tr!(lang, "phone-now-ready", names = lang.list(&names))))
    }

    /// Takes up the stored guesses of a game that is new here. It never waits.
    pub fn recall_guesses(&mut self) {
        if let Some(seals) = self.session.seals().filter(|&seals| seals != self.guessed.0) {
            self.guessed = (seals.to_vec(), Some(self.session.recall_guesses()));
            self.guesses.clear();
        }
        if let Some(stored) = self.guessed.1.as_ref().and_then(|it| it.try_recv().ok()) {
            let newer = std::mem::replace(&mut self.guesses, stored);
            self.guesses.extend(newer);
            self.changed = true;
        }
    }

    pub fn obey(&mut self, ask: Ask) -> Result<(), Reason> {
        let state = self.session.state().ok_or_else(|| Reason::new("not_seated"))?;
        self.changed |= !matches!(ask, Ask::Key(_));
        match ask {
            Ask::Study(StudyAsk::Together) => self.begin_together()?,
            Ask::Study(StudyAsk::Close) => self.end_together(),
            Ask::Study(_) | Ask::Move { .. } if self.together.is_some() => {
                self.together.as_mut().map_or(Ok(()), |it| it.obey(ask))?
            }
            // The next game has just ended the review.
            Ask::Study(_) => {}
            // These have asks of their own, with more checks.
            Ask::Table(Command::Move(_) | Command::Leave | Command::Serve) => {
                return Err(super::ask::unreadable("command"));
            }
            Ask::Table(command) => {
                match &command {
                    Command::SeatBot(_, computer) => {
                        _ = Level::parse(&computer.level.to_string(), Some(state.game))?
                    }
                    Command::Mute(id, _) if state.person(*id).is_none() => {
                        return Err(Reason::new("invitee_gone"));
                    }
                    _ => {}
                }
                self.session.try_send(command)?;
            }
            // A move that is sent again after it was made needs no word.
            Ask::Move { at, .. }
                if self.session.has_moved() || self.moment().is_none_or(|it| it != at) => {}
            Ask::Move { text, .. } => self.session.try_send(Command::Move(text))?,
            Ask::Swap(points) => self.lay_out(Err(points))?,
            Ask::Layout(choice) => self.lay_out(Ok(choice))?,
            Ask::Guess { piece, kind } => self.guess(piece, kind)?,
            Ask::Review(None) => self.review = None,
            Ask::Review(Some(step)) => {
                let mut review = match self.review.take() {
                    Some(review) => review,
                    None => Review::of(&self.finished_game()?)?,
                };
                review.go(step);
                self.review = Some(review);
            }
            Ask::NextGame => (self.shows_result, self.review) = (false, None),
            Ask::Key(key) => self.press(key),
            _ => return Err(super::ask::unreadable("ask")),
        }
        Ok(())
    }

    pub fn finished_game(&self) -> Result<crate::store::Record, Reason> {
        self.session.finished_game().ok_or_else(|| Reason::new("phone_no_record"))
    }

    pub fn download(&self, format: usize) -> Result<Download, Reason> {
        match &self.together {
            Some(together) => together.download(format),
            None => review::download(&self.finished_game()?, format, self.session.lang),
        }
    }

    /// Takes a whole layout, or else exchanges the pieces on two points.
    fn lay_out(&mut self, change: Result<LayoutChoice, [usize; 2]>) -> Result<(), Reason> {
        let (session, none) = (&self.session, || Reason::new("no_layouts"));
        let state = session.state().filter(|it| it.running().is_none());
        let state = state.ok_or_else(|| Reason::new("game_running"))?;
        let seat: Seat = session.seat().ok_or_else(|| Reason::new("not_seated"))?;
        let layouts = state.game.layouts().ok_or_else(none)?;
        let own = || session.layout().ok_or_else(none);
        let text = match change {
            Err(points) => layouts.swap(&state.setup.rules, seat, own()?, points)?,
            Ok(LayoutChoice::Mirror) => layouts.mirror(own()?)?,
            Ok(LayoutChoice::Random) => layouts.random(fastrand::u64(..)),
            Ok(LayoutChoice::Starter(n)) => {
                layouts.starters().into_iter().nth(n).ok_or_else(none)?.1
            }
        };
        self.session.try_send(Command::Layout(Some(text)))
    }

    fn guess(&mut self, piece: String, kind: Option<char>) -> Result<(), Reason> {
        let legend = self.session.view().map(|view| view.legend(None, self.session.lang));
        let legend = legend.unwrap_or_default();
        let known =
            kind.is_none_or(|kind| legend.kinds.iter().map(|it| it.code).any(|it| it == kind));
        if !known || !legend.hidden.iter().any(|hidden| hidden.name == piece) {
            return Err(Reason::of(Cause::PhoneStale));
        }
        // A cleared guess is noted too, so that a slow disk cannot bring it back.
        let kind = kind.map(String::from);
        if self.guesses.insert(piece.clone(), kind.clone().unwrap_or_default()) != kind {
            self.session.keep_guess(piece, kind);
        }
        Ok(())
    }

    fn press(&mut self, key: Key) {
        let Some(player) = self.session.round_mut().and_then(Player::inside) else { return };
        let input = match key {
            Key::Pause(paused) => return player.pause(paused),
            // A field that is out ends by itself, perhaps with a best that must not be lost.
            Key::Restart
                if player.opening().is_practice() && player.field(0).is_some_and(|it| !it.out) =>
            {
                return self.restart();
            }
            Key::Restart => return,
            Key::Down(held) => return player.key(blocks::Key::Down, held),
            Key::Left => Input::Left,
            Key::Right => Input::Right,
            Key::Turn => Input::Clockwise,
            Key::TurnBack => Input::Counterclockwise,
            Key::Drop => Input::Drop,
            Key::Hold => Input::Hold,
            Key::Use(seat) => Input::Use(seat),
            Key::Discard => Input::Discard,
        };
        player.key(blocks::Key::Tap(input), true);
    }

    fn restart(&mut self) {
        if self.session.playing().is_some() && !std::mem::replace(&mut self.restarts, true) {
            self.session.send(Command::Scrap);
        }
    }

    /// The phone has gone, perhaps with a thumb on a button.
    pub fn let_go(&mut self) {
        [Key::Down(false), Key::Pause(true)].into_iter().for_each(|key| self.press(key));
    }
}
