//! One page to print, which needs no other file.

use std::ops::Range;

use crate::date;
use crate::i18n::{Lang, tr};
use crate::tournament::{Board, EntrantNo, Lot, Round, Row, Tournament, card};

const STYLE: &str = include_str!("../../../assets/tournament/page.css");
/// How many rounds fit across A4 beside the tie-breaks, and how many in a table of their own.
const ROUNDS_BESIDE: usize = 7;
const ROUNDS_APART: usize = 13;

struct Page<'a> {
    tournament: &'a Tournament,
    lang: Lang,
    rows: Vec<Row>,
    cards: Vec<Vec<Lot>>,
}

impl Tournament {
    /// The standings, the crosstable and the pairings. A round that is being played has a sheet of
    /// its own, for the wall.
    pub fn to_page(&self, lang: Lang) -> String {
        let page = Page { tournament: self, lang, rows: self.standings(), cards: self.cards() };
        let current = self.round().filter(|round| !round.is_complete());
        let past = &self.rounds[..self.rounds.len() - usize::from(current.is_some())];
        let past: String =
            (1..).zip(past).map(|(at, round)| page.round(at, round, false)).collect();
        let wall =
            current.map(|round| page.heading() + &page.round(self.rounds.len(), round, true));
        let wall = wall.map(|it| format!("<article class=wall>{it}</article>\n"));
        format!(
            "<!doctype html>\n<html lang={}>\n<meta charset=utf-8>\n\
             <meta name=viewport content=\"width=device-width\">\n<title>{}</title>\n\
             <style>\n{STYLE}</style>\n{}<article>{}{}{}<div class=rounds>{past}</div></article>\n\
             </html>\n",
            ["zh-CN", "en"][lang as usize],
            escaped(&self.title(lang)),
            wall.unwrap_or_default(),
            page.heading(),
            page.standings(),
            page.teams(),
        )
    }
}

impl Page<'_> {
    fn word(&self, key: &str) -> String {
        escaped(&tr!(self.lang, key))
    }

    fn name(&self, entrant: EntrantNo) -> String {
        escaped(&self.tournament.name(entrant, self.lang))
    }

    fn team(&self, entrant: EntrantNo) -> String {
        escaped(self.tournament.team(entrant).unwrap_or_default())
    }

    fn heading(&self) -> String {
        let (tournament, lang) = (self.tournament, self.lang);
        let facts = [
            tr!(lang, &format!("game-{}", tournament.game.id())),
            tr!(lang, &format!("system-{}", tournament.plan.system.code())),
            tr!(lang, "sheet-rounds", rounds = tournament.planned_rounds()),
            tr!(lang, "sheet-organiser", name = &*tournament.charter.organiser_name),
            date::day(tournament.charter.opened),
        ];
        let (title, facts) = (escaped(&tournament.title(lang)), escaped(&facts.join(" · ")));
        format!(
            "<header><b class=seal>兰亭</b><div><h1>{title}</h1><p>{facts}</p></div></header>\n"
        )
    }

    fn standings(&self) -> String {
        let (tournament, lang, rounds) = (self.tournament, self.lang, self.tournament.rounds.len());
        let title = match tournament.round() {
            None => tr!(lang, "sheet-entrants"),
            Some(_) if tournament.is_over() => tr!(lang, "sheet-final"),
            Some(round) if round.is_complete() => tr!(lang, "sheet-after", round = rounds),
            Some(_) => tr!(lang, "sheet-during", round = rounds),
        };
        let beside = if rounds <= ROUNDS_BESIDE { rounds } else { 0 };
        let mut html = format!("<h2>{}</h2>\n{}", escaped(&title), self.table(0..beside, true));
        if beside < rounds {
            html += &format!("<h2>{}</h2>\n", self.word("sheet-crosstable"));
            let each = rounds.div_ceil(rounds.div_ceil(ROUNDS_APART));
            for from in (0..rounds).step_by(each) {
                html += &self.table(from..rounds.min(from + each), false);
            }
        }
        if rounds > 0 {
            html += &format!("<p class=key>{}</p>\n", self.word("sheet-key"));
        }
        html
    }

    /// A line for each entrant, with these rounds, and if it is `whole` with all else.
    fn table(&self, rounds: Range<usize>, whole: bool) -> String {
        let (tournament, begun) = (self.tournament, !self.tournament.rounds.is_empty());
        let has_teams = whole && self.rows.iter().any(|it| tournament.team(it.entrant).is_some());
        let mut tie_breaks = tournament.shown_tie_breaks(&self.rows);
        tie_breaks.retain(|_| whole && begun);
        let mut head = self.heads(if begun { &["place", "number"] } else { &["number"] });
        head += &self.text_head("name");
        head.extend(has_teams.then(|| self.text_head("team")));
        head.extend(rounds.clone().map(|round| format!("<th>{}", round + 1)));
        head.extend(begun.then(|| self.heads(&["points"])));
        let tie_break =
            |code| format!("<th class=break>{}", self.word(&format!("tie-break-{code}")));
        head.extend(tie_breaks.iter().map(|it| tie_break(it.code())));
        let line = |row: &Row| {
            let mut line = String::from("<tr>");
            line.extend(begun.then(|| self.place(row.place)));
            line += &format!("<td class=soft>{}", row.entrant + 1);
            line += &format!("<td class=name>{}", self.name(row.entrant));
            if tournament.has_left(row) {
                line += &format!(" <small>{}</small>", self.word("sheet-withdrawn"));
            }
            line.extend(has_teams.then(|| format!("<td class=team>{}", self.team(row.entrant))));
            let card = &self.cards[usize::from(row.entrant)][rounds.clone()];
            line.extend(card.iter().map(|&lot| self.cell(lot)));
            line.extend(begun.then(|| format!("<td class=points>{}", row.points)));
            line.extend(tie_breaks.iter().map(|&it| format!("<td>{}", row.text(it))));
            line + "\n"
        };
        table(&head, &self.rows.iter().map(line).collect::<String>())
    }

    fn heads(&self, keys: &[&str]) -> String {
        keys.iter().map(|key| format!("<th>{}", self.word(&format!("sheet-{key}")))).collect()
    }

    fn text_head(&self, key: &str) -> String {
        format!("<th class=name>{}", self.word(&format!("sheet-{key}")))
    }

    fn place(&self, place: u16) -> String {
        let honoured = place <= 3 && self.tournament.is_over();
        format!("<td class={}>{place}", if honoured { "medal" } else { "place" })
    }

    fn cell(&self, lot: Lot) -> String {
        let note = match lot {
            Lot::Absent => return "<td class=lot>".into(),
            Lot::Bye(_) => self.word("lot-bye"),
            Lot::Game(it) => {
                let forfeit = it.outcome.is_some() && !it.is_played();
                let mark = if forfeit { "forfeit" } else { ["first", "second"][it.side] };
                format!("{}{}", it.opponent + 1, self.word(&format!("sheet-mark-{mark}")))
            }
        };
        let points = lot.points().map_or("·".into(), |points| points.to_string());
        format!("<td class=lot><small>{note}</small><b>{points}</b>")
    }

    fn teams(&self) -> String {
        let teams = self.tournament.team_standings(&self.rows);
        if teams.is_empty() || self.tournament.rounds.is_empty() {
            return String::new();
        }
        let head = self.heads(&["place"]) + &self.text_head("team") + &self.text_head("members");
        let mut lines = String::new();
        for team in teams {
            let member = |&(entrant, place)| {
                format!("<span>{} <small>{place}</small></span> ", self.name(entrant))
            };
            let members: String = team.members.iter().map(member).collect();
            lines +=
                &format!("<tr>{}<td class=name>{}", self.place(team.place), escaped(&team.team));
            lines += &format!("<td class=members>{members}<td class=points>{}\n", team.sum);
        }
        let key = tr!(self.lang, "sheet-teams-key", count = self.tournament.plan.team_size);
        let (title, table) =
            (self.word("sheet-teams"), table(&(head + &self.heads(&["sum"])), &lines));
        format!("<h2>{title}</h2>\n{table}<p class=key>{}</p>\n", escaped(&key))
    }

    /// `number` counts from 1. On the `wall` each name has its team and its points before the round.
    fn round(&self, number: usize, round: &Round, wall: bool) -> String {
        let side = |entrant: EntrantNo| {
            let mut cell = format!("<td class=name>{}", self.name(entrant));
            if wall {
                let before = &self.cards[usize::from(entrant)][..number - 1];
                let points = card::points(before);
                let points = escaped(&tr!(self.lang, "sheet-has-points", points = points));
                let team = self.tournament.team(entrant).map(|it| escaped(it) + " · ");
                cell += &format!(" <small>{}{points}</small>", team.unwrap_or_default());
            }
            cell
        };
        let mut lines = String::new();
        for (at, board) in (1..).zip(&round.boards) {
            let ([first, second], result) = (board.sides.map(side), self.result(board));
            lines += &format!("<tr><td class=place>{at}{first}<td class=result>{result}{second}\n");
        }
        for &entrant in &round.byes {
            let (name, bye) = (side(entrant), self.word("lot-bye"));
            lines += &format!("<tr><td>{name}<td class=result>{bye}<td>\n");
        }
        let head = self.heads(&["board"]) + &self.text_head("first") + &self.heads(&["result"]);
        let table = table(&(head + &self.text_head("second")), &lines);
        let note = |code| format!("<p class=key>{}</p>", self.word(&format!("concession-{code}")));
        let notes: String = round.concessions.iter().map(|it| note(it.code())).collect();
        let title = escaped(&tr!(self.lang, "sheet-pairings", round = number));
        format!("<section><h2>{title}</h2>\n{table}{notes}</section>\n")
    }

    /// Each of its games, from the side of whoever is named first.
    fn result(&self, board: &Board) -> String {
        let games = board.games.iter().enumerate().filter_map(|(at, game)| {
            let outcome = game.outcome?;
            let outcome = if at % 2 == 1 { outcome.reversed() } else { outcome };
            let [first, second] = outcome.points();
            let mark = if outcome.is_played() { None } else { Some("sheet-mark-forfeit") };
            Some(format!("{first} : {second} {}", mark.map(|it| self.word(it)).unwrap_or_default()))
        });
        let mut games: Vec<_> = games.collect();
        if board.is_sudden_death() && board.game().outcome.is_some_and(|it| it.points() == [1, 1]) {
            games.push(format!("<small>{}</small>", self.word("sheet-draw-wins")));
        }
        games.join("<br>")
    }
}

fn table(head: &str, lines: &str) -> String {
    format!("<table><thead><tr>{head}<tbody>\n{lines}</table>\n")
}

fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&#39;")
}
