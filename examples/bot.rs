//! A Xiangqi or Morris bot that wins at once if it can, and else leaves its rival fewest moves.
//!
//! `cargo run --example bot -- TABLE` plays one game at the table with that code, id or address.
//! It heeds `LANTING_NET=loopback`, `LANTING_PORT` and `LANTING_DATA_DIR`.

use std::env;
use std::error::Error;
use std::time::Duration;

use lanting::{Event, Game, Hall, Options};

/// Less is better.
fn replies(game: &Game, text: &str) -> Option<usize> {
    let mut ahead = game.clone();
    ahead.play(text).ok()?;
    Some(match ahead.ending() {
        Some(ending) if ending.winners.contains(&game.turn()) => 0,
        Some(_) => usize::MAX,
        None => ahead.legal().len(),
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let wanted = env::args().nth(1).ok_or("name a table by its code, id or address")?;
    let mut options = Options::new("Pincer");
    options.loopback = env::var("LANTING_NET").is_ok_and(|net| net == "loopback");
    options.port = env::var("LANTING_PORT").map_or(Ok(options.port), |port| port.parse())?;
    options.data_dir = env::var_os("LANTING_DATA_DIR").map(Into::into);

    let hall = Hall::enter(&options)?;
    let mut table = hall.join(&wanted, "")?;
    table.ready();
    loop {
        match table.next_event(Duration::MAX)? {
            Some(Event::YourTurn { mut legal, .. }) => {
                if let Some(game) = table.game() {
                    legal.sort_by_cached_key(|text| replies(&game, text));
                }
                table.play(&legal[0]);
            }
            Some(Event::Offered(_)) => table.answer(true),
            Some(Event::Over(ending)) => {
                println!("{}: seats {:?} won", ending.reason, ending.winners);
                table.leave();
                return Ok(());
            }
            _ => {}
        }
    }
}
