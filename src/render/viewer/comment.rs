//! Typing the comment on the position shown, in the place where it is read.

use super::notes::MOST_CHARS;
use super::turns::Turns;
use crate::client::MOST_COMMENT_CHARS;
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::ui::{KeyCode, Rect, TextArea, Ui};

const ID: &str = "study.comment.text";
/// Seconds between two commits while typing goes on.
const PAUSE: f64 = 0.5;

pub struct Draft {
    step: usize,
    area: TextArea,
    committed: String,
    committed_at: f64,
}

impl Draft {
    pub fn is_committed(&self) -> bool {
        self.committed == self.area.text()
    }
}

impl Turns {
    pub(super) fn open_comment(&mut self, ui: &mut Ui) {
        let old = self.replay.comment(self.replay.ply());
        let limit = old.chars().count().max(MOST_COMMENT_CHARS);
        if limit > MOST_CHARS {
            let why = Reason::new("study_comment_long").with("most", MOST_COMMENT_CHARS);
            return ui.refuse(why.message(ui.lang));
        }
        let (area, step) = (TextArea::new(limit, old), self.replay.step());
        let committed = area.text().to_owned();
        self.draft = Some(Draft { step, area, committed, committed_at: f64::MIN });
        ui.focus(ID);
    }

    /// Says whether a comment is being typed, and so has taken `rect`.
    pub(super) fn type_comment(&mut self, ui: &mut Ui, rect: Rect) -> bool {
        let is_asked = self.is_asked();
        let Some(draft) = &mut self.draft else { return false };
        if ui.has_focus(ID) && (draft.step != self.replay.step() || is_asked) {
            ui.blur();
        }
        ui.text_area(ID, rect, &mut draft.area, &tr!(ui.lang, "board-comment-hint"));
        if !ui.has_focus(ID) || ui.key(KeyCode::Escape) {
            self.close_comment(ui);
        } else if !draft.is_committed() && !ui.is_before(draft.committed_at + PAUSE) {
            draft.committed_at = ui.time();
            self.commit_comment().unwrap_or_else(|why| ui.refuse(why.message(ui.lang)));
        }
        true
    }

    pub(super) fn close_comment(&mut self, ui: &mut Ui) {
        self.commit_comment().unwrap_or_else(|why| ui.refuse(why.message(ui.lang)));
        self.draft = None;
    }

    pub(super) fn commit_comment(&mut self) -> Result<(), Reason> {
        let Some(draft) = self.draft.as_mut().filter(|it| !it.is_committed()) else {
            return Ok(());
        };
        draft.committed = draft.area.text().to_owned();
        self.replay.set_comment_at(draft.step, &draft.committed)
    }
}
