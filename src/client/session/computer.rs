//! Playing the computer: seating it, hints, and opening the table to friends.

use super::Session;
use crate::client::bot::{Answer, Ask, Mind};
use crate::client::{Computer, Pace, Update};
use crate::games::Seat;
use crate::i18n::Lang;
use crate::reason::Reason;
use crate::table::Action;

/// Names a position of a running game: its place in the log, its undos and its plies.
type Moment = (u64, u32, usize);

#[derive(Default)]
pub(super) struct Advice {
    mind: Option<Mind>,
    /// The position for which a hint was asked, and the hint once it is found.
    asked: Option<(Moment, Option<String>)>,
}

impl Session {
    /// Seats a computer player at a table that we host.
    pub fn seat_bot(&self, seat: Seat, computer: &Computer, lang: Lang) -> Result<(), Reason> {
        let table = self.table.filter(|_| self.hosts()).ok_or_else(|| Reason::new("not_host"))?;
        self.crew.hire(&self.visit.net, (table, seat), computer, lang)
    }

    /// Whether a game runs in which all the others are computers.
    pub fn plays_computer(&self) -> bool {
        self.state().is_some_and(|state| state.plays_computer(self.me))
    }

    /// Whether the table is ours, nobody else can find it, and someone could have a seat at it.
    pub fn is_private(&self) -> bool {
        let shared = self
            .state()
            .is_some_and(|state| (0..state.terms.seats).all(|seat| state.holds(self.me, seat)));
        self.hosts() && self.linked && self.address.is_none() && !shared
    }

    /// Starts to listen and to announce a private table. It then has an [`Self::address`].
    pub fn open_to_friends(&self) {
        self.visit.publish();
    }

    /// Thinks about our move. The answer is an update, and is then kept as [`Self::hint`].
    pub fn ask_hint(&mut self) {
        let refusal = self.begin_hint().err();
        self.updates.extend(refusal.map(Update::Refused));
    }

    /// The move suggested for the position on the board.
    pub fn hint(&self) -> Option<&str> {
        let (moment, hint) = self.advice.asked.as_ref()?;
        hint.as_deref().filter(|_| Some(*moment) == self.moment() && self.predicted.is_none())
    }

    pub fn awaits_hint(&self) -> bool {
        matches!(self.advice.asked, Some((_, None)))
    }

    pub fn moment(&self) -> Option<Moment> {
        let replica = self.shown().filter(|_| !self.closed)?;
        let game = replica.state.running()?;
        Some((replica.game_index, game.undos, game.plies.len()))
    }

    fn hosts(&self) -> bool {
        self.state().is_some_and(|state| state.host.id == self.me)
    }

    fn begin_hint(&mut self) -> Result<(), Reason> {
        let (state, moment) =
            self.state().zip(self.moment()).ok_or_else(|| Reason::new("no_game"))?;
        state.check_hint(self.me)?;
        if !self.is_my_turn() {
            return Err(Reason::new("not_your_turn"));
        }
        let game = state.game;
        if self.advice.mind.is_none() {
            let best = Computer::strongest(game).into();
            self.advice.mind = Some(Mind::start(game, &best, Pace::Terminal, self.nudger(), drop)?);
        }
        match &self.advice.asked {
            Some((asked, hint)) if *asked == moment => {
                self.updates.extend(hint.clone().map(Update::Hint));
            }
            _ => {
                self.advice.asked = Some((moment, None));
                self.act(Action::Hint);
            }
        }
        Ok(())
    }

    /// Tells of engines that have been given up, before any move made in their place.
    pub(super) fn hear_of_engines(&mut self) {
        // A computer player's own session has no folder, and is not the one to be told.
        if let Some(table) = self.table.filter(|_| self.joined && self.folder.is_some()) {
            self.updates.extend(self.crew.take_failures(table).into_iter().map(Update::Engine));
        }
    }

    /// Passes a hint on once it is found, and drops one whose position has gone.
    pub(super) fn mind_hint(&mut self) {
        let Advice { mut mind, mut asked } = std::mem::take(&mut self.advice);
        asked.take_if(|(moment, _)| Some(*moment) != self.moment());
        match (&mut asked, &mut mind) {
            // Only once the table has noted the hint.
            (Some((_, hint @ None)), Some(mind)) if self.unanswered.is_empty() => {
                if let Some(Answer::Move(text)) = mind.ponder(Ask::Hint, self) {
                    self.updates.push_back(Update::Hint(hint.insert(text).clone()));
                }
            }
            (None, Some(mind)) => mind.rest(),
            _ => {}
        }
        self.advice = Advice { mind, asked };
    }
}
