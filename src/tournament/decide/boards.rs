//! The organiser's rulings: results, forfeits, and changes to a pairing.

use super::no_round;
use crate::reason::Reason;
use crate::tournament::{BoardNo, Change, EntrantNo, Outcome, PlayerNo, Round, System, Tournament};

impl Tournament {
    pub(super) fn check_board(&self, round: &Round, board: BoardNo) -> Result<(), Reason> {
        if usize::from(board) < round.boards.len() {
            return Ok(());
        }
        let reason = Reason::new("no_such_board").with("board", u32::from(board) + 1);
        Err(reason.with("last", round.boards.len()))
    }

    pub(super) fn rule(
        &mut self,
        round: u8,
        board: BoardNo,
        outcome: Option<Outcome>,
    ) -> Result<(), Reason> {
        self.check_board(self.rounds.get(usize::from(round)).ok_or_else(no_round)?, board)?;
        let past = usize::from(round) + 1 < self.rounds.len();
        if past && (outcome.is_none() || self.plan.system == System::Knockout) {
            return Err(Reason::new("tournament_round_past"));
        }
        self.apply(Change::Decided { round, board, outcome, table: None })
    }

    pub(super) fn forfeit_the_withdrawn(&mut self) -> Result<(), Reason> {
        let open: Vec<_> = self.round().into_iter().flat_map(Round::open_boards).collect();
        for board in open {
            let movers = self.board(board).map_or([0; 2], |board| board.movers());
            let outcome = match movers.map(|side| self.is_in(side)) {
                [true, true] => continue,
                [false, false] => Outcome::NeitherCame,
                [first_is_in, _] => Outcome::forfeited_by(first_is_in.into()),
            };
            self.rule(self.rounds.len() as u8 - 1, board, Some(outcome))?;
        }
        Ok(())
    }

    /// The entrants of two players whose places in the latest round may change.
    fn movable(&self, players: [PlayerNo; 2]) -> Result<([EntrantNo; 2], &Round), Reason> {
        let round = self.round().ok_or_else(no_round)?;
        let entrant = |player| {
            let name = &self.known(player)?.name;
            let entrant = self.entrant_of(player);
            let entrant = entrant.filter(|&it| self.is_in(it) || round.includes(it));
            let entrant =
                entrant.ok_or_else(|| Reason::new("tournament_not_in").with("name", name))?;
            let board = round.board_of(entrant).and_then(|board| self.board(board));
            let mut outcomes =
                board.into_iter().flat_map(|it| &it.games).filter_map(|it| it.outcome);
            if outcomes.any(Outcome::is_played) {
                return Err(Reason::new("tournament_game_played").with("name", name));
            }
            Ok(entrant)
        };
        let entrants = [entrant(players[0])?, entrant(players[1])?];
        if entrants[0] == entrants[1] {
            return Err(Reason::new("tournament_same_player"));
        }
        Ok((entrants, round))
    }

    pub(super) fn swap_places(&mut self, first: PlayerNo, second: PlayerNo) -> Result<(), Reason> {
        let ([first, second], round) = self.movable([first, second])?;
        let one_board = round.board_of(first).is_some_and(|it| Some(it) == round.board_of(second));
        if !one_board && self.plan.system != System::Swiss {
            return Err(Reason::new("tournament_swiss_only"));
        }
        if !round.includes(first) && !round.includes(second) {
            return Err(Reason::new("tournament_neither_paired"));
        }
        self.apply(Change::Swapped(first, second))?;
        self.forfeit_the_withdrawn()
    }

    pub(super) fn pair_up(&mut self, first: PlayerNo, second: PlayerNo) -> Result<(), Reason> {
        let (sides, round) = self.movable([first, second])?;
        if self.plan.system != System::Swiss {
            return Err(Reason::new("tournament_swiss_only"));
        }
        for (side, player) in sides.into_iter().zip([first, second]) {
            let name = &self.entered(player)?.name;
            if round.board_of(side).is_some() {
                return Err(Reason::new("tournament_has_board").with("name", name));
            }
        }
        self.apply(Change::PairedUp(sides))
    }
}
