//! Who has the window: nobody yet, or a profile. Changing profiles needs no restart.

use super::app::App;
use super::profile::Entrance;
use super::ui::Ui;
use crate::client::Launch;
use crate::games::Reason;
use crate::store::Volumes;

pub enum Shell {
    Outside(Box<Entrance>),
    Inside(Box<App>),
}

impl Shell {
    /// Signs in at once, unless a password is needed or the computer is shared.
    pub fn start(ui: &mut Ui, launch: &Launch) -> Result<Self, Reason> {
        let store = &launch.store;
        if launch.name.is_none() && store.is_shared() != Ok(false) {
            return Ok(Self::Outside(Entrance::new(ui, store, None).into()));
        }
        match store.sign_in(launch.name.clone(), ui.lang) {
            Ok(signed_in) => Ok(Self::Inside(App::start(ui, launch, signed_in)?.into())),
            Err(reason)
                if ["profile_locked", "profile_password_wrong"].contains(&&*reason.code) =>
            {
                let roster = store.roster();
                let wanted = roster.wanted(launch.name.as_ref());
                Ok(Self::Outside(Entrance::new(ui, store, wanted).into()))
            }
            Err(reason) => Err(reason),
        }
    }

    /// Draws one frame, and says whether the program goes on. `closing` is the window's close button.
    pub fn frame(&mut self, ui: &mut Ui, launch: &Launch, closing: bool) -> Result<bool, Reason> {
        match self {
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
