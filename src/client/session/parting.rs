//! Leaving a table, and serving it on while nobody else can.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::Session;
use crate::client::recorder::Chore;
use crate::client::replica::Replica;
use crate::client::{Command, Update};
use crate::games::Seat;
use crate::reason::Reason;
use crate::table::{Action, PersonId};

/// How long parting waits for the table's last word. A host who has just come back first lets its
/// guests in, and a result is given a moment to be signed.
const PARTING: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(super) struct Parting {
    /// We host a board game, and nobody whom its players can reach could take it over.
    pub heirless: bool,
    /// Our person has gone, and we leave when the game allows.
    serving: bool,
    sent: bool,
    /// Set while the latest game's result is on its way to players who can meet only here.
    owed: Arc<AtomicBool>,
}

impl Session {
    /// Whether our leaving would end a game that the others could play on.
    pub fn lacks_heir(&self) -> bool {
        let Some(replica) = self.shown().filter(|it| it.turn().is_some()) else { return false };
        let side = |seat| replica.state.game.side(seat);
        let goes_on = self.seat().is_none_or(|own| {
            (0..replica.state.terms.seats)
                .any(|it| it != own && side(it) == side(own) && replica.is_in(it))
        });
        self.parting.heirless && self.hosts() && self.is_linked() && goes_on
    }

    /// Whether our leaving would keep a player from the result of a game that has ended.
    pub fn owes_result(&self) -> bool {
        self.parting.owed.load(Relaxed) && self.hosts() && self.is_linked()
    }

    /// Whether the players need this table, to play on or to sign what our leaving would end.
    /// A game's last move comes a moment before its end, and this holds in between.
    pub fn is_needed(&self) -> bool {
        let running = self.state().is_some_and(|state| state.running().is_some());
        self.lacks_heir() || self.owes_result() || running && self.is_go_between()
    }

    /// Whether the latest game's signatures can pass only through our table.
    fn is_go_between(&self) -> bool {
        self.parting.heirless && self.hosts() && self.is_linked() && self.signed_game().is_some()
    }

    /// At a game's end.
    pub(super) fn carry_result(&mut self) {
        self.parting.owed = Arc::default();
        let game = self.shown().zip(self.signed_game()).filter(|_| self.is_go_between());
        let Some(((replica, id), recorder)) = game.zip(self.recorder.as_ref()) else { return };
        let (owed, nudge) = (self.parting.owed.clone(), self.nudger());
        owed.store(true, Relaxed);
        recorder.submit(vec![Chore::CarryResult(id, recipients(replica, self.me))], move |_| {
            owed.store(false, Relaxed);
            nudge.nudge();
        });
    }

    /// The message that says what leaving now would do, if it would do harm.
    pub fn cost_of_going(&self) -> Option<&'static str> {
        // Without a link nobody is told, and the game can be resumed.
        let playing = self.playing().is_some() && self.is_linked();
        let (me, state) = (self.me(), self.state().filter(|it| !it.is_spent())?);
        let guests = state.present.iter().any(|p| !p.is_bot() && p.id != me);
        let heirs = state.players().any(|id| id != me && state.is_present(id));
        let hosts = self.hosts() && self.is_linked();
        let running = state.running().is_some();
        if hosts && running && state.game.live().is_some() && (guests || !self.at_one_screen()) {
            return Some(if heirs { "table-go-voids" } else { "table-go-voids-and-closes" });
        }
        match playing {
            true if self.at_one_screen() => {
                state.running().filter(|it| !it.plies.is_empty()).map(|_| "table-go-shared")
            }
            true if hosts && heirs => Some("table-go-resigns-and-hands-on"),
            true if hosts && guests => Some("table-go-resigns-and-closes"),
            true => Some("table-go-resigns"),
            false if !hosts => None,
            false if heirs && running => Some("table-go-hands-game-on"),
            false if heirs => Some("table-go-hands-on"),
            false if running => Some("table-go-ends-game"),
            false => guests.then_some("table-go-closes"),
        }
    }

    pub fn is_serving(&self) -> bool {
        self.parting.serving
    }

    /// Our person is back, and stays.
    pub fn stop_serving(&mut self) {
        self.parting.serving = false;
    }

    pub(super) fn serve(&mut self) -> Result<(), Reason> {
        if self.is_in_game() {
            self.submit(Action::Resign)?;
        }
        self.parting.serving = true;
        self.updates.push_back(Update::Serving);
        Ok(())
    }

    pub(super) fn mind_serving(&mut self) {
        let free =
            self.parting.serving && self.is_linked() && !self.is_needed() && !self.is_saving();
        if free && !std::mem::replace(&mut self.parting.sent, true) {
            self.send(Command::Leave);
        }
    }

    fn is_in_game(&self) -> bool {
        let replica = self.shown().filter(|replica| replica.turn().is_some());
        replica.zip(self.seat()).is_some_and(|(replica, seat)| replica.is_in(seat))
    }

    /// Resigns any running game and goes; a host hands the table on. It waits a moment for the last
    /// updates, and shows each to `last`.
    pub fn leave(&mut self, mut last: impl FnMut(&Self, Update)) {
        let deadline = Instant::now() + PARTING;
        let mut wait_while = |this: &mut Self, busy: fn(&Self) -> bool| {
            while (busy(this) || this.is_saving() || !this.updates.is_empty())
                && Instant::now() < deadline
            {
                match this.wait(deadline.saturating_duration_since(Instant::now())) {
                    // Another's resignation may have come first.
                    None | Some(Update::Refused { .. }) => {}
                    Some(update) => last(this, update),
                }
            }
        };
        // Signatures pass through the table, so the game ends before the visit does.
        if self.is_linked() && self.is_in_game() && self.signed_game().is_some() {
            self.send(Command::Resign);
            wait_while(self, |this| this.is_linked() && !this.pending.is_empty());
        }
        if self.is_linked() {
            self.send(Command::Leave);
        }
        wait_while(self, Self::is_linked);
    }
}

/// The other players who are to get the latest game's result at this table. That is nobody who was
/// claimed against, nor one who is out and gone while a partner is here to sign.
fn recipients(replica: &Replica, me: PersonId) -> Vec<Seat> {
    let state = &replica.state;
    let Some(game) = &state.latest else { return Vec::new() };
    let (seats, side) = (|| 0..state.terms.seats, |seat| state.game.side(seat));
    let player = |seat| game.player(seat).map(|person| person.id);
    let is_here = |seat| player(seat).is_some_and(|id| state.is_present(id));
    let is_spoken_for = |seat| seats().any(|it| side(it) == side(seat) && is_here(it));
    let others = seats().filter(|seat| player(*seat) != Some(me) && !game.claimed.contains(seat));
    others.filter(|&seat| is_here(seat) || replica.is_in(seat) || !is_spoken_for(seat)).collect()
}
