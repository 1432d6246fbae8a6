//! Where a piece can go, by which way, and why not.

use std::collections::VecDeque;

use super::field::Knowledge;
use super::point::Grid;
use super::{Act, Board, Field, Kind, Piece, Point, Rank, Way};
use crate::games::Seat;
use crate::reason::Reason;

impl<R: Knowledge> Field<R> {
    /// Every point that the piece on `from` can move to or attack, in anybody's turn.
    /// A hidden piece is taken for an ordinary officer.
    pub fn reach(&self, from: Point) -> Vec<Point> {
        let Some(piece) = self.grid[from].filter(|&piece| is_mobile(from, piece)) else {
            return Vec::new();
        };
        let board = self.board();
        let mut points: Vec<_> = board.neighbours(from).iter().map(|&(point, _)| point).collect();
        if piece.is(Rank::Engineer) {
            let came_from = explore(board, from, |point| self.grid[point].is_none());
            points.extend(Point::all().filter(|&point| came_from[point].is_some()));
        } else {
            for run in board.runs(from) {
                let free = run.iter().take_while(|&&point| self.grid[point].is_none()).count();
                points.extend(run.iter().take(free + 1));
            }
        }
        points.retain(|&to| self.may_enter(piece.owner, to));
        points.sort_unstable();
        points.dedup();
        points
    }

    /// Whether a piece stands there that can never move.
    pub fn is_fixed(&self, at: Point) -> bool {
        self.grid[at].is_some_and(|piece| !is_mobile(at, piece))
    }

    /// The moves of the seat to move, or a pass if it has none.
    pub(super) fn legal(&self) -> Vec<Act> {
        if self.is_won() {
            return Vec::new();
        }
        let moves = self.army(self.turn).flat_map(|(from, _)| {
            self.reach(from).into_iter().map(move |to| Act::Move { from, to })
        });
        let moves: Vec<_> = moves.collect();
        if moves.is_empty() { vec![Act::Pass] } else { moves }
    }

    pub(super) fn must_pass(&self) -> bool {
        self.ending().is_none() && !self.can_step(self.turn, |to| self.may_enter(self.turn, to))
    }

    /// Whether a seat is out for want of a move. As on QQ, an enemy in a camp counts as one.
    pub(super) fn is_stuck(&self, seat: Seat) -> bool {
        let ally = |piece: Piece<R>| self.players.allied(seat, piece.owner);
        !self.can_step(seat, |to| !self.grid[to].is_some_and(ally))
    }

    /// Any move begins with a step, so no further point need be tried.
    fn can_step(&self, seat: Seat, open: impl Fn(Point) -> bool) -> bool {
        self.army(seat).any(|(from, piece)| {
            is_mobile(from, piece) && self.board().neighbours(from).iter().any(|&(to, _)| open(to))
        })
    }

    fn may_enter(&self, seat: Seat, to: Point) -> bool {
        self.grid[to]
            .is_none_or(|piece| !self.players.allied(seat, piece.owner) && to.kind() != Kind::Camp)
    }

    /// Checks a move of the seat to move. Only that seat's own ranks bear on the answer.
    pub(super) fn check(&self, from: Point, to: Point) -> Result<(), Reason> {
        let rank = self.own_piece(from)?.rank.into();
        if rank.is_some_and(|rank| !rank.moves()) {
            return Err(Reason::new("junqi_immobile"));
        }
        self.route(from, to, rank.is_none_or(|rank| rank == Rank::Engineer)).map(drop)
    }

    /// The way that a move of the seat to move takes, ends included, by what everyone can see.
    /// It leaves a line only if it must, which `may_turn` allows.
    pub(super) fn route(&self, from: Point, to: Point, may_turn: bool) -> Result<Route, Reason> {
        self.own_piece(from)?;
        let board = self.board();
        let refusal = match self.grid[to] {
            _ if !board.has(to) => no_point(to),
            _ if from.kind() == Kind::Headquarters => Reason::new("junqi_in_headquarters"),
            _ if from == to => Reason::new("junqi_no_step"),
            Some(piece) if piece.owner == self.turn => Reason::new("junqi_own_piece"),
            Some(piece) if self.players.allied(self.turn, piece.owner) => {
                Reason::new("junqi_ally_piece")
            }
            Some(_) if to.kind() == Kind::Camp => Reason::new("junqi_in_camp"),
            _ => match find_route(board, from, to, |point| self.grid[point].is_none()) {
                Some(route) if may_turn || !route.turns => return Ok(route),
                _ => match find_route(board, from, to, |_| true) {
                    Some(route) if may_turn || !route.turns => Reason::new("junqi_blocked"),
                    Some(_) => Reason::new("junqi_no_turning"),
                    None => Reason::new("junqi_too_far"),
                },
            },
        };
        Err(refusal)
    }

    fn own_piece(&self, at: Point) -> Result<Piece<R>, Reason> {
        match self.grid[at] {
            None if !self.board().has(at) => Err(no_point(at)),
            None => Err(Reason::new("junqi_no_piece").with("point", at)),
            Some(piece) if piece.owner != self.turn => Err(Reason::new("junqi_not_your_piece")),
            Some(piece) => Ok(piece),
        }
    }
}

pub struct Route {
    pub points: Vec<Point>,
    /// It changes lines, as only an engineer can.
    pub turns: bool,
}

fn no_point(point: Point) -> Reason {
    Reason::new("junqi_no_point").with("text", point)
}

fn is_mobile<R: Knowledge>(at: Point, piece: Piece<R>) -> bool {
    piece.rank.into().is_none_or(Rank::moves) && at.kind() != Kind::Headquarters
}

fn find_route(board: Board, from: Point, to: Point, free: impl Fn(Point) -> bool) -> Option<Route> {
    if board.way(from, to).is_some() {
        return Some(Route { points: vec![from, to], turns: false });
    }
    for run in board.runs(from) {
        if let Some(end) = run.iter().position(|&point| point == to)
            && run[..end].iter().all(|&point| free(point))
        {
            return Some(Route { points: [&[from], &run[..=end]].concat(), turns: false });
        }
    }
    let came_from = explore(board, from, free);
    came_from[to]?;
    let mut points: Vec<_> = std::iter::successors(Some(to), |&point| came_from[point]).collect();
    points.reverse();
    Some(Route { points, turns: true })
}

/// For each point that the railways lead to, the one before it on a shortest way from `start`.
fn explore(board: Board, start: Point, free: impl Fn(Point) -> bool) -> Grid<Option<Point>> {
    let (mut came_from, mut queue) = (Grid::filled(None), VecDeque::from([start]));
    while let Some(from) = queue.pop_front() {
        for &(to, way) in board.neighbours(from) {
            if way != Way::Road && to != start && came_from[to].is_none() {
                came_from[to] = Some(from);
                queue.extend(free(to).then_some(to));
            }
        }
    }
    came_from
}
