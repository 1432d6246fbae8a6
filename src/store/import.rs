//! The games of opened files, packed so that a large collection takes little more room than its text.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Record, exchange};
use crate::games::{Ending, Game, GameTree, Rules, Step};
use crate::i18n::Lang;
use crate::reason::Reason;

/// In one import. Text of a few bytes can be a game, so the file's own limit is not enough.
const MOST_GAMES: usize = 200_000;
const MOST_BYTES: usize = 256 << 20;
/// About what a fault takes.
const FAULT_BYTES: usize = 512;
/// Of a tag, in a list.
const SHOWN_CHARS: usize = 60;

pub enum Source {
    File(PathBuf),
    /// What to call it, and the text.
    Text(String, String),
}

pub enum Opened {
    Own(Box<Record>),
    Other(Box<GameTree>),
}

/// One game of a file, or the reason why it cannot be read.
pub struct Imported {
    pub file: Arc<str>,
    /// From 1 in each file; 0 for a fault of the whole file.
    pub n: usize,
    pub faults: Vec<Reason>,
    pub game: Option<Packed>,
}

pub struct Packed {
    pub game: &'static dyn Game,
    /// As another program's file names them.
    players: Vec<String>,
    /// The event, the date and so on.
    pub about: Vec<String>,
    pub plies: usize,
    pub ending: Option<Ending>,
    body: Body,
}

enum Body {
    Own(Box<Record>),
    /// The rules, tags, start and steps.
    Other(Box<[u8]>),
}

type Parts = (Rules, Vec<(String, String)>, String, Vec<Step>);

impl Packed {
    pub fn players(&self, lang: Lang) -> Vec<String> {
        match &self.body {
            Body::Own(it) => it.players.iter().flatten().map(|it| it.name_in(lang)).collect(),
            Body::Other(_) => self.players.clone(),
        }
    }

    fn of(tree: &GameTree, body: Body) -> Self {
        let GameTree { game, rules, tags, .. } = tree;
        let tag = |name: &str| {
            let (_, value) = tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name))?;
            let shown =
                value.chars().take(SHOWN_CHARS).map(|c| if c.is_control() { ' ' } else { c });
            // PGN writes question marks for what is unknown.
            value.contains(char::is_alphanumeric).then(|| shown.collect())
        };
        let seats = game.terms(rules).map_or(0, |terms| terms.seats.into());
        Self {
            game: *game,
            players: (0..seats).filter_map(|seat| tag(&game.seat_tag(seat))).collect(),
            about: ["Title", "Event", "Date"].into_iter().filter_map(tag).collect(),
            plies: tree.main_line().count(),
            ending: tree.ending.clone(),
            body,
        }
    }
}

impl Imported {
    /// The game again, or else its fault.
    pub fn open(&self) -> Result<Opened, Reason> {
        let fault = || {
            let unknown = || Reason::new("record_unknown").with("path", &self.file);
            self.faults.first().cloned().unwrap_or_else(unknown)
        };
        let packed = self.game.as_ref().ok_or_else(fault)?;
        match &packed.body {
            Body::Own(record) => Ok(Opened::Own(record.clone())),
            Body::Other(bytes) => {
                let (rules, tags, start, steps): Parts =
                    postcard::from_bytes(bytes).map_err(|_| fault())?;
                let (game, ending, faults) =
                    (packed.game, packed.ending.clone(), self.faults.clone());
                Ok(Opened::Other(Box::new(GameTree {
                    tags,
                    steps,
                    ending,
                    faults,
                    ..GameTree::new(game, rules, start)
                })))
            }
        }
    }
}

/// Hands `take` each game, with the share of the whole that is done, for as long as it says true.
pub fn read(sources: Vec<Source>, mut take: impl FnMut(Imported, f32) -> bool) {
    let (count, mut games, mut weight, mut going) = (sources.len(), 0, 0, true);
    for (done, source) in sources.into_iter().enumerate() {
        let (path, bytes) = match source {
            Source::File(path) => (path.clone(), exchange::read(&path)),
            Source::Text(name, text) => {
                (name.clone().into(), exchange::within_limit(name.as_ref(), text.into()))
            }
        };
        let file: Arc<str> = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into();
        let mut n = 0;
        let mut add = |game: Option<(Packed, usize)>, faults: Vec<Reason>, counted, share: u8| {
            let share = (done as f32 + f32::from(share) / 100.0) / count as f32;
            let (game, bytes) = game.unzip();
            weight += bytes.unwrap_or(0) + faults.len() * FAULT_BYTES;
            (games, n) = (games + 1, n + 1);
            let item =
                Imported { file: file.clone(), n: if counted { n } else { 0 }, faults, game };
            let fits = games <= MOST_GAMES && weight <= MOST_BYTES;
            let full = || vec![Reason::new("import_full").with("count", games - 1)];
            let item =
                if fits { item } else { Imported { n: 0, faults: full(), game: None, ..item } };
            going = take(item, share) && fits;
            going
        };
        if let Err(why) = bytes.and_then(|bytes| read_one(&path, &bytes, &mut add)) {
            add(None, vec![why], false, 100);
        }
        if !going {
            return;
        }
    }
}

/// `add` takes a game with its weight, its faults, whether it has a number, and the progress.
fn read_one(
    path: &Path,
    bytes: &[u8],
    add: &mut impl FnMut(Option<(Packed, usize)>, Vec<Reason>, bool, u8) -> bool,
) -> Result<(), Reason> {
    if let Some(record) = exchange::own(path, bytes).transpose()? {
        let game = record.setup.recorded_game()?;
        let packed = Packed {
            game,
            players: Vec::new(),
            about: vec![crate::date::minute(record.ended)],
            plies: record.plies.len(),
            ending: Some(record.ending.clone()),
            body: Body::Own(record.into()),
        };
        add(Some((packed, bytes.len())), Vec::new(), true, 100);
        return Ok(());
    }
    exchange::foreign(path, bytes, &mut |game, share| match game {
        Ok(it) => {
            let parts = (&it.rules, &it.tags, &it.start, &it.steps);
            let bytes = postcard::to_stdvec(&parts).unwrap_or_default();
            let weight = bytes.len();
            add(Some((Packed::of(&it, Body::Other(bytes.into())), weight)), it.faults, true, share)
        }
        Err(why) => add(None, vec![why], true, share),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const GOOD: &str = "[Game \"Chinese Chess\"]\n[Red \"甲\"]\n1. h2e2 {好} (1. b2e2) h9g7 1-0\n";
    const BAD: &str = "[Game \"Chinese Chess\"]\n1. a0a5 *\n";

    fn first(most: usize, sources: Vec<Source>) -> Vec<Imported> {
        let mut found = Vec::new();
        read(sources, |game, _| {
            found.push(game);
            found.len() < most
        });
        found
    }

    fn text(text: String) -> Source {
        Source::Text("pasted".into(), text)
    }

    #[test]
    fn faults_are_numbered_and_the_rest_opens_whole() {
        let missing = Source::File(tempfile::tempdir().unwrap().path().join("gone.pgn"));
        let found = first(9, vec![missing, text([GOOD, BAD, GOOD].concat())]);
        let rows: Vec<_> =
            found.iter().map(|it| (it.n, it.open().err().map(|why| why.code))).collect();
        let fault = |n, code: &str| (n, Some(code.to_owned()));
        assert_eq!(rows, [fault(0, "cannot_read"), (1, None), fault(2, "record_move"), (3, None)]);
        assert_eq!(found[3].game.as_ref().unwrap().players, ["甲"]);
        let Ok(Opened::Other(game)) = found[3].open() else { panic!("not a tree") };
        assert_eq!((game.steps.len(), &*game.steps[1].comment), (4, "好"));
        assert_eq!(game.ending.unwrap().winners, [0]);
    }

    #[test]
    fn reading_stops_when_asked() {
        assert_eq!(first(2, vec![text(GOOD.repeat(9)), text(GOOD.into())]).len(), 2);
    }
}
