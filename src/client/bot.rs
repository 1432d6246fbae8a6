//! Computer players at a table. Each has a session of its own, and so only its seat's view.

use std::str::FromStr;
use std::time::Duration;

use super::{Session, Update};
use crate::games::Reason;
use crate::table::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Any legal move, at once.
    Random,
}

impl FromStr for Level {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        match text {
            "random" => Ok(Self::Random),
            _ => Err(Reason::new("unknown_level").with("level", text)),
        }
    }
}

/// Readies, moves and answers for whoever holds a session.
pub struct Autopilot {
    level: Level,
    lots: fastrand::Rng,
}

impl Autopilot {
    pub fn new(level: Level) -> Self {
        Self { level, lots: fastrand::Rng::new() }
    }

    /// Does what is due. Call it when the session has no more updates.
    pub fn act(&mut self, session: &mut Session) {
        if let Some(action) = self.choose(session).filter(|_| !session.awaits_answer()) {
            session.act(action);
        }
    }

    fn choose(&mut self, session: &Session) -> Option<Action> {
        let (state, seat) = (session.state()?, session.seat()?);
        let Some(game) = state.running() else {
            let unready = !state.seated(seat)?.ready || session.owes_seal();
            return (unready && state.is_idle()).then_some(Action::Ready(true));
        };
        let view = session.view().filter(|view| view.is_in(seat) && !view.is_forced())?;
        if game.offer.as_ref().is_some_and(|offer| !offer.agreed.contains(&seat)) {
            return Some(Action::Answer(true));
        }
        let legal = (session.turn() == Some(seat)).then(|| view.legal())?;
        match self.level {
            Level::Random => self.lots.choice(legal).map(Action::Move),
        }
    }
}

/// Plays the session's seat on a thread of its own, until the table closes or the seat is taken away.
pub(super) fn spawn(mut session: Session, level: Level) -> Result<(), Reason> {
    let play = move || {
        let mut pilot = Autopilot::new(level);
        loop {
            let mut update = session.wait(Duration::MAX);
            while update.is_some() {
                if let Some(Update::Closed(_)) = update {
                    return;
                }
                update = session.poll();
            }
            if session.state().is_some() && session.seat().is_none() {
                return;
            }
            pilot.act(&mut session);
        }
    };
    let thread = std::thread::Builder::new().name("bot".into()).spawn(play);
    thread.map(drop).map_err(|error| Reason::new("no_thread").with("cause", error))
}
