//! The way to a tournament's boards, and handing in a result that its referee has missed.

use std::net::SocketAddrV4;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{ToOrganiser, TournamentSession};
use crate::bell;
use crate::client::{Identity, Session};
use crate::games::Verdict;
use crate::reason::Reason;
use crate::store::Record;
use crate::store::ledger::Brief;
use crate::table::TableId;
use crate::tournament::{BoardGame, BoardNo};

/// Between two tries at one table.
const RETRY: Duration = Duration::from_secs(1);
/// How long a new table waits for the end of our last game to be shown.
const PARTING: Duration = Duration::from_secs(2);
const HAND_IN_EVERY: Duration = Duration::from_secs(2);
/// A game of the running round is among so many of a profile's latest.
const LATEST_GAMES: usize = 64;

#[derive(Default)]
pub(super) struct Seating {
    /// The table that waits for us, since when, and when we last went there.
    call: Option<(TableId, Instant, Option<Instant>)>,
    handed_in: Option<Instant>,
}

impl TournamentSession {
    /// The table at which we have a game to play now.
    pub fn own_table(&self) -> Option<TableId> {
        let game = self.own_game()?;
        let ended = self.own_record(game, |it| it.ending.verdict != Verdict::Void).is_some();
        game.tables.last().copied().filter(|_| !ended)
    }

    /// Whether to leave `current` and [`Self::take_seat`] now. It is up to the front end to ask a
    /// person who is in the middle of a game that is none of the tournament's.
    pub fn is_called(&mut self, current: Option<&Session>) -> bool {
        let (now, Some(table)) = (Instant::now(), self.own_table()) else { return false };
        self.seating.call.take_if(|(called, ..)| *called != table);
        let (_, since, tried) = *self.seating.call.get_or_insert((table, now, None));
        if !self.linked || tried.is_some_and(|tried| !bell::is_due(now, tried + RETRY)) {
            return false;
        }
        let Some(current) = current.filter(|current| current.is_open()) else { return true };
        let plays = current.reservation().is_some() && current.playing().is_some();
        match current.table() {
            Some(there) if there == table => false,
            // We are on our way.
            None => tried.is_none(),
            // A referee who has lost its journal does not know that the game goes on.
            Some(there) if self.own_game().is_some_and(|it| it.tables.contains(&there)) => {
                !(plays && current.is_linked())
            }
            Some(_) => !(plays || current.is_saving()) || bell::is_due(now, since + PARTING),
        }
    }

    /// Goes to [`Self::own_table`]. Drop any other session at that table first.
    pub fn take_seat(&mut self, identity: &Identity) -> Result<Session, Reason> {
        let (now, (table, address)) = (Instant::now(), self.way_to(self.own_table())?);
        self.seating.call = Some((table, now, Some(now)));
        identity.join_board(table, address)
    }

    /// Goes to a board of the latest round, as a spectator unless it is our own.
    pub fn watch(&self, identity: &Identity, board: BoardNo) -> Result<Session, Reason> {
        let (table, address) = self.way_to(self.table_of(board))?;
        identity.join_board(table, address)
    }

    /// Likewise, but as [`Identity::look_on`] does.
    pub fn look_on(&self, identity: &Identity, board: BoardNo) -> Result<Session, Reason> {
        let (table, address) = self.way_to(self.table_of(board))?;
        identity.look_on_by(identity.route_to_board(table, address))
    }

    fn table_of(&self, board: BoardNo) -> Option<TableId> {
        self.tournament()?.board(board)?.table()
    }

    fn way_to(&self, table: Option<TableId>) -> Result<(TableId, SocketAddrV4), Reason> {
        let address = self.address().ok_or_else(|| Reason::new("tournament_unreachable"))?;
        Ok((table.ok_or_else(|| Reason::new("tournament_no_table"))?, address))
    }

    /// Ours in the latest round, while it lacks a result.
    fn own_game(&self) -> Option<&BoardGame> {
        let tournament = self.tournament()?;
        let board = tournament.board(tournament.board_of(self.player()?)?)?;
        Some(board.game()).filter(|game| game.outcome.is_none())
    }

    fn own_record(&self, game: &BoardGame, fits: fn(&Brief) -> bool) -> Option<PathBuf> {
        let ledger = self.recorder.ledger.ledger()?;
        let mut latest = ledger.games.iter().take(LATEST_GAMES);
        latest.find(|it| game.tables.contains(&it.table) && fits(it)).map(|it| ledger.path(it))
    }

    /// As a rule the referee has the result before our record is read.
    pub(super) fn hand_in(&mut self) {
        let now = Instant::now();
        if !self.linked
            || self.seating.handed_in.is_some_and(|it| !bell::is_due(now, it + HAND_IN_EVERY))
        {
            return;
        }
        let is_confirmed = |brief: &Brief| brief.signing.is_some_and(|it| it.confirmed);
        let Some(path) = self.own_game().and_then(|it| self.own_record(it, is_confirmed)) else {
            return;
        };
        self.seating.handed_in = Some(now);
        if let Some(proof) = Record::load(&path).ok().and_then(Record::proof) {
            self.link.send(ToOrganiser::HandIn(proof.into()).encode());
        }
    }
}
