//! What a room's screen shows of a tournament, or of the hall's tables. It needs no window.

mod exhibit;
mod onlooker;
mod programme;
mod reel;
mod story;
mod wall;

use std::time::{Duration, Instant};

pub use self::exhibit::{Exhibit, Plate};
pub use self::programme::{Act, Programme, Slide};
pub use self::reel::Position;
use self::reel::{REST, Reel};
pub use self::story::Story;
use self::wall::Wall;
use super::{Identity, TournamentSession, TournamentUpdate};
use crate::bell;
use crate::net::Target;
use crate::table::TableId;
use crate::tournament::{Board, Stage, Tournament};

/// Between two searches for a tournament that has not been found.
const SEARCH_EVERY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Its ordinary tables.
    Hall,
    /// The tournament whose session the front end holds and polls.
    Attended,
    /// One that is followed for the room alone.
    Tournament(Target),
    /// The lesson that the front end gives.
    Taught,
    /// One that is followed for the room alone.
    Lesson(TableId),
}

pub struct Show {
    /// Moves of each player by which the boards are late.
    pub lag: u8,
    pub programme: Programme,
    /// None for the hall, and until the tournament has answered.
    pub story: Option<Story>,
    wall: Wall,
}

impl Show {
    pub fn new(now: Instant) -> Self {
        Self { lag: 0, programme: Programme::new(now), story: None, wall: Wall::default() }
    }

    pub fn run_hall(&mut self, now: Instant, identity: &Identity) {
        self.programme.run(now, Act::HALL, self.wall.holds(now));
        let hall = identity.hall();
        let reel_for = |table| {
            let setup = &hall.tables.iter().find(|it| it.id == table)?.summary.setup;
            Some(Reel::new(setup.resolve().ok()?.0, &setup.rules, identity.lang))
        };
        let tables = self.wall.hall_tables(now, &hall);
        self.wall.arrange(now, tables, &mut self.programme, &reel_for);
        for onlooker in &mut self.wall.onlookers {
            let table = onlooker.table;
            let is_listed = || hall.tables.iter().any(|it| it.id == table);
            onlooker.listen(now);
            onlooker.connect(now, &|| is_listed().then(|| identity.look_on(Target::Table(table))));
            onlooker.reel.run(now, self.lag, false);
        }
    }

    pub fn run_tournament(&mut self, now: Instant, identity: &Identity, of: &TournamentSession) {
        let Some(live) = of.tournament() else { return };
        let story = self.story.get_or_insert_with(|| Story::new(live.clone()));
        let is_told = |table| {
            self.wall
                .at(table)
                .is_none_or(|it| !it.reel.has_game() || it.reel.has_rested(now, REST))
        };
        story.follow(live, &is_told);
        let (story, event) = (&*story, &story.tournament);
        let boards = || event.round().into_iter().flat_map(|round| &round.boards);
        if self.programme.run(now, story.act, self.wall.holds(now)) {
            let finished = boards().filter(|board| board.outcome().is_some());
            self.wall.retired = finished.filter_map(Board::table).collect();
        }
        if self.programme.slide() != Slide::Boards {
            return (self.wall.onlookers, self.wall.enlarged) = (Vec::new(), None);
        }
        let reel_for = |table| {
            Some(Reel::new(
                event.game,
                &event.setup_at(story.board_at(table)?).rules,
                identity.lang,
            ))
        };
        let tables = boards().filter_map(Board::table).collect();
        self.wall.arrange(now, tables, &mut self.programme, &reel_for);
        for onlooker in &mut self.wall.onlookers {
            let table = onlooker.table;
            onlooker.listen(now);
            onlooker.connect(now, &|| Some(of.look_on(identity, open_board(of, live, table)?)));
            onlooker.outcome = story.outcome_at(live, table);
            onlooker.reel.run(now, self.lag, onlooker.outcome.is_some());
        }
        // Or an unattended screen would stay on a finished game.
        if let [only] = &self.wall.onlookers[..]
            && only.reel.has_rested(now, 4 * REST)
        {
            self.wall.enlarged = None;
        }
    }

    /// The boards in sight.
    pub fn exhibits(&self, identity: &Identity) -> Vec<Exhibit<'_>> {
        let (hall, lang) = (identity.hall(), identity.lang);
        let exhibit = |it| match &self.story {
            Some(story) => Exhibit::at_board(it, &story.tournament, lang),
            None => {
                let listing = hall.tables.iter().find(|listing| listing.id == it.table);
                Some(Exhibit::in_hall(it, listing, lang))
            }
        };
        self.wall.onlookers.iter().filter_map(exhibit).collect()
    }

    pub fn enlarged(&self) -> Option<TableId> {
        self.wall.enlarged
    }

    pub fn enlarge(&mut self, table: Option<TableId>) {
        self.wall.enlarged = table;
    }
}

/// The board that this table serves, unless the referee has closed it after its game.
fn open_board(session: &TournamentSession, live: &Tournament, table: TableId) -> Option<u16> {
    let (number, board) =
        (0..).zip(&live.round()?.boards).find(|it| it.1.table() == Some(table))?;
    let has_table = session.board_state(number).is_some_and(|it| it.stage != Stage::NoTable);
    (board.outcome().is_none() || has_table).then_some(number)
}

/// Follows a tournament without entering it, and looks for it until it is there.
pub struct Audience {
    target: Target,
    pub session: Option<TournamentSession>,
    /// Why the last search has failed.
    pub failure: Option<String>,
    next_search: Instant,
}

impl Audience {
    pub fn new(now: Instant, target: Target) -> Self {
        Self { target, session: None, failure: None, next_search: now }
    }

    pub fn run(&mut self, now: Instant, identity: &Identity) {
        if self.session.as_ref().is_some_and(TournamentSession::is_open) {
            self.next_search = now + SEARCH_EVERY;
        } else if bell::is_due(now, self.next_search) {
            self.next_search = now + SEARCH_EVERY;
            let found = identity.follow_tournament(self.target);
            self.session =
                found.map_err(|why| self.failure = Some(why.message(identity.lang))).ok();
        }
        while let Some(update) = self.session.as_mut().and_then(TournamentSession::poll) {
            if let TournamentUpdate::Closed(why) = update {
                self.failure = Some(why.message);
            }
        }
    }
}
