//! The dialog for a nickname, an avatar and a gender: at the first start, to register, and to edit.

use super::password::NewPassword;
use super::{other_language, refusal};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::render::ui::palette::{CINNABAR, HAIRLINE, SOFT_INK};
use crate::render::ui::{Button, Column, Cut, Rect, Style, TextBox, Ui};
use crate::store::{Passphrase, Profile, suggest_nickname};
use crate::table::{Gender, Nickname, Portrait};

const BOX: &str = "nickname.text";
const PER_ROW: usize = 9;

pub enum Answer {
    /// Only registering asks for a password.
    Done(Nickname, Portrait, Option<Passphrase>),
    Cancelled,
    /// A newcomer who cannot read the dialog has chosen the other language.
    Language(Lang),
    /// A newcomer has a profile already, here or on another computer.
    Elsewhere,
}

enum Purpose {
    /// With the suggested nickname. It cannot be cancelled.
    Welcome(Nickname),
    Edit,
    Register(Box<NewPassword>),
}

pub struct Editor {
    purpose: Purpose,
    typed: TextBox,
    portrait: Portrait,
    focused: bool,
    /// Why the last answer was not taken.
    pub refusal: Option<Reason>,
}

impl Editor {
    /// A profile that nobody has named yet gets a welcome.
    pub fn of(profile: &Profile) -> Self {
        let name = profile.name();
        let purpose =
            if profile.is_named() { Purpose::Edit } else { Purpose::Welcome(name.clone()) };
        Self::new(purpose, name, profile.portrait())
    }

    pub fn register() -> Self {
        let avatar = fastrand::u8(1..Portrait::AVATARS.len() as u8);
        Self::new(Purpose::Register(Box::default()), "", Portrait { avatar, ..Portrait::default() })
    }

    fn new(purpose: Purpose, name: &str, portrait: Portrait) -> Self {
        let mut typed = TextBox::words(Nickname::MOST);
        typed.set(name);
        Self { purpose, typed, portrait, focused: false, refusal: None }
    }

    pub fn frame(&mut self, ui: &mut Ui) -> Option<Answer> {
        let lang = ui.lang;
        if !std::mem::replace(&mut self.focused, true) {
            ui.focus(BOX);
        }
        let cancel = Some(tr!(lang, "ui-cancel"));
        let (title, yes, no) = match self.purpose {
            Purpose::Welcome(_) => {
                (tr!(lang, "nickname-welcome"), tr!(lang, "nickname-enter"), None)
            }
            Purpose::Edit => (tr!(lang, "profile-edit"), tr!(lang, "ui-ok"), cancel),
            Purpose::Register(_) => {
                (tr!(lang, "profile-register"), tr!(lang, "nickname-enter"), cancel)
            }
        };
        ui.dialog("nickname", &title, 516.0, |ui, column| {
            ui.paragraph(&tr!(lang, "nickname-why"), column, Style::BODY.colour(SOFT_INK));
            column.gap(12.0);
            let mut row = column.row(56.0);
            ui.portrait(self.typed.text().trim(), self.portrait, row.cut_left(56.0).center(), 28.0);
            row.cut_left(14.0);
            let hint = tr!(lang, "nickname-hint");
            ui.text_box(BOX, row.inset(0.0, 8.0), &mut self.typed, &hint);
            column.gap(12.0);
            self.avatars(ui, column);
            column.gap(8.0);
            self.genders(ui, column.row(32.0));
            if let Purpose::Register(password) = &mut self.purpose {
                column.gap(14.0);
                password.boxes(ui, column, &tr!(lang, "profile-password-optional"));
            }
            refusal(ui, column, self.refusal.as_ref());
            let answer = ui.dialog_buttons(column, Some(Button::primary(&yes)), no.as_deref());
            let foot = Rect::new(column.x - 10.0, column.y - 36.0, column.width, 36.0);
            if let Some(answer) = self.ways_out(ui, foot) {
                return Some(answer);
            }
            if !answer? {
                return no.map(|_| Answer::Cancelled);
            }
            self.answer().map_err(|reason| self.refusal = Some(reason)).ok()
        })
    }

    fn answer(&self) -> Result<Answer, Reason> {
        let name = Nickname::new(self.typed.text())?;
        let password = match &self.purpose {
            Purpose::Register(password) => password.chosen()?,
            _ => None,
        };
        Ok(Answer::Done(name, self.portrait, password))
    }

    fn avatars(&mut self, ui: &mut Ui, column: &mut Column) {
        let numbers: Vec<u8> = (0..Portrait::AVATARS.len() as u8).collect();
        for numbers in numbers.chunks(PER_ROW) {
            let row = column.row(52.0);
            for (place, &avatar) in numbers.iter().enumerate() {
                let portrait = Portrait { avatar, ..Portrait::default() };
                let cell = row.column(place, PER_ROW, 0.0).centred(48.0, 48.0);
                let response =
                    ui.control(&format!("avatar.{}", portrait.avatar_code()), cell, 24.0);
                if response.clicked {
                    self.portrait.avatar = avatar;
                }
                if self.portrait.avatar == avatar {
                    ui.ring(cell.center(), 24.0, 2.5, CINNABAR);
                } else if response.hovered {
                    ui.ring(cell.center(), 24.0, 2.5, HAIRLINE);
                }
                if response.hovered {
                    ui.tooltip(cell, &tr!(ui.lang, &format!("avatar-{}", portrait.avatar_code())));
                }
                ui.portrait(self.typed.text().trim(), portrait, cell.center(), 21.0);
            }
        }
    }

    fn genders(&mut self, ui: &mut Ui, mut row: Rect) {
        let width = ui.text(&tr!(ui.lang, "profile-gender"), row, Style::BODY.colour(SOFT_INK));
        row.cut_left(width + 14.0);
        for gender in Gender::ALL {
            let label = tr!(ui.lang, &format!("gender-{}", gender.code()));
            let rect = row.cut_left(ui.chip_width(&label).max(56.0));
            row.cut_left(8.0);
            if ui.chip(
                &format!("gender.{}", gender.code()),
                rect,
                &label,
                self.portrait.gender == gender,
            ) {
                self.portrait.gender = gender;
            }
        }
    }

    fn ways_out(&mut self, ui: &mut Ui, mut row: Rect) -> Option<Answer> {
        let Purpose::Welcome(offered) = &mut self.purpose else { return None };
        let ((other, language), have) = (other_language(ui.lang), tr!(ui.lang, "profile-have-one"));
        let mut quiet = |id, label: &str| {
            let rect = row.cut_left(ui.button_width(Button::quiet(label), row.h));
            ui.button(id, rect, Button::quiet(label))
        };
        if quiet("nickname.language", &language) {
            if self.typed.text() == &**offered {
                *offered = suggest_nickname(other);
                self.typed.set(offered);
            }
            self.focused = false;
            return Some(Answer::Language(other));
        }
        quiet("nickname.elsewhere", &have).then_some(Answer::Elsewhere)
    }
}
