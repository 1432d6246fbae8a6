//! The keys that can be bound, with their names in the settings file and on screen.

use crate::i18n::{Lang, tr};
use crate::render::ui::KeyCode;

macro_rules! named {
    ($($key:ident)*) => { &[$((KeyCode::$key, stringify!($key))),*] };
}

/// The names are stored, so they never change. Alt, the logo key and the locks are left out:
/// systems keep them for themselves.
pub const KEYS: &[(KeyCode, &str)] = named! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
    Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
    Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide KpMultiply KpSubtract KpAdd
    Left Right Up Down Space Tab Backspace Insert Delete Home End PageUp PageDown
    LeftShift RightShift LeftControl RightControl
    Apostrophe Comma Minus Period Slash Semicolon Equal LeftBracket RightBracket Backslash
    GraveAccent F2 F3 F4 F5 F6 F7 F8 F9 F12
};

pub fn name(code: KeyCode) -> Option<&'static str> {
    KEYS.iter().find(|key| key.0 == code).map(|key| key.1)
}

pub fn code(name: &str) -> Option<KeyCode> {
    KEYS.iter().find(|key| key.1 == name).map(|key| key.0)
}

/// What is printed on the key.
pub fn label(code: KeyCode, lang: Lang) -> String {
    let name = name(code).unwrap_or("?");
    match (name.strip_prefix("Kp"), name) {
        (Some(key), _) => tr!(lang, "blocks-cap-keypad", key = sign(key)),
        (_, "Space") => tr!(lang, "blocks-cap-space"),
        (_, "LeftShift") => tr!(lang, "blocks-cap-left", key = "Shift"),
        (_, "RightShift") => tr!(lang, "blocks-cap-right", key = "Shift"),
        (_, "LeftControl") => tr!(lang, "blocks-cap-left", key = "Ctrl"),
        (_, "RightControl") => tr!(lang, "blocks-cap-right", key = "Ctrl"),
        _ => sign(name.trim_start_matches("Key")).to_owned(),
    }
}

fn sign(name: &str) -> &str {
    match name {
        "Left" => "←",
        "Right" => "→",
        "Up" => "↑",
        "Down" => "↓",
        "PageUp" => "PgUp",
        "PageDown" => "PgDn",
        "Apostrophe" => "'",
        "Comma" => ",",
        "Minus" | "Subtract" => "-",
        "Period" | "Decimal" => ".",
        "Slash" | "Divide" => "/",
        "Multiply" => "*",
        "Add" => "+",
        "Semicolon" => ";",
        "Equal" => "=",
        "LeftBracket" => "[",
        "RightBracket" => "]",
        "Backslash" => "\\",
        "GraveAccent" => "`",
        _ => name,
    }
}
