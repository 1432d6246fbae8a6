//! The screen that asks who is playing.

use super::password::UnlockDialog;
use super::transfer::Transfer;
use super::{Answer, Editor, other_language};
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::art::{self, MOUNTAINS_SIZE};
use crate::render::ui::palette::{BLUSH, CINNABAR, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, Rect, Scroll, Shadow, Style, Ui, Vec2, vec2};
use crate::store::{Account, SignIn, Store};

const TILE: Vec2 = vec2(148.0, 156.0);
const GAP: f32 = 16.0;
const PER_ROW: usize = 5;

enum Dialog {
    Unlock(Box<UnlockDialog>),
    Register(Box<Editor>),
    Import(Transfer),
}

pub struct Entrance {
    store: Store,
    accounts: Vec<Account>,
    shared: bool,
    scroll: Scroll,
    dialog: Option<Dialog>,
    /// Told one at a time.
    troubles: Vec<Reason>,
}

impl Entrance {
    /// Opens with the password of `wanted` asked for, if there is such a profile.
    pub fn new(ui: &mut Ui, store: &Store, wanted: Option<&Account>) -> Self {
        let mut roster = store.roster();
        // One that was never given a name holds nothing.
        roster.accounts.retain(|account| account.is_named() || account.has_password());
        let mut troubles = roster.warnings;
        Self {
            store: store.clone(),
            accounts: roster.accounts,
            shared: store.is_shared().map_err(|reason| troubles.push(reason)).unwrap_or_default(),
            scroll: Scroll::default(),
            dialog: wanted.map(|it| Dialog::Unlock(UnlockDialog::new(ui, it.clone()).into())),
            troubles,
        }
    }

    pub fn frame(&mut self, ui: &mut Ui) -> Option<SignIn> {
        let (lang, compact) = (ui.lang, ui.compact());
        let mut room = ui.screen();
        let foot = room.cut_bottom(76.0).inset(24.0, 20.0);
        let rows = (self.accounts.len() + 1).div_ceil(PER_ROW) as f32;
        let tall = rows * (TILE.y + GAP) + GAP;
        let mut room =
            room.centred(room.w, (tall + 168.0).min(room.h - if compact { 12.0 } else { 48.0 }));
        let (width, height) = MOUNTAINS_SIZE.into();
        if room.y > height {
            ui.sprite("mountains", Rect::new(room.w - width, 12.0, width, height), art::mountains);
        }
        ui.sprite("logo", room.cut_top(72.0).centred(46.0, 65.0), |it| art::seal(it, "兰亭"));
        ui.text(&tr!(lang, "profile-who"), room.cut_top(56.0), Style::brush(30.0).centre());
        let hint = Style::BODY.colour(SOFT_INK).centre();
        ui.text(&tr!(lang, "profile-who-hint"), room.cut_top(28.0), hint);
        room.cut_top(12.0);
        let room = room.centred(PER_ROW as f32 * (TILE.x + GAP) + 32.0, room.h);
        let accounts = &self.accounts;
        let clicked = ui.scroll("entrance.scroll", room, tall, &mut self.scroll, |ui, content| {
            tiles(ui, content, accounts)
        });
        let imports = self.footer(ui, foot);
        let signed_in = self.run_dialog(ui);

        let dropped = ui.dropped_files().first().filter(|_| self.dialog.is_none()).cloned();
        if imports || dropped.is_some() {
            self.dialog = Some(Dialog::Import(Transfer::import(lang, &self.store, None, dropped)));
        }
        match clicked.map(|index| self.accounts.get(index)) {
            Some(Some(account)) if account.has_password() => {
                self.dialog = Some(Dialog::Unlock(UnlockDialog::new(ui, account.clone()).into()));
            }
            Some(Some(account)) => {
                let signed_in = self.store.choose(account, None);
                return signed_in.map_err(|reason| self.troubles.push(reason)).ok();
            }
            Some(None) => self.dialog = Some(Dialog::Register(Editor::register().into())),
            None => {}
        }
        signed_in
    }

    /// Says whether importing was asked for.
    fn footer(&mut self, ui: &mut Ui, mut row: Rect) -> bool {
        let (lang, (other, language)) = (ui.lang, other_language(ui.lang));
        let label = tr!(lang, "profile-import");
        let rect = row.cut_left(ui.button_width(Button::outline(&label), row.h));
        let imports = ui.button("entrance.import", rect, Button::outline(&label));
        row.cut_left(8.0);
        let rect = row.cut_left(ui.button_width(Button::quiet(&language), row.h));
        if ui.button("entrance.language", rect, Button::quiet(&language)) {
            ui.lang = other;
        }
        let label = tr!(lang, "profile-shared");
        let rect = row.cut_right(ui.measure(&label, Style::BODY) + 54.0);
        if ui.switch("entrance.shared", rect, &label, &mut self.shared) {
            self.troubles.extend(self.store.set_shared(self.shared).err());
        }
        imports
    }

    fn run_dialog(&mut self, ui: &mut Ui) -> Option<SignIn> {
        if let Some(trouble) = self.troubles.first() {
            let (title, text) = (tr!(ui.lang, "profile-sign-in"), trouble.message(ui.lang));
            ui.confirm("warning", &title, &text, &tr!(ui.lang, "ui-understood"), None)?;
            self.troubles.remove(0);
            return None;
        }
        let signed_in = match self.dialog.as_mut()? {
            Dialog::Unlock(dialog) => dialog.frame(ui, &self.store)?,
            Dialog::Register(editor) => match editor.frame(ui)? {
                Answer::Done(name, portrait, password) => {
                    let new = self.store.register(name, portrait, password.as_ref());
                    Some(new.map_err(|reason| editor.refusal = Some(reason)).ok()?)
                }
                _ => None,
            },
            Dialog::Import(transfer) => {
                transfer.frame(ui)?;
                self.accounts = Self::new(ui, &self.store, None).accounts;
                None
            }
        };
        self.dialog = None;
        signed_in
    }
}

/// A tile for each account, and a last one for registering. Returns the index of one that was clicked.
fn tiles(ui: &mut Ui, mut content: Rect, accounts: &[Account]) -> Option<usize> {
    let all: Vec<_> = accounts.iter().map(Some).chain([None]).enumerate().collect();
    let mut clicked = None;
    content.cut_top(GAP / 2.0);
    for tiles in all.chunks(PER_ROW) {
        let mut row = content.cut_top(TILE.y + GAP);
        row = row.centred(tiles.len() as f32 * (TILE.x + GAP), row.h);
        for &(index, account) in tiles {
            let rect = row.cut_left(TILE.x + GAP).centred(TILE.x, TILE.y);
            let id = account.map_or("entrance.new".into(), |_| format!("entrance.{index}"));
            let response = ui.control(&id, rect, 12.0);
            clicked = response.clicked.then_some(index).or(clicked);
            ui.card(rect, if response.hovered { Shadow::Raised } else { Shadow::Resting });
            let mut inner = rect.inset(10.0, 16.0);
            let (centre, style) = (inner.cut_top(88.0).center(), Style::sans(16.0).bold().centre());
            let Some(account) = account else {
                ui.disc(centre, 40.0, BLUSH);
                ui.dashed_ring(centre, 39.5, 1.4, 28, CINNABAR);
                ui.icon(Icon::Plus, centre, 24.0, CINNABAR);
                ui.text(&tr!(ui.lang, "profile-register"), inner, style.colour(CINNABAR));
                continue;
            };
            ui.portrait(account.name(), account.portrait(), centre, 40.0);
            ui.text(account.name(), inner, style);
            if response.hovered && ui.measure(account.name(), style) > inner.w {
                ui.tooltip(rect, account.name());
            }
            if account.has_password() {
                ui.icon(Icon::Lock, vec2(rect.right() - 18.0, rect.y + 18.0), 16.0, SOFT_INK);
            }
        }
    }
    clicked
}
