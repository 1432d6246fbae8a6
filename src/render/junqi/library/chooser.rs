//! Asking for a layout file: in the system's dialog, or where there is none, by a typed path.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use super::prompt::Prompt;
use crate::games::Layouts;
use crate::games::junqi::Junqi;
use crate::i18n::{Lang, tr};
use crate::render::ui::Ui;

/// A missing dialog answers as a cancelled one does, but sooner than a person could.
const TOO_QUICK: Duration = Duration::from_millis(800);
const PATH_CHARS: usize = 1000;

pub struct Chosen {
    pub path: PathBuf,
    /// The system's dialog has already asked about replacing this very file.
    pub confirmed: bool,
}

pub struct Chooser {
    pub saving: bool,
    system: Option<Receiver<Option<PathBuf>>>,
    opened: Instant,
    pub typed: Prompt,
}

impl Chooser {
    /// Asks where to save a layout if its `name` is given, and otherwise what to open.
    pub fn new(lang: Lang, name: Option<&str>) -> Self {
        let stem = name.map(|name| name.replace(|c| r#"\/:*?"<>|"#.contains(c), "_"));
        let file = stem.map(|stem| format!("{stem}.{}", Junqi.extension()));
        let home = directories::UserDirs::new().map(|dirs| dirs.home_dir().to_owned());
        let offered = home.unwrap_or_default().join(file.as_deref().unwrap_or_default());
        let typed = Prompt::new(PATH_CHARS, &offered.to_string_lossy());

        let (saving, filter) = (file.is_some(), tr!(lang, "junqi-library-file-kind"));
        let (answer, system) = channel();
        // The window must go on drawing while the system's dialog is open.
        let asking = std::thread::Builder::new().name("file dialog".into()).spawn(move || {
            let dialog = rfd::FileDialog::new().add_filter(filter, &[Junqi.extension()]);
            let _nobody_waits = answer.send(match file {
                Some(file) => dialog.set_file_name(file).save_file(),
                None => dialog.pick_file(),
            });
        });
        Self { saving, system: asking.ok().map(|_| system), opened: Instant::now(), typed }
    }

    /// Answers with a file, or with none if cancelled. It can be asked again after a refusal.
    pub fn frame(&mut self, ui: &mut Ui) -> Option<Option<Chosen>> {
        let lang = ui.lang;
        match self.system.as_ref().map(Receiver::try_recv) {
            Some(Ok(Some(path))) => {
                self.system = None;
                self.typed = Prompt::new(PATH_CHARS, &path.to_string_lossy());
                return Some(Some(self.complete(path, true)));
            }
            Some(Ok(None)) if self.opened.elapsed() > TOO_QUICK => return Some(None),
            Some(Ok(None) | Err(TryRecvError::Disconnected)) => self.system = None,
            Some(Err(TryRecvError::Empty)) | None => {}
        }
        let (title, text) = match self.saving {
            true => (tr!(lang, "junqi-library-export"), tr!(lang, "junqi-library-export-path")),
            false => (tr!(lang, "junqi-library-import"), tr!(lang, "junqi-library-import-path")),
        };
        let typed = self.typed.frame(ui, "library-path", &title, &text)?;
        // Windows copies a path with quotation marks around it.
        Some(typed.map(|path| self.complete(path.trim().trim_matches('"').into(), false)))
    }

    fn complete(&self, mut path: PathBuf, confirmed: bool) -> Chosen {
        let bare = !path.extension().is_some_and(|it| it.eq_ignore_ascii_case(Junqi.extension()));
        if self.saving && bare {
            path.add_extension(Junqi.extension());
        }
        Chosen { path, confirmed: confirmed && !bare }
    }
}
