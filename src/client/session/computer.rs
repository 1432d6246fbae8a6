//! Playing the computer: seating it, and taking hints.

use std::collections::HashSet;

use super::Session;
use crate::client::bot::{Answer, Ask, Crew, Mind};
use crate::client::{Computer, Explained, Pace, Update};
use crate::games::Seat;
use crate::i18n::tr;
use crate::reason::Reason;
use crate::table::{Action, PersonId};

/// Names a position of a running game: its place in the log, its undos and its plies.
type Moment = (u64, u32, usize);

/// The computer players that a session runs, and its own adviser.
pub(super) struct Computers {
    crew: Crew,
    /// Those that we have started since we last came in.
    started: HashSet<PersonId>,
    advice: Advice,
}

#[derive(Default)]
struct Advice {
    mind: Option<Mind>,
    /// The position for which a hint was asked, and the hint once it is found.
    asked: Option<(Moment, Option<String>)>,
}

impl Computers {
    pub fn new(crew: Crew) -> Self {
        Self { crew, started: HashSet::new(), advice: Advice::default() }
    }

    pub fn forget_advice(&mut self) {
        self.advice = Advice::default();
    }

    pub fn forget_started(&mut self) {
        self.started.clear();
    }
}

impl Session {
    pub(in crate::client) fn crew(&self) -> &Crew {
        &self.computers.crew
    }

    pub(super) fn seat_bot(&self, seat: Seat, computer: &Computer) -> Result<(), Reason> {
        let table = self.table().filter(|_| self.hosts()).ok_or_else(|| Reason::new("not_host"))?;
        self.crew().hire(&self.visit.net, (table, seat), computer, self.lang)
    }

    /// A new host runs the computer players that went with the last.
    pub(super) fn run_absent_bots(&mut self) {
        let Some((state, table)) = self.state().zip(self.table()) else { return };
        let absent = (0..state.terms.seats).filter(|seat| {
            state.is_bot(*seat) && state.is_away(*seat) && !self.missing().contains(seat)
        });
        let absent = absent.filter_map(|seat| Some((seat, state.seated(seat)?.person.clone())));
        for (seat, bot) in absent.collect::<Vec<_>>() {
            if self.computers.started.insert(bot.id) {
                let started = self.crew().run(&self.visit.net, (table, seat), &bot);
                self.updates.extend(started.err().map(Update::Trouble));
            }
        }
    }

    /// Whether a game runs in which all the others are computers.
    pub fn plays_computer(&self) -> bool {
        self.state().is_some_and(|state| state.plays_computer(self.me))
    }

    /// Whether the table is ours, nobody else can find it, and someone could have a seat at it.
    pub fn is_private(&self) -> bool {
        self.hosts() && self.is_linked() && self.address().is_none() && !self.at_one_screen()
    }

    /// The move suggested for the position on the board.
    pub fn hint(&self) -> Option<&str> {
        let (moment, hint) = self.computers.advice.asked.as_ref()?;
        hint.as_deref()
            .filter(|_| Some(*moment) == self.moment() && self.pending.predicted.is_none())
    }

    pub fn awaits_hint(&self) -> bool {
        matches!(self.computers.advice.asked, Some((_, None)))
    }

    pub fn moment(&self) -> Option<Moment> {
        let replica = self.shown().filter(|_| !self.phase.is_closed())?;
        let game = replica.state.running()?;
        Some((replica.game_index, game.undos, game.plies.len()))
    }

    /// Thinks about our move. The answer is an update, and is then kept as [`Self::hint`].
    pub(super) fn ask_hint(&mut self) -> Result<(), Reason> {
        let (state, moment) =
            self.state().zip(self.moment()).ok_or_else(|| Reason::new("no_game"))?;
        state.check_hint(self.me)?;
        if !self.is_my_turn() {
            return Err(Reason::new("not_your_turn"));
        }
        let game = state.game;
        if self.computers.advice.mind.is_none() {
            let best = Computer::strongest(game).into();
            self.computers.advice.mind =
                Some(Mind::start(game, &best, Pace::Terminal, self.nudger(), drop)?);
        }
        match &self.computers.advice.asked {
            Some((asked, hint)) if *asked == moment => {
                self.updates.extend(hint.clone().map(|text| Update::Hint { text }));
            }
            _ => {
                self.submit(Action::Hint)?;
                self.computers.advice.asked = Some((moment, None));
            }
        }
        Ok(())
    }

    /// Tells of engines that have been given up, before any move made in their place.
    pub(super) fn hear_of_engines(&mut self) {
        // A computer player's own session has no recorder, and is not the one to be told.
        let table = self.table().filter(|_| self.phase.is_joined() && self.recorder.is_some());
        for reason in table.map(|table| self.crew().take_failures(table)).unwrap_or_default() {
            let message = tr!(self.lang, "computer-takes-over", why = reason.message(self.lang));
            self.updates.push_back(Update::Engine(Explained { reason, message }));
        }
    }

    /// Passes a hint on once it is found, and drops one whose position has gone.
    pub(super) fn mind_hint(&mut self) {
        let Advice { mut mind, mut asked } = std::mem::take(&mut self.computers.advice);
        asked.take_if(|(moment, _)| Some(*moment) != self.moment());
        match (&mut asked, &mut mind) {
            // Only once the table has noted the hint.
            (Some((_, hint @ None)), Some(mind)) if self.pending.is_empty() => {
                if let Some(Answer::Move(text)) = mind.ponder(Ask::Hint, self) {
                    self.updates.push_back(Update::Hint { text: hint.insert(text).clone() });
                }
            }
            (None, Some(mind)) => mind.rest(),
            _ => {}
        }
        self.computers.advice = Advice { mind, asked };
    }
}
