//! A terminal's stay at a tournament, and at the boards to which that leads.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use serde_json::json;

use super::args::Stay;
use super::input::{self, Order};
use super::report::{self, Reporter};
use crate::cli::console::Bell;
use crate::cli::input::Typed;
use crate::cli::output::{Failure, Output};
use crate::cli::report::{report, report_late_results};
use crate::cli::web::Lending;
use crate::cli::{input as table_input, people};
use crate::client::{
    Autopilot, Command, Identity, Pace, Session, TournamentSession, TournamentUpdate, Update,
};
use crate::i18n::tr;
use crate::reason::Reason;
use crate::table::Nickname;
use crate::tournament::Tournament;

const GLANCE: Duration = Duration::from_millis(500);
/// How long a command waits for a table or the organiser before the next is read, or the program
/// ends.
const DELIVERY: Duration = Duration::from_secs(10);

pub struct Attendance<'a> {
    // Before the tournament, so that phones and boards go first.
    lending: Option<Lending>,
    table: Option<Session>,
    pilot: Option<Autopilot>,
    tournament: TournamentSession,
    identity: &'a Identity,
    stay: &'a Stay,
    /// The class with which to enter, until we have asked.
    plays: Option<Nickname>,
    /// Our entry has yet to be answered.
    entering: bool,
    opened: bool,
    bell: Bell,
    lines: Receiver<Result<String, Reason>>,
    /// A line for a table that we have yet to reach, and since when it has waited.
    held: Option<(String, Instant)>,
    /// Since when we would have gone, but for what is still on its way.
    parting: Option<Instant>,
    reporter: Reporter,
    hall: people::Reporter,
    out: Output,
}

impl<'a> Attendance<'a> {
    pub fn new(
        identity: &'a Identity,
        tournament: TournamentSession,
        (stay, plays): (&'a Stay, Option<Nickname>),
        lending: Option<Lending>,
        out: Output,
    ) -> Self {
        let bell = Bell::new();
        let alarm = bell.clone();
        tournament.on_news(move || alarm.ring());
        Self {
            lending,
            table: None,
            pilot: None,
            tournament,
            identity,
            stay,
            plays,
            entering: false,
            opened: false,
            lines: bell.read_lines(),
            bell,
            held: None,
            parting: None,
            reporter: Reporter::new(out),
            hall: people::Reporter::default(),
            out,
        }
    }

    pub fn run(mut self) -> Result<(), Failure> {
        while !self.bell.is_interrupted() && self.step()? {}
        Ok(())
    }

    /// Does the next thing, or waits for one. Returns whether to go on.
    fn step(&mut self) -> Result<bool, Failure> {
        if let Some(update) = self.table.as_mut().and_then(Session::poll) {
            return self.show_table(&update).map(|()| true);
        }
        if let Some(update) = self.tournament.poll() {
            return self.show(&update).map(|()| true);
        }
        if self.opened {
            self.mind_hall()?;
            if self.tournament.is_called(self.table.as_ref()) {
                self.table = None;
                let seat = self.tournament.take_seat(self.identity);
                return self.go_to(seat).map(|()| true);
            }
            let ended = match self.next_line() {
                Ok(line) => return self.obey(line),
                Err(error) => error == TryRecvError::Disconnected,
            };
            if self.is_done(ended)? {
                return Ok(false);
            }
        }
        let Some(table) = &mut self.table else {
            std::thread::park_timeout(GLANCE);
            return Ok(true);
        };
        if !table.state().is_some_and(|state| state.is_spent()) {
            self.pilot.iter_mut().try_for_each(|pilot| pilot.act(table))?;
        }
        table.wait(GLANCE).map_or(Ok(()), |update| self.show_table(&update)).map(|()| true)
    }

    fn mind_hall(&mut self) -> Result<(), Failure> {
        self.identity.appear();
        self.hall.talk(self.identity, false, self.out)?;
        report_late_results(self.identity, self.out)?;
        let id = self.tournament.tournament().map(|it| it.charter.id);
        self.lending.iter_mut().zip(id).try_for_each(|(it, id)| it.report_tournament(id, self.out))
    }

    fn show(&mut self, update: &TournamentUpdate) -> Result<(), Failure> {
        let is_over = self.tournament.tournament().is_some_and(Tournament::is_over);
        match update {
            TournamentUpdate::Closed(why) => return Err(why.reason.clone().into()),
            TournamentUpdate::Opened => {
                self.reporter.report(update, &self.tournament)?;
                return self.begin();
            }
            TournamentUpdate::Refused(why) if self.entering && self.stay.auto.is_some() => {
                return Err(why.reason.clone().into());
            }
            TournamentUpdate::Done | TournamentUpdate::Refused(_) => self.entering = false,
            // A program is told of a round or a table as it happens, and a newcomer of none that
            // was before their time.
            TournamentUpdate::Standings if !self.opened && self.out.json && !is_over => {
                return Ok(());
            }
            TournamentUpdate::Paired | TournamentUpdate::Entrants
                if !self.opened && self.entering =>
            {
                return Ok(());
            }
            _ => {}
        }
        self.reporter.report(update, &self.tournament)
    }

    fn begin(&mut self) -> Result<(), Failure> {
        let Some(tournament) = self.tournament.tournament() else { return Ok(()) };
        super::level(self.stay, Some(tournament.game))?;
        // Coming back does not undo a withdrawal: the command `enter` asks for that.
        if let Some(class) = self.plays.take().filter(|_| self.tournament.player().is_none()) {
            self.tournament.enter(self.identity, class);
            self.entering = true;
        }
        while let Some(update) = self.tournament.poll_opening() {
            self.show(&update)?;
        }
        self.opened = true;
        Ok(())
    }

    fn go_to(&mut self, table: Result<Session, Reason>) -> Result<(), Failure> {
        match table {
            Ok(table) => {
                self.bell.hang(&table);
                let level = super::level(self.stay, None)?;
                self.pilot = level.map(|level| Autopilot::new(level.into(), Pace::Terminal));
                self.table = Some(table);
                Ok(())
            }
            Err(reason) => self.out.reason("refused", &reason),
        }
    }

    fn show_table(&mut self, update: &Update) -> Result<(), Failure> {
        let Some(table) = &self.table else { return Ok(()) };
        let Update::Closed(why) = update else { return report(update, table, self.out) };
        // A board closes when it has had its day, and `closed` would say that nothing follows.
        let unreached = table.state().is_none() && self.tournament.own_table().is_none();
        (self.table, self.pilot) = (None, None);
        if unreached { self.out.reason("refused", &why.reason) } else { Ok(()) }
    }

    /// One command at a time, so that each meets the tournament as the one before left it.
    fn next_line(&mut self) -> Result<Result<String, Reason>, TryRecvError> {
        let table = self.table.as_ref().filter(|it| it.is_linked() || it.is_saving());
        let asking = self.tournament.awaits_answer() && self.tournament.is_linked();
        let waits =
            self.is_on_the_way() && self.held.as_ref().is_some_and(|it| it.1.elapsed() < DELIVERY);
        if asking || waits || table.is_some_and(Session::awaits_answer) {
            return Err(TryRecvError::Empty);
        }
        self.held.as_ref().map_or_else(|| self.lines.try_recv(), |(line, _)| Ok(Ok(line.clone())))
    }

    fn is_on_the_way(&self) -> bool {
        let reached =
            self.table.as_ref().filter(|it| it.state().is_some()).and_then(Session::table);
        match self.tournament.own_table() {
            Some(own) => reached != Some(own),
            None => self.table.is_some() && reached.is_none(),
        }
    }

    /// `--auto` stays to the tournament's end, and anyone else to that of their input. An organiser
    /// stays for both.
    fn is_done(&mut self, input_ended: bool) -> Result<bool, Failure> {
        let is_over = self.tournament.tournament().is_some_and(Tournament::is_over);
        let done = match self.stay.auto {
            Some(_) => is_over && (input_ended || !self.tournament.runs_here()),
            None => input_ended,
        };
        let Some(since) = done.then(|| *self.parting.get_or_insert_with(Instant::now)) else {
            self.parting = None;
            return Ok(false);
        };
        let ending = |table: &Session| table.is_saving() || is_over && table.playing().is_some();
        let unsent = self.tournament.awaits_answer();
        if since.elapsed() >= DELIVERY && unsent {
            return Err(Reason::new("undelivered").into());
        }
        Ok(since.elapsed() >= DELIVERY || !unsent && !self.table.as_ref().is_some_and(ending))
    }

    /// Returns whether to go on.
    fn obey(&mut self, line: Result<String, Reason>) -> Result<bool, Failure> {
        let (Some(tournament), out) = (self.tournament.tournament(), self.out) else {
            return Ok(true);
        };
        let own = self.tournament.player();
        let order = line.clone().and_then(|line| input::parse(&line, tournament, own));
        let done = match order {
            Ok(None) => return self.obey_at_table(line.unwrap_or_default()),
            Ok(Some(Order::Quit)) => return Ok(false),
            Ok(Some(Order::Nothing)) => Ok(()),
            Ok(Some(Order::Help)) => Ok(out.say(&tr!(out.lang, "tournament-commands"))?),
            Ok(Some(Order::Standings)) => Ok(report::standings(tournament, out)?),
            Ok(Some(Order::Ask(request))) => {
                self.tournament.send(request);
                Ok(())
            }
            Ok(Some(Order::Enter)) => {
                self.tournament.enter(self.identity, Nickname::default());
                Ok(())
            }
            Ok(Some(Order::Watch(_))) if self.tournament.own_table().is_some() => {
                Err(Reason::new("tournament_own_game"))
            }
            Ok(Some(Order::Watch(board))) => {
                self.table = None;
                let table = self.tournament.watch(self.identity, board);
                Ok(self.go_to(table)?)
            }
            Ok(Some(Order::Export(path))) => {
                match self.identity.export_tournament(tournament, &path) {
                    Ok(()) => {
                        let file = path.to_string_lossy();
                        let words = || tr!(out.lang, "terminal-tournament-exported", file = &*file);
                        Ok(out.print(json!({"event": "exported", "file": file}), words)?)
                    }
                    failed => failed,
                }
            }
            Ok(Some(Order::Phone(command))) => {
                let lending = self.lending.as_ref().ok_or_else(|| Reason::new("phones_not_lent"));
                lending.and_then(|it| it.obey(&command))
            }
            Err(reason) => Err(reason),
        };
        done.or_else(|reason| out.reason("refused", &reason)).map(|()| true)
    }

    fn obey_at_table(&mut self, line: String) -> Result<bool, Failure> {
        if self.held.take().is_none() && self.is_on_the_way() {
            self.held = Some((line, Instant::now()));
            return Ok(true);
        }
        let (out, table) = (self.out, self.table.as_mut());
        let Some(table) = table.filter(|table| table.state().is_some()) else {
            if table_input::first_word(&line) == ("leave".to_owned(), "") {
                return Ok(false);
            }
            let reason = Reason::new("tournament_not_at_table").with("text", line.trim());
            return out.reason("refused", &reason).map(|()| true);
        };
        match table.state().map(|state| table_input::parse(&line, state, table.seat())) {
            Some(Ok(Typed::Send(Command::Leave))) => {
                table.leave(|table, update| drop(report(&update, table, out)));
                // An organiser who leaves a board must not stop the tournament by that.
                self.table = None;
                return Ok(self.tournament.runs_here());
            }
            Some(Ok(Typed::Send(command))) => table.send(command),
            Some(Ok(Typed::People)) => {
                people::Reporter::default().people(&table.people_handle().view(), out)?
            }
            Some(Err(reason)) => out.reason("refused", &reason)?,
            _ => out.reason("refused", &Reason::new("tournament_board"))?,
        }
        Ok(true)
    }
}
