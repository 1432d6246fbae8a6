//! Programs that exchange over a network with loss, delay and repeats, in virtual time.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::book_of;
use crate::ladder::message::{MOST_BYTES, Message, Question};
use crate::ladder::samples::*;
use crate::ladder::{Book, DAY, Exchange, Mark};
use crate::store::ledger::Ladder;

struct Hall {
    now: Instant,
    programs: Vec<Exchange>,
    loss: f32,
    lots: fastrand::Rng,
    /// By when they arrive: sender, receiver and bytes.
    flying: BTreeMap<(Instant, usize), (usize, usize, Vec<u8>)>,
    /// How many datagrams each has sent, and how many bytes all have.
    sent: Vec<usize>,
    bytes: usize,
}

impl Hall {
    /// `reach` says which two have a link.
    fn new(books: Vec<Book>, loss: f32, seed: u64, reach: fn(usize, usize) -> bool) -> Self {
        let (now, count) = (Instant::now(), books.len());
        let program = |(who, book)| {
            let mut program = Exchange::new(now, book, seed * 100 + who as u64);
            let peers = (0..count).filter(|&other| other != who && reach(who, other));
            program.set_peers(now, &Vec::from_iter(peers.map(|other| address(other as u8))));
            program
        };
        let programs = books.into_iter().enumerate().map(program).collect();
        let (lots, flying) = (fastrand::Rng::with_seed(seed), BTreeMap::new());
        Self { now, programs, loss, lots, flying, sent: vec![0; count], bytes: 0 }
    }

    fn step(&mut self) {
        self.now += Duration::from_millis(10);
        while let Some(next) = self.flying.first_entry().filter(|it| it.key().0 <= self.now) {
            let (from, to, bytes) = next.remove();
            self.programs[to].handle(self.now, WALL, address(from as u8), &bytes);
        }
        for (from, program) in self.programs.iter_mut().enumerate() {
            program.handle_timeout(self.now);
            for (to, bytes) in program.poll_send() {
                assert!(bytes.len() <= MOST_BYTES);
                (self.sent[from], self.bytes) = (self.sent[from] + 1, self.bytes + bytes.len());
                let repeated = usize::from(self.lots.f32() < self.loss / 4.0);
                for _ in 0..usize::from(self.lots.f32() >= self.loss) + repeated {
                    let due = self.now + Duration::from_millis(self.lots.u64(1..40));
                    let datagram = (from, to.ip().octets()[3].into(), bytes.clone());
                    self.flying.insert((due, self.bytes), datagram);
                }
            }
        }
    }

    /// How many seconds that took.
    #[track_caller]
    fn agree_within(&mut self, seconds: u32) -> f32 {
        let agreed = (0..100 * seconds).find(|_| {
            self.step();
            let first = self.programs[0].book.digest();
            self.programs.iter().all(|it| it.book.digest() == first)
        });
        agreed.expect("they still differ") as f32 / 100.0
    }

    /// How many datagrams and bytes are sent in so long.
    fn traffic(&mut self, seconds: u32) -> (usize, usize) {
        self.sent.fill(0);
        self.bytes = 0;
        (0..100 * seconds).for_each(|_| self.step());
        (self.sent.iter().sum(), self.bytes)
    }
}

fn thirty_books(each: u64) -> Vec<Book> {
    let mut lots = fastrand::Rng::with_seed(1);
    let book = |who: u8| {
        let game = |_| result(lots.u64(..30 * DAY), &[who, (who + lots.u8(1..30)) % 30], &[0]);
        book_of((0..each).map(game).chain([card(0, who, &format!("棋友{who}"), true)]))
    };
    (0..30).map(book).collect()
}

#[test]
fn thirty_computers_reach_one_ladder_through_loss_and_then_fall_silent() {
    let mut hall = Hall::new(thirty_books(10), 0.2, 1, |_, _| true);
    println!("{} s", hall.agree_within(30));
    let ladder = Ladder::of(&hall.programs[0].book, None);
    assert_eq!(ladder.placed(crate::games::CATALOGUE[0]).len(), 30);
    for program in &hall.programs {
        assert_eq!(program.book.all().len(), 330);
        assert_eq!(Ladder::of(&program.book, None), ladder);
    }
    hall.traffic(20);
    // Each tells one summary in ten seconds, and none is answered.
    assert_eq!(hall.traffic(20), (60, 60 * 18));

    hall.programs[7].publish(WALL, &result(31 * DAY, &[7, 8], &[1]));
    hall.agree_within(30);
    assert_eq!(hall.programs[29].book.all().len(), 331);
}

#[test]
fn results_cross_the_one_computer_that_all_can_reach() {
    let mut hall = Hall::new(thirty_books(2), 0.2, 2, |a, b| a == 0 || b == 0);
    println!("{} s", hall.agree_within(30));
    assert_eq!(hall.programs[29].book.all().len(), 90);
}

#[test]
#[ignore = "takes minutes"]
fn thirty_computers_agree_at_length() {
    for seed in 0..4 {
        let (each, loss) = if seed % 2 == 0 { (20, 0.3) } else { (100, 0.1) };
        let mut hall = Hall::new(thirty_books(each), loss, seed, |_, _| true);
        println!("{each} results each, loss {loss}: {} s", hall.agree_within(30));
    }
}

#[test]
fn a_newcomer_receives_it_at_the_stated_pace_and_one_missing_result_costs_little() {
    let results: Vec<_> = (0..3000).map(|n| result(n, &[1, 2], &[0])).collect();
    let holding = |missing: usize| {
        let mut book = Book::default();
        let held = results.iter().enumerate().filter(|(n, _)| *n != missing);
        held.for_each(|(_, item)| _ = book.restore(item));
        book
    };
    let mut hall = Hall::new(vec![holding(usize::MAX), Book::default()], 0.0, 3, |_, _| true);
    let seconds = hall.agree_within(10);
    assert!(hall.sent[1] as f32 <= 400.0 * seconds + 80.0, "{} in {seconds} s", hall.sent[1]);

    let mut hall = Hall::new(vec![holding(5), holding(2000)], 0.0, 3, |_, _| true);
    hall.agree_within(2);
    assert!(hall.bytes < 16_000, "{}", hall.bytes);
}

#[test]
fn full_books_and_books_of_those_who_left_agree_too() {
    let book = |who: u8| {
        let mut book = Book::holding([60, 9]);
        let game = |n: u64| result(10 * n + u64::from(who), &[who, 9], &[0]);
        (0..50).for_each(|n| assert!(book.accept(WALL, &game(n))));
        assert!(book.accept(WALL, &card(0, (who + 1) % 4, "某人", who != 0)));
        book
    };
    let mut hall = Hall::new((0..4).map(book).collect(), 0.1, 4, |_, _| true);
    hall.agree_within(30);
    let book = &hall.programs[1].book;
    assert!(book.results().count() >= 45);
    assert!(book.results().all(|(_, item)| item.claim().unwrap().keys[0] != id(1)));
}

#[test]
fn a_program_with_forged_results_spreads_none_and_is_seldom_asked() {
    let mut liar = Book::default();
    (0..100).for_each(|n| _ = liar.restore(&signed(&claim(n, &[1, 2], &[0]), &[Some(1); 2])));
    let mut hall = Hall::new(vec![liar, book_of([result(1, &[3, 4], &[])])], 0.0, 5, |_, _| true);
    hall.traffic(30);
    let (datagrams, _) = hall.traffic(60);
    assert!(datagrams < 120, "{datagrams}");
    assert_eq!(hall.programs.iter().map(|it| it.book.all().len()).collect::<Vec<_>>(), [101, 1]);
}

#[test]
fn a_flood_gets_no_more_than_the_stated_answers_and_a_stranger_none() {
    let (began, peers) = (Instant::now(), [1, 2, 3].map(address));
    let question = Message::Ask(1, Question::Survey(Mark::END, Mark::first(0, 0))).encode();
    let answers = |askers: &[u8]| {
        let mut program = Exchange::new(began, Book::default(), 1);
        program.set_peers(began, &peers);
        program.poll_send();
        for (n, &asker) in (0..20_000).zip(askers.iter().cycle()) {
            program.handle(began + Duration::from_micros(500) * n, WALL, address(asker), &question);
        }
        program.poll_send().len() / 10
    };
    assert_eq!([answers(&[1]), answers(&[1, 2, 3]), answers(&[4])], [454, 808, 0]);
}
