//! The built-in words, sorted by their syllables. `assets/pinyin/README.md` gives the format.

use std::collections::{BTreeSet, HashMap};
use std::io::Read;
use std::ops::Range;
use std::sync::LazyLock;

use flate2::read::GzDecoder;

/// The most syllables in a word.
pub const LONGEST: usize = 4;

/// A place in the alphabetical list of syllables, so that those which begin alike are a range.
pub type Syllable = u16;

pub static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(|| {
    let packed = include_bytes!("../../../../assets/pinyin/words.gz");
    let mut text = String::new();
    if let Err(error) = GzDecoder::new(&packed[..]).read_to_string(&mut text) {
        log::error!("cannot unpack the pinyin dictionary: {error}");
    }
    Dictionary::parse(&text)
});

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word {
    /// Padded with 0, which is no syllable, so that a word comes before those that it begins.
    pub syllables: [Syllable; LONGEST],
    /// How rare it is, in quarters of a bit.
    pub cost: u8,
    characters: [u16; LONGEST],
}

impl Word {
    pub fn text(&self) -> String {
        let used = self.characters.iter().take_while(|&&unit| unit != 0);
        used.filter_map(|&unit| char::from_u32(unit.into())).collect()
    }
}

pub struct Dictionary {
    spellings: Vec<String>,
    pub words: Vec<Word>,
}

impl Dictionary {
    fn parse(text: &str) -> Self {
        let spelled = text.split([' ', '\n']).filter_map(|entry| entry.split_once(':'));
        let spellings: BTreeSet<_> = spelled.flat_map(|entry| entry.1.split('\'')).collect();
        let spellings = [""].into_iter().chain(spellings).map(String::from).collect();
        let mut dictionary = Self { spellings, words: Vec::new() };
        let mut usual = HashMap::new();
        for (cost, entries) in text.lines().filter_map(|line| line.split_once(' ')) {
            let cost = cost.parse().unwrap_or(u8::MAX);
            for entry in entries.split(' ') {
                let (characters, spelling) = entry.split_once(':').unwrap_or((entry, ""));
                let mut spelling = spelling.split('\'');
                let mut word = Word { cost, ..Word::default() };
                for (at, unit) in characters.encode_utf16().take(LONGEST).enumerate() {
                    let given = spelling.next().and_then(|it| dictionary.syllable(it));
                    let first = *usual.entry(unit).or_insert(given.unwrap_or(0));
                    (word.characters[at], word.syllables[at]) = (unit, given.unwrap_or(first));
                }
                dictionary.words.push(word);
            }
        }
        dictionary.words.sort_unstable();
        dictionary
    }

    pub fn syllable(&self, letters: &str) -> Option<Syllable> {
        self.beginning(letters).next().filter(|&it| self.spellings[usize::from(it)] == letters)
    }

    /// The syllables that begin with `letters`.
    pub fn beginning(&self, letters: &str) -> Range<Syllable> {
        let from = self.spellings.partition_point(|it| it.as_str() < letters).max(1);
        let count = self.spellings[from..].partition_point(|it| it.starts_with(letters));
        from as Syllable..(from + count) as Syllable
    }
}
