//! A session with no network thread behind it, for tests and fuzz targets that stand in for that.

use super::Session;
use crate::client::Nudge;
use crate::client::bot::Crew;
use crate::i18n::Lang;
use crate::net::{Orders, VisitHandle};
use crate::table::{Guest, News, PersonId, Wish};

pub struct Feed {
    inbox: Nudge,
    orders: Orders,
}

impl Feed {
    pub fn tell(&self, news: News) {
        self.inbox.tell(news);
    }

    /// Gives the guest the session's commands, and the session the guest's news.
    pub fn exchange(&self, guest: &mut Guest) {
        self.orders.carry_out(guest);
        std::iter::from_fn(|| guest.poll_news()).for_each(|news| self.tell(news));
    }
}

impl Session {
    pub fn unplugged(me: PersonId) -> (Self, Feed) {
        let (visit, orders) = VisitHandle::unplugged();
        let session =
            Self::open((me, Lang::Zh), None, Wish::Any, Crew::default(), |_| Ok(visit)).unwrap();
        let inbox = session.nudger();
        (session, Feed { inbox, orders })
    }
}
