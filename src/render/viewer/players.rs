//! The card that says who played and how it ended, and chooses whose side is shown.

use super::graph::mark;
use super::turns::Turns;
use crate::client::{Finale, ending_text, result_text};
use crate::games::Seat;
use crate::i18n::{Lang, tr};
use crate::render::miniature::unturnable;
use crate::render::panel::gap;
use crate::render::rules_form::{SEPARATOR, draw_summary};
use crate::render::ui::palette::{HAIRLINE, INDIGO, INK, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, Rect, Shadow, Style, Tint, Tone, Ui, vec2};

impl Turns {
    /// Cuts the card from the top of `column`.
    pub(super) fn players(&mut self, ui: &mut Ui, column: &mut Rect) {
        let (lang, secrets, labels) = (ui.lang, self.has_secrets(), self.labels(ui.lang));
        let height = if ui.compact() { 28.0 } else { 34.0 };
        let rows = labels.len() + usize::from(secrets);
        let card = column.cut_top(rows as f32 * height + 48.0 + if secrets { 28.0 } else { 0.0 });
        column.cut_top(gap(ui));
        ui.card(card, Shadow::Resting);
        let mut room = card.inset(8.0, 0.0);
        room.cut_top(6.0);
        if secrets {
            let heading = room.cut_top(28.0).inset(8.0, 0.0);
            ui.text(&tr!(lang, "viewer-whose-view"), heading, Style::CAPTION);
            let row = self.choice(ui, room.cut_top(height), None);
            ui.icon(Icon::Eye, { row }.cut_left(14.0).center(), 15.0, SOFT_INK);
            ui.text(
                &tr!(lang, "viewer-everything"),
                row.offset(vec2(22.0, 0.0)),
                Style::BODY.bold(),
            );
        }
        for (seat, label) in (0..).zip(&labels) {
            let row = room.cut_top(height);
            let row = if secrets { self.choice(ui, row, Some(seat)) } else { row.inset(8.0, 0.0) };
            self.player(ui, row, seat, label);
        }
        let mut foot = room.cut_bottom(38.0);
        ui.fill(Rect { h: 1.0, ..foot }, 0.0, HAIRLINE.alpha(0.7));
        let (corner, tip) = (foot.cut_right(36.0).inset(0.0, 4.0), tr!(lang, "board-name-tip"));
        match self.replay.is_editable() {
            true => {
                let button = Button::quiet("").icon(Icon::Pen).tip(&tip);
                self.wants_naming |= ui.button("study.name", corner, button);
            }
            false => self.flip(ui, corner),
        }
        let (result, style, rect) =
            (self.result(lang), Style::sans(13.0).colour(SOFT_INK), foot.inset(8.0, 0.0));
        if !draw_summary(ui, &result, rect, style) && ui.area("viewer.result", rect).hovered {
            ui.tooltip(rect, &result);
        }
    }

    pub(super) fn flip(&mut self, ui: &mut Ui, rect: Rect) {
        let tip = tr!(ui.lang, if self.names.len() > 2 { "table-rotate" } else { "table-flip" });
        let why = unturnable(self.game, &self.replay.game_tree().rules).map(|it| tr!(ui.lang, it));
        let button = Button::quiet("").icon(Icon::Flip).tip(&tip).disabled(why.as_deref());
        if ui.button("viewer.flip", rect, button) {
            self.bottom = (self.bottom + 1) % self.names.len() as Seat;
        }
    }

    /// A row that shows the game as `viewer` knew it. Returns the room for its words.
    fn choice(&mut self, ui: &mut Ui, row: Rect, viewer: Option<Seat>) -> Rect {
        let id = viewer.map_or("viewer.see.all".into(), |seat| format!("viewer.see.{seat}"));
        let response = ui.control(&id, row, 8.0);
        if response.clicked {
            self.see_as(ui, viewer);
        }
        if self.replay.viewer() == viewer {
            ui.fill(row, 8.0, INDIGO.alpha(0.1));
            ui.outline(row, 8.0, 1.5, INDIGO);
        } else if response.hovered {
            ui.fill(row, 8.0, INK.alpha(0.06));
        }
        row.inset(8.0, 0.0)
    }

    fn player(&self, ui: &mut Ui, mut row: Rect, seat: Seat, label: &str) {
        let (lang, ink) = (ui.lang, self.board.ink(seat));
        let centre = row.cut_left(14.0).center();
        ui.disc(centre, 6.0, ink);
        ui.disc(centre, 5.0, self.board.colour(seat));
        row.cut_left(8.0);
        for (blunder, count) in [true, false].into_iter().zip(self.list.slips_of(seat)) {
            let (sign, colour) = mark(blunder);
            let Some(text) = (count > 0).then(|| format!("{sign} {count}")) else { continue };
            let style = Style::sans(13.0).bold().colour(colour).right();
            let rect = row.cut_right(ui.measure(&text, style) + 9.0);
            ui.text(&text, rect, style);
            if ui.area(&format!("viewer.slips.{seat}.{blunder}"), rect).hovered {
                let key = if blunder { "viewer-blunders" } else { "viewer-mistakes" };
                ui.tooltip(rect, &tr!(lang, key, count = count));
            }
        }
        let ending = self.replay.game_tree().ending.as_ref();
        if ending.is_some_and(|ending| ending.winners.contains(&seat)) {
            let right = vec2(row.right(), row.center().y);
            row.cut_right(ui.tag(&tr!(lang, "table-winner"), right, Tone::Urgent) + 6.0);
        }
        let width = ui.text(label, row, Style::BODY.bold());
        row.cut_left(width + 8.0);
        let side = self.side(lang, seat);
        if side != label && ui.measure(&side, Style::CAPTION) < row.w {
            ui.text(&side, row, Style::CAPTION);
        }
    }

    fn result(&self, lang: Lang) -> String {
        let tree = self.replay.game_tree();
        let Some(ending) = &tree.ending else {
            let title = self.title().filter(|_| self.replay.is_editable());
            let is_game = self.names.iter().any(Option::is_some) || !self.replay.is_editable();
            let key = if is_game { "viewer-no-result" } else { "board-untitled" };
            return title.unwrap_or_else(|| tr!(lang, key));
        };
        let why = ending_text(ending, tree.game.id(), &[], &Finale::of_tree(tree), lang);
        result_text(ending, tree.game.id(), &[], lang) + SEPARATOR + &why
    }
}
