//! The referee, on small positions.

use super::{point, referee, rules};
use crate::games::junqi::{Board, Junqi, Point, Rank};
use crate::games::{Clock, Ending, Game, Referee, Rules};

/// Four seats that each have a flag and a piece that can move, and `extra` pieces besides.
fn four(extra: [&str; 4]) -> Box<dyn Referee> {
    let seats = ["Fh1,2k1", "Fq8,2q11", "Fj17,2g17", "Fa10,2a7"].into_iter().zip(extra);
    let seats = seats.map(|(usual, extra)| format!("5:{usual},{extra}"));
    let seats: Vec<_> = seats.map(|seat| seat.trim_end_matches(',').to_owned()).collect();
    referee(&format!("{} 0 0", seats.join("/")))
}

fn facts(referee: &mut dyn Referee, text: &str) -> String {
    referee.play(text).map_or_else(|why| why.code, |ply| ply.facts)
}

#[test]
fn the_board_has_its_points_and_lines() {
    assert_eq!((Point::all().count(), Board::Cross.lines().len()), (129, 18));
    for at in Point::all() {
        assert_eq!(point(&at.to_string()), at);
        assert!((0..4).all(|arm| at.seen_from(arm).turned(arm) == at));
    }
    let corners = [0, 1, 2, 3].map(|arm| Point::of_cell(arm, 0).to_string());
    assert_eq!(corners, ["g6", "l7", "k12", "f11"]);
}

#[test]
fn every_pair_fights_as_the_table_says() {
    let table = [
        // Against 987654321BMF.
        ('9', "=WWWWWWWW=LW"),
        ('8', "L=WWWWWWW=LW"),
        ('7', "LL=WWWWWW=LW"),
        ('6', "LLL=WWWWW=LW"),
        ('5', "LLLL=WWWW=LW"),
        ('4', "LLLLL=WWW=LW"),
        ('3', "LLLLLL=WW=LW"),
        ('2', "LLLLLLL=W=LW"),
        ('1', "LLLLLLLL==WW"),
        ('B', "============"),
    ];
    for (attacker, row) in table {
        for (defender, sign) in Rank::ALL.map(Rank::letter).into_iter().zip(row.chars()) {
            let mut game = four([&format!("{attacker}i9"), &format!("{defender}k9"), "", ""]);
            let (outcome, left) = match sign {
                'W' => ("win", Some(format!("{attacker}k9"))),
                'L' => ("lose", Some(format!("{defender}k9"))),
                _ => ("both", None),
            };
            assert_eq!(
                game.play("i9-k9").unwrap().outcome(),
                Some(outcome),
                "{attacker}{defender}"
            );
            let position = game.position();
            assert_eq!(position.find("k9").map(|at| &position[at - 1..at + 2]), left.as_deref());
        }
    }
}

#[test]
fn each_illegal_move_has_its_reason() {
    let cases = [
        ("g2-b7", "move"),
        ("g2-g16", "move"),
        ("g2-h3", "junqi_in_camp"),
        ("g2-i7", "junqi_no_turning"),
        ("g2-i2", "junqi_blocked"),
        ("g2-h2", "junqi_own_piece"),
        ("g2-g2", "junqi_no_step"),
        ("g2-h4", "junqi_too_far"),
        ("k6-p11", "move"),
        ("k6-j5", "junqi_own_piece"),
        ("k6-i9", "junqi_ally_piece"),
        ("k6-k1", "junqi_own_piece"),
        ("j5-i4", "move"),
        ("j5-j3", "junqi_too_far"),
        ("h2-i2", "junqi_immobile"),
        ("h1-g1", "junqi_immobile"),
        ("j1-j2", "junqi_in_headquarters"),
        ("i7-i6", "junqi_no_piece"),
        ("i9-i7", "junqi_not_your_piece"),
        ("q8-p8", "junqi_not_your_piece"),
        ("h7-h6", "junqi_no_point"),
        ("hello", "junqi_move_syntax"),
        (" Ｇ２－G3 ", "move"),
    ];
    for (text, due) in cases {
        let mut game = four(["7g2,Mh2,1k6,3j5,4j1", "3h3", "3i9", ""]);
        let before = game.position();
        assert_eq!(facts(&mut *game, text), due, "{text}");
        assert_eq!(game.position() == before, due != "move", "{text}");
    }
}

#[test]
fn an_arc_skips_the_centre_and_is_entered_only_along_its_line() {
    assert_eq!(facts(&mut *four(["7g5", "3g7", "", ""]), "g5-e7"), "move");
    assert_eq!(facts(&mut *four(["7h6", "", "", ""]), "h6-f7"), "junqi_no_turning");
    assert_eq!(facts(&mut *four(["7g6", "", "", ""]), "g6-f8"), "junqi_no_turning");
    assert_eq!(facts(&mut *four(["1h6", "3g6", "3i6", ""]), "h6-i7"), "junqi_blocked");
}

#[test]
fn a_fallen_marshal_shows_its_flag() {
    assert_eq!(facts(&mut *four(["9i9", "9k9", "", ""]), "i9-k9"), "both flag:0:h1 flag:1:q8");
    assert_eq!(facts(&mut *four(["Bi9", "9k9", "", ""]), "i9-k9"), "both flag:1:q8");
    assert_eq!(facts(&mut *four(["9p9", "Mp10", "", ""]), "p9-p10"), "lose flag:0:h1");
    assert_eq!(facts(&mut *four(["9i9", "8k9", "", ""]), "i9-k9"), "win");
}

#[test]
fn a_team_loses_when_both_are_out() {
    let mut game = four(["Bp8", "", "3b10", ""]);
    assert_eq!(facts(&mut *game, "p8-q8"), "both out:1:flag");
    assert_eq!((game.turn(), game.is_in(1), game.ending()), (2, false, None));
    assert_eq!(game.position().split('/').nth(1), Some("flag"));
    assert_eq!(facts(&mut *game, "b10-a10"), "win out:3:flag");
    assert_eq!(game.ending(), Some(Ending::win("flag", vec![0, 2])));
    assert_eq!((facts(&mut *game, "pass"), game.legal()), ("junqi_over".into(), Vec::new()));
}

#[test]
fn the_defender_is_tested_for_moves_before_the_mover() {
    let mut game = referee("5:Fh1,3i9/5:Fj17,3i11 0 0");
    assert_eq!(facts(&mut *game, "i9-i11"), "both out:1:no_moves");
    assert_eq!(game.ending(), Some(Ending::win("no_moves", vec![0])));
    let mut game = referee("5:Fh1,3i9/5:Fq8,3k9/5:Fj17,2g17/5:Fa10,2a7 0 0");
    assert_eq!(facts(&mut *game, "i9-k9"), "both out:1:no_moves out:0:no_moves");
    assert_eq!(facts(&mut *referee("5:Fh1,3j2/5:Fj17,3i11 0 0"), "j2-j1"), "move out:0:no_moves");
}

#[test]
fn a_seat_that_faces_only_a_camp_stays_in_and_must_pass() {
    let mut game = referee("5:Fh1,3h2,Mg2,Mi2,4i9/5:Fj17,3h3,4i11 1 0");
    assert_eq!(game.forced(), None);
    assert_eq!(facts(&mut *game, "i11-i9"), "both");
    assert_eq!((game.forced().unwrap(), game.legal()), ("pass".into(), vec!["pass".into()]));
}

#[test]
fn the_fifth_timeout_or_pass_puts_a_seat_out() {
    let mut game = referee("5:Fh1,3i7/5:Fj17,3i11 0 0");
    for _ in 0..4 {
        assert_eq!(game.time_out().unwrap().facts, "pass timeout");
        assert_eq!(facts(&mut *game, "pass"), "pass");
    }
    assert_eq!(game.time_out().unwrap().facts, "pass timeout out:0:timeouts");
    assert_eq!(game.ending(), Some(Ending::win("timeouts", vec![1])));
}

#[test]
fn resigning_out_of_turn_leaves_the_turn_alone() {
    let mut game = four([""; 4]);
    assert_eq!(game.resign(1).unwrap().facts, "resign out:1:resign");
    assert_eq!((game.turn(), game.resign(1), game.resign(9)), (0, None, None));
    assert_eq!((game.play("resign").unwrap().seat, game.turn()), (0, 2));
    game.resign(3).unwrap();
    assert_eq!(game.ending(), Some(Ending::win("resign", vec![0, 2])));
}

#[test]
fn the_71st_quiet_move_draws() {
    let late = || referee("5:Fh1,3i7/5:Fj17,2i11,2g17 0 69");
    let mut game = late();
    for text in ["i7-i9", "pass", "pass"] {
        game.play(text).unwrap();
    }
    assert_eq!(game.ending(), None);
    game.play("i11-i12").unwrap();
    assert_eq!(game.ending(), Some(Ending::draw("no_fight")));
    let mut game = late();
    assert_eq!([facts(&mut *game, "i7-i9"), facts(&mut *game, "i11-i9")], ["move", "lose"]);
    assert!(game.ending().is_none() && game.position().ends_with(" 0 0"));
}

#[test]
fn perft_counts_what_playing_reaches() {
    let start = Junqi.referee(&rules(2), None).unwrap();
    let after = |text: &String| {
        let mut game = referee(&start.position());
        game.play(text).unwrap();
        game.legal().len() as u64
    };
    assert_eq!(start.perft(2), start.legal().iter().map(after).sum::<u64>());
    // Of a corner's two roads, one leads into the headquarters and ends the game.
    assert_eq!(referee("5:Fh1,3k1/5:Fj17,3g17 0 0").perft(2), 2);
    // An engineer alone reaches the 72 other rail points.
    assert_eq!(referee("5:Fh1,1i9/5:Fj17,3g17 0 0").perft(1), 72);
}

#[test]
fn rules_and_positions_are_read_or_refused() {
    let clock = |pair| Junqi.terms(&Rules::parse([pair]).unwrap()).map(|terms| terms.clock);
    assert_eq!(clock("sight=team"), Ok(Clock::PerMove { ms: 30_000 }));
    assert_eq!(clock("move-seconds=0.5"), Ok(Clock::PerMove { ms: 500 }));
    assert_eq!(clock("move-seconds=off"), Ok(Clock::Off));
    for bad in ["move-seconds=0", "move-seconds=NaN", "move-seconds=1e9", "move-seconds="] {
        assert_eq!(clock(bad).unwrap_err().code, "junqi_move_seconds");
    }
    let layout = &super::random_layouts(1, 0)[0];
    let cases = [
        (format!("{layout}/{layout}"), "junqi_position_syntax"),
        (format!("{layout} 0"), "junqi_position_seats"),
        (format!("{layout}/{layout} 2"), "no_such_seat"),
        (format!("{layout}/9 0"), "junqi_layout_length"),
        ("5:Fh1,3i9/5:3i9 0 0".into(), "junqi_position_syntax"),
        ("5:Fh1,3i9/5:?i11 0 0".into(), "junqi_position_syntax"),
    ];
    for (text, code) in cases {
        assert_eq!(Junqi.referee(&rules(2), Some(&text)).err().unwrap().code, code, "{text}");
    }
}
