//! A phone's screen as data that is ready to draw. `assets/web/parts.d.ts` describes each part.
//!
//! A table's parts are made from the phone's own session and nothing else, so they cannot hold what
//! its seat may not see.

mod board;
mod buttons;
mod catalogue;
pub mod drill;
mod evening;
mod hall;
pub mod lesson;
mod reserved;
mod result;
mod round;
mod study;
mod table;
pub mod tournament;

use serde::Serialize;
use serde_json::{Value, json};

pub use self::catalogue::{catalogue, form};
pub use self::hall::{of_hall, of_people, unfinished};
pub use self::round::Callouts;
use super::sitting::Sitting;
use crate::client::Captions;
use crate::i18n::Lang;
use crate::i18n::tr;
use crate::table::{Person, Portrait};

/// A name, and its JSON.
pub type Part = (&'static str, String);

pub const NOTHING: &str = "null";
/// Those of a table, and of a study, which shares its board and its chat.
pub const TABLE_PARTS: [&str; 13] = [
    "entering", "table", "art", "board", "moves", "round", "flash", "clocks", "chat", "study",
    "tree", "pupils", "choices",
];

pub fn part(name: &'static str, value: impl Serialize) -> Part {
    (name, serde_json::to_string(&value).unwrap_or_else(|_| NOTHING.into()))
}

/// Those of the [`TABLE_PARTS`] that may have changed. Words that count down follow the `ticks`,
/// and the clocks, which the page runs itself, are set right at the `beats`.
pub fn of_table(sitting: &mut Sitting, ticks: bool, beats: bool) -> Vec<Part> {
    let lang = sitting.session.lang;
    if sitting.session.state().is_none() {
        let entering = part("entering", tr!(lang, "join-title"));
        return TABLE_PARTS
            .map(|name| (name, NOTHING.into()))
            .into_iter()
            .skip(1)
            .chain([entering])
            .collect();
    }
    sitting.recall_guesses();
    sitting.mind_turn();
    let news = round::take_news(sitting);
    let [changed, redrawn] = [&mut sitting.changed, &mut sitting.redrawn].map(std::mem::take);
    let together = sitting.together.as_mut().map(|it| lesson::parts(it, lang));
    let Some(state) = sitting.session.state() else { return Vec::new() };
    let captions = Captions { session: &sitting.session, state, lang };
    let mut parts = vec![("entering", NOTHING.into()), part("round", round::of(sitting, captions))];
    parts.extend(news.map(|news| part("flash", news)));
    match together {
        Some(together) => parts.extend(together),
        None => {
            if redrawn {
                parts.extend([board::art(state), part("study", ()), part("tree", ())]);
            }
            parts.extend(changed.then(|| board::of(sitting, captions)));
        }
    }
    if changed {
        parts.extend([board::moves(sitting), table::chat(sitting, captions)]);
    }
    if changed || ticks {
        parts.push(part("table", table::of(sitting, captions)));
    }
    if changed || beats {
        parts.push(part("clocks", table::clocks(captions)));
    }
    parts
}

fn face(name: &str, portrait: Portrait) -> Value {
    json!({"name": name, "phone": portrait.is_phone()})
}

fn face_of(person: &Person, lang: Lang) -> Value {
    json!({"name": person.name_in(lang), "phone": person.portrait.is_phone(), "bot": person.is_bot()})
}
