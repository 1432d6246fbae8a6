//! How each game looks: one line a game.
//!
//! The games' folders use the table, the viewer, the help and the settings. So none of those looks
//! a game up here: whoever opens one hands it what it needs.

use super::help::Topic;
use super::layouts::OpenLibrary;
use super::miniature::{self, Preview};
use super::settings::OpenSettings;
use super::table::GameScreen;
use super::ui::{Rect, Ui};
use super::viewer::Replays;
use super::{blocks, gomoku, junqi, morris, xiangqi};
use crate::games::{CATALOGUE, Follower, Game, Rules, Seat};

type DrawField = fn(&mut Ui, Rect, &Rules, Option<&dyn Follower>, Seat);

pub struct Look {
    game: &'static str,
    /// Draws the game's table for a hall card, as large as fits. A turn-based game needs no
    /// more than [`miniature::of_scene`].
    pub miniature: fn(&mut Ui, Rect, Preview),
    /// Makes the game's part of the table screen.
    pub board: fn() -> Box<dyn GameScreen>,
    /// Draws one player's part of a real-time round on the projector, as large as fits.
    pub field: Option<DrawField>,
    pub replays: Replays,
    /// The game's chapter of the help.
    pub help: &'static [Topic],
    pub library: Option<OpenLibrary>,
    /// The game's own page of the settings, which the message `GAME-settings` names.
    pub settings: Option<OpenSettings>,
}

const LOOKS: &[Look] = &[
    Look {
        game: "xiangqi",
        miniature: miniature::of_scene,
        board: xiangqi::board,
        field: None,
        replays: Replays::Turns(xiangqi::replay),
        help: xiangqi::HELP,
        library: None,
        settings: None,
    },
    Look {
        game: "junqi",
        miniature: miniature::of_scene,
        board: junqi::board,
        field: None,
        replays: Replays::Turns(junqi::replay),
        help: junqi::HELP,
        library: Some(junqi::library),
        settings: None,
    },
    Look {
        game: "morris",
        miniature: morris::miniature,
        board: morris::board,
        field: None,
        replays: Replays::Turns(morris::replay),
        help: morris::HELP,
        library: None,
        settings: None,
    },
    Look {
        game: "blocks",
        miniature: blocks::miniature,
        board: blocks::board,
        field: Some(blocks::field),
        replays: Replays::Round(blocks::replay),
        help: blocks::HELP,
        library: None,
        settings: Some(blocks::settings),
    },
    Look {
        game: "gomoku",
        miniature: gomoku::miniature,
        board: gomoku::board,
        field: None,
        replays: Replays::Turns(gomoku::replay),
        help: gomoku::HELP,
        library: None,
        settings: None,
    },
];

/// The look of the game with this id.
pub fn find(game: &str) -> Option<&'static Look> {
    LOOKS.iter().find(|look| look.game == game)
}

pub fn draw_miniature(ui: &mut Ui, room: Rect, preview: Preview) {
    if let Some(look) = find(preview.game.id()) {
        ui.on_board(|ui| (look.miniature)(ui, room, preview));
    }
}

pub fn draw_field(
    ui: &mut Ui,
    room: Rect,
    (game, rules): (&dyn Game, &Rules),
    round: Option<&dyn Follower>,
    seat: Seat,
) {
    if let Some(field) = find(game.id()).and_then(|look| look.field) {
        field(ui, room, rules, round, seat);
    }
}

/// This game's part of the table screen.
pub fn screen(game: &str) -> Option<Box<dyn GameScreen>> {
    Some((find(game)?.board)())
}

pub fn replays(game: &str) -> Option<Replays> {
    Some(find(game)?.replays)
}

/// Each game's id, and its chapter of the help.
pub fn help() -> impl Iterator<Item = (&'static str, &'static [Topic])> {
    LOOKS.iter().map(|look| (look.game, look.help))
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
