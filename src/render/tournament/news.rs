//! What a tournament holds for the person at the screen now.

use super::view::View;
use crate::client::wording::SEPARATOR;
use crate::i18n::tr;
use crate::tournament::{BoardNo, EntrantNo, Lot, PlayerNo, Status, System};

pub struct News {
    pub headline: String,
    pub advice: String,
    /// They have somewhere to go.
    pub urgent: bool,
}

impl View<'_> {
    pub fn news(&self) -> News {
        let (tournament, lang) = (self.tournament, self.lang);
        let unlinked = self.session.is_some_and(|it| !it.is_linked() && !it.runs_here());
        match self.me {
            _ if tournament.is_over() => self.final_news(),
            _ if self.session.is_none() => self.plain("unfinished"),
            _ if unlinked => self.plain("unreachable"),
            Some(me) => self.players_news(me),
            None if self.organises() => self.plain("organising"),
            None => {
                let advice = tournament.check_entries().err().map(|why| why.message(lang));
                let news = self.plain("watching");
                News { advice: advice.unwrap_or(news.advice), ..news }
            }
        }
    }

    /// The message `contest-now-NAME`, over its `-advice`.
    fn plain(&self, name: &str) -> News {
        let round = self.tournament.rounds.len();
        let [headline, advice] = ["", "-advice"]
            .map(|part| tr!(self.lang, &format!("contest-now-{name}{part}"), round = round));
        News { headline, advice, urgent: false }
    }

    fn final_news(&self) -> News {
        let lang = self.lang;
        let winners = self.tally.podium.iter().filter(|row| row.place == 1).take(3);
        let winners: Vec<_> = winners.map(|row| self.name(row.entrant)).collect();
        let headline = match self.own_entrant().and_then(|own| self.tally.row(own)) {
            Some(row) => {
                tr!(lang, "contest-now-placed", place = row.place, count = self.tally.rows.len())
            }
            None => tr!(lang, "contest-now-over"),
        };
        let advice = tr!(lang, "contest-now-winner", names = lang.list(&winners));
        News { headline, advice, urgent: false }
    }

    fn players_news(&self, me: PlayerNo) -> News {
        let (tournament, own) = (self.tournament, self.own_entrant().unwrap_or_default());
        let card = self.tally.cards.get(usize::from(own)).map_or(&[][..], Vec::as_slice);
        let lost = |lot: &Lot| lot.points() == Some(0);
        match (tournament.player(me).map(|it| it.status), card.last()) {
            (Some(Status::Waiting), _) => self.plain("waiting"),
            (Some(Status::Withdrawn), _) => self.plain("withdrawn"),
            (_, Some(Lot::Game(meeting))) if meeting.outcome.is_none() => {
                self.boards_news(me, meeting.board, meeting.opponent)
            }
            _ if !tournament.is_in(own) => self.plain("single"),
            _ if tournament.plan.system == System::Knockout && card.iter().any(lost) => {
                self.plain("out")
            }
            (Some(Status::Skipping), _) => self.plain("skipping"),
            (_, None) => self.plain("entered"),
            (_, Some(Lot::Absent)) => self.plain("unpaired"),
            (_, Some(Lot::Bye(_))) => self.plain("bye"),
            (_, Some(lot)) => {
                let (round, lot) = (tournament.rounds.len(), lot.text(self.lang));
                let row = self.tally.row(own).cloned().unwrap_or_default();
                let headline = tr!(
                    self.lang,
                    "contest-now-done",
                    round = round,
                    lot = lot,
                    points = row.points,
                    place = row.place
                );
                News { headline, ..self.plain("bye") }
            }
        }
    }

    fn boards_news(&self, me: PlayerNo, number: BoardNo, opponent: EntrantNo) -> News {
        let (tournament, lang) = (self.tournament, self.lang);
        let Some(board) = tournament.board(number) else { return self.plain("unpaired") };
        let (real, round) = (tournament.is_real_board(board), tournament.rounds.len());
        if !real && board.table().is_some() && self.session.and_then(|it| it.own_table()).is_none()
        {
            return self.plain("handing-in");
        }
        let key = if real { "contest-now-real" } else { "contest-now-board" };
        let headline =
            tr!(lang, key, round = round, board = number + 1, name = self.name(opponent));
        let seat = tournament.seat_of(me).unwrap_or(0);
        let side = tr!(lang, &format!("seat-{}-{seat}", tournament.game.id()));
        let replay = match board.games.len() {
            1 => None,
            _ if board.is_sudden_death() => {
                Some(tr!(lang, "at-board-sudden-death", names = self.name(board.movers()[1])))
            }
            _ => Some(tr!(lang, "contest-now-replay")),
        };
        let advice = [
            Some(tr!(lang, "contest-now-side", side = side)),
            replay,
            real.then(|| tr!(lang, "contest-now-report")),
        ];
        let advice = advice.into_iter().flatten().collect::<Vec<_>>().join(SEPARATOR);
        News { headline, advice, urgent: true }
    }
}
