//! A tournament as its changes tell it.

use super::{
    Board, BoardNo, Change, Charter, Entrant, EntrantNo, MOST_CHANGES, MOST_PLAYERS, MOST_ROUNDS,
    Plan, Player, PlayerNo, Round, Status, System,
};
use crate::games::clock::hastened;
use crate::games::{Game, Seat};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::table::{ChatLine, Setup};

#[derive(Clone)]
pub struct Tournament {
    pub charter: Charter,
    pub plan: Plan,
    pub game: &'static dyn Game,
    /// How many people make an entrant.
    pub side_size: usize,
    pub players: Vec<Player>,
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    /// Oldest first.
    pub announcements: Vec<ChatLine>,
    pub paused: bool,
    /// All that led here.
    pub changes: Vec<Change>,
}

impl Tournament {
    /// Fails on changes that no honest organiser makes.
    pub fn of(changes: impl IntoIterator<Item = Change>) -> Result<Self, Reason> {
        let mut changes = changes.into_iter();
        let Some(Change::Opened(charter, plan)) = changes.next() else { return Err(broken()) };
        let mut tournament = Self {
            game: plan.setup.resolve()?.0,
            side_size: plan.check()?,
            changes: vec![Change::Opened(charter.clone(), plan.clone())],
            charter,
            plan,
            players: Vec::new(),
            entrants: Vec::new(),
            rounds: Vec::new(),
            announcements: Vec::new(),
            paused: false,
        };
        changes.try_for_each(|change| tournament.apply(change))?;
        Ok(tournament)
    }

    /// Its own, or one made of the organiser's name and the game's.
    pub fn title(&self, lang: Lang) -> String {
        Self::title_of(&self.plan.setup, &self.charter.organiser_name, lang)
    }

    pub fn title_of(setup: &Setup, organiser: &str, lang: Lang) -> String {
        if !setup.title.is_empty() {
            return setup.title.to_string();
        }
        let game = tr!(lang, &format!("game-{}", setup.game));
        tr!(lang, "tournament-usual-title", name = organiser, game = game)
    }

    /// The latest round.
    pub fn round(&self) -> Option<&Round> {
        self.rounds.last()
    }

    /// Of the latest round.
    pub fn board(&self, board: BoardNo) -> Option<&Board> {
        self.round()?.boards.get(usize::from(board))
    }

    /// In the latest round.
    pub fn board_of(&self, player: PlayerNo) -> Option<BoardNo> {
        self.round()?.board_of(self.entrant_of(player)?)
    }

    /// How many rounds there will be: as planned, or as the turnout so far suggests.
    pub fn planned_rounds(&self) -> u8 {
        self.plan.rounds.unwrap_or_else(|| self.suggested_rounds())
    }

    /// Whether the last round has all its results. They can still be corrected.
    pub fn is_over(&self) -> bool {
        let last = self.plan.rounds.is_some_and(|all| self.rounds.len() >= usize::from(all));
        last && self.round().is_some_and(Round::is_complete)
    }

    /// The players of a game between these first and second movers, by seat.
    pub fn seats(&self, movers: [EntrantNo; 2]) -> Vec<PlayerNo> {
        let member = |seat: usize| {
            self.entrants.get(usize::from(movers[seat % 2]))?.members.get(seat / 2).copied()
        };
        (0..2 * self.side_size).filter_map(member).collect()
    }

    /// In the latest game at their board.
    pub fn seat_of(&self, player: PlayerNo) -> Option<Seat> {
        let seats = self.seats(self.board(self.board_of(player)?)?.movers());
        (0..).zip(seats).find(|(_, it)| *it == player).map(|(seat, _)| seat)
    }

    /// Whether any of its players has no program here.
    pub fn is_real_board(&self, board: &Board) -> bool {
        board.sides.iter().flat_map(|&side| self.members(side)).any(|player| player.key.is_none())
    }

    /// For the latest game at this board. Each replay in a knockout is faster.
    pub fn setup_at(&self, board: &Board) -> Setup {
        let mut setup = self.plan.setup.clone();
        for _ in 1..board.games.len() {
            setup.rules = hastened(self.game, &setup.rules);
        }
        setup
    }

    /// Follows one change, or fails and stays as it was.
    pub fn apply(&mut self, change: Change) -> Result<(), Reason> {
        if self.changes.len() >= MOST_CHANGES {
            return Err(Reason::new("tournament_log_full").with("most", MOST_CHANGES));
        }
        let is_player = |player: &PlayerNo| usize::from(*player) < self.players.len();
        match &change {
            Change::Opened(..) => return Err(broken()),
            Change::Replanned(plan) => {
                let same_kind =
                    plan.check()? == self.side_size && plan.setup.game == self.game.id();
                check(same_kind && (self.rounds.is_empty() || plan.system == self.plan.system))?;
                self.plan = plan.clone();
            }
            Change::Entered(player) => {
                check(self.players.len() < MOST_PLAYERS)?;
                self.players.push(player.clone());
                self.place(self.players.len() as PlayerNo - 1);
            }
            Change::Described(number, player) => {
                let known = self.players.get_mut(usize::from(*number)).ok_or_else(broken)?;
                *known = Player { status: known.status, ..player.clone() };
            }
            Change::Status(player, status) => self.set_status(*player, *status)?,
            Change::Partnered(first, second) => {
                let is_free = |&player: &PlayerNo| {
                    self.entrant_of(player).is_some_and(|it| !self.has_been_paired(it))
                };
                let both = [*first, *second].iter().all(|it| is_player(it) && is_free(it));
                check(both && first != second && self.side_size == 2)?;
                self.join(*first, *second);
            }
            Change::Seeded => {
                check(self.rounds.is_empty())?;
                self.seed();
            }
            Change::Paired { boards, byes, concessions } => {
                self.check_pairable(boards.iter().flatten().chain(byes).copied().collect())?;
                check(self.rounds.len() < usize::from(MOST_ROUNDS))?;
                let boards = boards.iter().copied().map(Board::new).collect();
                let (byes, concessions) = (byes.clone(), concessions.clone());
                self.rounds.push(Round { boards, byes, concessions });
                for player in self.players.iter_mut().filter(|it| it.status == Status::Skipping) {
                    player.status = Status::In;
                }
            }
            Change::Swapped(first, second) => self.swap(*first, *second)?,
            Change::PairedUp(sides) => {
                self.check_pairable(sides.to_vec())?;
                let round = self.rounds.last_mut().ok_or_else(broken)?;
                check(sides.iter().all(|&side| round.board_of(side).is_none()))?;
                round.byes.retain(|bye| !sides.contains(bye));
                round.boards.push(Board::new(*sides));
            }
            Change::TableOpened(board, table) => {
                let round = self.rounds.last_mut().ok_or_else(broken)?;
                let board = round.boards.get_mut(usize::from(*board)).ok_or_else(broken)?;
                board.games.last_mut().ok_or_else(broken)?.tables.push(*table);
            }
            Change::Decided { round, board, outcome, table } => {
                let round = self.rounds.get_mut(usize::from(*round)).ok_or_else(broken)?;
                let board = round.boards.get_mut(usize::from(*board)).ok_or_else(broken)?;
                board.decide(*outcome, *table, self.plan.system == System::Knockout);
            }
            Change::Announced(text) => self.announcements.push(text.clone()),
            Change::Paused(paused) => self.paused = *paused,
        }
        self.changes.push(change);
        Ok(())
    }

    fn set_status(&mut self, player: PlayerNo, status: Status) -> Result<(), Reason> {
        let known = self.players.get_mut(usize::from(player)).ok_or_else(broken)?;
        let had_place = known.has_place();
        known.status = status;
        if !known.has_place() {
            self.part(player);
        } else if !had_place {
            self.place(player);
            let entrant = self.entrant_of(player).ok_or_else(broken)?;
            self.entrants[usize::from(entrant)].admitted = self.rounds.len();
        }
        Ok(())
    }

    /// Each must be a whole entrant, and none may come twice.
    fn check_pairable(&self, mut entrants: Vec<EntrantNo>) -> Result<(), Reason> {
        entrants.sort_unstable();
        let whole = entrants.iter().all(|&it| self.members(it).count() == self.side_size);
        check(whole && entrants.windows(2).all(|two| two[0] != two[1]))
    }

    fn swap(&mut self, first: EntrantNo, second: EntrantNo) -> Result<(), Reason> {
        self.check_pairable(vec![first, second])?;
        let gone: Vec<_> = [first, second].into_iter().filter(|&it| !self.is_in(it)).collect();
        let round = self.rounds.last_mut().ok_or_else(broken)?;
        let swapped = |entrant| match entrant {
            _ if entrant == first => second,
            _ if entrant == second => first,
            _ => entrant,
        };
        round.byes.iter_mut().for_each(|bye| *bye = swapped(*bye));
        // When the bye takes the board of someone who has left, they get no bye in return.
        round.byes.retain(|bye| !gone.contains(bye));
        for board in round.boards.iter_mut().filter(|it| it.sides.map(swapped) != it.sides) {
            *board = Board::new(board.sides.map(swapped));
        }
        Ok(())
    }
}

fn check(holds: bool) -> Result<(), Reason> {
    if holds { Ok(()) } else { Err(broken()) }
}

fn broken() -> Reason {
    Reason::new("tournament_broken")
}
