//! Whether to sign a result. Nobody loses on another's word.

use serde::{Deserialize, Serialize};

use super::{Case, Course, Known};
use crate::games::{Ending, Game, PlyKind, Seat, Verdict};
use crate::table::witness::Diary;
use crate::table::{Audit, TurnId};

/// A crash can take a move that was on its way, and one that had yet to reach the disk.
const UNSAVED_MOVES: usize = 2;
/// So many of the plies that we know of may never have become final.
const UNSURE_PLIES: usize = 4;

/// Why a program has not signed. A wire type: variants are only ever added before the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Objection {
    /// It was up and waiting for the whole absence that is claimed.
    Online,
    /// Its own clock had not run out.
    Clock,
    /// Its player did not resign, or agree to the draw.
    NotGiven,
    /// The moves do not lead to this result.
    FalseResult,
    /// They are not the moves that it saw.
    OtherMoves,
    /// Its player claimed, having been away for as long themselves.
    BothAway,
    /// It has signed another result, or each side has claimed.
    Disputed,
    /// The game went on at a copy of its table.
    Copied,
    #[serde(other)]
    Other,
}

impl Objection {
    pub fn code(self) -> &'static str {
        match self {
            Self::Online => "online",
            Self::Clock => "clock",
            Self::NotGiven => "not_given",
            Self::FalseResult => "false_result",
            Self::OtherMoves => "other_moves",
            Self::BothAway => "both_away",
            Self::Disputed => "disputed",
            Self::Copied => "copied",
            Self::Other => "other",
        }
    }
}

impl Case {
    /// Whether the moves replay to this ending. `told` is what we were shown of the layouts.
    pub(super) fn is_sound(&self, course: &Course, told: &[Option<String>]) -> bool {
        let seats = self.start.players.len();
        let Some(ending) = &course.ending else { return false };
        let is_seat = |seat: &Seat| usize::from(*seat) < seats;
        course.claimed.len() <= seats
            && course.claimed.iter().chain(&ending.winners).all(is_seat)
            && [0, self.start.seals.len()].contains(&course.layouts.len())
            && self
                .start
                .table(course)
                .is_ok_and(|table| !matches!(Audit::of(&table, told), Some(Audit::Inconsistent(_))))
    }

    /// True to sign now, and false to wait for another's signature first.
    pub(super) fn check(
        &self,
        game: &dyn Game,
        seat: Seat,
        diary: &Diary,
        result: &Known,
    ) -> Result<bool, Objection> {
        let (course, start) = (&result.course, &self.start);
        let ending = course.ending.as_ref().ok_or(Objection::FalseResult)?;
        require(!course.copied, Objection::Copied)?;
        let absent = start.claimed_in(course);
        // One result for a game, except that one reached on the board replaces our own claim.
        let on_the_board = absent.is_none() && ending.verdict != Verdict::Void;
        let gives_way = |it: &Known| on_the_board && start.claimed_in(&it.course) == Some(seat ^ 1);
        let mut signed = self.results.iter().filter(|it| it.is_signed_by(seat));
        require(signed.all(gives_way), Objection::Disputed)?;
        if ending.verdict == Verdict::Void {
            return Ok(true);
        }
        if ending.winners.contains(&seat) {
            require(absent.is_none() || !diary.absent, Objection::BothAway)?;
            return Ok(absent.is_none() || *course == self.seen);
        }
        require(!diary.rewound && self.fits(game, seat, course), Objection::OtherMoves)?;
        check_own_part(game, seat, diary, course, ending)?;
        // A claim needs its claimant's word, and a partner's absence is theirs to admit.
        let mut partners =
            course.claimed.iter().filter(|&&it| it != seat && game.side(it) == game.side(seat));
        Ok(absent.is_none_or(|_| result.is_signed_by(seat ^ 1))
            && partners.all(|&it| result.is_signed_by(it)))
    }

    /// Whether a plain course is the one that we saw, but for its last moments.
    fn fits(&self, game: &dyn Game, seat: Seat, course: &Course) -> bool {
        let (ours, theirs) = (&self.seen.plies, &course.plies);
        let common = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
        let unknown = theirs[common..]
            .iter()
            .filter(|it| it.seat == seat && game.kind_of(it) == PlyKind::Move);
        !course.is_plain()
            || (ours.len() - common <= UNSURE_PLIES && unknown.count() <= UNSAVED_MOVES)
    }
}

/// Whatever went against our seat other than by a move must be in our own diary.
fn check_own_part(
    game: &dyn Game,
    seat: Seat,
    diary: &Diary,
    course: &Course,
    ending: &Ending,
) -> Result<(), Objection> {
    let flagged =
        |plies| diary.flags.contains(&TurnId::after(game, 0, plies).plies) || course.undos > 0;
    let claimed = course.claimed.contains(&seat);
    require(!claimed || diary.absent || diary.resigned, Objection::Online)?;
    for (n, ply) in course.plies.iter().enumerate().filter(|(_, ply)| ply.seat == seat) {
        match game.kind_of(ply) {
            PlyKind::Timeout => {
                require(flagged(&course.plies[..n]) || course.relieved, Objection::Clock)?
            }
            PlyKind::Resignation => require(claimed || diary.resigned, Objection::NotGiven)?,
            PlyKind::Move | PlyKind::Pass => {}
        }
    }
    // Where a game outlasts no player, these are endings and not plies.
    let ply_ended =
        course.plies.last().is_some_and(|ply| game.kind_of(ply) == PlyKind::Resignation);
    match &*ending.reason {
        "timeout" => require(flagged(&course.plies) || course.relieved, Objection::Clock),
        "resign" if !ply_ended => require(diary.resigned, Objection::NotGiven),
        "agreed" => require(diary.agreed || claimed || diary.resigned, Objection::NotGiven),
        _ => Ok(()),
    }
}

fn require(holds: bool, otherwise: Objection) -> Result<(), Objection> {
    if holds { Ok(()) } else { Err(otherwise) }
}
