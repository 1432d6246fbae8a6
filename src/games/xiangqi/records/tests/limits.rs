//! Texts that would take too long or too much memory, were any step more than linear.

use super::{OPENING, game, games, lines};

#[test]
fn a_game_past_a_limit_is_refused_and_the_next_is_read() {
    let next = "\n[Event \"next\"] h2e2";
    let too_long = "h0g2 h9g7 g2h0 g7h9 ".repeat(25_001);
    assert_eq!(lines(too_long + next), ["record_too_long 100000", "h2e2"]);
    let wordy = format!("h2e2 {{{}}}{next}", "x".repeat(17 << 20));
    assert_eq!(lines(wordy), ["record_too_wordy 16", "h2e2"]);
    for part in ["(", "{}", "(h2e2"] {
        let text = format!("1. h2e2 {}{next}", part.repeat(600_000));
        assert!(lines(&text)[0].starts_with("record_too_") && lines(&text)[1] == "h2e2", "{part}");
    }
}

#[test]
fn more_unnumbered_games_than_one_game_has_room_for_are_all_read() {
    let all = games(format!("{OPENING} i0h0 b9c7\n").repeat(90_000));
    assert_eq!(all.len(), 90_000);
    assert!(all.iter().all(|game| game.as_ref().is_ok_and(|game| game.steps.len() == 7)));
}

#[test]
fn long_runs_of_anything_are_passed_in_one_go() {
    let blank_title = format!("[Title \"{}\"]\n{}", " ".repeat(1 << 20), "prose\n".repeat(200_000));
    let runs = ["[a \"", "a1/", "红方：", "1 ", "* ", "[x \"y\"]", "<b", "a"]
        .map(|run| run.repeat(200_000));
    for text in runs.into_iter().chain([blank_title]) {
        let all = games(format!("{text}>\n*\n[Game \"Chinese Chess\"]\n1. h2e2 h9g7"));
        assert_eq!(all.last().unwrap().as_ref().unwrap().steps.len(), 3, "{}", &text[..9]);
    }
    assert_eq!(game(format!("{}h2e2", "[x \"y\"]".repeat(300))).faults[0].code, "record_many_tags");
}
