//! The ladder's file, shared, torn and damaged.

use std::fs;
use std::path::Path;

use super::book_of;
use crate::ladder::Book;
use crate::ladder::samples::*;
use crate::store::{LadderFile, Store};

fn file_in(folder: &Path) -> LadderFile {
    Store::locate(Some(folder.into())).unwrap().ladder_file()
}

fn read(folder: &Path) -> Book {
    let mut book = Book::default();
    file_in(folder).sync(&mut book).unwrap();
    book
}

fn games(numbers: impl IntoIterator<Item = u64>) -> Book {
    book_of(numbers.into_iter().map(|n| result(n, &[1, 2], &[0])))
}

#[test]
fn two_programs_share_the_file_and_write_each_item_once() {
    let (shared, lone) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut programs = [0..6, 3..9].map(|it| (file_in(shared.path()), games(it)));
    for who in [0, 1, 0] {
        programs[who].0.sync(&mut programs[who].1).unwrap();
    }
    let mut all = games(0..9);
    file_in(lone.path()).sync(&mut all).unwrap();
    for book in [&programs[0].1, &programs[1].1, &read(shared.path())] {
        assert!(book.all().eq(all.all()));
    }
    let length = |folder: &Path| fs::metadata(folder.join("ladder")).unwrap().len();
    assert_eq!(length(shared.path()), length(lone.path()));
}

#[test]
fn damage_and_a_torn_end_cost_only_their_own_items() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ladder");
    file_in(folder.path()).sync(&mut games(0..9)).unwrap();
    let mut bytes = fs::read(&path).unwrap();
    // The first frame's length.
    bytes["LANTING ladder 1\n".len() + 8] ^= 0x40;
    bytes.truncate(bytes.len() - 10);
    fs::write(&path, bytes).unwrap();
    file_in(folder.path()).sync(&mut games([20])).unwrap();
    assert!(read(folder.path()).all().eq(games((1..8).chain([20])).all()));
}

#[test]
fn a_file_of_a_newer_program_is_reported_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut book) = (folder.path().join("ladder"), games(0..2));
    for (content, code) in [("LANTING ladder 2\nnew", "file_newer"), ("my notes", "file_foreign")] {
        fs::write(&path, content).unwrap();
        assert_eq!(file_in(folder.path()).sync(&mut book).unwrap_err().code, code);
        assert_eq!((&*fs::read_to_string(&path).unwrap(), book.all().len()), (content, 2));
    }
}

#[test]
fn the_file_does_not_outgrow_the_book_and_another_program_follows_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut programs = [0..1, 1..2].map(|it| (file_in(folder.path()), games(it)));
    programs.iter_mut().for_each(|(file, book)| file.sync(book).unwrap());
    let (file, book) = &mut programs[0];
    for made in 0..1100 {
        assert!(book.accept(WALL, &card(made, 1, "青竹", true)));
        file.sync(book).unwrap();
    }
    assert!(fs::metadata(folder.path().join("ladder")).unwrap().len() < 20_000);
    let (file, book) = &mut programs[1];
    file.sync(book).unwrap();
    assert_eq!((book.all().len(), book.card(id(1)).unwrap().made), (3, NOON + 1099));
}
