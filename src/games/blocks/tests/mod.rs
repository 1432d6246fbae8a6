mod attack;
mod cheats;
mod field;
mod items;
mod modern;
mod network;
mod rerun;
mod round;
mod stalls;
mod strength;

use super::example::{grid, sized_grid};
use super::*;
use crate::games::Team;

const MODERN: &str = "style=modern";
/// An upright bar of four over the leftmost column.
const BAR: Piece = Piece { shape: Shape::I, turns: 3, x: -1, y: 17, glaze: 0 };

fn opening(rules: &[&str], teams: &[Team], seed: u64) -> Opening {
    let teams: Vec<_> = teams.iter().map(|&team| Some(Stance { team, handicap: 0 })).collect();
    Opening::new(&Rules::parse(rules).unwrap(), &teams, seed).unwrap()
}

/// A round just after its countdown, played directly.
struct Bench {
    opening: Opening,
    round: Round,
    news: Vec<Happening>,
}

impl Bench {
    fn new(rules: &[&str], teams: &[Team]) -> Self {
        let opening = opening(rules, teams, 7);
        let mut bench = Self { round: Round::new(&opening), opening, news: Vec::new() };
        let countdown = bench.opening.numbers.countdown;
        (0..teams.len() as u8).for_each(|seat| bench.wait(seat, countdown));
        bench
    }

    fn play(&mut self, seat: Seat, steps: Vec<(u32, Input)>, ticks: u32) {
        let mut played = wire::Confirmed::Played(seat, wire::Stretch { steps, ticks });
        assert!(self.round.confirm(&mut played, &self.opening, &mut self.news));
    }

    fn wait(&mut self, seat: Seat, ticks: u32) {
        self.play(seat, Vec::new(), ticks);
    }

    fn press(&mut self, seat: Seat, input: Input) {
        self.play(seat, vec![(0, input)], 0);
    }

    fn take_all(&mut self, seat: Seat) {
        while let Some(lane) = self.round.lane(seat).filter(|lane| !lane.inbox.is_empty()) {
            self.press(seat, Input::Took(lane.field.taken + 1));
        }
    }

    fn field(&mut self, seat: Seat) -> &mut Field {
        self.round.field_mut(seat)
    }

    fn heap(&mut self, seat: Seat, rows: &[&str]) {
        self.field(seat).grid = sized_grid(self.opening.size(), rows);
    }

    fn drop_bar(&mut self, seat: Seat) {
        self.field(seat).piece = BAR;
        self.press(seat, Input::Drop);
    }
}
