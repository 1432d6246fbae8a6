//! Entering, leaving, partners, and who may ask what.

use super::Request::*;
use super::*;

impl Tournament {
    #[track_caller]
    fn come(&mut self, number: u8, name: &str) {
        self.grant(key(number), Enter(named(name))).unwrap();
    }

    fn status(&self, player: PlayerNo) -> Status {
        self.player(player).unwrap().status
    }
}

#[test]
fn each_key_enters_once_and_namesakes_are_numbered() {
    let (mut tournament, long) = (open("xiangqi", System::Swiss), "竹".repeat(16));
    for (number, name) in [(1, "Li"), (1, "Other"), (2, "li"), (3, "LI"), (4, &long), (5, &long)] {
        tournament.come(number, name);
    }
    let cut = "竹".repeat(13) + "(2)";
    assert_eq!(tournament.names(), ["Li", "li(2)", "LI(3)", &long, &cut]);
    let forged = Player { key: Some(ORGANISER), status: Status::Skipping, ..named("X") };
    tournament.grant(key(6), Enter(forged)).unwrap();
    assert_eq!((tournament.player_of(key(6)), tournament.status(5)), (Some(5), Status::In));
    let nameless = Enter(Player::named(Nickname::default()));
    assert_eq!(tournament.refusal(key(7), nameless), "nickname_empty");
}

#[test]
fn a_listed_name_is_taken_over_until_it_has_played() {
    let mut tournament = open("xiangqi", System::Swiss);
    let listed = Player { rating: Some(1800), ..of_team("张三", "一班") };
    tournament.order(Add(vec![listed.clone(), named("李四"), named("王五")]));
    tournament.come(1, "张三");
    assert_eq!(tournament.players[0], Player { key: Some(key(1)), ..listed });
    tournament.order(Withdraw(2));
    tournament.come(2, "王五");
    assert_eq!(tournament.names(), ["张三", "李四", "王五"]);
    tournament.order(Start);
    tournament.come(3, "李四");
    assert_eq!(tournament.names()[3], "李四(2)");
}

#[test]
fn a_list_can_be_pasted_again() {
    let mut tournament = field(System::Swiss, 2);
    let changes = tournament.changes.len();
    tournament.order(Add(vec![named("P0"), named("P1")]));
    assert_eq!(tournament.changes.len(), changes);
    tournament.order(Add(vec![of_team("p1", "二班"), named("P2")]));
    assert_eq!(tournament.names(), ["P0", "P1", "P2"]);
    assert_eq!(tournament.team(1), Some("二班"));
    let full = field(System::Swiss, MOST_PLAYERS);
    assert_eq!(full.refusal(key(1), Enter(named("One more"))), "tournament_full");
}

#[test]
fn the_first_round_seeds_by_rating_and_then_by_entry() {
    let mut tournament = open("xiangqi", System::Swiss);
    let ratings = [("A", None), ("B", Some(1500)), ("C", None), ("D", Some(1900))];
    tournament.order(Add(ratings.map(|(name, rating)| Player { rating, ..named(name) }).into()));
    tournament.order(Start);
    assert_eq!(tournament.names(), ["D", "B", "A", "C"]);
    assert_eq!((tournament.board_of(0), tournament.seat_of(0)), (Some(0), Some(1)));
}

#[test]
fn the_vetted_and_those_put_out_wait_for_the_organiser() {
    let mut tournament = field(System::Swiss, 2);
    tournament.amend(|plan| (plan.vetted, plan.rounds) = (true, Some(3)));
    tournament.come(1, "Guest");
    tournament.come(255, "Organiser");
    assert_eq!(tournament.names(), ["P0", "P1", "Organiser"]);
    assert_eq!(tournament.refusal(key(1), Skip(2, false)), "tournament_not_in");
    tournament.order(Admit(2));
    tournament.amend(|plan| plan.vetted = false);
    tournament.order(Start);
    tournament.order(Withdraw(2));
    tournament.come(1, "Guest");
    assert_eq!(tournament.status(2), Status::Waiting);
    tournament.order(Admit(2));
    assert_eq!(tournament.field().len(), 4);
}

#[test]
fn only_a_swiss_event_takes_latecomers_and_not_in_its_last_round() {
    for system in System::ALL {
        let mut tournament = field(system, 4);
        tournament.play_round(by_seed);
        if system == System::Swiss {
            tournament.come(1, "Late");
            tournament.play_round(by_seed);
            assert_eq!(tournament.card(4)[0], Lot::Absent);
            assert!(tournament.round().unwrap().includes(4));
        }
        tournament.order(Start);
        assert_eq!(tournament.refusal(key(2), Enter(named("Later"))), "tournament_entries_closed");
        assert!(!tournament.poster().takes_entries);
    }
}

#[test]
fn a_skip_lasts_one_round_and_only_in_a_swiss_event() {
    let mut tournament = field(System::Swiss, 4);
    tournament.order(Skip(1, true));
    let mut other = tournament.clone();
    (0..2).for_each(|_| tournament.play_round(by_seed));
    assert_eq!(
        tournament.rounds.iter().map(|it| it.includes(1)).collect::<Vec<_>>(),
        [false, true]
    );
    [2, 3].into_iter().for_each(|player| other.order(Withdraw(player)));
    assert_eq!(other.refusal(ORGANISER, Start), "tournament_too_few");
    other.amend(|plan| plan.system = System::Knockout);
    assert_eq!(other.refusal(ORGANISER, Skip(0, true)), "tournament_swiss_only");
    other.order(Start);
    assert_eq!(other.pairs(), [[0, 1]]);
}

#[test]
fn pairs_form_by_entry_or_by_wish() {
    let mut tournament = open("junqi", System::Swiss);
    (0..).zip(["A", "B", "C", "D", "E"]).for_each(|(at, name)| tournament.come(at, name));
    assert_eq!(tournament.names(), ["A & B", "C & D"]);
    tournament.grant(key(0), Partner(0, 2)).unwrap();
    assert_eq!(tournament.names(), ["A & C", "D & B"]);
    assert_eq!(tournament.refusal(key(4), Partner(4, 2)), "tournament_has_partner");
    assert_eq!(tournament.refusal(key(4), Partner(4, 4)), "tournament_same_player");
    tournament.grant(key(1), Withdraw(1)).unwrap();
    assert_eq!(tournament.names(), ["A & C", "E & D"]);
    tournament.order(Start);
    assert_eq!(tournament.seats(tournament.pairs()[0]), [0, 4, 2, 3]);
    assert_eq!(tournament.refusal(ORGANISER, Partner(0, 3)), "tournament_begun");
    tournament.grant(key(3), Withdraw(3)).unwrap();
    assert_eq!(tournament.board(0).unwrap().outcome(), Some(Outcome::FirstByForfeit));
    assert_eq!(field(System::Swiss, 2).refusal(ORGANISER, Partner(0, 1)), "tournament_no_pairs");
}

#[test]
fn players_ask_only_for_themselves() {
    let mut tournament = open("xiangqi", System::Swiss);
    (0..4).for_each(|at| tournament.come(at, "P"));
    let team = || Nickname::new("一班").unwrap();
    tournament.grant(key(0), Team(0, team())).unwrap();
    tournament.order(Start);
    let others = [
        Withdraw(1),
        Skip(1, true),
        Team(1, team()),
        Partner(1, 0),
        Add(vec![named("X")]),
        Admit(0),
        Replan(tournament.plan.clone()),
        Start,
        Finish,
        Result { round: 0, board: 0, outcome: Some(Outcome::First) },
        Swap(0, 1),
        PairUp(0, 1),
        Announce("Hi".to_owned().into()),
        Pause(true),
        AddTime { board: None, side: None, seconds: 60 },
    ];
    for request in others {
        assert_eq!(tournament.refusal(key(0), request.clone()), "not_organiser", "{request:?}");
    }
    assert_eq!(tournament.refusal(key(0), Team(0, team())), "tournament_begun");
    assert_eq!(tournament.refusal(key(0), Withdraw(9)), "tournament_no_player");
    tournament.order(Team(1, team()));
    tournament.grant(key(0), Skip(0, true)).unwrap();
    tournament.grant(key(1), Withdraw(1)).unwrap();
    assert_eq!([0, 1].map(|it| tournament.status(it)), [Status::Skipping, Status::Withdrawn]);
}
