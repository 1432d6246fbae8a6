//! The way from other threads to a session.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{
    AtomicBool, AtomicUsize,
    Ordering::{Relaxed, SeqCst},
};
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel};
use std::time::Duration;

use crate::bell;
use crate::table::News;

/// Nearly an hour of Block Battle. A session that is further behind has stopped reading.
const MOST_UNREAD: usize = 1 << 16;

/// Ends another thread's wait for a session.
#[derive(Clone)]
pub struct Nudge {
    sender: Sender<Option<News>>,
    unread: Arc<AtomicUsize>,
    /// For one who waits for several sessions.
    bell: Option<SyncSender<()>>,
    /// The window reads it. A phone's or a computer player's news does not wake the window.
    shown: Arc<AtomicBool>,
}

impl Nudge {
    pub fn nudge(&self) {
        self.send(None);
    }

    /// Returns whether there is room for more.
    pub(super) fn tell(&self, news: News) -> bool {
        let unread = self.unread.fetch_add(1, Relaxed);
        self.send(Some(news));
        unread < MOST_UNREAD
    }

    fn send(&self, news: Option<News>) {
        let _nobody_reads = self.sender.send(news);
        if let Some(bell) = &self.bell {
            let _rung_already = bell.try_send(());
        }
        if self.shown.load(SeqCst) {
            bell::ring_loud();
        }
    }
}

pub(super) struct Inbox {
    receiver: Receiver<Option<News>>,
    /// To be read before anything in the channel.
    ahead: VecDeque<News>,
    pub nudge: Nudge,
}

impl Inbox {
    pub fn new(bell: Option<SyncSender<()>>) -> Self {
        let (sender, receiver) = channel();
        let nudge = Nudge { sender, unread: Arc::default(), bell, shown: Arc::default() };
        Self { receiver, ahead: VecDeque::new(), nudge }
    }

    pub fn next(&mut self) -> Option<News> {
        self.nudge.shown.store(bell::listens(), SeqCst);
        self.ahead.pop_front().or_else(|| {
            let news = self.receiver.try_iter().flatten().next()?;
            self.nudge.unread.fetch_sub(1, Relaxed);
            Some(news)
        })
    }

    pub fn is_empty(&mut self) -> bool {
        let next = self.next();
        next.map(|news| self.put_first(news)).is_none()
    }

    pub fn put_first(&mut self, news: News) {
        self.ahead.push_front(news);
    }

    /// Sleeps until there is news or a nudge, or the time is up.
    pub fn wait(&mut self, most: Duration) {
        if self.ahead.is_empty()
            && let Ok(Some(news)) = self.receiver.recv_timeout(most)
        {
            self.nudge.unread.fetch_sub(1, Relaxed);
            self.ahead.push_back(news);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_unread_news_takes_room() {
        let (mut inbox, news) = (Inbox::new(None), || News::Lost { for_good: false });
        assert!((0..MOST_UNREAD).all(|_| inbox.nudge.tell(news())));
        inbox.wait(Duration::ZERO);
        assert!(inbox.next().is_some() && inbox.next().is_some());
        assert_eq!([(); 3].map(|()| inbox.nudge.tell(news())), [true, true, false]);
    }
}
