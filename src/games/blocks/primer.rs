//! Block Battle's rules for a beginner who has no keyboard.

use super::Item;
use crate::games::legend::Passage;
use crate::i18n::{Lang, tr};

pub(super) fn passages(lang: Lang) -> Vec<Passage> {
    let text = |name| Passage::of(lang, &format!("help-blocks-{name}"), None);
    let about = |item: Item| {
        let [glyph, name, about] =
            ["glyph", "item", "about"].map(|it| tr!(lang, &format!("blocks-{it}-{}", item.code())));
        tr!(lang, "phone-named", name = format!("[{glyph}] {name}"), about = about)
    };
    let items = |(key, helps)| {
        let lines: Vec<_> =
            Item::ALL.into_iter().filter(|it| it.helps() == helps).map(about).collect();
        Passage { title: tr!(lang, key), text: lines.join("\n"), picture: None }
    };
    let items = [("help-blocks-harming", false), ("help-blocks-helping", true)].map(items);
    let first = ["aim", "thumbs", "clear", "attack"];
    let last = [
        "queue",
        "overtime",
        "teams",
        "points",
        "modern",
        "spins",
        "cancelling",
        "handicap",
        "goals",
    ];
    first.map(text).into_iter().chain(items).chain(last.map(text)).collect()
}
