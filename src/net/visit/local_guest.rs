//! A computer player's visit to a table that this program hosts. It ends with that host.

use std::time::Instant;

use super::EventSink;
use super::port::LINGER;
use crate::net::transport::connection::Turn;
use crate::reason::{Cause, Reason};
use crate::table::{Guest, LinkId, Node, TableId, ToGuest, Visitor};

pub struct LocalGuest {
    pub guest: Guest,
    pub sink: EventSink,
    pub table: TableId,
    visitor: Visitor,
    link: Option<LinkId>,
    /// It may be sent for just before its table opens.
    called: Instant,
}

impl LocalGuest {
    pub fn new(guest: Guest, sink: EventSink, table: TableId, visitor: Visitor) -> Self {
        Self { guest, sink, table, visitor, link: None, called: Instant::now() }
    }

    /// Moves whatever can move. Returns whether the visit goes on.
    pub fn pump(&mut self, turn: &mut Turn, mut node: Option<&mut Node>) -> bool {
        let now = turn.now;
        let talked = match node.as_deref_mut() {
            Some(node) => self.talk(turn, node),
            None if self.link.is_none() && now < self.called + 10 * LINGER => Ok(()),
            None => Err(Reason::of(Cause::TableClosed)),
        };
        talked.unwrap_or_else(|reason| self.guest.close(reason));
        while let Some(news) = self.guest.poll_news() {
            self.sink.tell(news);
        }
        let finished = self.sink.is_finished(now, &self.guest);
        if let (Some(node), Some(link), true) = (node, self.link, finished) {
            node.handle_hangup(now, link);
        }
        !finished
    }

    fn talk(&mut self, turn: &mut Turn, node: &mut Node) -> Result<(), Reason> {
        let (guest, now) = (&mut self.guest, turn.now);
        if self.link.is_some_and(|link| !node.serves(link)) {
            return Err(Reason::of(Cause::TableClosed));
        }
        let link = *self.link.get_or_insert_with(|| {
            guest.handle_connected(now);
            turn.token().0
        });
        // Our own link cannot fail, so it has no timeout: not even after the lid was closed.
        guest.handle_message(now, ToGuest::Beat);
        while let Some(message) = node.poll_reply(now, link) {
            guest.handle_message(now, message);
        }
        while let Some(message) = guest.poll_send(now) {
            node.handle_request(now, link, self.visitor, message)?;
            turn.again = true;
        }
        Ok(())
    }
}
