//! `demo`: four peers in this one program find each other over loopback, and play a short game
//! that outlives its host.

use std::net::{Ipv4Addr, UdpSocket};
use std::ops::Range;
use std::time::{Duration, Instant};

use super::output::{Failure, Output};
use super::report::report;
use crate::client::{Client, Launch, Session, Update};
use crate::games::{Rules, xiangqi::Xiangqi};
use crate::i18n::tr;
use crate::net::{self, Reach, Target};
use crate::reason::Reason;
use crate::store::Store;
use crate::table::{Action, Options, Setup, TableState, Wish};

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
    let peer = |key| {
        let name = Some(tr!(lang, key).into());
        Client::start(&Launch { store: store.clone(), net, name, lang: Some(lang) })
    };
    let host = peer("demo-host")?;
    let [red, black, watcher] = [peer("demo-red")?, peer("demo-black")?, peer("demo-watcher")?];

    out.say(&tr!(lang, "demo-opens", name = &**host.profile.name()))?;
    let setup = Setup::new(&Xiangqi, Default::default(), Rules::default(), Options::default());
    let hosting = host.host(setup, None, Wish::Watch, &[], lang)?;
    let find = |peer: &Client, wish| -> Result<Session, Failure> {
        let listing = loop {
            match peer.hall().tables.first() {
                Some(listing) => break listing.clone(),
                None => pause(deadline)?,
            }
        };
        let address = listing.addresses[0].to_string();
        out.say(&tr!(lang, "demo-finds", name = &**peer.profile.name(), address = address))?;
        Ok(peer.join(Target::Table(listing.id), None, wish)?)
    };
    let sessions =
        [find(&red, Wish::Seat(0))?, find(&black, Wish::Seat(1))?, find(&watcher, Wish::Watch)?];
    let mut stage = Stage { sessions, out, deadline };
    stage.until(|session| session.state().is_some())?;
    stage.sessions[2].act(Action::Say(tr!(lang, "demo-chat")));
    stage.sessions[..2].iter_mut().for_each(|player| player.act(Action::Ready(true)));
    stage.play(0..FATAL)?;

    out.say(&tr!(lang, "demo-dies", name = &**host.profile.name()))?;
    let dead = hosting.me();
    host.crash();
    let succeeded = |state: &TableState| state.host.id != dead;
    stage.until(|session| session.is_linked() && session.state().is_some_and(succeeded))?;
    stage.play(FATAL..MOVES.len())?;
    stage.until(|session| session.state().is_some_and(|state| state.running().is_none()))?;
    out.say(&tr!(lang, "demo-done"))
}

struct Stage {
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
            self.sessions[n % 2].act(Action::Move(MOVES[n].to_owned()));
        }
        self.until(|session| plies(session) == Some(moves.end))
    }

    /// Runs until `reached` holds for all three.
    fn until(&mut self, reached: impl Fn(&Session) -> bool) -> Result<(), Failure> {
        while !self.sessions.iter().all(&reached) {
            pause(self.deadline)?;
            for (at, session) in self.sessions.iter_mut().enumerate() {
                while let Some(update) = session.poll() {
                    match update {
                        Update::Closed(reason) | Update::Refused(reason) => {
                            return Err(reason.into());
                        }
                        _ if at < 2 => {}
                        // The scratch folder is about to go, and the record with it.
                        Update::Over { ending, .. } => {
                            report(&Update::Over { ending, record: None }, session, self.out)?;
                        }
                        _ => report(&update, session, self.out)?,
                    }
                }
            }
        }
        Ok(())
    }
}

fn pause(deadline: Instant) -> Result<(), Reason> {
    std::thread::sleep(GLANCE);
    if Instant::now() < deadline { Ok(()) } else { Err(Reason::new("demo_stalled")) }
}
