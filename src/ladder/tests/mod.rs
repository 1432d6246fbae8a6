mod book;
mod file;
mod hall;
mod ratings;

use super::Book;
use super::samples::WALL;

fn book_of(items: impl IntoIterator<Item = Vec<u8>>) -> Book {
    let mut book = Book::default();
    items.into_iter().for_each(|item| assert!(book.accept(WALL, &item)));
    book
}
