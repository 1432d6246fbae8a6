//! `doctor`: what this computer sees of the network, and what to try.

use std::time::Duration;

use serde_json::json;

use super::output::{Failure, Output};
use crate::client::{Client, Launch, examine};
use crate::net::{Interface, code_of};

/// Long enough for a quiet hall's next announcement.
const LISTEN: Duration = Duration::from_millis(2500);

pub fn run(launch: &Launch, out: Output) -> Result<(), Failure> {
    let client = Client::start(launch)?;
    client.warning.iter().for_each(|warning| out.warn(&warning.message(out.lang)));
    std::thread::sleep(LISTEN);
    let hall = client.hall();
    let report = examine(&hall, out.lang);
    let interface =
        |i: &Interface| json!({"name": i.name, "address": i.ip, "prefix": i.prefix, "up": i.up});
    let object = json!({
        "event": "doctor",
        "interfaces": hall.interfaces.iter().map(interface).collect::<Vec<_>>(),
        "port": hall.port,
        "listening": hall.listening,
        "heard": hall.heard,
        "tables": hall.tables.iter().map(|table| code_of(table.addresses[0])).collect::<Vec<_>>(),
        "report": report.iter().map(|(title, text)| json!({"title": title, "text": text})).collect::<Vec<_>>(),
    });
    let section =
        |(title, text): &(String, String)| format!("{title}\n  {}", text.replace('\n', "\n  "));
    out.print(object, || report.iter().map(section).collect::<Vec<_>>().join("\n\n"))
}
