//! The command line: it opens the window, or plays at the same tables without one.

mod args;
mod console;
mod contest;
mod demo;
mod doctor;
mod engine;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc;
mod input;
mod judge;
mod ladder;
mod layouts;
mod list;
mod logging;
mod output;
mod people;
mod play;
mod profile;
mod puzzles;
mod records;
mod replay;
mod report;
mod tournament;
mod web;

use std::process::ExitCode;

use clap::Parser;

use self::args::{Args, Command};
use self::output::{Failure, Output};
use crate::client::Launch;
use crate::client::projector::Subject;
use crate::i18n::Lang;
use crate::net::Target;
use crate::reason::Reason;
use crate::store::Store;
use crate::table::Nickname;

type Window = fn(Launch, Option<Subject>) -> Result<(), Reason>;

/// `window` is passed in, so that neither front end knows the other.
pub fn run(window: Window) -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::return_large_blocks();
    logging::start();
    let args = Args::parse();
    let out = Output { json: args.json, lang: args.lang.unwrap_or_else(Lang::of_system) };
    match dispatch(args, out, window) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => out.fail(&failure),
    }
}

fn dispatch(args: Args, out: Output, window: Window) -> Result<(), Failure> {
    let net = crate::net::Config { reach: args.net, port: args.port };
    let launch = || -> Result<Launch, Failure> {
        let name = args.name.as_deref().map(Nickname::new).transpose().map_err(Failure::Usage)?;
        let mut store = Store::locate(args.data_dir.clone())?;
        store.password = profile::password_in("LANTING_PROFILE_PASSWORD")?;
        Ok(Launch { store, net, web_port: args.web_port, name, lang: args.lang })
    };
    let open = |subject| {
        let launch = launch()?;
        logging::keep_in(launch.store.log_file());
        Ok(window(launch, subject)?)
    };
    match &args.command {
        None => open(None),
        Some(Command::Projector { tournament }) => {
            let target = tournament.as_deref().map(Target::parse).transpose();
            open(Some(target.map_err(Failure::Usage)?.map_or(Subject::Hall, Subject::Tournament)))
        }
        Some(Command::List(list)) => list::run(list, &launch()?, out),
        Some(Command::People(people)) => people::run(people, &launch()?, out),
        Some(Command::Web) => web::run(&launch()?, out),
        Some(Command::Doctor) => doctor::run(&launch()?, out),
        Some(Command::Host(host)) => play::host(host, &launch()?, out),
        Some(Command::Join(join)) => play::join(join, &launch()?, out),
        Some(Command::Quick(quick)) => play::quick(quick, &launch()?, out),
        Some(Command::Tournament(command)) => tournament::run(command, &launch()?, out),
        Some(Command::Layouts(layouts)) => layouts::run(layouts, &launch()?, out),
        Some(Command::Profile(command)) => profile::run(command, &launch()?, out),
        Some(Command::Resume(stay)) => play::resume(stay, &launch()?, out),
        Some(Command::Match(contest)) => contest::run(contest, out),
        Some(Command::Engine { game }) => engine::run(game, out),
        Some(Command::Replay { files }) => replay::replay(files, out),
        Some(Command::Convert { from, to, gbk }) => replay::convert(from, to, *gbk, out),
        Some(Command::Records) => records::records(&launch()?, out),
        Some(Command::Heroes { game }) => records::heroes(game.as_deref(), &launch()?, out),
        Some(Command::Ladder { game, wait }) => {
            ladder::run(game.as_deref(), *wait, &launch()?, out)
        }
        Some(Command::Puzzles { game }) => puzzles::run(game, out),
        Some(Command::Demo) => demo::run(out),
        Some(Command::Judge(game)) => judge::judge(game, out),
        Some(Command::Perft { game, depth }) => judge::perft(game, *depth, out),
    }
}

/// Calls `stop` on Ctrl-C or a request to terminate, instead of dying without a goodbye.
fn on_interrupt(stop: impl Fn() + Send + 'static) {
    if let Err(error) = ctrlc::set_handler(stop) {
        log::warn!("cannot catch Ctrl-C: {error}");
    }
}
