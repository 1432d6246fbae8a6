//! Bringing one case into line with the other players'.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::note::{Held, PART_BYTES, PARTS_AT_ONCE, Says};
use super::statement::{encode, hash};
use super::{Attendance, Case, Course};
use crate::games::{Game, Seat};
use crate::table::{Id, PersonId};

/// Whoever has not answered is asked again after this long, and then after twice as long each time.
const FIRST_PAUSE: Duration = Duration::from_millis(400);
const LONGEST_PAUSE: Duration = Duration::from_secs(20);
/// Far more than any game's moves take.
const MOST_COURSE_BYTES: usize = 1 << 20;
const MOST_REFUSED: usize = 16;

/// A case, and what is known in this run of those with whom it is exchanged.
pub(super) struct Exchange {
    pub case: Case,
    pub game: &'static dyn Game,
    pub attendance: Attendance,
    /// Ours; none if we only watched.
    pub seat: Option<Seat>,
    /// The seats that have all that we have.
    pub level: BTreeSet<Seat>,
    /// The seats that have had every side's signature or objection.
    pub answered: BTreeSet<Seat>,
    pub retry: Option<Instant>,
    pause: Duration,
    download: Option<Download>,
    /// Results whose moves did not bear them out.
    refused: Vec<Id<32>>,
}

struct Download {
    from: PersonId,
    result: Held,
    bytes: Vec<u8>,
    /// Up to where parts have been asked for.
    asked: usize,
}

impl Exchange {
    pub fn new(case: Case, me: PersonId) -> Option<Self> {
        let game = case.start.setup.resolve().ok().filter(|_| case.is_whole())?.0;
        Some(Self {
            seat: case.start.seat_of(me).filter(|_| case.diary.is_some()),
            case,
            game,
            attendance: Attendance::Gone,
            level: BTreeSet::new(),
            answered: BTreeSet::new(),
            retry: None,
            pause: FIRST_PAUSE,
            download: None,
            refused: Vec::new(),
        })
    }

    /// While we follow a game at its table, the table is where we learn its end.
    pub fn is_following(&self) -> bool {
        self.attendance == Attendance::InTouch && self.case.seen.ending.is_none()
    }

    /// The other players, unless they are known to need nothing more from us.
    pub fn unsettled(&self) -> impl Iterator<Item = (Seat, PersonId)> {
        let players = (0..).zip(&self.case.start.players).map(|(seat, player)| (seat, player.id));
        players.filter(|(seat, _)| Some(*seat) != self.seat && !self.case.settled.contains(seat))
    }

    /// Whether the case must outlast this run. A spectator's never does.
    pub fn is_open(&self) -> bool {
        self.seat.is_some() && self.unsettled().next().is_some()
    }

    /// A spectator asks only for signatures that it has missed or `carries`, and not for long.
    pub fn is_worth_asking(&self, carries: bool) -> bool {
        (carries || !self.case.is_confirmed(self.game)) && self.pause < LONGEST_PAUSE
    }

    pub fn behind(&self) -> Vec<PersonId> {
        self.unsettled().filter(|(seat, _)| !self.level.contains(seat)).map(|(_, id)| id).collect()
    }

    pub fn holds(&self, answer: bool) -> Says {
        Says::Holds { results: self.case.summary(self.game), answer }
    }

    pub fn hurry(&mut self, now: Instant) {
        (self.pause, self.retry) = (FIRST_PAUSE, Some(now + FIRST_PAUSE));
    }

    pub fn back_off(&mut self, now: Instant) {
        self.pause = (2 * self.pause).min(LONGEST_PAUSE);
        self.retry = Some(now + self.pause);
    }

    /// Takes in what another holds. Returns a request for any result that we lack.
    pub fn take_holds(&mut self, from: PersonId, theirs: &[Held]) -> Option<Says> {
        let seat = self.case.start.seat_of(from);
        theirs.iter().take(MOST_REFUSED).for_each(|result| self.case.merge(seat, result));
        let wanted = seat.and(self.seat).is_some()
            && !self.case.is_confirmed(self.game)
            && !self.case.is_full();
        let mut new = theirs
            .iter()
            .filter(|it| self.case.results.iter().all(|ours| ours.digest != it.digest));
        let result = new.find(|it| wanted && !self.refused.contains(&it.digest))?.clone();
        let begun =
            self.download.take().filter(|it| it.result.digest == result.digest && it.from == from);
        let bytes = begun.map(|it| it.bytes).unwrap_or_default();
        self.download = Some(Download { from, result, bytes, asked: 0 });
        Some(self.fetch()?.1)
    }

    /// Notes how far a player is, given what they hold.
    pub fn compare(&mut self, from: PersonId, theirs: &[Held]) {
        let Some(seat) = self.case.start.seat_of(from) else { return };
        if theirs.iter().any(|it| self.is_answered(it)) {
            self.answered.insert(seat);
        }
        let has = |ours: &Held| {
            let same = theirs.iter().find(|it| it.digest == ours.digest);
            same.is_some_and(|it| {
                let own = |it: &Held| it.objections.get(usize::from(self.seat?)).copied();
                let signed = |it: &Held, seat| matches!(it.signatures.get(seat), Some(Some(_)));
                own(it) == own(ours)
                    && (0..ours.signatures.len()).all(|n| !signed(ours, n) || signed(it, n))
            })
        };
        if self.case.summary(self.game).iter().all(has) {
            self.note_level(seat);
        } else {
            self.level.remove(&seat);
        }
    }

    fn is_answered(&self, result: &Held) -> bool {
        let seats = || 0..self.case.start.players.len() as Seat;
        let has_spoken = |seat| {
            matches!(result.signatures.get(usize::from(seat)), Some(Some(_)))
                || matches!(result.objections.get(usize::from(seat)), Some(Some(_)))
        };
        seats().all(|seat| {
            seats().any(|it| self.game.side(it) == self.game.side(seat) && has_spoken(it))
        })
    }

    pub fn note_level(&mut self, seat: Seat) {
        self.level.insert(seat);
        if self.case.is_confirmed(self.game) && !self.case.settled.contains(&seat) {
            self.case.settled.push(seat);
        }
    }

    /// Asks for the next parts of the course that is on its way.
    pub fn fetch(&mut self) -> Option<(PersonId, Says)> {
        let Download { from, result, bytes, asked } = self.download.as_mut()?;
        *asked = bytes.len() + PARTS_AT_ONCE * PART_BYTES;
        Some((*from, Says::Fetch { result: result.digest, from: bytes.len() as u32 }))
    }

    pub fn parts(&mut self, result: Id<32>, from: u32) -> Vec<Says> {
        let whole = self.case.find(result).map(|it| encode(&it.course)).unwrap_or_default();
        let chunks = whole.get(from as usize..).unwrap_or_default().chunks(PART_BYTES);
        let part = |(from, bytes): (u32, &[u8])| Says::Part {
            result,
            from,
            total: whole.len() as u32,
            bytes: bytes.to_vec(),
        };
        chunks
            .take(PARTS_AT_ONCE)
            .enumerate()
            .map(|(n, it)| part((from + (n * PART_BYTES) as u32, it)))
            .collect()
    }

    /// Returns whether more must be asked for.
    pub fn take_part(
        &mut self,
        sender: PersonId,
        (result, from, total): (Id<32>, u32, u32),
        part: &[u8],
    ) -> bool {
        let is_next = |it: &&mut Download| {
            (it.from, it.result.digest, it.bytes.len()) == (sender, result, from as usize)
        };
        let Some(download) = self.download.as_mut().filter(is_next) else { return false };
        download.bytes.extend(part);
        if download.bytes.len() < total as usize && total as usize <= MOST_COURSE_BYTES {
            return download.bytes.len() >= download.asked;
        }
        let Some(Download { result, bytes, .. }) = self.download.take() else { return false };
        let is_meant = |course: &Course| hash(&self.case.start.statement(course)) == result.digest;
        match postcard::from_bytes(&bytes)
            .ok()
            .filter(is_meant)
            .filter(|it| self.case.is_sound(it, &[]))
        {
            Some(course) => {
                self.case.add(course);
                self.case.merge(self.case.start.seat_of(sender), &result);
            }
            None => {
                self.refused.truncate(MOST_REFUSED);
                self.refused.insert(0, result.digest);
            }
        }
        false
    }
}
