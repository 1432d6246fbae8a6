//! What the organiser's program makes of a request.

use super::{
    BoardNo, Change, EntrantNo, MOST_PLAYERS, Outcome, Plan, Player, PlayerNo, Request, Round,
    Status, System, Tournament,
};
use crate::reason::Reason;
use crate::table::{ChatLine, Nickname, PersonId};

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
            // The boards' logs keep that.
            AddTime { board, seconds, .. } => {
                if !(1..=MOST_SECONDS).contains(&seconds) {
                    return Err(Reason::new("tournament_seconds").with("most", MOST_SECONDS));
                }
                self.check_board(self.round().ok_or_else(no_round)?, board.unwrap_or(0))
            }
        }
    }

    /// Whether a newcomer could still be paired.
    pub fn check_entries(&self) -> Result<(), Reason> {
        let last = self.plan.rounds.is_some_and(|all| self.rounds.len() >= usize::from(all));
        if self.is_over() {
            Err(Reason::new("tournament_over"))
        } else if !self.rounds.is_empty() && (self.plan.system != System::Swiss || last) {
            Err(Reason::new("tournament_entries_closed"))
        } else {
            Ok(())
        }
    }

    fn known(&self, player: PlayerNo) -> Result<&Player, Reason> {
        self.player(player).ok_or_else(|| Reason::new("tournament_no_player"))
    }

    fn has_begun(&self, player: PlayerNo) -> bool {
        self.entrant_of(player).is_some_and(|entrant| self.has_been_paired(entrant))
    }

    fn enter(&mut self, key: PersonId, player: Player) -> Result<(), Reason> {
        let vetted = self.plan.vetted && key != self.charter.organiser;
        let status = if vetted { Status::Waiting } else { Status::In };
        if let Some(number) = self.player_of(key) {
            if self.known(number)?.status != Status::Withdrawn {
                return Ok(());
            }
            self.check_entries()?;
            // Whoever was put out must not walk back in.
            let lets_back = key == self.charter.organiser || self.rounds.is_empty() && !vetted;
            let status = if lets_back { Status::In } else { Status::Waiting };
            return self.apply(Change::Status(number, status));
        }
        let name = Nickname::new(&player.name)?;
        let listed = self.player_named(&name).filter(|&number| !self.has_begun(number));
        // The organiser has listed them by name.
        if let Some(number) = listed
            && let listed @ Player { key: None, .. } = self.known(number)?.clone()
        {
            let team = if listed.team.is_empty() { player.team } else { listed.team };
            let (key, rating) = (Some(key), listed.rating.or(player.rating));
            let player = Player { key, rating, team, portrait: player.portrait, ..listed };
            return self.apply(Change::Described(number, player));
        }
        self.check_room()?;
        let name = self.unlike_others(name);
        self.apply(Change::Entered(Player { name, key: Some(key), status, ..player }))
    }

    /// A name that is there already only takes the team and the rating, so that a list can be
    /// pasted again.
    fn add(&mut self, player: Player) -> Result<(), Reason> {
        let name = Nickname::new(&player.name)?;
        let Some(number) = self.player_named(&name) else {
            self.check_room()?;
            let player = Player { name, key: None, status: Status::In, ..player };
            return self.apply(Change::Entered(player));
        };
        let known = self.known(number)?.clone();
        let team = if player.team.is_empty() { known.team.clone() } else { player.team };
        let described = Player { team, rating: player.rating.or(known.rating), ..known.clone() };
        if described != known {
            self.apply(Change::Described(number, described))?;
        }
        self.admit(number)
    }

    fn check_room(&self) -> Result<(), Reason> {
        if self.players.len() >= MOST_PLAYERS {
            return Err(Reason::new("tournament_full").with("most", MOST_PLAYERS));
        }
        self.check_entries()
    }

    fn unlike_others(&self, name: Nickname) -> Nickname {
        let numbered = (2..).map(|count| {
            let mark = format!("({count})");
            let stem: String = name.chars().take(Nickname::MOST - mark.len()).collect();
            Nickname::from(stem + &mark)
        });
        let mut names = [name.clone()].into_iter().chain(numbered);
        names.find(|name| self.player_named(name).is_none()).unwrap_or_default()
    }

    fn admit(&mut self, player: PlayerNo) -> Result<(), Reason> {
        if self.known(player)?.has_place() {
            return Ok(());
        }
        if !self.has_begun(player) {
            self.check_entries()?;
        }
        self.apply(Change::Status(player, Status::In))
    }

    /// A game that they have yet to finish is lost by forfeit.
    fn withdraw(&mut self, player: PlayerNo) -> Result<(), Reason> {
        if self.known(player)?.status == Status::Withdrawn {
            return Ok(());
        }
        if self.is_over() {
            return Err(Reason::new("tournament_over"));
        }
        self.apply(Change::Status(player, Status::Withdrawn))?;
        self.forfeit_the_withdrawn()
    }

    fn forfeit_the_withdrawn(&mut self) -> Result<(), Reason> {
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

    fn skip(&mut self, player: PlayerNo, skips: bool) -> Result<(), Reason> {
        if self.plan.system != System::Swiss {
            return Err(Reason::new("tournament_swiss_only"));
        }
        let (known, status) =
            (self.entered(player)?, if skips { Status::Skipping } else { Status::In });
        if known.status == status { Ok(()) } else { self.apply(Change::Status(player, status)) }
    }

    fn entered(&self, player: PlayerNo) -> Result<&Player, Reason> {
        let known = self.known(player)?;
        let out = || Reason::new("tournament_not_in").with("name", &known.name);
        Some(known).filter(|known| known.has_place()).ok_or_else(out)
    }

    fn partner(&mut self, first: PlayerNo, second: PlayerNo) -> Result<(), Reason> {
        self.entered(first).and(self.entered(second))?;
        if self.side_size == 1 {
            Err(Reason::new("tournament_no_pairs"))
        } else if first == second {
            Err(Reason::new("tournament_same_player"))
        } else if self.has_begun(first) || self.has_begun(second) {
            Err(Reason::new("tournament_begun"))
        } else {
            self.apply(Change::Partnered(first, second))
        }
    }

    /// Whether a player has chosen a partner other than `suitor`, or has been chosen.
    fn is_spoken_for(&self, player: PlayerNo, suitor: PlayerNo) -> bool {
        let mut pairs = self.entrants.iter().filter(|entrant| entrant.chosen);
        pairs.any(|it| it.members.contains(&player) && !it.members.contains(&suitor))
    }

    fn replan(&mut self, mut plan: Plan) -> Result<(), Reason> {
        let old = &self.plan;
        if plan.check()? != self.side_size || plan.setup.game != old.setup.game {
            return Err(Reason::new("tournament_other_game"));
        }
        if !self.rounds.is_empty() {
            if (plan.system, plan.twice) != (old.system, old.twice) {
                return Err(Reason::new("tournament_begun"));
            }
            let rounds = plan.rounds.or(old.rounds).unwrap_or(0);
            let (least, most) = (self.rounds.len() as u8, self.most_rounds());
            if !(least..=most).contains(&rounds) {
                let reason = Reason::new("tournament_rounds_between").with("least", least);
                return Err(reason.with("most", most));
            }
            plan.rounds = Some(rounds);
        }
        if plan == self.plan { Ok(()) } else { self.apply(Change::Replanned(plan)) }
    }

    fn require_results(&self, round: &Round) -> Result<(), Reason> {
        let missing: Vec<_> = round.open_boards().map(|board| (board + 1).to_string()).collect();
        if missing.is_empty() {
            return Ok(());
        }
        Err(Reason::new("results_missing").with("boards", missing.join(", ")))
    }

    fn start(&mut self) -> Result<(), Reason> {
        self.rounds.iter().try_for_each(|round| self.require_results(round))?;
        if self.is_over() {
            return Err(Reason::new("tournament_over"));
        }
        for entrant in
            self.field().into_iter().filter(|&it| self.stays_away(it)).collect::<Vec<_>>()
        {
            for member in self.entrants[usize::from(entrant)].members.clone() {
                self.apply(Change::Status(member, Status::Withdrawn))?;
            }
        }
        let by_turnout = self.rounds.is_empty() || self.plan.system == System::Swiss;
        if by_turnout && self.field().into_iter().filter(|&it| self.is_due(it)).count() < 2 {
            return Err(Reason::new("tournament_too_few"));
        }
        if self.rounds.is_empty() {
            self.apply(Change::Seeded)?;
            let rounds = match self.plan.system {
                System::Knockout => self.suggested_rounds(),
                _ => self.planned_rounds().min(self.most_rounds()),
            };
            self.replan(Plan { rounds: Some(rounds), ..self.plan.clone() })?;
        }
        if self.paused {
            self.apply(Change::Paused(false))?;
        }
        self.apply(self.pair())?;
        self.forfeit_the_withdrawn()
    }

    /// Whether it has forfeited its last two games of a Swiss event.
    fn stays_away(&self, entrant: EntrantNo) -> bool {
        let forfeited = |round: &Round| {
            let board = &round.boards[usize::from(round.board_of(entrant)?)];
            let (outcome, side) = (board.outcome()?, usize::from(board.sides[1] == entrant));
            Some(!outcome.is_played() && outcome.points()[side] == 0)
        };
        let since = &self.rounds[self.entrants[usize::from(entrant)].admitted..];
        let last_two: Vec<_> = since.iter().rev().filter_map(forfeited).take(2).collect();
        self.plan.system == System::Swiss && last_two == [true, true]
    }

    fn check_board(&self, round: &Round, board: BoardNo) -> Result<(), Reason> {
        if usize::from(board) < round.boards.len() {
            return Ok(());
        }
        let reason = Reason::new("no_such_board").with("board", u32::from(board) + 1);
        Err(reason.with("last", round.boards.len()))
    }

    fn rule(&mut self, round: u8, board: BoardNo, outcome: Option<Outcome>) -> Result<(), Reason> {
        self.check_board(self.rounds.get(usize::from(round)).ok_or_else(no_round)?, board)?;
        let past = usize::from(round) + 1 < self.rounds.len();
        if past && (outcome.is_none() || self.plan.system == System::Knockout) {
            return Err(Reason::new("tournament_round_past"));
        }
        self.apply(Change::Decided { round, board, outcome, table: None })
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

    fn swap_places(&mut self, first: PlayerNo, second: PlayerNo) -> Result<(), Reason> {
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

    fn pair_up(&mut self, first: PlayerNo, second: PlayerNo) -> Result<(), Reason> {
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

fn no_round() -> Reason {
    Reason::new("tournament_no_round")
}
