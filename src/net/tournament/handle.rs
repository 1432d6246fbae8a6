//! The handles through which other threads use a tournament's links.

use std::sync::Arc;

use super::TournamentOrder;
use crate::table::{LinkId, Summary};
use crate::tournament::Poster;

/// Gives an order for one gate or follower.
pub type Give = Arc<dyn Fn(TournamentOrder) + Send + Sync>;

/// Dropping it closes the port, and takes the tournament out of the hall.
pub struct GateHandle {
    pub port: u16,
    pub(in crate::net) give: Give,
}

impl GateHandle {
    pub fn announce(&self, summary: Summary, poster: Poster) {
        (self.give)(TournamentOrder::Announce(summary.into(), poster));
    }

    pub fn send(&self, links: Vec<LinkId>, message: Vec<u8>) {
        (self.give)(TournamentOrder::Answer(links, message));
    }

    pub fn dismiss(&self, link: LinkId) {
        (self.give)(TournamentOrder::Dismiss(link));
    }
}

impl Drop for GateHandle {
    fn drop(&mut self) {
        (self.give)(TournamentOrder::Close);
    }
}

/// Dropping it hangs up.
pub struct FollowerHandle(pub(in crate::net) Give);

impl FollowerHandle {
    /// Without a link it is dropped.
    pub fn send(&self, message: Vec<u8>) {
        (self.0)(TournamentOrder::Say(message));
    }
}

impl Drop for FollowerHandle {
    fn drop(&mut self) {
        (self.0)(TournamentOrder::Close);
    }
}
