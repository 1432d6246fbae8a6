//! Typing a profile's password: to sign in, and to set, change or remove it.

use super::refusal;
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::ui::palette::SOFT_INK;
use crate::render::ui::{Button, Column, Cut, Style, TextBox, Ui};
use crate::store::{Account, Passphrase, Profile, SignIn, Store};

/// A new password, typed twice.
pub struct NewPassword([TextBox; 2]);

impl Default for NewPassword {
    fn default() -> Self {
        Self([(); 2].map(|()| TextBox::secret(Passphrase::MOST)))
    }
}

impl NewPassword {
    pub fn boxes(&mut self, ui: &mut Ui, column: &mut Column, hint: &str) {
        let (row, [first, again]) = (column.row(36.0), &mut self.0);
        ui.text_box("password.new", row.column(0, 2, 8.0), first, hint);
        let hint = tr!(ui.lang, "profile-password-again");
        ui.text_box("password.again", row.column(1, 2, 8.0), again, &hint);
        column.gap(6.0);
        ui.paragraph(&tr!(ui.lang, "profile-password-warning"), column, Style::CAPTION);
    }

    pub fn chosen(&self) -> Result<Option<Passphrase>, Reason> {
        let (first, again) =
            (Passphrase::new(self.0[0].text())?, Passphrase::new(self.0[1].text())?);
        if first == again { Ok(first) } else { Err(Reason::new("profile_passwords_differ")) }
    }
}

fn required(typed: Option<Passphrase>) -> Result<Passphrase, Reason> {
    typed.ok_or_else(|| Reason::new("profile_password_empty"))
}

pub struct ChangeDialog {
    old: TextBox,
    new: NewPassword,
    refusal: Option<Reason>,
}

impl ChangeDialog {
    pub fn new(ui: &mut Ui, profile: &Profile) -> Self {
        ui.focus(if profile.has_password() { "password.old" } else { "password.new" });
        Self { old: TextBox::secret(Passphrase::MOST), new: NewPassword::default(), refusal: None }
    }

    /// Answers once it has closed.
    pub fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Option<()> {
        let (lang, locked) = (ui.lang, profile.has_password());
        let title =
            tr!(lang, if locked { "profile-password-change" } else { "profile-password-set" });
        let (agreed, removes) = ui.dialog("password", &title, 480.0, |ui, column| {
            ui.paragraph(&tr!(lang, "profile-password-why"), column, Style::BODY.colour(SOFT_INK));
            column.gap(12.0);

            if locked {
                let hint = tr!(lang, "profile-password-old");
                ui.text_box("password.old", column.row(36.0), &mut self.old, &hint);
                column.gap(8.0);
            }
            self.new.boxes(ui, column, &tr!(lang, "profile-password-new"));
            refusal(ui, column, self.refusal.as_ref());
            let (yes, no) = (tr!(lang, "ui-ok"), tr!(lang, "ui-cancel"));
            let answer = ui.dialog_buttons(column, Some(Button::primary(&yes)), Some(&no));
            let label = tr!(lang, "profile-password-remove");
            let (button, mut foot) =
                (Button::danger(&label), Column { y: column.y - 36.0, ..*column });
            let rect = foot.row(36.0).cut_left(ui.button_width(button, 36.0));
            let removes = locked && ui.button("password.remove", rect, button);
            Some((answer.or(removes.then_some(true))?, removes))
        })?;
        if agreed {
            self.apply(profile, removes).map_err(|reason| self.refusal = Some(reason)).ok()?;
            ui.toast(tr!(
                lang,
                if removes { "profile-password-removed" } else { "profile-password-saved" }
            ));
        }
        Some(())
    }

    fn apply(&self, profile: &mut Profile, removes: bool) -> Result<(), Reason> {
        let new = if removes { None } else { Some(required(self.new.chosen()?)?) };
        if profile.has_password() {
            let old = Passphrase::new(self.old.text())?;
            profile
                .check_password(Some(&old.ok_or_else(|| Reason::new("profile_password_old"))?))?;
        }
        profile.set_password(new.as_ref())
    }
}

pub struct UnlockDialog {
    account: Account,
    typed: TextBox,
    refusal: Option<Reason>,
}

impl UnlockDialog {
    pub fn new(ui: &mut Ui, account: Account) -> Self {
        ui.focus("unlock.text");
        Self { account, typed: TextBox::secret(Passphrase::MOST), refusal: None }
    }

    /// Answers with the profile, or with none if cancelled.
    pub fn frame(&mut self, ui: &mut Ui, store: &Store) -> Option<Option<SignIn>> {
        let (lang, account) = (ui.lang, &self.account);
        let agreed = ui.dialog("unlock", &tr!(lang, "profile-sign-in"), 400.0, |ui, column| {
            ui.portrait(account.name(), account.portrait(), column.row(80.0).center(), 36.0);
            ui.text(account.name(), column.row(28.0), Style::sans(16.0).bold().centre());
            column.gap(12.0);
            let hint = tr!(lang, "profile-password");
            ui.text_box("unlock.text", column.row(40.0), &mut self.typed, &hint);
            refusal(ui, column, self.refusal.as_ref());
            let (yes, no) = (tr!(lang, "nickname-enter"), tr!(lang, "profile-someone-else"));
            ui.dialog_buttons(column, Some(Button::primary(&yes)), Some(&no))
        })?;
        if !agreed {
            return Some(None);
        }
        let password = Passphrase::new(self.typed.text()).and_then(required);
        let signed_in = password.and_then(|password| store.choose(account, Some(&password)));
        self.typed.set("");
        ui.focus("unlock.text");
        signed_in.map_err(|reason| self.refusal = Some(reason)).ok().map(Some)
    }
}
