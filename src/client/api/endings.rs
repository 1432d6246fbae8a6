//! How a game ended, in words that read rightly to its winner, its loser and a spectator alike.

use crate::games::{Ending, Follower, GameTree, Seat, Verdict};
use crate::i18n::{Lang, tr};
use crate::table::{Person, TableState};

/// What an [`Ending`] does not tell of a game's last moment, as far as it is known.
#[derive(Clone, Debug, Default)]
pub struct Finale {
    /// Who made the last ply. Of a team that lost, that one's going out ended the game.
    pub last: Option<Seat>,
    /// Who were put out for being away.
    pub claimed: Vec<Seat>,
    /// Who were still in at the end of a real-time round.
    pub survivors: Vec<Seat>,
}

impl Finale {
    /// Of the table's latest game.
    pub fn of(state: &TableState, round: Option<&dyn Follower>) -> Self {
        let Some(game) = &state.latest else { return Self::default() };
        let survived = |&seat: &Seat| round.is_some_and(|round| round.is_in(seat));
        Self {
            last: game.plies.last().map(|ply| ply.seat),
            claimed: game.claimed.clone(),
            survivors: (0..state.terms.seats).filter(survived).collect(),
        }
    }

    pub fn of_tree(tree: &GameTree) -> Self {
        let last = tree.main_line().last().map(|ply| ply.seat);
        Self { last, claimed: tree.claimed.clone(), survivors: Vec::new() }
    }
}

/// The sides are named where the players are unknown, or are one person at one screen.
fn names(seats: &[Seat], game: &str, players: &[Option<Person>], lang: Lang) -> String {
    let one_screen = players.windows(2).all(|pair| pair[0] == pair[1]);
    let name = |&seat: &Seat| match players.get(usize::from(seat)) {
        Some(Some(player)) if !one_screen => player.name_in(lang),
        _ => tr!(lang, &format!("seat-{game}-{seat}")),
    };
    lang.list(&seats.iter().map(name).collect::<Vec<_>>())
}

/// Who won, without the reason.
pub fn result_text(ending: &Ending, game: &str, players: &[Option<Person>], lang: Lang) -> String {
    let names = names(&ending.winners, game, players, lang);
    match ending.verdict {
        Verdict::Win => tr!(lang, "result-win", names = names, count = ending.winners.len()),
        Verdict::Draw => tr!(lang, "result-draw"),
        Verdict::Void => tr!(lang, "result-void"),
    }
}

/// The reason, naming whom it is about.
pub fn ending_text(
    ending: &Ending,
    game: &str,
    players: &[Option<Person>],
    finale: &Finale,
    lang: Lang,
) -> String {
    let Ending { winners, reason, .. } = ending;
    let about =
        |key: &str, seats: &[Seat]| tr!(lang, key, names = names(seats, game, players, lang));
    if reason == "last_standing" && winners.len() > 1 {
        // An ally who fell has won too, and did not last.
        let mut survivors = finale.survivors.clone();
        survivors.retain(|seat| winners.contains(seat));
        return about(
            if survivors.is_empty() { "winner-team" } else { "winner-survived" },
            &survivors,
        );
    }
    let blame = if reason == "claimed" { "loser-absent".into() } else { format!("loser-{reason}") };
    if ending.verdict != Verdict::Win || !lang.has(&blame) {
        return tr!(lang, &format!("ending-{reason}"));
    }
    // These endings are of turn-based games, which have two sides of one size.
    let seats = (0..=Seat::MAX).take(2 * winners.len());
    let losers: Vec<_> = seats.filter(|seat| !winners.contains(seat)).collect();
    let loser = match losers[..] {
        [only] => Some(only),
        _ => finale.last.filter(|last| losers.contains(last)),
    };
    match loser {
        // Junqi's rules know only resigning, which one who was claimed against never did.
        Some(seat) if finale.claimed.contains(&seat) => about("loser-absent", &[seat]),
        Some(seat) => about(&blame, &[seat]),
        None => about("loser-team", &losers),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Id;

    fn told(ending: &Ending, game: &str, seats: u8, finale: &Finale) -> [String; 2] {
        let person = |seat: u8| Person::new(Id([seat; 32]), format!("P{seat}").into());
        let players: Vec<_> = (0..seats).map(|seat| Some(person(seat))).collect();
        [Lang::Zh, Lang::En].map(|lang| ending_text(ending, game, &players, finale, lang))
    }

    #[test]
    fn every_way_to_lose_names_the_loser() {
        let reasons = "resign timeout claimed checkmate stalemate perpetual_check perpetual_chase \
                       flag no_moves timeouts two_pieces blockade full_board";
        for reason in reasons.split(' ') {
            for text in told(&Ending::win(reason, vec![0]), "xiangqi", 2, &Finale::default()) {
                assert!(text.contains("P1") && !text.contains("P0"), "{reason}: {text}");
            }
            // Where nobody can be named, nobody is called the other side.
            assert!(!tr!(Lang::Zh, &format!("ending-{reason}")).contains("对方"), "{reason}");
        }
        let resigned = Ending::win("resign", vec![1]);
        assert_eq!(
            told(&resigned, "xiangqi", 0, &Finale::default()),
            ["红方 认输", "Red resigned"]
        );
    }

    #[test]
    fn of_a_team_the_last_to_go_out_is_named_or_else_both() {
        let told = |last, claimed| {
            let finale = Finale { last, claimed, ..Finale::default() };
            told(&Ending::win("resign", vec![0, 2]), "junqi", 4, &finale)
        };
        assert_eq!(told(Some(3), vec![1]), ["P3 认输", "P3 resigned"]);
        assert_eq!(told(Some(3), vec![3]), ["P3 掉线未归", "P3 did not come back"]);
        for last in [None, Some(0)] {
            assert_eq!(told(last, vec![]), ["P1、P3 都已出局", "P1 and P3 are out"]);
        }
    }

    #[test]
    fn a_fallen_ally_is_not_said_to_have_lasted() {
        let told = |survivors| {
            let finale = Finale { survivors, ..Finale::default() };
            told(&Ending::win("last_standing", vec![0, 2]), "blocks", 4, &finale)
        };
        assert_eq!(told(vec![2]), ["P2 坚持到了最后", "P2 lasted to the end"]);
        assert_eq!(told(vec![]), ["淘汰了其他各方", "every other side fell"]);
    }
}
