//! The desktop's colour scheme, from its portal. GLib's `gdbus` asks, as a D-Bus library would add
//! much to the program's size.

use std::process::Command;

pub fn prefers_dark() -> Option<bool> {
    // Without a bus, `gdbus` would start one.
    std::env::var_os("DBUS_SESSION_BUS_ADDRESS")?;
    let output = Command::new("gdbus")
        .args(["call", "--session", "--timeout", "5"])
        .args(["--dest", "org.freedesktop.portal.Desktop"])
        .args(["--object-path", "/org/freedesktop/portal/desktop"])
        .args(["--method", "org.freedesktop.portal.Settings.Read"])
        .args(["org.freedesktop.appearance", "color-scheme"])
        .output()
        .ok()?;
    is_dark(std::str::from_utf8(&output.stdout).ok()?)
}

/// 1 is dark, 2 is light, and 0 is no preference.
fn is_dark(reply: &str) -> Option<bool> {
    let (number, _) = reply.split_once("uint32 ")?.1.split_once('>')?;
    Some(number == "1")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_scheme_is_dark() {
        let replies =
            ["(<<uint32 1>>,)\n", "(<uint32 1>,)", "(<<uint32 0>>,)", "(<<uint32 2>>,)", ""];
        assert_eq!(replies.map(is_dark), [Some(true), Some(true), Some(false), Some(false), None]);
    }
}
