//! The one error type.

use std::fmt;

use crate::i18n::Lang;
use crate::reason::Reason;

/// Why something was refused or failed. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(super) Reason);

impl Error {
    /// A stable code, the same as the command line's `reason`.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// The sentence in Chinese.
    pub fn in_chinese(&self) -> String {
        self.0.message(Lang::Zh)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.message(Lang::En))
    }
}

impl std::error::Error for Error {}
