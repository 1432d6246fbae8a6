//! What each round has brought an entrant.

use super::{BoardNo, EntrantNo, Outcome, System, Tournament};
use crate::i18n::{Lang, tr};

/// The points for a win.
pub(super) const WIN: u8 = 2;

/// One entrant's part in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lot {
    /// Not yet entered, skipping, withdrawn or knocked out.
    Absent,
    /// With its points.
    Bye(u8),
    Game(Meeting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub board: BoardNo,
    pub opponent: EntrantNo,
    /// 0 for the first mover of the board's first game, and 1 for the second.
    pub side: usize,
    /// Of the whole board, from the side of that first mover.
    pub outcome: Option<Outcome>,
}

impl Meeting {
    /// None until the result is in.
    pub fn points(self) -> Option<u8> {
        Some(self.outcome?.points()[self.side])
    }

    pub fn is_played(self) -> bool {
        self.outcome.is_some_and(Outcome::is_played)
    }
}

impl Lot {
    pub fn meeting(self) -> Option<Meeting> {
        if let Self::Game(meeting) = self { Some(meeting) } else { None }
    }

    /// None for someone absent, and until the result is in.
    pub fn points(self) -> Option<u8> {
        match self {
            Self::Absent => None,
            Self::Bye(points) => Some(points),
            Self::Game(meeting) => meeting.points(),
        }
    }

    /// In a word or two, without the opponent: "先胜", "Lost by forfeit", "Bye".
    pub fn text(self, lang: Lang) -> String {
        let meeting = match self {
            Self::Absent => return tr!(lang, "lot-absent"),
            Self::Bye(_) => return tr!(lang, "lot-bye"),
            Self::Game(meeting) => meeting,
        };
        let how = match meeting.outcome {
            Some(outcome) if !outcome.is_played() => "forfeit",
            _ => ["first", "second"][meeting.side],
        };
        let result = meeting.points().map_or("open", |it| ["lost", "drew", "won"][usize::from(it)]);
        tr!(lang, &format!("lot-{how}-{result}"))
    }
}

impl Tournament {
    /// By round. For many entrants [`Self::cards`] is quicker.
    pub fn card(&self, entrant: EntrantNo) -> Vec<Lot> {
        self.cards().into_iter().nth(entrant.into()).unwrap_or_default()
    }

    /// By entrant, and then by round.
    pub fn cards(&self) -> Vec<Vec<Lot>> {
        let bye = if self.plan.system == System::Knockout { WIN } else { self.plan.bye_points };
        let mut cards = vec![vec![Lot::Absent; self.rounds.len()]; self.entrants.len()];
        for (at, round) in self.rounds.iter().enumerate() {
            for &entrant in &round.byes {
                cards[usize::from(entrant)][at] = Lot::Bye(bye);
            }
            for (board, it) in (0..).zip(&round.boards) {
                for side in [0, 1] {
                    let (opponent, outcome) = (it.sides[1 - side], it.outcome());
                    let meeting = Meeting { board, opponent, side, outcome };
                    cards[usize::from(it.sides[side])][at] = Lot::Game(meeting);
                }
            }
        }
        cards
    }
}

pub(super) fn points(card: &[Lot]) -> u16 {
    card.iter().filter_map(|lot| lot.points()).map(u16::from).sum()
}

pub(super) fn meetings(card: &[Lot]) -> impl Iterator<Item = Meeting> {
    card.iter().filter_map(|lot| lot.meeting())
}

pub(super) fn is_blank(card: &[Lot]) -> bool {
    card.iter().all(|&lot| lot == Lot::Absent)
}

/// How many rounds of a knockout it came through. None while it has lost none.
pub(super) fn knocked_out_after(card: &[Lot]) -> Option<usize> {
    card.iter().position(|lot| matches!(lot.points(), Some(0)) || *lot == Lot::Absent)
}
