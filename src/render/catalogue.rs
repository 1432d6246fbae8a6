//! How each game looks: one line a game.

use std::path::Path;

use super::help::Topic;
use super::table::GameScreen;
use super::ui::{Rect, Ui};
use super::viewer::Replays;
use super::{blocks, junqi, morris, xiangqi};
use crate::games::{CATALOGUE, Game};
use crate::store::Settings;

pub struct Look {
    game: &'static str,
    /// Draws the game's table for a hall card, as large as fits, for so many seats.
    pub miniature: fn(&mut Ui, Rect, usize),
    /// Makes the game's part of the table screen.
    pub board: fn() -> Box<dyn GameScreen>,
    pub replays: Replays,
    /// The game's chapter of the help.
    pub help: &'static [Topic],
    pub library: Option<OpenLibrary>,
    /// The game's own page of the settings, which the message `GAME-settings` names.
    pub settings: Option<OpenSettings>,
}

pub type OpenSettings = fn() -> Box<dyn SettingsPage>;

/// A dialog that takes the place of the settings while it is open.
pub trait SettingsPage {
    /// Says whether it was closed.
    fn frame(&mut self, ui: &mut Ui, settings: &mut Settings) -> bool;
}

/// Opens a profile's library, given its folder and any layout that is in use at a table.
pub type OpenLibrary = fn(&Ui, &Path, Option<&str>) -> Box<dyn LayoutLibrary>;

/// The dialog in which a game's layouts are kept.
pub trait LayoutLibrary {
    /// Ends with the layout to use, or with none if closed.
    fn frame(&mut self, ui: &mut Ui) -> Option<Option<String>>;
}

const LOOKS: &[Look] = &[
    Look {
        game: "xiangqi",
        miniature: xiangqi::miniature,
        board: xiangqi::board,
        replays: Replays::Turns(xiangqi::replay),
        help: xiangqi::HELP,
        library: None,
        settings: None,
    },
    Look {
        game: "junqi",
        miniature: junqi::miniature,
        board: junqi::board,
        replays: Replays::Turns(junqi::replay),
        help: junqi::HELP,
        library: Some(junqi::library),
        settings: None,
    },
    Look {
        game: "morris",
        miniature: morris::miniature,
        board: morris::board,
        replays: Replays::Turns(morris::replay),
        help: morris::HELP,
        library: None,
        settings: None,
    },
    Look {
        game: "blocks",
        miniature: blocks::miniature,
        board: blocks::board,
        replays: Replays::Round(blocks::replay),
        help: blocks::HELP,
        library: None,
        settings: Some(blocks::settings),
    },
];

/// The look of the game with this id.
pub fn find(game: &str) -> Option<&'static Look> {
    LOOKS.iter().find(|look| look.game == game)
}

/// The games that have a library of layouts.
pub fn libraries() -> impl Iterator<Item = (&'static dyn Game, OpenLibrary)> {
    CATALOGUE.iter().filter_map(|&game| Some((game, find(game.id())?.library?)))
}

/// The ids of the games that have a page of settings.
pub fn settings_pages() -> impl Iterator<Item = (&'static str, OpenSettings)> {
    LOOKS.iter().filter_map(|look| Some((look.game, look.settings?)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_game_has_a_look() {
        for game in super::CATALOGUE {
            assert!(super::find(game.id()).is_some(), "{}", game.id());
        }
    }
}
