//! The first screen: the tables on the network, and the ways to open or join one.

mod bars;
mod card;
mod create;
mod grid;
mod join;
mod seating;

use self::create::CreateDialog;
use self::join::{AddressDialog, Joining, Outcome};
use super::catalogue::{self, LayoutLibrary};
use super::ui::{Cut, Ui};
use crate::client::{Client, Session};
use crate::games::{Game, Reason};
use crate::i18n::{Lang, tr};
use crate::net::{HallView, Listing, Reach, Target};
use crate::store::Library;
use crate::table::{Setup, TableId, Wish};

pub enum HallAction {
    /// The session has been let in, and its `Joined` update taken.
    Enter(Box<Session>),
    OpenHelp,
    OpenSettings,
    Rename,
}

enum Dialog {
    Create(CreateDialog),
    Address(Box<AddressDialog>),
    Joining(Box<Joining>),
    Library(&'static dyn Game, Box<dyn LayoutLibrary>),
    Full(TableId, String),
    /// With the key of its title.
    Failed(&'static str, Reason),
}

pub struct HallScreen {
    reach: Reach,
    grid: grid::Grid,
    dialog: Option<Dialog>,
    last_setup: Option<Setup>,
}

impl HallScreen {
    pub fn new(reach: Reach) -> Self {
        Self { reach, grid: grid::Grid::default(), dialog: None, last_setup: None }
    }

    pub fn frame(&mut self, ui: &mut Ui, client: &Client) -> Option<HallAction> {
        let hall = client.hall();
        let (bar, margin) = if ui.compact() { (44.0, 12.0) } else { (60.0, 24.0) };
        let mut room = ui.screen();
        let in_bar = bars::top_bar(ui, room.cut_top(bar), margin, client.profile.name());
        let network = self.network(ui.lang, &hall);
        bars::status_line(ui, room.cut_bottom(28.0), margin, network, hall.tables.len());
        let mut room = room.inset(margin, 0.0);
        let in_banner = bars::banner(ui, &mut room);
        let on_card = self.grid.draw(ui, room, margin, &hall.tables, client.profile.id());
        if self.dialog.is_none() {
            self.dialog = library_for_dropped_file(ui, client);
        }
        let entered = self.run_dialog(ui, client);

        if let Some((table, click)) = on_card {
            self.dialog = Some(clicked_card(ui, client, table, click));
        }
        let create = |one_screen| CreateDialog::new(one_screen, self.last_setup.as_ref());
        self.dialog = Some(match in_bar.or(in_banner) {
            None => return entered.map(HallAction::Enter),
            Some(bars::Click::Help) => return Some(HallAction::OpenHelp),
            Some(bars::Click::Settings) => return Some(HallAction::OpenSettings),
            Some(bars::Click::Rename) => return Some(HallAction::Rename),
            Some(bars::Click::Create) => Dialog::Create(create(false)),
            Some(bars::Click::OneScreen) => Dialog::Create(create(true)),
            Some(bars::Click::Practice(game)) => {
                let session = client.at_one_screen(create::practice(game)?);
                wait_for(ui, session, tr!(ui.lang, &format!("game-{}", game.id())), "create-failed")
            }
            Some(bars::Click::Library(game, open)) => {
                Dialog::Library(game, open(ui, client.profile.folder(), None))
            }
            Some(bars::Click::Address) => Dialog::Address(AddressDialog::new(ui).into()),
        });
        None
    }

    fn run_dialog(&mut self, ui: &mut Ui, client: &Client) -> Option<Box<Session>> {
        let lang = ui.lang;
        let (mut next, mut entered) = (None, None);
        let mut conclude = |outcome| match outcome {
            Outcome::Entered(session) => entered = Some(session),
            Outcome::Failed(reason) => next = Some(Dialog::Failed("join-failed", reason)),
            Outcome::Cancelled => {}
        };
        match self.dialog.as_mut()? {
            Dialog::Address(dialog) => conclude(dialog.frame(ui, client)?),
            Dialog::Joining(joining) => conclude(joining.frame(ui)?),
            Dialog::Create(dialog) => {
                if let Some(setup) = dialog.frame(ui, client.profile.name())? {
                    self.last_setup = Some(setup.clone());
                    let session = match dialog.one_screen {
                        true => client.at_one_screen(setup),
                        false => client.host(setup, dialog.wish(), &[], lang),
                    };
                    let title =
                        tr!(lang, "card-untitled", host = client.profile.name().to_string());
                    next = Some(wait_for(ui, session, title, "create-failed"));
                }
            }
            Dialog::Library(game, dialog) => {
                if let Some(text) = dialog.frame(ui)? {
                    match Library::edit(client.profile.folder(), *game, |it| it.last = Some(text)) {
                        Ok(_) => ui.toast(tr!(lang, "hall-library-used")),
                        Err(reason) => next = Some(Dialog::Failed("window-warning", reason)),
                    }
                }
            }
            Dialog::Full(table, title) => {
                let text = tr!(lang, "join-full-text", table = &*title);
                let (watch, cancel) = (tr!(lang, "card-watch"), tr!(lang, "ui-cancel"));
                if ui.confirm("full", &tr!(lang, "join-full"), &text, &watch, Some(&cancel))? {
                    let session = client.join(Target::Table(*table), Wish::Watch);
                    next = Some(wait_for(ui, session, title.clone(), "join-failed"));
                }
            }
            Dialog::Failed(title, reason) => {
                let understood = tr!(lang, "ui-understood");
                ui.confirm("failed", &tr!(lang, title), &reason.message(lang), &understood, None)?;
            }
        }
        self.dialog = next;
        entered
    }

    /// This computer's addresses in words, or what keeps it from seeing tables.
    fn network(&self, lang: Lang, hall: &HallView) -> Result<String, String> {
        let outward = hall.addresses.iter().filter(|address| !address.is_loopback());
        let addresses: Vec<_> = outward.map(ToString::to_string).collect();
        match &hall.notice {
            Some(notice) => Err(notice.message(lang)),
            None if self.reach == Reach::Loopback => Ok(tr!(lang, "hall-loopback")),
            None if addresses.is_empty() => Err(tr!(lang, "hall-offline")),
            None => Ok(tr!(lang, "hall-addresses", addresses = addresses.join(" / "))),
        }
    }
}

/// The library that takes a dropped file. If none does, the first opens and says what is wrong.
fn library_for_dropped_file(ui: &Ui, client: &Client) -> Option<Dialog> {
    let extension = ui.dropped_files().first()?.extension().unwrap_or_default();
    let takes = |game: &dyn Game| {
        game.layouts().is_some_and(|layouts| extension.eq_ignore_ascii_case(layouts.extension()))
    };
    let (game, open) = catalogue::libraries().min_by_key(|&(game, _)| !takes(game))?;
    Some(Dialog::Library(game, open(ui, client.profile.folder(), None)))
}

fn clicked_card(ui: &Ui, client: &Client, table: &Listing, click: card::Click) -> Dialog {
    let title = card::title(ui.lang, &table.summary);
    match click {
        card::Click::Join(wish) => {
            wait_for(ui, client.join(Target::Table(table.id), wish), title, "join-failed")
        }
        card::Click::Full => Dialog::Full(table.id, title),
        card::Click::Unplayable(reason) => Dialog::Failed("join-failed", reason),
    }
}

fn wait_for(
    ui: &Ui,
    session: Result<Session, Reason>,
    table: String,
    failure: &'static str,
) -> Dialog {
    match session {
        Ok(session) => Dialog::Joining(Joining::new(ui, session, table).into()),
        Err(reason) => Dialog::Failed(failure, reason),
    }
}

/// A chip for each game, with the id `PREFIX.game.ID`.
fn game_chips(lang: Lang, games: &[&dyn Game], prefix: &str) -> Vec<(String, String)> {
    let chip = |id| (format!("{prefix}.game.{id}"), tr!(lang, &format!("game-{id}")));
    games.iter().map(|game| chip(game.id())).collect()
}
