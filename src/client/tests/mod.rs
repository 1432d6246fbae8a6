//! Real identities and sessions in this process, on the loopback.

mod disk;
mod identities;
mod lessons;
mod projector;
mod tournaments;

use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::*;
use crate::games::{self, Rules};
use crate::net::{self, Reach, Target};
use crate::ports::Ports;
use crate::table::{Options, Setup, Title, Wish};

/// Only ends a test that hangs.
const PATIENCE: Duration = Duration::from_secs(40);

/// A data folder, and a hall of its own.
struct Room {
    launch: Launch,
    _folder: TempDir,
    _ports: Ports,
}

impl Room {
    fn new() -> Self {
        let (folder, ports) = (tempfile::tempdir().unwrap(), Ports::claim());
        let net = net::Config { reach: Reach::Loopback, port: ports.first };
        let store = Store::locate(Some(folder.path().into())).unwrap();
        Self {
            launch: Launch { store, net, web_port: 0, name: None, lang: Some(Lang::En) },
            _folder: folder,
            _ports: ports,
        }
    }

    /// Someone at a program of their own.
    fn person(&self, name: &str) -> Identity {
        Launch { name: Some(name.to_owned().into()), ..self.launch.clone() }.sign_in().unwrap()
    }
}

fn setup(game: &str) -> Setup {
    Setup::new(games::find(game).unwrap(), Title::default(), Rules::default(), Options::default())
}

/// Skips to the first update that is wanted.
#[track_caller]
fn until(session: &mut Session, wanted: impl Fn(&Update) -> bool) -> Update {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        if let Some(update) = session.wait(Duration::from_millis(100)).filter(&wanted) {
            return update;
        }
    }
    panic!("the update did not come");
}

fn entered(session: Result<Session, Reason>) -> Session {
    let mut session = session.unwrap();
    until(&mut session, |update| matches!(update, Update::Joined(_)));
    session
}

fn host(person: &Identity, game: &str) -> Session {
    entered(person.host(setup(game), None, Wish::Any, &[]))
}

fn join(person: &Identity, at: &Session) -> Session {
    entered(person.join(Target::Address(at.address().unwrap()), None, Wish::Any))
}

fn start(mut players: [&mut Session; 2]) {
    players.iter_mut().for_each(|player| player.send(Command::Ready(true)));
    for player in players {
        until(player, |update| matches!(update, Update::Started { .. }));
    }
}

fn is_over(update: &Update) -> bool {
    matches!(update, Update::Over { .. })
}
