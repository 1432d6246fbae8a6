//! The `KEY=VALUE` choices made for a table, and what they mean for the table code.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::reason::Reason;

/// One choice that a game offers.
#[derive(Debug, PartialEq, Eq)]
pub struct RuleKey {
    pub key: &'static str,
    /// The values that the window offers. The first is the default.
    pub choices: &'static [&'static str],
    /// Other values are allowed too, and the game checks them.
    pub free: bool,
}

/// The values chosen. A missing key has its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules(BTreeMap<String, String>);

/// The longest value, so that a table's rules fit in one announcement.
const VALUE_BYTES: usize = 128;

impl Rules {
    /// Reads `KEY=VALUE` pairs; a later one replaces an earlier one.
    pub fn parse<S: AsRef<str>>(pairs: impl IntoIterator<Item = S>) -> Result<Self, Reason> {
        let mut rules = Self::default();
        for pair in pairs {
            rules.set_pair(pair.as_ref())?;
        }
        Ok(rules)
    }

    pub fn set_pair(&mut self, pair: &str) -> Result<(), Reason> {
        let (key, value) =
            pair.split_once('=').ok_or_else(|| Reason::new("rule_syntax").with("text", pair))?;
        self.set(key.trim(), value.trim());
        Ok(())
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.0.insert(key.to_owned(), value.to_owned());
    }

    pub fn get(&self, key: &RuleKey) -> &str {
        self.0.get(key.key).map_or(key.choices[0], String::as_str)
    }

    pub fn is_on(&self, key: &RuleKey) -> bool {
        self.get(key) == "on"
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&str, &str) -> bool) {
        self.0.retain(|key, value| keep(key, value));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// Refuses keys that are not among `keys`, and values that a closed list lacks.
    pub fn check(&self, keys: &[RuleKey]) -> Result<(), Reason> {
        for (name, value) in self.iter() {
            let Some(key) = keys.iter().find(|key| key.key == name) else {
                let known: Vec<_> = keys.iter().map(|key| key.key).collect();
                let reason = Reason::new("unknown_rule").with("key", name);
                return Err(reason.with("known", known.join(", ")));
            };
            if value.len() > VALUE_BYTES {
                return Err(Reason::new("rule_too_long")
                    .with("key", name)
                    .with("most", VALUE_BYTES));
            }
            if !key.free && !key.choices.contains(&value) {
                let reason = Reason::new("bad_rule_value").with("key", name).with("value", value);
                return Err(reason.with("known", key.choices.join(", ")));
            }
        }
        Ok(())
    }
}

/// How a game is timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    Off,
    /// A total for each player, with an increment after each move.
    Total {
        start_ms: u32,
        increment_ms: u32,
    },
    /// The same time for each move.
    PerMove {
        ms: u32,
    },
}

impl Clock {
    /// Reads `MINUTES+SECONDS` or `off`. Minutes may have a fraction, and `+0` may be left out.
    pub fn parse(text: &str) -> Result<Self, Reason> {
        if text.eq_ignore_ascii_case("off") {
            return Ok(Self::Off);
        }
        let (minutes, seconds) = text.split_once(['+', '＋']).unwrap_or((text, "0"));
        match (minutes.trim().parse::<f64>(), seconds.trim().parse::<u32>()) {
            (Ok(minutes), Ok(seconds)) if (0.01..=600.0).contains(&minutes) && seconds <= 600 => {
                let start_ms = (minutes * 60_000.0).round() as u32;
                Ok(Self::Total { start_ms, increment_ms: seconds * 1000 })
            }
            _ => Err(Reason::new("bad_clock").with("value", text)),
        }
    }

    /// As PGN's `TimeControl` tag has it, in seconds.
    pub fn to_pgn(self) -> String {
        match self {
            Self::Off => "-".into(),
            Self::Total { start_ms, increment_ms } => {
                format!("{}+{}", start_ms.div_ceil(1000), increment_ms / 1000)
            }
            Self::PerMove { ms } => format!("1/{}", ms.div_ceil(1000)),
        }
    }

    pub fn of_pgn(text: &str) -> Option<Self> {
        let ms = |seconds: &str| seconds.parse::<u32>().ok()?.checked_mul(1000);
        match (text.split_once('+'), text.strip_prefix("1/")) {
            (Some((start, increment)), _) => {
                Some(Self::Total { start_ms: ms(start)?, increment_ms: ms(increment)? })
            }
            (_, Some(seconds)) => Some(Self::PerMove { ms: ms(seconds)? }),
            _ => (text == "-").then_some(Self::Off),
        }
    }
}

/// What the table code needs to know of a game under given rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub seats: u8,
    pub clock: Clock,
    /// Moves can be taken back and a game restarted. False where that would leak a secret.
    pub undo: bool,
    /// The seats differ, so a rematch moves everyone on by one.
    pub swap_sides: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_are_read_or_refused() {
        let total = |start_ms, increment_ms| Ok(Clock::Total { start_ms, increment_ms });
        assert_eq!(Clock::parse("10+5"), total(600_000, 5000));
        assert_eq!(Clock::parse("0.5"), total(30_000, 0));
        assert_eq!(Clock::parse("3 ＋ 2"), total(180_000, 2000));
        assert_eq!(Clock::parse("OFF"), Ok(Clock::Off));
        for bad in ["", "0+0", "-1+2", "NaN+1", "10+", "1e9+0", "5+9999999999"] {
            assert_eq!(Clock::parse(bad).unwrap_err().code, "bad_clock", "{bad}");
        }
    }

    #[test]
    fn a_clock_is_written_for_pgn_in_seconds() {
        let total = Clock::Total { start_ms: 600_000, increment_ms: 5000 };
        for (clock, text) in
            [(total, "600+5"), (Clock::PerMove { ms: 30_000 }, "1/30"), (Clock::Off, "-")]
        {
            assert_eq!((&*clock.to_pgn(), Clock::of_pgn(text)), (text, Some(clock)));
        }
        assert_eq!(Clock::of_pgn("15-5-15"), None);
    }

    #[test]
    fn unknown_keys_and_values_are_named() {
        let keys = [RuleKey { key: "hold", choices: &["off", "on"], free: false }];
        let check = |pair| Rules::parse([pair]).and_then(|r| r.check(&keys)).map_err(|r| r.code);
        assert_eq!(check("hold = on"), Ok(()));
        assert_eq!(check("hold"), Err("rule_syntax".into()));
        assert_eq!(check("hold=maybe"), Err("bad_rule_value".into()));
        assert_eq!(check("fold=on"), Err("unknown_rule".into()));
        assert_eq!(Rules::default().get(&keys[0]), "off");
    }
}
