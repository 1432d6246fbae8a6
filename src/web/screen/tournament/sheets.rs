//! A tournament's pairings, standings and entrants. Their rows are arrays, since there are many.

use serde_json::{Value, json};

use crate::client::TournamentSession;
use crate::i18n::{Lang, tr};
use crate::tournament::{
    Board, BoardState, Entrant, EntrantNo, PlayerNo, Row, Stage, Status, TeamRow, TieBreak,
    Tournament,
};
use crate::web::screen::{Part, part};

pub fn pairings(tournament: &Tournament, own: Option<EntrantNo>, lang: Lang) -> Option<Value> {
    let (round, name) = (tournament.round()?, |&entrant: &_| tournament.name(entrant, lang));
    let board = |board: &Board| {
        let (first, second) = (name(&board.sides[0]), name(&board.sides[1]));
        let note = match board.outcome() {
            Some(it) if !it.is_played() => tr!(lang, &format!("outcome-{}", it.code())),
            _ if tournament.is_real_board(board) => tr!(lang, "phone-event-real"),
            _ if board.games.len() > 1 => tr!(lang, "phone-event-replay"),
            _ => String::new(),
        };
        json!([first, second, board.outcome().map(|it| it.points()), note])
    };
    let byes = Vec::from_iter(round.byes.iter().map(name));
    let byes = (!byes.is_empty()).then(|| tr!(lang, "phone-event-byes", names = lang.list(&byes)));
    let concessions = round.concessions.iter();
    let concessions = concessions.map(|it| tr!(lang, &format!("concession-{}", it.code())));
    Some(json!({
        "heading": tr!(lang, "sheet-pairings", round = tournament.rounds.len()),
        "boards": Vec::from_iter(round.boards.iter().map(board)),
        "own": own.and_then(|own| round.board_of(own)),
        "notes": Vec::from_iter(byes.into_iter().chain(concessions)),
    }))
}

/// By board, how its table stands: a running game's plies, or a word. It changes with each move, so
/// it is a part of its own, of a few bytes a board.
pub fn floor(session: Option<&TournamentSession>) -> Part {
    let word = |state: &BoardState| match state.stage {
        Stage::NoTable => Value::Null,
        Stage::Adrift => "adrift".into(),
        Stage::Ended => "ended".into(),
        _ if !state.absent.is_empty() => "absent".into(),
        Stage::Gathering => "unready".into(),
        Stage::Playing => state.plies.into(),
    };
    let states = |session: &TournamentSession| {
        Vec::from_iter((0..).map_while(|board| session.board_state(board)).map(word))
    };
    part("floor", session.map(states))
}

pub fn standings(
    tournament: &Tournament,
    rows: &[Row],
    own: Option<EntrantNo>,
    lang: Lang,
) -> Option<Value> {
    let (round, number) = (tournament.round()?, tournament.rounds.len());
    let tie_breaks = &tournament.plan.tie_breaks;
    let row = |row: &Row| {
        let note = match tournament.is_in(row.entrant) {
            true => tournament.team(row.entrant).unwrap_or_default().into(),
            false => tr!(lang, "sheet-withdrawn"),
        };
        let figures = Vec::from_iter(tie_breaks.iter().map(|&it| row.text(it)));
        json!([row.place, tournament.name(row.entrant, lang), note, row.points, figures])
    };
    let team = |team: &TeamRow| {
        let member = |&(entrant, place): &(EntrantNo, u16)| {
            tr!(lang, "phone-event-member", name = tournament.name(entrant, lang), place = place)
        };
        let members = lang.list(&Vec::from_iter(team.members.iter().map(member)));
        json!([team.place, team.team, members, team.sum])
    };
    let label = |it: &TieBreak| tr!(lang, &format!("tie-break-{}", it.code()));
    let (teams, own_team) =
        (tournament.team_standings(rows), own.and_then(|it| tournament.team(it)));
    Some(json!({
        "heading": match round.is_complete() {
            _ if tournament.is_over() => tr!(lang, "sheet-final"),
            true => tr!(lang, "sheet-after", round = number),
            false => tr!(lang, "sheet-during", round = number),
        },
        "tieBreaks": Vec::from_iter(tie_breaks.iter().map(label)),
        "rows": Vec::from_iter(rows.iter().map(row)),
        "own": rows.iter().position(|row| Some(row.entrant) == own),
        "teams": Vec::from_iter(teams.iter().map(team)),
        "ownTeam": teams.iter().position(|it| Some(&*it.team) == own_team),
        "teamsKey": tr!(lang, "sheet-teams-key", count = tournament.plan.team_size),
    }))
}

pub fn entrants(tournament: &Tournament, me: Option<PlayerNo>, lang: Lang) -> Value {
    let all = || (0..).zip(&tournament.entrants).filter(|(_, it)| !it.members.is_empty());
    let is_own = |entrant: &Entrant| me.is_some_and(|me| entrant.members.contains(&me));
    let row = |(number, entrant): (EntrantNo, &Entrant)| {
        let any = |status| tournament.members(number).any(|it| it.status == status);
        let state = match () {
            _ if any(Status::Withdrawn) => tr!(lang, "sheet-withdrawn"),
            _ if any(Status::Waiting) => tr!(lang, "phone-event-unadmitted"),
            _ if entrant.members.len() < tournament.side_size => tr!(lang, "phone-event-single"),
            _ if any(Status::Skipping) => tr!(lang, "phone-event-skipping"),
            _ if tournament.members(number).any(|it| it.key.is_none()) => {
                tr!(lang, "phone-event-real")
            }
            _ => String::new(),
        };
        json!([tournament.name(number, lang), tournament.team(number), state])
    };
    // Whoever has chosen a partner, or has played with one, is not to be had.
    let is_free = |(number, entrant): &(EntrantNo, &Entrant)| {
        tournament.side_size > 1
            && (!entrant.chosen || is_own(entrant))
            && !tournament.has_been_paired(*number)
    };
    let free = all().filter(is_free).flat_map(|(_, entrant)| &entrant.members);
    let partner = |&number: &PlayerNo| {
        let player = tournament.player(number).filter(|it| it.has_place() && Some(number) != me)?;
        Some(json!([number, player.name, player.team]))
    };
    json!({
        "rows": Vec::from_iter(all().map(row)),
        "own": all().position(|(_, entrant)| is_own(entrant)),
        "partners": Vec::from_iter(free.filter_map(partner)),
    })
}
