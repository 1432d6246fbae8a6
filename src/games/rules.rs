//! The `KEY=VALUE` choices made for a table, and what they mean for the table code.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Clock;
use crate::reason::Reason;

/// One choice that a game offers.
#[derive(Debug, PartialEq, Eq)]
pub struct RuleKey {
    pub key: &'static str,
    /// The values that the window offers. The first is the default, unless [`super::Game::usual`]
    /// names another.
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
        self.chosen(key).unwrap_or(key.choices[0])
    }

    /// None for a key that is left to its default.
    pub fn chosen(&self, key: &RuleKey) -> Option<&str> {
        self.0.get(key.key).map(String::as_str)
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
        self.check_within(keys, &[])
    }

    /// The same, but some keys have their own limits in bytes, as a large board's position needs.
    pub fn check_within(
        &self,
        keys: &[RuleKey],
        limits: &[(&RuleKey, usize)],
    ) -> Result<(), Reason> {
        for (name, value) in self.iter() {
            let Some(key) = keys.iter().find(|key| key.key == name) else {
                let known: Vec<_> = keys.iter().map(|key| key.key).collect();
                let reason = Reason::new("unknown_rule").with("key", name);
                return Err(reason.with("known", known.join(", ")));
            };
            let most = limits.iter().find(|it| it.0 == key).map_or(VALUE_BYTES, |it| it.1);
            if value.len() > most {
                return Err(Reason::new("rule_too_long").with("key", name).with("most", most));
            }
            if !key.free && !key.choices.contains(&value) {
                let reason = Reason::new("bad_rule_value").with("key", name).with("value", value);
                return Err(reason.with("known", key.choices.join(", ")));
            }
        }
        Ok(())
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
