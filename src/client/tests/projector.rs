//! The projector at real tables. Its own time is ours to set, so no test waits for a lag.

use super::*;
use crate::client::projector::{Act, Exhibit, Show, Slide};
use crate::games::junqi::Rank;
use crate::games::scene::Mark;
use crate::net::Password;
use crate::tournament::{Outcome, Plan, Request, System};

/// A projector whose clock stands still.
struct Screen<'a> {
    show: Show,
    now: Instant,
    identity: &'a Identity,
    tournament: Option<TournamentSession>,
}

impl<'a> Screen<'a> {
    fn new(identity: &'a Identity, lag: u8) -> Self {
        let now = Instant::now();
        let mut show = Show::new(now);
        show.lag = lag;
        Self { show, now, identity, tournament: None }
    }

    fn run(&mut self) {
        let Some(session) = &mut self.tournament else {
            return self.show.run_hall(self.now, self.identity);
        };
        while session.poll().is_some() {}
        self.show.run_tournament(self.now, self.identity, session);
    }

    fn pass(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        self.run();
    }

    #[track_caller]
    fn run_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !done(self) {
            assert!(Instant::now() < deadline, "the projector never came to it");
            std::thread::sleep(Duration::from_millis(5));
            self.run();
        }
    }

    fn board(&self) -> Option<Exhibit<'_>> {
        self.show.exhibits(self.identity).into_iter().next()
    }

    fn has(&self, wanted: impl Fn(Exhibit) -> bool) -> bool {
        self.board().is_some_and(wanted)
    }

    /// How many plies are in sight, and whether the result is.
    fn shown(&self) -> (usize, bool) {
        let board = self.board().unwrap();
        assert_eq!(board.is_over, board.plates.iter().any(|plate| plate.points.is_some()));
        (board.reel.position.as_ref().unwrap().plies.len(), board.is_over)
    }
}

/// Plays one of the mover's legal moves. `players` is by seat.
fn play(players: &mut [Session; 2], lots: &mut fastrand::Rng) {
    let mover = &mut players[usize::from(players[0].turn().unwrap())];
    let moves = mover.view().unwrap().legal().into_iter().filter(|text| text != "pass");
    mover.send(Command::Move(lots.choice(moves.collect::<Vec<_>>()).unwrap()));
    players.iter_mut().for_each(|it| drop(until(it, |it| matches!(it, Update::Moved { .. }))));
}

fn begin(people: [&Identity; 2], setup: Setup) -> [Session; 2] {
    let mut first = entered(people[0].host(setup, None, Wish::Seat(0), &[]));
    let mut second = join(people[1], &first);
    start([&mut first, &mut second]);
    [first, second]
}

#[test]
fn no_rank_of_a_junqi_game_reaches_it_with_or_without_a_lag() {
    let (room, mut junqi) = (Room::new(), setup("junqi"));
    junqi.rules.set("players", "2");
    let (a, b) = (room.person("a"), room.person("b"));
    let (mut players, mut lots) = (begin([&a, &b], junqi), fastrand::Rng::with_seed(7));
    // The host's own program, which has every secret, runs the projectors.
    let mut screens = [0, 3].map(|lag| Screen::new(&a, lag));
    let flag = Rank::Flag.name(Lang::En);
    // What anyone can tell from the moves, such as an engineer by its way, is no secret.
    let (c, there) = (room.person("c"), Target::Address(players[0].address().unwrap()));
    let (mut spectator, mut public) = (entered(c.join(there, None, Wish::Watch)), Vec::new());
    let check = |screen: &Screen, public: &[String]| {
        let board = screen.board().unwrap();
        let position = board.reel.position.as_ref().unwrap();
        // A marshal's fall shows its flag to everyone, and no sooner than that fall.
        let has_fallen = position.plies.iter().any(|ply| ply.facts.contains("flag"));
        let mut labels = position.scene.pieces.iter().map(|piece| &piece.label);
        assert!(labels.len() > 8 && labels.all(|it| it.is_empty() || has_fallen && *it == flag));
        assert!(position.notation().iter().zip(public).all(|(shown, known)| shown == known));
    };
    let knows_ranks = |session: &Session, seat| {
        let pieces = session.view().unwrap().scene(Lang::En).pieces;
        pieces.iter().filter(|it| it.seat == seat).all(|it| !it.label.is_empty())
    };
    for plies in 1..=16_usize {
        play(&mut players, &mut lots);
        assert!(knows_ranks(&players[0], 0));
        until(&mut spectator, |update| matches!(update, Update::Moved { .. }));
        public = spectator.view().unwrap().notation(Lang::En);
        for screen in &mut screens {
            let due = plies.saturating_sub(2 * usize::from(screen.show.lag));
            screen.run_until(|it| it.has(|it| it.reel.has_game()) && it.shown().0 == due);
            check(screen, &public);
        }
    }
    // The end shows the players both layouts, which they may use again in the next round.
    players[1].send(Command::Resign);
    until(&mut players[0], is_over);
    assert!(knows_ranks(&players[0], 1));
    for screen in &mut screens {
        screen.run_until(|it| it.has(|it| it.reel.has_ended()));
        for _ in 0..8 {
            check(screen, &public);
            screen.pass(1200);
        }
        assert_eq!(screen.shown(), (17, true));
    }
}

#[test]
fn a_lagging_board_shows_its_last_moves_and_its_result_before_the_rematch() {
    let room = Room::new();
    let (a, b, c) = (room.person("a"), room.person("b"), room.person("c"));
    let mut players = begin([&a, &b], setup("xiangqi"));
    let (mut screen, mut lots) = (Screen::new(&c, 1), fastrand::Rng::with_seed(1));
    (0..5).for_each(|_| play(&mut players, &mut lots));
    screen.run_until(|it| it.has(|it| it.reel.has_game()));
    assert_eq!(screen.shown(), (3, false));
    assert!(screen.has(|it| it.plates.iter().map(|it| it.to_move).eq([false, true])));

    players[1].send(Command::Resign);
    until(&mut players[0], |update| {
        assert!(!matches!(update, Update::Came(_)), "the projector's coming was announced");
        is_over(update)
    });
    until(&mut players[1], is_over);
    start(players.each_mut());
    screen.run_until(|it| it.has(|it| it.reel.has_ended()));
    let mut shown = vec![screen.shown()];
    for _ in 0..3 {
        screen.pass(1200);
        shown.push(screen.shown());
    }
    assert_eq!(shown, [(3, false), (4, false), (5, true), (5, true)]);
    screen.pass(5000);
    screen.run_until(|it| it.shown() == (0, false));
    assert!(screen.has(|it| it.plates[0].name == "b"));
}

#[test]
fn it_leaves_out_tables_with_a_password_or_without_spectators() {
    let room = Room::new();
    let (a, b, c) = (room.person("a"), room.person("b"), room.person("c"));
    let password = || Password::new("secret").unwrap();
    let mut locked = entered(a.host(setup("xiangqi"), password(), Wish::Any, &[]));
    let there = Target::Address(locked.address().unwrap());
    let mut guest = entered(b.join(there, password(), Wish::Any));
    start([&mut locked, &mut guest]);
    let options = Options { watchers: false, ..Options::default() };
    let _closed = begin([&a, &b], Setup { options, ..setup("xiangqi") });
    let open = begin([&a, &b], setup("morris"));
    let mut screen = Screen::new(&c, 0);
    screen.run_until(|_| c.hall().tables.iter().filter(|it| it.summary.playing).count() == 3);
    screen.run();
    let tables: Vec<_> = screen.show.exhibits(&c).iter().map(|it| it.table).collect();
    assert_eq!(tables, [open[0].table().unwrap()]);
}

#[test]
fn a_winning_row_is_shown_with_the_result() {
    let room = Room::new();
    let (a, b) = (room.person("a"), room.person("b"));
    let (mut players, mut screen) = (begin([&a, &b], setup("gomoku")), Screen::new(&a, 0));
    screen.run_until(|it| it.has(|it| it.reel.has_game()));
    for (ply, text) in "h8 a1 h9 a2 h10 a3 h11 a4 h12".split(' ').enumerate() {
        players[ply % 2].send(Command::Move(text.into()));
        players.iter_mut().for_each(|it| drop(until(it, |it| matches!(it, Update::Moved { .. }))));
    }
    screen.run_until(|it| {
        it.pass(20);
        it.has(|it| it.is_over)
    });
    let board = screen.board().unwrap();
    let marks = &board.reel.position.as_ref().unwrap().scene.marks;
    assert_eq!(marks.iter().filter(|it| it.1 == Mark::Winning).count(), 5);
    assert_eq!((screen.shown(), &*board.note), ((9, true), "five in a row"));
}

#[test]
fn a_tournaments_standings_wait_for_the_board_that_lags() {
    end_a_tournament(|_, players| players[0].send(Command::Resign));
}

#[test]
fn the_organisers_ruling_shows_in_place_of_the_game_that_it_calls_off() {
    let outcome = Some(Outcome::Second);
    end_a_tournament(|desk, _| desk.send(Request::Result { round: 0, board: 0, outcome }));
}

/// `end` has the second mover win the only game.
fn end_a_tournament(end: impl Fn(&mut TournamentSession, &mut [Session; 2])) {
    let room = Room::new();
    let (desk, people) = (room.person("desk"), [room.person("a"), room.person("b")]);
    let game = games::find("xiangqi").unwrap();
    let plan = Plan::new(game, Title::default(), Rules::default(), System::Swiss);
    let mut screen = Screen::new(&desk, 1);
    screen.tournament = Some(desk.organise(Plan { rounds: Some(1), ..plan }).unwrap());
    let address = screen.tournament.as_ref().unwrap().address().unwrap();
    let entrants = |it: &Screen| it.show.story.as_ref().map(|it| it.tournament.field().len());
    let mut entries = Vec::new();
    for person in &people {
        let mut entry = person.follow_tournament(Target::Address(address)).unwrap();
        entry.enter(person, Default::default());
        screen.run_until(|it| entry.poll().is_none() && entrants(it) == Some(entries.len() + 1));
        entries.push(entry);
    }
    assert_eq!(screen.show.programme.slide(), Slide::Entrants);
    screen.tournament.as_mut().unwrap().send(Request::Start);
    let mut players = [0, 1].map(|n| {
        screen.run_until(|_| entries[n].poll().is_none() && entries[n].own_table().is_some());
        entered(entries[n].take_seat(&people[n]))
    });
    players.sort_by_key(Session::seat);
    start(players.each_mut());
    screen.run_until(|it| it.show.programme.slide() == Slide::Pairings);
    screen.pass(10_000);
    let mut lots = fastrand::Rng::with_seed(2);
    (0..4).for_each(|_| play(&mut players, &mut lots));
    screen.run_until(|it| it.has(|it| it.reel.has_game()) && it.shown().0 == 2);

    end(screen.tournament.as_mut().unwrap(), &mut players);
    let is_over = |it: &Screen| it.tournament.as_ref().unwrap().tournament().unwrap().is_over();
    screen.run_until(|it| is_over(it) && it.has(|it| it.reel.has_ended()));
    for shown in [(2, false), (3, false), (4, true)] {
        let story = screen.show.story.as_ref().unwrap();
        assert!(story.act != Act::Over && story.standings.iter().all(|row| row.points == 0));
        assert_eq!(screen.shown(), shown);
        screen.pass(1200);
    }
    assert!(screen.has(|it| it.plates.iter().map(|it| it.points).eq([Some(0), Some(2)])));
    screen.pass(5000);
    assert_eq!(screen.show.programme.slide(), Slide::Podium);
    assert_eq!(screen.show.story.as_ref().unwrap().standings[0].points, 2);
    assert!(screen.board().is_none());
}
