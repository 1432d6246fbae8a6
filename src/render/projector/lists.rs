//! The entrants, the pairings and the standings. Each returns how many pages it has.

use super::look;
use super::poster::Poster;
use super::sheet::{Kind, List, field};
use crate::client::game_name;
use crate::client::projector::Story;
use crate::client::wording::{SEPARATOR, summary};
use crate::i18n::tr;
use crate::render::ui::{Cut, Rect, Ui};
use crate::tournament::{EntrantNo, Outcome, System, Tournament};

fn team(event: &Tournament, entrant: EntrantNo) -> String {
    event.team(entrant).unwrap_or_default().to_owned()
}

/// Medals mean nothing while a crowd shares them.
fn places(places: impl Iterator<Item = u16>) -> Kind {
    if places.filter(|&place| place <= 3).count() <= 5 { Kind::Place } else { Kind::Number }
}

pub fn entrants(ui: &mut Ui, mut room: Rect, story: &Story, poster: &Poster, page: usize) -> usize {
    let (lang, k, event) = (ui.lang, look::scale(ui), &story.tournament);
    poster.large(ui, room.cut_left((room.w * 0.4).min(520.0 * k).round()));
    room.cut_left(14.0 * k);
    // Someone who still lacks a partner wants to see their name too.
    let has_place = |&it: &EntrantNo| event.members(it).any(|player| player.has_place());
    let all: Vec<_> = (0..event.entrants.len() as EntrantNo).filter(has_place).collect();
    let names = 3.0 * event.side_size as f32;
    let mut fields = vec![
        field(lang, "sheet-number", 1.1, Kind::Number),
        field(lang, "sheet-name", names, Kind::Name),
    ];
    fields.extend((!story.teams.is_empty()).then(|| field(lang, "sheet-team", 2.6, Kind::Note)));
    let terms = [
        game_name(lang, event.game.id()),
        tr!(lang, &format!("system-{}", event.plan.system.code())),
        summary(lang, event.game, &event.plan.setup.rules),
    ];
    let list = List {
        title: tr!(lang, "projector-entered", count = event.poster().players),
        note: terms.join(SEPARATOR).trim_end_matches(SEPARATOR).to_owned(),
        fields,
        count: all.len(),
        row: &|at| vec![(at + 1).to_string(), event.name(all[at], lang), team(event, all[at])],
    };
    let pages = list.draw(ui, room, page);
    if all.is_empty() {
        look::mountains(ui, room.centred(room.w * 0.8, room.w * 0.3));
    }
    pages
}

pub fn pairings(ui: &mut Ui, room: Rect, story: &Story, poster: &Poster, page: usize) -> usize {
    let (lang, event) = (ui.lang, &story.tournament);
    let Some(round) = event.round() else { return 1 };
    let row = |at: usize| {
        let Some(board) = round.boards.get(at) else {
            let name = event.name(round.byes[at - round.boards.len()], lang);
            return vec![String::new(), name, tr!(lang, "lot-bye")];
        };
        let result = match board.outcome() {
            Some(outcome) => score(outcome),
            None => "—".to_owned(),
        };
        let note = match () {
            _ if board.outcome().is_some_and(|it| !it.is_played()) => {
                tr!(lang, "projector-forfeit")
            }
            _ if board.games.len() > 1 => tr!(lang, "projector-replay"),
            _ if event.is_real_board(board) => tr!(lang, "projector-real-board"),
            _ => String::new(),
        };
        let [first, second] = board.sides.map(|side| event.name(side, lang));
        vec![(at + 1).to_string(), first, result, second, note]
    };
    let names = 3.0 * event.side_size as f32;
    let list = List {
        title: tr!(lang, "sheet-pairings", round = event.rounds.len()),
        note: round
            .concessions
            .iter()
            .map(|it| tr!(lang, &format!("concession-{}", it.code())))
            .collect(),
        fields: vec![
            field(lang, "sheet-board", 1.2, Kind::Number),
            field(lang, "sheet-first", names, Kind::FirstName),
            field(lang, "sheet-result", 2.0, Kind::Figure),
            field(lang, "sheet-second", names, Kind::Name),
            field(lang, "", 1.6, Kind::Note),
        ],
        count: round.boards.len() + round.byes.len(),
        row: &row,
    };
    let room = poster.beside(ui, room);
    list.draw(ui, room, page)
}

fn score(outcome: Outcome) -> String {
    let [first, second] = outcome.points();
    format!("{first} : {second}")
}

pub fn standings(
    ui: &mut Ui,
    mut room: Rect,
    story: &Story,
    poster: &Poster,
    page: usize,
) -> usize {
    let (lang, k, event) = (ui.lang, look::scale(ui), &story.tournament);
    let mut team_pages = 1;
    if story.teams.is_empty() {
        room = poster.beside(ui, room);
    } else {
        let mut column = room.cut_right((room.w * 0.28).round());
        room.cut_right(14.0 * k);
        if poster.is_lent() && !event.is_over() {
            poster.small(ui, column.cut_bottom(230.0 * k));
            column.cut_bottom(10.0 * k);
        }
        team_pages = teams(ui, column, story, page);
    }
    let (round, names) = (event.rounds.len(), 3.0 * event.side_size as f32);
    let title = match event.round().is_some_and(|it| it.is_complete()) {
        _ if event.is_over() => tr!(lang, "sheet-final"),
        true => tr!(lang, "sheet-after", round = round),
        false => tr!(lang, "sheet-during", round = round),
    };
    let mut fields = vec![
        field(lang, "sheet-place", 1.3, places(story.standings.iter().map(|row| row.place))),
        field(lang, "sheet-name", names, Kind::Name),
    ];
    let (has_teams, has_points) = (!story.teams.is_empty(), event.plan.system != System::Knockout);
    fields.extend(has_teams.then(|| field(lang, "sheet-team", 2.6, Kind::Note)));
    fields.extend(has_points.then(|| field(lang, "sheet-points", 1.4, Kind::Figure)));
    let tie_break = event.plan.tie_breaks.first().copied();
    let key = tie_break.map(|it| format!("tie-break-{}", it.code()));
    fields.extend(key.map(|key| field(lang, &key, 1.7, Kind::Minor)));
    let row = |at: usize| {
        let row = &story.standings[at];
        let mut texts = vec![row.place.to_string(), event.name(row.entrant, lang)];
        texts.extend(has_teams.then(|| team(event, row.entrant)));
        texts.extend(has_points.then(|| row.points.to_string()));
        texts.extend(tie_break.map(|it| row.text(it)));
        texts
    };
    let list = List { title, note: String::new(), fields, count: story.standings.len(), row: &row };
    list.draw(ui, room, page).max(team_pages)
}

fn teams(ui: &mut Ui, card: Rect, story: &Story, page: usize) -> usize {
    let lang = ui.lang;
    let list = List {
        title: tr!(lang, "sheet-teams"),
        note: String::new(),
        fields: vec![
            field(lang, "sheet-place", 1.3, places(story.teams.iter().map(|team| team.place))),
            field(lang, "sheet-team", 3.4, Kind::Name),
            field(lang, "sheet-sum", 1.6, Kind::Minor),
        ],
        count: story.teams.len(),
        row: &|at| {
            let team = &story.teams[at];
            vec![team.place.to_string(), team.team.clone(), team.sum.to_string()]
        },
    };
    list.draw(ui, card, page)
}
