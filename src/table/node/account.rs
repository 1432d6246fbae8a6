//! Keeping the witness informed, and what passes between a node and its person's results.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::Node;
use crate::games::Ply;
use crate::table::guest::concedes;
use crate::table::results::Attendance;
use crate::table::witness::{Stretch, Witness};
use crate::table::{
    Action, BLACKOUT, Course, Event, Fault, Finding, JournalFrame, Mail, Match, News, Note,
    PersonId, Report, SILENCE, Stamp, Start, Surroundings, TableState, TurnId,
};

/// A result that another player tells us ends our game here, unless the table does so in this time.
const HEARSAY_WAITS: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(super) struct Account {
    pub witness: Witness,
    pub surroundings: Surroundings,
    pub mail: VecDeque<Mail>,
    /// As our person was last told.
    pub fault: Option<(Fault, Option<Instant>)>,
    ticked: Option<Instant>,
    /// Our person has been shown the table, and it is not being read again.
    joined: bool,
    reading: bool,
    /// The index of the latest game's start, and the layouts that we were last shown.
    index: u64,
    told: (u64, Vec<Option<String>>),
    /// The game as it stood before the log began afresh.
    before: Option<(Option<Stamp>, u32, Vec<Ply>)>,
    /// The last command that gives a game up, and the batch that has the diary's note of it.
    concession: (u32, u64),
    hearsay: Option<(Instant, Course)>,
}

impl Account {
    pub fn remember(&mut self, state: Option<&TableState>) {
        let game = state.and_then(TableState::running);
        self.before = self.before.take().or(game.map(|it| (it.stamp, it.undos, it.plies.clone())));
    }

    /// What the diary has of the turn that runs.
    pub fn used_in(&self, state: &TableState) -> Duration {
        let turn = state.running().map(|game| TurnId::after(state.game, game.undos, &game.plies));
        let diary = self.witness.diary.as_ref().filter(|diary| Some(diary.turn) == turn);
        Duration::from_millis(diary.map_or(0, |diary| diary.used_ms.into()))
    }

    pub fn close(&mut self) {
        (self.witness.ended, self.hearsay) = (true, None);
        self.witness.diary.iter_mut().for_each(|diary| diary.closed = true);
    }
}

impl Node {
    /// Call it first in each turn: what waits in the sockets after a sleep is old.
    pub fn handle_surroundings(&mut self, now: Instant, surroundings: Surroundings) {
        let account = &mut self.account;
        let ticked = account.ticked.replace(now);
        let wall = std::mem::replace(&mut account.surroundings, surroundings).wall;
        let restored =
            || account.witness.diary.as_ref().map_or(surroundings.wall, |diary| diary.wall);
        let by_wall =
            surroundings.wall.saturating_sub(if ticked.is_some() { wall } else { restored() });
        let (awake, by_wall) =
            (now.saturating_duration_since(ticked.unwrap_or(now)), Duration::from_millis(by_wall));
        let lapsed = awake.max(by_wall) >= BLACKOUT || ticked.is_none();
        let time = if lapsed { awake.max(by_wall) } else { awake };
        if time >= SILENCE && ticked.is_some() {
            self.host.iter_mut().for_each(|host| host.handle_wake(now));
            self.voter.iter_mut().for_each(|voter| voter.handle_wake(now));
            if !self.at_home {
                self.guest.handle_disconnected();
            }
            self.take_news(now);
        }
        if let Some(outage) =
            self.outage.as_mut().filter(|_| time >= SILENCE || !surroundings.online)
        {
            outage.since = now;
        }
        let (wall, offline, linked) = (surroundings.wall, !surroundings.online, self.caught_up);
        let stretch = Stretch { time, wall, lapsed, offline, linked, in_touch: self.is_in_touch() };
        let ran = self.account.witness.time_left();
        if let Some((time, host)) = self.account.witness.pass(&stretch).zip(self.host.as_mut()) {
            host.note_own_absence(time);
        }
        let witness = &self.account.witness;
        let ran_out = witness.time_left() == Some(Duration::ZERO) && ran != Some(Duration::ZERO);
        self.guest.set_thought(witness.thought(), ran_out);
    }

    /// Whether another player of our game could hear of a move of ours.
    fn is_in_touch(&self) -> bool {
        let Some(state) = self.state().filter(|_| self.caught_up) else { return false };
        let hears =
            |id| self.host.as_ref().map_or_else(|| state.is_present(id), |host| host.hears(id));
        state.players().any(|id| id != self.me && hears(id))
    }

    /// Takes news that the node has observed. Returns whatever our person should also be told.
    pub(super) fn witness(&mut self, now: Instant, news: &News) -> Option<News> {
        let fair = self.plays_fair();
        let account = &mut self.account;
        if let News::Layouts(visible) = news {
            account.told = (visible.game, visible.layouts.clone());
        }
        account.reading |= matches!(news, News::Admitted { .. });
        let state = &self.shown.as_ref().filter(|_| fair)?.state;
        let mut rewound = None;
        match news {
            News::Entry { entry, .. } => match &entry.event {
                Event::Started { .. } => account.index = entry.index,
                Event::Came(person) if !account.reading && account.joined => {
                    account.mail.push_back(Mail::Met(person.id));
                    return None;
                }
                Event::Moved { .. }
                | Event::Undone { .. }
                | Event::Over { .. }
                | Event::Claimed(_)
                | Event::Copied
                | Event::Missing(_)
                | Event::Grace { .. }
                | Event::Paused(_)
                | Event::TimeAdded { .. }
                | Event::Relieved { .. } => {}
                _ => return None,
            },
            News::CaughtUp { .. } => {
                (account.joined, account.reading) = (true, false);
                let others = state.present.iter().filter(|it| self.caught_up && it.id != self.me);
                account.mail.extend(others.map(|person| Mail::Met(person.id)));
                rewound = account.before.take().zip(state.latest.as_ref()).and_then(lost_plies);
            }
            News::Lost { .. } => account.reading = false,
            _ => return None,
        }
        account.witness.look(self.me, state, account.index, account.joined && !account.reading);
        self.guest.set_thought(account.witness.thought(), false);
        if let Some(diary) =
            account.witness.diary.as_mut().filter(|diary| diary.game.0 == account.index)
        {
            diary.rewound |= rewound.is_some();
        }
        if let (News::Entry { entry, .. }, Some(game)) = (news, &state.latest)
            && let Event::Over { .. } = entry.event
        {
            self.report_end(now, Course::of(game));
        }
        rewound.map(News::Rewound)
    }

    /// A spectator reports only a game whose end it was there for.
    pub(super) fn report_end(&mut self, now: Instant, course: Course) {
        let Some(start) = self.state().and_then(Start::of) else { return };
        let account = &mut self.account;
        let told = Some(account.told.1.clone())
            .filter(|_| account.told.0 == start.id.index)
            .unwrap_or_default();
        let report = if account.witness.start.as_ref() == Some(&start) {
            account.close();
            account.witness.told = told;
            account.witness.report(now, Attendance::InTouch, Some(course))
        } else {
            let watched = account.joined && start.seat_of(self.me).is_none();
            watched.then_some(Report {
                start,
                course: Some(course),
                diary: None,
                told,
                attendance: Attendance::InTouch,
            })
        };
        account.mail.extend(report.map(|report| Mail::Report(report.into())));
    }

    /// A resignation goes only once the diary has it, or a crash could keep us from signing it.
    pub fn note_commands(&mut self, now: Instant) {
        let account = &mut self.account;
        let state = self.shown.as_ref().map(|shown| &shown.state);
        account.witness.note(self.guest.unanswered().map(|command| &command.action), state);
        let last = self.guest.unanswered().filter(|command| concedes(&command.action)).last();
        let Some((number, leaves)) = last.map(|it| (it.number, it.action == Action::Leave)) else {
            return;
        };
        if number != account.concession.0 {
            let diary = account.witness.poll_write(now);
            let batch = diary.as_ref().map_or(account.concession.1, |_| self.buffer.next_batch());
            account.concession = (number, batch);
            diary.into_iter().for_each(|diary| self.buffer.write(JournalFrame::Diary(diary)));
        }
        // A host who has just come back lets its guests in before it goes.
        let early = leaves && self.host.as_ref().is_some_and(|host| host.awaits_players(now));
        if account.concession.1 == 0 || self.buffer.has_saved(account.concession.1) {
            self.guest.may_concede = number - u32::from(early);
            account.concession.1 = 0;
        }
    }

    /// Tells our results how the game stands, and acts on what they have heard of it.
    pub(super) fn report(&mut self, now: Instant) {
        let attendance = match self.is_in_touch() {
            _ if self.departed => Attendance::Gone,
            true => Attendance::InTouch,
            false => Attendance::Apart,
        };
        let account = &mut self.account;
        let state = self.shown.as_ref().map(|shown| &shown.state).filter(|_| !account.reading);
        let course = |start: &Start| {
            let is_it = |game: &&Match| game.stamp.is_some_and(|stamp| stamp.id == start.id);
            state?.latest.as_ref().filter(is_it).map(Course::of)
        };
        let report = account.witness.poll_report(now, attendance, course);
        account.mail.extend(report.map(|report| Mail::Report(report.into())));
        account.hearsay.take_if(|_| attendance != Attendance::Apart || account.witness.ended);
        let admitted = self.guest.is_admitted() && self.host.is_none();
        let Some((_, course)) =
            account.hearsay.take_if(|(heard, _)| now >= *heard + HEARSAY_WAITS && !admitted)
        else {
            return;
        };
        let claimed = account.witness.start.as_ref().and_then(|start| start.claimed_in(&course));
        match &mut self.host {
            Some(host) => host.concede(now, claimed),
            None => self.conclude(course),
        }
    }

    pub fn poll_mail(&mut self) -> Option<Mail> {
        self.account.mail.pop_front()
    }

    /// Takes what has become of a game's result.
    pub fn handle_finding(&mut self, now: Instant, finding: &Finding) {
        let Finding { start, course, .. } = finding;
        let ours = self.account.witness.start.as_ref() == Some(start);
        if ours && !self.account.witness.ended && start.is_ended_by(course) {
            let heard = self.account.hearsay.take().map_or(now, |(heard, _)| heard);
            self.account.hearsay = Some((heard, course.clone()));
        }
        let stamp = self.state().and_then(|state| state.latest.as_ref()?.stamp);
        if ours || stamp.is_some_and(|stamp| stamp.id == start.id) {
            self.news.push_back(News::Finding(finding.clone().into()));
        }
    }

    /// Sends a note by way of the host, and takes those whom that reaches out of `to`.
    pub fn send_note(&mut self, to: &mut Vec<PersonId>, aloud: bool, note: &Note) {
        let Some(shown) = self.shown.as_ref().filter(|_| self.guest.is_admitted()) else { return };
        let here = shown
            .state
            .latest
            .as_ref()
            .and_then(|game| game.stamp)
            .is_some_and(|it| it.id == note.game);
        let told_all = aloud && here && self.guest.send_note(None, note.clone());
        to.retain(|&id| {
            !(shown.state.is_present(id)
                && (told_all || self.guest.send_note(Some(id), note.clone())))
        });
    }
}

/// How many plies of the game as it stood are not in it now, though nobody took them back.
fn lost_plies(
    ((stamp, undos, plies), game): ((Option<Stamp>, u32, Vec<Ply>), &Match),
) -> Option<usize> {
    let same = stamp.is_some() && stamp == game.stamp && undos >= game.undos && !game.copied;
    let kept = plies.iter().zip(&game.plies).take_while(|(a, b)| a == b).count();
    Some(plies.len() - kept).filter(|&lost| same && lost > 0)
}
