//! What there is to practise, and the player's bests at each goal.

use super::screen::Choices;
use crate::client::{Command, wording};
use crate::date;
use crate::games::blocks::{GOAL, Goal, STYLE, goal, is_modern};
use crate::games::{Figure, Rules};
use crate::i18n::{Lang, tr};
use crate::render::panel::{gap, panel};
use crate::render::table::Table;
use crate::render::ui::palette::{BLUSH, CINNABAR, HAIRLINE, INK, MINT, PINE, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, Rect, Shadow, Style, Tint, Ui};

/// How many bests are listed, each in a row so high.
pub const LISTED: usize = 5;
pub const BEST_ROW: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Classic,
    /// Modern, with no goal.
    Free,
    Goal(Goal),
}

impl Mode {
    const ALL: [Self; 5] = [
        Self::Classic,
        Self::Free,
        Self::Goal(Goal::Rows),
        Self::Goal(Goal::Score),
        Self::Goal(Goal::Dig),
    ];

    pub fn of(rules: &Rules) -> Self {
        goal(rules).map_or(if is_modern(rules) { Self::Free } else { Self::Classic }, Self::Goal)
    }

    /// The rule and the value that name it.
    fn rule(self) -> (&'static str, &'static str) {
        match self {
            Self::Classic => (STYLE.key, STYLE.choices[0]),
            Self::Free => (STYLE.key, STYLE.choices[1]),
            Self::Goal(goal) => (GOAL.key, goal.code()),
        }
    }

    fn name(self, lang: Lang) -> String {
        match self.rule() {
            (key, goal) if key == GOAL.key => wording::value_label(lang, "blocks", key, goal),
            (_, style) => tr!(lang, &format!("blocks-free-{style}")),
        }
    }

    /// Gives the table its rules.
    pub fn choose(self, table: &mut Table) {
        let (mut rules, options) = (table.state.setup.rules.clone(), table.state.setup.options);
        if Self::of(&rules) != self {
            rules.retain(|key, _| key != GOAL.key);
            for (key, value) in [Self::Free.rule(), self.rule()] {
                rules.set(key, value);
            }
            table.act(Command::Configure { rules, options });
        }
    }
}

/// Whether the person at the screen has the only seat.
pub fn is_own(table: &Table) -> bool {
    table.state.terms.seats == 1 && table.session.seat().is_some() && table.is_open()
}

/// Whether they also have the say over its rules.
pub fn may_choose(table: &Table) -> bool {
    is_own(table) && table.is_host()
}

pub fn best(table: &Table, goal: Goal) -> Option<Figure> {
    let ledger = table.session.ledger()?;
    Some(ledger.bests(table.state.game, goal.code(), table.session.me()).first()?.0)
}

/// One row of a list of the modes. Its id is `practice.VALUE`. Says whether it was clicked.
fn row(ui: &mut Ui, table: &Table, mode: Mode, rect: Rect, explained: bool) -> bool {
    let (lang, (key, value)) = (ui.lang, mode.rule());
    let chosen = Mode::of(&table.state.setup.rules) == mode;
    let response = ui.control(&format!("practice.{value}"), rect, 8.0);
    if chosen {
        ui.fill(rect, 8.0, MINT);
    } else if response.hovered {
        ui.fill(rect, 8.0, INK.alpha(0.06));
    }
    let mut room = rect.inset(if explained { 14.0 } else { 7.0 }, 0.0);
    let style = if explained { Style::sans(16.0).bold() } else { Style::sans(13.0) };
    let about = wording::value_about(lang, "blocks", key, value).unwrap_or_default();
    if explained {
        let lines = ui.wrap(&about, room.w, 0.0, Style::CAPTION);
        room = room.centred(room.w, 28.0 + 18.0 * lines.len() as f32);
        lines
            .iter()
            .rev()
            .for_each(|line| _ = ui.text(line, room.cut_bottom(18.0), Style::CAPTION));
    } else if response.hovered {
        ui.tooltip(rect, &about);
    }
    if let Mode::Goal(goal) = mode
        && let Some(best) = best(table, goal)
    {
        let width = ui.text(&best.to_string(), room, style.colour(SOFT_INK).right());
        room.cut_right(width + 4.0);
    }
    ui.text(&mode.name(lang), room, if chosen { style.bold().colour(PINE) } else { style });
    response.clicked
}

/// Beside the field, cut from the top of `column`. A click begins an attempt.
pub fn card(ui: &mut Ui, table: &Table, column: &mut Rect, choices: &mut Choices) {
    let height = if ui.compact() { 29.0 } else { 34.0 };
    let rect = column.cut_top(50.0 + height * Mode::ALL.len() as f32);
    column.cut_top(gap(ui));
    let mut room = panel(ui, rect, &tr!(ui.lang, "blocks-practice"), "").inset(8.0, 0.0);
    for mode in Mode::ALL {
        if row(ui, table, mode, room.cut_top(height), false) {
            choices.restarts = Some(mode);
        }
    }
}

/// Between attempts, in the place of the seats.
pub fn lobby(ui: &mut Ui, table: &mut Table, mut room: Rect) {
    let (lang, gap) = (ui.lang, gap(ui));
    let aside = room.cut_right(if ui.compact() { 264.0 } else { 340.0 });
    room.cut_right(gap);
    let mut list = panel(ui, room, &tr!(lang, "blocks-practice"), "").inset(10.0, 0.0);
    let height = ((list.h - 10.0) / Mode::ALL.len() as f32).min(96.0).floor();
    for mode in Mode::ALL {
        if row(ui, table, mode, list.cut_top(height), true) {
            mode.choose(table);
        }
    }
    let mode = Mode::of(&table.state.setup.rules);
    let Mode::Goal(goal) = mode else {
        ui.card(aside, Shadow::Resting);
        return nothing(ui, aside, &tr!(lang, "blocks-bests-choose"));
    };
    let body = panel(ui, aside, &tr!(lang, "blocks-best"), &mode.name(lang)).inset(10.0, 0.0);
    if bests(ui, table, goal, body.inset(0.0, 4.0), None) == 0 {
        nothing(ui, aside, &tr!(lang, "blocks-bests-none"));
    }
}

fn nothing(ui: &mut Ui, rect: Rect, text: &str) {
    let mut middle = rect.centred(rect.w - 16.0, 72.0);
    ui.icon(Icon::Cup, middle.cut_top(44.0).center(), 32.0, HAIRLINE);
    ui.text(text, middle, Style::sans(13.0).colour(SOFT_INK).centre());
}

/// As many bests as fit, each with the button `best.PLACE` for its replay. The one that equals
/// `latest` stands out. Returns how many there are.
pub fn bests(
    ui: &mut Ui,
    table: &mut Table,
    goal: Goal,
    mut room: Rect,
    latest: Option<Figure>,
) -> usize {
    let Some(ledger) = table.session.ledger() else { return 0 };
    let bests = ledger.bests(table.state.game, goal.code(), table.session.me());
    // Of equals the newest comes last.
    let own = bests.iter().rposition(|best| Some(best.0) == latest);
    let label = tr!(ui.lang, "blocks-replay");
    for (index, (figure, brief)) in
        bests.iter().take((room.h / BEST_ROW) as usize).take(10).enumerate()
    {
        let mut row = room.cut_top(BEST_ROW);
        if own == Some(index) {
            ui.fill(row.inset(0.0, 1.0), 6.0, BLUSH);
        }
        let button = Button::quiet(&label).icon(Icon::Play);
        let rect = row.cut_right(ui.button_width(button, BEST_ROW));
        if ui.button(&format!("best.{}", index + 1), rect, button) {
            table.replay(ledger.path(brief));
        }
        ui.text(&(index + 1).to_string(), row.cut_left(24.0), Style::CAPTION.centre());
        let style = Style::BODY.bold().colour(if index == 0 { CINNABAR } else { INK });
        ui.text(&figure.to_string(), row.cut_left(64.0), style);
        let when = if row.w > 140.0 { date::minute } else { date::day };
        ui.text(&when(brief.ended), row, Style::CAPTION.centre());
    }
    bests.len()
}
