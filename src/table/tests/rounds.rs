//! Every real-time game: what the table does around the game's own messages.

use std::time::Duration;

use super::rig::{HOST, Rig};
use crate::games::{CATALOGUE, Follower, Level, Verdict};
use crate::table::*;

/// Three seated and one watching, at a table with room for more.
fn table() -> Rig {
    let game = CATALOGUE.iter().find(|game| game.live().is_some()).unwrap();
    let mut rig = Rig::new(game.id(), &[], Options::default());
    [Wish::Any, Wish::Seat(4), Wish::Watch].into_iter().for_each(|wish| _ = rig.join("棋友", wish));
    rig
}

/// The members' rounds, fed from the rig and played by the computer.
struct Rounds {
    followers: Vec<Box<dyn Follower>>,
    now: u64,
}

impl Rounds {
    fn start(rig: &mut Rig) -> Self {
        rig.members.iter_mut().for_each(|member| member.news.clear());
        rig.all_ready();
        let (state, live) = (rig.state(), rig.state().game.live().unwrap());
        let follower =
            |who| live.follower(&rig.game().opening, state.seat_of(super::rig::id(who))).unwrap();
        let mut followers: Vec<_> = (0..rig.members.len()).map(follower).collect();
        (0..).zip(&mut followers).for_each(|(seed, round)| round.autoplay(Level::Skill(4), seed));
        Self { followers, now: 0 }
    }

    fn run(&mut self, rig: &mut Rig, ms: u64) {
        for _ in 0..ms / 25 {
            self.now += 25;
            rig.now += Duration::from_millis(25);
            rig.host.handle_timeout(rig.now);
            rig.settle();
            for (member, round) in rig.members.iter_mut().zip(&mut self.followers) {
                for news in member.news.drain(..) {
                    if let News::Stream { bytes, .. } = news {
                        round.receive(self.now, &bytes).unwrap();
                    }
                }
                round.advance(self.now).into_iter().for_each(|bytes| member.guest.stream(bytes));
            }
        }
    }

    fn agree(&self) -> bool {
        self.followers.iter().all(|round| round.position() == self.followers[0].position())
    }
}

#[test]
fn a_round_needs_two_sides_but_not_every_seat() {
    let mut rig = table();
    rig.refuses(1, Action::Team(0, 1), "not_your_seat");
    rig.refuses(1, Action::Team(1, 9), "no_such_team");
    for (who, seat) in [(HOST, 0), (1, 1), (2, 4)] {
        rig.act(who, Action::Team(seat, 1)).unwrap();
    }
    rig.all_ready();
    assert!(rig.state().latest.is_none());
    rig.act(1, Action::Team(1, 2)).unwrap();
    assert!(rig.state().latest.is_none());
    rig.act(1, Action::Ready(true)).unwrap();
    assert_eq!(rig.game().players.iter().flatten().count(), 3);
    rig.refuses(3, Action::Sit(2), "game_running");
    rig.refuses(1, Action::Move("left".into()), "no_turns");
    rig.refuses(1, Action::Offer(OfferKind::Draw), "no_turns");
}

#[test]
fn fallen_teammates_win_too_and_the_table_keeps_the_score() {
    let mut rig = table();
    rig.act(1, Action::Standing(crate::table::Standing::Points(500))).unwrap();
    [(HOST, 0), (1, 1)]
        .into_iter()
        .for_each(|(who, seat)| rig.act(who, Action::Team(seat, 1)).unwrap());
    for round in 1..=2 {
        let mut rounds = Rounds::start(&mut rig);
        rig.act(HOST, Action::Resign).unwrap();
        rig.refuses(HOST, Action::Resign, "seat_out");
        rounds.run(&mut rig, 500);
        rig.act(2, Action::Resign).unwrap();
        rounds.run(&mut rig, 500);
        assert_eq!(
            (&rig.game().ending.as_ref().unwrap().winners, rounds.agree()),
            (&vec![0, 1], true)
        );
        let score = |seat| {
            rig.state()
                .seated(seat)
                .map(|s| (s.standing.points(), s.tonight.wins, s.tonight.losses))
        };
        assert_eq!(
            [score(1), score(4)],
            [Some((500 + 5 * round, round as u32, 0)), Some((-10 * round, 0, round as u32))]
        );
    }
}

#[test]
fn a_slow_reader_gets_a_snapshot_and_a_returning_guest_plays_on() {
    let mut rig = table();
    let mut rounds = Rounds::start(&mut rig);
    rounds.run(&mut rig, 6000);
    let logged = rig.journal.len();
    let (slow, slow_round) = (rig.members.pop().unwrap(), rounds.followers.pop().unwrap());
    rounds.run(&mut rig, 4000);
    assert_eq!(rig.journal.len(), logged, "streams are not logged");
    let received = slow.received.len();
    rig.members.push(slow);
    rounds.followers.push(slow_round);
    rounds.run(&mut rig, 25);
    assert!(rounds.agree() && rig.members[3].received.len() < received + 4);

    rig.cut(1);
    rounds.run(&mut rig, 3000);
    rig.connect(1);
    rounds.run(&mut rig, 500);
    let pieces = |rounds: &Rounds| {
        let figures = rounds.followers[HOST].figures(1);
        figures.iter().find(|(name, _)| *name == "pieces").and_then(|it| it.1.as_u64()).unwrap()
    };
    let before = pieces(&rounds);
    rounds.run(&mut rig, 5000);
    assert!(rounds.agree() && pieces(&rounds) > before + 3);

    rig.act(HOST, Action::Leave).unwrap();
    let ending =
        rig.members[1].state.as_ref().and_then(|state| state.latest.as_ref()?.ending.clone());
    assert_eq!(ending.unwrap().verdict, Verdict::Void);
}
