//! A phone's screen as numbered server-sent events.

use std::convert::Infallible;
use std::sync::Arc;

use axum::response::sse::Event;
use futures_util::Stream;
use tokio::sync::watch;

use crate::i18n::Lang;
use crate::reason::Reason;
use crate::web::line::{Farewell, Line, Parts, Screen};

struct Reader {
    line: Arc<Line>,
    screen: watch::Receiver<Screen>,
    /// The stream's number, and its page.
    stream: (u64, u32),
    sent: Parts,
    events: u64,
    done: bool,
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.line.close_stream(self.stream.0);
    }
}

/// The first event has every part, and each later one those that have changed.
pub fn open(
    line: Arc<Line>,
    page: u32,
    lang: Lang,
) -> Result<impl Stream<Item = Result<Event, Infallible>>, Reason> {
    let (stream, screen) = ((line.open_stream(page, lang)?, page), line.screen.subscribe());
    let reader = Reader { line, screen, stream, sent: Parts::new(), events: 0, done: false };
    Ok(futures_util::stream::unfold(reader, async |mut reader| {
        let data = reader.next().await?;
        reader.events += 1;
        Some((Ok(Event::default().id(reader.events.to_string()).data(data)), reader))
    }))
}

impl Reader {
    async fn next(&mut self) -> Option<String> {
        while !self.done {
            if let Some(data) = self.news() {
                return Some(data);
            }
            self.screen.changed().await.ok().filter(|()| !self.done)?;
        }
        None
    }

    fn news(&mut self) -> Option<String> {
        let screen = self.screen.borrow_and_update();
        let ousted = (screen.stream != self.stream).then_some(Farewell::Replaced);
        if let Some(farewell) = screen.farewell.or(ousted) {
            self.done = true;
            return Some(serde_json::json!({ "farewell": farewell }).to_string());
        }
        // What was made before this page came may have old clocks, or be in another language.
        if screen.greeted != self.stream.0 {
            return None;
        }
        let is_new = |(name, json): &(&&str, &Arc<str>)| {
            self.sent.get(*name).is_none_or(|sent| !Arc::ptr_eq(sent, json))
        };
        let fields =
            screen.parts.iter().filter(is_new).map(|(name, json)| format!("\"{name}\":{json}"));
        let fields = fields.collect::<Vec<_>>().join(",");
        self.sent.clone_from(&screen.parts);
        (!fields.is_empty()).then(|| format!("{{{fields}}}"))
    }
}
