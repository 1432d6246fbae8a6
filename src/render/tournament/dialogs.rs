//! The dialogs of a tournament's screen. At most one is open.

use super::names::NamesDialog;
use super::picker::Picker;
use super::ruling::{RulingDialog, TimeDialog};
use super::view::View;
use super::{Click, PlanForm};
use crate::client::Identity;
use crate::i18n::tr;
use crate::render::chooser::Chooser;
use crate::render::prompt::Prompt;
use crate::render::ui::Ui;
use crate::table::ChatLine;
use crate::tournament::{PlayerNo, Request};

pub enum Dialog {
    /// Before what cannot be undone: the key of its title and its button, and its text.
    Ask(&'static str, String, Request),
    Announce(Box<Prompt>),
    Team(PlayerNo, Box<Prompt>),
    Names(Box<NamesDialog>),
    Plan(Box<PlanForm>),
    Ruling(RulingDialog),
    Time(TimeDialog),
    Pick(Box<Picker>),
    Export(Box<Chooser>),
}

impl Dialog {
    pub fn export(view: &View, extension: &'static str) -> Self {
        let title = tr!(view.lang, &format!("contest-menu-{extension}"));
        let name = view.tournament.title(view.lang);
        Self::Export(Chooser::save(title, extension.to_uppercase(), extension, &name).into())
    }

    /// Ends with what it has come to, or with none if cancelled.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        view: &View,
        identity: &Identity,
    ) -> Option<Option<Click>> {
        let lang = ui.lang;
        let request = match self {
            Self::Ask(key, text, request) => {
                let (title, no) = (tr!(lang, key), tr!(lang, "ui-cancel"));
                ui.confirm("tournament.ask", &title, text, &title, Some(&no))?
                    .then(|| request.clone())
            }
            Self::Announce(prompt) => {
                let (title, text) = (tr!(lang, "desk-announce"), tr!(lang, "desk-announce-text"));
                let Some(typed) = prompt.frame(ui, "announce", &title, &text)? else {
                    return Some(None);
                };
                let line = ChatLine::new(&typed).map_err(|why| prompt.refusal = Some(why)).ok()?;
                Some(Request::Announce(line))
            }
            Self::Team(player, prompt) => {
                let text = tr!(lang, "contest-team-text", name = view.player_name(*player));
                let typed = prompt.frame(ui, "team", &tr!(lang, "contest-entry-team"), &text)?;
                typed.map(|team| Request::Team(*player, team.into()))
            }
            Self::Names(dialog) => dialog.frame(ui, view)?.map(Request::Add),
            Self::Plan(form) => {
                let organiser = &view.tournament.charter.organiser_name;
                form.frame(ui, organiser, Some(view.tournament))?.map(Request::Replan)
            }
            Self::Ruling(dialog) => return dialog.frame(ui, view),
            Self::Time(dialog) => dialog.frame(ui, view)?,
            Self::Pick(picker) => picker.frame(ui, view)?,
            Self::Export(chooser) => {
                let Some(path) = chooser.frame(ui)? else { return Some(None) };
                let written = identity.export_tournament(view.tournament, &path);
                written.map_err(|why| chooser.typed.refusal = Some(why)).ok()?;
                ui.toast(tr!(lang, "viewer-saved", path = path.to_string_lossy()));
                None
            }
        };
        Some(request.map(Click::send))
    }
}
