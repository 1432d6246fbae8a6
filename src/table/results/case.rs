//! All that one person holds of one game whose result is not settled. It is stored as it is.

use ed25519_dalek::SigningKey;
use serde::{Deserialize, Serialize};

use super::note::Held;
use super::statement::hash;
use super::{Course, Objection, Signature, Start};
use crate::games::{Ending, Game, Seat, Verdict};
use crate::order::Order;
use crate::table::witness::Diary;
use crate::table::{GameId, Id};

/// More than honest programs come to.
const MOST_RESULTS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    pub(super) start: Start,
    /// The game as we saw it ourselves.
    pub(super) seen: Course,
    /// None if we only watched.
    pub(super) diary: Option<Diary>,
    pub(super) results: Vec<Known>,
    /// The seats whose players are known to need nothing more from us.
    pub(super) settled: Vec<Seat>,
}

/// One result that somebody holds. The lists go by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Known {
    pub course: Course,
    pub digest: Id<32>,
    pub signatures: Vec<Option<Signature>>,
    pub objections: Vec<Option<Objection>>,
}

/// How a result stands, as its record keeps it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confirmation {
    /// Someone on each side has signed.
    pub confirmed: bool,
    /// By seat; empty before any is known.
    pub signatures: Vec<Option<Signature>>,
    /// Who will not sign, and why.
    pub objection: Option<(Seat, Objection)>,
    /// The game has a better result than this one.
    pub superseded: bool,
}

/// The same without the signatures' bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signing {
    pub confirmed: bool,
    /// A bit for each seat that has signed.
    signed: u8,
    pub objection: Option<(Seat, Objection)>,
    pub superseded: bool,
}

impl Confirmation {
    pub fn signing(&self) -> Signing {
        let signers = (0..u8::BITS).zip(&self.signatures).filter(|(_, it)| it.is_some());
        let signed = signers.fold(0, |all, (seat, _)| all | 1 << seat);
        Signing {
            confirmed: self.confirmed,
            signed,
            objection: self.objection,
            superseded: self.superseded,
        }
    }
}

impl Signing {
    /// A bit for each seat that has signed.
    pub fn signers(self) -> u8 {
        self.signed
    }

    /// The seats of the sides that have yet to sign.
    pub fn awaited(self, game: &dyn Game, seats: usize) -> Vec<Seat> {
        let seats = || 0..seats.min(u8::BITS as usize) as Seat;
        let has_signed =
            |side| seats().any(|it| game.side(it) == side && self.signed >> it & 1 == 1);
        seats().filter(|&seat| !has_signed(game.side(seat))).collect()
    }
}

impl Known {
    pub fn is_signed_by(&self, seat: Seat) -> bool {
        matches!(self.signatures.get(usize::from(seat)), Some(Some(_)))
    }

    fn is_signed_on_side_of(&self, game: &dyn Game, seat: Seat) -> bool {
        (0..self.signatures.len() as Seat)
            .any(|it| game.side(it) == game.side(seat) && self.is_signed_by(it))
    }

    pub fn is_confirmed(&self, game: &dyn Game) -> bool {
        (0..self.signatures.len() as Seat).all(|seat| self.is_signed_on_side_of(game, seat))
    }

    /// Each program makes this of the two claims for itself, so it does not travel.
    fn is_dispute(&self) -> bool {
        self.course.ending == Some(Ending::disputed())
    }

    pub fn confirmation(&self, game: &dyn Game, superseded: bool) -> Confirmation {
        let objections = (0..).zip(&self.objections).filter_map(|(seat, it)| Some((seat, (*it)?)));
        let mut blocking = objections.filter(|&(seat, _)| !self.is_signed_on_side_of(game, seat));
        let (confirmed, signatures) = (self.is_confirmed(game), self.signatures.clone());
        Confirmation { confirmed, signatures, objection: blocking.next(), superseded }
    }
}

impl Case {
    pub fn id(&self) -> GameId {
        self.start.id
    }

    /// Whether a stored case can be used: a file may have been edited.
    pub(super) fn is_whole(&self) -> bool {
        let seats = self.start.players.len();
        self.results.iter().all(|it| it.signatures.len() == seats && it.objections.len() == seats)
    }

    pub(super) fn find(&mut self, digest: Id<32>) -> Option<&mut Known> {
        self.results.iter_mut().find(|it| it.digest == digest)
    }

    pub(super) fn is_full(&self) -> bool {
        self.results.len() >= MOST_RESULTS
    }

    /// Adds a result unless it is there, and gives it.
    pub(super) fn add(&mut self, course: Course) -> &mut Known {
        let (digest, seats) = (hash(&self.start.statement(&course)), self.start.players.len());
        let at = self.results.iter().position(|it| it.digest == digest).unwrap_or_else(|| {
            self.results.push(Known {
                course,
                digest,
                signatures: vec![None; seats],
                objections: vec![None; seats],
            });
            self.results.len() - 1
        });
        &mut self.results[at]
    }

    /// Takes the signatures that are true, and the objection of the seat that is speaking.
    pub(super) fn merge(&mut self, from: Option<Seat>, theirs: &Held) {
        let Some(result) = self.results.iter_mut().find(|it| it.digest == theirs.digest) else {
            return;
        };
        let statement = std::cell::LazyCell::new(|| self.start.statement(&result.course));
        let signers = self.start.players.iter().zip(&mut result.signatures).zip(&theirs.signatures);
        for ((player, ours), new) in signers.filter(|((_, ours), _)| ours.is_none()) {
            *ours = new.filter(|signature| signature.is_by(player.id, &statement));
        }
        if let Some(seat) = from.map(usize::from) {
            result.objections[seat] = theirs.objections.get(seat).copied().flatten();
        }
    }

    /// Signs what we should, the best first. `diary` is ours as of now.
    pub(super) fn sign(&mut self, game: &dyn Game, key: &SigningKey, seat: Seat, diary: &Diary) {
        let mut order: Vec<_> = (0..self.results.len()).collect();
        order.order_by(|&at| std::cmp::Reverse(self.rank(game, &self.results[at])));
        for at in order {
            let result = &self.results[at];
            let objection = result.objections[usize::from(seat)];
            if result.is_signed_by(seat)
                || result.is_dispute()
                || objection == Some(Objection::FalseResult)
            {
                continue;
            }
            let verdict = self.check(game, seat, diary, result);
            let signature = (verdict == Ok(true))
                .then(|| Signature::new(key, &self.start.statement(&result.course)));
            let result = &mut self.results[at];
            (result.signatures[usize::from(seat)], result.objections[usize::from(seat)]) =
                (signature, verdict.err());
        }
    }

    /// Two opposite claims of equal standing leave the game without a winner.
    pub(super) fn note_dispute(&mut self, game: &dyn Game) {
        let claim = |absent| {
            let claims =
                self.results.iter().filter(|it| self.start.claimed_in(&it.course) == Some(absent));
            claims.max_by_key(|it| self.rank(game, it))
        };
        let Some((a, b)) = claim(0).zip(claim(1)) else { return };
        if a.is_signed_by(1) == b.is_signed_by(0) && !self.is_confirmed(game) {
            let longer = std::cmp::max_by_key(a, b, |it| self.rank(game, it)).course.clone();
            let course = Course { claimed: Vec::new(), ending: Some(Ending::disputed()), ..longer };
            self.add(course).objections.fill(Some(Objection::Disputed));
        }
    }

    pub(super) fn is_confirmed(&self, game: &dyn Game) -> bool {
        self.results.iter().any(|it| it.is_confirmed(game))
    }

    /// The game's result. Two programs that have the same results hold the same one.
    pub(super) fn held(&self, game: &dyn Game) -> Option<&Known> {
        self.results.iter().max_by_key(|it| self.rank(game, it))
    }

    fn rank(&self, game: &dyn Game, result: &Known) -> impl Ord + use<> {
        let Known { course, digest, .. } = result;
        let absent = self.start.claimed_in(course);
        let kind = match course.ending.as_ref().map(|ending| ending.verdict) {
            _ if result.is_dispute() => 2,
            Some(Verdict::Void) | None => 0,
            _ if course.copied => 3,
            _ if absent.is_some() => 1,
            _ => 4,
        };
        let vouched = absent.is_some_and(|seat| result.is_signed_by(seat ^ 1));
        (result.is_confirmed(game), kind, vouched, course.plies.len(), *digest)
    }

    /// What we tell the others. Beside a confirmed result nothing else matters.
    pub(super) fn summary(&self, game: &dyn Game) -> Vec<Held> {
        let confirmed = self.is_confirmed(game);
        let told =
            self.results.iter().filter(|it| !it.is_dispute() && confirmed == it.is_confirmed(game));
        let held = |it: &Known| Held {
            digest: it.digest,
            signatures: it.signatures.clone(),
            objections: it.objections.clone(),
        };
        told.map(held).collect()
    }
}
