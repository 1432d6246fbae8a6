//! What keeps the next game from starting, and how a friend gets here.

use std::net::SocketAddrV4;

use super::lobby::NOTE;
use super::{Table, bar};
use crate::i18n::tr;
use crate::net::code_of;
use crate::render::panel::{gap, panel};
use crate::render::ui::palette::PAPER;
use crate::render::ui::{Button, Column, Cut, Icon, Rect, Style, Ui};

impl Table<'_> {
    /// For a game whose board has to stay in sight: cuts a panel from the top of `column`.
    pub fn waiting_panel(&mut self, ui: &mut Ui, column: &mut Rect) {
        let (title, text) = self.captions(ui.lang).waiting_for();
        let body = panel(ui, column.cut_top(self.memory.lobby.panel_height), &title, "");
        column.cut_top(gap(ui));
        let mut rows = Column { x: body.x + 16.0, y: body.y, width: body.w - 32.0 };
        ui.paragraph(&text, &mut rows, Style::sans(13.0));
        if !ui.compact() {
            self.invite(ui, &mut rows);
        }
        let height = (rows.y - body.y + 56.0).round();
        if std::mem::replace(&mut self.memory.lobby.panel_height, height) != height {
            ui.keep_moving();
        }
    }

    pub(super) fn invite(&self, ui: &mut Ui, column: &mut Column) {
        if let Some(address) = self.session.address().filter(|_| self.invites()) {
            invitation(ui, column, address);
        }
    }

    /// Whether a friend could come and sit.
    pub(super) fn invites(&self) -> bool {
        self.session.address().and(self.state.free_seat()).is_some() && !self.is_reserved()
    }
}

fn invitation(ui: &mut Ui, column: &mut Column, address: SocketAddrV4) {
    let (lang, code) = (ui.lang, code_of(address));
    column.gap(12.0);
    let narrow = column.width < 300.0;
    ui.paragraph(&tr!(lang, "table-invite"), column, if narrow { Style::CAPTION } else { NOTE });
    column.gap(8.0);
    let rect = column.row(62.0);
    ui.keep_clear(rect);
    ui.fill(rect, 8.0, PAPER);
    let mut inner = rect.inset(14.0, 7.0);
    let label = tr!(lang, "table-copy");
    let copy = Button::outline(if narrow { "" } else { &label }).icon(Icon::Copy).tip(&label);
    let room = inner.cut_right(ui.button_width(copy, 30.0));
    if ui.button("lobby.copy", room.centred(room.w, 30.0), copy) {
        bar::copy_code(ui, &code);
    }
    ui.text(&code, inner.cut_top(29.0), Style::sans(if narrow { 19.0 } else { 22.0 }).bold());
    ui.text(&tr!(lang, "table-address", address = address.to_string()), inner, Style::CAPTION);
}
