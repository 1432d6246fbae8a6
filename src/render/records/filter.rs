//! Choosing among a section's entries by game, words, star and result.

use super::{Section, row};
use crate::client::game_name;
use crate::games::{CATALOGUE, Game};
use crate::i18n::tr;
use crate::render::ui::palette::{GOLD, INK, SUNK};
use crate::render::ui::{Button, Cut, Icon, MenuItem, Rect, TextBox, Tint, Ui};
use crate::store::ledger::Outcome;
use crate::store::library::{Query, Showing};
use crate::study::Study;
use crate::table::Person;

/// The least room for both.
const STAR_AND_SEARCH: f32 = 250.0;
const RESULTS: [(&str, Showing); 5] = [
    ("all", Showing::All),
    ("won", Showing::Ended(Outcome::Won)),
    ("lost", Showing::Ended(Outcome::Lost)),
    ("drew", Showing::Ended(Outcome::Drew)),
    ("watched", Showing::Watched),
];

pub struct Filter {
    /// The id of the only game that is shown.
    game: Option<&'static str>,
    /// A place in `RESULTS`.
    result: usize,
    starred: bool,
    pub search: TextBox,
}

impl Default for Filter {
    fn default() -> Self {
        Self { game: None, result: 0, starred: false, search: TextBox::words(80) }
    }
}

impl Filter {
    pub fn of(game: &dyn Game, person: Option<&Person>) -> Self {
        let mut filter = Self { game: Some(game.id()), ..Self::default() };
        if let Some(Person { name, id, .. }) = person {
            filter.search.set(&format!("{name} #{}", &id.to_string()[..8]));
        }
        filter
    }

    /// The row above the list.
    pub fn draw(&mut self, ui: &mut Ui, mut row: Rect, section: Section, picking: bool) {
        let lang = ui.lang;
        let mut hint = "library-search-collections";
        if section != Section::Collections {
            hint = "library-search";
            let mut chips = row.inset(0.0, 2.0);
            self.games(ui, &mut chips, picking);
            self.star(ui, chips.cut_left(40.0));
            row.cut_left(row.w - chips.w + 10.0);
        }
        ui.text_box("records.search", row.cut_right(320.0), &mut self.search, &tr!(lang, hint));
    }

    /// Cut from the left of `row`: chips, or a menu where they would leave no room to search.
    fn games(&mut self, ui: &mut Ui, row: &mut Rect, picking: bool) {
        let lang = ui.lang;
        let games = CATALOGUE.iter().filter(|&&it| !picking || Study::check_game(it).is_ok());
        let games: Vec<_> = [None].into_iter().chain(games.map(|game| Some(game.id()))).collect();
        let id = |game: Option<&str>| format!("records.game.{}", game.unwrap_or("all"));
        let label = |game: Option<&str>| {
            game.map_or_else(|| tr!(lang, "hall-all"), |id| game_name(lang, id))
        };
        let width: f32 = games.iter().map(|&game| ui.chip_width(&label(game)) + 6.0).sum();
        if width + STAR_AND_SEARCH <= row.w {
            for game in games {
                let rect = row.cut_left(ui.chip_width(&label(game)));
                if ui.chip(&id(game), rect, &label(game), self.game == game) {
                    self.game = game;
                }
                row.cut_left(6.0);
            }
            return;
        }
        let chosen = self.game.map_or_else(|| tr!(lang, "library-all-games"), |_| label(self.game));
        let button = Button::outline(&chosen).icon(Icon::Down);
        let rect = row.cut_left(ui.button_width(button, row.h));
        row.cut_left(6.0);
        let opens = ui.button("records.games", rect, button);
        let items = || games.iter().map(|&game| MenuItem::new(id(game), label(game))).collect();
        if let Some(index) = ui.menu("records.games", rect, opens, items) {
            self.game = games[index];
        }
    }

    fn star(&mut self, ui: &mut Ui, rect: Rect) {
        let response = ui.control("records.starred", rect, rect.h / 2.0);
        self.starred ^= response.clicked;
        let (shade, gilt) = (if response.hovered { 0.06 } else { 0.0 }, SUNK.mix(GOLD, 0.35));
        ui.fill(rect, rect.h / 2.0, if self.starred { gilt } else { SUNK }.mix(INK, shade));
        row::star(ui, rect.center(), self.starred, true);
        if response.hovered {
            ui.tooltip(rect, &tr!(ui.lang, "library-starred-only"));
        }
    }

    /// In the head of a list that has played games.
    pub fn results(&mut self, ui: &mut Ui, mut head: Rect) {
        let labels = RESULTS.map(|(result, _)| tr!(ui.lang, &format!("records-result-{result}")));
        let tabs = labels.each_ref().map(|label| (&**label, false));
        ui.tabs("records.result", head.cut_left(400.0), &tabs, &mut self.result);
    }

    pub fn query(&self, section: Section, picking: bool) -> Query {
        let has_results = matches!(section, Section::All | Section::Played);
        Query {
            kind: section.kind(),
            collection: if let Section::Collection(id) = section { Some(id) } else { None },
            games: self.game.map(|id| vec![id]).or_else(|| picking.then(open_games)),
            showing: RESULTS[if has_results { self.result } else { 0 }].1,
            starred: self.starred,
            deleted: section == Section::Deleted,
            text: self.search.text().into(),
        }
    }
}

/// Those that can be taught.
pub fn open_games() -> Vec<&'static str> {
    CATALOGUE.iter().filter(|&&game| Study::check_game(game).is_ok()).map(|it| it.id()).collect()
}
