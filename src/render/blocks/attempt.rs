//! How an attempt at a goal ended.

use super::practice::{self, BEST_ROW, LISTED};
use super::snapshot::Snapshot;
use crate::client::wording;
use crate::games::Figure;
use crate::games::blocks::{GOAL, Goal};
use crate::i18n::{Lang, tr};
use crate::render::rules_form::SEPARATOR;
use crate::render::table::Table;
use crate::render::ui::palette::{CINNABAR, HAIRLINE, INK, SOFT_INK};
use crate::render::ui::{Cut, Rect, Style, Ui};

const HEAD: f32 = 30.0;

fn figure(snapshot: &Snapshot) -> Option<Figure> {
    Some(snapshot.player.field(0)?.feat(snapshot.opening)?.figure)
}

/// How `figure` stands against the best before it, and whether it takes its place.
fn verdict(lang: Lang, figure: Figure, best: Option<Figure>) -> (String, bool) {
    let Some(best) = best else { return (tr!(lang, "blocks-first-best"), true) };
    let gap = figure.rank().abs_diff(best.rank());
    let gap = match figure {
        Figure::Millis(_) => tr!(lang, "blocks-gap-time", gap = format!("{:.2}", gap as f64 / 1e3)),
        Figure::Score(_) => tr!(lang, "blocks-gap-score", gap = gap),
    };
    let better = figure.rank() < best.rank();
    let key = match better {
        true => "blocks-new-best",
        false if figure == best => "blocks-equal-best",
        false => "blocks-short-of-best",
    };
    (tr!(lang, key, gap = gap), better)
}

pub fn heading(ui: &mut Ui, snapshot: &Snapshot, goal: Goal, mut room: Rect) {
    let lang = ui.lang;
    let name = wording::value_label(lang, "blocks", GOAL.key, goal.code());
    let (title, (detail, best)) = match figure(snapshot) {
        Some(figure) => (figure.to_string(), verdict(lang, figure, snapshot.best)),
        None => (tr!(lang, "blocks-not-reached"), (tr!(lang, "blocks-not-counted"), false)),
    };
    if best {
        ui.landmark("blocks.new-best", room);
    }
    let style = Style::sans(32.0).bold().colour(if best { CINNABAR } else { INK }).centre();
    ui.text(&title, room.cut_top(44.0), style);
    let style =
        if best { Style::BODY.bold().colour(CINNABAR) } else { Style::BODY.colour(SOFT_INK) };
    ui.text(&(name + SEPARATOR + &detail), room.cut_top(22.0), style.centre());
}

/// Of the list of bests, which the attempt joins a moment after its end.
pub fn list_height(table: &Table, goal: Goal) -> f32 {
    let count = table.session.ledger().map_or(0, |ledger| {
        ledger.bests(table.state.game, goal.code(), table.session.me()).len().min(LISTED)
    });
    if count == 0 { 0.0 } else { HEAD + count as f32 * BEST_ROW }
}

pub fn list(ui: &mut Ui, snapshot: &Snapshot, table: &mut Table, goal: Goal, mut room: Rect) {
    let head = room.cut_top(HEAD - 2.0);
    ui.text(&tr!(ui.lang, "blocks-best"), head.inset(6.0, 0.0), Style::CAPTION);
    ui.fill(Rect { y: head.bottom() - 1.0, h: 1.0, ..head }, 0.0, HAIRLINE);
    room.cut_top(1.0);
    practice::bests(ui, table, goal, room, figure(snapshot));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Figure::{Millis, Score};

    #[test]
    fn only_a_quicker_time_or_a_higher_score_is_a_new_best() {
        let told = |figure, best| verdict(Lang::En, figure, best);
        assert!(told(Millis(90_000), None).1);
        let quicker = told(Millis(58_750), Some(Millis(60_000)));
        assert_eq!(quicker, ("New best, by 1.25 s!".into(), true));
        assert_eq!(told(Score(900), Some(Score(1000))), ("100 points off your best".into(), false));
        assert!(told(Score(1001), Some(Score(1000))).1);
        assert!(!told(Millis(60_000), Some(Millis(60_000))).1);
        assert!(!told(Millis(60_017), Some(Millis(60_000))).1);
    }
}
