//! Solves an ending and all that captures make of it, backwards from the mates, a little at a time.
//!
//! Each round sweeps all layouts twice: for the positions that black has now lost, and for those
//! from which red can reach one of them. A repetition counts as no win, whatever the rules say of it.

use super::layouts::{ANYWHERE, Layouts, Places, TAKEN};
use super::plan::Plan;
use crate::games::xiangqi::{Bitboard, Color, Piece, Position, Role, Square};

/// What a table says of a position. The better for the defender is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    /// The attacker mates in this many plies.
    Mate(u32),
    /// No mate has been found, and if the table is finished there is none.
    Open,
}

#[derive(Clone, Copy, PartialEq)]
enum Sweep {
    Rules,
    Black,
    Red,
    Finished,
}

pub struct Solver {
    layouts: Layouts,
    /// By layout, with red to move: the runner's places that are won or impossible.
    won: Vec<Places>,
    /// With black to move: those that are possible and not yet lost, and those lost in this round.
    open: Vec<Places>,
    lost: Vec<Places>,
    /// By layout and place: in how many moves red mates, or 0.
    moves: Vec<u8>,
    sweep: Sweep,
    next: usize,
    round: u8,
    any_lost: bool,
}

impl Solver {
    pub fn new(plan: Plan) -> Self {
        let size = plan.size();
        Self {
            layouts: Layouts::new(plan),
            won: vec![0; size],
            open: vec![0; size],
            lost: vec![0; size],
            moves: vec![0; size * (TAKEN + 1)],
            sweep: Sweep::Rules,
            next: 0,
            round: 0,
            any_lost: false,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.layouts.plan
    }

    pub fn is_finished(&self) -> bool {
        self.sweep == Sweep::Finished
    }

    pub fn proves_draws(&self) -> bool {
        self.is_finished() && self.plan().proves_draws()
    }

    /// Visits at most `count` layouts.
    pub fn work(&mut self, count: usize) {
        let numbers = self.next..self.won.len().min(self.next + count);
        self.next = numbers.end % self.won.len();
        match self.sweep {
            Sweep::Rules => numbers.for_each(|number| self.apply_rules(number)),
            Sweep::Black => numbers.for_each(|number| self.find_losses(number)),
            Sweep::Red => numbers.for_each(|number| self.find_wins(number)),
            Sweep::Finished => {}
        }
        self.sweep = match self.sweep {
            sweep if self.next > 0 => sweep,
            Sweep::Rules | Sweep::Red => Sweep::Black,
            Sweep::Black if self.any_lost && self.round < u8::MAX => {
                (self.round, self.any_lost) = (self.round + 1, false);
                Sweep::Red
            }
            _ => {
                (self.open, self.lost) = (Vec::new(), Vec::new());
                Sweep::Finished
            }
        };
    }

    fn apply_rules(&mut self, number: usize) {
        let layout = self.layouts.get(number);
        self.won[number] = layout.impossible(Color::Red);
        self.open[number] = ANYWHERE & !layout.impossible(Color::Black);
    }

    #[inline(always)]
    fn find_losses(&mut self, number: usize) {
        let mut lost = self.open[number];
        if lost != 0 {
            let layout = self.layouts.get(number);
            'steps: for stance in layout.of(Color::Black).iter().rev() {
                for step in &stance.steps {
                    let Some(after) = layout.after(Color::Black, step) else { continue };
                    let safe = !self.won[after];
                    let by_capture = if safe >> TAKEN & 1 == 1 { step.to } else { 0 };
                    lost &= !((safe | by_capture) & layout.clear(step));
                    if lost == 0 {
                        break 'steps;
                    }
                }
            }
        }
        self.lost[number] = lost;
        self.open[number] ^= lost;
        self.any_lost |= lost != 0;
    }

    #[inline(always)]
    fn find_wins(&mut self, number: usize) {
        if self.won[number] == ANYWHERE {
            return;
        }
        let (layout, lost) = (self.layouts.get(number), &self.lost);
        let mut won = if self.layouts.plan.by_file { lost[number] } else { 0 };
        for to in Bitboard(lost[number]) & Bitboard::FULL {
            won |= layout.origins(to, false);
        }
        for stance in layout.of(Color::Black) {
            for &(at, less) in &stance.losses {
                if Bitboard(lost[number - less]).contains(at) {
                    won |= layout.origins(at, true);
                }
            }
        }
        for stance in layout.of(Color::Red) {
            for step in &stance.steps {
                if let Some(after) = layout.after(Color::Red, step).filter(|&at| lost[at] != 0) {
                    won |= lost[after] & layout.clear(step);
                }
            }
        }
        won &= !self.won[number];
        self.won[number] |= won;
        while won != 0 {
            self.moves[number * (TAKEN + 1) + won.trailing_zeros() as usize] = self.round;
            won &= won - 1;
        }
    }

    pub fn covers(&self, position: &Position) -> bool {
        self.general(position).is_some_and(|at| self.layouts.find(position, at).is_some())
    }

    /// None if the position is not in the table.
    pub fn outlook(&self, position: &Position) -> Option<Outlook> {
        let general = self.general(position)?;
        // Without a guard that is left out the generals may face. Ours then counts as standing on
        // the worse of the other files.
        self.outlook_with(position, general).or_else(|| {
            let elsewhere = (3..=5).filter_map(|file| Square::at(file, general.rank()));
            elsewhere.filter_map(|general| self.outlook_with(position, general)).max()
        })
    }

    fn general(&self, position: &Position) -> Option<Square> {
        let piece = Piece { color: Color::Red, role: Role::General };
        let at = self.plan().seen(position, piece).first()?;
        Square::at(at.file(), if self.plan().by_file { 0 } else { at.rank() })
    }

    fn outlook_with(&self, position: &Position, general: Square) -> Option<Outlook> {
        let (number, place) = self.layouts.find(position, general)?;
        if self.sweep == Sweep::Rules {
            return Some(Outlook::Open);
        }
        if position.turn() == self.plan().attacker {
            return self.with_red_to_move(number, place, 0);
        }
        let (layout, mut best) = (self.layouts.get(number), Outlook::Mate(0));
        for step in layout.of(Color::Black).iter().flat_map(|stance| &stance.steps) {
            let after = layout.after(Color::Black, step);
            if let Some(after) = after.filter(|_| layout.clear(step) >> place & 1 == 1) {
                let place = if step.to == 1 << place { TAKEN } else { place };
                best = best.max(self.with_red_to_move(after, place, 1).unwrap_or(best));
            }
        }
        (layout.impossible(Color::Black) >> place & 1 == 0).then_some(best)
    }

    /// As seen from `earlier` plies before.
    fn with_red_to_move(&self, number: usize, place: usize, earlier: u32) -> Option<Outlook> {
        match self.moves[number * (TAKEN + 1) + place] {
            0 => (self.won[number] >> place & 1 == 0).then_some(Outlook::Open),
            moves => Some(Outlook::Mate(2 * u32::from(moves) - 1 + earlier)),
        }
    }
}
