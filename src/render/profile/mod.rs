//! Profiles: the screen for signing in, one's own page, and their dialogs.

mod editor;
mod entrance;
mod page;
mod password;
mod transfer;

pub use editor::{Answer, Editor};
pub use entrance::Entrance;
pub use page::{PageAction, ProfilePage};

use super::ui::palette::CINNABAR;
use super::ui::{Column, Style, Ui};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;

/// Why a form was not taken, under its boxes.
fn refusal(ui: &mut Ui, column: &mut Column, reason: Option<&Reason>) {
    if let Some(reason) = reason {
        column.gap(8.0);
        ui.paragraph(&reason.message(ui.lang), column, Style::sans(13.0).colour(CINNABAR));
    }
}

/// The language that is not in use, and its own name for itself.
fn other_language(lang: Lang) -> (Lang, String) {
    let other = if lang == Lang::Zh { Lang::En } else { Lang::Zh };
    (other, tr!(other, "settings-own-language"))
}
