//! Cheng San Qi at a table, through the real program on this computer's loopback.

use crate::support::{Loopback, Peer};
use serde_json::{Value, json};

/// Eight rounds of placing, in which the first player takes four pieces.
const OPENING: &str = "a1 a7 d1 d6 g1xa7 e5 b2 g4 c3xg4 c5 d2 f4 d3xc5 b6 f2xb6 d7";

/// The two seats of a game that has started.
struct Table {
    players: [Peer; 2],
    turn: usize,
    moves: Vec<String>,
}

impl Table {
    fn open(hall: &Loopback, variant: &str) -> Self {
        let mut host = hall.start(&format!("host morris --rule variant={variant}"));
        host.expect("joined");
        let mut players = [host, hall.start("join 127.0.0.1")];
        players[1].expect("joined");
        players.iter_mut().for_each(|player| player.send("ready"));
        let mut table = Self { players, turn: 0, moves: Vec::new() };
        table.await_turn();
        table
    }

    fn await_turn(&mut self) {
        let [seat, same] = self.players.each_mut().map(|it| it.expect("turn")["seat"].clone());
        assert_eq!(seat, same);
        self.turn = seat.as_u64().unwrap() as usize;
    }

    fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            self.players[self.turn].send(&format!("move {text}"));
            let [moved, same] = self.players.each_mut().map(|player| player.expect("moved"));
            assert_eq!((&moved["move"], &moved), (&json!(text), &same));
            self.moves.push(text.to_owned());
            self.await_turn();
        }
    }

    /// Has `seat` take back so many moves, and returns the position to which both come.
    fn undo(&mut self, seat: usize, count: usize) -> String {
        self.players[seat].send("offer undo");
        self.players[1 - seat].expect("offer");
        self.players[1 - seat].send("accept");
        self.moves.truncate(self.moves.len() - count);
        let [state, same] = self.players.each_mut().map(|player| player.expect("state"));
        assert_eq!((&state["moves"], &state["position"]), (&json!(self.moves), &same["position"]));
        self.await_turn();
        assert_eq!(self.turn, seat);
        state["position"].as_str().unwrap().to_owned()
    }
}

#[test]
fn an_undo_gives_back_a_captured_piece_and_opens_its_point() {
    let hall = Loopback::new();
    let mut table = Table::open(&hall, "chengsan");
    table.play("a1 a7 d1 d6 g1xa7");
    assert_eq!(table.players[1].refusal("move a7"), "morris_blocked");
    table.play("e5");
    assert_eq!(table.undo(0, 2), "o../.o./.../....../.../.../xx. 0 7 7 0");
    table.play("g1xd6");
    assert_eq!(table.players[1].refusal("move a7"), "morris_occupied");
}

#[test]
fn an_undo_across_the_change_of_phase_brings_back_the_hand_and_the_blocked_points() {
    let hall = Loopback::new();
    let mut table = Table::open(&hall, "chengsan");
    table.play(OPENING);
    table.play("e3xf4 d5 a1-a4");
    assert_eq!(table.undo(1, 2), "#o./#o./#.o/....##/xxx/xxx/xxx 1 0 1 0");
    assert_eq!(table.players[1].refusal("move d6-f6"), "morris_must_place");
    assert_eq!(table.players[1].refusal("move c5"), "morris_blocked");
    table.play("g7 a1-a4 d7-a7");
}

#[test]
fn in_dasan_the_second_players_two_moves_running_are_undone_one_at_a_time() {
    let hall = Loopback::new();
    let mut table = Table::open(&hall, "dasan");
    table.play(OPENING);
    table.play("e3xd7xf4 d5 a4 g7 f6 b4 c4 e4");
    assert_eq!(table.players[0].refusal("move a4-a7"), "not_your_turn");
    table.play("d5-c5 a4-a7");
    assert_eq!(table.undo(1, 2), "..o/.ox/.oo/xoxo../xxx/xxx/xxx 1 0 0 0");
    assert_eq!(table.undo(1, 1), "##o/#ox/#oo/xox.##/xxx/xxx/xxx 1 0 1 0");
    table.play("e4 e4-f4");
    assert_eq!(table.undo(0, 3), "##o/#ox/#oo/xo..##/xxx/xxx/xxx 0 1 1 0");
}

#[test]
fn both_sides_agree_on_random_games_in_every_variant() {
    for rules in [
        "variant=chengsan",
        "variant=dasan",
        "variant=nine",
        "variant=twelve",
        "diagonals=off --rule all-in-mills=take --rule clock=10+5",
    ] {
        let hall = Loopback::new();
        let mut host = hall.start(&format!("host morris --rule {rules} --auto random --games 3"));
        host.expect("joined");
        let mut guest = hall.start("join 127.0.0.1 --auto random --games 3");
        assert_eq!((guest.finish(), host.finish()), (Some(0), Some(0)), "{rules}");
        assert_eq!(guest.all("moved"), host.all("moved"), "{rules}");
        let [ours, theirs] = [&host, &guest].map(|peer| {
            assert!(peer.all("refused").is_empty(), "{rules}");
            let result = |over: &Value| json!([over["winners"], over["result"], over["reason"]]);
            peer.all("over").into_iter().map(result).collect::<Vec<_>>()
        });
        assert_eq!((ours.len(), &ours), (3, &theirs), "{rules}");
        let on_the_board = ["two_pieces", "blockade", "full_board", "repetition", "idle_slides"];
        assert!(ours.iter().all(|result| on_the_board.iter().any(|code| result[2] == *code)));
    }
}
