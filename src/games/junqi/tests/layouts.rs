//! Layouts, as text and as files.

use std::collections::BTreeSet;

use crate::games::junqi::{Layout, Rank, jql};
use crate::i18n::Lang;

const GOOD: &str = "745391.2.6B5.184.B.76M312MFM23";

fn good() -> Layout {
    GOOD.parse().unwrap()
}

#[test]
fn typing_is_forgiven() {
    let typed = "\u{feff}７４５３９\r\n1。2．6\tb5.18　4.Ｂ.7 6m312 ｍfm23\n";
    assert_eq!(typed.parse::<Layout>().unwrap().to_string(), GOOD);
}

#[test]
fn a_bad_layout_names_its_rule() {
    let cases = [
        ("", "length"),
        ("74539 1.2.6 B5.18 4.B.7 6M312 MFM233", "length"),
        ("7453X 1.2.6 B5.18 4.B.7 6M312 MFM23", "letter"),
        ("74539 12..6 B5.18 4.B.7 6M312 MFM23", "camp"),
        ("7453. 1.2.6 B5.18 4.B.7 6M312 MFM23", "gap"),
        ("94539 1.2.6 B5.18 4.B.7 6M312 MFM23", "count"),
        ("74539 1.2.6 B5.18 4.B.7 6M312 FMM23", "flag"),
        ("74539 1.2.6 B5.18 4.B.M 67312 MFM23", "mine"),
        ("7453B 1.2.6 95.18 4.B.7 6M312 MFM23", "bomb"),
    ];
    for (text, rule) in cases {
        assert_eq!(text.parse::<Layout>().unwrap_err().code, format!("junqi_layout_{rule}"));
    }
    let count = cases[5].0.parse::<Layout>().unwrap_err();
    assert_eq!(count.message(Lang::Zh), "司令应有 1 个，这里有 2 个。");
}

#[test]
fn a_swap_is_made_or_says_why_not() {
    assert_eq!(good().swap(0, 4).unwrap().to_string()[..5], *"94537");
    assert_eq!(good().swap(26, 28).unwrap().get(28), Some(Rank::Flag));
    let cases =
        [(0, 6, "camp"), (0, 99, "camp"), (0, 10, "bomb"), (21, 19, "mine"), (26, 29, "flag")];
    for (one, other, rule) in cases {
        assert_eq!(good().swap(one, other).unwrap_err().code, format!("junqi_layout_{rule}"));
    }
    assert_eq!(Ok(good().mirror()), "93547 6.2.1 81.5B 7.B.4 213M6 32MFM".parse());
}

#[test]
fn a_bad_file_names_its_fault() {
    let file = jql::write(&good());
    assert_eq!((file.len(), jql::read(&file)), (50, Ok(good())));
    let with = |at: usize, byte| [&file[..at], &[byte], &file[at + 1..]].concat();
    let cases = [
        (Vec::new(), "junqi_jql_short"),
        (file[..49].to_vec(), "junqi_jql_short"),
        ([&file[..], &[0]].concat(), "junqi_jql_long"),
        (b"a shopping list".to_vec(), "junqi_jql_header"),
        (with(16, 0), "junqi_jql_header"),
        (with(20, 14), "junqi_jql_byte"),
        (with(20, 1), "junqi_jql_byte"),
        (with(20, 5), "junqi_layout_count"),
    ];
    for (bytes, code) in cases {
        assert_eq!(jql::read(&bytes).unwrap_err().code, code);
    }
}

#[test]
fn starters_and_random_layouts_are_sensible() {
    let (names, starters): (BTreeSet<_>, Vec<_>) = Layout::starters().unzip();
    assert_eq!(names.len(), 12);
    assert!(names.iter().all(|key| Lang::Zh.has(key) && Lang::En.has(key)));
    let layouts: Vec<_> = starters.into_iter().chain((0..300).map(Layout::random)).collect();
    assert_eq!(layouts.iter().map(Layout::to_string).collect::<BTreeSet<_>>().len(), 312);
    assert_eq!(Layout::random(7), Layout::random(7));
    for layout in layouts {
        assert_eq!(layout.to_string().parse(), Ok(layout));
        let left = if layout.get(26) == Some(Rank::Flag) { layout } else { layout.mirror() };
        let guards = [21, 25, 27].into_iter().filter(|&cell| left.get(cell) == Some(Rank::Mine));
        assert!(guards.count() >= 2, "{layout}");
        let cheap = [Rank::Company, Rank::Platoon, Rank::Mine, Rank::Flag].map(Some);
        assert!((25..30).all(|cell| cheap.contains(&layout.get(cell))), "{layout}");
    }
}
