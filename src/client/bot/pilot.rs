//! Playing a seat through a session, without ever keeping its holder waiting.

use super::vote::{Ballot, Vote};
use super::{Answer, Ask, Computer, Mind, Pace};
use crate::client::{Command, Session};
use crate::reason::Reason;
use crate::table::OfferKind;

/// Readies, moves and answers for whoever holds a session.
pub struct Autopilot {
    computer: Computer,
    pace: Pace,
    /// For the game with this id.
    mind: Option<Mind>,
    game: Option<&'static str>,
}

impl Autopilot {
    pub fn new(computer: Computer, pace: Pace) -> Self {
        Self { computer, pace, mind: None, game: None }
    }

    /// Does what is due, and returns at once. Call it when the session has no more updates: the
    /// session is nudged when a move is ready.
    pub fn act(&mut self, session: &mut Session) -> Result<(), Reason> {
        self.attend(session, due(session))
    }

    /// Like [`Self::act`], but leaves readying and every answer to the seat's holder.
    pub fn make_moves(&mut self, session: &mut Session) -> Result<(), Reason> {
        let moves = session.is_my_turn() && session.view().is_some_and(|view| !view.is_forced());
        self.attend(session, moves.then_some(Due::Thought(Ask::Move)))
    }

    fn attend(&mut self, session: &mut Session, due: Option<Due>) -> Result<(), Reason> {
        let game = session.state().map(|state| state.game.id());
        if std::mem::replace(&mut self.game, game).is_some_and(|last| Some(last) != game) {
            // An outside engine plays only the game that it was seated for.
            (self.mind, self.computer.engine) = (None, None);
        }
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
        let command = match due.filter(|_| !session.awaits_answer()) {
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
    let view = session.view().filter(|view| view.is_in(seat) && !view.is_forced())?;
    match game.offer.as_ref().filter(|offer| !offer.agreed.contains(&seat)) {
        Some(offer) if offer.kind == OfferKind::Draw => {
            let seats = (0..state.terms.seats).filter(|&it| view.is_in(it) && !state.is_bot(it));
            let (people, agreed) = (&seats.collect::<Vec<_>>(), &offer.agreed);
            match (Ballot { game: state.game, people, agreed }).vote(seat, session.is_my_turn()) {
                Vote::Wait => None,
                Vote::Agree => Some(Due::Now(Command::Answer(true))),
                Vote::Judge => Some(Due::Thought(Ask::Draw)),
            }
        }
        Some(_) => Some(Due::Now(Command::Answer(true))),
        None => session.is_my_turn().then_some(Due::Thought(Ask::Move)),
    }
}
