//! Taking a game out of the viewer: as a record, as a FEN, or as a picture.

use crate::client::Replay;
use crate::games::{self, GameTree};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::render::chooser::Chooser;
use crate::render::ui::{Rect, Ui};
use crate::store::exchange;

/// A file that is made, and waits for its path.
pub struct Export {
    chooser: Chooser,
    bytes: Vec<u8>,
}

impl Export {
    pub fn record(
        lang: Lang,
        tree: &GameTree,
        format: &games::Export,
        name: &str,
    ) -> Result<Self, Reason> {
        let (bytes, kind) = ((format.write)(tree)?, format.extension.to_uppercase());
        let chooser = Chooser::save(tr!(lang, "viewer-record"), kind, format.extension, name);
        Ok(Self { chooser, bytes })
    }

    /// Of what this frame has drawn in `board`.
    pub fn picture(ui: &mut Ui, board: Rect, name: &str) -> Result<Self, Reason> {
        let bytes = ui.photograph(board).map_err(|why| Reason::new("picture").with("why", why))?;
        let chooser = Chooser::save(tr!(ui.lang, "viewer-picture"), "PNG".into(), "png", name);
        Ok(Self { chooser, bytes })
    }

    /// Ends once the file is written, or if it is cancelled.
    pub fn frame(&mut self, ui: &mut Ui) -> Option<()> {
        let Some(path) = self.chooser.frame(ui)? else { return Some(()) };
        self.chooser.typed.refusal = exchange::export(&path, &self.bytes).err();
        let saved = tr!(ui.lang, "viewer-saved", path = path.to_string_lossy());
        self.chooser.typed.refusal.is_none().then(|| ui.toast(saved))
    }
}

pub fn copy_position(ui: &mut Ui, replay: &Replay) -> Result<(), Reason> {
    ui.copy(&replay.referee(replay.ply())?.position());
    ui.toast(tr!(ui.lang, "viewer-copied"));
    Ok(())
}
