//! The hero board, and one person's standing with its plot.

mod heroes;
mod plot;
mod podium;

pub use self::heroes::HeroBoard;
pub use self::podium::{paint_rays, paint_step};
use super::rules_form::SEPARATOR;
use super::ui::palette::{CINNABAR, PAPER, SUNK};
use super::ui::{Cut, Rect, Style, Ui};
use crate::client::Identity;
use crate::games::{CATALOGUE, Game};
use crate::i18n::{Lang, tr};
use crate::store::ledger::Hero;

/// With its gap.
const NARROWEST_TILE: f32 = 116.0;

/// This profile's standing at each game as tiles, over the plot of the `chosen` one, which is a
/// place in the catalogue. It suits 480 by 260 or more, on a card.
pub fn profile(ui: &mut Ui, mut rect: Rect, identity: &Identity, chosen: &mut usize) {
    let (lang, ledger) = (ui.lang, identity.ledger_worker().ledger());
    let rows = CATALOGUE.len().div_ceil(((rect.w / NARROWEST_TILE) as usize).max(1));
    let across = CATALOGUE.len().div_ceil(rows);
    let rows: Vec<_> = (0..rows).map(|_| rect.cut_top(88.0).cut_top(80.0)).collect();
    let own = |game| ledger.as_ref()?.hero(game, identity.id()).filter(|hero| hero.games() > 0);
    for (index, &game) in CATALOGUE.iter().enumerate() {
        let tile = rows[index / across].column(index % across, across, 8.0);
        let response = ui.control(&format!("standing.game.{}", game.id()), tile, 8.0);
        if response.clicked {
            *chosen = index;
        }
        ui.fill(tile, 8.0, if response.hovered { SUNK } else { PAPER });
        if index == *chosen {
            ui.outline(tile, 8.0, 1.5, CINNABAR);
        }
        let (mut tile, hero) = (tile.inset(4.0, 7.0), own(game));
        let name = tr!(lang, &format!("game-{}", game.id()));
        ui.text(&name, tile.cut_top(18.0), Style::CAPTION.centre());
        let standing = identity.standing(game).text(game, lang);
        ui.text(&standing, tile.cut_top(30.0), Style::sans(19.0).bold().centre());
        ui.text(&hero.map_or("—".into(), |hero| tally(hero, lang)), tile, Style::CAPTION.centre());
    }
    rect.cut_top(4.0);
    let game = CATALOGUE[*chosen % CATALOGUE.len()];
    plot::draw(ui, rect, game, own(game));
}

fn tally(hero: &Hero, lang: Lang) -> String {
    tr!(lang, "standing-tally", wins = hero.wins, losses = hero.losses, draws = hero.draws)
}

fn signed(score: i32) -> String {
    score.to_string().replace('-', "−")
}

/// The rating, or the points.
fn figure(hero: &Hero, game: &dyn Game, lang: Lang) -> String {
    match game.live() {
        _ if hero.games() == 0 => tr!(lang, "standing-unrated"),
        Some(_) => signed(hero.score()),
        None => hero.standing().text(game, lang),
    }
}

/// The tally, after the title where there is one.
fn caption(hero: &Hero, game: &dyn Game, lang: Lang) -> String {
    let title = game.live().map(|_| hero.standing().text(game, lang) + SEPARATOR);
    title.unwrap_or_default() + &tally(hero, lang)
}
