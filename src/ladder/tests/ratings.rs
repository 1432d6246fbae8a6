//! Which results count, and for whom.

use super::book_of;
use crate::games::{self, Game};
use crate::ladder::DAY;
use crate::ladder::samples::*;
use crate::store::ledger::Ladder;

const HOUR: u64 = DAY / 24;

fn game(id: &str) -> &'static dyn Game {
    games::find(id).unwrap()
}

/// Wins, losses and draws of someone with a place.
fn tally(ladder: &Ladder, of: &str, who: u8) -> [u32; 3] {
    let hero = &ladder.placed(game(of))[ladder.place(game(of), id(who)).unwrap()];
    [hero.wins, hero.losses, hero.draws]
}

/// The first beats three others, and the games that follow come on top.
fn after_three_wins(more: impl IntoIterator<Item = Vec<u8>>) -> Ladder {
    let wins = (2..=4).map(|other| result(other.into(), &[1, other], &[0]));
    Ladder::of(&book_of(wins.chain(more)), None)
}

#[test]
fn a_place_needs_three_opponents_and_shows_its_owners_latest_name() {
    let (xiangqi, rematch) = (game("xiangqi"), result(9, &[2, 1], &[1]));
    let ladder = after_three_wins([card(1, 1, "旧名", true), card(2, 1, "青竹", true), rematch]);
    let places = [1, 2, 3, 5].map(|who| ladder.place(xiangqi, id(who)));
    assert_eq!(places, [Ok(0), Err(1), Err(1), Err(0)]);
    assert_eq!(&*ladder.placed(xiangqi)[0].person.name, "青竹");
    assert_eq!(ladder.rating(xiangqi, id(2)), None);
    assert_eq!(ladder.rating(game("junqi"), id(1)), None);

    // Glicko-2 gives 1662 for a newcomer's win over a newcomer.
    let nameless = after_three_wins([]);
    let hero = &nameless.placed(xiangqi)[0];
    assert_eq!(hero.history[0].1, 1662);
    assert_eq!(nameless.rating(xiangqi, id(1)), Some(hero.history[2].1));
    assert_eq!(*hero.person.name, id(1).to_string()[..8]);
}

#[test]
fn only_a_pairs_first_three_games_of_a_day_in_beijing_count() {
    let losses = |times: &[u64]| {
        let ladder = after_three_wins(times.iter().map(|&after| result(after, &[2, 1], &[0])));
        tally(&ladder, "xiangqi", 1)[1]
    };
    assert_eq!(losses(&[HOUR, 2 * HOUR, 3 * HOUR, 12 * HOUR - 1]), 2);
    assert_eq!(losses(&[HOUR, 2 * HOUR, 3 * HOUR, 12 * HOUR]), 3);
}

#[test]
fn a_game_counts_once_and_a_copied_id_displaces_nothing() {
    let mut claimed = claim(HOUR, &[1, 2], &[0]);
    claimed.ending.as_mut().unwrap().2 = "claimed";
    let one_game = [signed(&claimed, &[Some(1), Some(2)]), result(HOUR, &[1, 2], &[])];
    // The loser of the first game signs its id again, with other keys.
    let copies = (20..40).map(|other| result(2, &[other, 2], &[1]));
    assert_eq!(
        tally(&after_three_wins(one_game.into_iter().chain(copies)), "xiangqi", 1),
        [3, 0, 1]
    );
}

#[test]
fn a_team_game_counts_for_each_who_signed_it_and_for_nobody_else() {
    let played = || [result(1, &[1, 2, 3, 4], &[0, 2]), result(2, &[1, 3, 2, 4], &[0, 2])];
    let ladder = Ladder::of(&book_of(played()), None);
    assert_eq!([1, 4].map(|who| tally(&ladder, "junqi", who)), [[2, 0, 0], [0, 2, 0]]);
    assert_eq!(ladder.placed(game("junqi"))[0].history[0].1, 1662);

    let framed = signed(&claim(3, &[8, 9, 1, 4], &[1, 3]), &[Some(8), Some(9), None, None]);
    let after = Ladder::of(&book_of(played().into_iter().chain([framed])), None);
    assert_eq!(after.placed(game("junqi")), ladder.placed(game("junqi")));
}

#[test]
fn a_game_that_this_program_lacks_is_held_for_others() {
    let mut claim = claim(9, &[1, 2], &[1]);
    claim.game = "go";
    assert_eq!(after_three_wins([signed(&claim, &[Some(1), Some(2)])]), after_three_wins([]));
}
