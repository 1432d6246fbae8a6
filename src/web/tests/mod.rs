//! A real lender in this process, on the loopback, and phones without a browser.

mod drills;
mod finding;
mod guards;
#[path = "../../../tests/support/http.rs"]
#[allow(dead_code)]
mod http;
mod lessons;
mod limits;
mod play;
mod tournaments;

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use self::http::{Http, Page};
use super::Lender;
use super::ask::Ask;
use super::line::Line;
use super::screen;
use super::sitting::Sitting;
use crate::client::{Identity, Launch, Session};
use crate::i18n::Lang;
use crate::net::{self, Reach};
use crate::ports::Ports;
use crate::store::Store;
use crate::table::{Guest, News, PersonId, Seal, ToGuest, Wish};

struct Room {
    lender: Lender,
    owner: Identity,
    folder: TempDir,
    _ports: Ports,
}

impl Room {
    fn new() -> Self {
        let (folder, ports) = (tempfile::tempdir().unwrap(), Ports::claim());
        let owner = sign_in(&folder, "Zhu", ports.first);
        owner.appear();
        Self { lender: Lender::start(&owner, 0).unwrap(), owner, folder, _ports: ports }
    }

    fn url(&self) -> String {
        self.lender.url(Ipv4Addr::LOCALHOST, None)
    }

    fn address(&self) -> String {
        self.lender.address(Ipv4Addr::LOCALHOST)
    }

    fn phone(&self, name: &str) -> Page {
        Page::enter(&self.url(), name)
    }

    fn line(&self, phone: &Page) -> Arc<Line> {
        let (_, cookie) = phone.http.headers.last().unwrap();
        self.lender.guests.line(cookie.split_once('=').unwrap().1.parse().ok().as_ref()).unwrap()
    }

    /// Two phones in a running game, of which the first is the host and is to move.
    fn game(&self) -> [Page; 2] {
        let [mut red, mut black] = ["Ming", "Lu"].map(|name| self.phone(name));
        red.ask(json!({"create": new_table("xiangqi")}));
        black.wait_for("/tables/0/seats/0/person/name", "Ming");
        black.sit(&black.at("/tables/0/id").clone(), 1);
        red.ask(json!({"table": {"ready": true}}));
        red.wait("/board/moves/0", Value::is_object);
        black.wait_for("/table/stage", "play");
        [red, black]
    }
}

fn sign_in(folder: &TempDir, name: &str, port: u16) -> Identity {
    let net = net::Config { reach: Reach::Loopback, port };
    let (store, name) = (Store::locate(Some(folder.path().into())).unwrap(), name.to_owned());
    Launch { store, net, web_port: 0, name: Some(name.into()), lang: None }.sign_in().unwrap()
}

/// Locks a phone for so long that it is signed out.
fn sign_out(room: &Room, phone: &mut Page, away: Duration) {
    let (line, began) = (room.line(phone), std::time::Instant::now());
    phone.hang_up();
    while !room.lender.phones().is_empty() {
        assert!(began.elapsed() < Duration::from_secs(60), "it stays signed in");
        line.backdate(away);
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Waits until the phone can move, and then until the move has been taken.
#[track_caller]
fn play(phone: &mut Page, text: &str) {
    phone.wait("/board/moves/0", Value::is_object);
    let at = phone.at("/board/at").clone();
    phone.ask(json!({"move": {"text": text, "at": at}}));
    phone.wait("/board/at", |now| *now != at);
}

fn new_table(game: &str) -> Value {
    let options = crate::table::Options::default();
    json!({"game": game, "title": "", "rules": {}, "options": options, "password": "", "watch": false, "computer": null})
}

/// All that a phone is sent, if its table sends its session these messages and it asks for whatever
/// it can. `seal` is the one that it has given.
pub fn sent_to_a_phone<'a>(
    me: PersonId,
    seal: Option<Seal>,
    messages: impl Iterator<Item = &'a ToGuest>,
) -> impl Iterator<Item = String> {
    // No time passes, so that the clocks too are the same in every run.
    let now = std::time::Instant::now() + std::time::Duration::from_secs(3600);
    let mut guest = Guest::new(&"phone".to_owned().into(), None, Wish::Any, 1);
    guest.handle_connected(now);
    let (mut session, feed) = Session::unplugged(me);
    seal.into_iter().for_each(|seal| session.pretend_given(seal));
    let mut sitting = Sitting::new(session);
    messages.map(move |message| {
        match message.clone() {
            ToGuest::Done { refusal, .. } => feed.tell(News::Done { refusal }),
            message => guest.handle_message(now, message),
        }
        feed.exchange(&mut guest);
        let mut sent = String::new();
        while let Some(update) = sitting.session.poll() {
            sent += &json!(sitting.follow(update)).to_string();
        }
        assert_eq!(sitting.closed, None);
        if sitting.changed {
            let _refused_in_a_game = sitting.obey(Ask::Review(Some(0)));
            sent.extend(
                screen::of_table(&mut sitting, true, true).into_iter().map(|(_, json)| json),
            );
            sent.extend(sitting.download(0).map(|file| String::from_utf8(file.bytes).unwrap()));
        }
        sent
    })
}

#[test]
fn the_page_has_its_words_in_both_languages_and_names_no_board_game() {
    let keys: Vec<_> = super::http::keys().collect();
    assert!(keys.len() > 100);
    for (key, lang) in keys.iter().flat_map(|key| [(key, Lang::Zh), (key, Lang::En)]) {
        let text = crate::i18n::tr!(lang, key, name = "", count = "");
        assert!(lang.has(key) && !text.contains('{'), "{key}");
    }
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/web")).unwrap();
    let names = folder.map(|file| file.unwrap().file_name().into_string().unwrap());
    for name in names.filter(|name| name.ends_with(".js") && name != "eslint.config.js") {
        let (_, bytes) =
            super::http::FILES.iter().find(|(served, _)| *served == name).expect(&name);
        let script = String::from_utf8_lossy(bytes).to_lowercase();
        let mut games = crate::games::CATALOGUE.iter().filter(|game| game.live().is_none());
        assert!(!games.any(|game| script.contains(game.id())), "{name}");
        // Or the key would not be found.
        assert_eq!(
            script.matches("say(").count(),
            script.matches("say(\"").count() + usize::from(name == "state.js"),
            "{name}"
        );
    }
}
