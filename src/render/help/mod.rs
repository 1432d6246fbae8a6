//! The help inside the window: one reader, with a chapter for the hall and one for each game.
//!
//! A chapter is a list of [`Topic`]s, and a game gives its own in its `Look`.

mod hall;
mod page;
mod reader;

pub use page::{Diagram, Painter, Section, Topic, grid};
pub use reader::Reader;

use crate::i18n::{Lang, tr};

#[derive(Clone, Copy)]
struct Chapter {
    /// None for the hall.
    game: Option<&'static str>,
    topics: &'static [Topic],
}

impl Chapter {
    const HALL: Self = Self { game: None, topics: hall::TOPICS };

    fn all(games: impl Iterator<Item = (&'static str, &'static [Topic])>) -> Vec<Self> {
        let games = games.map(|(game, topics)| Self { game: Some(game), topics });
        [Self::HALL].into_iter().chain(games).collect()
    }

    fn id(self) -> &'static str {
        self.game.unwrap_or("hall")
    }

    fn title(self, lang: Lang) -> String {
        self.game.map_or_else(|| tr!(lang, "help-hall"), |game| tr!(lang, &format!("game-{game}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::CATALOGUE;
    use crate::render::catalogue;

    fn chapters() -> impl Iterator<Item = Chapter> {
        Chapter::all(catalogue::help()).into_iter()
    }

    fn sections() -> impl Iterator<Item = &'static Section> {
        chapters().flat_map(|chapter| chapter.topics).flat_map(|topic| topic.sections)
    }

    #[test]
    fn every_game_has_help_in_both_languages() {
        for game in CATALOGUE {
            let chapter = chapters().find(|chapter| chapter.id() == game.id());
            assert!(chapter.is_some_and(|chapter| !chapter.topics.is_empty()), "{}", game.id());
        }
        let titles = chapters().flat_map(|chapter| chapter.topics).map(|it| it.title.into());
        let texts = sections().filter_map(|section| match section {
            Section::Text(key) | Section::Shown(key, _) => Some(key),
            Section::Drawn(_) | Section::Personal(_) => None,
        });
        for key in texts.flat_map(|key| [key.to_string(), format!("{key}-title")]).chain(titles) {
            assert!(Lang::Zh.has(&key) && Lang::En.has(&key), "{key}");
        }
    }

    #[test]
    fn every_diagram_is_a_position_that_the_rules_accept() {
        let mut checked = 0;
        for section in sections() {
            if let Section::Shown(key, diagram) = section {
                assert_eq!(diagram.painter().err(), None, "{key}");
                checked += 1;
            }
        }
        assert!(checked >= CATALOGUE.len());
    }
}
