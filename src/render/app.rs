//! What the window shows: the hall, a page or a table, under the dialogs that belong to none.

use std::collections::VecDeque;

use macroquad::window::set_fullscreen;

use super::hall::{HallAction, HallScreen};
use super::help::Reader;
use super::nickname::{Answer, NicknameDialog};
use super::pages::Pages;
use super::settings::SettingsDialog;
use super::table::{TableAction, TableScreen};
use super::ui::palette::PAPER;
use super::ui::{KeyCode, Tint, Ui};
use crate::client::{Client, Launch, Pace};
use crate::games::Reason;
use crate::i18n::{Lang, tr};
use crate::store::{Settings, Volumes};

pub struct App {
    // Before the client, so that a table is left while the network still runs.
    table: Option<Box<TableScreen>>,
    pages: Pages,
    hall: HallScreen,
    client: Client,
    settings: Settings,
    settings_dialog: Option<SettingsDialog>,
    help: Option<Reader>,
    nickname: Option<NicknameDialog>,
    /// Trouble with stored files, told one at a time.
    warnings: VecDeque<Reason>,
    /// Said once: every later change would fail for the same cause.
    settings_failed: bool,
}

impl App {
    pub fn start(ui: &mut Ui, launch: &Launch) -> Result<Self, Reason> {
        let mut client = Client::start(launch)?;
        client.set_pace(Pace::Window);
        let mut warnings = VecDeque::from(std::mem::take(&mut client.warnings));
        let settings = Settings::load(&client.profile).unwrap_or_else(|warning| {
            warnings.push_back(warning);
            Settings::default()
        });
        ui.lang = launch.lang.or(settings.lang).unwrap_or_else(Lang::of_system);
        if settings.full_screen {
            set_fullscreen(true);
        }
        let profile = &client.profile;
        Ok(Self {
            table: None,
            pages: Pages::default(),
            hall: HallScreen::new(launch.net.reach),
            nickname: (!profile.is_named()).then(|| NicknameDialog::new(profile.name(), true)),
            client,
            settings,
            settings_dialog: None,
            help: None,
            warnings,
            settings_failed: false,
        })
    }

    /// Draws one frame, and says whether the program goes on. `closing` is the window's close button.
    pub fn frame(&mut self, ui: &mut Ui, closing: bool) -> bool {
        if closing {
            let Some(table) = &mut self.table else { return false };
            (self.settings_dialog, self.help) = (None, None);
            table.ask_to_quit();
        }
        let before = self.settings.clone();
        self.settings.full_screen ^= ui.global_key(KeyCode::F11);
        // Not during a drag, whose piece would be dropped on a hidden board.
        if ui.global_key(KeyCode::F1) && !ui.is_pressing() && self.help.take().is_none() {
            self.open_help();
        }
        ui.animate = self.settings.animate;
        if !self.screen(ui) {
            return false;
        }
        self.dialogs(ui);
        self.help.take_if(|help| {
            let call = self.table.as_ref().and_then(|table| table.call(ui.lang));
            !help.frame(ui, &self.settings, call.as_deref())
        });
        ui.speaker.set_volumes(self.settings.heard());
        if self.settings.full_screen != before.full_screen {
            set_fullscreen(self.settings.full_screen);
        }
        if self.settings != before
            && let Err(warning) = self.settings.save(&self.client.profile)
            && !std::mem::replace(&mut self.settings_failed, true)
        {
            self.warnings.push_back(warning);
        }
        true
    }

    fn open_help(&mut self) {
        self.help =
            Some(Reader::new(self.table.as_ref().map_or(self.pages.game(), |table| table.game())));
    }

    fn screen(&mut self, ui: &mut Ui) -> bool {
        if self.table.is_none() {
            self.pages.catch_files(ui, &self.client);
        }
        let veil = 1.0 - ui.appear(("screen", self.table.is_some(), self.pages.depth()), 200);
        match &mut self.table {
            Some(table) => match table.frame(ui, &mut self.settings) {
                TableAction::Stay | TableAction::OpenPeople | TableAction::OpenDoor => {}
                TableAction::OpenHelp => self.open_help(),
                TableAction::OpenSettings => self.settings_dialog = Some(Default::default()),
                // With both volumes at 0 there is nothing to turn back on.
                TableAction::ToggleSound if self.settings.volumes == Volumes::OFF => {
                    self.settings_dialog = Some(Default::default())
                }
                TableAction::ToggleSound => self.settings.muted ^= true,
                TableAction::Leave => self.table = None,
                TableAction::Quit => return false,
            },
            None if self.pages.depth() > 0 => {
                let session = self.pages.frame(ui, &self.client, &mut self.settings);
                self.table = session.map(|session| TableScreen::new(*session).into());
            }
            None => match self.hall.frame(ui, &self.client, &mut self.settings.computer) {
                Some(HallAction::Enter(session)) => {
                    self.table = Some(TableScreen::new(*session).into())
                }
                Some(HallAction::Open(turn)) => self.pages.turn(turn, &self.client),
                Some(HallAction::OpenHelp) => self.open_help(),
                Some(HallAction::OpenSettings) => self.settings_dialog = Some(Default::default()),
                Some(HallAction::Rename) => {
                    self.nickname = Some(NicknameDialog::new(self.client.profile.name(), false));
                }
                None => {}
            },
        }
        ui.fill(ui.screen(), 0.0, PAPER.alpha(veil));
        if self.table.is_none() {
            self.pages.attend(ui, &self.client);
        }
        true
    }

    fn dialogs(&mut self, ui: &mut Ui) {
        let lang = ui.lang;
        let tell = |ui: &mut Ui, id, title, text: String| {
            ui.confirm(id, &tr!(lang, title), &text, &tr!(lang, "ui-understood"), None).is_some()
        };
        if let Some(warning) = self.warnings.front() {
            if tell(ui, "warning", "window-warning", warning.message(lang)) {
                self.warnings.pop_front();
            }
        } else if let Some(usual) = &self.client.instead_of {
            let (usual, name) = (usual.to_string(), self.client.profile.name().to_string());
            let text = tr!(lang, "window-second-copy-text", usual = usual, name = name);
            if tell(ui, "second-copy", "window-second-copy", text) {
                self.client.instead_of = None;
            }
        } else if let Some(dialog) = &mut self.nickname {
            match dialog.frame(ui) {
                Some(Answer::Named(name)) => {
                    self.warnings.extend(self.client.profile.rename(name).err());
                    self.nickname = None;
                }
                Some(Answer::Cancelled) => self.nickname = None,
                Some(Answer::Language(lang)) => (self.settings.lang, ui.lang) = (Some(lang), lang),
                None => {}
            }
        } else {
            self.settings_dialog.take_if(|dialog| dialog.frame(ui, &mut self.settings));
        }
    }
}
