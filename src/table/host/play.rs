//! Refereeing a running game: its moves and its end.

use std::time::Instant;

use super::absence::Grace;
use super::clock::TurnClock;
use super::room::Room;
use crate::games::{Ending, Ply, Referee, Seat, Terms};
use crate::reason::Reason;
use crate::table::{Event, Layout};

/// What the host holds about a running game beyond the log.
pub struct Play {
    pub referee: Box<dyn Referee>,
    /// By seat; empty in an open game. A new host may lack some.
    pub layouts: Vec<Option<Layout>>,
    /// Whether the viewers have been sent what they may see of those.
    pub told: bool,
    /// Someone has declined to give their layout to this host.
    pub refused: bool,
    /// The index of the entry that started the game.
    pub index: u64,
    pub clock: TurnClock,
    /// By seat, and up to when they have been run.
    pub graces: Vec<Grace>,
    pub graced: Instant,
    /// The seats that have made offers since the last move, once for each.
    pub offers: Vec<Seat>,
}

impl Room {
    pub fn start(&mut self, now: Instant) {
        match self.state.game.referee(&self.state.setup.rules, None) {
            Ok(referee) => {
                self.checkpoint();
                self.begin(now, referee, Vec::new());
            }
            Err(reason) => ::log::error!("checked rules do not start a game: {reason:?}"),
        }
    }

    pub fn begin(&mut self, now: Instant, referee: Box<dyn Referee>, layouts: Vec<Layout>) {
        let Terms { clock, seats, .. } = self.state.terms;
        let clocks = (0..seats).filter_map(|seat| clock.start_ms(seat)).collect();
        let index = self.log.end();
        self.append(Event::Started { opening: referee.opening(), clocks });
        self.take_up(now, referee, layouts.into_iter().map(Some).collect(), index);
        self.go_on(now);
    }

    /// Referees the game that the log has running. The mover's program says what it has used.
    pub fn take_up(
        &mut self,
        now: Instant,
        referee: Box<dyn Referee>,
        layouts: Vec<Option<Layout>>,
        index: u64,
    ) {
        let allowances = self.state.running().into_iter().flat_map(|game| game.allowances.clone());
        let graces = allowances.map(Grace::new).collect();
        self.play = Some(Play {
            referee,
            layouts,
            index,
            clock: TurnClock::new(now),
            graces,
            graced: now,
            offers: Vec::new(),
            told: false,
            refused: false,
        });
    }

    pub fn running(&mut self) -> Result<&mut Play, Reason> {
        let live = self.state.game.live().is_some() && self.state.running().is_some();
        self.play
            .as_mut()
            .ok_or_else(|| if live { Reason::new("no_turns") } else { Reason::new("no_game") })
    }

    /// The running game, if this seat is still in it.
    pub fn running_for(&mut self, seat: Seat) -> Result<&mut Play, Reason> {
        let play = self.running()?;
        if play.referee.is_in(seat) { Ok(play) } else { Err(Reason::new("seat_out")) }
    }

    pub fn play_move(&mut self, now: Instant, seat: Seat, text: &str) -> Result<(), Reason> {
        if self.running_for(seat)?.referee.turn() != seat {
            return Err(Reason::new("not_your_turn"));
        }
        if !self.missing().is_empty() {
            return Err(Reason::new("layouts_missing"));
        }
        if self.state.paused {
            return Err(Reason::new("game_paused"));
        }
        self.referee(now, |referee| referee.play(text).map(Some))
    }

    pub fn resign(&mut self, now: Instant, seat: Seat) -> Result<(), Reason> {
        if let Some(relay) = self.round() {
            return relay.resign(now, seat);
        }
        self.running_for(seat)?;
        self.referee(now, |referee| Ok(referee.resign(seat)))
    }

    pub fn time_out(&mut self, now: Instant) {
        let _cannot_fail = self.referee(now, |referee| Ok(referee.time_out()));
    }

    /// Lets the referee act, and logs what comes of it.
    fn referee(
        &mut self,
        now: Instant,
        act: impl FnOnce(&mut dyn Referee) -> Result<Option<Ply>, Reason>,
    ) -> Result<(), Reason> {
        let (used, Terms { clock, seats, .. }) = (self.turn_ms(now), self.state.terms);
        let play = self.running()?;
        let count_in =
            |referee: &dyn Referee| (0..seats).filter(|&seat| referee.is_in(seat)).count();
        let (mover, were_in) = (play.referee.turn(), count_in(&*play.referee));
        if let Some(ply) = act(&mut *play.referee)? {
            let fewer = count_in(&*play.referee) < were_in;
            // Another seat's resigning leaves the mover's turn running.
            let turn_over = ply.seat == mover;
            if turn_over {
                play.clock = TurnClock::new(now);
                play.offers.clear();
            }
            let mut clocks =
                self.state.running().map(|game| game.clocks.clone()).unwrap_or_default();
            if let Some(held) = clocks.get_mut(usize::from(mover)).filter(|_| turn_over) {
                *held = clock.after_move(*held, used);
            }
            self.append(Event::Moved { ply, clocks });
            if fewer {
                self.withdraw_offer();
            }
        }
        self.go_on(now);
        Ok(())
    }

    /// Ends the game if it is over, and otherwise plays any forced move.
    pub fn go_on(&mut self, now: Instant) {
        let Some(Play { referee, .. }) = &self.play else { return };
        if let Some(ending) = referee.ending() {
            self.finish(now, ending);
        } else if let Some(text) = self.missing().is_empty().then(|| referee.forced()).flatten() {
            let _cannot_fail = self.referee(now, |referee| referee.play(&text).map(Some));
        }
    }

    pub fn finish(&mut self, now: Instant, ending: Ending) {
        let clocks = self.clocks(now);
        if let Some(Play { layouts, .. }) = self.play.take() {
            self.ended = Some(now);
            let hidden = self.state.running().is_some_and(|game| game.layouts.is_empty());
            let whole = layouts.into_iter().collect::<Option<Vec<_>>>();
            if let Some(layouts) = whole.filter(|layouts| hidden && !layouts.is_empty()) {
                self.append(Event::Revealed(layouts));
            }
            self.append(Event::Over { ending, clocks });
            self.show_standings();
        }
    }
}
