//! The list of a profile's games, and the games of other programs' files.

mod filter;
mod imported;
mod opener;
mod row;

use std::sync::Arc;

use self::filter::Filter;
pub use self::imported::ImportPage;
pub use self::opener::{dropped, is_layout, pasted};
use super::catalogue;
use super::chooser::Chooser;
use super::miniature::Preview;
use super::page::{self, Frame, Rows};
use super::pages::Turn;
use super::ui::palette::HAIRLINE;
use super::ui::{Button, Cut, Rect, Scroll, Shadow, Style, Ui};
use super::viewer::Viewer;
use crate::client::Identity;
use crate::games::{CATALOGUE, Game};
use crate::i18n::tr;
use crate::reason::Reason;
use crate::store::Record;
use crate::store::ledger::Ledger;
use crate::table::{Person, PersonId};

/// Of the files that cannot be read, in their dialog.
const MOST_FAULTS: usize = 50;

#[derive(Default)]
pub struct RecordsPage {
    filter: Filter,
    /// The places in this ledger of the games that pass the filter.
    shown: Option<(Arc<Ledger>, Vec<usize>)>,
    rows: Rows,
    chooser: Option<Chooser>,
    /// While the files that cannot be read are shown.
    faults: Option<Scroll>,
}

impl RecordsPage {
    /// The games of one kind, with this person if one is given.
    pub fn of(game: &dyn Game, person: Option<&Person>) -> Self {
        Self { filter: Filter::of(game, person), ..Self::default() }
    }

    pub fn frame(&mut self, ui: &mut Ui, identity: &Identity) -> Option<Turn> {
        let mut frame = Frame::draw(ui, &tr!(ui.lang, "records-title"));
        let mut turn = opener::buttons(ui, &mut frame, &mut self.chooser);
        if let Some(ledger) = frame.ledger(ui, identity.ledger_worker()) {
            let label = tr!(ui.lang, "records-faults", count = ledger.faults.len());
            if !ledger.faults.is_empty()
                && frame.button(ui, "records.faults", Button::danger(&label))
            {
                self.faults = Some(Scroll::default());
            }
            turn = self.list(ui, &frame, &ledger, identity.id()).or(turn);
            self.faults.take_if(|scroll| show_faults(ui, &ledger.faults, scroll));
        }
        let chosen = opener::choose(ui, &mut self.chooser);
        chosen.or(turn).or(frame.back.then_some(Turn::Back))
    }

    fn list(
        &mut self,
        ui: &mut Ui,
        frame: &Frame,
        ledger: &Arc<Ledger>,
        me: PersonId,
    ) -> Option<Turn> {
        let (lang, mut card) = (ui.lang, frame.room);
        if ledger.games.is_empty() {
            empty(ui, card);
            return None;
        }
        let above = card.cut_top(36.0);
        card.cut_top(frame.gap);
        ui.card(card, Shadow::Resting);
        let head = card.cut_top(44.0).inset(18.0, 0.0);
        ui.fill(Rect { y: head.bottom() - 1.0, h: 1.0, ..head }, 0.0, HAIRLINE);
        if self.filter.draw(ui, above, head) {
            (self.shown, self.rows) = (None, Rows::default());
        }
        self.shown.take_if(|(of, _)| !Arc::ptr_eq(of, ledger));
        let (_, shown) =
            self.shown.get_or_insert_with(|| (ledger.clone(), self.filter.apply(ledger, me)));
        ui.text(&tr!(lang, "records-count", count = shown.len()), head, Style::CAPTION.right());
        if shown.is_empty() {
            page::notice(
                ui,
                card,
                &tr!(lang, "records-no-match"),
                &tr!(lang, "records-no-match-advice"),
            );
        }
        let rows = (shown.len(), row::HEIGHT);
        let clicked =
            self.rows.draw(ui, "records.row", card.inset(0.0, 4.0), rows, |ui, index, rect| {
                row::stored(ui, rect, &ledger.games[shown[index]], me)
            })?;
        let record = Record::load(&ledger.path(&ledger.games[shown[clicked]]));
        Some(Turn::view(
            record.and_then(|record| Viewer::of_record(&record, catalogue::replays, ui.lang)),
        ))
    }
}

fn empty(ui: &mut Ui, room: Rect) {
    ui.outline(room, 12.0, 1.0, HAIRLINE);
    let mut block = room.centred(room.w, 270.0);
    let shelf = block.cut_top(120.0).centred(150.0 * CATALOGUE.len() as f32, 120.0);
    for (index, game) in CATALOGUE.iter().enumerate() {
        let room = shelf.column(index, CATALOGUE.len(), 24.0);
        catalogue::draw_miniature(ui, room, Preview::at_the_start(*game, &Default::default()));
    }
    page::notice(ui, block, &tr!(ui.lang, "records-empty"), &tr!(ui.lang, "records-empty-advice"));
}

/// Says whether the dialog was closed.
fn show_faults(ui: &mut Ui, faults: &[Reason], scroll: &mut Scroll) -> bool {
    let (lang, style) = (ui.lang, Style::sans(13.0));
    ui.dialog("faults", &tr!(lang, "records-faults-title"), 640.0, |ui, column| {
        ui.paragraph(&tr!(lang, "records-faults-text"), column, Style::BODY);
        column.gap(10.0);
        let mut texts: Vec<_> =
            faults.iter().take(MOST_FAULTS).map(|it| it.message(lang)).collect();
        let more = faults.len() - texts.len();
        texts.extend((more > 0).then(|| tr!(lang, "records-faults-more", count = more)));
        let width = column.width - 14.0;
        let lines: usize = texts.iter().map(|text| ui.wrap(text, width, 0.0, style).len()).sum();
        let height = lines as f32 * style.line_height() + texts.len() as f32 * 8.0;
        ui.scroll("faults.scroll", column.row(height.min(300.0)), height, scroll, |ui, content| {
            let mut inner = page::column(Rect { w: width, ..content });
            for text in &texts {
                ui.paragraph(text, &mut inner, style);
                inner.gap(8.0);
            }
        });
        ui.dialog_buttons(column, Some(Button::primary(&tr!(lang, "ui-understood"))), None)
            .is_some()
    })
}
