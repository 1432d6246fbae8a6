//! `tournament`: organising or entering one in a terminal.

mod args;
mod attendance;
mod input;
mod report;

pub use self::args::Command;
use self::args::Stay;
use self::attendance::Attendance;
use super::output::{Failure, Output};
use super::play::sign_in;
use crate::client::{Identity, Launch, TournamentSession};
use crate::games::{Game, Level};
use crate::i18n::tr;
use crate::net::Target;
use crate::reason::Reason;
use crate::store::Kept;
use crate::table::Nickname;

pub fn run(command: &Command, launch: &Launch, out: Output) -> Result<(), Failure> {
    match command {
        Command::Host(host) => {
            let plan = host.plan()?;
            level(&host.stay, Some(plan.setup.resolve()?.0))?;
            let plays = (host.play || host.stay.auto.is_some()).then(Nickname::default);
            attend(&host.stay, plays, launch, out, |identity| identity.organise(plan))
        }
        Command::Join(join) => {
            let target = Target::parse(&join.tournament).map_err(Failure::Usage)?;
            let class = join.class.as_deref().map(Nickname::new).transpose();
            let class = class.map_err(Failure::Usage)?.unwrap_or_default();
            let plays = Some(class).filter(|_| !join.watch);
            attend(&join.stay, plays, launch, out, |identity| identity.follow_tournament(target))
        }
        Command::Resume(stay) => attend(stay, None, launch, out, |identity| {
            identity.return_to(most_pressing(identity, out)?)
        }),
        Command::List => list(launch, out),
    }
}

fn level(stay: &Stay, game: Option<&dyn Game>) -> Result<Option<Level>, Failure> {
    stay.auto.as_deref().map(|text| Level::parse(text, game)).transpose().map_err(Failure::Usage)
}

/// `plays` is the class with which to enter.
fn attend(
    stay: &Stay,
    plays: Option<Nickname>,
    launch: &Launch,
    out: Output,
    open: impl FnOnce(&Identity) -> Result<TournamentSession, Reason>,
) -> Result<(), Failure> {
    level(stay, None)?;
    let identity = sign_in(launch, out)?;
    let lending = stay.web.then(|| super::web::Lending::start(&identity, launch)).transpose()?;
    Attendance::new(&identity, open(&identity)?, (stay, plays), lending, out).run()
}

/// One that others wait for, before one that we wait for. A finished one of our own can still be
/// corrected and exported.
fn most_pressing(identity: &Identity, out: Output) -> Result<Kept, Reason> {
    let (all, faults) = identity.tournaments();
    faults.iter().for_each(|fault| out.warn(&fault.message(out.lang)));
    let rank =
        |it: &Kept| (it.tournament.is_over(), !it.is_organised_in(identity.profile.folder()));
    let wanted = all.into_iter().filter(|kept| rank(kept) != (true, true)).min_by_key(rank);
    wanted.ok_or_else(|| Reason::new("no_tournament_to_resume"))
}

/// It works while the profile is in use.
fn list(launch: &Launch, out: Output) -> Result<(), Failure> {
    let roster = launch.store.roster();
    let account = roster.wanted(launch.name.as_ref());
    let (all, faults) = account.map(|it| Kept::all(it.folder())).unwrap_or_default();
    roster.warnings.iter().chain(&faults).for_each(|fault| out.warn(&fault.message(out.lang)));
    for Kept { tournament, .. } in all.iter().rev() {
        let own = account.and_then(|it| tournament.entrant_of(tournament.player_of(it.id())?));
        let row = tournament.standings().into_iter().find(|row| Some(row.entrant) == own);
        report::kept(tournament, row.map(|row| row.place), out)?;
    }
    if all.is_empty() { out.say(&tr!(out.lang, "terminal-no-tournaments")) } else { Ok(()) }
}
