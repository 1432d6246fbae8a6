//! A player's own account of a board game: their clock, their absences, and what they gave up.
//!
//! No computer can tell another's crash from its own bad Wi-Fi, but each knows what happened to it.

mod diary;

use std::time::{Duration, Instant};

pub use self::diary::Diary;
use super::results::Attendance;
use super::{
    Action, Course, HEARTBEAT, OfferKind, PersonId, PublicView, RESERVE, Report, Start, TableState,
    Thought, TurnId,
};

/// A kill is then dated to within this long.
const SIGN_OF_LIFE: Duration = Duration::from_secs(5);
const REPORT_EVERY: Duration = Duration::from_secs(1);
/// Our clock may have run on for this long since it was last saved.
const UNSAVED_MS: u32 = 700;

/// How a stretch of time has passed for us.
pub(super) struct Stretch {
    pub time: Duration,
    pub wall: u64,
    /// The program was closed or asleep; the computer has no network.
    pub lapsed: bool,
    pub offline: bool,
    pub linked: bool,
    pub in_touch: bool,
}

#[derive(Default)]
pub(super) struct Witness {
    /// Of the latest game in which we play.
    pub diary: Option<Diary>,
    /// That game's start, if its result is to be signed.
    pub start: Option<Start>,
    pub told: Vec<Option<String>>,
    /// The game has ended, as far as our player has been shown.
    pub ended: bool,
    view: PublicView,
    /// While we are to move in a timed game: how long the turn may take.
    left_ms: Option<u32>,
    /// Our move is on its way.
    moved: bool,
    /// Of the clock's time, what is less than a millisecond.
    spare: Duration,
    written: Option<(Instant, Diary)>,
    reported: Option<(Instant, Attendance)>,
}

impl Witness {
    /// Takes in the game as it is shown. The clock starts only once it is `on_screen`.
    pub fn look(&mut self, me: PersonId, state: &TableState, index: u64, on_screen: bool) {
        let game = state.latest.as_ref().filter(|_| state.game.live().is_none());
        let Some((game, seat)) = game.and_then(|game| Some((game, game.seat_of(me)?))) else {
            return;
        };
        let name = (index, game.stamp.map_or(0, |stamp| stamp.id.started));
        // An earlier game that is read again must not cost us the diary of a later one.
        if self.diary.as_ref().is_some_and(|diary| {
            diary.game != name && diary.game.0 > index && game.ending.is_some()
        }) {
            return;
        }
        if self.diary.as_ref().is_none_or(|diary| diary.game != name) {
            let wall = self.diary.take().map_or(0, |diary| diary.wall);
            *self = Self {
                diary: Some(Diary { game: name, wall, ..Diary::default() }),
                ..Self::default()
            };
        }
        let Some(diary) = &mut self.diary else { return };
        if self.start.is_none() {
            self.start = Start::of(state);
        }
        if diary.apart_ms.is_none() || diary.grace_ms == 0 {
            diary.grace_ms = game.next_grace(seat).as_millis() as u32;
        }
        self.ended = game.ending.is_some();
        diary.closed |= self.ended || game.copied || game.claimed.contains(&seat);
        let timed =
            on_screen && !game.clocks.is_empty() && game.missing.is_empty() && !state.paused;
        let mover =
            timed.then(|| self.view.turn(state)).flatten().filter(|&it| state.holds(me, it));
        let held = mover.and_then(|seat| game.clocks.get(usize::from(seat)));
        self.left_ms = held.map(|&held| state.terms.clock.allowed_ms(held));
        let turn = TurnId::after(state.game, game.undos, &game.plies);
        if self.left_ms.is_some() && (diary.turn != turn) {
            (diary.turn, diary.used_ms, self.spare) = (turn, 0, Duration::ZERO);
        }
    }

    /// Returns for how long the fault had been ours, if we are in touch again.
    pub fn pass(&mut self, stretch: &Stretch) -> Option<Duration> {
        let diary = self.diary.as_mut()?;
        let time = stretch.time + std::mem::take(&mut self.spare);
        let ms = time.as_millis().try_into().unwrap_or(u32::MAX);
        self.spare = Duration::from_nanos((time.subsec_nanos() % 1_000_000).into());
        diary.wall = stretch.wall;
        if let Some(left) = self.left_ms.filter(|_| !stretch.lapsed && !self.moved) {
            let most =
                if stretch.linked { left } else { left.saturating_sub(RESERVE.as_millis() as u32) };
            diary.used_ms = diary.used_ms.saturating_add(ms).min(most).max(diary.used_ms);
            if diary.used_ms.saturating_add(UNSAVED_MS) >= left {
                diary.flag();
            }
        }
        if stretch.lapsed || !stretch.in_touch {
            diary.pass(ms, stretch.lapsed || stretch.offline);
            return None;
        }
        let lapsed = (!diary.closed).then(|| diary.rejoin())?;
        (lapsed > 0).then(|| Duration::from_millis(lapsed.into()))
    }

    /// Takes in the commands that the table has yet to answer.
    pub fn note<'a>(
        &mut self,
        unanswered: impl Iterator<Item = &'a Action>,
        state: Option<&TableState>,
    ) {
        self.moved = false;
        let Some(diary) = self.diary.as_mut().filter(|_| !self.ended) else { return };
        let offer = state.and_then(TableState::running).and_then(|game| game.offer.as_ref());
        for action in unanswered {
            match action {
                Action::Move(_) => self.moved = true,
                // One who has been put out already gives nothing up by going.
                Action::Resign | Action::Leave => diary.resigned |= !diary.closed,
                Action::Offer(OfferKind::Draw) => diary.agreed = true,
                // An offer may have been made that has yet to reach us.
                Action::Answer(true) => {
                    diary.agreed |= offer.is_none_or(|it| it.kind == OfferKind::Draw)
                }
                _ => {}
            }
        }
    }

    pub fn thought(&self) -> Option<Thought> {
        let diary = self.diary.as_ref().filter(|_| self.left_ms.is_some())?;
        Some(Thought { game: diary.game.0, turn: diary.turn, ms: diary.used_ms })
    }

    /// Until our own clock runs out, while it runs.
    pub fn time_left(&self) -> Option<Duration> {
        let left =
            self.left_ms.filter(|_| !self.moved)?.saturating_sub(self.diary.as_ref()?.used_ms);
        Some(Duration::from_millis(left.into()))
    }

    /// The diary, if the journal should have it now.
    pub fn poll_write(&mut self, now: Instant) -> Option<Diary> {
        let diary = self.diary.as_ref()?;
        let signed = self.start.is_some();
        let due = match &self.written {
            Some((when, old)) => {
                let saved = if old.turn == diary.turn { old.used_ms } else { 0 };
                u128::from(diary.used_ms.saturating_sub(saved)) >= HEARTBEAT.as_millis()
                    || signed
                        && (old.facts() != diary.facts()
                            || !diary.closed && now >= *when + SIGN_OF_LIFE)
            }
            None => signed || u128::from(diary.used_ms) >= HEARTBEAT.as_millis(),
        };
        due.then(|| self.written.insert((now, diary.clone())).1.clone())
    }

    /// The journal is a new one.
    pub fn turn_over(&mut self) {
        self.written = None;
    }

    /// A report, if the attendance has changed or a result may come from elsewhere.
    pub fn poll_report(
        &mut self,
        now: Instant,
        attendance: Attendance,
        course: impl FnOnce(&Start) -> Option<Course>,
    ) -> Option<Report> {
        let due = self.reported.is_none_or(|(when, last)| {
            let apart =
                attendance == Attendance::Apart && !self.ended && now >= when + REPORT_EVERY;
            apart || last != attendance && (!self.ended || attendance == Attendance::Gone)
        });
        let course = course(self.start.as_ref().filter(|_| due)?);
        self.report(now, attendance, course)
    }

    pub fn report(
        &mut self,
        now: Instant,
        attendance: Attendance,
        course: Option<Course>,
    ) -> Option<Report> {
        let (start, diary, told) = (self.start.clone()?, self.diary.clone(), self.told.clone());
        self.reported = Some((now, attendance));
        Some(Report { start, course, diary, told, attendance })
    }
}
