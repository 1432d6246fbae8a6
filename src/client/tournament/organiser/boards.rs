//! The referee's sessions, one at each board, and the results that come of them.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use crate::client::{Command, Identity, Session, Update};
use crate::entropy;
use crate::games::{Ending, Seat};
use crate::net::Route;
use crate::reason::{Cause, Reason};
use crate::store::{Journal, Record, Ticket};
use crate::table::{Id, Person, Proof, Reservation, Ruling, TableId, Wish};
use crate::tournament::{Board, BoardNo, BoardState, Change, Outcome, PlayerNo, Stage, Tournament};

/// How long a table that has had its day stays, for its people to move on by themselves.
const LINGER: Duration = Duration::from_secs(3);
/// Between two tries at one board.
const RETRY: Duration = Duration::from_secs(2);
/// How long a game without a move may lack a host while all its players are in touch with us.
const STILLBORN: Duration = Duration::from_secs(8);

pub struct Boards {
    // Before the referee, whose going waits for its visits.
    sessions: BTreeMap<TableId, Refereed>,
    pub referee: Identity,
    port: u16,
    /// The boards that are left alone for now, and until when.
    resting: BTreeMap<BoardNo, Instant>,
    troubles: Vec<Reason>,
    /// A cause is told once, and not for each of 64 boards.
    told: BTreeSet<String>,
}

struct Refereed {
    session: Session,
    /// Since when the tournament has had no use for it.
    unwanted: Option<Instant>,
    /// Since when it has seemed [`STILLBORN`].
    stuck: Option<Instant>,
}

impl Boards {
    pub fn new(mut referee: Identity, port: u16) -> Self {
        let troubles = std::mem::take(&mut referee.warnings);
        let (sessions, resting, told) = Default::default();
        Self { sessions, referee, port, resting, troubles, told }
    }

    /// Brings the tables and the tournament into step. Returns what the organiser should be told.
    /// `online` is by player.
    pub fn mind(&mut self, tournament: &mut Tournament, online: &[bool]) -> Vec<Reason> {
        for Refereed { session, .. } in self.sessions.values_mut() {
            while let Some(update) = session.poll() {
                if let Update::Trouble(reason) = update {
                    self.troubles.push(reason);
                }
            }
            let differs = session.state().is_some_and(|it| it.paused != tournament.paused);
            if differs && session.is_linked() && !session.awaits_answer() {
                session.rule(Ruling::Pause(tournament.paused));
            }
        }
        let now = Instant::now();
        self.resting.retain(|_, until| now < *until);
        let open: Vec<_> = tournament.round().iter().flat_map(|it| it.open_boards()).collect();
        for board in open {
            self.replace_stillborn(now, tournament, board, online);
            if !self.resting.contains_key(&board)
                && let Err(reason) = self.mind_board(tournament, board)
            {
                self.troubles.push(reason);
                self.resting.insert(board, now + RETRY);
            }
        }
        self.close_unwanted(now, tournament);
        self.troubles.drain(..).filter(|it| self.told.insert(it.code.clone())).collect()
    }

    /// A game whose start reached no player has no voters, and so can never have a host again.
    fn replace_stillborn(
        &mut self,
        now: Instant,
        tournament: &mut Tournament,
        number: BoardNo,
        online: &[bool],
    ) {
        let Some(board) = tournament.board(number) else { return };
        let Some(table) = board.table() else { return };
        let Some(Refereed { session, stuck, .. }) = self.sessions.get_mut(&table) else { return };
        let is_online = |&player: &PlayerNo| online.get(usize::from(player)) == Some(&true);
        let game = session.state().and_then(|state| state.running());
        let seems = !session.is_linked()
            && game.is_some_and(|game| game.plies.is_empty())
            && tournament.seats(board.movers()).iter().all(is_online);
        *stuck = stuck.or(Some(now)).filter(|_| seems);
        if stuck.is_some_and(|since| now >= since + STILLBORN) {
            self.sessions.remove(&table);
            Ticket::remove(self.referee.profile.folder(), table);
            let opened = self.open(tournament, number);
            self.troubles.extend(opened.err());
        }
    }

    /// For a board that lacks a result.
    fn mind_board(&mut self, tournament: &mut Tournament, number: BoardNo) -> Result<(), Reason> {
        let board = tournament.board(number).filter(|it| !tournament.is_real_board(it));
        let Some(table) = board.map(Board::table) else { return Ok(()) };
        let Some(table) = table else { return self.open(tournament, number) };
        let Some(Refereed { session, .. }) = self.sessions.get(&table) else {
            return self.take_up(tournament, number, table);
        };
        let game = session.state().and_then(|state| state.latest.as_ref());
        // A player who has hosted the game is believed once the other side has signed.
        let announced = game.and_then(|game| game.ending.as_ref()).filter(|_| session.hosts());
        match (announced.or(session.confirmed_ending()).cloned(), game) {
            (Some(ending), _) => self.conclude(tournament, number, table, &ending),
            (_, None) if session.state().is_some() && !session.is_linked() => {
                self.replace(tournament, number, table)
            }
            _ if !session.is_open() => {
                self.sessions.remove(&table);
                self.resting.insert(number, Instant::now() + RETRY);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Goes back to a table from before. Only a board game outlasts its referee.
    fn take_up(
        &mut self,
        tournament: &mut Tournament,
        number: BoardNo,
        table: TableId,
    ) -> Result<(), Reason> {
        let journalled = Journal::exists(self.referee.profile.folder(), table);
        if journalled && tournament.game.live().is_none() {
            match self.enter(Route::Referee { table, port: self.port, new: None }, table) {
                Ok(()) => return Ok(()),
                Err(reason) if reason.is(Cause::NothingToResume) => {}
                Err(reason) => self.troubles.push(reason),
            }
        }
        self.replace(tournament, number, table)
    }

    /// Opens another table, unless the game was finished at this one.
    fn replace(
        &mut self,
        tournament: &mut Tournament,
        number: BoardNo,
        table: TableId,
    ) -> Result<(), Reason> {
        let files = Record::files_by_table(self.referee.profile.folder()).remove(&table);
        match Record::best_of(&files.unwrap_or_default()) {
            Some(record) => self.conclude(tournament, number, table, &record.ending),
            None => self.open(tournament, number),
        }
    }

    /// A game that does not count is played again.
    fn conclude(
        &mut self,
        tournament: &mut Tournament,
        board: BoardNo,
        table: TableId,
        ending: &Ending,
    ) -> Result<(), Reason> {
        let (round, table) = (tournament.rounds.len() as u8 - 1, Some(table));
        match Outcome::of(tournament.game, ending) {
            None => self.open(tournament, board),
            outcome => tournament.apply(Change::Decided { round, board, outcome, table }),
        }
    }

    fn open(&mut self, tournament: &mut Tournament, number: BoardNo) -> Result<(), Reason> {
        let Some(board) = tournament.board(number) else { return Ok(()) };
        let reservation = Reservation {
            tournament: tournament.charter.id,
            referee: tournament.charter.referee,
            round: tournament.rounds.len() as u8,
            board: number + 1,
            seats: people_at(tournament, board),
            sudden_death: board.is_sudden_death(),
        };
        let (table, new) = (Id(entropy::bytes()?), (tournament.setup_at(board), reservation));
        self.enter(Route::Referee { table, port: self.port, new: Some(new.into()) }, table)?;
        tournament.apply(Change::TableOpened(number, table))
    }

    fn enter(&mut self, route: Route, table: TableId) -> Result<(), Reason> {
        let session = self.referee.enter(route, Wish::Watch)?;
        self.sessions.insert(table, Refereed { session, unwanted: None, stuck: None });
        Ok(())
    }

    /// A table stays while its game is wanted, and after that game until the next round.
    fn close_unwanted(&mut self, now: Instant, tournament: &Tournament) {
        let boards = || tournament.round().into_iter().flat_map(|round| &round.boards);
        let games = boards().flat_map(|board| &board.games);
        let of_round: BTreeSet<_> = games.flat_map(|game| &game.tables).collect();
        let open = boards().filter(|board| board.outcome().is_none());
        let wanted: BTreeSet<_> = open.filter_map(Board::table).collect();
        self.sessions.retain(|table, Refereed { session, unwanted, .. }| {
            let spent = session.state().is_some_and(|state| state.is_spent());
            if wanted.contains(table) || spent && session.is_linked() && of_round.contains(table) {
                return true;
            }
            // A start that waits for the disk does not show yet, and its game must be called off.
            if session.is_saving() && unwanted.is_none() {
                return true;
            }
            let running = session.state().is_some_and(|state| state.running().is_some());
            if running && unwanted.is_none() {
                session.rule(Ruling::CallOff);
            }
            let stays = (running || spent) && now < *unwanted.get_or_insert(now) + LINGER;
            if !stays {
                Ticket::remove(self.referee.profile.folder(), *table);
            }
            stays
        });
    }

    /// Takes a result that both sides have signed, of a game that still lacks one.
    pub fn take_proof(&mut self, tournament: &mut Tournament, proof: &Proof) {
        let Proof { start, course, .. } = proof;
        let is_it = |&number: &BoardNo| {
            tournament.board(number).is_some_and(|board| {
                let ids = |people: &[Person]| people.iter().map(|it| it.id).collect::<Vec<_>>();
                board.game().tables.contains(&start.id.table)
                    && ids(&people_at(tournament, board)) == ids(&start.players)
                    && start.setup.game == tournament.plan.setup.game
            })
        };
        let board = tournament.round().and_then(|round| round.open_boards().find(is_it));
        let ending = course.ending.as_ref().filter(|it| Outcome::of(tournament.game, it).is_some());
        let Some((board, ending)) = board.zip(ending).filter(|_| proof.holds()) else { return };
        let saved = Record::of_proof(proof).map(|it| it.save(self.referee.profile.folder()));
        self.troubles.extend(saved.and_then(Result::err));
        let concluded = self.conclude(tournament, board, start.id.table, ending);
        self.troubles.extend(concluded.err());
    }

    pub fn say(&mut self, text: &str) {
        for Refereed { session, .. } in self.sessions.values_mut() {
            session.send(Command::Say(text.to_owned()));
        }
    }

    /// No board means all, and no side both.
    pub fn add_time(
        &mut self,
        tournament: &Tournament,
        (board, side): (Option<BoardNo>, Option<u8>),
        seconds: u16,
    ) -> Result<(), Reason> {
        let seats = 0..2 * tournament.side_size as Seat;
        let seats: Vec<_> = seats.filter(|seat| side.is_none_or(|side| seat % 2 == side)).collect();
        let open = tournament.round().into_iter().flat_map(|round| round.open_boards());
        let chosen = open.filter(|&number| board.is_none_or(|board| board == number));
        let mut added = false;
        for table in chosen.filter_map(|number| tournament.board(number)?.table()) {
            let Some(Refereed { session, .. }) = self.sessions.get_mut(&table) else { continue };
            let game = session.state().and_then(|state| state.running());
            if session.is_linked() && game.is_some_and(|game| !game.clocks.is_empty()) {
                session.rule(Ruling::AddTime { seats: seats.clone(), seconds });
                added = true;
            }
        }
        if added { Ok(()) } else { Err(Reason::new("tournament_no_clock")) }
    }

    /// By board of the latest round.
    pub fn states(&self, tournament: &Tournament) -> Vec<BoardState> {
        let state_of = |board: &Board| match board.table().map(|it| self.sessions.get(&it)) {
            Some(Some(Refereed { session, .. })) => state_at(session),
            Some(None) if board.outcome().is_none() => adrift(),
            _ => BoardState::default(),
        };
        tournament.round().into_iter().flat_map(|round| &round.boards).map(state_of).collect()
    }
}

/// By seat, in its latest game.
fn people_at(tournament: &Tournament, board: &Board) -> Vec<Person> {
    let person = |number| {
        let player = tournament.player(number)?;
        Some(Person { portrait: player.portrait, ..Person::new(player.key?, player.name.clone()) })
    };
    tournament.seats(board.movers()).into_iter().filter_map(person).collect()
}

fn adrift() -> BoardState {
    BoardState { stage: Stage::Adrift, ..BoardState::default() }
}

fn state_at(session: &Session) -> BoardState {
    let Some(state) = session.state().filter(|_| session.is_linked()) else { return adrift() };
    let plies = state.latest.as_ref().map_or(0, |game| game.plies.len() as u16);
    if state.is_spent() {
        return BoardState { stage: Stage::Ended, plies, ..BoardState::default() };
    }
    let (seats, playing) = (|| 0..state.terms.seats, state.running().is_some());
    let is_absent = |&seat: &Seat| state.seated(seat).is_none() || state.is_away(seat);
    let is_unready = |&seat: &Seat| !playing && state.seated(seat).is_some_and(|it| !it.ready);
    BoardState {
        stage: if playing { Stage::Playing } else { Stage::Gathering },
        plies,
        absent: seats().filter(is_absent).collect(),
        unready: seats().filter(is_unready).collect(),
    }
}
