//! The tables of places: the entrants' with their tie-breaks, and the teams'.

use super::pairings::highlight;
use super::podium;
use super::view::View;
use crate::client::wording::SEPARATOR;
use crate::i18n::tr;
use crate::render::page::{self, Rows};
use crate::render::ui::palette::{CINNABAR, INK, SOFT_INK};
use crate::render::ui::{Cut, Rect, Style, Ui};
use crate::tournament::{EntrantNo, Lot, System};

const ROW: f32 = 36.0;
const PLACE: f32 = 48.0;
const POINTS: f32 = 52.0;

/// A row has the id `tournament.place.N`, and tells its rounds when it is pointed at.
pub fn draw(ui: &mut Ui, mut room: Rect, view: &View, list: &mut Rows) {
    let (lang, tournament) = (ui.lang, view.tournament);
    if tournament.rounds.is_empty() {
        return none_yet(ui, room);
    }
    if tournament.is_over() {
        podium::draw(
            ui,
            room.cut_top(if ui.compact() { 92.0 } else { 120.0 }).inset(16.0, 10.0),
            view,
        );
    }
    let tie_breaks = tournament.shown_tie_breaks(&view.tally.rows);
    let width = ((room.w - 330.0) / tie_breaks.len().max(1) as f32).min(88.0);
    let mut head = room.cut_top(38.0).inset(18.0, 0.0);
    for tie_break in tie_breaks.iter().rev() {
        heading(ui, head.cut_right(width), &tr!(lang, &format!("tie-break-{}", tie_break.code())));
    }
    heading(ui, head.cut_right(POINTS), &tr!(lang, "sheet-points"));
    ui.text(&tr!(lang, "sheet-place"), head.cut_left(PLACE), Style::CAPTION);
    ui.text(&tr!(lang, "sheet-name"), head, Style::CAPTION);

    let rows: Vec<_> = view.tally.rows.iter().filter(|row| view.finds(row.entrant)).collect();
    list.draw(ui, "tournament.place", room, (rows.len(), ROW), |ui, at, mut rect| {
        let row = rows[at];
        highlight(ui, rect, view.own_entrant() == Some(row.entrant));
        if ui.is_hovered_within(&format!("tournament.place.{at}")) {
            ui.tooltip(rect, &rounds_of(view, row.entrant));
        }
        for &tie_break in tie_breaks.iter().rev() {
            ui.text(
                &row.text(tie_break),
                rect.cut_right(width),
                Style::BODY.colour(SOFT_INK).centre(),
            );
        }
        ui.text(&row.points.to_string(), rect.cut_right(POINTS), Style::sans(16.0).bold().centre());
        place(ui, rect.cut_left(PLACE), row.place);
        let left = tournament.plan.system != System::Knockout && !tournament.is_in(row.entrant);
        let notes = [
            tournament.team(row.entrant).map(str::to_owned),
            left.then(|| tr!(lang, "sheet-withdrawn")),
        ];
        let width = ui.text(&view.name(row.entrant), rect, Style::BODY);
        rect.cut_left(width + 10.0);
        ui.text(
            &notes.into_iter().flatten().collect::<Vec<_>>().join(SEPARATOR),
            rect,
            Style::CAPTION,
        );
    });
}

pub fn teams(ui: &mut Ui, mut room: Rect, view: &View, list: &mut Rows) {
    const TEAM: f32 = 150.0;
    const SUM: f32 = 90.0;
    let (lang, tournament) = (ui.lang, view.tournament);
    if tournament.rounds.is_empty() {
        return none_yet(ui, room);
    }
    let key = tr!(lang, "sheet-teams-key", count = tournament.plan.team_size);
    ui.text(&key, room.cut_bottom(26.0).inset(18.0, 0.0), Style::CAPTION);
    let mut head = room.cut_top(38.0).inset(18.0, 0.0);
    heading(ui, head.cut_right(SUM), &tr!(lang, "sheet-sum"));
    for (key, width) in [("sheet-place", PLACE), ("sheet-team", TEAM), ("sheet-members", head.w)] {
        ui.text(&tr!(lang, key), head.cut_left(width), Style::CAPTION);
    }
    let own = view.own_entrant().and_then(|own| tournament.team(own));
    let teams = view.tally.teams.iter();
    let teams: Vec<_> =
        teams.filter(|it| it.members.iter().any(|member| view.finds(member.0))).collect();
    list.draw(ui, "tournament.team", room, (teams.len(), ROW), |ui, at, mut rect| {
        let team = teams[at];
        highlight(ui, rect, own == Some(&team.team));
        ui.text(&team.sum.to_string(), rect.cut_right(SUM), Style::sans(16.0).bold().centre());
        place(ui, rect.cut_left(PLACE), team.place);
        ui.text(&team.team, rect.cut_left(TEAM), Style::BODY.bold());
        let members =
            team.members.iter().map(|(entrant, place)| format!("{} {place}", view.name(*entrant)));
        ui.text(
            &members.collect::<Vec<_>>().join(SEPARATOR),
            rect,
            Style::sans(13.0).colour(SOFT_INK),
        );
    });
}

fn place(ui: &mut Ui, rect: Rect, place: u16) {
    let style = Style::sans(16.0).bold().colour(if place <= 3 { CINNABAR } else { INK });
    ui.text(&place.to_string(), rect.inset(4.0, 0.0), style);
}

/// In two lines where one is too wide.
fn heading(ui: &mut Ui, rect: Rect, text: &str) {
    let lines = ui.wrap(text, rect.w - 4.0, 0.0, Style::CAPTION);
    let mut block = rect.centred(rect.w, 15.0 * lines.len().min(2) as f32);
    for line in lines.into_iter().take(2) {
        ui.text(line, block.cut_top(15.0), Style::CAPTION.centre());
    }
}

/// The latest, a line each.
fn rounds_of(view: &View, entrant: EntrantNo) -> String {
    const MOST: usize = 15;
    let card = &view.tally.cards[usize::from(entrant)];
    let line = |(at, lot): (usize, &Lot)| {
        let opponent = lot.meeting().map(|it| view.name(it.opponent));
        let parts = [tr!(view.lang, "contest-round", round = at + 1), lot.text(view.lang)];
        parts.into_iter().chain(opponent).collect::<Vec<_>>().join(SEPARATOR)
    };
    let lines = card.iter().enumerate().skip(card.len().saturating_sub(MOST)).map(line);
    lines.collect::<Vec<_>>().join("\n")
}

fn none_yet(ui: &mut Ui, room: Rect) {
    let (title, text) = (tr!(ui.lang, "contest-no-round"), tr!(ui.lang, "contest-no-standings"));
    page::notice(ui, room, &title, &text);
}
