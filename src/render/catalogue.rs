//! How each game looks: one line a game.

use super::table::Board;
use super::ui::{Rect, Ui};
use super::{junqi, xiangqi};

pub struct Look {
    game: &'static str,
    /// Draws the game's table for a hall card, as large as fits, for so many seats.
    pub miniature: fn(&mut Ui, Rect, usize),
    /// Makes the game's part of the table screen.
    pub board: fn() -> Box<dyn Board>,
}

const LOOKS: &[Look] = &[
    Look { game: "xiangqi", miniature: xiangqi::miniature, board: xiangqi::board },
    Look { game: "junqi", miniature: junqi::miniature, board: junqi::board },
];

/// The look of the game with this id.
pub fn find(game: &str) -> Option<&'static Look> {
    LOOKS.iter().find(|look| look.game == game)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_game_has_a_look() {
        for game in crate::games::CATALOGUE {
            assert!(super::find(game.id()).is_some(), "{}", game.id());
        }
    }
}
