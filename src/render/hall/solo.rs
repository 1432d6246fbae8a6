//! The button from which one click starts a game against the computer.

use super::bars::Click;
use crate::client::game_name;
use crate::client::wording::{level_name, value_label};
use crate::games::{CATALOGUE, Game, Level};
use crate::i18n::{Lang, tr};
use crate::render::rules_form::SEPARATOR;
use crate::render::ui::palette::{CARD, HAIRLINE, OUTLINE};
use crate::render::ui::{Button, Cut, Icon, MenuItem, Rect, Ui};
use crate::store::Opponent;

const ARROW: f32 = 32.0;
/// The rule by which a game has ways of playing that differ like two games.
pub const STYLE: &str = "style";

/// A game, and a style other than its usual one.
pub type Solo = (&'static dyn Game, Option<&'static str>);

/// Each game in each of its styles.
fn all() -> Vec<Solo> {
    let styles = |&game: &&'static dyn Game| {
        let keys = game.rule_keys().iter().filter(|key| key.key == STYLE);
        let others = keys.flat_map(|key| &key.choices[1..]).map(|&style| Some(style));
        [None].into_iter().chain(others).map(move |style| (game, style))
    };
    CATALOGUE.iter().flat_map(styles).collect()
}

fn name(lang: Lang, (game, style): Solo) -> String {
    let style = style.map(|it| SEPARATOR.to_owned() + &value_label(lang, game.id(), STYLE, it));
    game_name(lang, game.id()) + &style.unwrap_or_default()
}

/// Cut from the left of `row`. It plays `solo`, and its arrow lists the others and the level.
pub fn button(ui: &mut Ui, row: &mut Rect, solo: Solo, opponent: &Opponent) -> Option<Click> {
    let lang = ui.lang;
    let label = tr!(lang, "computer-play");
    let tip = tr!(lang, "computer-play-tip", game = name(lang, solo));
    let play = Button::quiet(&label).icon(Icon::Screen).tip(&tip);
    let whole = row.cut_left(ui.button_width(play, row.h) + 8.0 + ARROW);
    ui.fill(whole, 8.0, CARD);
    ui.outline(whole, 8.0, 1.0, OUTLINE);
    let mut main = whole;
    let arrow = main.cut_right(ARROW);
    ui.fill(Rect { w: 1.0, ..arrow.inset(0.0, 9.0) }, 0.0, HAIRLINE);
    let clicked = ui.button("hall.computer", main, play).then_some(Click::Computer(solo, None));
    let tip = tr!(lang, "hall-computer-more");
    let opens =
        ui.button("hall.computer.more", arrow, Button::quiet("").icon(Icon::Down).tip(&tip));
    let items = || items(lang, solo.0, opponent);
    let shown = || items().into_iter().map(|(item, _)| item).collect();
    ui.menu("hall.computer.more", whole, opens, shown).map(|index| items()[index].1).or(clicked)
}

/// The level shown is that of `game`.
fn items(lang: Lang, game: &dyn Game, opponent: &Opponent) -> Vec<(MenuItem, Click)> {
    let mut items = Vec::new();
    for solo in all() {
        let style = solo.1.map(|style| format!(".{style}")).unwrap_or_default();
        let id = format!("hall.computer.{}{style}", solo.0.id());
        items.push((MenuItem::new(id, name(lang, solo)), Click::Computer(solo, None)));
        if let Some(grade) = opponent.suggested().filter(|_| solo.0.has_grades()) {
            let grade_name = level_name(lang, Level::Grade(grade));
            let label = tr!(lang, "grade-suggested", game = name(lang, solo), grade = grade_name);
            items
                .push((MenuItem::new("hall.suggested", label), Click::Computer(solo, Some(grade))));
        }
    }
    let level = level_name(lang, opponent.level_in(game));
    let mut label = match game.has_grades() {
        true => tr!(lang, "grade-strength", grade = level),
        false => tr!(lang, "computer-strength", level = level),
    };
    if opponent.use_engine {
        label += &format!("{SEPARATOR}{}", tr!(lang, "bot-name-engine"));
    }
    let level = MenuItem { apart: true, ..MenuItem::new("hall.level", label).icon(Icon::Gear) };
    items.push((level, Click::Level));
    items
}
