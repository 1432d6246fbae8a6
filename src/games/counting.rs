//! Moves, counted as each game's players count them: in rounds (回合), or ply by ply.

use super::{Game, Seat};
use crate::i18n::{Lang, tr};

/// Each ply's place in a list of two columns, one for each side. A side that moves twice running,
/// or that begins out of turn, leaves a gap.
pub fn cells(movers: impl Iterator<Item = Seat>) -> impl Iterator<Item = usize> {
    movers.scan(0, |free, seat| {
        let cell = *free + (*free + usize::from(seat)) % 2;
        *free = cell + 1;
        Some(cell)
    })
}

/// The number under which each ply is listed.
pub fn numbers(game: &dyn Game, movers: impl Iterator<Item = Seat>) -> impl Iterator<Item = usize> {
    let rounds = game.counts_rounds();
    cells(movers).zip(1..).map(move |(cell, ply)| if rounds { cell / 2 + 1 } else { ply })
}

/// The last of the [`numbers`], where only the count of plies is known.
pub fn length(game: &dyn Game, plies: usize) -> usize {
    if game.counts_rounds() { plies.div_ceil(2) } else { plies }
}

pub fn length_text(lang: Lang, game: &dyn Game, plies: usize) -> String {
    let key = if game.counts_rounds() { "records-rounds" } else { "records-plies" };
    tr!(lang, key, count = length(game, plies))
}

pub fn number_text(lang: Lang, game: &dyn Game, number: usize) -> String {
    tr!(lang, if game.counts_rounds() { "table-round" } else { "table-ply" }, n = number)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::find;

    #[test]
    fn each_side_keeps_to_its_column() {
        let cells = |movers: &[u8]| cells(movers.iter().copied()).collect::<Vec<_>>();
        assert_eq!(cells(&[1, 0, 1]), [1, 2, 3]);
        assert_eq!(cells(&[0, 1, 1, 0]), [0, 1, 3, 4]);
    }

    #[test]
    fn junqi_counts_plies_and_the_games_of_two_count_rounds() {
        let games = ["xiangqi", "morris", "junqi"].map(|id| find(id).unwrap());
        assert_eq!(games.map(|it| length_text(Lang::Zh, it, 7)), ["4 回合", "4 回合", "7 步"]);
        assert_eq!(length_text(Lang::En, games[0], 2), "1 move");
        let numbers = |game| numbers(game, [1, 0, 1].into_iter()).collect::<Vec<_>>();
        assert_eq!((numbers(games[0]), numbers(games[2])), (vec![1, 2, 2], vec![1, 2, 3]));
        assert_eq!(
            games.map(|it| number_text(Lang::Zh, it, 2)),
            ["第 2 回合", "第 2 回合", "第 2 步"]
        );
    }
}
