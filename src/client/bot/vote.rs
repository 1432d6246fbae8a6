//! How a computer answers an offer of a draw: it follows the people, unless it is all that the only
//! person has to play against.

use crate::games::{Game, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vote {
    Wait,
    Agree,
    /// By the position.
    Judge,
}

/// An open offer.
pub struct Ballot<'a> {
    pub game: &'a dyn Game,
    /// The seats that people hold and that are still in.
    pub people: &'a [Seat],
    pub agreed: &'a [Seat],
}

impl Ballot<'_> {
    pub fn vote(&self, seat: Seat, to_move: bool) -> Vote {
        match *self.people {
            // It plays for a person, as `--auto` does.
            _ if self.people.contains(&seat) => Vote::Judge,
            [only] if self.game.side(only) != self.game.side(seat) => Vote::Judge,
            // Waiting would run its clock down, and a move would decline. Agreeing early binds
            // nobody, since every person must still agree.
            _ if to_move || self.people.iter().all(|it| self.agreed.contains(it)) => Vote::Agree,
            _ => Vote::Wait,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::find;

    /// Seat 0 has offered.
    fn vote(game: &str, people: &[Seat], agreed: &[Seat], seat: Seat, to_move: bool) -> Vote {
        Ballot { game: find(game).unwrap(), people, agreed }.vote(seat, to_move)
    }

    #[test]
    fn computers_wait_for_the_other_people_whichever_side_those_are_on() {
        for (other, computer) in [(1, 2), (1, 3), (2, 1)] {
            assert_eq!(vote("junqi", &[0, other], &[0], computer, false), Vote::Wait);
            assert_eq!(vote("junqi", &[0, other], &[0], computer, true), Vote::Agree);
            assert_eq!(vote("junqi", &[0, other], &[0, other], computer, false), Vote::Agree);
        }
    }

    #[test]
    fn the_only_person_has_the_allys_vote_and_must_convince_the_enemy() {
        let votes = [1, 2, 3].map(|seat| vote("junqi", &[0], &[0], seat, false));
        assert_eq!(votes, [Vote::Judge, Vote::Agree, Vote::Judge]);
        assert_eq!(vote("xiangqi", &[0], &[0], 1, false), Vote::Judge);
    }

    #[test]
    fn a_computer_that_plays_for_a_person_answers_for_them() {
        assert_eq!(vote("junqi", &[0, 1], &[0], 1, false), Vote::Judge);
    }
}
