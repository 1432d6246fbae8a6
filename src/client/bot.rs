//! Computer players at a table. Each has a session of its own, and so only its seat's view.

use std::time::Duration;

use ed25519_dalek::SigningKey;

use super::{Session, Update};

use crate::games::{Level, Reason};
use crate::i18n::{Lang, tr};
use crate::net::{Gate, Route};
use crate::table::{Action, Id, TableId, Wish};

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
        let legal = (session.turn() == Some(seat)).then(|| view.legal())?;
        self.lots.choice(legal).map(Action::Move)
    }
}

/// Seats the computer player with this secret `key` at a table of ours. It plays on a thread of its own, until the table closes or
/// its seat is taken away.
pub(super) fn seat(
    gate: &Gate,
    table: TableId,
    key: Id<32>,
    wish: Wish,
    level: Level,
    lang: Lang,
) -> Result<(), Reason> {
    let name = match level {
        Level::Random => tr!(lang, "bot-name"),
        Level::Skill(skill) => tr!(lang, "bot-name-level", level = skill),
    };
    let (key, route) = (SigningKey::from_bytes(&key.0), Route::Local { table, bot: true });
    let mut session = Session::open(gate, &key, &name.into(), None, route, wish)?;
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
