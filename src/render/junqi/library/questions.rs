//! What the library asks before it changes anything stored, or drops an edit.

use std::path::Path;

use super::shelf::{Entry, Shelf};
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::chooser::Chooser;
use crate::render::prompt::Prompt;
use crate::render::ui::Ui;
use crate::table::Title;

pub enum Question {
    SaveAs(Prompt),
    Rename(Title, Prompt),
    Delete(Title),
    File(Box<Chooser>),
    /// Whether to drop the edit in order to show this entry, or with none, to close.
    Discard(Option<Entry>),
    Failed(String),
}

pub enum Next {
    Ask(Question),
    Back,
    Close,
}

impl Next {
    /// Back to the library, by way of the failure if there was one.
    pub fn after(ui: &Ui, result: Result<(), Reason>) -> Self {
        result.map_or_else(|why| Self::Ask(Question::Failed(why.message(ui.lang))), |()| Self::Back)
    }
}

impl Question {
    /// Once answered, acts on the shelf and says what follows.
    pub fn ask(&mut self, ui: &mut Ui, shelf: &mut Shelf) -> Option<Next> {
        let lang = ui.lang;
        let confirm = |ui: &mut Ui, kind: &str, name: &str| {
            let title = tr!(lang, &format!("junqi-library-{kind}"));
            let text = tr!(lang, &format!("junqi-library-{kind}-text"), name = name);
            let id = format!("library-{kind}");
            ui.confirm(&id, &title, &text, &title, Some(&tr!(lang, "ui-cancel")))
        };
        let ask_name = |ui: &mut Ui, prompt: &mut Prompt, title: String| {
            prompt.frame(ui, "library-name", &title, &tr!(lang, "junqi-library-name"))
        };
        // A refused answer stays in its box, to be corrected.
        let settle = |prompt: &mut Prompt, result: Option<Result<(), Reason>>| {
            prompt.refusal = result.and_then(Result::err);
            prompt.refusal.is_none().then_some(Next::Back)
        };
        let done = match self {
            Self::SaveAs(prompt) => {
                let name = ask_name(ui, prompt, tr!(lang, "junqi-library-save-as"))?;
                return settle(prompt, name.map(|name| shelf.save_as(&name)));
            }
            Self::Rename(old, prompt) => {
                let name = ask_name(ui, prompt, tr!(lang, "junqi-library-rename"))?;
                return settle(prompt, name.map(|name| shelf.rename(old, &name)));
            }
            Self::File(chooser) => {
                let done = chooser.frame(ui)?.map(|path| match chooser.is_saving() {
                    true => export(ui, shelf, &path),
                    false => import(ui, shelf, &path),
                });
                return settle(&mut chooser.typed, done);
            }
            Self::Delete(name) => confirm(ui, "delete", name)?.then(|| shelf.delete(name)),
            Self::Discard(then) => {
                match (confirm(ui, "discard", &shelf.chosen.name(lang))?, then) {
                    (false, _) => None,
                    (true, None) => return Some(Next::Close),
                    (true, Some(entry)) => Some(shelf.choose(entry.clone())),
                }
            }
            Self::Failed(text) => {
                let (title, yes) = (tr!(lang, "junqi-library-failed"), tr!(lang, "ui-understood"));
                ui.confirm("library-failed", &title, text, &yes, None)?;
                None
            }
        };
        Some(Next::after(ui, done.unwrap_or(Ok(()))))
    }
}

pub fn import(ui: &mut Ui, shelf: &mut Shelf, path: &Path) -> Result<(), Reason> {
    let name = shelf.import(path)?;
    ui.toast(tr!(ui.lang, "junqi-library-imported", name = &*name));
    Ok(())
}

fn export(ui: &mut Ui, shelf: &Shelf, path: &Path) -> Result<(), Reason> {
    shelf.export(path)?;
    ui.toast(tr!(ui.lang, "junqi-library-exported", path = path.to_string_lossy()));
    Ok(())
}
