//! The card of who beats whom, which also says who holds the secrets.

use super::pieces::{self, Face};
use crate::games::Seat;
use crate::games::junqi::Rank;
use crate::i18n::{Lang, tr};
use crate::render::ui::palette::{PAPER, SOFT_INK};
use crate::render::ui::{Button, Column, Cut, Icon, Rect, Style, Ui, vec2};

const TEXT: Style = Style::sans(13.0);

/// Shows the card with pieces of `seat`'s colour, and says whether it stays open.
pub fn dialog(ui: &mut Ui, seat: Seat) -> bool {
    let lang = ui.lang;
    let answer = ui.dialog("junqi.rules", &tr!(lang, "junqi-help-title"), 820.0, |ui, column| {
        draw(ui, column, seat);
        for subject in ["moves", "trust"] {
            column.gap(10.0);
            ui.text(
                &tr!(lang, &format!("junqi-help-{subject}-title")),
                column.row(26.0),
                Style::brush(17.0),
            );
            ui.paragraph(&tr!(lang, &format!("junqi-help-{subject}")), column, TEXT);
        }
        ui.dialog_buttons(column, Some(Button::primary(&tr!(lang, "ui-understood"))), None)
    });
    answer.is_none()
}

/// The ranks in their order, and the three pieces that have none.
pub fn draw(ui: &mut Ui, column: &mut Column, seat: Seat) {
    let lang = ui.lang;
    ladder(ui, column, seat);
    column.gap(8.0);
    for (rank, key) in [
        (Rank::Bomb, "junqi-help-bomb"),
        (Rank::Mine, "junqi-help-mine"),
        (Rank::Flag, "junqi-help-flag"),
    ] {
        let mut row = column.row(34.0);
        pieces::draw(ui, row.cut_left(38.0).centred(38.0, 26.0), seat, Face::Up(rank));
        row.cut_left(12.0);
        if lang == Lang::En {
            ui.text(&rank.name(lang), row.cut_left(46.0), TEXT.bold());
        }
        let mut lines = Column { x: row.x, y: row.y + 7.0, width: row.w };
        ui.paragraph(&tr!(lang, key), &mut lines, TEXT);
        column.y = lines.y + 7.0;
    }
}

/// The nine ranks in their order, each with how many an army has.
fn ladder(ui: &mut Ui, column: &mut Column, seat: Seat) {
    let (lang, mut rect) = (ui.lang, column.row(104.0));
    ui.fill(rect, 8.0, PAPER);
    ui.text(&tr!(lang, "junqi-help-order"), rect.cut_top(36.0), TEXT.centre());
    for (index, rank) in Rank::ALL.into_iter().take(9).enumerate() {
        let cell = rect.inset(4.0, 0.0).column(index, 9, 0.0);
        let centre = vec2(cell.center().x, cell.y + 17.0);
        pieces::draw(ui, Rect::around(centre, 44.0, 30.0), seat, Face::Up(rank));
        let caption =
            if lang == Lang::En { rank.name(lang) } else { format!("×{}", rank.count()) };
        ui.text_at(&caption, centre + vec2(0.0, 32.0), Style::CAPTION.centre());
        if index > 0 {
            ui.icon(Icon::Right, vec2(cell.x, centre.y), 10.0, SOFT_INK);
        }
    }
}
