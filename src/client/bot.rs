//! Computer players at a table. Each has a session of its own, and so only its seat's view.

use std::time::Duration;

use super::{Session, Update};

use crate::games::{Level, Reason, Seat};
use crate::i18n::{Lang, tr};
use crate::net::Gate;
use crate::table::{Action, Id, Person, TableId, Wish};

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
        if let Some(round) = session.round_mut() {
            round.autoplay(self.level, self.lots.u64(..));
        }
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
        let legal = session.is_my_turn().then(|| view.legal())?;
        self.lots.choice(legal).map(Action::Move)
    }
}

/// A new computer player. It never leaves the host's program, so it needs no key behind its id.
pub(super) fn person(level: Level, lang: Lang) -> Result<Person, Reason> {
    let name = match level {
        Level::Random => tr!(lang, "bot-name"),
        Level::Skill(skill) => tr!(lang, "bot-name-level", level = skill),
    };
    Ok(Person {
        id: Id(crate::entropy::bytes()?),
        name: name.into(),
        namesake: 1,
        bot: Some(level),
    })
}

/// Runs a computer player at a table of ours, on a thread of its own, until we stop hosting or its
/// seat is taken away.
pub(super) fn seat(gate: &Gate, table: TableId, bot: Person, seat: Seat) -> Result<(), Reason> {
    let visit = |tell| gate.depute(&bot, table, seat, tell);
    let mut session = Session::open(bot.id, None, Wish::Seat(seat), visit)?;
    let level = bot.bot.unwrap_or(Level::Random);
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
