//! Whether the window has said, on this computer, that the firewall is about to ask.

use super::{Store, document};
use crate::reason::Reason;

const MARK: &str = "firewall-explained";

impl Store {
    pub fn is_firewall_explained(&self) -> bool {
        self.root.join(MARK).exists()
    }

    pub fn set_firewall_explained(&self) -> Result<(), Reason> {
        document::replace(&self.root.join(MARK), &[])
    }
}
