//! Why a hall may be empty, in words: what this computer sees, and what to try.

use crate::i18n::{Lang, tr};
use crate::net::{HallView, Interface};

/// The likely causes, each a `doctor-NAME` title and a `doctor-NAME-text`.
const CAUSES: [&str; 6] = ["firewall", "windows", "macos", "router", "isolation", "ways"];

/// Titled paragraphs, the findings first.
pub fn examine(hall: &HallView, lang: Lang) -> Vec<(String, String)> {
    let interface = |Interface { name, ip, prefix, up, .. }: &Interface| {
        let key = if *up { "doctor-interface" } else { "doctor-interface-down" };
        tr!(lang, key, name = name, address = format!("{ip}/{prefix}"))
    };
    let outward = hall.interfaces.iter().filter(|interface| !interface.ip.is_loopback());
    let mut here: Vec<_> = outward.map(interface).collect();
    if hall.interfaces.is_empty() {
        here.push(tr!(lang, "doctor-loopback"));
    } else if hall.addresses.iter().all(|address| address.is_loopback()) {
        here.push(tr!(lang, "doctor-offline"));
    }
    let port = if hall.listening { "doctor-port" } else { "doctor-port-taken" };
    here.push(tr!(lang, port, port = hall.port.to_string()));

    let heard: Vec<_> = hall.heard.iter().map(ToString::to_string).collect();
    let mut others = vec![match heard.is_empty() {
        true => tr!(lang, "doctor-heard-nobody"),
        false => tr!(lang, "doctor-heard-these", addresses = heard.join(", ")),
    }];
    others.push(tr!(lang, "doctor-tables", count = hall.tables.len()));
    others.extend(hall.notice.as_ref().map(|notice| notice.message(lang)));

    let findings = [
        (tr!(lang, "doctor-here"), here.join("\n")),
        (tr!(lang, "doctor-heard"), others.join("\n")),
    ];
    let cause = |name| {
        let text = tr!(lang, &format!("doctor-{name}-text"), port = hall.port.to_string());
        (tr!(lang, &format!("doctor-{name}")), text)
    };
    findings.into_iter().chain(CAUSES.map(cause)).collect()
}
