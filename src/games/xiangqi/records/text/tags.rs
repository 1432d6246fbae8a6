//! The tags of the game that is being read.

use crate::games::GameTree;
use crate::games::xiangqi::records::result;
use crate::reason::Reason;

/// Tags that only say how the file is written. Writing gives them anew.
const DERIVED: [&str; 6] = ["Game", "Format", "FEN", "SetUp", "PlyCount", "Result"];
/// No game has one of these twice.
const SINGLE: [&str; 3] = ["Game", "Event", "FEN"];
/// Of either sort, so that a written game loses none to the derived ones.
const MOST_TAGS: usize = 200;
const NO_RESULT: [&str; 6] = ["*", "?", "未知", "不详", "不詳", "未完"];

#[derive(Default)]
pub struct Tags {
    derived: Vec<(String, String)>,
    others: Vec<(String, String)>,
    /// Blank ones too.
    seen: usize,
    first_name: String,
    /// The lengths of both lists at the latest blank line.
    paragraph: Option<(usize, usize)>,
    overflowed: bool,
}

fn is_among(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        let list = if is_among(&DERIVED, name) { &self.derived } else { &self.others };
        list.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| &**value)
    }

    /// A blank value says nothing, and is left out.
    pub fn add(&mut self, name: &str, value: String) {
        if self.seen == 0 {
            self.first_name = name.into();
        }
        self.seen += 1;
        let list = if is_among(&DERIVED, name) { &mut self.derived } else { &mut self.others };
        if !value.trim().is_empty() {
            self.overflowed |= list.len() == MOST_TAGS;
            list.extend((list.len() < MOST_TAGS).then(|| (name.into(), value)));
        }
    }

    /// They are a record's even if no move follows.
    pub fn name_a_game(&self) -> bool {
        self.get("FEN").or(self.get("Game")).is_some()
    }

    pub fn are_several(&self) -> bool {
        self.seen > 1
    }

    pub fn note_blank_line(&mut self) {
        self.paragraph = Some((self.derived.len(), self.others.len()));
    }

    /// If a tag shows that another game has begun, gives that game's earlier tags.
    pub fn split_at(&mut self, name: &str, value: &str) -> Option<Self> {
        let repeats = match is_among(&SINGLE, name) {
            true => !value.trim().is_empty() && self.get(name).is_some(),
            false => self.first_name.eq_ignore_ascii_case(name) && self.name_a_game(),
        };
        let (derived, others) = self.paragraph.unwrap_or((self.derived.len(), self.others.len()));
        repeats.then(|| {
            let mut next = Self::default();
            let later = self.others.drain(others..).chain(self.derived.drain(derived..));
            later.for_each(|(name, value)| next.add(&name, value));
            next
        })
    }

    /// `tree` has the result that follows the moves, if one does. That outranks the tag's.
    pub fn give_to(&self, tree: &mut GameTree) {
        self.others.iter().for_each(|(name, value)| tree.tag(name, value));
        // Programs that began with chess.
        if let (None, Some(white)) = (self.get("Red"), self.get("White"))
            && self.others.len() < MOST_TAGS
        {
            tree.tag("Red", white);
        }
        if self.overflowed {
            tree.warn(Reason::new("record_many_tags").with("most", MOST_TAGS));
        }
        let Some(text) = self.get("Result").filter(|text| !NO_RESULT.contains(&text.trim())) else {
            return;
        };
        let tagged = result::read(text);
        if tagged.is_none() {
            tree.warn(Reason::new("record_result_unknown").with("text", text));
        } else if tree.ending.is_none() {
            tree.ending = tagged;
        } else if tree.ending != tagged {
            let taken = result::score(tree.ending.as_ref());
            tree.warn(Reason::new("record_two_results").with("text", text).with("taken", taken));
        }
    }
}
