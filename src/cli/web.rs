//! `web`, and `--web` beside a table: lending the hall to phones from a terminal.

use std::net::Ipv4Addr;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use serde_json::json;

use super::input;
use super::output::{Failure, Output};
use super::report::report_late_results;
use crate::client::{Identity, Launch, activity_text};
use crate::i18n::tr;
use crate::net::NetHandle;
use crate::reason::Reason;
use crate::table::{Nickname, PersonId, TableId};
use crate::web::{Guest, Lender, QrCode};

const GLANCE: Duration = Duration::from_millis(200);
const USAGE: &str = "phone allow|refuse|remove NAME, phone renew";

pub fn run(launch: &Launch, out: Output) -> Result<(), Failure> {
    let identity = super::play::sign_in(launch, out)?;
    let mut lending = Lending::start(&identity, launch)?;
    // None ends it. The end of input does not, so that it can run unattended.
    let (sender, lines) = channel();
    let interrupt = sender.clone();
    super::on_interrupt(move || drop(interrupt.send(None)));
    std::thread::spawn(move || {
        let mut stdin = std::io::stdin().lock();
        while input::read_line(&mut stdin).is_some_and(|line| sender.send(Some(line)).is_ok()) {}
    });
    loop {
        identity.net().check()?;
        lending.report(None, out)?;
        report_late_results(&identity, out)?;
        let line = match lines.recv_timeout(GLANCE) {
            Ok(Some(line)) => line,
            Ok(None) => return Ok(()),
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => {
                std::thread::sleep(GLANCE);
                continue;
            }
        };
        let done = match line.as_deref().map(input::first_word) {
            Ok((word, "")) if word == "quit" => return Ok(lending.lender.stop()?),
            Ok((word, _)) if word.is_empty() => Ok(()),
            Ok((word, rest)) if word == "phone" => lending.obey(rest),
            Ok((word, _)) => Err(misused(&word)),
            Err(reason) => Err(reason.clone()),
        };
        done.or_else(|reason| out.reason("refused", &reason))?;
    }
}

fn misused(text: &str) -> Reason {
    Reason::new("bad_command").with("text", text).with("usage", USAGE)
}

/// A lender, and what has been printed of it.
pub struct Lending {
    lender: Lender,
    net: NetHandle,
    url: String,
    phones: Vec<Guest>,
    claims: Vec<(PersonId, Nickname)>,
}

impl Lending {
    pub fn start(identity: &Identity, launch: &Launch) -> Result<Self, Reason> {
        let (lender, net) = (Lender::start(identity, launch.web_port)?, identity.net().clone());
        Ok(Self { lender, net, url: String::new(), phones: Vec::new(), claims: Vec::new() })
    }

    /// `command` is what follows the word `phone`.
    pub fn obey(&self, command: &str) -> Result<(), Reason> {
        let (word, name) = input::first_word(command);
        let find = |people: Vec<(PersonId, Nickname)>| {
            let found = people.into_iter().find(|(_, known)| **known == *name);
            found.map(|(id, _)| id).ok_or_else(|| Reason::new("phones_no_such").with("name", name))
        };
        let phones = self.lender.phones().into_iter().map(|phone| (phone.id, phone.name));
        match (&*word, name.is_empty()) {
            ("allow" | "refuse", false) => {
                self.lender.answer_claim(find(self.lender.claims())?, word == "allow")
            }
            ("remove", false) => self.lender.remove(find(phones.collect())?),
            ("renew", true) => self.lender.renew(),
            _ => Err(misused(&format!("phone {command}"))),
        }
    }

    /// Prints what has changed. The link leads to `table`.
    pub fn report(&mut self, table: Option<TableId>, out: Output) -> Result<(), Failure> {
        let ip = self.net.hall().address();
        self.report_with(self.lender.url(ip, table), ip, out)
    }

    /// Likewise, with a link that enters a tournament.
    pub fn report_tournament(&mut self, id: TableId, out: Output) -> Result<(), Failure> {
        let ip = self.net.hall().address();
        self.report_with(self.lender.tournament_url(ip, id), ip, out)
    }

    fn report_with(&mut self, url: String, ip: Ipv4Addr, out: Output) -> Result<(), Failure> {
        let (lender, lang) = (&self.lender, out.lang);
        if url != self.url {
            let (code, download, sha256) = (lender.code(), lender.download(ip), lender.sha256());
            let event = json!({"event": "web", "url": url, "download": download, "sha256": sha256, "code": code});
            out.print(event, || {
                let picture = QrCode::of(&url).map(|code| code.text()).unwrap_or_default();
                let (address, sha256) = (lender.address(ip), sha256.unwrap_or("-"));
                let words = tr!(
                    lang,
                    "phones-terminal",
                    url = &url,
                    address = address,
                    code = &code,
                    download = &download,
                    sha256 = sha256
                );
                format!("{picture}\n{words}")
            })?;
            self.url = url;
        }
        let phones = lender.phones();
        if phones != self.phones {
            let each = |it: &Guest| json!({"name": it.name, "id": it.id, "away": it.away, "doing": it.activity.doing.code()});
            out.print(
                json!({"event": "phones", "phones": Vec::from_iter(phones.iter().map(each))}),
                || {
                    let each = |it: &Guest| {
                        let doing = if it.away {
                            tr!(lang, "phones-away")
                        } else {
                            activity_text(lang, &it.activity)
                        };
                        format!("{} ({doing})", it.name)
                    };
                    let names = lang.list(&Vec::from_iter(phones.iter().map(each)));
                    tr!(lang, "phones-terminal-list", count = phones.len(), names = names)
                },
            )?;
            self.phones = phones;
        }
        let claims = lender.claims();
        for (id, name) in claims.iter().filter(|claim| !self.claims.contains(claim)) {
            let words = || tr!(lang, "phones-terminal-claim", name = &**name);
            out.print(json!({"event": "phone_claim", "name": name, "id": id}), words)?;
        }
        self.claims = claims;
        Ok(())
    }
}
