//! `host`, `join`, `quick` and `resume`: sitting at a table in a terminal.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use super::args::{Host, Join, Part, Quick, Stay, find_game};
use super::console::Bell;
use super::input::{self, Typed};
use super::output::{Failure, Output};
use super::people::{self, Reporter};
use super::report::{report, report_late_results};
use super::web::Lending;
use crate::client::{
    Autopilot, Command, Computer, Explained, Identity, Launch, Pace, QuickMatch, Session, Update,
    game_name,
};
use crate::games::table_rules::FRIENDLY;
use crate::games::{Game, Level};
use crate::i18n::tr;
use crate::net::{Password, Target};
use crate::reason::{Cause, Reason};
use crate::table::{Options, Setup, Title, Wish};

const GLANCE: Duration = Duration::from_millis(500);
/// At the end of input, how long unanswered commands wait for a lost link.
const DELIVERY: Duration = Duration::from_secs(10);
const PICTURE_EVERY: Duration = Duration::from_secs(5);

pub fn host(args: &Host, launch: &Launch, out: Output) -> Result<(), Failure> {
    let (game, mut rules) = args.game.resolve()?;
    if args.friendly {
        rules.set(FRIENDLY.key, "on");
    }
    let bots = Computer::seated(&args.bot, game, &rules, args.part.seat).map_err(Failure::Usage)?;
    auto_level(&args.part.stay, Some(game))?;
    let title = Title::new(args.title.as_deref().unwrap_or_default()).map_err(Failure::Usage)?;
    let options = Options {
        undo: !args.no_undo,
        watchers_heard: !args.quiet_watchers,
        watchers: !args.no_watchers,
    };
    let setup = Setup::new(game, title, rules, options);
    let (password, wish) = entry(&args.part)?;
    sit(&args.part.stay, launch, out, |identity| {
        identity.host(setup, password, wish, &bots).map(Entry::At)
    })
}

pub fn join(args: &Join, launch: &Launch, out: Output) -> Result<(), Failure> {
    let target = Target::parse(&args.table).map_err(Failure::Usage)?;
    let (password, wish) = entry(&args.part)?;
    sit(&args.part.stay, launch, out, |identity| {
        identity.join(target, password, wish).map(Entry::At)
    })
}

pub fn quick(args: &Quick, launch: &Launch, out: Output) -> Result<(), Failure> {
    let game = find_game(&args.game)?;
    auto_level(&args.stay, Some(game))?;
    sit(&args.stay, launch, out, |identity| {
        identity.quick_match(game, Options::default()).map(Entry::Seeking)
    })
}

pub fn resume(stay: &Stay, launch: &Launch, out: Output) -> Result<(), Failure> {
    sit(stay, launch, out, |identity| {
        let ticket = identity.unfinished()?.ok_or_else(|| Reason::of(Cause::NothingToResume))?;
        if ticket.host.is_some() {
            out.warn(&tr!(out.lang, "terminal-looking"));
        }
        identity.resume(&ticket).map(Entry::At)
    })
}

fn entry(part: &Part) -> Result<(Option<Password>, Wish), Failure> {
    let password =
        Password::new(part.password.as_deref().unwrap_or_default()).map_err(Failure::Usage)?;
    Ok((password, if part.watch { Wish::Watch } else { part.seat.map_or(Wish::Any, Wish::Seat) }))
}

fn auto_level(part: &Stay, game: Option<&dyn Game>) -> Result<Option<Level>, Failure> {
    part.auto.as_deref().map(|text| Level::parse(text, game)).transpose().map_err(Failure::Usage)
}

/// Signs in and comes online.
pub fn sign_in(launch: &Launch, out: Output) -> Result<Identity, Failure> {
    let identity = launch.sign_in()?;
    identity.warnings.iter().for_each(|warning| out.warn(&warning.message(out.lang)));
    if let Some(usual) = &identity.instead_of {
        out.warn(&tr!(
            out.lang,
            "terminal-stand-in",
            usual = &**usual,
            name = &**identity.profile.name()
        ));
    }
    identity.appear();
    Ok(identity)
}

#[expect(clippy::large_enum_variant, reason = "there is one, for a moment")]
enum Entry {
    At(Session),
    Seeking(QuickMatch),
}

fn sit(
    part: &Stay,
    launch: &Launch,
    out: Output,
    enter: impl FnOnce(&Identity) -> Result<Entry, Reason>,
) -> Result<(), Failure> {
    let level = auto_level(part, None)?;
    let identity = sign_in(launch, out)?;
    let lending = part.web.then(|| Lending::start(&identity, launch)).transpose()?;
    let entry = enter(&identity)?;
    let bell = Bell::new();
    let (session, search) = match entry {
        Entry::At(session) => (session, None),
        Entry::Seeking(mut search) => match seek(&mut search, &identity, &bell, out)? {
            Some(session) => (session, Some(search)),
            None => return Ok(()),
        },
    };
    bell.hang(&session);
    let mut sitting = Sitting {
        lending,
        search,
        identity: &identity,
        lines: bell.read_lines(),
        session,
        out,
        pilot: level.map(|level| Autopilot::new(level.into(), Pace::Terminal)),
        games_left: part.games,
        part,
        pictured: Instant::now(),
        input_ended: None,
        hall: Reporter::default(),
    };
    while !bell.is_interrupted() && sitting.step()? {
        identity.appear();
        sitting.search_on(&bell)?;
        // A script may take the first line for `joined`.
        if sitting.session.state().is_some() {
            report_late_results(&identity, out)?;
            let table = sitting.session.table();
            sitting.lending.iter_mut().try_for_each(|it| it.report(table, out))?;
        }
    }
    Ok(())
}

/// Waits for a quick match's first table, unless the person gives up.
fn seek(
    search: &mut QuickMatch,
    identity: &Identity,
    bell: &Bell,
    out: Output,
) -> Result<Option<Session>, Failure> {
    out.say(&tr!(out.lang, "quick-seeking", game = game_name(out.lang, search.game().id())))?;
    while !bell.is_interrupted() {
        if let Some(session) = search.step(identity, None)? {
            return Ok(Some(session));
        }
        std::thread::sleep(QuickMatch::PACE);
    }
    Ok(None)
}

struct Sitting<'a> {
    /// Before the session, so that its phones go first and take no table over.
    lending: Option<Lending>,
    search: Option<QuickMatch>,
    identity: &'a Identity,
    part: &'a Stay,
    /// When a real-time round was last drawn.
    pictured: Instant,
    input_ended: Option<Instant>,
    hall: Reporter,
    session: Session,
    out: Output,
    lines: Receiver<Result<String, Reason>>,
    pilot: Option<Autopilot>,
    games_left: Option<u32>,
}

impl Sitting<'_> {
    /// Does the next thing, or waits for one. Returns whether to go on.
    fn step(&mut self) -> Result<bool, Failure> {
        if let Some(update) = self.session.poll() {
            return self.show(&update);
        }
        if self.session.state().is_some() {
            self.hall.talk(self.identity, false, self.out)?;
        }
        let running = self.session.state().is_some_and(|state| state.running().is_some());
        if let Some(round) =
            self.session.round().filter(|_| running && self.pictured.elapsed() >= PICTURE_EVERY)
        {
            self.pictured = Instant::now();
            self.out.say(&round.diagram(self.out.lang))?;
        }
        if let Some(typed) = self.next_command() {
            match typed {
                Ok(typed) => return self.obey(typed),
                Err(TryRecvError::Disconnected)
                    if self.pilot.is_none()
                        && self.games_left.is_none()
                        && !self.session.is_serving() =>
                {
                    let since = *self.input_ended.get_or_insert_with(Instant::now);
                    if self.session.owes_result() {
                        self.session.send(Command::Serve);
                    } else if !self.session.awaits_answer() {
                        return Ok(false);
                    } else if since.elapsed() >= DELIVERY {
                        return Err(Reason::new("undelivered").into());
                    }
                }
                Err(_) => self.pilot.iter_mut().try_for_each(|it| it.act(&mut self.session))?,
            }
        }
        // Looking for updates may have swallowed the nudge of an interrupt.
        let most = if self.search.is_some() { QuickMatch::PACE } else { GLANCE };
        // As a rule a line has woken us, and it need not wait for another look round.
        if self.session.sleep(most)
            && let Some(Ok(typed)) = self.next_command()
        {
            return self.obey(typed);
        }
        self.session.poll().map_or(Ok(true), |update| self.show(&update))
    }

    /// One at a time, so that each meets the table as the one before left it. None until then.
    fn next_command(&self) -> Option<Result<Result<Typed, Reason>, TryRecvError>> {
        let unheard = !self.session.is_linked() && !self.session.is_saving();
        let state = self.session.state().filter(|_| !self.session.awaits_answer() || unheard)?;
        let parse = |line: String| input::parse(&line, state, self.session.seat());
        Some(self.lines.try_recv().map(|line| line.and_then(parse)))
    }

    /// A quick match may find a better table while ours is short of players.
    fn search_on(&mut self, bell: &Bell) -> Result<(), Failure> {
        let Some(search) = &mut self.search else { return Ok(()) };
        if let Some(session) = search.step(self.identity, Some(&mut self.session))? {
            bell.hang(&session);
            self.session = session;
            // Its thinker would wake the session that is gone.
            let level = auto_level(self.part, None)?;
            self.pilot = level.map(|level| Autopilot::new(level.into(), Pace::Terminal));
        }
        self.search.take_if(|search| search.is_over());
        Ok(())
    }

    fn obey(&mut self, typed: Result<Typed, Reason>) -> Result<bool, Failure> {
        match typed {
            Ok(Typed::Nothing) => {}
            Ok(Typed::Help) => self.out.say(&tr!(self.out.lang, "terminal-commands"))?,
            Ok(Typed::People) => {
                Reporter::default().people(&self.session.people_handle().view(), self.out)?
            }
            Ok(Typed::Phone(command)) => {
                let lending = self.lending.as_ref().ok_or_else(|| Reason::new("phones_not_lent"));
                return self
                    .obey(lending.and_then(|it| it.obey(&command)).map(|()| Typed::Nothing));
            }
            Ok(Typed::Invite(name)) => {
                let person = people::find(&self.session.people_handle(), &name);
                return self.obey(person.map(|person| Typed::Send(Command::Invite(person.id))));
            }
            Ok(Typed::Send(Command::Leave))
                if self.session.is_needed() && !self.session.is_serving() =>
            {
                self.session.send(Command::Serve)
            }
            Ok(Typed::Send(Command::Leave)) => {
                if !self.session.is_linked() {
                    self.out.warn(&tr!(self.out.lang, "terminal-left-unheard"));
                }
                self.session.leave(|session, update| drop(report(&update, session, self.out)));
                return Ok(false);
            }
            Ok(Typed::Send(command)) => self.session.send(command),
            Err(reason) => self.out.reason("refused", &reason)?,
        }
        Ok(true)
    }

    fn show(&mut self, update: &Update) -> Result<bool, Failure> {
        // A host who closes the table has ended our evening, but nothing has failed.
        if let Update::Closed(Explained { reason, .. }) = update
            && (!matches!(reason.cause(), Some(Cause::TableClosed | Cause::Left))
                || self.session.state().is_none())
        {
            return Err(reason.clone().into());
        }
        // A guest learns only now which levels the game has.
        if let (Update::Joined(_), Some(state)) = (update, self.session.state()) {
            auto_level(self.part, Some(state.game))?;
        }
        report(update, &self.session, self.out)?;
        match (update, &mut self.games_left) {
            (Update::Closed(_), _) => Ok(false),
            (Update::Over(over), Some(left)) if over.ending.reason != "restart" => {
                *left -= 1;
                Ok(*left > 0 || self.retire())
            }
            _ => Ok(true),
        }
    }

    /// After our last game. Returns whether the table must be served a little longer.
    fn retire(&mut self) -> bool {
        (self.games_left, self.pilot) = (None, None);
        if !self.session.owes_result() {
            // Computer players may have begun another game, which nobody should resume.
            self.session.leave(|_, _| {});
            return false;
        }
        if !self.session.is_serving() {
            self.session.send(Command::Serve);
        }
        true
    }
}
