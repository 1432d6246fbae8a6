mod layouts;
mod real;
mod rebuilding;
mod rules;
mod story;
mod two_sided;
mod views;

use super::{Battle, Junqi, Layout, Point, players};
use crate::games::{Game, Layouts, Referee, Rules, Seat, View};

fn rules(seats: usize) -> Rules {
    Rules::parse([format!("players={seats}")]).unwrap()
}

fn point(text: &str) -> Point {
    Point::parse(text).unwrap()
}

/// A referee at a position, for as many players as it names.
fn referee(position: &str) -> Box<dyn Referee> {
    Junqi.referee(&rules(position.split('/').count()), Some(position)).unwrap()
}

fn deal(layouts: &[String], first: Seat) -> Box<dyn Referee> {
    let texts: Vec<_> = layouts.iter().map(String::as_str).collect();
    Junqi.deal(&rules(layouts.len()), &texts, first).unwrap()
}

/// The game of a viewer who is shown the layouts of `seen`.
fn viewer(layouts: &[String], first: Seat, seen: impl IntoIterator<Item = Seat>) -> Battle {
    let mut view = Battle::new(players(&rules(layouts.len())), first);
    seen.into_iter().for_each(|seat| view.learn(seat, &layouts[usize::from(seat)]).unwrap());
    view
}

fn random_layouts(seats: u64, seed: u64) -> Vec<String> {
    (0..seats).map(|seat| Layout::random(seed * 4 + seat).to_string()).collect()
}
