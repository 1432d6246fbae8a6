//! One person's results: checking and signing them, and passing them between their players.
//!
//! No socket, file or clock here. The caller does each piece of [`Work`] in order, so a signature
//! is on the disk before anyone else has it.

mod case;
mod checking;
mod exchange;
mod note;
mod proof;
mod statement;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};
use std::time::Instant;

use ed25519_dalek::SigningKey;

use self::case::Known;
pub use self::case::{Case, Confirmation, Signing};
pub use self::checking::Objection;
use self::exchange::Exchange;
pub use self::note::Note;
use self::note::Says;
pub use self::proof::Proof;
pub use self::statement::{Course, RESULT_DOMAIN, Signature, Start};
use super::witness::Diary;
use super::{GameId, Id, PersonId};
use crate::games::Seat;
use crate::order::Order;

/// Beyond so many, the oldest case is given up; its record stays as it is.
const MOST_CASES: usize = 256;
/// Settled cases stay in memory, to answer whoever has missed the last word.
const MOST_SETTLED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    /// At the table, with another player.
    InTouch,
    /// At the table, or looking for it.
    Apart,
    Gone,
}

/// What a visit, or the journal that it left, says of a game.
#[derive(Clone, Debug)]
pub struct Report {
    pub start: Start,
    /// None while the table's history is being read afresh.
    pub course: Option<Course>,
    pub(super) diary: Option<Diary>,
    /// The layouts that we were shown.
    pub(super) told: Vec<Option<String>>,
    pub(super) attendance: Attendance,
}

#[derive(Debug)]
pub enum Mail {
    Report(Box<Report>),
    Note {
        from: PersonId,
        note: Note,
    },
    /// This person has come within reach.
    Met(PersonId),
}

/// One result of a game, and how it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Rises with each one.
    pub serial: u64,
    pub start: Start,
    pub course: Course,
    pub confirmation: Confirmation,
    /// No visit of ours is at the game's table.
    pub unattended: bool,
}

#[derive(Debug)]
pub enum Work {
    Keep(Box<Case>),
    Forget(GameId),
    /// Keep its record, and unless it is superseded, tell of it.
    Record(Box<Finding>),
    /// Only keep its record: an earlier run may have been killed between the case and that.
    Mend(Box<Finding>),
    /// With `aloud`, also to everyone at the game's table.
    Send {
        to: Vec<PersonId>,
        aloud: bool,
        note: Note,
    },
}

pub struct Results {
    key: SigningKey,
    me: PersonId,
    cases: BTreeMap<GameId, Exchange>,
    /// The latest game whose players could meet only at a table of ours.
    carried: Option<GameId>,
    work: VecDeque<Work>,
    serial: u64,
    /// Takes a claim against us on the other's word, to show that the simulation notices.
    #[cfg(test)]
    pub credulous: bool,
}

impl Results {
    pub fn new(key: SigningKey) -> Self {
        Self {
            me: Id(key.verifying_key().to_bytes()),
            key,
            cases: BTreeMap::new(),
            carried: None,
            work: VecDeque::new(),
            serial: 0,
            #[cfg(test)]
            credulous: false,
        }
    }

    /// Takes up a case that an earlier run kept. Returns false if it makes no sense.
    pub fn restore(&mut self, now: Instant, case: Case) -> bool {
        let Some(mut exchange) = Exchange::new(case, self.me) else { return false };
        exchange.hurry(now);
        self.work.extend(findings(self.serial, &exchange).map(Work::Mend));
        let id = exchange.case.id();
        self.cases.insert(id, exchange);
        true
    }

    pub fn knows(&self, id: GameId) -> bool {
        self.cases.contains_key(&id)
    }

    /// The game's result, if it has one.
    pub fn finding(&self, id: GameId) -> Option<Finding> {
        let exchange = self.cases.get(&id)?;
        Some(finding(self.serial, exchange, exchange.case.held(exchange.game)?))
    }

    /// Asks this game's players until each has its result, even if we only watched.
    pub fn carry(&mut self, now: Instant, id: GameId) {
        self.carried = Some(id);
        self.cases.get_mut(&id).into_iter().for_each(|exchange| exchange.hurry(now));
    }

    /// Whether these players have told us that they have had the word of every side.
    pub fn is_delivered(&self, id: GameId, seats: &[Seat]) -> bool {
        self.cases.get(&id).is_some_and(|it| seats.iter().all(|seat| it.answered.contains(seat)))
    }

    /// `wall` is the time in milliseconds since 1970.
    pub fn handle(&mut self, now: Instant, wall: u64, mail: Mail) {
        match mail {
            Mail::Report(report) => self.take_report(now, wall, *report),
            Mail::Note { from, note } => self.take_note(now, wall, from, note),
            Mail::Met(id) => {
                for (&game, exchange) in self.cases.iter_mut().filter(|(_, it)| !it.is_following())
                {
                    let Some((seat, _)) = exchange.unsettled().find(|(_, player)| *player == id)
                    else {
                        continue;
                    };
                    exchange.level.remove(&seat);
                    exchange.hurry(now);
                    self.work.push_back(send(vec![id], game, exchange.holds(false)));
                }
            }
        }
    }

    fn take_report(&mut self, now: Instant, wall: u64, report: Report) {
        let Report { start, course, diary, told, attendance } = report;
        let id = start.id;
        if !self.knows(id) {
            let case = Case {
                start: start.clone(),
                seen: Course::default(),
                diary: diary.clone(),
                results: Vec::new(),
                settled: Vec::new(),
            };
            self.cases.extend(Exchange::new(case, self.me).map(|exchange| (id, exchange)));
            self.make_room();
        }
        // A host who gives two games one id gets no signature for the second.
        let Some(exchange) = self.cases.get_mut(&id).filter(|it| it.case.start == start) else {
            return;
        };
        let (before, was) =
            (exchange.case.clone(), std::mem::replace(&mut exchange.attendance, attendance));
        let case = &mut exchange.case;
        // A journal may be older than what its visit last told us.
        let stale = attendance == Attendance::Gone
            && diary
                .as_ref()
                .zip(case.diary.as_ref())
                .is_some_and(|(new, old)| new.wall < old.wall);
        if let Some(diary) = diary.filter(|_| !stale) {
            case.diary = Some(diary.after(case.diary.take().map(|old| old.brought_to(wall, was))));
        }
        if let Some(course) = course.filter(|_| !stale) {
            if course.ending.is_some() && course != case.seen {
                let sound = case.is_sound(&course, &told);
                let result = case.add(course.clone());
                if let Some(seat) = exchange.seat.filter(|_| !sound) {
                    result.objections[usize::from(seat)] = Some(Objection::FalseResult);
                }
            }
            if course.ending.is_some() || case.seen.ending.is_none() {
                case.seen = course;
            }
        }
        let told = self.conclude(now, wall, id, &before);
        let Some(exchange) = self.cases.get_mut(&id).filter(|_| !told) else { return };
        if was != attendance {
            exchange.hurry(now);
        }
        // The visit's journal may go with it. A visit that begins must hear how things stand.
        if attendance == Attendance::Gone
            && exchange.is_open()
            && (exchange.case != before || was != attendance)
        {
            self.work.push_back(Work::Keep(exchange.case.clone().into()));
        } else if was != attendance {
            self.work.extend(self.finding(id).map(|it| Work::Record(it.into())));
        }
    }

    fn take_note(
        &mut self,
        now: Instant,
        wall: u64,
        from: PersonId,
        Note { game, says, .. }: Note,
    ) {
        let Some(exchange) = self.cases.get_mut(&game) else {
            if let Says::Holds { answer: false, .. } = says {
                self.work.push_back(send(vec![from], game, Says::Unknown));
            }
            return;
        };
        if exchange.is_following() {
            return;
        }
        let seat = exchange.case.start.seat_of(from);
        if let Says::Fetch { result, from: offset } = says {
            let parts = seat.map(|_| exchange.parts(result, offset)).unwrap_or_default();
            return self.work.extend(parts.into_iter().map(|part| send(vec![from], game, part)));
        }
        let (before, was_open) = (exchange.case.clone(), exchange.is_open());
        let request = match &says {
            Says::Holds { results, .. } => exchange.take_holds(from, results),
            Says::Part { result, from: offset, total, bytes } => {
                let more = exchange.take_part(from, (*result, *offset, *total), bytes);
                more.then(|| exchange.fetch()).flatten().map(|(_, request)| request)
            }
            Says::Unknown | Says::Fetch { .. } => None,
        };
        if let Some(request) = request {
            exchange.hurry(now);
            self.work.push_back(send(vec![from], game, request));
        }
        let told = self.conclude(now, wall, game, &before);
        let Some(exchange) = self.cases.get_mut(&game) else { return };
        match (says, seat) {
            (Says::Holds { results, answer }, _) => {
                exchange.compare(from, &results);
                if !answer && !told && exchange.seat.is_some() {
                    self.work.push_back(send(vec![from], game, exchange.holds(true)));
                }
            }
            (Says::Unknown, Some(seat)) => {
                exchange.note_level(seat);
                exchange.answered.insert(seat);
            }
            _ => {}
        }
        if was_open && !exchange.is_open() {
            self.work.push_back(Work::Forget(game));
        } else if was_open && exchange.case.settled != before.settled {
            self.work.push_back(Work::Keep(exchange.case.clone().into()));
        }
    }

    /// Signs what is due, and keeps and tells whatever is new since `before`. Returns whether
    /// anything was.
    fn conclude(&mut self, now: Instant, wall: u64, id: GameId, before: &Case) -> bool {
        let Some(exchange) = self.cases.get_mut(&id) else { return false };
        let (case, game) = (&mut exchange.case, exchange.game);
        if let Some((seat, diary)) = exchange.seat.zip(case.diary.clone()) {
            let diary = diary.brought_to(wall, exchange.attendance);
            #[cfg(test)]
            let diary = Diary {
                absent: diary.absent || self.credulous && case.seen.claimed != [seat ^ 1],
                ..diary
            };
            case.sign(game, &self.key, seat, &diary);
        }
        case.note_dispute(game);
        if case.results == before.results {
            return false;
        }
        self.serial += 1;
        exchange.level.clear();
        exchange.hurry(now);
        if exchange.is_open() {
            self.work.push_back(Work::Keep(exchange.case.clone().into()));
        }
        if exchange.seat.is_some() {
            let (to, note) = (exchange.behind(), Note::new(id, exchange.holds(false)));
            self.work.push_back(Work::Send { to, aloud: true, note });
        }
        self.work.extend(findings(self.serial, exchange).map(Work::Record));
        true
    }

    /// Asks again whoever has not answered. Returns when to call again.
    pub fn handle_timeout(&mut self, now: Instant) -> Option<Instant> {
        for (&game, exchange) in &mut self.cases {
            if exchange.retry.take_if(|due| now >= *due).is_none() || exchange.is_following() {
                continue;
            }
            let asks =
                exchange.seat.is_some() || exchange.is_worth_asking(self.carried == Some(game));
            let behind = if asks { exchange.behind() } else { Vec::new() };
            let request = exchange.fetch();
            if request.is_some() || !behind.is_empty() {
                exchange.back_off(now);
            }
            self.work.extend(request.map(|(from, says)| send(vec![from], game, says)));
            self.work
                .extend((!behind.is_empty()).then(|| send(behind, game, exchange.holds(false))));
        }
        self.cases.values().filter_map(|exchange| exchange.retry).min()
    }

    pub fn poll_work(&mut self) -> Option<Work> {
        self.work.pop_front()
    }

    fn make_room(&mut self) {
        for (open, most) in [(true, MOST_CASES), (false, MOST_SETTLED)] {
            let alike =
                || self.cases.iter().filter(|(_, it)| it.is_open() == open).map(|(id, _)| *id);
            if let Some(oldest) =
                alike().min_by_key(|id| id.started).filter(|_| alike().count() > most)
            {
                self.cases.remove(&oldest);
                self.work.extend(open.then_some(Work::Forget(oldest)));
            }
        }
    }
}

fn send(to: Vec<PersonId>, game: GameId, says: Says) -> Work {
    Work::Send { to, aloud: false, note: Note::new(game, says) }
}

/// The result that holds comes first, so that after a kill between two no game is without one.
fn findings(serial: u64, exchange: &Exchange) -> impl Iterator<Item = Box<Finding>> + use<> {
    let results = exchange.case.results.iter();
    let mut all: Vec<_> = results.map(|it| Box::new(finding(serial, exchange, it))).collect();
    all.order_by(|finding| finding.confirmation.superseded);
    all.into_iter()
}

fn finding(serial: u64, exchange: &Exchange, result: &Known) -> Finding {
    let Exchange { case, game, attendance, .. } = exchange;
    let superseded = case.held(*game).is_some_and(|held| held.digest != result.digest);
    Finding {
        serial,
        start: case.start.clone(),
        course: result.course.clone(),
        confirmation: result.confirmation(*game, superseded),
        unattended: *attendance == Attendance::Gone,
    }
}
