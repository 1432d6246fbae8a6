//! A real table on a loopback socket, and a peer that says wrong things to it.

use std::io::{Read, Write};
use std::net::{SocketAddrV4, TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use ed25519_dalek::SigningKey;
use tempfile::TempDir;

use super::{Config, Founding, JournalFolder, Network, Reach, Route, Target, VisitHandle};
use crate::games::{self, Rules};
use crate::net::transport::channel::{Channel, Credentials, Side};
use crate::store::Journal;
use crate::table::*;

const PATIENCE: Duration = Duration::from_secs(30);

fn key(seed: u8) -> SigningKey {
    SigningKey::from_bytes(&[seed; 32])
}

fn network() -> Network {
    let spare = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    Network::start(Config { reach: Reach::Loopback, port: spare }).unwrap()
}

struct Seat {
    visit: VisitHandle,
    arrivals: Receiver<News>,
    entries: Vec<Entry>,
    folder: TempDir,
}

impl Seat {
    fn take(network: &Network, seed: u8, route: Route) -> Self {
        let (sender, arrivals) = channel();
        let tell = Box::new(move |news| sender.send(news).is_ok());
        let folder = tempfile::tempdir().unwrap();
        let visit = network.net.visit(
            (&key(seed), &JournalFolder::new(folder.path())),
            (&"甲".to_owned().into(), Default::default()),
            route,
            Wish::Any,
            tell,
        );
        Self { visit: visit.unwrap(), arrivals, entries: Vec::new(), folder }
    }

    fn until<T>(&mut self, wanted: impl Fn(&News) -> Option<T>) -> T {
        loop {
            let news = self.arrivals.recv_timeout(PATIENCE).unwrap();
            if let News::Entry { entry, .. } = &news {
                self.entries.push(entry.clone());
            }
            if let Some(found) = wanted(&news) {
                return found;
            }
        }
    }

    fn act(&mut self, action: Action) {
        self.visit.submit(None, action);
        let refusal = self.until(|news| match news {
            News::Done { refusal } => Some(refusal.clone()),
            _ => None,
        });
        assert_eq!(refusal, None);
    }
}

/// A game one move old.
struct Table {
    players: [Seat; 2],
    address: SocketAddrV4,
    id: TableId,
    network: Network,
}

impl Table {
    fn playing() -> Self {
        let network = network();
        let game = games::find("xiangqi").unwrap();
        let setup = Setup::new(game, Title::default(), Rules::default(), Options::default());
        let founding = Founding::new(Id(key(1).verifying_key().to_bytes())).unwrap();
        let id = founding.table();
        let mut red = Seat::take(
            &network,
            1,
            Route::Found {
                founding: founding.into(),
                setup: setup.into(),
                public: true,
                password: None,
            },
        );
        let address = red.until(|a| if let News::Address(at) = a { Some(*at) } else { None });
        let mut black = Seat::take(&network, 2, Route::Remote(Target::Address(address), None));
        [&mut red, &mut black].into_iter().for_each(|seat| seat.act(Action::Ready(true)));
        red.act(Action::Move("h2e2".into()));
        Self { players: [red, black], address, id, network }
    }

    /// The game goes on from where it was, and the journal holds every event.
    fn assert_unharmed(mut self) {
        self.players[1].act(Action::Move("h7e7".into()));
        self.players[0].act(Action::Move("e2e6".into()));
        let shown = &self.players[0].entries;
        assert_eq!(shown.iter().filter(|e| matches!(e.event, Event::Moved { .. })).count(), 3);
        let saved = Journal::peek(self.players[0].folder.path(), self.id).into_iter();
        let saved = saved.filter(|frame| matches!(frame, JournalFrame::Entry(_)));
        assert!(saved.take(shown.len()).eq(shown.iter().cloned().map(JournalFrame::Entry)));
    }

    fn connect(&self) -> Raw {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Raw {
            stream,
            channel: Channel::new(Side::Guest, &Credentials::new(&key(3)).unwrap()).unwrap(),
        }
    }

    /// Everything that the host says to these first bytes.
    fn answer_to(&self, bytes: &[u8]) -> Vec<u8> {
        let (mut stream, mut answer) = (self.connect().stream, Vec::new());
        stream.write_all(bytes).unwrap();
        stream.read_to_end(&mut answer).unwrap();
        answer
    }
}

struct Raw {
    stream: TcpStream,
    channel: Channel,
}

impl Raw {
    fn exchange(&mut self) -> Vec<ToGuest> {
        self.stream.write_all(&std::mem::take(&mut self.channel.outbox)).unwrap();
        let mut buffer = [0; 4096];
        let length = self.stream.read(&mut buffer).unwrap();
        assert!(length > 0, "closed without a word");
        self.channel.inbox.extend(&buffer[..length]);
        std::iter::from_fn(|| self.channel.receive().unwrap()).collect()
    }

    fn shaken(mut self) -> Self {
        while self.channel.peer().is_none() {
            assert_eq!(self.exchange(), []);
        }
        self
    }

    fn admitted(mut self) -> Self {
        self.channel.send(&hello("乙"));
        while !self.exchange().iter().any(|message| matches!(message, ToGuest::CaughtUp { .. })) {}
        self
    }

    fn refusal_after(mut self, misdeed: impl FnOnce(&mut Channel)) -> String {
        misdeed(&mut self.channel);
        loop {
            if let Some(ToGuest::Closed(reason)) = self.exchange().pop() {
                return reason.code;
            }
        }
    }
}

fn hello(name: &str) -> ToHost {
    ToHost::Hello(Hello {
        table: None,
        name: name.into(),
        wish: Wish::Watch,
        visit: 1,
        next: None,
        port: 0,
        forsakes: false,
        portrait: Default::default(),
        capabilities: Capabilities::NONE,
        digest: None,
        thought: None,
    })
}

fn plain_refusal(code: &str) -> Vec<u8> {
    [b"LNTG\0\x01\0\0\0", &[code.len() as u8][..], code.as_bytes()].concat()
}

#[test]
fn wrong_first_bytes_are_refused_in_the_clear() {
    let table = Table::playing();
    assert_eq!(table.answer_to(b"LNTG\0\x02"), plain_refusal("update_here"));
    assert_eq!(table.answer_to(b"LNTG\0\0"), plain_refusal("update_there"));
    assert_eq!(table.answer_to(b"GET / HTTP/1.1\r\n\r\n"), plain_refusal("not_lanting"));
    assert_eq!(table.answer_to(b"LNTG\0\x01\x04\x01"), plain_refusal("oversized_frame"));
    assert_eq!(table.answer_to(b"LNTG\0\x01\0\x03abc"), plain_refusal("bad_handshake"));
    table.assert_unharmed();
}

#[test]
fn a_silent_connection_is_refused_in_the_end() {
    let table = Table::playing();
    assert_eq!(table.answer_to(b""), plain_refusal("handshake_too_slow"));
    table.assert_unharmed();
}

#[test]
fn wrong_frames_are_refused_with_their_reason() {
    let table = Table::playing();
    let shaken = || table.connect().shaken();
    assert_eq!(shaken().refusal_after(|c| c.send_bytes(&[0; 1024])), "oversized_frame");
    assert_eq!(shaken().refusal_after(|c| c.send(&ToHost::Beat)), "malformed_frame");
    assert_eq!(shaken().refusal_after(|c| c.send(&hello(&"长".repeat(17)))), "nickname_too_long");
    let admitted = || shaken().admitted();
    assert_eq!(admitted().refusal_after(|c| c.send_bytes(&[0; 16 * 1024])), "oversized_frame");
    assert_eq!(admitted().refusal_after(|c| c.send_bytes(&[1, 0xFF])), "malformed_frame");
    assert_eq!(admitted().refusal_after(|c| c.send_bytes(&[0x7F])), "malformed_frame");
    assert_eq!(admitted().refusal_after(|c| c.outbox.extend(b"\0\x05plain")), "malformed_frame");
    assert_eq!(admitted().refusal_after(|c| c.send(&hello("乙"))), "malformed_frame");
    table.assert_unharmed();
}

#[test]
fn an_unknown_optional_kind_is_skipped() {
    let table = Table::playing();
    let leave = ToHost::Command(NumberedAction { number: 1, seat: None, action: Action::Leave });
    let last = table.connect().shaken().admitted().refusal_after(|channel| {
        channel.send_bytes(&[0x80, 1, 2, 3]);
        channel.send(&leave);
    });
    assert_eq!(last, "left");
    table.assert_unharmed();
}

#[test]
fn a_guest_is_told_who_must_update() {
    for (header, code) in [(b"LNTG\0\x02", "update_here"), (b"LNTG\0\0", "update_there")] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let target = Target::parse(&listener.local_addr().unwrap().to_string()).unwrap();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten().take(100) {
                let _ = stream.write_all(header).and_then(|()| stream.read_to_end(&mut Vec::new()));
            }
        });
        let network = network();
        let reason =
            Seat::take(&network, 2, Route::Remote(target, None)).until(|news| match news {
                News::Closed(reason) => Some(reason.clone()),
                _ => None,
            });
        assert_eq!(reason.code, code);
    }
}

#[test]
fn a_deadnetwork_thread_is_reported_to_every_visit() {
    let mut table = Table::playing();
    let (folder, route) =
        (tempfile::tempdir().unwrap(), Route::Remote(Target::Address(table.address), None));
    let name = "丙".to_owned().into();
    // Only once, since the thread's last words come this way too.
    let fatal =
        Box::new(|news| matches!(news, News::Closed(_)) || panic!("a fault on the network thread"));
    let net = &table.network.net;
    let _visit = net.visit(
        (&key(3), &JournalFolder::new(folder.path())),
        (&name, Default::default()),
        route,
        Wish::Watch,
        fatal,
    );
    let closing =
        |news: &News| if let News::Closed(reason) = news { Some(reason.clone()) } else { None };
    for player in &mut table.players {
        assert_eq!(player.until(closing).code, "network_stopped");
    }
    let mut late =
        Seat::take(&table.network, 4, Route::Remote(Target::Address(table.address), None));
    assert_eq!(late.until(closing).code, "network_stopped");
    assert_eq!(table.network.net.hall().notice.as_ref().unwrap().code, "network_stopped");
}

#[test]
fn a_visit_whose_session_has_stopped_reading_is_ended() {
    let table = Table::playing();
    let (folder, (sender, told)) = (tempfile::tempdir().unwrap(), channel());
    let full = Box::new(move |news| sender.send(news).is_err());
    let (route, name) =
        (Route::Remote(Target::Address(table.address), None), "丙".to_owned().into());
    let profile = (&key(3), &JournalFolder::new(folder.path()));
    let _visit =
        table.network.net.visit(profile, (&name, Default::default()), route, Wish::Watch, full);
    let told: Vec<_> = std::iter::from_fn(|| told.recv_timeout(PATIENCE).ok()).collect();
    assert!(
        matches!(&told[..], [_, News::Closed(reason)] if reason.code == "fell_behind"),
        "{told:?}"
    );
    table.assert_unharmed();
}
