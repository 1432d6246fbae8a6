//! A new host's request for the secret layouts. It is no dialog, so that an Enter meant for the
//! chat cannot give an army away.

use super::Table;
use crate::client::Command;
use crate::i18n::tr;
use crate::render::ui::palette::SOFT_INK;
use crate::render::ui::{Button, Column, Cut, Style, Ui};
use crate::table::{Offer, OfferKind};

impl Table<'_> {
    /// Whether the game stands still until a new host has the layouts.
    pub fn is_gathering(&self) -> bool {
        self.session.is_gathering()
    }

    pub(super) fn is_asked_for_layout(&self) -> bool {
        let asked = self.playing().zip(self.takeover());
        asked.is_some_and(|(seat, offer)| !offer.agreed.contains(&seat))
    }

    fn takeover(&self) -> Option<&Offer> {
        self.state.running()?.offer.as_ref().filter(|offer| offer.kind == OfferKind::Takeover)
    }

    /// Who hosts now, whose layouts are awaited, and the question if it is put to us.
    pub(super) fn gathering(&mut self, ui: &mut Ui, column: &mut Column) {
        let (lang, host, asked) = (ui.lang, self.state.host.label(), self.is_asked_for_layout());
        let heading = match self.session.hosts() {
            true => tr!(lang, "table-gathering-own"),
            false => tr!(lang, "notice-host", name = &host),
        };
        ui.paragraph(&heading, column, Style::sans(16.0).bold());
        column.gap(4.0);
        if asked {
            ui.paragraph(&tr!(lang, "table-takeover-text", name = &host), column, Style::BODY);
            column.gap(6.0);
        }
        let agreed = self.takeover().map_or(&[][..], |offer| &offer.agreed);
        let missing = self.session.missing().iter().copied();
        let awaited: Vec<_> =
            missing.clone().filter(|s| !agreed.contains(s) || self.state.is_away(*s)).collect();
        let names = match awaited.is_empty() {
            true => self.player_names(lang, missing),
            false => self.player_names(lang, awaited.into_iter()),
        };
        let style = if asked { Style::sans(13.0).colour(SOFT_INK) } else { Style::BODY };
        ui.paragraph(&tr!(lang, "table-layouts-awaited", names = names), column, style);

        let unasked = self.state.running().is_some_and(|game| game.offer.is_none());
        let buttons = if asked {
            vec![
                ("offer.decline", "table-takeover-no", Command::Answer(false)),
                ("offer.accept", "table-takeover-yes", Command::Answer(true)),
            ]
        } else if unasked && self.playing().is_some() && !self.state.asked().is_empty() {
            vec![("table.ask-again", "table-ask-again", Command::Offer(OfferKind::Takeover))]
        } else {
            return;
        };
        column.gap(12.0);
        let (row, count) = (column.row(36.0), buttons.len());
        for (index, (id, key, action)) in buttons.into_iter().enumerate() {
            let label = tr!(lang, key);
            let button = match action {
                Command::Answer(false) => Button::outline(&label),
                _ => Button::primary(&label),
            };
            if ui.button(id, row.column(index, count, 10.0), button) {
                self.commands.push(action);
            }
        }
    }
}
