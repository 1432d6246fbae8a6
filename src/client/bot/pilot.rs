//! Playing a seat through a session, without ever keeping its holder waiting.

use super::{Answer, Ask, Computer, Mind, Pace};
use crate::client::{Command, Session};
use crate::reason::Reason;
use crate::table::OfferKind;

/// Readies, moves and answers for whoever holds a session.
pub struct Autopilot {
    computer: Computer,
    pace: Pace,
    mind: Option<Mind>,
}

impl Autopilot {
    pub fn new(computer: Computer, pace: Pace) -> Self {
        Self { computer, pace, mind: None }
    }

    /// Does what is due, and returns at once. Call it when the session has no more updates: the
    /// session is nudged when a move is ready.
    pub fn act(&mut self, session: &mut Session) -> Result<(), Reason> {
        if let Some(round) = session.round_mut() {
            round.autoplay(self.computer.level, fastrand::u64(..));
        }
        let game = session.state().map(|state| state.game).filter(|game| game.live().is_none());
        if let (None, Some(game), Some(table)) = (&self.mind, game, session.table()) {
            let crew = session.crew().clone();
            let failed = move |reason| crew.report(table, reason);
            self.mind =
                Some(Mind::start(game, &self.computer, self.pace, session.nudger(), failed)?);
        }
        let command = match due(session).filter(|_| !session.awaits_answer()) {
            Some(Due::Thought(ask)) => {
                let answer = self.mind.as_mut().and_then(|mind| mind.ponder(ask, session));
                answer.map(|answer| match answer {
                    Answer::Move(text) => Command::Move(text),
                    Answer::Draw(accept) => Command::Answer(accept),
                })
            }
            other => {
                self.mind.iter_mut().for_each(Mind::rest);
                if let Some(Due::Now(command)) = other { Some(command) } else { None }
            }
        };
        if let Some(command) = command {
            session.send(command);
        }
        Ok(())
    }
}

enum Due {
    Now(Command),
    Thought(Ask),
}

fn due(session: &Session) -> Option<Due> {
    let (state, seat) = (session.state()?, session.seat()?);
    let Some(game) = state.running() else {
        let unready = !state.seated(seat)?.ready || session.owes_seal();
        return (unready && state.is_idle()).then_some(Due::Now(Command::Ready(true)));
    };
    session.view().filter(|view| view.is_in(seat) && !view.is_forced())?;
    match game.offer.as_ref().filter(|offer| !offer.agreed.contains(&seat)) {
        Some(offer) if offer.kind == OfferKind::Draw => Some(Due::Thought(Ask::Draw)),
        Some(_) => Some(Due::Now(Command::Answer(true))),
        None => session.is_my_turn().then_some(Due::Thought(Ask::Move)),
    }
}
