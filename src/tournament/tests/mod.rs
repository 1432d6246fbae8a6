//! A tournament, asked as its organiser and its players ask it.

mod entries;
mod events;
mod exports;
mod judge;
mod names;
mod pairing;
mod rulings;
mod standings;
mod strangers;
mod wire;

use super::*;
use crate::games::{self, Rules};
use crate::i18n::Lang;
use crate::reason::Reason;
use crate::table::{Id, Nickname, PersonId, Title};

const ORGANISER: PersonId = Id([255; 32]);

fn key(number: u8) -> PersonId {
    Id([number; 32])
}

fn named(name: &str) -> Player {
    Player::named(Nickname::new(name).unwrap())
}

fn of_team(name: &str, team: &str) -> Player {
    Player { team: team.to_owned().into(), ..named(name) }
}

fn charter() -> Charter {
    let (id, organiser_name) = (Id([7; 12]), "青竹".to_owned().into());
    Charter { id, organiser: ORGANISER, organiser_name, referee: key(254), opened: 1_790_000_000 }
}

/// Junqi is played in pairs.
fn open(game: &str, system: System) -> Tournament {
    let plan = Plan::new(games::find(game).unwrap(), Title::default(), Rules::default(), system);
    Tournament::of([Change::Opened(charter(), plan)]).unwrap()
}

/// Of Xiangqi on real boards, between P0, P1 and so on.
fn field(system: System, players: usize) -> Tournament {
    let mut tournament = open("xiangqi", system);
    tournament.order(Request::Add((0..players).map(|it| named(&format!("P{it}"))).collect()));
    tournament
}

fn random_result(rng: &mut fastrand::Rng) -> Outcome {
    [Outcome::First, Outcome::Second, Outcome::Draw][rng.usize(..5) / 2]
}

/// The better seed wins.
fn by_seed([first, second]: [EntrantNo; 2]) -> Outcome {
    if first < second { Outcome::First } else { Outcome::Second }
}

impl Tournament {
    #[track_caller]
    fn order(&mut self, request: Request) {
        self.grant(ORGANISER, request).unwrap();
    }

    /// Its code.
    #[track_caller]
    fn refusal(&self, asker: PersonId, request: Request) -> String {
        self.clone().grant(asker, request).unwrap_err().code
    }

    #[track_caller]
    fn amend(&mut self, change: impl FnOnce(&mut Plan)) {
        let mut plan = self.plan.clone();
        change(&mut plan);
        self.order(Request::Replan(plan));
    }

    #[track_caller]
    fn score(&mut self, board: BoardNo, outcome: impl Into<Option<Outcome>>) {
        let round = self.rounds.len() as u8 - 1;
        self.order(Request::Result { round, board, outcome: outcome.into() });
    }

    /// Gives each open board of the latest round its result, by its movers.
    fn finish_round(&mut self, mut outcome: impl FnMut([EntrantNo; 2]) -> Outcome) {
        while let Some(board) = self.round().and_then(|round| round.open_boards().next()) {
            self.score(board, outcome(self.board(board).unwrap().movers()));
        }
    }

    #[track_caller]
    fn play_round(&mut self, outcome: impl FnMut([EntrantNo; 2]) -> Outcome) {
        self.order(Request::Start);
        self.finish_round(outcome);
    }

    /// A round as it is given, whatever the pairer would say.
    fn impose(&mut self, games: &[([EntrantNo; 2], Outcome)], byes: &[EntrantNo]) {
        let rounds = self.plan.rounds.unwrap_or(self.suggested_rounds());
        self.amend(|plan| plan.rounds = Some(rounds));
        let (boards, byes) = (games.iter().map(|it| it.0).collect(), byes.to_vec());
        self.apply(Change::Paired { boards, byes, concessions: Vec::new() }).unwrap();
        (0..).zip(games).for_each(|(board, game)| self.score(board, game.1));
    }

    fn pairs(&self) -> Vec<[EntrantNo; 2]> {
        self.round().unwrap().boards.iter().map(|board| board.sides).collect()
    }

    fn names(&self) -> Vec<String> {
        self.field().into_iter().map(|entrant| self.name(entrant, Lang::En)).collect()
    }

    /// Each row's place and entrant.
    fn places(&self) -> Vec<(u16, EntrantNo)> {
        self.standings().iter().map(|row| (row.place, row.entrant)).collect()
    }

    /// Demands that a follower who folds the changes has the same.
    fn assert_followed(&self) {
        let it = Tournament::of(self.changes.clone()).unwrap();
        assert_eq!(
            (&it.plan, &it.players, &it.entrants),
            (&self.plan, &self.players, &self.entrants)
        );
        assert_eq!((&it.rounds, it.paused), (&self.rounds, self.paused));
        assert_eq!(it.announcements, self.announcements);
    }
}
