//! Taking a tournament's player to their board, and anyone from a board that has had its day.

use super::waiting::STRIP;
use super::{App, screen_of};
use crate::client::{Session, Update};
use crate::i18n::tr;
use crate::render::pages::Pages;
use crate::render::sound::Sound;
use crate::render::table::TableScreen;
use crate::render::ui::palette::{BLUSH, CINNABAR};
use crate::render::ui::{Button, Cut, Rect, Style, Ui};
use crate::table::TableId;
use crate::tournament::{Board, BoardNo, Tournament};

/// Seconds for which a result stays in sight before the next game takes its place.
const RESULT_STAYS: f64 = 5.0;
/// A board that is only just being opened may refuse a try or two.
const QUIET_TRIES: u32 = 3;

#[derive(Default)]
pub struct Seating {
    /// A visit to a board that has yet to let us in.
    arriving: Option<Session>,
    /// The player has asked to go to their seat.
    pub wanted: bool,
    /// The table whose call has sounded, and how often we have failed to get there.
    called: Option<(TableId, u32)>,
    /// One that the player has left on purpose, or has chosen not to go to yet.
    declined: Option<TableId>,
    /// Another table is being left for it.
    leaving: bool,
    /// The seat waits for the player's own click.
    waits: bool,
}

impl App {
    pub(super) fn mind_seat(&mut self, ui: &mut Ui) {
        self.arrive(ui);
        self.leave_stale_board(ui);
        let Some(it) = &mut self.attendance else { return };
        let current = self.table.as_ref().map(|table| table.session());
        let is_called = it.session.is_called(it.seating.arriving.as_ref().or(current));
        let (own, at_board) =
            (it.session.own_table(), self.table.as_ref().is_some_and(|table| it.has(table)));
        let seating = &mut it.seating;
        seating.wanted &= own.is_some();
        seating.waits = is_called;
        let Some(own) = own.filter(|_| is_called) else { return };
        if seating.called.is_none_or(|(called, _)| called != own) {
            seating.called = Some((own, 0));
            ui.speaker.play(Sound::Offer);
        }
        if std::mem::take(&mut seating.leaving)
            && let Some(table) = &self.table
        {
            seating.leaving = table.is_going();
            if !seating.leaving {
                (seating.declined, seating.wanted) = (Some(own), false);
            }
            return;
        }
        let is_held = |table: &TableScreen| {
            let busy = table.is_playing() || table.session().cost_of_going().is_some();
            busy && !at_board || table.session().seat().is_some() && shows_result(ui, table)
        };
        if !seating.wanted
            && (seating.declined == Some(own) || self.table.as_deref().is_some_and(is_held))
        {
            return;
        }
        if self.table.is_some() && !at_board {
            seating.leaving = true;
            self.put_aside(ui);
            return self.table.iter_mut().for_each(|table| table.ask_to_leave());
        }
        // Leaving would resign a game that may yet be played on. The hall may be on its way there.
        (self.table, seating.arriving) = (None, None);
        self.hall.close_dialog();
        (seating.wanted, seating.declined, seating.waits) = (false, None, false);
        match it.session.take_seat(&self.identity) {
            Ok(session) => seating.arriving = Some(session),
            Err(reason) => seating.fail(ui, reason.message(ui.lang)),
        }
        (it.shown, it.over_board) = (true, None);
        (self.pages, self.profile) = (Pages::default(), None);
    }

    pub(super) fn watch_board(&mut self, ui: &mut Ui, board: BoardNo) {
        let Some(it) = &mut self.attendance else { return };
        let table = it.session.tournament().and_then(|now| now.board(board)?.table());
        if table.is_some() && table == it.session.own_table() {
            it.seating.wanted = true;
            return;
        }
        it.seating.arriving = None;
        let session = it.session.watch(&self.identity, board);
        it.seating.arriving = session.map_err(|why| ui.refuse(why.message(ui.lang))).ok();
    }

    /// Takes a board's updates up to `Joined`. The rest are for its screen.
    fn arrive(&mut self, ui: &mut Ui) {
        let Some(it) = &mut self.attendance else { return };
        it.seating.arriving.take_if(|_| self.table.is_some() || !it.shown);
        let Some(session) = &mut it.seating.arriving else { return };
        ui.keep_moving();
        match session.poll() {
            Some(Update::Joined(_)) => {
                self.table = it.seating.arriving.take().map(screen_of);
                self.table.iter_mut().for_each(|table| table.set_in_tournament(true));
                (self.help, self.settings_dialog) = (None, None);
                self.phones.close();
            }
            Some(Update::Closed(why)) => {
                it.seating.arriving = None;
                match it.session.own_table().filter(|&own| it.seating.declined != Some(own)) {
                    Some(_) => it.seating.fail(ui, why.message),
                    None => ui.refuse(why.message),
                }
            }
            _ => {}
        }
    }

    /// The player has left the table in sight of their own accord.
    pub(super) fn leave_table(&mut self) {
        let Some((table, it)) = self.take_table().zip(self.attendance.as_mut()) else { return };
        if it.has(&table) {
            let own = it.session.own_table().filter(|&own| table.session().table() == Some(own));
            (it.shown, it.seating.declined) = (true, own.or(it.seating.declined));
        }
    }

    fn leave_stale_board(&mut self, ui: &Ui) {
        let Some(it) = self.attendance.as_mut().filter(|it| it.session.is_linked()) else { return };
        let is_stale = |table: &mut Box<TableScreen>| {
            let stays =
                table.is_reviewing() || shows_result(ui, table) || table.session().is_saving();
            it.has(table)
                && !stays
                && it.session.tournament().is_some_and(|now| is_stale(now, table.session()))
        };
        if self.table.take_if(is_stale).is_some() {
            (it.shown, it.over_board) = (true, None);
        }
    }

    /// What the tournament wants of a player who is not at their board.
    pub(super) fn tournament_call(&self) -> Option<String> {
        let it = self.attendance.as_ref()?;
        let there = self.table.as_ref().and_then(|table| table.session().table());
        let news = it.news.as_ref().filter(|news| news.urgent)?;
        (there.is_none() || there != it.session.own_table()).then(|| news.headline.clone())
    }

    /// Offers a waiting seat under any screen but the tournament's own. Returns the height needed.
    pub(super) fn call_strip(&mut self, ui: &mut Ui) -> f32 {
        let call =
            self.tournament_call().filter(|_| !self.shows_tournament() && self.projector.is_none());
        let waiting = self.attendance.as_mut().filter(|it| it.seating.waits);
        let Some((text, it)) = call.zip(waiting) else { return 0.0 };
        let strip = ui.footer().cut_top(STRIP);
        ui.fill(strip, 0.0, BLUSH);
        ui.fill(Rect { h: 1.0, ..strip }, 0.0, CINNABAR);
        let mut row = strip.inset(if ui.compact() { 12.0 } else { 24.0 }, 5.0);
        let label = tr!(ui.lang, "contest-seat");
        let rect = row.cut_right(ui.button_width(Button::primary(&label), 32.0));
        it.seating.wanted |= ui.button("tournament.seat", rect, Button::primary(&label));
        ui.text(&text, row, Style::BODY.bold().colour(CINNABAR));
        STRIP
    }
}

impl Seating {
    /// It is tried again in a second, and told once.
    fn fail(&mut self, ui: &mut Ui, why: String) {
        let Some((_, failures)) = &mut self.called else { return };
        *failures += 1;
        if *failures == QUIET_TRIES {
            ui.refuse(why);
        }
    }
}

fn shows_result(ui: &Ui, table: &TableScreen) -> bool {
    table.ended_at().is_some_and(|ended| ui.is_before(ended + RESULT_STAYS))
}

/// Whether nothing more will be seen at a board: its round is past, or it has no game to wait for.
fn is_stale(tournament: &Tournament, session: &Session) -> bool {
    let Some((state, table)) = session.state().zip(session.table()) else { return false };
    let boards = || tournament.round().into_iter().flat_map(|round| &round.boards);
    let is_current = |board: &Board| board.game().tables.contains(&table);
    match state.running() {
        _ if state.is_spent() => !boards().any(is_current),
        // The referee ends it there, and its people see why.
        Some(_) if session.is_linked() => false,
        _ => !session.is_open() || !boards().any(|it| is_current(it) && it.outcome().is_none()),
    }
}
