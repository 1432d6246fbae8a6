//! Planning the rounds, and starting each.

use crate::reason::Reason;
use crate::tournament::{Change, EntrantNo, Plan, Round, Status, System, Tournament};

impl Tournament {
    pub(super) fn replan(&mut self, mut plan: Plan) -> Result<(), Reason> {
        let old = &self.plan;
        if plan.check()? != self.side_size || plan.setup.game != old.setup.game {
            return Err(Reason::new("tournament_other_game"));
        }
        if !self.rounds.is_empty() {
            if (plan.system, plan.twice) != (old.system, old.twice) {
                return Err(Reason::new("tournament_begun"));
            }
            let rounds = plan.rounds.or(old.rounds).unwrap_or(0);
            let (least, most) = (self.rounds.len() as u8, self.most_rounds());
            if !(least..=most).contains(&rounds) {
                let reason = Reason::new("tournament_rounds_between").with("least", least);
                return Err(reason.with("most", most));
            }
            plan.rounds = Some(rounds);
        }
        if plan == self.plan { Ok(()) } else { self.apply(Change::Replanned(plan)) }
    }

    pub(super) fn require_results(&self, round: &Round) -> Result<(), Reason> {
        let missing: Vec<_> = round.open_boards().map(|board| (board + 1).to_string()).collect();
        if missing.is_empty() {
            return Ok(());
        }
        Err(Reason::new("results_missing").with("boards", missing.join(", ")))
    }

    pub(super) fn start(&mut self) -> Result<(), Reason> {
        self.rounds.iter().try_for_each(|round| self.require_results(round))?;
        if self.is_over() {
            return Err(Reason::new("tournament_over"));
        }
        for entrant in
            self.field().into_iter().filter(|&it| self.stays_away(it)).collect::<Vec<_>>()
        {
            for member in self.entrants[usize::from(entrant)].members.clone() {
                self.apply(Change::Status(member, Status::Withdrawn))?;
            }
        }
        let swiss = self.plan.system == System::Swiss;
        let turnout = self.field().into_iter().filter(|&it| !swiss || self.is_due(it)).count();
        if turnout < 2 && (swiss || self.rounds.is_empty()) {
            return Err(Reason::new("tournament_too_few"));
        }
        if self.rounds.is_empty() {
            self.apply(Change::Seeded)?;
            let rounds = match self.plan.system {
                System::Knockout => self.suggested_rounds(),
                _ => self.planned_rounds().min(self.most_rounds()),
            };
            self.replan(Plan { rounds: Some(rounds), ..self.plan.clone() })?;
        }
        if self.paused {
            self.apply(Change::Paused(false))?;
        }
        self.apply(self.pair())?;
        self.forfeit_the_withdrawn()
    }

    /// Whether it has forfeited its last two games of a Swiss event.
    fn stays_away(&self, entrant: EntrantNo) -> bool {
        let forfeited = |round: &Round| {
            let board = &round.boards[usize::from(round.board_of(entrant)?)];
            let (outcome, side) = (board.outcome()?, usize::from(board.sides[1] == entrant));
            Some(!outcome.is_played() && outcome.points()[side] == 0)
        };
        let since = &self.rounds[self.entrants[usize::from(entrant)].admitted..];
        let last_two: Vec<_> = since.iter().rev().filter_map(forfeited).take(2).collect();
        self.plan.system == System::Swiss && last_two == [true, true]
    }
}
