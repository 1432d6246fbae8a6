//! How strong a person says they are at one game. Nobody can check it.

use serde::{Deserialize, Serialize};

use crate::games::Game;
use crate::i18n::{Lang, tr};

/// A wire type: variants are only ever appended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// No rated game yet, or the records are still being read.
    #[default]
    Unrated,
    Rating {
        rating: u16,
        /// Too few recent games stand behind it.
        provisional: bool,
    },
    /// In a game that is played for points.
    Points(i32),
}

impl Standing {
    pub fn points(self) -> i32 {
        if let Self::Points(points) = self { points } else { 0 }
    }

    /// A rating, which says so while it is provisional, or a title.
    pub fn text(self, game: &dyn Game, lang: Lang) -> String {
        match (self, game.live()) {
            (_, Some(live)) => tr!(lang, live.title(self.points())),
            (Self::Rating { rating, provisional: true }, None) => {
                tr!(lang, "standing-provisional", rating = rating)
            }
            (Self::Rating { rating, .. }, None) => rating.to_string(),
            _ => tr!(lang, "standing-unrated"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_that_is_unsettled_or_missing_says_so_in_words() {
        let game = crate::games::find("xiangqi").unwrap();
        let words = |standing: Standing| [Lang::Zh, Lang::En].map(|lang| standing.text(game, lang));
        let rating = |provisional| Standing::Rating { rating: 1589, provisional };
        assert_eq!(words(rating(true)), ["暂定 1589", "1589 (new)"]);
        assert_eq!(words(rating(false)), ["1589", "1589"]);
        assert_eq!(words(Standing::Unrated), ["未定级", "No rating"]);
    }
}
