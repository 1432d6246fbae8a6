//! The panels beside a tournament's lists: how far it has come, the way in, and announcements.

use super::view::View;
use super::{Action, Click, desk};
use crate::i18n::tr;
use crate::net::code_of;
use crate::render::page;
use crate::render::panel::{gap, panel};
use crate::render::ui::palette::{INK, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, Rect, Scroll, Shadow, Style, Ui};
use crate::tournament::Tournament;

pub fn draw(ui: &mut Ui, mut column: Rect, view: &View, scroll: &mut Scroll) -> Option<Click> {
    let (lang, tournament, gap) = (ui.lang, view.tournament, gap(ui));
    let height = 82.0 + if view.organises() { desk::HEIGHT } else { 0.0 };
    let (title, note) = stage(ui, tournament);
    let mut body = panel(ui, column.cut_top(height), &title, &note).inset(16.0, 0.0);
    column.cut_top(gap);
    progress(ui, body.cut_top(32.0), tournament);
    let mut click = view.organises().then(|| desk::draw(ui, body, view)).flatten();
    if let Some(address) =
        view.session.and_then(|it| it.address()).filter(|_| !tournament.is_over())
    {
        let rect = column.cut_top(100.0);
        column.cut_top(gap);
        click = way_in(ui, rect, view, (&code_of(address), &address.to_string())).or(click);
    }
    let body = panel(ui, column, &tr!(lang, "contest-announcements"), "");
    announcements(ui, Rect { h: (body.h - 8.0).max(0.0), ..body }, tournament, scroll);
    click
}

fn stage(ui: &Ui, tournament: &Tournament) -> (String, String) {
    let (lang, round) = (ui.lang, tournament.rounds.len());
    let title = match round {
        _ if tournament.is_over() => tr!(lang, "contest-stage-over"),
        0 => tr!(lang, "contest-stage-entries"),
        _ => tr!(lang, "contest-round", round = round),
    };
    let key = if round == 0 { "contest-rounds-expected" } else { "contest-rounds" };
    (title, tr!(lang, key, count = tournament.planned_rounds()))
}

fn progress(ui: &mut Ui, mut rect: Rect, tournament: &Tournament) {
    let (lang, style) = (ui.lang, Style::sans(13.0).colour(SOFT_INK));
    let Some(round) = tournament.round().filter(|_| !tournament.is_over()) else {
        let name = &*tournament.charter.organiser_name;
        ui.text(&tr!(lang, "sheet-organiser", name = name), rect.cut_top(24.0), style);
        return;
    };
    let (all, done) = (round.boards.len(), round.boards.len() - round.open_boards().count());
    ui.text(&tr!(lang, "contest-progress", done = done, all = all), rect.cut_top(20.0), style);
    page::progress_bar(ui, rect.centred(rect.w, 4.0), done as f32 / all.max(1) as f32);
}

/// For those who do not see it in their hall, and for phones.
fn way_in(ui: &mut Ui, rect: Rect, view: &View, (code, address): (&str, &str)) -> Option<Click> {
    let lang = view.lang;
    ui.card(rect, Shadow::Resting);
    ui.keep_clear(rect);
    let mut room = rect.inset(16.0, 10.0);
    let mut head = room.cut_top(44.0);
    let tip = tr!(lang, "contest-copy-tip", address = address);
    let copy = Button::quiet("").icon(Icon::Copy).tip(&tip);
    if ui.button("tournament.copy", head.cut_right(32.0).centred(32.0, 32.0), copy) {
        ui.copy(code);
        ui.toast(tr!(lang, "contest-copied", code = code));
    }
    ui.text(&tr!(lang, "contest-code"), head.cut_top(16.0), Style::CAPTION);
    ui.text(code, head, Style::sans(19.0).bold());
    let label = tr!(lang, "contest-qr");
    let qr = Button::soft(&label).icon(Icon::Phone);
    ui.button("tournament.qr", room.cut_bottom(32.0), qr).then_some(Click::Act(Action::Phones))
}

/// The newest first. Only so many are set, so that a long evening's cost no time.
fn announcements(ui: &mut Ui, rect: Rect, tournament: &Tournament, scroll: &mut Scroll) {
    const SHOWN: usize = 20;
    const GAP: f32 = 8.0;
    let (style, width) = (Style::sans(13.0), rect.w - 32.0);
    let latest = || tournament.announcements.iter().rev().take(SHOWN);
    if tournament.announcements.is_empty() {
        let line = Rect { h: 22.0, ..rect.inset(16.0, 0.0) };
        ui.text(&tr!(ui.lang, "contest-no-announcements"), line, style.colour(SOFT_INK));
    }
    let lines = |text| ui.wrap(text, width, 0.0, style).len() as f32 * style.line_height() + GAP;
    let height = latest().map(|text| &**text).map(lines).sum();
    ui.scroll("tournament.announcements", rect, height, scroll, |ui, content| {
        let mut column = page::column(content.inset(16.0, 0.0));
        for (at, text) in latest().enumerate() {
            ui.paragraph(text, &mut column, style.colour(if at == 0 { INK } else { SOFT_INK }));
            column.gap(GAP);
        }
    });
}
