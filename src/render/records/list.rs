//! The entries that the filter finds, under their head.

use super::opener::Opening;
use super::{RecordsPage, Section, Shown, row};
use crate::client::Identity;
use crate::games::CATALOGUE;
use crate::i18n::tr;
use crate::render::miniature::Preview;
use crate::render::pages::Turn;
use crate::render::ui::palette::{HAIRLINE, SOFT_INK};
use crate::render::ui::{Cut, Rect, Style, Ui};
use crate::render::{catalogue, page};
use crate::store::library::Change;

/// For a tick, and for a star.
const MARK: f32 = 34.0;

impl RecordsPage {
    pub(super) fn list(
        &mut self,
        ui: &mut Ui,
        mut card: Rect,
        shown: &Shown,
        identity: &Identity,
    ) -> Option<Turn> {
        let (lang, Shown { library, places, .. }) = (ui.lang, shown);
        if shown.counts[self.section.place()] == 0 {
            empty(ui, card, self.section);
            return None;
        }
        let head = head(ui, &mut card);
        let turn = self.head(ui, head, shown, identity);
        if places.is_empty() {
            let advice = tr!(lang, "records-no-match-advice");
            page::notice(ui, card, &tr!(lang, "records-no-match"), &advice);
        }
        let (mut ticked, rows) = (None, (places.len(), row::HEIGHT));
        let (picking, named) = (self.picking, !matches!(self.section, Section::Collection(_)));
        let room = self.above_undo(card).inset(0.0, 4.0);
        let clicked = self.rows.draw(ui, "records.row", room, rows, |ui, index, mut rect| {
            let (entry, mark) = &library.entries[places[index]];
            if !picking {
                let (id, on) = (format!("records.tick.{index}"), self.ticked.contains(&entry.key));
                let clicked = row::tick(ui, &id, rect.cut_left(MARK), on.then_some(true));
                ticked = clicked.then_some(index).or(ticked);
            }
            let place = rect.cut_right(MARK).inset(0.0, 10.0);
            let star = (!picking && !mark.deleted)
                .then(|| ui.control(&format!("records.star.{index}"), place, 8.0));
            if star.is_some() || mark.starred {
                row::star(ui, place.center(), mark.starred, star.is_some_and(|it| it.hovered));
            }
            if star.is_some_and(|it| it.clicked) {
                identity.librarian().mark(vec![entry.key.clone()], Change::Starred(!mark.starred));
            }
            row::entry(ui, rect, entry, identity.id(), named);
        });
        // What is deleted is restored before it is opened, or a study would be edited unseen.
        let ticks = !self.ticked.is_empty() || self.section == Section::Deleted;
        if let Some(index) = ticked.or(clicked.filter(|_| ticks)) {
            // With Shift, all from the last one that was ticked.
            let from = self.last_ticked.replace(index).filter(|_| ui.modifiers().shift);
            let key = |index: usize| library.entries[places[index]].0.key.clone();
            match from.filter(|&from| from < places.len()) {
                Some(from) => self.ticked.extend((from.min(index)..=from.max(index)).map(key)),
                None if self.ticked.remove(&key(index)) => {}
                None => _ = self.ticked.insert(key(index)),
            }
        } else if let Some(index) = clicked {
            self.opening = Some(Opening::start(library.entries[places[index]].0.clone()));
        }
        turn
    }

    fn head(
        &mut self,
        ui: &mut Ui,
        mut head: Rect,
        shown: &Shown,
        identity: &Identity,
    ) -> Option<Turn> {
        let (lang, count) = (ui.lang, shown.places.len());
        if !self.picking {
            let place = head.cut_left(MARK);
            let state = (!self.ticked.is_empty()).then_some(self.ticked.len() == count);
            if row::tick(ui, "records.tick.all", place, state) {
                let keys = shown.places.iter().map(|&at| shown.library.entries[at].0.key.clone());
                self.ticked = keys.filter(|_| state != Some(true)).collect();
            }
            if ui.is_hovered_within("records.tick.all") && state != Some(true) {
                ui.tooltip(place, &tr!(lang, "library-tick-all", count = count));
            }
        }
        if !self.ticked.is_empty() {
            self.actions(ui, head, shown, identity.librarian());
            return None;
        }
        let total = tr!(lang, "records-count", count = count);
        head.cut_right(ui.text(&total, head, Style::CAPTION.right()) + 14.0);
        match self.section {
            Section::All | Section::Played => self.filter.results(ui, head),
            Section::Collection(id) => {
                return self.collection_head(
                    ui,
                    head,
                    &shown.library,
                    shown.library.collection(id)?,
                );
            }
            section => {
                let about = format!("library-{}-about", Section::ALL[section.place()].1);
                ui.text(&tr!(lang, &about), head, Style::sans(13.0).colour(SOFT_INK));
            }
        }
        None
    }
}

/// Cuts it from the top of a list's card.
pub fn head(ui: &mut Ui, card: &mut Rect) -> Rect {
    let head = card.cut_top(44.0).inset(18.0, 0.0);
    ui.fill(Rect { y: head.bottom() - 1.0, h: 1.0, ..head }, 0.0, HAIRLINE);
    head
}

pub fn empty(ui: &mut Ui, room: Rect, section: Section) {
    let (heading, advice) = match section {
        Section::All | Section::Played => ("records-empty", "records-empty-advice"),
        Section::Studies => ("library-no-studies", "library-no-studies-advice"),
        Section::Deleted => ("library-no-deleted", "library-no-deleted-advice"),
        _ => ("library-no-imports", "library-no-imports-advice"),
    };
    let mut block = room;
    if matches!(section, Section::All | Section::Played) {
        block = room.centred(room.w, 270.0);
        let shelf = block
            .cut_top(120.0)
            .centred((150.0 * CATALOGUE.len() as f32).min(room.w - 48.0), 120.0);
        for (index, game) in CATALOGUE.iter().enumerate() {
            let room = shelf.column(index, CATALOGUE.len(), 24.0);
            catalogue::draw_miniature(ui, room, Preview::at_the_start(*game, &Default::default()));
        }
    }
    page::notice(ui, block, &tr!(ui.lang, heading), &tr!(ui.lang, advice));
}
