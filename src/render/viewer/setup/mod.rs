//! The dialog in which a position is set up, for a study or for a table.

mod pieces;

use self::pieces::{Grip, Pick};
use super::{Board, FindReplays};
use crate::games::scene::Spot;
use crate::games::{Arrangement, Arranger, Game, Kind, Rules, Seat};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::render::rules_form::counter;
use crate::render::ui::palette::CINNABAR;
use crate::render::ui::{Button, Column, Cut, Icon, Rect, Style, Ui};

/// The width of the column beside the board.
const SIDE: f32 = 350.0;

pub struct SetUp {
    /// A position in which the game is over will not do.
    pub is_for_play: bool,
    pub bottom: Seat,
    game: &'static dyn Game,
    arranger: &'static dyn Arranger,
    rules: Rules,
    board: Board,
    kinds: Vec<Kind>,
    points: Vec<Spot>,
    /// Of the board.
    width_to_height: f32,
    can_turn: bool,
    usual: Arrangement,
    arrangement: Arrangement,
    pick: Option<Pick>,
    grip: Option<Grip>,
}

impl SetUp {
    /// It begins at `position`, or at the usual start if that cannot be read. The rules name no start.
    pub fn new(
        game: &'static dyn Game,
        rules: Rules,
        position: &str,
        find: FindReplays,
    ) -> Result<Self, Reason> {
        let arranger = game.arranger().ok_or_else(|| Reason::new("study_game"))?;
        let first = game.first_view(&rules)?;
        let (usual, scene) = (arranger.read(&rules, &first.position())?, first.scene(Lang::En));
        Ok(Self {
            is_for_play: false,
            bottom: 0,
            game,
            arranger,
            board: Board::new(game, find)?,
            kinds: arranger.kinds(&rules),
            can_turn: scene.art.has_sides(),
            points: scene.points,
            width_to_height: scene.art.size[0] / scene.art.size[1],
            arrangement: arranger.read(&rules, position).unwrap_or_else(|_| usual.clone()),
            usual,
            rules,
            pick: None,
            grip: None,
        })
    }

    /// Ends with a legal position, or with none if cancelled.
    pub fn frame(&mut self, ui: &mut Ui) -> Option<Option<String>> {
        let (lang, screen, pictures) = (ui.lang, ui.screen(), ui.pictures);
        let widest = (screen.w - SIDE - 88.0) / self.width_to_height;
        let height = (screen.h - 104.0).min(widest).min(620.0).floor();
        let width = (height * self.width_to_height).ceil();
        let agreed =
            ui.dialog("setup", &tr!(lang, "board-set-up"), width + SIDE + 72.0, |ui, column| {
                let mut room = column.row(height);
                let board = room.cut_left(width);
                let side = &mut Column { x: room.right() - SIDE, y: room.y, width: SIDE };
                let judged = self.game.referee(&self.rules, Some(&self.position()));
                let is_over = judged.as_ref().is_ok_and(|referee| referee.ending().is_some());
                let why = judged.err();
                let plane = self.draw_board(ui, board, pictures, why.as_ref())?;
                self.tray(ui, side, pictures);
                side.gap(4.0);
                ui.paragraph(&tr!(lang, "board-set-up-about"), side, Style::CAPTION);
                side.gap(12.0);
                self.mover(ui, side);
                side.gap(12.0);
                self.tools(ui, side);
                side.gap(12.0);
                let over = is_over.then(|| tr!(lang, "board-set-up-over"));
                let refusal = why.as_ref().map(|why| why.message(lang));
                if let Some(text) = refusal.as_ref().or(over.as_ref()) {
                    let name = why.as_ref().map_or("over", |why| &why.code);
                    ui.landmark(
                        &format!("setup.why.{name}"),
                        Rect::new(side.x, side.y, SIDE, 20.0),
                    );
                    ui.paragraph(text, side, Style::BODY.bold().colour(CINNABAR));
                }
                let refusal = refusal.or(over.filter(|_| self.is_for_play));
                let yes = tr!(lang, if self.is_for_play { "ui-ok" } else { "board-set-up-begin" });
                let yes = Button::primary(&yes).disabled(refusal.as_deref());
                side.y = room.bottom() - 56.0;
                let agreed = ui.dialog_buttons(side, Some(yes), Some(&tr!(lang, "ui-cancel")));
                self.carry(ui, plane, pictures);
                agreed
            })?;
        Some(agreed.then(|| self.position()))
    }

    fn position(&self) -> String {
        self.arranger.write(&self.rules, &self.arrangement)
    }

    /// Who is to move, and with how many pieces in hand.
    fn mover(&mut self, ui: &mut Ui, side: &mut Column) {
        let (lang, it) = (ui.lang, &mut self.arrangement);
        let chip = |seat| {
            let name = tr!(lang, &format!("seat-{}-{seat}", self.game.id()));
            (format!("setup.turn.{seat}"), tr!(lang, "board-to-move", side = name))
        };
        it.turn =
            ui.chips(side, &[0, 1].map(chip), it.turn.into()).map_or(it.turn, |it| it as Seat);
        let Some(most) = self.arranger.most_in_hand(&self.rules, it) else { return };
        side.gap(10.0);
        let (mut row, shown) = (side.row(34.0), it.in_hand.min(most));
        let mut wanted = shown;
        counter(ui, "setup.in-hand", row.cut_right(120.0), &mut wanted, 0..=most);
        ui.text(&tr!(lang, "board-in-hand"), row, Style::BODY);
        it.in_hand = if wanted == shown { it.in_hand } else { wanted };
    }

    fn tools(&mut self, ui: &mut Ui, side: &mut Column) {
        let (lang, first) = (ui.lang, side.row(34.0));
        side.gap(8.0);
        let rows = [first, side.row(34.0)];
        let mut tool = |place: usize, id: &str, key: &str, icon| {
            let (label, rect) = (tr!(lang, key), rows[place / 2].column(place % 2, 2, 8.0));
            ui.button(id, rect, Button::outline(&label).icon(icon))
        };
        let clears = tool(0, "setup.clear", "board-clear", Icon::Bin);
        let restarts = tool(1, "setup.usual", "board-usual", Icon::Undo);
        let pastes = tool(2, "setup.paste", "board-paste", Icon::Copy);
        self.bottom ^= Seat::from(self.can_turn && tool(3, "setup.flip", "table-flip", Icon::Flip));
        if clears {
            self.arrangement.clear(&self.kinds);
        } else if restarts {
            self.arrangement = self.usual.clone();
        } else if pastes || ui.paste_key() {
            let Some(text) = ui.clipboard().filter(|text| !text.trim().is_empty()) else {
                return ui.refuse(tr!(lang, "board-paste-empty"));
            };
            match self.arranger.read(&self.rules, &position_in(&text)) {
                Ok(read) => self.arrangement = read,
                Err(why) => ui.refuse(why.message(lang)),
            }
        } else {
            return;
        }
        (self.pick, self.grip) = (None, None);
    }
}

/// The position in a text, which may be a PGN's tag, an engine's command, or typed in full width.
fn position_in(text: &str) -> String {
    const MOST_CHARS: usize = 1000;
    let line = text.lines().find(|line| line.matches(['/', '／']).count() > 2).unwrap_or(text);
    let narrow = |it: char| match it {
        '！'..='～' => char::from((u32::from(it) - 0xFEE0) as u8),
        _ => it,
    };
    let line: String = line.chars().take(MOST_CHARS).map(narrow).collect();
    let ends_word = |it: char| it.is_whitespace() || "[]\"“”:\u{feff}".contains(it);
    let words: Vec<_> = line.split(ends_word).filter(|word| !word.is_empty()).collect();
    let first = words.iter().position(|word| word.contains('/')).unwrap_or(0);
    let rest = words[first..].iter().copied().take_while(|&word| word != "moves");
    rest.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_found_however_it_was_copied() {
        const FEN: &str = "4k4/9/9/9/9/9/9/9/9/3K5 b - - 0 1";
        let wide = FEN.replace('/', "／").replace('K', "Ｋ").replace(' ', "\u{3000}");
        for text in [
            format!("\u{feff} {FEN}\r\n"),
            format!("[Result \"1/2-1/2\"]\n[FEN \"{FEN}\"]\n1. e9e8"),
            format!("position fen {FEN} moves e9e8"),
            format!("FEN：{wide}"),
        ] {
            assert_eq!(position_in(&text), FEN, "{text}");
        }
        assert_eq!(position_in("no position"), "no position");
        for game in crate::games::CATALOGUE.iter().filter(|game| game.arranger().is_some()) {
            let whole = game.first_view(&Rules::default()).unwrap().position();
            assert_eq!(position_in(&whole), whole);
        }
    }
}
