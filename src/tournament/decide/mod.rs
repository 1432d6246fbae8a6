//! What the organiser's program makes of a request.

mod boards;
mod entries;
mod rounds;

use super::{Change, Plan, Player, PlayerNo, Request, Tournament};
use crate::reason::Reason;
use crate::table::{ChatLine, PersonId};

/// What one request may add to a clock.
const MOST_SECONDS: u16 = 3600;

impl Tournament {
    /// Carries a request out, or says why not. After a refusal some of its changes may have been
    /// made, so ask it of a copy.
    pub fn grant(&mut self, asker: PersonId, request: Request) -> Result<(), Reason> {
        use Request::*;
        let organises = asker == self.charter.organiser;
        if let Withdraw(player) | Skip(player, _) | Team(player, _) | Partner(player, _) = request {
            if !organises && self.known(player)?.key != Some(asker) {
                return Err(Reason::new("not_organiser"));
            }
        } else if !organises && !matches!(request, Enter(_)) {
            return Err(Reason::new("not_organiser"));
        }
        match request {
            Enter(player) => self.enter(asker, player),
            Withdraw(player) => self.withdraw(player),
            Skip(player, skips) => self.skip(player, skips),
            Team(player, _) if !organises && self.has_begun(player) => {
                Err(Reason::new("tournament_begun"))
            }
            Team(number, team) => {
                let player = Player { team, ..self.known(number)?.clone() };
                self.apply(Change::Described(number, player))
            }
            Partner(first, second) if !organises && self.is_spoken_for(second, first) => {
                Err(Reason::new("tournament_has_partner").with("name", &self.known(second)?.name))
            }
            Partner(first, second) => self.partner(first, second),
            Add(players) => players.into_iter().try_for_each(|player| self.add(player)),
            Admit(player) => self.admit(player),
            Replan(plan) => self.replan(plan),
            Start => self.start(),
            Finish => {
                self.require_results(self.round().ok_or_else(no_round)?)?;
                self.replan(Plan { rounds: Some(self.rounds.len() as u8), ..self.plan.clone() })
            }
            Result { round, board, outcome } => self.rule(round, board, outcome),
            Swap(first, second) => self.swap_places(first, second),
            PairUp(first, second) => self.pair_up(first, second),
            Announce(text) => self.apply(Change::Announced(ChatLine::new(&text)?)),
            Pause(paused) if paused == self.paused => Ok(()),
            Pause(paused) => self.apply(Change::Paused(paused)),
            AddTime { side: Some(2..), .. } => Err(Reason::new("tournament_side")),
            // The boards' logs keep that.
            AddTime { board, seconds, .. } => {
                if !(1..=MOST_SECONDS).contains(&seconds) {
                    return Err(Reason::new("tournament_seconds").with("most", MOST_SECONDS));
                }
                self.check_board(self.round().ok_or_else(no_round)?, board.unwrap_or(0))
            }
        }
    }

    fn known(&self, player: PlayerNo) -> Result<&Player, Reason> {
        self.player(player).ok_or_else(|| Reason::new("tournament_no_player"))
    }

    fn entered(&self, player: PlayerNo) -> Result<&Player, Reason> {
        let known = self.known(player)?;
        let out = || Reason::new("tournament_not_in").with("name", &known.name);
        Some(known).filter(|known| known.has_place()).ok_or_else(out)
    }
}

fn no_round() -> Reason {
    Reason::new("tournament_no_round")
}
