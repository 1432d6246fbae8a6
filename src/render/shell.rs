//! Who has the window: nobody yet, or a profile. Changing profiles needs no restart.

use super::app::App;
use super::profile::Entrance;
use super::ui::Ui;
use crate::client::Launch;
use crate::i18n::tr;
use crate::net::Reach;
use crate::reason::{Cause, Reason};
use crate::store::Volumes;

pub enum Shell {
    /// No socket is open yet, and Windows will ask about the first.
    BeforeFirewall,
    Outside(Box<Entrance>),
    Inside(Box<App>),
}

impl Shell {
    pub fn start(ui: &mut Ui, launch: &Launch) -> Result<Self, Reason> {
        let will_ask = cfg!(windows) && launch.net.reach == Reach::Lan;
        match will_ask && !launch.store.is_firewall_explained() {
            true => Ok(Self::BeforeFirewall),
            false => Self::enter(ui, launch),
        }
    }

    /// Signs in at once, unless a password is needed or the computer is shared.
    fn enter(ui: &mut Ui, launch: &Launch) -> Result<Self, Reason> {
        let store = &launch.store;
        if launch.name.is_none() && store.is_shared() != Ok(false) {
            return Ok(Self::Outside(Entrance::new(ui, store, None).into()));
        }
        match store.sign_in(launch.name.clone(), ui.lang) {
            Ok(signed_in) => Ok(Self::Inside(App::start(ui, launch, signed_in)?.into())),
            Err(reason)
                if matches!(
                    reason.cause(),
                    Some(Cause::ProfileLocked | Cause::ProfilePasswordWrong)
                ) =>
            {
                let roster = store.roster();
                let wanted = roster.wanted(launch.name.as_ref());
                Ok(Self::Outside(Entrance::new(ui, store, wanted).into()))
            }
            Err(reason) => Err(reason),
        }
    }

    /// What a table wants of the player.
    pub fn call(&self, ui: &Ui) -> Option<String> {
        let Self::Inside(app) = self else { return None };
        app.call(ui)
    }

    /// Draws one frame, and says whether the program goes on. `closing` is the window's close button.
    pub fn frame(&mut self, ui: &mut Ui, launch: &Launch, closing: bool) -> Result<bool, Reason> {
        match self {
            Self::BeforeFirewall => {
                let [title, text, yes] = [
                    tr!(ui.lang, "window-firewall"),
                    tr!(ui.lang, "window-firewall-text"),
                    tr!(ui.lang, "ui-understood"),
                ];
                if ui.confirm("firewall", &title, &text, &yes, None).is_some() {
                    if let Err(reason) = launch.store.set_firewall_explained() {
                        log::warn!("{}", reason.message(ui.lang));
                    }
                    *self = Self::enter(ui, launch)?;
                }
                Ok(!closing)
            }
            Self::Outside(entrance) => {
                if let Some(signed_in) = entrance.frame(ui) {
                    *self = Self::Inside(App::start(ui, launch, signed_in)?.into());
                }
                Ok(!closing)
            }
            Self::Inside(app) => {
                let goes_on = app.frame(ui, closing);
                if app.signed_out {
                    ui.speaker.set_volumes(Volumes::OFF);
                    ui.blur();
                    *self = Self::Outside(Entrance::new(ui, &launch.store, None).into());
                }
                Ok(goes_on)
            }
        }
    }
}
