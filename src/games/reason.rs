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

impl Reason {
    /// Pass a literal: a test finds the codes in the source and demands their translations.
    pub fn new(code: &str) -> Self {
        Self { code: code.to_owned(), values: Vec::new() }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.values.push((name.to_owned(), value.to_string().chars().take(VALUE_CHARS).collect()));
        self
    }

    /// The reason in words, safe to print even if a peer wrote it.
    pub fn message(&self, lang: Lang) -> String {
        let values = self.values.iter().map(|(name, value)| (name.as_str(), value.into()));
        lang.text(&format!("reason-{}", self.code), values).replace(char::is_control, " ")
    }
}
