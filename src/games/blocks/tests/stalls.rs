//! A player whose link stalls, or whose host holds the round, in virtual time.

use super::*;
use crate::games::blocks::judge::Judge;
use crate::games::{Missed, Stall};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Link {
    Sound,
    /// Messages wait: those to the host, those from it, or both.
    NoUp,
    NoDown,
    Neither,
    /// Messages are lost, and a snapshot follows.
    Cut,
}

/// Seat 0 is watched, and the others idle on sound links.
struct Trial {
    judge: Judge,
    players: Vec<Player>,
    now: u64,
    /// The host's time, which stands still while it holds the round.
    hosts_time: u64,
    held: bool,
    steps_while_held: bool,
    up: Vec<Vec<u8>>,
    down: Vec<Vec<u8>>,
    was_cut: bool,
    told: Vec<Stall>,
}

const NOTHING_LOST: [Stall; 2] = [
    Stall::Frozen,
    Stall::Thawed(Missed {
        seconds: 0,
        pieces_fell: 0,
        placements_lost: 0,
        rows_received: false,
        out: false,
    }),
];

impl Trial {
    /// A second after the countdown.
    fn new(seats: u8) -> Self {
        let opening = opening(&[], &vec![0; seats.into()], 1);
        let judge = Judge::new(opening.clone(), 0);
        let mut players: Vec<_> =
            (0..seats).map(|seat| Player::new(opening.clone(), Some(seat))).collect();
        players.iter_mut().for_each(|player| player.receive(0, &judge.snapshot()).unwrap());
        let mut trial = Self {
            judge,
            players,
            now: 0,
            hosts_time: 0,
            held: false,
            steps_while_held: false,
            up: Vec::new(),
            down: Vec::new(),
            was_cut: false,
            told: Vec::new(),
        };
        trial.run(4000, Link::Sound);
        trial
    }

    fn run(&mut self, ms: u64, link: Link) {
        (0..ms / 10).for_each(|_| self.frame(link));
    }

    fn frame(&mut self, link: Link) {
        self.now += 10;
        self.hosts_time += if self.held { 0 } else { 10 };
        let now = self.now;
        if std::mem::replace(&mut self.was_cut, link == Link::Cut) {
            (self.up, self.down) = (Vec::new(), vec![self.judge.snapshot()]);
        }
        if now.is_multiple_of(50) && (!self.held || self.steps_while_held) {
            let batch = self.judge.step(self.hosts_time);
            self.players[1..].iter_mut().for_each(|it| it.receive(now, &batch.bytes).unwrap());
            self.down.push(batch.bytes);
        }
        if matches!(link, Link::Sound | Link::NoUp) {
            self.down.drain(..).for_each(|bytes| self.players[0].receive(now, &bytes).unwrap());
        }
        self.up.extend(self.players[0].advance(now));
        if matches!(link, Link::Sound | Link::NoDown) {
            self.up.drain(..).for_each(|bytes| self.judge.receive(0, &bytes));
        }
        for (seat, player) in (0..).zip(&mut self.players).skip(1) {
            player.advance(now).into_iter().for_each(|bytes| self.judge.receive(seat, &bytes));
        }
        self.told.extend(std::iter::from_fn(|| self.players[0].take_stall()));
    }

    /// Places a piece off the middle, where none would fall by itself.
    fn place(&mut self) {
        for input in [Input::Left, Input::Left, Input::Left, Input::Drop] {
            self.players[0].key(Key::Tap(input), true);
        }
    }

    fn own(&self) -> Field {
        self.players[0].field(0).unwrap().clone()
    }

    /// How often the host has taken the field over, and the pieces in it.
    fn at_host(&self) -> (u32, u32) {
        let lane = self.judge.round.lane(0).unwrap();
        (lane.era, lane.field.counts.pieces)
    }

    #[track_caller]
    fn missed(&self) -> Missed {
        match self.told[..] {
            [Stall::Frozen, Stall::Thawed(missed)] => missed,
            _ => panic!("{:?}", self.told),
        }
    }

    #[track_caller]
    fn assert_plays_on(&mut self) {
        let (era, pieces) = self.at_host();
        self.place();
        self.run(200, Link::Sound);
        assert_eq!(self.at_host(), (era, pieces + 1));
        assert!(self.own().tick.abs_diff(self.judge.round.clock) <= 3);
    }
}

const STALLS: [Link; 4] = [Link::NoUp, Link::NoDown, Link::Neither, Link::Cut];

#[test]
fn keys_act_at_once_until_a_takeover_is_near_and_then_the_field_stands() {
    for link in STALLS {
        let mut trial = Trial::new(2);
        trial.run(1300, link);
        trial.place();
        assert_eq!((trial.own().counts.pieces, trial.told.len()), (1, 0), "{link:?}");
        trial.run(300, link);
        let frozen = trial.own();
        trial.place();
        trial.run(250, link);
        assert_eq!((trial.own(), &trial.told[..]), (frozen, &[Stall::Frozen][..]), "{link:?}");
    }
}

#[test]
fn a_stall_that_ends_in_time_loses_nothing() {
    for (link, ms) in STALLS.into_iter().flat_map(|it| [600, 1000, 1600, 1800].map(|ms| (it, ms))) {
        let mut trial = Trial::new(2);
        for _ in 0..2 {
            trial.run(ms / 4, link);
            trial.place();
        }
        trial.run(ms / 2, link);
        trial.run(3000, Link::Sound);
        assert_eq!(trial.at_host(), (0, 2), "{link:?} {ms}");
        assert_eq!(trial.told, NOTHING_LOST[..if ms > 1500 { 2 } else { 0 }], "{link:?} {ms}");
        trial.assert_plays_on();
    }
}

#[test]
fn a_long_stall_is_told_once_with_what_it_cost() {
    for link in STALLS {
        let mut trial = Trial::new(2);
        trial.place();
        trial.run(200, Link::Sound);
        trial.run(700, link);
        trial.place();
        trial.run(300, link);
        trial.place();
        trial.run(19_000, link);
        trial.run(1000, Link::Sound);
        let missed = trial.missed();
        assert_eq!(
            missed,
            Missed { seconds: 20, pieces_fell: 1, placements_lost: 2, ..Missed::default() },
            "{link:?}"
        );
        assert_eq!(trial.at_host().1, 2);
        trial.assert_plays_on();
    }
}

#[test]
fn a_placement_that_arrived_unconfirmed_is_not_called_lost_even_under_new_rows() {
    let mut trial = Trial::new(2);
    trial.judge.round.field_mut(1).strip.push_back(Item::Plus2);
    trial.players[1] = Player::new(trial.players[0].opening().clone(), Some(1));
    trial.players[1].receive(trial.now, &trial.judge.snapshot()).unwrap();
    trial.place();
    trial.run(200, Link::NoDown);
    trial.place();
    trial.players[1].key(Key::Tap(Input::Use(0)), true);
    trial.run(9800, Link::Cut);
    trial.run(1000, Link::Sound);
    assert_eq!(
        trial.missed(),
        Missed { seconds: 10, placements_lost: 1, rows_received: true, ..Missed::default() }
    );
}

#[test]
fn the_rubble_of_a_wipe_is_no_row_received() {
    let mut trial = Trial::new(2);
    trial.run(3000, Link::Cut);
    trial.judge.round.field_mut(0).grid.set(0, 0, Cell::Rubble);
    trial.run(1000, Link::Sound);
    assert!(!trial.missed().rows_received);
}

#[test]
fn a_player_who_went_out_meanwhile_is_told_so() {
    let mut trial = Trial::new(2);
    for _ in 0..3 {
        trial.players[0].key(Key::Tap(Input::Drop), true);
        trial.run(200, Link::Sound);
    }
    while trial.judge.is_in(0) {
        trial.run(1000, Link::Cut);
    }
    trial.run(100, Link::Sound);
    let missed = trial.missed();
    assert_eq!((missed.out, missed.pieces_fell + 3), (true, trial.at_host().1));
}

#[test]
fn a_takeover_that_voids_a_placement_is_told_even_without_a_stall() {
    let mut trial = Trial::new(2);
    trial.place();
    trial.judge.receive(0, &[0xFF; 20]);
    trial.run(1000, Link::Sound);
    assert_eq!(trial.missed().placements_lost, 1);
}

#[test]
fn a_held_round_freezes_and_then_goes_on_with_the_clock() {
    // The host's own player keeps the link.
    for link in [Link::Sound, Link::Neither, Link::Cut] {
        for (ms, steps) in [(800, false), (3000, false), (15_000, false), (15_000, true)] {
            let mut trial = Trial::new(2);
            (trial.held, trial.steps_while_held) = (true, steps);
            trial.run(700, link);
            trial.place();
            trial.run(ms - 700, link);
            assert_eq!(trial.told.len(), usize::from(ms > 1500), "{link:?} {ms}");
            trial.held = false;
            trial.run(2000, Link::Sound);
            assert_eq!((trial.at_host(), &trial.told[..]), ((0, 1), &NOTHING_LOST[..]), "{ms}");
            trial.assert_plays_on();
        }
    }
}

#[test]
fn a_key_held_through_a_stall_does_not_act_for_the_time_made_up() {
    let [mut idle, mut pressing] = [Trial::new(2), Trial::new(2)];
    for (trial, pressed) in [(&mut idle, false), (&mut pressing, true)] {
        trial.run(1600, Link::NoDown);
        trial.players[0].key(Key::Down, pressed);
        trial.run(600, Link::NoDown);
        while trial.told.len() < 2 && trial.now < 10_000 {
            trial.frame(Link::Sound);
        }
        assert_eq!(trial.told, NOTHING_LOST);
    }
    assert_eq!(idle.own(), pressing.own());
}

#[test]
fn practice_never_freezes() {
    let mut trial = Trial::new(1);
    trial.run(5000, Link::Neither);
    trial.place();
    assert_eq!((trial.own().tick, trial.own().counts.pieces, trial.told.len()), (540, 1, 0));
}
