//! The dialog that asks for a nickname, at the first start and for renaming.

use super::ui::palette::{self, CINNABAR, SOFT_INK};
use super::ui::{Button, Cut, Rect, Style, TextBox, Ui};
use crate::games::Reason;
use crate::i18n::{Lang, tr};
use crate::store::suggest_nickname;
use crate::table::Nickname;

const BOX: &str = "nickname.text";

pub enum Answer {
    Named(Nickname),
    Cancelled,
    /// A newcomer who cannot read the dialog has chosen the other language.
    Language(Lang),
}

pub struct NicknameDialog {
    first: bool,
    typed: TextBox,
    /// What the box held when it opened.
    offered: String,
    focused: bool,
    refusal: Option<Reason>,
}

impl NicknameDialog {
    /// The `first` time it is a welcome, and cannot be cancelled.
    pub fn new(name: &str, first: bool) -> Self {
        let mut typed = TextBox::new(Nickname::MOST);
        typed.set(name);
        Self { first, typed, offered: name.to_owned(), focused: false, refusal: None }
    }

    pub fn frame(&mut self, ui: &mut Ui) -> Option<Answer> {
        let lang = ui.lang;
        if !std::mem::replace(&mut self.focused, true) {
            ui.focus(BOX);
        }
        let (title, yes, no) = match self.first {
            true => (tr!(lang, "nickname-welcome"), tr!(lang, "nickname-enter"), None),
            false => {
                (tr!(lang, "nickname-rename"), tr!(lang, "ui-ok"), Some(tr!(lang, "ui-cancel")))
            }
        };
        ui.dialog("nickname", &title, 420.0, |ui, column| {
            ui.paragraph(&tr!(lang, "nickname-why"), column, Style::BODY.colour(SOFT_INK));
            column.gap(14.0);
            let mut row = column.row(40.0);
            let name = self.typed.text().trim();
            ui.avatar(name, row.cut_left(40.0).center(), 20.0, palette::of_name(name));
            row.cut_left(12.0);
            let entered = ui.text_box(BOX, row, &mut self.typed, &tr!(lang, "nickname-hint"));
            let name = Nickname::new(self.typed.text());
            if let Some(refusal) = self.refusal.as_ref().filter(|_| name.is_err()) {
                column.gap(6.0);
                ui.paragraph(&refusal.message(lang), column, Style::sans(13.0).colour(CINNABAR));
            }
            let answer = ui.dialog_buttons(column, Some(Button::primary(&yes)), no.as_deref());
            if self.first {
                let other = if lang == Lang::Zh { Lang::En } else { Lang::Zh };
                let mut rect = Rect::new(column.x - 10.0, column.y - 36.0, 0.0, 36.0);
                let label = tr!(other, "settings-own-language");
                rect.w = ui.button_width(Button::quiet(&label), rect.h);
                if ui.button("nickname.language", rect, Button::quiet(&label)) {
                    if self.typed.text() == self.offered {
                        *self = Self::new(&suggest_nickname(other), true);
                    }
                    return Some(Answer::Language(other));
                }
            }
            if !answer.or(entered.then_some(true))? {
                return (!self.first).then_some(Answer::Cancelled);
            }
            name.map(Answer::Named).map_err(|refusal| self.refusal = Some(refusal)).ok()
        })
    }
}
