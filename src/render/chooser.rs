//! Asking for a file: in the system's dialog, or where there is none, by a typed path.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use super::desktop::start_dialog;
use super::prompt::Prompt;
use super::ui::{TextBox, Ui};
use crate::bell;
use crate::i18n::tr;

/// A missing dialog answers as a cancelled one does, but sooner than a person could.
const TOO_QUICK: Duration = Duration::from_millis(800);
const PATH_CHARS: usize = 1000;

pub struct Chooser {
    title: String,
    /// What a file that is saved must end in.
    saves_as: Option<&'static str>,
    system: Option<Receiver<Option<PathBuf>>>,
    opened: Instant,
    /// A file that exists, while we ask whether to replace it.
    replacing: Option<PathBuf>,
    /// Set its `refusal` to ask again.
    pub typed: Prompt,
}

impl Chooser {
    /// `kind` names the files with these extensions. With no extension, any file is offered.
    pub fn open(title: String, kind: String, extensions: &[&'static str]) -> Self {
        Self::new(title, kind, extensions.to_vec(), None)
    }

    /// Offers `name`, which may be any text, and asks before a file is replaced.
    pub fn save(title: String, kind: String, extension: &'static str, name: &str) -> Self {
        let stem = name.replace(|c: char| c.is_control() || r#"\/:*?"<>|"#.contains(c), "_");
        let file = Some(format!("{stem}.{extension}"));
        Self { saves_as: Some(extension), ..Self::new(title, kind, vec![extension], file) }
    }

    fn new(
        title: String,
        kind: String,
        extensions: Vec<&'static str>,
        file: Option<String>,
    ) -> Self {
        let home = directories::UserDirs::new().map(|dirs| dirs.home_dir().to_owned());
        let offered = home.unwrap_or_default().join(file.as_deref().unwrap_or_default());
        let typed = Prompt::new(TextBox::new(PATH_CHARS), &offered.to_string_lossy());

        let (answer, system) = bell::channel();
        start_dialog(move || {
            let mut dialog = rfd::FileDialog::new();
            if !extensions.is_empty() {
                dialog = dialog.add_filter(kind, &extensions);
            }
            let _nobody_waits = answer.send(match file {
                Some(file) => dialog.set_file_name(file).save_file(),
                None => dialog.pick_file(),
            });
        });
        let system = Some(system);
        Self { title, saves_as: None, system, opened: Instant::now(), replacing: None, typed }
    }

    pub fn is_saving(&self) -> bool {
        self.saves_as.is_some()
    }

    /// Answers with a file, or with none if cancelled. It can be asked again after a refusal.
    /// The dialogs' ids are `file` and `file-replace`.
    pub fn frame(&mut self, ui: &mut Ui) -> Option<Option<PathBuf>> {
        let lang = ui.lang;
        if let Some(path) = &self.replacing {
            let (title, no) = (tr!(lang, "file-replace"), tr!(lang, "ui-cancel"));
            let text = tr!(lang, "file-replace-text", name = path.to_string_lossy());
            let agreed = ui.confirm("file-replace", &title, &text, &title, Some(&no))?;
            return Some(self.replacing.take().filter(|_| agreed));
        }
        match self.system.as_ref().map(Receiver::try_recv) {
            Some(Ok(Some(path))) => {
                self.system = None;
                self.typed = Prompt::new(TextBox::new(PATH_CHARS), &path.to_string_lossy());
                return self.complete(path, true).map(Some);
            }
            Some(Ok(None)) if self.opened.elapsed() > TOO_QUICK => return Some(None),
            Some(Ok(None) | Err(TryRecvError::Disconnected)) => self.system = None,
            Some(Err(TryRecvError::Empty)) | None => {}
        }
        let text = tr!(lang, if self.is_saving() { "file-save-path" } else { "file-open-path" });
        let Some(path) = self.typed.frame(ui, "file", &self.title, &text)? else {
            return Some(None);
        };
        // Windows copies a path with quotation marks around it.
        self.complete(path.trim().trim_matches('"').into(), false).map(Some)
    }

    /// `confirmed` means that the system's dialog has already asked about replacing this file.
    fn complete(&mut self, mut path: PathBuf, confirmed: bool) -> Option<PathBuf> {
        let Some(extension) = self.saves_as else { return Some(path) };
        let bare = !path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
        if bare {
            path.add_extension(extension);
        }
        if (bare || !confirmed) && path.exists() {
            self.replacing = Some(path);
            return None;
        }
        Some(path)
    }
}
