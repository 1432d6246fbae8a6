//! The rule keys, and the defaults that each style gives them.

use super::Goal;
use crate::games::table_rules::FRIENDLY;
use crate::games::{RuleKey, Rules};

const fn key(key: &'static str, choices: &'static [&'static str]) -> RuleKey {
    RuleKey { key, choices, free: false }
}

pub const STYLE: RuleKey = key("style", &["classic", "modern"]);
const SEATS: RuleKey = key("seats", &["6", "5", "4", "3", "2", "1"]);
pub const GOAL: RuleKey =
    key("goal", &["none", Goal::Rows.code(), Goal::Score.code(), Goal::Dig.code()]);
pub(super) const ITEMS: RuleKey = key("items", &["on", "off"]);
pub(super) const SHAPES: RuleKey = key("shapes", &["nine", "seven"]);
pub(super) const PREVIEWS: RuleKey = key("previews", &["1", "2", "3", "4", "5"]);
pub(super) const HOLD: RuleKey = key("hold", &["off", "on"]);
pub(super) const KEYS: &[RuleKey] = &[STYLE, SEATS, GOAL, ITEMS, SHAPES, PREVIEWS, HOLD, FRIENDLY];

pub(super) fn seats(rules: &Rules) -> u8 {
    rules.get(&SEATS).parse().unwrap_or(1)
}

pub fn is_modern(rules: &Rules) -> bool {
    rules.get(&STYLE) == "modern"
}

pub fn goal(rules: &Rules) -> Option<Goal> {
    Goal::ALL.into_iter().find(|goal| goal.code() == rules.get(&GOAL) && applies(&GOAL, rules))
}

/// Attempts at a goal are compared, so they all have the usual rules.
pub(super) fn applies(key: &RuleKey, rules: &Rules) -> bool {
    match *key {
        GOAL => is_modern(rules) && seats(rules) == 1,
        ITEMS | SHAPES | PREVIEWS | HOLD => goal(rules).is_none(),
        FRIENDLY => !applies(&GOAL, rules),
        _ => true,
    }
}

pub(super) fn usual(key: &RuleKey, rules: &Rules) -> &'static str {
    match *key {
        ITEMS if is_modern(rules) => "off",
        SHAPES if is_modern(rules) => "seven",
        PREVIEWS if is_modern(rules) => "5",
        HOLD if is_modern(rules) => "on",
        _ => key.choices[0],
    }
}

pub(super) fn value<'a>(key: &RuleKey, rules: &'a Rules) -> &'a str {
    rules.chosen(key).filter(|_| applies(key, rules)).unwrap_or(usual(key, rules))
}
