//! Where people put their pieces.

use std::sync::LazyLock;

use super::by_rank::ByRank;
use crate::games::junqi::{Rank, layout};

const TABLE: &str = include_str!("prior.txt");
/// Added to every share that the rules allow, in thousandths, since anyone may be eccentric.
const DOUBT: f32 = 10.0;

/// How likely each rank is to start in a cell, given the chance that the flag is on the left.
pub fn weights(cell: usize, flag_left: f32) -> ByRank {
    static SHARES: LazyLock<[ByRank; 30]> = LazyLock::new(|| {
        let mut shares = [ByRank::default(); 30];
        let numbers = rows().flat_map(str::split_whitespace).filter_map(|it| it.parse().ok());
        shares.as_flattened_mut().iter_mut().zip(numbers).for_each(|(share, it)| *share = it);
        shares
    });
    let (left, right) = (SHARES[cell], SHARES[cell / 5 * 5 + 4 - cell % 5]);
    Rank::ALL.map(|rank| {
        let share = flag_left * left[rank as usize] + (1.0 - flag_left) * right[rank as usize];
        let allowed = rank < Rank::Bomb || layout::admit(rank, cell).is_ok();
        if allowed { (share + DOUBT) / 1000.0 } else { 0.0 }
    })
}

fn rows() -> impl Iterator<Item = &'static str> {
    TABLE.lines().filter(|line| !line.starts_with('#'))
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};

    use super::*;
    use crate::games::junqi::Layout;

    #[test]
    fn mines_are_expected_beside_the_flag() {
        let mine = |cell, flag_left| weights(cell, flag_left)[Rank::Mine as usize];
        assert!(mine(25, 1.0) > 2.0 * mine(29, 1.0));
        assert_eq!((mine(25, 1.0), mine(19, 0.5)), (mine(29, 0.0), 0.0));
    }

    #[test]
    #[ignore = "counts the table again from the real games, and prints it"]
    fn the_table_is_what_the_real_games_give() {
        let Some(path) = crate::games::shared_data("junqi/games.jsonl.gz") else { return };
        let games = flate2::read::GzDecoder::new(std::fs::File::open(path).unwrap());
        // A keen player's favourite layout counts once.
        let mut layouts = std::collections::BTreeMap::new();
        for line in BufReader::new(games).lines() {
            let game: serde_json::Value = serde_json::from_str(&line.unwrap()).unwrap();
            for text in game["layouts"].as_array().unwrap().iter().filter_map(|it| it.as_str()) {
                let layout: Layout = text.parse().unwrap();
                let left =
                    if layout.get(26) == Some(Rank::Flag) { layout } else { layout.mirror() };
                layouts.insert(left.to_string(), left);
            }
        }
        let share = |cell, rank| {
            let count = layouts.values().filter(|layout| layout.get(cell) == Some(rank)).count();
            format!("{:5.0}", 1000.0 * count as f64 / layouts.len() as f64)
        };
        let row = |cell| Rank::ALL.map(|rank| share(cell, rank)).concat();
        let table: Vec<_> = (0..30).map(row).collect();
        println!("{} layouts\n{}", layouts.len(), table.join("\n"));
        assert_eq!(rows().collect::<Vec<_>>(), table);
    }
}
