//! A tournament's updates on standard output: as JSON, or as text for people.

use serde_json::{Value, json};

use crate::cli::output::{Failure, Output};
use crate::client::{TournamentSession, TournamentUpdate, game_name};
use crate::i18n::{Lang, tr};
use crate::net::code_of;
use crate::tournament::{Board, BoardNo, EntrantNo, Outcome, Row, Status, Tournament};

pub struct Reporter {
    out: Output,
    /// As last printed, so that only a change is.
    entrants: Value,
}

impl Reporter {
    pub fn new(out: Output) -> Self {
        Self { out, entrants: Value::Null }
    }

    pub fn report(
        &mut self,
        update: &TournamentUpdate,
        session: &TournamentSession,
    ) -> Result<(), Failure> {
        let Some(tournament) = session.tournament() else { return Ok(()) };
        let (out, lang) = (self.out, self.out.lang);
        match update {
            TournamentUpdate::Opened => opened(session, tournament, out),
            TournamentUpdate::Entrants => self.entrants(tournament),
            TournamentUpdate::Replanned => {
                let rounds = tournament.planned_rounds();
                let words = || tr!(lang, "terminal-tournament-rounds", rounds = rounds);
                out.print(json!({"event": "replanned", "rounds": rounds}), words)
            }
            TournamentUpdate::Paired => paired(tournament, out),
            &TournamentUpdate::Decided { round, board } => decided(tournament, round, board, out),
            TournamentUpdate::Standings => standings(tournament, out),
            TournamentUpdate::Announced(text) => {
                let words = || tr!(lang, "terminal-announcement", text = &**text);
                out.print(json!({"event": "announcement", "text": text}), words)
            }
            &TournamentUpdate::Paused(paused) => {
                let words = || tr!(lang, if paused { "board-paused" } else { "board-resumed" });
                out.print(json!({"event": "tournament_paused", "paused": paused}), words)
            }
            &TournamentUpdate::Link { up } => {
                let key = if up { "terminal-tournament-back" } else { "terminal-tournament-lost" };
                out.print(json!({"event": "tournament_link", "up": up}), || tr!(lang, key))
            }
            TournamentUpdate::Refused(why) => out.reason("refused", &why.reason),
            TournamentUpdate::Trouble(reason) => {
                out.warn(&reason.message(lang));
                Ok(())
            }
            TournamentUpdate::Done | TournamentUpdate::Closed(_) => Ok(()),
        }
    }

    fn entrants(&mut self, tournament: &Tournament) -> Result<(), Failure> {
        let members = |entrant| tournament.members(entrant);
        let everyone = || (0..tournament.entrants.len() as EntrantNo).flat_map(members);
        let names: Vec<_> = everyone().filter(|it| it.has_place()).map(|it| &*it.name).collect();
        let with = |status| -> Vec<_> {
            everyone().filter(|it| it.status == status).map(|it| &*it.name).collect()
        };
        let (waiting, withdrawn) = (with(Status::Waiting), with(Status::Withdrawn));
        let mut event = json!({
            "event": "entrants",
            "names": names,
            "waiting": waiting,
            "skipping": with(Status::Skipping),
            "withdrawn": withdrawn,
        });
        let (field, lang) = (tournament.field(), self.out.lang);
        if tournament.side_size > 1 {
            event["pairs"] = field.iter().map(|&it| json!(names_of(tournament, it))).collect();
        }
        if tournament.players.is_empty()
            || std::mem::replace(&mut self.entrants, event.clone()) == event
        {
            return Ok(());
        }
        self.out.print(event, || {
            let comma = tr!(lang, "list-comma");
            let pairs: Vec<_> = field.iter().map(|&it| tournament.name(it, lang)).collect();
            let lists = [
                ("terminal-entrants", names.len(), names.join(&comma)),
                ("terminal-pairs", pairs.len() * (tournament.side_size - 1), pairs.join("  |  ")),
                ("terminal-entrants-waiting", waiting.len(), waiting.join(&comma)),
                ("terminal-entrants-withdrawn", withdrawn.len(), withdrawn.join(&comma)),
            ];
            let lists = lists.into_iter().filter(|(_, count, _)| *count > 0);
            lists
                .map(|(key, count, names)| tr!(lang, key, count = count, names = names) + "\n")
                .collect()
        })
    }
}

fn names_of(tournament: &Tournament, entrant: EntrantNo) -> Vec<&str> {
    tournament.members(entrant).map(|player| &*player.name).collect()
}

/// In JSON a pair's name must not depend on the reader's language.
fn plain_name(tournament: &Tournament, entrant: EntrantNo) -> String {
    tournament.name(entrant, Lang::En)
}

fn opened(
    session: &TournamentSession,
    tournament: &Tournament,
    out: Output,
) -> Result<(), Failure> {
    let (plan, lang, address) = (&tournament.plan, out.lang, session.address());
    let event = json!({
        "event": "tournament",
        "id": tournament.charter.id,
        "code": address.map(code_of),
        "address": address,
        "game": plan.setup.game,
        "system": plan.system,
        "rounds": plan.rounds,
        "title": plan.setup.title,
        "rules": plan.setup.rules,
        "organiser": tournament.charter.organiser_name,
    });
    out.print(event, || {
        tr!(
            lang,
            "terminal-tournament",
            title = tournament.title(lang),
            game = game_name(lang, &plan.setup.game),
            system = tr!(lang, &format!("system-{}", plan.system.code())),
            code = address.map(code_of),
            address = address.map(|address| address.to_string())
        )
    })
}

fn paired(tournament: &Tournament, out: Output) -> Result<(), Failure> {
    let (Some(round), lang) = (tournament.round(), out.lang) else { return Ok(()) };
    let by_seat = |board: &Board| -> Vec<_> {
        let seats = tournament.seats(board.movers()).into_iter();
        seats.filter_map(|it| Some(&*tournament.player(it)?.name)).collect()
    };
    let byes: Vec<_> = round.byes.iter().map(|&it| plain_name(tournament, it)).collect();
    let event = json!({
        "event": "paired",
        "round": tournament.rounds.len(),
        "boards": Vec::from_iter(round.boards.iter().map(by_seat)),
        "bye": byes.first(),
        "byes": byes,
        "results": Vec::from_iter(round.boards.iter().map(|it| it.game().outcome.map(Outcome::code))),
        "concessions": Vec::from_iter(round.concessions.iter().map(|it| it.code())),
    });
    out.print(event, || {
        let (number, all) = (tournament.rounds.len(), tournament.planned_rounds());
        let mut lines = vec![tr!(lang, "terminal-round", round = number, rounds = all)];
        lines.extend((0..).zip(&round.boards).map(|(n, it)| board_line(tournament, n, it, lang)));
        let bye = |&it| tr!(lang, "terminal-bye", name = tournament.name(it, lang));
        lines.extend(round.byes.iter().map(bye));
        let concessions = round.concessions.iter();
        lines.extend(concessions.map(|it| tr!(lang, &format!("concession-{}", it.code()))));
        lines.join("\n")
    })
}

fn board_line(tournament: &Tournament, number: BoardNo, board: &Board, lang: Lang) -> String {
    let [first, second] = board.movers().map(|side| tournament.name(side, lang));
    let note = match board.game().outcome {
        Some(outcome) => tr!(lang, &format!("outcome-{}", outcome.code())),
        None if board.is_sudden_death() => tr!(lang, "terminal-sudden-death"),
        None if board.games.len() > 1 => tr!(lang, "terminal-faster-replay"),
        None if tournament.is_real_board(board) => tr!(lang, "terminal-real-board"),
        None => String::new(),
    };
    tr!(lang, "terminal-board", board = number + 1, first = first, second = second, note = note)
}

fn decided(
    tournament: &Tournament,
    round: u8,
    number: BoardNo,
    out: Output,
) -> Result<(), Failure> {
    let boards = tournament.rounds.get(usize::from(round)).map(|round| &round.boards);
    let Some(board) = boards.and_then(|it| it.get(usize::from(number))) else { return Ok(()) };
    let event = json!({
        "event": "decided",
        "round": u32::from(round) + 1,
        "board": number + 1,
        "sides": board.movers().map(|side| plain_name(tournament, side)),
        "outcome": board.game().outcome.map(Outcome::code),
        "game": board.games.len(),
    });
    out.print(event, || board_line(tournament, number, board, out.lang))
}

pub fn standings(tournament: &Tournament, out: Output) -> Result<(), Failure> {
    let (rows, lang) = (tournament.standings(), out.lang);
    let teams = tournament.team_standings(&rows);
    let row = |row: &Row| {
        json!({
            "place": row.place,
            "name": plain_name(tournament, row.entrant),
            "points": row.points,
            "opponents": row.opponents,
            "wins": row.wins,
            "beaten": f64::from(row.beaten_doubled) / 2.0,
            "members": names_of(tournament, row.entrant),
            "class": tournament.team(row.entrant),
        })
    };
    let (round, over) = (tournament.rounds.len(), tournament.is_over());
    let event = json!({
        "event": "standings",
        "round": round,
        "final": over,
        "rows": Vec::from_iter(rows.iter().map(row)),
        "teams": Vec::from_iter(teams.iter().map(|it| json!({"place": it.place, "name": it.team, "sum": it.sum}))),
    });
    out.print(event, || {
        let key = match tournament.round() {
            _ if over => "sheet-final",
            Some(round) if !round.is_complete() => "sheet-during",
            Some(_) => "sheet-after",
            None => "sheet-entrants",
        };
        let mut lines = vec![tr!(lang, key, round = round)];
        lines.extend(rows.iter().map(|it| {
            let (name, &Row { points, opponents, wins, .. }) =
                (tournament.name(it.entrant, lang), it);
            let line = tr!(
                lang,
                "terminal-standing",
                name = name,
                points = points,
                opponents = opponents,
                wins = wins
            );
            format!("{:>4}  {line}", it.place)
        }));
        lines.extend(teams.first().map(|_| tr!(lang, "sheet-teams")));
        lines.extend(teams.iter().map(|it| format!("{:>4}  {}  ({})", it.place, it.team, it.sum)));
        lines.join("\n")
    })
}

/// One line of `tournament list`.
pub fn kept(tournament: &Tournament, place: Option<u16>, out: Output) -> Result<(), Failure> {
    let (charter, plan, lang) = (&tournament.charter, &tournament.plan, out.lang);
    let object = json!({
        "id": charter.id,
        "title": plan.setup.title,
        "game": plan.setup.game,
        "system": plan.system,
        "organiser": charter.organiser_name,
        "opened": charter.opened,
        "round": tournament.rounds.len(),
        "rounds": plan.rounds,
        "final": tournament.is_over(),
        "place": place,
    });
    out.print(object, || {
        let state = match place {
            _ if !tournament.is_over() => tr!(lang, "terminal-tournament-unfinished"),
            Some(place) => tr!(lang, "terminal-tournament-place", place = place),
            None => tr!(lang, "terminal-tournament-finished"),
        };
        format!("{}  {}  {state}", crate::date::day(charter.opened), tournament.title(lang))
    })
}
