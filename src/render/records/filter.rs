//! Choosing records by game, opponent and result.

use std::collections::HashSet;

use crate::games::{CATALOGUE, Game};
use crate::i18n::tr;
use crate::render::page;
use crate::render::ui::{Cut, Rect, TextBox, Ui};
use crate::store::ledger::{Brief, Ledger, Outcome};
use crate::table::{Person, PersonId};

const RESULTS: [&str; 5] = ["all", "won", "lost", "drew", "watched"];

pub struct Filter {
    /// 0 shows every game, and N only the Nth of the catalogue.
    game: usize,
    /// A place in `RESULTS`.
    result: usize,
    /// A part of a nickname, or the start of a key after a `#`.
    opponent: TextBox,
}

impl Default for Filter {
    fn default() -> Self {
        Self { game: 0, result: 0, opponent: TextBox::words(32) }
    }
}

impl Filter {
    pub fn of(game: &dyn Game, person: Option<&Person>) -> Self {
        let place = CATALOGUE.iter().position(|other| other.id() == game.id());
        let mut filter = Self { game: place.map_or(0, |place| place + 1), ..Self::default() };
        if let Some(Person { name, id, .. }) = person {
            filter.opponent.set(&format!("{name} #{}", &id.to_string()[..8]));
        }
        filter
    }

    /// The games and the opponent go `above` the list, and the results in its `head`. Says whether
    /// anything changed.
    pub fn draw(&mut self, ui: &mut Ui, mut above: Rect, mut head: Rect) -> bool {
        let (lang, before) = (ui.lang, (self.game, self.result, self.opponent.text().to_owned()));
        let search = above.cut_right(260.0);
        let mut chips = page::game_chips(lang, "records");
        chips.insert(0, ("records.game.all".into(), tr!(lang, "hall-all")));
        let mut column = page::column(above.inset(0.0, 2.0));
        self.game = ui.chips(&mut column, &chips, self.game).unwrap_or(self.game);
        ui.text_box("records.opponent", search, &mut self.opponent, &tr!(lang, "records-opponent"));
        let labels = RESULTS.map(|result| tr!(lang, &format!("records-result-{result}")));
        let tabs = labels.each_ref().map(|label| (&**label, false));
        ui.tabs("records.result", head.cut_left(420.0), &tabs, &mut self.result);
        (before.0, before.1, &*before.2) != (self.game, self.result, self.opponent.text())
    }

    /// The places in the ledger of the games that pass.
    pub fn apply(&self, ledger: &Ledger, me: PersonId) -> Vec<usize> {
        let game = self.game.checked_sub(1).map(|index| CATALOGUE[index].id());
        let sought = self.opponent.text().trim().to_lowercase();
        let opponents = (!sought.is_empty()).then(|| find(ledger, &sought, me));
        let passes = |brief: &Brief| {
            let outcome = brief.seat_of(me).and_then(|seat| brief.outcome(seat));
            let has = |ids: &HashSet<_>| brief.seated().any(|(_, player)| ids.contains(&player.id));
            let result = match RESULTS[self.result] {
                "won" => outcome == Some(Outcome::Won),
                "lost" => outcome == Some(Outcome::Lost),
                "drew" => outcome == Some(Outcome::Drew),
                "watched" => !brief.has(me),
                _ => true,
            };
            result
                && game.is_none_or(|game| brief.game == game)
                && opponents.as_ref().is_none_or(has)
        };
        (0..ledger.games.len()).filter(|&place| passes(&ledger.games[place])).collect()
    }
}

/// Everyone else who has ever gone by such a name, so that renaming hides no game.
fn find(ledger: &Ledger, sought: &str, me: PersonId) -> HashSet<PersonId> {
    let key = sought.rsplit_once('#').map(|(_, key)| key).filter(|key| !key.is_empty());
    let fits = |player: &&Person| {
        player.name.to_lowercase().contains(sought)
            || key.is_some_and(|key| player.id.to_string().starts_with(key))
    };
    let players = ledger.games.iter().flat_map(|brief| brief.players.iter().flatten());
    players.filter(|player| player.id != me).filter(fits).map(|player| player.id).collect()
}
