//! The strip from which one click starts a game against the computer.

use super::bars::Click;
use crate::games::{CATALOGUE, Clock, Game, Rules};
use crate::i18n::tr;
use crate::render::computer::level_name;
use crate::render::rules_form::SEPARATOR;
use crate::render::ui::palette::{CARD, HAIRLINE};
use crate::render::ui::{Button, Cut, Icon, Rect, Style, Ui};
use crate::store::Opponent;
use crate::table::{Options, Setup, Title};

/// Cuts the strip from the bottom of `room`.
pub fn strip(ui: &mut Ui, room: &mut Rect, margin: f32, opponent: &Opponent) -> Option<Click> {
    let (lang, compact) = (ui.lang, ui.compact());
    let bar = room.cut_bottom(if compact { 46.0 } else { 54.0 });
    ui.fill(bar, 0.0, CARD);
    ui.fill(Rect { h: 1.0, ..bar }, 0.0, HAIRLINE);
    let mut row = bar.inset(margin, if compact { 7.0 } else { 9.0 });
    let width = ui.text(&tr!(lang, "computer-play"), row, Style::brush(19.0));
    row.cut_left(width + 16.0);
    let mut clicked = None;
    for &game in CATALOGUE {
        let name = tr!(lang, &format!("game-{}", game.id()));
        let tip = tr!(lang, "computer-play-tip", game = &name);
        let button = Button::soft(&name).tip(&tip);
        let rect = row.cut_left(ui.button_width(button, row.h).max(88.0));
        row.cut_left(8.0);
        if ui.button(&format!("hall.computer.{}", game.id()), rect, button) {
            clicked = Some(Click::Computer(game));
        }
    }
    let mut label = tr!(lang, "computer-strength", level = level_name(lang, opponent.skill()));
    if opponent.use_engine {
        label += &format!("{SEPARATOR}{}", tr!(lang, "bot-name-engine"));
    }
    let button = Button::quiet(&label).icon(Icon::Gear);
    let rect = row.cut_left(ui.button_width(button, row.h).min(row.w));
    ui.button("hall.level", rect, button).then_some(Click::Level).or(clicked)
}

/// The usual rules, with no clock.
pub fn setup(game: &dyn Game) -> Setup {
    let untimed = |rules: &Rules| game.terms(rules).is_ok_and(|terms| terms.clock == Clock::Off);
    let off =
        game.rule_keys().iter().filter_map(|key| Rules::parse([format!("{}=off", key.key)]).ok());
    let rules = [Rules::default()].into_iter().chain(off).find(untimed).unwrap_or_default();
    Setup::new(game, Title::default(), rules, Options::default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_game_against_the_computer_has_a_clock() {
        for &game in CATALOGUE {
            assert_eq!(setup(game).resolve().unwrap().1.clock, Clock::Off, "{}", game.id());
        }
    }
}
