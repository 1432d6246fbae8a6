//! What a game's public events prove about its hidden pieces.

use super::point::Grid;
use super::{Exit, Field, Piece, Point, Rank, Ranks, Ruling, Step, layout};

/// The ranks that each piece can be, by the point on which it started.
pub fn deduce(start: &Field, history: &[Step]) -> Grid<Ranks> {
    let mut clues = Clues { possible: Grid::filled(Ranks::default()), narrowed: true };
    for (at, piece) in start.pieces() {
        let fits = |rank: &Rank| match (piece.rank, at.cell()) {
            (Some(known), _) => known == *rank,
            (None, cell) => cell.is_none_or(|(_, cell)| layout::admit(*rank, cell).is_ok()),
        };
        clues.possible[at] = Rank::ALL.into_iter().filter(fits).collect();
    }
    for step in history {
        if let Some(mover) = step.mover {
            clues.keep(mover.id.0, |rank| rank.moves() && (rank == Rank::Engineer || !step.turned));
        }
        for &(_, at) in &step.ruling.flags {
            clues.keep(at, |rank| rank == Rank::Flag);
        }
    }
    let army = |seat| start.army(seat).map(|(at, _)| at).collect::<Vec<_>>();
    let armies: Vec<_> = start.players().seats().map(army).collect();
    // What one fight proves of a piece bears on its other fights, and on the rest of its army.
    while std::mem::take(&mut clues.narrowed) {
        for step in history {
            if let Some((attacker, defender)) = step.mover.zip(step.defender) {
                clues.fight(step, attacker, defender);
            }
        }
        armies.iter().for_each(|army| clues.count(army));
    }
    clues.possible
}

/// The attacker's rank and the defender's, each if it was shown or this fight alone proves it.
pub fn fighters(step: &Step) -> Option<[Option<Rank>; 2]> {
    let (attacker, defender) = step.mover.zip(step.defender)?;
    let fits = explains(&step.ruling, attacker, defender);
    let may_be = |piece: Piece| {
        Rank::ALL.into_iter().filter(move |&rank| piece.rank.is_none_or(|known| known == rank))
    };
    let ones = may_be(attacker).filter(|&it| it.moves() && (it == Rank::Engineer || !step.turned));
    let pairs = ones.flat_map(|one| may_be(defender).map(move |other| (one, other)));
    let (ones, others): (Vec<_>, Vec<_>) = pairs.filter(|&(one, other)| fits(one, other)).unzip();
    Some([ones, others].map(|ranks| Ranks::from_iter(ranks).only()))
}

/// Tells whether an attacker's rank and a defender's would have met with this ruling.
fn explains(ruling: &Ruling, attacker: Piece, defender: Piece) -> impl Fn(Rank, Rank) -> bool {
    let outcome = ruling.outcome;
    let shown = [attacker, defender].map(|piece| ruling.shows_flag_of(piece.owner));
    let flag_lost = ruling.exits.contains(&(defender.owner, Exit::Flag));
    move |one, other| {
        one.fight(other) == outcome
            && shown[0] == (one == Rank::Marshal && outcome.attacker_falls())
            && shown[1] == (other == Rank::Marshal && outcome.defender_falls())
            && flag_lost == (other == Rank::Flag)
    }
}

struct Clues {
    possible: Grid<Ranks>,
    narrowed: bool,
}

impl Clues {
    fn keep(&mut self, piece: Point, fits: impl Fn(Rank) -> bool) {
        let left = self.possible[piece].iter().filter(|&rank| fits(rank)).collect();
        self.narrowed |= left != self.possible[piece];
        self.possible[piece] = left;
    }

    /// Keeps the ranks that some rank of the opponent's would have met with this ruling.
    fn fight(&mut self, step: &Step, attacker: Piece, defender: Piece) {
        let fits = explains(&step.ruling, attacker, defender);
        let (ones, others) = (self.possible[attacker.id.0], self.possible[defender.id.0]);
        self.keep(attacker.id.0, |one| others.iter().any(|other| fits(one, other)));
        self.keep(defender.id.0, |other| ones.iter().any(|one| fits(one, other)));
    }

    /// An army has neither more nor fewer of a rank than the rules give it, the fallen included.
    fn count(&mut self, army: &[Point]) {
        for rank in Rank::ALL {
            let (mut sure, mut all) = (0, 0);
            for &piece in army {
                sure += usize::from(self.possible[piece].only() == Some(rank));
                all += usize::from(self.possible[piece].contains(rank));
            }
            if sure == all || sure != rank.count() && all != rank.count() {
                continue;
            }
            for &piece in army {
                if self.possible[piece].contains(rank) && self.possible[piece].only().is_none() {
                    self.keep(piece, |other| (other == rank) == (all == rank.count()));
                }
            }
        }
    }
}
