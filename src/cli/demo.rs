//! `demo`: four peers in this one program find each other over loopback, and play a short game
//! that outlives its host.

use std::net::{Ipv4Addr, UdpSocket};
use std::ops::Range;
use std::time::{Duration, Instant};

use super::output::{Failure, Output};
use super::report::report;
use crate::client::{Client, Command, Identity, Launch, Session, Update};
use crate::games::{Rules, xiangqi::Xiangqi};
use crate::i18n::tr;
use crate::net::{self, Reach, Target};
use crate::reason::Reason;
use crate::store::Store;
use crate::table::{Options, Setup, TableState, Wish};

/// Red mates with doubled cannons.
const MOVES: [&str; 7] = ["b2e2", "b7e7", "e2e6", "e7e3", "h2h4", "h7h6", "h4e4"];
/// The host dies when this many moves are made.
const FATAL: usize = 4;
const PATIENCE: Duration = Duration::from_secs(40);
/// Between moves, so that a person can follow.
const PACE: Duration = Duration::from_millis(400);
const GLANCE: Duration = Duration::from_millis(5);

pub fn run(out: Output) -> Result<(), Failure> {
    let failed = |error: std::io::Error| Reason::new("demo_failed").with("cause", error);
    let (lang, deadline) = (out.lang, Instant::now() + PATIENCE);
    // A scratch folder and a spare port keep the demo apart from any real hall.
    let folder = tempfile::tempdir().map_err(failed)?;
    let spare = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|socket| socket.local_addr());
    let net =
        net::Config { reach: Reach::Loopback, port: spare.map_err(failed)?.port().min(65_000) };
    let store = Store::locate(Some(folder.path().into()))?;
    let launch = Launch {
        store,
        net,
        web_port: crate::client::DEFAULT_WEB_PORT,
        name: None,
        lang: Some(lang),
    };
    // The host has a network thread of its own, since that is to die.
    let (doomed, client) = (Client::start(&launch)?, Client::start(&launch)?);
    let peer = |client: &Client, key| {
        client.sign_in(launch.store.sign_in(Some(tr!(lang, key).into()), lang)?, lang)
    };
    let host = peer(&doomed, "demo-host")?;
    let [red, black, watcher] =
        ["demo-red", "demo-black", "demo-watcher"].map(|key| peer(&client, key));
    let [red, black, watcher] = [red?, black?, watcher?];

    out.say(&tr!(lang, "demo-opens", name = &**host.profile.name()))?;
    let setup = Setup::new(&Xiangqi, Default::default(), Rules::default(), Options::default());
    let hosting = host.host(setup, None, Wish::Watch, &[])?;
    let find = |peer: &Identity, wish| -> Result<Session, Failure> {
        let listing = loop {
            match peer.hall().tables.first() {
                Some(listing) => break listing.clone(),
                None => std::thread::sleep(time_left(deadline)?.min(GLANCE)),
            }
        };
        let address = listing.addresses[0].to_string();
        out.say(&tr!(lang, "demo-finds", name = &**peer.profile.name(), address = address))?;
        Ok(peer.join(Target::Table(listing.id), None, wish)?)
    };
    let sessions =
        [find(&red, Wish::Seat(0))?, find(&black, Wish::Seat(1))?, find(&watcher, Wish::Watch)?];
    let mut stage = Stage { client, sessions, out, deadline };
    stage.until(|session| session.state().is_some())?;
    stage.sessions[2].send(Command::Say(tr!(lang, "demo-chat")));
    stage.sessions[..2].iter_mut().for_each(|player| player.send(Command::Ready(true)));
    stage.play(0..FATAL)?;

    out.say(&tr!(lang, "demo-dies", name = &**host.profile.name()))?;
    let dead = hosting.me();
    doomed.net().crash();
    let succeeded = |state: &TableState| state.host.id != dead;
    stage.until(|session| session.is_linked() && session.state().is_some_and(succeeded))?;
    stage.play(FATAL..MOVES.len())?;
    stage.until(|session| session.state().is_some_and(|state| state.running().is_none()))?;
    out.say(&tr!(lang, "demo-done"))
}

struct Stage {
    client: Client,
    /// Red, black and the spectator, whose screen is shown.
    sessions: [Session; 3],
    out: Output,
    deadline: Instant,
}

impl Stage {
    /// Makes these of the [`MOVES`], and waits until all have seen them.
    fn play(&mut self, moves: Range<usize>) -> Result<(), Failure> {
        let plies = |session: &Session| Some(session.state()?.latest.as_ref()?.plies.len());
        for n in moves.clone() {
            self.until(|session| plies(session) == Some(n))?;
            std::thread::sleep(if self.out.json { Duration::ZERO } else { PACE });
            self.sessions[n % 2].send(Command::Move(MOVES[n].to_owned()));
        }
        self.until(|session| plies(session) == Some(moves.end))
    }

    /// Runs until `reached` holds for all three.
    fn until(&mut self, reached: impl Fn(&Session) -> bool) -> Result<(), Failure> {
        while !self.sessions.iter().all(|session| reached(session) && !session.has_updates()) {
            let left = time_left(self.deadline)?;
            match self.client.wait(&mut self.sessions, left) {
                Some((_, Update::Closed(why) | Update::Refused { why, .. })) => {
                    return Err(why.reason.into());
                }
                Some((2, mut update)) => {
                    // The scratch folder is about to go, and the record with it.
                    if let Update::Over(over) = &mut update {
                        over.record = None;
                    }
                    report(&update, &self.sessions[2], self.out)?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn time_left(deadline: Instant) -> Result<Duration, Reason> {
    deadline.checked_duration_since(Instant::now()).ok_or_else(|| Reason::new("demo_stalled"))
}
