//! A seat at a table.

use std::fmt;
use std::time::{Duration, Instant};

use super::{Error, Event, Game};
use crate::client::{Command, Identity, Session, Update};
use crate::net::code_of;
use crate::reason::Reason;
use crate::table::OfferKind;

/// The longest sleep between two looks at the session.
const GLANCE: Duration = Duration::from_millis(500);

/// One visit to a table. Commands return at once, and a refusal comes as [`Event::Refused`].
/// Lost links and changes of host are handled inside.
///
/// Dropping it in a game is absence, as a crash would be; [`Self::leave`] resigns.
pub struct Table<'hall> {
    identity: &'hall Identity,
    session: Session,
    /// The game, its undos and its plies when we last told of our turn.
    prompted: Option<(u64, u32, usize)>,
    closed: Option<Reason>,
}

impl<'hall> Table<'hall> {
    /// Returns once we are in.
    pub(super) fn wait_for(
        identity: &'hall Identity,
        mut session: Session,
    ) -> Result<Self, Reason> {
        loop {
            match session.wait(GLANCE) {
                Some(Update::Joined(_)) => {
                    return Ok(Self { identity, session, prompted: None, closed: None });
                }
                Some(Update::Closed(why)) => return Err(why.reason),
                _ => {}
            }
        }
    }

    /// Waits at most so long for the next event. It fails once the table is closed to us.
    /// What the other methods tell moves on only through this.
    pub fn next_event(&mut self, most: Duration) -> Result<Option<Event>, Error> {
        let began = Instant::now();
        loop {
            if let Some(reason) = &self.closed {
                return Err(Error(reason.clone()));
            }
            self.identity.appear();
            // A turn that later updates have overtaken is not told of.
            let mut update = self.session.poll();
            if update.is_none() {
                if let Some(legal) = self.prompt() {
                    return Ok(Some(Event::YourTurn { legal }));
                }
                let left = most.saturating_sub(began.elapsed());
                if left.is_zero() {
                    return Ok(None);
                }
                update = self.session.wait(left.min(GLANCE));
            }
            if let Some(Update::Closed(why)) = update {
                self.closed = Some(why.reason);
            } else if let Some(event) = update.and_then(|it| Event::of(it, self.seat())) {
                return Ok(Some(event));
            }
        }
    }

    fn prompt(&mut self) -> Option<Vec<String>> {
        let view =
            self.session.view().filter(|view| !view.is_forced() && !self.session.is_saving())?;
        let moment = self.session.moment().filter(|_| self.session.is_my_turn())?;
        (self.prompted.replace(moment) != Some(moment)).then(|| view.legal())
    }

    /// The code by which others can join.
    pub fn code(&self) -> Option<String> {
        self.session.address().map(code_of)
    }

    /// Our seat, counted from 0; none for a spectator. A rematch may change it.
    pub fn seat(&self) -> Option<usize> {
        self.session.seat().map(usize::from)
    }

    /// The position as far as we may see it. Block Battle has none.
    pub fn position(&self) -> Option<String> {
        self.session.view().map(|view| view.position())
    }

    /// A copy of the running game to look ahead in, unless it has hidden pieces.
    pub fn game(&self) -> Option<Game> {
        let state = self.session.state().filter(|state| state.game.layouts().is_none())?;
        let running = state.running()?;
        let mut referee = state.game.referee(&state.setup.rules, Some(&running.opening)).ok()?;
        running.plies.iter().try_for_each(|ply| referee.redo(ply).map(drop)).ok()?;
        Some(Game(referee))
    }

    /// The time on our clock, in a timed game.
    pub fn time_left(&self) -> Option<Duration> {
        self.session.time_left(self.session.seat()?)
    }

    /// Chooses our Junqi layout. Without this the profile's last one is used, or a starter.
    pub fn lay_out(&mut self, cells: &str) -> Result<(), Error> {
        self.session.try_send(Command::Layout(Some(cells.to_owned()))).map_err(Error)
    }

    /// A game starts when every seat is taken and ready. Say so again before each game.
    pub fn ready(&mut self) {
        self.session.send(Command::Ready(true));
    }

    /// Makes a move.
    pub fn play(&mut self, text: &str) {
        self.session.send(Command::Move(text.to_owned()));
    }

    /// Says a line in the table's chat.
    pub fn say(&mut self, text: &str) {
        self.session.send(Command::Say(text.to_owned()));
    }

    /// Offers a draw.
    pub fn offer_draw(&mut self) {
        self.session.send(Command::Offer(OfferKind::Draw));
    }

    /// Accepts or declines the open offer. Moving declines it too.
    pub fn answer(&mut self, accept: bool) {
        self.session.send(Command::Answer(accept));
    }

    /// Gives the game up, and stays at the table.
    pub fn resign(&mut self) {
        self.session.send(Command::Resign);
    }

    /// Resigns any running game, and goes. A host hands the table over.
    pub fn leave(mut self) {
        self.session.leave(|_, _| {});
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Table").field("seat", &self.seat()).finish_non_exhaustive()
    }
}
