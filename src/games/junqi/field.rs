//! A position: the pieces, and the public ledger of turns, timeouts, exits and quiet moves.

use super::point::Grid;
use super::{Arm, Board, Kind, Outcome, Point, Rank};
use crate::games::{Ending, Seat};

/// A seat is out at this many timeouts and passes.
pub const TIMEOUTS: u8 = 5;
/// This many moves in a row without a fight draw the game.
pub const QUIET_MOVES: u8 = 71;

/// How many play, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Players {
    /// Two, on the two-sided board.
    Duel,
    /// Two, on the cross.
    Two,
    Four,
}

impl Players {
    pub fn count(self) -> u8 {
        match self {
            Self::Duel | Self::Two => 2,
            Self::Four => 4,
        }
    }

    pub fn board(self) -> Board {
        if self == Self::Duel { Board::TwoSided } else { Board::Cross }
    }

    pub fn seats(self) -> std::ops::Range<Seat> {
        0..self.count()
    }

    /// Where a seat's army starts. Two players take the bottom and the top.
    pub fn arm(self, seat: Seat) -> Arm {
        seat % self.count() * (4 / self.count())
    }

    /// A seat is its own ally.
    pub fn allied(self, one: Seat, other: Seat) -> bool {
        one == other || self == Self::Four && one % 2 == other % 2
    }
}

/// A piece's name for the whole game: the point on which it started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId(pub Point);

/// A viewer's piece has a rank only if the viewer was shown it. A dealt game's always has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece<R = Option<Rank>> {
    pub id: PieceId,
    pub owner: Seat,
    pub rank: R,
}

/// What a field holds of each piece's rank.
pub trait Knowledge: Copy + Into<Option<Rank>> {}
impl Knowledge for Rank {}
impl Knowledge for Option<Rank> {}

impl<R: Knowledge> Piece<R> {
    pub(super) fn is(self, rank: Rank) -> bool {
        self.rank.into() == Some(rank)
    }
}

/// Why a seat is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Flag,
    NoMoves,
    Timeouts,
    Resigned,
}

impl Exit {
    pub(super) const ALL: [Self; 4] = [Self::Flag, Self::NoMoves, Self::Timeouts, Self::Resigned];

    /// Also the reason of the ending that it causes. Translated as `junqi-exit-CODE`.
    pub fn code(self) -> &'static str {
        ["flag", "no_moves", "timeouts", "resign"][self as usize]
    }
}

/// What everyone knows of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 5 down. The seat is out at 0.
    pub timeouts_left: u8,
    /// Where its flag stands, once its marshal has fallen.
    pub flag: Option<Point>,
    pub exit: Option<Exit>,
}

#[derive(Clone)]
pub struct Field<R = Option<Rank>> {
    pub(super) players: Players,
    pub(super) grid: Grid<Option<Piece<R>>>,
    pub(super) standings: [Standing; 4],
    pub(super) turn: Seat,
    /// Moves since the last fight.
    pub(super) quiet: u8,
    /// The exit that finished a team.
    defeat: Option<(Seat, Exit)>,
}

impl<R: Knowledge> Field<R> {
    pub(super) fn empty(players: Players, turn: Seat) -> Self {
        let standings = [Standing { timeouts_left: TIMEOUTS, flag: None, exit: None }; 4];
        Self { players, grid: Grid::filled(None), standings, turn, quiet: 0, defeat: None }
    }

    /// Stands a seat's army on its arm, with the rank of each cell.
    pub(super) fn deploy(&mut self, owner: Seat, rank_of: impl Fn(usize) -> Option<R>) {
        for cell in (0..30).filter(|&cell| Kind::of_cell(cell) != Kind::Camp) {
            let at = Point::of_cell(self.players.arm(owner), cell);
            self.grid[at] = rank_of(cell).map(|rank| Piece { id: PieceId(at), owner, rank });
        }
    }

    pub fn players(&self) -> Players {
        self.players
    }

    pub fn board(&self) -> Board {
        self.players.board()
    }

    pub fn piece_at(&self, point: Point) -> Option<Piece<R>> {
        self.grid[point]
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Point, Piece<R>)> {
        Point::all().filter_map(|point| Some((point, self.grid[point]?)))
    }

    /// A seat's pieces.
    pub fn army(&self, seat: Seat) -> impl Iterator<Item = (Point, Piece<R>)> {
        self.pieces().filter(move |(_, piece)| piece.owner == seat)
    }

    pub fn standing(&self, seat: Seat) -> Standing {
        self.standings[usize::from(seat % 4)]
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        seat < self.players.count() && self.standing(seat).exit.is_none()
    }

    /// The game is drawn when this many more moves pass without a fight.
    pub fn moves_to_draw(&self) -> u8 {
        QUIET_MOVES.saturating_sub(self.quiet)
    }

    pub(super) fn is_won(&self) -> bool {
        self.defeat.is_some()
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        let Some((loser, exit)) = self.defeat else {
            return (self.moves_to_draw() == 0).then(|| Ending::draw("no_fight"));
        };
        let winners = self.players.seats().filter(|&seat| !self.players.allied(seat, loser));
        Some(Ending::win(exit.code(), winners.collect()))
    }

    /// Moves a piece, and takes off whoever falls.
    pub(super) fn shift(&mut self, from: Point, to: Point, outcome: Outcome) {
        let mover = self.grid[from].take();
        match outcome {
            Outcome::Lose => {}
            Outcome::Both => self.grid[to] = None,
            _ => self.grid[to] = mover,
        }
        self.quiet = if outcome == Outcome::Move { self.quiet.saturating_add(1) } else { 0 };
    }

    pub(super) fn put_out(&mut self, seat: Seat, exit: Exit) {
        self.standings[usize::from(seat)].exit = Some(exit);
        for point in Point::all() {
            self.grid[point].take_if(|piece| piece.owner == seat);
        }
        let mut team = self.players.seats().filter(|&other| self.players.allied(seat, other));
        if self.defeat.is_none() && !team.any(|ally| self.is_in(ally)) {
            self.defeat = Some((seat, exit));
        }
    }

    /// Hands the turn on, unless `seat` only resigned out of turn.
    pub(super) fn end_turn(&mut self, seat: Seat) {
        if seat == self.turn {
            let count = self.players.count();
            let mut next = (1..=count).map(|ahead| (seat + ahead) % count);
            self.turn = next.find(|&seat| self.is_in(seat)).unwrap_or(seat);
        }
    }
}
