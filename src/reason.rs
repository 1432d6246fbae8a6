//! Why something was refused or failed, in a form that crosses the wire and is translated last.

use serde::{Deserialize, Serialize};

use crate::i18n::Lang;

/// A stable English code with the values that its message `reason-CODE` names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub code: String,
    pub values: Vec<(String, String)>,
}

/// A value may quote bad input, and a refusal must still fit in a frame.
const VALUE_CHARS: usize = 300;
const BECAUSE: &str = "because";

impl Reason {
    /// Pass a literal: a test finds the codes in the source and demands their translations.
    pub fn new(code: &str) -> Self {
        Self { code: code.to_owned(), values: Vec::new() }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.values.push((name.to_owned(), value.to_string().chars().take(VALUE_CHARS).collect()));
        self
    }

    /// Keeps another reason, whose words the message names as `$because`.
    pub fn because(mut self, cause: &Self) -> Self {
        self.values.push((BECAUSE.into(), cause.code.clone()));
        let nested =
            |(name, value): &(String, String)| (format!("{BECAUSE}.{name}"), value.clone());
        self.values.extend(cause.values.iter().map(nested));
        self
    }

    fn cause(&self, code: &str) -> Self {
        let own = |(name, value): &(String, String)| {
            Some((name.strip_prefix(BECAUSE)?.strip_prefix('.')?.to_owned(), value.clone()))
        };
        Self { code: code.to_owned(), values: self.values.iter().filter_map(own).collect() }
    }

    /// The reason in words, safe to print even if a peer wrote it.
    pub fn message(&self, lang: Lang) -> String {
        // Only the first, or a peer's nested repeats would multiply the work.
        let cause = self.values.iter().find(|(name, _)| name == BECAUSE);
        let cause = cause.map(|(_, code)| (BECAUSE, self.cause(code).message(lang).into()));
        let values = self.values.iter().filter(|(name, _)| name != BECAUSE);
        let values = values.map(|(name, value)| (name.as_str(), value.into())).chain(cause);
        lang.text(&format!("reason-{}", self.code), values).replace(char::is_control, " ")
    }
}
