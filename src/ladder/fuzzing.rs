//! The fuzz target for the ladder: another program's messages, into a book.

use std::time::{Duration, Instant};

use super::message::{MOST_BYTES, Message, Question, Reply};
use super::samples::{self, WALL, address, card, result};
use super::{Book, Exchange, Item, Mark};
use crate::fuzzing::script::{encoded, step, steps};
use crate::table::Id;

/// In a tag's two low bits: the body is a message; a reply to the latest question; a statement,
/// which the seats in the next four bits sign. The last two are the time passed.
const MESSAGE: u8 = 0;
const REPLY: u8 = 1;
const STATEMENT: u8 = 2;

pub fn book_after(input: &[u8]) -> Book {
    let (mut now, peer, mut asked) = (Instant::now(), address(1), 0);
    let mut exchange = Exchange::new(now, Book::holding([8, 3]), 1);
    exchange.set_peers(now, &[peer]);
    for (tag, body) in steps(input) {
        let message = match tag & 3 {
            MESSAGE => body.to_vec(),
            REPLY => [&postcard::to_stdvec(&(2u8, asked)).unwrap(), body].concat(),
            _ => {
                let signer = |seat| Some(seat).filter(|_| tag >> (2 + seat) & 1 == 1);
                Message::News(vec![samples::sign(body, &[0, 1, 2, 3].map(signer))]).encode()
            }
        };
        now += Duration::from_millis(50 << (tag >> 6));
        exchange.handle(now, WALL, peer, &message);
        assert!(exchange.handle_timeout(now) >= now);
        for (_, bytes) in exchange.poll_send() {
            assert!(bytes.len() <= MOST_BYTES);
            if let Message::Ask(number, _) = Message::decode(&bytes).unwrap() {
                asked = number;
            }
        }
    }
    let book = &exchange.book;
    for item in book.all() {
        assert!(Item::read(item.bytes()).is_some_and(|(_, item, keys)| item.is_signed_by(&keys)));
    }
    assert!(book.all().len() <= 8 + 3);
    exchange.book
}

pub fn seeds() -> Vec<Vec<u8>> {
    let statement = |item: Vec<u8>| {
        step(STATEMENT | item[0] << 2, &item[1 + 64 * item[0].count_ones() as usize..])
    };
    let games = [[0, 1], [0, 1], [0, 1], [0, 1]].into_iter().zip(0..);
    let signed = games.map(|(players, n)| statement(result(n, &players, &[0])));
    let signed = signed.chain([
        statement(result(9, &[0, 1, 2, 3], &[1, 3])),
        statement(result(9, &[0, 1, 2, 3], &[])),
        statement(card(1, 0, "青竹", true)),
    ]);

    let items = vec![card(1, 4, "北风", false), result(5, &[5, 6], &[1])];
    let marks: Vec<_> = items.iter().map(|it| (Item::read(it).unwrap().0, it[0])).collect();
    let pulled = [
        encoded(MESSAGE, &Message::Summary { digest: Id([1; 16]), answer: false }),
        encoded(REPLY, &Reply::Parts(vec![(marks[1].0, Id([2; 16]))])),
        encoded(REPLY, &Reply::Marks(marks.clone())),
        encoded(REPLY, &Reply::Items(items)),
        encoded(MESSAGE, &Message::Ask(1, Question::Survey(Mark::first(0, 0), Mark::END))),
        encoded(MESSAGE, &Message::Ask(2, Question::Fetch(vec![marks[0].0]))),
        encoded(MESSAGE, &Message::News(vec![result(6, &[4, 7], &[0]), card(2, 4, "风", true)])),
    ];
    vec![signed.flatten().collect(), pulled.concat()]
}
