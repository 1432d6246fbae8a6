//! What a book takes, and that the order does not matter.

use super::book_of;
use crate::games::Verdict;
use crate::ladder::message::{Message, Question, Reply};
use crate::ladder::samples::*;
use crate::ladder::{Book, Card, Claim, DAY, Mark};
use crate::store::ledger::Ladder;
use crate::table::Id;

#[test]
fn a_forged_repeated_or_oversized_result_changes_nothing() {
    let true_one = result(1, &[1, 2], &[0]);
    let mut book = book_of([true_one.clone(), card(0, 1, "青竹", true)]);
    let before = (book.digest(), book.edition, book.unsaved.len());
    let changed = |change: fn(&mut Claim)| {
        let mut claim = claim(2, &[1, 2], &[0]);
        change(&mut claim);
        signed(&claim, &[Some(1), Some(2)])
    };
    let (other, four) = (claim(2, &[1, 2], &[0]), claim(2, &[1, 2, 3, 4], &[0, 2]));
    let usurped =
        Card { made: NOON + 9, name: "坏人".to_owned().into(), ..book.card(id(1)).unwrap() };
    let mut refused = vec![
        ("repeated", true_one.clone()),
        ("signed by a stranger", signed(&other, &[Some(1), Some(3)])),
        ("signed twice by the winner", signed(&other, &[Some(1), Some(1)])),
        ("signed by one side", signed(&other, &[Some(1), None])),
        ("signed by one team", signed(&four, &[Some(1), None, Some(3), None])),
        ("with one false signature of three", signed(&four, &[Some(1), Some(2), Some(9), None])),
        ("signed for no seat", signed(&other, &[Some(1), Some(2), Some(3)])),
        ("against oneself", result(2, &[1, 1], &[0])),
        ("of six", result(2, &[1, 2, 3, 4, 5, 6], &[0])),
        ("won by both", result(2, &[1, 2], &[0, 1])),
        ("won by no seat", result(2, &[1, 2], &[2])),
        ("unrated", changed(|it| it.rated = false)),
        ("void", changed(|it| it.ending = Some((Verdict::Void, &[], "void")))),
        ("unfinished", changed(|it| it.ending = None)),
        ("of another domain", changed(|it| it.domain = "lanting layout")),
        ("oversized", changed(|it| it.rules = vec![("key", "value"); 60])),
        ("from the future", changed(|it| it.id.started = WALL + DAY + 1)),
        ("with a tail", [&changed(|_| ())[..], &[0]].concat()),
        ("a card by another", usurped.sign(&key(2))),
        ("an unsigned card", [&[0][..], &usurped.sign(&key(2))[65..]].concat()),
        ("a card with no name", card(9, 1, "", true)),
    ];
    for at in 0..true_one.len() {
        let mut bytes = true_one.clone();
        bytes[at] ^= 1;
        refused.extend([("with a bit changed", bytes), ("cut short", true_one[..at].to_vec())]);
    }
    for (what, item) in refused {
        assert!(!book.accept(WALL, &item), "{what}");
        assert_eq!((book.digest(), book.edition, book.unsaved.len()), before, "{what}");
    }
    assert!(book.accept(WALL, &changed(|_| ())));
}

#[test]
fn any_order_gives_one_book_and_one_ladder_also_past_the_limits() {
    let mut lots = fastrand::Rng::with_seed(1);
    let mut items = Vec::new();
    for n in 0..60 {
        // So few moments that many claim one id.
        let (after, a, b) = (lots.u64(..10) * DAY / 2, lots.u8(1..=3), lots.u8(4..=6));
        items.push(result(after, &[a, b], lots.choice([&[0][..], &[1], &[]]).unwrap()));
        items.push(card(lots.u64(..20), lots.u8(1..=6), &format!("名{n}"), true));
    }
    let four = claim(9 * DAY, &[1, 2, 3, 4], &[0, 2]);
    items.push(signed(&four, &[Some(1), Some(2), None, None]));
    items.push(signed(&four, &[None, Some(2), Some(3), None]));
    items.push(signed(&four, &[Some(1), None, None, Some(4)]));
    let mut shuffled = || {
        let mut book = Book::holding([30, 4]);
        lots.shuffle(&mut items);
        items.iter().for_each(|item| _ = book.accept(WALL, item));
        book
    };
    let first = shuffled();
    assert_eq!(first.all().len(), 34);
    assert_eq!(first.results().last().unwrap().1.signers(), 0b1111);
    assert!(Ladder::of(&first, None).placed(crate::games::CATALOGUE[0]).len() >= 3);
    for _ in 0..12 {
        let book = shuffled();
        assert!(book.all().eq(first.all()) && book.digest() == first.digest());
        assert_eq!(Ladder::of(&book, None), Ladder::of(&first, None));
    }
}

#[test]
fn results_go_with_someone_who_leaves_and_may_come_back_with_them() {
    let (theirs, others) = (result(1, &[1, 2], &[0]), result(2, &[2, 3], &[0]));
    let off = card(5, 1, "青竹", false);
    let mut book = book_of([theirs.clone(), others.clone(), off.clone()]);
    book.sweep();
    assert_eq!(book.digest(), book_of([off, others]).digest());
    assert!(!book.accept(WALL, &card(4, 1, "青竹", true)) && !book.accept(WALL, &theirs));
    assert!(book.accept(WALL, &card(6, 1, "青竹", true)) && book.accept(WALL, &theirs));
    assert_eq!(book.returns, 1);
}

#[test]
fn messages_and_cards_keep_their_bytes() {
    let (mark, digest) = (Mark { shelf: 1, time: 2, hash: Id([3; 16]) }, Id([4; 16]));
    let m = &[&[1, 2][..], &[3; 16]].concat()[..];
    for (message, bytes) in [
        (Message::Summary { digest, answer: true }, &[&[0][..], &[4; 16], &[1]][..]),
        (Message::Ask(5, Question::Survey(mark, mark)), &[&[1, 5, 0], m, m]),
        (Message::Ask(5, Question::Fetch(vec![mark])), &[&[1, 5, 1, 1], m]),
        (Message::Answer(5, Reply::Parts(vec![(mark, digest)])), &[&[2, 5, 0, 1], m, &[4; 16]]),
        (Message::Answer(5, Reply::Marks(vec![(mark, 6)])), &[&[2, 5, 1, 1], m, &[6]]),
        (Message::Answer(5, Reply::Items(vec![vec![7]])), &[&[2, 5, 2, 1, 1, 7]]),
        (Message::News(vec![vec![7]]), &[&[3, 1, 1, 7]]),
    ] {
        assert_eq!(message.encode(), bytes.concat());
    }
    let (name, portrait) = ("a".to_owned().into(), Default::default());
    let signed = Card { made: 2, id: Id([3; 32]), name, portrait, listed: true }.sign(&key(1));
    assert_eq!(signed[65..], [&b"\x0clanting card\x02"[..], &[3; 32], b"\x01a\0\0\x01"].concat());
}
