//! The three ways in for other programs' records: a file dialog, a drop and a paste.

use std::path::{Path, PathBuf};

use super::ImportPage;
use crate::games::CATALOGUE;
use crate::i18n::tr;
use crate::render::chooser::Chooser;
use crate::render::page::Frame;
use crate::render::pages::Turn;
use crate::render::ui::{Button, Icon, Ui};
use crate::store::import::Source;

pub fn buttons(ui: &mut Ui, frame: &mut Frame, chooser: &mut Option<Chooser>) -> Option<Turn> {
    let lang = ui.lang;
    let (open, tip) = (tr!(lang, "records-open"), tr!(lang, "records-open-tip"));
    if frame.button(ui, "records.open", Button::primary(&open).icon(Icon::Plus).tip(&tip)) {
        // Any file is offered, since a record is known by its content.
        *chooser = Some(Chooser::open(open, String::new(), &[]));
    }
    let (paste, tip) = (tr!(lang, "records-paste"), tr!(lang, "records-paste-tip"));
    let button = Button::outline(&paste).icon(Icon::Copy).tip(&tip);
    frame.button(ui, "records.paste", button).then(|| clipboard(ui))?
}

pub fn choose(ui: &mut Ui, chooser: &mut Option<Chooser>) -> Option<Turn> {
    let answer = chooser.as_mut()?.frame(ui)?;
    *chooser = None;
    Some(start(vec![Source::File(answer?)]))
}

pub fn dropped(files: &[PathBuf]) -> Turn {
    start(files.iter().cloned().map(Source::File).collect())
}

pub fn is_layout(path: &Path) -> bool {
    let (extension, layouts) = (path.extension().unwrap_or_default(), CATALOGUE.iter());
    layouts
        .filter_map(|game| game.layouts())
        .any(|it| extension.eq_ignore_ascii_case(it.extension()))
}

/// Takes a paste that no text box wanted.
pub fn pasted(ui: &mut Ui) -> Option<Turn> {
    ui.paste_key().then(|| clipboard(ui))?
}

fn clipboard(ui: &mut Ui) -> Option<Turn> {
    let Some(text) = ui.clipboard().filter(|text| !text.trim().is_empty()) else {
        ui.refuse(tr!(ui.lang, "records-clipboard-empty"));
        return None;
    };
    Some(start(vec![Source::Text(tr!(ui.lang, "records-clipboard"), text)]))
}

fn start(sources: Vec<Source>) -> Turn {
    Turn::Import(ImportPage::start(sources).into())
}
