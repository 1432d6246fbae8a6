//! Exporting and importing a profile: choosing the file, waiting for the disk, and the report.

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::render::chooser::Chooser;
use crate::render::ui::palette::{CINNABAR, SUNK};
use crate::render::ui::{Button, Cut, Rect, Style, Ui};
use crate::store::archive::{self, EXTENSION};
use crate::store::{Profile, Store};
use crate::table::PersonId;

#[derive(Clone)]
enum Job {
    /// The profile's folder.
    Export(PathBuf),
    /// With the profile that is signed in.
    Import(Store, Option<PersonId>),
}

enum Stage {
    Choosing(Box<Chooser>),
    Working(Option<JoinHandle<Report>>),
    Told(Report),
}

struct Report {
    text: String,
    /// A profile other than the one that is signed in has come.
    other: bool,
}

pub struct Transfer {
    title: String,
    job: Job,
    stage: Stage,
}

impl Transfer {
    pub fn export(lang: Lang, profile: &Profile) -> Self {
        let (title, name) = (tr!(lang, "profile-export"), archive::file_stem(profile.name()));
        let chooser =
            Chooser::save(title.clone(), tr!(lang, "profile-file-kind"), EXTENSION, &name);
        Self {
            title,
            job: Job::Export(profile.folder().into()),
            stage: Stage::Choosing(chooser.into()),
        }
    }

    /// Asks for the file, unless one was `dropped` on the window.
    pub fn import(
        lang: Lang,
        store: &Store,
        ours: Option<PersonId>,
        dropped: Option<PathBuf>,
    ) -> Self {
        let (title, job) = (tr!(lang, "profile-import"), Job::Import(store.clone(), ours));
        let stage = match dropped {
            Some(path) => job.clone().start(path, lang),
            None => Stage::Choosing(
                Chooser::open(title.clone(), tr!(lang, "profile-file-kind"), &[EXTENSION]).into(),
            ),
        };
        Self { title, job, stage }
    }

    /// Answers once it has closed: with true if the person wants to switch profiles.
    pub fn frame(&mut self, ui: &mut Ui) -> Option<bool> {
        let lang = ui.lang;
        self.stage = match &mut self.stage {
            Stage::Choosing(chooser) => match chooser.frame(ui)? {
                Some(path) => self.job.clone().start(path, lang),
                None => return Some(false),
            },
            Stage::Working(worker) => {
                ui.dialog("transferring", &self.title, 420.0, |ui, column| {
                    ui.paragraph(&tr!(lang, "profile-working"), column, Style::BODY);
                    let track = column.row(28.0).inset(0.0, 12.0);
                    let x = track.x + track.w * 0.375 * (1.0 + (ui.time() * 3.0).sin() as f32);
                    ui.fill(track, 2.0, SUNK);
                    ui.fill(Rect { x, w: track.w / 4.0, ..track }, 2.0, CINNABAR);
                });
                ui.keep_moving();
                let report = worker.take_if(|worker| worker.is_finished())?.join();
                Stage::Told(report.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            }
            Stage::Told(Report { text, other }) => {
                let later = other.then(|| tr!(lang, "profile-later"));
                let yes = tr!(lang, if *other { "profile-switch" } else { "ui-understood" });
                let agreed = ui.dialog("transferred", &self.title, 480.0, |ui, column| {
                    text.lines().for_each(|line| ui.paragraph(line, column, Style::BODY));
                    ui.dialog_buttons(column, Some(Button::primary(&yes)), later.as_deref())
                });
                return agreed.map(|agreed| agreed && *other);
            }
        };
        None
    }
}

impl Job {
    fn start(self, path: PathBuf, lang: Lang) -> Stage {
        let failed = move |reason: Reason| Report { text: reason.message(lang), other: false };
        Stage::Working(Some(thread::spawn(move || self.run(&path, lang).unwrap_or_else(failed))))
    }

    fn run(self, path: &std::path::Path, lang: Lang) -> Result<Report, Reason> {
        let (mut text, skipped, other) = match self {
            Self::Export(folder) => {
                // The chooser has asked about replacing a file.
                let done = archive::export(&folder, path, true)?;
                let path = path.display().to_string();
                (
                    tr!(lang, "profile-exported", games = done.games, path = path),
                    done.skipped,
                    false,
                )
            }
            Self::Import(store, ours) => {
                let done = store.import(path, ours)?;
                let other = ours.is_some_and(|ours| ours != done.account.id());
                (done.summary(lang), done.skipped, other)
            }
        };
        if let Some(first) = skipped.first() {
            text += "\n";
            text +=
                &tr!(lang, "profile-skipped", count = skipped.len(), first = first.message(lang));
        }
        Ok(Report { text, other })
    }
}
